package search

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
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

// An Explanation says why a query has no witness.
type Explanation struct {
	// Core is causes that have none by themselves. Types, containment and the scope always hold.
	Core []Cause
	// Minimal says that there is one without any of them. It is false if a limit kept that from being shown.
	Minimal bool
	// Narrow, unless empty, is entries of the scope that are to blame, and Wider values for them with which there is a witness.
	Narrow, Wider []scope.Entry
}

func causesOf(kind Kind, constraints []*core.Constraint) (causes []Cause) {
	for _, c := range constraints {
		causes = append(causes, Cause{Kind: kind, Name: c.String(), Pos: c.Pos, constraint: c})
	}
	return causes
}

// demands lists the constraints of the query, and what its scope gives.
func (s *searcher) demands() []Cause {
	causes := slices.Concat(causesOf(Condition, s.Conditions), causesOf(Refuted, s.Refuted), causesOf(Invariant, s.Invariants))
	for i, link := range s.Scope.Links {
		causes = append(causes, Cause{Kind: Given, Name: s.Scope.Name(link.From) + "." + link.Feature.Name, link: &s.Scope.Links[i]})
	}
	for i, setting := range s.Scope.Settings {
		causes = append(causes, Cause{Kind: Given, Name: s.Scope.Name(setting.Slot) + "." + setting.Feature.Name, Pos: setting.Pos, setting: &s.Scope.Settings[i]})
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

// only returns a searcher that demands nothing but some causes. Each is an ordinary
// query, so no bound that was derived from a cause outlives it.
func (s *searcher) only(causes []Cause) *searcher {
	q := s.asking(nil, nil, nil)
	spec := *s.Scope
	q.Scope, q.Goal, spec.Links, spec.Settings, spec.Loose = &spec, s.Goal, nil, nil, map[*types.Feature]bool{}
	for _, c := range multiplicities(s.Model) {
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
	return s.with(q, plan{rough: true})
}

// conflict makes suspects minimal, which have no witness together with fixed and all
// multiplicities. The core has the multiplicities that they need, and not fixed. Each search has the budget.
func (s *searcher) conflict(sc *scope.Scope, fixed, suspects []Cause, budget int64) (x *Explanation, err error) {
	x = &Explanation{Minimal: true}
	conflicts := func(causes []Cause) bool {
		if err != nil {
			return false
		}
		part := s.only(causes)
		var out outcome
		out, err = part.outlined(sc.Refit(part.Scope, part.wanted()), budget)
		x.Minimal = x.Minimal && out.verdict != Unknown
		return out.verdict == None
	}
	all := multiplicities(s.Model)
	x.Core = needed(slices.Concat(fixed, all), suspects, conflicts)
	// Mostly those of the features that are read will do, and each search that has no witness may be dear.
	causes := slices.Concat(fixed, x.Core)
	reading := s.only(causes).resolve()
	read := slices.DeleteFunc(slices.Clone(all), func(c Cause) bool { return reading.Reads(c.feature) == 0 })
	if minimal := x.Minimal; 4*len(read) < len(all) && len(read) > 0 {
		if conflicts(slices.Concat(causes, read)) {
			all = read
		}
		x.Minimal = minimal
	}
	x.Core = append(x.Core, needed(causes, all, conflicts)...)
	return x, err
}

// needed returns a minimal part of list with which base is enough, given that it is with the whole
// list. It halves the list, and so asks little if little is needed (Junker's QuickXplain).
func needed[T any](base, list []T, enough func([]T) bool) []T {
	var part func(base, list []T, grown bool) []T
	part = func(base, list []T, grown bool) []T {
		switch {
		case len(list) == 0 || grown && enough(base):
			return nil
		case len(list) == 1:
			return list
		}
		first, second := list[:len(list)/2], list[len(list)/2:]
		second = part(slices.Concat(base, first), second, true)
		return slices.Concat(part(slices.Concat(base, second), first, len(second) > 0), second)
	}
	return slices.Clone(part(base, list, true))
}

// explain says why the query has no witness. work is what it took to show that.
func (s *searcher) explain(sc *scope.Scope, work int64) (*Explanation, error) {
	budget := 20 * (stageBudget + work)
	x, err := s.conflict(sc, nil, s.demands(), budget)
	if err == nil {
		err = s.blame(x, sc, x.Core, widenings, budget/4)
	}
	return x, err
}

// remarks says what a user should know beside the core.
func (x *Explanation) remarks() (remarks []string) {
	if len(x.Wider) > 0 {
		remarks = append(remarks, "the scope is to blame, at "+scope.Text(x.Narrow)+": there is a witness with "+scope.Text(x.Wider))
	}
	if !x.Minimal {
		remarks = append(remarks, "a limit was reached before the core was shown to be minimal")
	}
	return remarks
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
