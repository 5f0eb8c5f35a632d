package xmltree

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
)

// This file reads the references of XMI.

// A Link is a reference as it is written.
type Link struct {
	Text string
	Pos  source.Pos
	Type string // the local name of the type of what it leads to, if an element says so
}

// Links returns the references that a feature of e holds, as an attribute or as child elements.
func (e *Element) Links(feature string) []Link {
	var found []Link
	if a := e.Attr("", feature); a != nil {
		for _, text := range References(a.Value) {
			found = append(found, Link{Text: text, Pos: a.ValuePos})
		}
	}
	for _, child := range e.All(feature) {
		if a := child.Proxy(); a != nil {
			name, _, _ := child.Type()
			found = append(found, Link{a.Value, a.ValuePos, name.Local})
		}
	}
	return found
}

// Proxy returns the attribute by which e only refers to an element elsewhere, or nil.
func (e *Element) Proxy() *Attr {
	if href := e.Attr("", "href"); href != nil {
		return href
	}
	return e.Attr(XMI, "idref")
}

// SplitReference cuts a reference into the URI of a file, which is empty for its own, and what it names there.
func SplitReference(text string) (uri, fragment string) {
	if uri, fragment, external := strings.Cut(text, "#"); external {
		return uri, fragment
	}
	return "", text
}

// BySegment returns the children of e by every segment that a path can name them with: @feature.2, Name and Name.1.
func (e *Element) BySegment() map[string]*Element {
	named, count := map[string]*Element{}, map[string]int{}
	for _, child := range e.Children {
		for _, key := range []string{"@" + child.Name.Local, child.Get("name")} {
			if count[key] == 0 {
				named[key] = child
			}
			named[key+"."+strconv.Itoa(count[key])] = child
			count[key]++
		}
	}
	return named
}

// References splits a list of references. It drops the type that EMF writes
// before a reference to another file.
func References(list string) []string {
	words := strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(" \t\r\n", r) })
	var references []string
	for i, word := range words {
		isType := strings.Contains(word, ":") && !strings.ContainsAny(word, "#/") && i+1 < len(words) && strings.Contains(words[i+1], "#")
		if !isType {
			references = append(references, word)
		}
	}
	return references
}

// DecodeURI replaces escapes such as %20. A text with a stray per cent sign stays as it is.
func DecodeURI(text string) string {
	if decoded, err := url.PathUnescape(text); err == nil {
		return decoded
	}
	return text
}
