package parser

import (
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/grammar/generated/oclgen"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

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
