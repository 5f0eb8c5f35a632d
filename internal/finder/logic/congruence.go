package logic

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// Congruence closure puts the terms of a proposal into classes of equal ones. A proof forest
// remembers why any two are equal, so that a conflict names only the literals that it needs.

// A node is the place of a term in the congruence closure of one proposal.
type node struct {
	proposal *proposal
	root     *Term
	members  []*Term // of a root
	sorts    Sorts   // of a root: those that the proposal leaves to its class

	// parent is the next term in the proof forest, and reason the equation between the two. True stands for congruence.
	parent *Term
	reason Lit
	mark   int
}

func rootOf(t *Term) *Term { return t.node.root }

func (p *proposal) merge(a, b *Term, reason Lit) {
	if len(rootOf(a).node.members) > len(rootOf(b).node.members) {
		a, b = b, a
	}
	from, into := rootOf(a), rootOf(b)
	if from == into {
		return
	}
	for t, parent := a, b; t != nil; { // a becomes the root of its tree, and then a child of b
		next, nextReason := t.node.parent, t.node.reason
		t.node.parent, t.node.reason = parent, reason
		t, parent, reason = next, t, nextReason
	}
	for _, t := range from.node.members {
		t.node.root = into
	}
	into.node.members, from.node.members = append(into.node.members, from.node.members...), nil
	p.merges++
}

// closeCongruence merges the terms that the proposal says are equal, and all that follows.
func (p *proposal) closeCongruence() {
	for _, l := range p.literals {
		if a, positive := p.atomOf(l); positive && a.equal[0] != nil {
			p.merge(a.equal[0], a.equal[1], l)
		}
	}
	inClass := func(t *Term) bool { return len(rootOf(t).node.members) > 1 }
	for before := 0; p.merges > before; {
		before = p.merges
		known := map[application]*Term{}
		p.Spend(len(p.terms))
		for _, t := range p.terms {
			if !slices.ContainsFunc(t.Args, inClass) {
				continue
			}
			key := applicationOf(t.Symbol, t.Args, rootOf)
			if other := known[key]; other != nil {
				p.merge(t, other, circuit.True)
			}
			known[key] = t
		}
	}
}

// explain adds the equations from which it follows that two terms of one class are equal.
func (p *proposal) explain(a, b *Term, reasons *[]Lit) {
	p.marks++
	for t := a; t != nil; t = t.node.parent {
		t.node.mark = p.marks
	}
	meeting := b
	for meeting.node.mark != p.marks {
		meeting = meeting.node.parent
	}
	for _, t := range []*Term{a, b} {
		for ; t != meeting; t = t.node.parent {
			p.Spend(1)
			if t.node.reason != circuit.True {
				*reasons = append(*reasons, t.node.reason)
				continue
			}
			for i, arg := range t.Args {
				p.explain(arg, t.node.parent.Args[i], reasons)
			}
		}
	}
}

// conflict rules out some literals that cannot hold together if those of the terms that share a class are equal.
func (p *proposal) conflict(literals []Lit, terms ...*Term) {
	first := map[*Term]*Term{}
	for _, t := range terms {
		if first[rootOf(t)] == nil {
			first[rootOf(t)] = t
		}
		p.explain(t, first[rootOf(t)], &literals)
	}
	slices.Sort(literals)
	p.conflicts = append(p.conflicts, slices.Compact(literals))
}

// checkEquations finds terms that differ and are in one class.
func (p *proposal) checkEquations() {
	for _, l := range p.literals {
		if a, positive := p.atomOf(l); !positive && a.equal[0] != nil && rootOf(a.equal[0]) == rootOf(a.equal[1]) {
			p.conflict([]Lit{l}, a.equal[:]...)
		}
	}
	constants := map[*Term]*Term{}
	for _, t := range p.terms {
		if !t.isDistinct() {
			continue
		}
		if other := constants[rootOf(t)]; other != nil {
			p.conflict(nil, t, other)
		}
		constants[rootOf(t)] = t
	}
}

// A restriction is what a literal, or with True the term itself, allows as the sort of a term.
type restriction struct {
	sortTest
	reason Lit
}

// checkSorts works out the sorts that each class can have, and finds the classes that can have none.
func (p *proposal) checkSorts() {
	for _, t := range p.terms {
		root := rootOf(t)
		root.node.sorts = root.node.sorts.Meet(t.Sorts)
	}
	for _, l := range p.literals {
		if a, positive := p.atomOf(l); a.term != nil && positive {
			rootOf(a.term).node.sorts = rootOf(a.term).node.sorts.Meet(a.sorts)
		} else if a.term != nil {
			rootOf(a.term).node.sorts = rootOf(a.term).node.sorts.Without(a.sorts)
		}
	}
	for _, t := range p.terms {
		if t == rootOf(t) && t.node.sorts == "" {
			p.blameSorts(t)
		}
	}
}

// blameSorts finds a minimal set of restrictions that leave a class no sort.
func (p *proposal) blameSorts(root *Term) {
	var all []restriction
	for _, t := range root.node.members {
		all = append(all, restriction{sortTest{t, t.Sorts}, circuit.True})
	}
	for _, l := range p.literals {
		if a, _ := p.atomOf(l); a.term != nil && rootOf(a.term) == root {
			all = append(all, restriction{sortTest{a.term, p.allowedBy(l)}, l})
		}
	}
	var literals []Lit
	var terms []*Term
	var everything Sorts
	for _, r := range all {
		everything = everything.With(r.sorts)
	}
	// The restriction at which the sorts run out is needed. Those before it are then searched again.
	for needed := everything; needed != ""; {
		last := 0
		for left := needed.Meet(all[0].sorts); left != ""; left = left.Meet(all[last].sorts) {
			last++
		}
		p.Spend(last)
		needed, terms = needed.Meet(all[last].sorts), append(terms, all[last].term)
		if all[last].reason != circuit.True {
			literals = append(literals, all[last].reason)
		}
	}
	p.conflict(literals, terms...)
}
