package decl

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// FreeName returns the first of name, name_2, name_3 and so on that is not taken.
func FreeName(name string, taken func(string) bool) string {
	free := name
	for n := 2; taken(free); n++ {
		free = name + "_" + strconv.Itoa(n)
	}
	return free
}

var structuredType = lazy.Regexp(`^(?:Set|OrderedSet|Bag|Sequence|Collection|Tuple)\s*\((?s:.*)\)$`)

// CollectionType returns a collection type in OCL's syntax. elem is the name of a type, or a collection or tuple type in that syntax.
func CollectionType(kind types.Kind, elem string) string {
	if !structuredType().MatchString(elem) {
		elem = value.QuotePath(elem)
	}
	return kind.String() + "(" + elem + ")"
}

// SplitPackage cuts package::Type in two. A name without a package has the empty one.
func SplitPackage(path string) (pkg, name string) {
	if i := strings.LastIndex(path, "::"); i > 0 && i+2 < len(path) {
		return path[:i], path[i+2:]
	}
	return "", path
}

// DefaultRole returns the name for an instance of a class: that of the class, without its package or a first capital.
func DefaultRole(class string) string {
	_, name := SplitPackage(class)
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToLower(first)) + name[size:]
}

// RoleName returns the role of the end, which follows from its class unless it is given.
func (end *End) RoleName() string { return cmp.Or(end.Role.Text, DefaultRole(end.Class.Text)) }

// Signature returns an operation's name, parameters and result as UML and USE write them.
func (op *Operation) Signature() string {
	text := op.Name.Text + "(" + ParamList(op.Params) + ")"
	if len(op.SuperArgs) > 0 {
		text += "(" + NameList(op.SuperArgs) + ")"
	}
	if op.Returns.Text != "" {
		text += " : " + op.Returns.Text
	}
	return text
}

// ParamList returns parameters as in "a : Integer, b". It leaves out a type that is not declared.
func ParamList(params []Param) string {
	return seq.Join(params, ", ", func(p Param) string {
		if p.Type.Text == "" {
			return p.Name.Text
		}
		return p.Name.Text + " : " + p.Type.Text
	})
}

// NameList returns names with commas between them.
func NameList(names []Name) string {
	return seq.Join(names, ", ", func(name Name) string { return name.Text })
}
