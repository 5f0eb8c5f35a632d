package rebel

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/rebelgen"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// A kind is a type of Rebel without its parts. That of a single value is also its name in the declared model.
type kind string

const (
	boolean    kind = "Boolean"
	integer    kind = "Integer"
	text       kind = "String"
	money      kind = "Money"      // a Real in whole cents
	percentage kind = "Percentage" // an Integer
	date       kind = "Date"       // the days from 1 January 1970
	iban       kind = "IBAN"
	currency   kind = "Currency"
	period     kind = "Period"
	frequency  kind = "Frequency"

	set      kind = "set"
	mapping  kind = "map" // a set of tuples with different keys
	instance kind = "an instance"
	broken   kind = "" // of what has an error, and of the elements of an empty set; it fits everywhere
)

var (
	singleKinds      = []string{"Boolean", "Integer", "String", "Money", "Percentage", "Date", "IBAN", "Currency", "Period", "Frequency"}
	unsupportedKinds = []string{"Time", "DateTime", "Term", "InterestNorm", "InterestTariff"}
)

// literals returns those of a built-in enumeration.
func (k kind) literals() []string {
	if k == period {
		return []string{"Day", "Week", "Month", "Quarter", "Year"}
	}
	return []string{"Daily", "Weekly", "Monthly", "Quarterly", "Yearly"}
}

// A sort is a type of Rebel.
type sort struct {
	kind         kind
	key, element kind // of a map, and of a map or set
}

func (s sort) String() string {
	switch s.kind {
	case set:
		return fmt.Sprintf("set[%s]", s.element)
	case mapping:
		return fmt.Sprintf("map[%s : %s]", s.key, s.element)
	}
	return string(s.kind)
}

// inOCL returns the type in the declared model.
func (s sort) inOCL() string {
	switch s.kind {
	case set:
		return fmt.Sprintf("Set(%s)", s.element)
	case mapping:
		return fmt.Sprintf("Set(Tuple(key : %s, value : %s))", s.key, s.element)
	}
	return string(s.kind)
}

func (s sort) fits(other sort) bool {
	same := func(a, b kind) bool { return a == b || a == broken || b == broken }
	return same(s.kind, other.kind) && same(s.key, other.key) && same(s.element, other.element)
}

// merged returns what two sorts that fit say together.
func (s sort) merged(other sort) sort {
	return sort{cmp.Or(s.kind, other.kind), cmp.Or(s.key, other.key), cmp.Or(s.element, other.element)}
}

// wellFormed returns the condition that a value of the OCL type, which is not null, is one of the sort.
func (s sort) wellFormed(value string) string {
	switch s.kind {
	case money:
		return fmt.Sprintf("((%s * 100).floor() = %[1]s * 100)", value)
	case set:
		return fmt.Sprintf("%s->forAll(each | %s)", value, all("each <> null", sort{kind: s.element}.wellFormed("each")))
	case mapping:
		entry := all("each <> null", "each.key <> null", "each.value <> null", sort{kind: s.key}.wellFormed("each.key"), sort{kind: s.element}.wellFormed("each.value"))
		return fmt.Sprintf("(%s->forAll(each | %s) and %[1]s->isUnique(each | each.key))", value, entry)
	}
	return "true"
}

// sortOf reads a type. It is broken after an error.
func (r *reader) sortOf(m *module, tree rebelgen.ITypeNameContext) sort {
	pos := m.pos(tree)
	switch first := tree.GetStart().GetText(); {
	case tree.GetResult() != nil:
		r.errs.Report(source.Unsupported, pos, "only a setting of an event can be a function")
	case first == "(" && len(tree.AllTypeName()) == 1:
		return r.sortOf(m, tree.TypeName(0))
	case first == "(":
		r.errs.Report(source.Unsupported, pos, "a tuple type is not supported")
	case tree.GetKey() != nil:
		return sort{mapping, r.partOf(m, tree.GetKey()), r.partOf(m, tree.GetElement())}
	case tree.GetElement() != nil:
		return sort{kind: set, element: r.partOf(m, tree.GetElement())}
	case slices.Contains(singleKinds, first):
		return sort{kind: kind(first)}
	case slices.Contains(unsupportedKinds, first):
		r.errs.Report(source.Unsupported, pos, "the type %s is not supported", first)
	default:
		r.errs.Report(source.UnknownName, pos, "there is no type %s", first).Suggest(first, singleKinds)
	}
	return sort{}
}

// partOf reads the type of the elements or keys of a set or map.
func (r *reader) partOf(m *module, tree rebelgen.ITypeNameContext) kind {
	return r.asPart(r.sortOf(m, tree), m.pos(tree))
}

// asPart returns the kind of what a set or map is to hold, or reports that it cannot.
func (r *reader) asPart(s sort, pos source.Pos) kind {
	switch {
	case s.kind == set || s.kind == mapping || s.kind == instance:
		r.errs.Report(source.Unsupported, pos, "a set or a map cannot hold %s", s)
	case r.hasCurrency(s):
		r.errs.Report(source.Unsupported, pos, "a set or a map cannot hold Money in a model with several currencies").
			WithHint("name only one, and tie each parameter and new field to it, as in m.currency == EUR")
	default:
		return s.kind
	}
	return broken
}

// hasCurrency reports whether a value of a sort is held as two, of which the second is its currency.
func (r *reader) hasCurrency(s sort) bool { return s.kind == money && len(r.currencies) > 1 }

// A slot is a field, a parameter or the result of a function, with the one or two names that hold its value.
type slot struct {
	name  decl.Name // in Rebel
	sort  sort
	parts []decl.Param
}

// newSlot declares a slot whose parts have names that are not taken, and takes those.
func (r *reader) newSlot(name decl.Name, s sort, taken map[string]bool) *slot {
	made := &slot{name: name, sort: s}
	add := func(suffix, oclType string) {
		free := decl.FreeName(name.Text+suffix, func(name string) bool { return taken[name] })
		taken[free] = true
		made.parts = append(made.parts, decl.Param{Name: decl.Name{Text: free, Pos: name.Pos}, Type: decl.Name{Text: oclType, Pos: name.Pos}})
	}
	add("", s.inOCL())
	if r.hasCurrency(s) {
		add("$currency", string(currency))
	}
	return made
}

// parametersOf reads the parameters of an event or function.
func (r *reader) parametersOf(m *module, tree rebelgen.IParametersContext) (slots []*slot) {
	taken := map[string]bool{"self": true}
	for _, p := range tree.AllParameter() {
		name := m.nameOf(p.Name())
		if taken[name.Text] && name.Text != "self" {
			r.errs.Report(source.Duplicate, name.Pos, "there are two parameters %s", name.Text)
		}
		if p.Expression() != nil {
			r.errs.Report(source.Unsupported, m.pos(p.Expression()), "only a setting of an event can have a default, and %s is a parameter", name.Text).
				WithHint("a setting stands in square brackets, as in event e[n: Integer = 1]()")
		}
		slots = append(slots, r.newSlot(name, r.sortOf(m, p.TypeName()), taken))
	}
	return slots
}

func (s *slot) declarations() []decl.Param { return s.parts }
