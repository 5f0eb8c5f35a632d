package rebel

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// This file decides whether currencies other than those that the modules name can enter a model.
// They can enter only through an input: a key, a parameter, or a field that an event gives a new value.
// If the conditions tie each input to what is there already, then by induction all Money is in the named currencies.

// maxOtherCurrencies bounds the currencies that stand for those that no module names.
const maxOtherCurrencies = 3

// spareCurrencies are the first choices for those.
var spareCurrencies = []string{"EUR", "USD", "CUR_CHF", "CUR_GBP", "CUR_JPY"}

// A tie says that an input has no currency but those of the literals, of the state before, and of some other inputs.
type tie struct {
	input *slot
	to    []*slot
}

// holdsCurrency reports whether a value of the sort is or contains Money or a Currency.
func (s sort) holdsCurrency() bool {
	return slices.ContainsFunc([]kind{s.kind, s.key, s.element}, func(k kind) bool { return k == money || k == currency })
}

// tiesOf returns what follows if two terms have the same currencies.
func tiesOf(a, b term) []tie {
	return seq.Filter([]tie{{a.input, b.inputsRead}, {b.input, a.inputsRead}}, func(t tie) bool { return t.input != nil })
}

// untied returns those inputs that can bring in any currency.
func untied(inputs []*slot, ties []tie) []*slot {
	open := seq.Filter(inputs, func(s *slot) bool { return s.sort.holdsCurrency() })
	isOpen := func(s *slot) bool { return slices.Contains(open, s) }
	for {
		i := slices.IndexFunc(ties, func(t tie) bool { return isOpen(t.input) && !slices.ContainsFunc(t.to, isOpen) })
		if i < 0 {
			return open
		}
		open = seq.Filter(open, func(s *slot) bool { return s != ties[i].input })
	}
}

// otherCurrenciesNeeded returns how many the model needs beside the named ones, and an input through which they enter. It needs none if
// none can enter, and otherwise one for each field and for each input of an event that can hold one. A number past the bound stands for any.
func (r *reader) otherCurrenciesNeeded() (int, *slot) {
	var entering []*slot
	holders := 0
	for _, s := range r.specifications {
		inputs := [][]*slot{entering, untied(slotsOf(s.keys()), nil)}
		for _, e := range s.events {
			inputs = append(inputs, untied(slices.Concat(e.parameters, slotsOf(e.changes)), e.uses.ties))
		}
		entering = slices.MaxFunc(inputs, func(a, b []*slot) int { return len(a) - len(b) })
		for _, f := range s.fields {
			holders += f.sort.mostCurrencies(s.finder != "")
		}
	}
	if len(entering) == 0 {
		return 0, nil
	}
	for _, input := range entering {
		holders += input.sort.mostCurrencies(false)
	}
	return holders, entering[0]
}

// mostCurrencies returns how many currencies a field or a parameter of the sort can hold.
// If instances are named by their keys, then a step can read the same field of many.
func (s sort) mostCurrencies(ofMany bool) int {
	switch {
	case !s.holdsCurrency():
		return 0
	case ofMany || s.element != broken:
		return maxOtherCurrencies + 1
	}
	return 1
}

// withOtherCurrencies returns some currencies and n more.
func withOtherCurrencies(named []string, n int) []string {
	all := slices.Clone(named)
	for i := 0; len(all) < len(named)+n; i++ {
		if i < len(spareCurrencies) {
			all = seq.AppendNew(all, spareCurrencies[i])
		} else {
			all = seq.AppendNew(all, "CUR_"+string([]byte{'A' + byte(i/26/26%26), 'A' + byte(i/26%26), 'A' + byte(i%26)}))
		}
	}
	return all
}

func slotsOf(fields []*field) []*slot { return seq.Map(fields, func(f *field) *slot { return f.slot }) }
