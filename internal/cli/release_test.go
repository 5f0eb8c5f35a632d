package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// released holds the files that an earlier release wrote. Its README says how.
const released = "testdata/release"

// runOnReleased runs oclfind, and returns what it prints. Each command here ends with the status 0 or 1.
func runOnReleased(t *testing.T, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	command := exec.CommandContext(t.Context(), "oclfind", args...)
	command.Dir, command.Stdout, command.Stderr = released, &out, &errs
	if err := command.Run(); err != nil && command.ProcessState.ExitCode() != 1 {
		t.Fatalf("oclfind %v: %v\n%s", args, err, errs.String())
	}
	return out.String(), errs.String()
}

func TestReleasedModelsAndSnapshotsOpenWhole(t *testing.T) {
	paths, err := filepath.Glob(released + "/*/*")
	if err != nil || len(paths) == 0 {
		t.Fatalf("there are no files: %v", err)
	}
	for _, path := range paths {
		extension := filepath.Ext(path)
		if extension == ".want" {
			continue
		}
		want, err := os.ReadFile(path + ".want")
		if err != nil {
			want, err = os.ReadFile(strings.TrimSuffix(path, extension) + ".yaml")
		}
		if err != nil {
			t.Fatal(err)
		}
		folder, name := filepath.Base(filepath.Dir(path)), filepath.Base(path)
		input := []string{filepath.Join(folder, name)}
		if strings.HasPrefix(name, "snapshot") {
			input = []string{filepath.Join(folder, "model.yaml"), "--snapshot", input[0]}
		}
		if got, _ := runOnReleased(t, append([]string{"convert", "--to", "yaml"}, input...)...); got != string(want) {
			t.Errorf("%s is read as\n%s\nand not as\n%s", path, got, want)
		}
	}
}

func TestReleasedWarningsOpenWhole(t *testing.T) {
	for _, file := range []string{"warnings.yaml", "warnings.json"} {
		report, _ := runOnReleased(t, "confirm", "cpl.yaml", "--warnings", file, "--discarded")
		for _, want := range []string{"confirmed: empty-subaction", "discarded: statement-is-a-location", "1 confirmed, 1 discarded, 0 unknown"} {
			if !strings.Contains(report, want) {
				t.Errorf("the report on %s lacks %q:\n%s", file, want, report)
			}
		}
	}
}

func TestReleasedBoundsAreUsedAgain(t *testing.T) {
	before, err := os.ReadFile(released + "/bank.bounds")
	if err != nil {
		t.Fatal(err)
	}
	copied := filepath.Join(t.TempDir(), "bank.bounds")
	if err := os.WriteFile(copied, before, 0o600); err != nil {
		t.Fatal(err)
	}
	report, notices := runOnReleased(t, "verify", "operation", "bank/model.yaml", "--operation", "Transfer::book", "--max", "2", "--tight", "always", "--bounds", copied)
	after, err := os.ReadFile(copied)
	if err != nil || string(after) != string(before) || notices != "" || !strings.HasPrefix(report, "# violated") {
		t.Errorf("the bounds are not taken as they are: %v\n%s%s", err, notices, report)
	}
}
