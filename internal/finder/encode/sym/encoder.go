// Package sym has symbolic OCL values: Booleans, objects, numbers, strings, collections
// and tuples that depend on the inputs of a circuit, and the library's operations on them.
// It knows no expression.
package sym

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A State is what values need to know of the snapshot that they are about.
type State interface {
	Scope() *scope.Scope
	// Size returns how many objects the snapshot has room for. They are the first atoms, in the order of their names.
	Size() int
	// StringCapacity returns how many strings the snapshot can store, at most.
	StringCapacity() int
	// SymmetryBroken reports whether some constraint relies on the objects of a class being interchangeable.
	SymmetryBroken(class *types.Class) bool
	// Require adds a constraint that every solution has to meet.
	Require(l circuit.Lit)
	// NewIndex returns a new input from 0 to n - 1.
	NewIndex(n int) *circuit.Int
	// NoteBound records that a key of the scope has limited an input.
	NoteBound(key string)
}

// An Encoder makes values on a circuit.
type Encoder struct {
	*circuit.Circuit
	// Precision is what this encoder and those before it have found out about the query.
	Precision *Precision
	// Stale says that the precision has changed in a way that makes this circuit
	// wrong. The caller has to start again with a new encoder.
	Stale bool

	// The constants that are always null, always invalid, and always cut off.
	Null, Invalid, Cut *Value
	// Booleans has the constants false and true, at circuit.False and circuit.True.
	Booleans [2]*Value

	state         State
	limits        map[value.Special]bool // the reasons for which CutOff has cut a value off
	integers      map[int64]*Value
	atoms         []atom
	atomOf        map[value.Key]*Value
	ids           map[string]int32         // see Identify
	orders        int                      // how many computed orders there are
	ranks         map[int32][]*circuit.Int // see freeRanks
	strings       stringTable
	chosenStrings int            // see Precision.Chosen
	uninterpreted *uninterpreted // nil unless strings are abstract
	automata      map[string]*automaton
}

// New returns an encoder for values that are about a state.
func New(c *circuit.Circuit, precision *Precision, state State) *Encoder {
	e := &Encoder{
		Circuit: c, Precision: precision, state: state,
		Null: &Value{Null: yes}, Invalid: &Value{Invalid: yes}, Cut: &Value{Cut: yes}, Booleans: [2]*Value{Boolean(no), Boolean(yes)},
		limits: map[value.Special]bool{}, integers: map[int64]*Value{}, atomOf: map[value.Key]*Value{}, ids: map[string]int32{},
		ranks: map[int32][]*circuit.Int{}, automata: map[string]*automaton{},
	}
	if precision.AbstractStrings {
		e.uninterpreted = &uninterpreted{known: map[applicationKey]*Value{}, at: map[applicationSite][]application{}}
	}
	return e
}

// CutOff returns v, except that it is missing for the given reason where cond holds.
func (e *Encoder) CutOff(v *Value, cond lit, reason value.Special) *Value {
	if cond != no {
		e.limits[reason] = true
	}
	return e.WithFaults(v, no, cond)
}

// Limits lists what, other than the unfolding of recursion, has cut a value off since ResetLimits.
func (e *Encoder) Limits() []value.Special {
	reasons := []value.Special{value.TooDeep, value.NoBody, value.Irrational, value.TooLarge}
	return slices.DeleteFunc(reasons, func(s value.Special) bool { return !e.limits[s] })
}

// ResetLimits forgets why values have been cut off so far.
func (e *Encoder) ResetLimits() { clear(e.limits) }
