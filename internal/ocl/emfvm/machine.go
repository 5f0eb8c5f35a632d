// Package emfvm runs an ATL transformation on a snapshot, as ATL's default engine does. It works on the syntax
// tree, and shares no logic with the path conditions, so that each checks the other.
package emfvm

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/emf"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Program is a transformation with all that it needs. Goroutines can share it.
type Program struct {
	Module     *atlparser.Unit
	Libraries  []*atlparser.Unit
	Source     *core.Model // the metamodels of all inputs, as one
	Attributes *emf.Attributes
	// Type resolves the name of a type.
	Type func(ast.Path, source.Pos) (types.Type, *source.Error)
	// Declares reports whether a class is of the metamodel of that name.
	Declares func(metamodel string, class *types.Class) bool
}

// A Fault is something that has gone wrong in a run.
type Fault struct {
	Kind    defect.Kind
	Pos     source.Pos
	Within  string     // the rule or helper
	Rules   []string   // that conflict
	Subject string     // the feature that has lost a child, or the postcondition
	Earlier source.Pos // where a stolen child was put in its container
	Message string
	Aborts  bool
}

// A Run is what has become of one input.
type Run struct {
	// Faults has each kind once for each place, in the order in which they were met. Only the last can abort.
	Faults []Fault
	// Targets has a snapshot for each output of the module. It is nil unless the run has ended.
	Targets []*value.Snapshot
	// Halved says that they hold half of a character beyond U+FFFF. A stand-in takes its place, so they can be checked, but not shown.
	Halved bool
	// Origins says what has made each of their objects. An object that refining mode has kept has none.
	Origins map[*value.Object]Origin
	// Matched has the names of the rules that have matched something, and of those that they extend.
	Matched map[string]bool
	// Result is the text of the value of a query.
	Result string
	// Unsupported, unless empty, names what the interpreter does not do, at which it has stopped.
	Unsupported string
}

// An Origin is an output element of a rule, or else a call of newInstance.
type Origin struct {
	Rule, Output string
	Pos          source.Pos
}

// Abort returns the fault that has ended the run early, or nil.
func (r *Run) Abort() *Fault {
	if n := len(r.Faults); n > 0 && r.Faults[n-1].Aborts {
		return &r.Faults[n-1]
	}
	return nil
}

// A machine is the state of a run.
type machine struct {
	*Program
	run       Run
	ctx       context.Context
	steps     int
	evaluator *eval.Evaluator // for what the source metamodel derives

	objects []*object // those of the source in the order of the file, and then those that have been made
	sources map[*value.Object]*object
	extents map[*types.Class][]datum // in the source
	inputs  int                      // how many of the objects are of the source

	helpers  map[signature]*atlparser.Helper
	fields   map[string]datum // the attributes of the module
	computed map[attribute]datum
	calls    []frame
	rules    rules
	deferred []func() // the changes of refining mode
}

// A frame is a helper or a rule that is running.
type frame struct {
	name string
	pos  source.Pos
}

// Run applies the program to an input, and then checks postconditions.
func (p *Program) Run(ctx context.Context, input *value.Snapshot, postconditions []atlparser.Assertion) *Run {
	m := &machine{
		Program: p, run: Run{Matched: map[string]bool{}}, ctx: ctx, evaluator: eval.New(ctx, input), sources: map[*value.Object]*object{}, extents: map[*types.Class][]datum{},
		helpers: map[signature]*atlparser.Helper{}, fields: map[string]datum{}, computed: map[attribute]datum{},
	}
	if source.Attempt(func() { m.transform(input); m.export(input) }) != nil {
		return &m.run // It says what has ended it.
	}
	for _, post := range postconditions {
		m.check(post)
	}
	return &m.run
}

func (m *machine) transform(input *value.Snapshot) {
	m.load(input)
	m.declareRules()
	units := append(slices.Clone(m.Libraries), m.Module)
	for _, unit := range units {
		for _, h := range unit.Helpers {
			m.define(h)
		}
	}
	for _, unit := range units {
		for _, h := range unit.Helpers {
			if h.Attribute && h.Context == nil {
				m.fields[h.Name] = m.invoke(h, module{}, nil)
			}
		}
	}
	if query := m.Module.Query; query != nil {
		result := m.within(frame{"the query", query.Pos()}, func() datum { return m.eval(query, nil) })
		m.run.Result = m.whole(m.pretty(result, false), "the result")
	}
	m.callFirst(func(r *atlparser.Rule) bool { return r.Entrypoint })
	m.matchAll()
	m.applyAll()
	for _, change := range m.deferred {
		change()
	}
	m.callFirst(func(r *atlparser.Rule) bool { return r.Endpoint })
}

// check notes a postcondition that is not true, which one that aborts is not.
func (m *machine) check(post atlparser.Assertion) {
	before, holds := len(m.run.Faults), false
	message := "the postcondition " + post.Name + " is not true"
	m.calls = nil
	if err := source.Attempt(func() { holds = m.eval(post.Body, nil) == boolean(true) }); err != nil {
		message += ": " + source.First(err).Message
	}
	m.run.Faults = m.run.Faults[:before]
	if !holds && m.run.Unsupported == "" {
		m.run.Faults = append(m.run.Faults, Fault{Kind: defect.Postcondition, Pos: post.Body.Pos(), Subject: post.Name, Message: message})
	}
}

// note records a fault, unless one of its kind is known at its place.
func (m *machine) note(f Fault) {
	f.Message = strings.ToValidUTF8(f.Message, "?")
	if f.Within == "" && len(m.calls) > 0 {
		f.Within = m.calls[len(m.calls)-1].name
	}
	if f.Aborts || !slices.ContainsFunc(m.run.Faults, func(known Fault) bool {
		return known.Kind == f.Kind && known.Pos == f.Pos && known.Earlier == f.Earlier
	}) {
		m.run.Faults = append(m.run.Faults, f)
	}
	if f.Aborts {
		source.NewError(source.Invalid, f.Pos, "%s", f.Message).Abort()
	}
}

// abort ends the run. It has a result so that a caller can return it.
func (m *machine) abort(kind defect.Kind, pos source.Pos, format string, args ...any) datum {
	m.note(Fault{Kind: kind, Pos: pos, Message: fmt.Sprintf(format, args...), Aborts: true})
	return nothing{}
}

// giveUp ends the run at something that the interpreter does not do. It has a result for the same reason.
func (m *machine) giveUp(format string, args ...any) datum {
	m.run.Unsupported = fmt.Sprintf(format, args...)
	source.NewError(source.Unsupported, source.Pos{}, "%s", m.run.Unsupported).Abort()
	return nothing{}
}

// maxDepth is more calls inside one another than the usual stack of Java holds.
const maxDepth = 10_000

// within runs the body of a helper or a rule.
func (m *machine) within(f frame, body func() datum) datum {
	m.calls = append(m.calls, f)
	if len(m.calls) > maxDepth {
		counts := map[frame]int{}
		for _, running := range m.calls {
			if counts[running]++; counts[running] > counts[f] {
				f = running
			}
		}
		m.note(Fault{Kind: defect.EndlessRecursion, Pos: f.pos, Within: f.name, Message: f.name + " calls itself until the stack overflows", Aborts: true})
	}
	result := body()
	m.calls = m.calls[:len(m.calls)-1]
	return result
}

// spend counts work, and ends a run whose time is up or which makes a value of too many elements.
func (m *machine) spend(elements int) {
	const between = 1 << 12
	before := m.steps / between
	m.steps += 1 + elements
	if elements > value.MaxElements {
		m.giveUp("a value of more than %d elements", value.MaxElements)
	}
	if m.steps/between != before && m.ctx.Err() != nil {
		m.giveUp("more time than there is")
	}
}
