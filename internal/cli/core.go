package cli

import (
	"slices"

	"github.com/oclfind/oclfind/internal/search"
	"github.com/oclfind/oclfind/internal/source"
)

type placeJSON struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

func placeOf(pos source.Pos) (place placeJSON) {
	if pos.File != nil {
		place.File = pos.File.Name
		place.Line, place.Column = pos.LineColumn()
	}
	return place
}

// prefix returns what starts a line about pos.
func prefix(pos source.Pos) string {
	if pos.File == nil {
		return ""
	}
	return pos.String() + ": "
}

type causeJSON struct {
	Kind search.Kind `json:"kind"`
	Name string      `json:"name"`
	placeJSON
}

type explanationJSON struct {
	Core   []string          `json:"core,omitzero"`
	Causes []causeJSON       `json:"causes,omitzero"`
	Wider  map[string]string `json:"wider_scope,omitempty"`
}

// describeCore gives an explanation as JSON, and its causes as lines.
func describeCore(x *search.Explanation) (doc explanationJSON, lines []string) {
	doc = explanationJSON{[]string{}, []causeJSON{}, map[string]string{}}
	for _, cause := range x.Core {
		if !slices.Contains(doc.Core, cause.Name) || cause.Kind == search.Condition {
			doc.Core = append(doc.Core, cause.Name)
		}
		doc.Causes = append(doc.Causes, causeJSON{cause.Kind, cause.Name, placeOf(cause.Pos)})
		lines = append(lines, prefix(cause.Pos)+cause.String())
	}
	for _, entry := range x.Wider {
		doc.Wider[entry.Key] = entry.Values
	}
	return doc, lines
}
