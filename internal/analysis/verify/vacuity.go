package verify

import (
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/encode/stmt"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// leastProbe is how much work the searches for something to speak of may take, beside as much as the verdict took.
const leastProbe = 40 * work.Step

// never returns the result of a search if it shows that a property has no witness, and else nil.
func (c *checker) never(t *tally, sought property, vars []*core.Var) (*find.Result, error) {
	var names []*types.Class
	for _, v := range vars {
		if class, ok := v.Type.(*types.Class); ok && !class.Hidden {
			names = seq.AppendNew(names, class)
		}
	}
	probe := *c
	probe.KeepFormula = false
	effort := growth.InBatch(c.Query)
	q := find.Query{Query: probe.Query, Budget: max(leastProbe+t.work, work.Step), Effort: &effort, Bounds: t.bounds()}
	q.Goal, q.KeepSMTLIB, q.SMT = probe.newGoal(sought, names...), false, solver.SMT{}
	result, err := find.Begin(c.ctx, q)
	if err != nil {
		return nil, err
	}
	t.work -= result.Stats.Work
	// The scope of a program gives the ranges of its types, which no user has chosen.
	if !result.IsFirm(t.Proved && c.Model.Decl.Program == nil) {
		return nil, nil
	}
	return result, nil
}

// vacuously notes that the verdict speaks of nothing: for the reason that a probe gives, if it has one.
func (t *tally) vacuously(probe *find.Result, reason string) {
	first, others := remark.New(remark.Vacuous, "vacuously so: %s", reason), t.Remarks
	if probe.Vacuous {
		first = probe.Remarks[0]
	}
	t.Vacuous, t.Remarks = true, []remark.Remark{first}
	t.note(others...)
}

// conclude returns the result, and says of promises that are kept which steps can never be taken.
func (c *checker) conclude(t *tally) (*Result, error) {
	if !t.holds() {
		return c.result(t), nil
	}
	var idle []string
	var dead *find.Result
	for _, s := range c.steps {
		probe, err := c.never(t, taken(s), s.Matched())
		if err != nil {
			return nil, err
		}
		if probe != nil {
			idle = append(idle, s.Name)
			if dead == nil || probe.Vacuous && !dead.Vacuous {
				dead = probe
			}
		}
	}
	reason := "no valid state in this scope allows " + strings.Join(idle, " or ")
	if len(idle) == len(c.steps) {
		t.vacuously(dead, reason)
	} else if len(idle) > 0 {
		t.note(remark.New(remark.Vacuous, "%s", reason))
	}
	if !t.Proved {
		c.noteOpenNumbers(t)
		c.noteCollections(t)
	}
	return c.result(t), nil
}

// taken is the property that a step can be taken.
func taken(s *core.Step) property {
	return func(p *encoding) (sym.Claim, func(*replay) error) {
		t := p.first(s)
		return p.Values.Some(p.Ends(t), p.Fails(t)), func(r *replay) error {
			_, err := r.take(t)
			return err
		}
	}
}

// noteOpenNumbers says so if the verdict may rest on the bound of what a contract leaves open.
func (c *checker) noteOpenNumbers(t *tally) {
	core.WalkInvoked(c.steps, func(statement core.Stmt) {
		var open types.Type
		switch statement := statement.(type) {
		case *core.Havoc:
			open = statement.Feature.Elem
		case *core.Pick:
			open = statement.Var.Type
		default:
			return
		}
		if types.Conforms(types.Innermost(open), types.Real) {
			t.note(remark.New(remark.RestsOnScope, "a number that a postcondition leaves open was tried within the scope and within %d bits", stmt.OpenBits))
		}
	})
}

// noteCollections gives the bound on the size of arguments.
func (c *checker) noteCollections(t *tally) {
	size := t.bounds().ArgumentSize().Upper
	for _, s := range c.steps {
		for _, v := range s.Vars {
			if scope.HoldsCollection(v.Type) {
				t.note(remark.New(remark.RestsOnScope, "the argument %s of %s was tried with up to %d elements", v.Name, s.Name, size))
			}
		}
	}
}
