package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A row is one command with its known answer.
type row struct {
	name string
	// answer is a verdict, or KEY=VALUE for keys of the JSON document, joined by commas.
	// The value of a list is its length, and the key exit is the exit status.
	answer   string
	bitwidth string // for the peer; - keeps the row from it
	args     []string
	dir      string
}

// readSuite reads a table whose first line, comments aside, names its columns.
func readSuite(path string) ([]row, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var columns []string
	var rows []row
	for i, line := range strings.Split(string(data), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		cells := strings.Split(line, "\t")
		if columns == nil {
			columns = cells
			continue
		}
		cell := func(column, otherwise string) string {
			if k := slices.Index(columns, column); k >= 0 && k < len(cells) {
				return cells[k]
			}
			return otherwise
		}
		words := csv.NewReader(strings.NewReader(cell("command", "")))
		words.Comma = ' '
		args, err := words.Read()
		if err != nil || len(cells) != len(columns) {
			return nil, fmt.Errorf("%s:%d: a row needs a name, an answer and a command, between tabs", path, i+1)
		}
		rows = append(rows, row{cell("name", ""), cell("answer", ""), cell("bitwidth", "-"), args, filepath.Dir(path)})
	}
	return rows, nil
}

// answerIn returns what a run has answered, in the form of the row's known answer.
func (r row) answerIn(output []byte, status int) string {
	var document map[string]json.RawMessage
	if json.Unmarshal(output, &document) != nil || document["errors"] != nil {
		return "error"
	}
	document["exit"] = json.RawMessage(strconv.Itoa(status))
	lookUp := func(key string) string {
		var list []json.RawMessage
		if json.Unmarshal(document[key], &list) == nil {
			return strconv.Itoa(len(list))
		}
		return strings.Trim(string(document[key]), `"`)
	}
	parts := strings.Split(r.answer, ",")
	for i, part := range parts {
		if key, _, keyed := strings.Cut(part, "="); keyed {
			parts[i] = key + "=" + lookUp(key)
		} else {
			parts[i] = lookUp("verdict")
		}
	}
	return strings.Join(parts, ",")
}
