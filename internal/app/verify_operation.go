package app

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// An OperationRequest asks whether an operation keeps its contract.
type OperationRequest struct {
	VerifyOptions
	Operation string `json:"operation"`
	Bounds    string `json:"bounds"`
	Tight     string `json:"tight"` // one of the Choices
	To        string `json:"to"`    // a format of tests, or ""
}

// VerifyOperation asks whether an operation's statements keep its contract.
func (a *App) VerifyOperation(ctx context.Context, request OperationRequest) (out *VerifyResponse, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	r.alsoTakes = withCode
	answer := func(ctx context.Context, q verify.Question) (*verify.Result, error) {
		steps, err := r.namedSteps(q, request.Operation)
		switch err := cmp.Or(err, r.checkChoice("tight", request.Tight), r.checkApart(request.Bounds, request.Output, request.DIMACS, request.SMTLIB)); {
		case err != nil:
			return nil, err
		case request.Tight == "never" && request.Bounds != "":
			return nil, r.refuse("{tight} never leaves nothing for {bounds} to keep: give one of them")
		case request.Tight == "never":
			return r.checkContracts(ctx, q, steps, nil)
		case request.Bounds == "":
			return r.checkContracts(ctx, q, steps, &verify.Store{Eager: request.Tight == "always"})
		}
		return r.verifyWithBounds(ctx, q, steps, request.Bounds)
	}
	if request.To != "" {
		return r.verifyToTests(ctx, request.VerifyOptions, request.To, answer)
	}
	return r.verify(ctx, request.VerifyOptions, nil, answer)
}

// verifyWithBounds reuses the tight bounds in a file, and saves those that are new. A verdict is not lost because that fails.
func (r *run) verifyWithBounds(ctx context.Context, q verify.Question, steps []*core.Step, path string) (*verify.Result, error) {
	store := &verify.Store{Eager: true}
	protected, err := r.readBounds(path, store)
	if err != nil {
		return nil, err
	}
	hadSome := store.Len() > 0
	result, err := r.checkContracts(ctx, q, steps, store)
	if err != nil || store.Computed == 0 || protected {
		return result, err
	}
	if hadSome {
		r.notify(Notice{path + " is stale: its bounds are for other invariants, arguments or scope, so they were recomputed"})
	}
	data, err := store.Encode()
	if err == nil {
		err = r.save(r.files.SaveCache, path, data)
	}
	if err != nil {
		r.warnf(source.FileAccess, "the bounds are not kept: %v", err)
	}
	return result, nil
}

// mayBeBounds tells a damaged file of bounds from one that a slip of the hand must not turn into bounds.
func mayBeBounds(path string, data []byte) bool {
	return bytes.Contains(data, []byte(`"`+verify.StoreFormat+`"`)) || source.HasExtension(path, ".bounds")
}

// readBounds fills a store from a file, if there is one. protected says that the file is not to be written over.
func (r *run) readBounds(path string, store *verify.Store) (protected bool, err error) {
	data, err := r.files.ReadCache(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	file, err := source.Decode(path, data)
	if err == nil {
		data = []byte(file.Text)
		err = store.Decode(data)
	}
	switch {
	case err == nil, len(data) == 0:
		return false, nil
	case !mayBeBounds(path, data):
		r.notify(Notice{path + " is no file of bounds, so they are recomputed, and it is left as it is"})
		return true, nil
	}
	r.notify(Notice{path + ": " + err.Error() + ", so the bounds are recomputed"})
	return errors.Is(err, verify.ErrLater), nil
}
