// Package counting refutes an algebraic circuit by double counting.
//
// It reads what the circuit asserts as inequalities between polynomials, whose Boolean variables are 0 or 1. It multiplies
// some of them by further factors, and takes each monomial as an unknown of its own (the reformulation-linearisation
// technique of Sherali and Adams). It then adds up the inequalities that are alike, such as those of all objects of one class.
// What is left is a few inequalities between totals, however large the scope, and the simplex method decides them.
//
// Each step only derives what every solution of the circuit meets, so a contradiction rules them all out.
package counting

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
)

type lit = circuit.Lit

// A disjunction of the question is refuted case by case if it has at most maxCases. They nest maxNesting deep.
const maxCases, maxNesting = 16, 3

// Refutes reports whether it can show that the literals of a model and of a question, in an algebraic
// circuit, do not hold together. It has to run under [circuit.Build].
func Refutes(c *circuit.Circuit, model, question []circuit.Lit) bool {
	return refutation{c, model, false}.refutes(question, maxNesting) || refutation{c, model, true}.refutes(question, maxNesting)
}

// A refutation is tried first without the products of inequalities, which are most of the work.
type refutation struct {
	*circuit.Circuit
	model      []lit
	multiplies bool
}

func (r refutation) refutes(question []lit, nesting int) bool {
	known := gather(r.Circuit, slices.Concat(question, r.model))
	if known.contradict || newSystem(known, r.multiplies).isInfeasible() {
		return true
	}
	splits := gather(r.Circuit, question).splits
	i := slices.IndexFunc(splits, func(cases []lit) bool { return len(cases) <= maxCases })
	return i >= 0 && nesting > 0 && seq.All(splits[i], func(l lit) bool { return r.refutes(append(slices.Clip(question), l), nesting-1) })
}
