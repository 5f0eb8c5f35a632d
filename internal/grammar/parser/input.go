package parser

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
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
func (in *Input) Pos(token antlr.Token) source.Pos { return in.Span(token, token) }

// Span returns the position of the text from one token to another.
func (in *Input) Span(first, last antlr.Token) source.Pos {
	return in.locate(in.Offset(first.GetStart())).To(in.locate(in.Offset(last.GetStop() + 1)))
}

// At returns the position of a syntax node that starts where a rule's match does.
func (in *Input) At(c antlr.ParserRuleContext) ast.At { return ast.At(in.Pos(c.GetStart())) }

// Node returns the position of all that a rule has matched.
func (in *Input) Node(c antlr.ParserRuleContext) source.Pos {
	return in.Span(c.GetStart(), cmp.Or(c.GetStop(), c.GetStart()))
}

// Text returns the part of the text that a rule has matched.
func (in *Input) Text(c antlr.ParserRuleContext) source.Snippet {
	return in.Between(c.GetStart(), c.GetStop())
}

// Between returns the text from one token to another, which is empty if last comes before first.
func (in *Input) Between(first, last antlr.Token) source.Snippet {
	start := in.Offset(first.GetStart())
	return in.text.Part(in.locate(start), in.text.Text[start:max(start, in.Offset(last.GetStop()+1))])
}

// maxStretch bounds the tokens of one statement, in a grammar that recurses on operators which open no bracket.
const maxStretch = 20_000

// LimitStatements stops [Run] if too many tokens come without one that ends a statement. The function that starts the parser calls it.
func (in *Input) LimitStatements(p antlr.Parser, ends ...string) {
	length := 0
	for _, token := range p.GetTokenStream().(*antlr.CommonTokenStream).GetAllTokens() {
		if length++; slices.Contains(ends, token.GetText()) {
			length = 0
		} else if length > maxStretch {
			source.NewError(source.Limit, in.Pos(token), "more tokens than the limit of %d come without %s", maxStretch, strings.Join(ends, " or ")).Abort()
		}
	}
}

// readTokens lexes the whole text. It stops at a limit, and at tokens that the grammar would misread.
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
		case "inv", "invariant", "context", "def":
			depth -= top.lets
			top.lets = 0
		case "/": // or else the start of a comment would pass for a division by unlimited
			if strings.HasPrefix(in.text.Text[in.Offset(token.GetStart()):], "/*") {
				source.NewError(source.Syntax, in.Pos(token), "this comment has no end").WithHint("close it with */").Abort()
			}
		default:
			if strings.HasPrefix(text, "_'") && strings.ContainsRune(text, utf8.RuneError) {
				source.EncodingError(in.Pos(token)).Abort()
			}
		}
		if depth > MaxNesting {
			source.NewError(source.Limit, in.Pos(token), "nesting is over the limit of %d levels", MaxNesting).Abort()
		}
		if i > MaxTokens {
			source.NewError(source.Limit, in.Pos(token), "the text is over the limit of %d tokens", MaxTokens).Abort()
		}
		tokens.Consume()
	}
}
