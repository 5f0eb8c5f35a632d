package alloy

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
)

// A program is a checked action, program or correctness assertion of DynAlloy.
type program struct {
	*programSyntax
	inside *site
	// bindings has the parameters and then the local variables, and so has variables.
	bindings  []*binding
	variables []*variable
	arity     int
	// primed has, for each parameter, the variable for its value afterwards.
	primed []*variable

	checking                       bool
	assumes, statement, guarantees *term // each is nil if the syntax lacks it
	// changes says of each parameter whether a run can give it another value.
	changes []bool
}

func (p *program) isAssertion() bool { return p.body != nil && p.post != nil }

// programs is those of a file, by name.
type programs map[string]*program

func (w *world) declarePrograms(m *module) programs {
	all := programs{}
	for _, syntax := range m.programs {
		if all[syntax.name.Text] != nil {
			fail(source.Duplicate, syntax.name.Pos, "there is another action, program or assertion with the name %s", syntax.name.Text)
		}
		p := &program{programSyntax: syntax}
		p.inside, p.bindings = (&site{world: w, module: m}).bind(slices.Concat(syntax.parameters, syntax.locals))
		p.variables, p.arity = variablesOf(p.bindings), len(variablesOf(p.bindings[:len(syntax.parameters)]))
		p.primed = seq.Map(p.variables[:p.arity], prime)
		all[syntax.name.Text] = p
	}
	return all
}

func prime(v *variable) *variable { return &variable{v.name + "'", v.t} }

// define checks a program, and those that it calls.
func (all programs) define(p *program) {
	if p.changes != nil {
		return
	}
	if p.checking {
		fail(source.Unsupported, p.name.Pos, "the program %s calls itself, which is not supported", p.name.Text)
	}
	p.checking = true
	defer func() { p.checking = false }()
	changed := map[*variable]bool{}
	if p.body != nil {
		p.statement = all.statement(p, p.body, changed)
	}
	if p.post != nil {
		after := p.inside
		for _, v := range p.primed {
			after = after.with(v.name, v.use(p.name.Pos))
		}
		p.assumes, p.guarantees = p.inside.formula(p.pre), after.formula(p.post)
		p.guarantees.walk(func(t *term) {
			p.inside.spend(t.pos)
			if i := slices.Index(p.primed, t.variable); i >= 0 {
				changed[p.variables[i]] = true
			}
		})
	}
	p.changes = append([]bool{}, seq.Map(p.variables[:p.arity], func(v *variable) bool { return changed[v] })...)
}

// statement checks one of p, and notes the variables that it changes.
func (all programs) statement(p *program, n *node, changed map[*variable]bool) *term {
	c, t := p.inside, &term{op: n.op, pos: n.pos}
	switch n.op {
	case opAssign, opChoose:
		target := c.local(n.text)
		if target == nil {
			fail(source.UnknownName, n.pos, "%s is no parameter or local variable, so it cannot be assigned", n.text)
		}
		t.variable, changed[target.variable] = target.variable, true
		if n.op == opChoose {
			next := prime(t.variable).use(n.pos)
			t.args = []*term{next, c.keepingOtherFields(c.with(next.variable.name, next).formula(n.args[0]), target, next)}
		} else {
			t.args = []*term{c.valueFor(t.variable, n.args[0])}
		}
	case opInvoke:
		t.program, t.args = all.invoked(c, n)
		for i, arg := range t.args {
			if !t.program.changes[i] {
				continue
			}
			if arg.op != opVariable {
				fail(source.Invalid, arg.pos, "%s changes its parameter %s, so this has to be a variable", n.text, t.program.variables[i].name)
			}
			for j, other := range t.args {
				if j != i && other.variable == arg.variable && other.op == opVariable && (t.program.changes[j] || t.program.body != nil) {
					fail(source.Ambiguous, other.pos, "%s is passed twice to %s, which changes it", arg.variable.name, n.text)
				}
			}
			changed[arg.variable] = true
		}
	default:
		for i, arg := range n.args {
			if i == 0 && (n.op == opAssume || n.op == opIf || n.op == opWhile) {
				t.args = append(t.args, c.formula(arg))
			} else {
				t.args = append(t.args, all.statement(p, arg, changed))
			}
		}
	}
	return t
}

// keepingOtherFields adds to the formula next.f = e that next has each other field as before has it.
func (c *site) keepingOtherFields(assigned, before, next *term) *term {
	read := assigned.args[0]
	if read.op != "." || read.args[1].op != opField || read.args[1].field.defined {
		fail(source.Invalid, read.pos, "only a variable, or a field of one that is not defined by =, can be assigned")
	}
	demands := []*term{assigned}
	for _, s := range c.signatures {
		for _, f := range s.own {
			if f == read.args[1].field || f.defined || !s.t.and(before.t).hasTuple() {
				continue
			}
			of := func(owner *term) *term {
				return c.operation(term{op: ".", pos: read.pos}, owner, &term{op: opField, pos: read.pos, field: f, t: f.t})
			}
			demands = append(demands, c.operation(term{op: "=", pos: read.pos}, of(next), of(before)))
		}
	}
	return c.operation(term{op: "&&", pos: read.pos}, demands...)
}

// valueFor checks what a variable is given.
func (c *site) valueFor(v *variable, n *node) *term {
	t := plain(complete(c.check(n)))
	if !t.t.like(v.t).isRelation() || t.t.hasTuple() && !t.t.and(v.t).hasTuple() {
		fail(source.TypeMismatch, t.pos, "%s is of the type %s, and cannot be given %s", v.name, v.t, t.t)
	}
	return c.resolve(t, v.t)
}

func (all programs) invoked(c *site, n *node) (callee *program, args []*term) {
	callee = all[n.text]
	if callee == nil || callee.isAssertion() {
		fail(source.UnknownName, n.pos, "there is no action or program %q", n.text)
	}
	if len(n.args) != callee.arity {
		fail(source.TypeMismatch, n.pos, "%s takes %d arguments, not %d", n.text, callee.arity, len(n.args))
	}
	all.define(callee)
	for i, arg := range n.args {
		args = append(args, c.valueFor(callee.variables[i], arg))
	}
	return callee, args
}
