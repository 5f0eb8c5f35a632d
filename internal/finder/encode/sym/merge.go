package sym

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Type-driven merging of guarded unions. Payloads of one shape are merged part by part,
// and different shapes stay apart under their guards, so no value is lost.

// IfValue returns then where cond holds, and otherwise elsewhere.
func (e *Encoder) IfValue(cond lit, then, otherwise *Value) *Value {
	return e.Merge(Guarded{cond, then}, Guarded{cond.Not(), otherwise})
}

// Merge returns the value of the branch whose guard holds. No two guards ever
// hold together, and one does wherever the result matters.
func (e *Encoder) Merge(branches ...Guarded) *Value {
	var guards []lit
	var values []*Value
	alike := true
	for _, b := range branches {
		if b.When == yes {
			return b.Value
		}
		if b.When != no {
			guards, values = append(guards, b.When), append(values, b.Value)
			alike = alike && b.Value == values[0]
		}
	}
	switch {
	case len(values) == 0:
		return e.Null
	case alike:
		return values[0]
	}
	e.Spend(len(values))
	column := make([]lit, len(values))
	pick := func(part func(v *Value) lit) lit {
		for i, v := range values {
			column[i] = part(v)
		}
		return e.Choose(guards, column)
	}
	result := &Value{
		Null:    pick(func(v *Value) lit { return v.Null }),
		Invalid: pick(func(v *Value) lit { return v.Invalid }),
		Cut:     pick(func(v *Value) lit { return v.Cut }),
	}
	shapes := shapesOf(values)
	for _, s := range shapes {
		payloads, when := seq.Map(values, func(v *Value) Payload { return v.formOf(s).Payload }), yes
		if len(shapes) > 1 {
			when = pick(func(v *Value) lit { return v.formOf(s).When })
		}
		result.Forms = append(result.Forms, Form{when, e.mergePayloads(s, guards, payloads)})
	}
	return e.normalise(result)
}

func shapesOf(values []*Value) []shape {
	var shapes []shape
	for _, v := range values {
		for _, f := range v.Forms {
			shapes = seq.AppendNew(shapes, f.shape())
		}
	}
	slices.SortFunc(shapes, shape.compare)
	return shapes
}

// formOf returns v's form of that shape, or one that never holds.
func (v *Value) formOf(s shape) Form {
	for _, f := range v.Forms {
		if f.shape() == s {
			return f
		}
	}
	return Form{}
}

// mergePayloads merges payloads of one shape. A branch that has none has nil.
func (e *Encoder) mergePayloads(s shape, guards []lit, payloads []Payload) Payload {
	switch s.rank {
	case value.RankBool:
		isTrue, isFalse := make([]lit, len(guards)), make([]lit, len(guards))
		for i, p := range payloads {
			t, _ := p.(Truth)
			isTrue[i], isFalse[i] = t.True, t.False
		}
		return Truth{e.Choose(guards, isTrue), e.Choose(guards, isFalse)}
	case value.RankAtom:
		lists := make([][]circuit.Option[int32], len(guards))
		for i, p := range payloads {
			lists[i], _ = p.(Atoms)
		}
		return Atoms(circuit.ChooseOptions(e.Circuit, guards, lists))
	case value.RankNumber:
		return mergeSome(guards, payloads, e.mergeNumbers)
	case value.RankString:
		return mergeSome(guards, payloads, e.mergeTexts)
	case value.RankCollection:
		return mergeSome(guards, payloads, e.mergeCollections)
	case rankRelation:
		return mergeSome(guards, payloads, e.mergeRelations)
	}
	return mergeSome(guards, payloads, e.mergeTuples)
}

// mergeSome merges only the payloads that are not nil. That is enough for the kinds that are arbitrary outside their guard.
func mergeSome[P interface {
	Payload
	comparable
}](guards []lit, payloads []Payload, merge func([]lit, []P) P) Payload {
	var when []lit
	var some []P
	alike := true
	for i, p := range payloads {
		if p != nil {
			when, some = append(when, guards[i]), append(some, p.(P))
			alike = alike && p.(P) == some[0]
		}
	}
	if alike {
		return some[0]
	}
	if len(some) == 2 {
		when[1] = when[0].Not()
	}
	return merge(when, some)
}

// Exclusive changes branches so that only the first guard that holds counts. Guards that come from an order need that,
// since the order may have cycles where its collection does not matter.
func (e *Encoder) Exclusive(branches []Guarded) []Guarded {
	taken := no
	for i, b := range branches {
		branches[i].When, taken = e.And(b.When, taken.Not()), e.Or(taken, b.When)
	}
	return branches
}
