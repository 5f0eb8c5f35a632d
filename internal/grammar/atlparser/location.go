package atlparser

import (
	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/source"
)

// A Location is a comment that tells ATL's editor where a metamodel is: "-- @path NAME=PATH" or "-- @nsURI NAME=URI".
type Location struct {
	Metamodel string
	IsURI     bool
	Value     string
	Pos       source.Pos // of the value
}

var locationComment = lazy.Regexp(`(?m)^[ \t]*--+[ \t]*@(path|nsURI)[ \t]+([^\s=]+)[ \t]*=[ \t]*(.*\S)`)

func (r *reader) locations() (found []Location) {
	text := r.file.Text
	for _, at := range locationComment().FindAllStringSubmatchIndex(text, -1) {
		found = append(found, Location{text[at[4]:at[5]], text[at[2]:at[3]] == "nsURI", text[at[6]:at[7]], r.file.At(at[6])})
	}
	return found
}
