package memory

import (
	"context"
	"errors"
	"runtime"
	"testing"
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
