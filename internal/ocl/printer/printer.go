// Package printer gives checked expressions and models back as text that every
// dialect parses to the same tree.
package printer

import (
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Levels of binding beside those of the infix operators.
const (
	loose   = 0
	prefix  = 9
	postfix = 10
)

type printer struct {
	strings.Builder
	Style
	names map[*core.Var]string
	inUse map[string]bool // names that a new variable must not hide
}

// A Style says how to spell what the model declares. A field that is nil stands for OCL's own spelling.
type Style struct {
	Name func(string) string // of a feature, an operation, a part or a variable
	Type func(types.Type) string

	lowered bool // for a model whose associations have become features and operations
}

// Expr returns e as text. Sources and iterator variables are spelt out.
func Expr(e core.Expr) string { return Style{}.Expr(e) }

// Expr is like the function [Expr], in this style.
func (s Style) Expr(e core.Expr) string {
	if s.Name == nil {
		s.Name = value.QuoteName
	}
	if s.Type == nil {
		s.Type = Type
	}
	p := &printer{Style: s, names: map[*core.Var]string{}, inUse: map[string]bool{"self": true, "thisModule": true}}
	for _, v := range core.FreeVars(e) {
		p.names[v], p.inUse[v.Name] = p.Name(v.Name), true
	}
	core.Walk(e, func(e core.Expr) {
		if c, ok := e.(*core.Const); ok {
			p.inUse[c.Value.String()] = true // an object or a type
		}
	})
	p.expr(e, loose)
	return p.String()
}

// Type returns t as text.
func Type(t types.Type) string { return value.TypeText(t, value.QuoteName) }

func (p *printer) write(texts ...string) {
	for _, text := range texts {
		p.WriteString(text)
	}
}

// comma writes what stands before item i of a list.
func (p *printer) comma(i int) {
	if i > 0 {
		p.write(", ")
	}
}

// declare writes v under a name that hides nothing, and returns a function that ends its scope.
func (p *printer) declare(v *core.Var, withType bool) (release func()) {
	name := v.Name
	for i := 1; name == "" || p.inUse[name]; i++ {
		name = v.Name + strconv.Itoa(i)
		if v.Name == "" {
			name = "e" + name
		}
	}
	p.names[v], p.inUse[name] = p.Name(name), true
	p.write(p.names[v])
	if _, isType := v.Type.(types.Meta); withType && !isType {
		p.write(" : ", p.Type(v.Type))
	}
	return func() { delete(p.inUse, name) }
}

func level(e core.Expr) int {
	switch e := e.(type) {
	case *core.Let, *core.If:
		return loose
	case *core.Builtin:
		switch e.Op.Form {
		case library.Infix:
			if e.Op.ID == library.Mod {
				return postfix
			}
			return types.OCL.Precedence(e.Op.Name)
		case library.Prefix:
			return prefix
		}
	case *core.Const:
		if e.Value == value.Unlimited {
			return prefix
		}
	}
	return postfix
}

// expr writes e, in parentheses if it binds less tightly than least.
func (p *printer) expr(e core.Expr, least int) {
	e = written(e)
	if level(e) < least {
		p.write("(")
		defer p.write(")")
	}
	at := ""
	if pre, ok := e.(*core.AtPre); ok {
		e, at = pre.X, "@pre"
	}
	switch e := e.(type) {
	case *core.Const:
		if e.Value == value.Null && e.T != types.Void {
			p.write("oclUndefined(", p.Type(e.T), ")")
		} else {
			p.write(e.Value.String())
		}
	case *core.Ref:
		p.write(p.names[e.Var])
	case *core.Let:
		p.write("let ")
		release := p.declare(e.Var, true)
		p.write(" = ")
		p.expr(e.Init, loose+1)
		p.write(" in ")
		p.expr(e.Body, loose)
		release()
	case *core.If:
		for i, part := range []core.Expr{e.Cond, e.Then, e.Else} {
			p.write([]string{"if ", " then ", " else "}[i])
			p.expr(part, loose)
		}
		p.write(" endif")
	case *core.Collection:
		p.collection(e)
	case *core.Tuple:
		p.tuple(e)
	case *core.Part:
		p.member(e.Source, ".", p.Name(partName(e)))
	case *core.Navigate:
		p.member(e.Source, ".", p.feature(e.Feature))
		p.write(at)
	case *core.IsNew:
		p.member(e.X, ".", "oclIsNew")
		p.write("()")
	case *core.Call:
		p.call(e, at)
	case *core.Builtin:
		p.builtin(e, at)
	case *core.Loop:
		p.loop(e.Source, e.Op.Name, e.Vars, nil, e.Body)
	case *core.Iterate:
		p.loop(e.Source, "iterate", []*core.Var{e.Var}, e, e.Body)
	}
}

// member writes a source and a name. An arrow makes a set of an object by itself.
func (p *printer) member(source core.Expr, operator, name string) {
	if call, ok := core.Bare(source).(*core.Builtin); ok && operator == "->" && call.Op.ID == library.AsSingleton {
		if _, isObject := call.Args[0].Type().(*types.Class); isObject {
			source = call.Args[0]
		}
	}
	p.expr(source, postfix)
	p.write(operator, name)
}

func (p *printer) arguments(args []core.Expr) { p.list("(", args, ")") }

func (p *printer) list(open string, items []core.Expr, end string) {
	p.write(open)
	for i, item := range items {
		p.comma(i)
		p.expr(item, loose)
	}
	p.write(end)
}

func (p *printer) builtin(e *core.Builtin, at string) {
	switch own := level(e); own {
	case prefix:
		p.write(e.Op.Name)
		if e.Op.ID == library.Not {
			p.write(" ")
		}
		p.expr(e.Args[0], postfix) // two minus signs would start a comment
	case postfix:
		switch _, many := e.Args[0].Type().(types.Collection); {
		case e.Op.Form == library.Arrow:
			p.member(e.Args[0], "->", e.Op.Name)
		case many: // before such an operation an arrow makes no set
			p.expr(e.Args[0], postfix)
			p.write("->", e.Op.Name)
		default:
			p.member(e.Args[0], ".", e.Op.Name)
		}
		p.write(at)
		p.arguments(e.Args[1:])
	default:
		left, right := own, own+1
		if e.Op.ID == library.Or || e.Op.ID == library.Xor { // the dialects disagree on which binds tighter
			left, right = types.OCL.Precedence("and"), types.OCL.Precedence("and")
			if inner, ok := core.Bare(e.Args[0]).(*core.Builtin); ok && inner.Op == e.Op {
				left = own
			}
		}
		p.expr(e.Args[0], left)
		p.write(" ", e.Op.Name, " ")
		p.expr(e.Args[1], right)
	}
}

func (p *printer) loop(source core.Expr, name string, vars []*core.Var, fold *core.Iterate, body core.Expr) {
	p.member(source, "->", name)
	p.write("(")
	for i, v := range vars {
		p.comma(i)
		collection, ok := source.Type().(types.Collection)
		defer p.declare(v, !ok || !types.Identical(v.Type, collection.Elem))()
	}
	if fold != nil {
		p.write("; ")
		defer p.declare(fold.Acc, true)()
		p.write(" = ")
		p.expr(fold.Init, loose+1)
	}
	p.write(" | ")
	p.expr(body, loose)
	p.write(")")
}

func (p *printer) collection(e *core.Collection) {
	var inferred types.Type = types.Void
	for _, item := range e.Items {
		if item.Last != nil {
			inferred = types.Common(inferred, types.Integer)
		} else {
			inferred = types.Common(inferred, item.First.Type())
		}
	}
	if types.Identical(inferred, e.T.(types.Collection).Elem) {
		p.write(e.Kind.String())
	} else {
		p.write(p.Type(e.T))
	}
	p.write("{")
	for i, item := range e.Items {
		p.comma(i)
		p.expr(item.First, loose+1)
		if item.Last != nil {
			p.write("..")
			p.expr(item.Last, loose+1)
		}
	}
	p.write("}")
}

func (p *printer) tuple(e *core.Tuple) {
	p.write("Tuple{")
	for i, part := range e.T.(*types.Tuple).Parts {
		p.comma(i)
		p.write(p.Name(part.Name))
		if !types.Identical(part.Type, e.Parts[i].Type()) {
			p.write(" : ", p.Type(part.Type))
		}
		p.write(" = ")
		p.expr(e.Parts[i], loose+1)
	}
	p.write("}")
}
