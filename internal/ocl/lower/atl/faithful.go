package atl

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A translation has OCL's numbers and strings, which suits the search for a witness that a run then checks. To rule
// a problem out takes Java's. So the translation marks what the engine computes, and [Faithful] rewrites those places.

// marked holds copies of the operations of the library that Java computes in another way. A node that has one is computed by the engine.
var marked = func() map[*library.Op]*library.Op {
	copies := map[*library.Op]*library.Op{}
	for _, id := range []library.ID{
		library.Add, library.Subtract, library.Multiply, library.Divide, library.Sum, library.ToReal,
		library.Length, library.Substring, library.Find, library.FindLast, library.Characters, library.ToUpper, library.ToLower,
		library.Less, library.LessOrEqual, library.Greater, library.GreaterOrEqual,
	} {
		for _, op := range library.WithID(id) {
			copies[op] = new(*op)
		}
	}
	return copies
}()

// These mark a division by 1 that stands for the conversion of a number to a double, or to a float.
var toDouble, toFloat = new(*library.ByID(library.Divide)), new(*library.ByID(library.Divide))

// byEngine reports whether a node has a mark.
func byEngine(e *core.Builtin) bool {
	return e.Op == toDouble || e.Op == toFloat || slices.ContainsFunc(library.WithID(e.Op.ID), func(op *library.Op) bool { return marked[op] == e.Op })
}

// computed applies an operation of the library, with a mark if it is ATL's. A precondition has ATL's strings, but exact numbers.
func (env Env) computed(id library.ID, args ...core.Expr) core.Expr {
	e := apply(id, args...).(*core.Builtin)
	if twin := marked[e.Op]; twin != nil && env.Rules != nil && (!env.Assumed || e.T != types.Real) {
		e.Op = twin
	}
	return e
}

// converted returns a number as a Real, with toDouble or toFloat for its mark.
func converted(mark *library.Op, n Term) Term {
	e := apply(library.Divide, n.Expr, integer(1)).(*core.Builtin)
	e.Op = mark
	return Term{e, Of(types.Real)}
}

// Faithful returns the revision of the conditions of a search. demands has all that the search asks of a source, and texts the strings
// that its scope lists. A revised condition has the value that it has on the engine, or none where that depends on something of Java's
// that OCL cannot say. It is the condition itself if nothing differs.
func Faithful(demands []core.Expr, texts []value.Value) func(core.Expr) core.Expr {
	pairs := slices.ContainsFunc(texts, beyondBasic) || tellsPairs(demands)
	return func(e core.Expr) core.Expr {
		r := &reviser{pairs || tellsPairs([]core.Expr{e}), map[*core.Operation]*core.Operation{}}
		if r.findChanged(e); !r.differs(e) {
			return e
		}
		return r.expr(e, nil)
	}
}

// A reviser rewrites the marked nodes of a condition.
type reviser struct {
	// pairs says that it can matter that Java counts a character beyond U+FFFF twice.
	pairs bool
	// ops gives the revised copy of each operation that needs one.
	ops map[*core.Operation]*core.Operation
}

// findChanged makes the copies of the operations that e can call.
func (r *reviser) findChanged(e core.Expr) {
	reached := core.Reachable([]core.Expr{e})
	for grew := true; grew; {
		grew = false
		for _, op := range slices.Backward(reached) {
			if r.ops[op] == nil && op.Text == nil && r.differs(op.Body) {
				r.ops[op], grew = new(*op), true
			}
		}
	}
	for _, op := range reached {
		if copied := r.ops[op]; copied != nil {
			copied.Body = r.expr(op.Body, nil)
		}
	}
}

// differs reports whether the engine can give e, which may be nil, another value than OCL does.
func (r *reviser) differs(e core.Expr) bool {
	return core.Contains(e, func(e core.Expr) bool {
		switch e := e.(type) {
		case *core.Call:
			return r.ops[e.Op] != nil
		case *core.Builtin:
			return rounds(e) || r.differsOnText(e)
		}
		return r.sortsTexts(e)
	})
}

// A definition is a variable around a place. Its value is nil unless a let binds it.
type definition struct {
	v     *core.Var
	value core.Expr
	outer *definition
}

// valueOf returns what a let has bound e to, if that is a variable and the value means the same here. Otherwise it returns e.
func (d *definition) valueOf(e core.Expr) core.Expr {
	ref, ok := e.(*core.Ref)
	var since []*core.Var
	for at := d; ok && at != nil; at = at.outer {
		if since = append(since, at.v); at.v != ref.Var {
			continue
		}
		if at.value == nil || slices.ContainsFunc(since, func(v *core.Var) bool { return core.Mentions(at.value, v) }) {
			break
		}
		return at.value
	}
	return e
}

func (r *reviser) expr(e core.Expr, in *definition) core.Expr {
	if call, ok := e.(*core.Builtin); ok {
		if revised := r.numberTest(call, in); revised != nil {
			return revised
		}
		if revised := r.caseTest(call, in); revised != nil {
			return revised
		}
	}
	inside := in
	vars, _ := core.Binding(e)
	for _, v := range vars {
		inside = &definition{v: v, outer: inside}
	}
	if let, ok := e.(*core.Let); ok {
		inside.value = let.Init
	}
	left := len(core.Children(e))
	copied := core.WithChildren(e, func(child core.Expr) core.Expr {
		if left--; left == 0 { // The body comes last.
			return r.expr(child, inside)
		}
		return r.expr(child, in)
	})
	switch copied := copied.(type) {
	case *core.Call:
		if op := r.ops[copied.Op]; op != nil {
			copied.Op = op
		}
	case *core.Loop:
		if r.sortsTexts(copied) {
			copied.Body = orderly(copied.Body)
		}
	case *core.Builtin:
		if rounds(copied) {
			return rounded(copied)
		} else if r.differsOnText(copied) {
			return r.onText(copied)
		}
	}
	return copied
}

// withOperands returns what body makes of a copy of e that may be written several times.
func withOperands(e *core.Builtin, body func(*core.Builtin) core.Expr) core.Expr {
	i := slices.IndexFunc(e.Args, func(arg core.Expr) bool { return !simple(arg) })
	if i < 0 {
		return body(e)
	}
	return once(e.Args[i], func(x core.Expr) core.Expr { return withOperands(core.WithChild(e, i, x).(*core.Builtin), body) })
}

// once binds x for a body that reads it several times.
func once(x core.Expr, body func(core.Expr) core.Expr) core.Expr {
	return Share("operand", Term{Expr: x}, func(x Term) Term { return Term{Expr: body(x.Expr)} }).Expr
}

// Uncomputed describes an operation without a body that [Faithful] has put in a condition, and is "" for any other.
func Uncomputed(op *core.Operation) string { return uncomputed[op] }

var uncomputed = map[*core.Operation]string{}

// ofEngine declares a function of Java, while the package starts. It has no body, but a proof knows that it is a function, if it has arguments.
func ofEngine(name, what string, result types.Type, params ...types.Type) *core.Operation {
	op := &core.Operation{Name: name, Returns: result, Total: len(params) > 0}
	op.Vars = seq.Map(params, func(t types.Type) *core.Var { return &core.Var{Name: "x", Type: t} })
	uncomputed[op] = what
	return op
}
