package expr

import (
	"encoding/binary"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A closure over simple constants is reachability in a graph: one pass if the graph is acyclic, and otherwise
// Warshall's algorithm. Both are exact.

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
	edges  []sym.Guarded
	simple bool // the edges lead to simple constants
	// below says where each value, by its id, is reached from this one. It is nil until it is needed, in a graph without cycles.
	below []circuit.Option[int32]
}

// A reach is the graph of one closure.
type reach struct {
	walk
	vertices []*vertex
	partial  bool          // the depth has kept some vertex from getting its edges
	place    map[int32]int // of each value, by its id
}

// target returns the place of the vertex to which an edge leads.
func (r *reach) target(edge sym.Guarded) int { return r.place[edge.Value.ID()] }

// maxValueVertices bounds the vertices of a graph that are not objects or literals.
const maxValueVertices = 300

// discover finds the vertices, and reports whether they are all simple constants.
func (r *reach) discover() bool {
	add := func(elems []sym.Guarded, level int) {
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
		r.vertices[i].start = start.When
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
				r.partial = true
				continue
			}
		}
		if steps[v.value.ID()] == nil {
			body, next := r.successors(v.value)
			edges, simple := r.sym.Constants(next.Elems)
			steps[v.value.ID()] = &step{body: body, edges: edges, simple: simple}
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
	var reached, bodies []sym.Guarded
	for j, v := range r.vertices {
		if there[j] != no {
			reached, bodies = append(reached, sym.Guarded{When: there[j], Value: v.value}), append(bodies, sym.Guarded{When: there[j], Value: v.body})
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
				waiting[r.target(edge)]++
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
			if j := r.target(edge); j != order[k] {
				waiting[j]--
				if waiting[j] == 0 {
					order = append(order, j)
				}
			}
		}
	}
	if len(order) < len(r.vertices) {
		return nil
	}
	if len(order) <= maxDescendants && !r.partial {
		return r.byDescendants(order)
	}
	there, ways := make([]lit, len(order)), make([][]lit, len(order))
	for _, i := range order {
		there[i] = r.sym.Or(append(ways[i], r.vertices[i].start)...)
		for _, edge := range r.vertices[i].edges {
			j := r.target(edge)
			ways[j] = append(ways[j], r.sym.And(there[i], edge.When))
		}
	}
	return there
}

// maxDescendants bounds the vertices of a graph in which each gets its descendants, which takes a pass for each.
const maxDescendants = 40

// byDescendants is inTopologicalOrder from the leaves up. Closures from other sources share the descendants
// of each vertex, so a solver sees at once that a closure includes those of its elements.
func (r *reach) byDescendants(order []int) []lit {
	from := func(ways []circuit.Option[int32], when lit, v *vertex) []circuit.Option[int32] {
		r.sym.Spend(len(v.below))
		for _, o := range v.below {
			ways = append(ways, circuit.Option[int32]{Value: o.Value, When: r.sym.And(when, o.When)})
		}
		return ways
	}
	var reached []circuit.Option[int32]
	for _, i := range slices.Backward(order) {
		v := r.vertices[i]
		if v.below == nil {
			ways := []circuit.Option[int32]{{Value: v.value.ID(), When: yes}}
			for _, edge := range v.edges {
				ways = from(ways, edge.When, r.vertices[r.target(edge)])
			}
			v.below = circuit.Gather(r.sym.Circuit, ways)
		}
		reached = from(reached, v.start, v)
	}
	there := make([]lit, len(order))
	for _, o := range circuit.Gather(r.sym.Circuit, reached) {
		there[r.place[o.Value]] = o.When
	}
	return there
}

// byPaths returns where each vertex is reached. The paths are most of the circuit and often do not matter, so their
// clauses are deferred.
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

// grows returns a literal that holds wherever an edge leads out of the source. It is implied by any path out of the
// source, but it lets a solver show that the source is closed without an induction over paths.
func (r *reach) grows() lit {
	starts := seq.Filter(r.vertices, func(v *vertex) bool { return v.start != no })
	if len(starts) < 2 || seq.All(starts, func(v *vertex) bool { return v.start == yes }) {
		return yes
	}
	entered := make([][]lit, len(r.vertices))
	for _, v := range starts {
		for _, edge := range v.edges {
			entered[r.target(edge)] = append(entered[r.target(edge)], r.sym.And(v.start, edge.When))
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
			key = circuit.AppendLits(binary.AppendUvarint(key, uint64(r.target(edge))), edge.When)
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
			paths[i][r.target(edge)] = edge.When
		}
	}
	r.sym.CloseTransitively(paths)
	r.closures[string(key)] = paths
	return paths
}
