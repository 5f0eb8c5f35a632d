package behaviour

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A pattern is one side or one negative condition of a rule, with its names resolved.
type pattern struct {
	nodes  []node
	fresh  []*core.Var // the objects that the left side does not have
	values []slotValue
	edges  map[edge]int // how often each link is there, from each of its ends
	order  []edge       // each link once
}

type node struct {
	*decl.Figure
	v     *core.Var
	class *types.Class
}

// A slotValue gives a feature as a whole. A nil value says that a reference holds nothing.
type slotValue struct {
	object  *core.Var
	feature *types.Feature
	value   core.Expr
	pos     source.Pos
}

// An edge is a link, seen from one end.
type edge struct {
	from    *core.Var
	feature *types.Feature
	to      *core.Var
}

func (e edge) back() edge { return edge{e.to, e.feature.Opposite, e.from} }

func (p *pattern) vars() []*core.Var {
	vars := make([]*core.Var, len(p.nodes))
	for i, f := range p.nodes {
		vars[i] = f.v
	}
	return vars
}

func varNamed(vars []*core.Var, name string) *core.Var {
	if i := slices.IndexFunc(vars, func(v *core.Var) bool { return v.Name == name }); i >= 0 {
		return vars[i]
	}
	return nil
}

// linkName names a link by its members, so that both sides of a rule mean one link by the same words.
func linkName(d *decl.Figure) string {
	var members []string
	for _, slot := range d.Slots {
		text := ""
		if slot.OCL != nil {
			text = slot.OCL.Text
		}
		for _, v := range slot.Values {
			text += v.Text
		}
		members = append(members, slot.Feature.Text+": "+text)
	}
	slices.Sort(members)
	return fmt.Sprintf("%s(%s)", d.Class.Text, strings.Join(members, ", "))
}

// pattern resolves a pattern in which the objects matched are known. Its OCL reads those and, unless it is the right side, its own.
func resolvePattern(c *check.Checker, d decl.Pattern, matched []*core.Var, right bool) *pattern {
	p := &pattern{edges: map[edge]int{}}
	var lost []string
	for _, written := range d {
		if !declareNode(c, p, written, matched) {
			lost = append(lost, written.Name.Text)
		}
	}
	linkable, readable := p.vars(), matched
	if !right {
		linkable = slices.Concat(matched, p.fresh)
		readable = linkable
	}
	r := patternReader{env: c.Inside(nil, readable), pattern: p, linkable: linkable, matched: matched, lost: lost, right: right}
	listed := map[edge]int{}
	for _, f := range p.nodes {
		for _, slot := range f.Slots {
			for _, e := range r.slot(f, slot) {
				listed[e]++
				if p.edges[e] == 0 {
					p.order = append(p.order, e)
				}
				p.edges[e] = max(p.edges[e], listed[e])
				if !e.feature.Repeats() {
					p.edges[e] = 1
				}
				if e.feature.Opposite != nil {
					p.edges[e.back()] = p.edges[e]
				}
			}
		}
	}
	return p
}

func declareNode(c *check.Checker, p *pattern, d *decl.Figure, matched []*core.Var) bool {
	name, class := d.Name.Text, c.Model.Class(d.Class.Text)
	if class == nil {
		t := c.NamedType(strings.Split(d.Class.Text, "::"), d.Class.Pos, "")
		class, _ = t.(*types.Class)
		if class == nil && t != types.Broken {
			c.Errors.Report(source.TypeMismatch, d.Class.Pos, "%s is no class", t)
		}
	}
	if name == "" {
		name = linkName(d)
	}
	switch first := slices.IndexFunc(p.nodes, func(n node) bool { return n.v.Name == name }); {
	case class == nil:
	case class.Hidden && d.Name.Text != "":
		c.Errors.Report(source.Invalid, d.Name.Pos, "%s is an association, so it has a list of links, each a mapping of its roles to objects", class)
	case !class.Hidden && d.Name.Text == "":
		c.Errors.Report(source.Invalid, d.Name.Pos, "%s is a class, so it has a mapping of names to objects", class)
	case first >= 0:
		c.Errors.Report(source.Duplicate, d.Name.Pos, "%q is given twice", name).WithNote(p.nodes[first].Name.Pos, "it is first given here")
	default:
		v := varNamed(matched, name)
		if v == nil {
			v = &core.Var{Name: name, Type: class}
			p.fresh = append(p.fresh, v)
		}
		p.nodes = append(p.nodes, node{d, v, class})
		return true
	}
	return false
}

// conditions returns the conditions under which the objects, which differ from each other and from those matched, fit the pattern.
func (p *pattern) conditions(matched []*core.Var, pos source.Pos) []core.Expr {
	var tests []core.Expr
	object := func(v *core.Var, class *types.Class) core.Expr {
		cast, _ := as(v.Use(pos), class)
		return cast
	}
	for i, v := range p.fresh {
		for _, other := range slices.Concat(matched, p.fresh[:i]) {
			if v.Type.(*types.Class).Overlaps(other.Type.(*types.Class)) {
				tests = append(tests, core.Apply(library.NotEqual, v.Use(pos), other.Use(pos)))
			}
		}
	}
	for _, f := range p.nodes {
		if _, test := as(f.v.Use(pos), f.class); test != nil {
			tests = append(tests, test)
		}
	}
	for _, s := range p.values {
		tests = append(tests, s.test(object(s.object, s.feature.Owner)))
	}
	for _, e := range p.order {
		held := core.Held(object(e.from, e.feature.Owner), e.feature)
		if n := p.edges[e]; n > 1 {
			tests = append(tests, core.Apply(library.GreaterOrEqual, core.Apply(library.Count, held, e.to.Use(pos)), core.Integer(n, pos)))
		} else {
			tests = append(tests, core.Apply(library.Includes, held, e.to.Use(pos)))
		}
	}
	return tests
}

func (s slotValue) test(object core.Expr) core.Expr {
	if s.value == nil {
		return core.Apply(library.IsEmpty, core.Held(object, s.feature))
	}
	if given, ok := s.value.(*core.Const); ok && s.feature.State {
		state, _ := given.Value.(value.Literal)
		return isInState(object, s.feature, value.Literal{Enum: s.feature.Elem.(*types.Enum), Index: state.Index})
	}
	return core.OrElse(core.Apply(library.Equal, core.Read(object, s.feature), s.value), value.False)
}
