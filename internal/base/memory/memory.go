// Package memory ends work whose data outgrow a limit.
package memory

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"strconv"
	"strings"
	"time"

	"github.com/oclfind/oclfind/internal/base/lazy"
)

// A Size is a number of bytes. It is spelt with its unit, as in 500MB or 1.5GB.
type Size int64

// The units.
const (
	MB Size = 1 << 20
	GB Size = 1 << 30
)

func (s Size) String() string {
	if s%GB == 0 {
		return fmt.Sprintf("%dGB", s/GB)
	}
	return fmt.Sprintf("%dMB", s/MB)
}

var spelling = lazy.Regexp(`^(\d{1,7}(?:\.\d+)?) ?([MG])(?:I?B)?$`)

// MarshalText spells the size.
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a size.
func (s *Size) UnmarshalText(text []byte) error {
	parts := spelling().FindStringSubmatch(strings.ToUpper(string(text)))
	if parts == nil {
		return errors.New("expected a size in MB or GB, such as 500MB or 2GB")
	}
	n, err := strconv.ParseFloat(parts[1], 64)
	*s = Size(n * float64(map[string]Size{"M": MB, "G": GB}[parts[2]]))
	return err
}

// An Exceeded is the cause with which a context ends at its limit.
type Exceeded struct{ Limit Size }

func (e Exceeded) Error() string { return "the memory limit of " + e.Limit.String() + " was reached" }

const (
	interval = 20 * time.Millisecond
	// Garbage is collected once the heap has collectAt percent of the limit, and the work ends if more than keepAtMost percent are left.
	// The rest is for what the runtime needs beside the heap, and for what is allocated until the work has stopped.
	collectAt, keepAtMost = 70, 55
)

// Within returns a context that ends before the process takes more memory than a limit, unless that is 0. The data of all goroutines count.
func Within(ctx context.Context, limit Size) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	var watch func()
	watch = func() {
		if ctx.Err() == nil && read("/memory/classes/heap/objects:bytes") > limit/100*collectAt {
			runtime.GC()
			if read("/gc/heap/live:bytes") > limit/100*keepAtMost {
				cancel(Exceeded{limit})
			}
		}
		if ctx.Err() == nil {
			time.AfterFunc(interval, watch)
		}
	}
	if limit > 0 {
		time.AfterFunc(interval, watch)
	}
	return ctx, func() { cancel(nil) }
}

func read(metric string) Size {
	sample := []metrics.Sample{{Name: metric}}
	metrics.Read(sample)
	return Size(sample[0].Value.Uint64())
}
