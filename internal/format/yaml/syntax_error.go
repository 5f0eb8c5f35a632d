package yaml

import (
	"bytes"
	"cmp"
	"io"
	"regexp"
	"slices"
	"sort"
	"strings"
	"sync"
	"unicode"

	"github.com/oclfind/oclfind/internal/source"
)

const (
	quoteHint = `put the whole value in double quotes, or write it on the next line after "|"`
	colonTrap = `YAML reads ": " in a value without quotes as the end of a key`
	hashTrap  = `YAML reads " #" as the start of a comment`
)

// A trap is a way in which a line breaks YAML. The first group of its pattern is the place to blame.
type trap struct {
	problems      *regexp.Regexp // what the library says
	line          *regexp.Regexp
	message, hint string
}

var traps = sync.OnceValue(func() []trap {
	re := regexp.MustCompile
	inFlow := re(`expected ',' or|expected node content|alphabetic or numeric`)
	return []trap{
		{re(`tab|cannot start any token`), re(`^ *(\t)`), "YAML does not allow a tab in the indentation", "indent with spaces"},
		{re(`escape|hexdecimal`), re(`"(?:[^"\\]|\\[\\"])*(\\[^\\"])`), "YAML does not know this escape in double quotes",
			`write \\ for a backslash, or write the value on the next line after "|"`},
		{re(`expected key|expected '-'|mapping values|expected ',' or`), re(`(?:^|:\s|^\s*-\s)\s*('(?:[^']|'')*'|"(?:[^"\\]|\\.)*")\s*[^\s,:#\]}'"]`),
			"YAML takes a quote at the start of a value as its own, and ends the value at the closing one", quoteHint},
		{inFlow, re(`[{\[,]\s*(?:[^,{}\[\]]*:\s+)?[^\s,{}\[\]"':][^,{}\[\]"]*?[^\s:,{}\[\]]?([\[{?])`),
			"inside { } or [ ], YAML does not allow [, { or ? in a value without quotes",
			`put the value in double quotes, as in {type: "Book[*]"}, or write one key on each line`},
		{inFlow, re(`[{\[].*\s(#)`), hashTrap + ", which hides the closing bracket", quoteHint},
		{inFlow, re(`[{,][^,{}\[\]]*?:\s+[^\s,{}\[\]"'][^,{}\[\]]*?(:)\s`), colonTrap, quoteHint},
		{re(`mapping values`), re(`^.*?:\s+\S.*?(:)(?:\s|$)`), colonTrap, quoteHint},
		{re(`mapping values`), re(`^.*?(:)(?:\s|$)`), "YAML reads this line as more of the value above it, where \": \" is not allowed",
			"if this is a key, mend its indentation; if it is OCL, " + quoteHint},
		{re(`cannot start any token|alphabetic or numeric|not allowed in this context|expected comment or line break`),
			re(`:\s+([-*&@%|>?` + "`])"), "YAML does not allow this character at the start of a value without quotes", quoteHint},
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
	"exceeded max depth of 10000":         "the nesting is over the limit",
}

var (
	errorPrefix = regexp.MustCompile(`^yaml: (line \d+: )?`)
	hashBefore  = regexp.MustCompile(`^( *)(?:[^#]*?\s)??(#)`)
	oddSpace    = regexp.MustCompile(`(?m)^(?: *|[^:\n]*:)([^\PZ ])`)
)

// syntaxError finds the place of the library's error, and names the trap that the line has fallen into.
func syntaxError(file *source.File, err error) *source.Error {
	problem := errorPrefix.ReplaceAllString(err.Error(), "")
	start, line := failingLine(file.Text, err)
	// The line that a no-break space spoils may be taken for the start of a value, so that the next one fails.
	from := strings.LastIndexByte(file.Text[:max(start-1, 0)], '\n') + 1
	if match := oddSpace.FindStringSubmatchIndex(file.Text[from : start+len(line)]); match != nil {
		return source.Errorf(file.At(from+match[2]), "this is a no-break or other special space, which YAML does not take for a space").
			WithHint("type an ordinary space instead")
	}
	for _, t := range traps() {
		if match := t.line.FindStringSubmatchIndex(line); match != nil && t.problems.MatchString(problem) {
			return &source.Error{Pos: file.At(start + match[2]), Message: t.message, Hint: t.hint}
		}
	}
	indent := len(line) - len(strings.TrimLeftFunc(line, unicode.IsSpace))
	if match := hashBefore.FindStringSubmatchIndex(file.Text[from:start]); match != nil && indent > match[3] && problem == "did not find expected key" {
		return source.Errorf(file.At(from+match[4]), "%s, which ends the value before its next line", hashTrap).WithHint(quoteHint)
	}
	return source.Errorf(file.At(start+indent), "this is not YAML: %s", cmp.Or(wordings[problem], problem))
}

// failingLine returns the first line with which text fails as it does in whole.
// The library's own line is often that of the enclosing mapping, or missing.
func failingLine(text string, failure error) (offset int, line string) {
	reader := &lineReader{rest: text}
	_, _ = documents(reader) // it fails again, and has then read little more than the faulty line
	lines := slices.Collect(strings.Lines(text[:len(text)-len(reader.rest)]))
	ends := make([]int, len(lines)+1)
	for i, line := range lines {
		ends[i+1] = ends[i] + len(line)
	}
	fails := func(count int) bool {
		_, err := documents(strings.NewReader(text[:ends[count]]))
		return err != nil && err.Error() == failure.Error()
	}
	high, step := len(lines), 1
	for ; high-step > 0 && fails(high-step); step *= 2 {
		high -= step
	}
	low := max(high-step, 0)
	last := low + sort.Search(high-low-1, func(i int) bool { return fails(low + i + 1) })
	line, _, _ = strings.Cut(text[ends[last]:], "\n")
	return ends[last], strings.TrimSuffix(line, "\r")
}

// A lineReader gives at most one line at a time.
type lineReader struct{ rest string }

func (r *lineReader) Read(p []byte) (int, error) {
	if r.rest == "" {
		return 0, io.EOF
	}
	n := copy(p, r.rest)
	if end := bytes.IndexByte(p[:n], '\n'); end >= 0 {
		n = end + 1
	}
	r.rest = r.rest[n:]
	return n, nil
}
