package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oclfind/oclfind/internal/base/remark"
)

var files = fstest.MapFS{
	"lamp.yaml": {Data: []byte(`classes:
  Lamp:
    attributes: {level: Integer}
    operations:
      up: {do: level := level + 1, post: level > level@pre}
    invariants: {dim: level < 2}
scope: {Lamp: 1, Integer: 0..3}
`)},
	"states/dark.yaml":        {Data: []byte("Lamp: {a: {level: 0}}")},
	"states/more/bright.yaml": {Data: []byte("Lamp: {a: {level: 3}}")},
	"states/notes.txt":        {Data: []byte("no snapshot")},
	"warnings.yaml":           {Data: []byte("warnings: [{id: lit, condition: 'Lamp.allInstances()->exists(level = 1)'}]")},
}

// A command takes a request as JSON, and gives the response or the error as JSON without white space.
type command func(t *testing.T, request string) string

func overJSON[Request, Response any](method func(context.Context, Request) (*Response, error)) command {
	return func(t *testing.T, text string) string {
		t.Helper()
		var request Request
		decoder := json.NewDecoder(strings.NewReader(`{"model": ["lamp.yaml"]` + text + "}"))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&request); err != nil {
			t.Fatal(err)
		}
		response, err := method(t.Context(), request)
		data, failed := Marshal(response)
		if err != nil {
			data = new(Notices).InJSON(nil, err)
		}
		if failed != nil {
			t.Fatal(failed)
		}
		return strings.Join(strings.Fields(string(data)), "")
	}
}

func TestRequestsAsJSONWithFilesInMemory(t *testing.T) {
	a := &App{Files: files}
	for _, c := range []struct {
		send          command
		request, want string
	}{
		{overJSON(a.Find), `, "where": ["Lamp.allInstances()->exists(level = 1)"], "timeout": "1m"`, `"witness":{"Lamp":{"lamp1":{"level":1}}}`},
		{overJSON(a.Find), `, "all": true, "partial": "states/dark.yaml"`, `"count":1,"complete":true,"witnesses":[{"Lamp":{"a":{"level":0}}}]`},
		{overJSON(a.Find), `, "limit": 1, "operation": "Lamp::up"`, `"pairs":[{"step":"Lamp::up"`},
		{overJSON(a.Check), `, "assert": ["Lamp.allInstances()->forAll(level < 3)"]`, `"verdict":"holds"`},
		{overJSON(a.Lint), ``, `"findings":[]`},
		{overJSON(a.Confirm), `, "warnings": "warnings.yaml"`, `"id":"lit","status":"confirmed"`},
		{overJSON(a.VerifyDirect), ``, `"verdict":"violated"`},
		{overJSON(a.VerifySequential), ``, `"steps":1`},
		{overJSON(a.VerifyLiveness), `, "eventually": "true"`, `"verdict":"holds"`},
		{overJSON(a.VerifyOperation), `, "operation": "Lamp::up"`, `"verdict":"violated"`},
		{overJSON(a.Explore), `, "from": "states/dark.yaml"`, `"verdict":"invalid"`},
		{overJSON(a.Impact), `, "from": "states/dark.yaml", "change": ["Lamp.allInstances()->forAll(level < 1)"]`, `"after":{"states":1`},
		{overJSON(a.Validate), `, "snapshot": ["states"]`, `bright.yaml","verdict":"invalid"`},
		{overJSON(a.Eval), `, "snapshot": "states/dark.yaml", "expression": ["a.level"]`, `"value":"0"`},
		{overJSON(a.Convert), `, "to": "use"`, `classLamp`},
		{overJSON(a.Unfold), ``, `"format":"yaml"`},
		{overJSON(a.Outline), ``, `"invariants":["Lamp::dim"]`},

		// An error names the field, and has a code and an end.
		{overJSON(a.Find), `, "where": ["Lamb.allInstances()->isEmpty()"]`, `"file":"where","line":1,"column":1,"end_line":1,"end_column":5`},
		{overJSON(a.Find), `, "negate": ["Lamp::dum"]`, `"code":"unknown-name"`},
		{overJSON(a.Find), `, "scope": ["Lamp"]`, `"file":"scope"`},
		{overJSON(a.Find), `, "jobs": 0`, `"jobsmustbe1ormore,orbeleftunsetforallcores"`},
		{overJSON(a.Check), ``, `"nothingtocheck"`},
		{overJSON(a.Check), `, "assert": ["true"], "operation": "Lamp::up"`, `takesnooperation`},
		{overJSON(a.Unfold), `, "bottom": "zero"`, `bottomisoneof`},
		{overJSON(a.Impact), `, "from": "states/dark.yaml", "change": ["false"]`, `notvalid:change`},
		{overJSON(a.ATL), ``, `"errors"`},
	} {
		if got := c.send(t, c.request); !strings.Contains(got, c.want) || strings.Contains(got, "--") {
			t.Errorf("%s: got %s, want %s and no flag", c.request, got, c.want)
		}
	}
}

func TestClientWordsItsOwnAdvice(t *testing.T) {
	a := &App{
		Files: files, Spell: strings.ToUpper,
		Advise: func(code remark.Code, _ string) string {
			return map[remark.Code]string{remark.NoStart: "pick a snapshot"}[code]
		},
	}
	_, err := a.Explore(t.Context(), ExploreRequest{ScopeOptions: ScopeOptions{ModelOptions: ModelOptions{Model: []string{"lamp.yaml"}}}})
	if want := "FROM is needed"; err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "pick a snapshot") {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestEvents(t *testing.T) {
	var kinds []string
	a := &App{Files: files, Notify: func(e Event) { kinds = append(kinds, fmt.Sprintf("%T", e)) }}
	overJSON(a.Validate)(t, `, "snapshot": ["states/more", "absent.yaml", "states"]`)
	overJSON(a.Eval)(t, `, "expression": ["1 = 'a'"]`)
	want := strings.Fields("Started Stopped Failure Started Stopped Started Stopped Notice Started Warning Stopped")
	if !slices.Equal(kinds, mapped(want, func(kind string) string { return "app." + kind })) {
		t.Errorf("got %v, want %v", kinds, want)
	}
}

func TestPanicIsAFault(t *testing.T) {
	a := &App{Notify: func(Event) { panic("a slip") }}
	_, err := a.Eval(t.Context(), EvalRequest{Expressions: []string{"1"}})
	if _, isInput := errors.AsType[*Error](err); isInput || !errors.Is(err, ErrFault) {
		t.Errorf("got %v, want a fault", err)
	}
}
