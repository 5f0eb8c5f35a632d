package yaml

import (
	"strings"
	"unicode"
	"unicode/utf8"

	goyaml "go.yaml.in/yaml/v4"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/source"
)

// places turns the library's lines and columns into offsets in constant time,
// however long a line is. The library ends lines at more characters than editors do.
type places struct {
	text  string
	lines []int // how many characters come before each line
	marks []int // the offset of every markStep-th character
}

const markStep = 16

func newPlaces(text string) places {
	p, count := places{text: text, lines: []int{0}}, 0
	for offset, r := range text {
		if count%markStep == 0 {
			p.marks = append(p.marks, offset)
		}
		count++
		if r == '\n' || r == '\u0085' || r == '\u2028' || r == '\u2029' {
			p.lines = append(p.lines, count)
		}
	}
	return p
}

func (p places) offset(n *goyaml.Node) int { return p.at(n.Line, n.Column) }

func (p places) at(line, column int) int {
	if line < 1 || line > len(p.lines) {
		return len(p.text)
	}
	index := p.lines[line-1] + column - 1
	if index/markStep >= len(p.marks) {
		return len(p.text)
	}
	offset := p.marks[index/markStep]
	for range index % markStep {
		_, size := utf8.DecodeRuneInString(p.text[offset:])
		offset += size
	}
	return offset
}

// pos returns the position of all the text of a node.
func (d *document) pos(n *node) source.Pos { return d.file.Span(n.offset, d.end(n)) }

var (
	quotedScalar   = lazy.Regexp(`^(?s:'(?:[^']|'')*'|"(?:[^"\\]|\\.)*")`)
	closingBracket = lazy.Regexp(`^(?:[\s,]|#.*)*[\]}]`)
)

// end returns the offset after a node.
func (d *document) end(n *node) int {
	raw, end := d.file.Text[n.offset:], n.offset+1
	switch {
	case n.kind == plain && strings.HasPrefix(raw, n.text):
		return n.offset + len(n.text)
	case n.kind == plain, n.kind == block:
		text := d.embed(n)
		return text.Locator()(len(text.Text)).Offset
	case n.scalar():
		return n.offset + len(quotedScalar().FindString(raw))
	case len(n.items) > 0:
		end = max(end, d.end(n.items[len(n.items)-1]))
	case len(n.pairs) > 0:
		end = max(end, d.end(n.pairs[len(n.pairs)-1].value))
	}
	if strings.HasPrefix(raw, "[") || strings.HasPrefix(raw, "{") {
		end += len(closingBracket().FindString(d.file.Text[end:]))
	}
	return end
}

// embed returns the text of a scalar, with the place of each character in the file.
func (d *document) embed(n *node) source.Snippet {
	text, raw := strings.TrimRightFunc(n.text, unicode.IsSpace), d.file.Text[n.offset:]
	switch {
	case n.kind == block:
		return source.Embedded(d.file.At(n.offset+max(strings.IndexByte(raw, '\n'), 0)), text, nil)
	case n.kind == singleQuoted:
		return source.Embedded(d.file.At(n.offset+1), text, doubledQuote)
	case strings.HasPrefix(raw, `"`):
		return source.Embedded(d.file.At(n.offset+1), text, backslash)
	}
	return source.Embedded(d.file.At(n.offset), text, nil)
}

func doubledQuote(raw string) (length, characters int) {
	if strings.HasPrefix(raw, "''") {
		return 2, 1
	}
	return 0, 0
}

func backslash(raw string) (length, characters int) {
	if len(raw) < 2 || raw[0] != '\\' {
		return 0, 0
	}
	switch raw[1] {
	case '\n':
		return 1, 0
	case 'x':
		length = len(`\x00`)
	case 'u':
		length = len(`\u0000`)
		if len(raw) > length && strings.EqualFold(raw[2:3], "d") && raw[3] >= '8' {
			length *= 2 // a surrogate pair
		}
	case 'U':
		length = len(`\U00000000`)
	default:
		length = len(`\n`)
	}
	return min(length, len(raw)), 1
}
