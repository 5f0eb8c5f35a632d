package rebel

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/rebelgen"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// declareLifecycle merges the lifecycle of a specification with those that it inherits.
func (r *reader) declareLifecycle(s *specification) {
	l := &decl.Lifecycle{}
	places := map[string]int{}
	place := func(name decl.Name) int {
		if _, known := places[name.Text]; !known {
			places[name.Text], l.States = len(l.States), append(l.States, decl.State{Name: name})
		}
		return places[name.Text]
	}
	known := map[[3]string]bool{}
	for _, owner := range slices.Backward(s.lineage) {
		for _, tree := range owner.tree.AllStateFrom() {
			from := owner.module.nameOf(tree.Word())
			switch i, modifier := place(from), tree.GetModifier(); {
			case modifier == nil:
			case modifier.GetText() == "final":
				l.States[i].Final = true
			case l.Initial.Text == "" || l.Initial.Text == from.Text:
				l.Initial = from
			default:
				r.errs.Report(source.Conflict, from.Pos, "%s has two initial states, %s and %s", s.name.Text, l.Initial.Text, from.Text)
			}
			for _, t := range r.transitionsOf(s, owner.module, tree) {
				if key := [3]string{t.From.Text, t.On.Text, t.To.Text}; !known[key] {
					known[key], l.Transitions = true, append(l.Transitions, t)
				}
			}
		}
	}
	for _, t := range l.Transitions {
		if before := len(l.States); place(t.To) == before {
			r.model.Warnings.Report(source.Suspicious, t.To.Pos, "the state %s has no line of its own, so its name may be misspelt", t.To.Text).WithHint("if it is an end, add: final %s", t.To.Text)
		}
	}
	if len(l.States) == 0 {
		return
	}
	if l.Initial.Text == "" {
		r.errs.Report(source.Missing, l.States[0].Name.Pos, "the lifecycle of %s has no initial state", s.name.Text)
	}
	s.lifecycle, s.class.Lifecycles = l, []*decl.Lifecycle{l}
}

// transitionsOf reads one line of a lifecycle.
func (r *reader) transitionsOf(s *specification, m *module, tree rebelgen.IStateFromContext) (transitions []decl.Transition) {
	for _, arrow := range tree.AllStateTo() {
		for _, via := range arrow.GetVia() {
			t := decl.Transition{From: m.nameOf(tree.Word()), To: m.nameOf(arrow.GetTarget()), On: m.nameOf(via)}
			if s.event(t.On.Text) == nil {
				r.errs.Report(source.UnknownName, t.On.Pos, "%s does not list the event %s", s.name.Text, t.On.Text).Suggest(t.On.Text, s.eventNames())
			}
			transitions = append(transitions, t)
		}
	}
	return transitions
}

func (s *specification) eventNames() []string {
	return seq.Map(s.events, func(e *event) string { return e.name.Text })
}

// stateNames lists the states that pass a test.
func (s *specification) stateNames(test func(decl.State) bool) []string {
	if s.lifecycle == nil {
		return nil
	}
	return seq.Map(seq.Filter(s.lifecycle.States, test), func(state decl.State) string { return state.Name.Text })
}

// canRestart reports whether a transition leads to the initial state, so that an instance can have values there.
func (s *specification) canRestart() bool {
	return slices.ContainsFunc(s.lifecycle.Transitions, func(t decl.Transition) bool { return t.To.Text == s.lifecycle.Initial.Text })
}

// canBeInitialAt reports whether an instance can be in its initial state when an event happens. It always is if it has no lifecycle.
func (s *specification) canBeInitialAt(e *event) bool {
	return s.lifecycle == nil || slices.ContainsFunc(s.lifecycle.Transitions, func(t decl.Transition) bool {
		return t.On.Text == e.name.Text && t.From.Text == s.lifecycle.Initial.Text
	})
}

// isInitial returns the condition that self is in the initial state.
func (s *specification) isInitial() string {
	return "self.oclIsInState(" + value.QuoteName(s.lifecycle.Initial.Text) + ")"
}

// transitionsOn counts those of an event, and those among them that lead out of the initial state.
func (s *specification) transitionsOn(e *event) (total, starting int) {
	if s.lifecycle == nil {
		return 0, 0
	}
	for _, t := range s.lifecycle.Transitions {
		if t.On.Text == e.name.Text {
			total++
			if initial := s.lifecycle.Initial.Text; t.From.Text == initial && t.To.Text != initial {
				starting++
			}
		}
	}
	return total, starting
}
