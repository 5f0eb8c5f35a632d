package yaml

import (
	"fmt"
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/source"
)

// ReadSnapshot reads a snapshot of m. It may break multiplicities and invariants.
func ReadSnapshot(path string, data []byte, syntax Syntax, m *core.Model) (*value.Snapshot, error) {
	d, root := open(path, data, syntax, "a snapshot maps classes to their objects, and the empty one is {}")
	if root == nil {
		return nil, d.errs.Err()
	}
	r := &snapshotReader{
		document: d, model: m, snapshot: &value.Snapshot{},
		features: map[*types.Class]map[string]*types.Feature{}, lost: map[string]bool{},
	}
	r.declareAll(root)
	for _, entry := range r.entries {
		r.fill(entry.object, entry.features)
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
	lost     map[string]bool // objects that an error kept from being made
}

// An entry is an object whose features are still to be read.
type entry struct {
	object   *value.Object
	features *node
}

// declareAll makes every object, so that a value can name one that comes later.
func (r *snapshotReader) declareAll(root *node) {
	classes := map[string]*types.Class{}
	for _, class := range r.model.Classes {
		classes[class.Package+"::"+class.Name] = class
	}
	for _, class := range r.model.Classes {
		classes[class.Name] = class
	}
	var links []pair
	for _, p := range root.pairs {
		switch class := classes[p.key.text]; {
		case p.key.text == "version" && p.value.scalar():
			continue
		case class == nil:
			r.suggest(r.errorf(p.key, "the model has no class %q", p.key.text), p.key.text, r.model.ClassNames)
		case class.Hidden:
			links = append(links, p)
			continue
		case class.Abstract && len(p.value.pairs) > 0:
			e := r.errorf(p.key, "%s is abstract, so it has no objects of its own", class)
			if len(class.Concrete) > 0 {
				e.WithHint("list them under a subclass, such as %s", class.Concrete[0])
			}
		default:
			r.declareObjects(class, p.value)
			continue
		}
		for _, object := range p.value.pairs {
			r.lost[object.key.text] = true
		}
	}
	for _, p := range links { // last, so that they take no name from an object
		r.declareLinks(classes[p.key.text], p.value)
	}
}

func (r *snapshotReader) declareObjects(class *types.Class, n *node) {
	for _, p := range r.pairs(n, "names to objects") {
		name := r.name(p.key, "the name of an object")
		o := r.snapshot.Add(name.Text, class)
		if o == nil {
			r.errorf(p.key, "there is already an object %q, of class %s", name.Text, r.snapshot.Object(name.Text).Class)
			r.lost[name.Text] = true
			continue
		}
		o.Pos = name.Pos
		r.entries = append(r.entries, entry{o, p.value})
	}
}

// declareLinks makes an object for each link of an association.
func (r *snapshotReader) declareLinks(class *types.Class, n *node) {
	if n.kind != list && !n.null() {
		r.expected(n, "a list of links").WithHint("%s is an association; each link is a mapping of its roles to objects", class)
	}
	number := 0
	for _, item := range n.items {
		var link *value.Object
		for link == nil {
			number++
			link = r.snapshot.Add(fmt.Sprintf("%s%d", class.Name, number), class)
		}
		link.Pos = r.pos(item)
		r.entries = append(r.entries, entry{link, item})
	}
}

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

// visible reports whether users know of f. They do not see what leads to a link.
func visible(f *types.Feature) bool { return f.Target() == nil || !f.Target().Hidden }

func (r *snapshotReader) fill(o *value.Object, n *node) {
	features, before := r.featuresOf(o.Class), len(r.errs)
	for _, p := range r.pairs(n, "features to values") {
		switch f := features[p.key.text]; {
		case f == nil:
			r.suggest(r.errorf(p.key, "%s has no feature %q", o.Class, p.key.text), p.key.text,
				func() []string { return slices.Collect(maps.Keys(features)) })
		case f.Derived:
			r.errorf(p.key, "%s is derived, so a snapshot cannot give it a value", f)
		default:
			r.store(o, f, p.value)
		}
	}
	for _, end := range o.Class.Ends {
		if o.Class.Hidden && len(r.errs) == before && n.get(end.Name) == nil {
			r.errorf(n, "this link of %s has nothing at the end %q", o.Class, end.Name)
		}
	}
}

// store reads the values of a feature. A list gives several, unless the feature holds one collection.
func (r *snapshotReader) store(o *value.Object, f *types.Feature, n *node) {
	if n.blank() && hashLiteral.MatchString(r.comment(n)) {
		r.expected(n, "a value")
	}
	_, holdsCollection := f.Elem.(types.Collection)
	if n.kind != list || holdsCollection && !f.Mult.Many() {
		if v := r.value(n, f.Elem); v != nil && v != value.Null {
			o.Append(f, v)
		}
		return
	}
	for _, item := range n.items {
		if v := r.value(item, f.Elem); v == value.Null {
			r.errorf(item, "null cannot be one of the values of %s", f)
		} else if v != nil {
			o.Append(f, v)
		}
	}
}
