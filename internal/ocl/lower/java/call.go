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
		m := resolveCall(c.methodsNamed(n.Text), args, n)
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
		return b.invoke(resolveCall(seq.Filter(c.methodsNamed(n.Text), func(m *method) bool { return m.static }), args, n), args, n)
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
	m := resolveCall(receiver.t.class.methodsNamed(n.Text), args, n)
	switch {
	case m.static:
		return b.invoke(m, args, n)
	case on.Kind == "word" && on.Text == "super":
		return b.invoke(m, append([]typed{receiver}, args...), n)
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

func (c *class) methodsNamed(name string) []*method {
	return seq.FlatMap(c.ancestors, func(ancestor *class) []*method {
		return seq.Filter(ancestor.methods, func(m *method) bool {
			return m.name == name && !m.constructor && (ancestor == c || !m.has("private"))
		})
	})
}

func (c *class) constructors() []*method {
	return seq.Filter(c.methods, func(m *method) bool { return m.constructor })
}

// resolveCall returns the most specific method that takes some arguments (JLS 15.12.2).
func resolveCall(candidates []*method, args []typed, at *node) (best *method) {
	for _, m := range candidates {
		if len(m.params) != len(args) {
			continue
		}
		if slices.ContainsFunc(m.params, func(p parameter) bool { return p.t == nil }) {
			check(m.err) // Java might choose it.
		}
		takes := slices.EqualFunc(args, m.params, func(x typed, p parameter) bool { return x.t.widens(p.t) || x.t == bigintType && p.t.bits >= 32 })
		for i, x := range args {
			if takes && best != nil && x.t == bigintType && best.params[i].t != m.params[i].t {
				unsupported(at, "choosing an overload by the exact result of arithmetic in a specification, without a cast,")
			}
		}
		if takes && (best == nil || m.narrowerThan(best) && !best.narrowerThan(m)) {
			best = m
		}
	}
	if best == nil {
		fail(source.UnknownName, at, "no method of the given files fits the call %s; those of the library are not supported", at.Source())
	}
	check(best.err)
	return best
}

func (m *method) narrowerThan(other *method) bool {
	return slices.EqualFunc(m.params, other.params, func(x, y parameter) bool { return x.t.widens(y.t) })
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
	check(m.err)
	operands := seq.Map(args, func(x typed) core.Expr { return x.Expr })
	for i, p := range m.params {
		place := len(args) - len(m.params) + i
		operands[place] = b.convert(args[place], p.t, at).Expr
	}
	if b.functional() {
		var op *core.Operation
		err := attempt(func() { op = b.queryOf(m, at) })
		if err != nil && b.runs && !b.old && m.returns != voidType && slices.ContainsFunc(m.overridden(m.owner), (*method).pure) {
			return b.runInSpecification(m, operands, at)
		}
		check(err)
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

func (b *builder) creation(n *node) typed {
	t, written := b.createdType(n), n.First("arguments").All("expression")
	switch {
	case n.First("braced") != nil:
		unsupported(n, "an anonymous class")
	case t.elem != nil:
		return b.newArray(n, t)
	case t.code > 0:
		b.checkPlainException(b.named[t.name])
		b.discardTexts(written)
		return typed{core.Integer(t.code, n.Pos), t}
	case t.class == nil || t.class.abstract:
		fail(source.Invalid, n, "%s has no instances", t.name)
	case t.class.syntax == nil && len(written) == 0:
		return b.allocate(t.class, n)
	}
	args := seq.Map(b.arguments(written), b.keep)
	m := resolveCall(t.class.constructors(), args, n)
	object := b.allocate(t.class, n)
	block, jumps := b.region(func() { b.invoke(m, append([]typed{object}, args...), n) })
	b.emit(block)
	b.dropUnfinished(object)
	b.resume(jumps, n.Pos)
	return object
}

// dropUnfinished removes an object whose constructor has thrown, so that its invariants are not asked. It stays if its class may have passed it on.
func (b *builder) dropUnfinished(object typed) {
	passesThis := func(n *node) bool {
		return slices.ContainsFunc(n.Parts, func(part *node) bool {
			return part.Kind == "word" && part.Text == "this" && !part.InJML && (part != n.Parts[0] || n.Kind != "select" && n.Kind != "invoke" && n.Kind != "binary")
		})
	}
	ancestors := object.t.class.ancestors
	if object.t.class.constrained() && !slices.ContainsFunc(ancestors, func(c *class) bool { return c.syntax.Contains(passesThis) }) {
		b.when(not(b.jumpIs(0, object.Pos())), &core.Destroy{Origin: origin(object.Pos()), Objects: object.Expr})
	}
}

// checkPlainException fails unless making an exception of the program does nothing but pass on a message.
func (b *builder) checkPlainException(c *class) {
	for ; c != nil; c = c.super {
		if n := seq.Find(c.syntax.All("member"), func(member *node) bool {
			return member.Contains(isJML) && member.First("method").First("typeName") == nil
		}); n != nil {
			unsupported(n, "JML on the constructor or the fields of an exception")
		}
		for _, member := range c.syntax.All("member") {
			acts := member.Contains(func(n *node) bool {
				return hasEffect(n) && n.Text != "super" || slices.Contains([]string{"jump", "loop", "select", "index", "cast"}, n.Kind) || n.Kind == "binary" && n.Text != "+"
			})
			if acts && member.First("method").First("typeName") == nil {
				unsupported(member, "an exception whose constructor does more than call super")
			}
		}
	}
}
