package ecore

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
)

// This file finds the file that a URI names. Nothing is fetched.

// namedRoots start the URIs that go on with the name of a project, a plug-in or a path map, whose folder only Eclipse's settings know.
var namedRoots = []string{"platform:/resource/", "platform:/plugin/", "pathmap://"}

// Locate returns the file that uri names in the file from, or says why there is none.
func Locate(files *source.Files, from, uri string) (string, error) {
	uri = plainURI(uri)
	for _, root := range namedRoots {
		if inside, ok := strings.CutPrefix(uri, root); ok {
			return inFolderAbove(files, from, inside)
		}
	}
	file := localPath(filepath.Dir(from), uri)
	if file == "" {
		return "", errors.New("nothing is fetched")
	}
	if err := checkRegular(files, file); err != nil {
		return "", err
	}
	return file, nil
}

// FindFile is Locate for a file of a model, which need not be where its URI says. It may then be among the given
// files, of which the one whose path ends most like the URI is taken, or beside from. The result is "" if it is nowhere.
func FindFile(files *source.Files, from, uri string, given []string) string {
	if file, err := Locate(files, from, uri); err == nil {
		return file
	}
	uri = plainURI(uri)
	likeness := func(file string) int { return commonEnd(filepath.ToSlash(files.Absolute(file)), uri) }
	candidates := namesakes(given, path.Base(uri))
	slices.SortStableFunc(candidates, func(a, b string) int { return likeness(b) - likeness(a) })
	for _, file := range append(candidates, filepath.Join(filepath.Dir(from), path.Base(uri))) {
		if checkRegular(files, file) == nil {
			return file
		}
	}
	return ""
}

// namesakes returns the files that have a name.
func namesakes(files []string, name string) []string {
	return seq.Filter(files, func(file string) bool { return filepath.Base(file) == name })
}

// commonEnd counts the last segments in which two paths agree.
func commonEnd(a, b string) (n int) {
	for ; path.Base(a) == path.Base(b) && a != path.Dir(a); n++ {
		a, b = path.Dir(a), path.Dir(b)
	}
	return n
}

// plainURI returns a URI without its fragment, its escapes and the backslashes of Windows.
func plainURI(uri string) string {
	uri, _, _ = strings.Cut(uri, "#")
	return strings.ReplaceAll(xmltree.DecodeURI(uri), `\`, "/")
}

// localPath returns the path that a plain URI stands for in a folder, or "" if it is on another machine.
func localPath(folder, uri string) string {
	if local, ok := strings.CutPrefix(uri, "file:"); ok && (!strings.HasPrefix(local, "//") || strings.HasPrefix(local, "///")) {
		uri = path.Clean(local)
		if drive := filepath.FromSlash(strings.TrimPrefix(uri, "/")); filepath.VolumeName(drive) != "" {
			return drive
		}
	}
	switch scheme, _, _ := strings.Cut(uri, "/"); {
	case strings.Contains(scheme, ":"), strings.HasPrefix(uri, "//"):
		return ""
	case path.IsAbs(uri):
		return filepath.FromSlash(uri)
	}
	return filepath.Join(folder, filepath.FromSlash(uri))
}

// inFolderAbove returns the file at name/path. The name is that of a folder in one of those
// above the file from, or that of the Eclipse project which one of those is. The nearest wins.
func inFolderAbove(files *source.Files, from, inside string) (string, error) {
	name, rest, _ := strings.Cut(inside, "/")
	folder, absolute := filepath.Dir(from), filepath.Dir(files.Absolute(from))
	for filepath.IsLocal(inside) {
		if file := filepath.Join(folder, filepath.FromSlash(inside)); checkRegular(files, file) == nil {
			return file, nil
		}
		if file := filepath.Join(folder, filepath.FromSlash(rest)); checkRegular(files, file) == nil && projectName(files, folder) == name {
			return file, nil
		}
		if filepath.Dir(absolute) == absolute {
			break
		}
		folder, absolute = filepath.Join(folder, ".."), filepath.Dir(absolute)
	}
	return "", fmt.Errorf("no folder above this file has %s", inside)
}

// projectName returns the name of the Eclipse project that a folder is, or "".
func projectName(files *source.Files, folder string) string {
	file, err := files.Peek(filepath.Join(folder, ".project"))
	if err != nil {
		return ""
	}
	description, err := xmltree.Parse(file.Name, []byte(file.Text))
	if err != nil || len(description.All("name")) == 0 {
		return ""
	}
	return strings.TrimSpace(description.All("name")[0].Text)
}

func checkRegular(files *source.Files, file string) error {
	switch info, err := files.Stat(file); {
	case err != nil:
		return errors.New(source.First(source.FileError(file, err)).Message)
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is no regular file", file)
	}
	return nil
}
