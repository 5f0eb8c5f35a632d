package cooml

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/coomlgen"
)

// This file turns goals into plain trees, in which x.p(y) is p(x, y).

type termKind int

const (
	word termKind = iota // a variable, or a constant such as red
	number
	quoted
	truth
	operation // an arithmetic operator or a comparison
	atom      // a predicate with its arguments
	negation
)

// A term is a goal or a part of one.
type term struct {
	kind termKind
	text string // the word, literal, operator or predicate
	args []*term
	pos  source.Pos
}

// A signature tells predicates apart.
type signature struct {
	name  string
	arity int
}

func (s signature) String() string { return s.name + "/" + strconv.Itoa(s.arity) }

func (t *term) signature() signature { return signature{t.text, len(t.args)} }

// isVariable reports whether t is spelt as a variable of a rule is.
func (t *term) isVariable() bool {
	first, _ := utf8.DecodeRuneInString(t.text)
	return t.kind == word && (first == '_' || unicode.IsUpper(first))
}

// isAggregate reports whether t is an atom such as sum(X, p(X), S), which has a goal among its arguments.
func (t *term) isAggregate() bool {
	return t.kind == atom && seq.Find(t.args, func(arg *term) bool { return arg.kind == atom }) != nil
}

// all returns the parts of t, itself too, that are of a kind.
func (t *term) all(kind termKind) []*term {
	found := seq.FlatMap(t.args, func(arg *term) []*term { return arg.all(kind) })
	if t.kind == kind {
		return append(found, t)
	}
	return found
}

func (r *reader) termOf(tree antlr.ParserRuleContext) *term {
	t := &term{kind: operation, pos: r.input.Node(tree)}
	for _, child := range tree.GetChildren() {
		if part, ok := child.(antlr.ParserRuleContext); ok {
			t.args = append(t.args, r.termOf(part))
		}
	}
	switch tree := tree.(type) {
	case *coomlgen.CallContext, *coomlgen.ArgumentContext, *coomlgen.BracketsContext:
		return t.args[0]
	case *coomlgen.NegationContext:
		t.kind = negation
	case *coomlgen.ComparisonContext:
		t.text = tree.GetOp().GetText()
	case *coomlgen.ArithmeticContext:
		t.text = tree.GetOp().GetText()
	case *coomlgen.MinusContext:
		t.text = "-"
	case *coomlgen.AtomContext:
		t.kind, t.text = atom, tree.GetStart().GetText()
		if receiver, name, isMethod := strings.Cut(t.text, "."); isMethod {
			t.text, t.args = name, append([]*term{{kind: word, text: receiver, pos: r.input.Pos(tree.GetStart())}}, t.args...)
		}
	default:
		t.kind, t.text = truth, tree.GetText()
		if kind, ok := map[int]termKind{coomlgen.COOMLLexerNAME: word, coomlgen.COOMLLexerNUMBER: number, coomlgen.COOMLLexerSTRING: quoted}[tree.GetStart().GetTokenType()]; ok {
			t.kind = kind
		}
		if t.kind == quoted && strings.ContainsRune(t.text, utf8.RuneError) {
			r.errs.Add(source.EncodingError(t.pos))
		}
	}
	return t
}
