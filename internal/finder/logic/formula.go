// Package logic refutes first-order formulas over equality, uninterpreted functions, sorts and
// arithmetic. It is a small lazy SMT solver: the SAT solver proposes values for the atoms, and the
// theories answer with lemmas. Quantifiers and definitions are expanded only where a proposal relies
// on them. It knows nothing of OCL, and it never claims that a formula has a solution.
package logic

import (
	"context"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
)

// A Lit is a formula: an atom, or a gate over atoms.
type Lit = circuit.Lit

// A Signature names the sorts that have a meaning for the theories.
type Signature struct {
	// Integer and Real are the sorts of numbers. Arithmetic reads any other value as 0.
	Integer, Real Sorts
	// True is the sort of the value that a predicate has where it holds.
	True Sorts
	// Singletons are the sorts that have just one value.
	Singletons Sorts
}

// A Formula is a conjunction of facts that grows while it is refuted. Its methods have to run under [circuit.Build].
//
// The client has one interpretation in mind, and everything that it asserts, defines or expands has to be true in that.
type Formula struct {
	*circuit.Circuit
	signature Signature
	session   *solver.Session
	facts     []Lit // all that the client has stated, without the lemmas of the theories
	root      trigger
	activate  func(Lit)
	waiting   []*Term // active, and not yet defined

	terms      map[application]*Term
	choices    map[choice]*Term
	termCount  int
	atoms      map[Lit]*atom
	sortTests  map[sortTest]Lit
	equations  map[[2]*Term]Lit
	forms      map[string]*form
	multiplied map[[2]Lit]bool // the pairs of bounds
	times      [2]*Symbol      // of Reals and of Integers

	// generation is that of what is made now. Each expansion is of a later one than its cause.
	generation int
	branches   int
}

// An atom is an input of the circuit. It has at most one of these meanings.
type atom struct {
	sortTest          // the term has one of the sorts
	equal    [2]*Term // the terms are the same value
	bound             // the form is at most the limit
	triggers [2]trigger
}

// New returns a formula that is true. It works until ctx ends.
func New(ctx context.Context, signature Signature) *Formula {
	f := &Formula{
		Circuit: circuit.New(ctx), signature: signature,
		terms: map[application]*Term{}, choices: map[choice]*Term{}, atoms: map[Lit]*atom{},
		sortTests: map[sortTest]Lit{}, equations: map[[2]*Term]Lit{}, forms: map[string]*form{}, multiplied: map[[2]Lit]bool{},
		times: [2]*Symbol{{Name: "times", Sorts: signature.Real}, {Name: "times", Sorts: signature.Integer}},
	}
	// A refutation asks hundreds of small questions, which only the built-in solver answers cheaply.
	f.session, f.activate = solver.Factory{}.Open(f.Circuit), f.Support(f.activateAtom)
	return f
}

// Atom returns a new atom, which means only what expansions say of it.
func (f *Formula) Atom() Lit { return f.newAtom(&atom{}) }

func (f *Formula) newAtom(a *atom) Lit {
	l := f.Input()
	f.atoms[l] = a
	return l
}

// atomOf returns the atom of a literal, and whether the literal is positive.
func (f *Formula) atomOf(l Lit) (a *atom, positive bool) {
	if a := f.atoms[l]; a != nil {
		return a, true
	}
	return f.atoms[l.Not()], false
}

// Assert adds a fact that always matters.
func (f *Formula) Assert(fact Lit) { f.state(&f.root, circuit.True, fact) }

// state adds that a fact holds under a condition. The fact matters wherever the trigger does.
func (f *Formula) state(on *trigger, condition, fact Lit) {
	if fact == circuit.True {
		return
	}
	implied := f.Implies(condition, fact)
	on.relevant, f.facts = append(on.relevant, fact), append(f.facts, implied)
	f.session.Assert(implied)
	f.activate(fact)
}

// watch makes the value of a literal matter wherever the trigger does.
func (f *Formula) watch(on *trigger, l Lit) {
	on.relevant = append(on.relevant, l)
	f.activate(l)
}

// activateAtom is called when an atom first occurs in a fact. It relates the atom to
// the others about the same term or form, which spares the theories most small conflicts.
func (f *Formula) activateAtom(l Lit) {
	switch a := f.atoms[l]; {
	case a.term != nil:
		f.relateSorts(l, a.sortTest)
		f.activateTerm(a.term)
	case a.equal[0] != nil:
		f.separateSingletons(l, a)
		f.activateTerm(a.equal[0])
		f.activateTerm(a.equal[1])
	case a.form != nil:
		f.relateBounds(l, a.bound)
		for _, m := range a.form.parts {
			f.activateTerm(m.term)
		}
	}
}

func (f *Formula) activateTerm(t *Term) {
	if t.active {
		return
	}
	t.active, f.waiting = true, append(f.waiting, t)
	for _, arg := range t.Args {
		f.activateTerm(arg)
	}
}

// stateDefinitions adds the definitions of the terms that have become active.
func (f *Formula) stateDefinitions() {
	for len(f.waiting) > 0 {
		t := f.waiting[0]
		f.waiting, f.generation = f.waiting[1:], t.generation
		for len(t.definitions) > 0 {
			define := t.definitions[0]
			t.definitions = t.definitions[1:]
			f.state(&t.trigger, circuit.True, define())
		}
	}
}
