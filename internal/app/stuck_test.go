package app

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/oclfind/oclfind/internal/finder/query"
)

func TestOnlyASearchWithoutATimeLimitSaysThatItIsStuck(t *testing.T) {
	for limit, want := range map[time.Duration][]Event{
		0:         {Stuck{"still searching after 10s"}, Stuck{"still searching after 1m0s"}},
		time.Hour: nil,
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx := t.Context()
			if limit > 0 {
				var cancel context.CancelFunc
				ctx, cancel = context.WithTimeout(ctx, limit)
				defer cancel()
			}
			var got []Event
			r := &run{App: &App{Notify: func(e Event) { got = append(got, e) }}}
			stop := r.watch(ctx, &query.Settings{})
			time.Sleep(5 * time.Minute)
			stop()
			if !slices.Equal(got, want) {
				t.Errorf("with the limit %v: got %v, want %v", limit, got, want)
			}
		})
	}
}
