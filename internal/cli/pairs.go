package cli

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// pairs makes each witness of find --operation the first of two states. A nil *pairs does nothing.
type pairs struct {
	*app
	model   *core.Model
	runFrom verify.RunFrom
	found   []pairJSON // only for --format json
}

// A pairJSON is a call with the states before and after it.
type pairJSON struct {
	Step      string            `json:"step"`
	Call      string            `json:"call"`
	Arguments map[string]string `json:"arguments"`
	Result    string            `json:"result,omitempty"`
	Before    json.RawMessage   `json:"before"`
	After     json.RawMessage   `json:"after"`
}

// askForPairs makes a request one for the states in which an operation can be called and keep its contract.
func (a *app) askForPairs(r *request, f *searchFlags, name string) (*pairs, error) {
	q := a.questionOf(r, f)
	steps, err := namedSteps(q, name)
	if err != nil {
		return nil, err
	}
	p := &pairs{app: a, model: q.Model}
	r.query.Query, p.runFrom, err = verify.Examples(q, steps)
	return p, err
}

// complete returns the lines that tell of the call in a witness and of the state after
// it. If the witness goes to a file, that state goes to one beside it.
func (p *pairs) complete(before *value.Snapshot, out destination) (lines []string, err error) {
	if p == nil {
		return nil, nil
	}
	t := p.runFrom(before)
	run := t.Runs[0]
	pair := pairJSON{Step: run.Step.Name, Call: run.String(), Arguments: map[string]string{}}
	if lines = []string{"call: " + pair.Call}; run.Result != nil {
		pair.Result = run.Result.String()
		lines = append(lines, "result: "+pair.Result)
	}
	if p.format == "json" {
		for i, arg := range run.Args {
			pair.Arguments[run.Step.Vars[i].Name] = arg.String()
		}
		var afterErr error
		pair.Before, err = trace.StateJSON(p.model, before)
		pair.After, afterErr = trace.StateJSON(p.model, run.After)
		if p.found, err = append(p.found, pair), errors.Join(err, afterErr); err != nil {
			return nil, err
		}
	}
	if out.path == "" {
		return append(lines, "after:", strings.TrimSuffix(trace.StateText(p.model, run.After, "  "), "\n")), nil
	}
	out.path = p.afterFile(out.path)
	_, err = p.send(out, snapshotFile(out, run.After, p.model))
	return append(lines, "after: "+out.path), err
}

// afterFile returns where the state after a call goes if the state before goes to path, or "" if it goes to no file.
func (p *pairs) afterFile(path string) string {
	if p == nil || path == "" {
		return ""
	}
	extension := filepath.Ext(path)
	return strings.TrimSuffix(path, extension) + ".after" + extension
}

func (p *pairs) all() []pairJSON {
	if p == nil {
		return nil
	}
	return p.found
}
