package encode

import (
	"math/big"
	"slices"
	"unicode/utf8"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Under Layout.Opaque all strings stay numbered, and the solver chooses the result
// of an operation that looks inside them. It can choose the true ones, so where
// such a circuit has no solution there is no witness. A solution proves nothing.

// guesses are the results that the solver chooses.
type guesses struct {
	known   map[guessKey]*Value
	at      map[guessSite][]guess
	strings int
}

type guessKey struct {
	id   library.ID
	args string
}

type guessSite struct {
	id library.ID
	x  *core.Builtin
}

type guess struct {
	args   []*Value
	result *Value
}

const (
	maxCongruent     = 128     // earlier guesses of its site with which one has to agree
	maxGuessedLength = 1 << 24 // of a string; past it, the result is cut off
)

// opaque stands in for one of textFunctions.
func (e *Encoder) opaque(x *core.Builtin, a []*Value) *Value {
	id := x.Op.ID
	if id == library.ToString || id == library.ToBoolean || !slices.ContainsFunc(a, func(v *Value) bool { return !e.isConstant(v) }) {
		return textFunctions[id](e, a)
	}
	s := the[*text](a[0])
	e.State.noteBound("String.length")
	word := func(longest int) *Value { return e.guess(x, id, a, func() *Value { return e.guessedString(longest) }) }
	length := func() *Value {
		return e.guess(x, library.Length, a[:1], func() *Value {
			n, constraint := e.NewBinary(zero, big.NewInt(int64(e.longest(s))))
			e.State.require(constraint)
			return e.integer(n)
		})
	}
	switch id {
	case library.Length:
		return length()
	case library.Concat:
		if longest := e.longest(s) + e.longest(the[*text](a[1])); longest <= maxGuessedLength {
			return word(longest)
		}
	case library.ToUpper, library.ToLower:
		return word(e.longest(s))
	case library.Matches, library.StartsWith, library.EndsWith, library.EqualsIgnoreCase, library.ToBooleanAnyCase:
		return e.guess(x, id, a, func() *Value { return boolean(e.Input()) })
	case library.Substring, library.CharAt:
		at := positions(a[1:])
		if at == nil {
			return e.invalid
		}
		return e.validIf(e.spans(at[0], at[len(at)-1], the[number](length()).num), word(e.longest(s)))
	}
	return e.cutOff(e.null, yes, value.TooLarge)
}

// guess returns the result of an operation, of which only this is known: equal operands give equal results.
func (e *Encoder) guess(x *core.Builtin, id library.ID, args []*Value, choose func() *Value) *Value {
	g, key, site := e.guesses, guessKey{id, e.identifyAll(args)}, guessSite{id: id}
	if id == library.Concat { // messages make too many of these to compare them all
		site.x = x
	}
	if result := g.known[key]; result != nil {
		return result
	}
	result, earlier := choose(), g.at[site]
	for _, other := range earlier[max(len(earlier)-maxCongruent, 0):] {
		same := make([]lit, len(args))
		for i, arg := range args {
			same[i] = e.equal(arg, other.args[i])
		}
		e.State.require(e.Implies(e.And(same...), e.equal(result, other.result)))
	}
	g.known[key], g.at[site] = result, append(earlier, guess{args, result})
	return result
}

func (e *Encoder) guessedString(longest int) *Value {
	e.reserveCode(&e.guesses.strings)
	code, constraint := e.newCode()
	e.State.require(constraint)
	return of(&text{code: code, longest: longest})
}

// longest bounds the length of a text, should an expression look inside it.
func (e *Encoder) longest(t *text) int {
	n := t.longest
	if t.origins != nil {
		n = max(n, e.State.scope.StringLength().Upper)
	}
	if t.spelling != nil {
		n = max(n, len(t.spelling.has))
	}
	for _, o := range t.words {
		n = max(n, utf8.RuneCountInString(o.Value))
	}
	return n
}
