package layout

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func randomGraph(random *rand.Rand, nodeCount, edgeCount int) ([]*Node, []*Edge) {
	nodes, edges := make([]*Node, nodeCount), make([]*Edge, edgeCount)
	for i := range nodes {
		nodes[i] = &Node{Rect: Rect{W: 30 + 150*random.Float64(), H: 20 + 100*random.Float64()}}
	}
	for i := range edges {
		e := &Edge{From: nodes[random.IntN(nodeCount)], To: nodes[random.IntN(nodeCount)], Pull: random.IntN(3), Bundled: random.IntN(4) == 0}
		for j := range e.Labels {
			if !e.Bundled && random.IntN(2) == 0 {
				e.Labels[j] = Rect{W: 10 + 90*random.Float64(), H: 16}
			}
		}
		edges[i] = e
	}
	return nodes, edges
}

func overlap(a, b Rect) bool {
	const slack = 0.01
	return a.X+a.W > b.X+slack && b.X+b.W > a.X+slack && a.Y+a.H > b.Y+slack && b.Y+b.H > a.Y+slack
}

func onBorder(p Point, r Rect) bool {
	return !overlap(Rect{X: p.X, Y: p.Y}, r) && overlap(Rect{p.X - 1, p.Y - 1, 2, 2}, r)
}

func samples(path []Point) []Point {
	var points []Point
	for i := 0; i+3 < len(path); i += 3 {
		for t := 0.0; t <= 1; t += 0.125 {
			var p Point
			for j, weight := range []float64{(1 - t) * (1 - t) * (1 - t), 3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t), t * t * t} {
				p.X, p.Y = p.X+weight*path[i+j].X, p.Y+weight*path[i+j].Y
			}
			points = append(points, p)
		}
	}
	return points
}

func TestNothingOverlaps(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		nodes, edges := randomGraph(random, 1+random.IntN(12), random.IntN(18))
		area, err := Arrange(nodes, edges)
		if err != nil {
			t.Fatal(err)
		}
		var taken []Rect
		for _, n := range nodes {
			taken = append(taken, n.Rect)
		}
		for _, e := range edges {
			if !onBorder(e.Path[0], e.From.Rect) || !onBorder(e.Path[len(e.Path)-1], e.To.Rect) {
				t.Errorf("seed %d: the path %v does not join %v to %v", seed, e.Path, e.From.Rect, e.To.Rect)
			}
			for _, label := range e.Labels {
				if label.W > 0 {
					taken = append(taken, label)
				}
			}
		}
		for i, r := range taken {
			if !(r.X >= 0 && r.Y >= 0 && r.X+r.W <= area.W && r.Y+r.H <= area.H) {
				t.Errorf("seed %d: %v is outside %v", seed, r, area)
			}
			for _, other := range taken[:i] {
				if overlap(r, other) {
					t.Errorf("seed %d: %v overlaps %v", seed, r, other)
				}
			}
		}
		for _, e := range edges {
			for _, p := range samples(e.Path) {
				for _, r := range taken {
					if overlap(Rect{X: p.X, Y: p.Y}, r) {
						t.Fatalf("seed %d: a line crosses %v at %v", seed, r, p)
					}
				}
			}
		}
	}
}

func TestTreeHasNoCrossings(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	nodes, _ := randomGraph(random, 40, 0)
	var edges []*Edge
	for i := 1; i < len(nodes); i++ {
		edges = append(edges, &Edge{From: nodes[random.IntN(i)], To: nodes[i], Pull: 1})
	}
	random.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	if _, err := Arrange(nodes, edges); err != nil {
		t.Fatal(err)
	}
	for _, a := range edges {
		if a.From.Y >= a.To.Y {
			t.Errorf("the parent %v is not above its child %v", a.From.Rect, a.To.Rect)
		}
		for _, b := range edges {
			if a.From.Y == b.From.Y && a.From.X < b.From.X && a.To.X > b.To.X {
				t.Errorf("the lines to %v and %v cross", a.To.Rect, b.To.Rect)
			}
		}
	}
}

func TestTooManySlots(t *testing.T) {
	nodes, _ := randomGraph(rand.New(rand.NewPCG(1, 0)), 500, 0)
	var edges []*Edge
	for i := 1; i < len(nodes); i++ {
		edges = append(edges, &Edge{From: nodes[i-1], To: nodes[i], Pull: 1}, &Edge{From: nodes[0], To: nodes[i]})
	}
	if _, err := Arrange(nodes, edges); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v, want the limit named", err)
	}
}

func BenchmarkArrange(b *testing.B) {
	for b.Loop() {
		if _, err := Arrange(randomGraph(rand.New(rand.NewPCG(1, 0)), 1000, 2000)); err != nil {
			b.Fatal(err)
		}
	}
}
