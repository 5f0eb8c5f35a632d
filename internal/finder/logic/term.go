package logic

import (
	"encoding/binary"

	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// A Symbol is an uninterpreted function. Its identity is the pointer.
type Symbol struct {
	Name  string
	Sorts Sorts // of its results
	// Distinct says that it is a constant whose value no other such constant has.
	Distinct bool
}

// A Term is a symbol with arguments, or a choice between two terms. Equal terms are the same pointer.
type Term struct {
	Symbol *Symbol // nil for a choice
	Args   []*Term
	Sorts  Sorts // that its value can have

	// A choice is Then where Cond holds, and otherwise Else.
	Cond       Lit
	Then, Else *Term

	id, generation int
	active         bool // it occurs in a fact
	written        bool // it is a monomial of a product that the client has asked for
	definitions    []func() Lit
	trigger        trigger
	tests          []Lit // the active atoms about its sort
	node           node
}

// An application identifies a symbol with its arguments.
type application struct {
	symbol        *Symbol
	first, second *Term
	rest          string
}

// applicationOf identifies a symbol with the arguments that stand for args.
func applicationOf(symbol *Symbol, args []*Term, standsFor func(*Term) *Term) application {
	key, rest := application{symbol: symbol}, []byte(nil)
	for i, arg := range args {
		switch i {
		case 0:
			key.first = standsFor(arg)
		case 1:
			key.second = standsFor(arg)
		default:
			rest = binary.AppendUvarint(rest, uint64(standsFor(arg).id))
		}
	}
	key.rest = string(rest)
	return key
}

type choice struct {
	cond            Lit
	then, otherwise *Term
}

// termCost is the work of making a term, in the steps of a circuit.
const termCost = 16

func (f *Formula) newTerm(t *Term) *Term {
	f.Spend(termCost)
	f.termCount++
	t.id, t.generation = f.termCount, f.generation
	return t
}

// Apply returns the term of a symbol with some arguments, and whether it is new.
func (f *Formula) Apply(symbol *Symbol, args ...*Term) (t *Term, isNew bool) {
	key := applicationOf(symbol, args, func(arg *Term) *Term { return arg })
	if t := f.terms[key]; t != nil {
		return t, false
	}
	f.terms[key] = f.newTerm(&Term{Symbol: symbol, Args: args, Sorts: symbol.Sorts})
	return f.terms[key], true
}

// Choice returns the term that is then where cond holds, and otherwise elsewhere.
func (f *Formula) Choice(cond Lit, then, otherwise *Term) *Term {
	switch {
	case cond == circuit.True || then == otherwise:
		return then
	case cond == circuit.False:
		return otherwise
	}
	key := choice{cond, then, otherwise}
	if f.choices[key] == nil {
		t := f.newTerm(&Term{Cond: cond, Then: then, Else: otherwise, Sorts: then.Sorts.With(otherwise.Sorts)})
		f.Define(t, func() Lit { return f.If(cond, f.equation(t, then), f.equation(t, otherwise)) })
		f.choices[key] = t
	}
	return f.choices[key]
}

// Define gives a fact about a term, which is stated as soon as the term occurs in a formula.
// It must lead to only finitely many new terms. [Formula.Expand] is for facts that may not.
func (f *Formula) Define(t *Term, fact func() Lit) {
	t.definitions = append(t.definitions, fact)
	if t.active {
		f.waiting = append(f.waiting, t)
	}
}

// Before reports whether t is older than other, which gives symmetric operations a normal form.
func (t *Term) Before(other *Term) bool { return t.id < other.id }

type sortTest struct {
	term  *Term
	sorts Sorts
}

// Is returns whether the value of a term has one of some sorts.
func (f *Formula) Is(t *Term, sorts Sorts) Lit {
	switch {
	case t.Sorts.Within(sorts):
		return circuit.True
	case !t.Sorts.Overlaps(sorts):
		return circuit.False
	}
	test := sortTest{t, t.Sorts.Meet(sorts)}
	l, known := f.sortTests[test]
	if known {
		return l
	}
	if t.Symbol == nil {
		l = f.If(t.Cond, f.Is(t.Then, sorts), f.Is(t.Else, sorts))
	} else {
		l = f.newAtom(&atom{sortTest: test})
	}
	f.sortTests[test], f.sortTests[sortTest{t, t.Sorts.Without(sorts)}] = l, l.Not()
	return l
}

// Holds returns whether a predicate holds.
func (f *Formula) Holds(predicate *Term) Lit { return f.Is(predicate, f.signature.True) }

// allowedBy returns the sorts that a term can have where a literal about its sort holds.
func (f *Formula) allowedBy(l Lit) Sorts {
	a, positive := f.atomOf(l)
	if positive {
		return a.sorts
	}
	return a.term.Sorts.Without(a.sorts)
}

// relateSorts rules out the values of a new sort test and an earlier one that leave the term no sort.
func (f *Formula) relateSorts(l Lit, test sortTest) {
	rest := test.term.Sorts.Without(test.sorts)
	for _, other := range test.term.tests {
		sorts := f.atoms[other].sorts
		f.Spend(2)
		switch {
		case !test.sorts.Overlaps(sorts):
			f.session.Block(l, other)
		case test.sorts.Within(sorts):
			f.session.Block(l, other.Not())
		case sorts.Within(test.sorts):
			f.session.Block(l.Not(), other)
		case rest.Within(sorts):
			f.session.Block(l.Not(), other.Not())
		}
	}
	test.term.tests = append(test.term.tests, l)
}

// Equal returns whether two terms have the same value.
func (f *Formula) Equal(a, b *Term) Lit {
	if a.isDistinct() {
		a, b = b, a
	}
	if a.Symbol != nil || !b.isDistinct() || !a.Sorts.Overlaps(b.Sorts) {
		return f.equation(a, b)
	}
	l, known := f.equations[[2]*Term{a, b}]
	if !known {
		l = f.If(a.Cond, f.Equal(a.Then, b), f.Equal(a.Else, b))
		f.equations[[2]*Term{a, b}] = l
	}
	return l
}

func (t *Term) isDistinct() bool { return t.Symbol != nil && t.Symbol.Distinct }

// equation is Equal, but does not look into a choice.
func (f *Formula) equation(a, b *Term) Lit {
	if b.Before(a) {
		a, b = b, a
	}
	switch {
	case a == b:
		return circuit.True
	case a.isDistinct() && b.isDistinct() || !a.Sorts.Overlaps(b.Sorts):
		return circuit.False
	case a.Symbol != nil && b.isDistinct() && b.Sorts.Within(f.signature.Singletons):
		return f.Is(a, b.Sorts)
	case b.Symbol != nil && a.isDistinct() && a.Sorts.Within(f.signature.Singletons):
		return f.Is(b, a.Sorts)
	}
	key := [2]*Term{a, b}
	if a.Symbol == nil && b.isDistinct() { // Equal has that key.
		key = [2]*Term{b, a}
	}
	l, known := f.equations[key]
	if !known {
		l = f.newAtom(&atom{equal: [2]*Term{a, b}})
		f.equations[key] = l
	}
	return l
}

// maxSingletons is how many singleton sorts an equation is related to, the first first.
const maxSingletons = 32

// separateSingletons states that terms which differ do not have the same singleton sort.
func (f *Formula) separateSingletons(l Lit, a *atom) {
	x, y := a.equal[0], a.equal[1]
	if x.Symbol == nil && (x.Then == y || x.Else == y) || y.Symbol == nil && (y.Then == x || y.Else == x) {
		return // The equation defines a choice, and nothing relies on its being false.
	}
	shared := x.Sorts.Meet(y.Sorts).Meet(f.signature.Singletons).members()
	for _, sort := range shared[:min(len(shared), maxSingletons)] {
		f.state(&a.triggers[0], l.Not(), f.And(f.Is(x, Sort(sort)), f.Is(y, Sort(sort))).Not())
	}
}
