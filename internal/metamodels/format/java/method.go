package java

import (
	"cmp"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// bindParameters makes the variables of a method: this, unless it has no receiver, and then its parameters.
func (b *builder) bindParameters(receiver bool) (vars []*core.Var) {
	if receiver {
		b.this = &core.Var{Name: "this", Type: b.class.checked}
		vars = append(vars, b.this)
		b.use(b.class.javaType)
	}
	for _, p := range b.method.params {
		b.use(p.t)
		vars = append(vars, &core.Var{Name: p.name, Type: p.t.lowered()})
		b.bind(p.name, p.t, vars[len(vars)-1])
	}
	return vars
}

// begin starts the body of a step.
func (b *builder) begin(s *core.Step) {
	b.step, s.Body = s, b.out
	b.jump = b.variable("jump", types.Integer)
	b.assign(b.jump, core.Integer(0, s.Pos))
}

func newStep(m *method) *core.Step {
	at := m.place().Pos
	return &core.Step{Name: m.String(), Pos: at, Op: &core.Operation{Name: m.name, Pos: at}, Body: &core.Block{}}
}

// bodyOf returns the step that runs the code of a method.
func (l *lowering) bodyOf(m *method) *core.Step {
	if l.bodies[m] == nil {
		l.bodies[m] = l.later(m, (*builder).lowerBody)
	}
	return l.bodies[m]
}

// later returns a step for a method, whose statements are made by finish.
func (l *lowering) later(m *method, lower func(*builder, *core.Step)) *core.Step {
	s := newStep(m)
	l.pending = append(l.pending, func() { s.Err = source.Attempt(func() { lower(l.newBuilder(m.owner, m), s) }) })
	return s
}

// finish lowers all that the steps so far call, and then has their frames watched.
func (l *lowering) finish() {
	for i := 0; i < len(l.pending); i++ {
		l.pending[i]()
	}
	for _, w := range l.watches {
		w.finish()
	}
	l.pending, l.watches = nil, nil
}

// beginCallee starts a step that takes the receiver and the arguments of the method, and returns its outcome.
func (b *builder) beginCallee(s *core.Step) {
	m := b.method
	source.AbortOn(cmp.Or(m.owner.err, m.err))
	s.Vars = b.bindParameters(!m.static)
	b.begin(s)
	s.Result = b.variable("outcome", m.outcomeType())
	s.Op.Vars, s.Op.Returns = s.Vars, s.Result.Type
}

func (b *builder) lowerBody(s *core.Step) {
	m, at := b.method, s.Pos
	b.beginCallee(s)
	if m.syntax != nil && m.body() == nil {
		unsupported(m.place(), "a method without a body")
	}
	if m.static || m.constructor {
		b.checkInitialization(m.owner)
	}
	checkAnnotations(m.body())
	b.assert(b.precondition(), m.place(), "requires", "%s is called where its precondition is not true, or with null for a parameter that is not nullable", m)
	b.post = true
	for l := b.scope; l != nil; l = l.outer {
		if assigns(m.body(), l.name) {
			l.entry, l.v = l.v, b.variable(l.name, l.v.Type)
			b.assign(l.v, l.entry.Use(at))
		}
	}
	if m.returns != voidType {
		b.result = b.variable("result", m.returns.lowered())
		b.assign(b.result, m.returns.zero(at))
	}
	block, jumps := b.region(func() {
		statements := blockStatements(m.body())
		if m.constructor {
			statements = b.construct(statements)
		}
		b.statements(statements)
	})
	b.emit(block)
	b.arrive(returning, jumps, at)
	outcome := b.jump.Use(at)
	if b.result != nil {
		outcome = &core.Tuple{Node: core.Node{T: s.Result.Type, At: at}, Parts: []core.Expr{outcome, b.result.Use(at)}}
	}
	b.assign(s.Result, outcome)
}

// assigns reports whether some code may assign a variable of that name.
func assigns(code *node, name string) bool {
	return code.Contains(func(n *node) bool { return changes(n) && n.Parts[0].Kind == "word" && n.Parts[0].Text == name })
}

func initializerOf(variable *node) *node {
	return cmp.Or(variable.First("expression"), variable.First("arrayLiteral"))
}
