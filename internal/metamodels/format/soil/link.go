package soil

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/usegen"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func (c command) insertLink(s *usegen.InsertStatementContext) error {
	a, err := c.association(s.AnyName())
	if err != nil {
		return err
	}
	members, err := c.newLink(a, s.Link())
	switch {
	case err != nil:
	case a.Class != nil && !a.Class.Hidden:
		_, err = c.instantiate(a.Class, "", a, members, c.pos(s))
	default:
		c.link(a, members)
	}
	return err
}

func (c command) deleteLink(s *usegen.DeleteStatementContext) error {
	a, err := c.association(s.AnyName())
	if err != nil {
		return err
	}
	members, err := c.members(a, s.Link())
	if err != nil {
		return err
	}
	l := c.linked[keyOf(a, members)]
	if l == nil {
		return source.NewError(source.UnknownName, c.pos(s.Link()), "%s has no such link", a.Name)
	}
	c.unlink(l)
	return nil
}

func (c command) association(tree usegen.IAnyNameContext) (*core.Association, error) {
	name := nameOf(tree)
	if a := c.associations[name]; a != nil {
		return a, nil
	}
	return nil, source.NewError(source.UnknownName, c.pos(tree), "unknown association %q", name).Suggest(name, slices.Collect(maps.Keys(c.associations)))
}

func roles(a *core.Association) string {
	return seq.Join(a.Ends, ", ", func(end *core.End) string { return end.Role })
}

// newLink returns the members of a link that a does not have yet.
func (c command) newLink(a *core.Association, tree usegen.ILinkContext) (core.Link, error) {
	members, err := c.members(a, tree)
	if err == nil && c.linked[keyOf(a, members)] != nil {
		err = source.NewError(source.Duplicate, c.pos(tree), "%s has this link already", a.Name)
	}
	return members, err
}

func (c command) members(a *core.Association, tree usegen.ILinkContext) (link core.Link, err error) {
	participants := tree.AllParticipant()
	switch {
	case a.Derived:
		return link, source.NewError(source.Invalid, c.pos(tree), "%s is derived, so its links cannot be changed", a.Name)
	case len(participants) != len(a.Ends):
		return link, source.NewError(source.TypeMismatch, c.pos(tree), "a link of %s has %d objects", a.Name, len(a.Ends)).
			WithHint("their roles are, in order, %s", roles(a))
	}
	for i, end := range a.Ends {
		sides := participants[i].AllRightSide()
		v, err := c.rightSide(sides[0], types.Any, "")
		if err != nil {
			return link, err
		}
		o, err := c.object(v, c.pos(sides[0]))
		switch {
		case err != nil:
			return link, err
		case !o.handle.Class.Is(end.Class):
			return link, source.NewError(source.TypeMismatch, c.pos(sides[0]), "%s has the class %s, but the end %s of %s needs %s", o.handle, o.handle.Class, end.Role, a.Name, end.Class)
		case len(sides)-1 != len(end.Qualifiers):
			return link, source.NewError(source.TypeMismatch, c.pos(sides[0]), "the end %s of %s has %d qualifiers, not %d", end.Role, a.Name, len(end.Qualifiers), len(sides)-1).
				WithHint("their values follow the object in braces, as in bank{42}")
		}
		link.Objects = append(link.Objects, o.handle)
		for j, f := range end.Qualifiers {
			q, err := c.rightSide(sides[j+1], f.Type(), "the qualifier "+f.Name)
			if err != nil {
				return link, err
			}
			link.Qualifiers = append(link.Qualifiers, value.Widen(q.Value, f.Type()))
		}
	}
	return link, nil
}
