// Package unfold rewrites recursion and iterate away. A recursive operation
// keeps its body and calls its first copy, copy i calls copy i+1, and in the
// last copy a body that recurses is the bottom value.
package unfold

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// MaxDepth is the greatest number of copies.
const MaxDepth = 2000

// CutOff is the bottom value of a search. It spreads like Kleene's unknown and no
// operation can test for it, so a proper value never changes with more depth.
const CutOff = value.TooDeep

// CheckDepth refuses a depth that is out of range.
func CheckDepth(depth int) error {
	if depth < 1 || depth > MaxDepth {
		return fmt.Errorf("the depth must be from 1 to the limit of %d, not %d", MaxDepth, depth)
	}
	return nil
}

// Query returns what the encoder is given for roots: they and all that they call are in normal
// form, and recursion ends in CutOff. Each iterate stays, since the encoder can fold over a bounded collection.
func Query(roots []core.Expr, depth int) []core.Expr {
	var normal rewrite.Normalizer
	u := newUnfolder(core.Reachable(roots), normal.Body, depth, CutOff)
	unfolded := seq.Map(roots, func(root core.Expr) core.Expr { return u.redirect(normal.Expr(root), level{}) })
	u.fillBodies()
	return unfolded
}

// Model returns m without recursion and iterate. bottom is null or invalid.
func Model(m *core.Model, depth int, bottom value.Special) (*core.Model, error) {
	if err := CheckDepth(depth); err != nil {
		return nil, err
	}
	if bottom == value.Invalid && m.Decl.Dialect == types.USE {
		return nil, fmt.Errorf("the use semantics has no invalid to end in")
	}
	u := newUnfolder(m.Operations, func(op *core.Operation) core.Expr { return op.Body }, depth, bottom)
	u.reserveNames(m)
	u.keepIterate = false
	maps.Copy(u.rewritten, m.Rewritten)
	for _, op := range m.Operations {
		u.instance(level{op, 0})
	}
	for _, op := range m.Operations {
		if _, copied := u.cycles.group[op]; copied {
			for i := 1; i <= depth; i++ {
				u.instance(level{op, i})
			}
		}
	}
	result := *m
	for _, list := range []*[]*core.Constraint{&result.Invariants, &result.Conditions, &result.Others} {
		*list = slices.Clone(*list)
		for i, c := range *list {
			changed := *c
			changed.Body = u.unfoldBody(c.Body, level{}, c.Self, c.Name, c.Text)
			(*list)[i] = &changed
		}
	}
	u.fillBodies()
	result.Operations, result.Rewritten = u.made, u.rewritten
	if err := u.errs.Err(); err != nil {
		return nil, err
	}
	return &result, nil
}

// A level is an operation as written and the number of a copy; 0 is the operation itself.
type level struct {
	op *core.Operation
	i  int
}

type unfolder struct {
	depth       int
	bottom      value.Special
	keepIterate bool
	body        func(*core.Operation) core.Expr // as written, or in normal form
	cycles      *cycles

	instances map[level]*core.Operation
	unfilled  []level
	made      []*core.Operation
	rewritten map[*decl.Expr]bool
	errs      source.Errors

	taken map[string]bool
	stems map[stemKey]string
}

// Overrides have to keep one name, so all operations of a name share the stem of their copies.
type stemKey struct {
	name    string
	feature bool
}

func newUnfolder(ops []*core.Operation, body func(*core.Operation) core.Expr, depth int, bottom value.Special) *unfolder {
	return &unfolder{
		depth: depth, bottom: bottom, keepIterate: true, body: body, cycles: findCycles(ops, body),
		instances: map[level]*core.Operation{}, rewritten: map[*decl.Expr]bool{},
		taken: map[string]bool{}, stems: map[stemKey]string{},
	}
}

func (u *unfolder) reserveNames(m *core.Model) {
	for _, op := range m.Operations {
		u.taken[op.Name] = true
	}
	for _, class := range m.Classes {
		u.taken[class.Name] = true
		for _, f := range class.Own {
			u.taken[f.Name] = true
		}
	}
}

// newStem returns a text that makes an unused name with each number up to the depth.
func (u *unfolder) newStem(name string) string {
	stem := name + "_"
	for i := 1; i <= u.depth; i++ {
		if u.taken[stem+strconv.Itoa(i)] {
			stem, i = stem+"_", 0
		}
	}
	for i := 1; i <= u.depth; i++ {
		u.taken[stem+strconv.Itoa(i)] = true
	}
	return stem
}

// instance returns the unfolded operation for a level. fillBodies gives it its body.
func (u *unfolder) instance(at level) *core.Operation {
	if op := u.instances[at]; op != nil {
		return op
	}
	op := *at.op
	op.Body = u.body(at.op)
	op.Copy = nil // what an earlier unfolding made is an ordinary operation
	u.instances[at], u.made, u.unfilled = &op, append(u.made, &op), append(u.unfilled, at)
	if at.i > 0 {
		key := stemKey{op.Name, op.Feature != nil}
		if u.stems[key] == "" {
			u.stems[key] = u.newStem(op.Name)
		}
		op.Name, op.MadeFrom = u.stems[key]+strconv.Itoa(at.i), cmp.Or(op.Text, op.MadeFrom, &decl.Expr{})
		op.Text, op.Feature = nil, nil
	}
	if u.cycles.recursesIn(at.op, op.Body) {
		op.Copy = &core.Copy{Of: at.op, Cycle: u.cycles.group[at.op], Remaining: u.depth - at.i}
		op.Copy.Fixed = seq.Map(op.Vars, func(v *core.Var) bool { return !u.cycles.accumulates[v] })
	}
	if len(op.Overrides) > 0 {
		op.Overrides = map[*types.Class]*core.Operation{}
		for _, class := range op.Owner.Concrete {
			if override := at.op.Overrides[class]; override != nil {
				op.Overrides[class] = u.instance(level{override, at.i})
			}
		}
	}
	return &op
}

func (u *unfolder) fillBodies() {
	for i := 0; i < len(u.unfilled); i++ {
		at := u.unfilled[i]
		switch op := u.instances[at]; {
		case op.Body == nil:
		case op.Copy != nil && op.Copy.Remaining == 0:
			op.Body, op.Bottom = u.bottomAt(op.Body), true
		default:
			var self *core.Var
			if op.Owner != nil {
				self = op.Vars[0]
			}
			op.Body = u.unfoldBody(op.Body, at, self, op.Name, cmp.Or(op.Text, op.MadeFrom))
		}
	}
}

func (u *unfolder) bottomAt(e core.Expr) core.Expr {
	t := types.Invalid
	if u.bottom == value.Null {
		t = types.Void
	}
	return core.Constant(u.bottom, t, e.Pos())
}

// unfoldBody unfolds the body of an operation or constraint that has this self, name and text.
func (u *unfolder) unfoldBody(body core.Expr, at level, self *core.Var, name string, text *decl.Expr) core.Expr {
	body = u.redirect(body, at)
	if u.keepIterate {
		return body
	}
	body = u.withoutIterate(body, self, name, cmp.Or(text, &decl.Expr{}))
	core.Walk(body, func(e core.Expr) {
		if call, ok := e.(*core.Call); ok && call.Op.MadeFrom != nil && at.i == 0 {
			u.rewritten[text] = true
		}
	})
	return body
}

// redirect points each call in the body of a level at the right instance.
func (u *unfolder) redirect(body core.Expr, at level) core.Expr {
	return core.Rewrite(body, func(e core.Expr) core.Expr {
		if call, ok := e.(*core.Call); ok {
			next := level{call.Op, 0}
			if u.cycles.recursive(at.op, call) {
				next.i = at.i + 1
			}
			call.Op = u.instance(next)
		}
		return e
	})
}
