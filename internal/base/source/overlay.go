package source

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// An Overlay is a file system in which texts that are not saved hide the files of their paths. Its root is that of the machine.
type Overlay struct {
	// Base has the other files. If it is nil, they are the operating system's.
	Base fs.FS
	// Texts holds each text by its absolute path.
	Texts map[string]string
}

// native returns the absolute path of a name in an overlay.
func native(name string) string {
	if name = filepath.FromSlash(name); filepath.VolumeName(name) != "" {
		return name
	}
	return filepath.Join(string(filepath.Separator), name)
}

// text returns the text of a name as an open file, or nil if there is none.
func (o Overlay) text(name string) *textFile {
	content, found := o.Texts[native(name)]
	if !found {
		return nil
	}
	// An editor has decoded the text already, and a byte-order mark overrules the encoding that XML declares.
	if strings.HasPrefix(content, "<?xml") {
		content = "\uFEFF" + content
	}
	return &textFile{strings.NewReader(content), path.Base(name)}
}

// Open opens a text, or else a file or folder. It refuses a pipe or a device, which might never answer.
func (o Overlay) Open(name string) (fs.File, error) {
	if text := o.text(name); text != nil {
		return text, nil
	}
	if o.Base != nil {
		return o.Base.Open(name)
	}
	if info, err := os.Stat(native(name)); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	return os.Open(native(name))
}

// Stat describes a text, or else a file or folder.
func (o Overlay) Stat(name string) (fs.FileInfo, error) {
	if text := o.text(name); text != nil {
		return text, nil
	}
	if o.Base != nil {
		return fs.Stat(o.Base, name)
	}
	return os.Stat(native(name))
}

// ReadDir lists a folder with the texts in it, of which some may never have been saved.
func (o Overlay) ReadDir(name string) (entries []fs.DirEntry, err error) {
	if o.Base != nil {
		entries, err = fs.ReadDir(o.Base, name)
	} else {
		entries, err = os.ReadDir(native(name))
	}
	for file, content := range o.Texts {
		listed := func(e fs.DirEntry) bool { return e.Name() == filepath.Base(file) }
		if filepath.Dir(file) == native(name) && !slices.ContainsFunc(entries, listed) {
			entries, err = append(entries, fs.FileInfoToDirEntry(&textFile{strings.NewReader(content), filepath.Base(file)})), nil
		}
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}

// A textFile is an open text of an overlay, and its own fs.FileInfo.
type textFile struct {
	*strings.Reader
	name string
}

func (f *textFile) Stat() (fs.FileInfo, error) { return f, nil }
func (f *textFile) Close() error               { return nil }
func (f *textFile) Name() string               { return f.name }
func (f *textFile) Mode() fs.FileMode          { return 0o444 }
func (f *textFile) ModTime() time.Time         { return time.Time{} }
func (f *textFile) IsDir() bool                { return false }
func (f *textFile) Sys() any                   { return nil }
