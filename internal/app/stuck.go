package app

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// A search without a time limit first says what it is stuck on after patience, and again each time that it has run backoff times as long.
const patience, backoff = 10 * time.Second, 6

// watch has a search report its progress and, unless it has a time limit, what it is stuck on. The caller calls stop when the search has ended.
func (r *run) watch(ctx context.Context, settings *query.Settings) (stop func()) {
	settings.Progress = r.progress
	if _, limited := ctx.Deadline(); limited || r.Notify == nil {
		return func() {}
	}
	var mutex sync.Mutex
	var latest query.Bottleneck
	settings.Bottleneck = func(b query.Bottleneck) {
		mutex.Lock()
		defer mutex.Unlock()
		latest = b
	}
	ctx, cancel := context.WithCancel(ctx)
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for waited, due := time.Duration(0), patience; ; waited, due = due, due*backoff {
			select {
			case <-ctx.Done():
				return
			case <-time.After(due - waited):
				mutex.Lock()
				b := latest
				mutex.Unlock()
				r.notify(Stuck{r.Advise.Word(stuckOn(b, due))})
			}
		}
	})
	return func() {
		cancel()
		watcher.Wait()
	}
}

func stuckOn(b query.Bottleneck, after time.Duration) remark.Remark {
	if b.Bounds == nil {
		return remark.New(remark.Stuck, "still searching after %s", after)
	}
	stuck := remark.New(remark.Stuck, "still searching after %s; the largest part of the formula is for %s", after, b.Name)
	if core.Recurses(b.Reads) {
		stuck.Text += fmt.Sprintf(", unfolded to depth %d", b.Depth)
	}
	if entry := b.Bounds.Narrower(b.Reads); entry != "" && b.Bounds.Stated == nil {
		stuck.Code, stuck.Subject = remark.StuckOnBound, entry
	}
	return stuck
}
