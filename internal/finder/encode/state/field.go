package state

import (
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Field is a feature of a labelled object, for which a Range can be found.
type Field struct {
	Name string
	// Countable says that a Range can list its values. If not, it can only tell whether it may be null.
	Countable bool
	// Links says that its values are objects.
	Links bool

	s       *State
	o       *Slot
	feature *types.Feature
	value   *sym.Value
}

// Fields returns the references and single-valued attributes of the labelling, object by object as the search finds them.
func (s *State) Fields() (fields []Field) {
	for _, class := range s.searchOrder() {
		for _, o := range s.ofClass[class] {
			for _, f := range class.Features {
				if !slices.Contains(s.labelling.Features, f) || class.Feature(f.Name) != f || !isLinked(f) && (f.Mult.Many() || o.cells[f] == nil) {
					continue
				}
				_, isEnum := f.Elem.(*types.Enum)
				v := s.Read(o, f)
				n, isNumber := sym.As[sym.Number](v)
				countable := isLinked(f) || isEnum || f.Elem == types.Boolean || f.Elem == types.Integer && (isNumber == no || n.Num.Width() <= 64)
				fields = append(fields, Field{fieldName(o, f), countable, isLinked(f), s, o, f, v})
			}
		}
	}
	return fields
}

// AppendKey appends bytes that tell what the field is in its circuit.
func (f Field) AppendKey(key []byte) []byte {
	key = circuit.AppendLits(strconv.AppendQuote(key, f.Name+":"+f.feature.Type().String()), f.o.Exists, f.value.Null)
	if !f.Links && f.Countable && len(f.value.Forms) > 0 {
		key = f.s.sym.AppendPayload(key, f.value.Forms[0].Payload)
	}
	for _, option := range f.options() {
		key = circuit.AppendLits(strconv.AppendQuote(key, option.Value), option.When)
	}
	return key
}

// options returns where the field holds each object, Boolean or literal.
func (f Field) options() (options []circuit.Option[string]) {
	add := func(v value.Value, when lit) {
		options = append(options, circuit.Option[string]{Value: v.String(), When: when})
	}
	if f.Links {
		for _, l := range f.s.association(f.feature).from(f.o, f.feature) {
			add(l.To.Object, l.When)
		}
	} else if t, when := sym.As[sym.Truth](f.value); when != no {
		add(value.False, t.False)
		add(value.True, t.True)
	} else {
		a, _ := sym.As[sym.Atoms](f.value)
		for _, option := range a {
			add(f.s.sym.Concrete(option.Value), option.When)
		}
	}
	return options
}

// Read returns what the field holds in a solution. For one that is not Countable that is null or nothing.
func (f Field) Read(holds func(circuit.Lit) bool) (values []string) {
	switch n, isNumber := sym.As[sym.Number](f.value); {
	case !holds(f.o.Exists):
	case holds(f.value.Null):
		return []string{null}
	case !f.Countable:
	case isNumber != no:
		return []string{n.Num.Value(holds).String()}
	default:
		for _, option := range f.options() {
			if holds(option.When) {
				values = append(values, option.Value)
			}
		}
	}
	return values
}

// Outside returns where the object exists and the field holds something that a range lacks.
func (f Field) Outside(r Range) circuit.Lit {
	e := f.s.sym
	ways := []lit{e.And(f.value.Null, circuit.Bool(!slices.Contains(r.Values, null)))}
	switch _, isNumber := sym.As[sym.Number](f.value); {
	case r.Others:
	case isNumber != no:
		differs := []lit{isNumber}
		for _, v := range r.listed(types.Integer, nil) {
			differs = append(differs, e.Equals(f.value, e.Constant(v)).Not())
		}
		ways = append(ways, e.And(differs...))
	default:
		for _, option := range f.options() {
			ways = append(ways, e.And(option.When, circuit.Bool(!slices.Contains(r.Values, option.Value))))
		}
	}
	return e.And(f.o.Exists, e.Or(ways...))
}
