package completeocl

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	gen "github.com/oclfind/oclfind/internal/grammar/generated/completegen"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// class returns the class that a context names, or reports that there is none.
func (r *reader) class(name decl.Name, from string) *decl.Class {
	switch found := r.classes.Named(name.Text, from); len(found) {
	case 0:
		r.errs.Report(source.UnknownName, name.Pos, "the model has no class %q", name.Text).Suggest(name.Text, slices.Collect(maps.Keys(r.classes)))
	case 1:
		return found[0]
	default:
		r.errs.Report(source.Ambiguous, name.Pos, "%q is ambiguous", name.Text).WithHint("write %s or %s", found[0].FullName(), found[1].FullName())
	}
	return nil
}

// member splits Class::member. The class is nil after an error.
func (r *reader) member(path gen.IPathContext, from string) (*decl.Class, decl.Name) {
	names := r.segments(path)
	last := names[len(names)-1]
	if len(names) == 1 {
		r.errs.Report(source.Syntax, last.Pos, "this context must name the class of %q", last.Text).WithHint("write Class::%s", last.Text)
		return nil, last
	}
	return r.class(join(names[:len(names)-1]), from), last
}

func (r *reader) classContext(context *gen.ClassContextContext, from string) {
	class := r.class(r.path(context.Path()), from)
	if class == nil {
		return
	}
	vars := seq.Map(context.AllName(), func(name gen.INameContext) decl.Name { return r.name(name) })
	for _, clause := range context.AllClassClause() {
		switch clause := clause.(type) {
		case *gen.InvariantContext:
			class.AddInvariant(&decl.Constraint{Name: r.label(clause.Label()), Body: r.expr(clause.Expression()), Vars: vars})
		case *gen.DefinitionContext:
			r.define(class, clause, vars)
		}
	}
}

func (r *reader) define(class *decl.Class, def *gen.DefinitionContext, vars []decl.Name) {
	name, t, body := r.name(def.AnyName()), r.typeName(def.TypeName()), r.expr(def.Expression())
	op := &decl.Operation{Name: name, Params: r.parameters(def.Parameters()), Returns: t, Body: body}
	if len(vars) > 0 && def.GetStatic() == nil {
		body.Snippet = source.Generated(body.Pos(), fmt.Sprintf("let %s = self in %s", value.QuoteName(vars[0].Text), body.Text))
	}
	switch {
	case def.GetStatic() != nil:
		r.model.Operations = append(r.model.Operations, op)
	case def.GetOpen() != nil:
		class.Operations = append(class.Operations, op)
	default:
		class.Features = append(class.Features, &decl.Feature{Name: name, Type: t, Mult: types.Between(0, 1), Derive: body})
	}
}

// propertyNames lists the features of a class, and the roles of all associations.
func (r *reader) propertyNames(class *decl.Class) (features, roles []string) {
	for _, owner := range r.classes.Ancestors(class) {
		for _, f := range owner.Features {
			features = append(features, f.Name.Text)
		}
	}
	for _, a := range r.model.Associations {
		for _, end := range a.Ends {
			roles = append(roles, end.Role.Text)
		}
	}
	return features, roles
}

func (r *reader) propertyContext(context *gen.PropertyContextContext, from string) {
	class, name := r.member(context.Path(), from)
	if class == nil {
		return
	}
	f, owner := r.classes.Feature(class, name.Text)
	if features, roles := r.propertyNames(class); f == nil && !slices.Contains(roles, name.Text) {
		r.errs.Report(source.UnknownName, name.Pos, "%s has no feature %q", class.Name.Text, name.Text).Suggest(name.Text, append(features, roles...))
		return
	}
	for _, clause := range context.AllPropertyClause() {
		body, what := r.expr(clause.Expression()), class.Name.Text+"::"+name.Text
		switch isInit := clause.GetKind().GetText() == "init"; {
		case isInit && owner == class:
			r.fill(&f.Init, body, "the initial value of "+what)
		case isInit:
			r.model.Warnings.Report(source.Suspicious, name.Pos, "the initial value of %s is not read, since that class does not declare the feature", what)
		case owner == class && !r.mustBeStored(class, f):
			r.fill(&f.Derive, body, "the derivation of "+what)
			r.model.Derived(f)
		case f != nil && f.Derive != nil:
			override := *f
			override.Name, override.Derive, override.Init = name, body, nil
			class.Features = append(class.Features, &override)
		default:
			r.equate(class, name, f, body)
		}
	}
}

// mustBeStored reports whether f holds links that other parts of the model rest on.
func (r *reader) mustBeStored(class *decl.Class, f *decl.Feature) bool {
	if f.Containment || f.Opposite.Text != "" {
		return true
	}
	return slices.ContainsFunc(r.classes.Named(f.Type.Text, class.Package), func(target *decl.Class) bool {
		return slices.ContainsFunc(target.Features, func(other *decl.Feature) bool { return other.Opposite.Text == f.Name.Text })
	})
}

// equate states the derivation of a feature that stays stored as an invariant. f is nil for a role.
func (r *reader) equate(class *decl.Class, name decl.Name, f *decl.Feature, body *decl.Expr) {
	conversion := "->asSet()"
	if f != nil && !f.Mult.Many() {
		conversion = ""
	} else if f != nil {
		conversion = "->as" + types.KindWith(f.Ordered, !f.NotUnique).String() + "()"
	}
	body.Snippet = source.Generated(body.Pos(), fmt.Sprintf("self.%s%s = (%s)%[2]s", value.QuoteName(name.Text), conversion, body.Text))
	class.AddInvariant(&decl.Constraint{Name: decl.Name{Text: name.Text + "_derive", Pos: name.Pos}, Body: body})
}

func (r *reader) fill(slot **decl.Expr, e *decl.Expr, what string) {
	if *slot != nil && (*slot).Text != e.Text {
		r.errs.Report(source.Duplicate, e.Pos(), "%s is given already", what).WithNote((*slot).Pos(), "the first is here")
		return
	}
	*slot = e
}

func (r *reader) operationContext(context *gen.OperationContextContext, from string) {
	class, name := r.member(context.Path(), from)
	if class == nil {
		return
	}
	params := r.parameters(context.Parameters())
	op, owner := r.operation(class, name, params)
	if op == nil {
		return
	}
	clauses := context.AllOperationClause()
	if owner != class {
		hasBody := slices.ContainsFunc(clauses, func(c gen.IOperationClauseContext) bool { return c.GetKind().GetText() == "body" })
		op = override(op, name, hasBody)
		class.Operations = append(class.Operations, op)
	}
	r.adoptNames(op, params)
	contracts := map[string]*[]*decl.Constraint{"pre": &op.Pre, "post": &op.Post}
	for _, clause := range clauses {
		kind, body := clause.GetKind().GetText(), r.expr(clause.Expression())
		if kind != "body" {
			decl.AddConstraint(contracts[kind], &decl.Constraint{Name: r.label(clause.Label()), Body: body}, kind)
			continue
		}
		result, _ := r.classes.Feature(class, "result")
		start := body.Pos().Offset
		body.Snippet = r.file.Slice(start+ecore.ResultPrefix(body.Text, op.Params, result != nil), start+len(body.Text))
		r.fill(&op.Body, body, "the body of "+class.Name.Text+"::"+name.Text)
	}
}

// override returns an inherited operation as a subclass's own. Unless it is to get a new body, it does what the inherited one does.
func override(inherited *decl.Operation, name decl.Name, newBody bool) *decl.Operation {
	op := &decl.Operation{Name: name, Params: slices.Clone(inherited.Params), Returns: inherited.Returns}
	if !newBody {
		op.Do = inherited.Do
		if inherited.Body != nil {
			op.Body = new(*inherited.Body)
		}
	}
	return op
}

// adoptNames gives the parameters the names that a context uses, unless other OCL uses those that they have.
func (r *reader) adoptNames(op *decl.Operation, params []decl.Param) {
	for i, p := range params {
		switch declared := &op.Params[i].Name; {
		case declared.Text == p.Name.Text:
		case op.HasOCL():
			r.errs.Report(source.Conflict, p.Name.Pos, "other OCL of %s calls this parameter %q", op.Name.Text, declared.Text).
				WithNote(declared.Pos, "that name is given here").WithHint("use the same name in both places")
		default:
			*declared = p.Name
		}
	}
}

// operation finds the operation that a context means, and its owner. Types matter only between overloads.
func (r *reader) operation(class *decl.Class, name decl.Name, params []decl.Param) (*decl.Operation, *decl.Class) {
	var known []string
	var candidates []*decl.Operation
	owners := map[*decl.Operation]*decl.Class{}
	for _, owner := range r.classes.Ancestors(class) {
		for _, op := range owner.Operations {
			known = append(known, op.Name.Text)
			if op.Name.Text != name.Text || len(op.Params) != len(params) {
				continue
			}
			if sameTypes(op.Params, params) {
				return op, owner
			}
			candidates, owners[op] = append(candidates, op), owner
		}
	}
	switch {
	case !slices.Contains(known, name.Text):
		r.errs.Report(source.UnknownName, name.Pos, "%s has no operation %q", class.Name.Text, name.Text).
			WithHint("a new operation is declared with def").Suggest(name.Text, known)
	case len(candidates) == 0:
		r.errs.Report(source.TypeMismatch, name.Pos, "%s has no operation %q with %d parameters", class.Name.Text, name.Text, len(params))
	case slices.ContainsFunc(candidates, func(op *decl.Operation) bool { return !sameTypes(op.Params, candidates[0].Params) }):
		r.errs.Report(source.TypeMismatch, name.Pos, "%s has several operations %q, but none with these types of parameters", class.Name.Text, name.Text)
	default:
		return candidates[0], owners[candidates[0]]
	}
	return nil, nil
}

var qualifiersAndBounds = lazy.Regexp(`[^(,:\s]+::|\[[^\]]*\]`)

func sameTypes(a, b []decl.Param) bool {
	plain := func(p decl.Param) string {
		return strings.Join(strings.Fields(qualifiersAndBounds().ReplaceAllString(p.Type.Text, "")), "")
	}
	return slices.EqualFunc(a, b, func(x, y decl.Param) bool { return plain(x) == plain(y) })
}
