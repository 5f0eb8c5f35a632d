package use

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// statements writes what an operation does: as it was written if USE could read that, and else translated.
func (w *writer) statements(op *decl.Operation, hasBody bool) {
	if op.Do == nil {
		return
	}
	if op.Do.Dialect == types.USE && w.verbatim && len(w.linked) == 0 && !hasBody {
		text := strings.TrimSpace(op.Do.Text)
		for _, keep := range op.Keep {
			if condition := w.bodies[keep.Body]; condition != nil { // the block ends the scope of what the statements declare
				text = fmt.Sprintf("begin\n    %s\n    end;\n    assume %s", text, w.expression(condition, keep.Body.Dialect))
			}
		}
		w.line(1, "begin\n    %s\n  end", text)
		w.warnIfExtended(op, len(op.Keep) > 0)
		return
	}
	if w.steps == nil {
		bare := *w.Model
		bare.Lifecycles = nil // the state machines are written as such
		w.steps = behaviour.Lower(&bare).Steps
	}
	t := &translation{writer: w, dialect: op.Do.Dialect, names: map[*core.Var]*core.Var{}, failed: true}
	var text string
	if i := slices.IndexFunc(w.steps, func(s *core.Step) bool { return s.Op != nil && s.Op.Decl == op }); i >= 0 && w.steps[i].Err == nil && !hasBody {
		text = t.body(w.steps[i])
	}
	if t.failed {
		w.warnings.Report(remark.BehaviourLost, op.Do.Pos(), "the statements of %s cannot be translated for USE, and are left out", op.Name.Text)
		return
	}
	w.line(1, "begin\n%s\n  end", indented(indented(text)))
	w.warnIfExtended(op, t.extended)
}

func (w *writer) warnIfExtended(op *decl.Operation, extended bool) {
	if extended {
		w.warnings.Report(source.Lossy, op.Do.Pos(), "%s has choose, assume or repeat, which oclfind reads and USE does not", op.Name.Text)
	}
}

func indented(text string) string { return "  " + strings.ReplaceAll(text, "\n", "\n  ") }

// A translation spells the statements of one step.
type translation struct {
	*writer
	dialect          types.Dialect
	names            map[*core.Var]*core.Var // each local under a name of its own
	declared         []string
	taken            []string
	failed, extended bool
}

func (t *translation) body(s *core.Step) string {
	t.failed, t.taken = s.Op.Owner == nil, []string{"result"}
	for _, v := range s.Vars {
		t.taken = append(t.taken, v.Name)
	}
	counters := []*core.Var{s.Result} // a for declares its own
	core.WalkStmt(s.Body, func(s core.Stmt) {
		if loop, ok := s.(*core.For); ok {
			counters = append(counters, loop.Var)
			t.name(loop.Var)
		}
	})
	for _, v := range s.Locals {
		if !slices.Contains(counters, v) {
			t.declare(v)
		}
	}
	text := strings.Join(t.statement(s.Body), ";\n")
	if len(t.declared) > 0 {
		text = "declare " + strings.Join(t.declared, ", ") + ";\n" + text
	}
	return text
}

func (t *translation) name(v *core.Var) string {
	name := decl.FreeName(cmp.Or(v.Name, "temp"), func(name string) bool { return slices.Contains(t.taken, name) })
	t.taken, t.names[v] = append(t.taken, name), &core.Var{Name: name, Type: v.Type}
	return t.Spell(name)
}

func (t *translation) declare(v *core.Var) {
	t.declared = append(t.declared, t.name(v)+" : "+t.Type(v.Type))
}

func (t *translation) expr(e core.Expr) string {
	core.Walk(e, func(e core.Expr) {
		call, isCall := e.(*core.Call)
		read, isRead := e.(*core.Navigate)
		t.failed = t.failed || isCall && isGlobal(call.Op) || isRead && (read.All || read.Feature.Owner.Hidden)
	})
	return t.expression(rewrite.Substitute(e, func(v *core.Var) core.Expr {
		if local := t.names[v]; local != nil {
			return local.Use(e.Pos())
		}
		return nil
	}), t.dialect)
}

func (t *translation) variable(v *core.Var) string {
	return t.expr(&core.Ref{Node: core.Node{T: v.Type}, Var: v})
}

func (t *translation) inner(s core.Stmt) string {
	return "\n" + indented(strings.Join(t.statement(s), ";\n")) + "\n"
}

// statement returns the statements that s is written as.
func (t *translation) statement(s core.Stmt) []string {
	one := func(format string, args ...any) []string { return []string{fmt.Sprintf(format, args...)} }
	switch s := s.(type) {
	case *core.Block:
		return slices.Concat(seq.Map(s.List, t.statement)...)
	case *core.Assign:
		return one("%s := %s", t.variable(s.Var), t.expr(s.Value))
	case *core.Store:
		return t.store(s)
	case *core.Connect:
		return one("insert %s", t.link(s.From, s.Feature, s.To, "into"))
	case *core.Disconnect:
		return one("delete %s", t.link(s.From, s.Feature, s.To, "from"))
	case *core.Create:
		t.failed = t.failed || len(s.Class.Ends) > 0
		return one("%s := new %s", t.variable(s.Var), t.Type(s.Class))
	case *core.Destroy:
		return one("destroy %s", t.expr(s.Objects))
	case *core.Branch:
		if block, ok := s.Else.(*core.Block); ok && len(block.List) == 0 {
			return one("if %s then%send", t.expr(s.Cond), t.inner(s.Then))
		}
		return one("if %s then%selse%send", t.expr(s.Cond), t.inner(s.Then), t.inner(s.Else))
	case *core.While:
		return one("while %s do%send", t.expr(s.Cond), t.inner(s.Body))
	case *core.For:
		return one("for %s in %s do%send", t.variable(s.Var), t.expr(s.In), t.inner(s.Body))
	case *core.Invoke:
		return one("%s", t.call(s))
	case *core.Choose:
		t.extended = true
		return one("choose%send", seq.Join(s.Options, "or", t.inner))
	case *core.Repeat:
		t.extended = true
		return one("repeat%send", t.inner(s.Body))
	case *core.Assume:
		t.extended = true
		return one("assume %s", t.expr(s.Cond))
	}
	return nil // insert and delete make their own assertions
}

func (t *translation) call(s *core.Invoke) string {
	text := t.expr(&core.Call{Node: core.Node{T: types.Any, At: s.At}, Op: s.Targets[0].Op, Args: s.Args})
	if s.Result != nil {
		return t.variable(s.Result) + " := " + text
	}
	return text
}

// link spells a link of the association that stands for f.
func (t *translation) link(from core.Expr, f *types.Feature, to core.Expr, preposition string) string {
	for _, a := range t.Associations {
		if a.Class == nil && a.Ends[0].Feature == f {
			from, to = to, from
		} else if a.Class != nil || a.Ends[1].Feature != f {
			continue
		}
		// A reference that is not paired with its opposite is an association of its own, which USE would not keep in step.
		t.failed = t.failed || f.Opposite != nil && t.linked[f] && !t.paired(f)
		return fmt.Sprintf("(%s, %s) %s %s", t.expr(from), t.expr(to), preposition, t.Spell(a.Name))
	}
	t.failed = true
	return ""
}

// store sets an attribute. USE sets no end of an association, so there it deletes the links that go and inserts those that come.
func (t *translation) store(s *core.Store) []string {
	f := s.Feature
	if t.Attribute(f) {
		t.failed = t.failed || f.Opposite != nil
		return []string{t.expr(core.Read(s.Object, f)) + " := " + t.expr(s.Value)}
	}
	all := types.Collection{Kind: types.Sequence, Elem: f.Elem}
	owner, wanted, each := &core.Var{Name: "owner", Type: f.Owner}, &core.Var{Name: "wanted", Type: all}, &core.Var{Name: "other", Type: f.Elem}
	t.declare(owner)
	t.declare(wanted)
	t.name(each)
	listed := func(e core.Expr) core.Expr {
		if e.Type() == types.Void {
			return &core.Collection{Node: core.Node{T: all, At: s.At}, Kind: all.Kind}
		} else if !f.Mult.Many() {
			one := &core.Collection{Node: core.Node{T: types.Collection{Kind: all.Kind, Elem: e.Type()}, At: s.At}, Kind: all.Kind, Items: []core.Item{{First: e}}}
			return core.Apply(library.Excluding, one, core.Null(s.At))
		}
		return core.Apply(library.AsSequence, e)
	}
	from, other := owner.Use(s.At), each.Use(s.At)
	held := listed(core.Read(from, f))
	gone, come := core.Apply(library.Excludes, wanted.Use(s.At), other), core.Apply(library.Excludes, held, other)
	if f.Mult.Many() && f.Kind.Ordered() { // the order is that of insertion
		gone = core.Truth(true, s.At)
	}
	loop := func(over, cond core.Expr, change core.Stmt) core.Stmt {
		return &core.For{Var: each, In: over, Body: &core.Branch{Cond: cond, Then: change, Else: &core.Block{}}}
	}
	return t.statement(&core.Block{List: []core.Stmt{
		&core.Assign{Var: owner, Value: s.Object}, &core.Assign{Var: wanted, Value: listed(s.Value)},
		loop(held, gone, &core.Disconnect{From: from, Feature: f, To: other}),
		loop(wanted.Use(s.At), come, &core.Connect{From: from, Feature: f, To: other}),
	}})
}
