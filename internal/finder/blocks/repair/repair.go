// Package repair mends a draft by local search. It picks a broken check, follows its expression down to a feature that
// can make it true, and keeps the edit if that breaks little else (min-conflicts, with threshold accepting).
// It is a heuristic: nothing rests on its reasoning, since the draft evaluates every edit.
package repair

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/blocks/draft"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Census says which objects may be made.
type Census interface {
	// Allows reports whether there is room for one more instance of a concrete class.
	Allows(class *types.Class) bool
	// Choose returns one of some classes that it allows.
	Choose(classes []*types.Class) *types.Class
}

// A Mender edits one draft.
type Mender struct {
	draft   *draft.Draft
	random  *draw.Source
	census  Census
	outline *Outline
	normal  *rewrite.Normalizer
	// paraphrases holds, for some tests, a loop that says the same.
	paraphrases map[core.Expr]*core.Loop
	// goOn reports the work so far, and whether there may be more.
	goOn func() bool
	odds map[*types.Feature]*Odds // of the blocks that start in each containment

	// These describe the present move.
	try      int // how many have been tried for the same check
	depth    int
	deadline work.Amount
}

// New returns a mender. It calls goOn between its steps, and gives up if that is false.
func New(d *draft.Draft, random *draw.Source, census Census, outline *Outline, normal *rewrite.Normalizer, goOn func() bool) *Mender {
	return &Mender{
		draft: d, random: random, census: census, outline: outline, normal: normal, paraphrases: map[core.Expr]*core.Loop{}, goOn: goOn, odds: map[*types.Feature]*Odds{},
	}
}

// tolerances says, for each try at one check, by how much a move may raise the debt of the draft.
var tolerances = []int{-1, -1, -1, 0, 0, 0, 1, 1, 2, 4}

// Settle edits the draft until no check is broken, and reports whether that has worked.
// It gives up after so many steps in a row that neither reach a new least debt nor pay some with a new object.
func (m *Mender) Settle(patience int) bool {
	d := m.draft
	d.Update()
	least, left := d.Debt(d.Checks()), patience
	for len(d.Broken()) > 0 {
		if left <= 0 || !m.goOn() {
			return false
		}
		size, checks := len(d.Objects), d.Checks()
		before := d.Debt(checks)
		left--
		if !m.mend(m.nextCheck()) {
			left--
		}
		if debt := d.Debt(d.Checks()); debt < least || len(d.Objects) > size && d.Debt(checks) < before {
			least, left = debt, patience
		}
	}
	return true
}

// nextCheck mostly takes structure first, since an invariant says little about an object that lacks its links.
func (m *Mender) nextCheck() *draft.Check {
	broken := m.draft.Broken()
	if structural := seq.Filter(broken, func(c *draft.Check) bool { return c.Rule == nil }); len(structural) > 0 && !m.random.OneIn(6) {
		broken = structural
	}
	return draw.Pick(m.random, broken)
}

// mend tries moves for one check until one is good enough. What a new object owes does not count against the move that makes it.
func (m *Mender) mend(c *draft.Check) bool {
	d := m.draft
	checks, mark, owed := d.Checks(), d.Mark(), c.Debt()
	before := d.Debt(checks)
	for try, tolerance := range tolerances {
		if !m.goOn() {
			break
		}
		m.begin(try)
		if m.move(c) && d.Mark() != mark {
			d.Update()
			if change := d.Debt(checks) - before; change <= tolerance && (change <= 0 || c.Debt() < owed) {
				return true
			}
		}
		d.Undo(mark)
		d.Update()
	}
	return false
}

// A move may take so much work, and so much more for each object.
const moveWork, moveWorkPerObject = 20_000, 100

// begin starts on a move. Later tries are bolder.
func (m *Mender) begin(try int) {
	m.draft.Anchored = try < 2*fewTries
	m.try, m.deadline = try, m.draft.Work()+moveWork+moveWorkPerObject*work.Amount(len(m.draft.Objects))
}

func (m *Mender) move(c *draft.Check) bool {
	if c.Rule == nil {
		return m.complete(c.Self)
	}
	t := termOf(c)
	if m.try > 0 && m.random.OneIn(12) {
		return m.perturb(t)
	}
	return m.attempt(func() bool { return m.truth(t, true) }) || m.perturb(t)
}

// complete mends one feature that has too few values or too many, or else finds the object a container.
func (m *Mender) complete(o *value.Object) bool {
	d := m.draft
	misfits := seq.Filter(o.Class.Features, func(f *types.Feature) bool { return d.Misfit(o, f) != 0 })
	if len(misfits) == 0 {
		return m.house(o, m.outline.containers[o.Class], o, true)
	}
	f := draw.Pick(m.random, misfits)
	lacking := d.Misfit(o, f)
	if lacking < 0 {
		return d.Remove(o, f, draw.Pick(m.random, o.Stored(f)))
	}
	if m.random.OneIn(2) && m.attempt(func() bool { return m.splice(o, f) }) {
		return true
	}
	if waiting := d.BrokenReaders(o, f); len(waiting) > 0 && m.try < fewTries && !m.random.OneIn(4) { // A rule can say what value to take.
		if m.attempt(func() bool { return m.truth(termOf(draw.Pick(m.random, waiting)), true) && d.Misfit(o, f) < lacking }) {
			return true
		}
	}
	filled := false
	for ; lacking > 0 && m.attempt(func() bool { return m.write(o, f, wish{}) }); lacking-- {
		filled = true
	}
	return filled
}

// perturb changes any feature that a term reads. It serves for whatever has no rule of its own.
func (m *Mender) perturb(t term) bool {
	reads := m.draft.Reads(t.e, t.env)
	for range min(len(reads), 3) {
		read := draw.Pick(m.random, reads)
		if m.attempt(func() bool { return m.alter(read.Object, read.Feature) }) {
			return true
		}
	}
	return false
}

// alter makes any small change to a feature.
func (m *Mender) alter(o *value.Object, f *types.Feature) bool {
	d, stored := m.draft, o.Stored(f)
	if len(stored) == 0 || f.Mult.Many() && d.HasRoom(o, f) && m.random.OneIn(3) {
		return m.write(o, f, wish{})
	}
	old := draw.Pick(m.random, stored)
	switch {
	case len(stored) > 1 && f.Kind.Ordered() && m.random.OneIn(3):
		return d.MoveLast(o, f, old)
	case len(stored) > d.Room(o.Class, f).Lower && m.random.OneIn(3):
		return d.Remove(o, f, old)
	}
	return d.Remove(o, f, old) && m.write(o, f, otherThan(old))
}

// maxDepth bounds how far a move follows an expression, through calls too.
const maxDepth = 40

// attempt takes back what an edit has done if it fails.
func (m *Mender) attempt(edit func() bool) bool {
	m.draft.Spend(4)
	if m.depth >= maxDepth || m.draft.Work() > m.deadline {
		return false
	}
	mark := m.draft.Mark()
	m.depth++
	done := edit()
	m.depth--
	if !done {
		m.draft.Undo(mark)
	}
	return done
}

// either makes the first of two edits that works. The second is tried first once in so many times.
func (m *Mender) either(odds int, first, second func() bool) bool {
	if m.random.OneIn(odds) {
		first, second = second, first
	}
	return m.attempt(first) || m.attempt(second)
}

// anyOf makes an edit with any one of some items for which it works. It tries only a few.
func anyOf[T any](m *Mender, items []T, edit func(T) bool) bool {
	if len(items) > fewTries {
		items = []T{draw.Pick(m.random, items), draw.Pick(m.random, items), draw.Pick(m.random, items)}
	}
	for _, item := range draw.Shuffled(m.random, items) {
		if m.attempt(func() bool { return edit(item) }) {
			return true
		}
	}
	return false
}

const fewTries = 4

// eachOf makes an edit with each of some items, and reports whether any has worked.
func eachOf[T any](m *Mender, items []T, edit func(T) bool) (done bool) {
	for _, item := range items {
		done = m.attempt(func() bool { return edit(item) }) || done
	}
	return done
}
