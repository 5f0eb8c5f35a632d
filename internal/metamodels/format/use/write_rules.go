package use

import (
	"fmt"
	"math"
	"math/big"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// What a feature's declaration demands and USE cannot declare is written as an
// invariant. Each function here returns its text, or "" if nothing is demanded.

// read returns the text that reads a feature of an object.
func (w *writer) read(object string, f *types.Feature) string {
	if w.plan.overridden(f) {
		return object + "." + w.plan.featureName(f) + "()"
	}
	return object + "." + w.Spell(f.Name)
}

// values returns the text that reads a feature of an object as a collection.
func (w *writer) values(object string, f *types.Feature) string {
	if f.Mult.Many() {
		return w.read(object, f)
	}
	return "Set{" + w.read(object, f) + "}->excluding(null)"
}

// multiplicity says what the multiplicity of an attribute demands, since to USE it has one value or none.
func (w *writer) multiplicity(f *types.Feature) string {
	read := w.read("self", f)
	switch {
	case !w.Attribute(f), f.Derived && f.Mult.Many() && f.Mult.String() == "0..*":
		return ""
	case !f.Mult.Many() && f.Mult.Allows(0) && f.Mult.Allows(1):
		return ""
	case !f.Mult.Many() && f.Mult.Allows(0):
		return read + " = null"
	case !f.Mult.Many():
		return read + " <> null"
	}
	text := read + "->excludes(null)" // false if there is no collection
	if f.Nullable {
		text = read + " <> null"
	}
	if f.Mult.String() == "0..*" {
		return text
	}
	var ranges []string
	for _, r := range f.Mult {
		ranges = append(ranges, fmt.Sprintf("%s->size() >= %d", read, r.Lower))
		if r.Upper != types.Unbounded {
			ranges[len(ranges)-1] += fmt.Sprintf(" and %s->size() <= %d", read, r.Upper)
		}
	}
	return text + " and (" + strings.Join(ranges, " or ") + ")"
}

// dataMultiplicity says what the multiplicity of a data type's attribute demands, unless its constructor says all that.
func (w *writer) dataMultiplicity(f *decl.Feature) string {
	if f.Derive == nil && !f.Mult.Many() {
		return ""
	}
	for _, op := range w.Model.Operations {
		if op.Spelling == core.DataCondition && op.Receiver != nil && op.Pos == f.Name.Pos {
			return w.expression(op.Body, types.USE)
		}
	}
	return ""
}

// leadsBack says that the opposite of a reference leads back as often. It is needed where no association stands for both.
func (w *writer) leadsBack(f *types.Feature) string {
	back := f.Opposite
	if back == nil || w.paired(f) {
		return ""
	}
	other := "other"
	if !f.Target().Is(back.Owner) {
		other += ".oclAsType(" + w.Type(back.Owner) + ")"
	}
	return fmt.Sprintf("%s->forAll(other | %s->count(self) = %s->count(other))", w.values("self", f), w.values(other, back), w.values("self", f))
}

// bounds says that the values fit their Ecore data type. It leaves out a bound that USE's 32-bit integers cannot pass.
func (w *writer) bounds(f *types.Feature, d *decl.Feature) string {
	t, ok := datatype.Named(d.DataType)
	if !ok || !t.Narrow() || f.Derived {
		return ""
	}
	var tests []string
	if t.Least != nil && t.Least.Cmp(big.NewInt(math.MinInt32)) > 0 {
		tests = append(tests, "x >= "+t.Least.String())
	}
	if t.Greatest != nil && t.Greatest.Cmp(big.NewInt(math.MaxInt32)) < 0 {
		tests = append(tests, "x <= "+t.Greatest.String())
	}
	return fmt.Sprintf("%s->forAll(x | %s)", d.Defined(w.values("self", f)), strings.Join(tests, " and "))
}

// identifies says that no other object has self's value of f in any identifying attribute.
func (w *writer) identifies(f *types.Feature, d *decl.Feature) string {
	if !d.ID {
		return ""
	}
	var distinct []string
	for _, other := range w.Model.Identifiers(f.Type()) {
		distinct = append(distinct, fmt.Sprintf("%s.allInstances()->forAll(x | x = self or %s <> %s)", w.Type(other.Owner), w.read("x", other), w.read("self", f)))
	}
	return w.read("self", f) + " = null or " + strings.Join(distinct, " and ")
}

// keys says that no two objects to which a reference leads have the same keys.
func (w *writer) keys(f *types.Feature, d *decl.Feature) string {
	if len(d.Keys) == 0 {
		return ""
	}
	var parts []string
	for i, key := range d.Keys {
		parts = append(parts, fmt.Sprintf("key%d = %s", i, w.read("x", f.Target().Feature(key.Text))))
	}
	return fmt.Sprintf("%s->isUnique(x | Tuple{%s})", w.values("self", f), strings.Join(parts, ", "))
}
