package graph

import (
	"slices"
	"testing"
)

func TestComponents(t *testing.T) {
	next := map[rune]string{'a': "b", 'b': "cd", 'c': "a", 'd': "e", 'e': "d", 'f': "ef"}
	got := Components([]rune("af"), func(node rune) []rune { return []rune(next[node]) })
	want := map[rune]int{'a': 1, 'b': 1, 'c': 1, 'd': 2, 'e': 2, 'f': 3}
	for x := range want {
		for y := range want {
			if together := got[x] == got[y]; together != (want[x] == want[y]) {
				t.Errorf("%c and %c are in one component: %t", x, y, together)
			}
		}
	}
}

func TestReachableListsNearerNodesFirst(t *testing.T) {
	next := map[int][]int{1: {3, 2}, 2: {1, 5}, 3: {4, 2}, 6: {1}}
	if got := Reachable([]int{1, 1}, func(n int) []int { return next[n] }); !slices.Equal(got, []int{1, 3, 2, 4, 5}) {
		t.Errorf("got %v", got)
	}
}
