package sym

// CloseTransitively turns a table of edges into one of paths between different vertices, by Floyd and Warshall's method.
func (e *Encoder) CloseTransitively(paths [][]lit) {
	for k := range paths {
		var onward []int
		for j, path := range paths[k] {
			if j != k && path != no {
				onward = append(onward, j)
			}
		}
		for i := range paths {
			if i == k || paths[i][k] == no {
				continue
			}
			e.Spend(len(onward))
			for _, j := range onward {
				if j != i {
					paths[i][j] = e.Or(paths[i][j], e.And(paths[i][k], paths[k][j]))
				}
			}
		}
	}
}
