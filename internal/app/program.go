package app

import (
	"context"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
)

// checkContracts checks the operations of a model, or the methods of a program.
func (r *run) checkContracts(ctx context.Context, q verify.Question, steps []*core.Step, store *verify.Store) (*verify.Result, error) {
	if q.Model.Decl.Program == nil {
		return verify.Operation(ctx, q, steps, store)
	}
	result, err := verify.Methods(ctx, q, steps, store)
	if err != nil {
		return nil, err
	}
	for _, s := range steps {
		if err := verify.Checkable(s); err != nil {
			cause := *source.First(err)
			cause.Message = s.Name + " is not checked: " + cause.Message
			r.warn(&cause)
		}
	}
	return result, nil
}

// verifyToTests is verify for a request whose violations are written as tests, in the format of that name.
func (r *run) verifyToTests(ctx context.Context, o VerifyOptions, name string, answer verifier) (*VerifyResponse, error) {
	tests, known := format.Tests(name)
	if !known {
		return nil, r.refuse("{to} takes only %s here, not %q", strings.Join(format.TestNames(), ", "), name)
	}
	path := o.Output
	o.Output = ""
	response, err := r.verify(ctx, o, nil, func(ctx context.Context, q verify.Question) (*verify.Result, error) {
		if program := q.Model.Decl.Program; program == nil || program.Language() != tests.Language {
			return nil, r.refuse("{to} %s needs a model that is %s", name, tests.Language)
		}
		if path != "" {
			if err := tests.CheckPath(path); err != nil {
				return nil, err
			}
		}
		if err := r.checkOutputs(path, o.DIMACS, o.SMTLIB); err != nil {
			return nil, err
		}
		return answer(ctx, q)
	})
	if err != nil || len(response.Violations) == 0 {
		return response, err
	}
	data := tests.Write(path, response.Violations)
	if path == "" {
		response.Tests = string(data)
		return response, nil
	}
	response.Path = path
	return response, r.save(r.files.Save, path, data)
}
