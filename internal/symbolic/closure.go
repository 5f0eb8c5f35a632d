package symbolic

import (
	"encoding/binary"
	"slices"

	"github.com/oclfind/oclfind/internal/circuit"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A walk is one closure under evaluation.
type walk struct {
	*Encoder
	x      *core.Loop
	source *collection
	in     env
}

// successors returns the body's value for v, and the successors that it holds.
func (w walk) successors(v *Value) (*Value, *collection) {
	body := w.eval(w.x.Body, w.in.with(w.x.Vars[0], v))
	whole := single(w.defined(body), w.present(body))
	if w.x.Op.ID == library.ClosureWithNull {
		whole = single(w.Or(body.Invalid, body.Cut).Not(), w.clean(body))
	}
	flat := w.flatten(w.join(types.Sequence, []piece{whole}, nil), types.Sequence, false)
	if w.x.Op.ID == library.ClosureWithNull {
		return body, flat
	}
	return body, w.mapElements(flat, types.Sequence, func(_ int, elem element) element {
		return element{w.And(elem.in, elem.value.Null.Not()), w.present(elem.value)}
	})
}

func (e *Encoder) closure(x *core.Loop, source *collection, in env) *Value {
	w := walk{e, x, source, in}
	if result := w.overGraph(); result != nil {
		return result
	}
	picks, bodies, more := w.depthFirst(e.depth)
	_, invalid, cut := e.faults(bodies)
	kind := library.LoopKind(library.Closure, source.kind)
	return e.cutOff(e.spoil(of(&collection{kind: kind, elems: picks, order: orderOf(kind)}), invalid, cut), e.And(more, cut.Not()), value.TooDeep)
}

// A vertex is a simple constant that a closure may reach.
type vertex struct {
	value *Value
	level int // of the breadth-first search that found it
	start lit
	body  *Value
	edges []group
}

// maxValueVertices bounds the vertices of a graph that are not objects or literals.
const maxValueVertices = 300

// overGraph computes a closure over simple constants by reachability, or returns nil if it is not one.
func (w walk) overGraph() *Value {
	var vertices []*vertex
	place := map[int32]int{}
	discover := func(elems []element, level int) ([]group, bool) {
		groups, simple := w.groups(elems)
		for _, g := range groups {
			if _, seen := place[g.value.id]; !seen {
				place[g.value.id], vertices = len(vertices), append(vertices, &vertex{value: g.value, level: level})
			}
		}
		return groups, simple
	}
	starts, simple := discover(w.source.elems, 0)
	for _, g := range starts {
		vertices[place[g.value.id]].start = w.Or(g.whens()...)
	}
	for i := 0; simple && i < len(vertices); i++ {
		v := vertices[i]
		_, isNumber := as[number](v.value)
		if _, isText := as[*text](v.value); isNumber != no || isText != no {
			if i > maxValueVertices {
				return nil
			}
			if v.level >= w.depth {
				v.body = w.cutOff(w.null, yes, value.TooDeep)
				continue
			}
		}
		var next *collection
		v.body, next = w.successors(v.value)
		v.edges, simple = discover(next.elems, v.level+1)
	}
	if !simple {
		return nil
	}

	slices.SortFunc(vertices, func(a, b *vertex) int { return int(a.value.id - b.value.id) })
	for i, v := range vertices {
		place[v.value.id] = i
	}
	paths, grows := w.pathsBetween(vertices, place), w.grows(vertices, place)
	var reached, bodies []element
	for j, v := range vertices {
		var ways []lit
		for i, from := range vertices {
			if from.start != no {
				ways = append(ways, w.And(from.start, paths[i][j]))
			}
		}
		if there := w.Or(v.start, w.And(grows, w.Or(ways...))); there != no {
			reached, bodies = append(reached, element{there, v.value}), append(bodies, element{there, v.body})
		}
	}
	_, invalid, cut := w.faults(bodies)
	return w.spoil(of(w.arranged(library.LoopKind(library.Closure, w.source.kind), reached, w.visitOrder(reached))), invalid, cut)
}

// grows returns a literal that holds wherever an edge leads out of the source. A
// path out of it implies that, but with the literal a solver that shows the
// source to be closed needs no induction over paths.
func (w walk) grows(vertices []*vertex, place map[int32]int) lit {
	starts := slices.DeleteFunc(slices.Clone(vertices), func(v *vertex) bool { return v.start == no })
	if len(starts) < 2 || !slices.ContainsFunc(starts, func(v *vertex) bool { return v.start != yes }) {
		return yes
	}
	entered := make([][]lit, len(vertices))
	for _, v := range starts {
		for _, g := range v.edges {
			entered[place[g.value.id]] = append(entered[place[g.value.id]], w.And(v.start, w.Or(g.whens()...)))
		}
	}
	ways := make([]lit, len(vertices))
	for j, v := range vertices {
		ways[j] = w.And(v.start.Not(), w.Or(entered[j]...))
	}
	return w.Or(ways...)
}

// pathsBetween returns the transitive closure of the edges, by Floyd and
// Warshall's method. Closures from other sources share it.
func (w walk) pathsBetween(vertices []*vertex, place map[int32]int) [][]lit {
	n := len(vertices)
	var key []byte
	for _, v := range vertices {
		w.Spend(1 + len(v.edges))
		key = binary.AppendUvarint(key, uint64(len(v.edges)))
		for _, g := range v.edges {
			key = circuit.AppendLits(binary.AppendUvarint(key, uint64(place[g.value.id])), w.Or(g.whens()...))
		}
	}
	if known := w.paths[string(key)]; known != nil {
		return known
	}
	w.Spend(n * n)
	paths := make([][]lit, n)
	for i, v := range vertices {
		paths[i] = make([]lit, n)
		for _, g := range v.edges {
			paths[i][place[g.value.id]] = w.Or(g.whens()...)
		}
	}
	for k := range n {
		for i := range n {
			if i == k || paths[i][k] == no {
				continue
			}
			w.Spend(n)
			for j, onward := range paths[k] {
				if j != k && j != i && onward != no {
					paths[i][j] = w.Or(paths[i][j], w.And(paths[i][k], onward))
				}
			}
		}
	}
	w.paths[string(key)] = paths
	return paths
}

// visitOrder returns the order of a closure. The walk is simulated only once that is read.
func (w walk) visitOrder(reached []element) func(i, j int) lit {
	var picks []element
	return func(i, j int) lit {
		if picks == nil {
			picks, _, _ = w.depthFirst(len(reached))
		}
		earlier := no
		for _, pick := range slices.Backward(picks) {
			is := func(k int) lit { return w.And(pick.in, w.equal(pick.value, reached[k].value)) }
			earlier = w.Or(is(i), w.And(is(j).Not(), earlier))
		}
		return earlier
	}
}

// depthFirst simulates so many steps of the walk. Each step picks the first new
// successor of the latest pick that has one. more says that it was not finished.
func (w walk) depthFirst(steps int) (picks, bodies []element, more lit) {
	pending := []piece{{yes, w.source}}
	if w.x.Op.ID == library.ClosureWithNull {
		picks, bodies, pending = w.sourceFirst()
	}
	for step := 0; ; step++ {
		var candidates []branch
		for _, p := range slices.Backward(pending) {
			candidates = append(candidates, branch{w.And(p.in, w.empty(p.collection).Not()), w.clean(w.first(p.collection))})
		}
		var whens []lit
		for _, candidate := range candidates {
			whens = append(whens, candidate.when)
		}
		if more = w.Or(whens...); more == no || step == steps {
			return picks, bodies, more
		}
		pick := w.merge(w.exclusive(candidates)...)
		body, next := w.successors(pick)
		picks, bodies = append(picks, element{more, pick}), append(bodies, element{more, body})
		for i, p := range pending {
			pending[i].collection = w.excluding(p.collection, pick)
		}
		pending = append(pending, piece{more, w.within(next, &collection{kind: types.Bag, elems: picks}, false)})
	}
}

// sourceFirst returns the state of a walk that has picked all of the source before it descends.
func (w walk) sourceFirst() (picks, bodies []element, pending []piece) {
	picks = slices.Clone(w.visited(w.convert(w.source, types.OrderedSet)))
	for _, pick := range slices.Backward(picks) {
		body, next := w.successors(pick.value)
		bodies, pending = append(bodies, element{pick.in, body}), append(pending, piece{pick.in, w.within(next, w.source, false)})
	}
	return picks, bodies, pending
}
