package ecore

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A valueType is the type of one value of a feature, a parameter or a result.
type valueType struct {
	name    decl.Name // empty if there is no type
	isClass bool
	enum    *element
	data    datatype.Type // its Name is empty for a class or an enumeration
	custom  []*element    // the data types of the model that it is, each followed by its base
}

// typeOf describes a classifier as seen from a package. stored says that a snapshot may hold instances of it.
func (r *reader) typeOf(t target, pos source.Pos, from string, stored bool) valueType {
	v := valueType{name: decl.Name{Pos: pos}}
	switch {
	case metaclasses[t.builtin] != nil:
		r.builtins.add(t.builtin, pos, stored)
		v.name.Text, v.isClass = builtinPackage+"::"+t.builtin, true
	case t.element != nil && t.Name.Local == "eClassifiers" && kindOf(t.element) != "EDataType":
		v.name.Text, v.isClass = nameOf(t.element), kindOf(t.element) != "EEnum"
		if _, basic := types.BasicNamed(v.name.Text); basic || r.packagePath(t.Parent) != from {
			v.name.Text = strings.TrimPrefix(r.packagePath(t.Parent)+"::"+v.name.Text, "::")
		}
		if !v.isClass {
			v.enum = t.element
		}
	case t.element != nil && t.Name.Local == "eClassifiers":
		v.data, v.custom = r.customType(t.element)
		v.data = withWhiteSpace(v.data, v.custom)
		v.name.Text = v.data.Basic.String()
	default:
		var ok bool
		v.data, ok = datatype.Named(t.builtin)
		if !ok && t.found() {
			r.errs.Report(source.TypeMismatch, pos, "this reference does not lead to a type")
		}
		v.name.Text = v.data.Basic.String()
	}
	return v
}

// byName gives the meaning of a data type that names no Java class, as those made from KM3 and UML do not.
var byName = map[string]string{
	"string": "EString", "boolean": "EBooleanObject", "bool": "EBooleanObject", "integer": "EBigInteger", "int": "EBigInteger",
	"long": "EBigInteger", "unlimitednatural": "EBigInteger", "real": "EBigDecimal", "double": "EBigDecimal", "float": "EBigDecimal", "date": "EDate",
}

// inATL gives the meaning that ATL's loader gives such a data type.
var inATL = map[string]string{"Boolean": "EBoolean", "Integer": "EIntegerObject", "Real": "EDoubleObject", "Double": "EDoubleObject", "Float": "EFloatObject"}

// bySpace gives the predefined type that treats white space as a value of the whiteSpace facet asks.
var bySpace = map[string]string{"replace": datatype.XMLPrefix + "NormalizedString", "collapse": datatype.XMLPrefix + "Token"}

// withWhiteSpace applies the whiteSpace facets of a chain of custom types to a type of strings. The strictest one wins.
func withWhiteSpace(t datatype.Type, chain []*element) datatype.Type {
	for _, e := range chain {
		facet, _ := detail(e, extendedMeta, "whiteSpace")
		if stricter, _ := datatype.Named(bySpace[facet.Text]); t.Basic == types.String && !t.Opaque && stricter.Space > t.Space {
			t = stricter
		}
	}
	return t
}

// customType returns the predefined type that a model's own data type stands for, and the chain of its base types.
func (r *reader) customType(e *element) (datatype.Type, []*element) {
	chain := []*element{e}
	for last := e; ; last = chain[len(chain)-1] {
		if kindOf(last) == "EEnum" {
			t, _ := datatype.Named(datatype.XMLPrefix + "String")
			return t, chain
		}
		if isComposite(last) {
			t, _ := datatype.Named(datatype.XMLPrefix + "Token")
			if pattern, _ := r.lexical(last, new(maxLexicalTypes)); pattern == "" && metaData(last, "itemType") == "" { // a member may keep white space
				t, _ = datatype.Named(datatype.XMLPrefix + "String")
			}
			return t, chain
		}
		base := metaData(last, "baseType")
		if base == "" {
			break
		}
		t, own := r.simpleType(base, last.Parent)
		if t.Name != "" {
			if t.Primitive && strings.Contains(e.Get("instanceClassName"), ".") {
				t, _ = datatype.Named(t.Name + "Object")
			}
			return t, chain
		}
		if own == nil || slices.Contains(chain, own) {
			break
		}
		chain = append(chain, own)
	}
	java := cmp.Or(e.Get("instanceClassName"), e.Get("instanceTypeName"))
	for _, class := range []string{java, "java.lang." + java} {
		if t, ok := datatype.OfJava(class); ok {
			return t, chain
		}
	}
	if t, ok := datatype.Named(byName[strings.ToLower(e.Get("name"))]); ok {
		return t, chain
	}
	return datatype.Usual(types.Any, true), chain
}

func (r *reader) declareDataType(e *element) {
	r.checkSpelling(e, "EDataType")
	t, _ := r.customType(e)
	name := r.name(e)
	if _, basic := types.BasicNamed(name.Text); !basic {
		if r.model.Aliases == nil {
			r.model.Aliases = map[string]types.Basic{}
		}
		r.model.Aliases[name.Text] = t.Basic
	}
}

// elementType returns the type of a typed element. Type arguments are erased,
// and a type parameter stands for its first bound.
func (r *reader) elementType(e *element, from string) valueType {
	isFeature := e.Name.Local == "eStructuralFeatures"
	if generic := e.All("eGenericType"); len(generic) > 0 && !isFeature {
		if collection, ok := r.libraryCollection(generic[0], from); ok {
			return collection
		}
	}
	found := links(e, "eType")
	var seen []*element
	for generic := e.All("eGenericType"); len(found) == 0 && len(generic) > 0; {
		found = links(generic[0], "eClassifier")
		parameters := links(generic[0], "eTypeParameter")
		generic = nil
		if len(parameters) > 0 {
			if p := r.resolve(parameters[0]).element; p != nil && !slices.Contains(seen, p) {
				generic, seen = p.All("eBounds"), append(seen, p)
			}
		}
	}
	var t target
	pos := e.Pos
	switch {
	case len(found) > 0:
		t, pos = r.resolve(found[0]), found[0].Pos
	case len(e.All("eGenericType")) == 0:
		return valueType{}
	case kindOf(e) == "EAttribute":
		t.builtin = "EJavaObject"
	default:
		t.builtin = rootClass
	}
	anything := valueType{name: decl.Name{Text: types.Any.String(), Pos: pos}}
	if t.builtin == rootClass && !isFeature {
		return anything
	}
	v := r.typeOf(t, pos, from, isFeature)
	if v.data.Opaque && !isFeature {
		anything.data = v.data
		return anything
	}
	return v
}

// libraryCollection returns the OCL type that a generic type such as Set<Book> of Eclipse OCL's library stands for.
func (r *reader) libraryCollection(generic *element, from string) (valueType, bool) {
	classifiers, arguments := links(generic, "eClassifier"), generic.All("eTypeArguments")
	if len(classifiers) != 1 || len(arguments) != 1 {
		return valueType{}, false
	}
	file, kind, _ := strings.Cut(classifiers[0].Text, "#//")
	if types.KindNamed(kind) < 0 || path.Base(file) != "oclstdlib.ecore" && !(&decl.Package{URI: file}).IsOfEclipseOCL() {
		return valueType{}, false
	}
	argument := *arguments[0]
	argument.Name.Local = "eGenericType"
	elem := r.elementType(&element{Pos: generic.Pos, Children: []*element{&argument}}, from).name.Text
	return valueType{name: decl.Name{Text: decl.CollectionType(types.KindNamed(kind), elem), Pos: classifiers[0].Pos}}, true
}

// unspecified is an upper bound with which EMF gives a feature one value.
const unspecified = -2

// bounds returns the multiplicity of a typed element.
func (r *reader) bounds(e *element) types.Multiplicity {
	number := func(name string, otherwise, least int) int {
		a := e.Attr("", name)
		if a == nil {
			return otherwise
		}
		n, err := strconv.ParseInt(a.Value, 10, 32)
		if err != nil || int(n) < least {
			r.errs.Report(source.TypeMismatch, a.ValuePos, "%q cannot be a value of %s", a.Value, name).WithHint("bounds are counts, and upperBound is -1 for many")
			return otherwise
		}
		return int(n)
	}
	lower, upper := number("lowerBound", 0, 0), number("upperBound", 1, unspecified)
	if upper == unspecified {
		upper = 1
	}
	if upper != types.Unbounded && lower > upper {
		r.errs.Report(source.Conflict, e.Pos, "the lowerBound %d of %s is above its upperBound %d", lower, e.Get("name"), upper)
	}
	return types.Between(lower, upper)
}

// signatureType returns the type of a parameter or a result, in OCL's syntax if it is a collection.
func (r *reader) signatureType(e *element, from string) decl.Name {
	if exact, ok := own(e, "type"); ok {
		return exact
	}
	name := r.elementType(e, from).name
	if r.bounds(e).Many() && name.Text != "" {
		name.Text = decl.CollectionType(types.KindWith(r.flag(e, "ordered", true), r.flag(e, "unique", true)), name.Text)
	}
	return name
}
