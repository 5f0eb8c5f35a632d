package alloy

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// atoms returns the value of a signature.
func (l *lowering) atoms(s *signature) core.Expr {
	if l.values[s] == nil {
		l.values[s] = l.shared(l.newAtoms(s))
	}
	return l.values[s]
}

func (l *lowering) newAtoms(s *signature) core.Expr {
	switch {
	case s == l.none:
		return l.empty()
	case s == l.univ:
		return l.union(append(seq.Map(s.children, l.atoms), l.atoms(l.integers), l.atoms(l.texts))...)
	case s.module == nil:
		return core.Apply(library.AsRelation, l.set(l.column(s).Values...))
	case s.relation == "=":
		return l.union(seq.Map(s.supersets, l.atoms)...)
	case s.isSubset():
		key := 1
		if s.multiplicity == "one" || s.multiplicity == "lone" {
			key = 0
		}
		return l.storeWithin(s.name.Text, s.t, key, s.name.Pos)
	case l.ownsAtoms(s):
		return core.Apply(library.AsRelation, core.Instances(l.classOf[s]))
	}
	parts := seq.Map(s.children, l.atoms)
	if l.isOpen(s) && (!s.abstract || len(parts) == 0) {
		own := scope.Column{Classes: []*types.Class{l.classOf[l.home(s)]}}
		parts = append(parts, l.store(s.name.Text, 1, 1, [][]scope.Column{{own}}))
	}
	return l.union(parts...)
}

// declaration returns what the declaration of a signature demands beside its fields, and what the scope does.
func (l *lowering) declaration(s *signature) core.Expr {
	atoms := l.atoms(s)
	demands := []core.Expr{l.sized(s.multiplicity, atoms)}
	if s.isSubset() {
		return l.all(append(demands, core.Apply(library.Within, atoms, l.union(seq.Map(s.supersets, l.atoms)...)))...)
	}
	if !l.ownsAtoms(s) {
		count := core.Apply(library.Cardinality, atoms)
		demands = append(demands, core.Apply(library.LessOrEqual, count, core.Integer(l.most[s], l.at)))
	}
	// Only the children without atoms of their own can overlap, or leave some out.
	open := seq.Filter(s.children, func(child *signature) bool { return !l.ownsAtoms(child) })
	demands = append(demands, l.disjoint(seq.Map(open, l.atoms)))
	if s.abstract && len(s.children) > 0 && l.ownsAtoms(s) {
		demands = append(demands, core.Apply(library.Within, atoms, l.union(seq.Map(s.children, l.atoms)...)))
	}
	return l.all(demands...)
}

// disjoint returns whether no two of some relations have a tuple in common.
func (l *lowering) disjoint(relations []core.Expr) core.Expr {
	if len(relations) < 2 {
		return l.all()
	}
	left, right := relations[:len(relations)/2], relations[len(relations)/2:]
	common := core.Apply(library.Intersect, l.union(left...), l.union(right...))
	return l.all(l.sized("no", common), l.disjoint(left), l.disjoint(right))
}

// tuples returns the value of a field.
func (l *lowering) tuples(f *field) core.Expr {
	switch {
	case l.fieldValues[f] != nil:
	case f.defined:
		defer l.enter(f.checked, f.name.Text, f.name.Pos)()
		l.fieldValues[f] = l.shared(l.loop(library.Relate, l.atoms(f.owner), func(this core.Expr) core.Expr {
			return l.relation(f.checked, (&frame{}).with(f.owner.this, this))
		}))
	default:
		l.fieldValues[f] = l.storeWithin(f.name.Text, f.owner.t.cross(l.upperBound(f.checked, nil)), 1+keyOf(f.checked), f.name.Pos)
	}
	return l.fieldValues[f]
}

// enter refuses a definition that uses itself, as Alloy does.
func (l *lowering) enter(body *term, name string, at source.Pos) (leave func()) {
	if l.entered[body] {
		fail(source.Unsupported, at, "%s is recursive, which Alloy does not allow", name)
	}
	l.entered[body] = true
	return func() { delete(l.entered, body) }
}

// ofEach returns whether something holds with each atom of a signature for this.
func (l *lowering) ofEach(s *signature, holds func(*frame) core.Expr) core.Expr {
	if s.multiplicity == "one" {
		return holds((&frame{}).with(s.this, l.atoms(s)))
	}
	return l.loop(library.ForAll, l.atoms(s), func(this core.Expr) core.Expr {
		in := (&frame{}).with(s.this, this)
		in.looped = true
		return holds(in)
	})
}

// fieldDeclaration returns what the declaration of a field demands.
func (l *lowering) fieldDeclaration(f *field) core.Expr {
	if f.defined {
		return l.all()
	}
	tuples, owners := l.tuples(f), l.atoms(f.owner)
	demands := []core.Expr{l.ofEach(f.owner, func(in *frame) core.Expr {
		return l.within(core.Apply(library.Compose, in.value, tuples), f.checked, in)
	})}
	if !l.ownsAtoms(f.owner) {
		demands = append(demands, core.Apply(library.Within, tuples, core.Apply(library.StartingIn, tuples, owners)))
	}
	if f.apart {
		demands = append(demands, l.loop(library.ForAll, owners, func(this core.Expr) core.Expr {
			others := core.Apply(library.Without, owners, this)
			return l.disjoint([]core.Expr{core.Apply(library.Compose, this, tuples), core.Apply(library.Compose, others, tuples)})
		}))
	}
	if f.disjoint && f.name == f.names[0] {
		together := seq.Filter(f.owner.own, func(other *field) bool { return other.declaration == f.declaration })
		demands = append(demands, l.disjoint(seq.Map(together, l.tuples)))
	}
	return l.all(demands...)
}

// fixOrders gives constant values to the two fields in which a module like util/ordering keeps a total order. The
// direct instances of a class are interchangeable, so one order on them can be taken to be that of their names.
// It returns the signatures whose fact says no more than that.
func (l *lowering) fixOrders() map[*signature]bool {
	settled, ordered := map[*signature]bool{}, map[*signature]bool{}
	for _, s := range l.signatures {
		fact := s.checked
		if s.multiplicity != "one" || fact == nil || fact.op != opTotalOrder || fact.args[0].op != opSignature {
			continue
		}
		elements := fact.args[0].signature
		fields := seq.Map(fact.args[1:], func(t *term) *field {
			if t.op == "." && t.args[0].variable == s.this && t.args[1].op == opField && t.args[1].field.owner == s && !t.args[1].field.defined {
				return t.args[1].field
			}
			return nil
		})
		if slices.Contains(fields, nil) || l.classOf[elements] == nil || !elements.enum && (ordered[elements] || l.reserved[elements] > 0) {
			continue
		}
		next := core.Apply(library.Successors, core.Instances(l.classOf[elements]))
		if literals := elements.children; elements.enum {
			var steps []core.Expr
			for i := 1; i < len(literals); i++ {
				steps = append(steps, core.Apply(library.Cross, l.atoms(literals[i-1]), l.atoms(literals[i])))
			}
			next = l.union(steps...)
		}
		all, next := l.atoms(elements), l.shared(next)
		for i, value := range []core.Expr{core.Apply(library.Without, all, core.Apply(library.Compose, all, next)), next} {
			l.fieldValues[fields[i]] = l.shared(core.Apply(library.Cross, l.atoms(s), value))
		}
		if isStored(fact.args[0]) {
			l.demand("the order of "+elements.label, fact.pos, l.sized("some", all))
		}
		settled[s], ordered[elements] = true, true
	}
	return settled
}

// isStored reports whether Alloy has a relation of its own for a term, and does not compute it from others.
func isStored(t *term) bool {
	switch t.op {
	case opSignature:
		s := t.signature
		for s.abstract && len(s.children) == 1 {
			s = s.children[0]
		}
		return s.module != nil && s.relation != "=" && len(s.children) == 0
	case ".":
		return t.args[1].op == opField && t.args[1].field.owner.multiplicity == "one" &&
			(t.args[0].signature == t.args[1].field.owner || t.args[0].variable == t.args[1].field.owner.this)
	}
	return t.op == opField && t.field.owner.multiplicity != "one"
}

// totalOrder returns whether next leads from first through all elements, one by one. Only of stored
// relations does Alloy also demand that there is an element, and that they have no other atom.
func (l *lowering) totalOrder(t *term, in *frame) core.Expr {
	return l.naming(seq.Map(t.args, func(arg *term) core.Expr { return l.relation(arg, in) }), func(named []core.Expr) core.Expr {
		elements, first, next := named[0], named[1], named[2]
		join := func(a, b core.Expr) core.Expr { return core.Apply(library.Compose, a, b) }
		later, last := core.Apply(library.Transitive, next), core.Apply(library.Without, elements, join(next, elements))
		demands := []core.Expr{
			core.Apply(library.Within, elements, l.union(first, join(first, later))), l.sized("no", join(next, first)),
			l.loop(library.ForAll, elements, func(e core.Expr) core.Expr {
				return l.all(
					l.either(core.Apply(library.SameTuples, e, first), l.sized("one", join(next, e))),
					l.either(core.Apply(library.SameTuples, e, last), l.sized("one", join(e, next))),
					not(core.Apply(library.Within, e, join(e, later))))
			}),
		}
		if seq.All(t.args, isStored) {
			demands = append(demands, l.sized("one", first), core.Apply(library.Within, first, elements),
				core.Apply(library.Within, next, core.Apply(library.Cross, elements, elements)))
		}
		return l.all(demands...)
	})
}
