package alloy

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// A signature is a set of atoms. A subset signature has supersets, and any other a parent, but for univ and none.
type signature struct {
	*signatureSyntax
	module *module // nil if it is built in
	label  string  // its name from the root module

	parent    *signature
	children  []*signature
	supersets []*signature
	// forcedExact says that it is the argument for a parameter that is declared with exactly.
	forcedExact bool

	t         *relationType
	resolving bool
	level     int // the length of the longest chain of parents and supersets
	this      *variable
	own       []*field
	checked   *term // its fact, or nil
}

func (s *signature) String() string { return s.label }

func (s *signature) isSubset() bool { return s.supersets != nil }

// is reports whether the atoms of s, which is no subset signature, are declared to be among those of other.
func (s *signature) is(other *signature) bool {
	for s.level > other.level {
		s = s.parent
	}
	return s == other
}

// inherits reports whether s has the fields of other.
func (s *signature) inherits(other *signature) bool {
	return s == other || s.parent != nil && s.parent.inherits(other) ||
		slices.ContainsFunc(s.supersets, func(super *signature) bool { return super.inherits(other) })
}

// A field is a relation whose first column is its owner.
type field struct {
	*declaration
	name    decl.Name
	owner   *signature
	checked *term // the bound or the value, in which the owner's this is free
	t       *relationType
}

func (f *field) String() string { return f.owner.label + "<:" + f.name.Text }

// builtIn has the signatures that every module knows.
type builtIn struct{ univ, none, integers, indices, texts *signature }

func newBuiltIn() (b builtIn) {
	under := func(parent *signature, label string) *signature {
		s := &signature{signatureSyntax: &signatureSyntax{}, label: label, parent: parent}
		if parent != nil {
			s.level = parent.level + 1
		}
		s.t = setOf(s)
		return s
	}
	b.univ, b.none = under(nil, "univ"), under(nil, "none")
	b.none.t = setOf(nil)
	b.integers, b.texts = under(b.univ, "Int"), under(b.univ, "String")
	b.indices = under(b.integers, "seq/Int")
	return b
}

func (b builtIn) named(name string) *signature {
	return seq.Find([]*signature{b.univ, b.none, b.integers, b.indices, b.texts}, func(s *signature) bool { return s.label == name })
}

func isBuiltIn(name string) bool {
	return slices.Contains([]string{"univ", "none", "iden", "Int", "String", "this"}, name)
}

// maxLevels bounds a chain of signatures that extend, or are in, one another.
const maxLevels = 200

// resolveParents places a signature in the hierarchy.
func (w *world) resolveParents(s *signature) {
	if s.t != nil {
		return
	}
	if s.resolving {
		fail(source.Cycle, s.name.Pos, "%s is declared to be inside itself", s)
	}
	s.resolving = true
	parents := seq.Map(s.parents, func(name decl.Name) *signature { return w.signatureFor(s.module, name) })
	for _, parent := range parents {
		w.resolveParents(parent)
		s.level = max(s.level, parent.level)
	}
	s.level++
	switch {
	case s.level > maxLevels:
		fail(source.Limit, s.name.Pos, "%s is inside more signatures than the limit of %d", s, maxLevels)
	case s.relation == "in" || s.relation == "=":
		if s.abstract {
			fail(source.Invalid, s.name.Pos, "a subset signature cannot be abstract")
		}
		s.supersets, s.t = parents, &relationType{}
		for _, parent := range parents {
			s.t = s.t.or(parent.t)
		}
	case len(parents) > 1:
		fail(source.Invalid, s.parents[1].Pos, "a signature can extend only one other")
	case len(parents) == 0 || parents[0] == w.univ:
		s.parent, s.t = w.univ, setOf(s)
	case parents[0].module == nil || parents[0].isSubset():
		fail(source.Invalid, s.parents[0].Pos, "%s cannot be extended, since it is built in or a subset signature", parents[0])
	default:
		s.parent, s.t = parents[0], setOf(s)
	}
	s.this = &variable{name: "this", t: s.t}
}

// declareFields checks the fields of a signature that are defined with =, or else the others. Each can use those before it.
func (w *world) declareFields(s *signature, defined bool) {
	for _, d := range s.fields {
		if d.defined != defined {
			continue
		}
		in := &site{world: w, module: s.module, owner: s, inField: !defined}
		bound := in.with("this", s.this.use(s.name.Pos)).bound(d)
		for _, name := range d.names {
			f := &field{declaration: d, name: name, owner: s, checked: bound, t: s.t.cross(bound.t)}
			checkArity(f.t, name.Pos)
			clashes := func(other *field) bool { return other.owner.t.and(s.t).hasTuple() }
			if other := seq.Find(s.module.fieldsNamed[name.Text], clashes); other != nil {
				fail(source.Duplicate, name.Pos, "%s and %s can have an atom in common, so only one can have the field %s", other.owner, s, name.Text)
			}
			s.own, s.module.fieldsNamed[name.Text] = append(s.own, f), append(s.module.fieldsNamed[name.Text], f)
		}
	}
}

// declareSignatures builds the hierarchy and checks all fields.
func (w *world) declareSignatures() {
	for _, s := range w.signatures {
		w.resolveParents(s)
	}
	for _, s := range w.signatures {
		if s.parent != nil {
			s.parent.children = append(s.parent.children, s)
		}
	}
	parentsFirst := slices.SortedStableFunc(slices.Values(w.signatures), func(a, b *signature) int { return a.level - b.level })
	for _, defined := range []bool{false, true} {
		for _, s := range parentsFirst {
			w.declareFields(s, defined)
		}
	}
}
