package library

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/types"
)

var (
	twoStrings = params(types.String, types.String)
	pieces     = only(types.Sequence, types.String)
)

var searchOps = []*Op{
	{
		ID: Find, Name: "indexOf", Source: types.String, Params: params(types.String), Result: types.Integer,
		Doc:     "The first position of the argument, or 0. Nothing is found in the empty string.",
		Example: "'test'.indexOf('st') => 3",
	},
	{
		ID: FindLast, Name: "lastIndexOf", Availability: OnlyOCL, Source: types.String, Params: params(types.String), Result: types.Integer,
		Doc:     "The last position of the argument, or 0. The empty string is found after the end.",
		Example: "'test'.lastIndexOf('t') => 4",
	},
	{
		ID: StartsWith, Name: "startsWith", Source: types.String, Params: params(types.String), Result: types.Boolean,
		Doc:     "Whether the string starts with the argument.",
		Example: "'test'.startsWith('te') => true",
	},
	{
		ID: EndsWith, Name: "endsWith", Source: types.String, Params: params(types.String), Result: types.Boolean,
		Doc:     "Whether the string ends with the argument.",
		Example: "'test'.endsWith('te') => false",
	},
	{
		ID: Matches, Name: "matches", Source: types.String, Params: params(types.String), Result: types.Boolean, Pattern: true,
		Doc:     "Whether the whole string matches a regular expression. Each pattern must be a literal, without back-references, look-around or operations on character classes.",
		Example: "'ab1'.matches('[a-z]+[0-9]?') => true",
	},
	{
		ID: SubstituteAll, Name: "substituteAll", Availability: OnlyOCL, Source: types.String, Params: twoStrings, Result: types.String,
		Doc:     "With the second argument for each occurrence of the first, from left to right.",
		Example: "'aaa'.substituteAll('aa', 'b') => 'ba'",
	},
	{
		ID: SubstituteFirst, Name: "substituteFirst", Availability: OnlyOCL, Source: types.String, Params: twoStrings, Result: types.String,
		Doc:     "The same for the first occurrence; invalid if there is none.",
		Example: "'a.a'.substituteFirst('a', 'b') => 'b.a'",
	},
	{
		ID: ReplaceAll, Name: "replaceAll", Availability: OnlyOCL, Source: types.String, Params: twoStrings, Result: types.String, Pattern: true,
		Doc: "With the second argument for each match of a pattern. In that argument `$1` is a group and `\\` escapes, as in Java; " +
			"the solver knows these two only in a literal.",
		Example: "'ab12'.replaceAll('([0-9])', '<$1>') => 'ab<1><2>'",
	},
	{
		ID: ReplaceFirst, Name: "replaceFirst", Availability: OnlyOCL, Source: types.String, Params: twoStrings, Result: types.String, Pattern: true,
		Doc:     "The same for the first match, if there is one.",
		Example: "'ab12'.replaceFirst('[0-9]', '') => 'ab2'",
	},
	{
		ID: Tokenize, Name: "tokenize", Availability: OnlyOCL, Source: types.String, Params: params(types.String, types.Boolean), Result: pieces,
		Doc:     "The runs between the characters of the first argument and, if the second is true, each of those characters.",
		Example: "'a,,b'.tokenize(',', true) => Sequence{'a', ',', ',', 'b'}",
	},
	{
		ID: Derived, Name: "tokenize", Availability: OnlyOCL, Source: types.String, Params: params(types.String), Result: pieces,
		Means:   "x.tokenize(a, false)",
		Doc:     "The runs alone.",
		Example: "'a,,b'.tokenize(',') => Sequence{'a', 'b'}",
	},
	{
		ID: Derived, Name: "tokenize", Availability: OnlyOCL, Source: types.String, Result: pieces,
		Means:   `x.tokenize(' \t\n\r\f', false)`,
		Doc:     "The runs between white space.",
		Example: "' a b'.tokenize() => Sequence{'a', 'b'}",
	},
	{
		ID: Split, Name: "split", Source: types.String, Params: params(types.String), Result: pieces, Pattern: true,
		Doc:     "The pieces between the matches of a pattern, without the empty ones at the end, as in Java and USE.",
		Example: "'a,,b,'.split(',') => Sequence{'a', '', 'b'}",
	},
}

// A Piece is a part of a replacement: a text, or else the group of that number.
type Piece struct {
	Text  string
	Group int
}

// Replacement reads the second argument of replaceAll for a pattern whose groups have these names, the whole match first.
// ok is false where Java throws.
func Replacement(text string, groups []string) (list []Piece, ok bool) {
	for rest := []rune(text); len(rest) > 0; {
		piece, length := Piece{Text: string(rest[0])}, 1
		switch {
		case rest[0] != '\\' && rest[0] != '$':
		case len(rest) == 1:
			return nil, false
		case rest[0] == '\\':
			piece, length = Piece{Text: string(rest[1])}, 2
		default:
			piece = Piece{}
			if piece.Group, length = group(rest, groups); piece.Group < 0 {
				return nil, false
			}
		}
		list, rest = append(list, piece), rest[length:]
	}
	return list, true
}

// group reads $1 or ${name} at the start of a text. It takes as many digits as still number a group, and gives -1 if there is none.
func group(text []rune, groups []string) (number, length int) {
	if end := slices.Index(text, '}'); text[1] == '{' && end > 2 {
		return slices.Index(groups, string(text[2:end])), end + 1
	}
	number = -1
	for length = 1; length < len(text) && '0' <= text[length] && text[length] <= '9'; length++ {
		longer := max(number, 0)*10 + int(text[length]-'0')
		if longer >= len(groups) {
			break
		}
		number = longer
	}
	return number, length
}
