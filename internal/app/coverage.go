package app

import (
	"github.com/oclfind/oclfind/internal/analysis/enumerate"
)

// A Coverage says what the random snapshots of one answer use between them.
type Coverage struct {
	Classes  enumerate.Share `json:"classes"`
	Features enumerate.Share `json:"features"`
	Literals enumerate.Share `json:"literals"`
	Unused   []string        `json:"unused"`
}

// newCoverage returns what counts the snapshots of the answer, or nil if they are not random.
func (f *findRun) newCoverage() *enumerate.Coverage {
	if f.Seed == nil || f.Cover {
		return nil
	}
	return enumerate.NewCoverage(f.query.Model)
}

func coverageOf(c *enumerate.Coverage) *Coverage {
	return &Coverage{c.Classes, c.Features, c.Literals, append([]string{}, c.Unused()...)}
}
