// Package check is the type checker. It declares the classes, features and operations of a model,
// resolves names, and turns each expression into a typed core expression, whatever its dialect.
//
// The packages lower/uml and lower/behaviour add their own declarations through a [Checker],
// and package compile runs all the passes. A [Reader] checks expressions against a finished model.
package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/lower/shadow"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Checker holds the symbol tables of one model, and collects the errors and warnings about it.
type Checker struct {
	Model            *core.Model
	Errors, Warnings source.Errors
	Classes          []Class    // as the model declares them
	DataTypes        []DataType // as the model declares them
	// BrokenNames holds the members whose declarations have errors. Using one causes no further error.
	BrokenNames map[string]bool

	types       map[string][]types.Type      // classes, enumerations and data types, by unqualified name
	operations  map[string][]*core.Operation // those that OCL calls by name
	features    map[string][]*types.Feature
	routes      map[string][]*core.Route    // by role
	backwards   map[string][]*types.Feature // made by waysBack
	derivers    map[*types.Feature]*core.Operation
	stateTests  []*core.Operation
	dataHelpers map[dataHelper]*core.Operation

	declared        []*core.Operation // the operations and derived features that the user wrote
	invariants      map[string]bool   // each Class::name that is declared, true once an invariant has taken it
	skip            map[string]bool   // each Class::name to leave out, true once it has matched
	skippable       []string
	tolerate        func(*core.Fault) bool
	skipFaulty      bool
	lacksDerivation map[string]bool // the derived features whose multiplicity is left out for that
	// badSignatures holds the errors that cost an operation or a derived feature its body, and not the model its meaning.
	badSignatures map[*decl.Expr]source.Errors
	aliases       map[string][]string // of the text being checked
	usedAlias     bool                // the text being checked names a custom data type
	mismatches    []core.Mismatch
}

// New returns a checker that builds a model from d.
func New(d *decl.Model, options Options) *Checker {
	c := ForModel(&core.Model{
		Decl: d, Declared: map[*types.Feature]*decl.Feature{}, Lifecycles: map[*types.Feature]*decl.Lifecycle{},
		Preconditions: map[*types.Tuple][]*core.Operation{}, Rewritten: map[*decl.Expr]bool{},
	})
	c.tolerate, c.badSignatures = options.Tolerate, map[*decl.Expr]source.Errors{}
	c.skipFaulty, c.lacksDerivation = options.SkipFaulty, map[string]bool{}
	c.Model.Probe = options.Probe
	if options.Probe != nil {
		options.Probe.Started = true
	}
	for _, name := range options.Skip {
		c.skip[name] = false
	}
	return c
}

// ForModel returns a checker that knows the names of a model that is built already.
func ForModel(m *core.Model) *Checker {
	c := &Checker{
		Model: m, BrokenNames: map[string]bool{}, types: map[string][]types.Type{}, operations: map[string][]*core.Operation{},
		features: map[string][]*types.Feature{}, routes: map[string][]*core.Route{}, derivers: map[*types.Feature]*core.Operation{},
		dataHelpers: map[dataHelper]*core.Operation{}, invariants: map[string]bool{}, skip: map[string]bool{},
	}
	for _, class := range m.Classes {
		if !class.Hidden {
			c.index(class)
		}
	}
	for _, t := range m.DataTypes {
		c.index(t)
	}
	for _, route := range m.Routes {
		c.routes[route.Feature.Role] = append(c.routes[route.Feature.Role], route)
	}
	for _, enum := range m.Enums {
		c.index(enum)
	}
	for _, op := range m.Operations {
		c.indexOperation(op)
	}
	return c
}

// Finish returns the model with its warnings, or the errors of all passes.
func (c *Checker) Finish() (*core.Model, error) {
	c.finishSkipping()
	c.probeDeclarations()
	if err := c.Errors.Err(); err != nil {
		return nil, err
	}
	shadow.LowerModel(c.Model)
	c.Model.Warnings, c.Model.Mismatches = slices.Concat(c.Model.Decl.Warnings, c.Warnings), c.mismatches
	return c.Model, nil
}

// Register adds an operation to the model.
func (c *Checker) Register(op *core.Operation) {
	c.Model.Operations = append(c.Model.Operations, op)
	c.indexOperation(op)
}

func (c *Checker) indexOperation(op *core.Operation) {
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
		if op.Feature == nil || op.Feature.Named() {
			c.operations[op.Name] = append(c.operations[op.Name], op)
		}
	}
}

// Operations returns the operations of a name that pass a test, in the order of their declarations.
func (c *Checker) Operations(name string, test func(*core.Operation) bool) []*core.Operation {
	return seq.Filter(c.operations[name], test)
}

// A Generator helps a lowering to write what a declaration implies as OCL 2.4 text, and then checks
// that like the user's text. Generated text refers to the model by handles such as $12 and never
// by name, so that no name of the user's can change its meaning.
type Generator struct {
	checker *Checker
	handles map[string]handle
}

// NewGenerator returns a generator without handles.
func (c *Checker) NewGenerator() *Generator { return &Generator{c, map[string]handle{}} }

// A handle stands for one of a type, a feature and an operation.
type handle struct {
	t       types.Type
	feature *types.Feature
	op      *core.Operation
}

func (g *Generator) handle(h handle) string {
	name := "$" + strconv.Itoa(len(g.handles))
	g.handles[name] = h
	return name
}

// Type returns the text for a type.
func (g *Generator) Type(t types.Type) string { return g.handle(handle{t: t}) }

// AllInstances returns the text for the instances of a class.
func (g *Generator) AllInstances(class *types.Class) string { return g.Type(class) + ".allInstances()" }

// Read returns the text that navigates f from object.
func (g *Generator) Read(object string, f *types.Feature) string {
	return object + "." + g.handle(handle{feature: f})
}

// Call returns the text that calls op. A receiver is the first of args.
func (g *Generator) Call(op *core.Operation, args ...string) string {
	return g.handle(handle{op: op}) + "(" + strings.Join(args, ", ") + ")"
}

// byHandle resolves a name in generated text that stands for h.
func (c Env) byHandle(h handle, s *member) core.Expr {
	switch {
	case h.t != nil:
		return typeValue(h.t, s.Pos())
	case h.feature != nil:
		return c.navigate(c.Expr(s.Source), h.feature, s)
	}
	return h.op.Call(s.Pos(), c.arguments(s)...)
}

// Check checks generated text in which vars are visible.
func (g *Generator) Check(pos source.Pos, text string, vars []*core.Var, want types.Type) (*decl.Expr, core.Expr) {
	inside := g.checker.Inside(nil, vars)
	inside.handles = g.handles
	e := &decl.Expr{Snippet: source.Generated(pos, text)}
	return e, inside.Text(e, want, "what this declaration implies")
}
