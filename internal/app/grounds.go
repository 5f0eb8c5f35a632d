package app

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// Grounds say what the lack of a witness rests on. They are zero for any other verdict, except that
// an Unknown which only lacks a proof has RestsOn.
type Grounds struct {
	// Proved says that no scope would change the verdict.
	Proved *bool `json:"proved,omitempty"`
	// RestsOn lists the keys of the scope that may matter. It is empty just when the verdict is proved.
	RestsOn []string `json:"rests_on,omitzero"`
	// Extent says the same in a few words: "for every size", or "up to Box=0..20".
	Extent string `json:"-"`
}

// IsProved reports whether there is no witness of any size.
func (g Grounds) IsProved() bool { return valueOr(g.Proved, false) }

// groundsOf describes a verdict that was reached within some bounds.
func groundsOf(result query.Result, bounds Scope) Grounds {
	switch {
	case result.Verdict == query.None && result.Proved:
		return Grounds{Proved: new(true), RestsOn: []string{}, Extent: "for every size"}
	case result.Verdict == query.None:
		return Grounds{Proved: new(false), RestsOn: result.RestsOn, Extent: bounds.extent(result.RestsOn)}
	case result.Limit == query.Scope:
		return Grounds{RestsOn: result.RestsOn, Extent: bounds.extent(result.RestsOn)}
	}
	return Grounds{}
}

// An extent names at most maxBounds bounds, and spells out values of at most maxValues bytes.
const (
	maxBounds = 3
	maxValues = 40
)

// int64Range is too long to be taken in at a glance, and too common to be left unsaid.
const int64Range = "-9223372036854775808..9223372036854775807"

// extent words the entries that have some keys. It stays short however many there are, since the whole scope is printed too.
func (s Scope) extent(keys []string) string {
	type bound struct {
		text string
		keys int // how many it stands for
	}
	entries := mapped(keys, s.entry)
	sharing := map[string]int{} // how many of the classes have each range
	for _, entry := range entries {
		if entry.Class {
			sharing[entry.Values]++
		}
	}
	var bounds []bound
	for _, entry := range entries {
		next := bound{entry.Key + "=" + entry.Values, 1}
		if n := sharing[entry.Values]; entry.Class && n > 1 && len(entries) > maxBounds {
			next = bound{fmt.Sprintf("%s of each of %d classes", entry.Values, n), n}
		} else if entry.Values == int64Range {
			next.text = entry.Key + " of 64 bits"
		} else if entry.Values == "" || len(entry.Values) > maxValues {
			next.text = "the bound on " + entry.Key
		}
		if !slices.Contains(bounds, next) {
			bounds = append(bounds, next)
		}
	}
	if bounds == nil {
		return "in this scope"
	}
	var named []string
	rest := len(entries)
	for _, b := range bounds[:min(len(bounds), maxBounds)] {
		named, rest = append(named, b.text), rest-b.keys
	}
	text := "up to " + strings.Join(named, ", ")
	if rest > 0 {
		text += fmt.Sprintf(" and %d more", rest)
	}
	return text
}

// entry returns the entry of a key. It has no values if the scope does not show that key.
func (s Scope) entry(key string) scope.Entry {
	if i := slices.IndexFunc(s, func(e scope.Entry) bool { return e.Key == key }); i >= 0 {
		return s[i]
	}
	return scope.Entry{Key: key}
}
