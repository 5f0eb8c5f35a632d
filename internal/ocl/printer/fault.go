package printer

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// leaveOutFaults takes from a copy of a declaration the OCL that the model is without.
// A derived feature has to stay derived, so it calls an operation that has no body.
func leaveOutFaults(d *decl.Model, faults []*core.Fault) {
	faulty := map[*decl.Expr]bool{}
	for _, fault := range faults {
		faulty[fault.Text] = fault.Text != nil
	}
	isFaulty := func(c *decl.Constraint) bool { return faulty[c.Body] }
	mend := func(ops []*decl.Operation) {
		for _, op := range ops {
			op.Pre, op.Post = slices.DeleteFunc(op.Pre, isFaulty), slices.DeleteFunc(op.Post, isFaulty)
			if faulty[op.Body] {
				op.Body = nil
			}
		}
	}
	d.Faults, d.Conditions = nil, slices.DeleteFunc(d.Conditions, isFaulty)
	mend(d.Operations)
	for _, class := range d.Classes {
		class.Invariants = slices.DeleteFunc(class.Invariants, isFaulty)
		mend(class.Operations)
		for _, f := range class.Features {
			if faulty[f.Init] {
				f.Init = nil
			}
			if faulty[f.Derive] {
				class.Operations = append(class.Operations, unknownValue(class, f))
			}
		}
	}
}

// unknownValue gives a feature a derivation that has no value, and returns the operation that this calls.
func unknownValue(class *decl.Class, f *decl.Feature) *decl.Operation {
	op := &decl.Operation{Name: f.Name, Returns: f.Type}
	op.Name.Text = decl.FreeName(f.Name.Text+"_derivation", func(name string) bool {
		return slices.ContainsFunc(class.Operations, func(other *decl.Operation) bool { return other.Name.Text == name })
	})
	if f.Mult.Many() {
		op.Returns.Text = decl.CollectionType(types.KindWith(f.Ordered, !f.NotUnique), f.Type.Text)
	}
	f.Derive = &decl.Expr{Snippet: source.Generated(f.Name.Pos, "self."+value.QuoteName(op.Name.Text)+"()"), Dialect: f.Derive.Dialect}
	return op
}
