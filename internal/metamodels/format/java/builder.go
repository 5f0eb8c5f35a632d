package java

import (
	"fmt"
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// The core has no jumps. A method has the variable jump, which is 0 while it runs on, and each statement
// that follows one that may set it is put under a test. A positive value is the code of an exception.
const (
	throwing  = 1 // stands for all exceptions in a set of jumps
	returning = -1
)

// A typed is a lowered expression with its type in Java.
type typed struct {
	core.Expr
	t *javaType
}

// A local is a variable in scope.
type local struct {
	name  string
	t     *javaType
	v     *core.Var
	entry *core.Var // what a parameter was at first
	// means is the expression of an old declaration, which has no variable.
	means *node
	outer *local
	// constant says that it may be a constant variable (JLS 4.12.4).
	constant bool
	ghost    bool // an annotation declares it
}

// A mode says how expressions are lowered.
type mode struct {
	// pure expressions make no statements, and are invalid where Java throws.
	pure bool
	// specification implies pure, and makes arithmetic exact.
	specification bool
	old           bool // features are read in the state at entry
	post          bool // there is a state at entry
	// runs says that a specification may have statements run before it is evaluated.
	runs bool
}

// A builder lowers the code of one method, contract or invariant.
type builder struct {
	*lowering
	mode
	class  *class
	method *method
	this   *core.Var
	scope  *local

	step         *core.Step
	out          *core.Block
	jump, result *core.Var
	returned     *typed       // what \result means, where it has a meaning
	jumps        map[int]bool // those that the statements so far may leave under way
	targets      []*target
	labels       []string // of the statement that is next
	lastJump     int
}

func (l *lowering) newBuilder(c *class, m *method) *builder {
	return &builder{lowering: l, class: c, method: m, out: &core.Block{}, jumps: map[int]bool{}, lastJump: returning}
}

func (b *builder) functional() bool { return b.pure || b.specification }

func (b *builder) emit(s core.Stmt) { b.out.List = append(b.out.List, s) }

func origin(at source.Pos) core.Origin { return core.Origin{At: at} }

// show makes a trace list a piece of code.
func (b *builder) show(at source.Pos, text string) {
	b.emit(&core.Block{Origin: core.Origin{At: at, Text: text}})
}

func (b *builder) variable(name string, t types.Type) *core.Var {
	v := &core.Var{Name: name, Type: t}
	b.step.Locals = append(b.step.Locals, v)
	return v
}

func (b *builder) assign(v *core.Var, x core.Expr) {
	b.emit(&core.Assign{Origin: origin(x.Pos()), Var: v, Value: x})
}

// keep returns the value that an expression has now, whatever runs later.
func (b *builder) keep(x typed) typed {
	if _, constant := x.Expr.(*core.Const); constant || b.functional() {
		return x
	}
	v := b.variable("kept", x.t.lowered())
	b.assign(v, x.Expr)
	return typed{v.Use(x.Pos()), x.t}
}

func (b *builder) bind(name string, t *javaType, v *core.Var) {
	b.scope = &local{name: name, t: t, v: v, outer: b.scope}
}

func (b *builder) lookup(name string) *local {
	l := b.scope
	for l != nil && l.name != name {
		l = l.outer
	}
	return l
}

// nested lowers to a block of its own. Its jumps are added to those under way, and the caller has to fence them.
func (b *builder) nested(lower func()) *core.Block {
	out, block := b.out, &core.Block{}
	b.out = block
	lower()
	b.out = out
	return block
}

// region is nested for a statement that ends some jumps. It returns those of the block, and does not add them.
func (b *builder) region(lower func()) (*core.Block, map[int]bool) {
	before, inside := b.jumps, map[int]bool{}
	b.jumps = inside
	block := b.nested(lower)
	b.jumps = before
	return block, inside
}

// resume makes what follows run only if none of some jumps is under way.
func (b *builder) resume(jumps map[int]bool, at source.Pos) {
	maps.Copy(b.jumps, jumps)
	if len(jumps) > 0 {
		rest := &core.Block{}
		b.when(b.jumpIs(0, at), rest)
		b.out = rest
	}
}

func (b *builder) when(cond core.Expr, then core.Stmt) {
	b.emit(&core.Branch{Origin: origin(cond.Pos()), Cond: cond, Then: then, Else: &core.Block{}})
}

// branch lowers two alternatives, and goes on after them.
func (b *builder) branch(at core.Origin, cond core.Expr, then, otherwise func()) {
	first, jumps := b.region(then)
	second, more := b.region(otherwise)
	maps.Copy(jumps, more)
	b.emit(&core.Branch{Origin: at, Cond: cond, Then: first, Else: second})
	b.resume(jumps, at.At)
}

func (b *builder) jumpIs(code int, at source.Pos) core.Expr {
	return equal(b.jump.Use(at), core.Integer(code, at))
}

// leave starts a jump. What follows in the block is never run.
func (b *builder) leave(code int, at source.Pos) {
	b.assign(b.jump, core.Integer(code, at))
	b.jumps[min(code, throwing)], b.out = true, &core.Block{}
}

// arrive ends a jump, if it is among those under way.
func (b *builder) arrive(code int, jumps map[int]bool, at source.Pos) {
	if jumps[code] {
		b.when(b.jumpIs(code, at), b.nested(func() { b.assign(b.jump, core.Integer(0, at)) }))
		delete(jumps, code)
	}
}

// throwIf throws an exception of the library where a condition holds. A pure expression is invalid there by itself.
func (b *builder) throwIf(cond core.Expr, exception string, at *node) {
	if b.functional() {
		return
	}
	rest := &core.Block{}
	b.emit(&core.Branch{Origin: origin(at.Pos), Cond: cond, Else: rest, Then: b.nested(func() {
		b.show(at.Pos, at.Source()+"  -- "+exception)
		b.leave(b.library[exception].code, at.Pos)
	})})
	b.out = rest
}

func (b *builder) dereference(x typed, at *node) {
	if ref, ok := x.Expr.(*core.Ref); !ok || ref.Var != b.this {
		b.throwIf(isNull(x.Expr), "NullPointerException", at)
	}
}

// assert makes a fault with the name of a clause, unless a condition is true.
func (b *builder) assert(cond core.Expr, at *node, clause, format string, args ...any) {
	b.emit(&core.Assert{Origin: origin(at.Pos), Cond: cond, Name: b.method.String() + "::" + clause, Message: fmt.Sprintf(format, args...)})
}

// specified lowers a part of an annotation.
func (b *builder) specified(lower func()) {
	before := b.mode
	b.specification = true
	lower()
	b.mode = before
}

// atEntry makes a navigation or a call read the state at entry, if the mode asks for that.
func (b *builder) atEntry(x core.Expr) core.Expr {
	if !b.old {
		return x
	}
	return &core.AtPre{Node: core.Node{T: x.Type(), At: x.Pos()}, X: x}
}

// use fails for a class of which an invariant is left out.
func (b *builder) use(t *javaType) {
	if t.class != nil {
		for _, c := range slices.Concat(t.class.ancestors, b.concrete(t.class)) {
			source.AbortOn(c.broken)
		}
	}
}

func equal(x, y core.Expr) core.Expr   { return core.Apply(library.Equal, x, y) }
func not(x core.Expr) core.Expr        { return core.Apply(library.Not, x) }
func isNull(x core.Expr) core.Expr     { return equal(x, core.Null(x.Pos())) }
func and(x, y core.Expr) core.Expr     { return core.Apply(library.And, x, y) }
func or(x, y core.Expr) core.Expr      { return core.Apply(library.Or, x, y) }
func implies(x, y core.Expr) core.Expr { return core.Apply(library.Implies, x, y) }

func invalid(t *javaType, at source.Pos) core.Expr {
	return core.Constant(value.Invalid, t.lowered(), at)
}

// share gives a body an expression that it may use many times.
func share(x core.Expr, body func(x core.Expr) core.Expr) core.Expr {
	switch x.(type) {
	case *core.Ref, *core.Const:
		return body(x)
	}
	v := &core.Var{Name: "shared", Type: x.Type()}
	return core.Bind(v, x, body(v.Use(x.Pos())))
}

func collection(kind types.Kind, elem types.Type, at source.Pos, items ...core.Item) core.Expr {
	return &core.Collection{Node: core.Node{T: types.Collection{Kind: kind, Elem: elem}, At: at}, Kind: kind, Items: items}
}

func span(first, last core.Expr) core.Expr {
	return collection(types.Sequence, types.Integer, last.Pos(), core.Item{First: first, Last: last})
}

// iterate calls an iterator with a new variable.
func iterate(id library.ID, over core.Expr, body func(core.Expr) core.Expr) core.Expr {
	v := &core.Var{Name: "each", Type: over.Type().(types.Collection).Elem}
	return core.Quantify(id, over, v, body(v.Use(over.Pos())))
}

func typeTest(id library.ID, x core.Expr, c *class) core.Expr {
	return core.Apply(id, x, core.TypeValue(c.checked, x.Pos()))
}
