package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/analysis/explore"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/step"
)

// spaceFlags are the flags of the commands that visit states.
type spaceFlags struct {
	search   searchFlags
	from     string
	symmetry bool
	limit    int
}

func (f *spaceFlags) add(cmd *cobra.Command) {
	f.search.addBounds(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.from, "from", "", "start from the snapshot in `FILE`")
	flags.BoolVar(&f.symmetry, "symmetry", false, "count states up to the renaming of objects")
	flags.IntVar(&f.limit, "limit", explore.DefaultLimit, "answer unknown if there are more than `N` states")
}

// begin checks the flags, starts the clock, and has garbage collected before it outgrows the room for so many state spaces.
func (f *spaceFlags) begin(cmd *cobra.Command, spaces int64) (context.Context, context.CancelFunc, error) {
	switch {
	case f.from == "":
		return nil, nil, errors.New("--from is needed: it names the snapshot to start from, which find -o can write")
	case f.limit < 1 || f.limit > explore.MaxLimit:
		return nil, nil, fmt.Errorf("--limit must be from 1 to the limit of %d, not %d", explore.MaxLimit, f.limit)
	}
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), spaces*explore.MaxBytes))
	return f.search.start(cmd)
}

// spaceOptions says how to explore the model of a request. The start is the last input, so the output is checked here.
func (a *app) spaceOptions(f *spaceFlags, r *request) (explore.Options, error) {
	m := r.query.Model
	b := behaviour.Lower(m)
	invariants := slices.Concat(r.query.Invariants, b.Invariants[len(m.Invariants):])
	var roots []core.Expr
	for _, invariant := range b.Invariants {
		roots = append(roots, invariant.Closed())
	}
	start, err := a.loadSnapshot(f.from, m)
	if err == nil {
		err = a.checkOutputs(f.search.out.path)
	}
	return explore.Options{
		Behaviour: b, Invariants: invariants, Start: start, Symmetry: f.symmetry, Limit: f.limit,
		Domain: step.Domain{Scope: r.query.Scope.Resolve(m, roots), Defined: f.search.properties != ""},
	}, err
}
