package cli

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// lineBreak is what ends a comment in YAML.
var lineBreak = regexp.MustCompile(`\r\n|[\r\n\x{85}\x{2028}\x{2029}]`)

// comment returns lines as a YAML comment.
func comment(lines []string) string {
	return "# " + lineBreak.ReplaceAllString(strings.Join(lines, "\n"), "\n# ") + "\n"
}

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

// scopeJSON gives a scope by its keys.
func scopeJSON(entries []scope.Entry) map[string]string {
	byKey := map[string]string{}
	for _, entry := range entries {
		byKey[entry.Key] = entry.Values
	}
	return byKey
}

// scopeText lists a scope, with the count that most classes have as the default.
func scopeText(entries []scope.Entry) string {
	usual, tally := "", map[string]int{}
	for _, entry := range entries {
		if entry.Class {
			if tally[entry.Values]++; tally[entry.Values] > max(tally[usual], 2) {
				usual = entry.Values
			}
		}
	}
	var parts []string
	if usual != "" {
		parts = append(parts, "default="+usual)
	}
	for _, entry := range entries {
		if !entry.Class || entry.Values != usual {
			parts = append(parts, entry.Key+"="+entry.Values)
		}
	}
	if parts == nil {
		return "no objects"
	}
	return strings.Join(parts, "  ")
}
