package atl

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A row is an operation of ATL's library, defined in terms of OCL's library.
type row struct {
	names    []string
	receiver func(alt types.Type) bool
	params   []family
	// lenient says that apply is not invalid by itself for a null receiver.
	lenient bool
	apply   func(call) Term
}

// A call is a row with its operands. Those that belong to a family have its static type.
type call struct {
	Env
	site *site
	self Term
	args []Term
}

func (r *row) call(env Env, s *site, self Term, args []Term) Term {
	c := call{env, s, self, slices.Clone(args)}
	for i, f := range r.params {
		c.args[i] = env.need(s, i+1, args[i], f)
	}
	if slices.ContainsFunc(c.args, func(x Term) bool { return x.Shape.Empty() }) {
		return env.Abort(c.operands()...)
	}
	return c.verbatim(r.apply(c))
}

func (c call) operands() []Term { return append([]Term{c.self}, c.args...) }

func (c call) builtin(id library.ID) core.Expr {
	return c.computed(id, seq.Map(c.operands(), func(x Term) core.Expr { return x.Expr })...)
}

// shared returns the result of body, which may read each operand several times and need not be invalid for a null one.
func (c call) shared(body func(self Term, args []Term) Term) Term {
	return c.ShareAll(c.operands(), func(all []Term) Term { return body(all[0], all[1:]) })
}

func (c call) unknown(shape Shape) Term {
	return c.Unknown(c.site.name, "the operation "+c.site.name, c.site.pos, shape, c.operands()...)
}

// same returns the translation of an operation that means the same in OCL.
func same(id library.ID, result ...types.Type) func(call) Term {
	return func(c call) Term { return Term{c.builtin(id), Of(result...)} }
}

func notKnown(result types.Type) func(call) Term {
	return func(c call) Term { return c.unknown(Of(result)) }
}

func named(names ...string) []string    { return names }
func takes(families ...family) []family { return families }

// rows holds the rows of each name, and engineRows those that go before them on the engine.
var rows, engineRows = map[string][]*row{}, map[string][]*row{}

// rowFor returns the first row of that name for an alternative, or nil.
func (env Env) rowFor(name string, alt types.Type, arity int) *row {
	fits := func(r *row) bool { return len(r.params) == arity && r.receiver(alt) }
	switch {
	case !env.onEngine():
		return seq.Find(rows[name], fits)
	case !engineHas(name, alt, arity):
		return nil
	}
	return cmp.Or(seq.Find(engineRows[name], fits), seq.Find(rows[name], fits))
}

// hasTotal reports whether a site calls the total of its name.
func (env Env) hasTotal(s *site, arity int) bool {
	fits := arity == totals[s.name].arity || s.name == "debug" && arity == 0
	return fits && (s.called || env.Rules == nil) && (!env.onEngine() || engineHas(s.name, types.Any, arity))
}

func rowNames(alt types.Type) (names []string) {
	for name, list := range rows {
		if slices.ContainsFunc(list, func(r *row) bool { return r.receiver(alt) }) {
			names = append(names, name)
		}
	}
	return names
}

// A total is an operation that can also be called on an undefined value.
type total struct {
	arity int
	apply func(call) Term
}

var totals map[string]total

// The tables are filled here, since their entries lead back to them.
func init() {
	index := func(table map[string][]*row, lists ...[]*row) {
		for _, r := range slices.Concat(lists...) {
			for _, name := range r.names {
				table[name] = append(table[name], r)
			}
		}
	}
	index(rows, basicRows(), stringRows(), patternRows(), collectionRows(), mapRows(), objectRows())
	index(engineRows, oddRows(), integerRows(), boxRows())
	undefined := func(c call) Term { return Boolean(apply(library.Equal, c.self.Expr, null)) }
	typeTest := func(id library.ID) total {
		return total{1, func(c call) Term {
			wanted := c.need(c.site, 1, c.args[0], family{"a type", types.Is[types.Meta]})
			if wanted.Shape.Empty() || !types.Is[types.Meta](wanted.Expr.Type()) {
				return c.Abort(c.self, wanted)
			}
			return c.ShareAll([]Term{c.self, wanted}, func(x []Term) Term {
				return Boolean(rewrite.If(IsNull(x[0]), rewrite.False, apply(id, x[0].Expr, x[1].Expr)))
			})
		}}
	}
	totals = map[string]total{
		"=":              {1, func(c call) Term { return c.equals() }},
		"<>":             {1, func(c call) Term { return c.differs() }},
		"oclIsUndefined": {0, undefined},
		"isUndefined":    {0, undefined},
		"isDefined":      {0, func(c call) Term { return Boolean(rewrite.Not(undefined(c).Expr)) }},
		"oclIsKindOf":    typeTest(library.IsKindOf),
		"oclIsTypeOf":    typeTest(library.IsTypeOf),
		"toString":       {0, func(c call) Term { return c.Spelt(c.site.pos, c.self) }},
		"debug":          {1, func(c call) Term { return c.shared(func(self Term, _ []Term) Term { return self }) }},
	}
}
