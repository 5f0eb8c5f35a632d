package canon

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

func build(n int, linked func(v, w int) bool) *Graph {
	g := &Graph{}
	for v := range n {
		g.AddVertex(0)
		for w := range n {
			if linked(v, w) {
				g.AddEdge(v, w, 0)
			}
		}
	}
	return g
}

func shuffled(r *rand.Rand, g *Graph) *Graph {
	to, h := r.Perm(len(g.colours)), &Graph{colours: make([]uint64, len(g.colours))}
	for v, colour := range g.colours {
		h.colours[to[v]] = colour
	}
	for _, i := range r.Perm(len(g.edges)) {
		h.AddEdge(to[g.edges[i].from], to[g.edges[i].to], g.edges[i].label)
	}
	return h
}

// TestCounts compares with the known numbers of structures up to isomorphism.
func TestCounts(t *testing.T) {
	for _, c := range []struct {
		name           string
		n, codes, want int
		linked         func(code, v, w int) bool
	}{
		{"graphs", 6, 1 << 15, 156, func(code, v, w int) bool { return v != w && code>>(max(v, w)*(max(v, w)-1)/2+min(v, w))&1 == 1 }},
		{"relations", 4, 1 << 16, 3044, func(code, v, w int) bool { return code>>(4*v+w)&1 == 1 }},
		{"functions", 5, 3125, 47, func(code, v, w int) bool { return code/[]int{1, 5, 25, 125, 625}[v]%5 == w }},
	} {
		keys := map[string]bool{}
		for code := range c.codes {
			keys[string(build(c.n, func(v, w int) bool { return c.linked(code, v, w) }).AppendKey(nil))] = true
		}
		if len(keys) != c.want {
			t.Errorf("%d %s on %d vertices, want %d", len(keys), c.name, c.n, c.want)
		}
	}
}

func rook(v, w int) bool { return v != w && (v/4 == w/4 || v%4 == w%4) }

func shrikhande(v, w int) bool {
	x, y := (v/4-w/4+4)%4, (v%4-w%4+4)%4
	return x%2 == 1 && (y == 0 || y == x) || x == 0 && y%2 == 1
}

// TestSymmetricGraphs would not end if interchangeable vertices were tried in every order.
func TestSymmetricGraphs(t *testing.T) {
	r, names := rand.New(rand.NewPCG(1, 1)), map[string]string{}
	for name, g := range map[string]*Graph{
		"no edges":           build(2000, func(_, _ int) bool { return false }),
		"pairs":              build(1000, func(v, w int) bool { return v^1 == w }),
		"tree":               build(1023, func(v, w int) bool { return w > 0 && (w-1)/2 == v }),
		"ring":               build(60, func(v, w int) bool { return (v+1)%60 == w }),
		"two rings":          build(60, func(v, w int) bool { return (v+2)%60 == w }),
		"clique":             build(20, func(v, w int) bool { return v != w }),
		"all but partners":   build(24, func(v, w int) bool { return v/2 != w/2 }),
		"clique with leaves": build(40, func(v, w int) bool { return v < 20 && (w < 20 || w == v+20) }),
		"rook":               build(16, rook), // refinement cannot tell these two apart
		"Shrikhande":         build(16, shrikhande),
		"both, joined": build(32, func(v, w int) bool {
			return v/16 != w/16 || v < 16 && rook(v, w) || v >= 16 && shrikhande(v-16, w-16)
		}),
	} {
		key := g.AppendKey(nil)
		if other, taken := names[string(key)]; taken {
			t.Errorf("%s has the key of %s", name, other)
		}
		names[string(key)] = name
		for range 3 {
			if !bytes.Equal(shuffled(r, g).AppendKey(nil), key) {
				t.Errorf("%s: the key depends on the numbering", name)
			}
		}
	}
}

// covering returns a random graph with many vertices that look alike.
func covering(r *rand.Rand, kinds, copies int) *Graph {
	g := &Graph{}
	for range kinds {
		colour := r.Uint64N(2)
		for range copies {
			g.AddVertex(colour)
		}
	}
	for range r.IntN(2*kinds + 1) {
		from, to, label := r.IntN(kinds), r.IntN(kinds), r.Uint64N(2)
		for v, w := range r.Perm(copies) {
			g.AddEdge(from*copies+v, to*copies+w, label)
		}
	}
	return g
}

func TestKeyIgnoresNumbering(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 3000 {
		if g := covering(r, 1+r.IntN(4), 1+r.IntN(6)); !bytes.Equal(g.AppendKey(nil), shuffled(r, g).AppendKey(nil)) {
			t.Fatalf("the key of %v depends on the numbering", g)
		}
	}
}

func BenchmarkFiveVertices(b *testing.B) {
	r := rand.New(rand.NewPCG(3, 3))
	var graphs []*Graph
	for range 100 {
		graphs = append(graphs, build(5, func(_, _ int) bool { return r.IntN(5) == 0 }))
	}
	var key []byte
	for i := 0; b.Loop(); i++ {
		key = graphs[i%len(graphs)].AppendKey(key[:0])
	}
}
