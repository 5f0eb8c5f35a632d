package xmi

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
)

// Limits on the files of one snapshot.
const (
	MaxFiles = 10_000
	MaxSize  = 2 * source.MaxFileSize // of all together, in bytes
)

// A fileSet finds and parses the files of a snapshot, each once.
type fileSet struct {
	ecore.Options
	parsed   map[string]parsedFile  // by absolute path
	located  map[[2]string]*located // by the file that refers and the URI
	size     int64
	warnings source.Errors
}

type parsedFile struct {
	top *element
	err error
}

// A located is what a URI stands for.
type located struct {
	file    string
	remark  *source.Error // why there is no file, or that it is only one of the same name
	content *parsedFile   // once it has been opened
}

// find returns what a URI names at pos.
func (s *fileSet) find(uri string, pos source.Pos) *located {
	key := [2]string{pos.File.Name, uri}
	if s.located[key] == nil {
		file, remark := s.locate(uri, pos)
		s.located[key] = &located{file: file, remark: remark}
	}
	return s.located[key]
}

// open returns the root element of the file that a URI names at pos. For a file
// that cannot be read, it returns the error only once, and afterwards nothing.
func (s *fileSet) open(uri string, pos source.Pos) (*element, error) {
	found := s.find(uri, pos)
	switch {
	case found.content != nil:
		return found.content.top, nil
	case found.file == "":
		found.content = &parsedFile{}
		return nil, found.remark
	case found.remark != nil:
		s.warnings = append(s.warnings, found.remark)
	}
	found.content = new(s.parse(found.file, pos))
	return found.content.top, found.content.err
}

// locate returns the file that a URI names. There is a warning if only one of the same name is to be found, and an error if none is.
func (s *fileSet) locate(uri string, pos source.Pos) (string, *source.Error) {
	from, name := pos.File.Name, strings.ReplaceAll(xmltree.DecodeURI(uri), `\`, "/")
	paths := candidates(filepath.Dir(from), filepath.Dir(s.Files.Absolute(from)), name)
	cause := errors.New("nothing is fetched, and there is no file of that name beside this one")
	for _, candidate := range paths {
		info, err := s.Files.Stat(candidate)
		switch {
		case err == nil && info.Mode().IsRegular():
			return candidate, nil
		case len(paths) > 1:
			cause = errors.New("no folder above this file has that path, and there is no file of that name beside this one")
		case err == nil:
			cause = fmt.Errorf("%s is no regular file", candidate)
		default:
			cause = errors.New(source.First(source.FileError(candidate, err)).Message)
		}
	}
	inWorkspace := strings.HasPrefix(name, "platform:")
	switch file := ecore.FindFile(s.Files, from, uri, nil); {
	case file != "" && inWorkspace:
		return file, nil
	case file != "" && s.Files.Absolute(file) != s.Files.Absolute(from):
		return file, source.NewError(source.Suspicious, pos, "%q is not to be found, so %s is read in its place", uri, file)
	}
	return "", source.NewError(source.FileAccess, pos, "cannot read %q, which this refers to: %v", uri, cause).WithHint("put the file there, or beside this one")
}

// candidates lists the paths that a decoded URI may stand for in a folder. The workspace of
// platform:/resource/project/path is one of the folders above, and the project may be one itself, under another name.
func candidates(folder, absolute, uri string) []string {
	if inWorkspace, ok := strings.CutPrefix(uri, "platform:/resource/"); ok {
		var found []string
		_, inProject, _ := strings.Cut(inWorkspace, "/")
		for _, rest := range []string{inWorkspace, inProject} {
			for above, at := folder, absolute; ; above, at = filepath.Join(above, ".."), filepath.Dir(at) {
				found = append(found, filepath.Join(above, filepath.FromSlash(rest)))
				if filepath.Dir(at) == at {
					break
				}
			}
		}
		return found
	}
	if local, ok := strings.CutPrefix(uri, "file:"); ok && (!strings.HasPrefix(local, "//") || strings.HasPrefix(local, "///")) {
		uri = path.Clean(local)
		if drive := filepath.FromSlash(strings.TrimPrefix(uri, "/")); filepath.VolumeName(drive) != "" {
			return []string{drive}
		}
	}
	switch scheme, _, _ := strings.Cut(uri, "/"); {
	case strings.Contains(scheme, ":"), strings.HasPrefix(uri, "//"): // the file is on another machine
		return nil
	case path.IsAbs(uri):
		return []string{filepath.FromSlash(uri)}
	}
	return []string{filepath.Join(folder, filepath.FromSlash(uri))}
}

func (s *fileSet) parse(file string, pos source.Pos) parsedFile {
	absolute := s.Files.Absolute(file)
	if known, ok := s.parsed[absolute]; ok {
		return known
	}
	if info, err := s.Files.Stat(file); err == nil {
		s.size += info.Size()
	}
	switch {
	case len(s.parsed) >= MaxFiles:
		return parsedFile{err: source.NewError(source.Limit, pos, "the snapshot is over the limit of %d files", MaxFiles)}
	case s.size > MaxSize:
		return parsedFile{err: source.NewError(source.Limit, pos, "with %s, the files of the snapshot are over the size limit of %d MB", file, MaxSize>>20)}
	}
	var p parsedFile
	data, err := s.Files.ReadBytes(file)
	if err == nil {
		p.top, err = xmltree.Parse(file, data)
	}
	if err != nil {
		cause := source.First(err)
		if cause.Pos.File == nil {
			cause.Pos = pos
		} else {
			cause = cause.WithNote(pos, "this refers to the file")
		}
		p.err = cause
	}
	s.parsed[absolute] = p
	return p
}
