package uml

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An aggregation is a way for a whole to have parts: a stored aggregation or
// composition, or a containment reference.
type aggregation struct {
	parts       *types.Feature
	association *association // nil for a containment reference
}

func (h aggregation) composite() bool {
	return h.association == nil || h.association.Kind == decl.Composition
}

func (h aggregation) needsInvariants() bool { return !h.parts.Containment }

// constrainAggregations says that no object is a part of itself, and none has two
// composite wholes. Containment says both where it can; rules say the rest.
func (l *Lowering) constrainAggregations(all []*association) {
	d := l.model.Decl
	var holdings []aggregation
	for _, a := range all {
		if a.Kind == decl.Plain || a.Derived || a.super != nil && a.super.Kind != decl.Plain {
			continue
		}
		h := aggregation{a.Ends[1].Feature, a}
		if a.Class != nil {
			h.parts = a.navigations[[2]int{0, 1}]
		} else if h.composite() && !d.AllowPartCycles && !d.AllowSharedParts {
			h.parts.Containment = !a.repeatsComposition()
		}
		holdings = append(holdings, h)
	}
	if !slices.ContainsFunc(holdings, aggregation.needsInvariants) {
		return
	}
	for _, f := range l.model.Stored() {
		if f.Containment && f.Role == "" && f.Target() != nil {
			holdings = append(holdings, aggregation{parts: f})
		}
	}
	if !d.AllowSharedParts {
		l.forbidSharing(holdings)
	}
	if !d.AllowPartCycles {
		l.forbidCycles(holdings)
		return
	}
	for _, h := range holdings {
		l.forbidCycles([]aggregation{h})
	}
}

// repeatsComposition reports whether another composition has to store each of a's links too.
func (a *association) repeatsComposition() bool {
	return slices.ContainsFunc(a.ancestors(), func(other *association) bool {
		return other.Kind == decl.Composition && !other.Derived && !other.includes(a)
	})
}

// includes reports whether the links of other are a's without being stored in it.
func (a *association) includes(other *association) bool {
	return slices.ContainsFunc(a.contributors(), func(r specialisation) bool { return r.child == other || r.child.includes(other) })
}

func (l *Lowering) forbidSharing(holdings []aggregation) {
	for _, h := range holdings {
		if !h.needsInvariants() || !h.composite() {
			continue
		}
		a, part := h.association, h.parts.Target()
		var others []string
		for _, other := range holdings {
			related := other.association != nil && (a.specialises(other.association) || other.association.specialises(a))
			if other != h && other.composite() && !related && part.Overlaps(other.parts.Target()) {
				others = append(others, l.notPartOf(other))
			}
		}
		text := l.storedAt(a, 1, nil) + "->size() <= 1"
		if len(others) > 0 {
			text += fmt.Sprintf(" and (%s->isEmpty() or %s)", l.storedAt(a, 1, nil), strings.Join(others, " and "))
		}
		l.imply(part, a.Ends[0].Role+"_unshared", a.Pos, "a part has at most one composition link to a whole", text)
	}
}

// notPartOf says that self is no part by h.
func (l *Lowering) notPartOf(h aggregation) string {
	if wholes := h.parts.Opposite; wholes != nil {
		return l.readIf("self", nil, wholes) + "->isEmpty()"
	}
	return fmt.Sprintf("%s->forAll(whole | %s->excludes(self))", l.gen.AllInstances(h.parts.Owner), l.gen.Read("whole", h.parts))
}

// forbidCycles adds a rule for each holding, other than a containment, that the classes let lie on a cycle.
func (l *Lowering) forbidCycles(holdings []aggregation) {
	// A holding leads to the classes of its parts, and a class to the holdings that it has.
	type node struct {
		holding aggregation
		class   *types.Class
	}
	var roots []node
	next := map[node][]node{}
	for _, h := range holdings {
		own := node{holding: h}
		roots = append(roots, own)
		for _, class := range h.parts.Owner.Concrete {
			next[node{class: class}] = append(next[node{class: class}], own)
		}
		for _, class := range h.parts.Target().Concrete {
			next[own] = append(next[own], node{class: class})
		}
	}
	component := graph.Components(roots, func(n node) []node { return next[n] })
	cycles := map[int][]aggregation{}
	for _, n := range roots {
		if slices.ContainsFunc(next[n], func(class node) bool { return component[class] == component[n] }) {
			cycles[component[n]] = append(cycles[component[n]], n.holding)
		}
	}
	for _, number := range slices.Sorted(maps.Keys(cycles)) {
		if slices.ContainsFunc(cycles[number], aggregation.needsInvariants) {
			l.forbidCycle(cycles[number])
		}
	}
}

func (l *Lowering) forbidCycle(cycle []aggregation) {
	var member types.Type = types.Void
	for _, h := range cycle {
		member = types.Common(member, h.parts.Target())
	}
	class, _ := member.(*types.Class)
	steps := seq.Map(cycle, func(h aggregation) string { return l.readIf("whole", class, h.parts) })
	_, whole := decl.SplitPackage(cycle[0].parts.Owner.Name)
	parts := l.define(&core.Operation{
		Name: whole + "$" + cycle[0].parts.Name, Pos: cycle[0].parts.Pos, Spelling: core.Internal,
		Vars: []*core.Var{{Name: "whole", Type: member}}, Returns: types.Collection{Kind: types.Set, Elem: member},
	}, unionOf(steps, false))
	for _, h := range cycle {
		if h.needsInvariants() {
			l.imply(h.parts.Owner, h.parts.Role+"_acyclic", h.association.Pos, "no object is a part of itself, however indirectly",
				fmt.Sprintf("%s->asSet()->closure(part | %s)->excludes(self)", l.gen.Read("self", h.parts), l.gen.Call(parts, "part")))
		}
	}
}
