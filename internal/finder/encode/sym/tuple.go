package sym

import (
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Tuple has its parts in the order of their names.
type Tuple struct {
	Names []string
	Parts []*Value
}

func (t *Tuple) shape() shape {
	return shape{rank: value.RankTuple, names: strings.Join(t.Names, "\x00")}
}

func (e *Encoder) mergeTuples(guards []lit, tuples []*Tuple) *Tuple {
	merged := &Tuple{Names: tuples[0].Names}
	branches := make([]Guarded, len(tuples))
	for part := range merged.Names {
		for i, t := range tuples {
			branches[i] = Guarded{guards[i], t.Parts[part]}
		}
		merged.Parts = append(merged.Parts, e.Merge(branches...))
	}
	return merged
}
