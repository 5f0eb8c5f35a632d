package analysis_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// deleting returns a snapshot without an object and its links and, if withParts is set, without its parts.
func (m *tiny) deleting(s *value.Snapshot, doomed *value.Object, withParts bool) *value.Snapshot {
	var goes func(v value.Value) bool
	goes = func(v value.Value) bool {
		o, isObject := v.(*value.Object)
		return isObject && (o == doomed || withParts && len(o.Containers) > 0 && goes(o.Containers[0].Object))
	}
	left, copies, counts := &value.Snapshot{}, map[*value.Object]*value.Object{}, map[*types.Class]int{}
	for _, o := range s.Objects {
		if !goes(o) {
			copies[o] = left.Add(generate.ObjectName(m.scope, o.Class, counts[o.Class]), o.Class)
			counts[o.Class]++
		}
	}
	for o, c := range copies {
		for _, f := range o.Class.Features {
			for _, v := range slices.DeleteFunc(slices.Clone(o.Stored(f)), goes) {
				c.Append(f, value.ReplaceObjects(v, func(held *value.Object) value.Value { return copies[held] }))
			}
		}
	}
	left.Finish()
	return left
}

func (m *tiny) isWitness(q query.Query, s *value.Snapshot) bool {
	return m.isInstance(s) && len(eval.New(m.Context(), s).Validate(q.Conditions)) == 0
}

// checkSmall demands a witness whose names have no gaps, and from which no object can be deleted.
func (m *tiny) checkSmall(q query.Query, s *value.Snapshot) {
	if !m.isWitness(q, s) || !slices.Equal(s.Names(), m.deleting(s, nil, false).Names()) {
		m.fail("%s is no witness of %s, or its names have a gap", describe(s, m.model), q.Conditions)
	}
	for _, o := range s.Objects {
		for _, withParts := range []bool{false, true} {
			left := m.deleting(s, o, withParts)
			keepsPins := !slices.ContainsFunc(s.Objects, func(p *value.Object) bool { return m.spec.Pins(p.Class) && left.Object(p.Name) == nil })
			if keepsPins && m.isWitness(q, left) {
				m.fail("%s can be deleted from %s, a witness of %s", o, describe(s, m.model), q.Conditions)
			}
		}
	}
}

// TestNoObjectOfAWitnessCanBeDeleted shrinks random snapshots for what is true of them, and searches for that too.
func TestNoObjectOfAWitnessCanBeDeleted(t *testing.T) {
	shrunk, inhabited := 0, 0
	for seed := *tinySeed; seed < *tinySeed+2*uint64(*tinyModels); seed++ {
		r := rand.New(rand.NewPCG(seed, 7))
		m := newTiny(t, seed, r, 2+r.IntN(3), 3+r.IntN(3))
		for range 12 {
			if s := generate.Snapshot(r, m.scope); s != nil && m.isInstance(s) {
				m.instances = append(m.instances, s)
			}
		}
		m.Grammar = generate.NewGrammar(m.model, generate.Plain(m.model))
		for i, s := range m.instances {
			var p puzzle
			for range 3 {
				if term := m.term(); !value.Missing(m.values(term)[i]) {
					m.demand(&p, term, m.values(term)[i])
				}
			}
			q := m.query(append(p.conditions, "true")...)
			small := find.Shrink(t.Context(), q.In(m.scope), query.Result{Witness: s})
			m.checkSmall(q.Query, small)
			if small.Size() < s.Size() {
				shrunk++
				inhabited += min(small.Size(), 1)
			}
			if i > 0 || m.recursive {
				continue
			}
			result, err := find.Find(t.Context(), q)
			m.succeed(err)
			if result.Verdict == query.Found {
				m.checkSmall(q.Query, result.Witness)
			}
		}
	}
	t.Logf("%d snapshots shrank, %d of them not to nothing", shrunk, inhabited)
	if *tinyModels > 10 && inhabited < 20 {
		t.Errorf("too little was compared")
	}
}
