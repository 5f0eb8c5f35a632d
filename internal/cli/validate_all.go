package cli

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// A validateAllJSON is the document for several snapshots. Its verdict is the most urgent of theirs.
type validateAllJSON struct {
	Verdict    string         `json:"verdict"`
	Reason     string         `json:"reason"`
	Limit      string         `json:"limit,omitempty"`
	Classes    int            `json:"classes"`
	Invariants int            `json:"invariants"`
	Snapshots  []snapshotJSON `json:"snapshots"`
}

// A snapshotJSON is the document for one snapshot, with its file.
type snapshotJSON struct {
	File string `json:"file"`
	*validateJSON
	Errors []errorJSON `json:"errors,omitempty"`
}

// A candidate is a file to validate.
type candidate struct {
	path string
	// optional is set for a file in a folder whose extension no format has. EMF lets XMI have any.
	optional bool
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// validateAll checks files and folders. A snapshot that cannot be read costs only its own result.
func (a *app) validateAll(ctx context.Context, m *core.Model, paths []string) error {
	// All folders are listed first, while the only files that have been read are the model's.
	candidates := make([][]candidate, len(paths))
	for i, path := range paths {
		var err error
		if candidates[i], err = a.candidatesAt(path); err != nil {
			return err
		}
	}
	doc := validateAllJSON{Verdict: "valid", Classes: len(m.Decl.Classes), Invariants: len(m.Invariants)}
	for i, path := range paths {
		before := len(doc.Snapshots)
		for _, c := range candidates[i] {
			if entry, isSnapshot := a.validateFile(ctx, m, c); isSnapshot {
				doc.Snapshots = append(doc.Snapshots, entry)
			}
		}
		if len(doc.Snapshots) == before {
			doc.Snapshots = append(doc.Snapshots, a.unreadable(m, path, fmt.Errorf("%s: the folder holds no snapshot", path)))
		}
	}
	var text strings.Builder
	tally := map[string]int{}
	for _, s := range doc.Snapshots {
		if mostUrgent(a.status, s.status) != a.status {
			a.status, doc.Verdict, doc.Reason, doc.Limit = s.status, s.Verdict, s.Reason, s.Limit
		}
		tally[s.Verdict]++
		text.WriteString(s.File + ": " + s.text)
	}
	fmt.Fprintf(&text, "%d valid, %d invalid, %d unknown", tally["valid"], tally["invalid"], tally["unknown"])
	if n := tally["error"]; n > 0 {
		text.WriteString(", " + count(n, "error", "errors"))
	}
	return respond(a, doc, text.String()+"\n")
}

func (a *app) validateFile(ctx context.Context, m *core.Model, c candidate) (entry snapshotJSON, isSnapshot bool) {
	if ctx.Err() != nil {
		result := unchecked(m, "unknown", exitUnknown, validationInterrupted)
		result.Limit = "time"
		return snapshotJSON{File: c.path, validateJSON: result}, true
	}
	snapshot, err := a.loadSnapshot(c.path, m)
	switch {
	case err == nil:
		return snapshotJSON{File: c.path, validateJSON: a.validate(ctx, m, snapshot)}, true
	case c.optional && !a.namesPackageOf(m, c.path):
		a.note("notice: " + c.path + " is passed over, since it is no snapshot of this model")
		return entry, false
	}
	return a.unreadable(m, c.path, err), true
}

// namesPackageOf tells damaged XMI from a file of another kind: it declares a namespace of the model.
func (a *app) namesPackageOf(m *core.Model, path string) bool {
	file, err := a.files.Peek(path)
	return err != nil || format.DeclaresNamespace(file.Text, m) // what cannot be read may be a snapshot
}

func (a *app) unreadable(m *core.Model, path string, err error) snapshotJSON {
	a.note(err.Error())
	return snapshotJSON{path, unchecked(m, "error", exitBadInput, errorText(err)), describeErrors(err).Errors}
}

// unchecked returns the result for a snapshot that has not been evaluated.
func unchecked(m *core.Model, verdict string, status int, reason string) *validateJSON {
	return &validateJSON{
		Verdict: verdict, Reason: reason, Classes: len(m.Decl.Classes), Invariants: len(m.Invariants), Violations: []violationJSON{},
		status: status, text: verdict + "\n  " + reason + "\n",
	}
}

// candidatesAt returns a file, or the files in and below a folder in the order of their names.
// It leaves out hidden ones, those of the model, and those in a format that holds no snapshot.
func (a *app) candidatesAt(root string) ([]candidate, error) {
	if !isFolder(root) {
		return []candidate{{path: root}}, nil
	}
	var found []candidate
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(root, filepath.FromSlash(name))
		if err != nil {
			return source.FileError(path, err)
		}
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		f, known := format.Named(format.Of(path))
		switch info, statErr := os.Stat(path); {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden, entry.IsDir(), known && f.ReadSnapshot == nil, a.files.HasRead(path):
		case statErr == nil && !info.Mode().IsRegular():
			a.note("notice: " + path + " is passed over, since it is a link to a folder, a pipe or a device")
		default:
			found = append(found, candidate{path, !known})
		}
		return nil
	})
	return found, err
}
