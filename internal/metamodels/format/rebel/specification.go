package rebel

import (
	"regexp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/rebelgen"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// maxLineage bounds the specifications that extend one another.
const maxLineage = 100

// marksWithBraces matches a note that has the name of a mark, and would not be one.
var marksWithBraces = regexp.MustCompile(`^@\s*(key|ref)\s*\{`)

// A specification is one with all that it inherits. As in Rebel, its instances are none of the specification that it extends.
type specification struct {
	module  *module
	tree    rebelgen.ISpecificationContext
	name    decl.Name
	lineage []*specification // itself, and then those that it extends

	class     *decl.Class // nil if it is abstract
	fields    []*field
	events    []*event
	lifecycle *decl.Lifecycle // nil if it has none
	finder    string          // the operation that gives the instance with a key, once there is one
}

type field struct {
	*slot
	isKey  bool
	module *module
	ref    rebelgen.IPathContext // nil unless it names the specification whose keys the field holds
}

func (s *specification) is(modifier string) bool {
	return s.tree.GetModifier() != nil && s.tree.GetModifier().GetText() == modifier
}

func (s *specification) field(name string) *field {
	return seq.Find(s.fields, func(f *field) bool { return f.name.Text == name })
}

func (s *specification) event(name string) *event {
	return seq.Find(s.events, func(e *event) bool { return e.name.Text == name })
}

func (s *specification) keys() []*field {
	return seq.Filter(s.fields, func(f *field) bool { return f.isKey })
}

// variables returns the fields that are no keys.
func (s *specification) variables() []*field {
	return seq.Filter(s.fields, func(f *field) bool { return !f.isKey })
}

// inOCL returns the name of the class.
func (s *specification) inOCL() string {
	if s.class.Package == "" {
		return "_" + value.Quote(s.name.Text) // which may be a word such as Set
	}
	return value.QuotePath(s.class.FullName())
}

// flatten finds the specifications that s extends.
func (r *reader) flatten(s *specification) {
	for next := s; next != nil; {
		s.lineage = append(s.lineage, next)
		if next.tree.Path() == nil {
			return
		}
		parent := next.module.nameOf(next.tree.Path())
		switch next = r.specificationNamed(parent, next.module); {
		case slices.Contains(s.lineage, next):
			r.errs.Report(source.Cycle, parent.Pos, "%s extends itself", next.name.Text)
			return
		case len(s.lineage) >= maxLineage:
			r.errs.Report(source.Limit, s.name.Pos, "%s extends more specifications than the limit of %d", s.name.Text, maxLineage)
			return
		}
	}
}

// declare gives a specification its class, and finds its fields, events and states.
func (r *reader) declare(s *specification) {
	s.class = &decl.Class{Name: s.name}
	if slices.ContainsFunc(r.specifications, func(other *specification) bool {
		return other != s && other.name.Text == s.name.Text && !other.is("abstract")
	}) {
		pkg, _ := split(s.module.name)
		s.class.Package = strings.ReplaceAll(pkg, ".", "::")
	}
	r.model.Classes = append(r.model.Classes, s.class)
	for _, owner := range slices.Backward(s.lineage) {
		r.declareFields(s, owner)
	}
	for _, owner := range s.lineage {
		r.declareEvents(s, owner)
	}
	r.declareLifecycle(s)
}

// declareFields adds those that s has from owner.
func (r *reader) declareFields(s, owner *specification) {
	m, own := owner.module, map[string]bool{}
	for _, tree := range owner.tree.AllField() {
		f := &field{slot: r.newSlot(m.nameOf(tree.Word()), r.sortOf(m, tree.TypeName()), map[string]bool{}), module: m}
		for _, a := range tree.AllAnnotation() {
			switch mark := a.GetMark(); {
			case mark == nil && !marksWithBraces.MatchString(a.GetText()):
			case mark == nil:
				r.errs.Report(source.Syntax, m.pos(a), "@key and @ref take no braces")
			case mark.GetText() == "key" && a.Path() == nil:
				f.isKey = true
			case mark.GetText() == "ref" && a.Path() != nil:
				f.ref = a.Path()
			default:
				r.errs.Report(source.Syntax, m.pos(a), "a field takes @key, @ref=Specification, or a note such as @doc { ... }")
			}
		}
		switch inherited := s.field(f.name.Text); {
		case inherited == nil:
			s.fields = append(s.fields, f)
		case own[f.name.Text] || inherited.sort != f.sort || inherited.isKey != f.isKey:
			r.errs.Report(source.Duplicate, f.name.Pos, "%s has two fields %s", s.name.Text, f.name.Text).WithNote(inherited.name.Pos, "this is the other")
		}
		own[f.name.Text] = true
	}
}

// define adds the attributes, invariants and operations to the class of a specification.
func (r *reader) define(s *specification) {
	for _, f := range s.fields {
		r.checkRef(f)
		for i, part := range f.parts {
			attribute := &decl.Feature{Name: part.Name, Type: part.Type, Mult: types.Between(0, 1)}
			if f.isKey {
				attribute.Mult, attribute.Key = types.Between(1, 1), f.sort.kind == iban
				attribute.Init = r.firstKey(s, f, i > 0)
			}
			s.class.Features = append(s.class.Features, attribute)
		}
	}
	r.defineInvariants(s)
	for _, e := range s.events {
		r.defineEvent(s, e)
	}
}

// checkRef reports a field that cannot hold the keys of the specification that it names.
func (r *reader) checkRef(f *field) {
	if f.ref == nil {
		return
	}
	target := r.specificationNamed(f.module.nameOf(f.ref), append([]*module{f.module}, r.modules...)...)
	if target == nil || target.class == nil {
		return
	}
	if keys := target.keys(); len(keys) == 1 && !f.sort.fits(keys[0].sort) && f.sort.element != keys[0].sort.kind && f.sort.key != keys[0].sort.kind {
		r.errs.Report(source.TypeMismatch, f.name.Pos, "%s is %s, but the key of %s is %s", f.name.Text, f.sort, target.name.Text, keys[0].sort)
	}
}
