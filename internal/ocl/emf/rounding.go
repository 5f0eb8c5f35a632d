package emf

import (
	"math"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Rounded returns a snapshot as EMF holds it, with what read makes of the floating-point number for each EFloat and EDouble.
// That is the snapshot itself if no value changes. fits is false if a value is too large for its type; it then stays as it is.
func Rounded(m *core.Model, snapshot *value.Snapshot, read func(float64) value.Number) (rounded *value.Snapshot, fits bool) {
	if !m.HasFloats() {
		return snapshot, true
	}
	rounded, fits = &value.Snapshot{Variables: map[string]value.Typed{}}, true
	for _, o := range snapshot.Objects {
		rounded.Add(o.Name, o.Class).Pos = o.Pos
	}
	changed := false
	for _, o := range snapshot.Objects {
		for _, f := range o.Class.Features {
			t, rounds := m.FloatType(f)
			for _, v := range o.Stored(f) {
				if n, isNumber := v.(value.Number); isNumber && rounds {
					if nearest := t.Nearest(n); math.IsInf(nearest, 0) {
						fits = false
					} else {
						v = read(nearest)
						changed = changed || !value.Equal(v, n)
					}
				}
				rounded.Object(o.Name).Append(f, rounded.Own(v))
			}
		}
	}
	if !changed {
		return snapshot, fits
	}
	rounded.Finish()
	for name, v := range snapshot.Variables {
		rounded.Variables[name] = value.Typed{Value: rounded.Own(v.Value), Type: v.Type}
	}
	return rounded, fits
}
