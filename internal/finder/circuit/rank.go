package circuit

import "slices"

// A program that searches or sorts compares the same few inputs again and again, each
// time through other pointers. With Ranking there is one literal for each pair of
// inputs, a comparison of choices among inputs chooses among those literals, and
// lemmas say that they form an order. A proof then need not go through the values.

// maxRanked bounds the inputs that are compared with each other for which there are lemmas, which are cubic.
const maxRanked = 48

// A ranking is the inputs that are compared as such.
type ranking struct {
	inputs []*Int
	less   map[[2]int]Lit
	pairs  [][2]int // that are compared, in the order in which they came
	stated int      // how many of them have their lemmas
	met    map[int][]int
}

// ranked notes a new input.
func (c *Circuit) ranked(x *Int) *Int {
	if _, few := x.span(c.Ranking - 1); c.Ranking > 0 && !few && x.Known() == nil && (x.cases == nil || len(x.cases) >= c.Ranking) {
		x.among = []Option[int]{{len(c.ranking.inputs), True}}
		c.ranking.inputs = append(c.ranking.inputs, x)
	}
	return x
}

// chosenAmong returns x, which is the value whose guard holds, as a choice among inputs if all values are.
// A constant beside inputs counts as one more, as the -1 of a search that finds nothing does.
func (c *Circuit) chosenAmong(x *Int, guards []Lit, values []*Int) *Int {
	isChoice := func(v *Int) bool { return v.among != nil }
	if x.Known() != nil || !slices.ContainsFunc(values, isChoice) || slices.ContainsFunc(values, func(v *Int) bool { return !isChoice(v) && v.Known() == nil }) {
		return x
	}
	lists := make([][]Option[int], len(values))
	for i, v := range values {
		lists[i] = v.among
		if v.among == nil {
			lists[i] = []Option[int]{{c.ranking.placeOf(v), True}}
		}
	}
	x.among = ChooseOptions(c, guards, lists)
	return x
}

// placeOf returns the place of a constant among the inputs, and adds it if it is new.
func (r *ranking) placeOf(constant *Int) int {
	place := slices.IndexFunc(r.inputs, func(x *Int) bool { return x.Known() != nil && x.Known().Cmp(constant.Known()) == 0 })
	if place < 0 {
		place, r.inputs = len(r.inputs), append(r.inputs, constant)
	}
	return place
}

// lifted returns the result of a test of two ranked inputs for those that x and y are.
func (c *Circuit) lifted(x, y *Int, test func(i, j int) Lit) Lit {
	across := func(options []Option[int], f func(i int) Lit) Lit {
		guards, values := make([]Lit, len(options)), make([]Lit, len(options))
		for k, o := range options {
			guards[k], values[k] = o.When, f(o.Value)
		}
		c.Spend(len(options))
		return c.Choose(guards, values)
	}
	return across(x.among, func(i int) Lit { return across(y.among, func(j int) Lit { return test(i, j) }) })
}

// maxLifted bounds the pairs of inputs in one comparison.
const maxLifted = 2500

func liftable(x, y *Int) bool {
	return x.among != nil && y.among != nil && len(x.among)*len(y.among) <= maxLifted
}

func (c *Circuit) inputLess(i, j int) Lit {
	r := &c.ranking
	if _, known := r.less[[2]int{i, j}]; !known && i != j {
		if r.less == nil {
			r.less, r.met = map[[2]int]Lit{}, map[int][]int{}
		}
		x, y := r.inputs[i], r.inputs[j]
		r.less[[2]int{i, j}], r.less[[2]int{j, i}], r.pairs = c.compared(x, y, 1), c.compared(y, x, 1), append(r.pairs, [2]int{i, j})
	}
	return r.less[[2]int{i, j}]
}

func (c *Circuit) inputsEqual(i, j int) Lit { return c.Or(c.inputLess(i, j), c.inputLess(j, i)).Not() }

// Lemmas returns literals that hold wherever the constraints of the inputs do, leaving out those that it has returned before.
func (c *Circuit) Lemmas() (lemmas []Lit) {
	r := &c.ranking
	for ; r.stated < len(r.pairs); r.stated++ {
		a, b := r.pairs[r.stated][0], r.pairs[r.stated][1]
		if len(r.met[a]) >= maxRanked || len(r.met[b]) >= maxRanked {
			continue
		}
		lemmas = append(lemmas, c.And(c.inputLess(a, b), c.inputLess(b, a)).Not())
		for _, d := range r.met[a] {
			if !slices.Contains(r.met[b], d) {
				continue
			}
			for _, t := range [][3]int{{a, b, d}, {a, d, b}, {b, a, d}, {b, d, a}, {d, a, b}, {d, b, a}} {
				lemmas = append(lemmas, c.Or(c.inputLess(t[0], t[2]).Not(), c.inputLess(t[0], t[1]), c.inputLess(t[1], t[2])))
			}
		}
		r.met[a], r.met[b] = append(r.met[a], b), append(r.met[b], a)
	}
	return lemmas
}

// Ranked reports whether x is an input that is ranked.
func (x *Int) Ranked() bool { return len(x.among) == 1 }

// RankedLess returns the literal that says that one ranked input is less than another, or False if nothing compares them.
func (c *Circuit) RankedLess(x, y *Int) Lit {
	return c.ranking.less[[2]int{x.among[0].Value, y.among[0].Value}]
}
