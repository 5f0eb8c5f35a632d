package java

import (
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Call is what a test needs to know of the method that a run calls.
type Call struct {
	// Absent says that Java has no such method: the run is of a model method, or of the initializers of static fields.
	Absent        bool
	Class, Method string   // the binary name of the class; Method is empty for a constructor
	Parameters    []string // the types, as [Program.ClassName] spells them
	Outer         string   // the class of the enclosing object that a constructor also takes, or ""
	// Ended says that the run came to the end of the call, and Thrown with which class of exception, if any.
	Ended  bool
	Thrown string
	// Result is the value that it returned as a trace shows it, or "".
	Result string
}

// A Line is a statement of a step that has run, with the value that a trace notes.
type Line struct{ Text, Note string }

// CallOf describes a run of the step of a method, from the lines of the step itself.
func (p *Program) CallOf(s *core.Step, lines []Line) Call {
	m := seq.Find(p.methods(), func(m *method) bool { return m.place().Pos == s.Pos })
	if s.Op == nil || m.has("model") {
		return Call{Absent: true}
	}
	call := Call{Class: m.owner.binary, Parameters: seq.Map(m.params, func(param parameter) string { return param.t.binaryName() })}
	if c := m.owner; !m.constructor {
		call.Method = m.name
	} else if c.outer != nil && !c.member.Has("static") && !c.outer.isInterface() {
		call.Outer = c.outer.binary
	}
	for _, line := range lines {
		if name, throws := strings.CutPrefix(line.Text, throwsText); throws {
			call.Ended, call.Thrown = true, name
		} else if line.Text == returnsText {
			call.Ended, call.Result = true, line.Note
		}
	}
	return call
}

func (t *javaType) binaryName() string {
	switch {
	case t.elem != nil:
		return t.elem.binaryName() + "[]"
	case t.class != nil:
		return t.class.binary
	}
	return t.name
}

// ClassName returns the binary name of a class, with [] for each dimension of an array. It is "" for the class that has the static fields.
func (p *Program) ClassName(checked *types.Class) string {
	if c := seq.Find(p.classes, func(c *class) bool { return c.checked == checked }); c != nil {
		return c.binaryName()
	}
	return ""
}

// FieldName returns the binary name of the class that declares a field, and its own name. Both are "" for a ghost field, and for the text of a string.
func (p *Program) FieldName(feature *types.Feature) (class, name string) {
	f := seq.Find(p.storedFields(), func(f *field) bool { return f.feature == feature })
	if f.member == nil || f.ghost() {
		return "", ""
	}
	return f.owner.binary, f.name
}
