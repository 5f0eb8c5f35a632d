package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/cube"
)

// A splitter lists what tells the labelled states and the calls in them apart.
type splitter struct {
	*Encoder
	splits []cube.Split
	ranked []element // each where it is there
}

// Splits returns what a transition from a labelled state depends on: the objects and
// links as the search comes to them, the other values, and the choices. Of numbers
// that are ranked it has only how they compare, and of wide ones and strings nothing.
func (s *State) Splits(t *Transition) []cube.Split {
	p := &splitter{Encoder: s.e}
	p.add(yes, t.Fits) // it is in the premise, but does not follow from how the arguments compare
	var slots []*slot
	for _, class := range s.searchOrder() {
		slots = append(slots, s.ofClass[class]...)
	}
	for _, o := range slots {
		p.add(yes, o.exists)
		p.add(o.exists, whensOf(slices.Concat(s.followed(o)...))...)
	}
	for _, o := range slots {
		for _, f := range o.object.Class.Features {
			if c := o.cells[f]; c != nil && !isLinked(f) {
				p.value(o.exists, c.value)
			}
		}
	}
	for _, call := range t.calls {
		for _, v := range call.Values {
			p.value(yes, v)
		}
	}
	for i, a := range p.ranked {
		for _, b := range p.ranked[:i] {
			if x, y := the[number](a.value).num, the[number](b.value).num; s.e.Comparison(x, y) != no {
				p.add(s.e.And(a.in, b.in), s.e.Comparison(x, y), s.e.Comparison(y, x))
			}
		}
	}
	for _, d := range t.decisions {
		p.add(d.when, d.options...)
	}
	return p.splits
}

func (p *splitter) add(there lit, lits ...lit) {
	for _, l := range lits {
		p.splits = append(p.splits, cube.Split{If: there, On: l})
	}
}

// maxSplitValues bounds the values of a number that are cases.
const maxSplitValues = 16

func (p *splitter) value(there lit, v *Value) {
	p.add(there, v.Null)
	for _, f := range v.forms {
		there := p.And(there, f.when)
		switch payload := f.payload.(type) {
		case truth:
			p.add(there, payload.isTrue)
		case atoms:
			p.add(there, whensIn(payload)...)
		case number:
			if payload.num.Ranked() {
				p.ranked = append(p.ranked, element{there, of(payload)})
			} else {
				p.add(there, whensIn(p.Cases(payload.num, maxSplitValues))...)
			}
		}
	}
}

func whensIn[V int32 | int64](options []circuit.Option[V]) []lit {
	whens := make([]lit, len(options))
	for i, o := range options {
		whens[i] = o.When
	}
	return whens
}
