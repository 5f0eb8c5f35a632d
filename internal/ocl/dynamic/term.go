package dynamic

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/source"
)

// A Term is a translated expression: a trace that is well typed as OCL 2.4, and
// is invalid just where ATL aborts. Its shape may say more than its static type.
type Term struct {
	Expr  core.Expr
	Shape Shape
}

var apply = core.Apply

func constant(v value.Value, t types.Type) core.Expr { return core.Constant(v, t, source.Pos{}) }

// The constants. They are compared by identity.
var (
	True    = constant(value.True, types.Boolean)
	False   = constant(value.False, types.Boolean)
	null    = constant(value.Null, types.Void)
	invalid = constant(value.Invalid, types.Invalid)

	// Undefined is OclUndefined.
	Undefined = Term{null, Shape{Null: true}}
	// Nothing stands where the run has aborted, or where an error has been reported.
	Nothing = Term{Expr: invalid}
)

func integer(n int) core.Expr { return constant(value.Int(n), types.Integer) }

// Text returns a string constant.
func Text(s string) Term { return Term{constant(value.String(s), types.String), Of(types.String)} }

// Boolean returns e, which is never null, as a term.
func Boolean(e core.Expr) Term { return Term{e, Of(types.Boolean)} }

func typeValue(t types.Type) core.Expr { return core.TypeValue(t, source.Pos{}) }

// Cast gives e a static type. It is invalid if its value is defined and does not conform.
func Cast(e core.Expr, want types.Type) core.Expr {
	if types.Conforms(e.Type(), want) {
		return e
	}
	return apply(library.AsType, e, typeValue(want))
}

// as returns x with the static type of a shape that it is known to have, or else to abort.
func (x Term) as(s Shape) Term { return Term{Cast(x.Expr, staticType(s)), s} }

// If returns a conditional, folded if it can be.
func If(cond, then, otherwise core.Expr) core.Expr {
	switch {
	case cond == True:
		return then
	case cond == False:
		return otherwise
	case then == True && otherwise == False:
		return cond
	case then == False && otherwise == True:
		return Not(cond)
	}
	return core.Conditional(cond, then, otherwise)
}

// Choose is If for terms.
func Choose(cond core.Expr, then, otherwise Term) Term {
	switch cond {
	case True:
		return then
	case False:
		return otherwise
	}
	return Term{If(cond, then.Expr, otherwise.Expr), then.Shape.Join(otherwise.Shape)}
}

// Not negates a Boolean.
func Not(e core.Expr) core.Expr {
	switch call, _ := e.(*core.Builtin); {
	case e == True:
		return False
	case e == False:
		return True
	case call != nil && call.Op.ID == library.Not:
		return call.Args[0]
	case call != nil && call.Op.ID == library.Equal:
		return apply(library.NotEqual, call.Args...)
	case call != nil && call.Op.ID == library.NotEqual:
		return apply(library.Equal, call.Args...)
	}
	return apply(library.Not, e)
}

// And and Or are OCL's own, in which a decisive operand outweighs an invalid one. They fold constants.
func And(operands ...core.Expr) core.Expr { return junction(library.And, True, False, operands) }

// Or is described with And.
func Or(operands ...core.Expr) core.Expr { return junction(library.Or, False, True, operands) }

func junction(id library.ID, neutral, decisive core.Expr, operands []core.Expr) core.Expr {
	result := neutral
	for i, operand := range operands {
		switch {
		case operand == decisive:
			return decisive
		case operand == neutral, slices.Contains(operands[:i], operand):
		case result == neutral:
			result = operand
		default:
			result = apply(id, result, operand)
		}
	}
	return result
}

func isNull(x Term) core.Expr {
	if !x.Shape.Null {
		return False
	}
	return apply(library.Equal, x.Expr, null)
}

// Variable returns a new variable for values like x, and a term that reads it.
func Variable(name string, x Term) (*core.Var, Term) {
	v := &core.Var{Name: name, Type: x.Expr.Type()}
	return v, Term{v.Use(x.Expr.Pos()), x.Shape}
}

// Loop calls an iterator of the library.
func Loop(id library.ID, source core.Expr, v *core.Var, body core.Expr) core.Expr {
	for _, op := range library.All() {
		if op.ID != id || !op.In(types.OCL) {
			continue
		}
		if result := op.Apply([]types.Type{source.Type(), body.Type()}); result != nil {
			return &core.Loop{Node: core.Node{T: result, At: source.Pos()}, Op: op, Source: source, Vars: []*core.Var{v}, Body: body}
		}
	}
	panic("dynamic: " + library.ByID(id).Name + " cannot have a body of type " + body.Type().String())
}

// Each returns a variable for the elements of a collection, and a term that reads it.
func Each(name string, collection Term) (*core.Var, Term) {
	v := &core.Var{Name: name, Type: collection.Expr.Type().(types.Collection).Elem}
	return v, Term{v.Use(collection.Expr.Pos()), collection.Shape.Elem()}
}

func literalOf(kind types.Kind, items ...Term) Term {
	e, elem, shape := &core.Collection{Kind: kind}, types.Type(types.Void), Shape{}
	for _, item := range items {
		e.Items = append(e.Items, core.Item{First: item.Expr})
		elem, shape = types.Common(elem, item.Expr.Type()), shape.Join(item.Shape)
	}
	e.T = types.Collection{Kind: kind, Elem: elem}
	return Term{e, CollectionOf(kind, shape)}
}

// tupleOf returns a tuple whose parts have these sorted names.
func tupleOf(names []string, parts ...core.Expr) core.Expr {
	t := &types.Tuple{}
	for i, name := range names {
		t.Parts = append(t.Parts, types.Part{Name: name, Type: parts[i].Type()})
	}
	return &core.Tuple{Node: core.Node{T: t}, Parts: parts}
}

func (t *Translator) tuple(names []string, parts ...Term) Term {
	exprs, shapes := make([]core.Expr, len(parts)), make([]Shape, len(parts))
	for i, part := range parts {
		exprs[i], shapes[i] = part.Expr, part.Shape
	}
	return Term{tupleOf(names, exprs...), Of(t.record(names, shapes))}
}

// Part reads a part of x, whose shape is one record.
func Part(x Term, name string) Term {
	r := x.Shape.Alts[0].(*record)
	shape, tuple := r.parts[slices.Index(r.names, name)], Cast(x.Expr, staticType(Of(r)))
	if !Is[*types.Tuple](tuple.Type()) { // it is known to be null or invalid
		tuple = apply(library.AsType, tuple, typeValue(staticType(Of(r))))
	}
	return Term{core.PartOf(tuple, name), shape}
}

// Made returns the object that an element makes for a source object, which may be Undefined.
func Made(e *Element, from Term) Term {
	return Term{tupleOf(elementType.Names(), Text(e.Name).Expr, Plain(from.Expr)), Of(e)}
}

// simple reports whether e may be written twice at no cost.
func simple(e core.Expr) bool {
	switch e.(type) {
	case *core.Ref, *core.Const:
		return true
	}
	return false
}

// Share evaluates x once for a body that reads it several times. The body has to be invalid wherever x is.
func Share(name string, x Term, body func(Term) Term) Term {
	if simple(x.Expr) {
		return body(x)
	}
	v, use := Variable(name, x)
	result := body(use)
	return Term{inline(v, x.Expr, result.Expr), result.Shape}
}

// inline returns a let or, if the body starts by evaluating the variable and
// reads it nowhere else, the body with init in its place.
func inline(v *core.Var, init, body core.Expr) core.Expr {
	var replace func(e core.Expr) core.Expr
	replace = func(e core.Expr) core.Expr {
		switch e := e.(type) {
		case *core.Ref:
			if e.Var == v {
				return init
			}
		case *core.Builtin:
			if first := replace(e.Args[0]); first != nil && !slices.ContainsFunc(e.Args[1:], func(arg core.Expr) bool { return Reads(arg, v) }) {
				return core.WithChild(e, 0, first)
			}
		case *core.Navigate:
			if first := replace(e.Source); first != nil {
				return core.WithChild(e, 0, first)
			}
		}
		return nil
	}
	if replaced := replace(body); replaced != nil {
		return replaced
	}
	return core.Bind(v, init, body)
}

// Reads reports whether a trace without Steps reads a variable.
func Reads(e core.Expr, v *core.Var) bool {
	switch e := e.(type) {
	case *core.Ref:
		return e.Var == v
	case *Checked:
		return Reads(e.Expr, v) || Reads(e.Fault, v)
	case *Done:
		return Reads(e.Expr, v)
	}
	return slices.ContainsFunc(core.Children(e), func(child core.Expr) bool { return Reads(child, v) })
}

// eager is ATL's let: it aborts if x does, whether or not the body reads it.
func (t *Translator) eager(name string, x Term, body func(Term) Term) Term {
	v, use := Variable(name, x)
	result := body(use)
	if t.mayFail(x.Expr) {
		result.Expr = If(apply(library.IsInvalid, use.Expr), invalid, result.Expr)
	}
	return Term{core.Bind(v, x.Expr, result.Expr), result.Shape}
}

// ShareAll evaluates operands in turn, each once, for a body that may read them in any way.
func (t *Translator) ShareAll(operands []Term, body func([]Term) Term) Term {
	i := slices.IndexFunc(operands, func(x Term) bool { return !simple(x.Expr) })
	if i < 0 {
		return body(operands)
	}
	return t.eager("operand", operands[i], func(x Term) Term {
		return t.ShareAll(slices.Concat(operands[:i], []Term{x}, operands[i+1:]), body)
	})
}

// Abort evaluates operands, and then aborts.
func (t *Translator) Abort(operands ...Term) Term {
	return t.ShareAll(operands, func([]Term) Term { return Check(Nothing, True, nil, true) })
}

// partial marks the result of an operation that is invalid outside its domain.
func partial(e core.Expr, shape Shape) Term {
	return Check(Term{e, shape}, apply(library.IsInvalid, e), nil, true)
}
