package emfvm

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/defect"
)

// Positions count code points, as everywhere in oclfind. Java counts a character beyond U+FFFF twice.

func (c *call) text() string         { return string(c.self.(text)) }
func (c *call) textArg(i int) string { return string(argument[text](c, i)) }

func length(c *call) datum { return integer(utf8.RuneCountInString(c.text())) }

func mapping(f func(string) string) operation {
	return operation{0, func(c *call) datum { return text(f(c.text())) }}
}

func testing(f func(s, t string) bool) operation {
	return operation{1, func(c *call) datum { return boolean(f(c.text(), c.textArg(0))) }}
}

func searching(find func(s, part string) int) operation {
	return operation{1, func(c *call) datum {
		i := find(c.text(), c.textArg(0))
		if i < 0 {
			return integer(-1)
		}
		return integer(utf8.RuneCountInString(c.text()[:i]))
	}}
}

func texts(list []string) datum {
	return sequence(seq.Map(list, func(s string) datum { return text(s) })...)
}

func stringOperations() operations {
	concat := operation{1, func(c *call) datum {
		joined := c.text() + c.spell(c.args[0])
		c.spend(len(joined))
		return text(joined)
	}}
	written := func(c *call) datum { c.textArg(0); return boolean(true) } // No file is written.
	ops := operations{
		"+": concat, "concat": concat, "size": {0, length},
		"toUpper": mapping(strings.ToUpper), "toLower": mapping(strings.ToLower),
		"startsWith": testing(strings.HasPrefix), "endsWith": testing(strings.HasSuffix),
		"indexOf": searching(strings.Index), "lastIndexOf": searching(strings.LastIndex),
		"toSequence": {0, func(c *call) datum { return texts(strings.Split(c.text(), "")) }},
		"substring":  {2, substring}, "replaceAll": {2, replaceCharacter}, "split": {1, split},
		"regexReplaceAll": {2, func(c *call) datum { return text(c.pattern("%s").ReplaceAllString(c.text(), c.replacement())) }},
		"toInteger":       {0, toInteger}, "toReal": {0, toReal},
		"println": {0, func(*call) datum { return undefined{} }},
		"writeTo": {1, written}, "writeToWithCharset": {2, written},
	}
	comparisons(ops, func(c *call) (string, string) { return c.text(), c.textArg(0) })
	return ops
}

func substring(c *call) datum {
	runes, start, end := []rune(c.text()), int(truncated(c.number(0)))-1, int(truncated(c.number(1)))
	if start < 0 || start > end || end > len(runes) {
		return c.abort(defect.OutOfRange, c.pos, "substring gets %d to %d in a string of %d characters, and aborts", start+1, end, len(runes))
	}
	return text(runes[start:end])
}

// replaceCharacter looks only at the first character of each argument.
func replaceCharacter(c *call) datum {
	old, with := []rune(c.textArg(0)), []rune(c.textArg(1))
	if len(old) == 0 || len(with) == 0 {
		return c.abort(defect.OutOfRange, c.pos, "replaceAll gets an empty string, and aborts")
	}
	return text(strings.ReplaceAll(c.text(), string(old[0]), string(with[0])))
}

// pattern compiles the first argument, in the place of the %s in a frame.
func (c *call) pattern(frame string) *regexp.Regexp {
	compiled, err := regexp.Compile(strings.Replace(frame, "%s", c.textArg(0), 1))
	if err != nil {
		c.giveUp("the regular expression %s", c.pretty(c.args[0], true))
	}
	return compiled
}

var inReplacement = lazy.Regexp(`(?s)\\.|\$\d|\$|\\`)

// replacement returns the second argument, which has Java's escapes, with those of Go.
func (c *call) replacement() string {
	return inReplacement().ReplaceAllStringFunc(c.textArg(1), func(special string) string {
		switch {
		case len(special) == 1:
			c.abort(defect.BadValue, c.pos, "%s gets a replacement with a stray %s, and aborts", c.name, special)
		case special[0] == '$':
			return "${" + special[1:] + "}"
		}
		return strings.ReplaceAll(special[1:], "$", "$$")
	})
}

// split drops the empty pieces at the end, unless nothing matches.
func split(c *call) datum {
	if !c.pattern("%s").MatchString(c.text()) || c.text() == "" {
		return sequence(c.self)
	}
	pieces := c.pattern("%s").Split(c.text(), -1)
	for len(pieces) > 0 && pieces[len(pieces)-1] == "" {
		pieces = pieces[:len(pieces)-1]
	}
	return texts(pieces)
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

// compareTo is the difference of the first characters that differ, or else of the lengths.
func compareTo(a, b string) datum {
	x, y := []rune(a), []rune(b)
	for i, r := range x[:min(len(x), len(y))] {
		if r != y[i] {
			return integer(r - y[i])
		}
	}
	return integer(len(x) - len(y))
}

func replaceFirst(c *call) datum {
	pattern := c.pattern("%s")
	at := pattern.FindStringSubmatchIndex(c.text())
	if at == nil {
		return c.self
	}
	return text(slices.Concat([]byte(c.text()[:at[0]]), pattern.ExpandString(nil, c.replacement(), c.text(), at), []byte(c.text()[at[1]:])))
}
