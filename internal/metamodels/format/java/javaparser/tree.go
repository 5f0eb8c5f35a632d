// Package javaparser reads Java with JML to syntax trees.
package javaparser

import (
	"cmp"
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/javagen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
)

// A Node is a rule of the grammar with its parts, or a token.
//
// Expressions have their own kinds, and only operands as parts: literal, word (a name), call (the
// arguments), select and invoke (the receiver first), index, range, all (x[*] and x.*), prefix, postfix,
// binary, assign, conditional, instanceof, cast, and the rules creation, quantifier, lambda and switchExpression.
type Node struct {
	Kind  string // the name of the rule, "id" for an identifier, or "token"
	Text  string // the operator or name of an expression, and otherwise the first token
	Pos   source.Pos
	Parts []*Node
	// IsExpression says that the node stands where the grammar has an expression.
	IsExpression bool
	// InJML says that the node starts inside an annotation.
	InJML bool
}

// All returns the parts of a kind. A nil node has none.
func (n *Node) All(kind string) []*Node {
	if n == nil {
		return nil
	}
	return seq.Filter(n.Parts, func(p *Node) bool { return p.Kind == kind || kind == "expression" && p.IsExpression })
}

// First returns the first part of a kind, or nil.
func (n *Node) First(kind string) *Node {
	if all := n.All(kind); len(all) > 0 {
		return all[0]
	}
	return nil
}

// Has reports whether a token or a modifier is among the parts.
func (n *Node) Has(text string) bool {
	return n != nil && slices.ContainsFunc(n.Parts, func(p *Node) bool { return p.Text == text && (p.Kind == "token" || p.Kind == "modifier") })
}

// IsAnnotation reports whether a statement or a declaration is inside annotations from its start to its end.
func (n *Node) IsAnnotation() bool {
	return n != nil && n.InJML && (len(n.Parts) == 0 || n.IsExpression || n.Parts[len(n.Parts)-1].IsAnnotation())
}

// Contains reports whether the node, or one inside it, passes a test.
func (n *Node) Contains(test func(*Node) bool) bool {
	return n != nil && (test(n) || slices.ContainsFunc(n.Parts, func(p *Node) bool { return p.Contains(test) }))
}

// Source returns the text of the node on one line, without the marks of JML. A long one is cut short.
func (n *Node) Source() string {
	const longest = 160
	text := n.Pos.File.Text[n.Pos.Offset:min(n.Pos.End().Offset, n.Pos.Offset+4*longest)]
	words := slices.DeleteFunc(strings.Fields(text), func(w string) bool { return w == "@" || w == "//@" })
	if line := []rune(strings.Join(words, " ")); len(line) > longest {
		return string(line[:longest]) + "..."
	}
	return strings.Join(words, " ")
}

// maxDepth bounds the rules inside one another, and the operators and suffixes in a row.
const maxDepth = 1000

// Parse reads one file.
func Parse(file *source.File) (*Node, error) {
	if err := checkEscapes(file); err != nil {
		return nil, err
	}
	plain, isJML := uncomment(file.Text)
	text := file.Whole()
	text.Text = plain
	b := &builder{input: parser.NewInput(text), isJML: isJML}
	tree, err := parser.Run(b.input, func(chars antlr.CharStream) antlr.Lexer {
		return &jmlLexer{
			Lexer:    javagen.NewJavaLexer(chars),
			inJML:    func(t antlr.Token) bool { return isJML[b.input.Offset(t.GetStart())] },
			textFrom: func(t antlr.Token) string { return plain[b.input.Offset(t.GetStart()):] },
		}
	}, javagen.NewJavaParser, func(p *javagen.JavaParser) javagen.IUnitContext {
		b.rules = p.GetRuleNames()
		return p.Unit()
	})
	if err != nil {
		return nil, err
	}
	unit := b.build(tree, 0)
	if b.tooDeep != nil {
		return nil, b.tooDeep
	}
	return unit, nil
}

type builder struct {
	input   *parser.Input
	rules   []string
	isJML   []bool
	tooDeep *source.Error
}

func (b *builder) build(tree antlr.Tree, depth int) *Node {
	if leaf, ok := tree.(antlr.TerminalNode); ok {
		n := &Node{Kind: "token", Text: leaf.GetText(), Pos: b.input.Pos(leaf.GetSymbol())}
		n.InJML = b.isJML[n.Pos.Offset]
		if leaf.GetSymbol().GetTokenType() == javagen.JavaParserID {
			n.Kind = "id"
		}
		return n
	}
	rule := tree.(antlr.ParserRuleContext)
	n := &Node{Kind: b.rules[rule.GetRuleIndex()], Text: rule.GetStart().GetText(), Pos: b.input.Node(rule)}
	n.InJML = b.isJML[n.Pos.Offset]
	if n.Kind == "expression" || n.Kind == "operand" {
		depth += rule.GetChildCount() / 2
	}
	if depth > maxDepth && b.tooDeep == nil {
		b.tooDeep = source.NewError(source.Limit, n.Pos, "the code is nested beyond the limit of %d levels", maxDepth)
	}
	for _, child := range rule.GetChildren() {
		if b.tooDeep == nil {
			n.Parts = append(n.Parts, b.build(child, depth+1))
		}
	}
	if b.tooDeep != nil {
		return n
	}
	return simplify(n)
}

func expression(kind, text string, from, to *Node, operands ...*Node) *Node {
	return &Node{kind, text, from.Pos.File.Span(from.Pos.Offset, to.Pos.End().Offset), operands, true, from.InJML}
}

// simplify gives the rules of expressions the shapes that [Node] lists.
func simplify(n *Node) *Node {
	switch n.Kind {
	case "statement", "specification":
		return n.Parts[0]
	case "literal", "creation", "quantifier", "lambda", "switchExpression":
		n.IsExpression = true
	case "member":
		n.Parts = withoutVisibilityOfCases(n.Parts)
	case "modifier":
		if name := n.First("name"); name != nil {
			n.Text = cmp.Or(annotationModifiers[name.Parts[len(name.Parts)-1].Text], n.Text)
		}
	case "primary":
		inner := n.First("expression")
		inner.Pos = n.Pos
		return inner
	case "word":
		if arguments := n.First("arguments"); arguments != nil {
			return expression("call", n.Text, n, n, arguments.All("expression")...)
		}
		return expression("word", n.Text, n, n)
	case "prefix", "negation":
		if len(n.Parts) == 1 {
			return n.Parts[0]
		}
		return expression("prefix", n.Text, n, n, n.Parts[1])
	case "cast":
		return expression("cast", "", n, n, withSuffixes(n.Parts[3:]), n.Parts[1])
	case "operand":
		return withSuffixes(n.Parts)
	case "expression":
		x, rest := climb(n.Parts[0], n.Parts[1:], 1)
		switch len(rest) {
		case 0:
			return x
		case 2:
			return expression("assign", rest[0].Text, n, n, x, rest[1])
		}
		return expression("conditional", "", n, n, x, rest[1], rest[3])
	}
	return n
}

// annotationModifiers has the modifier of JML that each annotation of Java stands for.
var annotationModifiers = map[string]string{
	"Nullable": "nullable", "CheckForNull": "nullable", "NonNull": "non_null", "Nonnull": "non_null", "NotNull": "non_null",
	"NullableByDefault": "nullable_by_default", "NonNullByDefault": "non_null_by_default", "Pure": "pure", "Helper": "helper",
	"SpecPublic": "spec_public", "SpecProtected": "spec_protected",
}

// withoutVisibilityOfCases drops from the parts of a member the words such as private that belong to a specification, and not to the declaration.
func withoutVisibilityOfCases(parts []*Node) (kept []*Node) {
	declaration := len(parts) - 1
	if declaration > 0 && parts[declaration].Text == ";" {
		declaration--
	}
	for i, n := range parts {
		ofJava := n.Kind == "modifier" && slices.Contains([]string{"public", "protected", "private", "static", "final", "abstract"}, n.Text)
		if ofJava && n.InJML {
			beforeCase := slices.ContainsFunc(parts[i:declaration], func(later *Node) bool { return later.Kind != "modifier" })
			if beforeCase || !parts[declaration].IsAnnotation() {
				continue
			}
		}
		kept = append(kept, n)
	}
	return kept
}

func withSuffixes(parts []*Node) *Node {
	x := parts[0]
	for _, s := range parts[1:] {
		kind, text, operands := "lambda", s.Text, s.All("expression")
		switch name := s.First("id"); {
		case s.First("typeArguments") != nil:
		case s.Has("*"):
			kind = "all"
		case s.Has(".."):
			kind = "range"
		case s.Text == "[":
			kind = "index"
		case s.Text == "++" || s.Text == "--":
			kind = "postfix"
		case s.Text == "." && s.First("arguments") != nil:
			kind, text, operands = "invoke", name.Text, s.First("arguments").All("expression")
		case s.Text == "." && name != nil:
			kind, text = "select", name.Text
		}
		x = expression(kind, text, x, s, append([]*Node{x}, operands...)...)
	}
	return x
}

// precedence returns how tightly an operator binds, from 1, or 0 for any other node.
func precedence(n *Node) int {
	if n.Kind != "operator" && n.Kind != "instanceTest" {
		return 0
	}
	levels := []string{"<==> <=!=>", "==> <==", "||", "&&", "|", "^", "&", "== !=", "< <= > >= instanceof", "<< >> >>>", "+ -", "* / %"}
	return 1 + slices.IndexFunc(levels, func(level string) bool { return slices.Contains(strings.Fields(level), n.Text) })
}

// climb applies the operators of at least some precedence, and returns what is left. Only ==> groups to the right.
func climb(x *Node, rest []*Node, least int) (*Node, []*Node) {
	for len(rest) > 0 && precedence(rest[0]) >= least {
		op, level := rest[0], precedence(rest[0])
		if op.Kind == "instanceTest" {
			x, rest = expression("instanceof", "", x, op, x, op), rest[1:]
			continue
		}
		if op.Text != "==>" {
			level++
		}
		var y *Node
		y, rest = climb(rest[1], rest[2:], level)
		x = expression("binary", op.Text, x, y, x, y)
	}
	return x, rest
}
