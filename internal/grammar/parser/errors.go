package parser

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/source"
)

// errorListener rewords ANTLR's first complaint for modellers, and aborts the parse, since ANTLR's own way to stop is broken.
type errorListener struct {
	antlr.DefaultErrorListener
	input *Input
}

func (l *errorListener) SyntaxError(r antlr.Recognizer, symbol any, _, _ int, _ string, _ antlr.RecognitionException) {
	if p, ok := r.(antlr.Parser); ok {
		l.unexpectedToken(p, symbol.(antlr.Token)).Abort()
	}
	offset := l.input.Offset(r.(*antlr.BaseLexer).TokenStartCharIndex)
	pos := l.input.locate(offset)
	switch char, _ := utf8.DecodeRuneInString(l.input.text.Text[offset:]); char {
	case '\'', '"':
		source.NewError(source.Syntax, pos, "this string has no closing quote").Abort()
	case '‘', '’', '“', '”':
		example := `"text"`
		if readsOCL(r) {
			example = "'text'"
		}
		source.NewError(source.Syntax, pos, "unexpected character %q", char).WithHint("strings take straight quotes: %s", example).Abort()
	case utf8.RuneError, 0:
		source.EncodingError(pos).Abort()
	default:
		source.NewError(source.Syntax, pos, "unexpected character %q", char).Abort()
	}
}

// readsOCL reports whether a grammar has OCL's expressions, so that a hint may speak of them.
func readsOCL(r antlr.Recognizer) bool { return slices.Contains(r.GetLiteralNames(), "'endif'") }

// foreignOperators are those of other languages, each with OCL's spelling.
var foreignOperators = [][2]string{{"==", "="}, {"!=", "<>"}, {"=>", "implies"}}

func (l *errorListener) unexpectedToken(p antlr.Parser, token antlr.Token) *source.Error {
	err := source.NewError(source.Syntax, l.input.Pos(token), "syntax error: unexpected %q", token.GetText())
	if token.GetTokenType() == antlr.TokenEOF {
		end := l.input.locate(len(strings.TrimRight(l.input.text.Text, " \t\r\n")))
		err = source.NewError(source.Syntax, end, "syntax error: the text ends too early")
	}
	offset := l.input.Offset(token.GetStart())
	around := l.input.text.Text[max(offset-1, 0):min(offset+2, len(l.input.text.Text))]
	for _, spellings := range foreignOperators {
		if strings.Contains(around, spellings[0]) && readsOCL(p) {
			return err.WithHint("OCL writes %s as %s", spellings[0], spellings[1])
		}
	}
	if token == p.GetCurrentToken() {
		if wanted := expectedTokens(p); len(wanted) > 0 {
			return err.WithHint("expected %s", strings.Join(wanted, " or "))
		}
	}
	return err
}

// expectedTokens names what could come next, if that is short enough to help.
func expectedTokens(p antlr.Parser) []string {
	var words []string
	literals := p.GetLiteralNames()
	for _, interval := range p.GetExpectedTokens().GetIntervals() {
		for t := max(interval.Start, 1); t < min(interval.Stop, len(literals)); t++ {
			if literals[t] != "" {
				words = append(words, `"`+strings.Trim(literals[t], "'")+`"`)
			}
		}
	}
	switch {
	case len(words) <= 4:
		return words
	case slices.Contains(words, `"if"`) && slices.Contains(words, `"("`):
		return []string{"an expression"}
	}
	return slices.DeleteFunc(words, func(w string) bool {
		return slices.Contains(words, `"Set"`) || !slices.Contains([]string{`")"`, `"}"`, `"]"`, `"then"`, `"else"`, `"endif"`, `"in"`}, w)
	})
}
