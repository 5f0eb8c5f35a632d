package ecore

import (
	"regexp"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
)

// This file reads the simple types of XML Schema that OCL has no type for: lists, unions, and enumerations that
// can be nil. Their values are strings, which have to be texts that EMF can read.

// simpleType returns the type that a schema's name stands for in the package p: one of XMLType's, or a classifier of the same file.
func (r *reader) simpleType(name string, p *element) (predefined datatype.Type, own *element) {
	wanted := qualifiedName(name, p)
	if wanted.Space == XMLTypeURI && wanted.Local != "" {
		local := strings.ReplaceAll(strings.ToUpper(wanted.Local[:1])+wanted.Local[1:], ":Object", "Object")
		predefined, _ = datatype.Named(datatype.XMLPrefix + local)
		return predefined, nil
	}
	for _, other := range append([]*element{p}, r.in[p.Pos.File].packages...) {
		if targetNamespace(other) == wanted.Space {
			own = seq.Find(other.All("eClassifiers"), func(e *element) bool { return kindOf(e) != "EClass" && xmlLocal(e) == wanted.Local })
		}
		if own != nil {
			break
		}
	}
	return predefined, own
}

// isComposite reports whether a data type is a list or a union.
func isComposite(e *element) bool { return metaData(e, "itemType")+metaData(e, "memberTypes") != "" }

// maxLexicalTypes bounds the types that one regular expression is made of, since unions may share members or form a cycle.
const maxLexicalTypes = 64

// lexical returns a regular expression for the texts of a data type or an enumeration. It is "" if any text will
// do. known is false if that is so only because a part of the type is not to be found.
func (r *reader) lexical(e *element, budget *int) (pattern string, known bool) {
	if *budget--; *budget < 0 {
		return "", false
	}
	named := func(name string) (string, bool) {
		predefined, own := r.simpleType(name, e.Parent)
		if own != nil {
			return r.lexical(own, budget)
		}
		return predefined.Lexical(), predefined.Name != ""
	}
	switch item, members := metaData(e, "itemType"), metaData(e, "memberTypes"); {
	case kindOf(e) == "EEnum":
		return seq.Join(e.All("eLiterals"), "|", func(literal *element) string { return regexp.QuoteMeta(literalText(literal)) }), true
	case item != "":
		pattern, known = named(item)
		if pattern == "" {
			return "", known
		}
		return "((" + pattern + ")( (" + pattern + "))*)?", true
	case members != "":
		var alternatives []string
		for member := range strings.FieldsSeq(members) {
			pattern, known = named(member)
			if pattern == "" {
				return "", known
			}
			alternatives = append(alternatives, pattern)
		}
		return strings.Join(alternatives, "|"), true
	}
	return named(metaData(e, "baseType"))
}

// spelling returns a regular expression for the values of a type that OCL knows only as strings, or "".
func (r *reader) spelling(t valueType) (pattern string, known bool) {
	switch {
	case t.spelt():
		return r.lexical(t.custom[0], new(maxLexicalTypes))
	case t.data.Opaque:
		return t.data.Lexical(), true
	}
	return "", true
}

// spelt reports whether t is a list, a union or an enumeration behind a data type, so that OCL sees the text of a value.
func (t valueType) spelt() bool {
	if len(t.custom) == 0 {
		return false
	}
	last := t.custom[len(t.custom)-1]
	return isComposite(last) || kindOf(last) == "EEnum"
}
