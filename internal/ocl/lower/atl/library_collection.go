package atl

import (
	"slices"

	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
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
		x = literalOf(types.Sequence, x)
	default:
		x = convert(x.as(x.Shape), types.Sequence)
	}
	if !x.Shape.Elem().Many() {
		return x
	}
	return Term{apply(library.Flatten, x.Expr), CollectionOf(types.Sequence, x.Shape.Elem().Leaves())}
}

// ElementAt returns an element of x if that is a collection, and else x.
func (env Env) ElementAt(x, position Term) Term {
	if !x.Shape.Many() {
		return x
	}
	return Share("bound", x, func(x Term) Term {
		single := x.Shape.Only(not(types.Is[types.Kind])).OrNull(x.Shape.Null)
		return Choose(IsOneOf(x, types.Is[types.Kind]), env.Apply("at", Narrowed(x, types.Is[types.Kind]), position), Term{x.Expr, single})
	})
}

func collectionRows() []*row {
	is := types.Is[types.Kind]
	// query makes an operation that does not care for the kind of its receiver.
	query := func(id library.ID, result types.Type) func(call) Term {
		return func(c call) Term {
			c.self.Expr = Unconverted(c.self.Expr)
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
			c.args[0] = respelt(c.args[0], c.self.Shape.Elem())
			if namesakes(c.self.Shape.Leaves(), c.args[0].Shape.Leaves()) {
				return c.byEquality(meaning(c).Shape)
			}
			return c.ifComparable(c.site.pos, c.self.Shape.Elem(), sought, meaning(c))
		}
	}
	size := func(c call) Term {
		counted := query(library.Size, types.Integer)(c)
		if c.self.Shape.Can(func(alt types.Type) bool { return alt.(types.Kind).Unique() }) {
			return c.ifComparable(c.site.pos, c.self.Shape.Elem(), c.self.Shape.Elem(), counted)
		}
		return counted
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
				return partial(c.builtin(id), shape)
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
		{named("includesAll"), is, takes(collections), false, comparing(query(library.IncludesAll, types.Boolean))},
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
		{named("at"), is, takes(integers), false, func(c call) Term {
			c.self = ordered(c.self)
			if !c.nonEmpty(c.site.operand(0)) {
				c.self = Check(c.self, apply(library.IsEmpty, c.self.Expr), c.Report(Problem{
					Kind: EmptyCollection, Pos: c.site.pos, Message: Describe(c.site.operand(0)) + " can be empty, and then at aborts",
				}), true)
			}
			return partial(c.builtin(library.At), c.self.Shape.Elem())
		}},
		{named("indexOf"), is, takes(anyValue), false, comparing(func(c call) Term {
			c.self = ordered(c.self)
			return c.shared(func(list Term, x []Term) Term {
				has := apply(library.Includes, list.Expr, x[0].Expr)
				return Term{rewrite.If(has, apply(library.IndexOf, list.Expr, x[0].Expr), integer(0)), Of(types.Integer)}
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

// slice is empty if its end is before its start. That of an OrderedSet also keeps within the positions that there are.
func slice(c call) Term {
	c.self = ordered(c.self)
	return c.shared(func(list Term, at []Term) Term {
		first, last := at[0].Expr, at[1].Expr
		kind := list.Expr.Type().(types.Collection).Kind
		if kind == types.OrderedSet {
			first, last = apply(library.Max, first, integer(1)), apply(library.Min, last, apply(library.Size, list.Expr))
		}
		return partial(rewrite.If(apply(library.Less, last, first), literalOf(kind).Expr, apply(library.Slice, list.Expr, first, last)), list.Shape)
	})
}

// sum is undefined for no elements, and else joins them with +.
func sum(c call) Term {
	elem := c.self.Shape.Elem()
	if elem.Can(isString) {
		return c.template("if self->isEmpty() then OclUndefined else self->subSequence(2, self->size())->iterate(x; joined : String = self->first() | joined + x) endif",
			convert(c.self, types.Sequence))
	}
	if len(elem.Alts) > 0 && !elem.Can(IsNumber) {
		c.Errorf(TypeMismatch, c.site.pos, "sum needs numbers or strings, but the elements are %s", elem)
		return c.Abort(c.self)
	}
	added := Term{c.self.Expr, holding(c.self.Shape, elem.Only(IsNumber))}
	return Share("terms", Term{Unconverted(added.as(added.Shape).Expr), added.Shape}, func(x Term) Term {
		total := Term{apply(library.Sum, x.Expr), elem.Only(IsNumber)}
		if elem.Null { // a single element is not added to anything
			total = Choose(apply(library.Equal, apply(library.AsSequence, x.Expr), literalOf(types.Sequence, Undefined).Expr), Undefined, total)
		}
		result := total
		if !c.nonEmpty(c.site.operand(0)) {
			result = Choose(apply(library.IsEmpty, x.Expr), Undefined, total)
		}
		if elem.Only(IsNumber).covers(elem) {
			return result
		}
		return partial(result.Expr, result.Shape)
	})
}

func (env Env) entry(key, val Term) Term { return env.tuple([]string{keyPart, valuePart}, key, val) }

func (env Env) mapOf(entries Term) Term { return env.tuple([]string{entriesPart}, entries) }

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
		return env.mapOf(literalOf(types.Sequence, entries...))
	}
	c := call{Env: env, site: &site{pos: e.Pos()}}
	return c.template("Map{}->union(self)", env.mapOf(literalOf(types.Sequence, entries...)))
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
