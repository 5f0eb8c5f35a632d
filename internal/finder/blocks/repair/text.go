package repair

import (
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/interval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A move keeps as much of a string as it can, since other constraints may rest on the rest.

// textOf returns the value of a term that is a string. It provides one if there is none.
func (m *Mender) textOf(t term) (text string, ok bool) {
	if isUndefined(m.eval(t)) {
		m.provide(t, wish{})
	}
	s, ok := m.eval(t).(value.String)
	return string(s), ok
}

func (m *Mender) spell(t term, text string) bool { return m.provide(t, exactly(value.String(text))) }

// decideText is truth for matches, startsWith and endsWith.
func (m *Mender) decideText(t term, id library.ID, wanted bool) bool {
	part, ok := m.textOf(t.arg(1))
	if ok && id == library.Matches && wanted {
		return m.provide(t.arg(0), exactly(m.random.Member(part))) || m.perturb(t)
	}
	text, bothAre := m.textOf(t.arg(0))
	switch {
	case !ok || !bothAre:
		return false
	case !wanted && id == library.Matches && m.random.OneIn(2):
		return m.spell(t.arg(0), []string{"", text + " ?", "1" + text, strings.ToUpper(text)}[m.random.IntN(4)])
	case !wanted:
		return m.perturb(t)
	case id == library.StartsWith:
		return m.spell(t.arg(0), part+text) || m.spell(t.arg(1), text)
	}
	return m.spell(t.arg(0), text+part) || m.spell(t.arg(1), text)
}

// provideMeasure brings the length of a string, the place of a part, or the number that it spells into a span.
func (m *Mender) provideMeasure(t term, id library.ID, span interval.Interval) bool {
	text, _ := m.textOf(t.arg(0))
	allowed := lengths(span, scope.MaxLength)
	switch {
	case allowed.Lower > allowed.Upper:
		return false
	case id == library.Length && m.try%2 == 0:
		return m.spell(t.arg(0), string(m.random.Resized(text, allowed)))
	case id == library.Length:
		return m.spell(t.arg(0), string(m.random.Text(allowed)))
	case id != library.Find:
		return m.spell(t.arg(0), strconv.Itoa(allowed.Lower+m.random.IntN(allowed.Upper-allowed.Lower+1)))
	}
	part, _ := m.textOf(t.arg(1))
	rest := []rune(strings.ReplaceAll(text, part, ""))
	if allowed.Lower == 0 {
		return m.spell(t.arg(0), string(rest))
	}
	before := m.random.Resized(string(rest), types.Range{Lower: allowed.Lower - 1, Upper: allowed.Upper - 1})
	after := string(rest[min(len([]rune(before)), len(rest)):])
	if after == "" && !m.random.Plain {
		after = string(m.random.Text(types.Range{Upper: types.Unbounded}))
	}
	return m.spell(t.arg(0), string(before)+part+after)
}

// provideText is provide for an operation that makes a string.
func (m *Mender) provideText(t term, e *core.Builtin, w wish) bool {
	id := e.Op.ID
	if id == library.ToInteger || id == library.ToReal { // Its operand is no numeral.
		return m.provideMeasure(t, id, w.span)
	}
	wanted, ok := m.invent(w, nil, func() value.Value { return nil }).(value.String)
	if !ok && id != library.Substring && id != library.CharAt || e.T != types.String {
		return false
	}
	text, _ := m.eval(t.arg(0)).(value.String)
	switch id {
	case library.ToUpper, library.ToLower:
		return m.provide(t.arg(0), exactly(wanted))
	case library.ToString:
		if n, isNumeral := value.ParseNumber(string(wanted)); isNumeral && e.Args[0].Type() != types.String {
			return m.provide(t.arg(0), exactly(n))
		}
		return m.provide(t.arg(0), exactly(wanted))
	case library.Concat:
		right, _ := m.eval(t.arg(1)).(value.String)
		start, endsSo := strings.CutSuffix(string(wanted), string(right))
		end, startsSo := strings.CutPrefix(string(wanted), string(text))
		return m.either(2, func() bool { return endsSo && m.spell(t.arg(0), start) }, func() bool { return startsSo && m.spell(t.arg(1), end) })
	case library.Substring, library.SubstringOrEmpty, library.CharAt:
		from, to := m.position(t.arg(1)), m.position(t.arg(len(e.Args)-1))
		if from < 1 || to < from {
			return false
		}
		runes := []rune(m.random.Resized(string(text), types.Range{Lower: to, Upper: types.Unbounded}))
		if ok {
			runes = slices.Replace(runes, from-1, to, []rune(wanted)...)
		}
		return string(runes) != string(text) && m.spell(t.arg(0), string(runes))
	}
	return false
}

// position returns the value of a term that is a place in a string of the longest length, and else 0.
func (m *Mender) position(t term) int {
	n, _ := m.eval(t).(value.Number)
	if i, fits := n.Int64(); fits && i <= scope.MaxLength {
		return int(max(i, 0))
	}
	return 0
}

// rewriteCharacters puts a character that is wanted in the place of another, or at the end if old is nil.
func (m *Mender) rewriteCharacters(t term, old value.Value, w wish) bool {
	text, ok := m.textOf(t)
	char, found := m.invent(w, nil, func() value.Value { return value.String(rune(' ' + m.random.IntN('~'-' '+1))) }).(value.String)
	if !ok || !found {
		return false
	}
	if old, isText := old.(value.String); isText {
		return m.spell(t, strings.ReplaceAll(text, string(old), string(char)))
	}
	return m.spell(t, text+string(char))
}
