package prover

import (
	"fmt"

	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

func (p *Prover) report(doing string) {
	if p.Problem.Progress == nil {
		return
	}
	part := "the whole scope"
	if p.Problem.Bounds.Part != (scope.Part{}) {
		part = "a part of the scope"
	}
	p.Problem.Progress(fmt.Sprintf("%s %s at depth %d, %d clauses", doing, part, p.Depth, p.Session.Writer.Clauses))
}

// measured encodes a part of the problem, and returns by how much the circuit has grown. The part
// is reported as the bottleneck while it is encoded, since that may be what takes long, and stays so if it is the largest.
func (p *Prover) measured(name string, reads []core.Expr, encode func()) int {
	report := func(b query.Bottleneck) {
		if p.Problem.Bottleneck != nil && b.Bounds.Part == (scope.Part{}) && !p.Problem.Algebraic && !p.Problem.Lazy {
			b.Depth = p.Depth
			p.Problem.Bottleneck(b)
		}
	}
	part, before := query.Bottleneck{Name: name, Reads: reads, Bounds: p.Problem.Bounds}, p.Encoder.Size()
	report(part)
	encode()
	size := p.Encoder.Size() - before
	if size >= p.largestSize {
		p.largest, p.largestSize = part, size
	}
	report(p.largest)
	return size
}
