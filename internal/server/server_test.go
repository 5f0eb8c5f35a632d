package server

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/metamodels"
)

const boxes = "classes: {Box: {attributes: {size: Integer}, invariants: {small: size < 5}}}\n"

// A running server has a folder of its own, which holds boxes.yaml and lies in an outer one.
type running struct {
	*Server
	t             *testing.T
	outer, folder string
}

// start starts a server that ends with the test. files, by their paths from its folder, are there before it.
func start(t *testing.T, o Options, files map[string]string) *running {
	t.Helper()
	s := &running{t: t, outer: t.TempDir()}
	s.folder = filepath.Join(s.outer, "work")
	s.write("boxes.yaml", boxes)
	for name, text := range files {
		s.write(name, text)
	}
	o.App.Examples, o.Folder, o.Memory = metamodels.Examples(), s.folder, cmp.Or(o.Memory, app.DefaultMemory())
	var err error
	if s.Server, err = New(fstest.MapFS{"index.html": {Data: []byte("<p>the page")}}, o); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error)
	go func() { ended <- s.Serve(t.Context()) }()
	t.Cleanup(func() { must(t, <-ended) })
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (s *running) path(name string) string { return filepath.Join(s.folder, filepath.FromSlash(name)) }

func (s *running) write(name, text string) {
	s.t.Helper()
	must(s.t, os.MkdirAll(filepath.Dir(s.path(name)), 0o700))
	must(s.t, os.WriteFile(s.path(name), []byte(text), 0o600))
}

func (s *running) request(ctx context.Context, method, path, body string) *http.Request {
	r, err := http.NewRequestWithContext(ctx, method, "http://"+s.listener.Addr().String()+path, strings.NewReader(body))
	if err != nil {
		panic(err)
	}
	r.Header.Set("Authorization", "Bearer "+s.token)
	return r
}

// An answered request has the status 0 if it has failed.
type answered struct {
	status int
	header http.Header
	body   string
}

// send follows no redirection.
func send(r *http.Request) answered {
	response, err := http.DefaultTransport.RoundTrip(r)
	if err != nil {
		return answered{body: err.Error()}
	}
	defer func() { _ = response.Body.Close() }()
	body, _ := io.ReadAll(response.Body) // what is missing fails the test
	return answered{response.StatusCode, response.Header, string(body)}
}

func (s *running) post(command, body string) answered {
	return send(s.request(s.t.Context(), http.MethodPost, "/api/"+command, body))
}

// expect posts a request, demands a status and some texts, and returns the members of the answer.
func (s *running) expect(command, body string, status int, texts ...string) map[string]json.RawMessage {
	s.t.Helper()
	got := s.post(command, body)
	var members map[string]json.RawMessage
	ok := got.status == status && json.Unmarshal([]byte(got.body), &members) == nil && (members["errors"] == nil) == (status == 200)
	for _, text := range texts {
		ok = ok && strings.Contains(got.body, text)
	}
	if !ok {
		s.t.Errorf("%s %.200s: want %d with %q, got %d %.1000s", command, body, status, texts, got.status, got.body)
	}
	return members
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return string(quoted)
}

func TestBadRequests(t *testing.T) {
	s := start(t, Options{}, nil)
	for body, want := range map[string]string{
		`{"model": ["boxes.yaml"], "maks": 1}`:               `no key \"maks\"`,
		`{"model": ["boxes.yaml"], "Max": 1}`:                `did you mean \"max\"`,
		`{"model": ["boxes.yaml"], "Loaded": {}}`:            `no key`,
		`{"model": ["boxes.yaml"], "witness": {}}`:           `no key`,
		`{"model": ["boxes.yaml"], "max": 1, "max": 2}`:      `given twice`,
		`{"model": ["boxes.yaml"], "max": 1.5}`:              `a whole number`,
		`{"model": ["boxes.yaml"], "max": -1}`:               `from 0`,
		`{"model": ["boxes.yaml"], "timeout": 3}`:            `its unit`,
		`{"model": ["boxes.yaml"], "timeout": "soon"}`:       `invalid duration`,
		`{"model": ["boxes.yaml"], "memory": "5GB"}`:         `server's limit of 4GB`,
		`{"model": ["boxes.yaml"], "where": ["true and +"]}`: `"column"`,
		`{"model": "boxes.yaml"}`:                            `a list of strings`,
		`{"model": ["./lost.yaml"]}`:                         `"./lost.yaml: `,
		`{"model": [""]}`:                                    `"file"`,
		`{"model": []}`:                                      `no model`,
		``:                                                   `no model`,
		`[]`:                                                 `JSON object`,
		`{"model": ["boxes.yaml"]} {}`:                       `no JSON`,
		strings.Repeat("[", 100_000):                         `no JSON`,
	} {
		s.expect("find", body, 400, want)
	}
	s.expect("verify", `{}`, 404, "verify/direct")
	s.expect("eval", `{"expression": ["1 + 1", "nothing"]}`, 400, `"value": "2"`)
}

func TestWitnessStandsForSnapshot(t *testing.T) {
	s := start(t, Options{}, nil)
	found := s.expect("find", `{"model": ["boxes.yaml"], "scope": ["Box=1"], "where": ["Box.allInstances()->exists(size = 3)"]}`, 200)
	on := `{"model": ["boxes.yaml"], "witness": ` + string(found["witness"])
	s.expect("eval", on+`, "expression": ["box1.size"]}`, 200, `"value": "3"`)
	s.expect("validate", on+`}`, 200, `"valid"`)
	s.expect("convert", on+`, "to": "soil"}`, 200, `"format": "soil"`, "box1.size := 3")
	s.expect("convert", on+`, "to": "png"}`, 200, `"base64": "iVBORw0KGgo`)
	s.expect("convert", on+`, "to": "svg", "snapshot": "boxes.yaml"}`, 400, "leave one out")
	s.expect("validate", `{"model": ["boxes.yaml"], "witness": {"Box": {"b": {"size": 7}}}}`, 200, `"invalid"`)
	s.expect("validate", `{"model": ["boxes.yaml"], "witness": {"Bag": {}}}`, 400, `"file": "<witness>"`)
}

func TestWorkspaceAndSource(t *testing.T) {
	s := start(t, Options{Model: []string{"example:cpl"}}, map[string]string{"a/t.atl": "module t;\r\n", ".git/x.yaml": "", "notes.txt": ""})
	var files []string
	must(t, json.Unmarshal(s.expect("workspace", `{}`, 200, `"example:cpl"`)["files"], &files))
	if got := strings.Join(files, " "); got != "a/t.atl boxes.yaml" {
		t.Errorf("the files are %s", got)
	}
	s.expect("source", `{"file": "a/t.atl"}`, 200, `"module t;\n"`)
	s.expect("source", `{"file": "example:cpl"}`, 200, "SubAction")
	s.expect("source", `{"file": "example:../go.mod"}`, 400, "no example")
	s.expect("outline", `{"model": ["boxes.yaml"]}`, 200, "Box::small")
	for i := range 1000 {
		s.write("a/b/"+strings.Repeat("x", i/26+1)+string(rune('a'+i%26))+".xmi", "")
	}
	s.expect("workspace", `{}`, 200, `"truncated": true`, "boxes.yaml", "a/t.atl")
}
