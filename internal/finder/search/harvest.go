package search

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/state"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A harvest takes every solution out of a circuit, by ruling out each that it has had.
type harvest struct {
	*lister
	shapes bool // one witness for each shape will do
	warned bool
	spoilt int // how many solutions in a row rounding has spoilt

	wishes []circuit.Lit // that are assumed while they leave a solution
	todo   []patch
}

// A patch is the solutions in which some literals hold, less those that are done.
type patch struct {
	within []circuit.Lit
	done   [][]circuit.Lit // the facts of each
}

// leastPatch is how many solutions a patch may always have before it is split. The solver
// looks at every clause for each model, so one that knew them all would take quadratic time.
const leastPatch = 400

// ask lists the snapshots that are certainly witnesses at one depth. None means that no other is possibly one.
func (h *harvest) ask(a *attempt, certain circuit.Lit) (outcome, error) {
	e := a.encoder
	for _, v := range a.values {
		certain = e.And(certain, e.And(v.Cut, circuit.Bool(!a.deepEnough)).Not())
	}
	if h.wishes = nil; h.Yield != nil && h.Program == nil {
		h.wishes = e.State.Plainness()
	}
	first := patch{within: []circuit.Lit{certain}}
	for _, values := range h.classes {
		first.done = append(first.done, classFacts(a, values))
	}
	for h.todo = []patch{first}; len(h.todo) > 0; {
		p := h.todo[len(h.todo)-1]
		h.todo = h.todo[:len(h.todo)-1]
		if out, err := h.reap(a, p); err != nil || out.verdict != None {
			return out, err
		}
	}
	// What is certain at this depth is done at every greater one.
	a.restart()
	a.assert(listedCost, certain.Not())
	for _, values := range h.classes {
		a.exclude(classFacts(a, values))
	}
	result, err := a.decide()
	return a.unsolved(result), err
}

// unsolved returns the outcome of a question that has given no witness: None, Unknown for the cut-off, or a limit.
func (a *attempt) unsolved(result solver.Outcome) outcome {
	switch result {
	case solver.Unsatisfiable:
		return outcome{verdict: None}
	case solver.Satisfiable:
		return outcome{}
	}
	return a.interrupted()
}

// reap lists a patch, or a part of it and leaves the rest to do. It ends in None unless a limit stops it.
func (h *harvest) reap(a *attempt, p patch) (outcome, error) {
	a.restart()
	room := max(leastPatch, a.writer.Clauses/16)
	if h.Tuning.SmallPatches {
		room = 5
	}
	room = max(room, len(p.done)*5/4+1) // a split may have been uneven
	for _, l := range p.within {
		a.writer.Assert(l)
	}
	for _, facts := range p.done {
		a.exclude(facts)
	}
	for len(p.done) < room || len(h.Classify) > 0 {
		if a.encoder.Values.Stale { // the value of a term may be a new string
			return outcome{}, errStale
		}
		result, err := h.next(a)
		switch {
		case result == solver.Undecided && err == nil && a.ctx.Err() == nil && len(h.wishes) > 0:
			h.wishes, h.todo = nil, append(h.todo, p)
			return outcome{verdict: None}, nil
		case result != solver.Satisfiable:
			return a.unsolved(result), err
		}
		facts, out, err := h.take(a)
		if err != nil || out.verdict != Found {
			return out, err
		}
		if len(p.done) > 0 && slices.Equal(facts, p.done[len(p.done)-1]) {
			return outcome{}, fmt.Errorf("%w: the solver repeats a snapshot that was ruled out", ErrFault)
		}
		p.done = append(p.done, facts)
		a.exclude(facts)
	}
	h.todo = append(h.todo, p.split()...)
	return outcome{verdict: None}, nil
}

// next asks for a solution with the wishes, and gives up the least of those that stand in the way.
func (h *harvest) next(a *attempt) (solver.Outcome, error) {
	for len(h.wishes) > 0 {
		result := a.solve(4*stageBudget+budgetPerVariable*int64(a.writer.Variables), h.wishes...)
		if result != solver.Unsatisfiable {
			return result, nil
		}
		last := a.lastBlamed(h.wishes)
		if last < 0 {
			return result, nil
		}
		h.wishes = slices.Delete(h.wishes, last, last+1)
	}
	return a.decide()
}

// maxSpoilt is after how many solutions in a row that rounding spoils a list gives up.
const maxSpoilt = 200

// take passes the solver's last solution on if it is new, and returns facts that rule it out.
func (h *harvest) take(a *attempt) ([]circuit.Lit, outcome, error) {
	portrait := a.encoder.State.BlockingClause(a.solution(), h.shapes)
	if h.spoils(portrait.Snapshot, inDecimal) {
		h.skipped = true
		h.spoilt++
		if h.spoilt > maxSpoilt {
			return nil, spoiltByRounding(), nil
		}
		return portrait.Facts, outcome{verdict: Found}, nil
	}
	h.spoilt = 0
	if len(h.Classify) > 0 {
		return h.classify(a, portrait)
	}
	if h.Warn != nil && h.Limit == 0 && !h.warned && h.Scope.Length == nil && slices.Contains(a.encoder.State.Bounded, "String.length") {
		h.warned = true
		h.Warn("strings can have any characters, so the count may be astronomical: give a --limit, or list them as in --scope String=a,b")
	}
	h.free = cmp.Or(h.free, portrait.Free)
	if h.shapes && !h.novel(portrait.Snapshot, true) || !h.novel(portrait.Snapshot, false) {
		return portrait.Facts, outcome{verdict: Found}, nil
	}
	out, err := a.acceptAs(portrait.Snapshot, a.solution())
	if out.verdict == Found {
		err = h.emit(out.witness, nil)
	}
	return portrait.Facts, out, err
}

// classify passes a witness on with the values of the terms, and returns the facts that say that they have those.
func (h *harvest) classify(a *attempt, portrait state.BlockingClause) ([]circuit.Lit, outcome, error) {
	out, err := a.acceptAs(portrait.Snapshot, a.solution())
	if out.verdict != Found {
		return nil, out, err
	}
	values := h.evaluate(out.witness, h.Classify)
	for _, v := range values {
		if value.Missing(v) && v != value.Endless {
			if a.ctx.Err() != nil {
				return nil, a.interrupted(), nil
			}
			return nil, unknown(v.(value.Special).Limit(), "a term has no value, since "+v.String()), nil
		}
		h.free = cmp.Or(h.free, portrait.FreeIn(v))
	}
	h.classes = append(h.classes, values)
	return classFacts(a, values), out, h.emit(out.witness, values)
}

// classFacts returns where each term has its value.
func classFacts(a *attempt, values []value.Value) []circuit.Lit {
	facts := make([]circuit.Lit, len(values))
	for i, v := range values {
		facts[i] = a.encoder.And(a.encoder.Values.Matches(a.values[i], v), circuit.Bool(a.deepEnough || !value.Missing(v)))
	}
	return facts
}

// split returns the two halves of a patch, by the fact that parts what is done most evenly.
func (p patch) split() []patch {
	tally := map[circuit.Lit]int{}
	for _, facts := range p.done {
		for _, l := range facts {
			tally[l]++
		}
	}
	best, evenness := circuit.True, 0
	for l, n := range tally {
		if even := min(n, tally[l.Not()]); even > evenness || even == evenness && l < best {
			best, evenness = l, even
		}
	}
	if evenness == 0 { // they differ only in orders
		return []patch{p}
	}
	halves := make([]patch, 2)
	for i, l := range []circuit.Lit{best, best.Not()} {
		halves[i].within = append(slices.Clip(p.within), l)
		halves[i].done = slices.DeleteFunc(slices.Clone(p.done), func(facts []circuit.Lit) bool { return slices.Contains(facts, l.Not()) })
	}
	return halves
}
