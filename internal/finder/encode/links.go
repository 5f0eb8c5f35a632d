package encode

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// isLinked reports whether f is held as a set of links. A reference that can
// hold an object twice is a list instead, like an attribute.
func isLinked(f *types.Feature) bool {
	return f.Target() != nil && (!f.Repeats() || f.Opposite != nil && !f.Opposite.Repeats())
}

// An association is the links of a reference and of its opposite. An object
// need not have a candidate link to every other.
type association struct {
	s        *State
	feature  *types.Feature   // the downward end
	forward  map[*slot][]link // by feature, in the order of the targets
	backward map[*slot][]link
}

// A link leads to a slot where its literal holds.
type link struct {
	to   *slot
	when lit
}

// An end is a link as an ordered reference of its owner sees it.
type end struct {
	feature  *types.Feature
	from, to *slot
}

func whensOf(links []link) []lit {
	whens := make([]lit, len(links))
	for i, l := range links {
		whens[i] = l.when
	}
	return whens
}

// linkTo returns the literal of the link to a slot, or no.
func linkTo(links []link, to *slot) lit {
	if i, found := slices.BinarySearchFunc(links, to.id, func(l link, id int32) int { return cmp.Compare(l.to.id, id) }); found {
		return links[i].when
	}
	return no
}

// fits reports whether a link by f may lead from one slot to another.
func fits(f *types.Feature, from, to *slot) bool {
	back := f.Opposite
	return back == nil || to.object.Class.Is(back.Owner) && from.object.Class.Is(back.Target())
}

// association returns the links of f, and makes them if they are new.
func (s *State) association(f *types.Feature) *association {
	if a := s.linksOf[f]; a != nil {
		return a
	}
	f = s.downward(f)
	a := &association{s: s, feature: f, forward: map[*slot][]link{}, backward: map[*slot][]link{}}
	s.associations, s.linksOf[f] = append(s.associations, a), a
	e := s.e
	for _, from := range s.members(f.Owner) {
		for _, to := range s.candidates(f, from) {
			var when lit
			if f.Opposite == f && to.id < from.id {
				when = linkTo(a.forward[to], from)
			} else {
				when = e.Input()
				s.require(e.Implies(when, from.exists))
				s.require(e.Implies(when, to.exists))
			}
			a.forward[from], a.backward[to] = append(a.forward[from], link{to, when}), append(a.backward[to], link{from, when})
		}
	}
	a.bound(f)
	if back := f.Opposite; back != nil && back != f {
		s.linksOf[back] = a
		a.bound(back)
		s.balance(f)
		s.balance(back)
	}
	return a
}

// balance demands that the links which the owners of f need are no more than
// their targets can take. The multiplicities imply it, but a solver cannot count.
func (s *State) balance(f *types.Feature) {
	needed, allowed := s.scope.Mult(f).Hull().Lower, s.scope.Mult(f.Opposite).Hull().Upper
	if needed == 0 || allowed == types.Unbounded || s.e.layout.NoCounting {
		return
	}
	links := func(class *types.Class, each int) *circuit.Int {
		counts := make([]*circuit.Int, len(class.Concrete))
		for i, concrete := range class.Concrete {
			counts[i] = s.e.Unary(0, s.existence(concrete))
		}
		return s.e.Mul(s.e.Sum(counts), s.e.Const(int64(each)))
	}
	s.require(s.e.LessOrEqual(links(f.Owner, needed), links(f.Target(), allowed)))
}

// from returns the candidate links of a slot by f, which is one of the two ends.
func (a *association) from(o *slot, f *types.Feature) []link {
	if f == a.feature {
		return a.forward[o]
	}
	return a.backward[o]
}

// bound demands the multiplicity of one end.
func (a *association) bound(f *types.Feature) {
	s, e, mult := a.s, a.s.e, a.s.scope.Mult(f)
	for _, o := range s.members(f.Owner) {
		count := e.Count(whensOf(a.from(o, f)))
		if upper := mult.Hull().Upper; upper != types.Unbounded {
			s.require(e.LessOrEqual(count, e.Const(int64(upper))))
		}
		if size, given := s.scope.Size(o.object.Class, f); given {
			s.require(e.LessOrEqual(count, e.Const(int64(size.Upper))))
		}
		s.require(e.Implies(o.exists, e.LessOrEqual(e.Const(int64(s.least(o.object.Class, f))), count)))
		if len(mult) > 1 {
			s.require(e.Implies(o.exists, s.allows(mult, count)))
		}
		if !f.Mult.Many() && !s.mayHold(o, f, null) {
			s.require(e.Implies(o.exists, e.Or(whensOf(a.from(o, f))...)))
		}
		if s.least(o.object.Class, f) == 0 && (f == a.feature || f.Mult.Many()) {
			s.wish(wishEmpty, e.Equal(count, e.Const(0)))
		}
		if f.Mult.Many() {
			s.wish(wishFew, e.LessOrEqual(count, e.Const(int64(max(s.least(o.object.Class, f), 1)))))
		}
	}
}

// allows returns whether a multiplicity allows a count.
func (s *State) allows(m types.Multiplicity, count *circuit.Int) lit {
	ways := make([]lit, len(m))
	for i, r := range m {
		if ways[i] = s.e.LessOrEqual(s.e.Const(int64(r.Lower)), count); r.Upper != types.Unbounded {
			ways[i] = s.e.Within(count, int64(r.Lower), int64(r.Upper))
		}
	}
	return s.e.Or(ways...)
}

// oneOf returns the object to which one of links leads, or null if none does.
func (s *State) oneOf(links []link, mandatory bool) *Value {
	options := make(atoms, len(links))
	for i, l := range links {
		options[i] = circuit.Option[int32]{Value: l.to.id, When: l.when}
	}
	switch {
	case len(options) == 0:
		return s.e.null
	case mandatory && len(options) == 1:
		return s.valueOf(links[0].to)
	case mandatory:
		return of(options)
	}
	some := s.e.Or(whensOf(links)...)
	return &Value{Null: some.Not(), forms: []form{{some, options}}}
}

func (s *State) elementsOf(links []link) []element {
	elems := make([]element, len(links))
	for i, l := range links {
		elems[i] = element{l.when, s.valueOf(l.to)}
	}
	return elems
}

func (a *association) navigate(o *slot, f *types.Feature) *Value {
	links := a.from(o, f)
	if !f.Mult.Many() && a.s.scope.Loose[f] {
		return a.s.loosely(links)
	}
	if !f.Mult.Many() {
		return a.s.oneOf(links, a.s.least(o.object.Class, f) > 0 || !a.s.mayHold(o, f, null))
	}
	// Links are in the order of their ranks, and then of their targets' names.
	return of(placed(a.s.e.arranged(f.Kind, a.s.elementsOf(links), func(i, j int) lit {
		return a.s.e.LessOrEqual(a.rank(end{f, o, links[i].to}), a.rank(end{f, o, links[j].to}))
	}), a.placing(o, f)))
}

// shared returns the end that holds the rank for x. A target that only one owner can have needs
// only one, and so does a link whose ends all follow one list.
func (a *association) shared(x end) end {
	if x.feature.Target().SharesOrder() {
		return end{to: x.to}
	}
	if f := x.feature; f.Containment || f.Opposite != nil && !a.s.scope.Mult(f.Opposite).Many() {
		x.from = nil
	}
	return x
}

func (a *association) rank(x end) *circuit.Int {
	if a.s.ranks[a.shared(x)] == nil {
		places := len(a.s.members(x.feature.Target()))
		if upper := a.s.scope.Mult(x.feature).Hull().Upper; upper != types.Unbounded && !x.feature.Target().SharesOrder() {
			places = min(places, upper)
		}
		a.s.ranks[a.shared(x)] = a.s.newIndex(places)
	}
	return a.s.ranks[a.shared(x)]
}
