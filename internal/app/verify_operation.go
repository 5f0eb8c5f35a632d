package app

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/base/source"
)

// An OperationRequest asks whether an operation keeps its contract.
type OperationRequest struct {
	VerifyOptions
	Operation string `json:"operation"`
	Bounds    string `json:"bounds"`
	Tight     string `json:"tight"` // one of the Choices
}

func (r *run) verifyOperation(ctx context.Context, request OperationRequest) (*VerifyResponse, error) {
	return r.verify(ctx, request.VerifyOptions, nil, func(ctx context.Context, q verify.Question) (*verify.Result, error) {
		steps, err := r.namedSteps(q, request.Operation)
		switch err := cmp.Or(err, r.checkChoice("tight", request.Tight), r.checkApart(request.Bounds, request.Output, request.DIMACS)); {
		case err != nil:
			return nil, err
		case request.Tight == "never" && request.Bounds != "":
			return nil, r.refuse("{tight} never leaves nothing for {bounds} to keep: give one of them")
		case request.Tight == "never":
			return verify.Operation(ctx, q, steps, nil)
		case request.Bounds == "":
			return verify.Operation(ctx, q, steps, &verify.Store{Eager: request.Tight == "always"})
		}
		file, err := r.openBounds(request.Bounds)
		if err != nil {
			return nil, err
		}
		result, err := verify.Operation(ctx, q, steps, file.store)
		if err == nil {
			r.closeBounds(file)
		}
		return result, err
	})
}

// A boundsFile is a store of tight bounds with where it is kept.
type boundsFile struct {
	path      string
	store     *verify.Store
	hadSome   bool
	protected bool // it is not to be written over
}

// mayBeBounds tells a damaged file of bounds from one that a slip of the hand must not turn into bounds.
func mayBeBounds(path string, data []byte) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return bytes.Contains(data, []byte(`"`+verify.StoreFormat+`"`)) || extension == ".bounds" || extension == ".json" && !json.Valid(data)
}

func (r *run) openBounds(path string) (*boundsFile, error) {
	f := &boundsFile{path: path, store: &verify.Store{Eager: true}}
	data, err := r.files.ReadCache(path)
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil
	} else if err != nil {
		return nil, err
	}
	file, err := source.Decode(path, data)
	if err == nil {
		data = []byte(file.Text)
		err = f.store.Decode(data)
	}
	f.hadSome = f.store.Len() > 0
	switch {
	case err == nil, len(data) == 0:
	case !mayBeBounds(path, data):
		f.protected = true
		r.notify(Notice{path + " is no file of bounds, so they are recomputed, and it is left as it is"})
	default:
		f.protected = errors.Is(err, verify.ErrLater)
		r.notify(Notice{path + ": " + err.Error() + ", so the bounds are recomputed"})
	}
	return f, nil
}

// closeBounds saves what is new. A verdict is not lost because that fails.
func (r *run) closeBounds(f *boundsFile) {
	if f.store.Computed == 0 || f.protected {
		return
	}
	if f.hadSome {
		r.notify(Notice{f.path + " is stale: its bounds are for other invariants, arguments or scope, so they were recomputed"})
	}
	data, err := f.store.Encode()
	if err == nil {
		err = r.save(r.files.SaveCache, f.path, data)
	}
	if err != nil {
		r.warnf(source.FileAccess, "the bounds are not kept: %v", err)
	}
}
