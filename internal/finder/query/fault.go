package query

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/oclfind/oclfind/internal/unfold"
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

// Run is the way into an analysis. It refuses a depth that cannot be unfolded, starts the clock, and guards f.
func Run[R any](s *Settings, f func() (*R, error)) (*R, error) {
	if s.Depth != 0 {
		if err := unfold.CheckDepth(s.Depth); err != nil {
			return nil, err
		}
	}
	*s = s.Timed()
	return Guard(f)
}
