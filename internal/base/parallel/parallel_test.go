package parallel

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestEachDoesAllWorkWithinItsJobs(t *testing.T) {
	var order []int // which needs no lock with one job
	Each(4, 1, func(i int) { order = append(order, i) })
	if !slices.Equal(order, []int{0, 1, 2, 3}) {
		t.Errorf("the work was %v", order)
	}
	meeting := make(chan int)
	Each(2, 2, func(i int) {
		select {
		case meeting <- i:
		case <-meeting:
		}
	})
}

func TestEachPassesAPanicOnWhenAllHaveEnded(t *testing.T) {
	done := make([]bool, 3)
	defer func() {
		if text := fmt.Sprint(recover()); !strings.HasPrefix(text, "broken\n") || !strings.Contains(text, "parallel_test.go") {
			t.Errorf("the panic lacks the worker's message or stack: %s", text)
		}
		if !slices.Equal(done, []bool{false, true, true}) {
			t.Errorf("done: %v", done)
		}
	}()
	Each(3, 2, func(i int) {
		if i == 0 {
			panic("broken")
		}
		done[i] = true
	})
}
