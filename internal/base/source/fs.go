package source

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// osFS is the operating system's file system. Unlike os.DirFS, it takes any path that a user may type.
type osFS struct{}

func (osFS) Open(name string) (fs.File, error)     { return os.Open(name) }
func (osFS) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// rootedFS lets an fs.FS take paths as users type them.
type rootedFS struct{ inner fs.FS }

func (r rootedFS) Open(name string) (fs.File, error)     { return r.inner.Open(rooted(name)) }
func (r rootedFS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(r.inner, rooted(name)) }
func (r rootedFS) ReadDir(name string) ([]fs.DirEntry, error) {
	return fs.ReadDir(r.inner, rooted(name))
}

// rooted returns the name of a path in an fs.FS. A path that climbs above the root stays invalid.
func rooted(name string) string { return path.Clean(strings.TrimLeft(filepath.ToSlash(name), "/")) }

func (f *Files) readsOS() bool { return f == nil || f.FS == nil }

func (f *Files) system() fs.FS {
	if f.readsOS() {
		return osFS{}
	}
	return rootedFS{f.FS}
}

// Stat describes a file or folder, and follows links.
func (f *Files) Stat(path string) (fs.FileInfo, error) { return fs.Stat(f.system(), path) }

// ReadDir lists a folder in the order of names.
func (f *Files) ReadDir(path string) ([]fs.DirEntry, error) { return fs.ReadDir(f.system(), path) }

// WalkDir is fs.WalkDir from a folder. The paths that visit gets start with root.
func (f *Files) WalkDir(root string, visit fs.WalkDirFunc) error {
	return fs.WalkDir(f.system(), root, func(path string, entry fs.DirEntry, err error) error {
		return visit(filepath.FromSlash(path), entry, err)
	})
}

// Absolute returns the path by which a file is known, however it was reached.
func (f *Files) Absolute(path string) string {
	if !f.readsOS() {
		return filepath.FromSlash("/" + rooted(path))
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}
