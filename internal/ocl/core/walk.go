package core

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// open returns a shallow copy of e, and pointers to the fields of the copy that hold its sub-expressions.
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
			result = append(result, &c.Items[i].First)
			if c.Items[i].Last != nil {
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

// Children returns the direct sub-expressions of e, in a slice that must not be changed.
func Children(e Expr) []Expr {
	switch e := e.(type) { // Most nodes are of these kinds, and need no copy.
	case *Builtin:
		return slices.Clip(e.Args)
	case *Call:
		return slices.Clip(e.Args)
	case *Navigate:
		return []Expr{e.Source}
	}
	_, places := open(e)
	return seq.Map(places, func(place *Expr) Expr { return *place })
}

// WithChildren returns a copy of e whose direct sub-expressions are changed.
func WithChildren(e Expr, change func(Expr) Expr) Expr {
	copied, places := open(e)
	for _, place := range places {
		*place = change(*place)
	}
	return copied
}

// WithChild returns a copy of e with x at one place among its Children.
func WithChild(e Expr, place int, x Expr) Expr {
	copied, places := open(e)
	*places[place] = x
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

// Contains reports whether e, which may be nil, or anything in it passes test.
func Contains(e Expr, test func(Expr) bool) bool {
	return e != nil && (test(e) || slices.ContainsFunc(Children(e), func(child Expr) bool { return Contains(child, test) }))
}
