// Package core is a checked model: typed expressions whose names are resolved
// and whose dialect is lowered, so that each node has one meaning. The printer
// can still give back the text, since lowering only adds nodes that it skips.
package core

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/source"
)

// An Expr is a typed expression. Expressions never change once they are made.
type Expr interface {
	Type() types.Type
	Pos() source.Pos
}

// Node is what all expressions have.
type Node struct {
	T  types.Type
	At source.Pos
}

// Type returns the static type.
func (n Node) Type() types.Type { return n.T }

// Pos returns the position in the user's file.
func (n Node) Pos() source.Pos { return n.At }

// A Var is a variable. Its identity is the pointer; an implicit one has no name.
type Var struct {
	Name string
	Type types.Type
}

type (
	// A Const is a value, or the lack of one that ends an unfolding.
	Const struct {
		Node
		Value value.Value
	}

	// A Ref reads a variable.
	Ref struct {
		Node
		Var *Var
	}

	// A Let binds a variable. Init may be invalid or have no value without harm.
	Let struct {
		Node
		Var        *Var
		Init, Body Expr
	}

	// An If is invalid if its condition is null or invalid.
	If struct {
		Node
		Cond, Then, Else Expr
	}

	// A Fallback is X, or Else where X is null or invalid. It is how a dialect
	// without invalid is lowered, and has no syntax.
	Fallback struct {
		Node
		X    Expr
		Else value.Value
	}

	// A Collection is a collection literal.
	Collection struct {
		Node
		Kind  types.Kind
		Items []Item
	}

	// A Tuple is a tuple literal, with its parts in the order of its type's.
	Tuple struct {
		Node
		Parts []Expr
	}

	// A Part reads a part of a tuple.
	Part struct {
		Node
		Source Expr
		Name   string
	}

	// A Navigate reads a stored feature.
	Navigate struct {
		Node
		Source  Expr
		Feature *types.Feature
		// All makes it give the Set of all that a single-valued reference holds,
		// which in a state that is not valid may be several objects. Only rules use it.
		All bool
	}

	// A Call calls an operation of the model or reads a derived feature. It is
	// invalid if an operand is, or if the receiver is null.
	Call struct {
		Node
		Op   *Operation
		Args []Expr // the receiver first, if Op has one
	}

	// A Builtin calls an operation of the library.
	Builtin struct {
		Node
		Op   *library.Op
		Args []Expr // the source first
	}

	// A Loop calls an iterator of the library.
	Loop struct {
		Node
		Op     *library.Op
		Source Expr
		Vars   []*Var
		Body   Expr
	}

	// An Iterate folds a collection. It is invalid as soon as its accumulator is.
	Iterate struct {
		Node
		Source     Expr
		Var, Acc   *Var
		Init, Body Expr
	}

	// An AtPre makes X, a Navigate, Call or Builtin, read the state before a
	// step; its operands are not affected. It is invalid for a receiver that the step made.
	// It occurs in postconditions, and in the statements made from them.
	AtPre struct {
		Node
		X Expr
	}

	// An IsNew asks whether a step made an object. It occurs where AtPre can.
	IsNew struct {
		Node
		X Expr
	}
)

// An Item is an element of a collection literal or, with Last, a range. A range
// with a null bound is invalid, or one null element if NullIfUndefined is set.
type Item struct {
	First, Last     Expr
	NullIfUndefined bool
}

// Use returns an expression that reads v.
func (v *Var) Use(at source.Pos) Expr { return &Ref{Node{v.Type, at}, v} }

// Apply calls the first library row with this ID that takes args. There must be one.
func Apply(id library.ID, args ...Expr) Expr {
	operands := make([]types.Type, len(args))
	for i, arg := range args {
		operands[i] = arg.Type()
	}
	for _, op := range library.All() {
		if op.ID != id {
			continue
		}
		if t := op.Apply(operands); t != nil {
			return &Builtin{Node{t, args[0].Pos()}, op, args}
		}
	}
	panic("core: " + library.ByID(id).Name + " does not take these operands")
}

// Instances returns Class.allInstances().
func Instances(class *types.Class) Expr {
	return Apply(library.AllInstances, &Const{Node{types.Meta{Of: class}, class.Pos}, value.Type{Type: class}})
}

// Bare returns e without the Fallback nodes around it.
func Bare(e Expr) Expr {
	for {
		f, ok := e.(*Fallback)
		if !ok {
			return e
		}
		e = f.X
	}
}

// open returns a copy of e that shares nothing that the caller can change, and
// the places in it that hold its sub-expressions.
func open(e Expr) (Expr, []*Expr) {
	places := func(list []Expr) []*Expr {
		result := make([]*Expr, len(list))
		for i := range list {
			result[i] = &list[i]
		}
		return result
	}
	switch e := e.(type) {
	case *Let:
		c := *e
		return &c, []*Expr{&c.Init, &c.Body}
	case *If:
		c := *e
		return &c, []*Expr{&c.Cond, &c.Then, &c.Else}
	case *Fallback:
		c := *e
		return &c, []*Expr{&c.X}
	case *Collection:
		c := *e
		c.Items = slices.Clone(e.Items)
		var result []*Expr
		for i := range c.Items {
			if result = append(result, &c.Items[i].First); c.Items[i].Last != nil {
				result = append(result, &c.Items[i].Last)
			}
		}
		return &c, result
	case *Tuple:
		c := &Tuple{e.Node, slices.Clone(e.Parts)}
		return c, places(c.Parts)
	case *Part:
		c := *e
		return &c, []*Expr{&c.Source}
	case *Navigate:
		c := *e
		return &c, []*Expr{&c.Source}
	case *Call:
		c := &Call{e.Node, e.Op, slices.Clone(e.Args)}
		return c, places(c.Args)
	case *Builtin:
		c := &Builtin{e.Node, e.Op, slices.Clone(e.Args)}
		return c, places(c.Args)
	case *Loop:
		c := *e
		return &c, []*Expr{&c.Source, &c.Body}
	case *Iterate:
		c := *e
		return &c, []*Expr{&c.Source, &c.Init, &c.Body}
	case *AtPre:
		c := *e
		return &c, []*Expr{&c.X}
	case *IsNew:
		c := *e
		return &c, []*Expr{&c.X}
	}
	return e, nil
}

// Children returns the direct sub-expressions of e.
func Children(e Expr) []Expr {
	_, places := open(e)
	children := make([]Expr, len(places))
	for i, place := range places {
		children[i] = *place
	}
	return children
}

// WithChildren returns a copy of e whose direct sub-expressions are changed.
func WithChildren(e Expr, change func(Expr) Expr) Expr {
	copied, places := open(e)
	for _, place := range places {
		*place = change(*place)
	}
	return copied
}

// Walk calls visit for e, which may be nil, and all that is in it, parents first.
func Walk(e Expr, visit func(Expr)) {
	if e == nil {
		return
	}
	visit(e)
	for _, child := range Children(e) {
		Walk(child, visit)
	}
}

// Rewrite copies e, which may be nil, children first. change gets each copy,
// may alter it, and returns what takes its place.
func Rewrite(e Expr, change func(Expr) Expr) Expr {
	if e == nil {
		return nil
	}
	return change(WithChildren(e, func(child Expr) Expr { return Rewrite(child, change) }))
}

// FreeVars returns the variables that e reads and does not bind, in the order of their first use.
func FreeVars(e Expr) []*Var {
	var free []*Var
	known := map[*Var]bool{}
	Walk(e, func(e Expr) {
		switch e := e.(type) {
		case *Let:
			known[e.Var] = true
		case *Loop:
			for _, v := range e.Vars {
				known[v] = true
			}
		case *Iterate:
			known[e.Var], known[e.Acc] = true, true
		case *Ref:
			if !known[e.Var] {
				known[e.Var] = true
				free = append(free, e.Var)
			}
		}
	})
	return free
}
