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
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A claim gives a condition that is true whenever something holds of a value. The value may be hard; the condition is not.
type claim func(x core.Expr) core.Expr

type loosener struct {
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

// Conditions returns looser conditions, if anything in e is worth loosening: one that
// forgets positions, and one that has no recursion. Each is a list of cases, and holds if one of them does.
func Conditions(e core.Expr) (found [][]core.Expr) {
	for _, positions := range []bool{false, true} {
		l := &loosener{newCosts(e, positions), maxSteps, map[version]*core.Operation{}, map[*core.Operation]*hypothesis{}}
		if !l.hard(e) || positions && !slices.Contains(slices.Collect(maps.Values(l.recursive)), true) {
			continue
		}
		if looser := l.truth(e, true); looser != atl.True {
			found = append(found, split(looser))
		}
	}
	return found
}

func (l *loosener) spent() bool {
	l.fuel--
	return l.fuel < 0
}

// substitute puts x for v in e, and reads the parts of the tuples that this brings together with their names.
func substitute(e core.Expr, v *core.Var, x core.Expr) core.Expr {
	return core.Rewrite(e, func(e core.Expr) core.Expr {
		if ref, ok := e.(*core.Ref); ok && ref.Var == v {
			return x
		}
		if part, ok := e.(*core.Part); ok {
			source := part.Source
			if cast, ok := source.(*core.Builtin); ok && cast.Op.ID == library.AsType {
				source = cast.Args[0]
			}
			if tuple, ok := source.(*core.Tuple); ok {
				if i := slices.Index(tuple.T.(*types.Tuple).Names(), part.Name); i >= 0 {
					return atl.Cast(tuple.Parts[i], part.T)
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
func (l *loosener) bind(name string, e core.Expr, k claim) core.Expr {
	switch e.(type) {
	case *core.Ref, *core.Const, *core.Tuple:
		return k(e)
	}
	v := &core.Var{Name: name, Type: e.Type()}
	body := k(v.Use(e.Pos()))
	if !atl.Reads(body, v) {
		return body
	}
	return core.Bind(v, l.kept(e), body)
}

// through applies f to what e comes to, if it only picks among expressions or names a value. Otherwise it returns nil.
func (l *loosener) through(e core.Expr, f func(core.Expr) core.Expr) core.Expr {
	switch e := e.(type) {
	case *core.If:
		if !l.hard(e.Cond) {
			if then, otherwise := f(e.Then), f(e.Else); then != otherwise {
				return atl.If(l.kept(e.Cond), then, otherwise)
			} else if then == atl.True || then == atl.False {
				return then
			}
		}
		return atl.Or(atl.And(l.truth(e.Cond, true), f(e.Then)), atl.And(l.truth(e.Cond, false), f(e.Else)))
	case *core.Let:
		return l.value(e.Var.Name, e.Init, func(x core.Expr) core.Expr { return f(substitute(e.Body, e.Var, x)) })
	case *core.Call:
		if l.hardItself(e) && e.Op.Body != nil && e.Op.Owner == nil && !l.recursive[e.Op] {
			body := e.Op.Body
			for i, v := range slices.Backward(e.Op.Vars) {
				fresh := &core.Var{Name: v.Name, Type: v.Type}
				body = core.Bind(fresh, e.Args[i], substitute(body, v, fresh.Use(e.At)))
			}
			return f(body)
		}
	case *core.Const:
		if e.Value == value.Invalid {
			return atl.False
		}
	}
	return nil
}

// lifted applies f to e with the first object that a hard operand gives in that operand's place, or returns nil if there is none.
func (l *loosener) lifted(e core.Expr, f func(core.Expr) core.Expr) core.Expr {
	operands := core.Children(e)
	i := slices.IndexFunc(operands, func(x core.Expr) bool { return l.hard(x) && atl.Is[*types.Class](x.Type()) })
	switch e.(type) {
	case *core.Navigate, *core.Builtin, *core.Call:
		if i >= 0 {
			return l.value("object", operands[i], func(x core.Expr) core.Expr { return f(core.WithChild(e, i, x)) })
		}
	}
	return nil
}

// value returns a condition that is true whenever e has a value of which k holds. An object reaches k in an expression that is not hard.
func (l *loosener) value(name string, e core.Expr, k claim) core.Expr {
	class, isObject := e.Type().(*types.Class)
	again := func(e core.Expr) core.Expr { return l.value(name, e, k) }
	switch {
	case !l.hard(e):
		if c, ok := e.(*core.Const); ok && c.Value == value.Invalid {
			return atl.False
		}
		return l.bind(name, e, k)
	case l.spent():
		return atl.True
	}
	if call, ok := e.(*core.Builtin); ok && (call.Op.ID == library.First || call.Op.ID == library.Last || call.Op.ID == library.At) {
		return l.element(name, call.Args[0], func(x core.Expr) core.Expr { return again(atl.Cast(x, e.Type())) })
	}
	if !isObject {
		return k(e)
	}
	if result := l.through(e, again); result != nil {
		return result
	}
	if call, ok := e.(*core.Call); ok {
		if result := l.returned(call, k, again); result != nil {
			return result
		}
	}
	if result := l.lifted(e, again); result != nil {
		return result
	}
	return atl.Or(k(&core.Const{Node: core.Node{T: class}, Value: value.Null}), l.element(name, core.Instances(class), k))
}

// truth returns a condition that is true whenever e comes out as wanted.
func (l *loosener) truth(e core.Expr, wanted bool) core.Expr {
	again := func(e core.Expr) core.Expr { return l.truth(e, wanted) }
	switch c, _ := e.(*core.Const); {
	case c != nil:
		return map[bool]core.Expr{true: atl.True, false: atl.False}[c.Value == value.Bool(wanted)]
	case !l.hard(e) && wanted:
		return l.kept(e)
	case !l.hard(e):
		return atl.Not(l.kept(e))
	case l.spent():
		return atl.True
	}
	if result := l.connective(e, wanted); result != nil {
		return result
	}
	if call, ok := e.(*core.Call); ok && l.positions && l.recursive[call.Op] {
		return cmp.Or(l.returned(call, func(x core.Expr) core.Expr { return l.truth(x, wanted) }, again), atl.True)
	}
	if call, ok := e.(*core.Call); ok && call.Op.Body != nil && call.Op.Owner == nil && takesAtoms(call.Op) && !slices.ContainsFunc(call.Args, l.hard) {
		return l.loosened(call, wanted)
	}
	if result := l.through(e, again); result != nil {
		return result
	}
	if result := l.lifted(e, again); result != nil {
		return result
	}
	return atl.True
}

// connective is truth for the nodes that join Booleans, and nil for others.
func (l *loosener) connective(e core.Expr, wanted bool) core.Expr {
	join := func(all bool, operands ...core.Expr) core.Expr {
		loose := make([]core.Expr, len(operands))
		for i, operand := range operands {
			loose[i] = l.truth(operand, wanted)
		}
		if all {
			return atl.And(loose...)
		}
		return atl.Or(loose...)
	}
	if loop, ok := e.(*core.Loop); ok && len(loop.Vars) == 1 && loop.Op.ID == map[bool]library.ID{true: library.Exists, false: library.ForAll}[wanted] {
		return l.element(loop.Vars[0].Name, loop.Source, func(x core.Expr) core.Expr { return l.truth(substitute(loop.Body, loop.Vars[0], x), wanted) })
	}
	call, ok := e.(*core.Builtin)
	if !ok {
		return nil
	}
	list, _ := call.Args[0].(*core.Collection)
	switch id := call.Op.ID; {
	case id == library.Not:
		return l.truth(call.Args[0], !wanted)
	case id == library.And || id == library.Or:
		return join((id == library.And) == wanted, call.Args...)
	case id == library.IsInvalid && wanted:
		return atl.False // the run has aborted then
	case id == library.IsInvalid:
		return l.valid(call.Args[0])
	case id == library.NotEmpty && wanted, id == library.IsEmpty && !wanted:
		return l.element("element", call.Args[0], func(core.Expr) core.Expr { return atl.True })
	case list != nil && atl.IsConnective(call):
		return join((id == library.Excludes) == wanted, core.Children(list)...)
	case (id == library.Includes && wanted || id == library.Excludes && !wanted) && !l.hard(call.Args[1]):
		return l.element("element", call.Args[0], func(x core.Expr) core.Expr { return l.truth(core.Apply(library.Equal, x, call.Args[1]), true) })
	}
	return nil
}

// valid returns a condition that is true whenever e has a value.
func (l *loosener) valid(e core.Expr) core.Expr {
	if _, isCall := e.(*core.Call); !l.hard(e) {
		return atl.Not(core.Apply(library.IsInvalid, l.kept(e)))
	} else if !isCall && !l.spent() {
		return cmp.Or(l.through(e, l.valid), atl.True)
	}
	return atl.True
}

// loosened returns a call of the version of an operation, which recurses if that does.
func (l *loosener) loosened(call *core.Call, wanted bool) core.Expr {
	op := l.versions[version{call.Op, wanted}]
	if op == nil {
		op = &core.Operation{Name: call.Op.Name + map[bool]string{true: "$maybe", false: "$maybeNot"}[wanted], Vars: call.Op.Vars, Returns: types.Boolean, Body: atl.True}
		l.versions[version{call.Op, wanted}] = op
		outer := l.assumed
		l.assumed = map[*core.Operation]*hypothesis{}
		op.Body, l.assumed = l.truth(call.Op.Body, wanted), outer
	}
	loose := &core.Call{Node: core.Node{T: types.Boolean, At: call.At}, Op: op}
	for _, arg := range call.Args {
		loose.Args = append(loose.Args, l.kept(arg))
	}
	return loose
}
