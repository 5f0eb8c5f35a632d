package java

import (
	"math/big"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A javaType is a type. Equal types are the same pointer.
type javaType struct {
	name     string
	bits     uint // of an integral type; 0 for any other, and for \bigint
	unsigned bool
	class    *class    // whose objects are the values, of a class or an array type
	elem     *javaType // of an array, or of a copy of its elements
	set      *javaType // of the objects in a set
	// An exception has no object. Its value is the code of its class.
	code int
	base *javaType
}

var (
	booleanType = &javaType{name: "boolean"}
	byteType    = &javaType{name: "byte", bits: 8}
	shortType   = &javaType{name: "short", bits: 16}
	charType    = &javaType{name: "char", bits: 16, unsigned: true}
	intType     = &javaType{name: "int", bits: 32}
	longType    = &javaType{name: "long", bits: 64}
	bigintType  = &javaType{name: `\bigint`}
	voidType    = &javaType{name: "void"}
	nullType    = &javaType{name: "null"}
)

func (t *javaType) integral() bool  { return t.bits > 0 || t == bigintType }
func (t *javaType) reference() bool { return t.class != nil || t == nullType }

func power(bits uint) *big.Int { return new(big.Int).Lsh(big.NewInt(1), bits) }

// bounds returns the least and the greatest value of an integral type.
func (t *javaType) bounds() (least, greatest *big.Int) {
	least = new(big.Int)
	if !t.unsigned {
		least.Neg(power(t.bits - 1))
	}
	greatest = new(big.Int).Add(least, power(t.bits))
	return least, greatest.Sub(greatest, big.NewInt(1))
}

// widens reports whether a value of t is one of u without a cast. An array is only of its own type.
func (t *javaType) widens(u *javaType) bool {
	switch {
	case t == u, t == nullType && u.class != nil, t.integral() && u == bigintType:
		return true
	case t.bits > 0 && u.bits > 0:
		return t.bits < u.bits && !u.unsigned
	case t.base != nil:
		return t.base.widens(u)
	}
	return t.class != nil && u.class != nil && slices.Contains(t.class.ancestors, u.class)
}

// lowered returns the type of the core.
func (t *javaType) lowered() types.Type {
	switch {
	case t.class != nil:
		return t.class.checked
	case t.elem != nil:
		return types.Collection{Kind: types.Sequence, Elem: t.elem.lowered()}
	case t == booleanType:
		return types.Boolean
	case t == nullType:
		return types.Void
	}
	return types.Integer
}

// zero returns what a new field or element holds.
func (t *javaType) zero(at source.Pos) core.Expr {
	switch {
	case t == booleanType:
		return core.Truth(false, at)
	case t.reference():
		return core.Constant(value.Null, t.lowered(), at)
	}
	return core.Integer(0, at)
}

func newProgram() *Program {
	p := &Program{
		named: map[string]*class{}, arrays: map[*javaType]*javaType{}, library: map[string]*javaType{}, statics: newClass("Statics"),
		unread: map[*node]unread{}, imported: map[string]bool{},
	}
	for _, family := range []string{
		"- Throwable", "Throwable Exception Error", "Error AssertionError", "Exception RuntimeException",
		"RuntimeException NullPointerException ArithmeticException IndexOutOfBoundsException NegativeArraySizeException ClassCastException",
		"RuntimeException IllegalArgumentException IllegalStateException UnsupportedOperationException NoSuchElementException EmptyStackException",
		"IndexOutOfBoundsException ArrayIndexOutOfBoundsException", "IllegalArgumentException NumberFormatException",
	} {
		names := strings.Fields(family)
		for _, name := range names[1:] {
			p.library[name] = p.addException(&javaType{name: name}, p.library[names[0]])
		}
	}
	return p
}

func (p *Program) addException(t, base *javaType) *javaType {
	p.thrown = append(p.thrown, t)
	t.code, t.base, t.class = len(p.thrown), base, nil
	return t
}

func lastName(name *node) string { return name.Parts[len(name.Parts)-1].Text }

// baseType returns the type that a node names, without its dimensions.
func (p *Program) baseType(n *node) *javaType {
	name := n.First("name")
	if n.First("typeArguments") != nil {
		unsupported(n, "a generic type")
	}
	if name == nil {
		for _, t := range []*javaType{booleanType, byteType, shortType, charType, intType, longType, bigintType, voidType} {
			if n.Has(t.name) {
				return t
			}
		}
		unsupported(n, "floating point")
	}
	last := lastName(name)
	if c := p.named[last]; c != nil && name.Text != "java" {
		source.AbortOn(c.err)
		return c.javaType
	}
	if p.library[last] == nil && (last == "Object" || last == "String") && !p.declared { // Their objects have only an identity.
		c := newClass(last)
		c.binary = "java.lang." + last
		p.classes, p.library[last] = append(p.classes, c), c.javaType
	}
	if p.library[last] == nil {
		source.NewError(source.Unsupported, n.Pos, "the class %s is not in the given files, and library classes and enums are not supported", last).
			WithHint("if it is a class of yours, give its file too").Abort()
	}
	return p.library[last]
}

// typeOf returns the type that a node names, with the dimensions that follow a declared name.
func (p *Program) typeOf(n, declarator *node) *javaType {
	t := p.baseType(n)
	for range len(n.All("dimension")) + len(declarator.All("dimension")) {
		t = p.arrayOf(t, n)
	}
	return t
}

// storable fails unless a field, a parameter or an element can have a type.
func storable(t *javaType, at *node) *javaType {
	if t.class == nil && t.bits == 0 && t != booleanType {
		unsupported(at, "keeping or passing a value of "+t.name)
	}
	return t
}

// arrayOf returns an array type. Arrays alias, so each is an object, whose one field is a Sequence.
func (p *Program) arrayOf(elem *javaType, at *node) *javaType {
	const maxDimensions = 8
	if p.arrays[elem] == nil {
		if p.declared || strings.Count(elem.name, "[") >= maxDimensions {
			unsupported(at, "this array type")
		}
		c := newClass(storable(elem, at).name + "[]")
		c.elem = elem
		c.fields = []*field{{name: "elements", t: elem, owner: c}}
		p.classes, p.arrays[elem] = append(p.classes, c), c.javaType
	}
	return p.arrays[elem]
}

func isOfJDK(name *node) bool {
	return len(name.Parts) > 1 && (name.Text == "java" || name.Text == "javax")
}

// isInterfaceOfJDK reports whether a name is that of an interface of Java's library, which has no JML.
func (p *Program) isInterfaceOfJDK(name *node) bool {
	const common = `Appendable AutoCloseable CharSequence Cloneable Comparable Iterable Readable Runnable Closeable Externalizable Serializable
		Callable Collection Comparator Deque Enumeration Iterator List ListIterator Map Queue RandomAccess Set`
	return name != nil && (isOfJDK(name) || p.imported[name.Text] || slices.Contains(strings.Fields(common), name.Text))
}
