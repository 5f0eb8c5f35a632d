package alloy

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
)

// Checking has two passes. The first goes from the leaves up, and keeps every meaning of an overloaded
// name. The second, in resolve.go, goes down with the type that is relevant, and chooses among them.

// A site is a place in a module, with the names that are bound there.
type site struct {
	*world
	module *module
	owner  *signature // of the field or the fact that is being checked, or nil
	// inField says that it is the bound of a field, which can use no function and only the fields of its owner.
	inField bool
	locals  *local
	macros  int // how many macros are being expanded
}

type local struct {
	name  string
	value *term
	outer *local
}

func (c *site) with(name string, value *term) *site {
	inner := *c
	inner.locals = &local{name, value, c.locals}
	return &inner
}

func (c *site) local(name string) *term {
	for l := c.locals; l != nil; l = l.outer {
		if l.name == name {
			return l.value
		}
	}
	return nil
}

// formula checks an expression that has to be true or false.
func (c *site) formula(n *node) *term { return c.asFormula(c.check(n)) }

func (c *site) asFormula(t *term) *term {
	if t = complete(t); !t.t.formula {
		fail(source.TypeMismatch, t.pos, "a formula is needed here, but this is of the type %s", t.t)
	}
	return c.resolve(t, formulaType)
}

// relation checks an expression that has to be a set or a relation. It may have multiplicities.
func (c *site) relation(n *node) *term {
	t := complete(c.check(n))
	if !t.t.isRelation() {
		fail(source.TypeMismatch, t.pos, "a set or a relation is needed here, but this is a formula")
	}
	return c.resolve(t, &relationType{products: t.t.products})
}

// bound checks what a declaration gives its names. A set without a multiplicity has one.
func (c *site) bound(d *declaration) *term {
	t := c.relation(d.bound)
	if d.defined {
		return plain(t)
	}
	if t.t.arity() == 1 && !t.hasMultiplicity() {
		return &term{op: opMultiplicity, text: "one", pos: t.pos, args: []*term{t}, t: t.t}
	}
	return t
}

// plain refuses a term that can only be a bound.
func plain(t *term) *term {
	if t.hasMultiplicity() {
		fail(source.Invalid, t.pos, "a multiplicity can stand only in a declaration, or on the right of in")
	}
	return t
}

// bind checks some declarations, each of which sees those before it, and returns the site that has them all.
func (c *site) bind(declarations []*declaration) (*site, []*binding) {
	var bindings []*binding
	for _, d := range declarations {
		if d.defined || d.apart {
			fail(source.Invalid, d.names[0].Pos, "only a field can be declared with =, or with disj after the colon")
		}
		b := &binding{bound: c.bound(d), disjoint: d.disjoint}
		for _, name := range d.names {
			v := &variable{name.Text, b.bound.t}
			c, b.variables = c.with(v.name, v.use(name.Pos)), append(b.variables, v)
		}
		bindings = append(bindings, b)
	}
	return c, bindings
}

// check is the first pass.
func (c *site) check(n *node) *term {
	c.spend(n.pos)
	switch n.op {
	case opName:
		return c.name(n)
	case opNumber:
		return &term{op: opNumber, pos: n.pos, number: n.number, t: c.integers.t}
	case opString:
		return &term{op: opString, pos: n.pos, text: n.text, t: c.texts.t}
	case opLet:
		return c.let(n, n.declarations)
	case opQuantifier, opComprehension:
		return c.quantified(n)
	case ".":
		return c.join(c.check(n.args[0]), c.check(n.args[1]), n.pos)
	}
	args := seq.Map(n.args, func(arg *node) *term { return complete(c.check(arg)) })
	return c.fitting(c.operation(term{op: n.op, pos: n.pos, text: n.text, left: n.left, right: n.right}, args...))
}

// operation returns an operator with its operands. If they do not fit, it has the type of nothing.
func (w *world) operation(t term, args ...*term) *term {
	t.args, t.overloaded, t.weight = args, false, 0
	t.ofIntegers = t.op == opIf && isInteger(args[1]) && isInteger(args[2])
	t.t = w.typeOf(t.op, seq.Map(args, func(arg *term) *relationType { return arg.t }))
	for i, arg := range args {
		t.overloaded, t.weight = t.overloaded || arg.overloaded, t.weight+arg.weight
		if t.op != "->" && (t.op != "in" || i == 0) {
			plain(arg)
		}
	}
	return &t
}

func (t *term) fits() bool { return t.t.formula || t.t.isRelation() }

// fitting refuses an operation whose operands do not fit.
func (w *world) fitting(t *term) *term {
	operands := seq.Join(t.args, " and ", func(arg *term) string { return arg.t.String() })
	switch {
	case !t.fits() && t.op == opMultiplicity:
		fail(source.TypeMismatch, t.pos, "%s needs a set, not %s", t.text, operands)
	case !t.fits():
		fail(source.TypeMismatch, t.pos, "the operator %s does not take %s", strings.Replace(t.op, opIf, "implies with else", 1), operands)
	case t.op == opMultiplicity && t.text != "set" && !t.t.hasArity(1):
		fail(source.TypeMismatch, t.pos, "%s needs a set with one column, not %s", t.text, operands)
	}
	checkArity(t.t, t.pos)
	return t
}

// complete refuses a call that lacks arguments, or whose arguments do not fit.
func complete(t *term) *term {
	if t.fits() {
		return t
	}
	call := t
	if t.op == opOverloaded {
		call = t.args[0]
	}
	if call.function == nil {
		fail(source.TypeMismatch, t.pos, "%s lacks arguments", call.text)
	}
	f := call.function
	fail(source.TypeMismatch, t.pos, "%s takes [%s], but is given [%s]", f.name.Text,
		seq.Join(f.variables, ", ", func(v *variable) string { return v.t.String() }),
		seq.Join(call.args, ", ", func(arg *term) string { return arg.t.String() }))
	return nil
}

func (c *site) let(n *node, declarations []*declaration) *term {
	if len(declarations) == 0 {
		return plain(complete(c.check(n.args[0])))
	}
	d := declarations[0]
	if !d.defined || len(d.names) > 1 || d.disjoint || d.apart {
		fail(source.Syntax, d.names[0].Pos, "a let reads: let name = value")
	}
	value := plain(complete(c.check(d.bound)))
	value = c.resolve(value, value.t)
	v := &variable{d.names[0].Text, value.t}
	body := c.with(v.name, v.use(d.names[0].Pos)).let(n, declarations[1:])
	return letOf(&term{op: opLet, pos: n.pos, bindings: []*binding{{variables: []*variable{v}, bound: value}}}, body)
}

func letOf(let, body *term) *term {
	return &term{op: opLet, pos: let.pos, bindings: let.bindings, args: []*term{body}, t: body.t, overloaded: body.overloaded, weight: body.weight}
}

func (c *site) quantified(n *node) *term {
	inside, bindings := c.bind(n.declarations)
	t := &term{op: n.op, pos: n.pos, text: n.text, bindings: bindings, t: formulaType}
	if (n.op == opComprehension || n.text == "sum") && !seq.All(bindings, (*binding).ofAtoms) {
		fail(source.TypeMismatch, n.pos, "each variable of a comprehension or a sum has to be one atom")
	}
	if n.text == "sum" {
		body := c.fitting(c.operation(term{op: opSum, pos: n.pos}, complete(inside.check(n.args[0]))))
		t.args, t.t = []*term{c.resolve(body, body.t)}, c.integers.t
		return t
	}
	t.args = []*term{inside.formula(n.args[0])}
	if n.op == opComprehension {
		t.t = &relationType{products: []product{nil}}
		for _, v := range variablesOf(bindings) {
			t.t = t.t.cross(v.t)
			checkArity(t.t, n.pos)
		}
	}
	return t
}

// join checks left.right, which is also how right[left] is read. It gives an argument to whatever lacks one.
func (c *site) join(left, right *term, at source.Pos) *term {
	switch {
	case right.op == opPartial && right.macro != nil:
		return c.expand(right.macro, append(slices.Clip(right.args), left), at)
	case right.op == opPartial && right.text == opSum:
		return c.fitting(c.operation(term{op: opSum, pos: at}, complete(left)))
	case right.op == opPartial && right.text == opTotalOrder && len(right.args) < 2:
		return &term{op: opPartial, text: right.text, pos: at, args: append(slices.Clip(right.args), complete(left)), t: right.t}
	case right.op == opPartial && right.function == nil:
		return c.fitting(c.operation(term{op: right.text, pos: at}, append(slices.Clip(right.args), complete(left))...))
	case right.op == opDisjoint:
		return c.fitting(c.operation(*right, append(slices.Clip(right.args), complete(left))...))
	case right.signature == c.integers && complete(left).t.arity() == 1: // Int[x] is x.
		return left
	}
	left = plain(complete(left))
	meanings := []*term{right}
	if right.op == opOverloaded {
		meanings = right.args
	}
	joins := seq.Map(meanings, func(meaning *term) *term {
		if meaning.op == opPartial {
			return c.call(meaning.function, append(slices.Clip(meaning.args), left), meaning.weight+left.weight, meaning.pos)
		}
		return c.operation(term{op: ".", pos: at}, left, meaning)
	})
	useful := seq.Filter(joins, func(t *term) bool { return t.fits() || t.op == opPartial })
	if len(useful) == 0 {
		c.fitting(joins[0])
	}
	return c.oneOf(useful, right.pos)
}

// oneOf returns the term that has several meanings.
func (w *world) oneOf(meanings []*term, at source.Pos) *term {
	if len(meanings) == 1 {
		checkArity(meanings[0].t, at)
		return meanings[0]
	}
	t := &term{op: opOverloaded, pos: at, args: meanings, t: &relationType{}, overloaded: true}
	for _, meaning := range meanings {
		w.spend(at)
		if meaning.fits() && (!t.fits() || meaning.weight < t.weight) {
			t.weight = meaning.weight
		}
		t.t = t.t.or(meaning.t)
	}
	return t
}

// call returns the call of a function. It is partial if arguments are missing, or do not fit.
func (w *world) call(f *function, args []*term, weight int, at source.Pos) *term {
	w.declare(f)
	t := &term{op: opPartial, pos: at, function: f, args: args, t: &relationType{}, weight: weight}
	if !slices.EqualFunc(args, f.variables, func(arg *term, v *variable) bool {
		return arg.t.like(v.t).isRelation() && (!arg.t.hasTuple() || !v.t.hasTuple() || arg.t.and(v.t).hasTuple())
	}) {
		return t
	}
	t.op, t.t = opCall, formulaType
	t.overloaded = slices.ContainsFunc(args, func(arg *term) bool { return arg.overloaded })
	if f.returns != nil {
		types := map[*variable]*relationType{}
		for i, v := range f.variables {
			types[v] = args[i].t.like(v.t)
		}
		if t.t = w.typeIn(f.returns, types, false); t.t.arity() != f.returns.t.arity() {
			t.t = f.returns.t
		}
	}
	return t
}

// declare checks the parameters and the result of a function.
func (w *world) declare(f *function) {
	if f.inside != nil {
		return
	}
	if f.declaring {
		fail(source.Cycle, f.name.Pos, "the declaration of %s uses %[1]s itself", f.name.Text)
	}
	f.declaring = true
	defer func() { f.declaring = false }()
	outside := &site{world: w, module: f.module, inField: true}
	inside, bindings := outside.bind(f.parameters)
	if f.result != nil {
		f.returns = inside.bound(&declaration{bound: f.result})
	}
	f.inside, f.bindings, f.variables = &site{world: w, module: f.module, locals: inside.locals}, bindings, variablesOf(bindings)
}

// define returns the checked body of a function.
func (w *world) define(f *function) *term {
	w.declare(f)
	switch {
	case f.checked != nil:
	case f.returns == nil:
		f.checked = f.inside.formula(f.body)
	default:
		body := plain(complete(f.inside.check(f.body)))
		if !body.t.like(f.returns.t).isRelation() {
			fail(source.TypeMismatch, f.name.Pos, "%s is declared to give %s, but its body is %s", f.name.Text, f.returns.t, body.t)
		}
		f.checked = w.resolve(body, body.t.like(f.returns.t))
	}
	return f.checked
}
