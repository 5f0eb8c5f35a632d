package app

import (
	"path/filepath"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/verify"
)

// A Pair is a call with the states before and after it.
type Pair struct {
	Step      string            `json:"step"`
	Call      string            `json:"call"`
	Arguments map[string]string `json:"arguments"`
	Result    string            `json:"result,omitempty"`
	Before    *Snapshot         `json:"before"`
	After     *Snapshot         `json:"after"`
	AfterPath string            `json:"-"` // where After has been saved, or ""
}

// pairs makes each witness of a query the first state of a Pair.
type pairs struct {
	*run
	runFrom verify.RunFrom
}

// requireCall makes a query one for the states in which an operation can be called and keep its contract.
func (q *search) requireCall(operation string) (*pairs, error) {
	question := q.question()
	steps, err := q.run.namedSteps(question, operation)
	if err != nil {
		return nil, err
	}
	p := &pairs{run: q.run}
	q.Query.Query, p.runFrom, err = verify.Examples(question, steps)
	return p, err
}

// complete runs the call in a witness. If the witness goes to a file, the state after goes to one beside it.
func (p *pairs) complete(before *Snapshot, to Destination) (pair *Pair, err error) {
	call := p.runFrom(before.objects).Runs[0]
	pair = &Pair{
		Step: call.Step.Name, Call: call.String(), Arguments: map[string]string{},
		Before: before, After: before.model.snapshot(call.After), AfterPath: p.afterFile(to.Output),
	}
	if call.Result != nil {
		pair.Result = call.Result.String()
	}
	for i, arg := range call.Args {
		pair.Arguments[call.Step.Vars[i].Name] = arg.String()
	}
	if pair.AfterPath != "" {
		_, err = p.sendSnapshot(Destination{Output: pair.AfterPath, To: to.To}, pair.After)
	}
	return pair, err
}

// afterFile returns where the state after a call goes if the state before goes to path.
// It returns "" if path is empty or p is nil.
func (p *pairs) afterFile(path string) string {
	if p == nil || path == "" {
		return ""
	}
	extension := filepath.Ext(path)
	return strings.TrimSuffix(path, extension) + ".after" + extension
}
