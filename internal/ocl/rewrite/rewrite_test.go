package rewrite_test

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/unfold"
)

var (
	expressions = flag.Int("expressions", 2000, "how many random expressions to rewrite in each test")
	seed        = flag.Uint64("seed", 1, "of the expressions and snapshots")
)

// A language is the test model in one dialect.
type language struct {
	model  *core.Model
	reader *check.Reader
	self   *core.Var
}

func load(t *testing.T, dialect types.Dialect) *language {
	m, err := generate.Load(generate.Everything, dialect)
	if err != nil {
		t.Fatal(err)
	}
	return &language{m, check.NewReader(m, nil), &core.Var{Name: "a", Type: m.Class("A")}}
}

func (l *language) read(t *testing.T, text string) core.Expr {
	t.Helper()
	e, err := generate.Read(l.reader, l.model.Decl.Dialect, text, l.self)
	if err != nil {
		t.Fatalf("%s: %s: %v", l.model.Decl.Dialect, text, err)
	}
	return e
}

// A trial is a random expression, with a snapshot and an object for its variable.
type trial struct {
	*testing.T
	*language
	expr      core.Expr
	evaluator *eval.Evaluator
	env       *eval.Env
}

// eachTrial calls test with expressions that text writes, in both dialects.
func eachTrial(t *testing.T, text func(*generate.Generator) string, test func(trial)) {
	for _, dialect := range generate.Dialects {
		l, r := load(t, dialect), rand.New(rand.NewPCG(*seed, uint64(dialect)))
		g := &generate.Generator{Grammar: generate.NewGrammar(l.model, generate.Rich(l.model)), Rand: r, Vars: []*core.Var{l.self}}
		for done := 0; done < *expressions/2 && !t.Failed(); done += 20 {
			sc, err := generate.Scope(r, l.model)
			if err != nil {
				t.Fatal(err)
			}
			evaluator := eval.New(t.Context(), generate.Snapshot(r, sc))
			for range 20 {
				self := generate.Pick(r, evaluator.Instances(l.model.Class("A")).Elems...)
				test(trial{t, l, l.read(t, text(g)), evaluator, (*eval.Env)(nil).With(l.self, self)})
			}
		}
	}
}

// expectSameValue takes all missing values to be the same, and does not judge what is past a limit.
func (t trial) expectSameValue(rewritten core.Expr) {
	want, got := t.evaluator.Eval(t.expr, t.env), t.evaluator.Eval(rewritten, t.env)
	if value.Missing(want) && value.Missing(got) || want == value.TooLarge || got == value.TooLarge {
		return
	}
	if value.Fingerprint([]value.Value{want}) != value.Fingerprint([]value.Value{got}) {
		t.Errorf("%s: %s\nis %v, but\n%s\nis %v", t.model.Decl.Dialect, printer.Expr(t.expr), want, printer.Expr(rewritten), got)
	}
}

func (t trial) expectExactNormalForm() {
	t.expectSameValue(new(rewrite.Normalizer).Expr(t.expr))
	// This also has the bodies of operations in normal form, and may be cut off.
	unfolded := unfold.Query([]core.Expr{t.expr}, 3)[0]
	if t.evaluator.Eval(unfolded, t.env) != unfold.CutOff {
		t.expectSameValue(unfolded)
	}
}

func anyExpression(g *generate.Generator) string { return g.Any(1 + g.Rand.IntN(3)) }

func TestNormalFormIsExact(t *testing.T) { eachTrial(t, anyExpression, trial.expectExactNormalForm) }

// uniqueSpellings all say that the elements of SOURCE differ in KEY.
var uniqueSpellings = []string{
	"SOURCE->forAll(x, y | x <> y implies KEY(x) <> KEY(y))",
	"SOURCE->forAll(x | SOURCE->forAll(y | x = y or KEY(y) <> KEY(x)))",
	"SOURCE->forAll(x, y | KEY(x) = KEY(y) implies y = x)",
	"SOURCE->forAll(x, y | if x <> y then not (KEY(x) = KEY(y)) else true endif)",
	"not SOURCE->exists(x, y | x <> y and KEY(x) = KEY(y))",
	"SOURCE->forAll(x | not SOURCE->exists(y | KEY(x) = KEY(y) and not (x = y)))",
	"SOURCE->forAll(x | SOURCE->excluding(x)->forAll(y | KEY(x) <> KEY(y)))",
	"SOURCE->forAll(x | let k = KEY(x) in SOURCE->reject(y | y = x)->forAll(y | k <> KEY(y)))",
	"SOURCE->forAll(x | SOURCE->select(y | y <> x and KEY(x) = KEY(y))->size() = 0)",
	"SOURCE->forAll(x | SOURCE->select(y | KEY(x) = KEY(y))->size() = 1)",
	"SOURCE->collect(x | KEY(x))->asSet()->size() = SOURCE->size()",
}

// otherSpellings come near a rule. TEST and OTHER are Boolean, and COMPARED compares with a small number.
var otherSpellings = []string{
	"SOURCE->forAll(x, y | x <> y implies KEY(x) <> KEY(y) and (TEST(x) or OTHER(y)))",
	"SOURCE->forAll(x, y | x <> y and TEST(x) and TEST(y) implies KEY(x) <> KEY(y))",
	"SOURCE->forAll(x, y | x <> y and TEST(x) and OTHER(y) implies KEY(x) <> KEY(y))",
	"SOURCE->forAll(x | TEST(x) implies SOURCE->forAll(y | x <> y and TEST(y) implies OTHER(x) and KEY(x) <> KEY(y)))",
	"SOURCE->forAll(x | TEST(x) and SOURCE->forAll(y | x = y or TEST(a) or KEY(x) <> KEY(y)))",
	"SOURCE->select(x | TEST(x))->forAll(x, y | x = y or KEY(x) <> KEY(y))",
	"SOURCE->forAll(x, y | KEY(x) <> KEY(y))",
	"SOURCE->forAll(x | a.row->forAll(y | x = y or KEY(x) <> KEY(y)))",
	"SOURCE->select(x | TEST(x))->size() COMPARED",
	"not (SOURCE->reject(x | TEST(x) and OTHER(a))->size() COMPARED)",
	"not SOURCE->select(x | TEST(x))->asSequence()->exists(x | OTHER(x) implies TEST(a))",
	"SOURCE->excluding(a.next)->forAll(x | if TEST(x) then false else OTHER(x) endif)",
	"SOURCE->one(x | TEST(x) and OTHER(x) or TEST(a))",
	"SOURCE->iterate(x; n : Integer = 1 | n + x.i - x.next.j)",
	"SOURCE->iterate(x; n : Real = 0 | if TEST(x) then x.r + n else if OTHER(x) then n - 1 else n endif endif)",
	"SOURCE->iterate(x; n : Integer = a.j | let m = x.j in m + n)",
	"SOURCE->iterate(x; n : Integer = 0 | x.i - n)",
	"SOURCE->iterate(x; b : Boolean = true | TEST(x) and b)",
	"SOURCE->iterate(x; b : Boolean = TEST(a) | b or OTHER(x))",
	"SOURCE->iterate(x; all : Set(OclAny) = Set{} | all->including(KEY(x)))",
	"SOURCE->iterate(x; all : Bag(Real) = Bag{} | if TEST(x) then all->including(x.j) else all endif)",
	"SOURCE->iterate(x; all : Sequence(OclAny) = Sequence{} | if TEST(x) then all->including(KEY(x)) else all endif)",
}

var (
	sources = []string{"A.allInstances()", "A.allInstances()", "B.allInstances()", "a.kids", "a.trail", "a.next.row", "Set{a, a.next, a.peer}", "a.family()", "a.end().some"}
	keys    = []string{"@", "@.i", "@.j", "@.s", "@.peer", "@.next.colour", "(@.j + 1)", "@.label()", "@.end()", "@.twice", "@.intSet", "@.thing", "(@.i - a.i)", "@.r.sqrt()"}
	tests   = []string{
		"@.p", "@.maybe", "(@.i < 1)", "(@.j >= 0)", "(@.shade = a.colour)", "@.next.oclIsUndefined()", "@.oclIsKindOf(B)", "@.next.p", "@.even()",
		"@.row->includes(a)", "@.parts->exists(c | c.secret() > 0)", "spin(@.i)", "(@.bound > 1)",
	}
	comparisons = []string{"= 0", "<> 0", "> 0", ">= 1", "< 1", "<= 0", "= 1", "<> 1", "> 1", ">= 0"}
	hole        = regexp.MustCompile(`(KEY|TEST|OTHER)\((\w)\)`)
)

// fill completes a spelling. In each part, @ stands for the variable.
func fill(spelling string, parts map[string]string) string {
	return hole.ReplaceAllStringFunc(strings.NewReplacer("SOURCE", parts["SOURCE"], "COMPARED", parts["COMPARED"]).Replace(spelling), func(text string) string {
		match := hole.FindStringSubmatch(text)
		return strings.ReplaceAll(parts[match[1]], "@", match[2])
	})
}

func TestNormalFormOfSpellingsIsExact(t *testing.T) {
	eachTrial(t, func(g *generate.Generator) string {
		pick := func(list []string) string { return generate.Pick(g.Rand, list...) }
		return fill(pick(slices.Concat(uniqueSpellings, otherSpellings)), map[string]string{
			"SOURCE": pick(sources), "KEY": pick(keys), "TEST": pick(tests), "OTHER": pick(tests), "COMPARED": pick(comparisons),
		})
	}, trial.expectExactNormalForm)
}

func TestSpellingsHaveOneNormalForm(t *testing.T) {
	groups := [][]string{
		append([]string{"SOURCE->isUnique(x | KEY(x))"}, uniqueSpellings...),
		{"SOURCE->select(x | TEST(x))->isUnique(x | KEY(x))", otherSpellings[1], otherSpellings[5]},
		{"SOURCE->exists(x | TEST(x))", "SOURCE->select(x | TEST(x))->notEmpty()", "0 < SOURCE->reject(x | not TEST(x))->size()", "not SOURCE->forAll(x | not TEST(x))"},
		{"SOURCE->forAll(x | TEST(x))", "SOURCE->reject(x | TEST(x))->isEmpty()", "let all = SOURCE in all->select(x | not TEST(x))->size() = 0"},
		{"SOURCE->collectNested(x | KEY(x))->asSet()", "SOURCE->iterate(x; all : Set(OclAny) = Set{} | all->including(KEY(x)))"},
		{"SOURCE->notEmpty()", "SOURCE->size() > 0", "not SOURCE->isEmpty()", "not (SOURCE->size() < 1)"},
	}
	for _, dialect := range generate.Dialects {
		l := load(t, dialect)
		normal := func(spelling string) core.Expr {
			text := fill(spelling, map[string]string{"SOURCE": "A.allInstances()", "KEY": "@.t", "TEST": "(@.j = 1)"})
			return new(rewrite.Normalizer).Expr(l.read(t, text))
		}
		for _, group := range groups {
			for _, spelling := range group[1:] {
				if got := normal(spelling); !rewrite.Same(got, normal(group[0])) {
					t.Errorf("%s: %s becomes %s", dialect, spelling, printer.Expr(got))
				}
			}
		}
	}
}

func TestSubstitutionIsExact(t *testing.T) {
	eachTrial(t, anyExpression, func(t trial) {
		if !rewrite.Same(t.expr, rewrite.Fresh(t.expr)) {
			t.Errorf("%s differs from its copy", printer.Expr(t.expr))
		}
		body, peer := t.expr, t.read(t.T, "a.row->any(x | x.p)")
		v := new(*t.self)
		t.expr = core.Bind(v, peer, rewrite.Replace(body, t.self, v.Use(peer.Pos())))
		t.expectSameValue(rewrite.Replace(body, t.self, peer))
	})
}

func TestNoVariableIsCaptured(t *testing.T) {
	l := load(t, types.OCL)
	loop := l.read(t, "A.allInstances()->forAll(x | x = a)").(*core.Loop)
	inner := rewrite.Replace(loop, l.self, loop.Vars[0].Use(loop.At))
	if !slices.Equal(core.FreeVars(inner), loop.Vars) {
		t.Errorf("x is not free in %s", printer.Expr(inner))
	}
	bound := core.Quantify(library.ForAll, loop.Source, loop.Vars[0], loop.Body)
	free := core.Quantify(library.ForAll, loop.Source, new(*loop.Vars[0]), loop.Body)
	if rewrite.Same(bound, free) || rewrite.Same(free, bound) {
		t.Error("a bound variable is taken for a free one")
	}
}

// allDefined reports whether every part of e has a proper value, for every element of its loops.
func (t trial) allDefined(e core.Expr, env *eval.Env) bool {
	if _, special := t.evaluator.Eval(e, env).(value.Special); special {
		return false
	}
	switch e := e.(type) {
	case *core.Let:
		return t.allDefined(e.Init, env) && t.allDefined(e.Body, env.With(e.Var, t.evaluator.Eval(e.Init, env)))
	case *core.Loop:
		return t.allDefined(e.Source, env) && eval.EachBinding(e.Vars, t.evaluator.Eval(e.Source, env).(*value.Collection).Elems, env,
			func(env *eval.Env) bool { return t.allDefined(e.Body, env) })
	case *core.Iterate:
		return false
	}
	return !slices.ContainsFunc(core.Children(e), func(child core.Expr) bool { return !t.allDefined(child, env) })
}

func TestSimplifierKeepsDefinedConditions(t *testing.T) {
	changed := 0
	eachTrial(t, func(g *generate.Generator) string { return g.Of(types.Boolean, 1+g.Rand.IntN(3)) }, func(t trial) {
		if !t.allDefined(t.expr, t.env) {
			return
		}
		simple := rewrite.NewSimplifier(t.evaluator.Probe, nil).Simplify(t.expr)
		t.expectSameValue(simple)
		if !rewrite.Same(simple, t.expr) {
			changed++
		}
	})
	if changed < *expressions/40 {
		t.Errorf("only %d expressions were simplified", changed)
	}
}
