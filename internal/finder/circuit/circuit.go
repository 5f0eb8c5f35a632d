// Package circuit builds Boolean circuits and exact integers on them, and
// writes them as CNF. All gates are made here, so that constants are folded and
// equal gates are shared.
package circuit

import (
	"context"
	"errors"
	"slices"

	"github.com/oclfind/oclfind/internal/base/work"
)

// A Lit is a node of a circuit, or its negation.
type Lit int32

// The constants. The zero Lit is False.
const (
	False Lit = 0
	True  Lit = 1
)

// Not returns the negation.
func (l Lit) Not() Lit { return l ^ 1 }

// Constant reports whether l is True or False.
func (l Lit) Constant() bool { return l <= True }

func (l Lit) node() int32   { return int32(l >> 1) }
func (l Lit) negated() bool { return l&1 == 1 }

// Bool returns the constant for b.
func Bool(b bool) Lit {
	if b {
		return True
	}
	return False
}

type kind uint8

const (
	input kind = iota
	and
	xor
	ite      // condition, then, else
	selector // guard, value, guard, value, ...; see Choose
	deferred // its one argument; see Defer
)

// MaxSize bounds a circuit's nodes and wires together. A solver takes about 60 bytes for each.
const MaxSize = 30_000_000

// ErrTooLarge is why a circuit stops growing at its limit.
var ErrTooLarge = errors.New("the circuit is too large")

// A Circuit is a set of gates over inputs. It is for one goroutine. Building
// may stop by a panic, which [Build] turns into an error.
type Circuit struct {
	// Limit bounds Size.
	Limit int
	// Ranking, unless 0, makes comparisons share their literals among the new inputs that have so many values; see [Circuit.Lemmas].
	Ranking int

	ctx     context.Context
	kinds   []kind
	uses    []uint8 // how many gates read each node, up to 2
	ends    []int32 // of each node's wires
	wires   []Lit
	table   []int32 // of gates, by hash, with open addressing
	inputs  []Lit
	work    int
	small   map[int64]*Int
	sums    map[sumKey]*Int
	buffer  []Lit
	ranking ranking
	algebra *algebra // nil unless the circuit is algebraic
}

// New returns an empty circuit that stops growing when ctx ends.
func New(ctx context.Context) *Circuit {
	return &Circuit{
		Limit: MaxSize, ctx: ctx, kinds: []kind{input}, uses: []uint8{0}, ends: []int32{0},
		table: make([]int32, 256), small: map[int64]*Int{}, sums: map[sumKey]*Int{},
	}
}

type stop struct{ err error }

// Build runs f, which adds to circuits, and returns ErrTooLarge or a context's error if that stopped it.
func Build(f func()) (err error) {
	defer func() {
		if r := recover(); r != nil {
			s, ok := r.(stop)
			if !ok {
				panic(r)
			}
			err = s.err
		}
	}()
	f()
	return nil
}

// workPerSize is how much work that adds no gate is allowed for each unit of Limit.
const workPerSize = 10

// A circuit tells the meter of its context of every reportEvery steps, of which stepsPerPropagation make a unit of work.
const reportEvery, stepsPerPropagation = 1 << 13, 2

// Abort makes [Build] return an error at once.
func Abort(err error) { panic(stop{err}) }

// Spend counts work that need not add a gate, so that folding constants cannot go on for ever either.
func (c *Circuit) Spend(steps int) {
	before := c.work
	c.work += steps
	if before/reportEvery == c.work/reportEvery {
		return
	}
	work.Spend(c.ctx, work.Amount(c.work/reportEvery-before/reportEvery)*reportEvery/stepsPerPropagation)
	if err := c.ctx.Err(); err != nil {
		Abort(err)
	}
	if c.Size() > c.Limit || c.work > workPerSize*c.Limit {
		Abort(ErrTooLarge)
	}
}

// Context returns the context whose end stops the circuit.
func (c *Circuit) Context() context.Context { return c.ctx }

// AppendKey appends bytes that two circuits share only if they have the same gates in the same order.
func (c *Circuit) AppendKey(key []byte) []byte {
	for node := int32(1); int(node) < len(c.kinds); node++ {
		key = AppendLits(append(key, byte(c.kinds[node])), c.args(node)...)
	}
	return key
}

// Size returns the number of nodes and wires.
func (c *Circuit) Size() int { return len(c.kinds) + len(c.wires) }

// Input returns a new input.
func (c *Circuit) Input() Lit {
	l := c.add(input, nil)
	c.inputs = append(c.inputs, l)
	return l
}

// Inputs returns all inputs so far, oldest first.
func (c *Circuit) Inputs() []Lit { return c.inputs }

func (c *Circuit) args(node int32) []Lit { return c.wires[c.ends[node-1]:c.ends[node]] }

func (c *Circuit) add(k kind, args []Lit) Lit {
	c.Spend(1 + len(args))
	for _, arg := range args {
		c.uses[arg.node()] = min(c.uses[arg.node()]+1, 2)
	}
	c.wires = append(c.wires, args...)
	c.kinds, c.uses, c.ends = append(c.kinds, k), append(c.uses, 0), append(c.ends, int32(len(c.wires)))
	return Lit(2 * (len(c.kinds) - 1))
}

func hash(k kind, args []Lit) int {
	h := uint64(k)
	for _, arg := range args {
		h = (h ^ uint64(arg)) * 0x9E3779B97F4A7C15
		h ^= h >> 29
	}
	return int(h >> 1)
}

// gate returns the gate with these arguments, which are in normal form.
func (c *Circuit) gate(k kind, args []Lit) Lit {
	if 2*len(c.kinds) > len(c.table) {
		c.rehash()
	}
	mask := len(c.table) - 1
	for i := hash(k, args) & mask; ; i = (i + 1) & mask {
		node := c.table[i]
		if node == 0 {
			l := c.add(k, args)
			c.table[i] = l.node()
			return l
		}
		if c.kinds[node] == k && slices.Equal(c.args(node), args) {
			return Lit(2 * node)
		}
	}
}

func (c *Circuit) rehash() {
	size := len(c.table)
	for size < 4*len(c.kinds) {
		size *= 2
	}
	c.table = make([]int32, size)
	for node := int32(1); int(node) < len(c.kinds); node++ {
		if c.kinds[node] == input {
			continue
		}
		i := hash(c.kinds[node], c.args(node)) & (size - 1)
		for c.table[i] != 0 {
			i = (i + 1) & (size - 1)
		}
		c.table[i] = node
	}
}
