package app

import (
	"context"
	"strings"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An EvalRequest asks for the values of expressions. It needs neither a model nor a snapshot.
type EvalRequest struct {
	ModelOptions
	Snapshot    string   `json:"snapshot"`
	Expressions []string `json:"expression"`
	File        string   `json:"file"`
}

// An EvalResponse has a result for each expression.
type EvalResponse struct {
	Results []Evaluated `json:"results"`
	Omissions
}

// An Evaluated is a value with its type, or else an error. That has a limit unless the expression is faulty.
type Evaluated struct {
	Value string `json:"value,omitempty"`
	Type  string `json:"type,omitempty"`
	Error string `json:"error,omitempty"`
	Limit string `json:"limit,omitempty"`
}

func (r *run) expressions(request EvalRequest) ([]source.Snippet, error) {
	texts := mapped(request.Expressions, func(text string) source.Snippet { return r.inline("expression", text) })
	if request.File == "" {
		if len(texts) == 0 {
			return nil, r.refuseAs(remark.NoExpression, "nothing to evaluate")
		}
		return texts, nil
	}
	file, err := r.files.ReadFile(request.File)
	if err != nil {
		return nil, err
	}
	offset := 0
	for line := range strings.SplitSeq(file.Text, "\n") {
		if text := strings.TrimSpace(line); text != "" && !strings.HasPrefix(text, "--") {
			texts = append(texts, file.Slice(offset, offset+len(line)))
		}
		offset += len(line) + 1
	}
	if len(texts) == 0 {
		return nil, r.refuse("%s: the file has no expression", request.File)
	}
	return texts, nil
}

// Eval evaluates expressions. If only some of them are faulty, the response comes with their errors.
func (a *App) Eval(ctx context.Context, request EvalRequest) (out *EvalResponse, err error) {
	r, end := beginAnswer(a, &out, &err)
	defer end()
	texts, err := r.expressions(request)
	if err != nil {
		return nil, err
	}
	m, err := r.load(request.ModelOptions)
	if err != nil {
		return nil, err
	}
	s := m.snapshot(&value.Snapshot{})
	if request.Snapshot != "" || request.Loaded.Snapshot != nil {
		s, err = r.loadSnapshot(m, request.Loaded.Snapshot, request.Snapshot)
		if err != nil {
			return nil, err
		}
	}
	r.notify(Started{})
	defer r.notify(Stopped{})
	objects, _ := s.rounded()
	reader, evaluator := check.NewReader(m.checked, objects), eval.New(ctx, objects)
	var errs source.Errors
	results := mapped(texts, func(text source.Snippet) Evaluated {
		e, err := reader.Expression(text)
		if err != nil {
			errs.Add(err)
			last := errs[len(errs)-1]
			return Evaluated{Error: last.Pos.String() + ": " + last.Message}
		}
		switch v := evaluator.Eval(e, nil); {
		case !value.Missing(v):
			return Evaluated{Value: value.Shown(v, m.checked.Decl.Dialect), Type: e.Type().String()}
		case ctx.Err() != nil:
			return Evaluated{Error: "no value: the evaluation was interrupted", Limit: "time"}
		default:
			return Evaluated{Error: "no value: " + v.String(), Limit: limitOf(ctx, v)}
		}
	})
	r.warn(reader.Warnings()...)
	return &EvalResponse{Results: results}, errs.Err()
}
