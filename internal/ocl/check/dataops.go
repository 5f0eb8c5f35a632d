package check

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A dataHelper names one of the operations that each data type is given.
type dataHelper struct {
	of       *types.Tuple
	spelling core.Spelling
}

func choice(cond, then, otherwise core.Expr) core.Expr {
	return &core.If{Node: core.Node{T: then.Type(), At: then.Pos()}, Cond: cond, Then: then, Else: otherwise}
}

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
func (c *checker) declareDataHelpers(t *types.Tuple) {
	pos := t.Data.Pos
	invalid := func(t types.Type) core.Expr { return core.Constant(value.Invalid, t, pos) }
	add := func(spelling core.Spelling, body func(self core.Expr) core.Expr) {
		self := selfOf(t)
		op := &core.Operation{Name: t.Data.Name, Pos: pos, Receiver: t, Vars: []*core.Var{self}, Body: body(self.Use(pos)), Spelling: spelling}
		op.Returns = op.Body.Type()
		c.register(op)
	}
	add(core.KindTest, func(self core.Expr) core.Expr {
		return choice(isNull(self), invalid(types.Boolean), hasTag(self, t.Data.Concrete...))
	})
	add(core.TypeTest, func(self core.Expr) core.Expr { return choice(isNull(self), invalid(types.Boolean), hasTag(self, t)) })
	add(core.Cast, func(self core.Expr) core.Expr {
		return choice(core.Apply(library.Or, isNull(self), hasTag(self, t.Data.Concrete...)), self, invalid(t))
	})
	add(core.NotNull, func(self core.Expr) core.Expr { return choice(isNull(self), invalid(t), self) })
}

// dataOperations makes the signatures of a data type's operations and derived attributes.
func (c *checker) dataOperations(d *declaredData) []declaredOperation {
	var all []declaredOperation
	for _, f := range d.decl.Features {
		if f.Derive != nil {
			op := &core.Operation{Name: f.Name.Text, Pos: f.Name.Pos, Returns: c.attributeType(f, d.decl.Package), Text: f.Derive, Spelling: core.DerivedAttribute}
			all = append(all, declaredOperation{op, nil})
		}
	}
	for _, declared := range d.decl.Operations {
		if declared != d.constructor() {
			all = append(all, declaredOperation{c.signature(declared, nil), declared})
		}
	}
	for _, op := range all {
		op.Receiver, op.Vars = d.Tuple, slices.Insert(op.Vars, 0, selfOf(d.Tuple))
	}
	return all
}

// declareConstructor makes the operation that builds a value. It is invalid unless its preconditions are true.
func (c *checker) declareConstructor(d *declaredData) {
	pos := d.Data.Pos
	op := &core.Operation{Name: d.decl.Name.Text, Pos: pos, Returns: d.Tuple, Spelling: core.Constructor}
	for _, a := range d.Data.Attributes {
		op.Vars = append(op.Vars, &core.Var{Name: a.Name, Type: a.Type})
	}
	var tests []core.Expr
	if declared := d.constructor(); declared != nil {
		for _, pre := range declared.Pre {
			params := cloneVars(op.Vars)
			if test := c.dataCondition(d, pre, nil, params, "a precondition"); test != nil {
				c.model.Preconditions[d.Tuple] = append(c.model.Preconditions[d.Tuple], test)
				tests = append(tests, callOf(test, pos, core.Uses(op.Vars, pos)...))
			}
		}
		c.bodies = append(c.bodies, func() {
			after := c.inside(nil, op.Vars).after(op).with(selfOf(d.Tuple), true)
			for _, post := range declared.Post {
				c.checkOther(after, nil, d.Data.Name, post, "a postcondition")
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
	if op.Body = built; len(tests) > 0 {
		op.Body = choice(core.Join(library.And, pos, tests...), built, core.Constant(value.Invalid, d.Tuple, pos))
	}
	c.register(op)
}

func cloneVars(vars []*core.Var) []*core.Var {
	clones := make([]*core.Var, len(vars))
	for i, v := range vars {
		clones[i] = new(*v)
	}
	return clones
}

// dataCondition makes an operation of a precondition or, with a receiver, of an invariant. It returns nil if that is skipped.
func (c *checker) dataCondition(d *declaredData, condition *decl.Constraint, receiver *types.Tuple, vars []*core.Var, what string) *core.Operation {
	if c.skipped(d.Data.Name + "::" + condition.Name.Text) {
		return nil
	}
	op := &core.Operation{
		Name: d.decl.Name.Text + "$" + condition.Name.Text, Pos: condition.Name.Pos, Receiver: receiver, Vars: vars,
		Returns: types.Boolean, Text: condition.Body, Spelling: core.DataCondition,
	}
	c.register(op)
	c.bodies = append(c.bodies, func() { op.Body = c.insideOf(op).text(op.Text, types.Boolean, what) })
	return op
}

// declareDataInvariants makes the tests that every stored value of d has to pass.
func (c *checker) declareDataInvariants(d *declaredData) {
	for _, invariant := range d.decl.Invariants {
		if len(invariant.Vars) > 0 || invariant.Existential {
			c.errs.Addf(invariant.Name.Pos, "the values of %s cannot be listed, so its invariants can only speak of self", d)
		} else if test := c.dataCondition(d, invariant, d.Tuple, []*core.Var{selfOf(d.Tuple)}, "an invariant"); test != nil {
			c.dataInvariants[d.Tuple] = append(c.dataInvariants[d.Tuple], test)
		}
	}
	for _, f := range d.decl.Features {
		if demand := multiplicityOf("self."+value.QuoteName(f.Name.Text), f.Mult); demand != "" {
			op := &core.Operation{
				Name: d.decl.Name.Text + "$" + f.Name.Text, Pos: f.Name.Pos, Receiver: d.Tuple, Vars: []*core.Var{selfOf(d.Tuple)},
				Returns: types.Boolean, Spelling: core.DataCondition,
			}
			c.dataInvariants[d.Tuple] = append(c.dataInvariants[d.Tuple], c.define(op, demand))
		}
	}
}

// wellFormed says that each value of a data type in e is one that its
// constructor gives and, if it is stored, that meets its invariants. It returns nil if e can hold none.
func (c *checker) wellFormed(e core.Expr, stored bool) core.Expr {
	var tests []core.Expr
	switch t := e.Type().(type) {
	case types.Collection:
		element := &core.Var{Type: t.Elem}
		if body := c.wellFormed(element.Use(e.Pos()), stored); body != nil {
			node := core.Node{T: types.Boolean, At: e.Pos()}
			tests = append(tests, &core.Loop{Node: node, Op: library.ByID(library.ForAll), Source: e, Vars: []*core.Var{element}, Body: body})
		}
	case *types.Tuple:
		for _, part := range t.Parts {
			if test := c.wellFormed(core.PartOf(e, part.Name), stored); test != nil {
				tests = append(tests, test)
			}
		}
		if t.Data != nil {
			var ways []core.Expr
			for _, concrete := range t.Data.Concrete {
				ways = append(ways, c.isExactly(e, concrete, stored))
			}
			tests = append(tests, core.Join(library.Or, e.Pos(), ways...))
		}
	}
	if len(tests) == 0 {
		return nil
	}
	return core.Apply(library.Or, isNull(e), core.Join(library.And, e.Pos(), tests...))
}

func (c *checker) isExactly(e core.Expr, t *types.Tuple, stored bool) core.Expr {
	tests := []core.Expr{hasTag(e, t)}
	for _, part := range t.Parts {
		if part.Name != types.TagPart && !slices.ContainsFunc(t.Data.Attributes, func(a types.Attribute) bool { return a.Part == part.Name }) {
			tests = append(tests, isNull(core.PartOf(e, part.Name)))
		}
	}
	var args []core.Expr
	for _, a := range t.Data.Attributes {
		args = append(args, core.PartOf(e, a.Part))
	}
	for _, pre := range c.model.Preconditions[t] {
		tests = append(tests, callOf(pre, e.Pos(), args...))
	}
	for _, ancestor := range t.Data.Ancestors {
		for _, invariant := range c.dataInvariants[ancestor] {
			if stored {
				tests = append(tests, callOf(invariant, e.Pos(), e))
			}
		}
	}
	return core.Join(library.And, e.Pos(), tests...)
}
