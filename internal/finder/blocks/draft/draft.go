// Package draft holds a snapshot under construction. Each edit can be taken back, and
// the draft evaluates again only those constraints that have read what has changed.
package draft

import (
	"context"
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Draft never breaks the rules of containment and of opposites. It may break multiplicities
// and constraints, and lists those as broken checks. Objects go only when their creation is taken back.
type Draft struct {
	Scope *scope.Scope
	// Objects are in the order of their creation.
	Objects []*value.Object
	// Root is the one object that needs no container, if the scope has a root.
	Root *value.Object
	// Settled is how many of the first objects are older than the present block. A value
	// of theirs that very many checks read is not changed, since that would be slow.
	Settled int
	// Anchored keeps the settled objects in their containers. To move one with all its parts mostly breaks much.
	Anchored bool

	evaluator *eval.Evaluator
	changed   bool // since the evaluator last forgot what it knew
	longest   int  // the steps of the longest evaluation in the first block
	effort    int  // beside the evaluator's, in its steps

	nodes   map[*value.Object]*node
	ofClass map[*types.Class][]*value.Object
	extents []*extent
	rooms   map[*types.Class][]types.Range // for each feature
	values  map[*types.Feature]int
	stored  map[stored]int
	strings []value.Value   // the different ones, if the scope bounds how many there are
	touched []*value.Object // in the present block
	pins    map[pin]bool
	stems   map[*types.Class]string
	given   map[string]bool // the names in the scope

	trail []func() // each takes one change back
	tracker
}

// A node is what the draft knows of one object.
type node struct {
	place     int    // in Objects
	cells     []cell // for each feature, and last for the container
	touched   int    // one more than the last block that has edited it
	structure *Check
	checks    []*Check // of rules, with the object as their element or else as self
}

// An extent is the instances of a class that some expression has asked for.
type extent struct {
	class *types.Class
	all   *value.Collection
	cell
}

// New returns a draft without objects. Once ctx ends, every constraint is broken.
func New(ctx context.Context, sc *scope.Scope) *Draft {
	d := &Draft{
		Scope: sc, evaluator: eval.New(ctx, &value.Snapshot{}), nodes: map[*value.Object]*node{}, ofClass: map[*types.Class][]*value.Object{},
		rooms: map[*types.Class][]types.Range{}, values: map[*types.Feature]int{}, stored: map[stored]int{}, pins: map[pin]bool{},
		stems: map[*types.Class]string{}, given: map[string]bool{},
	}
	d.evaluator.Draft = d
	taken := map[string]bool{}
	for _, class := range sc.Model.Classes {
		stem := class.Stem()
		for taken[stem] {
			stem += "_"
		}
		d.stems[class], taken[stem] = stem, true
		for _, name := range sc.Names[class] {
			d.given[name] = true
		}
	}
	return d
}

// Snapshot returns a finished copy.
func (d *Draft) Snapshot() *value.Snapshot { return (&value.Snapshot{Objects: d.Objects}).Copy() }

// stepsPerUnit is how many steps of the evaluator take as long as one unit of work.
const stepsPerUnit = 3

// Work returns the work that has been done so far.
func (d *Draft) Work() work.Amount {
	return work.Amount((d.evaluator.Steps() + d.effort) / stepsPerUnit)
}

// Spend counts work that is done beside the draft, in steps of the evaluator.
func (d *Draft) Spend(steps int) { d.effort += steps }

// A Mark names a state of the draft.
type Mark int

// Mark names the present state. If some checks are out of date, it is good only until the next Update.
func (d *Draft) Mark() Mark { return Mark(len(d.trail)) }

// Undo goes back to a state.
func (d *Draft) Undo(to Mark) {
	for _, undo := range slices.Backward(d.trail[to:]) {
		undo()
	}
	clear(d.trail[to:])
	d.trail, d.changed = d.trail[:to], true
}

// IsSettled reports whether an object is older than the present block.
func (d *Draft) IsSettled(o *value.Object) bool { return d.nodes[o].place < d.Settled }

// Touched returns the objects that the present block has edited.
func (d *Draft) Touched() []*value.Object { return d.touched }

// IsTouched reports whether an object is among them.
func (d *Draft) IsTouched(o *value.Object) bool { return d.nodes[o].touched > d.blocks }

// OfClass returns the direct instances of a class, the oldest first.
func (d *Draft) OfClass(class *types.Class) []*value.Object { return d.ofClass[class] }

// Count returns how many direct instances some classes have.
func (d *Draft) Count(classes ...*types.Class) (n int) {
	for _, class := range classes {
		n += len(d.ofClass[class])
	}
	return n
}

// Room returns how few and how many values an instance of class can have in f.
func (d *Draft) Room(class *types.Class, f *types.Feature) types.Range {
	return d.roomsOf(class)[class.Index(f)]
}

func (d *Draft) roomsOf(class *types.Class) []types.Range {
	rooms, known := d.rooms[class]
	if !known {
		for _, f := range class.Features {
			rooms = append(rooms, d.Scope.Room(class, f))
		}
		d.rooms[class] = rooms
	}
	return rooms
}

// HasRoom reports whether an object can take one more value in f. The nil feature always has room.
func (d *Draft) HasRoom(o *value.Object, f *types.Feature) bool {
	if f == nil {
		return true
	}
	upper := d.Room(o.Class, f).Upper
	return upper == types.Unbounded || len(o.Stored(f)) < upper
}

// Create adds an object whose features are all unset. The caller sees to the counts of the scope.
func (d *Draft) Create(class *types.Class) *value.Object {
	o := value.NewObject(d.nextName(class), class)
	n := &node{place: len(d.Objects), cells: make([]cell, len(class.Features)+1)}
	d.nodes[o], d.Objects, d.ofClass[class] = n, append(d.Objects, o), append(d.ofClass[class], o)
	d.effort += 20 + 4*len(class.Features)
	d.list(o, true)
	d.trail = append(d.trail, func() {
		d.list(o, false)
		delete(d.nodes, o)
		d.Objects, d.ofClass[class] = d.Objects[:n.place], d.ofClass[class][:len(d.ofClass[class])-1]
	})
	n.structure = d.newCheck(nil, o, nil, nil)
	for _, r := range d.rules {
		r.apply(d, o)
	}
	for _, e := range d.extents {
		if e.has(o) {
			d.touch(&e.cell)
		}
	}
	return o
}

func (d *Draft) nextName(class *types.Class) string {
	given, n := d.Scope.Names[class], len(d.ofClass[class])
	if n < len(given) {
		return given[n]
	}
	name := d.stems[class] + strconv.Itoa(n+1)
	for d.given[name] {
		name += "_"
	}
	return name
}

func (e *extent) has(o *value.Object) bool {
	return e.class == nil && !o.Class.Hidden || o.Class.Is(e.class)
}

// list puts an object into the extents that have it, or takes it out.
func (d *Draft) list(o *value.Object, in bool) {
	d.changed = true
	for _, e := range d.extents {
		if !e.has(o) {
			continue
		}
		elems := e.all.Elems
		place, _ := slices.BinarySearchFunc(elems, value.Value(o), value.Compare)
		if in {
			elems = slices.Insert(elems, place, value.Value(o))
		} else {
			elems = slices.Delete(elems, place, place+1)
		}
		e.all = &value.Collection{Kind: types.Set, Elems: elems}
	}
}

// Instances returns the instances of a class and its subclasses, by name. The nil class has all objects.
func (d *Draft) Instances(class *types.Class) *value.Collection {
	i := slices.IndexFunc(d.extents, func(e *extent) bool { return e.class == class })
	if i < 0 {
		e := &extent{class: class, all: &value.Collection{Kind: types.Set}}
		for _, o := range d.Objects {
			if e.has(o) {
				e.all.Elems = append(e.all.Elems, o)
			}
		}
		slices.SortFunc(e.all.Elems, value.Compare)
		i, d.extents = len(d.extents), append(d.extents, e)
	}
	d.note(&d.extents[i].cell)
	return d.extents[i].all
}

// An evaluation is given up after maxSteps, and maxStepsPerObject more for each object, since one random number
// can make a recursion very deep. An evaluation in the first block may take longer, and later ones then may too.
const maxSteps, maxStepsPerObject, maxFirstSteps = 50_000, 500, 10_000_000

// Eval returns the value of an expression, which the caller may keep and change.
func (d *Draft) Eval(e core.Expr, env *eval.Env) value.Value { return detached(d.eval(e, env)) }

// detached copies the collections in a value, since edits change those of the draft in place.
func detached(v value.Value) value.Value {
	switch v := v.(type) {
	case *value.Collection:
		elems := make([]value.Value, len(v.Elems))
		for i, elem := range v.Elems {
			elems[i] = detached(elem)
		}
		return &value.Collection{Kind: v.Kind, Elems: elems}
	case *value.Tuple:
		return &value.Tuple{Names: v.Names, Parts: seq.Map(v.Parts, detached)}
	}
	return v
}

// eval is Eval for a value that is void after the next edit.
func (d *Draft) eval(e core.Expr, env *eval.Env) value.Value {
	if d.changed {
		d.evaluator.Forget(false)
		d.changed = false
	}
	if d.blocks > 0 {
		return d.evaluator.EvalWithin(maxSteps+2*d.longest+maxStepsPerObject*len(d.Objects), e, env)
	}
	before := d.evaluator.Steps()
	v := d.evaluator.EvalWithin(maxFirstSteps, e, env)
	if !value.Missing(v) {
		d.longest = max(d.longest, d.evaluator.Steps()-before)
	}
	return v
}
