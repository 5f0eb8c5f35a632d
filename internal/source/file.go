// Package source holds users' files, positions in them, and the errors that
// point at those positions.
package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFileSize is the largest file that is read, in bytes.
const MaxFileSize = 64 << 20

// A File is a named UTF-8 text.
type File struct {
	Name string
	Text string

	once   sync.Once
	starts []int // offset of each line
}

// NewFile returns a file that holds text.
func NewFile(name, text string) *File { return &File{Name: name, Text: text} }

// ReadBytes reads a whole file of at most MaxFileSize bytes.
func ReadBytes(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, FileError(path, err)
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(f, MaxFileSize+1))
	if err != nil {
		return nil, FileError(path, err)
	}
	if len(data) > MaxFileSize {
		return nil, fmt.Errorf("%s: the file is over the size limit of %d MB", path, MaxFileSize>>20)
	}
	return data, nil
}

// FileError words a failed system call as "path: cause".
func FileError(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// ReadFile reads a text file as Decode does.
func ReadFile(path string) (*File, error) {
	data, err := ReadBytes(path)
	if err != nil {
		return nil, err
	}
	return Decode(path, data)
}

// Decode turns bytes into a file. They are UTF-8 unless a byte-order mark says
// UTF-16. Bytes that are neither become U+FFFD; see [File.CheckEncoding].
func Decode(name string, data []byte) (*File, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, FileError(name, err)
	}
	return NewFile(name, string(text)), nil
}

// CheckEncoding reports the first character that Decode could not read.
func (f *File) CheckEncoding() error {
	if i := strings.IndexAny(f.Text, "\uFFFD\x00"); i >= 0 {
		return EncodingError(f.At(i))
	}
	return nil
}

// EncodingError reports a character at pos that Decode could not read.
func EncodingError(pos Pos) *Error {
	return Errorf(pos, "the file is not UTF-8 here").WithHint("save it as UTF-8")
}

// At returns the position of a byte offset.
func (f *File) At(offset int) Pos { return Pos{File: f, Offset: min(offset, len(f.Text))} }

// AtLine returns the position of a line and a column in characters, both from 1.
func (f *File) AtLine(line, column int) Pos {
	starts := f.lineStarts()
	offset := starts[max(min(line, len(starts)), 1)-1]
	for ; column > 1 && offset < len(f.Text) && f.Text[offset] != '\n'; column-- {
		_, size := utf8.DecodeRuneInString(f.Text[offset:])
		offset += size
	}
	return f.At(offset)
}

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
type Pos struct {
	File   *File
	Offset int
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
