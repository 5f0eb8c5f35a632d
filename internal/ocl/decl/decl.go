// Package decl is a metamodel as it was declared: names unresolved, and OCL
// still text. Every format reads to it and writes from it; package check gives
// it a meaning.
package decl

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Model is a metamodel.
type Model struct {
	Name         string
	Dialect      types.Dialect // of the expressions given on the command line
	Packages     []*Package
	Enums        []*Enum
	Classes      []*Class
	Associations []*Association
	Operations   []*Operation // without a receiver
	Conditions   []*Constraint
	Rules        []*Rule
	Scope        []ScopeEntry
	Warnings     source.Errors // what the reader has to tell the user
	// OfValues holds the invariants of enumerations and data types until all files are read; see [Model.ConstrainAttributes].
	OfValues []ValueInvariant
	// Faults says why the reader could not take some constraints or bodies. Each names its own by Within.
	Faults source.Errors

	// Narrowed says where the reader has had to leave out some of the snapshots that the file allows.
	// A witness is still one, but the lack of one shows nothing.
	Narrowed source.Errors
	// Annotations are those of Ecore files that say nothing about snapshots.
	Annotations []Annotation

	// Program, unless nil, is the code that the classes were read from. It is a [core.FrontEnd], and brings the invariants and steps.
	Program Program

	// Notation, unless nil, shows a snapshot as lines of text in the terms of the language that the model was read from.
	Notation func(*value.Snapshot) []string

	// Aliases holds the names of custom data types, which OCL may use for their basic types.
	Aliases map[string]types.Basic
	// Files holds the absolute paths of the Ecore and Complete OCL files that were read into the model.
	Files []string
	// Implied is the package that an Ecore file has for the types that are in none, if one was read.
	Implied *Package

	// AllowPartCycles lets a whole be a part of itself through several
	// aggregations or compositions. Through one alone it never can.
	AllowPartCycles bool
	// AllowSharedParts lets a part belong to several wholes by composition.
	AllowSharedParts bool

	underived map[*Feature]*source.Error // those of Warnings that a derivation would answer
}

// A Program is code in a programming language.
type Program interface{ Language() string }

// A Name is a name with the place where it is written.
type Name struct {
	Text string
	Pos  source.Pos
}

// A Package groups classes and enumerations for XMI.
type Package struct {
	Path        string // a::b for a sub-package
	URI, Prefix string
	Location    string // where Ecore has it, as in shop.ecore#//orders; for xsi:schemaLocation
	Folder      string // the absolute path of the folder that Location is relative to, if that is known
	// Aliases gives, for each alias of an import in the package's file, the paths of the packages that it stands for.
	Aliases map[string][]string
}

// IsOfEclipseOCL reports whether the package is Eclipse OCL's own metamodel or library.
func (p *Package) IsOfEclipseOCL() bool {
	return strings.HasPrefix(p.URI, "http://www.eclipse.org/ocl/")
}

// An Enum is an enumeration.
type Enum struct {
	Name     Name
	Package  string
	Literals []Literal
	XMLName  string // of its type in an XML Schema, if it has one
}

// A Literal is a literal of an enumeration.
type Literal struct {
	Name  Name
	Text  string // what XMI writes for it, if not the name
	Blank bool   // XMI writes the empty text for it
}

// A Class is a class.
type Class struct {
	Name       Name
	Package    string
	Abstract   bool
	DataType   bool   // its instances are values without identity, as in USE
	Builtin    bool   // it is a class of Ecore itself, which no file has declared
	Supers     []Name // a name may be qualified, as in package::Class
	Features   []*Feature
	Operations []*Operation
	Invariants []*Constraint
	Lifecycles []*Lifecycle
	XML        *XMLClass // nil unless Ecore says how XML has it
}

// A Feature is an attribute or, if its type is a class, a reference.
type Feature struct {
	Name        Name
	Type        Name // of one value: a type's name, or a type in OCL's syntax
	Mult        types.Multiplicity
	Ordered     bool
	NotUnique   bool
	Containment bool
	Opposite    Name // a feature of the target; one end naming the other is enough
	Init        *Expr
	Derive      *Expr

	// Identifies says of a reference that no two objects agree on all those of their class that have this mark.
	Identifies bool

	// Attribute says that USE holds the feature as an attribute even if its type is a class, and not as an association.
	Attribute bool

	// Back is the way back of a reference that has no opposite, if an annotation names it.
	Back *WayBack
	// Added says that a Complete OCL document defines the feature, so that EMF does not know it.
	Added bool
	// Custom names the model's own data type that an attribute has, and then the base types of that.
	Custom []string

	ID   bool   // no two objects have the same value in attributes so marked
	Key  bool   // steps name objects by this attribute, so its values in the start of an exploration bound its alias
	Keys []Name // attributes of the target that tell this reference's values apart

	// What Ecore says beyond the OCL type, which decides how XMI spells a value.
	DataType string // a built-in type such as EInt or EDate; empty for the usual one of Type
	// InATL is the data type that ATL takes an attribute of an Ecore file to have. It goes by the name of one that names no Java class.
	InATL      string
	Default    *string // the value that XMI leaves out, if the model gives one
	Unsettable bool
	ReadOnly   bool // EMF cannot set it
	Defaulted  bool // Mult is 1 only because an unset value reads as the default
	Nullable   bool // null can be one of the many values of an attribute
	Transient  bool // XMI does not store it

	XML *XMLFeature // nil unless Ecore says how XML has it
}

// A WayBack is the name by which OCL navigates a reference backwards.
type WayBack struct {
	Name          string
	Many, Ordered bool
}

// Defined returns OCL for the values other than null of the feature, which the text read navigates.
func (f *Feature) Defined(read string) string {
	if f.Nullable {
		return read + "->excluding(null)"
	}
	return read
}

// An Operation is a query if it has a Body, and otherwise has no value that OCL can compute.
type Operation struct {
	Name      Name
	Params    []Param
	Returns   Name // empty if it returns nothing
	Body      *Expr
	Pre, Post []*Constraint
	Do        *Expr // SOIL statements
	// When has to hold before the operation, and Keep after it, where it is a step of its own and not called by one.
	When, Keep []*Constraint
	// Framed says that Changes lists the features of self that may change, whatever Post reads. There is then no Do or Body.
	Framed  bool
	Changes []Name
	// Sync holds calls of framed operations that happen at once with this one. Their receivers and arguments read the state before.
	Sync []*Expr
	// TestsKey says that the contract depends on the value of a key of self, which a start without a file only guesses.
	TestsKey bool
	// SuperArgs names the parameters that the constructor of a data type, which
	// is the operation with the type's name, passes to that of its supertype.
	SuperArgs []Name
	// Extension says, of an operation without a receiver, that its first parameter is self, and that a call writes it before the dot.
	Extension bool
}

// A Param is a parameter.
type Param struct{ Name, Type Name }

// A Constraint is a named Boolean expression.
type Constraint struct {
	Name Name
	Body *Expr

	// An invariant may name its instance, or several instances that range over the class.
	Vars        []Name
	Existential bool // one instance is enough
}

// An Expr is OCL text, with the dialect of the file that it came from.
type Expr struct {
	source.Snippet
	Dialect types.Dialect
	Engine  Engine
	// Aliases is that of [Package] for the imports of a Complete OCL document.
	Aliases map[string][]string
	Fault   *source.Error // unless nil, the reader has seen that the text is not what its author meant
}

// Further returns a text that is no part of the model, to be read as the model's own are.
func (m *Model) Further(text source.Snippet) *Expr {
	e := &Expr{Snippet: text, Dialect: m.Dialect}
	if len(m.Files) > 0 {
		e.Engine = Pivot
	}
	return e
}

// An Engine is the part of Eclipse that a text was written for. Eclipse compiles a body only when it is
// called and lets some loose typing pass, so files in use are full of both faults.
type Engine int

// The engines.
const (
	NoEngine Engine = iota // the text is in none of Eclipse's formats
	Pivot                  // the current Eclipse OCL
	Classic                // the one before it, also called LPG
)

// A ScopeEntry is one entry of a scope, such as Book.loans with 0..3.
type ScopeEntry struct {
	Key    Name
	Values []Name // one range or value, or the items of a list
	List   bool   // the items are single values, even if there is only one
}

// WarnUnderived warns that f, whose full name is given, should have a derivation. A later file may bring one.
func (m *Model) WarnUnderived(f *Feature, name string) {
	if m.underived == nil {
		m.underived = map[*Feature]*source.Error{}
	}
	m.underived[f] = m.Warnings.Report(source.Unchecked, f.Name.Pos, "%s is derived but has no OCL, so it is as free as a stored feature", name)
}

// Derived takes back what was concluded while f lacked the derivation that it now has.
func (m *Model) Derived(f *Feature) {
	if f.Defaulted {
		f.Mult, f.Defaulted = types.Between(0, 1), false
	}
	m.Warnings = slices.DeleteFunc(m.Warnings, func(w *source.Error) bool { return w == m.underived[f] })
}

// GeneratedOCL returns a text in the dialect ocl that a reader has made for what stands at pos.
func GeneratedOCL(pos source.Pos, text string) *Expr {
	return &Expr{Snippet: source.Generated(pos, text), Dialect: types.OCL}
}
