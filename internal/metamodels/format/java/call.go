package java

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

func (b *builder) arguments(written []*node) []typed {
	args := make([]typed, len(written))
	for i, n := range written {
		args[i] = b.before(b.expression(n), written[i+1:]...)
	}
	return args
}

// isLibrary reports whether an expression is a name of the library, such as Math or System.out.
func (b *builder) isLibrary(n *node, name string) bool {
	first, _, _ := strings.Cut(name, ".")
	return strings.TrimPrefix(n.Source(), "java.lang.") == name && b.named[first] == nil && b.lookup(first) == nil && b.class.visibleField(first) == nil
}

func (b *builder) call(n *node) typed {
	if n.Kind == "call" {
		if n.Text[0] == '\\' {
			return b.jmlFunction(n)
		}
		c := b.class
		for c.outer != nil && len(c.methodsNamed(n.Text)) == 0 {
			c = c.outer
		}
		args := b.arguments(n.Parts)
		m := b.resolveCall(c.methodsNamed(n.Text), args, n)
		if m.static {
			return b.invoke(m, args, n)
		}
		if c != b.class {
			unsupported(n, "a method of an enclosing object")
		}
		return b.dispatch(m, b.self(n), args, n)
	}
	on, written := n.Parts[0], n.Parts[1:]
	switch c := b.className(on); {
	case b.isLibrary(on, "Math"):
		return b.mathFunction(n, b.arguments(written))
	case (b.isLibrary(on, "System.out") || b.isLibrary(on, "System.err")) && (n.Text == "println" || n.Text == "print") && !b.functional():
		b.discardTexts(written)
		return typed{t: voidType}
	case c != nil:
		args := b.arguments(written)
		return b.invoke(b.resolveCall(seq.Filter(c.methodsNamed(n.Text), func(m *method) bool { return m.static }), args, n), args, n)
	}
	receiver := b.before(b.expression(on), written...)
	args := b.arguments(written)
	switch t := receiver.t; {
	case t.set != nil:
		for _, x := range args {
			b.meet(t.set, x.t)
		}
		return setFunction(n, receiver, args)
	case t.elem != nil && n.Text == "clone" && b.specification:
		return typed{b.elements(receiver), &javaType{name: "a copy of " + t.name, elem: t.elem}}
	case t.elem != nil && t.class != nil && n.Text == "clone":
		b.dereference(receiver, n)
		return b.arrayOfElements(t, b.elements(receiver), n)
	case t == b.library["String"] && n.Text == "equals" && len(args) == 1 && args[0].t == t:
		return b.sameText(receiver, args[0], n)
	case t.class == nil:
		unsupported(n, "a method of "+t.name)
	}
	m := b.resolveCall(receiver.t.class.methodsNamed(n.Text), args, n)
	switch {
	case m.static:
		return b.invoke(m, args, n)
	case on.Kind == "word" && on.Text == "super":
		return b.invoke(receiver.t.class.implementation(m), append([]typed{receiver}, args...), n)
	}
	return b.dispatch(m, receiver, args, n)
}

func isText(n *node) bool { return n != nil && n.Kind == "literal" && n.Text[0] == '"' }

// discardTexts evaluates the parts of messages for their effects.
func (b *builder) discardTexts(written []*node) {
	for _, n := range written {
		switch {
		case isText(n):
		case n.Kind == "binary" && n.Text == "+" && n.Contains(isText):
			b.discardTexts(n.Parts)
		default:
			if t := b.expression(n).t; t.class != nil && t != b.library["String"] || t.code > 0 && b.named[t.name] != nil {
				unsupported(n, "an object in a text")
			}
		}
	}
}

func (b *builder) mathFunction(n *node, args []typed) typed {
	if !slices.ContainsFunc(args, func(x typed) bool { return !x.t.integral() }) {
		switch id, extreme := map[string]library.ID{"max": library.Max, "min": library.Min}[n.Text]; {
		case extreme && len(args) == 2:
			return typed{core.Apply(id, args[0].Expr, args[1].Expr), promoted(args[0].t, args[1].t)}
		case n.Text == "abs" && len(args) == 1:
			return typed{wrapOnce(core.Apply(library.Abs, args[0].Expr), promoted(args[0].t)), promoted(args[0].t)}
		}
	}
	unsupported(n, "Math."+n.Text)
	return typed{}
}

// dispatch calls the override that the class of the receiver has.
func (b *builder) dispatch(m *method, receiver typed, args []typed, at *node) typed {
	b.dereference(receiver, at)
	if !m.has("private") && !m.has("final") {
		b.demandKnownSubclasses(receiver.t.class)
	}
	b.demandInstances(receiver.t, at)
	var targets []*method
	tests := map[*method][]core.Expr{}
	for _, c := range b.concrete(receiver.t.class) {
		runs := c.implementation(m)
		targets, tests[runs] = seq.AppendNew(targets, runs), append(tests[runs], typeTest(library.IsTypeOf, receiver.Expr, c))
	}
	var from func(i int) typed
	from = func(i int) typed {
		target := targets[i]
		direct := func() typed {
			this := receiver
			if !receiver.t.widens(target.owner.javaType) {
				this = typed{typeTest(library.AsType, receiver.Expr, target.owner), target.owner.javaType}
			}
			x := b.invoke(target, append([]typed{this}, args...), at)
			b.meet(x.t, m.returns)
			return typed{x.Expr, m.returns}
		}
		if i == len(targets)-1 {
			return direct()
		}
		return b.choose(core.Join(library.Or, at.Pos, tests[target]...), direct, func() typed { return from(i + 1) }, at)
	}
	x := from(0)
	if ref, ok := receiver.Expr.(*core.Ref); b.functional() && (!ok || ref.Var != b.this) {
		x.Expr = core.Conditional(isNull(receiver.Expr), invalid(x.t, at.Pos), x.Expr)
	}
	return x
}

// outcomeType returns the type of what the body of a method gives: the code of its exception or 0, with its value if it has one.
func (m *method) outcomeType() types.Type {
	if m.returns == voidType {
		return types.Integer
	}
	return types.NewTuple(types.Part{Name: "thrown", Type: types.Integer}, types.Part{Name: "value", Type: m.returns.lowered()})
}

// invoke calls just this method. The receiver, if it has one, is the first argument.
func (b *builder) invoke(m *method, args []typed, at *node) typed {
	source.AbortOn(m.err)
	operands := seq.Map(args, func(x typed) core.Expr { return x.Expr })
	for i, p := range m.params {
		place := len(args) - len(m.params) + i
		operands[place] = b.convert(args[place], p.t, at).Expr
	}
	if b.functional() {
		var op *core.Operation
		err := source.Attempt(func() { op = b.queryOf(m, at) })
		if err != nil && b.runs && !b.old && m.returns != voidType && slices.ContainsFunc(m.overridden(m.owner), (*method).pure) {
			return b.runInSpecification(m, operands, at)
		}
		source.AbortOn(err)
		return typed{b.atEntry(op.Call(at.Pos, operands...)), m.returns}
	}
	outcome, _ := b.start(b.callOf(m), m, operands, at.Pos)
	x := b.receive(m, outcome, at.Pos)
	b.resume(map[int]bool{throwing: true}, at.Pos)
	return x
}

// start calls a step of a method. It returns the variable that gets the outcome, and a block that has just the call.
func (b *builder) start(target *core.Step, m *method, operands []core.Expr, at source.Pos) (*core.Var, *core.Block) {
	outcome := b.variable("outcome", m.outcomeType())
	call := &core.Block{List: []core.Stmt{&core.Invoke{Origin: origin(at), Targets: []*core.Step{target}, Args: operands, Result: outcome}}}
	b.emit(call)
	return outcome, call
}

// receive returns the value of an outcome, and leaves its exception under way.
func (b *builder) receive(m *method, outcome *core.Var, at source.Pos) typed {
	if m.returns == voidType {
		b.assign(b.jump, outcome.Use(at))
		return typed{core.Integer(0, at), voidType}
	}
	b.assign(b.jump, core.PartOf(outcome.Use(at), "thrown"))
	return typed{core.PartOf(outcome.Use(at), "value"), m.returns}
}
