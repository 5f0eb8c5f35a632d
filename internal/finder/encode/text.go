package encode

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A text is a string, in the cheapest of three forms that serves.
type text struct {
	// One of some constants.
	words []circuit.Option[string]
	// Or any string, by a number that the lexicon may know. It can only be
	// compared for equality; origins are the attributes to spell if more is asked.
	code    *circuit.Int
	origins []*types.Feature
	longest int // of the strings that the code can stand for, other than those of origins
	// Or characters. A text of words gains them when they are needed.
	spelling *spelling
}

func (*text) shape() shape { return shape{rank: value.RankString} }

// A spelling is a list of code points, of which those from its length on are arbitrary.
type spelling struct {
	has   []lit // for each i, whether the length is above i
	chars []*circuit.Int
}

func (s *spelling) longerThan(i int) lit {
	if i < 0 || i >= len(s.has) {
		return circuit.Bool(i < 0)
	}
	return s.has[i]
}

func (e *Encoder) length(s *spelling) *circuit.Int { return e.Unary(0, s.has) }

func (e *Encoder) lengthIs(s *spelling, n int) lit {
	return e.And(s.longerThan(n-1), s.longerThan(n).Not())
}

func word(s string) *text { return &text{words: []circuit.Option[string]{{Value: s, When: yes}}} }

// spelt returns the text with these characters, as a word if they are constant.
func spelt(s *spelling) *text {
	if end := slices.Index(s.has, no); end >= 0 {
		s = &spelling{s.has[:end], s.chars[:end]}
	}
	runes := make([]rune, len(s.has))
	for i, char := range s.chars {
		if s.has[i] != yes || char.Known() == nil {
			return &text{spelling: s}
		}
		runes[i] = rune(char.Known().Int64())
	}
	return word(string(runes))
}

// A lexicon numbers the constant strings that are compared with numbered ones,
// from the top code down. Every other code stands for a string of its own.
type lexicon struct {
	top   int64 // 0 until a string is numbered
	room  int   // for words, leaving a code for each string that the state stores
	codes map[string]int64
	words map[int64]string
}

// spareWords is room that saves most queries from starting again.
const spareWords = 4

// newCode returns any string, by its number.
func (e *Encoder) newCode() (*circuit.Int, lit) {
	l := &e.lexicon
	if l.top == 0 {
		stored := e.State.stringCapacity()
		l.top = 1<<bits.Len(uint(stored+e.layout.Words+spareWords)) - 1
		l.room, l.codes, l.words = int(l.top)+1-stored, map[string]int64{}, map[int64]string{}
	}
	return e.NewBinary(big.NewInt(0), big.NewInt(l.top))
}

// reserveCode counts one more string that the solver chooses and the state does not store.
func (e *Encoder) reserveCode(chosen *int) {
	if *chosen++; *chosen > e.layout.Chosen {
		e.layout.Chosen, e.Stale = 2**chosen, true
	}
}

// numbered returns the code of a text that is not spelled.
func (e *Encoder) numbered(t *text) *circuit.Int {
	if t.code != nil {
		return t.code
	}
	l := &e.lexicon
	cases := make([]circuit.Option[int64], len(t.words))
	for i, o := range t.words {
		if _, known := l.codes[o.Value]; !known {
			code := l.top - int64(len(l.codes))
			l.codes[o.Value], l.words[code] = code, o.Value
			e.layout.Words, e.Stale = max(e.layout.Words, len(l.codes)), e.Stale || len(l.codes) > l.room
		}
		cases[i] = circuit.Option[int64]{Value: l.codes[o.Value], When: o.When}
	}
	return e.FromCases(cases)
}

// spell returns the characters of t. Those of a numbered string are not known,
// so the layout is changed, and this encoding only goes on to find more such changes.
func (e *Encoder) spell(t *text) *spelling {
	switch {
	case t.spelling != nil:
	case t.code != nil:
		e.layout.Opaque = false
		for _, f := range t.origins {
			if e.guesses == nil {
				e.layout.Spelled[f], e.Stale = true, true
			}
		}
		t.spelling = &spelling{[]lit{e.Input()}, []*circuit.Int{e.IfInt(e.Input(), e.Const('0'), e.Const('a'))}}
	default:
		guards, all := make([]lit, len(t.words)), make([]*spelling, len(t.words))
		for i, o := range t.words {
			guards[i], all[i] = o.When, &spelling{}
			for _, r := range o.Value {
				all[i].has, all[i].chars = append(all[i].has, yes), append(all[i].chars, e.Const(int64(r)))
			}
			e.Spend(len(o.Value))
		}
		t.spelling = e.mergeSpellings(guards, all)
	}
	return t.spelling
}

func (t *text) onlySpelled() bool { return t.words == nil && t.code == nil }

func (e *Encoder) mergeTexts(guards []lit, texts []*text) *text {
	switch {
	case slices.ContainsFunc(texts, (*text).onlySpelled):
		all := make([]*spelling, len(texts))
		for i, t := range texts {
			all[i] = e.spell(t)
		}
		return spelt(e.mergeSpellings(guards, all))
	case slices.ContainsFunc(texts, func(t *text) bool { return t.code != nil }):
		merged, codes := &text{}, make([]*circuit.Int, len(texts))
		for i, t := range texts {
			codes[i], merged.longest = e.numbered(t), max(merged.longest, e.longest(t))
			for _, f := range t.origins {
				if !slices.Contains(merged.origins, f) {
					merged.origins = append(merged.origins, f)
				}
			}
		}
		merged.code = e.ChooseInt(guards, codes)
		return merged
	}
	lists := make([][]circuit.Option[string], len(texts))
	for i, t := range texts {
		lists[i] = t.words
	}
	return wordsText(circuit.ChooseOptions(e.Circuit, guards, lists))
}

func wordsText(words []circuit.Option[string]) *text {
	switch len(words) {
	case 0:
		return word("")
	case 1:
		return word(words[0].Value)
	}
	return &text{words: words}
}

func (e *Encoder) mergeSpellings(guards []lit, all []*spelling) *spelling {
	merged, has := &spelling{}, make([]lit, len(all))
	for i := 0; ; i++ {
		var when []lit
		var chars []*circuit.Int
		for b, s := range all {
			if has[b] = s.longerThan(i); has[b] != no {
				when, chars = append(when, guards[b]), append(chars, s.chars[i])
			}
		}
		if chars == nil {
			return merged
		}
		// Each guard implies the one before it even where the text does not matter.
		merged.has = append(merged.has, e.And(merged.longerThan(i-1), e.Choose(guards, has)))
		merged.chars = append(merged.chars, e.ChooseInt(when, chars))
	}
}

func (e *Encoder) equalTexts(a, b *text) lit {
	switch {
	case a.words != nil && b.words != nil:
		return circuit.Meet(e.Circuit, a.words, b.words)
	case !a.onlySpelled() && !b.onlySpelled():
		return e.Equal(e.numbered(a), e.numbered(b))
	}
	s, t := e.spell(a), e.spell(b)
	return e.And(e.occursAt(s, t, 0), e.LessOrEqual(e.length(s), e.length(t)))
}

// occursAt returns whether part stands in s from an offset on.
func (e *Encoder) occursAt(s, part *spelling, offset int) lit {
	demands := []lit{s.longerThan(offset - 1)}
	for i, has := range part.has {
		if offset+i >= len(s.has) {
			return e.And(append(demands, has.Not())...)
		}
		demands = append(demands, e.Implies(has, e.And(s.has[offset+i], e.Equal(s.chars[offset+i], part.chars[i]))))
	}
	return e.And(demands...)
}

func (e *Encoder) lessTexts(a, b *text) lit {
	s, t := e.spell(a), e.spell(b)
	common := min(len(s.has), len(t.has))
	less := t.longerThan(common)
	for i := common - 1; i >= 0; i-- {
		decided := e.If(less, e.LessOrEqual(s.chars[i], t.chars[i]), e.Less(s.chars[i], t.chars[i]))
		less = e.And(t.has[i], e.Implies(s.has[i], decided))
	}
	return less
}
