// Package library declares OCL's standard library as one table. The checker,
// the printer and the reference page read it; the evaluator and the encoder each
// give every ID a meaning.
package library

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Form is the syntax of a call.
type Form int

// The forms.
const (
	Dot      Form = iota // x.name(args)
	Arrow                // c->name(args)
	Infix                // x name y
	Prefix               // name x
	Iterator             // c->name(v | body), whose one parameter is the body
)

// An Availability says which dialects have a row.
type Availability int

// The availabilities.
const (
	Everywhere Availability = iota
	OnlyOCL
	OnlyUSE
)

// An Op is a row of the table: one signature of one operation.
type Op struct {
	ID           ID
	Name         string
	Aliases      []string
	Form         Form
	Availability Availability
	Source       types.Type // a pattern, as are Params and Result
	Params       []types.Type
	Result       types.Type

	// Total operations have a value whenever their operands do, and see invalid
	// operands. The others are invalid if an operand is invalid, or is null where
	// TakesNull says no.
	Total bool
	// Several says that an iterator may declare more than one variable.
	Several bool
	// Pattern says that the first argument is a regular expression, which has to be a literal.
	Pattern bool
	// Means defines a Derived row in OCL 2.4. The operands are x, a and b, and $ stands for the kind of the collection x.
	Means string

	Doc     string
	Example string // "expression => value"; tests evaluate and solve it, with an enumeration Colour
}

// A Section is a part of the table, and of the reference page.
type Section struct {
	Title string
	Ops   []*Op
}

// Sections is the whole table.
var Sections = []Section{
	{"Any value", anyOps},
	{"Types as values", typeOps},
	{"Booleans", booleanOps},
	{"Numbers", numberOps},
	{"Strings", stringOps},
	{"Searching and replacing in strings", searchOps},
	{"Collections", collectionOps},
	{"Ordered collections", orderedOps},
	{"Iterators", iteratorOps},
}

// All returns every row that OCL has.
var All = sync.OnceValue(func() []*Op {
	return seq.FlatMap(Sections, func(section Section) []*Op { return section.Ops })
})

var byName = sync.OnceValue(func() map[string][]*Op {
	index := map[string][]*Op{}
	for _, op := range All() {
		for _, name := range append([]string{op.Name}, op.Aliases...) {
			index[name] = append(index[name], op)
		}
	}
	return index
})

// In reports whether the dialect has the row.
func (op *Op) In(dialect types.Dialect) bool {
	return op.Availability == Everywhere || (op.Availability == OnlyUSE) == (dialect == types.USE)
}

// Named returns the rows of a dialect that have this name and form, in the order to try them.
func Named(name string, form Form, dialect types.Dialect) []*Op {
	return seq.Filter(byName()[name], func(op *Op) bool { return op.Form == form && op.In(dialect) })
}

// ByID returns the first row with this ID.
func ByID(id ID) *Op {
	rows := WithID(id)
	if len(rows) == 0 {
		panic(fmt.Sprintf("library: no row has ID %d", id))
	}
	return rows[0]
}

// WithID returns the rows that have an ID, also if it is one of relational algebra.
func WithID(id ID) []*Op { return byID()[id] }

var byID = sync.OnceValue(func() [][]*Op {
	index := make([][]*Op, Derived+1)
	for _, op := range slices.Concat(All(), relationOps) {
		index[op.ID] = append(index[op.ID], op)
	}
	return index
})

// Definition returns what a Derived row means for a source of the given type.
func (op *Op) Definition(source types.Type) string {
	collection, _ := source.(types.Collection)
	return strings.ReplaceAll(op.Means, "$", collection.Kind.String())
}

// TakesNull reports whether operand i, the source being 0, may be null.
func (op *Op) TakesNull(i int) bool {
	pattern := op.Source
	if i > 0 {
		pattern = op.Params[i-1]
	}
	return pattern == T || pattern == types.Any
}

// UnionKind returns the kind of a union.
func UnionKind(a, b types.Kind) types.Kind {
	if a == types.AnyKind || b == types.AnyKind {
		return types.AnyKind
	}
	return types.KindWith(a.Ordered() && b.Ordered(), a.Unique() && b.Unique())
}

// IntersectionKind returns the kind of an intersection.
func IntersectionKind(a, b types.Kind) types.Kind {
	switch {
	case a == types.OrderedSet && b == types.OrderedSet:
		return a
	case a == types.AnyKind || b == types.AnyKind:
		return types.AnyKind
	}
	return types.KindWith(false, a.Unique() || b.Unique())
}

// LoopKind returns the kind of collection that an iterator gives for a source of the given kind.
func LoopKind(id ID, source types.Kind) types.Kind {
	switch {
	case source == types.AnyKind:
		return source
	case id == Collect || id == CollectOnce || id == CollectNested:
		return types.KindWith(source.Ordered(), false)
	case id == SortedBy || id == SortedNullFirst:
		return types.KindWith(true, source.Unique())
	case id == Closure || id == ClosureWithNull:
		return types.KindWith(source.Ordered(), true)
	}
	return source
}

// Conversions holds the operation that gives a collection each kind.
var Conversions = map[types.Kind]ID{types.Set: AsSet, types.OrderedSet: AsOrderedSet, types.Bag: AsBag, types.Sequence: AsSequence}
