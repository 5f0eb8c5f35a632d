package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/base/source"
)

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

func (a *app) openBounds(path string) (*boundsFile, error) {
	f := &boundsFile{path: path, store: &verify.Store{Eager: true}}
	data, err := a.files.ReadCache(path)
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
		a.note("notice: " + path + " is no file of bounds, so they are recomputed, and it is left as it is")
	default:
		f.protected = errors.Is(err, verify.ErrLater)
		a.note("notice: " + path + ": " + err.Error() + ", so the bounds are recomputed")
	}
	return f, nil
}

// closeBounds saves what is new. A verdict is not lost because that fails.
func (a *app) closeBounds(f *boundsFile) {
	if f.store.Computed == 0 || f.protected {
		return
	}
	if f.hadSome {
		a.note("notice: " + f.path + " is stale: its bounds are for other invariants, arguments or scope, so they were recomputed")
	}
	data, err := f.store.Encode()
	if err == nil {
		err = a.out.saveCache(f.path, data)
	}
	if err != nil {
		a.note("warning: the bounds are not kept: " + err.Error())
	}
}
