package state

import (
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Tight field bounds. Under a canonical labelling most
// fields can hold only a few values, and the others need no inputs. No valid state is lost, as long as the bounds
// leave out only what a solver has shown that no valid labelled state has.

// Bounds say what the fields of labelled objects can hold, by names such as node3.left. Any other field can hold anything.
type Bounds map[string]Range

// A Range is what a field can hold where its object exists.
type Range struct {
	// Values are null, the names of objects, Integers, Booleans and literals, ascending as texts.
	Values []string `json:"values"`
	// Others says that it can hold any value other than null, too.
	Others bool `json:"others,omitempty"`
}

const null = "null"

func fieldName(o *Slot, f *types.Feature) string { return o.Object.Name + "." + f.Name }

// Confine removes from the state all that some bounds rule out. Call it before anything reads the state.
func (s *State) Confine(b Bounds) { s.tight = b }

func (s *State) rangeOf(o *Slot, f *types.Feature) (Range, bool) {
	if len(s.tight) == 0 || o.Object.Class.Feature(f.Name) != f {
		return Range{}, false
	}
	r, bounded := s.tight[fieldName(o, f)]
	return r, bounded
}

func (s *State) mayHold(o *Slot, f *types.Feature, v string) bool {
	r, bounded := s.rangeOf(o, f)
	return !bounded || r.Others && v != null || slices.Contains(r.Values, v)
}

func (s *State) mayLink(from *Slot, f *types.Feature, to *Slot) bool {
	return len(s.tight) == 0 || s.mayHold(from, f, to.Object.String()) && (f.Opposite == nil || s.mayHold(to, f.Opposite, from.Object.String()))
}

// within returns any contents of the feature in one slot that the scope and the bounds allow.
func (m Maker) within(o *Slot) *sym.Value {
	r, bounded := m.rangeOf(o, m.feature)
	live := m.existsAs(o, m.feature.Owner)
	if bounded && !r.Others {
		m.only = &r
	}
	switch {
	case bounded && !slices.Contains(r.Values, null):
		return m.One(m.feature.Elem, live)
	case m.only != nil && len(r.Values) == 1:
		return m.sym.Null
	}
	return m.contents(m.scope.Mult(m.feature), m.scope.IsMandatory(m.class, m.feature), live)
}

// listed returns the values in the range. For a Boolean or an enumeration it picks them out of all.
func (r *Range) listed(t types.Type, all []value.Value) (values []value.Value) {
	if t != types.Integer {
		return seq.Filter(all, func(v value.Value) bool { return slices.Contains(r.Values, v.String()) })
	}
	for _, text := range r.Values {
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			values = append(values, value.Int(n))
		}
	}
	return values
}

// With returns the range with some more values.
func (r Range) With(values ...string) Range {
	for _, v := range values {
		if i, has := slices.BinarySearch(r.Values, v); !has && (!r.Others || v == null) {
			r.Values = slices.Insert(slices.Clone(r.Values), i, v)
		}
	}
	return r
}

// Widened returns the range with all values other than null.
func (r Range) Widened() Range { return Range{Others: true}.With(r.Values...) }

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
	for _, o := range s.ofClasses(s.searchOrder()) {
		class := o.Object.Class
		for _, f := range class.Features {
			if !slices.Contains(s.labelling.Features, f) || class.Feature(f.Name) != f || !isLinked(f) && (f.Mult.Many() || o.cells[f] == nil) {
				continue
			}
			v := s.Read(o, f)
			n, isNumber := sym.As[sym.Number](v)
			countable := isLinked(f) || types.Is[*types.Enum](f.Elem) || f.Elem == types.Boolean || f.Elem == types.Integer && (isNumber == no || n.Num.Width() <= 64)
			fields = append(fields, Field{fieldName(o, f), countable, isLinked(f), s, o, f, v})
		}
	}
	return fields
}

// AppendKey appends bytes that identify the field and its literals.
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

// Read returns what the field holds in a solution. For a field that is not Countable it tells only whether that is null.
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
