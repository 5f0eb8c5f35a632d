//go:build unix

package server

import (
	"context"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/oclfind/oclfind/internal/app"
)

const things = `<ecore:EPackage xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" name="p" nsURI="urn:p" nsPrefix="p">
<eClassifiers xsi:type="ecore:EClass" name="Thing"><eStructuralFeatures xsi:type="ecore:EReference" name="next" eType="#//Thing"/></eClassifiers></ecore:EPackage>`

func TestReadsOnlyItsFolderAndTheNamedFiles(t *testing.T) {
	s := start(t, Options{Model: []string{"../named.yaml"}}, map[string]string{"../named.yaml": boxes, "../private.yaml": boxes, "../work2/private.yaml": boxes, "sub/inner.yaml": boxes})
	for link, target := range map[string]string{
		"out.yaml": "../private.yaml", "absolute.yaml": s.path("../private.yaml"), "dangling.yaml": "../lost.yaml", "up": "..",
		"in.yaml": "sub/inner.yaml", "back.yaml": s.path("boxes.yaml"),
	} {
		must(t, os.Symlink(target, s.path(link)))
	}
	for _, path := range []string{"boxes.yaml", "sub/../boxes.yaml", "../work/boxes.yaml", s.path("boxes.yaml"), "in.yaml", "back.yaml", "../named.yaml", s.path("../named.yaml")} {
		s.expect("validate", `{"model": [`+quote(path)+`]}`, 200)
	}
	// The answer is the same whether or not a file is there.
	for _, path := range []string{
		"../private.yaml", "../lost.yaml", "sub/../../private.yaml", "../work2/private.yaml", s.path("../private.yaml"), "..",
		"out.yaml", "absolute.yaml", "dangling.yaml", "up/private.yaml", "up/lost.yaml",
	} {
		for _, c := range [][2]string{
			{"source", `{"file": $}`}, {"find", `{"model": [$]}`}, {"eval", `{"file": $}`}, {"atl", `{"model": [$]}`},
			{"find", `{"model": ["boxes.yaml"], "where-file": [$]}`}, {"find", `{"model": ["boxes.yaml"], "properties": $}`},
			{"find", `{"model": ["boxes.yaml"], "partial": $}`}, {"validate", `{"model": ["boxes.yaml"], "snapshot": [$]}`},
			{"confirm", `{"model": ["boxes.yaml"], "warnings": $}`}, {"explore", `{"model": ["boxes.yaml"], "from": $}`},
			{"verify/operation", `{"model": ["example:bank"], "operation": "Account::withdraw", "bounds": $}`},
		} {
			s.expect(c[0], strings.Replace(c[1], "$", quote(path), 1), 400, `"`+path+": this is outside the folder")
		}
	}
	if listed := s.post("workspace", "{}").body; strings.Contains(listed, "private") || strings.Contains(listed, "out.yaml") || !strings.Contains(listed, `"in.yaml"`) {
		t.Errorf("the workspace is %s", listed)
	}
	watch := `{"files": ["../private.yaml", "out.yaml"]}`
	before := s.post("watch", watch).body
	s.write("../private.yaml", "changed")
	if s.post("watch", watch).body != before {
		t.Error("a watch sees a file outside")
	}
}

func TestFilesLeadToNoFileOutside(t *testing.T) {
	files := map[string]string{"things.ecore": things}
	for _, folder := range []string{"sub", "../beside"} {
		for name, text := range map[string]string{
			"base.ecore": things, "lib.use": "model Lib\nclass Item end\n", "more.soil": "!new Box('b')\n",
			"other.xmi": `<p:Thing xmlns:p="urn:p"/>`,
		} {
			files[folder+"/"+name] = text
		}
	}
	s := start(t, Options{}, files)
	for folder, status := range map[string]int{"sub": 200, "../beside": 400} {
		s.write("rules.ocl", "import '"+folder+"/base.ecore'\ncontext Thing inv: true\n")
		s.write("main.use", `import Item from "`+folder+`/lib.use"`+"\nmodel Main\n")
		s.write("open.soil", "open "+folder+"/more.soil\n")
		s.write("href.xmi", `<p:Thing xmlns:p="urn:p"><next href="`+folder+`/other.xmi#/"/></p:Thing>`)
		for _, body := range []string{
			`{"model": ["rules.ocl"]}`, `{"model": ["main.use"]}`,
			`{"model": ["boxes.yaml"], "snapshot": ["open.soil"]}`, `{"model": ["things.ecore"], "snapshot": ["href.xmi"]}`,
		} {
			s.expect("validate", body, status, map[int]string{400: "outside the folder"}[status])
		}
	}
	// A namesake beside the importing file is read in place of the one outside, so the answer has to say so.
	s.write("base.ecore", things)
	s.write("rules.ocl", "import '../beside/base.ecore'\ncontext Thing inv: true\n")
	for range 2 {
		s.expect("validate", `{"model": ["rules.ocl"]}`, 200, "../beside/base.ecore is not searched")
	}
}

func TestOpensNoPipe(t *testing.T) {
	s := start(t, Options{Model: []string{"../named.yaml"}}, map[string]string{"../named.yaml": boxes})
	must(t, os.Remove(s.path("../named.yaml")))
	for _, name := range []string{"pipe.yaml", "../named.yaml"} {
		must(t, syscall.Mkfifo(s.path(name), 0o600))
		s.expect("find", `{"model": [`+quote(name)+`]}`, 400, "only regular files")
		s.expect("watch", `{"files": [`+quote(name)+`]}`, 200)
	}
}

func (s *running) tree() (names string) {
	must(s.t, filepath.WalkDir(s.outer, func(path string, _ fs.DirEntry, err error) error {
		names += path + "\n"
		return err
	}))
	return names
}

func TestWritesNoFile(t *testing.T) {
	s := start(t, Options{}, map[string]string{"start.yaml": "{}", "warnings.yaml": "warnings: [{id: w, condition: 'true'}]"})
	t.Chdir(s.folder)
	before := s.tree()
	for _, c := range [][2]string{
		{"find", `"output": "new.yaml"`}, {"find", `"output": "start.yaml"`}, {"find", `"out-dir": "new"`}, {"find", `"out-dir": "new", "limit": 2`},
		{"find", `"out-dir": "new", "near-misses": true`}, {"find", `"dimacs": "new"`}, {"check", `"assert": ["true"], "smtlib": "new"`},
		{"convert", `"output": "new.use"`}, {"unfold", `"output": "new.yaml"`}, {"verify/direct", `"output": "new.svg"`},
		{"confirm", `"warnings": "warnings.yaml", "witness-dir": "new"`}, {"explore", `"from": "start.yaml", "output": "new.dot"`},
		{"impact", `"from": "start.yaml", "change": ["true"], "output": "new.yaml"`},
	} {
		s.expect(c[0], `{"model": ["example:bank"], `+c[1]+`}`, 400, "writes no file")
	}
	s.expect("verify/operation", `{"model": ["example:bank"], "operation": "Transfer::book", "bounds": "new.bounds"}`, 200, "the bounds are not kept")
	if after := s.tree(); after != before {
		t.Errorf("the files were\n%s\nand are\n%s", before, after)
	}
}

func TestStartsNoProgram(t *testing.T) {
	s := start(t, Options{}, map[string]string{"warnings.yaml": "warnings: [{id: w, condition: 'true'}]"})
	program := s.path("solver")
	must(t, os.WriteFile(program, []byte("#!/bin/sh\n: > \"$0.ran\"\n"), 0o700))
	for command, more := range map[string]string{"find": "", "check": `"assert": ["true"],`, "lint": "", "confirm": `"warnings": "warnings.yaml",`, "atl": "", "verify/direct": ""} {
		for _, key := range []string{"solver", "prover"} {
			s.expect(command, `{"model": ["boxes.yaml"], `+more+quote(key)+`: `+quote(program)+`}`, 400, "starts no program")
		}
	}
	s.expect("find", `{"model": ["boxes.yaml"], "solver": "gini"}`, 200)
	// A field that escapes the check of the options still starts nothing.
	unchecked := asking(func(a *app.App, ctx context.Context, request app.FindRequest) (*app.FindResponse, error) {
		a.Confined, request.Solver = false, &program
		return a.Find(ctx, request)
	})
	got := s.work(s.request(t.Context(), http.MethodPost, "/", ""), unchecked, fields{"model": []byte(`["example:queens"]`)})
	if _, err := os.Stat(program + ".ran"); err == nil || got.err == nil || !strings.Contains(got.err.Error(), "is not run") {
		t.Errorf("the program is not refused: %v", got.err)
	}
}
