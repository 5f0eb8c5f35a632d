// Package value holds OCL's concrete values, and snapshots of objects.
package value

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Value is a Special, Bool, Number, String, Literal, Type, *Object,
// *Collection or *Tuple. String returns it as an OCL literal.
type Value interface{ String() string }

// A Special is a value outside the ordinary types, or the lack of a value.
type Special int

// The specials. Those from Endless on say why an expression has no value; no
// operation can test for them.
const (
	Null Special = iota
	Invalid
	Unlimited // the UnlimitedNatural *

	Endless    // a call is shown never to end
	TooDeep    // calls went deeper than they are followed
	TooLarge   // a value, or the work, is past a limit
	NoBody     // an operation has no OCL
	Irrational // the result is no fraction
	Longer     // it is, or depends on, any collection that is longer than those which are tried
)

func (s Special) String() string {
	return [...]string{
		"null", "invalid", "*",
		"a call never ends", tooDeep, tooLarge,
		"an operation has no OCL body", "a number is not a fraction", "a collection is longer than those that are tried",
	}[s]
}

// Limit names what has run out when s is the reason for a missing value.
func (s Special) Limit() string {
	switch s {
	case Endless, TooDeep:
		return "depth"
	case NoBody:
		return "body"
	}
	return "size"
}

// Missing reports whether v stands for the lack of a value.
func Missing(v Value) bool {
	s, ok := v.(Special)
	return ok && s >= Endless
}

// A Bool is true or false.
type Bool bool

// True and False are the Booleans as values.
var (
	True  Value = Bool(true)
	False Value = Bool(false)
)

func (b Bool) String() string { return strconv.FormatBool(bool(b)) }

// A String is a string. Its positions count Unicode code points.
type String string

func (s String) String() string { return Quote(string(s)) }

// A Literal is a literal of an enumeration.
type Literal struct {
	Enum  *types.Enum
	Index int
}

// LiteralNamed returns the literal of an enumeration that has that name. Its Index is -1 if there is none.
func LiteralNamed(enum *types.Enum, name string) Literal {
	return Literal{enum, slices.Index(enum.Literals, name)}
}

// Name returns the literal's own name.
func (l Literal) Name() string { return l.Enum.Literals[l.Index] }

func (l Literal) String() string { return QuotePath(l.Enum.Name) + "::" + QuoteName(l.Name()) }

// A Type is a type as a value.
type Type struct{ Type types.Type }

func (t Type) String() string { return TypeText(t.Type, QuoteName) }

// A Collection is a collection. No element is invalid or missing. An unordered
// collection keeps its elements in the order of Compare.
type Collection struct {
	Kind  types.Kind
	Elems []Value
}

// NewCollection makes a collection of elems, which it takes over. Of equal
// elements a Set keeps the least, and an OrderedSet the first.
func NewCollection(kind types.Kind, elems []Value) *Collection {
	if !kind.Ordered() {
		slices.SortFunc(elems, Compare)
	}
	if kind.Unique() && len(elems) > 1 {
		seen := make(map[Key]bool, len(elems))
		elems = slices.DeleteFunc(elems, func(v Value) bool {
			key := KeyOf(v)
			repeated := seen[key]
			seen[key] = true
			return repeated
		})
	}
	return &Collection{kind, elems}
}

func (c *Collection) String() string { return c.spell(Value.String) }

func (c *Collection) spell(elem func(Value) string) string {
	return c.Kind.String() + "{" + seq.Join(c.Elems, ", ", elem) + "}"
}

// A Tuple is a tuple. Names is sorted, and no part is invalid or missing.
type Tuple struct {
	Names []string
	Parts []Value
}

// String spells the value of a data type as a call of its constructor.
func (t *Tuple) String() string {
	if data, args := Deconstruct(t); data != nil {
		return QuotePath(data.Data.Name) + "(" + seq.Join(args, ", ", Value.String) + ")"
	}
	return t.spell(Value.String)
}

func (t *Tuple) spell(part func(Value) string) string {
	parts := make([]string, len(t.Parts))
	for i, v := range t.Parts {
		parts[i] = QuoteName(t.Names[i]) + " = " + part(v)
	}
	return "Tuple{" + strings.Join(parts, ", ") + "}"
}

// Deconstruct returns the data type of a value, and the arguments that its constructor
// was given. It returns nil if v is no value of a data type.
func Deconstruct(v Value) (t *types.Tuple, args []Value) {
	tuple, ok := v.(*Tuple)
	if !ok || !slices.Contains(tuple.Names, types.TagPart) {
		return nil, nil
	}
	part := func(name string) Value { return tuple.Parts[slices.Index(tuple.Names, name)] }
	tag, ok := part(types.TagPart).(Literal)
	if !ok || tag.Enum.Tagged == nil {
		return nil, nil
	}
	t = tag.Enum.Tagged[tag.Index]
	return t, seq.Map(t.Data.Attributes, func(a types.Attribute) Value { return part(a.Part) })
}

// Limits past which a value is missing.
const (
	MaxNesting    = 400_000   // expressions under evaluation, through all calls
	MaxCalls      = 3_000_000 // different calls in one evaluation
	MaxElements   = 2_000_000 // of a computed collection or string
	MaxNumberBits = 1 << 20   // of a computed number
)

var (
	tooDeep  = fmt.Sprintf("calls go too deep (the limit is %d nested expressions)", MaxNesting)
	tooLarge = fmt.Sprintf("a value is too large to compute (the limits are %d elements, %d bits and %d calls)", MaxElements, MaxNumberBits, MaxCalls)
)

// TypeOf returns what oclType does. That is OclAny for a collection or a tuple.
func TypeOf(v Value) types.Type {
	switch v := v.(type) {
	case Bool:
		return types.Boolean
	case Number:
		if v.IsReal() {
			return types.Real
		}
		return types.Integer
	case String:
		return types.String
	case Literal:
		return v.Enum
	case *Object:
		return v.Class
	case Special:
		if v == Unlimited {
			return types.UnlimitedNatural
		}
		return types.Void
	}
	return types.Any
}
