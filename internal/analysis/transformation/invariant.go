package transformation

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A transposer rewrites OCL of a target metamodel so that it reads the source. An object becomes its identity, and a literal its text.
type transposer struct {
	*target
	vars map[*core.Var]*core.Var
	ops  map[*core.Operation]*core.Operation
	// compared has the anonymous elements whose objects are compared, which is right only if no two look alike.
	compared []*atl.Element
}

// transposed returns the body of an invariant for the object of an identity.
func (t *target) transposed(invariant *core.Constraint, self term) core.Expr {
	r := &transposer{target: t, vars: map[*core.Var]*core.Var{}, ops: map[*core.Operation]*core.Operation{}}
	var body core.Expr
	if self.Expr == nil {
		body = r.expr(invariant.Closed())
	} else {
		body = bindIn(r.variable(invariant.Self), self.Expr, r.expr(invariant.Body))
	}
	if t.guessesOrder && core.Reaches([]core.Expr{invariant.Body}, readsOrder) {
		return t.perhaps(fillingOrder)
	}
	return rewrite.If(rewrite.And(seq.Map(r.compared, t.looksAlone)...), body, t.perhaps("whether two objects that a lazy or called rule makes for the same arguments are one"))
}

func (r *transposer) typeOf(t types.Type) types.Type {
	switch t := t.(type) {
	case *types.Class:
		return r.shapeOf(t).Static()
	case *types.Enum:
		if t.Tagged == nil {
			return types.String
		}
	case types.Collection:
		return types.Collection{Kind: t.Kind, Elem: r.typeOf(t.Elem)}
	case *types.Tuple:
		if t.Data == nil {
			return types.NewTuple(seq.Map(t.Parts, func(p types.Part) types.Part { return types.Part{Name: p.Name, Type: r.typeOf(p.Type)} })...)
		}
	}
	return t
}

func (r *transposer) variable(v *core.Var) *core.Var {
	if r.vars[v] == nil {
		r.vars[v] = &core.Var{Name: v.Name, Type: r.typeOf(v.Type)}
	}
	return r.vars[v]
}

// opaque stands for an expression that is not rewritten.
func (r *transposer) opaque(what string, t types.Type) core.Expr {
	return r.env.Opaque("unknown", what, r.module.module.Pos(), r.typeOf(t))
}

// identityOf returns an expression that is an object, or may be one, as a term.
func (r *transposer) identityOf(e core.Expr) term {
	shape := r.shapeOf(e.Type())
	if !types.Is[*types.Class](e.Type()) {
		shape = shape.Join(atl.Of(types.String))
	}
	return term{Expr: r.expr(e), Shape: shape.OrNull(true)}
}

// ofObject returns what each makes of an object, and invalid for null.
func (r *transposer) ofObject(e core.Expr, each func(term) term) core.Expr {
	return atl.Share("object", r.identityOf(e), func(x term) term {
		return atl.Choose(atl.IsNull(x), atl.Nothing, each(term{Expr: x.Expr, Shape: x.Shape.Defined()}))
	}).Expr
}

func (r *transposer) compares(t types.Type) {
	if tuple, ok := types.Innermost(t).(*types.Tuple); ok {
		for _, part := range tuple.Parts {
			r.compares(part.Type)
		}
	}
	for _, alt := range r.madeOf(types.Innermost(t)).Only(isAnonymous).Alts {
		r.compared = seq.AppendNew(r.compared, alt.(*atl.Element))
	}
}

func (r *transposer) expr(e core.Expr) core.Expr {
	return rewrite.Cast(atl.Plain(r.rewritten(e)), r.typeOf(e.Type()))
}

func (r *transposer) rewritten(e core.Expr) core.Expr {
	node := core.Node{T: r.typeOf(e.Type()), At: e.Pos()}
	switch e := e.(type) {
	case *core.Ref:
		return r.variable(e.Var).Use(e.At)
	case *core.Const:
		return r.constant(e)
	case *core.Let:
		return core.Bind(r.variable(e.Var), r.expr(e.Init), r.expr(e.Body))
	case *core.Navigate:
		return r.ofObject(e.Source, func(x term) term { return r.inKind(r.navigate(x, e.Feature), e.T) })
	case *core.Call:
		return r.call(e)
	case *core.Builtin:
		return r.builtin(e, node)
	case *core.Loop:
		if e.Op.ID == library.IsUnique || e.Op.ID == library.Closure {
			r.compares(e.Body.Type())
		}
		return &core.Loop{Node: node, Op: e.Op, Source: r.expr(e.Source), Vars: seq.Map(e.Vars, r.variable), Body: r.expr(e.Body)}
	case *core.Iterate:
		return &core.Iterate{Node: node, Source: r.expr(e.Source), Var: r.variable(e.Var), Acc: r.variable(e.Acc), Init: r.expr(e.Init), Body: r.expr(e.Body)}
	case *core.Collection:
		if e.Kind.Unique() && len(e.Items) > 1 {
			r.compares(e.T)
		}
	}
	copied := core.WithChildren(e, r.expr)
	switch copied := copied.(type) {
	case *core.If:
		copied.Node = node
	case *core.Fallback:
		copied.Node = node
	case *core.Collection:
		copied.Node = node
	case *core.Tuple:
		copied.Node = node
	case *core.Part:
		copied.Node = node
	}
	return copied
}

func (r *transposer) constant(e *core.Const) core.Expr {
	switch v := e.Value.(type) {
	case value.Literal:
		if v.Enum.Tagged == nil {
			return atl.Text(r.attributes.Literals(v.Enum)[v.Index]).Expr
		}
	case value.Type:
		if !types.Identical(r.typeOf(v.Type), v.Type) {
			return r.opaque("a type of the target as a value", types.Meta{Of: types.Any})
		}
	}
	return e
}

// inKind returns a sequence as a collection of the kind of a type, and any other value as it is.
func (r *transposer) inKind(x term, t types.Type) term {
	if c, ok := t.(types.Collection); ok && x.Shape.Many() && c.Kind != types.Sequence {
		return term{Expr: core.Apply(library.Conversions[c.Kind], x.Expr), Shape: atl.CollectionOf(c.Kind, x.Shape.Elem())}
	}
	return x
}

// call calls the operation that the class of the receiver has.
func (r *transposer) call(e *core.Call) core.Expr {
	invoke := func(op *core.Operation, args []core.Expr) core.Expr {
		copied := r.ops[op]
		if op.Body == nil {
			return r.opaque("the operation "+op.String()+", which has no OCL", e.T)
		}
		if copied == nil {
			copied = r.NewOperation(strings.ReplaceAll(op.String(), "::", "$"), op.Pos)
			copied.Vars, copied.Returns, r.ops[op] = seq.Map(op.Vars, r.variable), r.typeOf(op.Returns), copied
			copied.Body = rewrite.Cast(r.expr(op.Body), copied.Returns)
		}
		cast := slices.Clone(args)
		for i, arg := range args {
			cast[i] = rewrite.Cast(arg, copied.Vars[i].Type)
		}
		return copied.Call(e.At, cast...)
	}
	if e.Op.Owner == nil {
		return invoke(e.Op, seq.Map(e.Args, r.expr))
	}
	rest := seq.Map(e.Args[1:], r.expr)
	return r.ofObject(e.Args[0], func(x term) term {
		args := append([]core.Expr{x.Expr}, rest...)
		result := invoke(e.Op, args)
		for _, op := range e.Op.Variants()[1:] {
			result = rewrite.If(r.isA(x, func(class *types.Class) bool { return e.Op.For(class) == op }), invoke(op, args), result)
		}
		return term{Expr: result}
	})
}

func (r *transposer) builtin(e *core.Builtin, node core.Node) core.Expr {
	id, named := e.Op.ID, types.Type(nil)
	if written, ok := rewrite.ValueOf(e.Args[len(e.Args)-1]).(value.Type); ok {
		named = written.Type
	}
	class, ofClass := named.(*types.Class)
	is := func(x term) core.Expr {
		exactly := id == library.IsTypeOf || id == library.SelectByType
		return r.isA(x, func(other *types.Class) bool { return other == class || !exactly && other.Is(class) })
	}
	enum, ofEnum := named.(*types.Enum)
	switch {
	case id == library.AllInstances && ofEnum:
		return atl.LiteralOf(types.Set, seq.Map(r.attributes.Literals(enum), atl.Text)...).Expr
	case id == library.AllInstances && (ofClass || named == types.Any):
		r.compares(named)
		return r.inKind(r.instances(named, ""), e.T).Expr
	case ofClass && (id == library.IsKindOf || id == library.IsTypeOf):
		return r.ofObject(e.Args[0], func(x term) term { return atl.Boolean(is(x)) })
	case ofClass && id == library.AsType:
		return atl.Share("object", r.identityOf(e.Args[0]), func(x term) term { return atl.Choose(rewrite.Or(atl.IsNull(x), is(x)), x, atl.Nothing) }).Expr
	case ofClass && (id == library.SelectByKind || id == library.SelectByType):
		v, x := atl.Each("object", term{Expr: r.expr(e.Args[0]), Shape: atl.CollectionOf(types.Sequence, r.shapeOf(types.Any).OrNull(true))})
		return core.Quantify(library.Select, r.expr(e.Args[0]), v, rewrite.And(rewrite.Not(atl.IsNull(x)), is(x)))
	case id == library.Container:
		return r.ofObject(e.Args[0], r.container)
	case id == library.Contents, id == library.TypeOf, id == library.ToString && !types.Is[types.Basic](e.Args[0].Type()) && !r.speltAsNamed(e.Args[0].Type()):
		return r.opaque(e.Op.Name+", in an invariant of the target", e.T)
	}
	switch unique, _ := e.T.(types.Collection); {
	case slices.Contains(positional, id):
	case slices.ContainsFunc(e.Args, func(arg core.Expr) bool { return rewrite.ValueOf(core.Bare(arg)) == value.Null }), id == library.AsSingleton:
	case core.ComparisonOf(id) != core.NoComparison, unique.Elem != nil && unique.Kind.Unique():
		r.compares(e.Args[0].Type())
	}
	return &core.Builtin{Node: node, Op: e.Op, Args: seq.Map(e.Args, r.expr)}
}

// speltAsNamed reports whether a type is an enumeration whose literals have their names as their texts.
func (r *transposer) speltAsNamed(t types.Type) bool {
	enum, ok := t.(*types.Enum)
	return ok && slices.Equal(r.attributes.Literals(enum), enum.Literals)
}
