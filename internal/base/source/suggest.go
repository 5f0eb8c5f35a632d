package source

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
		if distance := edits(name, candidate); distance < limit && distance < len([]rune(name)) {
			best, limit = candidate, distance
		}
	}
	if best != "" {
		e.Hint = fmt.Sprintf("did you mean %q?", best)
	}
	return e
}

// IsSlip reports whether one slip of the hand, and any change of case, turns a name into another.
func IsSlip(name, meant string) bool {
	return max(len(name)-len(meant), len(meant)-len(name)) <= utf8.UTFMax && edits(name, meant) <= 1
}

// edits counts the letters that have to be added, dropped or changed to turn a name into another, whatever their case.
func edits(name, other string) int {
	a, b := strings.ToLower(name), strings.ToLower(other)
	distance := levenshtein.ComputeDistance(a, b)
	if distance == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b)))) {
		return 1 // two letters swapped
	}
	return distance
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
