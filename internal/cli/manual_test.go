package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^```(\\w+)(?: file=(\\S+))?\n(.*?)^```$")
	// A command stands at the start of a line, after a prompt, or as a step of a CI job.
	blockCommand = regexp.MustCompile(`^(?:\$ |\s*- run: )?(?:oclfind|go run \./cmd/oclfind) (.*)`)
	// In prose, a command with a word in capitals is a pattern.
	proseCommand = regexp.MustCompile("`(oclfind [a-z]+ [^`]*)`")
	placeholder  = regexp.MustCompile(`\b[A-Z]{3,}\b`)
	redirection  = regexp.MustCompile(`^(.*) > ([^\s']+)$`)
	goTest       = regexp.MustCompile("go test (\\./internal/[\\w/]+)([^`\n]*)")
	goTestFlag   = regexp.MustCompile(` -(\w+)(?: '?([\w|]+))?`)
	link         = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation  = regexp.MustCompile(`[^\w -]`)
)

const root = "../.."

// manual returns the text of each page, by its path.
func manual(t *testing.T) map[string]string {
	t.Helper()
	pages := map[string]string{}
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md"} {
		paths, _ := filepath.Glob(filepath.Join(root, pattern)) // only a bad pattern fails
		for _, path := range paths {
			pages[path] = contents(t, path)
		}
	}
	return pages
}

func contents(t *testing.T, paths ...string) string {
	t.Helper()
	var all strings.Builder
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all.Write(text)
	}
	return all.String()
}

// scriptFor turns a shell command into lines of a script that demand an answer, not an error.
func scriptFor(command string) string {
	if match := redirection.FindStringSubmatch(command); match != nil {
		return scriptFor(match[1]) + "cp stdout " + match[2] + "\n"
	}
	if strings.HasPrefix(command, "oclfind serve") { // it does not end, so only its flags are checked
		command = strings.Replace(command, "serve", "serve --help", 1)
	}
	return "status 0|1|3 " + command + "\n"
}

// scriptOfPage runs the commands that a page shows, and demands each line of output that a console block has.
func scriptOfPage(page string) string {
	var script strings.Builder
	for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
		for line := range strings.SplitSeq(strings.ReplaceAll(block[3], "\\\n", ""), "\n") {
			if command := blockCommand.FindStringSubmatch(line); command != nil {
				script.WriteString(scriptFor("oclfind " + command[1]))
			} else if block[1] == "console" && line != "" && line != "..." {
				fmt.Fprintf(&script, "stdout '^%s$'\n", strings.ReplaceAll(regexp.QuoteMeta(line), "'", "''"))
			}
		}
	}
	for _, command := range proseCommand.FindAllStringSubmatch(page, -1) {
		if !placeholder.MatchString(command[1]) {
			script.WriteString(scriptFor(command[1]))
		}
	}
	return script.String()
}

// TestManual runs the examples in each command's help, and the commands of each page. They see the
// checkout's models, and every block of the manual that is opened with file=NAME.
func TestManual(t *testing.T) {
	scripts := map[string]string{}
	for _, cmd := range newClient(nil, nil).newRootCmd().Commands() {
		if cmd.Example == "" {
			t.Errorf("%s has no example", cmd.Name())
		}
		for line := range strings.Lines(cmd.Example) {
			scripts["help-"+cmd.Name()] += scriptFor(strings.TrimSpace(line))
		}
	}
	var files strings.Builder
	for path, page := range manual(t) {
		name := strings.TrimPrefix(filepath.ToSlash(path), root+"/")
		scripts[strings.ReplaceAll(name, "/", "-")] = scriptOfPage(page)
		for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
			if block[2] == "" {
				continue
			}
			header := "-- " + block[2] + " --\n"
			if strings.Contains(files.String(), header) {
				t.Errorf("%s: the manual has another file called %s", path, block[2])
			}
			files.WriteString(header + block[3])
		}
	}
	checkout, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	setup := fmt.Sprintf("env SLURM_ARRAY_TASK_ID=1 SHARD=1\nsymlink metamodels -> '%[1]s/metamodels'\nsymlink testdata -> '%[1]s/testdata'\n", checkout)
	dir := t.TempDir()
	for name, script := range scripts {
		if err := os.WriteFile(filepath.Join(dir, name+".txtar"), []byte(setup+script+files.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	runScripts(t, dir)
}

// The long runs that the manual shows are the tests of go test ./... with larger samples, so it is
// enough that their tests and flags exist.
func TestManualNamesRealTests(t *testing.T) {
	for path, page := range manual(t) {
		for _, command := range goTest.FindAllStringSubmatch(page, -1) {
			paths, _ := filepath.Glob(filepath.Join(root, command[1], "*_test.go"))
			if len(paths) == 0 {
				t.Errorf("%s: %s has no tests", path, command[1])
			}
			tests := contents(t, paths...)
			for _, flag := range goTestFlag.FindAllStringSubmatch(strings.ReplaceAll(command[2], `\|`, "|"), -1) {
				patterns := []string{`flag\.\w+\("` + flag[1] + `"`}
				switch flag[1] {
				case "fuzztime", "parallel", "timeout":
					continue
				case "run", "fuzz":
					patterns = nil
					for name := range strings.SplitSeq(flag[2], "|") {
						patterns = append(patterns, `func \w*`+name+`\w*\(\w+ \*testing\.`)
					}
				}
				for _, pattern := range patterns {
					if !regexp.MustCompile(pattern).MatchString(tests) {
						t.Errorf("%s: %s: no test has %s", path, command[0], pattern)
					}
				}
			}
		}
	}
}

func TestManualLinks(t *testing.T) {
	pages := manual(t)
	for path, page := range pages {
		for _, l := range link.FindAllStringSubmatch(fencedBlock.ReplaceAllString(page, ""), -1) {
			target := path
			if l[1] != "" {
				target = filepath.Join(filepath.Dir(path), l[1])
			}
			_, err := os.Stat(target)
			found := err == nil && l[2] == ""
			for _, h := range heading.FindAllStringSubmatch(pages[target], -1) {
				found = found || strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-") == l[2]
			}
			if !found {
				t.Errorf("%s: the link %s leads nowhere", path, l[0])
			}
		}
	}
}
