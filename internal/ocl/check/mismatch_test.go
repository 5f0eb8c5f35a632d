package check_test

import (
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

const lamps = `
enums: {Mode: [dim, bright], Mood: [bright, sad], Size: [small]}
classes:
  Lamp:
    attributes: {mode: Mode, mood: Mood, size: Size, name: 'String[0..1]', watts: Integer, modes: 'Mode[*]'}
    references: {shelf: Shelf, clock: Clock}
  Shelf:
    references: {lamp: Lamp}
  Clock: {}
  Alarm: {extends: [Lamp, Clock]}
`

func TestMismatches(t *testing.T) {
	m := must(load(lamps))(t)
	all, typed := []types.Dialect{types.OCL, types.USE, types.ATL}, []types.Dialect{types.OCL, types.USE}
	for _, c := range []struct {
		dialects   []types.Dialect
		text, want string // want ends the warning with its hint, and is empty if there is none
	}{
		{all, "l.mode <> 3", "Mode and Integer share no value, so the two sides are never equal"},
		{typed, "'dim' = l.mode", "String and Mode share no value, so the two sides are never equal | write Mode::dim"},
		{typed, "l.mode = l.name", "never equal unless both are null | toString() gives the name of a literal"},
		{typed, "Set{1} = OrderedSet{1}", "never equal | collections of different kinds are never equal; convert one, as with ->asSet()"},
		{all[2:], "Set{1} = OrderedSet{1}", "never equal"},
		{all, "l.modes = 1", "never equal"},
		{typed, "l.shelf = l", "Shelf and Lamp share no value, so the two sides are never equal unless both are null"},
		{typed, "l.mode = l.mood", "unless both are null"},
		{typed, "Tuple{a = 1} = Tuple{b = 1}", "never equal"},
		{all, "l.modes->includes(1)", "the argument is never an element"},
		{all, "l.modes->excludes(true)", "the argument is never an element"},
		{all, "l.modes->count(1) = 0", "the argument is never an element"},
		{all, "Sequence{1}->indexOf('a') = 1", "the argument is never an element"},
		{typed, "l.modes->excluding(l.watts)->isEmpty()", "never an element unless it is null"},
		{typed, "l.modes->includes(l.modes)", "use includesAll, excludesAll or excludingAll"},
		{typed, "l.modes->excludesAll(Set{1})", "no element in common but null"},
		{all[2:], "l.modes->includesAll(Set{1})", "no element in common"},
		{typed, "(Set{1} - Set{'a'})->isEmpty()", "no element in common but null"},

		{all, "l.watts = 1.5 or l.modes->includes(l.mode) or l.modes->includesAll(Set{l.mode})", ""},
		{all, "l.clock = l", ""}, // an Alarm is both
		{typed, "Set{1} = Set{'a'}->select(x | false) or l.modes = Set{} or Set{}->includes(1)", ""},
		{all, "Sequence{1, 'a'}->includes('a')", ""},
		{all[2:], "l.mode = l.mood or l.mode = #bright or l.mood = #bright or l.name = OclUndefined", ""},
		{typed, "l.mode = null or l.modes = null or l.modes->excludes(null) or l.watts = *", ""},
		{typed, "let c : Collection(Integer) = Set{1} in c = Bag{1}", ""},
		{typed, "let x : OclAny = 1 in x = 'a'", ""},
		{typed, "Set{l}->closure(x | if x = l.shelf then l else l.shelf endif)->isEmpty()", ""},
	} {
		for _, dialect := range c.dialects {
			reader := check.NewReader(m, nil)
			text := &decl.Expr{Snippet: source.Inline("test", "Lamp.allInstances()->forAll(l | "+c.text+")"), Dialect: dialect}
			if _, err := reader.Typed(text, types.Boolean, "a condition", nil); err != nil {
				t.Errorf("%s under %s: %v", c.text, dialect, err)
				continue
			}
			var got []string
			for _, w := range reader.Warnings() {
				got = append(got, strings.TrimSuffix(w.Message+" | "+w.Hint, " | "))
			}
			if c.want == "" && len(got) > 0 || c.want != "" && (len(got) != 1 || !strings.HasSuffix(got[0], c.want)) {
				t.Errorf("%s under %s warns %q, want %q", c.text, dialect, got, c.want)
			}
		}
	}
}
