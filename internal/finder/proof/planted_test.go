package proof_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/proof"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

var (
	expressions = flag.Int("expressions", 400, "how many random expressions to plant")
	seed        = flag.Uint64("seed", 1, "of the first snapshot or model; each further one takes the next")
)

func proves(t *testing.T, claim proof.Claim, budget work.Amount) bool {
	return proof.Prove(t.Context(), claim, budget).Proved
}

// A plant is a snapshot whose objects are variables of their names.
type plant struct {
	*testing.T
	model    *core.Model
	reader   *check.Reader
	snapshot *value.Snapshot
	vars     []*core.Var
	objects  []value.Value
}

func newPlant(t *testing.T, r *rand.Rand, m *core.Model, s *value.Snapshot) *plant {
	p := &plant{T: t, model: m, reader: check.NewReader(m, nil), snapshot: s}
	for _, o := range s.Objects {
		p.vars, p.objects = append(p.vars, &core.Var{Name: o.Name, Type: generate.Pick(r, o.Class.Ancestors...)}), append(p.objects, o)
	}
	return p
}

func (p *plant) evaluate(e core.Expr) value.Value {
	var env *eval.Env
	for i, v := range p.vars {
		env = env.With(v, p.objects[i])
	}
	return eval.New(p.Context(), p.snapshot).Eval(e, env)
}

// truths returns those of some texts that are well typed and true.
func (p *plant) truths(texts ...string) (found []core.Expr) {
	for _, text := range texts {
		if e, err := generate.Read(p.reader, p.model.Decl.Dialect, text, p.vars...); err == nil && p.evaluate(e) == value.True {
			found = append(found, e)
		}
	}
	return found
}

// description says which objects there are, and what they hold in some features.
func (p *plant) description(matters func(*types.Feature) bool) []core.Expr {
	var texts []string
	for i, o := range p.snapshot.Objects {
		texts = append(texts, o.Name+".oclIsTypeOf("+o.Class.Name+")")
		for _, other := range p.snapshot.Objects[:i] {
			texts = append(texts, o.Name+" <> "+other.Name)
		}
		for _, f := range o.Class.Features {
			if !f.Derived && matters(f) {
				texts = append(texts, fmt.Sprintf("%s.oclAsType(%s).%s = %s", o.Name, o.Class.Name, f.Name, o.Get(f)))
			}
		}
	}
	return p.truths(append(texts, "OclAny.allInstances() = Set{"+strings.Join(p.snapshot.Names(), ", ")+"}")...)
}

// observations returns what is true of the value of e, from its being defined to its elements.
func (p *plant) observations(e core.Expr) []core.Expr {
	v, x := p.evaluate(e), &core.Var{Name: "x", Type: e.Type()}
	if value.Missing(v) {
		return nil
	}
	if v == value.Invalid {
		return []core.Expr{core.Apply(library.IsInvalid, e)}
	}
	texts := []string{"x = " + v.String()}
	if c, ok := v.(*value.Collection); ok {
		texts = append(texts, fmt.Sprintf("x->size() = %d", len(c.Elems)), "x->exists(y | y.oclIsTypeOf(Real))", "x->forAll(y | not y.oclIsTypeOf(Real))")
	} else {
		texts = append(texts, "x.oclIsTypeOf(Real)", "x.oclIsTypeOf(Integer)", fmt.Sprintf("x.size() = %d", len([]rune(v.String()))-2))
	}
	with := *p
	with.vars, with.objects = append(slices.Clip(p.vars), x), append(slices.Clip(p.objects), v)
	return seq.Map(with.truths(texts...), func(truth core.Expr) core.Expr { return core.Bind(x, e, truth) })
}

// claim returns the claim that no objects meet all of some conditions.
func (p *plant) claim(conditions ...core.Expr) proof.Claim {
	body := core.Join(library.And, conditions[0].Pos(), conditions...)
	for _, v := range p.vars {
		body = core.Quantify(library.Exists, core.Instances(v.Type.(*types.Class)), v, body)
	}
	return proof.Claim{Model: p.model, Conditions: core.Condition(body)}
}

// TestNoProofDeniesAPlantedValue describes a snapshot so closely that the prover can nearly evaluate an expression
// on it. It must never deny the true value. That it often denies every other shows that the test has teeth.
func TestNoProofDeniesAPlantedValue(t *testing.T) {
	var models []*core.Model
	var grammars []*generate.Grammar
	for _, dialect := range generate.Dialects {
		m, err := generate.Load(generate.Everything, dialect)
		if err != nil {
			t.Fatal(err)
		}
		models, grammars = append(models, m), append(grammars, generate.NewGrammar(m, generate.Rich(m)))
	}
	var planted, determined int
	for batch := *seed; planted < *expressions; batch++ {
		r := rand.New(rand.NewPCG(batch, 0))
		i := r.IntN(len(models))
		sc, err := generate.Scope(r, models[i])
		if err != nil {
			t.Fatal(err)
		}
		p := newPlant(t, r, models[i], generate.Snapshot(r, sc))
		g := &generate.Generator{Grammar: grammars[i], Rand: r, Vars: p.vars, Loose: r.IntN(3) == 0}
		for range 20 {
			e, err := generate.Read(p.reader, p.model.Decl.Dialect, g.Any(1+r.IntN(3)), p.vars...)
			if err != nil {
				continue
			}
			observed, described := p.observations(e), p.description(func(f *types.Feature) bool {
				return core.Reaches([]core.Expr{e}, func(e core.Expr) bool {
					read, ok := e.(*core.Navigate)
					return ok && read.Feature == f || core.ReadsContainment(e) && f.Containment
				})
			})
			if len(observed) == 0 {
				continue
			}
			planted++
			if proves(t, p.claim(slices.Concat(described, observed)...), work.Step/10) {
				t.Errorf("-seed %d, %s: the prover denies that this is %s:\n%s", batch, p.model.Decl.Dialect, p.evaluate(e), printer.Expr(e))
			}
			if planted%8 == 0 && proves(t, p.claim(append(described, core.Apply(library.Not, observed[0]))...), work.Step/10) {
				determined++
			}
		}
	}
	t.Logf("planted %d values; of %d wrong ones, %d were denied", planted, planted/8, determined)
	if determined < planted/8/3 {
		t.Error("the descriptions are too loose to find a fault")
	}
}
