package behaviour

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Shell says what the commands of a script can name.
type Shell struct {
	// Associations holds each by its name. Besides the model's, there are those that stand for references.
	Associations  map[string]*core.Association
	AssociationOf func(*types.Class) *core.Association
	// Attribute reports whether a command can assign to a feature.
	Attribute func(*types.Feature) bool
	// ClassOf returns the class of what an expression gives before the command runs, or nil if that is no object.
	ClassOf func(core.Expr) *types.Class
	// Unknown returns the error for a lone name that means nothing.
	Unknown func(name string, pos source.Pos) *source.Error
}

// A Script lowers the commands of USE's shell, and the operations that they call. Unlike the steps of [Lower],
// these keep the names of new objects, and have a fault if a postcondition is not true.
type Script struct {
	lowering  *lowering
	shell     Shell
	classes   map[string]*types.Class
	initials  map[*types.Feature]*core.Constraint // of the attributes
	contracts map[*core.Operation]*Contract
}

// NewScript prepares for the commands of one script.
func NewScript(m *core.Model, shell Shell) *Script {
	s := &Script{
		lowering: newLowering(m), shell: shell, classes: map[string]*types.Class{},
		initials: map[*types.Feature]*core.Constraint{}, contracts: map[*core.Operation]*Contract{},
	}
	s.lowering.script = s
	for _, class := range m.Classes {
		if !class.Hidden {
			s.classes[class.Name] = class
		}
	}
	for _, other := range m.Others {
		if other.Class == nil {
			continue
		}
		if f := other.Class.Feature(other.Name); f != nil && shell.Attribute(f) && m.Declared[f].Init == other.Text {
			s.initials[f] = other
		}
	}
	return s
}

// A Command is one statement of a script as a step. Those of its Locals that have a name are variables of the shell afterwards.
type Command struct {
	*core.Step
	// Entered is the operation of an openter.
	Entered *core.Operation
	// Operands are the Locals that hold its receiver and arguments, or the result of an opexit that gives one.
	Operands []*core.Var
	Warnings source.Errors
}

// maxRetypings bounds how often the variables of one command are widened, which x := Set{x} would do for ever.
const maxRetypings = 8

// Command lowers a statement that can read and set vars, whose types it may widen. result is the type that an opexit has to give.
func (s *Script) Command(stmt ast.Stmt, vars []*core.Var, result types.Type) (*Command, error) {
	l := s.lowering
	var widened map[string]types.Type
	for round := 0; ; round++ {
		l.checker.Errors, l.checker.Warnings = nil, nil
		c := &Command{Step: &core.Step{Pos: stmt.Heading().Pos(), Vars: vars}}
		p := &program{builder: l.builderOf(c.Step), lowering: l, env: l.checker.Inside(nil, vars), widened: widened}
		p.env.Dialect = types.USE
		switch stmt := stmt.(type) {
		case *ast.Entry:
			p.entry(stmt, c)
		case *ast.Exit:
			if stmt.Result != nil {
				p.operands(c, p.env.Fit(p.query(stmt.Result, result), result, "the result"))
			}
		default:
			p.statement(stmt)
		}
		if widened = p.widened; p.retyped && round < maxRetypings {
			continue
		} else if p.retyped {
			l.checker.Errors.Report(source.TypeMismatch, c.Pos, "a variable gets values of ever new types here").WithHint("give it a type with declare")
		}
		c.Body = p.block()
		err := l.checker.Errors.Err()
		l.lowerPending()
		c.Warnings = l.checker.Warnings
		return c, err
	}
}

// inCommand reports whether the statements are those of a script itself, and not of an operation.
func (w *builder) inCommand() bool { return w.script != nil && w.step.Op == nil }

func (p *program) operands(c *Command, list ...core.Expr) {
	for _, e := range list {
		v := p.local("", e.Type())
		p.assign(v, e)
		c.Operands = append(c.Operands, v)
	}
}

func (p *program) entry(s *ast.Entry, c *Command) {
	receiver := p.query(s.Receiver, types.Any)
	class, ok := receiver.Type().(*types.Class)
	if !ok {
		p.needsObject(receiver)
		return
	}
	name, errs := s.Operation.Name, &p.checker.Errors
	has := func(op *core.Operation) bool { return op.Decl != nil && op.Owner != nil && class.Is(op.Owner) }
	ops := p.checker.Operations(name, has)
	if len(ops) == 0 {
		known := seq.Map(seq.Filter(p.model.Operations, has), func(op *core.Operation) string { return op.Name })
		errs.Report(source.UnknownName, s.Operation.Pos(), "%s has no operation %q", class, name).Suggest(name, known)
		return
	}
	args := p.arguments(s.Args, ops[0])
	op := check.ChooseOverload(ops, args)
	p.checker.ProbeCall(s.Operation.Pos(), op)
	if !op.ChangesState() || op.Decl.Do != nil {
		p.checker.Warnings.Report(source.Suspicious, s.Operation.Pos(), "%s has a body, which openter does not run", op).WithHint("USE 7 refuses to enter such an operation")
	}
	if p.env.FitArguments(op, args, s.Operation.Pos()) {
		c.Entered = op
		p.add(&core.Assert{Origin: core.Origin{At: receiver.Pos()}, Cond: core.Apply(library.NotEqual, receiver, p.null()), Message: "the receiver of the call is null"})
		p.operands(c, slices.Insert(args, 0, receiver)...)
	}
}

// A Contract is what a script checks and does around a call, in which the parameters and the result have their values.
type Contract struct {
	Step *core.Step
	// Begin checks the preconditions, and that each lifecycle allows the call.
	Begin core.Stmt
	// Check holds an Assert for each postcondition.
	Check []core.Stmt
	// Fire takes the transitions, and End lets the lifecycles take others again.
	Fire, End core.Stmt
}

// Contract returns that of an operation that openter can enter.
func (s *Script) Contract(op *core.Operation) *Contract {
	if s.contracts[op] == nil {
		w := s.lowering.builderOf(s.lowering.signature(op))
		c := s.lowering.around(w, func() {})
		c.Begin = &core.Block{Origin: w.origin(), List: append(asserts(c.Step.Pre, "precondition"), c.Begin)}
		s.contracts[op] = c
	}
	return s.contracts[op]
}

func asserts(conditions []*core.Constraint, kind string) []core.Stmt {
	return seq.Map(conditions, func(c *core.Constraint) core.Stmt {
		return &core.Assert{Origin: core.Origin{At: c.Pos}, Cond: c.Body, Name: c.Name, Message: "the " + kind + " is not true"}
	})
}

// lowerCallee makes the body of an operation that a script can call.
func (l *lowering) lowerCallee(w *builder) {
	op := w.step.Op
	if op.Decl.Do == nil {
		l.checker.Errors.Report(source.Invalid, op.Pos, "%s has no statements, so a script cannot call it", op).WithHint("write its effect between !openter and !opexit")
		return
	}
	l.around(w, func() { l.statements(w, op.Decl.Do, nil) })
}

// around makes the step of an operation from what body adds. As in USE, a lifecycle
// takes no notice of the calls that an object gets while it is in a transition.
func (l *lowering) around(w *builder, body func()) *Contract {
	s := w.step
	firings := l.firingsOf(s)
	demands, self := s.Pre, w.null()
	if len(firings) > 0 {
		self = s.Vars[0].Use(s.Pos)
	}
	s.Pre = l.contract(s, s.Op.Decl.Pre)
	c, free := &Contract{Step: s, Check: asserts(l.contract(s, s.Op.Decl.Post), "postcondition")}, make([]core.Expr, len(firings))
	c.Begin = w.nested(func() {
		for i, m := range firings {
			v := w.local("", types.Boolean)
			free[i] = v.Use(s.Pos)
			w.add(&core.Engage{Origin: w.origin(), Var: v, Object: self, State: m.state})
			w.add(&core.Assert{
				Origin: core.Origin{At: demands[i].Pos}, Cond: onlyIf(free[i], demands[i].Body), Name: demands[i].Name,
				Message: "no transition allows a call of " + s.Op.Name + " now",
			})
			if m.applies == nil {
				m.applies = free[i]
			} else {
				m.applies = core.Apply(library.And, free[i], core.OrElse(m.applies, value.False))
			}
			m.applies = core.Apply(library.And, m.applies, core.Apply(library.NotEqual, self, w.null()))
			m.begin(w)
		}
	})
	statements := w.nested(body)
	c.Fire = w.nested(func() {
		for _, m := range firings {
			m.end(w)
		}
	})
	c.End = w.nested(func() {
		for i, m := range firings {
			w.when(free[i], func() { w.add(&core.Engage{Origin: w.origin(), Object: self, State: m.state}) })
		}
	})
	s.Body = statements
	if len(firings)+len(c.Check) > 0 {
		s.Body = &core.Block{Origin: w.origin(), List: slices.Concat([]core.Stmt{c.Begin, statements}, c.Check, []core.Stmt{c.Fire, c.End})}
	}
	return c
}
