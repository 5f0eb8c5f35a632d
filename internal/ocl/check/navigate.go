package check

import (
	"slices"

	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// named reports whether OCL reaches f by its name, and not through a route or oclIsInState.
func named(f *types.Feature) bool { return f != nil && f.Role == "" && !f.State }

// navigate reads a stored feature, or calls the operation of a derived one.
func (c context) navigate(from core.Expr, f *types.Feature, s *site) core.Expr {
	if f.Derived && c.derivers[f] == nil { // it is declared twice
		return broken(s.Pos())
	}
	if f.Derived {
		return c.inState(callOf(c.derivers[f], s.Pos(), from), s)
	}
	return c.inState(&core.Navigate{Node: core.Node{T: f.Type(), At: s.Pos()}, Source: from, Feature: f}, s)
}

func (c *checker) routesFrom(class *types.Class, role string) []*core.Route {
	return slices.DeleteFunc(slices.Clone(c.routes[role]), func(r *core.Route) bool { return !class.Is(r.From.Class) })
}

// byRole resolves from.role, from.role[start] and either with [qualifier values], or returns nil.
func (c context) byRole(from core.Expr, class *types.Class, s *site) core.Expr {
	routes := c.routesFrom(class, s.name)
	if len(routes) == 0 || s.Called {
		return nil
	}
	s.bracketsUsed = true
	brackets := s.Qualifiers
	if len(brackets) > 0 && (len(brackets) > 1 || len(routes) > 1 || routes[0].Qualified == nil) {
		start := bareName(brackets[0])
		i := slices.IndexFunc(routes, func(r *core.Route) bool { return r.From.Role == start })
		if i < 0 {
			err := c.errs.Addf(brackets[0][0].Pos(), "the brackets after %q must hold the role of the end that the navigation starts from", s.name)
			if err.Hint = "write " + s.name + "[" + routes[0].From.Role + "]"; len(routes) == 1 && routes[0].Qualified == nil {
				err.Message, err.Hint = s.name+" takes no qualifier", ""
			}
			return broken(s.Pos())
		}
		routes, brackets = routes[i:i+1], brackets[1:]
	}
	route := routes[0]
	switch {
	case len(routes) > 1 && routes[1].Association == route.Association:
		c.errs.Addf(s.Pos(), "%s is at several ends of %s, so %q is ambiguous", class, route.Association.Name, s.name).
			WithHint("name the end to start from: %s[%s] or %s[%s]", s.name, route.From.Role, s.name, routes[1].From.Role)
	case len(routes) > 1:
		c.errs.Addf(s.Pos(), "%s inherits the role %q from both %s and %s", class, s.name, route.From.Class, routes[1].From.Class).
			WithHint("write .oclAsType(%s) first", route.From.Class)
	case len(brackets) == 0:
		return c.narrow(c.navigate(from, route.Feature, s), route, class)
	case len(brackets) > 1 || route.Qualified == nil || len(brackets[0]) != len(route.From.Qualifiers):
		c.errs.Addf(brackets[0][0].Pos(), "%s takes %s, in one pair of brackets", s.name, counted(len(route.From.Qualifiers), "qualifier value"))
	default:
		args := []core.Expr{from}
		for k, q := range route.From.Qualifiers {
			args = append(args, c.fit(c.expecting(q.Elem).expr(brackets[0][k]), q.Elem, "the qualifier "+q.Name))
		}
		return c.narrow(c.inState(callOf(route.Qualified, s.Pos(), args...), s), route, class)
	}
	return broken(s.Pos())
}

// bareName returns the name that is all there is in a list of expressions, or "".
func bareName(list []ast.Expr) string {
	if len(list) == 1 {
		if m, ok := list[0].(*ast.Member); ok && m.Source == nil && !m.Called && !m.Pre && len(m.Qualifiers) == 0 {
			return m.Path.String()
		}
	}
	return ""
}

// narrow gives a navigation from class the type that a redefinition promises.
func (c context) narrow(e core.Expr, route *core.Route, class *types.Class) core.Expr {
	var target types.Type = types.Any
	for _, n := range route.Narrowed {
		if class.Is(n.From) && types.Conforms(n.To, target) {
			target = n.To
		}
	}
	if target == types.Any {
		return e
	}
	id := library.AsType
	if _, many := e.Type().(types.Collection); many {
		id = library.SelectByKind
	}
	return c.lower(core.Apply(id, e, typeValue(target, e.Pos())))
}
