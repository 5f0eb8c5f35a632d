package step

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A choicePoint is a choice with options that have yet to be tried, and the state that backtracking restores for them.
type choicePoint struct {
	task               *task
	options            [][]value.Value // of a Pick or a Havoc
	more               *excess         // unless nil, it is the last option
	excess             *excess         // that of the run so far
	next, count        int
	mark, writes, logs int
}

const (
	// unwatchedChoices is how many choices are made before the machine starts to drop runs that repeat an earlier one.
	unwatchedChoices = 8
	maxRounds        = 10_000 // of a Repeat in one run
)

type annotation string

func (r annotation) String() string { return string(r) }

// choose runs a Choose, Repeat, Pick or Havoc.
func (m *Machine) choose(t *task) {
	if m.session != nil {
		m.session.decide(t)
		return
	}
	if s, ok := t.stmt.(*core.Havoc); ok && t.round == 0 {
		started := *t
		started.items, t = m.opened(s, t), &started
	}
	if _, ok := t.stmt.(*core.Havoc); ok && t.round == len(t.items) {
		return
	}
	if s, ok := t.stmt.(*core.Pick); ok && m.options.Confined && t.frame == m.root && !reads(m.root.step, s.Var) {
		return // a result that nothing reads makes no difference to the state
	}
	m.choices++
	if m.chooser != nil {
		m.follow(t)
		return
	}
	f := choicePoint{task: t, mark: m.State.Mark(), writes: len(m.writes), logs: len(m.log), excess: m.excess}
	var err error
	switch s := t.stmt.(type) {
	case *core.Choose:
		f.count = len(s.Options)
	case *core.Repeat:
		f.count = 2
		if t.round > maxRounds {
			m.undecided(s.At, "depth", "repeat reaches new states past the limit of %d rounds", maxRounds)
			return
		}
	case *core.Pick:
		var values []value.Value
		values, f.more, err = m.options.Domain.picked(m.State.Snapshot, t.frame.step, s.Var.Type)
		f.options = slices.Collect(slices.Chunk(values, 1))
	case *core.Havoc:
		f.options, f.more, err = m.options.Domain.assignments(m.State.Snapshot, t.items[t.round].(*value.Object).Class, s.Feature)
	}
	f.count += len(f.options)
	if f.more != nil && m.options.Confined {
		f.count++
	}
	switch {
	case err != nil:
		m.end(Undecided, SizeFault(t.stmt.Source().At, err))
	case f.count == 0 || m.choices > unwatchedChoices && m.seenBefore(t):
		m.run.Outcome = Blocked
	default:
		m.choicePoints = append(m.choicePoints, f)
		m.takeNext()
	}
}

func reads(s *core.Step, v *core.Var) bool {
	return slices.ContainsFunc(s.Operands(), func(e core.Expr) bool { return core.Mentions(e, v) })
}

// opened returns the objects whose feature a Havoc sets.
func (m *Machine) opened(s *core.Havoc, t *task) []value.Value {
	v := m.evaluate(s.Objects, t.frame)
	if !m.decided(v, s.At) {
		return nil
	}
	objects := seq.Filter(elements(v), func(v value.Value) bool {
		o, ok := v.(*value.Object)
		return ok && m.State.Has(o) && o.Class.Is(s.Feature.Owner)
	})
	slices.SortFunc(objects, value.Compare)
	objects = slices.Compact(objects)
	if back := s.Feature.Opposite; back != nil && back.Mult.Many() && back.Kind.Ordered() { // It gets them in this order.
		return m.options.Orders.Arranged(objects)
	}
	return objects
}

// follow takes the option that the chooser names.
func (m *Machine) follow(t *task) {
	var values []value.Value
	option := 0
	switch s := t.stmt.(type) {
	case *core.Pick:
		values = []value.Value{m.chooser.Pick(s)}
	case *core.Havoc:
		values = slices.Clone(m.chooser.Havoc(s, t.items[t.round].(*value.Object).Name))
	default:
		option = m.chooser.Option(s)
	}
	m.take(t, option, seq.Map(values, m.State.Own))
}

func (m *Machine) takeNext() {
	f := &m.choicePoints[len(m.choicePoints)-1]
	t, option := f.task, f.next
	var values []value.Value
	m.excess = f.excess
	if option < len(f.options) {
		values = slices.Clone(f.options[option])
	} else if f.more != nil {
		values, m.excess = []value.Value{f.more.standIn}, cmp.Or(f.excess, f.more)
	}
	f.next++
	if f.next == f.count {
		m.choicePoints = m.choicePoints[:len(m.choicePoints)-1]
	}
	m.take(t, option, values)
}

func (m *Machine) take(t *task, option int, values []value.Value) {
	switch s := t.stmt.(type) {
	case *core.Choose:
		if m.Record {
			m.show(t, annotation(fmt.Sprintf("option %d", option+1)))
		}
		m.push(s.Options[option], t.frame)
	case *core.Repeat:
		if option == 0 {
			m.show(t, annotation("stop"))
			return
		}
		if !m.confine() {
			return
		}
		m.show(t, annotation("again"))
		m.again(*t)
		m.push(s.Body, t.frame)
	case *core.Pick:
		m.assign(t.frame.cell(s.Var), values[0])
	case *core.Havoc:
		if f := s.Feature; (f.Opposite != nil || f.Containment) && slices.ContainsFunc(values, value.Missing) {
			m.leaveByExcess() // The other ends of those links cannot be set.
			return
		}
		m.store(t.items[t.round].(*value.Object), s.Feature, values)
		m.again(*t)
	}
}

// backtrack starts the next run at the last choice point, if there is one.
func (m *Machine) backtrack() bool {
	if len(m.choicePoints) == 0 || m.run.Outcome == Undecided && (m.fuel < 0 || m.ctx.Err() != nil) {
		return false
	}
	f := m.choicePoints[len(m.choicePoints)-1]
	m.undo(f.mark)
	for _, w := range slices.Backward(m.writes[f.writes:]) {
		w.cell.Set(w.old)
	}
	m.run, m.top, m.writes, m.log = &Run{Call: m.run.Call}, f.task.next, m.writes[:f.writes], m.log[:f.logs]
	m.takeNext()
	return true
}

// seenBefore reports whether a run has been at this task before, with the same state, variables and remaining tasks.
func (m *Machine) seenBefore(at *task) bool {
	key := m.spellState(nil, nil)
	if m.excess != nil {
		key = append(key, '+')
	}
	var last *frame
	for t := at; t != nil; t = t.next {
		key = fmt.Appendf(key, "%p;", t.stmt)
		if t.items != nil {
			key = append(key, value.Fingerprint(t.items[t.round:])...)
		}
		if t.frame != last {
			last = t.frame
			if last.depth > 0 && looksBack(last.step) {
				m.State.Rewound(last.entry, func() { key = m.spellState(key, nil) })
			}
			key = last.spell(key, nil)
		}
		m.fuel--
	}
	if m.seen[string(key)] {
		return true
	}
	if m.seen == nil {
		m.seen = map[string]bool{}
	}
	m.seen[string(key)], m.fuel = true, m.fuel-len(key)/4 // which bounds the memory too
	return false
}

// looksBack reports whether the statements of a step read the state in which it was entered.
func looksBack(s *core.Step) bool {
	return slices.ContainsFunc(s.Operands(), func(e core.Expr) bool { return core.Contains(e, core.LooksBack) })
}
