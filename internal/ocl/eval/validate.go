package eval

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Violation is a constraint that a snapshot does not meet.
type Violation struct {
	Constraint string // Class::invariant, or Class::feature for a multiplicity or a containment
	Object     string // empty for an existential invariant or a condition
	Message    string
	Invariant  *core.Constraint // nil for a multiplicity or a containment
	// Multiplicity is the feature that has too few or too many values, or nil.
	Multiplicity *types.Feature
	// Undecided says why the evaluator cannot tell whether the constraint is met. It is nil if it is not met.
	Undecided value.Value
}

// Validate returns all that keeps the snapshot from being an instance of a model with these invariants.
// If the context ends first, the last violation is an undecided one that says so.
func (ev *Evaluator) Validate(invariants []*core.Constraint) []Violation {
	var found []Violation
	for _, o := range ev.snapshot.Objects {
		for _, f := range o.Class.Features {
			if message := misfit(f, o.Stored(f)); message != "" {
				v := Violation{Constraint: f.String(), Object: o.Name, Message: message}
				if !f.Mult.Allows(len(o.Stored(f))) {
					v.Multiplicity = f
				}
				found = append(found, v)
			}
		}
	}
	found = append(found, containmentFaults(ev.snapshot)...)
	for _, invariant := range invariants {
		body, selves := invariant.Closed(), values{nil}
		if !invariant.Existential && invariant.Class != nil {
			body, selves = invariant.Body, ev.Instances(invariant.Class).Elems
		}
		for _, self := range selves {
			result := ev.Eval(body, (*Env)(nil).With(invariant.Self, self))
			if result == value.True {
				continue
			}
			v := violation(invariant, self, result)
			if ev.stopped && v.Undecided != nil {
				v.Message = "validation was stopped here"
				return append(found, v)
			}
			found = append(found, v)
		}
	}
	return found
}

// violation describes a result other than true. self is nil if the invariant is not about one object.
func violation(invariant *core.Constraint, self, result value.Value) Violation {
	v := Violation{Constraint: invariant.String(), Invariant: invariant, Message: "the invariant is " + result.String()}
	if o, ok := self.(*value.Object); ok {
		v.Object = o.Name
	}
	if invariant.Implied != "" {
		v.Message = "it breaks the rule that " + invariant.Implied
	}
	if value.Missing(result) {
		v.Message = "the invariant has no value: " + result.String()
		if result != value.Endless {
			v.Undecided = result
		}
	}
	return v
}

// misfit says how the stored values break the feature's declaration, if they do.
func misfit(f *types.Feature, stored []value.Value) string {
	switch {
	case f.Derived:
	case !f.Mult.Allows(len(stored)) && len(stored) == 0:
		return fmt.Sprintf("it has no value, but its multiplicity is %s", f.Mult)
	case !f.Mult.Allows(len(stored)):
		return fmt.Sprintf("it has %d, but its multiplicity is %s", len(stored), f.Mult)
	case len(stored) > 1 && !f.Repeats() && len(tally(stored)) < len(stored):
		return "it has the same value twice, but is unique"
	case !f.Nullable && slices.Contains(stored, value.Value(value.Null)):
		return "null cannot be one of its values"
	case f.Opposite != nil && !f.Opposite.Owner.Is(f.Target()):
		for _, v := range stored { // The other end of a link can put in an object that this end is too narrow for.
			if o, ok := v.(*value.Object); ok && !o.Class.Is(f.Target()) {
				return fmt.Sprintf("it holds %s, which is no %s", o, f.Target())
			}
		}
	}
	return ""
}

func containmentFaults(s *value.Snapshot) []Violation {
	var found []Violation
	walked := map[*value.Object]*value.Object{} // the object from which the walk that passed it began
	for _, start := range s.Objects {
		if holders := start.Containers; len(holders) > 1 {
			found = append(found, Violation{
				Constraint: holders[1].Feature.String(), Object: start.Name,
				Message: fmt.Sprintf("it is contained in both %s.%s and %s.%s",
					holders[0].Object.Name, holders[0].Feature.Name, holders[1].Object.Name, holders[1].Feature.Name),
			})
		}
		o := start
		for walked[o] == nil && len(o.Containers) > 0 {
			walked[o] = start
			o = o.Containers[0].Object
		}
		if walked[o] == start {
			found = append(found, Violation{Constraint: o.Containers[0].Feature.String(), Object: o.Name, Message: "it contains itself: the containment links form a cycle"})
		}
	}
	return found
}
