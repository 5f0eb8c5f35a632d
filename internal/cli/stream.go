package cli

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A stream prints and saves snapshots as they are found, and keeps none.
type stream struct {
	*app
	flags  *findFlags
	model  *core.Model
	pairs  *pairs
	n      int
	values [][]string // of the terms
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
		if _, err := s.send(out, snapshotFile(out, witness, s.model)); err != nil {
			return err
		}
		header[0] += ": " + out.path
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
		return s.out.print([]byte(comment(header)))
	}
	data, err := s.send(out, snapshotFile(out, witness, s.model))
	if err != nil {
		return err
	}
	if f.out.formatName() == "json" {
		return s.out.print(data)
	}
	return s.out.print([]byte("---\n"+comment(header)), data)
}

// item adds a witness to the list with which the JSON document starts.
func (s *stream) item(witness *value.Snapshot) error {
	data, err := quote("json", witness, s.model)
	if err != nil {
		return err
	}
	line := bytes.NewBufferString(",\n    ")
	if !s.out.printed {
		line = bytes.NewBufferString("{\n  \"witnesses\": [\n    ")
	}
	if err := json.Compact(line, data); err != nil {
		panic(err) // the writer is ours
	}
	return s.out.print(line.Bytes())
}

// finish prints the rest of the JSON document, or the text.
func finish[Document any](s *stream, document Document, text string) error {
	if s.format != "json" || !s.out.printed {
		return respond(s.app, document, text)
	}
	return s.out.print([]byte("\n  ],"), marshal(document)[1:])
}
