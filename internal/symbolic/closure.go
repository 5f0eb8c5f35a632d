package symbolic

import (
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

// successors returns the body's value for v, and what it holds other than null.
func (w walk) successors(v *Value) (*Value, *collection) {
	body := w.eval(w.x.Body, w.in.with(w.x.Vars[0], v))
	flat := w.flatten(w.join(types.Sequence, []piece{single(w.defined(body), w.present(body))}, nil), types.Sequence, false)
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
	paths := w.pathsBetween(vertices, place)
	var reached, bodies []element
	for j, v := range vertices {
		ways := []lit{v.start}
		for i, from := range vertices {
			if from.start != no {
				ways = append(ways, w.And(from.start, paths[i][j]))
			}
		}
		if there := w.Or(ways...); there != no {
			reached, bodies = append(reached, element{there, v.value}), append(bodies, element{there, v.body})
		}
	}
	_, invalid, cut := w.faults(bodies)
	return w.spoil(of(w.arranged(library.LoopKind(library.Closure, w.source.kind), reached, w.visitOrder(reached))), invalid, cut)
}

// pathsBetween returns the transitive closure of the edges, by Floyd and
// Warshall's method. Closures from other sources share it.
func (w walk) pathsBetween(vertices []*vertex, place map[int32]int) [][]lit {
	n := len(vertices)
	w.Spend(n * n)
	paths, key := make([][]lit, n), []byte{}
	for i, v := range vertices {
		paths[i] = make([]lit, n)
		for _, g := range v.edges {
			paths[i][place[g.value.id]] = w.Or(g.whens()...)
		}
		key = circuit.AppendLits(key, paths[i]...)
	}
	if known := w.paths[string(key)]; known != nil {
		return known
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
			earlier = w.Or(w.equal(pick.value, reached[i].value), w.And(w.equal(pick.value, reached[j].value).Not(), earlier))
		}
		return earlier
	}
}

// depthFirst simulates so many steps of the walk. Each step picks the first new
// successor of the latest pick that has one. more says that it was not finished.
func (w walk) depthFirst(steps int) (picks, bodies []element, more lit) {
	pending := []piece{{yes, w.source}}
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
