package explore

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A step or an invariant mostly reads few objects, and has the same result wherever those hold the same values. So each result is
// cached in a decision tree over the records that were read for it, and most states never reach the interpreter.

// A node of a decision tree branches on the record in a slot. A leaf has slot 0, and holds the answer.
type node[T any] struct {
	slot   int
	next   map[uint32]*node[T]
	answer T
}

// A hitRate tells whether it pays to cache the answers of one step or invariant.
type hitRate struct {
	off          bool
	hits, misses int
}

const (
	maxMemoBytes = 200 << 20
	nodeBytes    = 250
	// trialMisses is how many misses a cache gets before it is given up for having too few hits.
	trialMisses = 5000
)

// newHitRate switches the cache off if exprs read containers, since the evaluator does not report those reads.
func newHitRate(exprs []core.Expr) *hitRate {
	return &hitRate{off: core.Reaches(exprs, core.ReadsContainment)}
}

// memoised returns the answer in a tree for a state, or else computes it in that
// state. compute says how many bytes its answer takes.
func memoised[T any](x *explorer, m *hitRate, root **node[T], s state, compute func() (T, int)) T {
	for n := *root; n != nil; n = n.next[s.record(n.slot)] {
		if n.slot == 0 {
			m.hits++
			return n.answer
		}
	}
	x.load(s)
	m.misses++
	if m.off || x.options.NoMemo || x.memoBytes > maxMemoBytes || m.misses > trialMisses+2*m.hits {
		answer, _ := compute()
		return answer
	}
	read, seen := []int{}, map[*value.Object]bool{}
	x.machine.Watch = func(o *value.Object) {
		if !seen[o] {
			seen[o], read = true, append(read, x.slots[o])
		}
	}
	answer, weight := compute()
	x.machine.Watch = nil
	if x.ctx.Err() == nil {
		x.memoBytes += weight + insertAnswer(root, s, read, answer)*nodeBytes
	}
	return answer
}

// insertAnswer adds an answer, and returns how many nodes that took. The slot that is read next depends only on
// the records read before, so the path that the tree already has is a prefix of read.
func insertAnswer[T any](root **node[T], s state, read []int, answer T) (nodes int) {
	var parent *node[T]
	for n := *root; n != nil; n = n.next[s.record(n.slot)] {
		parent, read = n, read[1:]
	}
	rest := &node[T]{answer: answer}
	for _, slot := range slices.Backward(read) {
		rest = &node[T]{slot: slot, next: map[uint32]*node[T]{s.record(slot): rest}}
	}
	if parent == nil {
		*root = rest
	} else {
		parent.next[s.record(parent.slot)] = rest
	}
	return len(read) + 1
}
