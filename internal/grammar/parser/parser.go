// Package parser turns OCL text into a syntax tree. ANTLR does not show outside it,
// except to the parsers of whole files, which share its error reporting.
package parser

import (
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/generated/oclgen"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Expression parses text as one expression.
func Expression(text source.Snippet, dialect types.Dialect) (ast.Expr, error) {
	return parse(text, dialect, (*oclgen.ExpressionParser).WholeExpression, (*builder).whole)
}

// Type parses text as a type of a dialect.
func Type(text source.Snippet, dialect types.Dialect) (*ast.Type, error) {
	start := func(p *oclgen.ExpressionParser) oclgen.ITypeNameContext { return p.WholeType().TypeName() }
	return parse(text, dialect, start, (*builder).typeName)
}

// parse runs the grammar of OCL from a start rule, and builds the syntax tree.
func parse[Tree, Node any](text source.Snippet, dialect types.Dialect, start func(*oclgen.ExpressionParser) Tree, build func(*builder, Tree) Node) (node Node, err error) {
	b := &builder{input: NewInput(text), dialect: dialect}
	tree, err := Run(b.input, lexerFor(dialect), oclgen.NewExpressionParser, start)
	if err != nil {
		return node, err
	}
	node = build(b, tree)
	return node, b.errs.Err()
}

// Run parses input with a generated lexer and parser, from the given start rule.
// It reports the first syntax error only, since later ones mostly follow from it.
func Run[L antlr.Lexer, P antlr.Parser, Tree any](
	input *Input, newLexer func(antlr.CharStream) L, newParser func(antlr.TokenStream) P, start func(P) Tree,
) (tree Tree, err error) {
	listener := &errorListener{input: input}
	lexer := newLexer(antlr.NewInputStream(input.text.Text))
	lexer.RemoveErrorListeners()
	lexer.AddErrorListener(listener)
	tokens := antlr.NewCommonTokenStream(lexer, antlr.TokenDefaultChannel)
	err = source.Attempt(func() {
		input.readTokens(tokens)
		p := newParser(tokens)
		p.RemoveErrorListeners()
		p.AddErrorListener(listener)
		// The grammars need no full-context prediction, which is slow on nested lets.
		p.GetInterpreter().SetPredictionMode(antlr.PredictionModeSLL)
		tree = start(p)
	})
	return tree, err
}

func lexerFor(dialect types.Dialect) func(antlr.CharStream) antlr.Lexer {
	return func(text antlr.CharStream) antlr.Lexer {
		lexer := oclgen.NewExpressionLexer(text)
		if dialect == types.ATL {
			return atlLexer{lexer}
		}
		return lexer
	}
}

// An atlLexer reads text in double quotes as a name, where the other dialects see a string.
type atlLexer struct{ antlr.Lexer }

type quotedName struct{ antlr.Token }

func (quotedName) GetTokenType() int { return oclgen.ExpressionLexerESCAPED_NAME }

func (l atlLexer) NextToken() antlr.Token {
	token := l.Lexer.NextToken()
	if token.GetTokenType() == oclgen.ExpressionLexerSTRING && strings.HasPrefix(token.GetText(), `"`) {
		return quotedName{token}
	}
	return token
}
