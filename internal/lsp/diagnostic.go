package lsp

import (
	"strings"

	"go.lsp.dev/protocol"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
)

// maxDiagnostics is how many of each severity a file shows.
const maxDiagnostics = 500

// advise says, by its code, what the user of an editor can do about an error. $ stands for its subject.
var advise = remark.AdviseFrom(map[remark.Code]string{
	remark.NoMetamodel:   ": put $.ecore beside the module, or add the comment -- oclfind-model: $=FILE",
	remark.MissingImport: "put the file there, or name it in a comment: oclfind-model: FILE",
})

// translated returns the diagnostics for what some work finds, and the files that they are about. origin names their source.
func (s *Server) translated(origin string, work func() (*app.Diagnosis, error)) (all []protocol.Diagnostic, trail *source.Trail, err error) {
	add := func(severity protocol.DiagnosticSeverity, list source.Errors) {
		for _, e := range list[:min(len(list), maxDiagnostics)] {
			d := s.diagnostic(e)
			d.Severity, d.Source = severity, protocol.NewOptional(origin)
			all = append(all, d)
		}
	}
	err = guarded(func() error {
		found, err := work()
		if err == nil {
			trail = found.Trail
			add(protocol.DiagnosticSeverityError, found.Errors)
			add(protocol.DiagnosticSeverityWarning, found.Warnings)
			add(protocol.DiagnosticSeverityInformation, found.Notes)
		}
		return err
	})
	return all, trail, err
}

func (s *Server) diagnostic(e *source.Error) protocol.Diagnostic {
	message := e.Message
	if e.Hint != "" {
		message += "\nhint: " + e.Hint
	}
	d := protocol.Diagnostic{Range: s.encoding.span(e.Pos), Code: protocol.String(e.Code), Message: protocol.String(valid(message))}
	for _, related := range e.Related[:min(len(e.Related), maxDiagnostics)] {
		if location := s.encoding.location(related.Pos); location != nil {
			d.RelatedInformation = append(d.RelatedInformation, protocol.DiagnosticRelatedInformation{Location: *location, Message: valid(related.Note)})
		}
	}
	return d
}

// valid returns a text that JSON can hold.
func valid(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

// failure returns the diagnostic for a file that could not be checked, so that it does not pass for a sound one.
func failure(err error) protocol.Diagnostic {
	first, _, _ := strings.Cut(err.Error(), "\n")
	return protocol.Diagnostic{
		Severity: protocol.DiagnosticSeverityInformation, Source: protocol.NewOptional("oclfind"),
		Message: protocol.String("this file is not checked: " + valid(first)),
	}
}
