package blocks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// blame notes the constraints that a block has failed on.
func (w *growth) blame() {
	for _, c := range w.draft.Broken() {
		if c.Rule != nil && w.ctx.Err() == nil {
			w.blamed[c.Rule.Name] += w.draft.Work()
		}
	}
}

// stall says how far a snapshot has come, and what was in the way.
func (w *growth) stall() string {
	text := fmt.Sprintf("growth in blocks got to %d of %d objects", w.census.population(), w.census.size)
	if names := slices.Sorted(maps.Keys(w.blamed)); len(names) > 0 {
		text += ", and failed most on " + slices.MaxFunc(names, func(a, b string) int { return cmp.Compare(w.blamed[a], w.blamed[b]) })
	}
	return text
}
