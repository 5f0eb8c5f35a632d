package lsp

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/base/source"
)

// lintTime bounds the search for findings after a save.
const lintTime = 10 * time.Second

// A buffer is a file that the editor has open. The server's turn guards it, and the handlers of notifications hold that.
type buffer struct {
	uri     uri.URI
	file    *source.File // its name is the path
	version int32

	checking bool          // a goroutine is at work on it
	stale    bool          // it has to be checked again
	checked  *source.Trail // the files that its last check asked for, or nil if that has failed

	diagnostics, findings []protocol.Diagnostic
	linted                *source.Trail      // the files that the findings are about, or nil
	stopLint              context.CancelFunc // nil unless lint has been started since the last edit
}

// pathOf returns the path of a file, or "" for another kind of URI.
func pathOf(u uri.URI) string {
	parsed, err := uri.Parse(string(u))
	if err != nil || !parsed.IsFile() {
		return ""
	}
	return filepath.Clean(parsed.FsPath())
}

func (s *Server) didOpen(params *protocol.DidOpenTextDocumentParams) {
	d := params.TextDocument
	path := pathOf(d.URI)
	if path == "" {
		return
	}
	if old := s.buffers[path]; old != nil {
		old.dropFindings()
	}
	s.buffers[path] = &buffer{uri: d.URI, file: source.NewFile(path, d.Text), version: d.Version}
	s.checkAll()
}

func (s *Server) didChange(params *protocol.DidChangeTextDocumentParams) {
	b := s.buffers[pathOf(params.TextDocument.URI)]
	if b == nil {
		return
	}
	for _, change := range params.ContentChanges {
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangeWholeDocument:
			b.file = source.NewFile(b.file.Name, change.Text)
		case *protocol.TextDocumentContentChangePartial:
			start, end := s.encoding.offset(b.file, change.Range.Start), s.encoding.offset(b.file, change.Range.End)
			b.file = source.NewFile(b.file.Name, b.file.Text[:start]+change.Text+b.file.Text[max(start, end):])
		}
	}
	b.version = params.TextDocument.Version
	s.changed(b.file.Name)
}

// didSave checks every buffer, since other programs may have changed files in the meantime, and starts lint.
func (s *Server) didSave(params *protocol.DidSaveTextDocumentParams) {
	if b := s.buffers[pathOf(params.TextDocument.URI)]; b != nil {
		s.checkAll()
		s.lint(b)
	}
}

func (s *Server) didClose(params *protocol.DidCloseTextDocumentParams) {
	path := pathOf(params.TextDocument.URI)
	if b := s.buffers[path]; b != nil {
		delete(s.buffers, path)
		b.dropFindings()
		s.notify(protocol.MethodTextDocumentPublishDiagnostics, &protocol.PublishDiagnosticsParams{URI: b.uri, Diagnostics: []protocol.Diagnostic{}})
		s.changed(path)
	}
}

// changed checks the buffers that need a file. What one needs is not known while it is being checked, or after a check that has failed.
func (s *Server) changed(path string) {
	for _, b := range s.buffers {
		if b.file.Name == path || b.checked != nil && b.checked.Has(path) {
			b.dropFindings()
			s.check(b)
		} else if b.checking || b.checked == nil {
			s.check(b)
		}
	}
}

func (s *Server) checkAll() {
	for _, b := range s.buffers {
		s.check(b)
	}
}

// view returns an app that sees the texts as they are now.
func (s *Server) view() *app.App {
	texts := map[string]string{}
	for path, b := range s.buffers {
		texts[path] = b.file.Text
	}
	a := s.App
	a.Files, a.Advise = source.Overlay{Base: a.Files, Texts: texts}, advise
	return &a
}

// check has a buffer checked. One check of it runs at a time, so the edits that come meanwhile cost only one more.
func (s *Server) check(b *buffer) {
	if b.stale = true; b.checking {
		return
	}
	b.checking = true
	s.working.Go(func() {
		s.turn.Lock()
		defer s.turn.Unlock()
		for b.stale && s.isOpen(b) {
			b.stale = false
			s.diagnose(b)
		}
		b.checking = false
	})
}

func (s *Server) isOpen(b *buffer) bool { return s.buffers[b.file.Name] == b && s.ctx.Err() == nil }

// diagnose checks a buffer once, and gives up the turn meanwhile. It publishes the result unless the text has changed since.
func (s *Server) diagnose(b *buffer) {
	a, file, linted := s.view(), b.file, b.linted
	s.turn.Unlock()
	diagnostics, checked, err := s.translated("oclfind", func() (*app.Diagnosis, error) { return a.Diagnose(file.Name) })
	if err != nil {
		s.log(err)
		diagnostics = []protocol.Diagnostic{failure(err)}
	}
	outdated := linted != nil && !a.Unchanged(linted) // another program may have changed a file
	s.turn.Lock()
	if outdated && b.linted == linted {
		b.findings, b.linted = nil, nil
	}
	b.checked = checked
	if b.file == file && s.isOpen(b) {
		b.diagnostics = diagnostics
		s.publish(b)
	}
}

// lint looks for findings beside all other work, until the next edit. A model with errors has none.
func (s *Server) lint(b *buffer) {
	if b.stopLint != nil {
		b.stopLint()
	}
	ctx, stop := context.WithCancel(s.ctx)
	b.stopLint = stop
	a, path := s.view(), b.file.Name
	go func() {
		defer stop()
		findings, linted, err := s.translated("oclfind lint", func() (*app.Diagnosis, error) { return a.LintDocument(ctx, path, lintTime) })
		if errors.Is(err, app.ErrFault) {
			s.log(err)
		}
		s.turn.Lock()
		defer s.turn.Unlock()
		if ctx.Err() == nil && len(findings)+len(b.findings) > 0 {
			b.findings, b.linted = findings, linted
			if !b.checking { // or else that check publishes them
				s.publish(b)
			}
		}
	}()
}

// dropFindings ends lint, and forgets what it has found.
func (b *buffer) dropFindings() {
	if b.stopLint != nil {
		b.stopLint()
	}
	b.stopLint, b.findings, b.linted = nil, nil, nil
}

func (s *Server) publish(b *buffer) {
	all := append(append([]protocol.Diagnostic{}, b.diagnostics...), b.findings...)
	s.notify(protocol.MethodTextDocumentPublishDiagnostics, &protocol.PublishDiagnosticsParams{URI: b.uri, Version: protocol.NewOptional(b.version), Diagnostics: all})
}
