package solver

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// A Propagator draws the conclusions that single clauses allow, under assumptions that
// are made and taken back like a stack. It neither searches nor learns, and so is quick.
type Propagator struct {
	// Work counts the literals that have been set.
	Work int64

	// What follows when a literal is set, by its index. Clones share it.
	implied [][]int32    // the other literal of each clause of two
	either  [][][2]int32 // the others of each clause of three

	long    []int32 // each clause of more is its length and its literals, of which the first two are watched
	watches [][]watch
	units   []int32

	holds  []bool
	trail  []int32
	levels []int // the length of the trail before each assumption
}

// A watch is a long clause, which need not be looked at while another of its literals holds.
type watch struct{ clause, other int32 }

// index returns the number of a literal here. That of its negation differs in the last bit.
func index(lit int32) int32 { return 2*max(lit, -lit) + (lit>>31)&1 }

// NewPropagator returns one for a formula with so many variables. ok is false if it refutes that by itself.
func NewPropagator(f *Formula, variables int) (p *Propagator, ok bool) {
	n := 2*variables + 2
	p = &Propagator{implied: make([][]int32, n), either: make([][][2]int32, n), watches: make([][]watch, n), holds: make([]bool, n)}
	ok = true
	for lits := range f.Clauses() {
		clause := seq.Map(lits, index)
		slices.Sort(clause)
		ok = ok && len(clause) > 0
		p.add(slices.Compact(clause))
	}
	for _, unit := range p.units {
		ok = ok && !p.holds[unit^1] && (p.holds[unit] || p.propagate(unit))
	}
	return p, ok
}

func (p *Propagator) add(c []int32) {
	switch len(c) {
	case 0, 1:
		p.units = append(p.units, c...)
	case 2:
		p.implied[c[0]^1], p.implied[c[1]^1] = append(p.implied[c[0]^1], c[1]), append(p.implied[c[1]^1], c[0])
	case 3:
		for i, l := range c {
			p.either[l^1] = append(p.either[l^1], [2]int32{c[(i+1)%3], c[(i+2)%3]})
		}
	default:
		at := int32(len(p.long))
		p.long = append(append(p.long, int32(len(c))), c...)
		p.watches[c[0]^1], p.watches[c[1]^1] = append(p.watches[c[0]^1], watch{at, c[1]}), append(p.watches[c[1]^1], watch{at, c[0]})
	}
}

// Clone returns a copy for another goroutine.
func (p *Propagator) Clone() *Propagator {
	clone := *p
	clone.long, clone.holds, clone.trail, clone.levels = slices.Clone(p.long), slices.Clone(p.holds), slices.Clone(p.trail), slices.Clone(p.levels)
	clone.watches = seq.Map(p.watches, slices.Clone)
	return &clone
}

// Holds reports whether a literal is known to.
func (p *Propagator) Holds(lit int32) bool { return p.holds[index(lit)] }

// Assume sets a literal that is not known either way, and reports whether no clause is then false. Retract has to follow in any case.
func (p *Propagator) Assume(lit int32) bool {
	p.levels = append(p.levels, len(p.trail))
	return p.propagate(index(lit))
}

// Retract takes the last assumption back.
func (p *Propagator) Retract() {
	last := len(p.levels) - 1
	p.Work += int64(len(p.trail) - p.levels[last])
	for _, l := range p.trail[p.levels[last]:] {
		p.holds[l] = false
	}
	p.trail, p.levels = p.trail[:p.levels[last]], p.levels[:last]
}

func (p *Propagator) set(l int32) { p.holds[l], p.trail = true, append(p.trail, l) }

func (p *Propagator) propagate(first int32) bool {
	holds, next := p.holds, len(p.trail)
	for p.set(first); next < len(p.trail); next++ {
		l := p.trail[next]
		for _, other := range p.implied[l] {
			if holds[other^1] {
				return false
			} else if !holds[other] {
				p.set(other)
			}
		}
		for _, pair := range p.either[l] {
			switch a, b := pair[0], pair[1]; {
			case holds[a] || holds[b]:
			case holds[a^1] && holds[b^1]:
				return false
			case holds[a^1]:
				p.set(b)
			case holds[b^1]:
				p.set(a)
			}
		}
		if !p.visitWatches(l) {
			return false
		}
	}
	return true
}

// visitWatches moves the watches of the long clauses in which setting l has made a literal false.
func (p *Propagator) visitWatches(l int32) (ok bool) {
	holds, list, kept := p.holds, p.watches[l], 0
	ok = true
	for _, w := range list {
		if ok && !holds[w.other] {
			c := p.long[w.clause+1 : w.clause+1+p.long[w.clause]]
			if c[0] == l^1 {
				c[0], c[1] = c[1], c[0]
			}
			w.other = c[0]
			if !holds[c[0]] {
				if k := 2 + slices.IndexFunc(c[2:], func(x int32) bool { return !holds[x^1] }); k >= 2 {
					c[1], c[k] = c[k], c[1]
					p.watches[c[1]^1] = append(p.watches[c[1]^1], w)
					continue
				}
				ok = !holds[c[0]^1]
				if ok {
					p.set(c[0])
				}
			}
		}
		list[kept], kept = w, kept+1
	}
	p.watches[l] = list[:kept]
	return ok
}
