package oclinecore

import (
	"strconv"

	"github.com/oclfind/oclfind/internal/base/source"
	gen "github.com/oclfind/oclfind/internal/grammar/generated/oclinecoregen"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// collections gives the qualifiers that mean each kind of collection.
var collections = map[string]qualifiers{
	"Set": nil, "OrderedSet": {"ordered": true}, "Bag": {"!unique": true}, "Sequence": {"ordered": true, "!unique": true},
}

// bounds are what a multiplicity says.
type bounds struct {
	lower, upper int
	nullFree     bool
}

func (t *translator) bounds(tree gen.IBoundsContext, otherwise bounds) bounds {
	if tree == nil {
		return otherwise
	}
	number := func(text string) int {
		if text == "*" {
			return types.Unbounded
		}
		n, err := strconv.ParseInt(text, 10, 32)
		if err != nil {
			t.errs.Report(source.Limit, t.input.Node(tree), "the bound %s is more than Ecore can hold", text)
		}
		return int(n)
	}
	var b bounds
	switch {
	case tree.GetUpper() != nil:
		b.lower, b.upper = number(tree.GetLower().GetText()), number(tree.GetUpper().GetText())
	case tree.GetLower() != nil:
		b.lower = number(tree.GetLower().GetText())
		b.upper = b.lower
	case tree.GetSign().GetText() == "?":
		b.upper = 1
	case tree.GetSign().GetText() == "+":
		b.lower, b.upper = 1, types.Unbounded
	default:
		b.upper = types.Unbounded
	}
	if nulls := tree.GetNulls(); nulls != nil && nulls.GetText() != "?" {
		b.nullFree = true
		if nulls.GetText() != "1" {
			t.errs.Report(source.Syntax, t.input.Pos(nulls), "syntax error: unexpected %q", nulls.GetText()).WithHint("|1 says that no value is null, and |? that one may be")
		}
	}
	return b
}

// keyword returns the name of a type as it is spelt, so that an escaped or qualified one is none of OCL's own.
func keyword(tree gen.ITypeNameContext) string {
	if tree.Path() == nil {
		return "Tuple"
	}
	return tree.Path().GetText()
}

// typed gives a feature, an operation or a parameter its type and multiplicity. One that is left out is [1].
func (t *translator) typed(e *element, tree gen.IBoundedTypeContext, q qualifiers) {
	if tree == nil || keyword(tree.TypeName()) == "OclVoid" {
		return
	}
	one, b := tree.TypeName(), t.bounds(tree.Bounds(), bounds{lower: 1, upper: 1})
	// Set(Book) is another way to write Book[*|1].
	if kind, ok := collections[keyword(one)]; ok && b.upper == 1 && len(one.AllTypeArgument()) == 1 && one.TypeArgument(0).BoundedType() != nil {
		inner := one.TypeArgument(0).BoundedType()
		one, b, q = inner.TypeName(), t.bounds(inner.Bounds(), bounds{upper: types.Unbounded, nullFree: true}), kind
	}
	pos := t.input.Node(tree)
	set(e, "lowerBound", decl.Name{Text: strconv.Itoa(b.lower), Pos: pos})
	set(e, "upperBound", decl.Name{Text: strconv.Itoa(b.upper), Pos: pos})
	setFlag(e, "ordered", q.ordered())
	setFlag(e, "unique", q.unique())
	if b.nullFree {
		annotate(e, ecore.OwnURI, decl.Name{Text: "nullFree", Pos: pos}, source.Generated(pos, "true"))
	}
	t.valueType(e, one, b, q)
}

// valueType gives a typed element the type of one of its values.
func (t *translator) valueType(e *element, tree gen.ITypeNameContext, b bounds, q qualifiers) {
	word, pos, isFeature := keyword(tree), t.input.Node(tree), e.Name.Local == "eStructuralFeatures"
	_, isCollection := collections[word]
	switch {
	case word == "Map" && isFeature && len(tree.AllTypeArgument()) > 0:
		t.errs.Report(source.Unsupported, pos, "a feature cannot be a Map").WithHint("declare a class with a key and a value, and make %s hold many of those", e.Get("name"))
	case word == "Map" && len(tree.AllTypeArgument()) > 0:
		linkBuiltin(e, "EMap", pos)
	case (isCollection || word == "Collection") && len(tree.AllTypeArgument()) > 0, tree.Path() == nil:
		// Ecore has no such type, so the checker gets it in OCL's syntax, as from a file that convert wrote.
		exact := t.input.Text(tree)
		if !isFeature && b.upper != 1 {
			exact = source.Generated(pos, types.KindWith(q.ordered(), q.unique()).String()+"("+exact.Text+")")
		}
		linkBuiltin(e, "EString", pos)
		annotate(e, ecore.OwnURI, decl.Name{Text: "type", Pos: pos}, exact)
	case word == "Boolean" && b.lower == 1 && b.upper == 1:
		linkBuiltin(e, "EBoolean", pos)
	case ecore.LibraryTypes[word] != "" && word != "OclElement": // that is no keyword, so a model may declare it
		linkBuiltin(e, ecore.LibraryTypes[word], pos)
	case t.isParameter(tree):
		t.linkType(add(e, "eGenericType", pos), "eTypeParameter", tree)
	default:
		t.linkType(e, "eType", tree)
	}
}

// linkType links e to a type by its name. Type arguments are left out, since the reader of Ecore erases them.
func (t *translator) linkType(e *element, feature string, tree gen.ITypeNameContext) {
	if tree.Path() == nil {
		t.errs.Report(source.TypeMismatch, t.input.Node(tree), "a tuple type cannot be extended")
		return
	}
	t.link(feature, ecore.Reference{From: e, Path: t.path(tree.Path())}, t.input.Node(tree.Path()))
}

func (t *translator) isParameter(tree gen.ITypeNameContext) bool {
	if tree.Path() == nil {
		return false
	}
	path := t.path(tree.Path())
	return len(path) == 1 && t.parameters[path[0]] > 0
}

// typeParameters declares the type parameters of e. They are in scope until leave is called.
func (t *translator) typeParameters(e *element, lists ...gen.ITypeParametersContext) (leave func()) {
	var trees []gen.ITypeParameterContext
	for _, list := range lists {
		if list != nil {
			trees = append(trees, list.AllTypeParameter()...)
		}
	}
	count := func(change int) {
		for _, tree := range trees {
			t.parameters[t.name(tree.Name()).Text] += change
		}
	}
	count(1)
	for _, tree := range trees {
		parameter := named(e, "eTypeParameters", t.name(tree.Name()))
		if upper := tree.GetUpper(); upper != nil && t.isParameter(upper) {
			t.linkType(add(parameter, "eBounds", parameter.Pos), "eTypeParameter", upper)
		} else if upper != nil {
			t.linkType(add(parameter, "eBounds", parameter.Pos), "eClassifier", upper)
		}
	}
	return func() { count(-1) }
}
