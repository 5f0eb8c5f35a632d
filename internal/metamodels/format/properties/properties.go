// Package properties reads the .properties files of the USE Model Validator,
// with that tool's defaults. It follows what the keys are meant to say, also
// where the Validator has a bug.
package properties

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/use"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Config is what one section of a file asks of a search.
type Config struct {
	Scope *scope.Spec
	// Conditions say what Scope cannot: how many links and defined values there are. Each is named after its key.
	Conditions []*core.Constraint
	// Inactive and Negated name invariants, as Class::name.
	Inactive, Negated []string
	Warnings          source.Errors
	// Shown describes Conditions as entries of a scope.
	Shown []scope.Entry

	defaultObjects, defaultLinks []defaulted
}

// The keys that switch the rules for wholes and parts off.
const (
	cyclesKey  = "aggregationcyclefreeness"
	sharingKey = "forbiddensharing"
)

// Prepare applies the keys that change the meaning of aggregations and
// compositions. Call it on the declaration from which the model for Read is made.
func Prepare(files *source.Files, path, section string, d *decl.Model) error {
	s, err := readSection(files, path, section)
	if err != nil {
		return err
	}
	d.AllowPartCycles, d.AllowSharedParts = switchedOff(s.first(cyclesKey)), switchedOff(s.first(sharingKey))
	return nil
}

func switchedOff(s *setting) bool { return s != nil && s.value == "off" }

// Read reads the named section of a file, or the first if section is empty.
func Read(files *source.Files, path, section string, m *core.Model) (*Config, error) {
	s, err := readSection(files, path, section)
	if err != nil {
		return nil, err
	}
	r := &reader{
		Config: &Config{Scope: scope.NewSpec()}, view: use.NewView(m), checker: check.NewReader(m, nil),
		settings: map[string]*setting{}, asked: map[string]bool{}, ownKeys: map[string]string{}, listed: map[types.Type][]value.Value{},
	}
	for _, e := range s.settings {
		if first := r.settings[e.key]; first == nil {
			r.settings[e.key] = e
		} else if first.value != e.value {
			r.Warnings.Report(source.Duplicate, e.keyPos, "%s is given twice, and the first value, %s, counts", e.key, first.value).WithNote(first.keyPos, "the first is here")
		}
	}
	r.classes()
	r.associations()
	r.attributes()
	r.basicTypes()
	r.invariants()
	r.switches()
	r.unknownKeys(s)
	if err := r.errs.Err(); err != nil {
		return nil, err
	}
	return r.Config, nil
}

// A reader looks up the keys that a model implies.
type reader struct {
	*Config
	view     *use.View
	checker  *check.Reader
	settings map[string]*setting
	asked    map[string]bool
	ownKeys  map[string]string            // for a key in USE's spelling, that in the model's own
	listed   map[types.Type][]value.Value // the values given for attributes, by type
	errs     source.Errors
}

// misread warns of a value that is not understood, and suggests one of some choices.
// The file still opens, as it does in the Validator, but no verdict may rest on the default.
func (r *reader) misread(s *setting, choices []string, format string, args ...any) {
	r.Scope.Misread = append(r.Scope.Misread, r.Warnings.Report(source.Suspicious, s.valPos, format, args...).Suggest(s.value, choices))
}

// key returns the key of a model's element, given the names from the outermost on.
func (r *reader) key(names ...string) string {
	key := r.view.Spell(names[0])
	for _, name := range names[1:] {
		key += "_" + r.view.Spell(name)
	}
	r.ownKeys[key] = strings.Join(names, "_")
	return key
}

// get returns the setting of a key, or nil. The file may spell the names in it as the model does, where USE cannot.
func (r *reader) get(key string) *setting {
	r.asked[key] = true
	for _, end := range []int{len(key), max(strings.LastIndexByte(key, '_'), 0)} { // before a suffix such as _min
		if own, known := r.ownKeys[key[:end]]; known && r.settings[key] == nil {
			key = own + key[end:]
			r.asked[key] = true
			break
		}
	}
	return r.settings[key]
}

// count returns a number of things, or -1. If the key has no number it returns otherwise and nil.
func (r *reader) count(key string, otherwise int) (int, *setting) {
	s := r.get(key)
	if s == nil {
		return otherwise, nil
	}
	n, err := strconv.ParseInt(s.value, 10, 32)
	switch {
	case err != nil:
		r.misread(s, nil, "%q is no count, so %s has its default of %d", s.value, key, otherwise)
		return otherwise, nil
	case n < -1:
		r.Warnings.Report(source.Suspicious, s.valPos, "%s is below -1, and counts as 0", key)
		return 0, s
	}
	return int(n), s
}

// list returns the elements of a list, and nil for the setting if the key has none.
func (r *reader) list(key string) ([]item, *setting) {
	s := r.get(key)
	if s == nil {
		return nil, nil
	}
	items, err := s.items()
	r.errs.Add(err)
	if len(items) == 0 {
		return nil, nil
	}
	return items, s
}

// demand adds a condition for the entry of Shown with the key shown. Its position is that of the setting that asks for it, which may be nil.
func (r *reader) demand(shown, name string, at *setting, text string) {
	var pos source.Pos
	if at != nil {
		pos = at.keyPos
	}
	body, err := r.checker.Condition(source.Generated(pos, text))
	r.errs.Add(err)
	if err == nil {
		r.Conditions = append(r.Conditions, &core.Constraint{Name: name, Pos: pos, Body: body, OfScope: true, ScopeKey: shown})
	}
}

func instances(class *types.Class) string { return value.QuotePath(class.Name) + ".allInstances()" }

func (r *reader) invariants() {
	for _, class := range r.view.Model.Decl.Classes {
		for _, invariant := range class.Invariants {
			r.get(r.key(class.Name.Text, invariant.Name.Text)) // it is a known key even if the invariant is skipped
		}
	}
	for _, invariant := range r.view.Model.Invariants {
		switch s := r.get(r.key(invariant.Class.Name, invariant.Name)); {
		case s == nil, s.value == "active", invariant.Implied != "":
		case s.value == "inactive":
			r.Inactive = append(r.Inactive, invariant.String())
		case s.value == "negate":
			r.Negated = append(r.Negated, invariant.String())
		case !listSyntax().MatchString(s.value): // a list is for an attribute of the same name
			r.misread(s, []string{"active", "inactive", "negate"}, "%s stays active, since %q is not active, inactive or negate", invariant, s.value)
		}
	}
}

func (r *reader) switches() {
	d := r.view.Model.Decl
	hasParts := func(a *core.Association) bool { return a.Kind != decl.Plain }
	for i, key := range []string{cyclesKey, sharingKey} {
		applied := []bool{d.AllowPartCycles, d.AllowSharedParts}[i]
		switch s := r.get(key); {
		case s == nil, s.value == "on":
		case !switchedOff(s):
			r.misread(s, nil, "%s stays on, since %q is neither on nor off", key, s.value)
		case slices.ContainsFunc(r.view.Associations[len(r.view.Model.Associations):], hasParts):
			r.errs.Report(source.Unsupported, s.valPos, "%s cannot be off for containment references", key)
		case !applied && slices.ContainsFunc(r.view.Associations, hasParts):
			r.errs.Report(source.Unsupported, s.valPos, "%s cannot be switched off once the model is loaded", key)
		}
	}
}

// unknownKeys warns of the keys that match nothing. Most are left from an earlier model, but one that is
// a slip for a key that the file lacks leaves that key with a default that is not meant.
func (r *reader) unknownKeys(s *section) {
	const maxSuggestions = 50 // each takes time for every known key
	known := slices.Collect(maps.Keys(r.asked))
	unset := seq.Filter(known, func(key string) bool { return r.settings[key] == nil })
	for _, e := range s.settings {
		if r.asked[e.key] {
			continue
		}
		warning := r.Warnings.Report(source.UnknownName, e.keyPos, "the key %q matches nothing in the model, and is ignored", e.key)
		if len(r.Warnings) <= maxSuggestions {
			warning.Suggest(e.key, known)
		}
		if slices.ContainsFunc(unset, func(key string) bool { return source.IsSlip(e.key, key) }) {
			r.Scope.Misread = append(r.Scope.Misread, warning)
		}
	}
}
