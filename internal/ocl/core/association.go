package core

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An Association says where the links of a declared association are kept: in
// two opposite references, as the instances of a Class, or nowhere if it is Derived.
type Association struct {
	Name string
	Pos  source.Pos
	Kind decl.AssociationKind
	Ends []*End

	// Class is the association class, or a Hidden class if the association is
	// n-ary or qualified and has none. It is nil for any other association.
	Class *types.Class
	// Unique, unless nil, is the invariant that no two instances of Class have the same ends and qualifiers.
	Unique *Constraint
	// Derived associations have a derived end or a union, so their links are computed.
	Derived bool
}

// An End is an end of an association.
type End struct {
	Role    string
	Class   *types.Class
	Mult    types.Multiplicity
	Ordered bool

	// Feature is the reference that leads to the objects at this end. Its owner
	// is the association's Class if there is one, and else the other end's class.
	Feature *types.Feature
	// Qualifiers are attributes of the association's Class.
	Qualifiers []*types.Feature
}

// A Route is a navigation over an association, which OCL knows by its Feature's Role.
type Route struct {
	Association *Association
	From        *End
	Feature     *types.Feature
	Qualified   *Operation // takes the values of From's qualifiers; nil if it has none
	Narrowed    []Narrowing
}

// A Narrowing says that from instances of one subclass a route reaches only those of another.
type Narrowing struct{ From, To *types.Class }

// Association returns the association of that name, or nil.
func (m *Model) Association(name string) *Association {
	return seq.Find(m.Associations, func(a *Association) bool { return a.Name == name })
}

// AssociationNames lists the names that Association knows.
func (m *Model) AssociationNames() []string {
	return seq.Map(m.Associations, func(a *Association) string { return a.Name })
}

// Qualifiers returns the qualifiers of all ends, in the order of the ends.
func (a *Association) Qualifiers() []*types.Feature {
	return seq.FlatMap(a.Ends, func(end *End) []*types.Feature { return end.Qualifiers })
}
