package atlparser

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// keywords are the words that ATL reads as names only in double quotes.
var keywords = strings.Fields(`abstract and Bag Boolean Collection context create def distinct div do drop else endif endpoint entrypoint extends false
	for foreach from helper if implies in Integer lazy let library Map mapsTo mod module nodefault not OclAny OclType or OrderedSet query Real refining
	rule Sequence Set String super then to true Tuple TupleType unique uses using xor`)

var plainName = lazy.Regexp(`^[\pL_][\pL\pN_]*$`)

func quoted(name string) string {
	if plainName().MatchString(name) && !slices.Contains(keywords, name) {
		return name
	}
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(name) + `"`
}

func pathText(path ast.Path) string {
	if _, basic := types.BasicNamed(path[0]); len(path) == 1 && basic {
		return path[0]
	}
	if len(path) == 1 {
		return quoted(path[0])
	}
	return quoted(path[0]) + "!" + quoted(path[1:].String())
}

// Text returns an expression as ATL writes it, on one line.
func Text(e ast.Expr) string { return operand(e, 0) }

// tightest is the precedence of what needs no parentheses before a dot.
const tightest = 100

// operand returns the text of e, in parentheses if it binds less tightly than least.
func operand(e ast.Expr, least int) string {
	text, precedence := "", tightest
	switch e := e.(type) {
	case *ast.Literal:
		text = cmp.Or(map[ast.LiteralKind]string{ast.String: value.Quote(e.Text), ast.EnumLiteral: "#" + quoted(e.Text)}[e.Kind], e.Text)
	case *ast.Operator:
		text, precedence = operatorText(e)
	case *ast.If:
		text = fmt.Sprintf("if %s then %s else %s endif", Text(e.Cond), Text(e.Then), Text(e.Else))
	case *ast.Let:
		text, precedence = seq.Join(e.Vars, "", func(v *ast.Variable) string { return "let " + declaration(v, true) + " in " })+Text(e.Body), 0
	case *ast.Collection:
		text = e.Kind + "{" + seq.Join(e.Items, ", ", func(item ast.Item) string { return itemText(item, "%s..%s") }) + "}"
	case *ast.Tuple:
		text = "Tuple{" + seq.Join(e.Parts, ", ", func(v *ast.Variable) string { return declaration(v, false) }) + "}"
	case *ast.Map:
		text = "Map{" + seq.Join(e.Entries, ", ", func(item ast.Item) string { return itemText(item, "(%s, %s)") }) + "}"
	case *ast.Type:
		text = typeText(e)
	case *ast.Member:
		text = memberText(e)
	}
	if precedence < least {
		return "(" + text + ")"
	}
	return text
}

func itemText(item ast.Item, pair string) string {
	if item.Last == nil {
		return Text(item.First)
	}
	return fmt.Sprintf(pair, Text(item.First), Text(item.Last))
}

// operatorText puts a connective inside another in parentheses, though they all bind alike, unless it is the same and on the left.
func operatorText(e *ast.Operator) (string, int) {
	if len(e.Operands) == 1 {
		return strings.Replace(e.Name, "not", "not ", 1) + operand(e.Operands[0], tightest), tightest - 1
	}
	precedence := types.ATL.Precedence(e.Name)
	left := precedence + 1
	if inner, ok := e.Operands[0].(*ast.Operator); ok && (inner.Name == e.Name || precedence > types.ATL.Precedence("=")) {
		left = precedence
	}
	return operand(e.Operands[0], left) + " " + e.Name + " " + operand(e.Operands[1], precedence+1), precedence
}

func memberText(e *ast.Member) string {
	text := pathText(e.Path)
	if e.Source != nil {
		text = operand(e.Source, tightest) + map[bool]string{true: "->", false: "."}[e.Arrow] + text
	}
	if !e.Called {
		return text
	}
	variables := seq.Join(e.Iterators, ", ", func(v *ast.Variable) string { return quoted(v.Name) })
	if e.Acc != nil {
		variables += "; " + declaration(e.Acc, true)
	}
	if variables != "" {
		variables += " | "
	}
	return text + "(" + variables + seq.Join(e.Args, ", ", Text) + ")"
}

// declaration returns a variable with its value. ATL wants a type for some, and ignores what it is.
func declaration(v *ast.Variable, typed bool) string {
	text := quoted(v.Name)
	if v.Type != nil {
		text += " : " + typeText(v.Type)
	} else if typed {
		text += " : OclAny"
	}
	if v.Init == nil {
		return text
	}
	return text + " = " + Text(v.Init)
}

func typeText(t *ast.Type) string {
	switch {
	case t.Key != nil:
		return "Map(" + typeText(t.Key) + ", " + typeText(t.Elem) + ")"
	case t.Elem != nil:
		return t.Kind + "(" + typeText(t.Elem) + ")"
	case t.Parts != nil:
		return "TupleType(" + seq.Join(t.Parts, ", ", func(v *ast.Variable) string { return declaration(v, true) }) + ")"
	}
	return pathText(t.Path)
}
