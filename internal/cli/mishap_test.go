//go:build unix

package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A job is a command line that does its work on the files of a trial. MODEL is the counter's model.
type job struct {
	line     string
	saves    string // a file that it writes
	solves   bool
	harmless bool // the failure to save is only a warning
}

var jobs = map[string]job{
	"find":       {line: "find MODEL -o old.yaml", saves: "old.yaml", solves: true},
	"find-all":   {line: "find MODEL --all --limit 2 --out-dir . --to json", saves: "snapshot1.json", solves: true},
	"find-cover": {line: "find MODEL --cover", solves: true},
	"find-pair":  {line: "find MODEL --operation Counter::up --dimacs old.yaml", saves: "old.yaml", solves: true},
	"check":      {line: "check MODEL --assert Counter.allInstances()->forAll(n<>3) -o old.yaml", saves: "old.yaml", solves: true},
	"lint":       {line: "lint MODEL", solves: true},
	"confirm":    {line: "confirm MODEL --warnings warnings.yaml --witness-dir .", saves: "old.yaml", solves: true},
	"atl":        {line: "atl copy.atl --metamodel In=MODEL --metamodel Out=example:list --witness-dir .", saves: "copy-5-", solves: true},
	"direct":     {line: "verify direct MODEL -o old.yaml", saves: "old.yaml", solves: true},
	"sequential": {line: "verify sequential MODEL -o old.yaml", saves: "old.yaml", solves: true},
	"liveness":   {line: "verify liveness MODEL --eventually false --steps 2", solves: true},
	"operation":  {line: "verify operation MODEL --operation Counter::up --bounds old.bounds", saves: "old.bounds", solves: true, harmless: true},
	"explore":    {line: "explore MODEL --from start.yaml --limit 3 -o old.dot", saves: "old.dot"},
	"impact":     {line: "impact MODEL --from start.yaml --change Counter.allInstances()->forAll(n<3) --limit 9 -o old.yaml", saves: "old.yaml"},
	"convert":    {line: "convert MODEL -o old.yaml --format json", saves: "old.yaml"},
	"unfold":     {line: "unfold MODEL -o old.yaml --format json", saves: "old.yaml"},
	"validate":   {line: "validate MODEL --snapshot start.yaml"},
	"eval":       {line: "eval MODEL -e 1"},
}

var trialFiles = map[string]string{
	"counter.yaml": `name: Counting
classes:
  Counter:
    attributes: {n: Integer}
    references: {next: 'Counter[0..1]'}
    operations: {up: {do: self.n := self.n + 1}}
    invariants: {low: n < 1000000, apart: next <> self}
scope: {Counter: 1..2}`,
	"start.yaml":    "Counter: {c: {n: 0}}",
	"warnings.yaml": "warnings: [{id: old, condition: Counter.allInstances()->exists(n = 3)}, {id: other, condition: Counter.allInstances()->exists(n = 4)}]",
	"copy.atl":      "module copy;\ncreate OUT : Out from IN : In;\nrule R { from c : In!Counter\n  to o : Out!Node (\n value <- c.next.n) }",
	"old.yaml":      "old", "old.dot": "old", "old.bounds": "old", "snapshot1.json": "old",
	// Each solver has a child, and both hold the pipe alive open for as long as they live.
	"slow.sh":  "#!/bin/sh\nexec 3>alive\nsleep 600 &\necho >&3\nwait\n",
	"dying.sh": "#!/bin/sh\nexec 3>alive\nsleep 600 >&3 2>&3 &\necho s SATISFIABLE\nkill -KILL $$\n",
}

// A trial is one run of oclfind in a folder of its own, which is also its temporary one.
type trial struct {
	*testing.T
	*exec.Cmd
	stdout, stderr bytes.Buffer
}

// newTrial runs a line after a command of the shell.
func newTrial(t *testing.T, before, line string) *trial {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	args := append([]string{"-c", before + "\n" + `exec oclfind "$@"`, "sh"}, strings.Fields(strings.ReplaceAll(line, "MODEL", "counter.yaml"))...)
	r := &trial{T: t, Cmd: exec.CommandContext(ctx, "sh", args...)}
	r.Dir, r.Stdout, r.Stderr = t.TempDir(), &r.stdout, &r.stderr
	r.Env = append(os.Environ(), "TMPDIR="+r.Dir)
	for name, text := range trialFiles {
		r.must(os.WriteFile(filepath.Join(r.Dir, name), []byte(text), 0o700))
	}
	return r
}

func (r *trial) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

// pipe makes a named pipe, and opens this end of it once the trial has started.
func (r *trial) pipe(name string, mode int) *os.File {
	path := filepath.Join(r.Dir, name)
	r.must(syscall.Mkfifo(path, 0o600))
	r.must(r.Start())
	pipe, err := os.OpenFile(path, mode, 0)
	r.must(err)
	r.Cleanup(func() { _ = pipe.Close() })
	return pipe
}

// expect waits for the end, and demands a status and a message.
func (r *trial) expect(statuses, message string) {
	r.Helper()
	if r.Process == nil {
		r.must(r.Start())
	}
	_ = r.Wait() // the status tells
	if output := r.stdout.String() + r.stderr.String(); !regexp.MustCompile(`^exit status `+statuses+`$`).MatchString(r.ProcessState.String()) || !regexp.MustCompile(message).MatchString(output) {
		r.Errorf("got %s, want %s and %q in:\n%s", r.ProcessState, statuses, message, output)
	}
}

func (r *trial) expectNoChangeOfFiles() {
	r.Helper()
	entries, err := os.ReadDir(r.Dir)
	r.must(err)
	now := map[string]string{}
	for _, entry := range entries {
		if entry.Type() != fs.ModeNamedPipe {
			now[entry.Name()] = contents(r.T, filepath.Join(r.Dir, entry.Name()))
		}
	}
	if !maps.Equal(now, trialFiles) {
		maps.DeleteFunc(now, func(name, text string) bool { return text != "" && trialFiles[name] == text })
		r.Errorf("files are gone, or these have changed: %q", now)
	}
}

// expectNoWriter demands that all who write to the pipe end. A killed process needs a moment for that.
func (r *trial) expectNoWriter(pipe *os.File) {
	r.Helper()
	closed := make(chan error, 1)
	go func() {
		_, err := new(bytes.Buffer).ReadFrom(pipe)
		closed <- err
	}()
	select {
	case err := <-closed:
		r.must(err)
	case <-time.After(time.Minute):
		r.Error("a solver or its child is still running")
	}
}

func eachJob(t *testing.T, fits func(job) bool, try func(*testing.T, job)) {
	t.Parallel()
	for name, j := range jobs {
		if fits == nil || fits(j) {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				try(t, j)
			})
		}
	}
}

func solves(j job) bool { return j.solves }

func TestInterruptWhileLoading(t *testing.T) {
	eachJob(t, nil, func(t *testing.T, j job) {
		r := newTrial(t, "", strings.ReplaceAll(j.line, "MODEL", "slow.yaml")+" --format json")
		r.pipe("slow.yaml", os.O_WRONLY)
		r.must(r.Process.Signal(os.Interrupt))
		r.expect("3", "interrupted")
		r.expectNoChangeOfFiles()
		var answer struct{ Verdict, Limit string }
		if err := json.Unmarshal(r.stdout.Bytes(), &answer); err != nil || answer.Verdict != "unknown" || answer.Limit != "time" {
			t.Errorf("the document is %q", &r.stdout)
		}
	})
}

// keepsWork matches the flags whose files are written, whole, even after an interruption.
var keepsWork = regexp.MustCompile(`--(dimacs|bounds) \S+`)

func TestInterruptWhileSolving(t *testing.T) {
	interrupt := func(t *testing.T, j job, signal os.Signal) {
		r := newTrial(t, "", keepsWork.ReplaceAllString(j.line, "")+" --solver ./slow.sh")
		alive := r.pipe("alive", os.O_RDONLY)
		_, err := alive.Read(make([]byte, 1))
		r.must(err)
		r.must(r.Process.Signal(signal))
		r.expect("3", "the search was interrupted")
		r.expectNoWriter(alive)
		r.expectNoChangeOfFiles()
	}
	eachJob(t, solves, func(t *testing.T, j job) { interrupt(t, j, os.Interrupt) })
	t.Run("terminate", func(t *testing.T) { interrupt(t, jobs["find"], syscall.SIGTERM) })
}

// The signal comes just before or just after the work begins, and the end is the same.
func TestInterruptWithoutSolver(t *testing.T) {
	const endless = "Sequence{1..99999}->forAll(a|Sequence{1..99999}->forAll(b|a+b>0))"
	for _, line := range []string{
		"explore MODEL --from slow.yaml --limit 1000000",
		"impact MODEL --from start.yaml --against slow.yaml --limit 1000000",
		"eval MODEL --snapshot slow.yaml -e " + endless,
	} {
		r, text := newTrial(t, "", line), trialFiles["start.yaml"]
		if strings.HasPrefix(line, "impact") {
			text = trialFiles["counter.yaml"]
		}
		input := r.pipe("slow.yaml", os.O_WRONLY)
		_, err := input.WriteString(text)
		r.must(err)
		r.must(input.Close())
		time.Sleep(50 * time.Millisecond)
		r.must(r.Process.Signal(os.Interrupt))
		r.expect("3", "interrupted")
	}
}

func TestDyingSolver(t *testing.T) {
	eachJob(t, solves, func(t *testing.T, j job) {
		r := newTrial(t, "", j.line+" --solver ./dying.sh")
		alive := r.pipe("alive", os.O_RDONLY)
		r.expect("2", `the solver \S*dying.sh failed: signal: killed`)
		r.expectNoWriter(alive)
		r.expectNoChangeOfFiles()
	})
}

func TestFileTooLarge(t *testing.T) {
	eachJob(t, func(j job) bool { return j.saves != "" }, func(t *testing.T, j job) {
		r := newTrial(t, "ulimit -f 0", j.line)
		r.expect(map[bool]string{false: "2", true: "1"}[j.harmless], j.saves+`\S*: file too large`)
		r.expectNoChangeOfFiles()
	})
	t.Run("formula", func(t *testing.T) {
		r := newTrial(t, "ulimit -f 0", "find MODEL --solver ./slow.sh")
		r.expect("2", "the formula cannot be written for the solver: .*file too large")
		r.expectNoChangeOfFiles()
	})
}

func TestOutputFails(t *testing.T) {
	try := func(t *testing.T, j job) {
		r := newTrial(t, "", j.line)
		reader, writer, err := os.Pipe()
		r.must(err)
		defer func() { _ = writer.Close() }()
		r.must(reader.Close())
		r.Stdout = writer
		const once = `\A([^:\n]*: .*\n)??standard output: `
		r.expect("2", once+`broken pipe\n\z`)
		if _, err := os.Stat("/dev/full"); err == nil {
			newTrial(t, "exec >/dev/full", j.line).expect("2", once+`no space left on device\n\z`)
		}
	}
	eachJob(t, nil, try)
	for _, line := range []string{"--help", "--version", "examples", "completion bash", "find MODEL --limit 2 --format json"} {
		t.Run(line, func(t *testing.T) { try(t, job{line: line}) })
	}
}
