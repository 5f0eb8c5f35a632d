package xmi

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A finder holds what paths find objects by.
type finder struct {
	keyed  map[keyedSlot]map[string]*value.Object
	mapped map[mapSlot][]entry

	draft      *value.Snapshot
	evaluator  *eval.Evaluator              // of the draft
	byPlace    map[source.Pos]*value.Object // of the draft
	needsDraft bool
}

// A mapSlot is a feature map of an object.
type mapSlot struct {
	object *value.Object
	*decl.FeatureMap
}

// A keyedSlot is a containment with the names of the keys that its objects are looked up by.
type keyedSlot struct {
	slot
	keys string
}

func newFinder(draft *value.Snapshot) finder {
	f := finder{mapped: map[mapSlot][]entry{}, keyed: map[keyedSlot]map[string]*value.Object{}, draft: draft}
	if draft != nil {
		f.evaluator = eval.New(context.Background(), draft)
	}
	return f
}

// find returns the object that a reference leads to. It returns neither an object nor an error if the fault
// has been reported, or if the reference uses a derived key, which only the second pass can compute.
func (r *reader) find(m forward) (*value.Object, error) {
	uri, fragment := xmltree.SplitReference(m.text)
	if r.leadsToMetamodel(uri, m) {
		return r.findInMetamodel(m)
	}
	d := r.documentAt(uri, m.pos)
	if d == nil || d.broken {
		return nil, nil
	}
	if !strings.HasPrefix(fragment, "/") {
		return d.identified(fragment)
	}
	return r.follow(d, fragment, m.text)
}

// identified returns the object that has an identifier.
func (d *document) identified(fragment string) (*value.Object, error) {
	ids := []string{fragment, xmltree.DecodeURI(fragment)}
	if rest, hasQuery := strings.CutSuffix(fragment, "?"); hasQuery { // UML2 and GMF add a description, as in id?name?
		ids = append(ids, rest[:max(strings.LastIndex(rest, "?"), 0)])
	}
	for _, id := range ids {
		if o := cmp.Or(d.xmiIDs[id], d.ids[id]); o != nil {
			return o, nil
		}
	}
	return nil, fmt.Errorf("no object has the identifier %q in %s", fragment, d.top.Pos.File.Name)
}

// follow walks a path from the roots of a document.
func (r *reader) follow(d *document, path, reference string) (*value.Object, error) {
	segments := strings.Split(path[1:], "/")
	if isEnvelope(d.top) && len(segments) > 1 {
		segments = segments[1:]
		segments[0] = strings.TrimPrefix(segments[0], "@contents.")
	}
	i, err := strconv.Atoi("0" + segments[0])
	if err != nil || i >= len(d.roots) {
		return nil, fmt.Errorf("%q leads nowhere: the file has no such root", reference)
	}
	o := d.roots[i]
	for _, segment := range segments[1:] {
		o, err = r.step(o, segment)
		if err != nil {
			return nil, fmt.Errorf("%q leads nowhere: %w", reference, err)
		} else if o == nil {
			break
		}
	}
	return o, nil
}

var (
	segmentSyntax = lazy.Regexp(`^@([^\[]+?)(?:\.([0-9]+)|\[(.*)\])?$`)
	keySyntax     = lazy.Regexp(`([^=,]+)=(?:'([^']*)'|"([^"]*)"|(null))`)
)

// step follows @part, @parts.2 or @parts[name='x'], or the bare name by which EMF knows a named element.
func (r *reader) step(from *value.Object, segment string) (*value.Object, error) {
	match := segmentSyntax().FindStringSubmatch(segment)
	if match == nil {
		for _, f := range from.Class.Features {
			if f.Containment && f.Target().Feature("name") != nil {
				if o, _ := r.withKeys(slot{from, f}, "name='"+segment+"'"); o != nil {
					return o, nil
				}
			}
		}
		return nil, fmt.Errorf("%s contains nothing named %q", from.Name, segment)
	}
	v := r.vocabulary(from.Class)
	f := v.inEcore[match[1]]
	if m := seq.Find(v.maps, func(m *decl.FeatureMap) bool { return m.Feature.Text == match[1] }); f == nil && m != nil {
		return r.inMap(mapSlot{from, m}, match[2])
	}
	if f == nil || f.Target() == nil {
		return nil, fmt.Errorf("%s has no containment %q", from.Class, match[1])
	}
	if match[3] != "" {
		return r.withKeys(slot{from, f}, match[3])
	}
	i, err := strconv.Atoi("0" + match[2])
	parts := r.parts(slot{from, f})
	if err != nil || i >= len(parts) {
		return nil, fmt.Errorf("%s of %s holds %d objects, counted from 0", f.Name, from.Name, len(parts))
	}
	return parts[i].(*value.Object), nil
}

// inMap returns the object at a place of a feature map.
func (r *reader) inMap(s mapSlot, place string) (*value.Object, error) {
	entries, known := r.finder.mapped[s]
	if !known {
		maps := r.vocabulary(s.object.Class).maps
		entries = seq.Filter(r.entries[s.object], func(e entry) bool { return s.IsMixed() || e.form == &s.XMLFeature || s.Holds(e.form, maps) })
		r.finder.mapped[s] = entries
	}
	if i, err := strconv.Atoi("0" + place); err == nil && i < len(entries) && entries[i].object != nil {
		return entries[i].object, nil
	}
	return nil, fmt.Errorf("%s of %s has %d entries, and no object at that place", s.Feature.Text, s.object.Name, len(entries))
}

func (r *reader) withKeys(s slot, predicate string) (*value.Object, error) {
	var keys []*types.Feature
	var wanted []value.Value
	for _, match := range keySyntax().FindAllStringSubmatch(predicate, -1) {
		key := s.feature.Target().Feature(match[1])
		if key == nil || key.Target() != nil {
			return nil, source.NewError(source.UnknownName, source.Pos{}, "%s has no attribute %q", s.feature.Target(), match[1])
		}
		v, err := value.Value(value.Null), error(nil)
		if match[4] == "" {
			v, err = r.parse(key, xmltree.DecodeURI(match[2]+match[3]))
			if err != nil {
				return nil, err
			}
		}
		keys, wanted = append(keys, key), append(wanted, v)
	}
	if slices.ContainsFunc(keys, func(key *types.Feature) bool { return key.Derived }) && r.finder.draft == nil {
		r.finder.needsDraft = true
		return nil, nil
	}
	if o := r.index(s, keys)[fmt.Sprint(wanted)]; o != nil && len(keys) > 0 {
		return o, nil
	}
	return nil, fmt.Errorf("no object in %s of %s has %s", s.feature.Name, s.object.Name, predicate)
}

// index returns the objects in a containment by the values of their keys.
func (r *reader) index(s slot, keys []*types.Feature) map[string]*value.Object {
	name := keyedSlot{s, fmt.Sprint(keys)}
	if r.finder.keyed[name] == nil {
		parts := r.parts(s)
		r.finder.keyed[name] = map[string]*value.Object{}
		for _, part := range slices.Backward(parts) {
			values := seq.Map(keys, func(key *types.Feature) value.Value { return r.keyOf(part.(*value.Object), key) })
			r.finder.keyed[name][fmt.Sprint(values)] = part.(*value.Object)
		}
	}
	return r.finder.keyed[name]
}

func (r *reader) keyOf(o *value.Object, key *types.Feature) value.Value {
	if key.Derived {
		drafted := r.finder.drafted(o)
		if drafted == nil {
			return value.Invalid
		}
		return r.derive(r.finder.evaluator, drafted, key)
	}
	if stored := o.Stored(key); len(stored) > 0 {
		return stored[0]
	}
	return value.Null
}

// drafted returns the object that the first pass has made of the same element, or nil.
func (f *finder) drafted(o *value.Object) *value.Object {
	if f.byPlace == nil {
		f.byPlace = map[source.Pos]*value.Object{}
		for _, drafted := range f.draft.Objects {
			if other := f.byPlace[drafted.Pos]; other == nil || len(drafted.Containers) > 0 { // a document root has the place of its element
				f.byPlace[drafted.Pos] = drafted
			}
		}
	}
	return f.byPlace[o.Pos]
}

// derive computes a derived feature of an object in the evaluator's snapshot.
func (c *codec) derive(evaluator *eval.Evaluator, o *value.Object, f *types.Feature) value.Value {
	op, self := c.derivations[f], &core.Const{Node: core.Node{T: o.Class}, Value: o}
	return evaluator.Eval(&core.Call{Node: core.Node{T: op.Returns}, Op: op, Args: []core.Expr{self}}, nil)
}
