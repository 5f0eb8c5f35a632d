package app

import (
	"context"
	"path/filepath"
	"time"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
)

// LintDocument looks for the flaws of the model in a document, for a limited time and on one core. The findings are
// warnings. It finds nothing in a document that is no model, and leaves out what is ill-typed, which Diagnose reports.
func (a *App) LintDocument(ctx context.Context, path string, limit time.Duration) (_ *Diagnosis, err error) {
	r, end := a.begin(&err)
	defer end()
	d, err := r.openDocument(path)
	if err != nil || d.role != modelFile {
		return &Diagnosis{}, err
	}
	var o LintRequest
	o.Model, o.Timeout, o.Jobs = d.model, new(Duration(limit)), new(1)
	var response *LintResponse
	found := Diagnosis{Trail: r.files.Trace(func() { response, err = r.lint(ctx, o) })}
	if err != nil {
		return nil, err
	}
	for _, f := range response.Findings {
		if f.Kind != illTyped {
			found.Warnings = append(found.Warnings, r.findingIn(d, f))
		}
	}
	if open := response.Undecided; len(open) > 0 {
		subjects := seq.AppendNew(nil, seq.Map(open, func(f Finding) string { return f.Subject })...)
		found.Notes.Report(source.Limit, d.top(), "lint has left questions open about %d of the model's parts, such as %s", len(subjects), subjects[0]).
			WithHint("oclfind lint says why, and can take longer")
	}
	return &found, nil
}

// findingIn places a finding in a document, with notes that lead to its core.
func (r *run) findingIn(d *document, f Finding) *source.Error {
	posOf := func(p Place) source.Pos {
		file := d.file
		if filepath.Clean(p.File) != file.Name {
			if file, _ = r.files.Peek(p.File); file == nil {
				return source.Pos{}
			}
		}
		return file.AtLineColumn(p.Line, p.Column)
	}
	e := source.NewError(remark.Code(f.Kind), posOf(f.Place), "%s", f.Message)
	if f.Proved != nil {
		e.Message += " (" + f.Extent + ")"
	}
	if pos := e.Pos; !d.holds(pos) {
		e.Pos = d.top()
		e.WithNote(pos, "%s is declared here", f.Subject)
	}
	for _, cause := range f.Causes {
		e.WithNote(posOf(cause.Place), "%s %s has a part in that", cause.Kind, cause.Name)
	}
	return e
}
