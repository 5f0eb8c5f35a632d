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
	// Kinds returns the classes that the object of an atom can have, or nil if it has just one or is no object.
	Kinds(id int32) []Kind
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
	ids           map[string]int32         // see identify
	orders        int                      // how many computed orders there are
	ranks         map[int32][]*circuit.Int // see freeRanks
	strings       stringTable
	chosenStrings int            // see Precision.Chosen
	uninterpreted *uninterpreted // nil unless strings are abstract
	automata      map[string]*automaton
	relations     relations
}

// New returns an encoder for values that are about a state.
func New(c *circuit.Circuit, precision *Precision, state State) *Encoder {
	e := &Encoder{
		Circuit: c, Precision: precision, state: state,
		Null: &Value{Null: yes}, Invalid: &Value{Invalid: yes}, Cut: &Value{Cut: yes}, Booleans: [2]*Value{Boolean(no), Boolean(yes)},
		limits: map[value.Special]bool{}, integers: map[int64]*Value{}, atomOf: map[value.Key]*Value{}, ids: map[string]int32{},
		ranks: map[int32][]*circuit.Int{}, automata: map[string]*automaton{},
		relations: relations{codes: map[int32]uint16{}, singletons: map[*Value]*Value{}, results: map[relationCall]*Value{}},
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

// A Precision says how exactly a query has to be encoded. Each aspect starts out cheap, and is refined as soon as an
// expression could tell the difference. If that makes the circuit Stale, the next encoder starts with this precision.
type Precision struct {
	// Constants is how many constant strings are compared with numbered ones.
	Constants int
	// Chosen is how many numbered strings runs may choose, beside those that the state stores.
	Chosen int
	// OrderRead holds the classes whose objects the query can tell apart by their names.
	OrderRead map[*types.Class]bool
	// Forward lists for some classes the references whose links among its objects are known to have no cycle.
	// Those links may then lead only to later objects, provided that the caller breaks the symmetry.
	Forward map[*types.Class][]*types.Feature
	// UniqueLinks holds the classes of links of which no two may join the same objects.
	UniqueLinks map[*types.Class]bool
	// ExactDepth keeps a call from taking its value from a deeper unfolding.
	ExactDepth bool
	// Unordered says that the query visits an unordered collection in order.
	Unordered bool
	// AnyOrder lets the solver choose that order for each collection. The caller sets it before encoding.
	AnyOrder bool
	// FreeFolds extends AnyOrder to loops over more than maxFreeFold constants. The caller sets it before encoding.
	FreeFolds bool
	// Algebraic asks for a circuit that leaves arithmetic uninterpreted. The caller sets it before encoding.
	Algebraic bool
	// AbstractStrings asks for the string abstraction. The caller sets it before encoding. The encoder
	// clears it if it needs characters all the same, and the circuit is then wrong.
	AbstractStrings bool

	Tuning

	unions  map[*types.Class]*types.Class
	spelled map[Origin]bool // where strings need characters; all others are only numbered
}

// Tuning switches optimisations of the encoding off, for tests.
type Tuning struct {
	NoRewriting bool // leave comparisons between sums as they are written
	NoCounting  bool // leave out the bounds that multiplicities and isUnique imply
	NoSlicing   bool // give inputs also to the features that nothing reads
	ByOwner     bool // break the symmetry of relations atom by atom, and not relation by relation
	NoUnary     bool // never use the order encoding for small ranges
}

// NewPrecision returns the coarsest precision, with which a query starts.
func NewPrecision() *Precision {
	return &Precision{unions: map[*types.Class]*types.Class{}, spelled: map[Origin]bool{}, OrderRead: map[*types.Class]bool{}, Forward: map[*types.Class][]*types.Feature{}}
}

// Union returns the union of the concrete subclasses of a class. It is the same for all encoders, which know it by its pointer.
func (p *Precision) Union(head *types.Class) *types.Class {
	if p.unions[head] == nil {
		p.unions[head] = types.Union(head)
	}
	return p.unions[head]
}

// An Origin identifies the attribute, variable or operation call that a string comes from. It is only ever compared.
type Origin any
