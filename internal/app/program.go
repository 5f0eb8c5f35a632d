package app

import (
	"context"
	"path/filepath"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/verify"
	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/junit"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/lower/java"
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

// asJUnit gives a response its violations as a test class, which it saves if a path is given. The file names the class.
func (r *run) asJUnit(response *VerifyResponse, path string) error {
	if len(response.Violations) == 0 {
		return nil
	}
	className := "CounterexampleTest"
	if path != "" {
		className = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	data := junit.Write(response.Violations[0].Model.Decl.Program.(*java.Program), className, response.Violations)
	if path == "" {
		response.JUnit = string(data)
		return nil
	}
	response.Path = path
	return r.save(r.files.Save, path, data)
}

// verifyToJUnit is verify for a request whose output is a test class.
func (r *run) verifyToJUnit(ctx context.Context, o VerifyOptions, answer verifier) (*VerifyResponse, error) {
	path := o.Output
	o.Output = ""
	response, err := r.verify(ctx, o, nil, func(ctx context.Context, q verify.Question) (*verify.Result, error) {
		if _, isJava := q.Model.Decl.Program.(*java.Program); !isJava {
			return nil, r.refuse("{to} junit needs a model that is Java")
		}
		if path != "" && !javaFile().MatchString(filepath.Base(path)) {
			return nil, r.refuse("with {to} junit, {output} names a class, as in ListTest.java")
		}
		if err := r.checkOutputs(path, o.DIMACS, o.SMTLIB); err != nil {
			return nil, err
		}
		return answer(ctx, q)
	})
	if err != nil {
		return nil, err
	}
	return response, r.asJUnit(response, path)
}

var javaFile = lazy.Regexp(`^[\pL_$][\pL\pN_$]*\.java$`)
