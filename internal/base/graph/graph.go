// Package graph finds what can be reached in a directed graph, and its cycles.
package graph

import "math"

// Components numbers the strongly connected components of all that the roots
// lead to, by Tarjan's algorithm. next gives a node's successors.
func Components[N comparable](roots []N, next func(N) []N) map[N]int {
	component, index := map[N]int{}, map[N]int{}
	var stack []N
	var visit func(node N) int
	visit = func(node N) int {
		if _, done := component[node]; done {
			return math.MaxInt
		}
		if i, started := index[node]; started {
			return i
		}
		own, height := len(index), len(stack)
		index[node], stack = own, append(stack, node)
		low := own
		for _, successor := range next(node) {
			low = min(low, visit(successor))
		}
		if low == own {
			for _, member := range stack[height:] {
				component[member] = own
			}
			stack = stack[:height]
		}
		return low
	}
	for _, root := range roots {
		visit(root)
	}
	return component
}

// Reachable returns the roots and all that they lead to, each once, breadth first.
func Reachable[N comparable](roots []N, next func(N) []N) (found []N) {
	seen := map[N]bool{}
	add := func(nodes []N) {
		for _, node := range nodes {
			if !seen[node] {
				seen[node], found = true, append(found, node)
			}
		}
	}
	add(roots)
	for i := 0; i < len(found); i++ {
		add(next(found[i]))
	}
	return found
}
