package format

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/oclfind/oclfind/internal/diagram"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/source"
)

// EncodeModel returns m in the named format, with warnings of what that cannot hold.
func EncodeModel(name string, m *core.Model) ([]byte, source.Errors, error) {
	f, err := choose(name, "write a metamodel to", func(f Format) bool { return f.WriteModel != nil })
	if err != nil {
		return nil, nil, err
	}
	return f.WriteModel(m)
}

// SnapshotEncoder returns the function that writes snapshots in the named
// format, so that a wrong name is refused before a search and not after it.
func SnapshotEncoder(name string) (func(*value.Snapshot, *core.Model) ([]byte, source.Errors, error), error) {
	f, err := choose(name, "write a snapshot to", func(f Format) bool { return f.WriteSnapshot != nil })
	return f.WriteSnapshot, err
}

// PictureEncoder returns the function that draws diagrams in the named format.
func PictureEncoder(name string) (func(*diagram.Diagram) ([]byte, source.Errors, error), error) {
	f, err := choose(name, "draw a picture in", func(f Format) bool { return f.Draw != nil })
	return f.Draw, err
}

// Save writes a file whole or not at all. A file that exists keeps its permissions.
func Save(path string, data []byte) error {
	target, mode := path, os.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() { // a device or a pipe cannot be replaced
			return named(path, os.WriteFile(path, data, mode))
		}
		if target, err = filepath.EvalSymlinks(path); err != nil {
			return named(path, err)
		}
		mode = info.Mode().Perm()
	}
	temp, err := os.CreateTemp(filepath.Dir(target), ".oclfind-*")
	if err != nil {
		return named(path, err)
	}
	_, err = temp.Write(data)
	if err = errors.Join(err, temp.Chmod(mode), temp.Close()); err == nil {
		err = os.Rename(temp.Name(), target)
	}
	if err != nil {
		_ = os.Remove(temp.Name()) // the first error is the one to report
	}
	return named(path, err)
}

func named(path string, err error) error {
	if err == nil {
		return nil
	}
	return source.FileError(path, err)
}
