package atl

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A trace is a core expression that may also hold the nodes of this file. Its other nodes
// evaluate what ATL does, in ATL's order: an If one branch, and the rest all operands from left to right.

type (
	// A Checked is an expression after whose evaluation something goes wrong if Fault is true.
	Checked struct {
		core.Expr
		Fault   core.Expr
		Problem *Problem // nil for a way to abort that is no kind of problem
		Aborts  bool     // the expression around it is invalid then

		plain core.Expr
	}

	// A Done is an expression that ATL has evaluated at an earlier time, so that nothing goes wrong in it here.
	Done struct{ core.Expr }

	// Steps are expressions that are evaluated in turn for their effects. They have no value.
	Steps struct {
		core.Node
		List []core.Expr
	}

	// A Mark is one of some Steps. It does nothing, but one can ask when the run comes to it.
	Mark struct{ core.Node }
)

// NewMark returns a mark that differs from all others.
func NewMark() *Mark { return &Mark{core.Node{T: types.Boolean}} }

// InTurn returns the Steps of a list.
func InTurn(list ...core.Expr) core.Expr { return &Steps{core.Node{T: types.Boolean}, list} }

// Plain returns the ordinary expression that has the value of a trace without Steps.
func Plain(trace core.Expr) core.Expr {
	return core.Rewrite(trace, func(e core.Expr) core.Expr {
		switch e := e.(type) {
		case *Checked:
			return e.plain
		case *Done:
			return e.Expr
		}
		return e
	})
}

// Earlier returns x as a Done.
func Earlier(x Term) Term { return Term{&Done{Plain(x.Expr)}, x.Shape} }

// A Problem is something that can go wrong at one place, however often that is translated.
type Problem struct {
	Kind    defect.Kind
	Pos     source.Pos
	Message string
	Hint    string
	Within  string // the rule or helper
	// Cause is the same for problems of a kind that one change would probably mend. It may be empty.
	Cause string
	Rules []string // that conflict, or that call each other without end
	// Subject names what the target breaks: Class::feature, Class::invariant or a postcondition.
	Subject string
	Aborts  bool // the run ends where it arises
	// Static says that typing alone shows the problem.
	Static bool
	// Code is the code of the error that a static problem is where ATL is checked like OCL.
	Code remark.Code
}

type problemKey struct {
	kind  defect.Kind
	pos   source.Pos
	about string
}

// Report notes a problem, unless one of its kind is known at its place, and returns the one that counts.
func (env Env) Report(p Problem) *Problem {
	if env.quiet {
		return nil
	}
	key := problemKey{p.Kind, p.Pos, fmt.Sprint(p.Rules, p.Subject)}
	if env.known[key] == nil {
		p.Within = env.Within
		env.known[key] = &p
		env.Problems = append(env.Problems, &p)
	}
	return env.known[key]
}

// Errorf reports a problem that typing alone shows.
func (env Env) Errorf(kind defect.Kind, pos source.Pos, format string, args ...any) *Problem {
	code := source.UnknownName
	if kind == defect.TypeMismatch {
		code = source.TypeMismatch
	}
	return env.Reject(kind, source.NewError(code, pos, format, args...))
}

// Reject reports an error as a problem that typing alone shows.
func (env Env) Reject(kind defect.Kind, err *source.Error) *Problem {
	return env.Report(Problem{Kind: kind, Pos: err.Pos, Message: err.Message, Hint: err.Hint, Code: err.Code, Static: true})
}

// Check returns x, after which a problem arises where fault is true. The run goes on unless aborts is set.
func Check(x Term, fault core.Expr, p *Problem, aborts bool) Term {
	if fault == rewrite.False {
		return x
	}
	if p != nil {
		p.Aborts = p.Aborts || aborts
	}
	return Term{&Checked{Expr: x.Expr, Fault: Plain(fault), Problem: p, Aborts: aborts, plain: Plain(x.Expr)}, x.Shape}
}

// verbatim returns result, but in a Verbatim translation with a call of its site for its value.
func (c call) verbatim(result Term) Term {
	if !c.Verbatim || c.quiet || result.Shape.Empty() {
		return result
	}
	op := &core.Operation{Name: c.site.name, Returns: result.Expr.Type()}
	c.Written[op] = Spelling{Name: c.site.name, Called: c.site.called, Operator: c.site.operator, Arrow: c.self.Shape.Many()}
	written := op.Call(c.site.pos, seq.Map(c.operands(), func(x Term) core.Expr { return Plain(x.Expr) })...)
	return Term{&Checked{Expr: result.Expr, Fault: rewrite.False, plain: written}, result.Shape}
}

// mayFail reports whether a trace can be invalid, or can call without end.
func (t *Translator) mayFail(e core.Expr) bool {
	fails, known := t.failing[e]
	if known {
		return fails
	}
	switch e := e.(type) {
	case *Checked:
		fails = e.Aborts || t.mayFail(e.Expr)
	case *core.Call:
		r := t.routines[e.Op]
		fails = r != nil && r.fails || r == nil && e.Op.Body != nil || r == nil && e.Op.Text != nil
	}
	fails = fails || slices.ContainsFunc(core.Children(e), t.mayFail)
	t.failing[e] = fails
	return fails
}
