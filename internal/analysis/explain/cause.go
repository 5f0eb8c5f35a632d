package explain

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Kind is a kind of thing that a query demands.
type Kind string

// The kinds.
const (
	Invariant    Kind = "invariant"
	Condition    Kind = "condition"
	Refuted      Kind = "refuted"
	Multiplicity Kind = "multiplicity"
	Given        Kind = "given" // a link or value of a partial snapshot or of the scope
)

// A Cause is one thing that a query demands.
type Cause struct {
	Kind Kind
	Name string
	Pos  source.Pos

	constraint *core.Constraint
	feature    *types.Feature
	link       *scope.Link
	setting    *scope.Setting
}

// CausesOf returns some constraints as causes of a kind.
func CausesOf(kind Kind, constraints []*core.Constraint) (causes []Cause) {
	for _, c := range constraints {
		causes = append(causes, Cause{Kind: kind, Name: c.String(), Pos: c.Pos, constraint: c})
	}
	return causes
}

// Demands lists the constraints of a query, and what its scope gives.
func Demands(q query.Query) []Cause {
	causes := slices.Concat(CausesOf(Condition, q.Conditions), CausesOf(Refuted, q.Refuted), CausesOf(Invariant, q.Invariants))
	for i, link := range q.Scope.Links {
		causes = append(causes, Cause{Kind: Given, Name: q.Scope.Name(link.From) + "." + link.Feature.Name, link: &q.Scope.Links[i]})
	}
	for i, setting := range q.Scope.Settings {
		causes = append(causes, Cause{Kind: Given, Name: q.Scope.Name(setting.Slot) + "." + setting.Feature.Name, Pos: setting.Pos, setting: &q.Scope.Settings[i]})
	}
	return causes
}

// multiplicities lists those that rule something out.
func multiplicities(m *core.Model) (causes []Cause) {
	for _, f := range m.Stored() {
		loose := (&scope.Spec{Loose: map[*types.Feature]bool{f: true}}).Mult(f)
		if !slices.Equal(f.Mult, loose) && !slices.Contains(f.Owner.Ends, f) {
			causes = append(causes, Cause{Kind: Multiplicity, Name: f.String(), Pos: f.Pos, feature: f})
		}
	}
	return causes
}

// Only returns a query that demands nothing but some causes of another. It is an
// ordinary query, so no bound that was derived from a cause outlives that cause.
func Only(whole query.Query, causes []Cause) query.Query {
	q, spec := whole.Asking(nil, nil, nil), *whole.Scope
	q.Scope, q.Goal, spec.Links, spec.Settings, spec.Loose = &spec, whole.Goal, nil, nil, map[*types.Feature]bool{}
	for _, c := range multiplicities(q.Model) {
		spec.Loose[c.feature] = true
	}
	lists := map[Kind]*[]*core.Constraint{Invariant: &q.Invariants, Condition: &q.Conditions, Refuted: &q.Refuted}
	for _, c := range causes {
		switch {
		case c.constraint != nil:
			*lists[c.Kind] = append(*lists[c.Kind], c.constraint)
		case c.link != nil:
			spec.Links = append(spec.Links, *c.link)
		case c.setting != nil:
			spec.Settings = append(spec.Settings, *c.setting)
		default:
			delete(spec.Loose, c.feature)
		}
	}
	return q
}

// String says what the cause demands.
func (c Cause) String() string {
	switch {
	case c.feature != nil:
		return "the multiplicity " + c.feature.Mult.String() + " of " + c.Name
	case c.setting != nil:
		return "the given value of " + c.Name
	case c.link != nil:
		return "a given link of " + c.Name
	case c.Kind == Refuted:
		return c.Name + ", which has to fail"
	case c.constraint.Implied != "":
		return c.Name + ": " + c.constraint.Implied
	}
	return "the " + string(c.Kind) + " " + c.Name
}
