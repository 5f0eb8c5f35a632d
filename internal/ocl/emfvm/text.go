package emfvm

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// spell returns what + appends to a string, which is Java's toString. Where that has an address, it returns what ATL's toString does.
func (m *machine) spell(d datum) string {
	switch d := d.(type) {
	case *collection:
		return "[" + seq.Join(d.items, ", ", m.spell) + "]"
	case nothing:
		return "null"
	}
	return m.pretty(d, false)
}

// pretty is ATL's toString. Strings and literals are marked as such only inside other values.
func (m *machine) pretty(d datum, inside bool) string {
	part := func(d datum) string { return m.pretty(d, true) }
	switch d := d.(type) {
	case text:
		if inside {
			return "'" + string(d) + "'"
		}
	case literal:
		if inside {
			return "#" + string(d)
		}
	case double:
		return decimal(float64(d), 64)
	case single:
		return decimal(float64(d), 32)
	case boxed:
		if d.class == "Date" || d.class == "Character" {
			m.giveUp("the text of an instance of %s", d.class)
		}
		return d.number
	case *collection:
		return d.sort() + " {" + seq.Join(d.items, ", ", part) + "}"
	case *tuple:
		return "Tuple {" + seq.Join(slices.Sorted(maps.Keys(d.parts)), ", ", func(name string) string { return name + " = " + part(d.parts[name]) }) + "}"
	case *dictionary:
		return "Map {" + seq.Join(d.keys, ", ", func(key datum) string { return "(" + part(key) + ", " + part(d.values[indexOf(d.keys, key)]) + ")" }) + "}"
	case *object:
		return d.model + "!" + nameOf(d)
	case named:
		return m.qualified(d)
	case undefined, nothing, module:
		return d.sort()
	}
	return fmt.Sprint(d)
}

func nameOf(o *object) string {
	if name, ok := first(o.slots[o.class.Feature("name")]).(text); ok {
		return string(name)
	}
	return "<unnamed>"
}

// decimal writes a number as Java does.
func decimal(x float64, bits int) string {
	size := math.Abs(x)
	switch {
	case math.IsNaN(x):
		return "NaN"
	case math.IsInf(x, 0):
		return strings.NewReplacer("+", "", "Inf", "Infinity").Replace(fmt.Sprint(x))
	case size == 0 || size >= 1e-3 && size < 1e7:
		return withPoint(strconv.FormatFloat(x, 'f', -1, bits))
	}
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', -1, bits), "e")
	power, _ := strconv.Atoi(exponent)
	return fmt.Sprintf("%sE%d", withPoint(digits), power)
}

func withPoint(digits string) string {
	if strings.Contains(digits, ".") {
		return digits
	}
	return digits + ".0"
}
