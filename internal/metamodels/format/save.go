package format

import (
	"maps"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/diagram"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmi"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// EncodeModel returns m in the named format, with warnings of what that cannot hold.
func EncodeModel(name string, m *core.Model) ([]byte, source.Errors, error) {
	f, err := choose(name, "write a metamodel to", func(f Format) bool { return f.WriteModel != nil })
	if err != nil {
		return nil, nil, err
	}
	data, warnings, err := f.WriteModel(m)
	if name != "ecore" && f.Draw == nil && xmi.HasSchema(m) {
		warnings.Report(source.Lossy, source.Pos{}, "only Ecore holds the names and forms of an XML Schema, so the documents of that schema cannot be read with this file")
	}
	if kept := m.Decl.Annotations; name != "ecore" && f.Draw == nil && len(kept) > 0 {
		warnings.Report(source.Lossy, kept[0].Pos, "only Ecore holds documentation, messages and the annotations of other tools, so they are left out: this is the first of %d", len(kept))
	}
	return data, warnings, err
}

// CheckSnapshotFormat refuses a format that holds no snapshots, so that this comes before a search and not after it.
func CheckSnapshotFormat(name string) error {
	_, err := choose(name, "write a snapshot to", func(f Format) bool { return f.WriteSnapshot != nil })
	return err
}

// EncodeSnapshot returns s in the named format, with warnings of what that cannot hold.
// path is where the file will be, or "" if that is not known.
func EncodeSnapshot(name, path string, s *value.Snapshot, m *core.Model) ([]byte, source.Errors, error) {
	if err := CheckSnapshotFormat(name); err != nil {
		return nil, nil, err
	}
	data, warnings, err := formats[name].WriteSnapshot(path, s, m)
	if name == "xmi" || name == "xml" || formats[name].Draw != nil {
		return data, warnings, err
	}
	if len(s.Sequences) > 0 {
		first := seq.Find(s.Objects, func(o *value.Object) bool { return s.Sequences[o] != nil })
		warnings.Report(source.Lossy, first.Pos, "only XML holds the order between different elements, their substitutes and the content that no feature holds, so those of %s are lost", first.Name)
	}
	if len(s.Namespaces) > 0 {
		warnings.Report(source.Lossy, source.Pos{}, "only XML holds the namespaces of the prefixes in values, so those of %s are lost", strings.Join(slices.Sorted(maps.Keys(s.Namespaces)), ", "))
	}
	return data, warnings, err
}

// PictureEncoder returns the function that draws diagrams in the named format.
func PictureEncoder(name string) (func(*diagram.Diagram) ([]byte, source.Errors, error), error) {
	f, err := choose(name, "draw a picture in", func(f Format) bool { return f.Draw != nil })
	return f.Draw, err
}
