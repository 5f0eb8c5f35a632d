package atlparser

import (
	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

var compilerComment = lazy.Regexp(`(?m)^[ \t]*--+[ \t]*@atlcompiler[ \t]+(\S+)`)

// compiler returns the name of the compiler that a unit asks for. As in ATL, the first comment before its header counts.
func (r *reader) compiler(header source.Pos) decl.Name {
	at := compilerComment().FindStringSubmatchIndex(r.file.Text[:header.Offset])
	if at == nil {
		return decl.Name{}
	}
	return decl.Name{Text: r.file.Text[at[2]:at[3]], Pos: r.file.At(at[2])}
}
