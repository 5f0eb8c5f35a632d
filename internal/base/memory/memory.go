// Package memory ends work whose data outgrow a limit.
package memory

import (
	"context"
	"math"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// Least is the smallest limit that makes sense.
const Least = 50 * MB

// Room returns the greatest limit that is safe under the memory of the machine and the cap of the process's control group.
var Room = sync.OnceValue(func() Size { return roomUnder(memlimit.FromSystem, memlimit.FromCgroup) })

// roomUnder leaves a quarter of the lowest cap for the program's code, for other processes, and for allocations between two looks.
func roomUnder(caps ...memlimit.Provider) Size {
	lowest := uint64(math.MaxInt64)
	for _, provide := range caps {
		if bytes, err := provide(); err == nil { // An error says that there is no such cap, or that it cannot be seen.
			lowest = min(lowest, bytes)
		}
	}
	return max(Size(lowest)/4*3/MB*MB, Least)
}

// CollectBefore has the runtime collect garbage before the process outgrows a limit. A lower one stays in force.
func CollectBefore(limit Size) { debug.SetMemoryLimit(int64(min(runtimeLimit(), limit))) }

// An Exceeded is the cause with which a context ends at its limit.
type Exceeded struct{ Limit Size }

func (e Exceeded) Error() string { return "the memory limit of " + e.Limit.String() + " was reached" }

const (
	interval = 20 * time.Millisecond
	// Garbage is collected once the heap has collectAt percent of the limit, and the work ends if more than keepAtMost percent are left.
	// The rest is for what the runtime needs beside the heap, and for what is allocated until the work has stopped.
	collectAt, keepAtMost = 70, 55
)

type hostKey struct{}

// AsGuest prepares work inside another program. It returns that program's own limit, or else the [Room], with
// a context under which [Within] sets aside the data that the program holds now, and shares out only the rest.
func AsGuest(ctx context.Context) (context.Context, Size) {
	return context.WithValue(ctx, hostKey{}, live()), min(runtimeLimit(), Room())
}

// Within returns a context that ends before the process takes more memory than a limit, unless that is 0. The data of all goroutines count.
func Within(ctx context.Context, limit Size) (context.Context, context.CancelFunc) {
	host, isGuest := ctx.Value(hostKey{}).(Size)
	threshold := func(percent Size) Size {
		if !isGuest {
			return limit / 100 * percent
		}
		host = min(host, live()) // Some of it may have been the garbage of earlier work.
		return host + max(limit-host, Least)/100*percent
	}
	ctx, cancel := context.WithCancelCause(ctx)
	var watch func()
	watch = func() {
		if ctx.Err() == nil && read("/memory/classes/heap/objects:bytes") > threshold(collectAt) {
			runtime.GC()
			if live() > threshold(keepAtMost) {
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

// live returns the size of the data that the last collection has kept.
func live() Size { return read("/gc/heap/live:bytes") }

// runtimeLimit returns what GOMEMLIMIT or the program has set. It is the greatest Size if neither has.
func runtimeLimit() Size { return read("/gc/gomemlimit:bytes") }

func read(metric string) Size {
	sample := []metrics.Sample{{Name: metric}}
	metrics.Read(sample)
	return Size(sample[0].Value.Uint64())
}
