package yaml

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
	"sync"

	goyaml "go.yaml.in/yaml/v4"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/source"
)

// A trap is a common mistake that makes a line invalid YAML. The first group of its pattern is the position of the error.
type trap struct {
	problems      *regexp.Regexp // what the library says
	line          *regexp.Regexp
	message, hint string
}

var traps = sync.OnceValue(func() []trap {
	re := regexp.MustCompile
	const valueStart = `(?:^|:\s|^\s*-\s)\s*`
	inFlow := re(`expected ',' or|expected node content|alphabetic or numeric`)
	afterValue := re(`expected key|expected '-'|mapping values|expected ',' or|document start`)
	return []trap{
		{re(``), re("^(```)"), "this is a fence of Markdown, not YAML", "remove this line and the one that closes it"},
		{re(``), re(`^(?: *|[^:\n]*:)([^\PZ ])`), "this is a no-break or other special space, which YAML does not take for a space",
			"type an ordinary space instead"},
		{re(`tab|cannot start any token`), re(`^ *(\t)`), "YAML does not allow a tab in the indentation", "indent with spaces"},
		{re(`escape|hex[a-z]*decimal`), re(`"(?:[^"\\]|\\[\\"])*(\\[^\\"])`), "YAML does not know this escape in double quotes",
			`write \\ for a backslash, or write the value on the next line after "|"`},
		{re(`alphabetic or numeric`), re(`[\s\[{,][&*][\w-]*([^\P{L}a-zA-Z])`), "the name of an anchor can have only ASCII characters",
			"rename the anchor"},
		{re(`unknown anchor`), re(`(?:^|[\s\[{,])(\*)[\w-]`), "YAML reads a value that starts with * as an alias, and no anchor above has this name",
			"mark the value that it stands for with &; if this is OCL, " + quoteHint},
		{afterValue, re(valueStart + `('(?:[^']|'')*'|"(?:[^"\\]|\\.)*")(?:[^\s,:#\]}'"]|\s+[^\s,:#\]}])`),
			"YAML takes a quote at the start of a value as its own, and ends the value at the closing one", quoteHint},
		{re(`expected key|expected '-'`), re(valueStart + `([\[{]).*[\]}]\s*[^\s,:#\]}]`),
			"YAML takes a bracket at the start of a value as its own, and ends the value at the closing one", quoteHint},
		{inFlow, re(`[{\[,]\s*(?:[^,{}\[\]]*:\s+)?[^\s,{}\[\]"':][^,{}\[\]"]*?[^\s:,{}\[\]]?([\[{])`),
			"inside { } or [ ], YAML does not allow [ or { in a value without quotes",
			`put the value in double quotes, as in {type: "Book[*]"}, or write one key on each line`},
		{inFlow, re(`[{\[].*\s(#)`), hashTrap + ", which hides the closing bracket", quoteHint},
		{inFlow, re(`[{,][^,{}\[\]]*?:\s+[^\s,{}\[\]"'][^,{}\[\]]*?(:)\s`), colonTrap, quoteHint},
		{re(`mapping values|expected ':'`), re(`^\s*[\pL\pN_.$-]+(:)[^\s:=]`), "YAML needs a space after the colon of a key", "put one there"},
		{re(`mapping values`), re(`^.*?:\s+\S.*?(:)(?:\s|$)`), colonTrap, quoteHint},
		{re(`mapping values`), re(`^.*?(:)(?:\s|$)`), "YAML reads this line as more of the value above it, where \": \" is not allowed",
			"if this is a key, mend its indentation; if it is OCL, " + quoteHint},
		{re(`cannot start any token|alphabetic or numeric|not allowed in this context|expected comment or line break|expected node content`),
			re(`(?:^\s*(?:-\s+)?|:\s+)([*&@%|>?,\]}` + "`" + `]|-\s)`), "YAML does not allow this character at the start of a value without quotes", quoteHint},
	}
})

// wordings replace those of the library's messages that do not say what to look for.
var wordings = map[string]string{
	"did not find expected key":           "this line does not fit in with the keys above it; check its indentation",
	"did not find expected '-' indicator": "this line does not fit in with the list above it; check its indentation",
	"could not find expected ':'":         `expected "key: value"; check the indentation, and the space after the colon`,
	"found unexpected end of stream":      "a quote is never closed",
	"did not find expected ',' or '}'":    "a { is not closed, or a comma is missing after it",
	"did not find expected ',' or ']'":    "a [ is not closed, or a comma is missing after it",
}

// foundLate matches the problems that the library notices after it has left the line at fault.
var foundLate = lazy.Regexp(`expected ':'|end of stream|expected ',' or|document indicator`)

// syntaxError places the library's error, and names the trap that the line has fallen into.
func syntaxError(file *source.File, err error) *source.Error {
	fault, ok := errors.AsType[*goyaml.LoadError](err)
	if !ok {
		return source.NewError(source.Syntax, file.At(0), "this is not YAML: %v", err)
	}
	text, places := file.Text, newPlaces(file.Text)
	at := fault.Mark.Index // the only place that a character which YAML forbids is given
	if fault.Mark.Line > 0 {
		at = places.at(fault.Mark.Line, fault.Mark.Column)
	}
	if overOwnDepth(err) {
		return nestingError(file.At(at))
	}
	suspects := []int{at}
	if foundLate().MatchString(fault.Message) && fault.ContextMark.Line > 0 && fault.ContextMark.Line != fault.Mark.Line {
		at = places.at(fault.ContextMark.Line, fault.ContextMark.Column)
		suspects = append([]int{at}, suspects...)
	}
	start, line := lineAround(text, at)
	if _, above := lineAround(text, max(start-1, 0)); !keyStart().MatchString(above) && strings.Contains(above, ":") && !strings.Contains(above, ": ") {
		suspects = append([]int{max(start-1, 0)}, suspects...) // a key that YAML took for a value spoils the next line
	}
	for _, t := range traps() {
		for _, offset := range suspects {
			start, line := lineAround(text, offset)
			if match := t.line.FindStringSubmatchIndex(line); match != nil && t.problems.MatchString(fault.Message) {
				return &source.Error{Code: source.Syntax, Pos: file.At(start + match[2]), Message: t.message, Hint: t.hint}
			}
		}
	}
	if strings.HasPrefix(fault.Message, "did not find expected") && !keyStart().MatchString(line) && start > 0 {
		if from, above := lineAround(text, start-1); commentInLine().MatchString(above) {
			return source.NewError(source.Syntax, file.At(from+commentInLine().FindStringSubmatchIndex(above)[2]),
				"%s, which ends the value before its next line", hashTrap).WithHint(quoteHint)
		}
	}
	return source.NewError(source.Syntax, file.At(at), "this is not YAML: %s", cmp.Or(wordings[fault.Message], fault.Message))
}

// keyStart matches a line that starts with a key or an item.
var keyStart = lazy.Regexp(`^\s*(?:[^\s:]+:|-)(?:[ \t]|$)`)

// lineAround returns the line that holds an offset, and where it starts.
func lineAround(text string, offset int) (start int, line string) {
	start = strings.LastIndexByte(text[:min(offset, len(text))], '\n') + 1
	line, _, _ = strings.Cut(text[start:], "\n")
	return start, line
}
