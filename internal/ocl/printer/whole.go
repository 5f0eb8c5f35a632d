package printer

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Whole returns a closed expression as a text that means the same beside the
// model in any dialect. It names its semantics, and defines the operations
// that it can call and the model lacks, which have no receiver.
func Whole(e core.Expr, m *core.Model) string {
	var definitions []string
	own := func(op *core.Operation) bool { return !slices.Contains(m.Operations, op) }
	for _, op := range core.Reachable([]core.Expr{e}) {
		if !own(op) {
			continue
		}
		params := make([]string, len(op.Vars))
		for i, v := range op.Vars {
			params[i] = value.QuoteName(v.Name) + " : " + Type(v.Type)
		}
		text := value.QuoteName(op.Name) + "(" + strings.Join(params, ", ") + ") : " + Type(op.Returns)
		if op.Body != nil {
			text += " = " + Expr(op.Body)
		}
		definitions = append(definitions, text)
	}
	text := "/* semantics: ocl */ "
	if definitions != nil {
		text += "let\n  " + strings.Join(definitions, ",\n  ") + "\nin "
	}
	return text + Expr(e)
}
