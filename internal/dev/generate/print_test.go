package generate_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

var expressions = flag.Int("expressions", 500, "how many random expressions to print in each dialect")

// outline spells all of a tree but its positions and the names of its variables.
func outline(e core.Expr) string {
	var b strings.Builder
	var vars []*core.Var
	core.Walk(e, func(e core.Expr) {
		fmt.Fprintf(&b, "\n%T %s %d ", e, e.Type(), len(core.Children(e)))
		switch e := e.(type) {
		case *core.Const:
			fmt.Fprint(&b, e.Value)
		case *core.Fallback:
			fmt.Fprint(&b, e.Else)
		case *core.Let:
			vars = append(vars, e.Var)
		case *core.Iterate:
			vars = append(vars, e.Var, e.Acc)
		case *core.Ref:
			fmt.Fprint(&b, slices.Index(vars, e.Var))
		case *core.Part:
			fmt.Fprint(&b, e.Name)
		case *core.Navigate:
			fmt.Fprint(&b, e.Feature)
		case *core.Call:
			fmt.Fprint(&b, e.Op)
		case *core.Builtin:
			fmt.Fprint(&b, e.Op.ID)
		case *core.Loop:
			vars = append(vars, e.Vars...)
			fmt.Fprint(&b, e.Op.ID)
		}
	})
	return b.String()
}

func TestPrintThenParseChangesNothing(t *testing.T) {
	for _, dialect := range generate.Dialects {
		m, err := generate.Load(generate.Everything, dialect)
		if err != nil {
			t.Fatal(err)
		}
		self, reader, all := &core.Var{Name: "a", Type: m.Class("A")}, check.NewReader(m, nil), generate.Rich(m)
		g := &generate.Generator{Grammar: generate.NewGrammar(m, all), Rand: rand.New(rand.NewPCG(1, 0)), Vars: []*core.Var{self}}
		read := func(text string) core.Expr {
			e, err := generate.Read(reader, dialect, text, self)
			if err != nil {
				t.Fatalf("%s: %s: %v", dialect, text, err)
			}
			return e
		}
		for i := range *expressions {
			text, want := g.Any(1+i%3), all[i%len(all)]
			if i%5 == 0 {
				text = g.Of(want, 2)
				if !types.Identical(read(text).Type(), want) {
					t.Errorf("%s: %s is no %s", dialect, text, want)
				}
			}
			e := read(text)
			if printed := printer.Expr(e); outline(read(printed)) != outline(e) {
				t.Fatalf("%s: %s\nprints as %s, which is another expression", dialect, text, printed)
			}
		}
	}
}
