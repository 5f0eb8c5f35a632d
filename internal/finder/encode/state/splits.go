package state

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/cube"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
)

// A splitter lists what tells the labelled states and the calls in them apart.
type splitter struct {
	sym    *sym.Encoder
	splits []cube.Split
	ranked []sym.Element // each where it is there
}

// Splits returns what a transition from a labelled state depends on: the objects and
// links as the search comes to them, the other values, and the choices. Of numbers
// that are ranked it has only how they compare, and of wide ones and strings nothing.
func (s *State) Splits(args []*sym.Value) []cube.Split {
	p := &splitter{sym: s.sym}
	var slots []*Slot
	for _, class := range s.searchOrder() {
		slots = append(slots, s.ofClass[class]...)
	}
	for _, o := range slots {
		p.add(yes, o.Exists)
		p.add(o.Exists, WhensOf(slices.Concat(s.followed(o)...))...)
	}
	for _, o := range slots {
		for _, f := range o.Object.Class.Features {
			if c := o.cells[f]; c != nil && !isLinked(f) {
				p.value(o.Exists, c.value)
			}
		}
	}
	for _, v := range args {
		p.value(yes, v)
	}
	for i, a := range p.ranked {
		for _, b := range p.ranked[:i] {
			if x, y := sym.The[sym.Number](a.Value).Num, sym.The[sym.Number](b.Value).Num; s.sym.Comparison(x, y) != no {
				p.add(s.sym.And(a.In, b.In), s.sym.Comparison(x, y), s.sym.Comparison(y, x))
			}
		}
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

func (p *splitter) value(there lit, v *sym.Value) {
	p.add(there, v.Null)
	for _, f := range v.Forms {
		there := p.sym.And(there, f.When)
		switch payload := f.Payload.(type) {
		case sym.Truth:
			p.add(there, payload.True)
		case sym.Atoms:
			p.add(there, whensIn(payload)...)
		case sym.Number:
			if payload.Num.Ranked() {
				p.ranked = append(p.ranked, sym.Element{In: there, Value: sym.Of(payload)})
			} else {
				p.add(there, whensIn(p.sym.Cases(payload.Num, maxSplitValues))...)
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
