package printer

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Whole returns a closed expression as a text that means the same beside the
// model in any dialect. It names its semantics, and defines the operations
// that it can call and the model lacks, which have no receiver.
func Whole(e core.Expr, m *core.Model) string {
	var definitions []string
	for _, op := range core.Reachable([]core.Expr{e}) {
		if slices.Contains(m.Operations, op) {
			continue
		}
		params, renamed := make([]string, len(op.Vars)), map[*core.Var]core.Expr{}
		for i, v := range op.Vars {
			name := decl.FreeName(v.Name, func(name string) bool { return m.Class(name) != nil }) // or it would hide the class
			params[i], renamed[v] = value.QuoteName(name)+" : "+Type(v.Type), (&core.Var{Name: name, Type: v.Type}).Use(op.Pos)
		}
		body := rewrite.Substitute(op.Body, func(v *core.Var) core.Expr { return renamed[v] })
		text := value.QuoteName(op.Name) + "(" + strings.Join(params, ", ") + ") : " + Type(op.Returns)
		if body != nil {
			text += " = " + Expr(body)
		}
		definitions = append(definitions, text)
	}
	text := "/* semantics: ocl */ "
	if definitions != nil {
		text += "let\n  " + strings.Join(definitions, ",\n  ") + "\nin "
	}
	return text + Expr(e)
}
