// Package weaken derives from a path condition one that more snapshots meet and
// that costs far less to search. If that has no witness, the path condition has none.
//
// It keeps where values come from and forgets the rest: the first element of a
// list becomes any element, and a test that takes string recursion comes out either way.
// It relies on a path condition being monotone: an invalid value is an abort, and
// the condition can only gain from a proper value in its place.
package weaken

import (
	"cmp"
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A claim gives a condition that is true whenever something holds of a value. The value may be hard; the condition is not.
type claim func(x core.Expr) core.Expr

type weakener struct {
	*costs
	fuel     int
	versions map[version]*core.Operation
	assumed  map[*core.Operation]*hypothesis
}

// A version is the operation that is true whenever another comes out as wanted.
type version struct {
	op     *core.Operation
	wanted bool
}

// maxSteps bounds the work. Past it, all that is left comes out either way.
const maxSteps = 30000

// Conditions returns weaker conditions, if anything in e is worth loosening: one that
// forgets positions, and one that has no recursion. Each is a list of cases, and holds if one of them does.
func Conditions(e core.Expr) (found [][]core.Expr) {
	for _, positions := range []bool{false, true} {
		w := &weakener{newCosts(e, positions), maxSteps, map[version]*core.Operation{}, map[*core.Operation]*hypothesis{}}
		if !w.hard(e) || positions && !slices.Contains(slices.Collect(maps.Values(w.recursive)), true) {
			continue
		}
		if weaker := w.truth(e, true); weaker != rewrite.True {
			found = append(found, split(weaker))
		}
	}
	return found
}

func (w *weakener) spent() bool {
	w.fuel--
	return w.fuel < 0
}

// substitute is rewrite.Replace, and then turns Tuple{a = x}.a into x. That gives
// a proper value where another part is invalid, which a weaker condition may do.
func substitute(e core.Expr, v *core.Var, x core.Expr) core.Expr {
	return core.Rewrite(rewrite.Replace(e, v, x), func(e core.Expr) core.Expr {
		if part, ok := e.(*core.Part); ok {
			source := part.Source
			if cast, ok := source.(*core.Builtin); ok && cast.Op.ID == library.AsType {
				source = cast.Args[0]
			}
			if tuple, ok := source.(*core.Tuple); ok {
				if i := slices.Index(tuple.T.(*types.Tuple).Names(), part.Name); i >= 0 {
					return rewrite.Cast(tuple.Parts[i], part.T)
				}
			}
		}
		return e
	})
}

// opaque returns a hard expression of which only the type is known.
func opaque(t types.Type) *core.Call {
	return &core.Call{Node: core.Node{T: t}, Op: &core.Operation{Name: "unknown", Returns: t}}
}

// bind returns the claim of the value of an expression that is not hard. Each binder gets a new variable, so that no substitution is captured.
func (w *weakener) bind(name string, e core.Expr, k claim) core.Expr {
	switch e.(type) {
	case *core.Ref, *core.Const, *core.Tuple:
		return k(e)
	}
	v := &core.Var{Name: name, Type: e.Type()}
	body := k(v.Use(e.Pos()))
	if !core.Mentions(body, v) {
		return body
	}
	return core.Bind(v, w.kept(e), body)
}

// through applies f to what e comes to, if it only picks among expressions or names a value. Otherwise it returns nil.
func (w *weakener) through(e core.Expr, f func(core.Expr) core.Expr) core.Expr {
	switch e := e.(type) {
	case *core.If:
		if !w.hard(e.Cond) {
			if then, otherwise := f(e.Then), f(e.Else); then != otherwise {
				return rewrite.If(w.kept(e.Cond), then, otherwise)
			} else if then == rewrite.True || then == rewrite.False {
				return then
			}
		}
		return rewrite.Or(rewrite.And(w.truth(e.Cond, true), f(e.Then)), rewrite.And(w.truth(e.Cond, false), f(e.Else)))
	case *core.Let:
		return w.value(e.Var.Name, e.Init, func(x core.Expr) core.Expr { return f(substitute(e.Body, e.Var, x)) })
	case *core.Call:
		if w.hardItself(e) && e.Op.Body != nil && e.Op.Owner == nil && !w.recursive[e.Op] {
			return f(rewrite.Inline(e.Op, e.Args))
		}
	case *core.Const:
		if e.Value == value.Invalid {
			return rewrite.False
		}
	}
	return nil
}

// lifted applies f to e with the first object that a hard operand gives in that operand's place, or returns nil if there is none.
func (w *weakener) lifted(e core.Expr, f func(core.Expr) core.Expr) core.Expr {
	operands := core.Children(e)
	i := slices.IndexFunc(operands, func(x core.Expr) bool { return w.hard(x) && types.Is[*types.Class](x.Type()) })
	switch e.(type) {
	case *core.Navigate, *core.Builtin, *core.Call:
		if i >= 0 {
			return w.value("object", operands[i], func(x core.Expr) core.Expr { return f(core.WithChild(e, i, x)) })
		}
	}
	return nil
}

// value returns a condition that is true whenever e has a value of which k holds. An object reaches k in an expression that is not hard.
func (w *weakener) value(name string, e core.Expr, k claim) core.Expr {
	class, isObject := e.Type().(*types.Class)
	again := func(e core.Expr) core.Expr { return w.value(name, e, k) }
	switch {
	case !w.hard(e):
		if c, ok := e.(*core.Const); ok && c.Value == value.Invalid {
			return rewrite.False
		}
		return w.bind(name, e, k)
	case w.spent():
		return rewrite.True
	}
	if call, ok := e.(*core.Builtin); ok && (call.Op.ID == library.First || call.Op.ID == library.Last || call.Op.ID == library.At) {
		return w.element(name, call.Args[0], func(x core.Expr) core.Expr { return again(rewrite.Cast(x, e.Type())) })
	}
	if !isObject {
		return k(e)
	}
	if result := w.through(e, again); result != nil {
		return result
	}
	if call, ok := e.(*core.Call); ok {
		if result := w.returned(call, k, again); result != nil {
			return result
		}
	}
	if result := w.lifted(e, again); result != nil {
		return result
	}
	return rewrite.Or(k(&core.Const{Node: core.Node{T: class}, Value: value.Null}), w.element(name, core.Instances(class), k))
}

// truth returns a condition that is true whenever e comes out as wanted.
func (w *weakener) truth(e core.Expr, wanted bool) core.Expr {
	again := func(e core.Expr) core.Expr { return w.truth(e, wanted) }
	switch c, _ := e.(*core.Const); {
	case c != nil:
		return rewrite.Truth(c.Value == value.Bool(wanted))
	case !w.hard(e) && wanted:
		return w.kept(e)
	case !w.hard(e):
		return rewrite.Not(w.kept(e))
	case w.spent():
		return rewrite.True
	}
	if result := w.connective(e, wanted); result != nil {
		return result
	}
	if call, ok := e.(*core.Call); ok && w.positions && w.recursive[call.Op] {
		return cmp.Or(w.returned(call, func(x core.Expr) core.Expr { return w.truth(x, wanted) }, again), rewrite.True)
	}
	if call, ok := e.(*core.Call); ok && call.Op.Body != nil && call.Op.Owner == nil && takesAtoms(call.Op) && !slices.ContainsFunc(call.Args, w.hard) {
		return w.weakenedCall(call, wanted)
	}
	if result := w.through(e, again); result != nil {
		return result
	}
	if result := w.lifted(e, again); result != nil {
		return result
	}
	return rewrite.True
}

// connective is truth for the nodes that join Booleans, and nil for others.
func (w *weakener) connective(e core.Expr, wanted bool) core.Expr {
	join := func(all bool, operands ...core.Expr) core.Expr {
		weak := make([]core.Expr, len(operands))
		for i, operand := range operands {
			weak[i] = w.truth(operand, wanted)
		}
		if all {
			return rewrite.And(weak...)
		}
		return rewrite.Or(weak...)
	}
	if loop, ok := e.(*core.Loop); ok && len(loop.Vars) == 1 && loop.Op.ID == map[bool]library.ID{true: library.Exists, false: library.ForAll}[wanted] {
		return w.element(loop.Vars[0].Name, loop.Source, func(x core.Expr) core.Expr { return w.truth(substitute(loop.Body, loop.Vars[0], x), wanted) })
	}
	call, ok := e.(*core.Builtin)
	if !ok {
		return nil
	}
	list, _ := call.Args[0].(*core.Collection)
	switch id := call.Op.ID; {
	case id == library.Not:
		return w.truth(call.Args[0], !wanted)
	case id == library.And || id == library.Or:
		return join((id == library.And) == wanted, call.Args...)
	case id == library.IsInvalid && wanted:
		return rewrite.False // the run has aborted then
	case id == library.IsInvalid:
		return w.valid(call.Args[0])
	case id == library.NotEmpty && wanted, id == library.IsEmpty && !wanted:
		return w.element("element", call.Args[0], func(core.Expr) core.Expr { return rewrite.True })
	case list != nil && atl.IsConnective(call):
		return join((id == library.Excludes) == wanted, core.Children(list)...)
	case (id == library.Includes && wanted || id == library.Excludes && !wanted) && !w.hard(call.Args[1]):
		return w.element("element", call.Args[0], func(x core.Expr) core.Expr { return w.truth(core.Apply(library.Equal, x, call.Args[1]), true) })
	}
	return nil
}

// valid returns a condition that is true whenever e has a value.
func (w *weakener) valid(e core.Expr) core.Expr {
	if _, isCall := e.(*core.Call); !w.hard(e) {
		return rewrite.Not(core.Apply(library.IsInvalid, w.kept(e)))
	} else if !isCall && !w.spent() {
		return cmp.Or(w.through(e, w.valid), rewrite.True)
	}
	return rewrite.True
}

// loosened returns a call of the version of an operation, which recurses if that does.
func (w *weakener) weakenedCall(call *core.Call, wanted bool) core.Expr {
	op := w.versions[version{call.Op, wanted}]
	if op == nil {
		op = &core.Operation{Name: call.Op.Name + map[bool]string{true: "$maybe", false: "$maybeNot"}[wanted], Vars: call.Op.Vars, Returns: types.Boolean, Body: rewrite.True}
		w.versions[version{call.Op, wanted}] = op
		outer := w.assumed
		w.assumed = map[*core.Operation]*hypothesis{}
		op.Body, w.assumed = w.truth(call.Op.Body, wanted), outer
	}
	weak := &core.Call{Node: core.Node{T: types.Boolean, At: call.At}, Op: op}
	for _, arg := range call.Args {
		weak.Args = append(weak.Args, w.kept(arg))
	}
	return weak
}
