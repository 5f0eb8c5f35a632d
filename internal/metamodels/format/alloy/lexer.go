package alloy

import (
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/source"
	gen "github.com/oclfind/oclfind/internal/grammar/generated/alloygen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
)

// A retyped is a token whose type depends on its neighbours.
type retyped struct {
	antlr.Token
	kind int
}

func (t retyped) GetTokenType() int { return t.kind }

// A lexer gives tokens the types that let the parser decide by one token.
type lexer struct {
	antlr.Lexer
	input   *parser.Input
	dynamic bool // the file is DynAlloy
	// ahead has the tokens from the current one on, as far as they have been looked at.
	ahead        []antlr.Token
	previous     string
	afterOperand bool
}

func (l *lexer) token(i int) antlr.Token {
	for len(l.ahead) <= i {
		l.ahead = append(l.ahead, l.Lexer.NextToken())
	}
	return l.ahead[i]
}

// is reports whether the token so far ahead has one of some texts.
func (l *lexer) is(i int, texts ...string) bool { return slices.Contains(texts, l.token(i).GetText()) }

func (l *lexer) isName(i int) bool { return l.token(i).GetTokenType() == gen.AlloyParserNAME }

// declares reports whether a declaration follows the current token.
func (l *lexer) declares() bool {
	i := 1
	for l.is(i, "private", "disj") && i < 3 {
		i++
	}
	for l.isName(i) && l.is(i+1, ",") {
		i += 2
	}
	return l.isName(i) && l.is(i+1, ":") && !l.is(i+2, "run", "check")
}

func (l *lexer) NextToken() antlr.Token {
	token := l.token(0)
	if kind := l.typeOf(token.GetText()); kind != 0 {
		token = retyped{token, kind}
	}
	l.previous, l.ahead = token.GetText(), l.ahead[1:]
	l.afterOperand = l.previous == ")" || l.previous == "]" || l.previous == "}" ||
		slices.Contains([]int{gen.AlloyParserNAME, gen.AlloyParserNUMBER, gen.AlloyParserSTRING}, token.GetTokenType())
	return token
}

// typeOf returns the type of the current token, or 0 if it keeps its own.
func (l *lexer) typeOf(text string) int {
	multiplicity := text == "one" || text == "lone" || text == "some" || text == "set"
	switch {
	case multiplicity && l.previous == "->":
		return gen.AlloyParserRIGHT_MULTIPLICITY
	case multiplicity && l.is(1, "->"):
		return gen.AlloyParserLEFT_MULTIPLICITY
	case (text == "int" || text == "sum" || text == "disj") && (l.is(1, "[") || l.previous == "."):
		return gen.AlloyParserNAME
	}
	switch text {
	case "all", "no", "some", "lone", "one", "sum":
		if text == "all" || l.previous != ":" && l.previous != "disj" && l.declares() {
			return gen.AlloyParserQUANTIFIER
		}
	case "{":
		if l.declares() {
			return gen.AlloyParserCOMPREHENSION
		}
	case "-":
		if !l.afterOperand && l.token(1).GetTokenType() == gen.AlloyParserNUMBER {
			return gen.AlloyParserNEGATIVE
		}
	case "!", "not":
		if l.is(1, "in", "=", "<", ">", "<=", "=<", ">=") {
			return gen.AlloyParserNEGATED
		}
	}
	if l.isName(0) && l.is(1, ":") && l.is(2, "run", "check") {
		return gen.AlloyParserLABEL
	}
	if l.dynamic {
		return l.dynamicType(text)
	}
	if isTemporal(text) || l.token(0).GetTokenType() == gen.AlloyParserPRIME {
		refuseTemporal(l.input.Pos(l.token(0)), text)
	}
	return 0
}

func isTemporal(word string) bool {
	switch word {
	case "var", "steps", ";", "always", "eventually", "after", "until", "releases", "historically", "once", "before", "since", "triggered":
		return true
	}
	return false
}

func refuseTemporal(at source.Pos, text string) {
	source.NewError(source.Unsupported, at, "%q belongs to Alloy's temporal logic, which is not supported", text).
		WithHint("model time with a signature and util/ordering; if this is a name, choose another").Abort()
}

// dynamicType tells the keywords of DynAlloy from names.
func (l *lexer) dynamicType(text string) int {
	if l.isName(0) && (l.is(1, ":=") || l.is(1, ".") && l.is(3, ":=")) && l.previous != "." {
		return gen.AlloyParserTARGET
	}
	kind, fits := 0, false
	switch text {
	case "act", "action":
		kind, fits = gen.AlloyParserACTION, l.isName(1) && l.is(2, "[", "(", "{")
	case "prog", "program":
		kind, fits = gen.AlloyParserPROGRAM, l.isName(1) || l.is(1, "{", "(")
	case "assert", "assertCorrectness":
		kind, fits = gen.AlloyParserCORRECTNESS, text != "assert" || l.is(2, "[", "(") || l.is(3, "pre") && l.is(4, "{")
	case "pre":
		kind, fits = gen.AlloyParserPRE, l.is(1, "{") && l.previous == "{"
	case "post":
		kind, fits = gen.AlloyParserPOST, l.is(1, "{") && l.afterOperand
	case "var":
		kind, fits = gen.AlloyParserLOCALS, l.is(1, "[")
	case "call":
		kind, fits = gen.AlloyParserCALL, l.isName(1) && l.is(2, "[")
	case "assume":
		kind, fits = gen.AlloyParserASSUME, l.is(1, "(")
	case "if":
		kind, fits = gen.AlloyParserIF, l.is(1, "(")
	case "while":
		kind, fits = gen.AlloyParserWHILE, l.is(1, "(")
	case "do":
		kind, fits = gen.AlloyParserDO, l.previous == ")" && l.is(1, "{", "(")
	case "repeat":
		kind, fits = gen.AlloyParserREPEAT, l.is(1, "{", "(")
	case "skip":
		kind, fits = gen.AlloyParserNOTHING, true
	case "lurs":
		kind, fits = gen.AlloyParserLURS, true
	}
	if !fits {
		return 0
	}
	return kind
}

// straightPrimes spells each prime of a name as an apostrophe.
var straightPrimes = strings.NewReplacer("‘", "'", "’", "'")
