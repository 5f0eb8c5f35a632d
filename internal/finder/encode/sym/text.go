package sym

import (
	"math/bits"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Text is a string, in the cheapest of three forms that serves the query.
type Text struct {
	// Constants, unless nil, says which of some constants it is.
	Constants []circuit.Option[string]
	// Code, unless nil, is a number that stands for the string. It can only be compared for equality.
	Code *circuit.Int
	// Spelling has the characters. A text of constants gets them when they are first needed.
	Spelling *Spelling

	origins []Origin // of a code; they get characters once an operation looks inside it
	longest int      // bounds the strings that the code can stand for, other than those of origins
}

func (*Text) shape() shape { return shape{rank: value.RankString} }

// A Spelling is a list of code points. Those beyond its length are arbitrary.
type Spelling struct {
	Has   []lit // for each i, whether the length is above i
	Chars []*circuit.Int
}

// LongerThan returns where the string has more than i characters.
func (s *Spelling) LongerThan(i int) lit {
	if i < 0 || i >= len(s.Has) {
		return circuit.Bool(i < 0)
	}
	return s.Has[i]
}

func (e *Encoder) length(s *Spelling) *circuit.Int { return e.Unary(0, s.Has) }

func (e *Encoder) lengthIs(s *Spelling, n int) lit {
	return e.And(s.LongerThan(n-1), s.LongerThan(n).Not())
}

func constantText(s string) *Text {
	return &Text{Constants: []circuit.Option[string]{{Value: s, When: yes}}}
}

// Spelt returns the text with these characters, as a constant if they are all known.
func Spelt(s *Spelling) *Text {
	if end := slices.Index(s.Has, no); end >= 0 {
		s = &Spelling{s.Has[:end], s.Chars[:end]}
	}
	runes := make([]rune, len(s.Has))
	for i, char := range s.Chars {
		if s.Has[i] != yes || char.Known() == nil {
			return &Text{Spelling: s}
		}
		runes[i] = rune(char.Known().Int64())
	}
	return constantText(string(runes))
}

// A stringTable numbers the constant strings that are compared with numbered ones,
// from the top code down. Every other code stands for a string of its own.
type stringTable struct {
	top       int64 // 0 until a string is numbered
	room      int   // for constants, leaving a code for each string that the state stores
	codes     map[string]int64
	constants map[int64]string
}

// spareConstants is spare room in the string table, which saves most queries from starting again.
const spareConstants = 4

// NewNumbered returns any string as a number, or nil if the strings of that origin need
// characters. chosen says that a run chooses the string, and that the state does not store it.
func (e *Encoder) NewNumbered(origin Origin, chosen bool) *Text {
	if e.Precision.spelled[origin] {
		return nil
	}
	if chosen {
		e.reserveCode(&e.chosenStrings)
	}
	return &Text{Code: e.newCode(), origins: []Origin{origin}}
}

// newCode returns any string, by its number.
func (e *Encoder) newCode() *circuit.Int {
	l := &e.strings
	if l.top == 0 {
		stored := e.state.StringCapacity() + e.Precision.Chosen
		l.top = 1<<bits.Len(uint(stored+e.Precision.Constants+spareConstants)) - 1
		l.room, l.codes, l.constants = int(l.top)+1-stored, map[string]int64{}, map[int64]string{}
	}
	return e.NewUpTo(l.top)
}

// reserveCode counts one more string that the solver chooses and the state does not store.
func (e *Encoder) reserveCode(chosen *int) {
	*chosen++
	if *chosen > e.Precision.Chosen {
		e.Precision.Chosen, e.Stale = 2**chosen, true
	}
}

// numbered returns the code of a text that is not spelled.
func (e *Encoder) numbered(t *Text) *circuit.Int {
	if t.Code != nil {
		return t.Code
	}
	l := &e.strings
	cases := make([]circuit.Option[int64], len(t.Constants))
	for i, o := range t.Constants {
		if _, known := l.codes[o.Value]; !known {
			code := l.top - int64(len(l.codes))
			l.codes[o.Value], l.constants[code] = code, o.Value
			e.Precision.Constants, e.Stale = max(e.Precision.Constants, len(l.codes)), e.Stale || len(l.codes) > l.room
		}
		cases[i] = circuit.Option[int64]{Value: l.codes[o.Value], When: o.When}
	}
	return e.FromCases(cases)
}

// spell returns the characters of t. A numbered string has none, so the precision is refined and the circuit is stale.
// Encoding then goes on with a placeholder, only to find further refinements.
func (e *Encoder) spell(t *Text) *Spelling {
	switch {
	case t.Spelling != nil:
	case t.Code != nil:
		e.Precision.AbstractStrings = false
		for _, f := range t.origins {
			if e.uninterpreted == nil {
				e.Precision.spelled[f], e.Stale = true, true
			}
		}
		t.Spelling = &Spelling{[]lit{e.Input()}, []*circuit.Int{e.IfInt(e.Input(), e.Const('0'), e.Const('a'))}}
	default:
		guards, all := make([]lit, len(t.Constants)), make([]*Spelling, len(t.Constants))
		for i, o := range t.Constants {
			guards[i], all[i] = o.When, &Spelling{}
			for _, r := range o.Value {
				all[i].Has, all[i].Chars = append(all[i].Has, yes), append(all[i].Chars, e.Const(int64(r)))
			}
			e.Spend(len(o.Value))
		}
		t.Spelling = e.mergeSpellings(guards, all)
	}
	return t.Spelling
}

func (t *Text) onlySpelled() bool { return t.Constants == nil && t.Code == nil }

func (e *Encoder) mergeTexts(guards []lit, texts []*Text) *Text {
	switch {
	case slices.ContainsFunc(texts, (*Text).onlySpelled):
		return Spelt(e.mergeSpellings(guards, seq.Map(texts, e.spell)))
	case slices.ContainsFunc(texts, func(t *Text) bool { return t.Code != nil }):
		merged, codes := &Text{}, make([]*circuit.Int, len(texts))
		for i, t := range texts {
			codes[i], merged.longest = e.numbered(t), max(merged.longest, e.longest(t))
			merged.origins = seq.AppendNew(merged.origins, t.origins...)
		}
		merged.Code = e.ChooseInt(guards, codes)
		return merged
	}
	lists := seq.Map(texts, func(t *Text) []circuit.Option[string] { return t.Constants })
	return textOfConstants(circuit.ChooseOptions(e.Circuit, guards, lists))
}

func textOfConstants(constants []circuit.Option[string]) *Text {
	switch len(constants) {
	case 0:
		return constantText("")
	case 1:
		return constantText(constants[0].Value)
	}
	return &Text{Constants: constants}
}

func (e *Encoder) mergeSpellings(guards []lit, all []*Spelling) *Spelling {
	merged, has := &Spelling{}, make([]lit, len(all))
	for i := 0; ; i++ {
		var when []lit
		var chars []*circuit.Int
		for b, s := range all {
			has[b] = s.LongerThan(i)
			if has[b] != no {
				when, chars = append(when, guards[b]), append(chars, s.Chars[i])
			}
		}
		if chars == nil {
			return merged
		}
		// Each literal of Has implies the one before it, even where the text does not matter.
		merged.Has = append(merged.Has, e.And(merged.LongerThan(i-1), e.Choose(guards, has)))
		merged.Chars = append(merged.Chars, e.ChooseInt(when, chars))
	}
}

func (e *Encoder) equalTexts(a, b *Text) lit {
	switch {
	case a.Constants != nil && b.Constants != nil:
		return circuit.Meet(e.Circuit, a.Constants, b.Constants)
	case !a.onlySpelled() && !b.onlySpelled():
		return e.Equal(e.numbered(a), e.numbered(b))
	}
	s, t := e.spell(a), e.spell(b)
	return e.And(e.occursAt(s, t, 0), e.LessOrEqual(e.length(s), e.length(t)))
}

// occursAt returns whether part stands in s from an offset on.
func (e *Encoder) occursAt(s, part *Spelling, offset int) lit {
	demands := []lit{s.LongerThan(offset - 1)}
	for i, has := range part.Has {
		if offset+i >= len(s.Has) {
			return e.And(append(demands, has.Not())...)
		}
		demands = append(demands, e.Implies(has, e.And(s.Has[offset+i], e.Equal(s.Chars[offset+i], part.Chars[i]))))
	}
	return e.And(demands...)
}

func (e *Encoder) lessTexts(a, b *Text) lit {
	s, t := e.spell(a), e.spell(b)
	common := min(len(s.Has), len(t.Has))
	less := t.LongerThan(common)
	for i := common - 1; i >= 0; i-- {
		decided := e.If(less, e.LessOrEqual(s.Chars[i], t.Chars[i]), e.Less(s.Chars[i], t.Chars[i]))
		less = e.And(t.Has[i], e.Implies(s.Has[i], decided))
	}
	return less
}
