package search

import (
	"errors"
	"fmt"
	"runtime/debug"
)

// ErrFault marks an error that is oclfind's own and not the user's.
var ErrFault = errors.New("internal error")

// Guard calls f, and turns a panic in it into an [ErrFault].
func Guard[R any](f func() (R, error)) (result R, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("%w: %v\n%s", ErrFault, r, debug.Stack())
		}
	}()
	return f()
}
