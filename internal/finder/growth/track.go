package growth

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// A track is a series of ever wider scopes. What has run out is not known, and a scope that is wide
// in everything is dear, so several tracks take turns, each of which widens something else.
type track struct {
	kinds scope.Kind
	// probe says that it searches only a part of each scope, which has few objects outside the focus. That rules nothing out.
	probe bool
	focus scope.Focus

	passed *scope.Scope // the last scope in which it has found nothing
	steps  int          // how many of those there were
	spent  work.Amount
	// least is what it took to encode the last scope. A wider one is not tried with less.
	least  work.Amount
	gently bool // doubling has turned out too hard
	state  state
}

type state int

const (
	running state = iota
	waiting       // for more work
	ended
)

// The foci are tried in their order: a few before anything else, and some more afterwards.
const firstFoci, maxFoci = 3, 8

// doubling is how many times as much work it takes, at the least, to rule out twice as many objects.
const doubling = 4

// encoding returns about how much work it has taken to write the formula of a result.
func encoding(r query.Result) work.Amount { return 4 * work.Amount(r.Stats.Clauses) }

// upkeep returns the least that a search of a scope is taken to cost. With hundreds of objects, what the encoder
// does for each pair of them takes far longer than its count of work says, even if it all folds away.
func upkeep(sc *scope.Scope) (total work.Amount) {
	for class, r := range sc.Counts {
		if !class.Hidden {
			total += 20 * work.Amount(r.Upper) * work.Amount(r.Upper)
		}
	}
	return total
}

// newTracks returns the tracks that lead somewhere, the cheaper first.
func (s *Search) newTracks() (tracks []*track) {
	var whole, probes []*track
	var kinds scope.Kind
	first, roots := s.problem.Bounds, s.problem.Reads()
	for _, kind := range []scope.Kind{scope.Objects, scope.Lengths, scope.Values} {
		if s.cone.Grow(first, kind, false, roots) != nil {
			whole, kinds = append(whole, &track{kinds: kind}), kinds|kind
		}
	}
	if len(whole) > 1 {
		whole = append(whole, &track{kinds: kinds})
	}
	if kinds&scope.Values != 0 {
		tracks = append(tracks, &track{kinds: scope.Values, probe: true})
	}
	if doubled := s.cone.Grow(first, scope.Objects, false, roots); doubled != nil {
		all := s.cone.Trimmed(doubled, roots).Slots()
		for _, focus := range s.cone.Foci() {
			if len(probes) < maxFoci && 4*s.cone.Focused(doubled, focus, roots).Slots() <= 3*all {
				probes = append(probes, &track{kinds: scope.Objects, probe: true, focus: focus})
			}
		}
	}
	early := min(len(probes), firstFoci)
	tracks = slices.Concat(tracks, probes[:early], whole, probes[early:])
	for _, t := range tracks {
		t.passed = first
		if !t.probe {
			t.least = encoding(s.Result)
			t.gently = t.kinds&scope.Objects != 0 && lanes*doubling*s.Result.Stats.Work > s.effort.Growing
		}
	}
	return tracks
}

// next returns the scope that comes next on a track and the part of it that is searched, or nil at its end.
func (s *Search) next(t *track) (wider, searched *scope.Scope) {
	kinds, roots := t.kinds, s.problem.Reads()
	if !t.probe && t.steps > 0 {
		kinds &^= scope.Values // Only a probe goes beyond 64 bits, which would make all else dear.
	}
	wider = s.cone.Grow(t.passed, kinds, t.gently, roots)
	switch {
	case wider == nil:
		return nil, nil
	case !t.probe:
		return wider, s.cone.Trimmed(wider, roots)
	}
	searched = s.cone.Focused(wider, t.focus, roots)
	if t.focus != nil && t.steps > 0 && searched.Slots() == s.cone.Focused(t.passed, t.focus, roots).Slots() {
		return nil, nil
	}
	return wider, searched
}

// tooHard takes note that the next scope of a track has taken more work or room than there was.
// That goes for the tracks whose next scopes include it, too.
func (s *Search) tooHard(t *track, then state) {
	gently := t.gently
	for _, other := range s.tracks {
		includes := !t.probe && !other.probe && other.kinds&t.kinds == t.kinds && other.steps >= t.steps && (gently || !other.gently)
		if other != t && !includes || other.state != running {
			continue
		}
		if gently || t.kinds == scope.Values && t.steps > 0 {
			other.state = then
		}
		other.gently = true
	}
}

// leads reports whether a track has ruled out more than another, which may be nil. Objects count before all else.
func (t *track) leads(other *track) bool {
	if other == nil || t.passed.Slots() != other.passed.Slots() {
		return other == nil || t.passed.Slots() > other.passed.Slots()
	}
	return t.kinds >= other.kinds && t.kinds&other.kinds == other.kinds || t.kinds&other.kinds == 0 && t.steps > other.steps
}
