package alloy

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
)

// resolve is the second pass. It gives each overloaded name the meaning that can add to the relevant type.
func (w *world) resolve(t *term, relevant *relationType) *term {
	if !t.overloaded {
		return t
	}
	w.spend(t.pos)
	switch t.op {
	case opOverloaded:
		return w.choose(t, relevant)
	case opLet:
		return letOf(t, w.resolve(t.args[0], relevant))
	case opCall:
		args := slices.Clone(t.args)
		for i, v := range t.function.variables {
			args[i] = w.resolve(args[i], v.t)
		}
		return complete(w.call(t.function, args, t.weight, t.pos))
	}
	args := slices.Clone(t.args)
	for i, operand := range w.relevantTypes(t, relevant) {
		args[i] = w.resolve(args[i], operand)
	}
	return w.fitting(w.operation(*t, args...))
}

func (w *world) choose(t *term, relevant *relationType) *term {
	fitting := func(meanings []*term) []*term {
		found := seq.Filter(meanings, func(m *term) bool { return m.t.formula && relevant.formula || m.t.and(relevant).hasTuple() })
		if len(found) == 0 {
			found = seq.Filter(meanings, func(m *term) bool { return m.t.like(relevant).isRelation() })
		}
		if len(found) == 0 {
			return nil
		}
		lightest := slices.MinFunc(found, func(a, b *term) int { return a.weight - b.weight }).weight
		return seq.Filter(found, func(m *term) bool { return m.weight == lightest })
	}
	found := fitting(t.args)
	if len(found) == 1 {
		return w.resolve(found[0], relevant)
	}
	// A meaning may turn out not to fit once its own operands are resolved.
	var resolved []*term
	for _, meaning := range found {
		if err := source.Attempt(func() { resolved = append(resolved, w.resolve(meaning, relevant)) }); err != nil && source.First(err).Code != source.TypeMismatch {
			source.AbortOn(err)
		}
	}
	found = fitting(resolved)
	switch {
	case len(found) == 0:
		fail(source.TypeMismatch, t.pos, "no meaning of this name fits here, where the type %s is needed", relevant)
	case len(found) > 1 && !seq.All(found, func(m *term) bool { return !m.t.formula && !m.t.hasTuple() && m.t.arity() == found[0].t.arity() }):
		source.NewError(source.Ambiguous, t.pos, "this name can mean %s", seq.Join(found, " or ", meaningOf)).
			WithHint("restrict a field, as in Sig <: field, or put the alias of its module before a function").Abort()
	case len(found) > 1: // None of them can have a tuple.
		empty := &term{op: opSignature, pos: t.pos, signature: w.none, t: w.none.t}
		for none := empty; empty.t.arity() < found[0].t.arity(); {
			empty = w.operation(term{op: "->", pos: t.pos}, none, empty)
		}
		return empty
	}
	return found[0]
}

func meaningOf(t *term) string {
	switch t.op {
	case opSignature:
		return "the signature " + t.signature.label
	case opField:
		return "the field " + t.field.String()
	case opCall:
		return t.function.module.prefix + t.function.name.Text + " of " + t.function.name.Pos.String()
	}
	return meaningOf(t.args[len(t.args)-1])
}

// relevantTypes returns for each operand the part of its type that can add to the relevant type of the whole.
func (w *world) relevantTypes(t *term, relevant *relationType) []*relationType {
	all := func(of *relationType) []*relationType { return slices.Repeat([]*relationType{of}, len(t.args)) }
	a, b := t.args[0].t, t.args[len(t.args)-1].t
	switch t.op {
	case "&&", "||", "=>", "<=>", "!":
		return all(formulaType)
	case "no", "some", "lone", "one", "#":
		return all(&relationType{products: a.products})
	case "=":
		if both := a.and(b); both.hasTuple() {
			return all(both)
		}
		return []*relationType{a.like(b), b.like(a)}
	case "in":
		return []*relationType{a.like(b), b.and(a)}
	case opDisjoint:
		return seq.Map(t.args, func(arg *term) *relationType { return arg.t.like(a).like(b) })
	case opTotalOrder:
		return []*relationType{a.ofArity(1), a.ofArity(1), a.ofArity(1).cross(a.ofArity(1))}
	case opIf:
		if relevant.formula && t.t.formula {
			return all(formulaType)
		}
		return []*relationType{formulaType, t.args[1].t.and(relevant), b.and(relevant)}
	case "+", "++", "&":
		return []*relationType{a.and(relevant), b.and(relevant)}
	case "-":
		return []*relationType{relevant, b.and(relevant)}
	case opMultiplicity:
		return all(relevant)
	case "~":
		return all(a.transposed().and(relevant).transposed())
	case "^", "*":
		return all(onPaths(a.ofArity(2), relevant.ofArity(2)))
	case ".", "->", "<:", ":>":
		return w.contributing(t.op, a, b, relevant)
	}
	return all(w.integers.t)
}

// contributing returns the parts of two types from which an operator makes a tuple of the relevant type. If there
// are none, it returns those that give any tuple of a relevant arity, or else those that give that arity.
func (w *world) contributing(op string, a, b, relevant *relationType) []*relationType {
	for _, enough := range []func(made *relationType) bool{
		func(made *relationType) bool { return made.and(relevant).hasTuple() },
		func(made *relationType) bool { return made.like(relevant).hasTuple() },
		func(made *relationType) bool { return made.like(relevant).isRelation() },
	} {
		left, right := &relationType{}, &relationType{}
		for _, p := range a.products {
			for _, q := range b.products {
				made := w.typeOf(op, []*relationType{{products: []product{p}}, {products: []product{q}}})
				if !enough(made) {
					continue
				}
				if !made.and(relevant).hasTuple() {
					left.add(p)
					right.add(q)
				}
				for _, tuple := range seq.Filter(made.and(relevant).products, func(p product) bool { return !p.isEmpty() }) {
					fromLeft, fromRight := parts(op, p, q, tuple)
					left.add(fromLeft)
					right.add(fromRight)
				}
			}
		}
		if left.isRelation() {
			return []*relationType{left, right}
		}
	}
	return []*relationType{a, b}
}

// parts returns what a tuple that an operator has made of p and q takes from each.
func parts(op string, p, q, tuple product) (left, right product) {
	switch op {
	case "->":
		return tuple[:len(p)], tuple[len(p):]
	case "<:":
		return tuple[:1], tuple
	case ":>":
		return tuple, tuple[len(tuple)-1:]
	}
	middle := product{meet(p[len(p)-1], q[0])}
	return slices.Concat(tuple[:len(p)-1], middle), slices.Concat(middle, tuple[len(p)-1:])
}

// onPaths returns the edges that lie on a path from the start of a relevant pair to its end.
func onPaths(edges, relevant *relationType) *relationType {
	paths, used := edges.closure(), &relationType{}
	leads := func(from, to *signature) bool {
		return meet(from, to) != nil || setOf(from).join(paths).and(setOf(to)).hasTuple()
	}
	for _, edge := range edges.products {
		if slices.ContainsFunc(relevant.products, func(pair product) bool { return leads(pair[0], edge[0]) && leads(edge[1], pair[1]) }) {
			used.add(edge)
		}
	}
	if !used.isRelation() {
		return edges
	}
	return used
}
