package logic

import (
	"cmp"
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/value"
)

// The general simplex method, as SMT solvers use it, decides whether the bounds of a proposal can hold
// over the rationals. Bland's rule makes it end. Terms of one congruence class are one variable.

// A deltaNumber is a number plus a multiple of an infinitesimal, by which strict bounds become weak ones.
type deltaNumber struct{ number, delta value.Number }

func (a deltaNumber) plus(b deltaNumber) deltaNumber {
	return deltaNumber{a.number.Add(b.number), a.delta.Add(b.delta)}
}

func (a deltaNumber) times(factor value.Number) deltaNumber {
	return deltaNumber{a.number.Mul(factor), a.delta.Mul(factor)}
}

func (a deltaNumber) compare(b deltaNumber) int {
	return cmp.Or(a.number.Cmp(b.number), a.delta.Cmp(b.delta))
}

func (a deltaNumber) floor() value.Number {
	whole := a.number.Floor()
	if whole.Cmp(a.number) == 0 && a.delta.Sign() < 0 {
		return whole.Add(one.Neg())
	}
	return whole
}

// The two sides of a variable.
const lower, upper = 0, 1

type variable struct {
	value  deltaNumber
	limits [2]*limit
	row    map[int]value.Number // of a basic variable: its value in terms of the others
}

type limit struct {
	value  deltaNumber
	reason Lit
}

// beyond reports whether a value is on the wrong side of one of the variable's limits.
func (v *variable) beyond(x deltaNumber, side int) bool {
	return v.limits[side] != nil && x.compare(v.limits[side].value) == 2*side-1
}

type tableau struct {
	*proposal
	variables []*variable
	ofClass   map[*Term]int
	ofForm    map[*form]int
}

// checkArithmetic finds bounds that contradict each other, and otherwise returns values that meet them all.
func (p *proposal) checkArithmetic() *tableau {
	t := &tableau{proposal: p, ofClass: map[*Term]int{}, ofForm: map[*form]int{}}
	for _, l := range p.literals {
		if a, positive := p.atomOf(l); a.form != nil && positive {
			t.restrict(a.form, upper, &limit{a.limit, l})
		} else if a.form != nil {
			t.restrict(a.form, lower, &limit{a.above(), l})
		}
	}
	if len(p.conflicts) > 0 {
		return t
	}
	for _, v := range t.variables {
		for side, limit := range v.limits {
			if v.row == nil && v.beyond(v.value, side) {
				v.value = limit.value
			}
		}
	}
	for _, v := range t.variables {
		for i, factor := range v.row {
			v.value = v.value.plus(t.variables[i].value.times(factor))
		}
	}
	for t.repair() {
		t.Spend(len(t.variables))
	}
	return t
}

func (t *tableau) add(v *variable) int {
	t.Spend(termCost)
	t.variables = append(t.variables, v)
	return len(t.variables) - 1
}

func (t *tableau) variableOf(term *Term) int {
	i, known := t.ofClass[rootOf(term)]
	if !known {
		i = t.add(&variable{})
		t.ofClass[rootOf(term)] = i
	}
	return i
}

func (t *tableau) restrict(form *form, side int, l *limit) {
	i, known := t.ofForm[form]
	if len(form.parts) == 1 {
		i = t.variableOf(form.parts[0].term)
	} else if !known {
		row := map[int]value.Number{}
		for _, m := range form.parts {
			addTo(row, t.variableOf(m.term), m.factor)
		}
		i = t.add(&variable{row: row})
		t.ofForm[form] = i
	}
	switch v := t.variables[i]; {
	case v.beyond(l.value, 1-side):
		t.blame(l.reason, v.limits[1-side].reason)
	case !v.beyond(l.value, side):
		v.limits[side] = l
	}
}

func addTo(row map[int]value.Number, i int, factor value.Number) {
	row[i] = row[i].Add(factor)
	if row[i].Sign() == 0 {
		delete(row, i)
	}
}

func (t *tableau) blame(literals ...Lit) {
	var terms []*Term
	for _, l := range literals {
		a, _ := t.atomOf(l)
		for _, m := range a.form.parts {
			terms = append(terms, m.term)
		}
	}
	t.conflict(literals, terms...)
}

// repair brings the first basic variable that is beyond a limit back to it. It reports false if there is none, or if that cannot be done.
func (t *tableau) repair() bool {
	for i, v := range t.variables {
		for side, broken := range v.limits {
			if v.row == nil || !v.beyond(v.value, side) {
				continue
			}
			reasons := []Lit{broken.reason}
			for _, j := range slices.Sorted(maps.Keys(v.row)) {
				// A variable with a positive factor has to move away from the side that is broken.
				towards, other := 1-side, t.variables[j]
				if v.row[j].Sign() < 0 {
					towards = side
				}
				if other.limits[towards] == nil || other.limits[towards].value.compare(other.value) != 0 {
					t.pivot(i, j, broken.value)
					return true
				}
				reasons = append(reasons, other.limits[towards].reason)
			}
			t.blame(reasons...)
			return false
		}
	}
	return false
}

// pivot gives the basic variable i a value, by changing j, and makes j basic in its place.
func (t *tableau) pivot(i, j int, target deltaNumber) {
	leaving, entering := t.variables[i], t.variables[j]
	scale := one.Quo(leaving.row[j])
	change := target.plus(leaving.value.times(one.Neg())).times(scale)
	row := map[int]value.Number{i: scale}
	for k, factor := range leaving.row {
		if k != j {
			row[k] = factor.Mul(scale).Neg()
		}
	}
	leaving.row, leaving.value = nil, target
	for _, v := range t.variables {
		factor, reads := v.row[j]
		if !reads {
			continue
		}
		t.Spend(len(row) * factor.Bits() / 16)
		v.value = v.value.plus(change.times(factor))
		delete(v.row, j)
		for k, inner := range row {
			addTo(v.row, k, inner.Mul(factor))
		}
	}
	entering.row, entering.value = row, entering.value.plus(change)
}

// maxBranches bounds branch and bound, which need not end on unbounded integers.
const maxBranches = 24

// branch makes the solver choose a side for an integer whose value is a fraction. It reports whether there was one.
func (t *tableau) branch() bool {
	for _, term := range t.terms {
		i, counts := t.ofClass[rootOf(term)]
		if !counts || !t.isWhole(term) || t.branches >= maxBranches {
			continue
		}
		if x := t.variables[i].value; x.compare(deltaNumber{number: x.floor()}) != 0 {
			t.branches++
			t.watch(&term.trigger, t.AtMost(Variable(term), Constant(x.floor())))
			return true
		}
	}
	return false
}
