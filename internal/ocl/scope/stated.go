package scope

import (
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Stater is a program whose model is lowered for one scope, as that of an Alloy command is. It fills in all
// the bounds and Stated. The model has no meaning in another scope, so a verdict rests on all of this one.
type Stater interface{ State(*Spec) }

// A Relation is the upper bound of a feature that stores a relation. The class of the feature has one instance.
type Relation struct {
	Arity int
	// Key is how many leading columns decide a tuple. With 0 there is at most one tuple.
	Key int
	// Products have the tuples that can be stored.
	Products [][]Column
}

// A Column is the direct instances of some classes, and some literals or Integers.
type Column struct {
	Classes []*types.Class
	Values  []value.Value
}
