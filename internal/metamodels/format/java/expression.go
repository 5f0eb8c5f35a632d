package java

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// changes reports whether a node is an assignment, an increment or a decrement.
func changes(n *node) bool {
	return n.Kind == "assign" || n.Kind == "postfix" || n.Kind == "prefix" && (n.Text == "++" || n.Text == "--")
}

func hasEffect(n *node) bool {
	return changes(n) || n.Kind == "call" || n.Kind == "invoke" || n.Kind == "creation"
}

// before keeps a value if what is evaluated after it could change it.
func (b *builder) before(x typed, later ...*node) typed {
	if slices.ContainsFunc(later, func(n *node) bool { return n.Contains(hasEffect) }) {
		return b.keep(x)
	}
	return x
}

// expression lowers an expression that has a value. Its effects and exceptions become statements, from left to right.
func (b *builder) expression(n *node) typed {
	x := b.evaluate(n)
	if x.t == voidType {
		fail(source.TypeMismatch, n, "the method returns nothing")
	}
	b.use(x.t)
	return x
}

func (b *builder) evaluate(n *node) typed {
	if changes(n) {
		return b.assignment(n)
	}
	switch n.Kind {
	case "literal":
		return literal(n)
	case "word", "select", "index":
		return b.load(b.locate(n, nil))
	case "prefix":
		return b.prefix(n)
	case "binary":
		return b.binary(n)
	case "conditional":
		return b.choose(b.condition(n.Parts[0]), func() typed { return b.expression(n.Parts[1]) }, func() typed { return b.expression(n.Parts[2]) }, n)
	case "cast":
		return b.cast(b.expression(n.Parts[0]), b.typeOf(n.Parts[1], nil), n)
	case "instanceof":
		if n.Parts[1].First("id") != nil || n.Parts[1].First("parenthesized") != nil {
			unsupported(n, "a pattern")
		}
		x, t := b.expression(n.Parts[0]), b.typeOf(n.Parts[1].First("typeName"), nil)
		if x.t.code > 0 && t.code > 0 {
			return typed{b.isAmong(x.Expr, t), booleanType}
		}
		return typed{b.instanceOf(x, t, n), booleanType}
	case "call", "invoke":
		return b.call(n)
	case "creation":
		return b.creation(n)
	case "quantifier":
		return b.quantifier(n)
	case "switchExpression":
		unsupported(n, "a switch expression")
	}
	unsupported(n, "this kind of expression")
	return typed{}
}

func (b *builder) condition(n *node) core.Expr {
	return b.convert(b.expression(n), booleanType, n).Expr
}

// convert makes the conversion of an assignment. It narrows too, as javac does for constants.
func (b *builder) convert(x typed, t *javaType, at *node) typed {
	if x.t.integral() && t.integral() {
		return narrow(x, t)
	}
	if !x.t.widens(t) {
		fail(source.TypeMismatch, at, "%s is not converted to %s", x.t.name, t.name)
	}
	b.meet(x.t, t)
	if x.t == nullType {
		return typed{t.zero(at.Pos), t}
	}
	return typed{x.Expr, t}
}

func (b *builder) prefix(n *node) typed {
	if n.Text == "!" {
		return typed{not(b.condition(n.Parts[0])), booleanType}
	}
	x := b.expression(n.Parts[0])
	if !x.t.integral() {
		fail(source.TypeMismatch, n, "%s needs a number", n.Text)
	}
	switch t := promoted(x.t); {
	case n.Text == "+":
		return typed{x.Expr, t}
	case n.Text == "~":
		return typed{compute(library.Subtract, core.Integer(-1, n.Pos), x.Expr), t}
	case n.Parts[0].Kind == "literal" && known(x.Expr).Sign() >= 0:
		return typed{compute(library.Subtract, core.Integer(0, n.Pos), x.Expr), t}
	}
	return b.arithmetic("-", typed{core.Integer(0, n.Pos), intType}, x, n)
}

func (b *builder) binary(n *node) typed {
	truth := func(v bool) func() typed {
		return func() typed { return typed{core.Truth(v, n.Pos), booleanType} }
	}
	right := func() typed { return typed{b.condition(n.Parts[1]), booleanType} }
	switch n.Text {
	case "&&":
		return b.choose(b.condition(n.Parts[0]), right, truth(false), n)
	case "||":
		return b.choose(b.condition(n.Parts[0]), truth(true), right, n)
	case "==>":
		return b.choose(b.condition(n.Parts[0]), right, truth(true), n)
	case "<==":
		return b.choose(b.condition(n.Parts[0]), truth(true), func() typed { return typed{not(right().Expr), booleanType} }, n)
	}
	x := b.before(b.expression(n.Parts[0]), n.Parts[1])
	return b.operate(n.Text, x, b.expression(n.Parts[1]), n)
}

// operate applies an operator that needs both operands.
func (b *builder) operate(op string, x, y typed, at *node) typed {
	b.meet(x.t, y.t)
	logical := x.t == booleanType && y.t == booleanType
	alike := logical || x.t.integral() && y.t.integral() || x.t.reference() && y.t.reference()
	switch {
	case op == "==" && alike, op == "<==>" && logical:
		if c, ok := y.Expr.(*core.Const); ok && c.Value == value.True {
			return x
		}
		return typed{equal(x.Expr, y.Expr), booleanType}
	case op == "!=" && alike, (op == "<=!=>" || op == "^") && logical:
		return typed{core.Apply(library.NotEqual, x.Expr, y.Expr), booleanType}
	case op == "&" && logical:
		return b.strictly(and, x, y)
	case op == "|" && logical:
		return b.strictly(or, x, y)
	}
	return b.arithmetic(op, x, y, at)
}

// strictly applies a connective so that it is undefined where either operand is.
func (b *builder) strictly(connect func(x, y core.Expr) core.Expr, x, y typed) typed {
	if !b.functional() {
		return typed{connect(x.Expr, y.Expr), booleanType}
	}
	return typed{share(x.Expr, func(x core.Expr) core.Expr {
		return share(y.Expr, func(y core.Expr) core.Expr {
			undefined := or(core.Apply(library.IsInvalid, x), core.Apply(library.IsInvalid, y))
			return core.Conditional(undefined, invalid(booleanType, x.Pos()), connect(x, y))
		})
	}), booleanType}
}

// mayBeConstant reports whether an expression names only constants and final local variables.
func (b *builder) mayBeConstant(n *node) bool {
	switch n.Kind {
	case "word":
		if l := b.lookup(n.Text); l != nil {
			return l.constant
		}
		f := b.class.visibleField(n.Text)
		return f != nil && f.constant
	case "select":
		c := b.className(n.Parts[0])
		return limitOf(n) != nil || c != nil && c.field(n.Text) != nil && c.field(n.Text).constant
	case "literal", "prefix", "binary", "conditional", "cast":
		return !changes(n) && !slices.ContainsFunc(n.All("expression"), func(x *node) bool { return !b.mayBeConstant(x) })
	}
	return false
}

// choose evaluates one of two expressions.
func (b *builder) choose(cond core.Expr, then, otherwise func() typed, at *node) typed {
	var x, y typed
	var ends [2]*core.Block
	first, jumps := b.region(func() { x = then(); ends[0] = b.out })
	second, more := b.region(func() { y = otherwise(); ends[1] = b.out })
	b.meet(x.t, y.t)
	t := x.t
	switch {
	case x.t.widens(y.t):
		t = y.t
	case y.t.widens(x.t):
	case x.t.integral() && y.t.integral():
		t = promoted(x.t, y.t)
	default:
		unsupported(at, "a choice between "+x.t.name+" and "+y.t.name)
	}
	for i, pair := range [][2]typed{{x, y}, {y, x}} {
		own, other := pair[0], pair[1].t
		if at.Kind == "conditional" && other.bits > 0 && other.bits < 32 && (own.t == intType || own.t == bigintType) && known(own.Expr) == nil && b.mayBeConstant(at.Parts[i+1]) {
			unsupported(at, "a choice between a "+other.name+" and this constant, without a cast,")
		}
	}
	if x.t.bits > 0 && x.t.bits < 32 && y.t == intType && fits(y, x.t) { // JLS 15.25
		t = x.t
	} else if y.t.bits > 0 && y.t.bits < 32 && x.t == intType && fits(x, y.t) {
		t = y.t
	}
	hasStatements := len(first.List)+len(second.List) > 0
	if hasStatements && b.functional() { // The condition may be undefined.
		b.when(core.OrElse(cond, value.False), first)
		b.when(core.OrElse(not(cond), value.False), second)
	}
	if !hasStatements || b.functional() {
		return typed{core.Conditional(cond, x.Expr, y.Expr), t}
	}
	chosen := b.variable("chosen", t.lowered())
	for i, v := range []typed{x, y} {
		ends[i].List = append(ends[i].List, &core.Assign{Origin: origin(at.Pos), Var: chosen, Value: v.Expr})
	}
	maps.Copy(jumps, more)
	b.emit(&core.Branch{Origin: origin(at.Pos), Cond: cond, Then: first, Else: second})
	b.resume(jumps, at.Pos)
	return typed{chosen.Use(at.Pos), t}
}

// fits reports whether x is a constant in the range of a type.
func fits(x typed, t *javaType) bool {
	least, greatest := t.bounds()
	n := known(x.Expr)
	return n != nil && n.Cmp(least) >= 0 && n.Cmp(greatest) <= 0
}

func (b *builder) instanceOf(x typed, t *javaType, at *node) core.Expr {
	if x.t.class == nil || t.class == nil || t.elem != nil && t.elem.class != nil {
		unsupported(at, "a test or a cast from "+x.t.name+" to "+t.name)
	}
	b.meet(x.t, t)
	b.demandKnownSubclasses(x.t.class)
	return share(x.Expr, func(x core.Expr) core.Expr {
		return core.Conditional(isNull(x), core.Truth(false, at.Pos), typeTest(library.IsKindOf, x, t.class))
	})
}

func (b *builder) cast(x typed, t *javaType, at *node) typed {
	if x.t.widens(t) || !x.t.reference() {
		return b.convert(x, t, at)
	}
	x = b.keep(x)
	b.throwIf(and(not(isNull(x.Expr)), not(b.instanceOf(x, t, at))), "ClassCastException", at)
	return typed{typeTest(library.AsType, x.Expr, t.class), t}
}

// isAmong tests whether a code is that of an exception of some classes.
func (b *builder) isAmong(code core.Expr, classes ...*javaType) core.Expr {
	var tests []core.Expr
	for _, t := range b.thrown {
		if slices.ContainsFunc(classes, t.widens) {
			tests = append(tests, equal(code, core.Integer(t.code, code.Pos())))
		}
	}
	return core.Join(library.Or, code.Pos(), tests...)
}

// assignment lowers =, the compound assignments, ++ and --, in the order of JLS 15.26.
func (b *builder) assignment(n *node) typed {
	if b.functional() {
		unsupported(n, "an assignment inside a specification, or inside an expression of a method that one calls,")
	}
	right := func() typed { return typed{core.Integer(1, n.Pos), intType} }
	if n.Kind == "assign" {
		right = func() typed { return b.ghostOrCode(n.Parts[1]) }
	}
	to := b.locate(n.Parts[0], n)
	b.checkGhostWrite(n.Parts[0], to)
	if n.Text == "=" {
		x := b.keep(b.convert(right(), to.t, n))
		b.checkAccess(to)
		b.store(to, x)
		return x
	}
	was, op := b.keep(b.load(to)), n.Text[:len(n.Text)-1]
	x := b.keep(b.convert(b.operate(op, was, right(), n), to.t, n))
	b.store(to, x)
	if n.Kind == "postfix" {
		return was
	}
	return x
}

// ghostOrCode lowers a value that is stored. One in an annotation cannot throw, and has to be defined.
func (b *builder) ghostOrCode(n *node) (x typed) {
	if !n.InJML || b.method.has("model") {
		return b.expression(n)
	}
	b.specified(func() { x = b.expression(n) })
	b.assert(not(core.Apply(library.IsInvalid, x.Expr)), n, "set", "%s is undefined", n.Source())
	return x
}
