package atl

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// convert returns a collection as one of a kind.
func convert(x Term, kind types.Kind) Term {
	shape := CollectionOf(kind, x.Shape.Elem())
	if static, ok := x.Expr.Type().(types.Collection); ok && static.Kind == kind {
		return Term{x.Expr, shape}
	}
	from := x.Expr
	if kind == types.Sequence {
		from = Unconverted(from)
	}
	return Term{apply(library.Conversions[kind], from), shape}
}

// Unconverted returns e without the conversions around it that change neither the elements nor their order.
func Unconverted(e core.Expr) core.Expr {
	if call, ok := e.(*core.Builtin); ok {
		from, _ := call.Args[0].Type().(types.Collection)
		if call.Op.ID == library.AsSequence && from.Elem != nil || call.Op.ID == library.AsOrderedSet && from.Elem != nil && from.Kind.Unique() {
			return Unconverted(call.Args[0])
		}
	}
	return e
}

// holding returns the shape of collections like s that hold elem instead.
func holding(s, elem Shape) (result Shape) {
	for _, kind := range s.Only(types.Is[types.Kind]).Alts {
		result = result.Join(CollectionOf(kind.(types.Kind), elem))
	}
	return result
}

// ordered returns x as a collection that has positions.
func ordered(x Term) Term {
	if x.Expr.Type().(types.Collection).Kind.Ordered() {
		return x
	}
	return convert(x, types.Sequence)
}

// end returns the first or last element, or null.
func end(id library.ID, x Term) Term {
	return Share("list", ordered(x), func(x Term) Term {
		return Term{rewrite.If(apply(library.IsEmpty, x.Expr), null, apply(id, x.Expr)), x.Shape.Elem().OrNull(true)}
	})
}

// Flat returns the sequence of what is left of x once it is flattened. Of a single value, that is the value.
func (env Env) Flat(x Term) Term {
	switch single := x.Shape.Null || x.Shape.Can(not(types.Is[types.Kind])); {
	case single || !x.Shape.Many():
		x = LiteralOf(types.Sequence, x)
	default:
		x = convert(x.As(x.Shape), types.Sequence)
	}
	if !x.Shape.Elem().Many() {
		return x
	}
	return Term{apply(library.Flatten, x.Expr), CollectionOf(types.Sequence, x.Shape.Elem().Leaves())}
}

// ElementAt returns an element of x if that is a collection, and else x. It stands at pos.
func (env Env) ElementAt(x, position Term, written ast.Expr, pos source.Pos) Term {
	s := &site{name: "at", pos: pos, called: true, written: []ast.Expr{written}}
	return Where(x, types.Is[types.Kind], func(list Term) Term { return env.member(s, list, []Term{position}) })
}

func collectionRows() []*row {
	is := types.Is[types.Kind]
	// query makes an operation that does not care for the kind of its receiver.
	query := func(id library.ID, result types.Type) func(call) Term {
		return func(c call) Term {
			c.self.Expr = Unconverted(c.self.Expr)
			if result == types.Integer {
				return Term{c.builtin(id), counted}
			}
			return Term{c.builtin(id), Of(result)}
		}
	}
	comparing := func(meaning func(call) Term) func(call) Term {
		return func(c call) Term {
			sought := c.args[0].Shape
			if slices.Contains([]string{"includes", "contains", "excludes", "count", "indexOf", "excluding"}, c.site.name) {
				c.noteComparison(core.Membership, c.site.pos, c.self.Shape.Elem(), sought)
			} else {
				c.noteComparison(core.Elements, c.site.pos, c.self.Shape.Elem(), sought.Elem())
			}
			c.args[0] = c.respelt(c.args[0], c.self.Shape.Elem())
			elems, others := c.self.Shape.Leaves(), c.args[0].Shape.Leaves()
			if c.onEngine() && mixesNumbers(elems, others) {
				return c.Unknown(c.site.name, c.site.name+" on Integers and Reals together", c.site.pos, meaning(c).Shape, c.operands()...)
			}
			if c.namesakes(elems, others) || c.Rules != nil && foreignLiterals(elems, others) {
				return c.byEquality(meaning(c).Shape)
			}
			return c.ifComparable(c.site.pos, c.self.Shape.Elem(), sought, meaning(c))
		}
	}
	size := func(c call) Term {
		n := query(library.Size, types.Integer)(c)
		if c.self.Shape.Can(func(alt types.Type) bool { return alt.(types.Kind).Unique() }) {
			return c.ifComparable(c.site.pos, c.self.Shape.Elem(), c.self.Shape.Elem(), n)
		}
		return n
	}
	// adding makes an operation that adds its last argument, or the elements of that.
	adding := func(id library.ID, positional bool) func(call) Term {
		return func(c call) Term {
			added := c.args[len(c.args)-1].Shape
			if id == library.IncludingAll {
				added = added.Elem()
			}
			if positional {
				c.self = ordered(c.self)
			}
			shape := holding(c.self.Shape, c.self.Shape.Elem().Join(added))
			if id == library.InsertAt {
				size := apply(library.Add, apply(library.Size, Unconverted(c.self.Expr)), integer(1))
				return c.outOfRange(Term{c.builtin(id), shape}, outside(c.args[0].Expr, size))
			}
			return Term{c.builtin(id), shape}
		}
	}
	removing := func(id library.ID) func(call) Term {
		return comparing(func(c call) Term {
			shape := c.self.Shape
			if c.args[0].Expr == null {
				shape = holding(shape, shape.Elem().Defined())
			}
			return Term{c.builtin(id), shape}
		})
	}
	pick := func(id library.ID) func(call) Term {
		return func(c call) Term {
			if c.nonEmpty(c.site.operand(0)) {
				return Term{apply(id, ordered(c.self).Expr), c.self.Shape.Elem()}
			}
			return end(id, c.self)
		}
	}
	to := func(kind types.Kind) func(call) Term { return func(c call) Term { return convert(c.self, kind) } }
	return []*row{
		{named("size"), is, nil, false, size},
		{named("isEmpty"), is, nil, false, query(library.IsEmpty, types.Boolean)},
		{named("notEmpty"), is, nil, false, query(library.NotEmpty, types.Boolean)},
		{named("includes", "contains"), is, takes(anyValue), false, comparing(query(library.Includes, types.Boolean))},
		{named("excludes"), is, takes(anyValue), false, comparing(query(library.Excludes, types.Boolean))},
		{named("count"), is, takes(anyValue), false, comparing(query(library.Count, types.Integer))},
		{named("includesAll", "containsAll"), is, takes(collections), false, comparing(query(library.IncludesAll, types.Boolean))},
		{named("excludesAll"), is, takes(collections), false, comparing(query(library.ExcludesAll, types.Boolean))},
		{named("sum"), is, nil, false, sum},
		{named("asSet"), is, nil, true, to(types.Set)},
		{named("asOrderedSet"), is, nil, true, to(types.OrderedSet)},
		{named("asBag"), is, nil, true, to(types.Bag)},
		{named("asSequence"), is, nil, true, to(types.Sequence)},
		{named("flatten"), is, nil, false, func(c call) Term {
			return Term{c.builtin(library.Flatten), holding(c.self.Shape, c.self.Shape.Elem().Leaves())}
		}},
		{named("including", "append"), is, takes(anyValue), false, adding(library.Including, false)},
		{named("prepend"), is, takes(anyValue), false, adding(library.Prepend, true)},
		{named("insertAt"), is, takes(integers, anyValue), false, adding(library.InsertAt, true)},
		{named("union"), is, takes(collections), false, adding(library.IncludingAll, false)},
		{named("excluding"), is, takes(anyValue), false, removing(library.Excluding)},
		{named("-"), is, takes(collections), false, removing(library.ExcludingAll)},
		{named("intersection"), is, takes(collections), false, comparing(func(c call) Term {
			c.self, c.args[0] = convert(c.self, types.Set), convert(c.args[0], types.Set)
			return Term{c.builtin(library.Intersection), c.self.Shape}
		})},
		{named("symetricDifference", "symmetricDifference"), is, takes(collections), false, comparing(func(c call) Term {
			c.self, c.args[0] = convert(c.self, types.Set), convert(c.args[0], types.Set)
			return Term{c.builtin(library.SymmetricDifference), c.self.Shape.Join(c.args[0].Shape)}
		})},
		{named("first"), is, nil, false, pick(library.First)},
		{named("last"), is, nil, false, pick(library.Last)},
		{named("at"), is, takes(integers), false, at},
		{named("get"), is, takes(integers), false, func(c call) Term {
			c.args[0].Expr = apply(library.Add, c.args[0].Expr, integer(1))
			return at(c)
		}},
		{named("indexOf"), is, takes(anyValue), false, comparing(func(c call) Term {
			c.self = ordered(c.self)
			return c.shared(func(list Term, x []Term) Term {
				has := apply(library.Includes, list.Expr, x[0].Expr)
				return Term{rewrite.If(has, apply(library.IndexOf, list.Expr, x[0].Expr), integer(0)), counted}
			})
		})},
		{named("subSequence", "subOrderedSet"), is, takes(integers, integers), true, slice},
	}
}

// byEquality gives includes and excludes their meaning where literals have to be compared by name.
func (c call) byEquality(shape Shape) Term {
	if c.site.name != "includes" && c.site.name != "excludes" {
		return c.Unknown(c.site.name, c.site.name+" on literals of several enumerations", c.site.pos, shape, c.operands()...)
	}
	return c.shared(func(all Term, sought []Term) Term {
		v, x := Each("element", all)
		found := core.Quantify(library.Exists, all.Expr, v, c.equal(c.site.pos, x, sought[0]).Expr)
		if c.site.name == "excludes" {
			found = rewrite.Not(found)
		}
		return Boolean(found)
	})
}

// outside returns whether a position is not from 1 to last.
func outside(position, last core.Expr) core.Expr {
	return rewrite.Or(below(position, 1), apply(library.Greater, position, last))
}

// below returns whether an Integer is less than n, and folds a constant.
func below(e core.Expr, n int) core.Expr {
	if constant, ok := rewrite.ValueOf(e).(value.Number); ok {
		return rewrite.Truth(constant.Cmp(value.Int(n)) < 0)
	}
	return apply(library.Less, e, integer(n))
}

func (c call) outOfRange(result Term, fault core.Expr) Term {
	return c.aborting(result, fault, defect.OutOfRange, "a position can be outside %s", Describe(c.site.operand(0)))
}

// at has one problem for an empty collection, and another for a position that a collection with elements lacks.
func at(c call) Term {
	c.self = ordered(c.self)
	list, written := Unconverted(c.self.Expr), c.site.operand(0)
	result, empty := Term{c.builtin(library.At), c.self.Shape.Elem()}, apply(library.IsEmpty, list)
	if c.site.operand(1) == nil { // The position is that in a distinct foreach.
		return c.outOfRange(result, outside(c.args[0].Expr, apply(library.Size, list)))
	}
	if !c.nonEmpty(written) {
		result = c.aborting(result, empty, defect.EmptyCollection, "%s can be empty", Describe(written))
	}
	if n, ok := rewrite.ValueOf(c.args[0].Expr).(value.Number); ok && n.Cmp(value.Int(1)) == 0 {
		return result
	}
	fault := rewrite.And(rewrite.Not(empty), outside(c.args[0].Expr, apply(library.Size, list)))
	return c.outOfRange(result, fault)
}

// slice is empty if its end is before its start. That of an OrderedSet also keeps within the positions that there are.
func slice(c call) Term {
	c.self = ordered(c.self)
	kind := c.self.Expr.Type().(types.Collection).Kind
	result := c.shared(func(list Term, at []Term) Term {
		first, last := at[0].Expr, at[1].Expr
		if kind == types.OrderedSet {
			first, last = apply(library.Max, first, integer(1)), apply(library.Min, last, apply(library.Size, list.Expr))
		}
		return Term{rewrite.If(apply(library.Less, last, first), LiteralOf(kind).Expr, apply(library.Slice, list.Expr, first, last)), list.Shape}
	})
	if kind == types.OrderedSet {
		return result
	}
	first, last := c.args[0].Expr, c.args[1].Expr
	beyond := rewrite.Or(below(first, 1), apply(library.Greater, last, apply(library.Size, Unconverted(c.self.Expr))))
	return c.outOfRange(result, rewrite.And(apply(library.LessOrEqual, first, last), beyond))
}

// sum is undefined for no elements, and else joins them with +.
func sum(c call) Term {
	elem := c.self.Shape.Elem()
	if elem.Can(isFloat) {
		return c.unknown(elem.OrNull(true))
	}
	if elem.Can(isString) {
		return c.checkTerms(c.template("if self->isEmpty() then OclUndefined else self->subSequence(2, self->size())->iterate(x; joined : String = self->first() | joined + x) endif",
			convert(c.self, types.Sequence)))
	}
	if len(elem.Alts) > 0 && !elem.Can(IsNumber) {
		return c.Fail(c.Errorf(defect.TypeMismatch, c.site.pos, "sum needs numbers or strings, but the elements are %s", elem), c.self)
	}
	added := Term{c.self.Expr, holding(c.self.Shape, elem.Only(IsNumber))}
	return c.checkTerms(Share("terms", Term{Unconverted(added.As(added.Shape).Expr), added.Shape}, func(x Term) Term {
		total := Term{c.computed(library.Sum, x.Expr), elem.Only(IsNumber)}
		if c.onEngine() && elem.wide() {
			total = c.wrapped(total)
		}
		if elem.Null && !c.onEngine() { // a single element is not added to anything
			total = Choose(apply(library.Equal, apply(library.AsSequence, x.Expr), LiteralOf(types.Sequence, Undefined).Expr), Undefined, total)
		}
		result := total
		if !c.nonEmpty(c.site.operand(0)) {
			result = Choose(apply(library.IsEmpty, x.Expr), Undefined, total)
		}
		return result
	}))
}

// checkTerms marks that a sum aborts on an element that cannot be added. After a String, any can.
func (c call) checkTerms(total Term) Term {
	elem, list := c.self.Shape.Elem(), convert(c.self, types.Sequence)
	v, x := Each("term", list)
	fault := rewrite.Not(IsOneOf(x, IsNumber))
	if fault == rewrite.False {
		return total
	}
	fault = core.Quantify(library.Exists, Unconverted(list.Expr), v, fault)
	if elem.Can(isString) {
		fault = rewrite.And(fault, rewrite.Not(Share("term", end(library.First, list), func(x Term) Term { return Boolean(IsOneOf(x, isString)) }).Expr))
	}
	if Of(types.String).covers(elem) {
		return total
	}
	written := c.site.operand(0)
	return c.aborting(total, fault, defect.UndefinedAccess, "%s can hold something that is undefined or no number", Describe(written))
}

func (env Env) entry(key, val Term) Term { return env.Tuple([]string{keyPart, valuePart}, key, val) }

func (env Env) mapOf(entries Term) Term { return env.Tuple([]string{entriesPart}, entries) }

func (env Env) mapLiteral(e *ast.Map) Term {
	var entries []Term
	var keys []string
	for _, item := range e.Entries {
		entries = append(entries, env.entry(env.Expr(item.First), env.Expr(item.Last)))
		if literal, ok := item.First.(*ast.Literal); ok && literal.Kind != ast.Real && !slices.Contains(keys, literal.Text) {
			keys = append(keys, literal.Text)
		}
	}
	if len(keys) == len(entries) { // they are known to differ
		return env.mapOf(LiteralOf(types.Sequence, entries...))
	}
	c := call{Env: env, site: &site{pos: e.Pos()}}
	return c.template("Map{}->union(self)", env.mapOf(LiteralOf(types.Sequence, entries...)))
}

func mapRows() []*row {
	is := dictionaries.has
	return []*row{
		{named("get"), is, takes(anyValue), true, by("let found : OclAny = self.$entries->any(e | e.$key = a) in if found.oclIsUndefined() then OclUndefined else found.$value endif")},
		{named("containsKey"), is, takes(anyValue), true, by("self.$entries->exists(e | e.$key = a)")},
		{named("getKeys"), is, nil, true, by("self.$entries->collect(e | e.$key)->asSet()")},
		{named("getValues"), is, nil, true, by("self.$entries->collect(e | e.$value)->asBag()")},
		{named("size"), is, nil, true, by("self.$entries->size()")},
		{named("isEmpty"), is, nil, true, by("self.$entries->isEmpty()")},
		{named("including"), is, takes(anyValue, anyValue), true, by("Tuple{$entries = self.$entries->reject(e | e.$key = a)->append(Tuple{$key = a, $value = b})}")},
		{named("union"), is, takes(dictionaries), true, by("a.$entries->iterate(e; joined : OclAny = self | joined->including(e.$key, e.$value))")},
	}
}
