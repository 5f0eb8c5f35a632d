package parser

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/oclfind/oclfind/internal/base/source"
)

// stringOrComment matches what the lexer takes for one, in a text that need not parse.
var stringOrComment = regexp.MustCompile(`'(?:[^'\\]|\\[\s\S])*'|"(?:[^"\\]|\\[\s\S])*"|/\*[\s\S]*?\*/|(?:--|//)[^\r\n]*`)

// EndsInside reports whether text ends in a string or a block comment that is not closed.
func EndsInside(text string) bool {
	code := stringOrComment.ReplaceAllString(text, " ")
	return strings.ContainsAny(code, `'"`) || strings.Contains(code, "/*")
}

// UnixLines returns text with \n for each \r\n, unless that would change a string in it.
func UnixLines(text string) string {
	if strings.Contains(strings.Join(stringOrComment.FindAllString(text, -1), " "), "\r\n") {
		return text
	}
	return strings.ReplaceAll(text, "\r\n", "\n")
}

// JoinedComments finds the line comments of text that take up several lines of
// its file. YAML or XML has joined those, so the comment hides what the author meant as OCL.
func JoinedComments(text source.Snippet) (starts []source.Pos) {
	if !strings.Contains(text.Text, "--") && !strings.Contains(text.Text, "//") {
		return nil
	}
	locate := text.Locator()
	for _, span := range stringOrComment.FindAllStringIndex(text.Text, -1) {
		found := strings.TrimRightFunc(text.Text[span[0]:span[1]], unicode.IsSpace)
		if !strings.HasPrefix(found, "--") && !strings.HasPrefix(found, "//") {
			continue
		}
		first, last := locate(span[0]), locate(span[0]+len(found)-1)
		if strings.Contains(first.File.Text[first.Offset:last.Offset], "\n") {
			starts = append(starts, first)
		}
	}
	return starts
}
