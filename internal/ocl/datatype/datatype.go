// Package datatype lists the data types that EMF predefines, with the OCL type
// and the values of each.
package datatype

import (
	"math"
	"math/big"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/types"
)

// XMLPrefix starts the names of XMLType's data types, as in xml:Int.
const XMLPrefix = "xml:"

// A Type is a data type of Ecore or of XMLType.
type Type struct {
	Name  string // as decl.Feature.DataType has it
	Basic types.Basic
	Java  string // the class of its values, if a custom data type can name it
	// Primitive types have no null: an unset attribute is 0 or false.
	Primitive bool
	// Least and Greatest bound an Integer. Either may be nil.
	Least, Greatest *big.Int
	Date            bool // an Integer that counts milliseconds from 1970, or days for xml:Date
	// Opaque types are read as Strings, though EMF takes only some texts for them.
	Opaque bool
	Space  WhiteSpace // of a String
}

// Narrow reports whether t lacks some of the 32-bit integers, which a search tries by default.
func (t Type) Narrow() bool {
	return t.Least != nil && t.Least.Cmp(big.NewInt(math.MinInt32)) > 0 || t.Greatest != nil && t.Greatest.Cmp(big.NewInt(math.MaxInt32)) < 0
}

// Holds reports whether n is within the bounds of t.
func (t Type) Holds(n *big.Int) bool {
	return (t.Least == nil || n.Cmp(t.Least) >= 0) && (t.Greatest == nil || n.Cmp(t.Greatest) <= 0)
}

// Named returns the data type of that name.
func Named(name string) (Type, bool) {
	t, ok := byName[name]
	return t, ok
}

// OfJava returns the data type whose values are of a Java class.
func OfJava(class string) (Type, bool) {
	t, ok := byJava[class]
	return t, ok
}

// Usual returns the data type that holds every value of a basic type, and null
// if optional is set. For OclAny that is EJavaObject.
func Usual(t types.Basic, optional bool) Type {
	switch {
	case t == types.Boolean && optional:
		return byName["EBooleanObject"]
	case t == types.Boolean:
		return byName["EBoolean"]
	case t == types.Integer, t == types.UnlimitedNatural:
		return byName["EBigInteger"]
	case t == types.Real:
		return byName["EBigDecimal"]
	case t == types.String:
		return byName["EString"]
	}
	return byName["EJavaObject"]
}

var byName, byJava = index()

func index() (names, classes map[string]Type) {
	names, classes = map[string]Type{}, map[string]Type{}
	for _, t := range append(ecoreTypes(), xmlTypes()...) {
		names[t.Name] = t
		if t.Java != "" {
			classes[t.Java] = t
		}
	}
	return names, classes
}

func between(least, greatest int64) Type {
	return Type{Basic: types.Integer, Least: big.NewInt(least), Greatest: big.NewInt(greatest)}
}

func signed(bits int) Type { return between(-1<<(bits-1), 1<<(bits-1)-1) }

func (t Type) named(name, java string) Type {
	t.Name, t.Java = name, java
	return t
}

// primitive returns t as a primitive type, which is the first, and as its boxed form.
func (t Type) primitive(name, java, boxedName, boxedJava string) []Type {
	boxed := t.named(boxedName, boxedJava)
	t.Primitive = true
	return []Type{t.named(name, java), boxed}
}

func ecoreTypes() []Type {
	all := []Type{
		{Name: "EString", Basic: types.String, Java: "java.lang.String"},
		{Name: "EBigInteger", Basic: types.Integer, Java: "java.math.BigInteger"},
		{Name: "EBigDecimal", Basic: types.Real, Java: "java.math.BigDecimal"},
		{Name: "EDate", Basic: types.Integer, Java: "java.util.Date", Date: true},
	}
	add := func(t Type, java, boxed string) {
		all = append(all, t.primitive("E"+strings.ToUpper(java[:1])+java[1:], java, "E"+boxed+"Object", "java.lang."+boxed)...)
	}
	add(Type{Basic: types.Boolean}, "boolean", "Boolean")
	add(signed(8), "byte", "Byte")
	add(signed(16), "short", "Short")
	add(signed(32), "int", "Integer")
	add(signed(64), "long", "Long")
	add(between(0, math.MaxUint16), "char", "Character")
	add(Type{Basic: types.Real}, "float", "Float")
	add(Type{Basic: types.Real}, "double", "Double")
	for name := range strings.FieldsSeq(`EByteArray EDiagnosticChain EEList EEnumerator EFeatureMap EFeatureMapEntry
		EInvocationTargetException EJavaClass EJavaObject EMap EResource EResourceSet ETreeIterator`) {
		all = append(all, Type{Name: name, Basic: types.String, Opaque: true})
	}
	return all
}

func xmlTypes() []Type {
	var all []Type
	add := func(t Type, names string) {
		for name := range strings.FieldsSeq(names) {
			all = append(all, t.named(XMLPrefix+name, ""))
		}
	}
	addPrimitive := func(t Type, name string) {
		all = append(all, t.primitive(XMLPrefix+name, "", XMLPrefix+name+"Object", "")...)
	}
	addPrimitive(Type{Basic: types.Boolean}, "Boolean")
	addPrimitive(signed(8), "Byte")
	addPrimitive(signed(16), "Short")
	addPrimitive(signed(32), "Int")
	addPrimitive(signed(64), "Long")
	addPrimitive(between(0, math.MaxUint8), "UnsignedByte")
	addPrimitive(between(0, math.MaxUint16), "UnsignedShort")
	addPrimitive(between(0, math.MaxUint32), "UnsignedInt")
	addPrimitive(Type{Basic: types.Real}, "Float")
	addPrimitive(Type{Basic: types.Real}, "Double")
	add(Type{Basic: types.Real}, "Decimal")
	add(Type{Basic: types.Integer}, "Integer")
	add(Type{Basic: types.Integer, Least: big.NewInt(0), Greatest: new(big.Int).SetUint64(math.MaxUint64)}, "UnsignedLong")
	add(Type{Basic: types.Integer, Least: big.NewInt(0)}, "NonNegativeInteger")
	add(Type{Basic: types.Integer, Least: big.NewInt(1)}, "PositiveInteger")
	add(Type{Basic: types.Integer, Greatest: big.NewInt(0)}, "NonPositiveInteger")
	add(Type{Basic: types.Integer, Greatest: big.NewInt(-1)}, "NegativeInteger")
	add(Type{Basic: types.Integer, Date: true}, "DateTime Date")
	add(Type{Basic: types.String}, "String AnyURI AnySimpleType")
	add(Type{Basic: types.String, Space: Replace}, "NormalizedString")
	add(Type{Basic: types.String, Space: Collapse}, "Token Name NCName NMTOKEN ID IDREF ENTITY Language")
	add(Type{Basic: types.String, Opaque: true, Space: Collapse}, `Base64Binary HexBinary Duration Time GDay GMonth GMonthDay GYear GYearMonth
		QName NOTATION IDREFS IDREFSBase NMTOKENS NMTOKENSBase ENTITIES ENTITIESBase`)
	return all
}
