package api

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "add what is new to api.txt")

const (
	module = "github.com/oclfind/oclfind/"
	root   = "../../.."
	record = root + "/api.txt"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func runGo(t *testing.T, dir string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, &stderr)
	}
	return string(output)
}

// exported returns a line for each thing that another module can name.
func exported(t *testing.T) (lines []string) {
	paths := slices.DeleteFunc(strings.Fields(runGo(t, root, "list", "-f", `{{if ne .Name "main"}}{{.ImportPath}}{{end}}`, "./...")),
		func(path string) bool { return strings.Contains(path+"/", "/internal/") })
	compiled := map[string]string{}
	for line := range strings.Lines(runGo(t, root, append([]string{"list", "-deps", "-export", "-f", "{{.ImportPath}} {{.Export}}"}, paths...)...)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		compiled[path] = file
	}
	imports := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	for _, path := range paths {
		// Reading the folders tells go test that a cached result rests on them.
		must(os.ReadDir(root))
		must(os.ReadDir(filepath.Join(root, strings.TrimPrefix(path, module))))
		scope := must(imports.Import(path)).Scope()
		for _, name := range scope.Names() {
			if object := scope.Lookup(name); object.Exported() {
				lines = append(lines, describe(object)...)
			}
		}
	}
	return lines
}

// qualify spells an internal package in full, so that the test can refuse it.
func qualify(p *types.Package) string {
	if strings.Contains(p.Path(), "/internal/") {
		return p.Path()
	}
	return p.Name()
}

func describe(object types.Object) []string {
	lines := []string{types.ObjectString(object, qualify)}
	switch object := object.(type) {
	case *types.Const:
		lines[0] += " = " + object.Val().ExactString()
	case *types.TypeName:
		name := types.TypeString(object.Type(), qualify)
		if fields, ok := object.Type().Underlying().(*types.Struct); ok && !object.IsAlias() {
			lines[0] = "type " + name + " struct"
			for field := range fields.Fields() {
				if field.Exported() {
					lines = append(lines, fmt.Sprintf("field %s.%s %s", name, field.Name(), types.TypeString(field.Type(), qualify)))
				}
			}
		}
		for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
			if method.Obj().Exported() {
				lines = append(lines, types.ObjectString(method.Obj(), qualify))
			}
		}
	}
	return lines
}

func TestRecord(t *testing.T) {
	now := exported(t)
	promised := strings.FieldsFunc(string(must(os.ReadFile(record))), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range promised {
		if !slices.Contains(now, line) {
			t.Errorf("api.txt promises what is gone or has changed: %s", line)
		}
	}
	for _, line := range now {
		if strings.Contains(line, "/internal/") {
			t.Errorf("an internal type shows: %s", line)
		} else if !*update && !slices.Contains(promised, line) {
			t.Errorf("this is new, and -update would promise it for good: %s", line)
		}
	}
	if *update && !t.Failed() {
		if err := os.WriteFile(record, []byte(strings.Join(now, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// The program is that of the manual.
func TestAnotherModule(t *testing.T) {
	_, program, _ := strings.Cut(strings.ReplaceAll(string(must(os.ReadFile(root+"/docs/guides/embed-the-finder.md"))), "\r", ""), "```go\n")
	program, _, _ = strings.Cut(program, "```")
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	project := must(filepath.Abs(root))
	t.Setenv("GOFLAGS", "")
	runGo(t, dir, "mod", "init", "example.com/client")
	runGo(t, dir, "work", "init", ".", project)
	if got, want := runGo(t, dir, "run", "."), "found [location1 reject1 subAction1]\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	for file, want := range map[string]string{"flat.ecore": `name="statement_3"`, "witness.xmi": "SubAction"} {
		if text := string(must(os.ReadFile(filepath.Join(dir, file)))); !strings.Contains(text, want) {
			t.Errorf("%s lacks %s:\n%s", file, want, text)
		}
	}
}
