package step

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A cycle finds a loop or a recursion that comes back to where it was, by Brent's
// method: it compares each round with the last whose number was a power of two.
type cycle struct {
	vars, state string
	choices     int
}

// unwatchedRounds is how many rounds a loop makes, and how deep calls go, before a cycle is looked for.
const unwatchedRounds = 16

// closes reports whether the round has the variables and the state of the one that was kept.
func (c *cycle) closes(m *Machine, round int, vars []byte, only *slice) bool {
	if c.vars == string(vars) && c.choices == m.choices && c.state == string(m.spellState(nil, only)) {
		return true
	}
	if bits.OnesCount(uint(round)) == 1 {
		*c = cycle{string(vars), string(m.spellState(nil, only)), m.choices}
	}
	return false
}

// loop starts a round of a While whose condition holds.
func (m *Machine) loop(s *core.While, t task) {
	if m.session != nil {
		m.session.affords(s.At)
	} else if t.round >= unwatchedRounds {
		only := m.facts.sliceOf(s)
		if t.cycle.closes(m, t.round, t.frame.spell([]byte{';'}, only), only) {
			m.fail(s.At, Endless, "the loop never ends: it comes back to a state that it was in")
			return
		}
	}
	m.again(t)
	m.push(s.Body, t.frame)
}

func (m *Machine) recursesForEver(s *core.Invoke, callee *frame, args []value.Value) bool {
	if m.session != nil {
		return !m.session.affords(s.At)
	}
	if callee.depth < unwatchedRounds {
		return false
	}
	only := m.facts.sliceOf(callee.step.Body, callee.step)
	if !callee.cycle.closes(m, callee.depth, callee.spell(fmt.Appendf(nil, "%p", callee.step), only), only) {
		return false
	}
	m.fail(s.At, Endless, "the call never ends: %s is called again while it runs, in the same state", Call{callee.step, args})
	return true
}

// spell appends the values of the variables, or of those in a slice.
func (f *frame) spell(key []byte, only *slice) []byte {
	values := make([]value.Value, 0, len(f.cells))
	for i, v := range slices.Concat(f.step.Vars, f.step.Locals) {
		if only == nil || only.vars[v] {
			values = append(values, f.cells[i].Value())
		}
	}
	return append(key, value.Fingerprint(values)...)
}

// spellState appends the objects with their features, or with those in a slice.
func (m *Machine) spellState(key []byte, only *slice) []byte {
	m.fuel -= len(m.State.Objects)
	for _, o := range m.State.Objects {
		key = append(append(append(append(key, o.Name...), 0), o.Class.Name...), 0)
		for _, f := range o.Class.Features {
			if only == nil || only.features[f] || f.Containment && only.containment {
				key = append(append(key, value.Fingerprint(o.Stored(f))...), ';')
			}
		}
	}
	return key
}

// A slice is a program slice: the variables and features that decide which statements run, and on which objects.
type slice struct {
	vars        map[*core.Var]bool
	features    map[*types.Feature]bool
	containment bool // oclContainer or oclContents is read
}

// facts remembers what follows from the statements alone.
type facts struct {
	slices    map[core.Stmt]*slice
	plans     map[*core.Step][][]core.Expr
	commuting map[*core.For]bool
}

func newFacts() facts {
	return facts{slices: map[core.Stmt]*slice{}, plans: map[*core.Step][][]core.Expr{}, commuting: map[*core.For]bool{}}
}

// sliceOf returns the slice of a statement, of the steps that it can call, and of those given.
func (fs facts) sliceOf(root core.Stmt, steps ...*core.Step) *slice {
	if fs.slices[root] == nil {
		s := &slice{vars: map[*core.Var]bool{}, features: map[*types.Feature]bool{}}
		steps = core.Called(append(steps, &core.Step{Body: root})...)
		for size := -1; size < len(s.vars)+len(s.features); {
			size = len(s.vars) + len(s.features)
			for _, step := range steps {
				for _, pre := range step.Pre {
					s.add(pre.Body)
				}
				core.WalkStmt(step.Body, s.follow)
			}
		}
		fs.slices[root] = s
	}
	return fs.slices[root]
}

// follow adds what a statement reads to decide the control flow, or to compute something that is in the slice.
func (s *slice) follow(stmt core.Stmt) {
	switch stmt := stmt.(type) {
	case *core.Assign:
		if s.vars[stmt.Var] {
			s.add(stmt.Value)
		}
	case *core.Store:
		s.add(stmt.Object)
		if f := stmt.Feature; f.Target() != nil {
			s.features[f] = true // its old value says which other ends change
		}
		if s.features[stmt.Feature] {
			s.add(stmt.Value)
		}
	case *core.Invoke:
		for _, target := range stmt.Targets {
			for i, v := range target.Vars {
				if s.vars[v] || i == 0 && target.Op.Owner != nil {
					s.add(stmt.Args[i])
				}
			}
			if s.vars[stmt.Result] {
				s.vars[target.Result] = true
			}
		}
	default:
		for _, e := range core.Operands(stmt) {
			s.add(e)
		}
	}
}

func (s *slice) add(e core.Expr) {
	for _, v := range core.FreeVars(e) {
		s.vars[v] = true
	}
	core.WalkCalled([]core.Expr{e}, func(e core.Expr) {
		if read, ok := e.(*core.Navigate); ok {
			s.features[read.Feature] = true
		}
		s.containment = s.containment || core.ReadsContainment(e)
	})
}
