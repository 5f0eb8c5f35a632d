package scope

import (
	"math"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// The most objects or values that a default takes on so that a collection can be full. Going only part of
// the way to a larger multiplicity would cost time and show nothing.
const (
	// maxFilled is for a collection whose being full may help.
	maxFilled = 16
	// maxOverfilled is for one that a step writes.
	maxOverfilled = 65
	// maxBare takes its place if nothing reads the objects in the collection, which are then cheap.
	maxBare = 129
)

// fit adds what the question asks for beyond its literals. roots are in the normal form of normal.
func (n *needs) fit(normal *rewrite.Normalizer, roots []core.Expr, steps []*core.Step) {
	n.fitted = true
	fl := &flow{
		needs: n, normal: normal,
		features: map[*types.Feature]*quantity{}, variables: map[*core.Var]*quantity{}, parameters: map[*core.Var]*quantity{},
		results: map[*core.Operation]*quantity{}, bound: map[*core.Var][]linear{}, bodies: map[calling][]linear{}, running: map[*core.Operation]bool{},
	}
	for _, root := range roots {
		fl.estimate(root, polarity{ifTrue: true})
		fl.noteDemands(root, nil)
	}
	assigned := map[*core.Var]bool{}
	core.WalkInvoked(steps, func(s core.Stmt) { fl.statement(s, assigned) })
	for f := range n.reads {
		if len(steps) > 0 {
			n.fill(f, 0, maxFilled)
		}
	}
	carry(fl.relations)
	fl.choosePrecisions(assigned)
}

// statement notes where a statement puts numbers, and the collections that it may overfill.
func (fl *flow) statement(s core.Stmt, assigned map[*core.Var]bool) {
	assign := func(v *core.Var, estimates []linear) {
		if v != nil && holdsNumbers(v.Type) {
			fl.equate(quantityOf(fl.variables, v), estimates)
		}
	}
	estimate := func(e core.Expr) []linear { return fl.estimate(fl.normal.Expr(e), either) }
	var written *types.Feature
	switch s := s.(type) {
	case *core.Assign:
		assigned[s.Var] = true
		assign(s.Var, estimate(s.Value))
	case *core.For:
		assigned[s.Var] = true
		assign(s.Var, estimate(s.In))
	case *core.Invoke:
		assigned[s.Result] = true
		for _, callee := range s.Targets {
			for i, arg := range s.Args {
				assign(callee.Vars[i], estimate(arg))
			}
			if callee.Result != nil {
				assign(s.Result, quantityOf(fl.variables, callee.Result))
			}
		}
	case *core.Store:
		written = s.Feature
		fl.equate(fl.stored(s.Feature), estimate(s.Value))
	case *core.Connect:
		written = s.Feature
	case *core.Havoc:
		written = s.Feature
	}
	if written != nil {
		fl.overfill(written)
		fl.overfill(written.Opposite)
	}
}

// overfill makes room for f, which may be nil, to be full while there is one more object to add.
func (n *needs) overfill(f *types.Feature) {
	limit := maxOverfilled
	if f != nil && f.Target() != nil && seq.All(f.Target().Concrete, func(class *types.Class) bool {
		return seq.All(class.Features, func(g *types.Feature) bool {
			return g == f.Opposite || n.reads[g] == 0 && (g.Target() == nil || g.Mult.Allows(0))
		})
	}) {
		limit = maxBare
	}
	n.fill(f, 1, limit)
}

// fill makes room for as many values as f, which may be nil, can hold, and for some spare objects, if that is within a limit.
func (n *needs) fill(f *types.Feature, spare, limit int) {
	if f == nil || !f.Mult.Many() || f.Mult.Hull().Upper == types.Unbounded {
		return
	}
	switch most := f.Mult.Hull().Upper; {
	case most > limit:
	case f.Target() == nil || f.Repeats():
		n.sizes[f] = max(n.sizes[f], most)
	case (most+spare)*len(f.Target().Concrete) <= max(limit, maxOverfilled):
		n.hold(f, most+spare)
	}
}

// hold makes room for k objects in a reference. If they are links, each needs another object at its far end.
func (n *needs) hold(f *types.Feature, k int) {
	classes := []*types.Class{f.Target()}
	if ends := f.Target().Ends; len(ends) == 2 && slices.Contains(ends, f.Opposite) {
		classes = append(classes, ends[1-slices.Index(ends, f.Opposite)].Target())
	}
	for _, class := range classes {
		n.objects[class] = max(n.objects[class], k)
	}
}

// equate notes that some numbers are put where others are read.
func (fl *flow) equate(places, values []linear) {
	for _, a := range places {
		for _, b := range values {
			fl.relate(library.Equal, a.plus(b.negated()), either)
		}
	}
}

// compare notes a comparison. Of several constants that a size may be compared with, the large ones count only if there is no other.
func (fl *flow) compare(id library.ID, left, right []linear, p polarity) {
	sizes := map[*quantity][]int{}
	for _, a := range left {
		for _, b := range right {
			difference := a.plus(b.negated())
			fl.relate(id, difference, p)
			for _, t := range difference.terms {
				if t.counts() {
					sizes[t.quantity] = append(sizes[t.quantity], fl.sizeFor(id, difference, t, p))
				}
			}
		}
	}
	for q, ks := range sizes {
		for _, k := range ks {
			if k > 0 && (k <= maxFilled || k == slices.Min(ks)) {
				fl.reach(q.sized, k)
			}
		}
	}
}

// relate notes "difference OP 0" for the quantities that are no sizes.
func (fl *flow) relate(id library.ID, difference linear, p polarity) {
	terms := slices.DeleteFunc(slices.Clone(difference.terms), term.counts)
	equation := id == library.Equal || id == library.NotEqual
	// If zeros give the comparison the only value that helps, nothing has to be as large as its constant.
	atZero := comesTrue(id, difference.offset.Sign())
	sought := p.ifTrue && !atZero || p.ifFalse && atZero
	for i, t := range terms {
		if len(terms) == 1 || difference.offset.Sign() != 0 {
			t.mark(mark{difference.root(t), true, equation, sought})
		}
		switch first := terms[0]; {
		case i == 0:
		case difference.offset.Sign() == 0 && first.factor.Cmp(t.factor.Neg()) == 0:
			first.join(t.quantity)
		default:
			for _, pair := range [][2]term{{first, t}, {t, first}} {
				from, to := pair[0], pair[1]
				fl.relations = append(fl.relations, relation{
					from: from.quantity, to: to.quantity, factor: from.factor.Neg().Quo(to.factor), offset: difference.root(to), equation: equation,
				})
			}
		}
	}
}

// comesTrue returns the value of "x OP 0" for an x of some sign.
func comesTrue(id library.ID, sign int) bool {
	switch id {
	case library.Equal:
		return sign == 0
	case library.NotEqual:
		return sign != 0
	case library.Less:
		return sign < 0
	case library.LessOrEqual:
		return sign <= 0
	case library.Greater:
		return sign > 0
	}
	return sign >= 0
}

// sizeFor returns how large the size in one term has to get for "difference OP 0" to have a value that helps. If that
// depends on attributes it returns 0, and makes room for the collection to be full instead.
func (fl *flow) sizeFor(id library.ID, difference linear, t term, p polarity) (k int) {
	root := difference.root(t)
	open := slices.ContainsFunc(difference.terms, func(other term) bool { return other != t && other.sized == nil })
	helps := func(side int) bool { // with the size below, at or above the root
		holds := comesTrue(id, side*t.factor.Sign())
		return holds && p.ifTrue || !holds && p.ifFalse
	}
	// A side counts only if it gives the comparison another value than a small size does.
	turns := func(side int) bool {
		return helps(side) && comesTrue(id, side*t.factor.Sign()) != comesTrue(id, -t.factor.Sign())
	}
	least := ceiling(root)
	switch {
	case open && turns(1), !open && t.summed != nil && root.Sign() > 0 && (turns(0) || turns(1)):
		fl.fillAll(t.quantity)
		return 0
	case open || t.summed != nil || !turns(0) && !turns(1):
		return 0
	case !turns(0):
		least = root.Floor().Add(value.Int(1))
	}
	if difference.rounded {
		least = least.Add(value.Int(1).Quo(absolute(t.factor)).Floor().Add(value.Int(-1)))
	}
	whole, fits := least.Int64()
	if !fits && least.Sign() > 0 || whole > maxGrowth { // it cannot be reached, and a part of the way is of no use
		return 0
	}
	return int(max(whole, math.MinInt32))
}

// fillAll makes room for the collections that a size or a sum is taken of to be full.
func (fl *flow) fillAll(q *quantity) {
	of := q.sized
	if of == nil {
		of = q.summed
	}
	core.WalkCalled([]core.Expr{fl.definition(of)}, func(e core.Expr) {
		if read, ok := e.(*core.Navigate); ok {
			fl.fill(read.Feature, 0, maxFilled)
		}
	})
}

// noteDemands finds the lower bounds that invariants give to references. e has to be true, for each value of self if that is not nil.
func (fl *flow) noteDemands(e core.Expr, self *core.Var) {
	switch e := core.Bare(e).(type) {
	case *core.Loop:
		if e.Op.ID == library.ForAll && self == nil && rewrite.Extent(e.Source) != nil {
			fl.noteDemands(e.Body, e.Vars[0])
		}
	case *core.Builtin:
		if e.Op.ID == library.And {
			fl.noteDemands(e.Args[0], self)
			fl.noteDemands(e.Args[1], self)
		} else if self != nil {
			fl.noteDemand(e, self)
		}
	}
}

func (fl *flow) noteDemand(e *core.Builtin, self *core.Var) {
	demand := func(sized core.Expr, k int) {
		read, isRead := fl.definition(sized).(*core.Navigate)
		class, isClass := self.Type.(*types.Class)
		if !isRead || !isClass {
			return
		}
		if ref, ok := core.Bare(read.Source).(*core.Ref); ok && ref.Var == self {
			m := Member{class, read.Feature}
			fl.demands[m] = max(fl.demands[m], k)
		}
	}
	if e.Op.ID == library.NotEmpty {
		demand(e.Args[0], 1)
	}
	if _, compares := excess[e.Op.ID]; !compares {
		return
	}
	left, right := fl.estimate(e.Args[0], polarity{}), fl.estimate(e.Args[1], polarity{})
	if len(left) != 1 || len(right) != 1 {
		return
	}
	if difference := left[0].plus(right[0].negated()); len(difference.terms) == 1 && difference.terms[0].sized != nil {
		t := difference.terms[0]
		demand(t.sized, fl.sizeFor(e.Op.ID, difference, t, polarity{ifTrue: true}))
	}
}

// choosePrecisions turns the marks into defaults. The variables that no statement assigns are chosen by a run.
func (fl *flow) choosePrecisions(assigned map[*core.Var]bool) {
	members, known := map[*quantity]int{}, map[*quantity]precision{}
	for _, q := range fl.features {
		members[q.find()]++
	}
	of := func(q *quantity) precision {
		q = q.find()
		if _, ok := known[q]; !ok {
			known[q] = precisionFor(q.marks, members[q])
		}
		return known[q]
	}
	share := func(holder types.Type, p precision) {
		for _, t := range []types.Type{types.Integer, types.Real, types.UnlimitedNatural} {
			if inner := types.Innermost(holder); inner == t || !types.Conforms(inner, types.Real) {
				fl.shared[t] = fl.shared[t].max(p)
			}
		}
	}
	for f, q := range fl.features {
		if hasOwnKey(f) {
			fl.precisions[f] = of(q)
		} else {
			share(f.Elem, of(q))
		}
	}
	for v, q := range fl.variables {
		if !assigned[v] {
			share(v.Type, of(q))
		}
	}
}
