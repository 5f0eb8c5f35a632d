package eval

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A memo caches results over large collections. Without it, an invariant such as allInstances()->isUnique(name)
// or parent.parts->includes(self) would go through the collection again for every self.
type memo struct {
	loops   map[core.Expr]*loopFacts
	settled []*loopFacts // those with a result
	results map[application]value.Value
	places  map[collection]map[value.Key]int // nil for a collection that was searched only once
	weight  int                              // of the collections that results and places keep alive
}

// loopFacts are about a loop or an iterate.
type loopFacts struct {
	closed     bool        // it reads no variable
	bodyClosed bool        // only its source does
	result     value.Value // if it is closed, once that is known

	accumulates, junction bool // of an iterate, as [accumulates] returns them
}

// An application is an expression whose value depends only on that of its source.
type application struct {
	e      core.Expr
	source collection
}

// large is the size from which remembering costs less than going through a collection.
const large = 32

func (m *memo) facts(e core.Expr) *loopFacts {
	if m.loops[e] == nil {
		facts := &loopFacts{closed: len(core.FreeVars(e)) == 0}
		if loop, ok := e.(*core.Loop); ok {
			facts.bodyClosed = core.ClosedBy(loop.Body, loop.Vars)
		}
		if fold, ok := e.(*core.Iterate); ok {
			facts.accumulates, facts.junction = accumulates(fold)
		}
		if m.loops == nil {
			m.loops = map[core.Expr]*loopFacts{}
		}
		m.loops[e] = facts
	}
	return m.loops[e]
}

// once computes a loop or an iterate that reads no variable only once.
func (m *memo) once(e core.Expr, env *Env, compute func() value.Value) value.Value {
	if env == nil && m.loops[e] == nil { // it is seldom met again
		return compute()
	}
	facts := m.facts(e)
	if facts.result != nil {
		return facts.result
	}
	result := compute()
	if facts.closed && !value.Missing(result) {
		facts.result, m.settled = result, append(m.settled, facts)
	}
	return result
}

// forget drops all that depends on the snapshot.
func (m *memo) forget() {
	for _, facts := range m.settled {
		facts.result = nil
	}
	m.settled, m.results, m.places = m.settled[:0], nil, nil
}

// makeRoom forgets all collections once they weigh too much.
func (m *memo) makeRoom(c collection) {
	m.weight += len(c.Elems)
	if m.results == nil || m.weight > 2*value.MaxElements {
		m.results, m.places, m.weight = map[application]value.Value{}, map[collection]map[value.Key]int{}, len(c.Elems)
	}
}

// applied computes e, which reads nothing but source, only once if that is large.
func (m *memo) applied(e core.Expr, source collection, compute func() value.Value) value.Value {
	if len(source.Elems) < large {
		return compute()
	}
	result := m.results[application{e, source}]
	if result == nil {
		result = compute()
		if !value.Missing(result) {
			m.makeRoom(source)
			if c, ok := result.(collection); ok {
				m.makeRoom(c)
			}
			m.results[application{e, source}] = result
		}
	}
	return result
}

// indexOf returns the first place of v in c, or -1.
func (m *memo) indexOf(c collection, v value.Value) int {
	places, searched := m.places[c]
	if !searched {
		if len(c.Elems) >= large {
			m.makeRoom(c)
			m.places[c] = nil
		}
		return indexOf(c, v)
	}
	if places == nil {
		places = make(map[value.Key]int, len(c.Elems))
		for i, elem := range slices.Backward(c.Elems) {
			places[value.KeyOf(elem)] = i
		}
		m.places[c] = places
	}
	if i, found := places[value.KeyOf(v)]; found {
		return i
	}
	return -1
}
