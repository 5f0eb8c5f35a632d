package behaviour

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// hasEffect reports whether computing a right side may change the state.
func (p *program) hasEffect(right ast.Right) bool {
	m, ok := right.Expr.(*ast.Member)
	return right.New != nil || ok && len(p.checker.Operations(m.Path.Last(), (*core.Operation).ChangesState)) > 0
}

// rightSide adds the effects of a right side, and returns its value. what names that in an error.
func (p *program) rightSide(right ast.Right, want types.Type, what string) core.Expr {
	if right.New != nil {
		return p.env.Fit(p.creation(right), want, what)
	}
	call := p.invocation(right.Expr)
	switch {
	case call == nil:
		return p.env.FitDeclared(p.query(right.Expr, want), want, what)
	case len(call.Targets) == 0:
		return check.Broken(call.At)
	case call.Result == nil:
		p.checker.Errors.Report(source.TypeMismatch, right.Expr.Pos(), "%s returns nothing", call.Targets[0].Name)
		return check.Broken(call.At)
	}
	p.add(call)
	return p.env.FitDeclared(call.Result.Use(right.Expr.Pos()), want, what)
}

// invocation returns the call of an operation that is no query, or nil if tree is something else. After an error it has no targets.
func (p *program) invocation(tree ast.Expr) *core.Invoke {
	m, ok := tree.(*ast.Member)
	if !ok || m.Arrow || m.Pre || len(m.Qualifiers) > 0 || !p.hasEffect(ast.Right{Expr: m}) || !m.Called && m.Source == nil && p.env.Variable(m.Path) != nil {
		return nil
	}
	receiver, ops := p.callable(m)
	if len(ops) == 0 {
		return nil
	}
	args := p.arguments(m.Args, ops[0])
	op := check.ChooseOverload(ops, args)
	p.checker.ProbeCall(m.Pos(), op)
	if !slices.ContainsFunc(op.Variants(), (*core.Operation).ChangesState) {
		return nil
	}
	call := &core.Invoke{Origin: p.tracedOrigin()}
	if !p.env.FitArguments(op, args, m.Pos()) {
		return call
	}
	if m.Safe {
		p.checker.Errors.Report(source.Unsupported, m.Pos(), "a statement cannot call with ?.").WithHint("test for null with an if")
	}
	call.Args = args
	if op.Owner != nil {
		call.Args = slices.Insert(args, 0, receiver)
	}
	call.Args = append(call.Args, p.engagedArguments()...)
	call.Targets = seq.Map(op.Variants(), p.lowering.calleeOf)
	if op.Returns != nil {
		call.Result = p.local("", op.Returns)
	}
	return call
}

// arguments checks the arguments of a call that is likely to be one of op.
func (p *program) arguments(trees []ast.Expr, op *core.Operation) []core.Expr {
	args := make([]core.Expr, len(trees))
	for i, arg := range trees {
		var want types.Type = types.Any
		if params := op.Params(); i < len(params) {
			want = params[i].Type
		}
		args[i] = p.query(arg, want)
	}
	return args
}

// callable returns the receiver of a call, which may be nil, and the operations that its name can mean.
func (p *program) callable(m *ast.Member) (receiver core.Expr, ops []*core.Operation) {
	visibleOps := func(visible func(*core.Operation) bool) []*core.Operation {
		return p.checker.Operations(m.Path.Last(), func(op *core.Operation) bool {
			return op.Feature == nil && visible(op) && (m.Called || len(op.Params()) == 0)
		})
	}
	global := m.Source == nil || p.env.IsModule(m.Source)
	if !global {
		receiver = p.query(m.Source, types.Any)
	} else if m.Source == nil && p.owner() != nil {
		receiver = p.step.Vars[0].Use(m.Pos())
	}
	if receiver != nil {
		class, ok := receiver.Type().(*types.Class)
		if !ok || !m.Called && (class.Feature(m.Path.Last()) != nil || len(p.checker.RoutesFrom(class, m.Path.Last())) > 0) {
			return nil, nil
		}
		ops = visibleOps(func(op *core.Operation) bool { return op.Owner != nil && class.Is(op.Owner) })
	}
	if len(ops) == 0 && global {
		return nil, visibleOps((*core.Operation).IsGlobal)
	}
	return receiver, ops
}

func (p *program) creation(right ast.Right) core.Expr {
	pos := right.New.Pos()
	t := p.className(right.New)
	class, ok := t.(*types.Class)
	var name core.Expr
	if p.script != nil && ok {
		pos = right.Creation.Pos()
		name = p.objectName(right.Name)
	}
	switch {
	case t == types.Broken:
	case !ok:
		p.checker.Errors.Report(source.TypeMismatch, pos, "%s is no class", t)
	case class.Abstract:
		p.checker.Errors.Report(source.Invalid, pos, "%s is abstract, so it has no direct instances", class)
	case len(class.Ends) == 0 && right.Between != nil:
		p.checker.Errors.Report(source.TypeMismatch, pos, "%s is no association class", class)
	case len(class.Ends) > 0 && right.Between == nil:
		p.checker.Errors.Report(source.Missing, pos, "an instance of %s is a link", class).WithHint("add the objects that it links: between (a, b)")
	case right.Between == nil:
		v, first := p.local("", class), len(p.list)
		p.create(v, class, nil)
		p.name(first, name, pos)
		return v.Use(pos)
	default:
		at := p.linkPos(right.Link, pos)
		if l, ok := p.members(p.associationOf(class), right.Between, at); ok {
			v := p.local("", class)
			p.assertLink(l, false, at)
			first := len(p.list)
			p.createLink(v, class, l)
			p.name(first, name, pos)
			return v.Use(pos)
		}
	}
	return check.Broken(pos)
}

// associationOf returns the association whose links are the instances of a class with Ends.
func (w *builder) associationOf(class *types.Class) *core.Association {
	if w.script != nil {
		return w.script.shell.AssociationOf(class)
	}
	return seq.Find(w.model.Associations, func(a *core.Association) bool { return a.Class == class })
}

func (p *program) changeLink(s *ast.LinkChange) {
	name := s.Association
	a := p.association(name.Name)
	if a == nil && p.inCommand() {
		p.checker.Errors.Report(source.UnknownName, name.Pos(), "unknown association %q", name.Name).
			Suggest(name.Name, slices.Collect(maps.Keys(p.script.shell.Associations)))
		return
	} else if a == nil {
		p.checker.Errors.Report(source.UnknownName, name.Pos(), "unknown association %q", name.Name).
			WithHint("a reference is set with :=, as in self.parts := self.parts->including(p)").Suggest(name.Name, p.model.AssociationNames())
		return
	}
	at := p.linkPos(s.Link, name.Pos())
	l, ok := p.members(a, s.Members, at)
	if !ok {
		return
	}
	if a.Derived {
		p.checker.Warnings.Report(source.Suspicious, at, "%s is the union of its subsets, so as in USE this changes none of its links", a.Name)
		return
	}
	instances := p.assertLink(l, !s.Insert, at)
	switch {
	case a.Class == nil && s.Insert:
		p.add(&core.Connect{Origin: p.tracedOrigin(), From: l.members[0], Feature: a.Ends[1].Feature, To: l.members[1], Renew: l.isHalf()})
	case a.Class == nil:
		p.add(&core.Disconnect{Origin: p.tracedOrigin(), From: l.members[0], Feature: a.Ends[1].Feature, To: l.members[1]})
	case !s.Insert:
		p.add(&core.Destroy{Origin: p.tracedOrigin(), Objects: instances})
	case a.Class.Abstract:
		p.checker.Errors.Report(source.Invalid, name.Pos(), "%s is abstract, so it has no direct instances", a.Class)
	default:
		p.createLink(p.local("", a.Class), a.Class, l)
	}
}

// assertLink makes it a fault to insert a link that exists, or to delete one that does not, as it is in USE.
// If the association has a class, it returns the instances that stand for the link.
func (p *program) assertLink(l link, exists bool, at source.Pos) (instances core.Expr) {
	assert := &core.Assert{Origin: p.origin(), Message: l.Name + " has no such link"}
	if !exists {
		assert.Message = l.Name + " has this link already"
	}
	if p.script != nil {
		return p.findLink(l, exists, assert, at)
	}
	assert.Cond = l.exists()
	if !exists {
		assert.Cond = core.Apply(library.Not, assert.Cond)
	}
	p.add(assert)
	if l.Class != nil {
		instances = l.instances()
	}
	return instances
}

// members computes the objects and qualifier values of a link, once.
func (p *program) members(a *core.Association, participants []ast.Participant, pos source.Pos) (l link, ok bool) {
	before := len(p.checker.Errors)
	if a.Derived && !p.ignoresUnion(a) {
		p.checker.Errors.Report(source.Invalid, pos, "%s is derived, so its links cannot be changed", a.Name)
		return l, false
	}
	if len(participants) != len(a.Ends) {
		roles := seq.Join(a.Ends, ", ", func(end *core.End) string { return end.Role })
		p.checker.Errors.Report(source.TypeMismatch, pos, "a link of %s has %d objects", a.Name, len(a.Ends)).WithHint("their roles are, in order, %s", roles)
		return l, false
	}
	var objects, qualifiers []core.Expr
	for i, end := range a.Ends {
		objects = append(objects, p.participant(participants[i].Object, a, end))
		given := participants[i].Qualifiers
		if len(given) != len(end.Qualifiers) {
			p.checker.Errors.Report(source.TypeMismatch, objects[i].Pos(), "the end %s of %s has %s, not %d", end.Role, a.Name, check.Counted(len(end.Qualifiers), "qualifier"), len(given)).
				WithHint("their values follow the object in braces, as in bank{42}")
			continue
		}
		for j, f := range end.Qualifiers {
			qualifiers = append(qualifiers, p.temporary(p.rightSide(given[j], f.Type(), "the qualifier "+f.Name)))
		}
	}
	l = link{a, append(objects, qualifiers...)}
	return l, len(p.checker.Errors) == before && !slices.ContainsFunc(l.members, check.IsBroken)
}
