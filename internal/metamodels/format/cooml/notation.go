package cooml

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A notation shows snapshots as information values. It has the classes by their names.
type notation map[string]*class

// lines returns a line for each object: its class predicate, and the information value of its properties.
func (n notation) lines(s *value.Snapshot) (lines []string) {
	for _, o := range s.Objects {
		if c := n[o.Class.Name]; c != nil && c.root != nil {
			at := view{s, []*value.Object{o}}
			environment := seq.Join(c.environment, ", ", func(f *decl.Feature) string { return at.read(path{feature: f}).String() })
			lines = append(lines, fmt.Sprintf("%s.%s(%s): %s", o, c.Name.Text, environment, at.information(c.root)))
		}
	}
	return lines
}

// A view is the objects of a place in a snapshot.
type view struct {
	snapshot *value.Snapshot
	objects  []*value.Object
}

func (v view) read(at path) value.Value {
	o := v.objects[at.object]
	if at.feature == nil {
		return o
	}
	return o.Get(o.Class.Feature(at.feature.Name.Text))
}

func (v view) information(f *formula) string {
	var parts []string
	switch f.kind {
	case conjunction:
		parts = seq.Map(f.parts, v.information)
	case choice:
		side, ok := v.read(f.stored[0]).(value.Literal)
		if !ok { // the snapshot is not valid
			return "null"
		}
		parts = []string{fmt.Sprint(side.Index + 1), v.information(f.parts[side.Index])}
	case existence:
		parts = append(seq.Map(f.stored, func(at path) string { return v.read(at).String() }), v.information(f.parts[0]))
	case universal:
		parts = seq.Map(v.extended(f.inside), func(inner view) string {
			return fmt.Sprintf("[%s, %s]", inner.read(f.stored[0]), inner.information(f.parts[0]))
		})
	}
	if len(parts) == 0 && f.kind != universal {
		return "true"
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

// extended returns the ways to add objects to the view so that a place applies.
func (v view) extended(p place) []view {
	last := len(v.objects)
	if last == len(p.classes) {
		return []view{v}
	}
	return seq.FlatMap(v.snapshot.Objects, func(o *value.Object) []view {
		next := view{v.snapshot, append(slices.Clip(v.objects), o)}
		if o.Class.Name != p.classes[last].Name.Text || slices.ContainsFunc(p.tests, func(t test) bool { return max(t.object, t.other.object) == last && !next.passes(t) }) {
			return nil
		}
		return next.extended(p)
	})
}

// passes is for the tests of a FOR, which have no literal.
func (v view) passes(t test) bool {
	if members, ok := v.read(t.path).(*value.Collection); ok {
		return slices.Contains(members.Elems, v.read(t.other))
	}
	return value.Equal(v.read(t.path), v.read(t.other))
}
