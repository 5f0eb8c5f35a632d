package stmt

import (
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/heap"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file chooses the values that an operation stores if it has only a contract.

// OpenBits is the width of the numbers that a step without statements can store, beside
// those of the scope and those that an equation in its postcondition gives.
const OpenBits = 40

// unbounded returns a scope with wide numbers and any strings.
func (m *Machine) unbounded() *scope.Scope {
	sc := m.state.Scope().Narrow(scope.Part{})
	spec := *sc.Spec
	limit := value.BigInt(new(big.Int).Lsh(big.NewInt(1), OpenBits-1))
	top := limit.Add(value.Int(-1))
	spec.Values, spec.Sizes, spec.Basics = nil, nil, map[types.Basic]scope.Domain{
		types.Integer:          {Grid: &scope.Grid{From: limit.Neg(), To: top, Step: value.Int(1)}},
		types.Real:             {Grid: &scope.Grid{From: limit.Neg(), To: top, Step: value.Fraction(big.NewRat(1, 100), true)}},
		types.UnlimitedNatural: {Grid: &scope.Grid{From: value.Int(0), To: top, Step: value.Int(1)}, Listed: []value.Value{value.Unlimited}},
	}
	sc.Spec = &spec
	return sc
}

// anyStored returns any value of type t that a step with only a contract may store, and where that value is legal.
// within makes such a value in a given scope. is recognises the value where the postcondition mentions it.
func (r *runner) anyStored(fr *frame, f flow, t types.Type, is func(core.Expr) bool, within func(*scope.Scope) (*sym.Value, lit)) (*sym.Value, lit) {
	var options []sym.Guarded
	add := func(v *sym.Value, fits lit) { options = append(options, sym.Guarded{When: fits, Value: v}) }
	add(within(r.state.Scope()))
	if !types.Is[*types.Class](types.Innermost(t)) && t != types.Boolean {
		add(within(r.unbounded()))
	}
	free := len(options)
	for _, x := range r.definitions(fr, is) {
		if types.Conforms(x.Type(), t) {
			v := r.exprs.EncodeIn(x, f.heap, fr.entry, fr.vars, f.vars)
			add(r.sym.AssumeDefined(v), r.sym.And(r.sym.IsDefined(v), r.sym.Equals(r.sym.AssumeDefined(v), f.heap.WithoutDestroyed(r.sym.AssumeDefined(v)))))
		}
	}
	guards := r.Alternatives(len(options))
	branches, fits := make([]sym.Guarded, len(options)), make([]lit, len(options))
	for i, option := range options {
		branches[i], fits[i] = sym.Guarded{When: guards[i], Value: option.Value}, r.sym.Implies(guards[i], option.When)
	}
	if r.choices != nil && len(options) > free {
		r.choices.Defined = append(r.choices.Defined, r.sym.Or(guards[free:]...))
	}
	return r.sym.Merge(branches...), r.sym.And(fits...)
}

// definitions returns the expressions that the running step assumes to be equal to the one that is recognises.
func (r *runner) definitions(fr *frame, is func(core.Expr) bool) (found []core.Expr) {
	core.WalkStmt(fr.step.Body, func(s core.Stmt) {
		if assume, ok := s.(*core.Assume); ok {
			core.Walk(r.unfolded[assume.Cond], func(x core.Expr) {
				equation, ok := x.(*core.Builtin)
				for side := 0; ok && equation.Op.ID == library.Equal && side < 2; side++ {
					other := equation.Args[1-side]
					if is(core.Bare(equation.Args[side])) && core.ClosedBy(other, fr.vars) {
						found = append(found, other)
					}
				}
			})
		}
	})
	return found
}

func (r *runner) pickValue(fr *frame, s *core.Pick, f flow) flow {
	v, fits := r.anyStored(fr, f, s.Var.Type, func(x core.Expr) bool {
		ref, ok := x.(*core.Ref)
		return ok && ref.Var == s.Var
	}, func(sc *scope.Scope) (*sym.Value, lit) {
		return r.anyValueOf(r.state.VariableMaker(f.heap, s.Var, sc), func(k state.Maker, live lit) *sym.Value {
			if fr.step.Nullable || types.Is[*types.Class](s.Var.Type) {
				return k.Optional(s.Var.Type, live)
			}
			return k.One(s.Var.Type, live)
		})
	})
	r.t.decisions = append(r.t.decisions, decision{when: f.live, value: v, pick: s})
	return fr.assign(r.only(f, fits), s.Var, v)
}

func (r *runner) havoc(fr *frame, s *core.Havoc, f flow) flow {
	feature, objects := s.Feature, r.state.SlotsOf(r.sym.ElementsIn(r.compute(fr, &f, s.Objects)))
	slices.SortFunc(objects, func(a, b state.Link) int { return value.Compare(a.To.Object, b.To.Object) })
	if feature.Opposite != nil && len(objects) > 1 {
		// Each write also changes the other end, so their order can matter.
		for _, l := range objects {
			r.sym.NoteOrderRead(l.To.Object.Class)
		}
	}
	for _, l := range objects {
		class := l.To.Object.Class
		when := r.sym.And(l.When, f.heap.Exists(l.To), circuit.Bool(class.Is(feature.Owner)))
		if when == no {
			continue
		}
		v, fits := r.anyStored(fr, f, feature.Type(), func(x core.Expr) bool {
			read, ok := x.(*core.Navigate)
			return ok && read.Feature == feature && feature.Target() == nil
		}, func(sc *scope.Scope) (*sym.Value, lit) {
			return r.anyValueOf(r.state.FeatureMaker(f.heap, class, feature, sc), state.Maker.AnyContents)
		})
		if feature.Mult.Many() {
			c := sym.The[*sym.Collection](v)
			fits = r.sym.And(fits, r.state.Allows(feature.Mult, r.sym.SizeOf(c)), r.sym.Or(circuit.Bool(feature.Nullable), r.sym.Includes(c, r.sym.Null).Not()))
		}
		r.t.decisions = append(r.t.decisions, decision{when: r.sym.And(f.live, when), value: v, object: l.To, feature: feature})
		f.heap = heap.Choose([]lit{when, when.Not()}, []*heap.Heap{f.heap.Store(r.state.ValueOf(l.To), feature, v), f.heap})
		f = r.only(f, r.sym.Implies(when, fits))
	}
	return f
}
