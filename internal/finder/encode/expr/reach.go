package expr

import (
	"encoding/binary"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A vertex is a simple constant that a closure may reach.
type vertex struct {
	*step
	value *sym.Value
	level int // of the breadth-first search that found it
	start lit
}

// A step is what the body of a closure gives for one constant.
type step struct {
	body   *sym.Value
	edges  []sym.Element
	simple bool // the edges lead to simple constants
}

// A reach is the graph of one closure.
type reach struct {
	walk
	vertices []*vertex
	place    map[int32]int // of each value, by its id
}

// maxValueVertices bounds the vertices of a graph that are not objects or literals.
const maxValueVertices = 300

// discover finds the vertices, and reports whether they are all simple constants.
func (r *reach) discover() bool {
	add := func(elems []sym.Element, level int) {
		r.sym.Spend(4 * len(elems))
		for _, elem := range elems {
			if _, seen := r.place[elem.Value.ID()]; !seen {
				r.place[elem.Value.ID()], r.vertices = len(r.vertices), append(r.vertices, &vertex{value: elem.Value, level: level})
			}
		}
	}
	starts, simple := r.sym.Constants(r.source.Elems)
	add(starts, 0)
	for i, start := range starts {
		r.vertices[i].start = start.In
	}
	// Closures from other sources have the same steps.
	key := r.keyOf(r.x.Body, r.in.with(r.x.Vars[0], r.sym.Null))
	if r.steps[key] == nil {
		r.steps[key] = map[int32]*step{}
	}
	steps := r.steps[key]
	for i := 0; simple && i < len(r.vertices); i++ {
		v := r.vertices[i]
		_, isNumber := sym.As[sym.Number](v.value)
		if _, isText := sym.As[*sym.Text](v.value); isNumber != no || isText != no {
			if i > maxValueVertices {
				return false
			}
			if v.level >= r.depth {
				v.step = &step{body: r.sym.CutOff(r.sym.Null, yes, value.TooDeep)}
				continue
			}
		}
		if steps[v.value.ID()] == nil {
			body, next := r.successors(v.value)
			edges, simple := r.sym.Constants(next.Elems)
			steps[v.value.ID()] = &step{body, edges, simple}
		}
		v.step = steps[v.value.ID()]
		simple = v.simple
		add(v.edges, v.level+1)
	}
	return simple
}

// overGraph computes a closure over simple constants by reachability, or returns nil if it is not one.
func (w walk) overGraph() *sym.Value {
	r := &reach{walk: w, place: map[int32]int{}}
	if !r.discover() {
		return nil
	}
	slices.SortFunc(r.vertices, func(a, b *vertex) int { return int(a.value.ID() - b.value.ID()) })
	for i, v := range r.vertices {
		r.place[v.value.ID()] = i
	}
	there := r.inTopologicalOrder()
	if there == nil {
		there = r.byPaths()
	}
	var reached, bodies []sym.Element
	for j, v := range r.vertices {
		if there[j] != no {
			reached, bodies = append(reached, sym.Element{In: there[j], Value: v.value}), append(bodies, sym.Element{In: there[j], Value: v.body})
		}
	}
	_, invalid, cut := w.sym.Faults(bodies)
	return w.sym.WithFaults(sym.Of(w.sym.Arrange(library.LoopKind(library.Closure, w.source.Kind), reached, w.visitOrder(reached))), invalid, cut)
}

// inTopologicalOrder returns where each vertex is reached, in one pass over the edges. It returns nil if they have a cycle.
func (r *reach) inTopologicalOrder() []lit {
	waiting := make([]int, len(r.vertices))
	for _, v := range r.vertices {
		for _, edge := range v.edges {
			if edge.Value.ID() != v.value.ID() {
				waiting[r.place[edge.Value.ID()]]++
			}
		}
	}
	var order []int
	for i, count := range waiting {
		if count == 0 {
			order = append(order, i)
		}
	}
	for k := 0; k < len(order); k++ {
		for _, edge := range r.vertices[order[k]].edges {
			if j := r.place[edge.Value.ID()]; j != order[k] {
				if waiting[j]--; waiting[j] == 0 {
					order = append(order, j)
				}
			}
		}
	}
	if len(order) < len(r.vertices) {
		return nil
	}
	there, ways := make([]lit, len(order)), make([][]lit, len(order))
	for _, i := range order {
		there[i] = r.sym.Or(append(ways[i], r.vertices[i].start)...)
		for _, edge := range r.vertices[i].edges {
			j := r.place[edge.Value.ID()]
			ways[j] = append(ways[j], r.sym.And(there[i], edge.In))
		}
	}
	return there
}

// byPaths returns where each vertex is reached. The paths are most of the circuit and often beside the point, so they are deferred.
func (r *reach) byPaths() []lit {
	paths, grows := r.paths(), r.grows()
	there := make([]lit, len(r.vertices))
	for j, v := range r.vertices {
		var ways []lit
		for i, from := range r.vertices {
			if from.start != no {
				ways = append(ways, r.sym.And(from.start, paths[i][j]))
			}
		}
		there[j] = r.sym.Or(v.start, r.sym.And(grows, r.sym.Defer(r.sym.Or(ways...))))
	}
	return there
}

// grows returns a literal that holds wherever an edge leads out of the source. A
// path out of it implies that, but with the literal a solver that shows the
// source to be closed needs no induction over paths.
func (r *reach) grows() lit {
	starts := slices.DeleteFunc(slices.Clone(r.vertices), func(v *vertex) bool { return v.start == no })
	if len(starts) < 2 || !slices.ContainsFunc(starts, func(v *vertex) bool { return v.start != yes }) {
		return yes
	}
	entered := make([][]lit, len(r.vertices))
	for _, v := range starts {
		for _, edge := range v.edges {
			entered[r.place[edge.Value.ID()]] = append(entered[r.place[edge.Value.ID()]], r.sym.And(v.start, edge.In))
		}
	}
	ways := make([]lit, len(r.vertices))
	for j, v := range r.vertices {
		ways[j] = r.sym.And(v.start.Not(), r.sym.Or(entered[j]...))
	}
	return r.sym.Or(ways...)
}

// paths returns the transitive closure of the edges. Closures from other sources share it.
func (r *reach) paths() [][]lit {
	n := len(r.vertices)
	var key []byte
	for _, v := range r.vertices {
		key = binary.AppendUvarint(key, uint64(len(v.edges)))
		for _, edge := range v.edges {
			key = circuit.AppendLits(binary.AppendUvarint(key, uint64(r.place[edge.Value.ID()])), edge.In)
		}
	}
	if known := r.closures[string(key)]; known != nil {
		return known
	}
	r.sym.Spend(n * n)
	paths := make([][]lit, n)
	for i, v := range r.vertices {
		paths[i] = make([]lit, n)
		for _, edge := range v.edges {
			paths[i][r.place[edge.Value.ID()]] = edge.In
		}
	}
	r.sym.CloseTransitively(paths)
	r.closures[string(key)] = paths
	return paths
}
