package cli

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// promiseFlags spell a verify.Promise.
type promiseFlags struct {
	vars                []string
	premise, eventually string
}

func (a *app) newLivenessCmd() *cobra.Command {
	f, spelled := &verifyFlags{steps: new(int)}, &promiseFlags{}
	cmd := a.verifyCmd(&cobra.Command{
		Use:   "liveness MODEL... --for VARIABLES --if OCL --eventually OCL --steps N",
		Short: "Verify that no run loops or gets stuck before something holds",
		Long: `Verify that no run of at most N steps through valid states starts where --if
holds, and comes back to a state or gets stuck without --eventually ever holding.

No fairness is assumed: any step that can be taken may be the next.`,
		Example: `  oclfind verify liveness example:mutex --for 'p : Process' --if 'p.flag = Flag::F1' --eventually 'p.using->notEmpty()' --steps 6`,
	}, f, func(ctx context.Context, q verify.Question) (*verify.Result, error) {
		promise, err := a.readPromise(q.Model, spelled)
		if err != nil {
			return nil, err
		}
		return verify.Liveness(ctx, q, promise, *f.steps)
	})
	flags := cmd.Flags()
	flags.StringArrayVar(&spelled.vars, "for", nil, "`VARIABLES` of --if and --eventually, as 'p, q : Process'; repeatable")
	flags.StringVar(&spelled.premise, "if", "true", "`OCL` that is true where a run starts")
	flags.StringVar(&spelled.eventually, "eventually", "", "`OCL` that has to become true")
	flags.IntVar(f.steps, "steps", 10, "look at runs of at most `N` steps")
	return cmd
}

func (a *app) readPromise(m *core.Model, f *promiseFlags) (promise verify.Promise, err error) {
	if f.eventually == "" {
		return promise, errors.New("nothing to wait for: give --eventually OCL")
	}
	reader := check.NewReader(m, nil)
	for _, text := range f.vars {
		if promise.Vars, err = readVariables(reader, source.NewFile("--for", text), promise.Vars); err != nil {
			return promise, err
		}
	}
	var errs source.Errors
	read := func(flag, text string) core.Expr {
		x, err := reader.Typed(&decl.Expr{Snippet: source.Inline(flag, text), Dialect: m.Decl.Dialect}, types.Boolean, "a condition", promise.Vars)
		errs.Add(err)
		return x
	}
	promise.If, promise.Eventually = read("--if", f.premise), read("--eventually", f.eventually)
	a.warn(reader.Warnings())
	return promise, errs.Err()
}

// declaration is a name, perhaps with a type, up to a comma.
var declaration = regexp.MustCompile(`^\s*([\pL_][\pL\pM\pN_]*)\s*(?::\s*([^,]*[^,\s])\s*)?(,|$)`)

// readVariables appends those of a text such as "p, q : Process, r : Resource".
func readVariables(reader *check.Reader, file *source.File, vars []*core.Var) ([]*core.Var, error) {
	const hint = "write it as 'p : Process'"
	for at, untyped := 0, len(vars); ; {
		match := declaration.FindStringSubmatchIndex(file.Text[at:])
		if match == nil {
			return nil, source.Errorf(file.At(len(file.Text)-len(strings.TrimSpace(file.Text[at:]))), "a variable with its type is expected").WithHint(hint)
		}
		part := func(i int) decl.Name {
			return decl.Name{Text: file.Text[at+match[2*i] : at+match[2*i+1]], Pos: file.At(at + match[2*i])}
		}
		name, last := part(1), part(3).Text == ""
		if slices.ContainsFunc(vars, func(v *core.Var) bool { return v.Name == name.Text }) {
			return nil, source.Errorf(name.Pos, "the variable %q is declared twice", name.Text)
		}
		if vars = append(vars, &core.Var{Name: name.Text}); match[4] >= 0 {
			t, err := reader.Type(part(2))
			if err != nil {
				return nil, err
			}
			for ; untyped < len(vars); untyped++ {
				vars[untyped].Type = t
			}
		} else if last {
			return nil, source.Errorf(name.Pos, "the variable %q has no type", name.Text).WithHint(hint)
		}
		if at += match[1]; last {
			return vars, nil
		}
	}
}
