package app

import (
	"context"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
)

// A Validated is the result for one snapshot of several.
type Validated struct {
	File string `json:"file"`
	*ValidateResponse
	Errors []Diagnostic `json:"errors,omitempty"`
}

// A candidate is a file to validate.
type candidate struct {
	path string
	// optional is set for a file in a folder whose extension no format has. EMF lets XMI have any.
	optional bool
}

func (r *run) isFolder(path string) bool {
	info, err := r.files.Stat(path)
	return err == nil && info.IsDir()
}

// validateAll checks files and folders. A snapshot that cannot be read costs only its own result.
func (r *run) validateAll(ctx context.Context, m *Model, paths []string) (*ValidateResponse, error) {
	// All folders are listed first, while the only files that have been read are the model's.
	candidates := make([][]candidate, len(paths))
	for i, path := range paths {
		var err error
		candidates[i], err = r.candidatesAt(path)
		if err != nil {
			return nil, err
		}
	}
	all := validation(m, Valid, "")
	all.Violations = nil
	for i, path := range paths {
		before := len(all.Snapshots)
		for _, c := range candidates[i] {
			if entry, isSnapshot := r.validateFile(ctx, m, c); isSnapshot {
				all.Snapshots = append(all.Snapshots, entry)
			}
		}
		if len(all.Snapshots) == before {
			all.Snapshots = append(all.Snapshots, r.unreadable(m, path, r.refuse("%s: the folder holds no snapshot", path)))
		}
	}
	severity := []Verdict{Valid, Unknown, Invalid, Failed}
	for _, s := range all.Snapshots {
		if slices.Index(severity, s.Verdict) > slices.Index(severity, all.Verdict) {
			all.Verdict, all.Reason, all.Limit = s.Verdict, s.Reason, s.Limit
		}
	}
	return all, nil
}

func (r *run) validateFile(ctx context.Context, m *Model, c candidate) (entry Validated, isSnapshot bool) {
	if ctx.Err() != nil {
		entry = Validated{File: c.path, ValidateResponse: validation(m, Unknown, validationInterrupted)}
		entry.Limit = "time"
		return entry, true
	}
	snapshot, err := r.loadSnapshot(m, nil, c.path)
	switch {
	case err == nil:
		return Validated{File: c.path, ValidateResponse: r.validateSnapshot(ctx, snapshot)}, true
	case c.optional && !r.mayBeSnapshot(m, c.path):
		r.notify(Notice{c.path + " is passed over, since it is no snapshot of this model"})
		return entry, false
	}
	return r.unreadable(m, c.path, err), true
}

func (r *run) mayBeSnapshot(m *Model, path string) bool {
	file, err := r.files.Peek(path)
	return err != nil || format.MayBeXMI(file.Text, m.checked) // what cannot be read may be a snapshot
}

func (r *run) unreadable(m *Model, path string, err error) Validated {
	err = r.forClient(err)
	r.notify(Failure{err})
	return Validated{path, validation(m, Failed, oneLine(err)), Diagnostics(err)}
}

// candidatesAt returns a file, or the files in and below a folder in the order of their names.
// It leaves out hidden ones, those of the model, and those in a format that holds no snapshot.
func (r *run) candidatesAt(root string) ([]candidate, error) {
	if !r.isFolder(root) {
		return []candidate{{path: root}}, nil
	}
	var found []candidate
	root = filepath.Clean(root)
	err := r.files.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return source.FileError(path, err)
		}
		hidden := path != root && strings.HasPrefix(entry.Name(), ".")
		f, known := format.Named(format.Of(path))
		known = known && !f.InstanceToo
		switch info, statErr := r.files.Stat(path); {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden, entry.IsDir(), known && f.ReadSnapshot == nil, r.files.HasRead(path):
		case statErr == nil && !info.Mode().IsRegular():
			r.notify(Notice{path + " is passed over, since it is a link to a folder, a pipe or a device"})
		default:
			found = append(found, candidate{path, !known || f.Generic})
		}
		return nil
	})
	return found, err
}
