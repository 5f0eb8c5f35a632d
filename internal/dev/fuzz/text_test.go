package fuzz_test

import (
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/transformation"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/lower/behaviour"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

func FuzzOCL(f *testing.F) {
	seed(f,
		"Set{1..3}->iterate(x; s : Tuple(a : Real) = Tuple{a = 1.5} | if x > 0 then s else null endif).a",
		"A.allInstances()->forAll(a, b | a.next?.colour = #red implies b.kids->closure(kids)->sortedBy(i)->first().oclIsKindOf(B))",
		`let f(n : Integer) : Integer = if n < 1 then 0 else f(n - 1) endif in f(2) div -3 <> 'a\u00e9' 'b'.size() -- c`,
		"let m : Map(String, Integer) = Map{('a', 1)} in m.get('a') + thisModule.fib(2) > MM!A.allInstances->size /* c */",
		"B.allInstances()->any(_'r' >= 2e3 xor bound = *).oclAsType(A).pair.w.substring(1, 2).matches('a+') or Colour::red.oclIsUndefined()",
		"oclEmpty(Set(A))->collect(x : A | x.intList->at(1))->including(oclUndefined(Integer))->selectByKind(Real)->sum()",
	)
	m := load(f, everything)
	f.Fuzz(func(t *testing.T, text string) {
		for _, dialect := range []types.Dialect{types.OCL, types.USE, types.ATL} {
			read := func(text string) (string, error) {
				e, err := check.NewReader(m, nil).Typed(&decl.Expr{Snippet: source.Inline("e", text), Dialect: dialect}, types.Any, "it", nil)
				if err != nil {
					return "", err
				}
				return printer.Whole(e, m), nil
			}
			if printed, err := read(text); !refused(t, err) {
				if _, err := read(printed); err != nil {
					t.Errorf("what is printed does not read back: %v", err)
				}
			}
		}
	})
}

func FuzzStatements(f *testing.F) {
	const model = `
enums: {Colour: [red, green]}
classes:
  Knows: {}
  Node:
    attributes: {n: Integer, colour: Colour}
    references: {next: "Node[0..1]", kids: {type: "Node[*]", ordered: true}}
    operations:
      run: {params: {k: Integer}, returns: Integer, do: result := k}
      bump: {do: self.n := self.n + 1}
associations:
  Knows: {class: true, ends: {who: "Node[*]", whom: {type: "Node[*]", qualifiers: {at: Integer}}}}`
	seed(f,
		"declare x : Node, s : Set(Node); x := new Node('a'); x.colour := #red; result := x.run(k - 1); destroy x",
		"while self.n < k do self.bump() end; for c in self.kids do if c.n > 0 then c.next := self else destroy c end end",
		"choose self.bump() or assume k > 0 or begin declare y : Knows; y := new Knows between (self, self {1}) end end",
		"repeat insert (self, self.next {k}) into Knows; delete (self, self {2}) from Knows end -- c",
	)
	path := folder(f.TempDir()).save(f, "m.yaml", model)
	load(f, path) // or every input would be refused for the model's fault
	f.Fuzz(func(t *testing.T, text string) {
		m, err := format.Loader{Prepare: func(d *decl.Model) error {
			d.Classes[1].Operations[0].Do.Snippet = source.Inline("do", text)
			return nil
		}}.Model(path)
		if refused(t, err) {
			return
		}
		for _, step := range behaviour.Lower(m).Steps {
			refused(t, step.Err)
		}
		_, _, err = format.EncodeModel("use", m)
		refused(t, err)
	})
}

func FuzzATL(f *testing.F) {
	seed(f, texts(f, "../../analysis/transformation/testdata/*.atl")...)
	dir, metamodels := folder(f.TempDir()), map[string][]string{}
	for _, name := range []string{"Tree", "Staff", "Report"} {
		metamodels[name] = []string{"../../analysis/transformation/testdata/" + strings.ToLower(name) + ".yaml"}
	}
	f.Fuzz(func(t *testing.T, text string) {
		loaded, err := transformation.Load(transformation.Files{Modules: []string{dir.save(t, "t.atl", text)}, Metamodels: metamodels}, format.Loader{})
		if refused(t, err) {
			return
		}
		analysis, err := transformation.Analyse(loaded, transformation.Assertions{})
		if refused(t, err) {
			return
		}
		for _, problem := range analysis.Problems {
			if !problem.Static {
				printer.Whole(analysis.Condition(problem), loaded.Source)
			}
		}
	})
}
