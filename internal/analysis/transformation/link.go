package transformation

import (
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/transformation/path"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A link is a binding or an assignment: a place that puts a value in a feature of an object of the target.
type link struct {
	owner, value term
	name         decl.Name
	feature      *types.Feature
	written      ast.Expr
	replaces     bool
	repeats      bool // it may run several times in one application of its rule
	ownsOwner    bool // it is an assignment to an output of its own rule
	// out and binding are nil for an assignment, which does not resolve source objects.
	out     *output
	binding *atlparser.Binding

	// The rest is set once it is recorded.
	mark *atl.Mark
	in   *rule
	key  core.Expr // stands for the arguments of that rule
	rank int       // among all links; of two in one application of a rule, the lower runs first
	origins
	// place says where the source objects in its value are from the one input of its rule.
	place   path.Position
	located bool
}

// A creation is a place that makes the object of an output.
type creation struct {
	mark *atl.Mark
	out  *output
	self term
}

// origins says where the made objects in the value of a link come from.
type origins struct {
	own     bool // some are outputs of its rule, in the same application
	foreign bool // some may be known to other links too. The rest come fresh from calls of rules.
	whole   []*core.Call
}

// record notes a link whose value has a trace, and returns its mark.
func (s scope) record(l link, trace core.Expr) core.Expr {
	l.mark, l.in, l.key, l.repeats = atl.NewMark(), s.rule, atl.Key(s.args), s.looping || l.out != nil && l.out.Each != nil
	l.value.Expr = atl.Plain(trace) // Questions about the elements go to where those come from.
	s.trackOrigins(&l.origins, trace, true, map[*core.Operation]bool{})
	if input, ok := s.inputVariable(); ok {
		l.place, l.located = path.Locate(trace, input, s.definitions), true
	}
	s.links = append(s.links, &l)
	return l.mark
}

// inputVariable returns the variable of a rule that has just one argument.
func (s scope) inputVariable() (*core.Var, bool) {
	if len(s.args) != 1 {
		return nil, false
	}
	found := core.FreeVars(atl.Plain(s.args[0].Expr))
	if len(found) != 1 {
		return nil, false
	}
	return found[0], true
}

func (s scope) creation(out *output, position ...term) core.Expr {
	if out.element == nil || out.element.Class.Abstract || out.element.Model == "" {
		return atl.InTurn()
	}
	c := &creation{atl.NewMark(), out, s.made(out, position...)}
	s.creations = append(s.creations, c)
	return c.mark
}

// results returns the operands from which the elements of a value come, and whether all of theirs do. It returns nil for any other node.
func results(e core.Expr) (operands []core.Expr, all bool) {
	switch e := e.(type) {
	case *atl.Checked:
		return []core.Expr{e.Expr}, true
	case *core.If:
		return []core.Expr{e.Then, e.Else}, true
	case *core.Let:
		return []core.Expr{e.Body}, true
	case *core.Collection:
		return append([]core.Expr{}, core.Children(e)...), true
	case *core.Iterate:
		return []core.Expr{e.Init, e.Body}, keeps(e.Body, e.Acc)
	case *core.Loop:
		switch e.Op.ID {
		case library.CollectNested:
			return []core.Expr{e.Body}, true
		case library.Select, library.Reject, library.SortedBy:
			return []core.Expr{e.Source}, e.Op.ID == library.SortedBy
		}
	case *core.Builtin:
		switch e.Op.ID {
		case library.AsSequence, library.AsSet, library.AsOrderedSet, library.AsBag, library.AsType, library.Flatten:
			return e.Args[:1], true
		case library.Including, library.IncludingAll, library.Prepend:
			return e.Args, true
		case library.First, library.Last, library.At, library.Slice, library.Excluding, library.ExcludingAll:
			return e.Args[:1], false
		}
	}
	return nil, false
}

// keeps reports whether the value of e always has all the elements of a variable.
func keeps(e core.Expr, v *core.Var) bool {
	operands, all := results(e)
	inside := func(operand core.Expr) bool { return keeps(operand, v) }
	switch e := e.(type) {
	case *core.Ref:
		return e.Var == v
	case *core.If:
		return seq.All(operands, inside)
	case *core.Loop:
		return false
	}
	return all && slices.ContainsFunc(operands, inside)
}

// trackOrigins adds to o where the value of a trace comes from. whole says that all of that value is linked.
func (s scope) trackOrigins(o *origins, e core.Expr, whole bool, seen map[*core.Operation]bool) {
	if !atl.CanBeMade(e.Type()) {
		return
	}
	if slices.ContainsFunc(s.rule.outputs, func(out *output) bool {
		x, _ := s.env.Lookup(out.Name)
		return x.Expr == e && s.output(out.Name) != nil
	}) {
		o.own = true
		return
	}
	switch e := e.(type) {
	case *core.Let: // The translator reads such a variable in one place, and a user may read it anywhere.
		if _, known := s.definitions[e.Var]; !known {
			s.definitions[e.Var] = e.Init
			s.temporaries[e.Var] = true
		}
	case *core.Iterate:
		s.temporaries[e.Acc] = true
	case *core.Ref:
		definition := s.definitions[e.Var]
		o.foreign = o.foreign || !s.temporaries[e.Var]
		if definition != nil {
			s.trackOrigins(o, definition, whole, seen)
		}
		return
	case *core.Call:
		if whole {
			o.whole = append(o.whole, e)
		}
		o.foreign = o.foreign || !s.makesAnew(e.Op, seen)
		return
	}
	operands, all := results(e)
	o.foreign = o.foreign || operands == nil
	for _, operand := range operands {
		s.trackOrigins(o, operand, whole && all, seen)
	}
}

// makesAnew reports whether all the made objects that an operation returns are made by that call.
func (s scope) makesAnew(op *core.Operation, seen map[*core.Operation]bool) bool {
	routine := s.RoutineOf(op)
	if r := s.ruleOf(op); r != nil {
		return !r.Unique && (r.Lazy || r.returnsOwnOutput())
	}
	if seen[op] {
		return true
	}
	isAttribute := slices.ContainsFunc(s.helpers, func(h *atl.Helper) bool { return h.Attribute && h.Pos() == op.Pos })
	if seen[op] = true; routine == nil || isAttribute || s.Traces[op] == nil {
		return false
	}
	var inside origins
	s.trackOrigins(&inside, s.Traces[op], false, seen)
	return !inside.foreign
}

// returnsOwnOutput reports whether the only value that the statements of a called rule leave is one of its outputs.
func (r *rule) returnsOwnOutput() bool {
	if len(r.Do) == 0 {
		return false
	}
	last, isName := r.Do[len(r.Do)-1].(*ast.Member)
	return isName && r.output(atl.BareName(last)) != nil
}

// alwaysLinked reports whether the result of every call of an operation goes whole into a feature.
func (t *target) alwaysLinked(op *core.Operation, f *types.Feature, seen map[*core.Operation]bool) bool {
	if seen[op] {
		return true
	}
	seen[op] = true
	return seq.All(t.run.Calls(op), func(c path.Call) bool {
		if slices.ContainsFunc(t.links, func(l *link) bool {
			return l.feature == f && slices.Contains(l.whole, c.Call) && (f.Mult.Many() || !l.value.Shape.Many())
		}) {
			return true
		}
		return c.In != nil && returns(t.Traces[c.In], c.Call) && t.alwaysLinked(c.In, f, seen)
	})
}

// returns reports whether the value of a helper's trace has all that a call in it gives.
func returns(trace core.Expr, call *core.Call) bool {
	if steps, ok := trace.(*atl.Steps); ok && len(steps.List) == 2 { // after the check of its recursion
		trace = steps.List[1]
	}
	operands, all := results(trace)
	return trace == call || all && slices.ContainsFunc(operands, func(operand core.Expr) bool { return returns(operand, call) })
}
