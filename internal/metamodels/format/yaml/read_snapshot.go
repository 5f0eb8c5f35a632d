package yaml

import (
	"cmp"
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// ReadSnapshot reads a snapshot of m. It may break multiplicities and invariants.
func ReadSnapshot(path string, data []byte, syntax Syntax, m *core.Model) (*value.Snapshot, error) {
	d, root := open(path, data, syntax, "a snapshot maps classes to their objects, and the empty one is {}")
	if root == nil {
		return nil, d.errs.Err()
	}
	if root.get("verdict") != nil && m.Class("verdict") == nil {
		return nil, d.report(source.Invalid, root, `this is a whole answer, and only its "witness" is a snapshot`).WithHint("save the witness with -o")
	}
	r := &snapshotReader{
		document: d, model: m, snapshot: &value.Snapshot{},
		features: map[*types.Class]map[string]*types.Feature{}, faulty: map[string]bool{},
	}
	links := r.declareAll(root)
	for _, entry := range r.entries {
		r.fill(entry.object, entry.features)
	}
	for _, p := range links {
		r.links(m.Association(p.key.text), p.value)
	}
	if err := r.errs.Err(); err != nil {
		return nil, err
	}
	r.snapshot.Finish()
	return r.snapshot, nil
}

type snapshotReader struct {
	*document
	model    *core.Model
	snapshot *value.Snapshot
	entries  []entry
	features map[*types.Class]map[string]*types.Feature
	faulty   map[string]bool // the objects whose declaration had an error, so that references to them are not reported too
}

// An entry is an object whose features are still to be read.
type entry struct {
	object   *value.Object
	features *node
}

// declareAll makes every object, so that a value can name one that comes
// later. It returns the entries that list links instead.
func (r *snapshotReader) declareAll(root *node) (links []pair) {
	classes := map[string]*types.Class{}
	for _, class := range r.model.Classes {
		if class.Package != "" && !class.Hidden {
			classes[class.Package+"::"+class.Name] = class
		}
	}
	for _, class := range r.model.Classes {
		classes[class.Name] = class
	}
	for _, p := range root.pairs {
		switch class := classes[p.key.text]; {
		case p.key.text == "version" && p.value.scalar():
			continue
		case class == nil && r.model.Association(p.key.text) != nil:
			r.report(source.Invalid, p.key, "the links of %s are not listed on their own", p.key.text).
				WithHint("write each in one of its objects, under the role of the other; derived links are left out")
		case class == nil:
			r.suggest(r.report(source.UnknownName, p.key, "the model has no class %q", p.key.text), p.key.text, r.model.ClassNames)
		case class.Hidden:
			links = append(links, p)
			continue
		case class.Abstract && len(p.value.pairs) > 0:
			e := r.report(source.Invalid, p.key, "%s is abstract, so it has no objects of its own", class)
			if len(class.Concrete) > 0 {
				e.WithHint("list them under a subclass, such as %s", class.Concrete[0])
			}
		default:
			r.declareObjects(class, p.value)
			continue
		}
		for _, object := range p.value.pairs {
			r.faulty[object.key.text] = true
		}
	}
	return links
}

func (r *snapshotReader) declareObjects(class *types.Class, n *node) {
	for _, p := range r.pairs(n, "names to objects") {
		name := r.name(p.key, "the name of an object")
		o := r.snapshot.Add(name.Text, class)
		if o == nil {
			first := r.snapshot.Object(name.Text)
			r.report(source.Duplicate, p.key, "there is already an object %q, of class %s", name.Text, first.Class).WithNote(first.Pos, "the first is here")
			r.faulty[name.Text] = true
			continue
		}
		o.Pos = name.Pos
		r.entries = append(r.entries, entry{o, p.value})
	}
}

// maxHints is how many errors get a hint that takes a search through the file.
const maxHints = 50

// suggest adds a spelling hint to the first errors only, since each costs a pass over all names.
func (r *snapshotReader) suggest(e *source.Error, name string, known func() []string) {
	if len(r.errs) <= maxHints {
		e.Suggest(name, known())
	}
}

// featuresOf returns the features that a file may name in an object of class.
func (r *snapshotReader) featuresOf(class *types.Class) map[string]*types.Feature {
	if r.features[class] == nil {
		r.features[class] = map[string]*types.Feature{}
		for _, f := range class.Features {
			if visible(f) {
				r.features[class][f.Name] = f
			}
		}
	}
	return r.features[class]
}

// visible reports whether a file may name f. The references to hidden link objects are internal.
func visible(f *types.Feature) bool { return f.Target() == nil || !f.Target().Hidden }

func (r *snapshotReader) fill(o *value.Object, n *node) {
	features := r.featuresOf(o.Class)
	for _, p := range r.pairs(n, "features to values") {
		switch f := features[p.key.text]; {
		case f == nil:
			r.suggest(r.report(source.UnknownName, p.key, "%s has no feature %q", o.Class, p.key.text), p.key.text,
				func() []string { return slices.Collect(maps.Keys(features)) })
		case f.Derived:
			r.report(source.Invalid, p.key, "%s is derived, so a snapshot cannot give it a value", f)
		default:
			r.store(o, f, p.value)
		}
	}
}

// store reads the values of a feature. A list gives several, unless the feature holds one collection.
func (r *snapshotReader) store(o *value.Object, f *types.Feature, n *node) {
	o.Append(f) // null is given too
	_, holdsCollection := f.Elem.(types.Collection)
	if n.kind != list || holdsCollection && !f.Mult.Many() {
		if v := r.value(n, f.Elem); v != nil && v != value.Null {
			o.Append(f, v)
		}
		return
	}
	for _, item := range n.items {
		if v := r.value(item, f.Elem); v == value.Null && !f.Nullable {
			r.report(source.TypeMismatch, item, "null cannot be one of the values of %s", f)
		} else if v != nil {
			o.Append(f, v)
		}
	}
}

// links reads the links of an association that has a hidden class.
func (r *snapshotReader) links(a *core.Association, n *node) {
	if n.kind != list && !n.null() {
		r.expected(n, "a list of links").WithHint("%s is an association; each link is a mapping of its roles to objects", a.Name)
	}
	qualifiers, seen := a.Qualifiers(), map[string]*node{}
	for _, item := range n.items {
		values := slices.Repeat([]value.Value{value.Null}, len(a.Ends)+len(qualifiers))
		known, roles, before := fields{}, make([]string, len(a.Ends)), len(r.errs)
		for i, end := range a.Ends {
			roles[i] = end.Role
			known[end.Role] = func(v *node) { values[i] = r.object(v, end.Class) }
		}
		for i, f := range qualifiers {
			known[f.Name] = func(v *node) { values[len(a.Ends)+i] = r.value(v, f.Type()) }
		}
		r.record(item, "a link of "+a.Name, known, roles...)
		if len(r.errs) > before || slices.Contains(values, nil) {
			continue
		}
		key := value.Fingerprint(values)
		if first := seen[key]; first != nil {
			r.report(source.Duplicate, item, "this link of %s is given twice", a.Name).WithNote(r.pos(first), "the first is here")
		}
		seen[key] = cmp.Or(seen[key], item)
		link := core.Link{Qualifiers: values[len(a.Ends):]}
		link.Objects = seq.Map(values[:len(a.Ends)], func(v value.Value) *value.Object { return v.(*value.Object) })
		a.Insert(r.snapshot, link)
	}
}
