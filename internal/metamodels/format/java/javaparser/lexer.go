package javaparser

import (
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/javagen"
)

var (
	commentOrLiteral = lazy.Regexp(`(?s)""".*?"""|"(?:[^"\\\r\n]|\\.)*"|'(?:[^'\\\r\n]|\\.)*'|//[^\r\n]*|/\*.*?\*/`)
	// An annotation of Java that is commented out, such as //@Override, is not JML.
	jmlStart   = lazy.Regexp(`^/[/*]@+(?:[^A-Z@]|$)`)
	unfinished = lazy.Regexp(`(?:[-&|=<>!+*%?:(,^]|\b(?:requires|ensures|invariant|maintaining|assert|assume))\s*$`)
	// The words record and sealed are names everywhere but at the start of a declaration.
	recordStart = lazy.Regexp(`^record\s+[\pL_$][\pL\pN_$]*\s*[(<]`)
	sealedStart = lazy.Regexp(`^sealed\s+(?:\w+\s+){0,6}(?:class|interface)\s`)
	jmlMarks    = lazy.Regexp(`(?m)"(?:[^"\\\r\n]|\\.)*"|'(?:[^'\\\r\n]|\\.)'|\A/[/*]@+|(?:^|\r)[ \t]*@+(?:\*/\z)?|@*\*/\z|//[^\r\n]*|@+[ \t\r]*$`)
)

// uncomment blanks the comments and the marks around JML, and says of each byte whether it is JML. No offset changes.
func uncomment(text string) (plain string, isJML []bool) {
	out, isJML := []byte(text), make([]bool, len(text)+1)
	blank := func(from, to int) { copy(out[from:to], strings.Repeat(" ", to-from)) }
	var last []int // the latest annotation
	// A line such as //@MAX > 0 is JML too, if the clause before it is unfinished, or if it is so itself.
	continues := func(span []int) bool {
		if last == nil || !strings.HasPrefix(text[span[0]:], "//@") || strings.TrimSpace(text[last[1]:span[0]]) != "" {
			return false
		}
		return unfinished().Match(out[last[0]:last[1]]) || unfinished().Match(out[span[0]:span[1]])
	}
	for _, span := range commentOrLiteral().FindAllStringIndex(text, -1) {
		switch found := text[span[0]:span[1]]; {
		case jmlStart().MatchString(found), continues(span):
			last = span
			for i := span[0]; i < span[1]; i++ {
				isJML[i] = true
			}
			for _, mark := range jmlMarks().FindAllStringIndex(found, -1) {
				if first := found[mark[0]]; first != '"' && first != '\'' {
					blank(span[0]+mark[0], span[0]+mark[1])
				}
			}
		case found[0] == '/':
			blank(span[0], span[1])
		}
	}
	return string(out), isJML
}

// keywordType returns the token type that a word has at the start of a clause of JML, or 0.
func keywordType(word string) int {
	switch strings.TrimSuffix(word, "_redundantly") {
	case "pure", "strictly_pure", "spec_pure", "nullable", "non_null", "nullable_by_default", "non_null_by_default", "spec_public",
		"spec_protected", "ghost", "model", "helper", "function", "instance", "spec_bigint_math", "code_java_math":
		return javagen.JavaParserJML_MODIFIER
	case "behavior", "behaviour", "normal_behavior", "normal_behaviour", "exceptional_behavior", "exceptional_behaviour":
		return javagen.JavaParserBEHAVIOR
	case "also":
		return javagen.JavaParserALSO
	case "requires", "pre", "ensures", "post":
		return javagen.JavaParserCLAUSE
	case "signals", "exsures":
		return javagen.JavaParserSIGNALS
	case "signals_only":
		return javagen.JavaParserSIGNALS_ONLY
	case "assignable", "modifies", "modifiable", "assigns", "writes":
		return javagen.JavaParserASSIGNABLE
	case "old":
		return javagen.JavaParserOLD
	case "invariant":
		return javagen.JavaParserINVARIANT
	case "maintaining", "loop_invariant", "decreases", "decreasing", "loop_modifies", "loop_writes", "loop_assigns", "loop_decreases":
		return javagen.JavaParserLOOP_CLAUSE
	case "assume":
		return javagen.JavaParserASSUME
	case "set":
		return javagen.JavaParserSET
	case "diverges", "when", "accessible", "callable", "measured_by", "captures", "duration", "working_space", "forall",
		"unreachable", "hence_by", "show", "debug", "constraint", "initially", "axiom", "represents":
		return javagen.JavaParserOTHER_CLAUSE
	}
	return 0
}

// A retyped is a token whose type depends on its place.
type retyped struct {
	antlr.Token
	kind int
}

func (t retyped) GetTokenType() int { return t.kind }

// A jmlLexer tells the keywords of JML from names, and the semicolons inside a quantifier from that which ends its clause.
type jmlLexer struct {
	antlr.Lexer
	inJML          func(antlr.Token) bool
	textFrom       func(antlr.Token) string // the rest of the file, without its comments
	previous, next antlr.Token
	quantified     bool // the clause has had a quantifier
}

func (l *jmlLexer) NextToken() antlr.Token {
	token := l.next
	if token == nil {
		token = l.Lexer.NextToken()
	}
	l.next = nil
	switch kind := keywordType(token.GetText()); {
	case token.GetText() == "record" && recordStart().MatchString(l.textFrom(token)):
		token = retyped{token, javagen.JavaParserRECORD}
	case token.GetText() == "sealed" && sealedStart().MatchString(l.textFrom(token)):
		token = retyped{token, javagen.JavaParserSEALED}
	case !l.inJML(token):
	case token.GetTokenType() == javagen.JavaParserQUANTIFIER:
		l.quantified = true
	case token.GetText() == ";" && l.quantified:
		l.next = l.Lexer.NextToken()
		word := l.next.GetText()
		l.quantified = l.inJML(l.next) && keywordType(word) == 0 &&
			!slices.Contains([]string{"|}", "{|", "}", "assert", "public", "protected", "private", "static", "return"}, word)
		if l.quantified {
			token = retyped{token, javagen.JavaParserSEPARATOR}
		}
	case kind != 0 && (l.startsClause() || token.GetText() == "nullable" || token.GetText() == "non_null"):
		token = retyped{token, kind}
	}
	l.previous = token
	return token
}

func (l *jmlLexer) startsClause() bool {
	p := l.previous
	return p == nil || !l.inJML(p) ||
		slices.Contains([]int{javagen.JavaParserJML_MODIFIER, javagen.JavaParserBEHAVIOR, javagen.JavaParserALSO}, p.GetTokenType()) ||
		slices.Contains([]string{";", "{|", "|}", "{", "}", "public", "protected", "private", "static", "final"}, p.GetText())
}

var unicodeEscape = lazy.Regexp(`\\u+00(?:0[aAdD]|2[aAfF27]|5[cC])`)

// checkEscapes refuses the Unicode escapes that would end a comment or a literal, since Java replaces them first.
func checkEscapes(file *source.File) error {
	if at := unicodeEscape().FindStringIndex(file.Text); at != nil {
		return source.NewError(source.Unsupported, file.Span(at[0], at[1]), "a Unicode escape for a line break, a quote, a slash or a star is not supported")
	}
	return nil
}
