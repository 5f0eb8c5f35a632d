package emfvm

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/emf"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// datumOf returns an OCL value as the engine holds it. box is the Java class of a number, as [emf.Attributes.Box] gives it.
func (m *machine) datumOf(v value.Value, box string) datum {
	switch v := v.(type) {
	case value.Bool:
		return boolean(v)
	case value.String:
		return text(v)
	case value.Number:
		return m.numberOf(v, box)
	case value.Literal:
		return literal(m.Attributes.Literals(v.Enum)[v.Index])
	case *value.Object:
		return m.sources[v]
	case value.Type:
		return named{v.Type}
	case *value.Collection:
		return collect(v.Kind, seq.Map(v.Elems, func(elem value.Value) datum { return m.datumOf(elem, box) }))
	case *value.Tuple:
		t := &tuple{map[string]datum{}}
		for i, name := range v.Names {
			t.parts[name] = m.datumOf(v.Parts[i], "")
		}
		return t
	}
	if v != value.Null {
		m.giveUp("the value %s", v)
	}
	return undefined{}
}

func (m *machine) numberOf(n value.Number, box string) datum {
	nearest, _ := n.Rat().Float64()
	switch {
	case box == emf.Float:
		return single(nearest)
	case box != "":
		return boxed{box, n.String()}
	case n.IsReal():
		return double(nearest)
	case nearest < math.MinInt32 || nearest > math.MaxInt32:
		m.giveUp("the Integer %s, which has more than 32 bits", n)
	}
	return integer(nearest)
}

// valueIn returns what a feature stores, as the engine holds it.
func (m *machine) valueIn(f *types.Feature, v value.Value) datum {
	if n, ok := v.(value.Number); ok && f.Elem == types.Real {
		v = n.AsReal(true)
	}
	return m.datumOf(v, m.Attributes.Box(f))
}

// plain returns a datum as OCL has it, as far as OCL has such a value. A literal becomes its text, and an object that a rule has made null.
func plain(d datum) value.Value {
	switch d := d.(type) {
	case boolean:
		return value.Bool(d)
	case integer:
		return value.Int(int(d))
	case double:
		return shortest(float64(d), 64)
	case single:
		return shortest(float64(d), 32)
	case boxed:
		n, _ := value.ParseNumber(d.number)
		return n
	case text:
		return value.String(d)
	case literal:
		return value.String(d)
	case named:
		return value.Type{Type: d.Type}
	case *collection:
		return value.NewCollection(d.kind, seq.Map(d.items, plain))
	case *tuple:
		names := slices.Sorted(maps.Keys(d.parts))
		return &value.Tuple{Names: names, Parts: seq.Map(names, func(name string) value.Value { return plain(d.parts[name]) })}
	case *object:
		if d.source != nil {
			return d.source
		}
	}
	return value.Null
}

// shortest returns the shortest decimal that reads back as x. It is null for infinity and NaN, which no snapshot holds.
func shortest(x float64, bits int) value.Value {
	if n, ok := value.ParseNumber(strconv.FormatFloat(x, 'e', -1, bits)); ok {
		return n
	}
	return value.Null
}
