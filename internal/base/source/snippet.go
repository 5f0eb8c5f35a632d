package source

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Snippet is text that remembers where each of its bytes stands in a file,
// even if the file quotes, escapes or indents it.
type Snippet struct {
	Text string

	start  Pos
	layout layout
	escape EscapeFunc
}

type layout int

const (
	generated layout = iota // every byte stands at start
	verbatim
	embedded
)

// An EscapeFunc recognises an escape at the start of raw. It returns its length
// in bytes and the number of characters that it stands for, or 0, 0.
type EscapeFunc func(raw string) (length, characters int)

// Slice returns the text between two offsets of f.
func (f *File) Slice(start, end int) Snippet {
	return Snippet{Text: f.Text[start:end], start: f.At(start), layout: verbatim}
}

// Whole returns all the text of f.
func (f *File) Whole() Snippet { return f.Slice(0, len(f.Text)) }

// Inline returns text that was typed rather than saved, such as a flag's value.
func Inline(name, text string) Snippet { return NewFile(name, text).Whole() }

// Generated returns text that the program made for the declaration at pos.
func Generated(pos Pos, text string) Snippet { return Snippet{Text: text, start: pos} }

// Embedded returns text that the file spells from start on, with other white
// space and with the escapes that escape recognises. escape may be nil.
func Embedded(start Pos, text string, escape EscapeFunc) Snippet {
	return Snippet{Text: text, start: start, layout: embedded, escape: escape}
}

// Part returns the snippet of a stretch of s.Text, whose first byte s locates at start.
func (s Snippet) Part(start Pos, text string) Snippet {
	s.Text, s.start = text, start
	return s
}

// Pos returns the position of the first character.
func (s Snippet) Pos() Pos { return s.Locator()(0) }

// Locator returns a function from byte offsets in s.Text to positions.
func (s Snippet) Locator() func(offset int) Pos {
	switch {
	case s.layout == generated || s.start.File == nil:
		return func(int) Pos { return s.start }
	case s.layout == verbatim:
		return func(offset int) Pos { return s.start.File.At(s.start.Offset + offset) }
	}
	offsets := s.align()
	return func(offset int) Pos { return s.start.File.At(offsets[min(offset, len(offsets)-1)]) }
}

// align finds the file offset of each byte of s.Text, and of its end.
func (s Snippet) align() []int {
	raw, at := s.start.File.Text, s.start.Offset
	offsets := make([]int, 0, len(s.Text)+1)
	for i := 0; i < len(s.Text); {
		r, size := utf8.DecodeRuneInString(s.Text[i:])
		length, characters := 0, 0
		if s.escape != nil {
			length, characters = s.escape(raw[at:])
		}
		next, nextSize := utf8.DecodeRuneInString(raw[at:])
		switch {
		case length > 0 && characters == 0:
			at += length
			continue
		case length > 0:
		case strings.HasPrefix(raw[at:], s.Text[i:i+size]):
			length = size
		case unicode.IsSpace(r):
		case unicode.IsSpace(next):
			at += nextSize
			continue
		default:
			length = nextSize
		}
		for range size {
			offsets = append(offsets, at)
		}
		i += size
		at += length
	}
	return append(offsets, at)
}
