package library_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/ocl/library"
)

var update = flag.Bool("update", false, "rewrite the tables of the reference page")

const (
	page   = "../../../docs/ocl/library.md"
	marker = "<!-- The rest is written by: go test ./internal/ocl/library -update -->\n"
)

func tables() string {
	var b strings.Builder
	cell := strings.NewReplacer("|", `\|`).Replace
	for _, section := range library.Sections {
		fmt.Fprintf(&b, "\n### %s\n\n| operation | result | example |\n|---|---|---|\n", section.Title)
		for _, op := range section.Ops {
			doc := map[library.Availability]string{library.OnlyOCL: "**`ocl` only.** ", library.OnlyUSE: "**`use` only.** "}[op.Availability] + op.Doc
			for _, alias := range op.Aliases {
				doc += " Also `" + alias + "`."
			}
			example := ""
			if text, result, ok := strings.Cut(op.Example, " => "); ok {
				example = "`" + text + "` is `" + result + "`"
			}
			fmt.Fprintf(&b, "| `%s` | %s | %s |\n", cell(op.Signature()), cell(doc), cell(example))
		}
	}
	return b.String()
}

func TestTheReferencePageShowsTheTable(t *testing.T) {
	data, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	head, have, ok := strings.Cut(strings.ReplaceAll(string(data), "\r\n", "\n"), marker)
	switch {
	case !ok:
		t.Fatalf("%s lacks the line %s", page, marker)
	case *update:
		if err := os.WriteFile(page, []byte(head+marker+tables()), 0o644); err != nil {
			t.Fatal(err)
		}
	case have != tables():
		t.Errorf("%s is out of date: run this test with -update", page)
	}
}
