package encode

import (
	"maps"
	"slices"
	"sync"
	"unicode"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

var textFunctions = map[library.ID]function{
	library.Length: onSpelling(func(e *Encoder, s, _ *spelling) *Value { return e.integer(e.length(s)) }),
	library.Concat: onSpelling(func(e *Encoder, s, t *spelling) *Value { return of(spelt(e.concat(s, t))) }),
	library.Substring: func(e *Encoder, a []*Value) *Value {
		return e.substring(a[0], a[1], a[2], e.invalid)
	},
	library.SubstringOrEmpty: func(e *Encoder, a []*Value) *Value { return e.substring(a[0], a[1], a[2], of(word(""))) },
	library.CharAt:           func(e *Encoder, a []*Value) *Value { return e.substring(a[0], a[1], a[1], e.invalid) },
	library.Find:             onSpelling((*Encoder).find),
	library.StartsWith:       onSpelling(func(e *Encoder, s, t *spelling) *Value { return boolean(e.occursAt(s, t, 0)) }),
	library.EndsWith:         onSpelling((*Encoder).endsWith),
	library.ToUpper:          onSpelling(func(e *Encoder, s, _ *spelling) *Value { return of(e.recase(s, upperCase())) }),
	library.ToLower:          onSpelling(func(e *Encoder, s, _ *spelling) *Value { return of(e.recase(s, lowerCase())) }),
	library.EqualsIgnoreCase: onSpelling(func(e *Encoder, s, t *spelling) *Value {
		return boolean(e.equalTexts(e.recase(s, upperCase()), e.recase(t, upperCase())))
	}),
	library.Characters: onSpelling(func(_ *Encoder, s, _ *spelling) *Value {
		c := &collection{kind: types.Sequence, order: listed, dense: true}
		for i, has := range s.has {
			c.elems = append(c.elems, element{has, of(spelt(&spelling{[]lit{yes}, s.chars[i : i+1]}))})
		}
		return of(c)
	}),
	library.Matches: func(e *Encoder, a []*Value) *Value {
		return boolean(e.matches(e.spell(the[*text](a[0])), the[*text](a[1]).words[0].Value))
	},
	library.ToInteger:        onSpelling(func(e *Encoder, s, _ *spelling) *Value { return e.parseInteger(s) }),
	library.ToReal:           onSpelling(func(e *Encoder, s, _ *spelling) *Value { return e.parseReal(s) }),
	library.ToBoolean:        func(e *Encoder, a []*Value) *Value { return boolean(e.equalTexts(the[*text](a[0]), word("true"))) },
	library.ToBooleanAnyCase: onSpelling(func(e *Encoder, s, _ *spelling) *Value { return boolean(e.matches(s, "(?i)true")) }),
	library.ToString:         func(e *Encoder, a []*Value) *Value { return e.toString(a[0]) },
}

// maxWordPairs bounds the pairs of constants on which a function is computed one by one.
const maxWordPairs = 64

// onSpelling makes a function of one or two strings. Where they are a few
// constants, so is the result, and comparing with it needs no characters.
func onSpelling(f func(e *Encoder, s, t *spelling) *Value) function {
	return func(e *Encoder, a []*Value) *Value {
		s, t := the[*text](a[0]), the[*text](a[len(a)-1])
		if len(a) == 1 {
			t = word("")
		}
		if pairs := len(s.words) * len(t.words); pairs == 0 || pairs > maxWordPairs {
			return f(e, e.spell(s), e.spell(t))
		}
		var branches []branch
		for _, x := range s.words {
			for _, y := range t.words {
				branches = append(branches, branch{e.And(x.When, y.When), f(e, e.spell(word(x.Value)), e.spell(word(y.Value)))})
			}
		}
		return e.merge(branches...)
	}
}

func (e *Encoder) concat(s, t *spelling) *spelling {
	var guards []lit
	var shifted []*spelling
	for n := range len(s.has) + 1 {
		if when := e.lengthIs(s, n); when != no {
			e.Spend(n + len(t.has))
			guards = append(guards, when)
			shifted = append(shifted, &spelling{slices.Concat(slices.Repeat([]lit{yes}, n), t.has), slices.Concat(s.chars[:n], t.chars)})
		}
	}
	return e.mergeSpellings(guards, shifted)
}

func (e *Encoder) substring(v, first, last, outOfRange *Value) *Value {
	s, at := e.spell(the[*text](v)), positions([]*Value{first, last})
	if at == nil {
		return outOfRange
	}
	var guards []lit
	var parts []*spelling
	for start := range s.has {
		when := e.Equal(at[0], e.Const(int64(start+1)))
		if when == no {
			continue
		}
		part := &spelling{has: []lit{yes}, chars: s.chars[start : start+1]}
		for end := start + 1; end < len(s.has) && at[0] != at[1]; end++ {
			part.has, part.chars = append(part.has, e.Less(e.Const(int64(end)), at[1])), s.chars[start:end+1]
		}
		guards, parts = append(guards, when), append(parts, part)
	}
	return e.choose(e.spans(at[0], at[1], e.length(s)), of(spelt(e.mergeSpellings(guards, parts))), outOfRange)
}

func (e *Encoder) find(s, part *spelling) *Value {
	var cases []circuit.Option[int64]
	found := no
	for i, has := range s.has {
		here := e.And(has, e.occursAt(s, part, i))
		cases, found = append(cases, circuit.Option[int64]{Value: int64(i + 1), When: e.And(here, found.Not())}), e.Or(found, here)
	}
	return e.integer(e.FromCases(append(cases, circuit.Option[int64]{When: found.Not()})))
}

func (e *Encoder) endsWith(s, part *spelling) *Value {
	var ways []lit
	for i := range len(s.has) + 1 {
		ways = append(ways, e.And(e.Equal(e.length(s), e.Add(e.length(part), e.Const(int64(i)))), e.occursAt(s, part, i)))
	}
	return boolean(e.Or(ways...))
}

// A caseShift is a distance by which a change of case moves some characters.
type caseShift struct {
	by     int64
	ranges []int32
}

var (
	upperCase = sync.OnceValue(func() []caseShift { return caseShifts(unicode.ToUpper) })
	lowerCase = sync.OnceValue(func() []caseShift { return caseShifts(unicode.ToLower) })
)

func caseShifts(change func(rune) rune) []caseShift {
	ranges := map[rune][]int32{}
	for _, r := range unicode.CaseRanges {
		for char := rune(r.Lo); char <= rune(r.Hi); char++ {
			by := change(char) - char
			if last := len(ranges[by]) - 1; last > 0 && ranges[by][last] == char-1 {
				ranges[by][last] = char
			} else if by != 0 {
				ranges[by] = append(ranges[by], char, char)
			}
		}
	}
	var shifts []caseShift
	for _, by := range slices.Sorted(maps.Keys(ranges)) {
		shifts = append(shifts, caseShift{int64(by), ranges[by]})
	}
	return shifts
}

func (e *Encoder) recase(s *spelling, shifts []caseShift) *text {
	result := &spelling{has: s.has}
	for _, char := range s.chars {
		var cases []circuit.Option[int64]
		var moved []lit
		for _, shift := range shifts {
			when := e.InRanges(char, shift.ranges)
			cases, moved = append(cases, circuit.Option[int64]{Value: shift.by, When: when}), append(moved, when)
		}
		by := e.FromCases(append(cases, circuit.Option[int64]{When: e.Or(moved...).Not()}))
		result.chars = append(result.chars, e.Narrow(e.Add(char, by), zero, maxRune))
	}
	return spelt(result)
}
