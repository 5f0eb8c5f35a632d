package seq

import (
	"strconv"
	"testing"
)

func TestOrderAndEmptyResults(t *testing.T) {
	if got := Join([]int{3, 1, 2}, ", ", strconv.Itoa); got != "3, 1, 2" {
		t.Errorf("joined %q", got)
	}
	if got := Map([]int{}, strconv.Itoa); got != nil {
		t.Errorf("no items give %#v, want nil", got)
	}
	items, odd := []*int{new(2), new(3), new(5)}, func(n *int) bool { return *n%2 == 1 }
	if Find(items, odd) != items[1] || Find(items[:1], odd) != nil {
		t.Error("Find does not give the first match, or nil")
	}
}
