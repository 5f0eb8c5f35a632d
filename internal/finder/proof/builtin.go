package proof

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An operation is one use of an operation or iterator, on operands that are neither invalid nor missing.
type operation struct {
	*translator
	symbol symbol // of its result, without the sorts
	args   []term
	// fit returns whether the operands are of their types. Where they are not, the result stands for invalid.
	fit  func() lit
	heap *heap
}

// A rule gives the value of an operation.
type rule func(o *operation) val

var rules = map[library.ID]rule{}

func init() {
	for _, group := range []map[library.ID]rule{anyRules, numberRules, stringRules, collectionRules} {
		maps.Copy(rules, group)
	}
}

func (t *translator) builtin(h *heap, e *core.Builtin, args []term) val {
	s := symbol{name: "operation", id: e.Op.ID, typ: e.T}
	for i, operand := range e.Args {
		s.operands[i] = operand.Type()
	}
	if core.ReadsState(e) {
		s.number = h.version()
	}
	o := t.newOperation(s, args, e.Op.TakesNull)
	o.heap = h
	return t.once(t.termOf(s, args...), func() val {
		if v, ok := o.fold(e); ok {
			return v
		}
		if rule := rules[e.Op.ID]; rule != nil {
			return rule(o)
		}
		return o.unknown()
	})
}

func (t *translator) newOperation(s symbol, args []term, takesNull func(int) bool) *operation {
	return &operation{translator: t, symbol: s, args: args, fit: func() lit {
		fit := always
		for i, x := range args {
			if constant, isType := t.meaningOf(x).constant.(value.Type); isType && types.Conforms(types.Meta{Of: constant.Type}, s.operands[i]) {
				continue
			}
			fit = t.And(fit, t.Or(t.And(circuit.Bool(takesNull(i)), t.Is(x, nullSort)), t.fits(x, s.operands[i])))
		}
		return fit
	}}
}

// fold has the evaluator apply an operation to constants.
func (o *operation) fold(e *core.Builtin) (v val, ok bool) {
	if core.ReadsState(e) || slices.ContainsFunc(o.args, func(x term) bool { return o.meaningOf(x).constant == nil }) || o.fit() != always {
		return val{}, false
	}
	folded := &core.Builtin{Node: e.Node, Op: e.Op}
	for i, x := range o.args {
		folded.Args = append(folded.Args, core.Constant(o.meanings[x].constant, e.Args[i].Type(), e.At))
	}
	result := eval.New(o.Context(), &value.Snapshot{}).Eval(folded, nil)
	if _, isCollection := result.(*value.Collection); isCollection || value.Missing(result) {
		return val{}, false
	}
	return o.literal(result), true
}

// result returns the term of an operation's result, which has one of some sorts unless a literal says that it is faulty.
func (o *operation) result(sorts logic.Sorts, faulty lit) term {
	s := o.symbol
	s.sorts = sorts.With(invalidSort)
	x := o.termOf(s, o.args...)
	if o.depth == 0 {
		o.Define(x, func() lit { return o.Implies(o.fit(), o.Same(o.Is(x, invalidSort), faulty)) })
	}
	return x
}

// resultSorts returns the sorts that the type of the result allows.
func (o *operation) resultSorts() logic.Sorts { return o.sorts.of(o.symbol.typ) }

// defined returns a value of which it is known only that it is defined.
func (o *operation) defined() val { return o.of(o.result(o.resultSorts(), never)) }

// uninterpreted returns a value of the result's type, or one of some more sorts, of which nothing else is known.
func (o *operation) uninterpreted(more logic.Sorts) val {
	s := o.symbol
	s.sorts = o.resultSorts().With(more, invalidSort)
	return o.ofAny(o.termOf(s, o.args...))
}

// unknown is the rule of an operation that has none.
func (o *operation) unknown() val { return o.uninterpreted(nullSort) }

func partial(o *operation) val    { return o.uninterpreted("") }
func irrational(o *operation) val { return o.uninterpreted(missingSort) }

var anyRules = map[library.ID]rule{
	library.Equal:    func(o *operation) val { return boolean(o.oclEqual(o.args[0], o.args[1])) },
	library.NotEqual: func(o *operation) val { return boolean(o.oclEqual(o.args[0], o.args[1]).Not()) },
	library.AsSingleton: func(o *operation) val {
		return o.of(o.singleton(o.args[0], o.symbol.operands[0]))
	},
	library.IsKindOf:     typeTest((*translator).isKind, func(_ *operation, passes lit) val { return boolean(passes) }),
	library.IsTypeOf:     typeTest((*translator).isType, func(_ *operation, passes lit) val { return boolean(passes) }),
	library.AsType:       typeTest((*translator).isKind, func(o *operation, passes lit) val { return o.unless(never, passes.Not(), o.of(o.args[0])) }),
	library.AllInstances: allInstances,
	library.Container:    func(o *operation) val { return o.of(o.containerIn(o.heap, o.args[0])) },
	library.Contents: func(o *operation) val {
		if o.heap.since(o.changesContainment) != nil {
			return o.defined()
		}
		return o.computed(never, collection{exists: func(passes test) lit {
			return o.exists(o.instancesIn(nil, types.Any, o.sorts.objects), func(x term) lit { return o.And(o.Equal(o.containerWithLink(x), o.args[0]), passes(x)) })
		}})
	},
	library.TypeOf:     (*operation).defined,
	library.TypeName:   (*operation).defined,
	library.ConformsTo: (*operation).defined,
	library.ToString:   (*operation).defined,
}

// denoted returns the type that the last operand names, or nil if it is computed or sorts cannot decide it.
func (o *operation) denoted() types.Type {
	if named, ok := o.meaningOf(o.args[len(o.args)-1]).constant.(value.Type); ok && o.sorts.decides(named.Type) {
		return named.Type
	}
	return nil
}

// A typePredicate returns whether a value is related to a type. ok is false if it cannot tell.
type typePredicate func(t *translator, x term, typ types.Type) (passes lit, ok bool)

func typeTest(predicate typePredicate, result func(o *operation, passes lit) val) rule {
	return func(o *operation) val {
		if typ := o.denoted(); typ != nil {
			if passes, ok := predicate(o.translator, o.args[0], typ); ok {
				return result(o, passes)
			}
		}
		if o.symbol.id == library.AsType {
			return o.unknown()
		}
		return o.defined()
	}
}

func (t *translator) isKind(x term, typ types.Type) (passes lit, ok bool) {
	if types.Is[types.Collection](typ) {
		return t.fitsOrNull(x, typ), true
	}
	return t.hasSort(x, t.sorts.of(typ).With(nullSort)), true
}

func (t *translator) isType(x term, typ types.Type) (passes lit, ok bool) {
	sorts := t.sorts.of(typ)
	switch typ {
	case types.Any:
		sorts = ""
	case types.Void:
		sorts = nullSort
	case types.Integer:
		sorts = integerSort
	case types.Real:
		sorts = realSort
	}
	if class, isClass := typ.(*types.Class); isClass {
		sorts = t.sorts.direct[class]
	}
	return t.hasSort(x, sorts), !types.Is[types.Collection](typ)
}

func allInstances(o *operation) val {
	switch typ := o.denoted().(type) {
	case *types.Class:
		return o.of(o.instancesIn(o.heap, typ, o.sorts.of(typ)))
	case *types.Enum:
		var literals []term
		for i := range typ.Literals {
			literals = append(literals, o.constant(value.Literal{Enum: typ, Index: i}))
		}
		return o.of(o.listed(types.Collection{Kind: types.Set, Elem: typ}, literals))
	}
	if o.denoted() != types.Any {
		return partial(o)
	}
	visible := seq.Filter(o.model.Classes, func(class *types.Class) bool { return !class.Hidden })
	return o.of(o.instancesIn(o.heap, types.Any, o.sorts.ofDirect(visible)))
}
