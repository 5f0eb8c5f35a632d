package app

import (
	"cmp"
	"context"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/unfold"
)

// A ConvertRequest asks for a model, or a snapshot of it, in another format.
type ConvertRequest struct {
	ModelOptions
	Destination
	PictureOptions
	Snapshot string `json:"snapshot"`
}

// Convert writes a model, or a snapshot of it, in another format.
func (a *App) Convert(_ context.Context, request ConvertRequest) (out *File, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	if request.Destination == (Destination{}) {
		return nil, r.refuseAs(remark.NoFormat, "no format is chosen")
	}
	ofModel := request.Snapshot == "" && request.Loaded.Snapshot == nil
	if ofModel {
		request.tolerance = never
	}
	m, err := r.load(request.ModelOptions)
	if err != nil {
		return nil, err
	}
	if ofModel {
		return r.sendClasses(request.Destination, m.checked, request.PictureOptions)
	}
	s, err := r.loadSnapshot(m, request.Loaded.Snapshot, request.Snapshot)
	if err != nil {
		return nil, err
	}
	return r.sendGiven(request.Destination, s, request.PictureOptions)
}

// An UnfoldRequest asks for a model without recursion and iterate.
type UnfoldRequest struct {
	ModelOptions
	Destination
	PictureOptions
	Depth  *int   `json:"depth"`
	Bottom string `json:"bottom"` // one of the Choices
}

// DefaultCopies is the depth of an UnfoldRequest that gives none.
const DefaultCopies = 7

// Unfold writes a model without recursion and iterate.
func (a *App) Unfold(_ context.Context, request UnfoldRequest) (out *File, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	unfolded, err := r.unfolded(request)
	if err != nil {
		return nil, err
	}
	for _, op := range unfolded.Operations {
		if op.Bottom {
			r.warn(source.NewError(source.Suspicious, op.Pos, "the unfolding ends in %s, which gives %s where the original goes on, so the two models can have different instances", op, rewrite.ValueOf(op.Body)))
		}
	}
	return r.sendClasses(request.Destination, unfolded, request.PictureOptions)
}

func (r *run) unfolded(request UnfoldRequest) (*core.Model, error) {
	if err := cmp.Or(r.checkChoice("bottom", request.Bottom), r.checkOptions(SearchOptions{Depth: request.Depth})); err != nil {
		return nil, err
	}
	m, err := r.load(request.tolerating(never))
	if err != nil {
		return nil, err
	}
	bottom := map[bool]value.Special{false: value.Null, true: value.Invalid}[request.Bottom == "invalid"]
	return unfold.Model(m.checked, valueOr(request.Depth, DefaultCopies), bottom)
}
