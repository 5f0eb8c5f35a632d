package java

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func clauseText(clause *node) string { return strings.TrimSuffix(clause.Source(), ";") }

// claim lowers the condition of a clause.
func (b *builder) claim(n *node) (x core.Expr) {
	b.specified(func() {
		b.runs = true
		x = b.holds(n)
	})
	return x
}

// holds lowers a condition of which it only matters whether it is true, so that its conjuncts can stand apart.
func (b *builder) holds(n *node) core.Expr {
	return core.Join(library.And, n.Pos, seq.Map(conjuncts(n), b.condition)...)
}

func conjuncts(n *node) []*node {
	if n.Kind == "binary" && n.Text == "&&" {
		return append(conjuncts(n.Parts[0]), conjuncts(n.Parts[1])...)
	}
	return []*node{n}
}

// nonNull says that a reference is not null, nor any element of an array of references.
func (b *builder) nonNull(x typed, at source.Pos) core.Expr {
	set := not(isNull(x.Expr))
	if x.t.elem == nil || x.t.elem.class == nil {
		return set
	}
	return and(set, iterate(library.ForAll, b.elements(x), func(e core.Expr) core.Expr { return b.nonNull(typed{e, x.t.elem}, at) }))
}

func (b *builder) jmlFunction(n *node) typed {
	switch args := n.Parts; {
	case !b.specification:
	case (n.Text == `\old` || n.Text == `\pre`) && len(args) == 1 && b.post:
		before, this := b.mode, b.this
		b.old = true
		if b.method.constructor {
			b.this = nil
		}
		x := b.expression(args[0])
		b.mode, b.this = before, this
		return x
	case n.Text == `\fresh` && len(args) == 1 && b.post && !b.old:
		if x := b.expression(args[0]); x.t.class != nil {
			var isNew core.Expr = &core.IsNew{Node: core.Node{T: types.Boolean, At: n.Pos}, X: x.Expr}
			if b.method.constructor && b.this != nil { // The caller has made the object before the constructor starts.
				isNew = or(equal(x.Expr, b.this.Use(n.Pos)), isNew)
			}
			return typed{core.Conditional(isNull(x.Expr), core.Truth(false, n.Pos), isNew), booleanType}
		}
	case n.Text == `\nonnullelements` && len(args) == 1:
		return typed{b.nonNull(b.expression(args[0]), n.Pos), booleanType}
	case n.Text == `\reach` && len(args) >= 3:
		return b.reach(n)
	}
	unsupported(n, "this use of "+n.Text)
	return typed{}
}

// reach lowers \reach(x, T, f + g): x and all that those fields lead to, without null.
func (b *builder) reach(n *node) typed {
	c := b.named[n.Parts[1].Text]
	if c == nil || c.code > 0 {
		fail(source.UnknownName, n.Parts[1], "a class of the given files is expected")
	}
	start := b.convert(b.expression(n.Parts[0]), c.javaType, n.Parts[0])
	var fields []*field
	var collect func(*node)
	collect = func(x *node) {
		if x.Kind == "binary" && x.Text == "+" {
			collect(x.Parts[0])
			collect(x.Parts[1])
			return
		}
		f := c.field(x.Text)
		if x.Kind != "word" || f == nil || f.feature == nil || f.static || !f.t.widens(c.javaType) {
			fail(source.TypeMismatch, x, "a field from %s to %s is expected", c.name, c.name)
		}
		fields = seq.AppendNew(fields, f)
	}
	for _, x := range n.Parts[2:] {
		collect(x)
	}
	fields = seq.Filter(b.storedFields(), func(f *field) bool { return slices.Contains(fields, f) }) // so that f + g and g + f are one expression
	first := core.Apply(library.Excluding, collection(types.Set, c.checked, n.Pos, core.Item{First: start.Expr}), core.Null(n.Pos))
	return typed{iterate(library.Closure, first, func(o core.Expr) core.Expr {
		next := seq.Map(fields, func(f *field) core.Item { return core.Item{First: b.atEntry(core.Read(o, f.feature))} })
		if len(next) == 1 {
			return next[0].First
		}
		return collection(types.Set, c.checked, n.Pos, next...)
	}), &javaType{name: "a set of " + c.name, set: c.javaType}}
}

func setFunction(n *node, set typed, args []typed) typed {
	switch {
	case n.Text == "has" && len(args) == 1 && args[0].t.reference():
		return typed{core.Apply(library.Includes, set.Expr, args[0].Expr), booleanType}
	case (n.Text == "int_size" || n.Text == "size") && len(args) == 0:
		return typed{core.Apply(library.Size, set.Expr), intType}
	case n.Text == "isEmpty" && len(args) == 0:
		return typed{core.Apply(library.IsEmpty, set.Expr), booleanType}
	}
	unsupported(n, "this method of a set")
	return typed{}
}

func mentions(n *node, names []string) bool {
	return n.Contains(func(x *node) bool { return x.Kind == "word" && slices.Contains(names, x.Text) })
}

func (b *builder) quantifier(n *node) typed {
	if !b.specification || n.Text == `\product` || n.Text == `\max` || n.Text == `\min` {
		unsupported(n, "this use of "+n.Text)
	}
	parts := n.All("expression")
	body, guards := parts[len(parts)-1], seq.FlatMap(parts[:len(parts)-1], conjuncts)
	for n.Text == `\forall` && body.Kind == "binary" && body.Text == "==>" {
		body, guards = body.Parts[1], append(guards, conjuncts(body.Parts[0])...)
	}
	if n.Text == `\exists` || n.Text == `\num_of` {
		all := slices.Concat(guards, conjuncts(body))
		body, guards = all[len(all)-1], all[:len(all)-1]
	}
	q := &quantification{builder: b, syntax: n, t: b.typeOf(n.First("typeName"), nil), body: body, limits: guards}
	if n.Text == `\exists` || n.Text == `\num_of` {
		q.limits = append(slices.Clone(guards), body)
	}
	scope, before := b.scope, b.mode
	b.runs = false
	x := q.over(seq.Map(n.All("id"), func(id *node) string { return id.Text }), guards)
	b.scope, b.mode = scope, before
	if n.Text == `\forall` || n.Text == `\exists` {
		return typed{x, booleanType}
	}
	return typed{x, bigintType}
}

// A quantification is a quantifier whose range is split into guards.
type quantification struct {
	*builder
	syntax, body *node
	t            *javaType
	limits       []*node // what is true of every value that counts
	lastBound    int     // the offset of the last expression that bounds the current variable
}

// over binds the variables that are left. A guard is tested as soon as those before it are, and it can be.
func (q *quantification) over(names []string, guards []*node) core.Expr {
	n := q.syntax
	id, neutral := library.Collect, core.Integer(0, n.Pos)
	if n.Text == `\forall` || n.Text == `\exists` {
		id, neutral = map[string]library.ID{`\forall`: library.ForAll, `\exists`: library.Exists}[n.Text], core.Truth(n.Text == `\forall`, n.Pos)
	}
	switch {
	case len(guards) > 0 && !mentions(guards[0], names):
		return core.Conditional(q.condition(guards[0]), q.over(names, guards[1:]), neutral)
	case len(names) > 0:
	case n.Text == `\sum`:
		return q.convert(q.expression(q.body), bigintType, q.body).Expr
	case n.Text == `\num_of`:
		return core.Conditional(q.condition(q.body), core.Integer(1, n.Pos), neutral)
	default:
		return q.condition(q.body)
	}
	v := &core.Var{Name: names[0], Type: q.t.lowered()}
	var values, excluded core.Expr
	switch {
	case q.t.integral():
		q.lastBound = 0
		least, greatest := q.bound(names[0], names, true), q.bound(names[0], names, false)
		values, excluded = span(least, greatest), q.excluded(names, guards, least, greatest)
	case q.t.class == nil || n.Has("nullable"):
		unsupported(n, "a quantifier over "+q.t.name+", or over null,")
	case len(guards) > 0 && q.membership(guards[0], names) != nil:
		values, guards = q.membership(guards[0], names), guards[1:]
	default:
		q.meet(q.t, q.class.javaType)
		values = q.atEntry(core.Instances(q.t.class.checked))
	}
	q.bind(v.Name, q.t, v)
	x := core.Quantify(id, values, v, q.over(names[1:], guards))
	if id == library.Collect {
		x = core.Apply(library.Sum, x)
	}
	if excluded != nil {
		return core.Conditional(excluded, neutral, x)
	}
	return x
}

func mayTestForNull(n *node) bool {
	return n.Kind == "literal" && n.Text == "null" || n.Kind == "instanceof" || n.Kind == "invoke" || n.Kind == "call" && n.Text != `\old`
}

// excluded says that a bound is undefined, but that a false guard before it keeps it from being evaluated. It is nil if no guard can.
func (q *quantification) excluded(names []string, guards []*node, least, greatest core.Expr) core.Expr {
	var failed []core.Expr
	for _, guard := range guards {
		switch {
		case guard.Pos.End().Offset > q.lastBound:
		case !mentions(guard, names):
			failed = append(failed, core.OrElse(not(q.condition(guard)), value.False))
		case guard.Contains(mayTestForNull):
			unsupported(guard, "a call or a test for null that names the variable of a quantifier before its bounds")
		}
	}
	if failed == nil {
		return nil
	}
	return and(or(core.Apply(library.IsInvalid, least), core.Apply(library.IsInvalid, greatest)), core.Join(library.Or, q.syntax.Pos, failed...))
}

// membership returns S for a guard S.has(x) of the first variable, or nil.
func (q *quantification) membership(guard *node, names []string) core.Expr {
	if guard.Kind == "binary" && guard.Text == "==" && guard.Parts[1].Kind == "literal" && guard.Parts[1].Text == "true" {
		guard = guard.Parts[0]
	}
	if guard.Kind != "invoke" || guard.Text != "has" || len(guard.Parts) != 2 || guard.Parts[1].Kind != "word" || guard.Parts[1].Text != names[0] || mentions(guard.Parts[0], names) {
		return nil
	}
	if set := q.expression(guard.Parts[0]); set.t.set == q.t {
		return set.Expr
	}
	return nil
}

// bound returns the least or the greatest value that a variable can have. It may follow from that of a later variable.
func (q *quantification) bound(name string, unbound []string, lower bool) core.Expr {
	var found []core.Expr
	for seen, i := []string{name}, 0; i < len(seen) && found == nil; i++ {
		for _, limit := range q.limits {
			if _, compares := comparisons[limit.Text]; limit.Kind != "binary" || !compares && limit.Text != "==" {
				continue
			}
			for side, own := range limit.Parts {
				other, above := limit.Parts[1-side], (limit.Text[0] == '<') == (side == 1)
				if own.Kind != "word" || own.Text != seen[i] || limit.Text != "==" && above != lower {
					continue
				}
				if other.Kind == "word" && slices.Contains(unbound, other.Text) {
					seen = seq.AppendNew(seen, other.Text)
				} else if !mentions(other, unbound) {
					if found == nil {
						q.lastBound = max(q.lastBound, other.Pos.Offset)
					}
					found = append(found, q.limit(other, len(limit.Text) == 1, lower))
				}
			}
		}
	}
	if found == nil {
		unsupported(q.syntax, "a quantifier whose range does not bound "+name+" on both sides, as 0 <= "+name+" && "+name+" < n does,")
	}
	return found[0]
}

// limit lowers one side of a range, and keeps it within the type of the variable.
func (q *quantification) limit(n *node, strict, lower bool) core.Expr {
	x := q.expression(n)
	limit, id, inwards := q.convert(x, bigintType, n).Expr, library.Max, int64(1)
	if !lower {
		id, inwards = library.Min, -1
	}
	if strict {
		limit = plus(limit, inwards)
	}
	if x.t.widens(q.t) {
		return limit
	}
	end, greatest := q.t.bounds()
	if !lower {
		end = greatest
	}
	return with(id, limit, end)
}
