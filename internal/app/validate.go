package app

import (
	"context"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/ocl/why"
)

// A ValidateRequest asks whether a model is well typed, and whether the snapshots in files and folders are instances of it.
type ValidateRequest struct {
	ModelOptions
	PictureOptions
	Snapshots []string `json:"snapshot"`
	Output    string   `json:"output"`
}

// A ValidateResponse is about the model alone, about one snapshot, or about the Snapshots. Its verdict is then the worst of theirs.
type ValidateResponse struct {
	Verdict    Verdict     `json:"verdict"`
	Reason     string      `json:"reason"`
	Limit      string      `json:"limit,omitempty"`
	Classes    int         `json:"classes"`
	Invariants int         `json:"invariants"`
	Violations []Violation `json:"violations,omitzero"`
	Undecided  []Violation `json:"undecided,omitempty"`
	Snapshots  []Validated `json:"snapshots,omitempty"`
	Marked     []string    `json:"marked,omitempty"`  // that of all the Violations
	Picture    string      `json:"picture,omitempty"` // where the snapshot has been drawn

	Snapshot    *Snapshot   `json:"-"` // the one that has been evaluated, or nil
	InOrder     []Violation `json:"-"` // the Violations and the Undecided, as they were met
	Interrupted bool        `json:"-"`
	Omissions
}

// A Violation is a constraint that is not true of an object.
type Violation struct {
	Constraint string `json:"constraint"`
	Object     string `json:"object"`
	Message    string `json:"message"`
	Place
	Because []why.Part `json:"because,omitempty"`
	Marked  []string   `json:"marked,omitempty"`
}

// Label names the constraint, and the object if there is one.
func (v Violation) Label() string { return strings.TrimSuffix(v.Constraint+" on "+v.Object, " on ") }

// maxExplained is how many violations say which parts decide them.
const maxExplained = 1000

const validationInterrupted = "the validation was interrupted"

// Validate checks that a model is well typed, and that snapshots are instances of it.
func (a *App) Validate(ctx context.Context, request ValidateRequest) (out *ValidateResponse, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	if len(request.Snapshots) == 0 {
		request.tolerance, r.alsoTakes = never, withCommands
	}
	m, err := r.load(request.ModelOptions)
	if err == nil {
		err = r.checkDrawing(request, m)
	}
	switch paths := request.Snapshots; {
	case err != nil:
		return nil, err
	case len(paths) == 0:
		return validation(m, Valid, ""), nil
	case slices.Contains(paths, ""):
		return nil, r.refuse("{snapshot} needs the name of a file or a folder")
	case len(paths) > 1 || r.isFolder(paths[0]):
		return r.validateAll(ctx, m, paths)
	}
	snapshot, err := r.loadSnapshot(m, nil, request.Snapshots[0])
	if err != nil {
		return nil, err
	}
	if request.Output != "" {
		return r.validateAndDraw(ctx, snapshot, request)
	}
	return r.validateSnapshot(ctx, snapshot), nil
}

// validation returns a response that has no violation.
func validation(m *Model, verdict Verdict, reason string) *ValidateResponse {
	return &ValidateResponse{
		Verdict: verdict, Reason: reason, Classes: len(m.checked.Decl.Classes), Invariants: len(m.checked.Invariants), Violations: []Violation{},
	}
}

func (r *run) validateSnapshot(ctx context.Context, s *Snapshot) *ValidateResponse {
	r.notify(Started{})
	defer r.notify(Stopped{})
	objects, fits := s.rounded()
	response, evaluator := validation(s.model, Valid, ""), eval.New(ctx, objects)
	response.Snapshot = s
	marked := map[string]bool{}
	for i, v := range evaluator.Validate(s.model.checked.Invariants) {
		list := &response.Violations
		if v.Undecided != nil {
			list, response.Limit = &response.Undecided, limitOf(ctx, v.Undecided)
			if ctx.Err() != nil {
				response.Interrupted = true // all that is left is undecided
				continue
			}
		}
		entry := Violation{Constraint: v.Constraint, Object: v.Object, Message: v.Message}
		if v.Invariant != nil {
			entry.Place = placeOf(v.Invariant.Pos)
		}
		if v.Invariant != nil && v.Invariant.Implied == "" && v.Undecided == nil && i < maxExplained {
			entry.Because = why.Invariant(evaluator, v.Invariant, objects.Object(v.Object))
		}
		if v.Undecided == nil && i < maxExplained {
			entry.Marked = why.ViolationMarks(evaluator, objects, v)
		} else if v.Undecided == nil && objects.Object(v.Object) != nil {
			entry.Marked = why.ObjectMarks(objects.Object(v.Object))
		}
		for _, mark := range entry.Marked {
			if !marked[mark] {
				marked[mark], response.Marked = true, append(response.Marked, mark)
			}
		}
		if len(entry.Because) > 0 {
			entry.Message += ": " + why.Text(entry.Because)
		}
		*list, response.InOrder = append(*list, entry), append(response.InOrder, entry)
	}
	switch {
	case len(response.Violations) > 0:
		response.Verdict, response.Limit = Invalid, ""
	case response.Interrupted:
		response.Verdict = Unknown
	case len(response.Undecided) > 0:
		response.Verdict, response.Reason = Unknown, response.Undecided[0].Constraint+r.spell(" cannot be decided; {skip} leaves it out")
	case !fits:
		response.Verdict, response.Reason, response.Limit = Unknown, "an EFloat or an EDouble is too large for its type, and OCL has no infinity", "size"
	}
	if response.Interrupted {
		response.Reason = validationInterrupted
	}
	return response
}

// limitOf names what ran out when a value is missing.
func limitOf(ctx context.Context, missing value.Value) string {
	if ctx.Err() != nil {
		return "time"
	}
	return missing.(value.Special).Limit()
}
