package app

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/explore"
	"github.com/oclfind/oclfind/internal/base/memory"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/diagram"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An ExploreRequest asks for the states that steps reach from some snapshots, or from new objects.
type ExploreRequest struct {
	ScopeOptions
	PictureOptions
	From     Paths  `json:"from"`
	Symmetry bool   `json:"symmetry"`
	Limit    *int   `json:"limit"`
	Output   string `json:"output"`

	named []string // as in [explore.Options]
}

// Paths are files. JSON gives a list of them, or one alone.
type Paths []string

// UnmarshalJSON reads either form.
func (p *Paths) UnmarshalJSON(data []byte) error {
	var one string
	if json.Unmarshal(data, &one) != nil {
		return json.Unmarshal(data, (*[]string)(p))
	}
	if one != "" {
		*p = Paths{one}
	}
	return nil
}

// Limits on a state space.
const (
	DefaultStates = explore.DefaultLimit
	maxDrawn      = 20_000 // states of a graph that Graphviz is to lay out
)

// SpaceMemory returns the limit on the memory of one state space.
func SpaceMemory() memory.Size { return explore.MaxMemory() }

// An ExploreResponse describes a state space.
type ExploreResponse struct {
	Verdict     Verdict           `json:"verdict"`
	Reason      string            `json:"reason"`
	Limit       string            `json:"limit,omitempty"`
	States      int               `json:"states"`
	Transitions int               `json:"transitions"`
	Deadlocks   int               `json:"deadlocks"`
	Depth       int               `json:"depth"`
	Complete    bool              `json:"complete"`
	Scope       Scope             `json:"scope"`
	Notes       []string          `json:"notes"`
	LeftOut     []LeftOut         `json:"left_out"`
	Violations  []trace.Violation `json:"violations"`
	Faults      []trace.Violation `json:"faults"`
	Omissions
}

// A LeftOut counts the runs of a step that would store a value outside one entry of the scope.
type LeftOut struct {
	Step    string `json:"step"`
	Key     string `json:"key"`
	Count   int    `json:"count"`
	Message string `json:"message"` // about the first
}

func (r *run) checkSpaceOptions(request ExploreRequest) error {
	if limit := valueOr(request.Limit, 1); limit < 1 || limit > explore.MaxLimit {
		return r.refuse("{limit} must be from 1 to the limit of %d, not %d", explore.MaxLimit, limit)
	}
	return r.checkOptions(SearchOptions{ScopeOptions: request.ScopeOptions})
}

// spaceOptions says how to explore a model. The start is the last input, so the output is checked here.
func (r *run) spaceOptions(ctx context.Context, m *Model, request ExploreRequest) (explore.Options, error) {
	q := r.newSearch(m, SearchOptions{ScopeOptions: request.ScopeOptions})
	if err := cmp.Or(q.finish(), r.checkPicture(request.PictureOptions, Destination{Output: request.Output}, m.checked)); err != nil {
		return explore.Options{}, err
	}
	if len(q.Refuted) > 0 {
		return explore.Options{}, r.refuse("an exploration takes no negated invariant, but the .properties file has %s", q.Refuted[0])
	}
	b := behaviour.Lower(q.Model)
	invariants := slices.Concat(q.Invariants, b.Invariants[len(q.Model.Invariants):])
	invariants = slices.DeleteFunc(invariants, func(c *core.Constraint) bool { return c.OfScope })
	starts, err := r.loadStarts(ctx, q, invariants, request.From)
	if err != nil {
		return explore.Options{}, err
	}
	q.Scope.BoundByKeys(q.Model, starts)
	return explore.Options{
		Behaviour: b, Invariants: invariants,
		Starts: starts, Symmetry: request.Symmetry, Named: request.named, Limit: valueOr(request.Limit, DefaultStates), Progress: r.progress,
		Domain: step.Domain{Scope: q.Scope.Resolve(q.Model, core.Closed(b.Invariants)), Bounds: q.config.Conditions, Defined: request.Properties != ""},
	}, r.checkOutputs(request.Output)
}

// loadStarts returns the snapshots in some files or, if there are none, the one that the scope gives.
func (r *run) loadStarts(ctx context.Context, q *search, invariants []*core.Constraint, paths Paths) ([]*value.Snapshot, error) {
	if len(paths) == 0 {
		start, err := explore.Initial(ctx, q.Model, q.Scope, invariants)
		if err != nil {
			cause := source.First(err)
			cause.Message += r.spell(", so {from} is needed")
		}
		return []*value.Snapshot{start}, err
	}
	var starts []*value.Snapshot
	for _, path := range paths {
		start, err := r.loadSnapshot(q.model, nil, path)
		if err != nil {
			return nil, err
		}
		starts = append(starts, start.objects)
	}
	return starts, nil
}

// visit explores a model, and keeps the transitions of so many states for a picture.
func (r *run) visit(ctx context.Context, m *Model, request ExploreRequest, arrows int) (*explore.Space, error) {
	options, err := r.spaceOptions(ctx, m, request)
	if err != nil {
		return nil, err
	}
	r.warn(options.Behaviour.Warnings...)
	options.Arrows = arrows
	return cancellably(r, func() (*explore.Space, error) { return explore.Run(ctx, options) })
}

// checkOrders is [explore.Space.CheckOrders], which an interruption ends with a limit.
func (r *run) checkOrders(space *explore.Space, counted bool) {
	_, _ = cancellably(r, func() (*explore.Space, error) {
		space.CheckOrders(counted)
		return space, nil
	})
}

// Explore visits the states that steps reach. If only the picture fails, the response comes with the error.
func (a *App) Explore(ctx context.Context, request ExploreRequest) (out *ExploreResponse, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	if err := r.checkSpaceOptions(request); err != nil {
		return nil, err
	}
	ctx, cancel := request.withTimeout(ctx)
	defer cancel()
	to, arrows := Destination{Output: request.Output}, 0
	if to.Output != "" {
		if _, err := format.PictureEncoder(to.Format()); err != nil {
			return nil, err
		}
		arrows = map[bool]int{true: maxDrawn, false: diagram.MaxBoxes}[to.Format() == "dot"]
	}
	m, err := r.load(request.tolerating(inRuns))
	if err != nil {
		return nil, err
	}
	space, err := r.visit(ctx, m, request, arrows)
	if err != nil {
		return nil, err
	}
	if len(space.Violations)+len(space.Faults) == 0 {
		r.checkOrders(space, false)
	}
	response := r.describeSpace(space)
	response.Violations = withMarks(ctx, mapped(space.Violations, space.Explain))
	response.Faults = withMarks(ctx, response.Faults)
	if len(response.Violations)+len(response.Faults) > 0 {
		response.Verdict = Invalid
	} else if !response.Complete {
		response.Verdict = Unknown
	} else if names := space.HeldBackByKeys(); names != "" && len(request.From) == 0 {
		response.Verdict, response.Complete, response.Limit = Unknown, false, "keys"
		response.Reason = names + r.spell(" never happened, and may need other keys than those of the start; give them with {from}")
	}
	if to.Output == "" {
		return response, nil
	}
	var states []*value.Snapshot // in which names are looked up
	for i := 0; i < min(space.States, arrows) && len(request.Focus)+len(request.Mark) > 0; i++ {
		states = append(states, space.State(i))
	}
	picture, err := space.Picture(r.foundView(request.PictureOptions, nil, m.checked, states...))
	if err == nil {
		_, err = r.sendPicture(to, picture)
	}
	return response, err
}

// describeSpace describes a space as if it were valid, and without its violations.
func (r *run) describeSpace(space *explore.Space) *ExploreResponse {
	reason := r.Advise.Word(space.Reason)
	if space.Limit == "scope" && space.Scope().CountAssumed(space.Reason.Subject) {
		reason += r.spell(" and give a start with {from}, since one of new objects leaves no room for more")
	}
	return &ExploreResponse{
		Verdict: Valid, Reason: reason, Limit: space.Limit, Complete: space.Limit == "",
		States: space.States, Transitions: space.Transitions, Deadlocks: space.Deadlocks, Depth: space.Depth,
		Scope: space.Entries(), Notes: space.Notes(), Faults: mapped(space.Faults, space.Explain),
		LeftOut: mapped(space.LeftOut, func(f *explore.Finding) LeftOut { return LeftOut{f.Step.Name, f.Constraint, f.Count, f.Message} }),
	}
}
