package analysis_test

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/strategy"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

var (
	tinyModels = flag.Int("models", 18, "how many random models to search")
	tinySeed   = flag.Uint64("seed", 1, "of the first random model; each further one takes the next")
)

// A tiny is a random model with some of its instances.
type tiny struct {
	*testing.T
	*generate.Generator
	seed       uint64
	yaml       string
	recursive  bool // it has random operations
	model      *core.Model
	reader     *check.Reader
	spec       *scope.Spec
	scope      *scope.Scope
	instances  []*value.Snapshot
	wellFormed []*value.Snapshot        // all that meet the multiplicities, where a test needs them
	complete   bool                     // no instance is left out
	results    map[string][]value.Value // of each text, on each instance
}

// A puzzle is a query as text.
type puzzle struct {
	conditions, refuted []string
	minimal             bool
}

func (m *tiny) succeed(err error) {
	if err != nil {
		m.Fatalf("-seed %d: %v\n%s", m.seed, err, m.yaml)
	}
}

func newTiny(t *testing.T, seed uint64, r *rand.Rand, features, objects int) *tiny {
	m := &tiny{T: t, seed: seed, yaml: generate.Tiny(r, features, objects), results: map[string][]value.Value{}}
	var err error
	dialect := generate.Pick(r, types.OCL, types.OCL, types.USE)
	m.recursive = seed%3 == 0
	if m.recursive {
		m.yaml, err = generate.WithRecursion(r, m.yaml, dialect)
		m.succeed(err)
	}
	m.model, err = generate.Load(m.yaml, dialect)
	m.succeed(err)
	m.spec, err = scope.Declared(m.model)
	m.succeed(err)
	m.reader, m.Generator = check.NewReader(m.model, nil), &generate.Generator{Rand: r}
	if class := m.model.Classes[len(m.model.Classes)-1]; len(class.Features) > 0 && r.IntN(6) == 0 {
		slot := func(class *types.Class) scope.Slot {
			return scope.Slot{Class: class, Index: r.IntN(m.spec.Classes[class].Upper)}
		}
		if f := generate.Pick(r, class.Features...); f.Target() != nil {
			m.spec.Links = []scope.Link{{From: slot(class), Feature: f, To: slot(generate.Pick(r, f.Target().Concrete...))}}
			m.yaml += fmt.Sprintf("# with the link %v\n", m.spec.Links[0])
		}
	}
	m.scope = m.spec.Resolve(m.model, nil)
	return m
}

// isInstance reports whether a snapshot that meets the multiplicities is in the scope and meets the invariants.
func (m *tiny) isInstance(s *value.Snapshot) bool {
	at := func(slot scope.Slot) *value.Object {
		return s.Object(generate.ObjectName(m.scope, slot.Class, slot.Index))
	}
	for _, link := range m.spec.Links {
		if from, to := at(link.From), at(link.To); from == nil || to == nil || !slices.Contains(from.Stored(link.Feature), value.Value(to)) {
			return false
		}
	}
	return generate.Counted(m.scope, s.Objects) && len(eval.New(m.Context(), s).Validate(m.model.Invariants)) == 0
}

func (m *tiny) constraints(texts ...string) []*core.Constraint {
	list := make([]*core.Constraint, len(texts))
	for i, text := range texts {
		body, err := generate.Read(m.reader, m.model.Decl.Dialect, text)
		m.succeed(err)
		list[i] = &core.Constraint{Name: text, Body: body}
	}
	return list
}

func (m *tiny) values(text string) []value.Value {
	if m.results[text] == nil {
		e := m.constraints(text)[0].Body
		for _, s := range m.instances {
			m.results[text] = append(m.results[text], eval.New(m.Context(), s).Eval(e, nil))
		}
	}
	return m.results[text]
}

// term returns an expression whose value holds no object. It tries for one that tells instances apart.
func (m *tiny) term() string {
	for try := 0; ; try++ {
		class := generate.Pick(m.Rand, m.model.Classes[0], generate.Pick(m.Rand, m.model.Classes...))
		m.Vars = []*core.Var{{Name: "x", Type: class}}
		loop := generate.Pick(m.Rand, "collect", "collect", "collect", "asSequence()->collect", "exists", "forAll", "one", "isUnique")
		t := types.Type(types.Boolean)
		if strings.HasSuffix(loop, "collect") || loop == "isUnique" {
			t = generate.Pick(m.Rand, t, types.Type(types.Integer))
		}
		body := m.Of(t, 1+m.Rand.IntN(3))
		switch {
		case m.recursive && class.Name != "C" && m.Rand.IntN(2) == 0:
			n := m.Of(types.Integer, 0)
			body = generate.Pick(m.Rand, "g0(x, "+n+")", "g1(x, "+n+") > 0", "g2(x, true) = x", "g3(x, Set{x})")
		case len(class.Features) > 0 && m.Rand.IntN(8) == 0:
			name := generate.Pick(m.Rand, class.Features...).Name
			body = fmt.Sprintf("%s.allInstances()->select(y | y.%s = x.%[2]s)->size() > %d", class, name, 1+m.Rand.IntN(2))
		}
		text := class.Name + ".allInstances()->" + loop + "(x | " + body + ")"
		// The sample has objects of the same classes, so that only their features can make a difference.
		e, seen := m.constraints(text)[0].Body, map[string]bool{}
		last := len(m.instances) - 1
		for range 8 {
			if s := m.instances[last-m.Rand.IntN(last/2+1)]; slices.Equal(s.Names(), m.instances[last].Names()) || !m.complete {
				seen[eval.New(m.Context(), s).Eval(e, nil).String()] = true
			}
		}
		if len(seen) > 1 || try == 40 {
			return text
		}
	}
}

// demand adds to p that a term has a value.
func (m *tiny) demand(p *puzzle, term string, v value.Value) {
	switch {
	case value.Missing(v):
		p.refuted = append(p.refuted, "let t = "+term+" in t = t")
	case v == value.Invalid:
		p.conditions = append(p.conditions, "let t : OclAny = "+term+" in t.oclIsInvalid()")
	case m.Rand.IntN(4) == 0:
		p.refuted = append(p.refuted, term+" <> "+v.String())
	default:
		p.conditions = append(p.conditions, term+" = "+v.String())
	}
}

// profile returns a query for the values that some terms have on an instance,
// a rare combination as likely as a common one. One may come from another instance.
func (m *tiny) profile(terms []string) puzzle {
	p := puzzle{minimal: m.Rand.IntN(3) == 0}
	examples := map[string]int{}
	for i := range m.instances {
		key := ""
		for _, term := range terms {
			key += m.values(term)[i].String() + ";"
		}
		examples[key] = i
	}
	choices := slices.Sorted(maps.Values(examples))
	instance := generate.Pick(m.Rand, choices...)
	for i, term := range terms {
		if i == 1 && m.complete && m.Rand.IntN(4) > 0 {
			instance = generate.Pick(m.Rand, choices...)
		}
		m.demand(&p, term, m.values(term)[instance])
	}
	return p
}

// describe returns a condition that is true of a snapshot, and of none that renaming cannot turn into it.
func describe(s *value.Snapshot, m *core.Model) string {
	var facts []string
	for _, class := range m.Classes {
		facts = append(facts, fmt.Sprintf("%s.allInstances()->size() = %d", class, len(eval.New(context.Background(), s).Instances(class).Elems)))
	}
	text := "true"
	for i, o := range slices.Backward(s.Objects) {
		known := []string{o.Name + ".oclIsTypeOf(" + o.Class.Name + ")"}
		for _, other := range s.Objects[:i] {
			known = append(known, o.Name+" <> "+other.Name)
		}
		for _, f := range o.Class.Features {
			facts = append(facts, o.Name+"."+f.Name+" = "+o.Get(f).String())
		}
		if i == len(s.Objects)-1 {
			text = "%s"
		}
		text = fmt.Sprintf("%s.allInstances()->exists(%s | %s and %s)", o.Class, o.Name, strings.Join(known, " and "), text)
	}
	if len(s.Objects) == 0 {
		return strings.Join(facts, " and ")
	}
	return fmt.Sprintf(text, strings.Join(facts, " and "))
}

// smallest returns the size of the smallest known witness, or -1. It fails if the evaluator cannot tell.
func (m *tiny) smallest(p puzzle) (size int, ok bool) {
	size = -1
	for i, s := range m.instances {
		witness := true
		for k, text := range slices.Concat(p.conditions, p.refuted) {
			v := m.values(text)[i]
			if value.Missing(v) && v != value.Endless {
				return 0, false
			}
			witness = witness && (v == value.True) == (k < len(p.conditions))
		}
		if witness && (size < 0 || s.Size() < size) {
			size = s.Size()
		}
	}
	return size, true
}

var notForFind = []string{"Off", "SmallCubes", "NoBatch"}

// tunings returns those with every technique on, with each off, with each alone on, and with all off.
func tunings() (all []query.Tuning) {
	switches := slices.DeleteFunc(reflect.VisibleFields(reflect.TypeFor[query.Tuning]()), func(f reflect.StructField) bool {
		return f.Anonymous || slices.Contains(notForFind, f.Name)
	})
	for _, others := range []bool{false, true} {
		for odd := -1; odd < len(switches)+len(strategy.Optional); odd++ {
			var tuning query.Tuning
			for i, f := range switches {
				reflect.ValueOf(&tuning).Elem().FieldByIndex(f.Index).SetBool(others != (i == odd))
			}
			for i, name := range strategy.Optional {
				if others != (len(switches)+i == odd) {
					tuning = tuning.Without(name)
				}
			}
			all = append(all, tuning)
		}
	}
	return all
}

// checkCores demands that the number of cores changes neither the witness nor the strategy that finds it.
func (m *tiny) checkCores(q find.Query) {
	var answers [2]string
	for i := range answers {
		q.Jobs = 1 + 3*i
		result, err := find.Find(m.Context(), q)
		m.succeed(err)
		answers[i] = fmt.Sprint(result.Verdict, result.Stats.Strategy, result.Stats.Work)
		if result.Witness != nil {
			answers[i] += describe(result.Witness, m.model)
		}
	}
	if answers[0] != answers[1] {
		m.Fatalf("-seed %d: one core gives %s, and four give %s", m.seed, answers[0], answers[1])
	}
}

// solve searches under every tuning, and counts the verdicts. A witness has at
// most size objects if that is minimised, and exists only if size is not negative.
func (m *tiny) solve(p puzzle, size int, verdicts map[query.Verdict]int) {
	q := m.query(p.conditions...)
	q.Refuted, q.Minimal = m.constraints(p.refuted...), p.minimal
	m.checkCores(q)
	if size >= 0 && isRefutedByCounting(m.T, q) {
		m.Fatalf("-seed %d: counting refutes a query that has a witness\n%s\nconditions: %q\nrefuted: %q", m.seed, m.yaml, p.conditions, p.refuted)
	}
	for i, tuning := range tunings() {
		q.Tuning, q.Jobs = tuning, 1+i%2
		result, err := find.Find(m.Context(), q)
		var fault string
		switch {
		case err != nil:
			fault = err.Error()
		case result.Verdict == query.None && size >= 0:
			fault = fmt.Sprintf("the verdict is none, but a witness has %d objects", size)
		case result.Verdict != query.Found:
		case size < 0 || !m.isInstance(result.Witness) || m.complete && result.Witness.Size() < size:
			fault = "the witness is not in the scope: " + describe(result.Witness, m.model)
		case p.minimal && result.Reason.Text == "" && result.Witness.Size() > size:
			fault = fmt.Sprintf("the minimal witness has %d objects, but another has %d", result.Witness.Size(), size)
		}
		if fault != "" {
			m.Fatalf("-seed %d, %s, %+v: %s\n%s\nconditions: %q\nrefuted: %q",
				m.seed, m.model.Decl.Dialect, q.Tuning, fault, m.yaml, p.conditions, p.refuted)
		}
		verdicts[result.Verdict]++
		if result.Verdict == query.Unknown {
			m.Logf("-seed %d: unknown: %s", m.seed, result.Reason.Text)
			return
		}
	}
}

// question asks for profiles and descriptions.
func (m *tiny) question(verdicts map[query.Verdict]int) {
	if len(m.instances) == 0 {
		if m.complete {
			m.solve(puzzle{}, -1, verdicts)
		}
		return
	}
	m.Grammar = generate.NewGrammar(m.model, generate.Plain(m.model))
	terms := []string{m.term(), m.term(), m.term(), m.term()}
	for range 5 {
		m.Rand.Shuffle(len(terms), func(i, j int) { terms[i], terms[j] = terms[j], terms[i] })
		p := m.profile(terms[:2+m.Rand.IntN(2)])
		if size, ok := m.smallest(p); ok {
			m.solve(p, size, verdicts)
		}
	}
	for range 3 {
		if s := generate.Pick(m.Rand, m.instances...); s.Size() <= 4 || s.Size() == 5 && len(m.model.Classes) > 1 && !m.complete {
			m.solve(puzzle{conditions: []string{describe(s, m.model)}}, s.Size(), verdicts)
		}
	}
}

func judgeVerdicts(t *testing.T, verdicts map[query.Verdict]int) {
	t.Logf("%d searches found a witness, %d none, and %d gave up", verdicts[query.Found], verdicts[query.None], verdicts[query.Unknown])
	if 50*verdicts[query.Unknown] > verdicts[query.Found]+verdicts[query.None] {
		t.Error("too many searches gave up")
	}
}

// TestFindAgreesWithBruteForce lists every snapshot of a scope, and requires the same verdicts.
func TestFindAgreesWithBruteForce(t *testing.T) {
	verdicts := map[query.Verdict]int{}
	for seed := *tinySeed; seed < *tinySeed+uint64(*tinyModels+1)/2; seed++ {
		r := rand.New(rand.NewPCG(seed, 0))
		for {
			size := generate.Pick(r, [2]int{1, 4}, [2]int{1, 4}, [2]int{1, 3}, [2]int{2, 3}, [2]int{2, 3}, [2]int{2, 4}, [2]int{3, 2})
			m := newTiny(t, seed, r, size[0], size[1])
			m.instances, m.complete = generate.Every(m.scope, 1500)
			if m.complete {
				m.instances = slices.DeleteFunc(m.instances, func(s *value.Snapshot) bool { return !m.isInstance(s) })
				m.question(verdicts)
				break
			}
		}
	}
	judgeVerdicts(t, verdicts)
}

// TestFindMissesNoPlantedWitness asks for what is true of random snapshots, in scopes too large to list.
func TestFindMissesNoPlantedWitness(t *testing.T) {
	verdicts := map[query.Verdict]int{}
	for seed := *tinySeed; seed < *tinySeed+uint64(*tinyModels+3)/4; seed++ {
		r := rand.New(rand.NewPCG(seed, 1))
		m := newTiny(t, seed, r, 2+r.IntN(3), 3+r.IntN(2))
		for range 20 {
			s := generate.Snapshot(r, m.scope)
			if s == nil {
				break
			}
			if m.isInstance(s) {
				m.instances = append(m.instances, s)
			}
		}
		m.question(verdicts)
	}
	judgeVerdicts(t, verdicts)
}
