package planted_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/oclfind/oclfind/internal/cli"
	"github.com/oclfind/oclfind/internal/dev/planted"
)

// An answer has the keys of the commands' JSON that the test reads.
type answer struct {
	Verdict, Reason    string
	Findings           []finding
	Undecided          []finding
	Warnings, Problems []problem
	Results            []struct{ Value string }
	Violations         []violation
}

type problem struct{ Status, Reason, Message, Condition string }

type violation struct{ Constraint string }

type finding struct{ Kind, Subject, Message string }

// A tally counts the questions that the planted snapshot answers, and those that a command left open.
type tally struct{ asked, unknown int }

// A trial puts questions about one case to the command.
type trial struct {
	*testing.T
	*planted.Case
	*tally
	dir string
}

// file writes a file of the trial, and returns its path.
func (t *trial) file(name, text string) string {
	t.Helper()
	path := filepath.Join(t.dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func (t *trial) model() string    { return t.file("model.yaml", t.Model) }
func (t *trial) stricter() string { return t.file("stricter.yaml", t.Stricter) }
func (t *trial) snapshot() string { return t.file("snapshot.yaml", t.Snapshot) }

func (t *trial) conditions() string { return t.file("conditions.ocl", planted.All(t.Conditions)) }

// run runs a command, which has to accept its input and find no fault in itself.
func (t *trial) run(args ...string) answer {
	t.Helper()
	var stdout, stderr bytes.Buffer
	started := time.Now()
	status := cli.Run(t.Context(), append(args, "--format", "json"), &stdout, &stderr)
	t.Logf("%.120s: exit %d after %s", strings.NewReplacer(t.dir, ".", "\n", " ").Replace(strings.Join(args, " ")), status, time.Since(started).Round(time.Millisecond))
	var a answer
	if err := json.Unmarshal(stdout.Bytes(), &a); err != nil || status == 2 || status == 4 {
		t.Fatalf("exit status %d, %v\n%s%s", status, err, &stdout, &stderr)
	}
	return a
}

// search runs a command that uses the solver.
func (t *trial) search(args ...string) answer {
	t.Helper()
	return t.run(append(args, "--jobs", "1", "--timeout", patience.String())...)
}

// expect counts a question, and fails unless its verdict is the wanted one or unknown. It reports whether it is the wanted one.
func (t *trial) expect(wanted, verdict, reason string) bool {
	t.Helper()
	t.asked++
	if verdict == "unknown" {
		t.unknown++
		t.Logf("unknown: %s", reason)
	} else if verdict != wanted {
		t.Errorf("the verdict is %q (%s), but the planted snapshot shows that it is %q", verdict, reason, wanted)
	}
	return verdict == wanted
}

// values evaluates expressions on a snapshot.
func (t *trial) values(snapshot string, expressions ...string) (values []string) {
	t.Helper()
	command := []string{"eval", t.model(), "--snapshot", snapshot}
	for _, e := range expressions {
		command = append(command, "-e", e)
	}
	for _, result := range t.run(command...).Results {
		values = append(values, result.Value)
	}
	return values
}

// demandWitness fails unless a file has a valid snapshot that meets the conditions.
func (t *trial) demandWitness(snapshot string) {
	t.Helper()
	if a := t.run("validate", t.model(), "--snapshot", snapshot); a.Verdict != "valid" {
		t.Fatalf("%s is %s: %v", snapshot, a.Verdict, a.Violations)
	}
	if values := t.values(snapshot, planted.All(t.Conditions)); values[0] != "true" {
		t.Fatalf("the conditions are %s on %s", values[0], snapshot)
	}
}
