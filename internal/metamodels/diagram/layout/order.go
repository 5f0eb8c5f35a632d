package layout

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// The search for an order makes sweepsPerStart sweeps from each of several
// starts: as many as orderBudget vertices allow, and at most maxStarts.
const (
	sweepsPerStart = 12
	maxStarts      = 40
	orderBudget    = 40_000
)

// order sorts each row so that few lines cross.
func (p *part) order() {
	random := rand.New(rand.NewPCG(1, 1)) // seeded, so that a picture is the same each time
	best, fewest := make([][]*vertex, len(p.rows)), math.MaxInt
	for start := range min(1+orderBudget/(len(p.nodes)+p.slots()), maxStarts) {
		for sweep := 0; sweep < sweepsPerStart && fewest > 0; sweep++ {
			for i := range p.rows {
				if start > 0 && sweep == 0 {
					p.rows[i].shuffle(random)
				}
				if sweep%2 == 0 {
					p.rows[i].sortBy(true)
				} else {
					p.rows[len(p.rows)-1-i].sortBy(false)
				}
			}
			for _, r := range p.rows {
				r.transpose()
			}
			if count := p.crossings(); count < fewest {
				fewest = count
				for i, r := range p.rows {
					best[i] = slices.Clone(r.vertices)
				}
			}
		}
	}
	for i, r := range p.rows {
		r.vertices = best[i]
		r.renumber()
	}
}

func (r *row) renumber() {
	for i, v := range r.vertices {
		v.index = i
	}
}

func (r *row) shuffle(random *rand.Rand) {
	random.Shuffle(len(r.vertices), func(i, j int) { r.vertices[i], r.vertices[j] = r.vertices[j], r.vertices[i] })
	r.renumber()
}

// other returns the end of l that is not v.
func (l *link) other(v *vertex) *vertex {
	if l.upper == v {
		return l.lower
	}
	return l.upper
}

// sortBy sorts the row by the mean index of each vertex's neighbours above, or
// below. A vertex that has none keeps its place.
func (r *row) sortBy(above bool) {
	var movable []*vertex
	var places []int
	means := make([]float64, len(r.vertices))
	for i, v := range r.vertices {
		links := v.down
		if above {
			links = v.up
		}
		for _, l := range links {
			means[i] += float64(l.other(v).index) / float64(len(links))
		}
		if len(links) > 0 {
			movable, places = append(movable, v), append(places, i)
		}
	}
	slices.SortStableFunc(movable, func(a, b *vertex) int { return cmp.Compare(means[a.index], means[b.index]) })
	for i, place := range places {
		r.vertices[place] = movable[i]
	}
	r.renumber()
}

// transpose moves each vertex to the left for as long as that saves crossings.
func (r *row) transpose() {
	for next := range r.vertices {
		for i := next; i > 0; i-- {
			a, b := r.vertices[i-1], r.vertices[i]
			if swapGain(a, b, a.up, b.up)+swapGain(a, b, a.down, b.down) <= 0 {
				break
			}
			r.vertices[i-1], r.vertices[i] = b, a
		}
	}
	r.renumber()
}

// swapGain returns how many fewer of the links cross if b comes before a.
func swapGain(a, b *vertex, ofA, ofB []*link) int {
	gain := 0
	for _, x := range ofA {
		for _, y := range ofB {
			gain += cmp.Compare(x.other(a).index, y.other(b).index)
		}
	}
	return gain
}

// crossings counts the pairs of links that cross.
func (p *part) crossings() int {
	count := 0
	for _, r := range p.rows {
		var ends []int // of the links so far, sorted
		for _, v := range r.vertices {
			for _, l := range v.down {
				notBeyond, _ := slices.BinarySearch(ends, l.lower.index+1)
				count += len(ends) - notBeyond
			}
			for _, l := range v.down {
				at, _ := slices.BinarySearch(ends, l.lower.index)
				ends = slices.Insert(ends, at, l.lower.index)
			}
		}
	}
	return count
}
