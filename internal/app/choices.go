package app

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Choices returns the words of a field that takes only some, with its default first.
func Choices(field string) []string {
	return map[string][]string{
		"tight": {"auto", "always", "never"}, "method": {"direct", "iterative"}, "bottom": {"undefined", "invalid"},
	}[field]
}

// checkChoice refuses a word that is not among the Choices. The empty word asks for the default.
func (r *run) checkChoice(field, word string) error {
	if word == "" || slices.Contains(Choices(field), word) {
		return nil
	}
	return r.refuse("{"+field+"} is one of %s, not %q", strings.Join(Choices(field), ", "), word)
}

// Dialects returns the names of the semantics of OCL.
func Dialects() []string { return []string{types.OCL.String(), types.USE.String(), types.ATL.String()} }

// Formats returns the extensions of the files from which a model is read, to which one is written, and to which a snapshot is.
func Formats() (readModel, writeModel, writeSnapshot []string) {
	return format.Names(func(f format.Format) bool { return f.ReadModel != nil || f.ExtendModel != nil }),
		format.Names(func(f format.Format) bool { return f.WriteModel != nil }),
		format.Names(func(f format.Format) bool { return f.WriteSnapshot != nil })
}
