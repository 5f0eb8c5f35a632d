package internal_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/oclfind/oclfind/"

var project = os.DirFS("..")

// A unit is a package without its tests, on all systems.
type unit struct {
	imports   []string // of this module
	importers []string // the file that has each of those imports
	comments  []string
}

func units(t *testing.T) map[string]unit {
	t.Helper()
	found := map[string]unit{}
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("..", name), nil, parser.ImportsOnly|parser.ParseComments)
		if err != nil {
			return err
		}
		u := found[path.Dir(name)]
		for _, spec := range file.Imports {
			if imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module); ours {
				u.imports, u.importers = append(u.imports, imported), append(u.importers, name)
			}
		}
		if file.Doc != nil {
			u.comments = append(u.comments, file.Doc.Text())
		}
		found[path.Dir(name)] = u
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// table returns the first two cells of each row of the table under a heading of the page.
func table(t *testing.T, heading string) (rows [][2]string) {
	t.Helper()
	page, err := fs.ReadFile(project, "docs/development/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "## "+heading)
	_, section, _ = strings.Cut(section, "---|\n")
	section, _, _ = strings.Cut(section, "## ")
	for _, row := range regexp.MustCompile(`(?m)^\|(.*?)\|(.*?)\|`).FindAllStringSubmatch(section, -1) {
		rows = append(rows, [2]string{strings.TrimSpace(row[1]), strings.TrimSpace(row[2])})
	}
	return rows
}

func names(cell string) []string { return regexp.MustCompile(`[\w/]+`).FindAllString(cell, -1) }

// layers returns the layer that the page gives each package.
func layers(t *testing.T) map[string]string {
	t.Helper()
	layerOf := map[string]string{}
	for _, row := range table(t, "Packages") {
		for _, name := range names(row[0]) {
			if layerOf[name] != "" {
				t.Errorf("docs/development/architecture.md lists %s twice", name)
			}
			layerOf[name] = row[1]
		}
	}
	return layerOf
}

func TestPageListsThePackages(t *testing.T) {
	code, listed := units(t), layers(t)
	for name := range code {
		if listed[name] == "" {
			t.Errorf("docs/development/architecture.md has no row for %s", name)
		}
	}
	for name := range listed {
		if _, exists := code[name]; !exists {
			t.Errorf("docs/development/architecture.md lists %s, which is no package", name)
		}
	}
}

func TestLayersMatchTheImports(t *testing.T) {
	layerOf, stated, used := layers(t), map[string][]string{}, map[[2]string]bool{}
	for _, row := range table(t, "Layers") {
		stated[row[0]] = names(row[1])
	}
	for name, u := range units(t) {
		from := layerOf[name]
		if _, known := stated[from]; !known {
			t.Errorf("%s is in none of the layers %v", name, slices.Sorted(maps.Keys(stated)))
			continue
		}
		for _, imported := range u.imports {
			to := layerOf[imported]
			used[[2]string{from, to}] = true
			if to != from && !slices.Contains(stated[from], to) {
				t.Errorf("%s imports %s, but the layer %q may not import %q", name, imported, from, to)
			}
		}
	}
	for from, list := range stated {
		for _, to := range list {
			if !used[[2]string{from, to}] {
				t.Errorf("docs/development/architecture.md says that the layer %q imports %q, but none of its packages does", from, to)
			}
		}
	}
}

func TestEachPackageSaysItsJob(t *testing.T) {
	for name, u := range units(t) {
		opening := regexp.MustCompile(`^(Package|Command) ` + path.Base(name) + ` \w`)
		if !strings.HasPrefix(name, "internal/grammar/generated/") && (len(u.comments) != 1 || !opening.MatchString(u.comments[0])) {
			t.Errorf("%s needs one comment that starts with its name, and has %q", name, u.comments)
		}
	}
}

// A front end can be removed with its folder and its rows only while nothing else imports it, or its generated parser.
func TestOnlyTheTableImportsAFrontEnd(t *testing.T) {
	const formats, tableFile = "internal/metamodels/format", "table.go"
	code := units(t)
	for _, frontEnd := range []string{"alloy", "cooml", "java", "rebel"} {
		folder, generated := path.Join(formats, frontEnd), "internal/grammar/generated/"+frontEnd+"gen"
		inside := func(name string) bool { return strings.HasPrefix(name+"/", folder+"/") }
		if !slices.Contains(code[formats].imports, folder) {
			t.Errorf("the table has no row for %s", frontEnd)
		}
		for name, u := range code {
			for i, imported := range u.imports {
				file := u.importers[i]
				if (inside(imported) || imported == generated) && !inside(name) && file != path.Join(formats, tableFile) {
					t.Errorf("%s imports %s, which only the table may", file, imported)
				}
			}
		}
	}
}
