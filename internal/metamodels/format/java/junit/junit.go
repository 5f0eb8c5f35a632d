// Package junit writes counterexamples to the contracts of Java methods as JUnit 4 tests.
package junit

import (
	_ "embed" // for the support code
	"fmt"
	"path/filepath"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/java"
	"github.com/oclfind/oclfind/internal/metamodels/trace"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

//go:embed support.java.txt
var support string

var classFile = lazy.Regexp(`^[\pL_$][\pL\pN_$]*\.java$`)

// CheckPath refuses a file whose name no class can have.
func CheckPath(path string) error {
	if !classFile().MatchString(filepath.Base(path)) {
		return source.NewError(source.Invalid, source.Pos{}, "%s: a file of JUnit tests names a class, as in ListTest.java", path)
	}
	return nil
}

// Write returns a test class, named after its file if it has one. Each test builds the heap before a run, makes the call, and compares what happens with the run.
func Write(path string, violations []trace.Violation) []byte {
	program, className := violations[0].Model.Decl.Program.(*java.Program), "CounterexampleTest"
	if path != "" {
		className = strings.TrimSuffix(filepath.Base(path), ".java")
	}
	var b strings.Builder
	fmt.Fprintf(&b, "// Each test fails for as long as the call does what its counterexample says.\npublic class %s {\n", className)
	for i, v := range violations {
		t := &test{program, &b}
		fmt.Fprintf(&b, "    @org.junit.Test(timeout = 10000)\n    public void counterexample%d() throws Throwable {\n", i+1)
		t.write(v)
		b.WriteString("    }\n\n")
	}
	return []byte(b.String() + support + "}\n")
}

type test struct {
	*java.Program
	out *strings.Builder
}

func (t *test) line(format string, args ...any) { fmt.Fprintf(t.out, "        "+format+"\n", args...) }

func (t *test) write(v trace.Violation) {
	before, run := v.Trace.Start, v.Trace.Runs[0]
	own := seq.Filter(run.Statements, func(s step.Executed) bool { return s.Depth == 0 })
	call := t.CallOf(run.Step, seq.Map(own, func(s step.Executed) java.Line { return java.Line{Text: s.Text, Note: s.Note} }))
	problem := quote(v.Constraint + ": " + v.Message)
	if call.Absent {
		t.line("// The counterexample is no call that Java can make.")
		t.line(`throw new AssertionError("not compared: " + %s);`, problem)
		return
	}
	for _, o := range before.Objects {
		if class := t.ClassName(o.Class); strings.HasSuffix(class, "[]") {
			t.line("Object %s = array(%s, %d);", spell(o), quote(strings.TrimSuffix(class, "[]")), len(elements(o)))
		} else if class == "java.lang.String" {
			t.line("Object %s = new String(%s);", spell(o), quote(textOf(o)))
		} else if class != "" {
			t.line("Object %s = make(%s);", spell(o), quote(class))
		}
	}
	for _, o := range before.Objects {
		t.eachSlot(o, func(slot string, held value.Value) { t.line("set(%s, %s);", slot, spell(held)) })
	}
	receiver, args, parameters := "null", seq.Map(run.Args, spell), call.Parameters
	if len(args) > len(parameters) {
		receiver, args = args[0], args[1:]
	}
	if call.Outer != "" {
		args, parameters = append([]string{"make(" + quote(call.Outer) + ")"}, args...), append([]string{call.Outer}, parameters...)
	}
	t.line("Outcome outcome = call(%s, %s, %s, new String[] {%s}, new Object[] {%s});", receiver, quote(call.Class), quote(call.Method), seq.Join(parameters, ", ", quote), strings.Join(args, ", "))
	if !call.Ended {
		t.line("// The counterexample stops inside the call, so it does not say how the call ends.")
		t.line(`throw new AssertionError("not compared: " + %s, outcome.thrown);`, problem)
		return
	}
	t.line("boolean same = outcome.threw(%s);", quote(call.Thrown))
	if o := before.Object(call.Result); o != nil {
		t.line("same &= outcome.result == %s;", spell(o))
	} else if call.Result != "" && run.After.Object(call.Result) == nil {
		t.line("same &= outcome.returned(%s);", quote(call.Result))
	}
	for _, o := range before.Objects {
		t.eachSlot(run.After.Object(o.Name), func(slot string, held value.Value) {
			if made, ok := held.(*value.Object); ok && before.Object(made.Name) == nil {
				t.line("same &= get(%s) != null;", slot)
			} else {
				t.line("same &= is(get(%s), %s);", slot, spell(held))
			}
		})
	}
	t.line(`if (same) throw new AssertionError("reproduced: " + %s, outcome.thrown);`, problem)
}

// eachSlot visits the fields or elements of an object, each as the arguments by which set and get name it.
func (t *test) eachSlot(o *value.Object, visit func(slot string, held value.Value)) {
	holder := t.ClassName(o.Class)
	if strings.HasSuffix(holder, "[]") {
		for i, element := range elements(o) {
			visit(fmt.Sprintf("%s, %d", spell(o), i), element)
		}
		return
	}
	object := spell(o)
	if holder == "" {
		object = "null"
	}
	for _, f := range o.Class.Features {
		if class, name := t.FieldName(f); name != "" {
			var held value.Value = value.Null
			if stored := o.Stored(f); len(stored) > 0 {
				held = stored[0]
			}
			visit(object+", "+quote(class)+", "+quote(name), held)
		}
	}
}

// textOf returns a text for a string. Where the code compares texts, the string has a number that stands for its own.
func textOf(o *value.Object) string {
	for _, f := range o.Class.Own {
		if number := o.Get(f).String(); number != "0" {
			return number
		}
	}
	return ""
}

func elements(array *value.Object) []value.Value {
	stored := array.Stored(array.Class.Own[0])
	if len(stored) == 1 {
		if list, ok := stored[0].(*value.Collection); ok {
			return value.Inside(list)
		}
	}
	return stored
}

// spell returns a value as an expression of Java. A number is a long, which the support code narrows.
func spell(v value.Value) string {
	switch v := v.(type) {
	case *value.Object:
		return v.Name
	case value.Number:
		return v.String() + "L"
	}
	return v.String()
}

// quote returns a string literal of Java. The texts are on one line.
func quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}
