package xmi

import (
	"context"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A finder holds what references find objects by.
type finder struct {
	roots []*value.Object
	ids   map[string]*value.Object // by the value of an iD attribute
	keyed map[keyedSlot]map[string]*value.Object

	draft      *value.Snapshot
	evaluator  *eval.Evaluator // of the draft
	needsDraft bool
}

// A keyedSlot is a containment with the names of the keys that its objects are looked up by.
type keyedSlot struct {
	slot
	keys string
}

func newFinder(draft *value.Snapshot) finder {
	f := finder{ids: map[string]*value.Object{}, keyed: map[keyedSlot]map[string]*value.Object{}, draft: draft}
	if draft != nil {
		f.evaluator = eval.New(context.Background(), draft)
	}
	return f
}

// identify notes an identifier. Of two objects that have it the first is found, as in EMF.
func (f *finder) identify(id string, o *value.Object) {
	if f.ids[id] == nil {
		f.ids[id] = o
	}
}

// find returns the object that a reference in the named file leads to. It returns neither an object nor an
// error if the reference uses a derived key, which only the second pass can compute.
func (r *reader) find(reference, file string) (*value.Object, error) {
	if uri, fragment, qualified := strings.Cut(reference, "#"); qualified {
		if uri != "" && path.Clean(xmltree.DecodeURI(uri)) != filepath.Base(file) {
			return nil, fmt.Errorf("%q leads to another file, but a snapshot is one file", reference)
		}
		reference = fragment
	}
	if !strings.HasPrefix(reference, "/") {
		for _, id := range []string{reference, xmltree.DecodeURI(reference)} {
			if r.reserved[id] && r.snapshot.Object(id) != nil {
				return r.snapshot.Object(id), nil
			} else if o := r.finder.ids[id]; o != nil {
				return o, nil
			}
		}
		return nil, fmt.Errorf("no object has the identifier %q", reference)
	}
	segments := strings.Split(reference[1:], "/")
	i, err := strconv.Atoi("0" + segments[0])
	if err != nil || i >= len(r.finder.roots) {
		return nil, fmt.Errorf("%q leads nowhere: the file has no such root", reference)
	}
	o := r.finder.roots[i]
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
	f := r.features[from.Class][match[1]]
	if f == nil || f.Target() == nil {
		return nil, fmt.Errorf("%s has no containment %q", from.Class, match[1])
	}
	if match[3] != "" {
		return r.withKeys(slot{from, f}, match[3])
	}
	i, err := strconv.Atoi("0" + match[2])
	if parts := from.Stored(f); err != nil || i >= len(parts) {
		return nil, fmt.Errorf("%s of %s holds %d objects, counted from 0", f.Name, from.Name, len(parts))
	}
	return from.Stored(f)[i].(*value.Object), nil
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
		r.finder.keyed[name] = map[string]*value.Object{}
		for _, part := range slices.Backward(s.object.Stored(s.feature)) {
			values := seq.Map(keys, func(key *types.Feature) value.Value { return r.keyOf(part.(*value.Object), key) })
			r.finder.keyed[name][fmt.Sprint(values)] = part.(*value.Object)
		}
	}
	return r.finder.keyed[name]
}

func (r *reader) keyOf(o *value.Object, key *types.Feature) value.Value {
	if key.Derived {
		return r.derive(r.finder.evaluator, r.finder.draft.Object(o.Name), key)
	}
	if stored := o.Stored(key); len(stored) > 0 {
		return stored[0]
	}
	return value.Null
}

// derive computes a derived feature of an object in the evaluator's snapshot.
func (c *codec) derive(evaluator *eval.Evaluator, o *value.Object, f *types.Feature) value.Value {
	op, self := c.derivations[f], &core.Const{Node: core.Node{T: o.Class}, Value: o}
	return evaluator.Eval(&core.Call{Node: core.Node{T: op.Returns}, Op: op, Args: []core.Expr{self}}, nil)
}
