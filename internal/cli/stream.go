package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/format"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/source"
)

// A stream prints and saves snapshots as they are found, and keeps none.
type stream struct {
	*app
	flags  *findFlags
	model  *core.Model
	pairs  *pairs
	n      int
	warned map[string]bool
	values [][]string // of the terms
}

// encode spells a snapshot, and gives each warning of the format once.
func (s *stream) encode(witness *value.Snapshot, name string) ([]byte, error) {
	encode, err := format.SnapshotEncoder(name)
	if err != nil {
		return nil, err
	}
	data, warnings, err := encode(witness, s.model)
	s.warn(slices.DeleteFunc(warnings, func(w *source.Error) bool {
		repeated := s.warned[w.Message]
		s.warned[w.Message] = true
		return repeated
	}))
	return data, err
}

func (s *stream) write(parts ...[]byte) error {
	s.printed = true
	if _, err := s.stdout.Write(slices.Concat(parts...)); err != nil {
		return source.FileError("standard output", err)
	}
	return nil
}

func (s *stream) yield(witness *value.Snapshot, values []value.Value) error {
	s.n++
	f, texts := s.flags, make([]string, len(values))
	header := []string{fmt.Sprintf("snapshot %d (%s)", s.n, count(witness.Size(), "object", "objects"))}
	for i, v := range values {
		texts[i] = v.String()
		header = append(header, f.classify[i]+" = "+texts[i])
	}
	if len(values) > 0 {
		s.values = append(s.values, texts)
	}
	out := f.out
	if f.outDir != "" {
		out.path = f.fileFor(s.n, f.out)
		data, err := s.encode(witness, f.out.formatName())
		if err == nil {
			err = format.Save(f.fileFor(s.n, f.out), data)
		}
		if err != nil {
			return err
		}
		header[0] += ": " + f.fileFor(s.n, f.out)
	}
	sequel, err := s.pairs.complete(witness, out)
	switch header = append(header, sequel...); {
	case err != nil:
		return err
	case !f.prints():
		return nil
	case s.format == "json":
		return s.item(witness)
	case f.outDir != "":
		return s.write([]byte(comment(header)))
	}
	data, err := s.encode(witness, f.out.formatName())
	if err != nil {
		return err
	}
	if f.out.formatName() == "json" {
		return s.write(data)
	}
	return s.write([]byte("---\n"+comment(header)), data)
}

// item adds a witness to the list with which the JSON document starts.
func (s *stream) item(witness *value.Snapshot) error {
	data, err := s.encode(witness, "json")
	if err != nil {
		return err
	}
	line := bytes.NewBufferString(",\n    ")
	if !s.printed {
		line = bytes.NewBufferString("{\n  \"witnesses\": [\n    ")
	}
	if err := json.Compact(line, data); err != nil {
		panic(err) // the writer is ours
	}
	return s.write(line.Bytes())
}

// finish prints the rest of the JSON document, or the text.
func finish[Document any](s *stream, document Document, text string) error {
	if s.format != "json" || !s.printed {
		return respond(s.app, document, text)
	}
	var rest bytes.Buffer
	if err := respond(&app{stdout: &rest, format: "json"}, document, ""); err != nil {
		return err
	}
	return s.write([]byte("\n  ],"), rest.Bytes()[1:])
}
