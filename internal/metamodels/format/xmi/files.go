package xmi

import (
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
	parsed  map[string]parsedFile  // by absolute path
	located map[[2]string]*located // by the file that refers and the URI
	size    int64
}

type parsedFile struct {
	top *element
	err error
}

// A located is what a URI stands for.
type located struct {
	file    string
	err     error       // why there is no file
	content *parsedFile // once it has been opened
}

// find returns what a URI names at pos.
func (s *fileSet) find(uri string, pos source.Pos) *located {
	key := [2]string{pos.File.Name, uri}
	if s.located[key] == nil {
		file, err := ecore.Locate(s.Files, pos.File.Name, uri)
		s.located[key] = &located{file: file, err: err}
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
		return nil, source.NewError(source.FileAccess, pos, "cannot read %q, which this refers to: %v", uri, found.err).
			WithHint("put the file or a link to it there, or refer to it by a relative path")
	}
	found.content = new(s.parse(found.file, pos))
	return found.content.top, found.content.err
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
