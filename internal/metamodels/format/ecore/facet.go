package ecore

import (
	"errors"
	"fmt"
	"math"
	"regexp/syntax"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// constrainValues turns what a data type or an enumeration demands of its
// values, in OCL or in the facets of XML Schema, into invariants of the class that has them.
func (r *reader) constrainValues(class *decl.Class, f *decl.Feature, t valueType) {
	constrained := t.custom
	f.Custom = seq.Map(t.custom, nameOf)
	if t.enum != nil {
		constrained = []*element{t.enum}
	}
	switch pattern, known := r.spelling(t); {
	case pattern != "":
		r.imply(class, f, "spelling", f.Type.Pos, "x.matches("+value.Quote(pattern)+")")
	case !known:
		r.model.Warnings.Report(source.Unchecked, f.Type.Pos, "the values of %s::%s are read as strings and not checked, since a part of their type is in another file or nested too deeply", class.Name.Text, f.Name.Text)
	}
	for _, e := range constrained {
		holder := &decl.Class{Name: decl.Name{Text: e.Get("name")}}
		r.declareInvariants(holder, e)
		for _, invariant := range holder.Invariants {
			class.ConstrainValues(f, invariant)
		}
		for _, facet := range details(e, extendedMeta) {
			condition, err := t.facet(facet.key.Text, facet.value.Text)
			if err != nil {
				r.model.Warnings.Report(source.Unchecked, facet.key.Pos, "the %s of %s is not checked for %s::%s: %v", facet.key.Text, e.Get("name"), class.Name.Text, f.Name.Text, err)
			} else if condition != "" {
				r.imply(class, f, facet.key.Text, facet.key.Pos, condition)
			}
		}
	}
}

var (
	valueFacets  = map[string]string{"minInclusive": ">=", "minExclusive": ">", "maxInclusive": "<=", "maxExclusive": "<"}
	lengthFacets = map[string]string{"length": "=", "minLength": ">=", "maxLength": "<="}
	// schemaOnly finds what means something else in a pattern of XML Schema than in one of OCL.
	schemaOnly = lazy.Regexp(`\\[iIcC]|\\[pP]\{Is|-\[`)
)

// facet returns what a facet demands of a value x, or "" if key names no facet.
func (t valueType) facet(key, text string) (string, error) {
	isString := t.data.Basic == types.String && !t.data.Opaque && !t.spelt()
	switch {
	case t.enum != nil:
	case valueFacets[key] != "" && t.data.Basic == types.String && t.data.Lexical() != "":
		return "", errors.New("OCL cannot compare the values of its type")
	case valueFacets[key] != "":
		return t.compare(valueFacets[key], text)
	case lengthFacets[key] != "" && isString && value.IsNumeral(text):
		return "x.size() " + lengthFacets[key] + " " + text, nil
	case key == "enumeration":
		return anyOf(text, func(item string) (string, error) { return t.compare("=", item) })
	case key == "pattern" && isString:
		return anyOf(text, matches)
	case lengthFacets[key] != "", key == "pattern", key == "totalDigits", key == "fractionDigits":
		return "", errors.New("it has no equivalent in OCL")
	}
	return "", nil
}

// compare returns the comparison of x with the value that a facet spells. EMF rounds both if they are
// floating-point numbers, so x counts as equal to that value whether or not it has been rounded yet.
func (t valueType) compare(operator, text string) (string, error) {
	v, err := t.data.Parse(text)
	condition := fmt.Sprintf("x %s %v", operator, v)
	n, isNumber := v.(value.Number)
	if !isNumber || t.data.FloatBits() == 0 || math.IsInf(t.data.Nearest(n), 0) {
		return condition, err
	}
	switch rounded := datatype.Shortest(t.data.Nearest(n)); {
	case rounded.Cmp(n) == 0:
		return condition, nil
	case strings.HasSuffix(operator, "="):
		return fmt.Sprintf("%s or x = %v", condition, rounded), nil
	default:
		return fmt.Sprintf("%s and x <> %v", condition, rounded), nil
	}
}

// anyOf joins the conditions for the items of a list, in which EMF escapes spaces and per cent signs.
func anyOf(list string, condition func(item string) (string, error)) (string, error) {
	var conditions []string
	for item := range strings.FieldsSeq(list) {
		text, err := condition(xmltree.DecodeURI(item))
		if err != nil {
			return "", err
		}
		conditions = append(conditions, text)
	}
	return strings.Join(conditions, " or "), nil
}

// anchors finds escapes and classes, to pass them over, and the ^ and $ that XML Schema takes literally.
var anchors = lazy.Regexp(`\\.|\[(?:\\.|[^\]\\])*\]|[$^]`)

func matches(pattern string) (string, error) {
	pattern = anchors().ReplaceAllStringFunc(pattern, func(found string) string {
		if len(found) == 1 {
			return `\` + found
		}
		return found
	})
	if _, err := syntax.Parse(pattern, syntax.Perl); err != nil || schemaOnly().MatchString(pattern) {
		return "", errors.New("its syntax is XML Schema's alone")
	}
	return "x.matches(" + value.Quote(pattern) + ")", nil
}
