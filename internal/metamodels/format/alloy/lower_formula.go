package alloy

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
)

// A polarity says whether a witness gains by a formula being true, by its being false, or may gain by either.
type polarity int

const negative, mixed, positive polarity = -1, 0, 1

var comparisons = map[string]library.ID{"<": library.Less, ">": library.Greater, "<=": library.LessOrEqual, ">=": library.GreaterOrEqual}

// operands returns those of a chain of one associative operator.
func (l *lowering) operands(t *term, op string, list []*term) []*term {
	l.spend(t.pos)
	if t.op != op {
		return append(list, t)
	}
	for _, arg := range t.args {
		list = l.operands(arg, op, list)
	}
	return list
}

func (l *lowering) formula(t *term, in *frame, p polarity) core.Expr {
	l.spend(t.pos)
	part := func(t *term) core.Expr { return l.formula(t, in, p) }
	relation := func(t *term) core.Expr { return l.relation(t, in) }
	switch t.op {
	case "&&":
		return l.all(seq.Map(l.operands(t, t.op, nil), part)...)
	case "||":
		return l.either(seq.Map(l.operands(t, t.op, nil), part)...)
	case "!":
		return not(l.formula(t.args[0], in, -p))
	case "=>":
		return l.implies(l.formula(t.args[0], in, -p), part(t.args[1]))
	case "<=>":
		return core.Apply(library.Equal, l.formula(t.args[0], in, mixed), l.formula(t.args[1], in, mixed))
	case opIf:
		return core.Conditional(l.formula(t.args[0], in, mixed), part(t.args[1]), part(t.args[2]))
	case opLet:
		return l.let(t, in, func(in *frame) core.Expr { return l.formula(t.args[0], in, p) })
	case opVariable:
		f := in.lookUp(t.variable)
		return l.formula(f.origin, f.originIn, p)
	case opCall:
		return l.predicate(t, in, p)
	case opQuantifier:
		return l.quantifier(t, in, p)
	case "no", "some", "lone", "one":
		return l.sized(t.op, relation(t.args[0]))
	case "in":
		return l.within(relation(t.args[0]), t.args[1], in)
	case opDisjoint:
		return l.naming(seq.Map(t.args, relation), l.disjoint)
	case opTotalOrder:
		return l.totalOrder(t, in)
	case "=":
		if l.bits > 0 && isInteger(t.args[0]) && isInteger(t.args[1]) {
			return core.Apply(library.Equal, l.integer(t.args[0], in), l.integer(t.args[1], in))
		}
		return core.Apply(library.SameTuples, relation(t.args[0]), relation(t.args[1]))
	}
	return core.Apply(comparisons[t.op], l.integer(t.args[0], in), l.integer(t.args[1], in))
}

func (l *lowering) let(t *term, in *frame, body func(*frame) core.Expr) core.Expr {
	v, value := t.bindings[0].variables[0], t.bindings[0].bound
	if value.t.formula {
		return body(in.from(v, nil, value, in))
	}
	return l.named(l.relation(value, in), func(e core.Expr) core.Expr { return body(in.from(v, e, value, in)) })
}

// predicate calls one. Its body takes the place of the call if a quantifier in it is to be replaced by a Skolem relation.
func (l *lowering) predicate(call *term, in *frame, p polarity) core.Expr {
	f := call.function
	if !l.skolemises(call, p, len(in.loops()) > 0) {
		return l.call(call, in)
	}
	return l.naming(seq.Map(call.args, func(arg *term) core.Expr { return l.relation(arg, in) }), func(args []core.Expr) core.Expr {
		defer l.enter(l.define(f), f.name.Text, call.pos)()
		inside := in
		for i, v := range f.variables {
			inside = inside.from(v, args[i], call.args[i], in)
		}
		return l.formula(l.define(f), inside, p)
	})
}

// sized returns whether a relation has as many tuples as a multiplicity allows.
func (l *lowering) sized(multiplicity string, r core.Expr) core.Expr {
	switch multiplicity {
	case "no":
		return not(core.Apply(library.HasTuple, r))
	case "some":
		return core.Apply(library.HasTuple, r)
	case "lone":
		return core.Apply(library.AtMostOneTuple, r)
	case "one":
		return l.named(r, func(r core.Expr) core.Expr { return l.all(l.sized("some", r), l.sized("lone", r)) })
	}
	return l.all()
}

// within returns whether a relation is within a bound, and meets its multiplicities.
func (l *lowering) within(r core.Expr, bound *term, in *frame) core.Expr {
	if !bound.hasMultiplicity() {
		return core.Apply(library.Within, r, l.relation(bound, in))
	}
	return l.named(r, func(r core.Expr) core.Expr {
		return l.all(core.Apply(library.Within, r, l.relation(bound, in)), l.multiplicities(r, bound, in))
	})
}

// multiplicities returns whether a relation that is within a bound meets its multiplicities.
func (l *lowering) multiplicities(r core.Expr, bound *term, in *frame) core.Expr {
	if bound.op == opMultiplicity {
		return l.sized(bound.text, r)
	}
	if !bound.hasMultiplicity() {
		return l.all()
	}
	left, right := bound.args[0], bound.args[1]
	demands := []core.Expr{l.eachImage(r, left, right, bound.right, true, in)}
	if bound.left != "seq" {
		return l.all(append(demands, l.eachImage(r, right, left, bound.left, false, in))...)
	}
	return l.all(append(demands, l.named(l.firstColumn(r, bound.t.arity()), func(used core.Expr) core.Expr {
		starts := core.Apply(library.Without, used, core.Apply(library.Compose, used, l.nextInteger()))
		return core.Apply(library.Within, starts, core.Apply(library.AsRelation, core.Integer(0, bound.pos)))
	}))...)
}

// eachImage returns whether r leads from each tuple of one side of an arrow, the left one if forward
// is set, to as many tuples as a multiplicity allows, which meet those of the other side.
func (l *lowering) eachImage(r core.Expr, side, other *term, multiplicity string, forward bool, in *frame) core.Expr {
	if multiplicity == "" && !other.hasMultiplicity() {
		return l.all()
	}
	return l.eachTuple(l.relation(side, in), side.t.arity(), nil, func(atoms []core.Expr) core.Expr {
		image := r
		for i := range atoms {
			if forward {
				image = core.Apply(library.Compose, atoms[i], image)
			} else {
				image = core.Apply(library.Compose, image, atoms[len(atoms)-1-i])
			}
		}
		// As in Alloy, a tuple counts only if by itself it meets the multiplicities of its side.
		counts := l.named(balanced(library.Cross, atoms), func(tuple core.Expr) core.Expr { return l.multiplicities(tuple, side, in) })
		return l.implies(counts, l.named(image, func(image core.Expr) core.Expr {
			return l.all(l.sized(multiplicity, image), l.multiplicities(image, other, in))
		}))
	})
}

// eachTuple returns whether something holds of each tuple of r, after some atoms.
func (l *lowering) eachTuple(r core.Expr, arity int, atoms []core.Expr, holds func(atoms []core.Expr) core.Expr) core.Expr {
	return l.named(r, func(r core.Expr) core.Expr {
		return l.loop(library.ForAll, l.firstColumn(r, arity), func(atom core.Expr) core.Expr {
			if arity == 1 {
				return holds(append(atoms, atom))
			}
			return l.eachTuple(core.Apply(library.Compose, atom, r), arity-1, append(atoms, atom), holds)
		})
	})
}

func (l *lowering) firstColumn(r core.Expr, arity int) core.Expr {
	for range arity - 1 {
		r = core.Apply(library.Compose, r, l.atoms(l.univ))
	}
	return r
}
