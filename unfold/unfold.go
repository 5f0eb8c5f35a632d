// Package unfold rewrites a model so that it has no recursion and no iterate,
// for tools that have neither. Package finder needs no such help: it unfolds by
// itself, with a bottom value that cannot make a false witness.
package unfold

import (
	"cmp"
	"strconv"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/app/export"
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
	name := cmp.Or(map[Bottom]string{Undefined: "undefined", Invalid: "invalid"}[bottom], strconv.Itoa(int(bottom)))
	unfolded, err := new(app.App).Unfolded((*app.Model)(m), depth, name)
	return (*ocl.Model)(unfolded), export.Error(err)
}
