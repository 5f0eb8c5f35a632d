//go:build unix

package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/oclfind/oclfind/internal/app"
)

// startServer runs oclfind serve in the working folder, and returns its first line. At the end of the test, Ctrl-C has to end it cleanly.
func startServer(t *testing.T) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command("oclfind", "serve", "--no-open")
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal("the server does not start")
	}
	t.Cleanup(func() {
		_ = cmd.Process.Signal(os.Interrupt) // Wait tells if it has ended before
		if err := cmd.Wait(); err != nil || stderr.Len() > 0 {
			t.Errorf("the server ends with %v: %s", err, &stderr)
		}
	})
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/#\w{26}\n$`).MatchString(line) {
		t.Fatalf("the first line is %q", line)
	}
	return strings.TrimSpace(line)
}

func postTo(url, command, body string) (status int, document []byte) {
	address, token, _ := strings.Cut(url, "#")
	request, _ := http.NewRequest(http.MethodPost, address+"api/"+command, strings.NewReader(body)) // the address has been checked
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, nil
	}
	defer func() { _ = response.Body.Close() }()
	document, _ = io.ReadAll(response.Body) // what is missing fails the test
	return response.StatusCode, document
}

// argumentsFor returns the command line that asks what a request does.
func argumentsFor(command, body string) []string {
	args := append(strings.Split(command, "/"), "--format=json")
	var fields map[string]any
	_ = json.Unmarshal([]byte(body), &fields) // the server checks it
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		values, isList := fields[key].([]any)
		if !isList {
			values = []any{fields[key]}
		}
		for _, value := range values {
			args = append(args, strings.TrimPrefix(fmt.Sprintf("--%s=%v", key, value), "--model="))
		}
	}
	return args
}

var timing = regexp.MustCompile(`_ms":[\d.]+`)

// withoutTimes returns a document in one layout, and its notices again by themselves.
func withoutTimes(document []byte) (string, []app.Diagnostic) {
	var members map[string]json.RawMessage
	var notices []app.Diagnostic
	_ = json.Unmarshal(document, &members) // what is no JSON differs from what is
	_ = json.Unmarshal(members["notices"], &notices)
	compact, _ := json.Marshal(members)
	return timing.ReplaceAllString(string(compact), `_ms":0`), notices
}

var servedFiles = map[string]string{
	"faulty.ecore": `<ecore:EPackage xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" name="p" nsURI="urn:p" nsPrefix="p">
<eClassifiers xsi:type="ecore:EClass" name="Thing"/></ecore:EPackage>`,
	"faulty.ocl":     "import 'faulty.ecore'\ncontext Thing\ndef: size() : Integer = nothing\ninv few: Thing.allInstances()->size() < 2\ninv odd: 1 <> 'a'\n",
	"box.use":        "model Boxes\nclass Box attributes size : Integer end\nconstraints\ncontext Box inv small: size < 5\n",
	"box.properties": "[one]\nBox_min = 1\nBox_max = 1\n[two]\nBox_min = 2\nBox_max = 2\nBag_max = 1\n",
	"start.yaml":     "Runner: {r: {hp: 0, pt: 0}}",
}

var servedRequests = [][2]string{
	{"find", `{"model": ["faulty.ocl"]}`},
	{"validate", `{"model": ["faulty.ocl"]}`},
	{"lint", `{"model": ["faulty.ocl"]}`},
	{"convert", `{"model": ["faulty.ocl"], "to": "yaml"}`},
	{"validate", `{"model": ["faulty.ocl"], "skip-faulty": true}`},
	{"find", `{"model": ["faulty.ocl"], "scope": ["Thing=2"], "explain": true}`},
	{"find", `{"model": ["faulty.ocl"], "scope": ["Thing=2"], "skip": ["Thing::few"]}`},
	{"find", `{"model": ["box.use"], "properties": "box.properties"}`},
	{"find", `{"model": ["box.use"], "properties": "box.properties", "section": "two"}`},
	{"eval", `{"model": ["box.use"], "expression": ["1 / 0"]}`},
	{"eval", `{"model": ["box.use"], "expression": ["1 / 0"], "semantics": "ocl"}`},
	{"validate", `{"model": ["example:runner"], "snapshot": ["start.yaml"]}`},
	{"find", `{"model": ["example:list"], "max": 2, "scope": ["Integer=0"], "all": true}`},
	{"find", `{"model": ["./lost.yaml"]}`},
	{"check", `{"model": ["box.use"], "assert": ["Box.allInstances()->forAll(size < 4)"]}`},
	{"unfold", `{"model": ["example:cpl"], "depth": 2}`},
	{"confirm", `{"model": ["example:cpl"], "warnings": "cpl-warnings.yaml"}`},
	{"atl", `{"model": ["cpl2spl.atl"], "metamodel": ["CPL=example:cpl", "SPL=example:spl"]}`},
	{"explore", `{"model": ["example:runner"], "from": "start.yaml"}`},
	{"impact", `{"model": ["example:runner"], "from": "start.yaml", "change": ["Runner.allInstances()->forAll(pt < 2)"]}`},
	{"verify/direct", `{"model": ["example:tables"], "max": 2}`},
	{"verify/sequential", `{"model": ["example:tables"], "max": 2}`},
	{"verify/liveness", `{"model": ["example:tables"], "max": 1, "eventually": "false", "steps": 2}`},
	{"verify/operation", `{"model": ["example:bank"], "operation": "Account::withdraw"}`},
	{"examples", `{}`},
}

// Each request is sent in turn, after others have filled the cache, and then all are sent at once.
func TestServerAnswersAsTheCommandDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	files := maps.Clone(servedFiles)
	for _, name := range []string{"cpl-warnings.yaml", "cpl2spl.atl"} {
		sample, _ := newClient(nil, nil).app.Example(name) // without it, the requests fail
		files[name] = sample.Text
	}
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	url := startServer(t)
	var comparisons []func()
	for _, r := range servedRequests {
		var stdout, stderr bytes.Buffer
		exit := Run(t.Context(), argumentsFor(r[0], r[1]), &stdout, &stderr)
		want, _ := withoutTimes(stdout.Bytes())
		t.Logf("%s: exit status %d, %d warnings", r, exit, strings.Count(stderr.String(), "warning: "))
		compare := func() {
			status, document := postTo(url, r[0], r[1])
			got, notices := withoutTimes(document)
			same := got == want && (status == 400) == (exit == exitBadInput) && len(notices) == strings.Count(stderr.String(), "warning: ")
			for _, n := range notices {
				same = same && strings.Contains(stderr.String(), n.Prefix()+"warning: "+n.Message+"\n") && strings.Contains(stderr.String(), n.Hint)
			}
			if !same {
				t.Errorf("%s: the server gives %d %s\nand the command %d %s%s", r, status, document, exit, &stdout, &stderr)
			}
		}
		compare()
		comparisons = append(comparisons, compare)
	}
	var clients sync.WaitGroup
	for _, compare := range comparisons {
		clients.Go(compare)
	}
	clients.Wait()
}

func TestManualClients(t *testing.T) {
	page := contents(t, root+"/docs/guides/embed-the-finder.md")
	t.Chdir(t.TempDir())
	url := startServer(t)
	for language, command := range map[string][2]string{"python": {"python3", "ask.py"}, "java": {"java", "Ask.java"}} {
		t.Run(language, func(t *testing.T) {
			if _, err := exec.LookPath(strings.Replace(command[0], "java", "javac", 1)); err != nil {
				t.Skip(err)
			}
			_, program, _ := strings.Cut(page, "```"+language+"\n")
			program, _, _ = strings.Cut(program, "```")
			if err := os.WriteFile(command[1], []byte(program), 0o600); err != nil {
				t.Fatal(err)
			}
			client := exec.Command(command[0], command[1])
			client.Env = append(os.Environ(), "OCLFIND_URL="+url, "no_proxy=127.0.0.1")
			if output, err := client.CombinedOutput(); err != nil || !strings.Contains(string(output), "subAction1") {
				t.Errorf("%v: %s", err, output)
			}
		})
	}
}
