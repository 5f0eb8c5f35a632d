package emfvm

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	ocl "github.com/oclfind/oclfind/internal/ocl/library"
)

func (c *call) text() string         { return string(c.self.(text)) }
func (c *call) textArg(i int) string { return string(argument[text](c, i)) }

func length(c *call) datum { return integer(len(units(c.text()))) }

func mapping(f func(string) string) operation {
	return operation{0, func(c *call) datum { return text(f(c.text())) }}
}

func testing(f func(s, part []uint16) bool) operation {
	return operation{1, func(c *call) datum { return boolean(f(units(c.text()), units(c.textArg(0)))) }}
}

func searching(find func(s, part []uint16) int) operation {
	return operation{1, func(c *call) datum { return integer(find(units(c.text()), units(c.textArg(0)))) }}
}

// Java changes the case by Unicode's full mapping, in which one character can become several.
func upper(s string) string { return cases.Upper(language.Und).String(s) }
func lower(s string) string { return cases.Lower(language.Und).String(s) }

// caseless returns what Java compares where it ignores the case.
func (c *call) caseless(s string) string {
	return strings.Map(func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }, c.whole(s, c.name))
}

func stringOperations() operations {
	concat := operation{1, func(c *call) datum {
		both := joined(c.text(), c.spell(c.args[0]))
		c.spend(len(both))
		return both
	}}
	written := func(c *call) datum { c.textArg(0); return boolean(true) } // No file is written.
	ops := operations{
		"+": concat, "concat": concat, "size": {0, length},
		"toUpper": mapping(upper), "toLower": mapping(lower),
		"startsWith": testing(hasPrefix), "endsWith": testing(hasSuffix),
		"indexOf": searching(firstPlace), "lastIndexOf": searching(lastPlace),
		"toSequence": {0, func(c *call) datum {
			return sequence(seq.Map(units(c.text()), func(u uint16) datum { return ofUnits([]uint16{u}) })...)
		}},
		"substring": {2, substring}, "replaceAll": {2, replaceCharacter},
		"split": byPattern(ocl.Split, 1), "regexReplaceAll": byPattern(ocl.ReplaceAll, 2),
		"toInteger": {0, toInteger}, "toReal": {0, toReal},
		"println": {0, func(*call) datum { return undefined{} }},
		"writeTo": {1, written}, "writeToWithCharset": {2, written},
	}
	comparisons(ops, func(c *call) (integer, integer) { return compareTo(c.text(), c.textArg(0)), 0 })
	return ops
}

func substring(c *call) datum {
	all, start, end := units(c.text()), int(truncated(c.number(0)))-1, int(truncated(c.number(1)))
	if start < 0 || start > end || end > len(all) {
		return c.abort(defect.OutOfRange, c.pos, "substring gets %d to %d in a string of %d characters, and aborts", start+1, end, len(all))
	}
	return ofUnits(all[start:end])
}

// replaceCharacter looks only at the first unit of each argument.
func replaceCharacter(c *call) datum {
	old, with := units(c.textArg(0)), units(c.textArg(1))
	if len(old) == 0 || len(with) == 0 {
		return c.abort(defect.OutOfRange, c.pos, "replaceAll gets an empty string, and aborts")
	}
	return replaced(units(c.text()), old[:1], with[:1])
}

// replaced returns a text with another part for each occurrence of one. An empty part occurs before each unit, and at the end.
func replaced(s, old, with []uint16) text {
	var result []uint16
	for {
		found := hasPrefix(s, old)
		if found {
			result, s = append(result, with...), s[len(old):]
		}
		if len(s) == 0 {
			return ofUnits(result)
		}
		if !found || len(old) == 0 {
			result, s = append(result, s[0]), s[1:]
		}
	}
}

func toInteger(c *call) datum {
	n, err := strconv.ParseInt(c.text(), 10, 32)
	if err != nil {
		return c.abort(defect.BadConversion, c.pos, "toInteger gets %s, and aborts", c.pretty(c.self, true))
	}
	return integer(n)
}

var javaDouble = lazy.Regexp(`^([+-]?(?:NaN|Infinity)|[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)[fFdD]?$`)

func toReal(c *call) datum {
	match := javaDouble().FindStringSubmatch(trim(c.text()))
	if match == nil {
		return c.abort(defect.BadConversion, c.pos, "toReal gets %s, and aborts", c.pretty(c.self, true))
	}
	x, _ := strconv.ParseFloat(match[1], 64) // one that is too large is infinite, as in Java
	return double(x)
}

func trim(s string) string { return strings.TrimFunc(s, func(r rune) bool { return r <= ' ' }) }

// compareTo is the difference of the first units that differ, or else of the lengths.
func compareTo(a, b string) integer {
	x, y := units(a), units(b)
	for i, u := range x[:min(len(x), len(y))] {
		if u != y[i] {
			return integer(u) - integer(y[i])
		}
	}
	return integer(len(x) - len(y))
}
