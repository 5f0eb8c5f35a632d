package check

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/symbol"
)

// Options say which constraints and bodies to leave out. The zero value leaves out none.
type Options struct {
	// Skip names, as Class::name, the invariants to leave out, and the operations and derived features whose OCL to leave out.
	Skip []string
	// SkipFaulty leaves out, with a faulty derivation that is tolerated, the multiplicity of its feature, as Skip does.
	SkipFaulty bool
	// Tolerate, unless nil, says whether to leave out a piece of OCL that has errors. The model then lists it in its Faults.
	Tolerate func(*core.Fault) bool
	// Probe, unless nil, asks what a name means. The model keeps it for the texts that are checked later.
	Probe *symbol.Probe
}

// Skipped reports whether the user asked to leave a constraint out.
func (c *Checker) Skipped(name string) bool {
	c.skippable = append(c.skippable, name)
	_, listed := c.skip[name]
	if listed {
		c.skip[name] = true
	}
	return listed
}

// Isolate runs check on a piece of OCL, unless that is skipped, so that its errors cost only itself.
// It reports whether the piece belongs in the model.
func (c *Checker) Isolate(piece core.Fault, check func()) bool {
	if c.Skipped(piece.Name) {
		return false
	}
	errors, warnings, mismatches := len(c.Errors), len(c.Warnings), len(c.mismatches)
	check()
	if len(c.Errors) == errors {
		return true
	}
	piece.Errors = slices.Clone(c.Errors[errors:])
	c.Errors, c.Warnings, c.mismatches = c.Errors[:errors], c.Warnings[:warnings], c.mismatches[:mismatches]
	for _, err := range piece.Errors {
		err.Message, err.Within = err.Message+" (in "+piece.Name+")", piece.Name
	}
	if c.tolerate != nil && c.tolerate(&piece) {
		c.Model.Faults = append(c.Model.Faults, &piece)
	} else {
		c.Errors = append(c.Errors, piece.Errors...)
	}
	return false
}

// CheckBody gives op the body that check returns, unless that is skipped or faulty.
func (c *Checker) CheckBody(op *core.Operation, check func() core.Expr) {
	var body core.Expr
	if c.Isolate(core.Fault{Name: op.String(), Role: core.Definition, Text: op.Text}, func() {
		if faults := c.badSignatures[op.Text]; len(faults) > 0 {
			c.Errors = append(c.Errors, faults...)
		} else {
			body = check()
		}
	}) {
		op.Body = body
	} else if op.Feature != nil && c.skipFaulty {
		c.lacksDerivation[op.String()] = true
	}
}

// finishSkipping handles what the readers could not take, and reports the names that have matched nothing.
func (c *Checker) finishSkipping() {
	for _, err := range c.Model.Decl.Faults {
		c.Isolate(core.Fault{Name: err.Within}, func() { c.Errors = append(c.Errors, new(*err)) })
	}
	for _, name := range slices.Sorted(maps.Keys(c.skip)) {
		if !c.skip[name] {
			c.Errors.Report(source.UnknownName, source.Pos{}, "there is no constraint %q to skip", name).Suggest(name, c.skippable)
		}
	}
}
