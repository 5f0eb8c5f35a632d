package transformation_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/transformation"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// productions is a grammar of modules from Graph to Boxes. The first choice of a symbol soon ends.
// Wherever an expression stands, s is a node and t is the item that is made of it.
var productions = map[string][]string{
	"Module": {`-- @post Boxes!Item.allInstances()->forAll(i | <Post>)

module random;
create OUT : Boxes from IN : Graph;
helper context Graph!Node def : depth() : Integer = if self.next.oclIsUndefined() then 0 else 1 + self.next.depth() endif;
helper context Graph!Node def : twice : Integer = self.size * 2;
rule G { from g : Graph!Group to b : Boxes!Box (<Boxing>) }
rule N { from s : Graph!Node (<Filter>) to t : Boxes!Item (<Bindings>), u : Boxes!Item (<Own>) <Tagging> do { <Statements> } }
<Other>
lazy rule Copy { from s : Graph!Node to t : Boxes!Item (count <- s.size) }
unique lazy rule Once { from s : Graph!Node to t : Boxes!Item (count <- s.twice) }`},
	"Post":     {"true", "i.parts->size() < 2", "i.box.oclIsUndefined() or i.count <> 1", "i.peers->excludes(i)", "i.box.oclIsUndefined() or i.box.items->first().count <> 2"},
	"Boxing":   {"", "items <- g.nodes", "items <- g.nodes->collect(n | thisModule.Copy(n))", "items <- g.nodes->collect(n | n.uses)->flatten()", "items <- g.nodes->collect(n | thisModule.Once(n))"},
	"Filter":   {"true", "true", "s.size > 0", "not s.oclIsKindOf(Graph!Leaf)", "<Boolean>"},
	"Other":    {"", "", "rule L { from s : Graph!Leaf (<Filter>) to t : Boxes!Tag (item <- <Node>) }"},
	"Tagging":  {"", ", v : Boxes!Tag (item <- <Value>)"},
	"Own":      {"", "count <- <Integer>", "parts <- t", "after <- <Value>"},
	"Bindings": {"", "count <- <Integer>, label <- <String>", "parts <- <Values>", "peers <- <Values>, count <- <Integer>", "after <- <Value>, count <- <Integer>", "parts <- <Value>, before <- <Value>"},
	"Value":    {"u", "t", "<Node>", "thisModule.Copy(<Node>)", "thisModule.Once(<Node>)", "thisModule.resolveTemp(<Node>, 'u')"},
	"Values":   {"s.uses", "<Nodes>", "Sequence{<Value>, <Value>}", "<Nodes>->collect(n | thisModule.Once(n))"},
	"Statements": {
		"", "", "t.count <- <Integer>;", "u.parts <- <Made>;", "t.after <- <Made>;", "<Statements> <Statements>",
		"if (<Boolean>) { <Statements> } else { <Statements> }", "for (n in <Nodes>) { if (n.size > 1) { t.count <- 5; } else { t.count <- n.size; } <Statements> }",
	},
	"Made":    {"t", "u", "thisModule.Once(<Node>)", "thisModule.resolveTemp(<Node>, 't')"},
	"Node":    {"s", "s", "s.next", "<Nodes>->first()", "<Nodes>->at(<Integer>)", "if <Boolean> then <Node> else s endif"},
	"Nodes":   {"s.uses", "s.uses->select(n | n.size < <Integer>)", "s.uses->including(<Node>)", "<Node>.uses"},
	"Integer": {"s.size", "2", "<Node>.twice", "<Node>.weight", "<Nodes>->size()", "(<Integer> + <Integer>)", "(<Integer> div <Integer>)", "<String>.size()", "<Node>.depth()"},
	"String":  {"s.name", "'a'", "(<String> + <String>)", "<String>.substring(1, <Integer>)", "<Node>.name"},
	"Boolean": {"s.size > 1", "<Node>.oclIsUndefined()", "<Integer> = <Integer>", "(<Boolean>) and (<Boolean>)", "<Nodes>->exists(n | n.size = <Integer>)", "<Nodes>->isEmpty()"},
}

var symbol = regexp.MustCompile(`<[A-Z]\w+>`)

func derive(random *rand.Rand, name string, depth int) string {
	choice := productions[name][0]
	if depth > 0 {
		choice = productions[name][random.IntN(len(productions[name]))]
	}
	return symbol.ReplaceAllStringFunc(choice, func(inner string) string { return derive(random, inner[1:len(inner)-1], depth-1) })
}

// exact reports whether a run that ends has a problem whenever its condition is true. The others may depend on which of two links comes last.
func exact(p *atl.Problem) bool {
	return !slices.Contains([]defect.Kind{defect.DeadRule, defect.TargetMultiplicity, defect.ChildStealing, defect.ContainmentCycle, defect.EndlessRecursion}, p.Kind)
}

// TestConditionsAgreeWithRuns requires each fault of a run to have a condition that is not false, and each true condition to show in the run.
func TestConditionsAgreeWithRuns(t *testing.T) {
	met, path := map[defect.Kind]int{}, filepath.Join(t.TempDir(), "random.atl")
	faithful := atl.Faithful(nil, []value.Value{value.String("😀")}) // The inputs have such characters.
	for seed := range uint64(120) {
		random := rand.New(rand.NewPCG(seed, 1))
		text := derive(random, "Module", 4)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		m, spec, analysis := analyseFile(t, path)
		spec.Default = &types.Range{Upper: 2}
		sc, conditions := spec.Resolve(m, nil), seq.Map(seq.Map(analysis.Problems, analysis.Condition), faithful)
		for range 12 {
			input := generate.Snapshot(random, sc)
			run, evaluator := analysis.Replay(t.Context(), input), eval.New(t.Context(), input)
			if run.Unsupported != "" {
				t.Fatalf("seed %d: the interpreter lacks %s:\n%s", seed, run.Unsupported, text)
			}
			var possible []*atl.Problem
			for i, p := range analysis.Problems {
				result := evaluator.Eval(conditions[i], nil)
				if result == value.True || value.Missing(result) || !analysis.Searchable(p) {
					possible = append(possible, p)
				}
				if result == value.True && exact(p) && run.Abort() == nil && !run.Shows(p) {
					t.Errorf("seed %d: the condition of %s at %s is true, but the run does not show it:\n%s", seed, p.Kind, p.Pos, text)
				}
			}
			for _, fault := range run.Faults {
				if !fault.Aborts && run.Abort() != nil {
					continue
				}
				met[fault.Kind]++
				if !slices.ContainsFunc(possible, func(p *atl.Problem) bool { return transformation.Is(fault, p) }) {
					t.Errorf("seed %d: no condition covers %s at %s, %s:\n%s", seed, fault.Kind, fault.Pos, fault.Message, text)
				}
			}
			if t.Failed() {
				return
			}
		}
	}
	if len(met) < 14 {
		t.Errorf("the runs met too few kinds of fault: %v", met)
	}
}
