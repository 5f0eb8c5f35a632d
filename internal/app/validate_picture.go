package app

import (
	"cmp"
	"context"
	"fmt"

	"github.com/oclfind/oclfind/internal/metamodels/diagram"
	"github.com/oclfind/oclfind/internal/metamodels/format"
)

// maxNoted is how many violations are named under a picture.
const maxNoted = 5

// checkDrawing refuses a picture that a validation cannot draw.
func (r *run) checkDrawing(request ValidateRequest, m *Model) error {
	to := Destination{Output: request.Output}
	if to.Output != "" {
		if _, err := format.PictureEncoder(to.Format()); err != nil {
			return err
		}
		if paths := request.Snapshots; len(paths) > 1 || len(paths) == 0 && request.Loaded.Snapshot == nil || len(paths) == 1 && r.isFolder(paths[0]) {
			return r.refuse("{output} draws one snapshot: give {snapshot} once, with a file")
		}
	}
	return r.checkPicture(request.PictureOptions, to, m.checked)
}

// validateAndDraw draws a snapshot with what breaks its constraints. If only the picture fails, the response comes with the error.
func (r *run) validateAndDraw(ctx context.Context, s *Snapshot, request ValidateRequest) (*ValidateResponse, error) {
	to := Destination{Output: request.Output}
	if err := cmp.Or(r.checkGiven(request.PictureOptions, to, s), r.checkOutputs(to.Output)); err != nil {
		return nil, err
	}
	response := r.validateSnapshot(ctx, s)
	picture := diagram.OfSnapshot(s.objects, s.model.checked, request.view(response.Marked))
	for _, v := range response.Violations[:min(len(response.Violations), maxNoted)] {
		picture.Note("Broken: " + v.Label())
	}
	if more := len(response.Violations) - maxNoted; more > 0 {
		picture.Note(fmt.Sprintf("and %d more", more))
	}
	if _, err := r.sendPicture(to, picture); err != nil {
		return response, err
	}
	response.Picture = to.Output
	return response, nil
}
