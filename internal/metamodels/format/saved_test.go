package format_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/oclfind/oclfind/internal/analysis/transformation"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/properties"
	"github.com/oclfind/oclfind/internal/metamodels/format/yaml"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

const (
	books       = "name: M\nclasses:\n  Book:\n    attributes: {title: String}\n"
	declaration = `<?xml version="1.0" encoding="UTF-8"?>` + "\n"
	bookInXMI   = declaration + `<m:Book xmlns:m="urn:oclfind:M"` + "\n" + `  title="Café"/>` + "\n"
)

// samples has a clean file of each kind. Each says Café, and some in a string of two lines.
var samples = map[string]string{
	"model.yaml": books + "    invariants:\n      a: |\n        -- so\n        title = 'Café\n        noir'\n",
	"model.json": "{\n  \"conditions\": {\n    \"a\": \"'Café' <> ''\"\n  }\n}\n",
	"model.use":  "model M -- so\nclass Book\nattributes\n  title : String\nconstraints\n  inv a: title = 'Café\nnoir'\nend\n",
	"model.ocl":  "-- so\ncontext Book\n  inv a: title = 'Café\nnoir'\n",
	"model.ecore": declaration + `<ecore:EPackage xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="m"` + "\n" +
		`  xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">` + "\n" + `  <eClassifiers xsi:type="ecore:EClass" name="Café"/>` + "\n</ecore:EPackage>\n",
	"state.yaml":        "# so\nBook:\n  b:\n    title: |-\n      Café\n      noir\n",
	"state.json":        "{\n  \"Book\": {\"b\": {\"title\": \"Café\"}}\n}\n",
	"state.soil":        "-- so\n!new Book('b')\n\\\n!b.title :=\n  'Café\nnoir'\n.\n",
	"state.xmi":         bookInXMI,
	"warnings.yaml":     "warnings:\n  - id: a # so\n    condition: |\n      'Café' <>\n      ''\n",
	"bounds.properties": "# so\n[a]\nBook_max = 2\nBook_title = Set{'a', \\\n  'Café'}\n",
	"rules.atl": "-- @pre M!Book.allInstances()\n--   ->notEmpty()\nmodule t;\ncreate OUT : M from IN : M;\n" +
		"rule A { from b : M!Book (b.title = 'Café') -- so\n  to c : M!Book (title <- b.title) }\nrule B { from b : M!Book to c : M!Book (title <- '') }\n",
}

// meaning reads a file of the kind that its name tells, and spells what it says.
func meaning(t *testing.T, path string) (string, error) {
	t.Helper()
	base := save(t, "books.yaml", books)
	m, err := format.Loader{}.Model(base)
	if err != nil {
		t.Fatal(err)
	}
	spell := func(m *core.Model, err error) (string, error) {
		if err != nil {
			return "", err
		}
		data, _, err := format.EncodeModel("json", m)
		return string(data), err
	}
	switch kind, extension, _ := strings.Cut(strings.ToLower(filepath.Base(path)), "."); {
	case extension == "ocl":
		return spell(format.Loader{}.Model(base, path))
	case kind == "model":
		return spell(format.Loader{}.Model(path))
	case kind == "state":
		s, err := new(format.Loader).Snapshot(path, m)
		if err != nil {
			return "", err
		}
		data, _, err := yaml.WriteSnapshot(s, m, yaml.JSON)
		return string(data), err
	case kind == "warnings":
		data, _ := os.ReadFile(path)
		warnings, err := yaml.ReadWarnings(path, data, yaml.YAML, &decl.Model{}, nil)
		if err != nil {
			return "", err
		}
		return warnings[0].Condition.Text, warnings[0].Err
	case kind == "bounds":
		c, err := properties.Read(nil, path, "", m)
		if err != nil {
			return "", err
		}
		return scope.Text(c.Scope.Resolve(m, nil).Entries(true)), nil
	}
	loaded, err := transformation.Load(transformation.Files{Modules: []string{path}, Metamodels: map[string][]string{"M": {base}}}, format.Loader{})
	if err != nil {
		return "", err
	}
	analysis, err := transformation.Analyse(loaded, transformation.Assertions{})
	if err != nil {
		return "", err
	}
	return printer.Whole(analysis.Condition(analysis.Problems[0]), loaded.Source), nil
}

func encoded(e encoding.Encoding) func(string) string {
	return func(text string) string {
		text, _ = e.NewEncoder().String(text)
		return text
	}
}

func replaced(before, after string) func(string) string {
	return strings.NewReplacer(before, after).Replace
}

var (
	crlf    = replaced("\n", "\r\n")
	windows = encoded(charmap.Windows1252)
	utf16   = encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))
)

func TestOrdinaryFilesMeanWhatCleanOnesDo(t *testing.T) {
	for name, text := range samples {
		want, err := meaning(t, save(t, name, text))
		if err != nil || !strings.Contains(want, "Café") {
			t.Fatalf("%s: got %s, %v", name, want, err)
		}
		if got, err := meaning(t, save(t, strings.ToUpper(name), text)); !strings.EqualFold(got, want) { // Ecore keeps the file's name
			t.Errorf("%s in upper case: got %s, %v", name, got, err)
		}
		forms := map[string]string{
			"byte-order mark":  "\uFEFF" + text,
			"UTF-16":           utf16(crlf(replaced("UTF-8", "UTF-16")(text))),
			"UTF-16 BE":        encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM))(text),
			"CRLF":             crlf(text),
			"CR":               replaced("\n", "\r")(text),
			"no final newline": strings.TrimSuffix(text, "\n"),
			"blank lines":      "\n" + text + "\n\n",
		}
		if !strings.HasSuffix(name, ".yaml") {
			forms["tabs"] = replaced("\n  ", "\n\t")(text)
		}
		if strings.Contains(text, "-- so") && !strings.HasSuffix(name, ".yaml") {
			forms["Windows-1252 in a comment"] = replaced("-- so", "-- \x93s\xf3\x94")(text)
		}
		if strings.HasPrefix(text, declaration) {
			forms["Latin-1"] = windows(replaced(`encoding="UTF-8"`, "encoding = 'ISO-8859-1'")(text))
			forms["Cp1252"] = windows(replaced("UTF-8", "Cp1252")(text))
			forms["ASCII, then edited"] = replaced("UTF-8", "ASCII")(text)
			forms["XML 1.1"] = replaced(`"1.0"`, `"1.1"`)(text)
			forms["no declaration"] = text[len(declaration):]
		}
		for form, text := range forms {
			if got, err := meaning(t, save(t, name, text)); err != nil || got != want {
				t.Errorf("%s, %s: got %s, %v\nwant %s", name, form, got, err, want)
			}
		}
	}
}

func TestAnUnknownEncodingIsNamed(t *testing.T) {
	for name, text := range samples {
		for _, text := range []string{windows(text), utf16(text)[2:]} {
			if got, err := meaning(t, save(t, name, text)); !strings.Contains(fmt.Sprint(err), "save it as UTF-8") || strings.Contains(err.Error(), "\x00") {
				t.Errorf("%s: got %s, %q", name, got, err)
			}
		}
	}
	for _, label := range []string{"ASCII", "Shift_JIS", "UTF-16", "ISO-2022-KR", "Klingon"} {
		if got, err := meaning(t, save(t, "state.xmi", windows(replaced("UTF-8", label)(bookInXMI)))); !strings.Contains(fmt.Sprint(err), "save it as UTF-8") {
			t.Errorf("%s: got %s, %v", label, got, err)
		}
	}
}

func TestSlipsAreNamed(t *testing.T) {
	const joined = `<eAnnotations source="http://www.eclipse.org/emf/2002/Ecore/OCL/Pivot"><details key="a" value="true // so` + "\n" + `and false"/></eAnnotations>`
	for _, c := range []struct{ name, text, want string }{
		{"state.yaml.txt", samples["state.yaml"], "unless its name ends in .yaml"},
		{"model.yaml", "classes: {Caf\u00e9: {}, A: {extends: Cafe\u0301}}", `"Cafe\u0301" only looks like "Caf\u00e9"`},
		{"state.yaml", "Bo\u200bok: {}", "invisible characters"},
		{"state.yaml", "Book:\n  b:\n    title: #123456", "starts with #"},
		{"model.ecore", replaced(`"Café"/>`, `"A">`+joined+"</eClassifiers>")(samples["model.ecore"]), "hides the lines after it"},
	} {
		if got, err := meaning(t, save(t, c.name, c.text)); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %s, %v; want %s", c.text, got, err, c.want)
		}
	}
}

func TestAnImportMayEndInUpperCase(t *testing.T) {
	imported := filepath.ToSlash(save(t, "BOOKS.USE", samples["model.use"]))
	if got, err := meaning(t, save(t, "model.use", `import Book from "`+imported+`" model N`)); !strings.Contains(got, "Café") {
		t.Errorf("got %s, %v", got, err)
	}
}
