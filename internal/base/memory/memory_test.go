package memory

import (
	"context"
	"errors"
	"runtime"
	"runtime/debug"
	"testing"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

func TestSpellings(t *testing.T) {
	for text, want := range map[string]Size{"500MB": 500 * MB, "500m": 500 * MB, "1.5GB": 1536 * MB, "2 GiB": 2 * GB, "500": 0, "-1GB": 0, "GB": 0, "99999999999GB": 0} {
		var got Size
		if err := got.UnmarshalText([]byte(text)); got != want || (err != nil) != (want == 0) {
			t.Errorf("%s is read as %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestWorkEndsAtTheLimit(t *testing.T) {
	const limit = 20 * MB
	ctx, stop := Within(t.Context(), limit)
	defer stop()
	roomy, stopRoomy := Within(t.Context(), 100*limit)
	defer stopRoomy()
	data := make([]byte, limit)
	<-ctx.Done()
	runtime.KeepAlive(data)
	if cause := context.Cause(ctx); !errors.Is(cause, Exceeded{limit}) || roomy.Err() != nil {
		t.Errorf("the work ends with %v, and that with more room with %v", cause, roomy.Err())
	}
}

func TestRoomIsBelowEveryCap(t *testing.T) {
	machine, none := memlimit.Limit(uint64(16*GB)), func() (uint64, error) { return 0, memlimit.ErrNoLimit }
	for want, container := range map[Size]memlimit.Provider{12 * GB: none, 384 * MB: memlimit.Limit(uint64(512 * MB)), Least: memlimit.Limit(1)} {
		if got := roomUnder(machine, container); got != want {
			t.Errorf("the room is %v; want %v", got, want)
		}
	}
}

func TestGuestIsNotChargedForItsHost(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(int64(400 * MB)))
	ofHost := make([]byte, 300*MB)
	runtime.GC()
	ctx, limit := AsGuest(t.Context())
	guest, stop := Within(ctx, limit)
	defer stop()
	for range 3 { // Each ends at its first look, so the guest has had its own by then.
		owner, stop := Within(t.Context(), limit)
		<-owner.Done()
		stop()
	}
	if limit != 400*MB || guest.Err() != nil {
		t.Fatalf("under the limit %v, work without data ends with %v", limit, context.Cause(guest))
	}
	own := make([]byte, 80*MB)
	<-guest.Done()
	runtime.KeepAlive(ofHost)
	runtime.KeepAlive(own)
}
