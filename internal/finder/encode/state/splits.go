package state

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/cube"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
)

// This file chooses the literals on which cube-and-conquer splits a problem into cases.
// Both values of each literal are tried, so any choice is sound.

// A splitter lists what tells the labelled states and the calls in them apart.
type splitter struct {
	sym    *sym.Encoder
	splits []cube.Split
	ranked []sym.Guarded // the numbers of which only the comparisons count
}

// Splits returns the literals that tell labelled states and the arguments of calls apart: first the objects and links
// as the search finds them, then the other values. Ranked numbers contribute only their comparisons, and wide numbers
// and strings contribute nothing.
func (s *State) Splits(args []*sym.Value) []cube.Split {
	p := &splitter{sym: s.sym}
	slots := s.ofClasses(s.searchOrder())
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
			if x, y := sym.The[sym.Number](a.Value).Num, sym.The[sym.Number](b.Value).Num; s.sym.RankedLess(x, y) != no {
				p.add(s.sym.And(a.When, b.When), s.sym.RankedLess(x, y), s.sym.RankedLess(y, x))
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

// maxSplitValues is the most values that a number may have to be split into them.
const maxSplitValues = 16

func (p *splitter) value(there lit, v *sym.Value) {
	p.add(there, v.Null)
	for _, f := range v.Forms {
		there := p.sym.And(there, f.When)
		switch payload := f.Payload.(type) {
		case sym.Truth:
			p.add(there, payload.True)
		case sym.Atoms:
			p.add(there, sym.Whens(payload)...)
		case sym.Number:
			if payload.Num.Ranked() {
				p.ranked = append(p.ranked, sym.Guarded{When: there, Value: sym.Of(payload)})
			} else {
				p.add(there, sym.Whens(p.sym.Cases(payload.Num, maxSplitValues))...)
			}
		}
	}
}
