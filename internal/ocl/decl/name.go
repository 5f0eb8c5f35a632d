package decl

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// FreeName returns the first of name, name_2, name_3 and so on that is not taken.
func FreeName(name string, taken func(string) bool) string {
	free := name
	for n := 2; taken(free); n++ {
		free = name + "_" + strconv.Itoa(n)
	}
	return free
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
