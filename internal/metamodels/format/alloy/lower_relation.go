package alloy

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

var relationOperators = map[string]library.ID{
	"&": library.Intersect, "-": library.Without, "++": library.Override, "->": library.Cross, ".": library.Compose,
	":>": library.EndingIn, "~": library.Transpose, "^": library.Transitive,
}

// relation lowers a set or a relation. It leaves out the multiplicities of a bound.
func (l *lowering) relation(t *term, in *frame) core.Expr {
	l.spend(t.pos)
	part := func(t *term) core.Expr { return l.relation(t, in) }
	if isInteger(t) && l.bits == 0 {
		return l.empty()
	}
	if isInteger(t) {
		return core.Apply(library.AsRelation, l.integer(t, in))
	}
	switch t.op {
	case opSignature:
		return l.atoms(t.signature)
	case opField:
		return l.tuples(t.field)
	case opVariable:
		return in.lookUp(t.variable).value
	case opString:
		enum := l.model.Enums[0]
		return core.Apply(library.AsRelation, core.Constant(value.Literal{Enum: enum, Index: slices.Index(l.strings, t.text)}, enum, t.pos))
	case "iden":
		return l.identity()
	case "fun/next":
		return l.nextInteger()
	case opMultiplicity:
		return part(t.args[0])
	case opIf:
		return core.Conditional(l.formula(t.args[0], in, mixed), part(t.args[1]), part(t.args[2]))
	case opLet:
		return l.let(t, in, func(in *frame) core.Expr { return l.relation(t.args[0], in) })
	case opCall:
		return l.call(t, in)
	case opComprehension:
		return l.comprehension(quantifiedOf(t.bindings), t.args[0], in)
	case "+":
		return l.union(seq.Map(l.operands(t, t.op, nil), part)...)
	case "<:":
		return core.Apply(library.StartingIn, part(t.args[1]), part(t.args[0]))
	case "*":
		return l.union(core.Apply(library.Transitive, part(t.args[0])), l.identity())
	case "-":
		// Alloy reads 0-8 as the least integer of 4 bits, since 8 is none.
		if a, b := t.args[0], t.args[1]; a.op == opNumber && b.op == opNumber && a.number == 0 && b.number == l.greatest()+1 && l.bits > 0 {
			return core.Apply(library.AsRelation, core.Integer(l.least(), t.pos))
		}
	}
	return core.Apply(relationOperators[t.op], seq.Map(t.args, part)...)
}

func (l *lowering) identity() core.Expr {
	return l.constant("iden", func() core.Expr {
		return l.loop(library.Relate, l.atoms(l.univ), func(atom core.Expr) core.Expr { return atom })
	})
}

func (l *lowering) nextInteger() core.Expr {
	return l.constant("fun/next", func() core.Expr { return core.Apply(library.Successors, l.set(l.column(l.integers).Values...)) })
}

// call calls the operation for a function or a predicate, which computes its value once for the same arguments.
func (l *lowering) call(t *term, in *frame) core.Expr {
	f := t.function
	if l.operations[f] == nil {
		body, inside := l.define(f), &frame{}
		leave := l.enter(body, f.name.Text, t.pos)
		vars := seq.Map(f.variables, func(v *variable) *core.Var {
			parameter := &core.Var{Type: types.Relation}
			inside = inside.with(v, parameter.Use(f.name.Pos))
			return parameter
		})
		if f.returns == nil {
			l.operations[f] = l.newOperation(f.name.Text, vars, l.formula(body, inside, mixed))
		} else {
			l.operations[f] = l.newOperation(f.name.Text, vars, l.relation(body, inside))
		}
		leave()
	}
	return l.operations[f].Call(t.pos, seq.Map(t.args, func(arg *term) core.Expr { return l.relation(arg, in) })...)
}

var arithmetic = map[string]library.ID{"fun/add": library.Add, "fun/sub": library.Subtract, "fun/mul": library.Multiply}

// integer lowers a number. A set stands for the sum of its integers.
func (l *lowering) integer(t *term, in *frame) core.Expr {
	l.spend(t.pos)
	if l.bits == 0 {
		fail(source.Conflict, t.pos, "this needs integers, and the scope of the command %s has none", l.command.name.Text)
	}
	switch {
	case !isInteger(t):
		return l.wrap(core.Apply(library.SumOfAtoms, l.relation(t, in)))
	case t.op == opNumber:
		return core.Integer((t.number-l.least())&(1<<l.bits-1)+l.least(), t.pos)
	case t.op == "fun/min":
		return core.Integer(l.least(), t.pos)
	case t.op == "fun/max":
		return core.Integer(l.greatest(), t.pos)
	case t.op == "#":
		return l.wrap(core.Apply(library.Cardinality, l.relation(t.args[0], in)))
	case t.op == opSum:
		return l.integer(t.args[0], in)
	case t.op == opQuantifier:
		return l.sum(quantifiedOf(t.bindings), t.args[0], in)
	case t.op == opIf:
		return core.Conditional(l.formula(t.args[0], in, mixed), l.integer(t.args[1], in), l.integer(t.args[2], in))
	}
	operands := []core.Expr{l.integer(t.args[0], in), l.integer(t.args[1], in)}
	if id, ok := arithmetic[t.op]; ok {
		return l.wrap(core.Apply(id, operands...))
	}
	return l.wrap(l.naming(operands, func(n []core.Expr) core.Expr {
		if t.op == "fun/div" || t.op == "fun/rem" {
			return l.divided(t.op == "fun/rem", n[0], n[1])
		}
		return l.shifted(t.op, n[0], n[1])
	}))
}

func (l *lowering) wrap(n core.Expr) core.Expr { return core.Apply(library.Wrap, n, l.number(l.bits)) }

func (l *lowering) number(n int) core.Expr { return core.Integer(n, l.at) }

// divided rounds towards 0. As in Alloy, a division by 0 leaves the dividend over, and gives its sign the other way round.
func (l *lowering) divided(remainder bool, n, by core.Expr) core.Expr {
	byZero := core.Apply(library.Equal, by, l.number(0))
	divisor := core.Conditional(byZero, l.number(1), by)
	if remainder {
		return core.Conditional(byZero, n, core.Apply(library.Mod, n, divisor))
	}
	sign := core.Apply(library.Max, l.number(-1), core.Apply(library.Min, l.number(1), n))
	return core.Conditional(byZero, core.Apply(library.Negate, sign), core.Apply(library.Div, n, divisor))
}

// shifted moves the bits of n. Alloy reads only as many low bits of the distance as it takes to count the bits of an integer.
func (l *lowering) shifted(op string, n, by core.Expr) core.Expr {
	modulo := func(e core.Expr, m int) core.Expr {
		return core.Apply(library.Mod, core.Apply(library.Add, e, l.number(1<<l.bits*m)), l.number(m))
	}
	distances := 1
	for distances < l.bits {
		distances *= 2
	}
	return l.named(modulo(by, distances), func(distance core.Expr) core.Expr {
		moved := func(places int) core.Expr {
			factor := l.number(1 << places)
			switch op {
			case "<<":
				return core.Apply(library.Multiply, n, factor)
			case ">>>":
				return core.Apply(library.Div, modulo(n, 1<<l.bits), factor)
			}
			return core.Apply(library.Div, core.Apply(library.Subtract, n, modulo(n, 1<<places)), factor)
		}
		result := moved(l.bits)
		for places := range l.bits {
			result = core.Conditional(core.Apply(library.Equal, distance, l.number(places)), moved(places), result)
		}
		return result
	})
}
