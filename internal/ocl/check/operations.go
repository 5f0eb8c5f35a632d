package check

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A declaredOperation pairs an operation with its declaration, which is nil for a derived feature.
type declaredOperation struct {
	*core.Operation
	decl *decl.Operation
}

// declareOperations makes every signature, so that bodies can call each other in any order.
func (c *checker) declareOperations(d *decl.Model, classes []declaredClass) []declaredOperation {
	var all []declaredOperation
	add := func(op *core.Operation, declared *decl.Operation) {
		if op.Owner != nil {
			op.Vars = slices.Insert(op.Vars, 0, &core.Var{Name: "self", Type: op.Owner})
		}
		if slices.ContainsFunc(c.operations[op.Name], func(o *core.Operation) bool {
			return o.Owner == op.Owner && o.Receiver == op.Receiver && sameSignature(o, op)
		}) {
			if op.Feature == nil {
				c.errs.Addf(op.Pos, "the operation %s is declared twice", op)
			}
			return
		}
		c.register(op)
		all = append(all, declaredOperation{op, declared})
	}
	for _, class := range classes {
		for _, f := range class.Own {
			if f.Derived && c.model.Declared[f] != nil {
				add(&core.Operation{Name: f.Name, Pos: f.Pos, Owner: class.Class, Returns: f.Type(), Text: c.model.Declared[f].Derive, Feature: f}, nil)
			}
		}
		for _, declared := range class.decl.Operations {
			add(c.signature(declared, class.Class), declared)
		}
	}
	for _, data := range c.data {
		c.declareDataHelpers(data.Tuple)
		c.declareConstructor(data)
		c.declareDataInvariants(data)
		for _, op := range c.dataOperations(data) {
			add(op.Operation, op.decl)
		}
	}
	for _, declared := range d.Operations {
		add(c.signature(declared, nil), declared)
	}
	for _, op := range all {
		c.findOverrides(op.Operation)
	}
	return all
}

func (c *checker) signature(d *decl.Operation, owner *types.Class) *core.Operation {
	op := &core.Operation{Name: d.Name.Text, Pos: d.Name.Pos, Owner: owner, Text: d.Body, Decl: d}
	from := packageOf(owner)
	for _, p := range d.Params {
		if slices.ContainsFunc(op.Vars, func(v *core.Var) bool { return v.Name == p.Name.Text }) {
			c.errs.Addf(p.Name.Pos, "the parameter %q is declared twice", p.Name.Text)
		}
		op.Vars = append(op.Vars, &core.Var{Name: p.Name.Text, Type: c.declaredType(p.Type, from)})
	}
	if d.Returns.Text != "" {
		op.Returns = c.declaredType(d.Returns, from)
	} else if d.Body != nil {
		c.errs.Addf(op.Pos, "%s has a body, so it must say what type it returns", op)
		op.Returns = types.Broken
	}
	return op
}

func packageOf(class *types.Class) string {
	if class == nil {
		return ""
	}
	return class.Package
}

func sameSignature(a, b *core.Operation) bool {
	return (a.Feature == nil) == (b.Feature == nil) && (a.Spelling == core.DerivedAttribute) == (b.Spelling == core.DerivedAttribute) &&
		slices.EqualFunc(a.Params(), b.Params(), func(x, y *core.Var) bool { return types.Identical(x.Type, y.Type) })
}

// mostSpecific drops from ops, which share a signature, each that another
// overrides. Of the rest, those with OCL win over those without.
func mostSpecific(ops []*core.Operation) []*core.Operation {
	kept := slices.DeleteFunc(slices.Clone(ops), func(op *core.Operation) bool {
		return slices.ContainsFunc(ops, func(o *core.Operation) bool { return o != op && o.Owner.Is(op.Owner) })
	})
	defined := slices.DeleteFunc(slices.Clone(kept), func(op *core.Operation) bool { return op.Text == nil })
	if len(defined) > 0 {
		return defined
	}
	return kept[:min(len(kept), 1)]
}

// variantsIn returns the operations with op's signature that class has or inherits.
func (c *checker) variantsIn(class *types.Class, op *core.Operation) []*core.Operation {
	return slices.DeleteFunc(slices.Clone(c.operations[op.Name]), func(o *core.Operation) bool {
		return o.Owner == nil || !class.Is(o.Owner) || !sameSignature(o, op)
	})
}

func (c *checker) findOverrides(op *core.Operation) {
	if op.Receiver != nil {
		c.checkDataOverrides(op)
	}
	if op.Owner == nil || len(c.operations[op.Name]) == 1 {
		return
	}
	op.Overrides = map[*types.Class]*core.Operation{}
	for _, class := range op.Owner.Concrete {
		chosen := mostSpecific(c.variantsIn(class, op))
		override := chosen[0]
		switch {
		case len(chosen) > 1:
			c.errs.Addf(class.Pos, "%s inherits %q from both %s and %s", class.Name, op.Name, override.Owner, chosen[1].Owner).
				WithHint("override it in %s", class.Name)
		case op.Returns != nil && (override.Returns == nil || !types.Conforms(override.Returns, op.Returns)):
			c.errs.Addf(override.Pos, "%s overrides %s, so it must return %s", override, op, op.Returns)
		case override != op:
			op.Overrides[class] = override
		}
	}
	c.warnOfNearOverride(op)
}

// warnOfNearOverride points out an operation that only overloads an inherited one.
func (c *checker) warnOfNearOverride(op *core.Operation) {
	for _, other := range c.operations[op.Name] {
		inherited := other.Owner != nil && other.Owner != op.Owner && op.Owner.Is(other.Owner)
		if inherited && op.Text != nil && len(op.Params()) > 0 && len(other.Vars) == len(op.Vars) && !sameSignature(op, other) {
			c.warnings.Addf(op.Pos, "%s does not override %s, since their parameter types differ", op, other)
		}
	}
}

func (c *checker) checkBodies(ops []declaredOperation) {
	for _, op := range ops {
		inside := c.insideOf(op.Operation)
		if op.Text != nil {
			c.unlessSkipped(op.String(), func() { op.Body = inside.text(op.Text, op.Returns, "the body") })
		}
		if op.decl == nil {
			continue
		}
		owner := strings.TrimSuffix(op.String(), "::"+op.Name)
		for _, pre := range op.decl.Pre {
			c.checkOther(inside, &core.Constraint{Class: op.Owner}, owner, pre, "a precondition")
		}
		for _, guard := range slices.Concat(op.decl.When, op.decl.Keep) {
			if !changesState(op.Operation) {
				c.errs.Addf(guard.Name.Pos, `%s is a query and no step, so it has no "when" or "keep"`, op)
			}
			c.checkOther(inside, &core.Constraint{Class: op.Owner}, owner, guard, "a guard")
		}
		for _, post := range op.decl.Post {
			c.checkOther(inside.after(op.Operation), &core.Constraint{Class: op.Owner}, owner, post, "a postcondition")
		}
	}
	for _, check := range c.bodies {
		check()
	}
}

// checkOther completes a constraint that no search reads, of which the class and self are given. It is skipped as owner::name.
func (c *checker) checkOther(inside context, other *core.Constraint, owner string, d *decl.Constraint, what string) {
	c.unlessSkipped(owner+"::"+d.Name.Text, func() {
		other.Name, other.Pos, other.Text, other.Body = d.Name.Text, d.Name.Pos, d.Body, inside.text(d.Body, types.Boolean, what)
		c.model.Others = append(c.model.Others, other)
	})
}
