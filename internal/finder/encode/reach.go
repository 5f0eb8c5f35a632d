package encode

import (
	"encoding/binary"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A vertex is a simple constant that a closure may reach.
type vertex struct {
	*step
	value *Value
	level int // of the breadth-first search that found it
	start lit
}

// A step is what the body of a closure gives for one constant.
type step struct {
	body   *Value
	edges  []element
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

func (w walk) constants(elems []element) ([]element, bool) {
	groups, simple := w.groups(elems)
	constants := make([]element, len(groups))
	for i, g := range groups {
		constants[i] = element{w.Or(g.whens()...), g.value}
	}
	return constants, simple
}

// discover finds the vertices, and reports whether they are all simple constants.
func (r *reach) discover() bool {
	add := func(elems []element, level int) {
		r.Spend(4 * len(elems))
		for _, elem := range elems {
			if _, seen := r.place[elem.value.id]; !seen {
				r.place[elem.value.id], r.vertices = len(r.vertices), append(r.vertices, &vertex{value: elem.value, level: level})
			}
		}
	}
	starts, simple := r.constants(r.source.elems)
	add(starts, 0)
	for i, start := range starts {
		r.vertices[i].start = start.in
	}
	// Closures from other sources have the same steps.
	key := r.keyOf(r.x.Body, r.in.with(r.x.Vars[0], r.null))
	if r.steps[key] == nil {
		r.steps[key] = map[int32]*step{}
	}
	steps := r.steps[key]
	for i := 0; simple && i < len(r.vertices); i++ {
		v := r.vertices[i]
		_, isNumber := as[number](v.value)
		if _, isText := as[*text](v.value); isNumber != no || isText != no {
			if i > maxValueVertices {
				return false
			}
			if v.level >= r.depth {
				v.step = &step{body: r.cutOff(r.null, yes, value.TooDeep)}
				continue
			}
		}
		if steps[v.value.id] == nil {
			body, next := r.successors(v.value)
			edges, simple := r.constants(next.elems)
			steps[v.value.id] = &step{body, edges, simple}
		}
		v.step = steps[v.value.id]
		simple = v.simple
		add(v.edges, v.level+1)
	}
	return simple
}

// overGraph computes a closure over simple constants by reachability, or returns nil if it is not one.
func (w walk) overGraph() *Value {
	r := &reach{walk: w, place: map[int32]int{}}
	if !r.discover() {
		return nil
	}
	slices.SortFunc(r.vertices, func(a, b *vertex) int { return int(a.value.id - b.value.id) })
	for i, v := range r.vertices {
		r.place[v.value.id] = i
	}
	there := r.inTopologicalOrder()
	if there == nil {
		there = r.byPaths()
	}
	var reached, bodies []element
	for j, v := range r.vertices {
		if there[j] != no {
			reached, bodies = append(reached, element{there[j], v.value}), append(bodies, element{there[j], v.body})
		}
	}
	_, invalid, cut := w.faults(bodies)
	return w.spoil(of(w.arranged(library.LoopKind(library.Closure, w.source.kind), reached, w.visitOrder(reached))), invalid, cut)
}

// inTopologicalOrder returns where each vertex is reached, in one pass over the edges. It returns nil if they have a cycle.
func (r *reach) inTopologicalOrder() []lit {
	waiting := make([]int, len(r.vertices))
	for _, v := range r.vertices {
		for _, edge := range v.edges {
			if edge.value.id != v.value.id {
				waiting[r.place[edge.value.id]]++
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
			if j := r.place[edge.value.id]; j != order[k] {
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
		there[i] = r.Or(append(ways[i], r.vertices[i].start)...)
		for _, edge := range r.vertices[i].edges {
			j := r.place[edge.value.id]
			ways[j] = append(ways[j], r.And(there[i], edge.in))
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
				ways = append(ways, r.And(from.start, paths[i][j]))
			}
		}
		there[j] = r.Or(v.start, r.And(grows, r.Defer(r.Or(ways...))))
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
			entered[r.place[edge.value.id]] = append(entered[r.place[edge.value.id]], r.And(v.start, edge.in))
		}
	}
	ways := make([]lit, len(r.vertices))
	for j, v := range r.vertices {
		ways[j] = r.And(v.start.Not(), r.Or(entered[j]...))
	}
	return r.Or(ways...)
}

// paths returns the transitive closure of the edges. Closures from other sources share it.
func (r *reach) paths() [][]lit {
	n := len(r.vertices)
	var key []byte
	for _, v := range r.vertices {
		key = binary.AppendUvarint(key, uint64(len(v.edges)))
		for _, edge := range v.edges {
			key = circuit.AppendLits(binary.AppendUvarint(key, uint64(r.place[edge.value.id])), edge.in)
		}
	}
	if known := r.closures[string(key)]; known != nil {
		return known
	}
	r.Spend(n * n)
	paths := make([][]lit, n)
	for i, v := range r.vertices {
		paths[i] = make([]lit, n)
		for _, edge := range v.edges {
			paths[i][r.place[edge.value.id]] = edge.in
		}
	}
	r.closeTransitively(paths)
	r.closures[string(key)] = paths
	return paths
}

// closeTransitively turns a table of edges into one of paths between different vertices, by Floyd and Warshall's method.
func (e *Encoder) closeTransitively(paths [][]lit) {
	for k := range paths {
		var onward []int
		for j, path := range paths[k] {
			if j != k && path != no {
				onward = append(onward, j)
			}
		}
		for i := range paths {
			if i == k || paths[i][k] == no {
				continue
			}
			e.Spend(len(onward))
			for _, j := range onward {
				if j != i {
					paths[i][j] = e.Or(paths[i][j], e.And(paths[i][k], paths[k][j]))
				}
			}
		}
	}
}
