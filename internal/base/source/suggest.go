package source

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Suggest hints at the known name nearest to a misspelt one, if any is near.
func (e *Error) Suggest(name string, known []string) *Error {
	best, limit, looks := "", max(1, (len([]rune(name))+1)/3)+1, appearance(name)
	for _, candidate := range slices.Sorted(slices.Values(known)) {
		if candidate == name || len(candidate) > 3*len(name)+4 || len(name) > 3*len(candidate)+4 {
			continue
		}
		if appearance(candidate) == looks {
			return e.WithHint("%+q only looks like %+q: its accents, widths or invisible characters differ; copy the name from its declaration", name, candidate)
		}
		a, b := strings.ToLower(name), strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(a, b)
		if distance == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b)))) {
			distance = 1 // two letters swapped
		}
		if distance < limit && distance < len([]rune(name)) {
			best, limit = candidate, distance
		}
	}
	if best != "" {
		e.Hint = fmt.Sprintf("did you mean %q?", best)
	}
	return e
}

// appearance returns the same text for names that a reader cannot tell apart.
func appearance(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, norm.NFKC.String(name))
}
