package soil

import (
	"maps"
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/usegen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A command runs the statements that follow one !.
type command struct {
	*shell
	input *parser.Input
}

func (c command) pos(tree antlr.ParserRuleContext) source.Pos { return c.input.Node(tree) }

func nameOf(tree antlr.ParserRuleContext) string { return parser.Name(tree.GetStart().GetText()) }

func (c command) shellStatement(tree usegen.IShellStatementContext) error {
	switch s := tree.(type) {
	case *usegen.CreateObjectsContext:
		return c.createEach(s.AllAnyName(), func(name string, pos source.Pos) (typed, error) {
			return c.newObject(s.DeclaredType(), name, s.Link(), pos)
		})
	case *usegen.AssignObjectsContext:
		return c.createEach(s.AllAnyName(), func(_ string, pos source.Pos) (typed, error) {
			return c.newObject(s.DeclaredType(), "", nil, pos)
		})
	case *usegen.SetAttributeContext:
		return c.assign(s.Expression(), false, s.RightSide())
	case *usegen.BindVariableContext:
		var want types.Type = types.Any
		if t := s.DeclaredType(); t != nil {
			var err error
			want, err = c.checker.Type(decl.Name{Text: t.GetText(), Pos: c.pos(t)})
			if err != nil {
				return c.bind(nameOf(s.Name()), typed{}, err)
			}
		}
		v, err := c.rightSide(s.RightSide(), want, "the value of "+nameOf(s.Name()))
		if s.DeclaredType() != nil {
			v.t = want
		}
		return c.bind(nameOf(s.Name()), v, err)
	case *usegen.SoilStatementContext:
		return c.statement(s.Statement())
	}
	return c.unsupported(tree)
}

func (c command) statement(tree usegen.IStatementContext) error {
	switch s := tree.(type) {
	case *usegen.CreateStatementContext:
		_, err := c.creation(s.Creation())
		return err
	case *usegen.DestroyStatementContext:
		return c.destroyAll(s.AllRightSide())
	case *usegen.InsertStatementContext:
		return c.insertLink(s)
	case *usegen.DeleteStatementContext:
		return c.deleteLink(s)
	case *usegen.AssignmentOrCallContext:
		if s.RightSide() != nil {
			return c.assign(s.Expression(), s.GetStart().GetText() == "@", s.RightSide())
		}
	}
	return c.unsupported(tree)
}

func (c command) unsupported(tree antlr.ParserRuleContext) error {
	return source.NewError(source.Unsupported, c.pos(tree), "a snapshot can create, assign, insert, delete and destroy, but not call operations, branch or loop").
		WithHint("write out the statements that it would run")
}

// bind sets a variable, unless there is an error, which it returns.
func (c command) bind(name string, v typed, err error) error {
	c.failed[name] = err != nil
	if err == nil {
		c.variables[name] = v
	}
	return err
}

func (c command) createEach(names []usegen.IAnyNameContext, create func(name string, pos source.Pos) (typed, error)) (fault error) {
	for _, name := range names {
		v, err := create(nameOf(name), c.pos(name))
		if c.bind(nameOf(name), v, err) != nil && fault == nil {
			fault = err
		}
	}
	return fault
}

func (c command) creation(tree usegen.ICreationContext) (typed, error) {
	name := ""
	if given := tree.Expression(); given != nil {
		v, err := c.tokens(tokensOf(given), false, types.String, "the name of an object")
		if err != nil {
			return typed{}, err
		}
		text, _ := v.Value.(value.String)
		name = string(text)
		if name == "" {
			return typed{}, source.NewError(source.Invalid, c.pos(given), "an object cannot be named %s", v.Value)
		}
	}
	v, err := c.newObject(tree.Path(), name, tree.Link(), c.pos(tree))
	c.failed[name] = err != nil
	return v, err
}

// newObject makes an object. between is nil unless the object is a link.
func (c command) newObject(className antlr.ParserRuleContext, name string, between usegen.ILinkContext, pos source.Pos) (typed, error) {
	written := strings.ReplaceAll(className.GetText(), "#", "::")
	class := c.view.Model.Class(c.view.Original(written))
	if class == nil {
		t, err := c.checker.Type(decl.Name{Text: written, Pos: c.pos(className)})
		if err != nil {
			return typed{}, err
		}
		class, _ = t.(*types.Class)
	}
	if class == nil || class.Hidden {
		return typed{}, source.NewError(source.TypeMismatch, c.pos(className), "%s is no class", written)
	}
	var members core.Link
	a := c.view.AssociationOf(class)
	switch {
	case a == nil && between != nil:
		return typed{}, source.NewError(source.TypeMismatch, c.pos(between), "%s is no association class", class)
	case a != nil && between == nil:
		return typed{}, source.NewError(source.Invalid, pos, "an instance of %s is a link", class).WithHint("add the objects that it links: between (a, b)")
	case a != nil:
		var err error
		members, err = c.newLink(a, between)
		if err != nil {
			return typed{}, err
		}
	}
	return c.instantiate(class, name, a, members, pos)
}

// instantiate makes an object with its initial values, and if a is not nil, the link that it is.
func (sh *shell) instantiate(class *types.Class, name string, a *core.Association, members core.Link, pos source.Pos) (typed, error) {
	if class.Abstract {
		return typed{}, source.NewError(source.Invalid, pos, "%s is abstract, so it has no direct instances", class)
	}
	o, err := sh.create(name, class, pos)
	if err != nil {
		return typed{}, err
	}
	if a != nil {
		members.Instance = o.handle
		sh.link(a, members)
	}
	for _, f := range class.Features {
		if initial := sh.initials[f]; initial != nil {
			v, err := sh.evaluate(initial.Body, map[*core.Var]value.Value{initial.Self: o.handle})
			if err != nil {
				return typed{}, err
			}
			sh.set(o, f, value.Widen(v, f.Type()))
		}
	}
	return typed{o.handle, class}, nil
}

// assign sets a variable or an attribute. direct says that the target starts with @.
func (c command) assign(target usegen.IExpressionContext, direct bool, right usegen.IRightSideContext) error {
	tokens := tokensOf(target)
	last := len(tokens) - 1
	if last == 0 && isName(target) {
		v, err := c.rightSide(right, types.Any, "")
		return c.bind(nameOf(target), v, err)
	}
	operand := target.Operand(0)
	if last < 2 || tokens[last-1].GetText() != "." || target.GetChildCount() > 1 || operand.Primary() == nil || operand.PrefixOperator(0) != nil {
		return source.NewError(source.Invalid, c.pos(target), "only a variable or an attribute can be assigned to")
	}
	owner, err := c.tokens(tokens[:last-1], direct, types.Any, "")
	if err != nil {
		return err
	}
	o, err := c.object(owner, c.pos(target))
	if err != nil {
		return err
	}
	f, err := c.attribute(o.handle.Class, tokens[last])
	if err != nil {
		return err
	}
	v, err := c.rightSide(right, f.Type(), "the value of "+f.String())
	if err != nil {
		return err
	}
	if many, ok := v.Value.(*value.Collection); ok && f.Mult.Many() && !f.Nullable && slices.Contains(many.Elems, value.Value(value.Null)) {
		return source.NewError(source.TypeMismatch, c.pos(right), "%s cannot hold null among its values", f)
	}
	c.set(o, f, value.Widen(v.Value, f.Type()))
	return nil
}

func (c command) attribute(class *types.Class, token antlr.Token) (*types.Feature, error) {
	name, pos := parser.Name(token.GetText()), c.input.Pos(token)
	f := class.Feature(c.view.Original(name))
	switch {
	case f == nil:
		return nil, source.NewError(source.UnknownName, pos, "%s has no attribute %q", class, name).Suggest(name, class.FeatureNames())
	case f.Derived:
		return nil, source.NewError(source.Invalid, pos, "%s is derived, so it cannot be set", f)
	case c.view.Attribute(f):
		return f, nil
	}
	err := source.NewError(source.Invalid, pos, "%s is no attribute, so it cannot be set", f)
	for _, a := range c.view.Associations {
		if slices.ContainsFunc(a.Ends, func(end *core.End) bool { return end.Feature == f }) {
			err.Hint = "make a link: !insert (" + roles(a) + ") into " + c.view.Spell(a.Name)
		}
	}
	return nil, err
}

func (c command) object(v typed, pos source.Pos) (*object, error) {
	handle, ok := v.Value.(*value.Object)
	if !ok {
		return nil, source.NewError(source.TypeMismatch, pos, "an object is needed here, but this is %s", v.Value)
	}
	if o := c.alive(handle); o != nil {
		return o, nil
	}
	return nil, source.NewError(source.Invalid, pos, "%s was destroyed", handle)
}

func (c command) destroyAll(list []usegen.IRightSideContext) error {
	var targets []*value.Object
	for _, tree := range list {
		v, err := c.rightSide(tree, types.Any, "")
		if err != nil {
			return err
		}
		values := []value.Value{v.Value}
		if many, ok := v.Value.(*value.Collection); ok {
			values = many.Elems
		}
		for _, x := range values {
			o, err := c.object(typed{Value: x}, c.pos(tree))
			if err != nil {
				return err
			}
			targets = append(targets, o.handle)
		}
	}
	for _, handle := range targets {
		c.destroy(handle)
	}
	return nil
}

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
