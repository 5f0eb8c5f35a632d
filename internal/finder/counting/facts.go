package counting

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
)

// facts are what some literals say, taken apart into comparisons and clauses.
type facts struct {
	*circuit.Circuit
	comparisons []guarded
	clauses     [][]lit
	// splits are the disjunctions that hold in any case, and that have several cases with comparisons.
	splits [][]lit

	holds      map[lit]bool // the literals that the clauses force
	contradict bool
	implies    map[lit][]lit // the variables that each variable implies by one clause
	alias      map[lit]lit   // for a variable, an older one that is equivalent

	compares map[lit]bool
	visited  map[string]bool
}

// A guarded comparison holds unless one of some other literals does.
type guarded struct {
	unless []lit
	holds  lit
}

// maxGuards bounds the literals under which a fact is still worth having.
const maxGuards = 6

func gather(c *circuit.Circuit, asserted []lit) *facts {
	f := &facts{
		Circuit: c, holds: map[lit]bool{circuit.True: true}, implies: map[lit][]lit{}, alias: map[lit]lit{},
		compares: map[lit]bool{}, visited: map[string]bool{},
	}
	for _, l := range asserted {
		f.assume([]lit{l})
	}
	f.propagate()
	f.findImplications()
	return f
}

// assume takes note that one of some literals holds.
func (f *facts) assume(clause []lit) {
	clause = f.flatten(clause)
	key := string(circuit.AppendLits(nil, clause...))
	f.Spend(12 + 2*len(clause))
	if f.visited[key] || slices.Contains(clause, circuit.True) {
		return
	}
	f.visited[key] = true
	opened := seq.Filter(clause, f.hasComparison)
	switch {
	case len(opened) > 1:
		f.splits = append(f.splits, clause)
		return
	case len(opened) == 0:
		opened = seq.Filter(clause, func(l lit) bool { return f.Clauses(l) != nil })
		if len(opened) != 1 || len(clause) > maxGuards {
			f.clauses = append(f.clauses, clause)
			return
		}
	}
	if len(clause) <= maxGuards {
		f.open(seq.Filter(clause, func(other lit) bool { return other != opened[0] }), opened[0])
	}
}

// open takes note that a comparison or a gate holds, unless one of some other literals does.
func (f *facts) open(unless []lit, l lit) {
	if len(unless) == 0 {
		f.clauses = append(f.clauses, []lit{l})
	}
	switch comparison, ok := f.ComparisonOf(l); {
	case !ok:
		for _, clause := range f.Clauses(l) {
			f.assume(slices.Concat(unless, clause))
		}
	case comparison.Equal && l != l.Variable():
		f.splits = append(f.splits, append(slices.Clip(unless), f.Less(comparison.X, comparison.Y), f.Less(comparison.Y, comparison.X)))
	default:
		f.comparisons = append(f.comparisons, guarded{unless, l})
	}
}

// flatten returns a clause with the cases of its disjunctions, ascending. One that only guards a comparison stays as it is.
func (f *facts) flatten(clause []lit) (flat []lit) {
	for _, l := range clause {
		switch cases := f.Conjuncts(l.Not()); {
		case cases != nil && (len(clause) == 1 || f.hasComparison(l) || !slices.ContainsFunc(clause, f.hasComparison)):
			flat = append(flat, seq.Map(cases, lit.Not)...)
		case l != circuit.False:
			flat = append(flat, l)
		}
	}
	slices.Sort(flat)
	flat = slices.Compact(flat)
	if !slices.Equal(flat, clause) {
		return f.flatten(flat)
	}
	return flat
}

func (f *facts) hasComparison(l lit) bool {
	has, known := f.compares[l.Variable()]
	if !known {
		_, has = f.ComparisonOf(l)
		has = has || slices.ContainsFunc(slices.Concat(f.Clauses(l)...), f.hasComparison)
		f.compares[l.Variable()] = has
	}
	return has
}

// propagate finds the literals that the clauses force, and takes them out of the clauses and the splits.
func (f *facts) propagate() {
	reduce := func(clauses [][]lit) (left [][]lit) {
		for _, clause := range clauses {
			f.Spend(len(clause))
			if !slices.ContainsFunc(clause, func(l lit) bool { return f.holds[l] }) {
				left = append(left, seq.Filter(clause, func(l lit) bool { return !f.holds[l.Not()] }))
			}
		}
		return left
	}
	for forced := true; forced; {
		forced = false
		f.clauses, f.splits = reduce(f.clauses), reduce(f.splits)
		for _, clause := range slices.Concat(f.clauses, f.splits) {
			f.contradict = f.contradict || len(clause) == 0
			if len(clause) == 1 && !f.holds[clause[0]] && !f.holds[clause[0].Not()] {
				f.holds[clause[0]], forced = true, true
				f.assume(clause)
			}
		}
	}
}

// findImplications notes the clauses which say that one variable implies another, such as a link the existence of its ends.
func (f *facts) findImplications() {
	for range 2 {
		for i, clause := range f.clauses {
			clause = seq.Filter(clause, func(l lit) bool {
				return len(clause) > maxGuards || !slices.ContainsFunc(clause, func(other lit) bool {
					return slices.Contains(f.implies[other.Not()], l.Not()) && len(f.implies[l.Not()]) == 0
				})
			})
			f.clauses[i] = clause
			for k := 0; k < 2 && len(clause) == 2; k++ {
				if from, to := clause[k].Not(), clause[1-k]; from == from.Variable() && to == to.Variable() && from != to {
					f.implies[from] = seq.AppendNew(f.implies[from], to)
				}
			}
		}
	}
	for from, all := range f.implies {
		for _, to := range all {
			if older, has := f.alias[from]; to < from && (!has || to < older) && slices.Contains(f.implies[to], from) {
				f.alias[from] = to
			}
		}
	}
}
