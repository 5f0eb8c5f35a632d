package circuit

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// A Sink takes clauses in DIMACS numbering. It must not keep the slice.
type Sink interface{ AddClause(lits []int32) }

// A Writer turns the parts of a circuit that are used into clauses. A gate is
// defined only in the direction in which it is used, and one that a single gate
// reads is merged into that gate's clauses where that needs no new variable.
type Writer struct {
	Variables, Clauses int
	// Relaxed leaves deferred literals without a definition until Refine. Clauses that have no solution even so have none.
	Relaxed bool

	c        *Circuit
	sink     Sink
	variable []int32 // of each node, or 0
	defined  []bool  // of each Lit: its variable implies it
	asserted []bool  // of each Lit
	pending  []Lit
	open     []Lit
	clause   []int32
}

// NewWriter returns a writer from c to sink.
func NewWriter(c *Circuit, sink Sink) *Writer { return &Writer{c: c, sink: sink} }

func (w *Writer) grow() {
	more := len(w.c.kinds) - len(w.variable)
	w.variable = append(w.variable, make([]int32, more)...)
	w.defined, w.asserted = append(w.defined, make([]bool, 2*more)...), append(w.asserted, make([]bool, 2*more)...)
}

// Assert adds clauses that make l hold.
func (w *Writer) Assert(l Lit) {
	w.grow()
	w.demand(nil, l)
	w.flush()
}

// Literal returns a solver literal that implies l, to be assumed.
func (w *Writer) Literal(l Lit) int32 {
	w.grow()
	lit := w.use(l)
	w.flush()
	return lit
}

// Variable returns the solver's variable for an input, or 0 if no clause reads it.
func (w *Writer) Variable(input Lit) int32 {
	if int(input.node()) >= len(w.variable) {
		return 0
	}
	return w.variable[input.node()]
}

func (w *Writer) number(l Lit) int32 {
	if w.variable[l.node()] == 0 {
		w.Variables++
		w.variable[l.node()] = int32(w.Variables)
	}
	if l.negated() {
		return -w.variable[l.node()]
	}
	return w.variable[l.node()]
}

// use numbers l for a clause, and sees to it that it gets its definition.
func (w *Writer) use(l Lit) int32 {
	if !w.defined[l] {
		w.defined[l] = true
		w.pending = append(w.pending, l)
	}
	return w.number(l)
}

func (w *Writer) flush() {
	for len(w.pending) > 0 {
		l := w.pending[len(w.pending)-1]
		w.pending = w.pending[:len(w.pending)-1]
		switch kind := w.c.kinds[l.node()]; {
		case kind == deferred && w.Relaxed:
			w.open = append(w.open, l)
		case kind != input || l.Constant():
			w.expand([]int32{-w.number(l)}, l)
		}
	}
}

// Refine ends Relaxed, and reports whether that has added any definition.
func (w *Writer) Refine() bool {
	added := len(w.open) > 0
	w.Relaxed, w.pending, w.open = false, w.open, nil
	w.flush()
	return added
}

// transparent reports whether a node is a gate whose definition can stand in for its variable.
func (w *Writer) transparent(node int32) bool {
	return w.c.kinds[node] != input && w.c.kinds[node] != deferred && w.variable[node] == 0
}

// maxContext bounds the literals that merging may repeat in each clause of a gate.
const maxContext = 3

// mergeable reports whether l is a gate that need not have a variable.
func (w *Writer) mergeable(l Lit) bool {
	return w.transparent(l.node()) && w.c.uses[l.node()] < 2
}

// demand adds clauses for "one of context holds, or l does".
func (w *Writer) demand(context []int32, l Lit) {
	if len(context) == 0 {
		if w.asserted[l] {
			return
		}
		w.asserted[l] = true
		if w.transparent(l.node()) {
			w.expand(nil, l)
			return
		}
	}
	w.either(context, l)
}

// expand is demand, by the definition of the gate l.
func (w *Writer) expand(context []int32, l Lit) {
	if l.Constant() {
		w.either(context, l)
		return
	}
	args, flip := w.c.args(l.node()), l&1
	switch w.c.kinds[l.node()] {
	case and:
		if !l.negated() {
			for _, arg := range args {
				w.demand(context, arg)
			}
			return
		}
		w.either(context, seq.Map(args, Lit.Not)...)
	case deferred:
		w.either(context, args[0]^flip)
	case xor:
		w.write(context, args[0], args[1]^flip)
		w.write(context, args[0].Not(), args[1].Not()^flip)
	case ite:
		w.write(context, args[0].Not(), args[1]^flip)
		w.write(context, args[0], args[2]^flip)
	case selector:
		for i := 0; i < len(args); i += 2 {
			w.write(context, args[i].Not(), args[i+1]^flip)
		}
	}
}

// either adds clauses for "one of context or of lits holds". It opens up the
// disjunctions among lits, and distributes over one other gate.
func (w *Writer) either(context []int32, lits ...Lit) {
	var plain []Lit
	inner := False
	for i := 0; i < len(lits); i++ {
		switch l := lits[i]; {
		case l == True:
			return
		case l == False:
		case !w.mergeable(l):
			plain = append(plain, l)
		case l.negated() && w.c.kinds[l.node()] == and:
			for _, arg := range w.c.args(l.node()) {
				lits = append(lits, arg.Not())
			}
		case inner == False:
			inner = l
		default:
			plain = append(plain, l)
		}
	}
	if inner == False || len(context)+len(plain) > maxContext {
		w.write(context, append(plain, inner)...)
		return
	}
	context = slices.Clip(context)
	for _, l := range plain {
		context = append(context, w.use(l))
	}
	w.expand(context, inner)
}

func (w *Writer) write(context []int32, lits ...Lit) {
	if slices.Contains(lits, True) {
		return
	}
	w.clause = append(w.clause[:0], context...)
	for _, l := range lits {
		if l != False {
			w.clause = append(w.clause, w.use(l))
		}
	}
	w.c.Spend(len(w.clause))
	w.Clauses++
	w.sink.AddClause(w.clause)
}
