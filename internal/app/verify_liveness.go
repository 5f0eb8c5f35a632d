package app

import (
	"context"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A LivenessRequest asks whether every run from a state where If is true comes to one where Eventually is.
type LivenessRequest struct {
	VerifyOptions
	For        []string `json:"for"`
	If         *string  `json:"if"`
	Eventually string   `json:"eventually"`
	Steps      *int     `json:"steps"`
}

// VerifyLiveness asks whether a run can loop or get stuck before something holds.
func (a *App) VerifyLiveness(ctx context.Context, request LivenessRequest) (out *VerifyResponse, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	if request.SMTLIB != "" {
		return nil, r.refuse("{smtlib} writes the problem of a proof, and the prover follows only single steps, not the runs of liveness")
	}
	steps := valueOr(request.Steps, DefaultLivenessSteps)
	return r.verify(ctx, request.VerifyOptions, &steps, func(ctx context.Context, q verify.Question) (*verify.Result, error) {
		promise, err := r.readPromise(q.Model, request)
		if err != nil {
			return nil, err
		}
		return verify.Liveness(ctx, q, promise, steps)
	})
}

func (r *run) readPromise(m *core.Model, request LivenessRequest) (promise verify.Promise, err error) {
	if request.Eventually == "" {
		return promise, r.refuseAs(remark.NoEventuality, "nothing to wait for")
	}
	reader := check.NewReader(m, nil)
	for _, text := range request.For {
		promise.Vars, err = readVariables(reader, source.NewFile(r.spell("{for}"), text), promise.Vars)
		if err != nil {
			return promise, err
		}
	}
	var errs source.Errors
	read := func(field, text string) core.Expr {
		x, err := reader.Typed(&decl.Expr{Snippet: r.inline(field, text), Dialect: m.Decl.Dialect}, types.Boolean, "a condition", promise.Vars)
		errs.Add(err)
		return x
	}
	promise.If, promise.Eventually = read("if", valueOr(request.If, "true")), read("eventually", request.Eventually)
	r.warn(reader.Warnings()...)
	return promise, errs.Err()
}

// declaration is a name, perhaps with a type, up to a comma.
var declaration = lazy.Regexp(`^\s*([\pL_][\pL\pM\pN_]*)\s*(?::\s*([^,]*[^,\s])\s*)?(,|$)`)

// readVariables appends those of a text such as "p, q : Process, r : Resource".
func readVariables(reader *check.Reader, file *source.File, vars []*core.Var) ([]*core.Var, error) {
	const hint = "write it as 'p : Process'"
	for at, untyped := 0, len(vars); ; {
		match := declaration().FindStringSubmatchIndex(file.Text[at:])
		if match == nil {
			return nil, source.NewError(source.Syntax, file.At(len(file.Text)-len(strings.TrimSpace(file.Text[at:]))), "a variable with its type is expected").WithHint(hint)
		}
		part := func(i int) decl.Name {
			return decl.Name{Text: file.Text[at+match[2*i] : at+match[2*i+1]], Pos: file.At(at + match[2*i])}
		}
		name, last := part(1), part(3).Text == ""
		if slices.ContainsFunc(vars, func(v *core.Var) bool { return v.Name == name.Text }) {
			return nil, source.NewError(source.Duplicate, name.Pos, "the variable %q is declared twice", name.Text)
		}
		vars = append(vars, &core.Var{Name: name.Text})
		if match[4] >= 0 {
			t, err := reader.Type(part(2))
			if err != nil {
				return nil, err
			}
			for ; untyped < len(vars); untyped++ {
				vars[untyped].Type = t
			}
		} else if last {
			return nil, source.NewError(source.Missing, name.Pos, "the variable %q has no type", name.Text).WithHint(hint)
		}
		if last {
			return vars, nil
		}
		at += match[1]
	}
}
