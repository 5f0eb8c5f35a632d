// Package java lowers Java with JML to the core: classes to a declared model, and each method to
// a step that calls its code and asserts its contract. It takes for granted that javac accepts the code.
package java

import (
	"path/filepath"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/java/javaparser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

type node = javaparser.Node

// A Program is the classes of some files.
type Program struct {
	classes []*class
	named   map[string]*class
	arrays  map[*javaType]*javaType // by the type of their elements
	library map[string]*javaType    // the classes of Java's library that are known
	thrown  []*javaType             // the exceptions; the code of each is its place, from 1
	statics *class                  // has the static fields of all, in one object
	// mixed says that some code lets a value of the type Object meet one of another class.
	mixed      bool
	leftOut    []*core.Step     // each has only its error
	imported   map[string]bool  // the simple names that some file imports from Java's library
	unread     map[*node]unread // by the member of the method
	hidden     []*node          // the classes that are not lowered
	quantified []*class         // those over whose instances a quantifier ranges
	declared   bool             // the model has its classes, so that none can be added
}

// Language names the language.
func (*Program) Language() string { return "Java" }

// Read declares the classes of a file and of the others that were given with it.
func Read(files *source.Files, path string, data []byte, others []string) (*decl.Model, error) {
	p := newProgram()
	var errs source.Errors
	errs.Add(p.readFile(path, data))
	for _, other := range others {
		if !source.HasExtension(other, ".java") {
			return nil, source.NewError(source.Unsupported, source.Pos{}, "%s: only .java files can be given with %s", other, path)
		}
		data, err := files.ReadBytes(other)
		if err == nil {
			err = p.readFile(other, data)
		}
		errs.Add(err)
	}
	if len(errs) == 0 {
		errs.Add(source.Attempt(p.resolve))
	}
	if err := errs.Err(); err != nil {
		return nil, err
	}
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	p.separateObject(name)
	return p.declare(name), nil
}

// enabledAnnotation matches the start of an annotation that JML reads unless one of its keys is set.
var enabledAnnotation = lazy.Regexp(`/[/*](-\w+)+@`)

func (p *Program) readFile(path string, data []byte) error {
	file, err := source.Decode(path, data)
	if err != nil {
		return err
	}
	unit, err := javaparser.Parse(file)
	if err != nil {
		return err
	}
	for _, n := range unit.All("importName") {
		if name := n.First("name"); isOfJDK(name) {
			p.imported[lastName(name)] = true
		}
	}
	prefix := ""
	if name := unit.First("packageName").First("name"); name != nil {
		prefix = seq.Join(name.All("id"), ".", func(id *node) string { return id.Text }) + "."
	}
	earlier := len(p.classes)
	err = source.Attempt(func() { p.collect(unit, nil, prefix) })
	p.noteNearAnnotations(file, p.classes[earlier:])
	p.noteHiddenClasses(unit)
	for _, c := range p.classes[earlier:] {
		start := c.member.Pos.Offset
		if at := enabledAnnotation().FindStringIndex(file.Text[start:c.member.Pos.End().Offset]); at != nil {
			c.err = refusal(&node{Pos: file.Span(start+at[0], start+at[1])}, "an annotation with only negative keys")
		}
	}
	return err
}

// collect notes the classes among the members of a file or a class.
func (p *Program) collect(parent *node, outer *class, prefix string) {
	for _, member := range parent.All("member") {
		n := member.First("classDeclaration")
		if n == nil {
			if outer == nil && member.Text != ";" && member.First("enumeration") == nil {
				fail(source.Syntax, member, "a class is expected here")
			}
			continue
		}
		name := n.First("id")
		if p.named[name.Text] != nil {
			fail(source.Duplicate, name, "there is another class with the name %s", name.Text)
		}
		c := newClass(name.Text)
		c.syntax, c.member, c.outer, c.binary = n, member, outer, prefix+name.Text
		c.pkg = prefix
		if outer != nil {
			c.pkg = outer.pkg
		}
		c.abstract = member.Has("abstract") || n.Has("interface")
		p.classes, p.named[c.name] = append(p.classes, c), c
		p.collect(n, c, c.binary+"$")
	}
}

func fail(code remark.Code, at *node, format string, args ...any) {
	source.NewError(code, at.Pos, format, args...).Abort()
}

func unsupported(at *node, what string) {
	fail(source.Unsupported, at, "%s is outside the supported subset of Java and JML", what)
}
