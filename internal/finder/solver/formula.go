package solver

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
)

// A Formula is a list of clauses, each ended by 0.
type Formula struct {
	lits               []int32
	variables, clauses int
}

// AddClause adds a clause, which may be empty.
func (f *Formula) AddClause(lits []int32) {
	for _, l := range lits {
		f.variables = max(f.variables, int(l), int(-l))
	}
	f.lits, f.clauses = append(append(f.lits, lits...), 0), f.clauses+1
}

// Clauses returns the clauses, which the caller must not change.
func (f *Formula) Clauses() iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		for rest := f.lits; len(rest) > 0; {
			end := slices.Index(rest, 0)
			if !yield(rest[:end]) {
				return
			}
			rest = rest[end+1:]
		}
	}
}

// With returns the formula as it is now, with a unit clause for each of some literals.
func (f *Formula) With(lits ...int32) *Formula {
	extended := *f
	extended.lits = slices.Clip(f.lits)
	for _, l := range lits {
		extended.AddClause([]int32{l})
	}
	return &extended
}

// WriteDIMACS writes the formula.
func (f *Formula) WriteDIMACS(w io.Writer) error {
	out := bufio.NewWriter(w)
	line := fmt.Appendf(nil, "p cnf %d %d\n", f.variables, f.clauses)
	for _, l := range f.lits {
		line = append(strconv.AppendInt(line, int64(l), 10), ' ')
		if l == 0 {
			line[len(line)-1] = '\n'
			_, _ = out.Write(line) // Flush reports the error
			line = line[:0]
		}
	}
	_, _ = out.Write(line)
	return out.Flush()
}

// satisfiedBy reports whether model makes every clause true.
func (f *Formula) satisfiedBy(model []bool) bool {
	for clause := range f.Clauses() {
		if !slices.ContainsFunc(clause, func(l int32) bool { return model[max(l, -l)] == (l > 0) }) {
			return false
		}
	}
	return true
}
