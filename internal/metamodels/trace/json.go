package trace

import (
	"bytes"
	"encoding/json"

	"github.com/oclfind/oclfind/internal/metamodels/format/yaml"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// StateJSON returns a state as a snapshot in JSON.
func StateJSON(m *core.Model, s *value.Snapshot) (json.RawMessage, error) {
	data, _, err := yaml.WriteSnapshot(s, m, yaml.JSON)
	return data, err
}

type entryJSON struct {
	Step       *string           `json:"step"` // null for the first state
	Call       string            `json:"call,omitempty"`
	Arguments  map[string]string `json:"arguments,omitempty"`
	Statements []statementJSON   `json:"statements,omitempty"`
	Result     string            `json:"result,omitempty"`
	Fault      *faultJSON        `json:"fault,omitempty"`
	Changes    []string          `json:"changes,omitempty"`
	State      json.RawMessage   `json:"state"`
}

type statementJSON struct {
	Line  int    `json:"line"`
	Depth int    `json:"depth"`
	Text  string `json:"text"`
	Note  string `json:"note,omitempty"`
}

type faultJSON struct {
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Message string `json:"message"`
}

// MarshalJSON gives the violation as the commands print it.
func (v Violation) MarshalJSON() ([]byte, error) {
	entries := make([]entryJSON, len(v.Trace.Runs)+1)
	for i := range entries {
		var err error
		if i > 0 {
			entries[i] = v.entry(i)
		}
		entries[i].State, err = StateJSON(v.Model, v.Trace.State(i))
		if err != nil {
			return nil, err
		}
	}
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(struct {
		Step       string      `json:"step"`
		Constraint string      `json:"constraint"`
		Message    string      `json:"message"`
		Trace      []entryJSON `json:"trace"`
		Loop       *int        `json:"loop"`
	}{v.Step, v.Constraint, v.Message, entries, v.Loop})
	return buffer.Bytes(), err
}

func (v Violation) entry(i int) entryJSON {
	run := v.Trace.Runs[i-1]
	e := entryJSON{Step: &run.Step.Name, Call: run.String(), Arguments: map[string]string{}, Changes: Changes(v.Trace.State(i-1), run.After)}
	for j, arg := range run.Args {
		e.Arguments[run.Step.Vars[j].Name] = arg.String()
	}
	for _, s := range run.Statements {
		line, _ := s.At.LineColumn()
		e.Statements = append(e.Statements, statementJSON{line, s.Depth, s.Text, s.Note})
	}
	if run.Result != nil {
		e.Result = run.Result.String()
	}
	if f := run.Fault; f != nil {
		e.Fault = (&faultJSON{Message: f.Message})
		if f.Pos.File != nil {
			e.Fault.File = f.Pos.File.Name
			e.Fault.Line, e.Fault.Column = f.Pos.LineColumn()
		}
	}
	return e
}
