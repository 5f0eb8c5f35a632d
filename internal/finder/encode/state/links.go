package state

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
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
	forward  map[*Slot][]Link // the candidate links by that end, in the order of their targets
	backward map[*Slot][]Link
}

// A Link leads to a slot where its literal holds.
type Link struct {
	To   *Slot
	When lit
}

// WhensOf returns the literal of each link.
func WhensOf(links []Link) []lit {
	return seq.Map(links, func(l Link) lit { return l.When })
}

// linkTo returns the literal of the link to a slot, or no.
func linkTo(links []Link, to *Slot) lit {
	if i, found := slices.BinarySearchFunc(links, to.id, func(l Link, id int32) int { return cmp.Compare(l.To.id, id) }); found {
		return links[i].When
	}
	return no
}

// fits reports whether a link by f may lead from one slot to another.
func fits(f *types.Feature, from, to *Slot) bool {
	back := f.Opposite
	return back == nil || to.Object.Class.Is(back.Owner) && from.Object.Class.Is(back.Target())
}

// association returns the links of f, and makes them if they are new.
func (s *State) association(f *types.Feature) *association {
	if a := s.linksOf[f]; a != nil {
		return a
	}
	f = s.downward(f)
	a := &association{s: s, feature: f, forward: map[*Slot][]Link{}, backward: map[*Slot][]Link{}}
	s.associations, s.linksOf[f] = append(s.associations, a), a
	if end := s.tabulatedEnd(f); end != nil {
		a.tabulate(end)
	} else {
		a.addLinks()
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

// addLinks makes an input for each candidate link.
func (a *association) addLinks() {
	s, e, f := a.s, a.s.sym, a.feature
	sources, targets := map[*Slot]lit{}, map[*Slot]lit{}
	fitting := func(known map[*Slot]lit, o *Slot, class, opposite *types.Class) lit {
		if _, ok := known[o]; !ok {
			known[o] = e.And(s.existsAs(o, class), s.Is(o, opposite))
		}
		return known[o]
	}
	backOwner, backTarget := f.Target(), f.Owner
	if f.Opposite != nil {
		backOwner, backTarget = f.Opposite.Owner, f.Opposite.Target()
	}
	for _, from := range s.Members(f.Owner) {
		for _, to := range s.candidates(f, from) {
			var when lit
			if f.Opposite == f && to.id < from.id {
				when = linkTo(a.forward[to], from)
			} else {
				when = e.Input()
				s.Require(e.Implies(when, fitting(sources, from, f.Owner, backTarget)))
				s.Require(e.Implies(when, fitting(targets, to, f.Target(), backOwner)))
			}
			a.forward[from], a.backward[to] = append(a.forward[from], Link{to, when}), append(a.backward[to], Link{from, when})
		}
	}
}

// balance demands that the owners of f need no more links than its targets can take. The multiplicities imply that,
// but a SAT solver is slow at counting arguments.
func (s *State) balance(f *types.Feature) {
	needed, allowed := s.scope.Mult(f).Hull().Lower, s.scope.Mult(f.Opposite).Hull().Upper
	if needed == 0 || allowed == types.Unbounded || s.sym.Precision.NoCounting || s.tabulatedEnd(f) != nil {
		return
	}
	links := func(class *types.Class, each int) *circuit.Int {
		return s.sym.Mul(s.count(class.Concrete), s.sym.Const(int64(each)))
	}
	s.Require(s.sym.LessOrEqual(links(f.Owner, needed), links(f.Target(), allowed)))
}

// from returns the candidate links of a slot by f, which is one of the two ends.
func (a *association) from(o *Slot, f *types.Feature) []Link {
	if f == a.feature {
		return a.forward[o]
	}
	return a.backward[o]
}

// bound demands the multiplicity of one end.
func (a *association) bound(f *types.Feature) {
	s, e, mult := a.s, a.s.sym, a.s.scope.Mult(f)
	for _, o := range s.Members(f.Owner) {
		count, live := e.Count(WhensOf(a.from(o, f))), s.existsAs(o, f.Owner)
		if upper := mult.Hull().Upper; upper != types.Unbounded {
			s.Require(e.LessOrEqual(count, e.Const(int64(upper))))
		}
		if size, given := s.scope.Size(governing(o, f), f); given {
			s.Require(e.LessOrEqual(count, e.Const(int64(size.Upper))))
		}
		s.Require(e.Implies(live, e.LessOrEqual(e.Const(int64(s.scope.MinCount(governing(o, f), f))), count)))
		if len(mult) > 1 {
			s.Require(e.Implies(live, s.Allows(mult, count)))
		}
		if !f.Mult.Many() && !s.mayHold(o, f, null) {
			s.Require(e.Implies(live, e.Or(WhensOf(a.from(o, f))...)))
		}
		if s.scope.MinCount(governing(o, f), f) == 0 && (f == a.feature || f.Mult.Many()) {
			s.prefer(softEmpty, e.Equal(count, e.Const(0)))
		}
		if f.Mult.Many() {
			s.prefer(softFew, e.LessOrEqual(count, e.Const(int64(max(s.scope.MinCount(governing(o, f), f), 1)))))
		}
	}
}

// Allows returns whether a multiplicity allows a count.
func (s *State) Allows(m types.Multiplicity, count *circuit.Int) lit {
	ways := make([]lit, len(m))
	for i, r := range m {
		ways[i] = s.sym.LessOrEqual(s.sym.Const(int64(r.Lower)), count)
		if r.Upper != types.Unbounded {
			ways[i] = s.sym.Within(count, int64(r.Lower), int64(r.Upper))
		}
	}
	return s.sym.Or(ways...)
}

func atomsOf(links []Link) sym.Atoms {
	return seq.Map(links, func(l Link) circuit.Option[int32] { return circuit.Option[int32]{Value: l.To.id, When: l.When} })
}

// MergeLinks returns one link for each target of links.
func (s *State) MergeLinks(links []Link) []Link {
	return s.linksTo(circuit.Gather(s.sym.Circuit, atomsOf(links)))
}

// OneOf returns the object to which one of links leads, or null if none does. mandatory says that one does.
func (s *State) OneOf(links []Link, mandatory bool) *sym.Value {
	options := atomsOf(links)
	switch {
	case len(options) == 0:
		return s.sym.Null
	case mandatory && len(options) == 1:
		return s.ValueOf(links[0].To)
	case mandatory:
		return sym.Of(options)
	}
	some := s.sym.Or(WhensOf(links)...)
	return &sym.Value{Null: some.Not(), Forms: []sym.Form{{When: some, Payload: options}}}
}

func (a *association) navigate(o *Slot, f *types.Feature) *sym.Value {
	s, links := a.s, a.from(o, f)
	switch {
	case !f.Mult.Many() && s.scope.Loose[f]:
		return s.oneOrInvalid(links)
	case !f.Mult.Many():
		return s.OneOf(links, s.scope.MinCount(governing(o, f), f) > 0 || !s.mayHold(o, f, null))
	}
	elems := seq.Map(links, func(l Link) sym.Guarded { return sym.Guarded{When: l.When, Value: s.ValueOf(l.To)} })
	c := s.sym.Arrange(f.Kind, elems, func(i, j int) lit { return a.precedes(f, o, links[i].To, links[j].To) })
	return sym.Of(sym.WithPositions(c, a.positions(o, f)))
}

// oneOrInvalid is OneOf for links of which several may hold. The result is then invalid.
func (s *State) oneOrInvalid(links []Link) *sym.Value {
	one := s.sym.AtMostOne(WhensOf(links))
	alone := seq.Map(links, func(l Link) Link { return Link{l.To, s.sym.And(l.When, one)} })
	return s.sym.ValidIf(one, s.OneOf(alone, false))
}

// requireOpposite demands that a list of objects and its opposite hold each link equally often.
func (s *State) requireOpposite(f *types.Feature) {
	e := s.sym
	for _, from := range s.Members(f.Owner) {
		for _, to := range s.Members(f.Target()) {
			back := e.Const(0)
			if fits(f, from, to) {
				back = e.Occurrences(sym.The[*sym.Collection](s.Read(to, f.Opposite)), s.ValueOf(from))
			}
			s.Require(e.Implies(e.And(from.Exists, to.Exists), e.Equal(e.Occurrences(sym.The[*sym.Collection](s.Read(from, f)), s.ValueOf(to)), back)))
		}
	}
}
