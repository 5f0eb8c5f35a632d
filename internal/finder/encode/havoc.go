package encode

import (
	"math/big"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file has the values that an operation without statements may store.

// OpenBits is the width of the numbers that a step without statements can store, beside
// those of the scope and those that an equation in its postcondition gives.
const OpenBits = 40

// unbounded returns a scope with wide numbers and any strings.
func (m *Machine) unbounded() *scope.Scope {
	sc := m.State.scope.Narrow(scope.Part{})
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

// opened returns any value of a type that a step without statements may store, and where
// it is a proper one. within makes one in a scope, and is tells what stands for it in an expression.
func (r *runner) opened(fr *frame, f flow, t types.Type, is func(core.Expr) bool, within func(*scope.Scope) (*Value, lit)) (*Value, lit) {
	var options []element
	add := func(v *Value, fits lit) { options = append(options, element{fits, v}) }
	add(within(r.State.scope))
	if _, isClass := types.Innermost(t).(*types.Class); !isClass && t != types.Boolean {
		add(within(r.unbounded()))
	}
	free := len(options)
	for _, x := range r.definitions(fr, is) {
		if types.Conforms(x.Type(), t) {
			v := r.eval(x, env{state: f.heap, before: fr.entry}.withAll(fr.vars, f.vars))
			add(r.present(v), r.And(r.defined(v), r.equal(r.present(v), f.heap.purged(r.present(v)))))
		}
	}
	guards := r.Alternatives(len(options))
	branches, fits := make([]branch, len(options)), make([]lit, len(options))
	for i, option := range options {
		branches[i], fits[i] = branch{guards[i], option.value}, r.Implies(guards[i], option.in)
	}
	if r.choices != nil && len(options) > free {
		r.choices.Defined = append(r.choices.Defined, r.Or(guards[free:]...))
	}
	return r.merge(branches...), r.And(fits...)
}

// definitions returns what the equations of the running step's statements set something equal to.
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
	_, isClass := s.Var.Type.(*types.Class)
	v, fits := r.opened(fr, f, s.Var.Type, func(x core.Expr) bool {
		ref, ok := x.(*core.Ref)
		return ok && ref.Var == s.Var
	}, func(sc *scope.Scope) (*Value, lit) {
		return r.anyFor(f.heap, s.Var, sc, func(k maker, live lit) *Value {
			if fr.step.Nullable || isClass {
				return k.optional(s.Var.Type, live)
			}
			return k.one(s.Var.Type, live)
		})
	})
	r.t.decisions = append(r.t.decisions, decision{when: f.live, value: v})
	return fr.assign(r.only(f, fits), s.Var, v)
}

func (r *runner) havoc(fr *frame, s *core.Havoc, f flow) flow {
	feature, objects := s.Feature, r.slotsOf(r.elementsIn(r.compute(fr, &f, s.Objects)))
	if slices.SortFunc(objects, func(a, b link) int { return value.Compare(a.to.object, b.to.object) }); feature.Opposite != nil && len(objects) > 1 {
		// Each write also changes the other end, so their order can matter.
		for _, l := range objects {
			r.seeOrder(l.to.object.Class)
		}
	}
	for _, l := range objects {
		class := l.to.object.Class
		when := r.And(l.when, f.heap.exists(l.to), circuit.Bool(class.Is(feature.Owner)))
		if when == no {
			continue
		}
		v, fits := r.opened(fr, f, feature.Type(), func(x core.Expr) bool {
			read, ok := x.(*core.Navigate)
			return ok && read.Feature == feature && feature.Target() == nil
		}, func(sc *scope.Scope) (*Value, lit) { return r.anyValueOf(f.heap, class, feature, sc, maker.anything) })
		if feature.Mult.Many() {
			c := the[*collection](v)
			fits = r.And(fits, r.State.allows(feature.Mult, r.size(c)), r.Or(circuit.Bool(feature.Nullable), r.includes(c, r.null).Not()))
		}
		r.t.decisions = append(r.t.decisions, decision{when: r.And(f.live, when), value: v, object: l.to, feature: feature})
		f.heap = r.ChooseHeap([]lit{when, when.Not()}, []*Heap{f.heap.store(r.State.valueOf(l.to), feature, v), f.heap})
		f = r.only(f, r.Implies(when, fits))
	}
	return f
}

// anything returns what the multiplicity of the feature lets it hold, whatever the scope says of that.
func (m maker) anything(live lit) *Value {
	switch f := m.feature; {
	case f.Mult.Many() && isLinked(f):
		var elems []element
		var ranks []*circuit.Int
		members := m.among.members(f.Target())
		for _, o := range members {
			linked := m.e.Input()
			m.wish(wishEmpty, linked.Not())
			if elems = append(elems, element{m.e.And(linked, m.among.exists(o)), m.valueOf(o)}); f.Kind.Ordered() {
				ranks = append(ranks, m.newIndex(len(members)))
			}
		}
		return of(m.e.arranged(f.Kind, elems, func(i, j int) lit { return m.e.LessOrEqual(ranks[i], ranks[j]) }))
	case f.Mult.Many():
		return m.list(f.Kind, f.Elem, f.Mult, f.Nullable, live)
	case !f.Mult.Allows(1):
		return m.e.null
	case !f.Mult.Allows(0):
		return m.one(f.Elem, live)
	default:
		return m.optional(f.Elem, live)
	}
}
