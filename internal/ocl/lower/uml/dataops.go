package uml

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func isNull(e core.Expr) core.Expr {
	return core.Apply(library.Equal, e, core.Null(e.Pos()))
}

// hasTag tests whether a value has exactly one of the given types.
func hasTag(e core.Expr, among ...*types.Tuple) core.Expr {
	var tests []core.Expr
	for _, t := range among {
		if !t.Data.Abstract {
			tag := core.Tag(t)
			tests = append(tests, core.Apply(library.Equal, core.PartOf(e, types.TagPart), core.Constant(tag, tag.Enum, e.Pos())))
		}
	}
	return core.Join(library.Or, e.Pos(), tests...)
}

// declareDataHelpers makes the type tests, which go by the tag, and the guard on a receiver.
func (l *Lowering) declareDataHelpers(t *types.Tuple) {
	pos := t.Data.Pos
	invalid := func(t types.Type) core.Expr { return core.Constant(value.Invalid, t, pos) }
	add := func(spelling core.Spelling, body func(self core.Expr) core.Expr) {
		self := core.Self(t)
		op := &core.Operation{Name: t.Data.Name, Pos: pos, Receiver: t, Vars: []*core.Var{self}, Body: body(self.Use(pos)), Spelling: spelling}
		op.Returns = op.Body.Type()
		l.checker.Register(op)
	}
	add(core.KindTest, func(self core.Expr) core.Expr {
		return core.Conditional(isNull(self), invalid(types.Boolean), hasTag(self, t.Data.Concrete...))
	})
	add(core.TypeTest, func(self core.Expr) core.Expr {
		return core.Conditional(isNull(self), invalid(types.Boolean), hasTag(self, t))
	})
	add(core.Cast, func(self core.Expr) core.Expr {
		return core.Conditional(core.Apply(library.Or, isNull(self), hasTag(self, t.Data.Concrete...)), self, invalid(t))
	})
	add(core.NotNull, func(self core.Expr) core.Expr { return core.Conditional(isNull(self), invalid(t), self) })
}

// DeclareDataOperations declares the constructor, the type tests, the derived attributes and the operations of each data type.
func (l *Lowering) DeclareDataOperations() {
	for _, d := range l.data {
		l.declareDataHelpers(d.Tuple)
		l.declareConstructor(d)
		l.declareDataInvariants(d)
		declare := func(op *core.Operation) {
			op.Receiver = d.Tuple
			l.checker.DeclareOperation(op, d.Tuple)
		}
		for _, f := range d.Decl.Features {
			if f.Derive != nil {
				declare(&core.Operation{Name: f.Name.Text, Pos: f.Name.Pos, Returns: l.attributeType(f, d.Decl.Package), Text: f.Derive, Spelling: core.DerivedAttribute})
			}
		}
		for _, declared := range d.Decl.Operations {
			if declared != d.constructor() {
				declare(l.checker.Signature(declared, nil))
			}
		}
	}
}

// declareConstructor makes the operation that builds a value. It is invalid unless its preconditions are true.
func (l *Lowering) declareConstructor(d *dataType) {
	pos := d.Data.Pos
	newParams := func() []*core.Var {
		return seq.Map(d.Data.Attributes, func(a types.Attribute) *core.Var { return &core.Var{Name: a.Name, Type: a.Type} })
	}
	op := &core.Operation{Name: d.Decl.Name.Text, Pos: pos, Vars: newParams(), Returns: d.Tuple, Spelling: core.Constructor}
	var tests []core.Expr
	if declared := d.constructor(); declared != nil {
		for _, pre := range declared.Pre {
			if test := l.dataCondition(d, pre, nil, newParams(), "a precondition"); test != nil {
				l.model.Preconditions[d.Tuple] = append(l.model.Preconditions[d.Tuple], test)
				tests = append(tests, test.Call(pos, core.Uses(op.Vars, pos)...))
			}
		}
		l.bodies = append(l.bodies, func() {
			after := l.checker.Inside(nil, op.Vars).After(op).With(core.Self(d.Tuple), true)
			for _, post := range declared.Post {
				after.AddConstraint(nil, d.Data.Name, post, "a postcondition")
			}
		})
	}
	if d.Data.Abstract {
		return
	}
	built := &core.Tuple{Node: core.Node{T: d.Tuple, At: pos}}
	for _, part := range d.Parts {
		e := core.Constant(value.Null, part.Type, pos)
		if i := slices.IndexFunc(d.Data.Attributes, func(a types.Attribute) bool { return a.Part == part.Name }); i >= 0 {
			e = op.Vars[i].Use(pos)
		} else if part.Name == types.TagPart {
			e = core.Constant(core.Tag(d.Tuple), part.Type, pos)
		}
		built.Parts = append(built.Parts, e)
	}
	op.Body = built
	if len(tests) > 0 {
		op.Body = core.Conditional(core.Join(library.And, pos, tests...), built, core.Constant(value.Invalid, d.Tuple, pos))
	}
	l.checker.Register(op)
}

// dataCondition makes an operation of a precondition or, with a receiver, of an invariant. It returns nil if that is skipped.
func (l *Lowering) dataCondition(d *dataType, condition *decl.Constraint, receiver *types.Tuple, vars []*core.Var, what string) *core.Operation {
	if l.checker.Skipped(d.Data.Name + "::" + condition.Name.Text) {
		return nil
	}
	op := &core.Operation{
		Name: d.Decl.Name.Text + "$" + condition.Name.Text, Pos: condition.Name.Pos, Receiver: receiver, Vars: vars,
		Returns: types.Boolean, Text: condition.Body, Spelling: core.DataCondition,
	}
	l.checker.Register(op)
	l.bodies = append(l.bodies, func() { op.Body = l.checker.InsideOf(op).Text(op.Text, types.Boolean, what) })
	return op
}

// declareDataInvariants makes the tests that every stored value of d has to pass.
func (l *Lowering) declareDataInvariants(d *dataType) {
	for _, invariant := range d.Decl.Invariants {
		if len(invariant.Vars) > 0 || invariant.Existential {
			l.checker.Errors.Report(source.Unsupported, invariant.Name.Pos, "the values of %s cannot be listed, so its invariants can only speak of self", d)
		} else if test := l.dataCondition(d, invariant, d.Tuple, []*core.Var{core.Self(d.Tuple)}, "an invariant"); test != nil {
			l.dataInvariants[d.Tuple] = append(l.dataInvariants[d.Tuple], test)
		}
	}
	for _, f := range d.Decl.Features {
		if demand := multiplicityOf("self."+value.QuoteName(f.Name.Text), f.Mult); demand != "" {
			op := &core.Operation{
				Name: d.Decl.Name.Text + "$" + f.Name.Text, Pos: f.Name.Pos, Receiver: d.Tuple, Vars: []*core.Var{core.Self(d.Tuple)},
				Returns: types.Boolean, Spelling: core.DataCondition,
			}
			l.dataInvariants[d.Tuple] = append(l.dataInvariants[d.Tuple], l.define(op, demand))
		}
	}
}

// WellFormed says that each value of a data type in e is one that its
// constructor gives and, if it is stored, that meets its invariants. It returns nil if e can hold none.
func WellFormed(m *core.Model, e core.Expr, invariants map[*types.Tuple][]*core.Operation) core.Expr {
	var tests []core.Expr
	switch t := e.Type().(type) {
	case types.Collection:
		element := &core.Var{Type: t.Elem}
		if body := WellFormed(m, element.Use(e.Pos()), invariants); body != nil {
			tests = append(tests, core.Quantify(library.ForAll, e, element, body))
		}
	case *types.Tuple:
		for _, part := range t.Parts {
			if test := WellFormed(m, core.PartOf(e, part.Name), invariants); test != nil {
				tests = append(tests, test)
			}
		}
		if t.Data != nil {
			ways := seq.Map(t.Data.Concrete, func(concrete *types.Tuple) core.Expr { return isExactly(m, e, concrete, invariants) })
			tests = append(tests, core.Join(library.Or, e.Pos(), ways...))
		}
	}
	if len(tests) == 0 {
		return nil
	}
	return core.Apply(library.Or, isNull(e), core.Join(library.And, e.Pos(), tests...))
}

func isExactly(m *core.Model, e core.Expr, t *types.Tuple, invariants map[*types.Tuple][]*core.Operation) core.Expr {
	tests := []core.Expr{hasTag(e, t)}
	for _, part := range t.Parts {
		if part.Name != types.TagPart && !slices.ContainsFunc(t.Data.Attributes, func(a types.Attribute) bool { return a.Part == part.Name }) {
			tests = append(tests, isNull(core.PartOf(e, part.Name)))
		}
	}
	args := seq.Map(t.Data.Attributes, func(a types.Attribute) core.Expr { return core.PartOf(e, a.Part) })
	for _, pre := range m.Preconditions[t] {
		tests = append(tests, pre.Call(e.Pos(), args...))
	}
	for _, ancestor := range t.Data.Ancestors {
		for _, invariant := range invariants[ancestor] {
			tests = append(tests, invariant.Call(e.Pos(), e))
		}
	}
	return core.Join(library.And, e.Pos(), tests...)
}

// constrainDataValues keeps the stored values of data types to those that the model allows.
func (l *Lowering) constrainDataValues() {
	const demand = "the value meets the preconditions of its constructor and the invariants of its data type"
	for _, f := range l.model.Stored() {
		test := func(self *core.Var) core.Expr {
			return WellFormed(l.model, core.Read(self.Use(f.Pos), f), l.dataInvariants)
		}
		if test(core.Self(f.Owner)) != nil {
			l.checker.AddImplied(&core.Constraint{Name: f.Name, Pos: f.Pos, Class: f.Owner, Implied: demand}, test)
		}
	}
}
