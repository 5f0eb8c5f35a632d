package atl

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A record is all tuples that have the same part names. Keeping their parts'
// shapes here and not in each Shape lets a tuple hold others like itself.
type record struct {
	names []string // sorted
	parts []Shape
}

// The parts of the tuples that stand for values which OCL lacks. No ATL name has a $.
const (
	madePart    = "$made"    // the Name of an Element
	fromPart    = "$source"  // the arguments of the rule that it is made for
	literalPart = "$literal" // the name of a literal that no source enumeration has
	entriesPart = "$entries" // of a map: tuples of the next two, with different keys
	keyPart     = "$key"
	valuePart   = "$value"
	boxPart     = "$java" // followed by the class of a number that is neither an Integer nor a Double
)

func (r *record) String() string {
	switch r.names[0] {
	case entriesPart:
		return "Map"
	case literalPart:
		return "enumeration literal"
	}
	if class := boxOf(r); class != "" {
		return class
	}
	return "Tuple(" + strings.Join(r.names, ", ") + ")"
}

// HasPart returns the test for tuples that have a part.
func HasPart(name string) func(types.Type) bool {
	return func(alt types.Type) bool {
		r, ok := alt.(*record)
		return ok && slices.Contains(r.names, name)
	}
}

// IsLiteral reports whether an alternative is a literal of any enumeration.
func IsLiteral(alt types.Type) bool { return types.Is[*types.Enum](alt) || HasPart(literalPart)(alt) }

// AsLiteral returns x with a literal for each String, which is its text.
func (t *Translator) AsLiteral(x Term) Term {
	return Where(x, isString, func(text Term) Term { return t.Tuple([]string{literalPart}, text) })
}

// Static returns an OCL type to which all values of the shape conform.
func (s Shape) Static() types.Type { return staticType(s) }

// Conforming returns the shape of those values that can have an OCL type.
func (s Shape) Conforming(t types.Type) Shape {
	return s.Only(func(alt types.Type) bool {
		_, isClass := alt.(*types.Class)
		return t == types.Any || isClass && types.Conforms(alt, t) || !isClass && !types.Is[*types.Class](t) && t != types.Void
	}).OrNull(s.Null)
}

// Literal returns the shape of a literal of an enumeration of the target.
func (t *Translator) Literal() Shape {
	return Of(t.record([]string{literalPart}, []Shape{Of(types.String)}))
}

// PartNames returns the names of the parts of an alternative, if it is a tuple.
func PartNames(alt types.Type) []string {
	if r, ok := alt.(*record); ok && !strings.HasPrefix(r.names[0], "$") {
		return r.names
	}
	return nil
}

// record returns the record of these sorted names, grown to have such parts.
func (t *Translator) record(names []string, parts []Shape) *record {
	key := strings.Join(names, "\x00")
	r := t.records[key]
	if r == nil {
		r = &record{names, make([]Shape, len(names))}
		t.records[key] = r
	}
	for i, part := range parts {
		t.Grow(&r.parts[i], part)
	}
	return r
}

// staticType returns an OCL type to which all values of a shape conform. open holds the records around it.
func staticType(s Shape, open ...*record) types.Type {
	var common types.Type = types.Void
	for _, alt := range s.Alts {
		switch a := alt.(type) {
		case types.Kind:
			alt = (types.Collection{Kind: a, Elem: types.Any})
			if s.elem != nil {
				alt = types.Collection{Kind: a, Elem: staticType(*s.elem, open...)}
			}
		case *Element:
			alt = elementType
		case *record:
			if slices.Contains(open, a) {
				return types.Any
			}
			tuple := &types.Tuple{}
			for i, name := range a.names {
				tuple.Parts = append(tuple.Parts, types.Part{Name: name, Type: staticType(a.parts[i], append(slices.Clip(open), a)...)})
			}
			alt = tuple
		}
		common = types.Common(common, alt)
	}
	return common
}

// ShapeOf returns the shape of the defined values of an OCL type, which hold null only if nullInside is set.
func (t *Translator) ShapeOf(static types.Type, nullInside bool) Shape {
	switch static := static.(type) {
	case *types.Class:
		return OfClass(static)
	case types.Collection:
		return collectionsOf(static.Kind, t.ShapeOf(static.Elem, nullInside).OrNull(nullInside))
	case *types.Tuple:
		parts := seq.Map(static.Parts, func(part types.Part) Shape { return t.ShapeOf(part.Type, nullInside).OrNull(nullInside) })
		return Of(t.record(static.Names(), parts))
	case types.Basic:
		switch static {
		case types.Real:
			return Of(types.Integer, types.Real)
		case types.UnlimitedNatural:
			return Of(types.Integer)
		case types.Any:
			return t.anything()
		case types.Void, types.Invalid, types.Broken:
			return Shape{}
		}
	}
	return Of(static)
}

var everyKind = []types.Type{types.Set, types.OrderedSet, types.Bag, types.Sequence}

// collectionsOf is CollectionOf for a kind that may be the abstract one.
func collectionsOf(kind types.Kind, elem Shape) Shape {
	if kind == types.AnyKind {
		return Shape{Alts: slices.Clone(everyKind), elem: &elem}
	}
	return CollectionOf(kind, elem)
}

// runtimeType returns the type by which ATL looks helpers up for an alternative, and tests it.
func runtimeType(alt types.Type) types.Type {
	switch a := alt.(type) {
	case *Element:
		return a.Class
	case types.Kind:
		return types.Collection{Kind: a, Elem: types.Any}
	}
	return alt
}

// anything returns the shape of OclAny.
func (t *Translator) anything() Shape {
	s := Shape{Null: true, Alts: append([]types.Type{types.Boolean, types.Integer, types.Real, types.String}, everyKind...)}
	for _, class := range t.Model.Classes {
		if !class.Abstract && !class.Hidden {
			s.Alts = append(s.Alts, class)
		}
	}
	for _, enum := range t.Model.Enums {
		s.Alts = append(s.Alts, enum)
	}
	return s
}

// Declared returns the shape that a type as written promises, and reports the names in it that are unknown.
func (env Env) Declared(written *ast.Type) Shape {
	switch {
	case written.Key != nil:
		env.Declared(written.Key)
		env.Declared(written.Elem)
		return Of(env.record([]string{entriesPart}, nil))
	case written.Elem != nil:
		return collectionsOf(types.KindNamed(written.Kind), env.Declared(written.Elem))
	case written.Parts != nil:
		var names []string
		for _, part := range written.Parts {
			env.Declared(part.Type)
			names = append(names, part.Name)
		}
		slices.Sort(names)
		return Of(env.record(slices.Compact(names), nil))
	}
	named := env.Named(written.Path, written.Pos())
	if named == nil {
		return Shape{}
	}
	return env.instancesOf(named)
}

// instancesOf returns the shape of the values that conform to a named type, made ones too.
func (t *Translator) instancesOf(named types.Type) Shape {
	var s Shape
	if t.inModel(named) {
		s = t.ShapeOf(named, false).Defined()
	} else if types.Is[*types.Enum](named) {
		s = t.Literal()
	}
	for _, e := range t.Elements {
		if types.Conforms(e.Class, named) {
			s = s.Join(Of(e))
		}
	}
	return s
}

// inModel reports whether a witness can have values of a type, which it cannot of those of a target metamodel.
func (t *Translator) inModel(named types.Type) bool {
	switch named := named.(type) {
	case *types.Class:
		return t.Model.Class(named.Name) == named
	case *types.Enum:
		return slices.Contains(t.Model.Enums, named)
	}
	return true
}

// compatible reports whether two shapes have an alternative of the same sort. All collections count as one sort, and so do numbers and literals.
func compatible(a, b Shape) bool {
	return somePair(a, b, func(x, y types.Type) bool {
		return x == y || types.Is[types.Kind](x) && types.Is[types.Kind](y) || isAnyNumber(x) && isAnyNumber(y) || IsLiteral(x) && IsLiteral(y) ||
			isObject(x) && isObject(y) || types.Is[types.Meta](x) && types.Is[types.Meta](y) || types.Is[*record](x) && types.Is[*record](y)
	})
}

// IsNumber reports whether an alternative is Integer or Real.
func IsNumber(alt types.Type) bool { return alt == types.Integer || alt == types.Real }

func isObject(alt types.Type) bool { return types.Is[*types.Class](alt) || types.Is[*Element](alt) }

// widened returns s with all classes of a declared type of which it has one. A
// feature of a subclass is then no error just because no caller passes one.
func widened(s, declared Shape) Shape {
	if classes := declared.Only(types.Is[*types.Class]); s.Can(classes.has) {
		s = s.Join(classes)
	}
	if s.elem != nil && declared.elem != nil {
		elem := widened(*s.elem, *declared.elem)
		s.elem = &elem
	}
	return s
}
