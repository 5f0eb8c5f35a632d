// Package source reads and writes users' files, turns them into text, and holds
// positions in that text and the errors that point at them.
package source

import (
	"cmp"
	"fmt"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/oclfind/oclfind/internal/base/lazy"
)

// A File is a named UTF-8 text.
type File struct {
	Name string
	Text string

	once   sync.Once
	starts []int // offset of each line
}

// NewFile returns a file that holds text.
func NewFile(name, text string) *File { return &File{Name: name, Text: text} }

// At returns the position of a byte offset.
func (f *File) At(offset int) Pos { return Pos{File: f, Offset: min(offset, len(f.Text))} }

// Span returns the position of the text between two byte offsets.
func (f *File) Span(start, end int) Pos { return f.At(start).To(f.At(end)) }

func (f *File) lineStarts() []int {
	f.once.Do(func() {
		f.starts = []int{0}
		for i := range len(f.Text) {
			if f.Text[i] == '\n' || f.Text[i] == '\r' && !strings.HasPrefix(f.Text[i+1:], "\n") {
				f.starts = append(f.starts, i+1)
			}
		}
	})
	return f.starts
}

// A Pos is a place in a file. The zero Pos is no place.
// A parser also records how long the token or node is that starts there.
type Pos struct {
	File   *File
	Offset int
	length int // in bytes, or 0 if it is not known
}

// To returns the position of the text from p up to end, as in first.To(last.End()).
// It returns p if end is not after p in the same file.
func (p Pos) To(end Pos) Pos {
	if end.File == p.File && end.Offset > p.Offset {
		p.length = end.Offset - p.Offset
	}
	return p
}

// token matches a word, a number, a quoted text, or one other character of a line.
var token = lazy.Regexp(`^(?:\d+\.\d+|[\pL\pM\pN_$]+|'[^'\n]*'|"[^"\n]*"|.)`)

// End returns the place just after the token or node at p. If no length is recorded, it is found from the text.
func (p Pos) End() Pos {
	if p.File == nil {
		return p
	}
	return p.File.At(p.Offset + cmp.Or(p.length, len(token().FindString(p.File.Text[p.Offset:]))))
}

// LineColumn returns the line and the column in characters, both from 1.
func (p Pos) LineColumn() (line, column int) {
	if p.File == nil {
		return 0, 0
	}
	starts := p.File.lineStarts()
	line = sort.SearchInts(starts, p.Offset+1)
	return line, utf8.RuneCountInString(p.File.Text[starts[line-1]:p.Offset]) + 1
}

func (p Pos) String() string {
	if p.File == nil {
		return ""
	}
	line, column := p.LineColumn()
	return fmt.Sprintf("%s:%d:%d", p.File.Name, line, column)
}
