package alloy

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A program is lowered to static single assignment form. The snapshot stores the first value of each variable, each
// value that an action chooses and each choice between branches, so a witness is one run. Signatures and fields never change.

// A state has a frame for each variable of a program. Its origin is the declaration that every value has to meet: that
// of the caller's variable, if it is a parameter. No value in a state has a free variable.
type state []*frame

func (s state) frame() *frame {
	in := &frame{}
	for _, f := range s {
		in = in.from(f.variable, f.value, f.origin, f.originIn)
	}
	return in
}

func (s state) place(v *variable) int {
	return slices.IndexFunc(s, func(f *frame) bool { return f.variable == v })
}

// with returns the state in which the variable at a place has another value.
func (s state) with(place int, value core.Expr) state {
	changed, f := slices.Clone(s), *s[place]
	f.value, changed[place] = value, &f
	return changed
}

// An outcome is what running a statement comes to.
type outcome struct {
	// ends holds where the run gets to the end of the statement, and cutOff where a loop in it is cut off.
	ends, cutOff core.Expr
	after        state
}

func (l *lowering) endingIf(ends core.Expr, after state) outcome {
	return outcome{l.shared(ends), l.either(), after}
}

// then returns the outcome of a statement that follows another.
func (l *lowering) then(first, second outcome) outcome {
	return outcome{l.shared(l.all(first.ends, second.ends)), l.shared(l.either(first.cutOff, l.all(first.ends, second.cutOff))), second.after}
}

// run returns whether some run of a program ends or, for a correctness assertion, ends against its postcondition.
func (l *lowering) run(p *program) core.Expr {
	start := l.declare(p.bindings, nil)
	out := l.then(start, l.effect(p, start.after))
	end := start.after.frame()
	for i, v := range p.primed {
		l.chosen = append(l.chosen, shown{"$" + p.variables[i].name, start.after[i].value, l.rangeOf(start.after[i])})
		end = end.from(v, out.after[i].value, start.after[i].origin, start.after[i].originIn)
	}
	for i, v := range p.primed {
		if out.after[i].value != start.after[i].value {
			l.chosen = append(l.chosen, shown{"$" + v.name, out.after[i].value, l.rangeOf(start.after[i])})
		}
	}
	if p.isAssertion() {
		out.ends = l.all(out.ends, not(l.formula(p.guarantees, end, negative)))
	}
	if l.cutOff {
		return l.either(out.ends, l.all(out.cutOff, l.furtherRounds()))
	}
	return out.ends
}

// furtherRounds stands for the rest of a run that is cut off. It is a recursion that no depth gets to the end of.
func (l *lowering) furtherRounds() core.Expr {
	round := &core.Var{Type: types.Integer}
	op := l.newOperation("round", []*core.Var{round}, l.all())
	op.Body = op.Call(l.at, core.Apply(library.Add, round.Use(l.at), l.number(1)))
	return op.Call(l.at, l.number(0))
}

// declare adds some variables to a state, with any values that their declarations allow.
func (l *lowering) declare(bindings []*binding, s state) outcome {
	var demands []core.Expr
	for _, q := range quantifiedOf(bindings) {
		in := s.frame()
		f := in.from(q.variable, l.skolem(q.name, q.bound, in), q.bound, in)
		s, demands = append(slices.Clip(s), f), append(demands, l.within(f.value, q.bound, in), l.isDistinct(q, f))
	}
	return l.endingIf(l.all(demands...), s)
}

// effect runs an action, a program, or the precondition and the program of an assertion.
func (l *lowering) effect(p *program, s state) outcome {
	out := l.endingIf(l.all(), s)
	if p.assumes != nil {
		out = l.endingIf(l.quietly(p.assumes, s.frame()), s)
	}
	if p.statement != nil {
		return l.then(out, l.execute(p.statement, s))
	}
	primed := map[int]*variable{}
	for i, v := range p.primed {
		if p.changes[i] {
			primed[i] = v
		}
	}
	return l.then(out, l.choosing(primed, p.guarantees, s))
}

// quietly lowers a formula that a run needs. A witness does not show the variables that it chooses for that.
func (l *lowering) quietly(t *term, in *frame) core.Expr {
	defer func(before []shown) { l.chosen = before }(l.chosen)
	return l.formula(t, in, positive)
}

// choosing gives the variables at some places new values that meet a formula, in which they have the names in primed.
func (l *lowering) choosing(primed map[int]*variable, meets *term, s state) outcome {
	var demands []core.Expr
	in, after := s.frame(), s
	for i, f := range s {
		if primed[i] != nil {
			next := l.skolem(primed[i].name, f.origin, f.originIn)
			in, after = in.from(primed[i], next, f.origin, f.originIn), after.with(i, next)
			demands = append(demands, l.within(next, f.origin, f.originIn))
		}
	}
	return l.endingIf(l.all(append(demands, l.quietly(meets, in))...), after)
}

func (l *lowering) execute(t *term, s state) outcome {
	l.spendOn(t, s)
	switch t.op {
	case opAssume:
		return l.endingIf(l.quietly(t.args[0], s.frame()), s)
	case opAssign:
		place, next := s.place(t.variable), l.shared(l.relation(t.args[0], s.frame()))
		return l.endingIf(l.within(next, s[place].origin, s[place].originIn), s.with(place, next))
	case opChoose:
		return l.choosing(map[int]*variable{s.place(t.variable): t.args[0].variable}, t.args[1], s)
	case opInvoke:
		return l.invoke(t, s)
	case opChoice:
		return l.choice(t.args, s)
	case opIf:
		otherwise := l.endingIf(l.all(), s)
		if len(t.args) > 2 {
			otherwise = l.execute(t.args[2], s)
		}
		return l.branch(l.condition(t, s), l.execute(t.args[1], s), otherwise)
	case opRepeat, opWhile:
		return l.iterate(t, s)
	}
	out := l.endingIf(l.all(), s) // It is a sequence, or skip.
	for _, step := range t.args {
		out = l.then(out, l.execute(step, out.after))
	}
	return out
}

// statementCost is how many terms a statement counts as, beside its variables.
const statementCost = 50

func (l *lowering) spendOn(t *term, s state) {
	l.terms += statementCost + len(s)
	l.spend(t.pos)
}

func (l *lowering) condition(t *term, s state) core.Expr {
	return l.shared(l.formula(t.args[0], s.frame(), mixed))
}

// invoke copies the arguments in, and those that change out again. The checker has seen to it that none is another by a second name.
func (l *lowering) invoke(t *term, s state) outcome {
	p, in, inside := t.program, s.frame(), state{}
	for i, arg := range t.args {
		f := &frame{variable: p.variables[i], value: l.shared(l.relation(arg, in)), origin: arg, originIn: in}
		if p.changes[i] {
			f.origin, f.originIn = s[s.place(arg.variable)].origin, s[s.place(arg.variable)].originIn
		}
		inside = append(inside, f)
	}
	start := l.declare(p.bindings[len(p.parameters):], inside)
	out := l.then(start, l.effect(p, start.after))
	for i, arg := range t.args {
		if p.changes[i] {
			s = s.with(s.place(arg.variable), out.after[i].value)
		}
	}
	out.after = s
	return out
}

// newChoice returns a truth value that the solver chooses.
func (l *lowering) newChoice() core.Expr {
	_, read := l.held("$choice", types.Boolean, types.Between(1, 1))
	return l.shared(read)
}

func (l *lowering) choice(branches []*term, s state) outcome {
	if len(branches) == 1 {
		return l.execute(branches[0], s)
	}
	half := len(branches) / 2
	return l.branch(l.newChoice(), l.choice(branches[:half], s), l.choice(branches[half:], s))
}

func (l *lowering) branch(condition core.Expr, then, otherwise outcome) outcome {
	merged := func(a, b core.Expr) core.Expr {
		first, isConstant := a.(*core.Const)
		if second, also := b.(*core.Const); a == b || isConstant && also && first.Value == second.Value {
			return a
		}
		return l.shared(core.Conditional(condition, a, b))
	}
	after := otherwise.after
	for i, f := range then.after {
		after = after.with(i, merged(f.value, otherwise.after[i].value))
	}
	return outcome{merged(then.ends, otherwise.ends), merged(then.cutOff, otherwise.cutOff), after}
}

// maxRounds bounds how often a loop is unrolled.
const maxRounds = 2000

// iterate unrolls a loop. With lurs, the runs with more rounds are outside the scope. Without, they are cut off.
func (l *lowering) iterate(t *term, s state) outcome {
	body, rounds, goesOn := t.args[len(t.args)-1], l.command.unrolled, l.all()
	if rounds == unset {
		rounds, l.cutOff = l.depth, true
	}
	if rounds > maxRounds {
		fail(source.Limit, l.at, "lurs %d is over the limit of %d", rounds, maxRounds)
	}
	out := l.endingIf(l.all(), s)
	for range rounds {
		if t.op == opWhile {
			goesOn = l.condition(t, out.after)
		} else if !l.command.exactly {
			goesOn = l.shared(l.all(goesOn, l.newChoice()))
		}
		stopped := l.endingIf(core.Truth(!l.command.exactly, t.pos), out.after)
		out = l.then(out, l.branch(goesOn, l.execute(body, out.after), stopped))
	}
	last := l.endingIf(l.all(), out.after)
	if t.op == opWhile {
		goesOn = l.condition(t, out.after)
		last.ends = not(goesOn)
	}
	if l.command.unrolled == unset {
		more := l.execute(body, out.after)
		last.cutOff = l.all(goesOn, l.either(more.ends, more.cutOff))
	}
	return l.then(out, last)
}
