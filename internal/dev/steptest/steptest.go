// Package steptest loads models and snapshots from text, for the tests of steps.
package steptest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/metamodels/format/yaml"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/step"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Load loads a metamodel in USE's syntax if it starts with "model", and else in YAML.
func Load(t testing.TB, text string) (*core.Model, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "m.yaml")
	if strings.HasPrefix(text, "model") {
		path = strings.TrimSuffix(path, "yaml") + "use"
	}
	Must(t, os.WriteFile(path, []byte(text), 0o600))
	return format.Loader{}.Model(path)
}

// Must ends the test if there is an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Model is Load for a text without errors.
func Model(t testing.TB, text string) *core.Model {
	t.Helper()
	m, err := Load(t, text)
	Must(t, err)
	return m
}

// Snapshot reads a snapshot in YAML.
func Snapshot(t testing.TB, m *core.Model, text string) *value.Snapshot {
	t.Helper()
	s, err := yaml.ReadSnapshot("s.yaml", []byte(text), yaml.YAML, m)
	Must(t, err)
	return s
}

// Domain returns the model's own scope with further entries. No parameter is null in it.
func Domain(t testing.TB, m *core.Model, entries ...string) step.Domain {
	t.Helper()
	spec, err := scope.Declared(m)
	Must(t, err)
	for _, entry := range entries {
		Must(t, spec.SetText(m, entry))
	}
	return step.Domain{Scope: spec.Resolve(m, nil), Defined: true}
}
