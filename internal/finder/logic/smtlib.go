package logic

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// maxDeferred is how many proposals with products are left to an SMT solver, so that the others get their expansions too.
const maxDeferred = 64

// SMTLIB expands the formula up to a generation, and returns it as a quantifier-free problem in SMT-LIB 2.6. The problem
// has none of the lemmas of our theories, and it has the true meaning of products. The formula cannot be used afterwards.
func (f *Formula) SMTLIB(generations int) string {
	for range maxDeferred {
		_, p := f.refute(generations)
		if p == nil {
			break
		}
		products := slices.DeleteFunc(p.literals, func(l Lit) bool {
			a, _ := f.atomOf(l)
			return a.form == nil || !slices.ContainsFunc(a.form.parts, func(m multiple) bool { return f.isMonomial(m.term) })
		})
		f.session.Block(products...)
	}
	if err := f.Context().Err(); err != nil {
		circuit.Abort(err)
	}
	f.stateDefinitions()
	s := &script{Formula: f, symbols: map[*Symbol]string{}, declared: map[*Term]bool{}, numbered: map[*Term]bool{}}
	writer := circuit.NewWriter(f.Circuit, s)
	for _, fact := range f.facts {
		writer.Assert(fact)
	}
	s.printf("(set-logic ALL)\n(declare-sort Value 0)\n(declare-fun sortOf (Value) Int)\n(declare-fun numberOf (Value) Real)\n")
	for v := range writer.Variables {
		s.printf("(declare-const p%d Bool)\n", v+1)
	}
	for _, input := range f.Inputs() {
		if v := writer.Variable(input); v != 0 {
			s.defineAtom(v, f.atoms[input])
		}
	}
	if len(s.distinct) > 1 {
		s.printf("(assert (distinct %s))\n", strings.Join(s.distinct, " "))
	}
	return s.text.String() + s.clauses.String() + "(check-sat)\n"
}

// A script is an SMT-LIB problem that is being written. Its names are numbers, so no text of a model is in it.
type script struct {
	*Formula
	text, clauses      strings.Builder
	symbols            map[*Symbol]string
	declared, numbered map[*Term]bool
	distinct           []string
}

func (s *script) printf(format string, args ...any) { fmt.Fprintf(&s.text, format, args...) }

// AddClause takes a clause from the writer.
func (s *script) AddClause(lits []int32) {
	fmt.Fprintf(&s.clauses, "(assert %s)\n", joined("or", "false", seq.Map(lits, func(l int32) string {
		if l < 0 {
			return fmt.Sprintf("(not p%d)", -l)
		}
		return fmt.Sprintf("p%d", l)
	})))
}

// joined applies an associative operator to any number of operands.
func joined(operator, neutral string, operands []string) string {
	switch len(operands) {
	case 0:
		return neutral
	case 1:
		return operands[0]
	}
	return "(" + operator + " " + strings.Join(operands, " ") + ")"
}

func (s *script) defineAtom(variable int32, a *atom) {
	var meaning string
	switch {
	case a.term != nil:
		meaning = hasSort(s.term(a.term), a.sorts)
	case a.equal[0] != nil:
		meaning = "(= " + s.term(a.equal[0]) + " " + s.term(a.equal[1]) + ")"
	case a.form != nil:
		sum := joined("+", "0.0", seq.Map(a.form.parts, func(m multiple) string { return "(* " + decimal(m.factor) + " " + s.number(m.term) + ")" }))
		relation := "<="
		if a.limit.delta.Sign() < 0 {
			relation = "<"
		}
		meaning = fmt.Sprintf("(%s %s %s)", relation, sum, decimal(a.limit.number))
	default:
		return
	}
	s.printf("(assert (= p%d %s))\n", variable, meaning)
}

// hasSort tests the sort of a term against runs of consecutive sorts.
func hasSort(term string, sorts Sorts) string {
	var runs []string
	for rest := sorts.members(); len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n] == rest[0]+n {
			n++
		}
		runs, rest = append(runs, fmt.Sprintf("(<= %d (sortOf %s) %d)", rest[0], term, rest[n-1])), rest[n:]
	}
	return joined("or", "false", runs)
}

func decimal(n value.Number) string {
	text := new(big.Int).Abs(n.Rat().Num()).String() + ".0"
	if !n.Rat().IsInt() {
		text = "(/ " + text + " " + n.Rat().Denom().String() + ".0)"
	}
	if n.Sign() < 0 {
		return "(- " + text + ")"
	}
	return text
}

// term returns the name of a term, which it declares at its first use.
func (s *script) term(t *Term) string {
	name := fmt.Sprintf("t%d", t.id)
	if s.declared[t] {
		return name
	}
	s.declared[t] = true
	if len(t.Args) == 0 || s.isMonomial(t) {
		s.printf("(declare-const %s Value)\n", name)
	} else {
		if s.symbols[t.Symbol] == "" {
			s.symbols[t.Symbol] = fmt.Sprintf("f%d", len(s.symbols))
			s.printf("(declare-fun %s (%s) Value)\n", s.symbols[t.Symbol], strings.TrimSpace(strings.Repeat("Value ", len(t.Args))))
		}
		s.printf("(define-fun %s () Value (%s %s))\n", name, s.symbols[t.Symbol], seq.Join(t.Args, " ", s.term))
	}
	s.printf("(assert %s)\n", hasSort(name, t.Sorts))
	if t.isDistinct() {
		s.distinct = append(s.distinct, name)
	}
	if s.isWhole(t) && t.Sorts.Overlaps(s.signature.Integer) && !s.isMonomial(t) {
		s.number(t) // so that a Real which equals the term is whole too
	}
	return name
}

// number returns the value of a term as a Real.
func (s *script) number(t *Term) string {
	if s.isMonomial(t) {
		return "(* " + seq.Join(t.Args, " ", s.number) + ")"
	}
	name, kind, asReal := fmt.Sprintf("n%d", t.id), "Real", "%s"
	if s.isWhole(t) {
		kind, asReal = "Int", "(to_real %s)"
	}
	asReal = fmt.Sprintf(asReal, name)
	if !s.numbered[t] {
		s.numbered[t] = true
		s.printf("(declare-const %s %s)\n(assert (= %s (numberOf %s)))\n", name, kind, asReal, s.term(t))
	}
	return asReal
}
