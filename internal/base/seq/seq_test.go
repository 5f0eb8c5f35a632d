package seq

import (
	"fmt"
	"slices"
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
	if got := fmt.Sprint(Extend([][]int{{1}, {2}}, []int{3, 4})); got != "[[1 3] [1 4] [2 3] [2 4]]" {
		t.Errorf("the product is %s", got)
	}
	items, odd := []*int{new(2), new(3), new(5)}, func(n *int) bool { return *n%2 == 1 }
	if Find(items, odd) != items[1] || Find(items[:1], odd) != nil {
		t.Error("Find does not give the first match, or nil")
	}
}

func TestFilterAndFlatMapLeaveTheirInputAlone(t *testing.T) {
	items := []int{1, 2, 3}
	odd := Filter(items, func(n int) bool { return n%2 == 1 })
	twice := FlatMap(items, func(n int) []int { return []int{n, n} })
	if !slices.Equal(odd, []int{1, 3}) || !slices.Equal(twice, []int{1, 1, 2, 2, 3, 3}) || !slices.Equal(items, []int{1, 2, 3}) {
		t.Errorf("got %v and %v, and the items are %v", odd, twice, items)
	}
}

func TestAllAndAppendNew(t *testing.T) {
	list := AppendNew([]int{2, 1}, 1, 3, 3, 2)
	if !slices.Equal(list, []int{2, 1, 3}) {
		t.Errorf("got %v", list)
	}
	positive := func(n int) bool { return n > 0 }
	if !All(list, positive) || !All(nil, positive) || All([]int{1, 0}, positive) {
		t.Error("All does not mean every item")
	}
}
