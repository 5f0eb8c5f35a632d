package symbolic

// allDifferent returns whether no two of the elements that are there are equal.
func (e *Encoder) allDifferent(elems []element) lit {
	var demands []lit
	if groups, simple := e.groups(elems); simple {
		for _, g := range groups {
			demands = append(demands, e.LessOrEqual(e.Count(g.whens()), e.Const(1)))
		}
		return e.And(demands...)
	}
	for i, a := range elems {
		for _, b := range elems[:i] {
			demands = append(demands, e.And(a.in, b.in, e.equal(a.value, b.value)).Not())
		}
	}
	return e.And(demands...)
}
