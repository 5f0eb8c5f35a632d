package decl

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

var rangeSyntax = lazy.Regexp(`^\s*(?:(\d+)\s*\.\.\s*)?(\d+|\*)\s*$`)

// ParseMultiplicity reads bounds as UML writes them, such as 0..1,3,5..*. With an error it returns any number.
func ParseMultiplicity(text Name) (types.Multiplicity, error) {
	var mult types.Multiplicity
	anyNumber := types.Between(0, types.Unbounded)
	for part := range strings.SplitSeq(text.Text, ",") {
		bounds, ok := parseRange(part)
		switch {
		case !ok:
			return anyNumber, source.NewError(source.Syntax, text.Pos, "[%s] is no multiplicity", text.Text).WithHint("write bounds such as [0..1], [*], [1..*] or [2]")
		case bounds.Upper != types.Unbounded && bounds.Lower > bounds.Upper:
			return anyNumber, source.NewError(source.Invalid, text.Pos, "the range %s is empty: its ends are the wrong way round", strings.TrimSpace(part))
		}
		mult = append(mult, bounds)
	}
	return mult, nil
}

func parseRange(text string) (r types.Range, ok bool) {
	match := rangeSyntax().FindStringSubmatch(text)
	ok = match != nil
	count := func(digits string, star int) int {
		if digits == "*" {
			return star
		}
		n, err := strconv.ParseInt(digits, 10, 32)
		ok = ok && err == nil
		return int(n)
	}
	if ok {
		r = types.Range{Lower: count(cmp.Or(match[1], match[2]), 0), Upper: count(match[2], types.Unbounded)}
	}
	return r, ok
}
