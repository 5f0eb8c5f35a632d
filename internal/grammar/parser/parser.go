// Package parser turns OCL text into a syntax tree. ANTLR does not show outside it,
// except to the parsers of whole files, which share its error reporting.
package parser

import (
	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/generated/oclgen"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Expression parses text as one expression.
func Expression(text source.Snippet, dialect types.Dialect) (ast.Expr, error) {
	input := NewInput(text)
	tree, err := Run(input, lexerFor(dialect), oclgen.NewExpressionParser, (*oclgen.ExpressionParser).WholeExpression)
	if err != nil {
		return nil, err
	}
	b := builder{input: input, dialect: dialect}
	return b.whole(tree), b.errs.Err()
}

// Type parses text as a type.
func Type(text source.Snippet) (*ast.Type, error) { return TypeIn(text, types.OCL) }

// TypeIn parses text as a type of a dialect.
func TypeIn(text source.Snippet, dialect types.Dialect) (*ast.Type, error) {
	input := NewInput(text)
	tree, err := Run(input, lexerFor(dialect), oclgen.NewExpressionParser, (*oclgen.ExpressionParser).WholeType)
	if err != nil {
		return nil, err
	}
	b := builder{input: input, dialect: dialect}
	return b.typeName(tree.TypeName()), b.errs.Err()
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
	defer func() {
		if r := recover(); r != nil {
			stop, ok := r.(syntaxError)
			if !ok {
				panic(r)
			}
			err = stop.Error
		}
	}()
	input.readTokens(tokens)

	p := newParser(tokens)
	p.RemoveErrorListeners()
	p.AddErrorListener(listener)
	// The grammars need no full-context prediction, which is slow on nested lets.
	p.GetInterpreter().SetPredictionMode(antlr.PredictionModeSLL)
	return start(p), nil
}
