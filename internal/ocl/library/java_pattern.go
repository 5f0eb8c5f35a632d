package library

import (
	"errors"
	"regexp/syntax"
	"slices"
	"strings"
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

// ParsePattern returns the regular expression of a text. It refuses operations on character classes, which
// Java's engine has, and which Go's would take for plain characters.
func ParsePattern(pattern string) (*syntax.Regexp, error) {
	tree, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return nil, err
	}
	tokens, isClosedTwice := patternToken().FindAllString(pattern, -1), strings.Contains(patternToken().ReplaceAllString(pattern, ""), "]")
	for _, token := range tokens {
		members, isClass := strings.CutPrefix(token, "[")
		members = plainMember().ReplaceAllString(members, " ")
		if isClass && (strings.Contains(members, "&&") || isClosedTwice && strings.Contains(members, "[")) {
			return nil, errors.New("a character class has && or another class in it, so list its characters instead")
		}
	}
	return tree, nil
}

// plainMember matches what has no part in an operation on classes: an escaped character, and the start of a name such as [:alpha:].
var plainMember = lazy.Regexp(`(?s)\\.|\[:`)
