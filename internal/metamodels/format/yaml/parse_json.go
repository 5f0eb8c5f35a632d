package yaml

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
)

// parseJSON returns the tree of the file, or nil after a syntax error. A YAML
// parser will not do, since it refuses surrogate pairs and some white space.
func (d *document) parseJSON() *node {
	text := d.file.Text
	if strings.TrimSpace(text) == "" {
		return &node{}
	}
	// Only a scan of the whole text gives the offset of an error.
	if err := json.Unmarshal([]byte(text), new(json.RawMessage)); err != nil {
		offset := 0
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset = max(int(syntax.Offset)-1, 0)
		}
		if overOwnDepth(err) {
			d.errs.Add(nestingError(d.file.At(offset)))
			return nil
		}
		e := d.errs.Report(source.Syntax, d.file.At(offset), "this is not JSON: %v", err)
		if rest := text[offset:]; strings.HasPrefix(rest, "/") || strings.HasPrefix(rest, "#") {
			e.Hint = "JSON has no comments; YAML has"
		} else if strings.IndexAny(rest, "]}") == 0 && strings.HasSuffix(strings.TrimSpace(text[:offset]), ",") {
			e.Hint = "remove the comma after the last entry"
		}
		return nil
	}
	p := jsonParser{document: d, decoder: json.NewDecoder(strings.NewReader(text))}
	p.decoder.UseNumber()
	root := p.value(0)
	if p.tooDeep != nil {
		d.errs.Add(nestingError(d.pos(p.tooDeep)))
		return nil
	}
	return root
}

// A jsonParser reads text that is known to be JSON, so that no token can fail.
type jsonParser struct {
	*document
	decoder *json.Decoder
	tooDeep *node
}

func (p *jsonParser) value(depth int) *node {
	text := p.file.Text
	n := &node{flow: true, offset: len(text) - len(strings.TrimLeft(text[p.decoder.InputOffset():], " \t\n,:"))}
	if depth > maxNesting && p.tooDeep == nil {
		p.tooDeep = n
	}
	token, _ := p.decoder.Token()
	switch token {
	case json.Delim('['):
		for n.kind = list; p.decoder.More(); {
			n.items = append(n.items, p.value(depth+1))
		}
	case json.Delim('{'):
		for n.kind = mapping; p.decoder.More(); {
			n.pairs = append(n.pairs, pair{p.value(depth + 1), p.value(depth + 1)})
		}
		n.pairs = p.distinct(n.pairs)
	default:
		if s, ok := token.(string); ok {
			n.kind, n.text = doubleQuoted, s
		} else if token != nil { // null is blank, so that it cannot pass for a name
			n.text = text[n.offset:p.decoder.InputOffset()]
		}
		return n
	}
	_, _ = p.decoder.Token() // the closing bracket
	return n
}
