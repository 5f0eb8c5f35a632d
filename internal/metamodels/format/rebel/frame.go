package rebel

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// This file says what an event can change.

// A foreignRead is a read of the new state of an instance other than this.
type foreignRead struct {
	spec  *specification
	field *field // nil for the state of the lifecycle
	pos   source.Pos
}

// frameOf finds the fields that an event changes, and returns the condition on their new values.
// An event that leaves the initial state also gives a value to each field that has none.
func (r *reader) frameOf(s *specification, e *event) string {
	total, starting := s.transitionsOn(e)
	isFirst := total > 0 && starting == total && !s.canRestart()
	if isFirst && e.uses.firstRead != nil {
		r.model.Warnings.Report(source.Suspicious, e.uses.firstRead.Pos, "%s has no value before %s, so a condition that depends on it is not met", e.uses.firstRead.Text, e.name.Text)
	}
	var frame []string
	for _, f := range s.variables() {
		switch {
		case slices.Contains(e.uses.changed, f):
			frame = append(frame, f.isSet())
		case starting == 0:
			continue
		case isFirst:
			r.model.Warnings.Report(source.Suspicious, e.name.Pos, "%s says nothing of the field %s, so that starts with any value", e.name.Text, f.name.Text)
			frame = append(frame, f.isSet())
		default:
			stays := all(seq.Map(f.reads(), func(read string) string { return read + " = " + read + "@pre" })...)
			frame = append(frame, fmt.Sprintf("if %s@pre = null and not %s then %s else %s endif", f.reads()[0], s.isInitial(), f.isSet(), stays))
		}
		e.changes = append(e.changes, f)
	}
	return all(frame...)
}

// changedNames returns the attributes that hold the fields that an event changes.
func (e *event) changedNames() []decl.Name {
	return seq.Map(seq.FlatMap(slotsOf(e.changes), (*slot).declarations), func(p decl.Param) decl.Name { return p.Name })
}

// partners returns the events that happen at once with e, through all levels of sync.
func (e *event) partners() []*event {
	found := seq.AppendNew(nil, e.uses.synced...)
	for i := 0; i < len(found); i++ {
		found = seq.AppendNew(found, found[i].uses.synced...)
	}
	return found
}

// checkForeignReads reports a postcondition on the new state of another instance that no event of the sync
// can change. It would read as an effect, and yet only keep the event from happening.
func (r *reader) checkForeignReads(e *event) {
	if len(e.uses.foreign) == 0 {
		return
	}
	partners := e.partners()
	for _, read := range e.uses.foreign {
		if slices.ContainsFunc(partners, func(p *event) bool {
			return slices.Contains(read.spec.events, p) && (read.field == nil || slices.Contains(p.changes, read.field))
		}) {
			continue
		}
		what := "state"
		if read.field != nil {
			what = "field " + read.field.name.Text
		}
		r.errs.Report(source.Invalid, read.pos, "%s has no sync that changes the %s of another %s, so there is no new value to read", e.name.Text, what, read.spec.name.Text).
			WithHint("an event changes only this; change another instance with one of its own events in a sync")
	}
}
