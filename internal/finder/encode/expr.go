package encode

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An env is what an expression is evaluated in.
type env struct {
	state  *Heap
	before *Heap // where the running step was entered; nil outside one
	vars   *binding
}

type binding struct {
	v     *core.Var
	value *Value
	outer *binding
}

func (in env) with(v *core.Var, x *Value) env {
	return env{in.state, in.before, &binding{v, x, in.vars}}
}

func (in env) withAll(vars []*core.Var, values []*Value) env {
	for i, v := range vars {
		in = in.with(v, values[i])
	}
	return in
}

func (in env) lookup(v *core.Var) *Value {
	b := in.vars
	for b.v != v {
		b = b.outer
	}
	return b.value
}

// maxNesting bounds expressions under evaluation, through all calls, to keep within Go's stack.
const maxNesting = 300_000

func (e *Encoder) eval(x core.Expr, in env) *Value {
	e.Spend(4)
	if e.nesting > maxNesting {
		return e.cutOff(e.null, yes, value.TooLarge)
	}
	e.nesting++
	result := e.node(x, in)
	e.nesting--
	return result
}

func (e *Encoder) evalAll(list []core.Expr, in env) []*Value {
	values := make([]*Value, len(list))
	for i, x := range list {
		values[i] = e.eval(x, in)
	}
	return values
}

func (e *Encoder) node(x core.Expr, in env) *Value {
	switch x := x.(type) {
	case *core.Const:
		return e.Constant(x.Value)
	case *core.Ref:
		return in.lookup(x.Var)
	case *core.Let:
		return e.eval(x.Body, in.with(x.Var, e.eval(x.Init, in)))
	case *core.If:
		return e.conditional(x, in)
	case *core.Fallback:
		return e.fallback(e.eval(x.X, in), e.Constant(x.Else))
	case *core.Navigate:
		return on(e, e.eval(x.Source, in), func(a atoms) *Value {
			return e.eachAtom(a, func(id int32) *Value { return in.state.navigate(e.State.slot(id), x) })
		})
	case *core.Part:
		return on(e, e.eval(x.Source, in), func(t *tuple) *Value { return t.parts[slices.Index(t.names, x.Name)] })
	case *core.Tuple:
		return e.strict(e.evalAll(x.Parts, in), always, func(parts []*Value) *Value { return of(&tuple{x.T.(*types.Tuple).Names(), parts}) })
	case *core.Collection:
		return e.literal(x, in)
	case *core.Call:
		return e.call(x, in)
	case *core.Builtin:
		if v := e.separated(x, in); v != nil {
			return v
		}
		return e.builtin(x, in)
	case *core.Loop:
		return e.remembered(x, in, func() *Value {
			return on(e, e.eval(x.Source, in), func(c *collection) *Value { return e.loop(x, c, in) })
		})
	case *core.Iterate:
		return e.remembered(x, in, func() *Value { return e.iterate(x, in) })
	case *core.AtPre:
		return e.atPre(x, in)
	case *core.IsNew:
		return e.isNew(x, in)
	}
	panic("symbolic: unknown kind of expression")
}

func (e *Encoder) conditional(x *core.If, in env) *Value {
	cond := e.eval(x.Cond, in)
	t := cond.truth()
	branches := []branch{{e.Or(cond.Null, cond.Invalid), e.invalid}, {cond.Cut, e.cut}}
	if t.isTrue != no {
		branches = append(branches, branch{t.isTrue, e.eval(x.Then, in)})
	}
	if t.isFalse != no {
		branches = append(branches, branch{t.isFalse, e.eval(x.Else, in)})
	}
	return e.merge(branches...)
}

func (e *Encoder) fallback(v, otherwise *Value) *Value {
	undefined := e.Or(v.Null, v.Invalid)
	if otherwise == e.null && v.Invalid == no || undefined == no {
		return v
	}
	if otherwise == e.null {
		return &Value{Null: undefined, Cut: v.Cut, forms: v.forms}
	}
	t := v.truth()
	if _, isBoolean := as[truth](otherwise); isBoolean == no {
		return e.choose(undefined, otherwise, e.settle(&Value{Cut: v.Cut, forms: slices.Clone(v.forms)}))
	}
	if otherwise.True() == yes {
		t.isTrue = e.Or(t.isFalse, v.Cut).Not()
	} else {
		t.isFalse = e.Or(t.isTrue, v.Cut).Not()
	}
	return e.logical(t, no, no, v.Cut)
}

type loopKey struct {
	x             core.Expr
	state, before *Heap
	vars          string
}

// keyOf returns what the value of x depends on.
func (e *Encoder) keyOf(x core.Expr, in env) loopKey {
	vars, known := e.freeVars[x]
	if !known {
		vars = core.FreeVars(x)
		e.freeVars[x] = vars
	}
	values := make([]*Value, len(vars))
	for i, v := range vars {
		values[i] = in.lookup(v)
	}
	return loopKey{x, in.state, in.before, e.identifyAll(values)}
}

// remembered computes a loop once for each binding of the variables that it
// reads, so that allInstances()->isUnique(name) is not redone for every self.
func (e *Encoder) remembered(x core.Expr, in env, compute func() *Value) *Value {
	key := e.keyOf(x, in)
	result := e.loops[key]
	if result == nil {
		result = compute()
		e.loops[key] = result
	}
	return result
}
