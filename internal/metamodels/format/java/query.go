package java

import (
	"maps"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A query is a method as an expression, which a specification can call. It is undefined where its precondition is not true.
type query struct {
	*core.Operation
	err error
}

func (b *builder) queryOf(m *method, at *node) *core.Operation {
	if m.returns == voidType || m.body() == nil {
		unsupported(at, "calling a method without a value or a body from a specification")
	}
	q := b.queries[m]
	if q == nil {
		inner := b.newBuilder(m.owner, m)
		inner.pure = true
		vars := inner.bindParameters(!m.static)
		q = &query{Operation: &core.Operation{Name: m.owner.name + "_" + m.name, Pos: m.place().Pos, Vars: vars, Returns: m.returns.lowered(), Spelling: core.Internal}}
		earlier := maps.Clone(b.queries)
		b.queries[m], q.Body = q, invalid(m.returns, at.Pos)
		budget := maxQueryStatements
		q.err = source.Attempt(func() {
			checkAnnotations(m.body())
			admitted := inner.precondition()
			q.Body = inner.valueOf(blockStatements(m.body()), &budget)
			if c, constant := admitted.(*core.Const); !constant || c.Value != value.True {
				q.Body = core.Conditional(admitted, q.Body, invalid(m.returns, at.Pos))
			}
		})
		if q.err != nil {
			for other, made := range b.queries { // Those that were made on the way may call it.
				if earlier[other] == nil {
					made.err = q.err
				}
			}
		}
		b.model.Operations = append(b.model.Operations, q.Operation)
	}
	source.AbortOn(q.err)
	return q.Operation
}

// maxQueryStatements bounds the statements on all paths through a method that a specification calls.
const maxQueryStatements = 2000

// valueOf returns what some statements return, which is invalid where they throw.
func (b *builder) valueOf(statements []*node, budget *int) core.Expr {
	m := b.method
	if *budget--; *budget < 0 {
		fail(source.Limit, m.place(), "a specification calls %s, whose paths have more statements than the limit of %d", m, maxQueryStatements)
	}
	if len(statements) == 0 {
		return invalid(m.returns, m.place().Pos)
	}
	n, rest, scope := statements[0], statements[1:], b.scope
	defer func() { b.scope = scope }()
	x := n.First("expression")
	bind := func(name string, first typed, rest []*node) core.Expr {
		v := &core.Var{Name: name, Type: first.t.lowered()}
		b.bind(name, first.t, v)
		b.scope.ghost = n.IsAnnotation()
		undefined := core.Apply(library.IsInvalid, v.Use(n.Pos))
		return core.Bind(v, first.Expr, core.Conditional(undefined, invalid(m.returns, n.Pos), b.valueOf(rest, budget)))
	}
	switch variables := n.First("variables"); {
	case n.Kind == "empty", n.Kind == "assertion" && n.InJML:
		return b.valueOf(rest, budget)
	case n.Kind == "block":
		return b.valueOf(slices.Concat(blockStatements(n), rest), budget)
	case n.Kind == "jump" && n.Text == "throw":
		return invalid(m.returns, n.Pos)
	case n.Kind == "jump" && n.Text == "return" && x != nil:
		return b.convert(b.expression(x), m.returns, x).Expr
	case n.Kind == "ifStatement":
		return core.Conditional(b.condition(x), b.valueOf(slices.Concat(n.Parts[4:5], rest), budget), b.valueOf(slices.Concat(n.Parts[min(6, len(n.Parts)):], rest), budget))
	case n.Kind == "local" && len(variables.All("variable")) == 1:
		declarator := variables.First("variable")
		t := storable(b.typeOf(variables.First("typeName"), declarator), n)
		if b.class.visibleField(declarator.Text) != nil && !slices.Contains(m.body().Parts, n) { // It would go on hiding the field after its block.
			break
		}
		first := typed{t.zero(n.Pos), t}
		if given := initializerOf(declarator); given != nil {
			first = b.convert(b.expression(given), t, given)
		}
		if n.Has("final") && first.t == intType && m.body().Contains(func(n *node) bool { return n.Kind == "conditional" }) {
			unsupported(n, "a final variable beside a choice, in a method that a specification calls,")
		}
		return bind(declarator.Text, first, rest)
	case n.Kind == "evaluation" && x.Kind == "assign" && x.Parts[0].Kind == "word" && b.lookup(x.Parts[0].Text) != nil:
		b.checkGhostWrite(x.Parts[0], b.name(x.Parts[0]))
		was, next := b.expression(x.Parts[0]), b.expression(x.Parts[1])
		if x.Text != "=" {
			next = b.operate(strings.TrimSuffix(x.Text, "="), was, next, x)
		}
		return bind(x.Parts[0].Text, b.convert(next, was.t, x), rest)
	}
	unsupported(n, "this statement, in a method that a specification calls,")
	return nil
}
