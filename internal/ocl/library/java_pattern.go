package library

import (
	"errors"
	"regexp/syntax"
	"slices"
	"unicode/utf8"

	"github.com/oclfind/oclfind/internal/base/lazy"
)

// brokenPatterns are the faults for which Java too refuses a regular expression.
var brokenPatterns = []syntax.ErrorCode{syntax.ErrMissingParen, syntax.ErrUnexpectedParen, syntax.ErrMissingBracket, syntax.ErrMissingRepeatArgument, syntax.ErrTrailingBackslash}

// patternToken matches the parts of a regular expression that can hold an opening brace, and then the brace alone.
var patternToken = lazy.Regexp(`(?s)\\Q.*?(?:\\E|$)|\\[pPxNb]\{|\\.|\[\^?\]?(?:\\.|[^\]])*\]|\{\d+(?:,\d*)?\}|\{`)

// JavaRefuses reports whether Java is sure to throw when it compiles a regular expression.
func JavaRefuses(pattern string) bool {
	_, err := syntax.Parse(pattern, syntax.Perl)
	broken, isSyntax := errors.AsType[*syntax.Error](err)
	if !isSyntax { // Java has no literal brace without a backslash.
		return slices.Contains(patternToken().FindAllString(pattern, -1), "{")
	}
	backwards := broken.Code == syntax.ErrInvalidCharRange && utf8.RuneCountInString(broken.Expr) == len("z-a")
	return backwards || slices.Contains(brokenPatterns, broken.Code)
}
