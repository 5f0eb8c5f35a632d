package app

import (
	"context"
	"fmt"

	"github.com/oclfind/oclfind/internal/analysis/explore"
	"github.com/oclfind/oclfind/internal/analysis/impact"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// This file writes the strengthened model, and refuses a format in which its steps would not do what has been measured.

func notWritten(to Destination, pos source.Pos, reason string) *source.Error {
	return source.NewError(source.Unsupported, pos, "%s is not written: %s", to.Output, reason).WithHint("a .yaml file holds every model")
}

// encodeWithSteps refuses a format that is known to lose some of the behaviour of m.
func encodeWithSteps(to Destination, m *core.Model) ([]byte, source.Errors, error) {
	data, warnings, err := format.EncodeModel(to.Format(), m)
	var refusals source.Errors
	for _, w := range warnings {
		if w.Code == remark.BehaviourLost {
			refusals.Add(notWritten(to, w.Pos, w.Message))
		}
	}
	if len(refusals) > 0 {
		return nil, nil, refusals.Err()
	}
	return data, warnings, err
}

// writeStrengthened writes the model with the guards. Only YAML and JSON keep the meaning
// of every model, so what another format makes of it is first read back and explored.
func (r *run) writeStrengthened(ctx context.Context, request ExploreRequest, measured *impact.Result) error {
	to := Destination{Output: request.Output}
	data, warnings, err := encodeWithSteps(to, measured.Model)
	if err != nil {
		return err
	}
	if name := to.Format(); name != "yaml" && name != "json" {
		if difference, err := r.differenceOfWritten(ctx, request, data, measured); err != nil {
			return notWritten(to, source.Pos{}, "in that format the model cannot be explored as it was measured: "+source.First(err).Message)
		} else if difference != "" {
			return notWritten(to, source.Pos{}, difference)
		}
	}
	_, err = r.send(to, func() ([]byte, source.Errors, error) { return data, warnings, nil })
	return err
}

// differenceOfWritten says how the model in data differs from the one that was measured, or returns "".
// It compares figures and not states, since a format may rename features or add the other end of a reference.
func (r *run) differenceOfWritten(ctx context.Context, request ExploreRequest, data []byte, measured *impact.Result) (string, error) {
	loader, err := r.loader(request.ModelOptions, func(d *decl.Model) error {
		d.Scope = measured.Model.Decl.Scope
		return nil
	})
	if err != nil {
		return "", err
	}
	loader.Unsaved = map[string][]byte{request.Output: data}
	written, err := loader.Model(request.Output)
	if err != nil {
		return "", err
	}
	spaceOf := func(version *core.Model, named []string) (*explore.Space, error) {
		request.named = named
		options, err := r.versionOptions(ctx, version, request)
		if err != nil {
			return nil, err
		}
		return cancellably(r, func() (*explore.Space, error) { return explore.Run(ctx, options) })
	}
	want := measured.Space
	got, err := spaceOf(written, want.Named)
	if err == nil && len(got.Named) > len(want.Named) {
		want, err = spaceOf(measured.Model, got.Named)
	}
	if err != nil {
		return "", err
	}
	for _, space := range []*explore.Space{want, got} {
		if !space.Exhausted {
			return "only a whole exploration shows that the format keeps what the steps do, but " + space.Reason.Text, nil
		}
	}
	if figures(got) != figures(want) {
		return "in that format the model would have " + figures(got) + ", and not " + figures(want), nil
	}
	return "", nil
}

func figures(space *explore.Space) string {
	faults := 0
	for _, f := range space.Faults {
		faults += f.Count
	}
	return fmt.Sprintf("%d states, %d transitions, %d deadlocks and %d runs with a fault", space.States, space.Transitions, space.Deadlocks, faults)
}
