package repair

import (
	"slices"

	"github.com/oclfind/oclfind/internal/finder/blocks/draft"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A term is an expression with the values of its variables, and with where those have come from.
type term struct {
	e       core.Expr
	env     *eval.Env
	origins *origin
}

// An origin says that a variable has the value of a term, or is one of its elements.
type origin struct {
	v         *core.Var
	from      term
	isElement bool
	outer     *origin
}

// termOf returns what has to be true of a check that has a rule.
func termOf(c *draft.Check) term {
	t := term{e: c.Rule.Body, env: c.Env}
	if c.Element != nil {
		return t.element(c.Rule.ForAll, c.Element)
	}
	return t
}

// to returns the term of a child that binds no variable.
func (t term) to(e core.Expr) term { return term{e, t.env, t.origins} }

// arg returns the term of an operand of a library call.
func (t term) arg(i int) term { return t.to(t.e.(*core.Builtin).Args[i]) }

// element returns the body of a loop for one element. The loop has the variables of t.
func (t term) element(loop *core.Loop, v value.Value) term {
	body := t.to(loop.Body)
	if !eval.IsKind(v, loop.Vars[0].Type) { // A wish may have passed through flatten or a cast.
		v = value.Invalid
	}
	for _, variable := range loop.Vars {
		body.env, body.origins = body.env.With(variable, v), &origin{variable, t.to(loop.Source), true, body.origins}
	}
	return body
}

// candidate is element for a value that need not be in the source, and so is not to be replaced there.
func (t term) candidate(loop *core.Loop, v value.Value) term {
	body := t.element(loop, v)
	body.origins = t.origins
	return body
}

func (t term) originOf(v *core.Var) *origin {
	o := t.origins
	for o != nil && o.v != v {
		o = o.outer
	}
	return o
}

func (m *Mender) eval(t term) value.Value { return m.draft.Eval(t.e, t.env) }

// elements returns those of a term. ok is false if it is no collection.
func (m *Mender) elements(t term) (elems []value.Value, ok bool) {
	c, ok := m.eval(t).(*value.Collection)
	if !ok {
		return nil, false
	}
	return c.Elems, true
}

// class returns the class that a term denotes, if it denotes one.
func (m *Mender) class(t term) (*types.Class, bool) {
	denoted, _ := m.eval(t).(value.Type)
	class, ok := denoted.Type.(*types.Class)
	return class, ok
}

func (m *Mender) isTrue(t term) bool { return m.eval(t) == value.True }

func isUndefined(v value.Value) bool { return v == value.Null || isFaulty(v) }

// isFaulty reports whether a value is invalid or missing.
func isFaulty(v value.Value) bool { return v == value.Invalid || value.Missing(v) }

func isCollection(e core.Expr) bool { return types.Is[types.Collection](e.Type()) }

// bind gives a variable the value of a term.
func (m *Mender) bind(t term, v *core.Var, from term) term {
	return term{t.e, t.env.With(v, m.eval(from)), &origin{v, from, false, t.origins}}
}

// open goes through the nodes that only pass a value on, and returns the term that makes it. At an if it may edit
// the draft so that the other branch is taken, the more readily if that gives a value which is good.
func (m *Mender) open(t term, good func(value.Value) bool) term {
	for range maxDepth {
		switch e := t.e.(type) {
		case *core.Fallback:
			t = t.to(e.X)
		case *core.Let:
			t = m.bind(t.to(e.Body), e.Var, t.to(e.Init))
		case *core.Ref:
			o := t.originOf(e.Var)
			if o == nil || o.isElement {
				return t
			}
			t = o.from
		case *core.Part:
			source := m.openCalls(t.to(e.Source), func(value.Value) bool { return false })
			tuple, ok := source.e.(*core.Tuple)
			if !ok || isFaulty(m.eval(source)) && good(m.eval(source.to(partOf(tuple, e.Name)))) {
				return t
			}
			t = source.to(partOf(tuple, e.Name))
		case *core.If:
			t = m.branch(t, e, good)
		default:
			return t
		}
	}
	return t
}

// openCalls is open that also goes into the bodies of operations.
func (m *Mender) openCalls(t term, good func(value.Value) bool) term {
	for range maxDepth {
		t = m.open(t, good)
		call, isCall := t.e.(*core.Call)
		if !isCall {
			break
		}
		body, ok := m.enter(t, call)
		if !ok {
			break
		}
		t = body
	}
	return t
}

func partOf(tuple *core.Tuple, name string) core.Expr {
	return tuple.Parts[slices.Index(tuple.T.(*types.Tuple).Names(), name)]
}

func (m *Mender) branch(t term, e *core.If, good func(value.Value) bool) term {
	cond, isDecided := m.eval(t.to(e.Cond)).(value.Bool)
	taken, other := t.to(e.Then), t.to(e.Else)
	if !cond {
		taken, other = other, taken
	}
	_, isFixed := taken.e.(*core.Const)
	odds := 8
	if good(m.eval(other)) {
		odds = 3
	}
	if (isFixed || !isDecided || m.random.OneIn(odds)) && m.truth(t.to(e.Cond), !bool(cond)) {
		return other
	}
	return taken
}

// enter returns the body that a call runs.
func (m *Mender) enter(t term, e *core.Call) (body term, ok bool) {
	op := e.Op
	if op.Owner != nil {
		self, ok := m.eval(t.to(e.Args[0])).(*value.Object)
		if !ok {
			return t, false
		}
		op = op.For(self.Class)
	}
	body.e = m.normal.Body(op)
	for i, v := range op.Vars {
		body = m.bind(body, v, t.to(e.Args[i]))
		if isFaulty(body.env.Value()) {
			return t, false
		}
	}
	return body, body.e != nil
}

// define mends an operand that makes a term invalid. It reports false if there is none.
func (m *Mender) define(t term) bool {
	operands := core.Children(t.e)
	if vars, _ := core.Binding(t.e); vars != nil {
		operands = operands[:len(operands)-1]
	}
	call, isBuiltin := t.e.(*core.Builtin)
	for i, operand := range operands {
		takesNull := isBuiltin && call.Op.TakesNull(i) || !isBuiltin && i > 0
		if v := m.eval(t.to(operand)); isFaulty(v) || v == value.Null && !takesNull {
			return m.provide(t.to(operand), wish{})
		}
	}
	loop, isLoop := t.e.(*core.Loop)
	if !isLoop {
		return false
	}
	elems, _ := m.elements(t.to(loop.Source))
	isTest := loop.Op.Params[0] == types.Boolean || loop.Op.ID == library.SortedBy
	return eachOf(m, elems, func(v value.Value) bool {
		body := m.eval(t.element(loop, v))
		return (isFaulty(body) || body == value.Null && isTest) && m.either(4,
			func() bool { return m.provide(t.element(loop, v), wish{}) },
			func() bool { return m.exclude(t.to(loop.Source), v) })
	})
}
