// Package parallel runs work on several goroutines, and passes a panic on to the one that waits for them.
package parallel

import (
	"fmt"
	"runtime/debug"

	"golang.org/x/sync/errgroup"
)

// Each calls work for 0 to n-1, each on a new goroutine and at most jobs at a time, and waits for them all.
// It then panics if one has, so that the caller's recover serves for its workers too.
func Each(n, jobs int, work func(i int)) {
	var group errgroup.Group
	group.SetLimit(max(jobs, 1))
	for i := range n {
		group.Go(func() (err error) {
			defer func() {
				if r := recover(); r != nil {
					err = fmt.Errorf("%v\n%s", r, debug.Stack())
				}
			}()
			work(i)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		panic(err)
	}
}
