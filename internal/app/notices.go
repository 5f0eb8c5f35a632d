package app

import (
	"bytes"
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
)

// Notices collects the warnings and notices of a request, each once. A verdict is about the constraints
// that have been read, so a client gives these with every document. The zero value is empty.
type Notices struct {
	all  []Diagnostic
	told map[string]bool
}

// Add keeps a Warning or a Notice, and reports whether the event is one that has not come before.
func (n *Notices) Add(event Event) (isNew bool) {
	var notice *source.Error
	switch e := event.(type) {
	case Warning:
		notice = e.Error
	case Notice:
		notice = &source.Error{Message: e.Text}
	default:
		return false
	}
	text := notice.Error()
	if n.told[text] {
		return false
	}
	if n.told == nil {
		n.told = map[string]bool{}
	}
	n.told[text], n.all = true, append(n.all, Diagnostics(notice)...)
	return true
}

// InJSON returns a document of [Marshal] with the errors in err and the notices as its last members. document and err may be nil.
func (n *Notices) InJSON(document []byte, err error) []byte {
	more, _ := Marshal(struct { // diagnostics hold only strings and numbers
		Errors  []Diagnostic `json:"errors,omitempty"`
		Notices []Diagnostic `json:"notices,omitempty"`
	}{Diagnostics(err), n.all})
	const empty = len("{}\n")
	switch {
	case len(document) <= empty:
		return more
	case len(more) <= empty:
		return document
	}
	return slices.Concat(bytes.TrimSuffix(document, []byte("\n}\n")), []byte(","), more[1:])
}

// InSARIF returns a report with the notices.
func (n *Notices) InSARIF(report SARIF) SARIF {
	report.Notices = mapped(n.all, Diagnostic.finding)
	return report
}
