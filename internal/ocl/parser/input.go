package parser

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/source"
)

// Limits that keep the recursion of every later stage within Go's stack.
const (
	// MaxNesting bounds brackets, ifs and lets inside one another.
	MaxNesting = 3000
	// MaxTokens bounds the tokens of one text.
	MaxTokens = 500_000
)

// An Input is a text being parsed. It maps tokens to positions in the user's file.
type Input struct {
	text   source.Snippet
	locate func(offset int) source.Pos
	bytes  []int // offset of each character and of the end; nil if the text is ASCII
}

// NewInput prepares text for Run.
func NewInput(text source.Snippet) *Input {
	in := &Input{text: text, locate: text.Locator()}
	if utf8.RuneCountInString(text.Text) != len(text.Text) {
		for i := range text.Text {
			in.bytes = append(in.bytes, i)
		}
		in.bytes = append(in.bytes, len(text.Text))
	}
	return in
}

// Offset returns the byte offset in the text of ANTLR's character index.
func (in *Input) Offset(index int) int {
	if in.bytes == nil {
		return min(index, len(in.text.Text))
	}
	return in.bytes[min(index, len(in.bytes)-1)]
}

// Pos returns the position of a token.
func (in *Input) Pos(token antlr.Token) source.Pos { return in.locate(in.Offset(token.GetStart())) }

// syntaxError carries an error out of ANTLR, whose own way to stop is broken.
type syntaxError struct{ Error *source.Error }

// readTokens lexes the whole text, and stops at a limit.
func (in *Input) readTokens(tokens *antlr.CommonTokenStream) {
	type bracket struct {
		text string
		lets int // lets inside it whose bodies may not have ended
	}
	open, depth := []bracket{{}}, 0
	for i := 1; ; i++ {
		token := tokens.LT(1)
		if token.GetTokenType() == antlr.TokenEOF {
			tokens.Seek(0)
			return
		}
		top := &open[len(open)-1]
		switch text := token.GetText(); text {
		case "(", "[", "{", "if":
			open = append(open, bracket{text: text})
			depth++
		case "let":
			top.lets++
			depth++
		case ")", "]", "}", "endif", "end":
			if len(open) > 1 && (text != "end" || top.text == "if") {
				depth -= 1 + top.lets
				open = open[:len(open)-1]
			}
		case "inv", "context", "def":
			depth -= top.lets
			top.lets = 0
		}
		if depth > MaxNesting {
			panic(syntaxError{source.Errorf(in.Pos(token), "nesting is over the limit of %d levels", MaxNesting)})
		}
		if i > MaxTokens {
			panic(syntaxError{source.Errorf(in.Pos(token), "the text is over the limit of %d tokens", MaxTokens)})
		}
		tokens.Consume()
	}
}

// errorListener rewords ANTLR's first complaint for modellers, and stops the parse.
type errorListener struct {
	antlr.DefaultErrorListener
	input *Input
}

func (l *errorListener) SyntaxError(r antlr.Recognizer, symbol any, _, _ int, _ string, _ antlr.RecognitionException) {
	if p, ok := r.(antlr.Parser); ok {
		panic(syntaxError{l.unexpectedToken(p, symbol.(antlr.Token))})
	}
	offset := l.input.Offset(r.(*antlr.BaseLexer).TokenStartCharIndex)
	pos := l.input.locate(offset)
	switch char, _ := utf8.DecodeRuneInString(l.input.text.Text[offset:]); char {
	case '\'', '"':
		panic(syntaxError{source.Errorf(pos, "this string has no closing quote")})
	case '‘', '’', '“', '”':
		panic(syntaxError{source.Errorf(pos, "unexpected character %q", char).WithHint("strings take straight quotes: 'text'")})
	case utf8.RuneError, 0:
		panic(syntaxError{source.EncodingError(pos)})
	default:
		panic(syntaxError{source.Errorf(pos, "unexpected character %q", char)})
	}
}

// habits are operators of other languages, each with OCL's spelling.
var habits = [][2]string{{"==", "="}, {"!=", "<>"}, {"=>", "implies"}}

func (l *errorListener) unexpectedToken(p antlr.Parser, token antlr.Token) *source.Error {
	err := source.Errorf(l.input.Pos(token), "syntax error: unexpected %q", token.GetText())
	if token.GetTokenType() == antlr.TokenEOF {
		end := l.input.locate(len(strings.TrimRight(l.input.text.Text, " \t\r\n")))
		err = source.Errorf(end, "syntax error: the text ends too early")
	}
	offset := l.input.Offset(token.GetStart())
	around := l.input.text.Text[max(offset-1, 0):min(offset+2, len(l.input.text.Text))]
	for _, habit := range habits {
		if strings.Contains(around, habit[0]) {
			return err.WithHint("OCL writes %s as %s", habit[0], habit[1])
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
