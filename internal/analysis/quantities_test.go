package analysis_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/finder/strategy"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// depot has what intervals, counting, pools, tables and ordered hierarchies work on. It is
// too large for brute force. In this text and the next, {a~b} stands for one of its choices, and # for a small number.
const depot = `
enums: {Grade: [low, high]}
classes:
  Item:
    abstract: true
    attributes: {weight: "Integer{~[0..1]}", grade: Grade, tags: "Grade[*]"}
    references:
      bin: {type: "Bin{~[0..1]}", opposite: items}
      parts: {type: "Item[*]", containment: {true~false}}
    operations:
      price: {returns: Integer, body: "weight + #"}
      depth: {returns: Integer, body: "1 + parts->collect(p | p.depth())->including(0)->max()"}
  Tool: {extends: Item}
  Food:
    extends: Item
    attributes: {days: Integer}
    references: {chilled: "Bin{~[0..1]}"}
    operations:
      price: {returns: Integer, body: "2 * weight"}
  Fruit: {extends: Food}
  Bin:
    attributes: {limit: Integer}
    references:
      items: "Item[{*~1..*~2~0..2}]"
      near: "Bin[{*~1~0..2}]"
  Clerk:
    attributes: {pay: Integer, skills: "Tuple(grade : Grade, fast : Boolean)[{*~1..2~3}]"}
  Duty:
    attributes: {hours: Integer}
associations:
  Duty:
    class: true
    ends: {clerk: "Clerk[{*~0..1~1..*}]", post: "Bin[{*~1~0..2}]"}
  Count:
    ends: {counter: "Clerk[{*~0..1}]", from: "Bin[*]", to: "Bin[{*~0..1~1}]"}
scope:
  Integer: -3..9
  Item: "{0..3~3~4~1..4}"
  Tool: "{0..4~0..1~1..4}"
  Food: 0..3
  Fruit: "{0..3~0..1}"
  Bin: "{2~3~0..3}"
  Clerk: "{1~2~0..2}"
  Duty: "{0..6~2..3~0..2}"
  Count: "{0..18~1..4}"
`

var depotClaims = []string{
	"Item.allInstances()->{forAll~forAll~exists}(i | {~~not }(i.weight {+ #~~* 2~- i.bin.limit} ? #) {and~or~implies} i.weight ? #)",
	"Item.allInstances()->forAll(i | i.weight = null or {i.price()~i.weight.abs()~i.weight.mod(3)~# - i.weight} ? #)",
	"Item.allInstances()->forAll(i | {~not }({i.weight~(i.weight + #)~(i.weight ? #)~i.price()~i.parts.weight->sum()}.oclIsUndefined()) {and~or} i.grade = Grade::low)",
	"Item.allInstances()->{exists~one}(i | i.weight = null)",
	"Food.allInstances()->{forAll~exists}(f | if f.grade = Grade::low then f.days ? # else f.days ? f.weight endif)",
	"Bin.allInstances()->{forAll~forAll~exists}(b | b.items{~->select(grade = Grade::low)~->selectByKind(Food)}->collect(i | i.{weight~price()})->sum() ? {b.limit~#~b.limit + #})",
	"Bin.allInstances()->forAll(b | b.items->iterate(i; s : Integer = # | {s + i.weight~if i.weight > 1 then s + 1 else s endif~s - i.weight}) ? #)",
	"Bin.allInstances()->forAll(b | b.items->iterate(i; s : Boolean = {true~false} | s {and~or} i.oclIsKindOf(Food)))",
	"Bin.allInstances()->{forAll~exists}(b | b.items->forAll(i | i.weight ? #) and b.limit ? #)",
	"Bin.allInstances()->{forAll~exists}(b | b.{items~near~clerk}->size() ? #)",
	"Bin.allInstances()->forAll(b | b.near->forAll(n | {n <> b and n.near->includes(b)~n.limit > b.limit}))",
	"Bin.allInstances()->exists(b | b.near->closure(near)->size() ? #)",
	"Bin.allInstances()->collect(limit)->sum() ? Item.allInstances()->collect(weight)->sum() + #",
	"{Item~Food~Fruit~Tool~Duty}.allInstances()->size() ? #",
	"Item.allInstances()->{exists~forAll}(i | i.{depth()~tags->size()~parts->closure(parts)->size()} ? #)",
	"Item.allInstances()->forAll(i | i.parts->forAll(p | {p.weight < i.weight~p.oclIsTypeOf(Food)~p.oclIsTypeOf(Tool) = i.oclIsTypeOf(Tool)}))",
	"Food.allInstances()->{forAll~exists}(f | f.chilled {=~<>} f.bin)",
	"Item.allInstances()->{isUnique(weight)~asSequence()->first().oclIsKindOf(Food)~isUnique(tags)}",
	"Duty.allInstances()->{forAll~exists}(d | d.hours ? {#~d.clerk.pay~d.post.limit})",
	"{Clerk~Bin}.allInstances()->{forAll~exists}(x | x.duty->collect(hours)->sum() ? #)",
	"Clerk.allInstances()->{forAll~exists}(c | c.skills->{select(s | s.fast = true)~collect(s | s.grade)->asSet()~excluding(null)}->size() ? #)",
	"Clerk.allInstances()->{forAll~exists}(c | c.{from~to~post}->size() ? #)",
}

var choices = regexp.MustCompile(`\{[^{}]*~[^{}]*\}|#|\?`)

func instantiate(r *rand.Rand, template string) string {
	for choices.MatchString(template) {
		template = choices.ReplaceAllStringFunc(template, func(choice string) string {
			switch choice {
			case "#":
				return strconv.Itoa(r.IntN(5))
			case "?":
				return generate.Pick(r, "<", "<=", "<=", "=", "=", "<>", ">=", ">=", ">")
			}
			return generate.Pick(r, strings.Split(choice[1:len(choice)-1], "~")...)
		})
	}
	return template
}

// only returns the tuning with no strategy but one.
func only(name string, tuning query.Tuning) query.Tuning {
	for _, other := range append([]string{strategy.WholeScope.Name}, strategy.Optional...) {
		if other != name {
			tuning = tuning.Without(other)
		}
	}
	return tuning
}

func verdictOf(t *testing.T, q find.Query, tuning query.Tuning) query.Verdict {
	t.Helper()
	q.Tuning = tuning
	result, err := schedule.Solve(t.Context(), q.Resolve(), 20*work.Step, nil)
	if err != nil {
		t.Error(err)
	}
	return result.Verdict
}

func isRefutedByCounting(t *testing.T, q find.Query) bool {
	t.Helper()
	return verdictOf(t, q, only(strategy.Counting.Name, query.Tuning{Eager: true})) == query.None
}

// TestTechniquesForQuantitiesKeepTheVerdict compares them with the plainest encoding.
func TestTechniquesForQuantitiesKeepTheVerdict(t *testing.T) {
	verdicts, counted := map[query.Verdict]int{}, 0
	for seed := *tinySeed; seed < *tinySeed+uint64(4**tinyModels); seed++ {
		r := rand.New(rand.NewPCG(seed, 2))
		m := &tiny{T: t, seed: seed, yaml: instantiate(r, depot)}
		var err error
		m.model, err = generate.Load(m.yaml, generate.Pick(r, types.OCL, types.USE))
		m.succeed(err)
		m.spec, err = scope.Declared(m.model)
		m.succeed(err)
		m.reader = check.NewReader(m.model, nil)
		claims := make([]string, 2+r.IntN(3))
		for i := range claims {
			claims[i] = instantiate(r, generate.Pick(r, depotClaims...))
		}
		// Slicing holds back only invariants.
		q := m.query(claims[0])
		q.Invariants = append(m.constraints(claims[1:]...), q.Invariants...)
		want := verdictOf(t, q, only(strategy.WholeScope.Name, query.Tuning{NoIntervals: true, NoSharing: true, NoSymmetry: true}))
		verdicts[want]++
		faults := map[string]bool{}
		for _, name := range []string{strategy.WholeScope.Name, strategy.Slicing.Name} {
			got := verdictOf(t, q, only(name, query.Tuning{Eager: true}))
			faults[fmt.Sprint(name, " gives ", got)] = got != want && got != query.Unknown && want != query.Unknown
		}
		faults["relevance refutes it"] = want == query.Found && verdictOf(t, q, only(strategy.Relevance.Name, query.Tuning{Eager: true})) == query.None
		if isRefutedByCounting(t, q) {
			faults["counting refutes it"], counted = want == query.Found, counted+1
		}
		for fault, is := range faults {
			if is || t.Failed() {
				t.Fatalf("-seed %d: the verdict is %v, but %s\n%s\n%s", seed, want, fault, m.yaml, strings.Join(claims, "\n"))
			}
		}
	}
	judgeVerdicts(t, verdicts)
	if t.Logf("counting refuted %d", counted); 4*counted < verdicts[query.None] {
		t.Error("counting refutes too few")
	}
}
