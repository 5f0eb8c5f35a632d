package uml2

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A subject is what a constraint is about. A property or an operation comes with its class.
type subject struct {
	class       *classifier
	property    *property
	operation   *operation
	association *association
}

// prefix returns what stands before the name of a constraint, as in Class::name.
func (s subject) prefix() string {
	switch {
	case s.class != nil:
		return s.class.name.Text + "::"
	case s.association != nil:
		return s.association.name.Text + "::"
	}
	return ""
}

func (r *reader) subjectOf(e *element) subject {
	if p := r.propertyOf[e]; p != nil {
		return subject{class: p.owner, property: p}
	}
	if op := r.operationOf[e]; op != nil {
		return subject{class: op.owner, operation: op}
	}
	if c := r.classifierOf[e]; c != nil {
		return subject{class: c}
	}
	return subject{association: r.associationOf[e]}
}

// readConstraints gives each constraint of a package, a classifier or an association to its subject.
func (r *reader) readConstraints() {
	named := map[string][]*classifier{}
	for _, c := range r.classifiers {
		named[c.name.Text] = append(named[c.name.Text], c)
	}
	for _, c := range r.classifiers {
		for _, op := range c.operations {
			kinds := map[*element]string{}
			rules := owned(op.element, "ownedRule")
			for _, feature := range [][2]string{{"precondition", "pre"}, {"postcondition", "post"}, {"bodyCondition", "body"}} {
				for _, e := range r.targets(op.element, feature[0]) {
					kinds[e], rules = feature[1], seq.AppendNew(rules, e)
					r.contracts[e] = true
				}
			}
			for _, e := range rules {
				r.readConstraint(e, subject{class: c, operation: op}, kinds[e], named)
			}
		}
	}
	for _, e := range r.constraints {
		if s, relevant := r.findSubject(e); relevant && !r.contracts[e] {
			r.readConstraint(e, s, "", named)
		}
	}
}

// findSubject returns the subject of a constraint. That is the classifier that owns it, or else the first element that it
// constrains. The result is false if that is a behaviour, a use case or another element that has no bearing on snapshots.
func (r *reader) findSubject(e *element) (subject, bool) {
	owner, constrained := r.subjectOf(e.Parent), r.targets(e, "constrainedElement")
	if contexts := r.targets(e, "context"); len(contexts) > 0 && owner == (subject{}) {
		owner = r.subjectOf(contexts[0])
	}
	subjects := seq.Filter(seq.Map(constrained, r.subjectOf), func(s subject) bool { return s != subject{} })
	switch {
	case owner == subject{} && e.Parent != nil && e.Name.Local == "ownedRule" && !isPackage(e.Parent):
		return owner, false
	case owner != subject{} && len(subjects) == 1 && subjects[0].class == owner.class && owner.class != nil:
		return subjects[0], true
	case owner != subject{}:
		return owner, true
	case len(subjects) == 0:
		return owner, len(constrained) == 0 || slices.ContainsFunc(constrained, func(e *element) bool {
			return slices.Contains([]string{"Model", "Package", "Property", ""}, kindOf(e))
		})
	case slices.ContainsFunc(subjects, func(s subject) bool { return s.class != subjects[0].class }) && subjects[0].class != nil:
		r.warn(e.Pos, "the constraint %s is on several classes, and its self is taken to be the first, %s", cmp.Or(nameOf(e).Text, "here"), subjects[0].class.name.Text)
	}
	return subjects[0], true
}

// readConstraint reads a constraint. kind is what its operation lists it as, if anything.
func (r *reader) readConstraint(e *element, s subject, kind string, named map[string][]*classifier) {
	name, specs := nameOf(e), owned(e, "specification")
	texts := seq.FlatMap(specs, r.oclOf)
	if len(specs) == 1 && kindOf(specs[0]) == "LiteralBoolean" && len(texts) == 0 {
		texts = append(texts, source.Generated(specs[0].Pos, "false"))
	}
	clauses := seq.FlatMap(texts, splitClauses)
	if len(clauses) == 0 {
		what := "has no OCL"
		if bodies := seq.FlatMap(specs, bodiesOf); len(bodies) > 0 && bodies[0].language != "" {
			what = "is in " + bodies[0].language + " and not in OCL"
		} else if len(bodies) > 0 {
			what = "names no language and does not read as OCL"
		}
		r.warnUnchecked(name.Pos, "the constraint %s%s %s, so it is not checked", s.prefix(), cmp.Or(name.Text, "(unnamed)"), what)
	}
	for _, c := range clauses {
		if c.name.Text == "" {
			c.name = name
		}
		if c.kind != "" && c.kind != "inv" { // under a header, a syntax error may hide a further clause, which no search can do without
			start := 0
			if c.kind == "def" {
				start = strings.Index(mask(c.body.Text), "=") + 1
			}
			if _, err := parser.Expression(c.body.Part(c.body.Locator()(start), c.body.Text[start:]), r.Dialect()); err != nil {
				r.fault(c, s, source.First(err))
			}
		}
		c.kind = cmp.Or(c.kind, kind)
		if about, ok := r.contextSubject(c, s, named); ok {
			r.attach(c, about)
		}
	}
}

// fault reports a clause that cannot be taken. The rest of the model can do without it.
func (r *reader) fault(c clause, s subject, err *source.Error) {
	err.Within = s.prefix() + cmp.Or(c.name.Text, c.kind, "inv")
	r.model.Faults = append(r.model.Faults, err)
}

// contextSubject returns the subject that the context of a clause names, or s if it has none.
func (r *reader) contextSubject(c clause, s subject, named map[string][]*classifier) (subject, bool) {
	if c.context == nil {
		return s, true
	}
	path, member := c.context.path, ""
	if c.context.params != nil || c.kind == "init" || c.kind == "derive" {
		path, member = path[:len(path)-1], path[len(path)-1]
	}
	classes := []*classifier{s.class}
	if len(path) > 0 {
		classes = named[path[len(path)-1]]
		inPackage := func(class *classifier) bool {
			return strings.HasSuffix("::"+class.in.path+"::"+class.name.Text, "::"+strings.Join(path, "::"))
		}
		for _, keep := range []func(*classifier) bool{inPackage, func(class *classifier) bool { return class == s.class }} {
			if kept := seq.Filter(classes, keep); len(kept) > 0 {
				classes = kept
			}
		}
	}
	if len(classes) != 1 || classes[0] == nil {
		r.fault(c, s, source.NewError(source.Invalid, c.context.pos, "the context %q does not name one class of the model", strings.Join(c.context.path, "::")))
		return s, false
	}
	about := subject{class: classes[0]}
	if c.context.params != nil {
		about.operation = seq.Find(about.class.operations, func(op *operation) bool {
			return op.Name.Text == member && slices.Equal(c.context.params, seq.Map(op.Params, func(p decl.Param) string { return p.Name.Text }))
		})
	} else {
		about.property = seq.Find(about.class.own, func(p *property) bool { return p.given == member })
	}
	if member != "" && about.operation == nil && about.property == nil {
		what := "property " + member
		if c.context.params != nil {
			what = "operation " + member + "(" + strings.Join(c.context.params, ", ") + ")"
		}
		r.fault(c, about, source.NewError(source.Invalid, c.context.pos, "%s declares no %s", about.class.name.Text, what))
		return s, false
	}
	return about, true
}

func (r *reader) attach(c clause, s subject) {
	switch isInvariant := c.kind == "inv" || c.kind == "" && s.operation == nil; {
	case s == subject{}:
		r.fault(c, s, source.NewError(source.Invalid, c.name.Pos, "the constraint %s has no class as its context", cmp.Or(c.name.Text, "here")).
			WithHint("let a class own it, or name one as its constrained element"))
	case isInvariant && s.association != nil:
		if a := s.association; len(a.ends) == 2 && a.ends[0].association == a && a.ends[0].given != a.ends[1].given {
			a.rules = append(a.rules, c)
		} else {
			r.fault(c, s, source.NewError(source.Invalid, c.name.Pos, "a constraint of an association needs two ends that are classes, with different names").WithHint("make it an association class"))
		}
	case isInvariant && s.class.class == nil:
		s.class.valueRules = append(s.class.valueRules, c)
	case isInvariant:
		invariant := &decl.Constraint{Name: c.name, Body: r.expr(c.body)}
		if c.context != nil && c.context.variable != "" {
			invariant.Body = r.wrapped("let "+value.QuoteName(c.context.variable)+" = self in ", c.body, "")
		}
		s.class.class.AddInvariant(invariant)
	case c.kind == "def" && s.class != nil && s.class.class != nil:
		r.define(c, s)
	case s.operation != nil && c.kind != "init" && c.kind != "derive":
		r.addContract(s.operation, c)
	case s.property != nil:
		r.setValue(s.property, c, c.kind)
	default:
		r.fault(c, s, source.NewError(source.Invalid, c.name.Pos, "a clause %q cannot be about this element", c.kind).WithHint("start it with a context that names the operation or property"))
	}
}

// setValue gives a property its initial value or its derivation.
func (r *reader) setValue(p *property, c clause, kind string) {
	slot, s := map[string]**decl.Expr{"init": &p.init, "derive": &p.derive, "body": &p.derive}[kind], subject{class: p.owner}
	c.name.Text = cmp.Or(c.name.Text, p.given)
	switch {
	case slot == nil:
		r.fault(c, s, source.NewError(source.Invalid, c.name.Pos, "a clause %q cannot give the value of %s", kind, p))
	case *slot != nil && (*slot).Engine != decl.NoEngine && (*slot).Text != c.body.Text:
		r.fault(c, s, source.NewError(source.Invalid, c.name.Pos, "the value of %s is given already", p).WithNote((*slot).Pos(), "the first is here"))
	default:
		*slot = r.expr(c.body)
	}
}

var (
	definition = lazy.Regexp(`^(` + namePattern + `)\s*(\([^=]*\))?\s*:\s*([^=]*[^=\s])\s*=\s*`)
	parameter  = lazy.Regexp(`(` + namePattern + `)\s*:\s*((?:[^,()]|\((?:[^()]|\([^()]*\))*\))+)`)
)

// define declares the attribute or the operation of a def clause.
func (r *reader) define(c clause, s subject) {
	match := definition().FindStringSubmatch(c.body.Text)
	if match == nil {
		r.fault(c, s, source.NewError(source.Invalid, c.body.Pos(), "a definition is written name : Type = expression, or with parameters after the name"))
		return
	}
	at := func(text string) decl.Name { return decl.Name{Text: strings.TrimSpace(text), Pos: c.body.Pos()} }
	name, class := at(unescaped(match[1])), s.class.class
	body := r.expr(c.body.Part(c.body.Locator()(len(match[0])), c.body.Text[len(match[0]):]))
	if c.context != nil && c.context.variable != "" {
		body = r.wrapped("let "+value.QuoteName(c.context.variable)+" = self in ", body.Snippet, "")
	}
	if match[2] == "" {
		class.Features = append(class.Features, &decl.Feature{Name: name, Type: at(match[3]), Mult: types.Between(0, 1), Derive: body})
		return
	}
	op := &decl.Operation{Name: name, Returns: at(match[3]), Body: body}
	for _, p := range parameter().FindAllStringSubmatch(match[2], -1) {
		op.Params = append(op.Params, decl.Param{Name: at(unescaped(p[1])), Type: at(p[2])})
	}
	class.Operations = append(class.Operations, op)
}

// warnUnchecked tells of a demand of the model that no verdict takes into account.
func (r *reader) warnUnchecked(pos source.Pos, format string, args ...any) {
	r.model.Warnings.Report(source.Unchecked, pos, format, args...)
}
