package planted_test

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/oclfind/oclfind/internal/dev/planted"
)

var (
	seed     = flag.Uint64("seed", 1, "the seed of the first case of each style")
	rounds   = flag.Int("rounds", 1, "try so many times as many cases")
	thorough = flag.Bool("thorough", false, "also put the slow questions to each case")
	patience = flag.Duration("patience", 3*time.Minute, "the --timeout of each command")
	keep     = flag.String("keep", "", "leave the files of each case in this `folder`")
)

// A question fails the trial if a command denies the planted snapshot.
type question func(*trial, *rand.Rand)

var (
	searches    = []question{find, findCompletion, findRooted, findBreach, check}
	refinements = []question{findMinimal, findRandom, confirm, verify}
	lints       = []question{lintClasses, lintInvariant}
)

// nodes is the number of nodes in the cases that are transformed.
const nodes = 3

// samples lists the styles of cases. The slow questions are put only with -thorough.
var samples = []struct {
	name      string
	cases     int
	style     planted.Style
	questions []question
	slow      []question
}{
	{"small", 2, planted.Style{Classes: 6, Objects: 11, Nodes: 3}, slices.Concat(searches, refinements, lints), nil},
	{"pinned", 2, planted.Style{Classes: 5, Objects: 8, Nodes: 3, Pinned: true}, slices.Concat(searches, refinements), lints},
	{"atl", 6, planted.Style{Classes: 5, Objects: 7, Nodes: nodes, Pinned: true}, []question{transform}, nil},
	{"wide", 1, planted.Style{Classes: 40, Objects: 70, Nodes: 4}, searches, slices.Concat(refinements, lints)},
	{"crowded", 1, planted.Style{Classes: 20, Objects: 150, Nodes: 104}, []question{find, findHub, findCompletion},
		slices.Concat([]question{findRooted, findBreach, check}, refinements, lints)},
}

// One question in so many may stay unknown. If any number could, a search that never answers would pass.
const rarity = 10

func TestNoCommandDeniesThePlantedSnapshot(t *testing.T) {
	for _, sample := range samples {
		t.Run(sample.name, func(t *testing.T) {
			questions := sample.questions
			if *thorough {
				questions = slices.Concat(questions, sample.slow)
			}
			var count tally
			for i := range uint64(sample.cases * *rounds) {
				t.Run(fmt.Sprint("seed", *seed+i), func(t *testing.T) {
					r := rand.New(rand.NewPCG(*seed+i, 0))
					c, err := planted.New(r, sample.style)
					if err != nil {
						t.Fatal(err)
					}
					trial := &trial{t, c, &count, folder(t)}
					trial.demandWitness(trial.snapshot())
					for _, ask := range questions {
						ask(trial, r)
					}
				})
			}
			t.Logf("%d of %d questions are unknown", count.unknown, count.asked)
			if count.unknown*rarity > count.asked {
				t.Error("too many are unknown")
			}
		})
	}
}

func folder(t *testing.T) string {
	t.Helper()
	if *keep == "" {
		return t.TempDir()
	}
	dir := filepath.Join(*keep, t.Name())
	if err := os.MkdirAll(dir, 0o750); err != nil {
		t.Fatal(err)
	}
	return dir
}

// findWith demands a witness, which has to be one still when it is read back. It returns the file, or "" if the verdict is unknown.
func (t *trial) findWith(flags ...string) (witness, reason string) {
	t.Helper()
	witness = filepath.Join(t.dir, "witness.yaml")
	a := t.search(append([]string{"find", t.model(), "--where-file", t.conditions(), "-o", witness}, flags...)...)
	if !t.expect("found", a.Verdict, a.Reason) {
		return "", a.Reason
	}
	t.demandWitness(witness)
	return witness, a.Reason
}

func find(t *trial, _ *rand.Rand)           { t.findWith() }
func findRandom(t *trial, r *rand.Rand)     { t.findWith("--seed", strconv.Itoa(r.IntN(1000))) }
func findCompletion(t *trial, _ *rand.Rand) { t.findWith("--partial", t.file("part.yaml", t.Part)) }
func findRooted(t *trial, _ *rand.Rand)     { t.findWith("--root", "Root") }

func findMinimal(t *trial, _ *rand.Rand) {
	witness, reason := t.findWith("--minimal")
	if witness == "" || reason != "" { // a reason says that the witness may not be minimal
		return
	}
	if n, err := strconv.Atoi(t.values(witness, t.CountObjects)[0]); err != nil || n > t.Objects {
		t.Errorf("a minimal witness has %d objects (%v), but the planted one has %d", n, err, t.Objects)
	}
}

func findHub(t *trial, _ *rand.Rand) {
	if values := t.values(t.snapshot(), t.Hub); values[0] != "true" {
		t.Fatalf("%s is %s on the snapshot", t.Hub, values[0])
	}
	a := t.search("find", t.model(), "--where", t.Hub)
	t.expect("found", a.Verdict, a.Reason)
}

func findBreach(t *trial, _ *rand.Rand) {
	a := t.search("find", t.stricter(), "--negate", t.Broken)
	t.expect("found", a.Verdict, a.Reason)
}

func check(t *trial, _ *rand.Rand) {
	a := t.search("check", t.model(), "--assert", "not ("+planted.All(t.Conditions)+")")
	t.expect("violated", a.Verdict, a.Reason)
}

func confirm(t *trial, _ *rand.Rand) {
	warnings := fmt.Sprintf("warnings:\n  - {id: planted, condition: %q}\n", planted.All(t.Conditions))
	w := t.search("confirm", t.model(), "--warnings", t.file("warnings.yaml", warnings)).Warnings[0]
	t.expect("confirmed", w.Status, w.Reason)
}

func verify(t *trial, _ *rand.Rand) {
	for _, args := range [][]string{{"verify", "direct"}, {"verify", "operation", "--operation", "Root::raise"}} {
		a := t.search(append(args, t.model())...)
		t.expect("violated", a.Verdict, a.Reason)
	}
}

// lint demands that there is no finding which the snapshot refutes.
func (t *trial) lint(model string, refuted func(finding) bool) {
	t.Helper()
	a := t.search("lint", model)
	if i := slices.IndexFunc(a.Findings, refuted); i >= 0 {
		t.expect("no finding", a.Findings[i].Kind, a.Findings[i].Message)
	} else if i := slices.IndexFunc(a.Undecided, refuted); i >= 0 {
		t.expect("no finding", "unknown", a.Undecided[i].Message)
	} else {
		t.asked++
	}
}

func lintClasses(t *trial, _ *rand.Rand) {
	t.lint(t.model(), func(f finding) bool {
		return f.Kind == "inconsistent" || f.Kind == "dead-class" && slices.Contains(t.Populated, f.Subject)
	})
}

func lintInvariant(t *trial, _ *rand.Rand) {
	violations := t.run("validate", t.stricter(), "--snapshot", t.snapshot()).Violations
	if len(violations) == 0 || slices.ContainsFunc(violations, func(v violation) bool { return v.Constraint != t.Broken }) {
		t.Fatalf("the snapshot breaks %v, and not just %s", violations, t.Broken)
	}
	t.lint(t.stricter(), func(f finding) bool { return f.Kind == "redundant-invariant" && f.Subject == t.Broken })
}

// transform demands that atl discards no problem whose path condition is true on the snapshot. Only atl weakens conditions.
func transform(t *trial, r *rand.Rand) {
	for range 200 {
		module := t.file("planted.atl", planted.Transformation(r, nodes))
		command := []string{"atl", module, "--metamodel", "S=" + t.model(), "--metamodel", "T=" + t.file("target.yaml", planted.Target)}
		// With no time to search, this only lists the problems and their path conditions.
		problems := t.run(append(command, "--timeout", "1ns")...).Problems
		var conditions []string
		for _, p := range problems {
			conditions = append(conditions, cmp.Or(p.Condition, "false"))
		}
		met := map[string]bool{}
		for i, v := range t.values(t.snapshot(), conditions...) {
			if v == "true" {
				met[conditions[i]] = true
			}
		}
		// The module's last step, which reads a feature of nobody, has to be among them.
		if !slices.ContainsFunc(problems, func(p problem) bool { return met[p.Condition] && strings.Contains(p.Message, "nobody") }) {
			continue
		}
		for _, p := range t.search(command...).Problems {
			if met[p.Condition] {
				t.expect("confirmed", p.Status, p.Reason)
			}
		}
		return
	}
	t.Error("no transformation goes wrong on the snapshot")
}
