// Package unfold rewrites a model so that it has no recursion and no iterate,
// for tools that have neither. Package finder needs no such help: it unfolds by
// itself, with a bottom value that cannot make a false witness.
package unfold

import (
	"fmt"

	"github.com/oclfind/oclfind/internal/app/handle"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/unfold"
	"github.com/oclfind/oclfind/ocl"
)

// A Bottom is the value in which an unfolding ends.
type Bottom int

// The bottom values.
const (
	Undefined Bottom = iota
	Invalid
)

// Model returns m with depth copies of each recursive operation, op_1 and so on,
// and as many step operations for each iterate. The last of each is bottom.
func Model(m *ocl.Model, depth int, bottom Bottom) (*ocl.Model, error) {
	end, ok := map[Bottom]value.Special{Undefined: value.Null, Invalid: value.Invalid}[bottom]
	if !ok {
		return nil, fmt.Errorf("there is no bottom value %d", bottom)
	}
	unfolded, err := unfold.Model((*handle.Model)(m).Core(), depth, end)
	if err != nil {
		return nil, err
	}
	return (*ocl.Model)(handle.OfModel(unfolded)), nil
}
