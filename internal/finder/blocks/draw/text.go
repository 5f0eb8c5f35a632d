package draw

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// text returns a string that the scope does not list. Unless it is plain, no object has it yet.
func (s *Source) text(f *types.Feature) value.Value {
	if only := s.draft.OnlyStrings(); len(only) > 0 {
		return s.listed(f, only)
	}
	length := types.Range{Upper: types.Unbounded}
	if given := s.draft.Scope.Length; given != nil {
		length = *given
	}
	if s.Plain && !s.distinct[f] {
		return s.Resized("a", length)
	}
	return s.Text(length)
}

// Text returns a string of some length that no object has yet, if one is easy to find.
func (s *Source) Text(length types.Range) (text value.String) {
	for try := range maxTries {
		switch {
		case s.Plain && try < maxTries/2:
			s.counted[nil]++
			text = s.Resized(letters(s.counted[nil]), length)
		case try < maxTries-4:
			text = value.String(s.phrase(try / 2))
			if try < maxTries/2 && !length.Allows(len(text)) {
				continue
			}
			text = s.Resized(string(text), length)
		default:
			text = s.Resized(letters(s.Int64()), length)
		}
		if !s.draft.IsTaken(nil, text) {
			break
		}
	}
	return text
}

// letters returns the nth of a, b, ..., z, aa, ba and so on, from 1.
func letters(n int64) string {
	var text []byte
	for ; n > 0; n = (n - 1) / 26 {
		text = append(text, byte('a'+(n-1)%26))
	}
	return string(text)
}

// phrase returns words in camel case, so that they can serve as an identifier. A higher rank has more to choose from.
func (s *Source) phrase(rank int) string {
	noun := Pick(s, nouns())
	switch {
	case rank == 0:
		return noun
	case rank < 3:
		return Pick(s, adjectives()) + capital(noun)
	case rank < 5:
		return Pick(s, adjectives()) + capital(noun) + capital(Pick(s, nouns()))
	case rank%2 == 0:
		return noun + strconv.Itoa(s.IntN(1000))
	}
	return noun
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// Resized returns a string cut or extended to the nearest of some lengths.
func (s *Source) Resized(text string, length types.Range) value.String {
	for n := utf8.RuneCountInString(text); n < length.Lower; {
		more := "a"
		if !s.Plain {
			more = capital(Pick(s, nouns()))
		}
		text, n = text+more, n+len(more)
	}
	if runes := []rune(text); !length.Allows(len(runes)) {
		text = string(runes[:length.Upper])
	}
	return value.String(text)
}
