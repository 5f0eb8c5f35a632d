package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")
	redirection  = regexp.MustCompile(`^(.*) > (\S+)$`)
)

// scriptFor turns a shell command into lines of a script that demand an answer, not an error.
func scriptFor(command string) string {
	if match := redirection.FindStringSubmatch(command); match != nil && !strings.HasSuffix(command, "'") {
		return scriptFor(match[1]) + "cp stdout " + match[2] + "\n"
	}
	return "status 0|1|3 " + command + "\n"
}

// TestManual runs the examples in each command's help, and each console block of
// the manual that starts with "$ oclfind", whose output it compares.
func TestManual(t *testing.T) {
	dir, scripts := t.TempDir(), map[string]string{}
	for _, cmd := range (&app{}).newRootCmd().Commands() {
		if cmd.Example == "" {
			t.Errorf("%s has no example", cmd.Name())
		}
		for line := range strings.Lines(cmd.Example) {
			scripts["help-"+cmd.Name()] += scriptFor(strings.TrimSpace(line))
		}
	}
	pages, _ := filepath.Glob("../../docs/*.md") // only a bad pattern fails
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range consoleBlock.FindAllStringSubmatch(string(text), -1) {
			for _, run := range strings.Split("\n"+block[1], "\n$ ")[1:] {
				command, output, _ := strings.Cut(run, "\n")
				scripts[filepath.Base(page)] += scriptFor(command)
				for line := range strings.Lines(output) {
					pattern := "^" + regexp.QuoteMeta(strings.TrimSuffix(line, "\n")) + "$"
					scripts[filepath.Base(page)] += "stdout '" + strings.ReplaceAll(pattern, "'", "''") + "'\n"
				}
			}
		}
	}
	for name, script := range scripts {
		if err := os.WriteFile(filepath.Join(dir, name+".txtar"), []byte(script), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	runScripts(t, dir)
}
