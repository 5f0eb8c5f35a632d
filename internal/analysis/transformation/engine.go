package transformation

import (
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
)

// checkEngine returns an error unless a unit runs on EMFVM, with the meaning that the analysis gives it.
// EMFTVM differs in nearly every module, since its collections are lazy and its Boolean operators short-circuit.
func checkEngine(unit *atlparser.Unit) error {
	var errs source.Errors
	switch compiler := unit.Compiler; {
	case compiler.Text == "", compiler.Text == "atl2006", compiler.Text == "atl2010":
	case compiler.Text == "atl2004" && !unit.Refining: // Its refining mode copies elements, and does not change them in place.
	default:
		errs.Report(source.Unsupported, compiler.Pos, "the compiler %s gives this file another meaning than ATL's default compiler and engine, which oclfind follows", compiler.Text).
			WithHint("to check what it would do on that engine, EMFVM, remove this comment")
	}
	for _, h := range unit.Helpers {
		if h.Context != nil && h.Context.Key != nil {
			errs.Report(source.Unsupported, h.Context.Pos(), "ATL's engine cannot load a helper whose context is a map").WithHint("pass the map as a parameter")
		}
	}
	return errs.Err()
}
