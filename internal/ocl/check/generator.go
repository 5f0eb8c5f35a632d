package check

import (
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Generator helps a lowering to write what a declaration implies as OCL 2.4 text, and then checks
// that like the user's text. Generated text refers to the model by handles such as $12 and never
// by name, so that no name of the user's can change its meaning.
type Generator struct {
	checker *Checker
	handles map[string]handle
}

// NewGenerator returns a generator without handles.
func (c *Checker) NewGenerator() *Generator { return &Generator{c, map[string]handle{}} }

// A handle stands for one of a type, a feature and an operation.
type handle struct {
	t       types.Type
	feature *types.Feature
	op      *core.Operation
}

func (g *Generator) handle(h handle) string {
	name := "$" + strconv.Itoa(len(g.handles))
	g.handles[name] = h
	return name
}

func (g *Generator) Type(t types.Type) string { return g.handle(handle{t: t}) }

func (g *Generator) AllInstances(class *types.Class) string { return g.Type(class) + ".allInstances()" }

func (g *Generator) Read(object string, f *types.Feature) string {
	return object + "." + g.handle(handle{feature: f})
}

func (g *Generator) Call(op *core.Operation, args ...string) string {
	return g.handle(handle{op: op}) + "(" + strings.Join(args, ", ") + ")"
}

// byHandle resolves a name in generated text that stands for h.
func (c Env) byHandle(h handle, s *member) core.Expr {
	switch {
	case h.t != nil:
		return typeValue(h.t, s.Pos())
	case h.feature != nil:
		return c.navigate(c.Expr(s.Source), h.feature, s)
	}
	return h.op.Call(s.Pos(), c.arguments(s)...)
}

// generatedText checks generated text in which vars are visible.
func (g *Generator) Check(pos source.Pos, text string, vars []*core.Var, want types.Type) (*decl.Expr, core.Expr) {
	inside := g.checker.Inside(nil, vars)
	inside.handles = g.handles
	e := &decl.Expr{Snippet: source.Generated(pos, text)}
	return e, inside.Text(e, want, "what this declaration implies")
}
