package cli

import (
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/explain"
)

type causeJSON struct {
	Kind explain.Kind `json:"kind"`
	Name string       `json:"name"`
	placeJSON
}

type explanationJSON struct {
	Core   []string          `json:"core,omitzero"`
	Causes []causeJSON       `json:"causes,omitzero"`
	Wider  map[string]string `json:"wider_scope,omitempty"`
}

// describeCore gives an explanation as JSON, and its causes as lines.
func describeCore(x *explain.Explanation) (doc explanationJSON, lines []string) {
	doc = explanationJSON{[]string{}, []causeJSON{}, scopeJSON(x.Wider)}
	for _, cause := range x.Core {
		if !slices.Contains(doc.Core, cause.Name) || cause.Kind == explain.Condition {
			doc.Core = append(doc.Core, cause.Name)
		}
		doc.Causes = append(doc.Causes, causeJSON{cause.Kind, cause.Name, placeOf(cause.Pos)})
		lines = append(lines, prefix(cause.Pos)+cause.String())
	}
	return doc, lines
}
