// Package check resolves the names of a declared model, types its expressions,
// and lowers their dialects to the core. One run reports all independent errors.
package check

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A checker holds the names of one model.
type checker struct {
	model       *core.Model
	types       map[string][]types.Type      // classes and enumerations by unqualified name
	operations  map[string][]*core.Operation // those that OCL calls by name
	features    map[string][]*types.Feature
	routes      map[string][]*core.Route // by role
	derivers    map[*types.Feature]*core.Operation
	stateTests  []*core.Operation
	brokenNames map[string]bool // members whose declarations have been reported

	data           []*declaredData
	dataHelpers    map[dataHelper]*core.Operation
	dataInvariants map[*types.Tuple][]*core.Operation

	generator
	identifiers map[string]*core.Operation // by type: whether all identifiers differ
	usedAlias   bool                       // the text being checked names a custom data type
	skip        map[string]bool            // Class::name, true once it has matched
	skippable   []string
	errs        source.Errors
	warnings    source.Errors
	mismatches  []core.Mismatch
}

func newChecker(m *core.Model) *checker {
	return &checker{
		model: m, types: map[string][]types.Type{}, operations: map[string][]*core.Operation{},
		features: map[string][]*types.Feature{}, routes: map[string][]*core.Route{}, derivers: map[*types.Feature]*core.Operation{},
		brokenNames: map[string]bool{}, dataHelpers: map[dataHelper]*core.Operation{},
		dataInvariants: map[*types.Tuple][]*core.Operation{},
		generator:      generator{handles: map[string]handle{}}, identifiers: map[string]*core.Operation{}, skip: map[string]bool{},
	}
}

// register adds an operation to the model.
func (c *checker) register(op *core.Operation) {
	c.model.Operations = append(c.model.Operations, op)
	c.indexOperation(op)
}

func (c *checker) indexOperation(op *core.Operation) {
	if op.Feature != nil {
		c.derivers[op.Feature] = op
	}
	switch op.Spelling {
	case core.Internal, core.DataCondition, core.Qualified:
	case core.StateTest:
		c.stateTests = append(c.stateTests, op)
	case core.KindTest, core.TypeTest, core.Cast, core.NotNull:
		c.dataHelpers[dataHelper{op.Receiver, op.Spelling}] = op
	default:
		if op.Feature == nil || named(op.Feature) {
			c.operations[op.Name] = append(c.operations[op.Name], op)
		}
	}
}

// Model checks a declared model. skip names invariants to leave out, and
// operations and derived features whose OCL to leave out, as Class::name.
func Model(d *decl.Model, skip []string) (*core.Model, error) {
	c := newChecker(&core.Model{Decl: d, Declared: map[*types.Feature]*decl.Feature{}, Rewritten: map[*decl.Expr]bool{}})
	c.model.Preconditions = map[*types.Tuple][]*core.Operation{}
	for _, name := range skip {
		c.skip[name] = false
	}
	classes, ok := c.declareTypes(d)
	if !ok || !c.completeDataTypes() {
		return nil, c.errs.Err()
	}
	c.declareFeatures(classes)
	c.declareAssociations(d, classes)
	c.declareLifecycles(classes)
	types.Complete(c.model.Classes)
	c.checkBodies(c.declareOperations(d, classes))
	c.checkConstraints(d, classes)
	c.checkRules(d.Rules)
	for _, name := range slices.Sorted(maps.Keys(c.skip)) {
		if !c.skip[name] {
			c.errs.Addf(source.Pos{}, "there is no constraint %q to skip", name).Suggest(name, c.skippable)
		}
	}
	if err := c.errs.Err(); err != nil {
		return nil, err
	}
	c.model.Warnings, c.model.Mismatches = slices.Concat(d.Warnings, c.warnings), c.mismatches
	return c.model, nil
}

// skipped reports whether the user asked to leave a constraint out.
func (c *checker) skipped(name string) bool {
	c.skippable = append(c.skippable, name)
	_, listed := c.skip[name]
	if listed {
		c.skip[name] = true
	}
	return listed
}

// unlessSkipped runs check, and names the constraint in its errors so that the user can skip it.
func (c *checker) unlessSkipped(name string, check func()) {
	if c.skipped(name) {
		return
	}
	before := len(c.errs)
	check()
	for _, err := range c.errs[before:] {
		err.Message += " (in " + name + ")"
		err.Within = name
	}
}
