package finder

import (
	"context"
	"time"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/app/export"
	"github.com/oclfind/oclfind/ocl"
)

// A Batch is the warnings of an analyser about one model. Write it with field names, since it will gain more.
type Batch struct {
	Warnings []Warning
	// Timeout is the time for each warning, or 0 for a minute.
	Timeout time.Duration

	// These are as in a Query. Each job decides one warning at a time.
	Scope  []string
	Depth  int
	Prove  bool
	Prover string
	Solver string
	Jobs   int

	_ struct{}
}

// A Warning is something that may go wrong.
type Warning struct {
	// Condition is true of the snapshots on which the problem that is warned of occurs. It must come from the model that is searched.
	Condition *ocl.Condition
	// Scope holds entries for this warning alone, which win over those of the batch.
	Scope []string

	_ struct{}
}

// An Outcome is what has become of a warning. It is Confirmed by a smallest witness, Discarded or Unknown.
type Outcome struct {
	Result
	// Err says why the warning could not be searched. The verdict is then Unknown.
	Err error

	_ struct{}
}

// Confirm decides which warnings can really happen, and returns their outcomes in order.
// A warning that is wrong, or that runs out of time, costs only its own outcome.
func Confirm(ctx context.Context, m *ocl.Model, b Batch) ([]Outcome, error) {
	var request app.ConfirmRequest
	request.SearchOptions = searchOptions(m, b.Scope, b.Depth, b.Solver, b.Jobs)
	request.Prove, request.Prover = b.Prove, unlessZero(b.Prover)
	request.Timeout = unlessZero(app.Duration(b.Timeout))
	for _, w := range b.Warnings {
		request.Loaded.Warnings = append(request.Loaded.Warnings, app.LoadedWarning{Condition: (*app.Condition)(w.Condition), Scope: w.Scope})
	}
	response, err := new(app.App).Confirm(ctx, request)
	if err != nil {
		return nil, export.Error(err)
	}
	outcomes := make([]Outcome, len(response.Warnings))
	for i, w := range response.Warnings {
		if w.Err != nil {
			outcomes[i] = Outcome{Result: Result{Verdict: Unknown, Reason: w.Reason}, Err: export.Error(w.Err)}
		} else {
			outcomes[i].Result = *resultOf(*w.Answer)
		}
	}
	return outcomes, nil
}
