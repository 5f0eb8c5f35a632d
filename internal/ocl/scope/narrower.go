package scope

import (
	"fmt"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

const (
	// A range of numbers is worth narrowing if it is wider than wideRange. It is then narrowed to narrowRange.
	wideRange, narrowRange = 10_000, 100
	// shortString is the length to which strings are narrowed.
	shortString = 4
)

// Narrower returns the entry that is most likely to make some expressions cheaper, as KEY=VALUES, or "" if it knows
// none. Wide numbers come first, then strings that are looked into, and then the class with the most objects.
func (sc *Scope) Narrower(reads []core.Expr) string {
	var numbers, strings string
	var largest *types.Class
	consider := func(class *types.Class) {
		if class != nil && (largest == nil || sc.Most(class.Concrete) > sc.Most(largest.Concrete)) {
			largest = class
		}
	}
	core.WalkCalled(reads, func(e core.Expr) {
		class, _ := rewrite.Extent(e).(*types.Class)
		consider(class)
		read, ok := e.(*core.Navigate)
		if !ok {
			return
		}
		f := read.Feature
		consider(f.Target())
		if f.Elem == types.String && sc.HasLength(shortString) {
			strings = fmt.Sprintf("%s=0..%d", LengthKey, shortString)
		}
		if d, _, _ := sc.Stored(f.Owner, f, f.Elem); numbers == "" && d.Grid != nil && d.Grid.span().Cmp(value.Int(wideRange)) > 0 {
			from := d.Grid.nearestZero()
			numbers = fmt.Sprintf("%s=%s..%s", Member{f.Owner, f}, from.Floor(), from.Floor().Add(value.Int(narrowRange)))
		}
	})
	switch {
	case numbers != "":
		return numbers
	case strings != "":
		return strings
	case largest == nil || sc.Most(largest.Concrete) < 2:
		return ""
	}
	most := sc.Most(largest.Concrete)
	if r, given := sc.Classes[largest]; given && r.Upper != types.Unbounded || !largest.Abstract {
		most = max(r.Upper, sc.Counts[largest].Upper)
	}
	return fmt.Sprintf("%s=0..%d", largest, most/2)
}
