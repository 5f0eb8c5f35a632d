package explore_test

import (
	"fmt"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/explore"
	"github.com/oclfind/oclfind/internal/dev/steptest"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/metamodels"
)

// BenchmarkMutex is for rules that read most of the state, so that few answers can be used again.
func BenchmarkMutex(b *testing.B) {
	m, err := format.Loader{Examples: metamodels.Examples()}.Model("example:mutex")
	steptest.Must(b, err)
	start := "{Turn: {t: {holders: [p1]}}, Resource: {r: {}}, Process: {"
	for i := range 6 {
		start += fmt.Sprintf("p%d: {flag: F0},", i+1)
	}
	options := explore.Options{Behaviour: behaviour.Lower(m), Invariants: m.Invariants, Starts: []*value.Snapshot{steptest.Snapshot(b, m, start+"}}")}, Domain: steptest.Domain(b, m), Limit: explore.DefaultLimit}
	for b.Loop() {
		space, err := explore.Run(b.Context(), options)
		steptest.Must(b, err)
		b.ReportMetric(float64(space.States), "states")
	}
}
