package xmltree

import (
	"encoding/xml"
	"maps"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
)

// TextBefore returns the text that an element which was parsed has before its child i,
// or after the last if i is their number, and the place where that starts.
func (e *Element) TextBefore(i int) (string, source.Pos) {
	if len(e.Children) == 0 {
		return e.Text, e.TextPos
	}
	file, start, end := e.Pos.File, e.TextPos.Offset, e.end
	if i > 0 {
		start = e.Children[i-1].end
	}
	if i < len(e.Children) {
		end = e.Children[i].Pos.Offset
	} else {
		end = strings.LastIndexByte(file.Text[:end], '<')
	}
	raw := file.Text[start:end]
	pos := file.Span(end-len(strings.TrimLeft(raw, " \t\n")), end)
	if !strings.ContainsAny(raw, "<&") {
		return raw, pos
	}
	var text strings.Builder
	for decoder := xml.NewDecoder(strings.NewReader(raw)); ; {
		token, err := decoder.RawToken()
		if err != nil { // it has been parsed once, so this is its end
			return text.String(), pos
		}
		if data, ok := token.(xml.CharData); ok {
			text.Write(data)
		}
	}
}

// Markup returns an element that was parsed as its file has it, with the namespaces that it inherits, so that it means the same anywhere.
func (e *Element) Markup() string {
	text := e.Pos.File.Text[e.Pos.Offset:e.end]
	declared := map[string]bool{}
	var inherited strings.Builder
	for n := e.namespaces; n != nil; n = n.outer {
		isOwn := n == e.namespaces && (e.Parent == nil || n != e.Parent.namespaces)
		for _, prefix := range slices.Sorted(maps.Keys(n.uris)) {
			if !isOwn && !declared[prefix] && (prefix == "" || strings.Contains(text, prefix+":")) {
				inherited.WriteString(" " + strings.TrimSuffix("xmlns:"+prefix, ":") + `="` + escaper.Replace(n.uris[prefix]) + `"`)
			}
			declared[prefix] = true
		}
	}
	// The parser takes a prefix that nothing declares for its own namespace, and another document must not give it a different one.
	for rest := []*Element{e}; len(rest) > 0; rest = append(rest[1:], rest[0].Children...) {
		for _, a := range append([]Attr{{Name: rest[0].Name}}, rest[0].Attrs...) {
			if prefix := a.Name.Space; !declared[prefix] {
				if declared[prefix] = true; IsName(prefix) && strings.Contains(text, prefix+":") {
					inherited.WriteString(" xmlns:" + prefix + `="` + prefix + `"`)
				}
			}
		}
	}
	afterName := strings.IndexAny(text, " \t\n/>")
	return text[:afterName] + inherited.String() + text[afterName:]
}
