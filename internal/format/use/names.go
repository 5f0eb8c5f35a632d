package use

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/oclfind/oclfind/internal/ocl/decl"
)

func uncapitalised(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToLower(first)) + name[size:]
}

// roleOf returns the role of an end, which is named after its class unless it is given.
func roleOf(end *decl.End) string {
	if end.Role.Text != "" {
		return end.Role.Text
	}
	return uncapitalised(end.Class.Text[strings.LastIndex(end.Class.Text, ":")+1:])
}
