// Package export holds what the exported packages share and must not export.
package export

import (
	"errors"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/ocl"
)

// Error gives an error of the application layer its exported type.
func Error(err error) error {
	if e, ok := errors.AsType[*app.Error](err); ok {
		return (*ocl.Error)(e)
	}
	return err
}

// Warnings returns a function for [app.App.Notify] that appends the text of each warning to a list.
func Warnings(list *[]string) func(app.Event) {
	return func(e app.Event) {
		if w, ok := e.(app.Warning); ok {
			*list = append(*list, w.Error.Error())
		}
	}
}
