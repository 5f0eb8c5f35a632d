// Package weaken over-approximates a path condition by a weaker one, which more snapshots
// meet and which costs far less to search. If the weaker one has no witness, neither has the original.
//
// It keeps where values come from and forgets the rest: the first element of a list becomes
// any element, and a test that recurses over strings may be true or false. This is sound because
// a path condition is monotone: an invalid value is an abort, so putting a proper value in its
// place can only make the condition true more often.
package weaken

import (
	"cmp"
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A predicate returns a condition that is true whenever some property holds of x.
// x may be hard, in the sense of [costs], but the condition is not.
type predicate func(x core.Expr) core.Expr

type weakener struct {
	*costs
	fuel     int
	versions map[version]*core.Operation
	assumed  map[*core.Operation]*hypothesis
}

// A version identifies the weakening of an operation for one wanted result.
type version struct {
	op     *core.Operation
	wanted bool
}

// maxSteps bounds the work. What is left after so many steps is weakened to true.
const maxSteps = 30000

// Conditions returns up to two weaker conditions: one that forgets positions in lists, and one
// without recursion. It returns none if nothing in e is hard. Each is a list of cases, and holds if one of them does.
func Conditions(e core.Expr) (found [][]core.Expr) {
	for _, keepsPositions := range []bool{false, true} {
		w := &weakener{newCosts(e, keepsPositions), maxSteps, map[version]*core.Operation{}, map[*core.Operation]*hypothesis{}}
		if !w.hard(e) || keepsPositions && !slices.Contains(slices.Collect(maps.Values(w.recursive)), true) {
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

// unknown returns a hard expression of which only the type is known.
func unknown(t types.Type) *core.Call {
	return &core.Call{Node: core.Node{T: t}, Op: &core.Operation{Name: "unknown", Returns: t}}
}

// bind applies k to an expression that is not hard, through a let unless it is trivial.
func (w *weakener) bind(name string, e core.Expr, k predicate) core.Expr {
	switch e.(type) {
	case *core.Ref, *core.Const, *core.Tuple:
		return k(e)
	}
	v := &core.Var{Name: name, Type: e.Type()}
	body := k(v.Use(e.Pos()))
	if !core.Mentions(body, v) {
		return body
	}
	return core.Bind(v, w.keep(e), body)
}

// distribute applies f to the branches of an if, the body of a let or the body of a
// hard call, and combines the results. It returns nil for any other expression.
func (w *weakener) distribute(e core.Expr, f func(core.Expr) core.Expr) core.Expr {
	switch e := e.(type) {
	case *core.If:
		if !w.hard(e.Cond) {
			if then, otherwise := f(e.Then), f(e.Else); then != otherwise {
				return rewrite.If(w.keep(e.Cond), then, otherwise)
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

// hoistObject finds the first operand of e that is hard and gives an object, and applies f
// to e with each possible object in its place. It returns nil if there is no such operand.
func (w *weakener) hoistObject(e core.Expr, f func(core.Expr) core.Expr) core.Expr {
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

// value returns a condition that is true whenever e has a value of which k holds.
// If e gives an object, then k gets an expression that is not hard.
func (w *weakener) value(name string, e core.Expr, k predicate) core.Expr {
	class, isObject := e.Type().(*types.Class)
	again := func(e core.Expr) core.Expr { return w.value(name, e, k) }
	switch {
	case rewrite.ValueOf(e) == value.Invalid:
		return rewrite.False
	case !w.hard(e):
		return w.bind(name, e, k)
	case w.spent():
		return rewrite.True
	}
	if call, ok := e.(*core.Builtin); ok && (call.Op.ID == library.First || call.Op.ID == library.Last || call.Op.ID == library.At) {
		return w.element(name, call.Args[0], func(x core.Expr) core.Expr { return again(rewrite.Cast(x, e.Type())) })
	}
	if !isObject && types.Is[*types.Tuple](e.Type()) {
		if result := w.distribute(e, again); result != nil {
			return result
		}
	}
	if !isObject {
		return k(e)
	}
	if result := w.distribute(e, again); result != nil {
		return result
	}
	if call, ok := e.(*core.Call); ok {
		if result := w.byInduction(call, k, again); result != nil {
			return result
		}
	}
	if result := w.hoistObject(e, again); result != nil {
		return result
	}
	return rewrite.Or(k(&core.Const{Node: core.Node{T: class}, Value: value.Null}), w.element(name, core.Instances(class), k))
}

// truth returns a condition that is true whenever e has the wanted truth value.
func (w *weakener) truth(e core.Expr, wanted bool) core.Expr {
	again := func(e core.Expr) core.Expr { return w.truth(e, wanted) }
	switch c, _ := e.(*core.Const); {
	case c != nil:
		return rewrite.Truth(c.Value == value.Bool(wanted))
	case !w.hard(e) && wanted:
		return w.keep(e)
	case !w.hard(e):
		return rewrite.Not(w.keep(e))
	case w.spent():
		return rewrite.True
	}
	if result := w.connective(e, wanted); result != nil {
		return result
	}
	if call, ok := e.(*core.Call); ok && w.keepsPositions && w.recursive[call.Op] {
		return cmp.Or(w.byInduction(call, func(x core.Expr) core.Expr { return w.truth(x, wanted) }, again), rewrite.True)
	}
	if call, ok := e.(*core.Call); ok && call.Op.Body != nil && call.Op.Owner == nil && takesAtoms(call.Op) && !slices.ContainsFunc(call.Args, w.hard) {
		return w.weakenedCall(call, wanted)
	}
	if result := w.distribute(e, again); result != nil {
		return result
	}
	if result := w.hoistObject(e, again); result != nil {
		return result
	}
	if call, ok := e.(*core.Call); ok && call.Op.Body != nil && call.Op.Owner == nil && !w.recursive[call.Op] { // Only an argument is hard.
		return again(rewrite.Inline(call.Op, call.Args))
	}
	return rewrite.True
}

// connective is truth for the nodes that join Booleans, and nil for others.
func (w *weakener) connective(e core.Expr, wanted bool) core.Expr {
	join := func(all bool, operands ...core.Expr) core.Expr {
		weak := seq.Map(operands, func(operand core.Expr) core.Expr { return w.truth(operand, wanted) })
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
	case (id == library.Equal && wanted || id == library.NotEqual && !wanted) && rewrite.ValueOf(call.Args[1]) == value.Null:
		return w.null(call.Args[0])
	case id == library.IsInvalid && !wanted:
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

// null returns a condition that is true whenever e is null.
func (w *weakener) null(e core.Expr) core.Expr {
	isNull := func(x core.Expr) core.Expr { return core.Apply(library.Equal, x, core.Null(x.Pos())) }
	switch call, isBuiltin := e.(*core.Builtin); {
	case !w.hard(e):
		return isNull(w.keep(e))
	case w.spent():
		return rewrite.True
	case types.Is[*types.Class](e.Type()):
		return w.value("object", e, isNull)
	case isBuiltin && call.Op.ID == library.AsType:
		return w.null(call.Args[0])
	case isBuiltin && e.Type() == types.String && call.Args[0].Type() == types.String, isBuiltin && call.Op.ID == library.ToString:
		return rewrite.False
	}
	switch e := e.(type) {
	case *core.Tuple:
		return rewrite.False
	case *core.Call:
		if e.Op.Total {
			return rewrite.False
		} else if w.recursive[e.Op] {
			return cmp.Or(w.byInduction(e, isNull, w.null), rewrite.True)
		}
	}
	if result := w.distribute(e, w.null); result != nil {
		return result
	}
	if result := w.hoistObject(e, w.null); result != nil {
		return result
	}
	if call, ok := e.(*core.Call); ok && call.Op.Body != nil && call.Op.Owner == nil {
		return w.null(rewrite.Inline(call.Op, call.Args))
	}
	return rewrite.True
}

// valid returns a condition that is true whenever e has a value.
func (w *weakener) valid(e core.Expr) core.Expr {
	if _, isCall := e.(*core.Call); !w.hard(e) {
		return rewrite.Not(core.Apply(library.IsInvalid, w.keep(e)))
	} else if !isCall && !w.spent() {
		return cmp.Or(w.distribute(e, w.valid), rewrite.True)
	}
	return rewrite.True
}

// weakenedCall returns a call of the weakened operation, which is recursive if the original is.
func (w *weakener) weakenedCall(call *core.Call, wanted bool) core.Expr {
	op := w.versions[version{call.Op, wanted}]
	if op == nil {
		op = &core.Operation{Name: call.Op.Name + map[bool]string{true: "$maybe", false: "$maybeNot"}[wanted], Vars: call.Op.Vars, Returns: types.Boolean, Body: rewrite.True}
		w.versions[version{call.Op, wanted}] = op
		outer := w.assumed
		w.assumed = map[*core.Operation]*hypothesis{}
		op.Body, w.assumed = w.truth(call.Op.Body, wanted), outer
	}
	return op.Call(call.At, seq.Map(call.Args, w.keep)...)
}

// Loosest returns the first of the weaker conditions as one, or e itself if there is none. It is true if nothing is left of a hard e.
func Loosest(e core.Expr) core.Expr {
	if found := Conditions(e); found != nil {
		return rewrite.Or(found[0]...)
	}
	if newCosts(e, false).hard(e) {
		return rewrite.True
	}
	return e
}
