package soil

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/use"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

type writer struct {
	out        []byte
	view       *use.View
	names      *use.Names                        // of the objects
	unmade     map[*value.Object]core.Link       // link objects that are still to be written
	waiting    map[*value.Object]bool            // link objects whose line waits for the lines of others
	earlier    map[*value.Object][]*value.Object // for a link object, those just before it at its ordered ends
	disordered map[*core.Association]bool        // those that have been warned of
	warnings   source.Errors
}

// Write returns a script that builds s, in USE too, with warnings of what it cannot hold.
func Write(s *value.Snapshot, m *core.Model) ([]byte, source.Errors, error) {
	w := &writer{
		view: use.NewView(m), unmade: map[*value.Object]core.Link{}, waiting: map[*value.Object]bool{}, earlier: predecessors(s),
		disordered: map[*core.Association]bool{},
	}
	objects := seq.Filter(s.Objects, func(o *value.Object) bool { return !o.Class.Hidden })
	w.names = use.NewNames(seq.Map(objects, func(o *value.Object) string { return o.Name }))
	if renamed := w.names.Renamed(); len(renamed) > 0 {
		w.warnings.Report(source.Lossy, source.Pos{}, "USE cannot spell the names of some objects, so they are written otherwise: %s", use.Some(renamed))
	}
	links := w.collectLinks(s)
	w.line("-- A snapshot of %s", use.Quote(m.Decl.Name))
	for _, o := range objects {
		if _, isLink := w.unmade[o]; isLink {
			continue
		} else if w.view.AssociationOf(o.Class) != nil {
			return nil, nil, source.NewError(source.Unsupported, o.Pos, "SOIL cannot make %s, since it does not link one object at each end of %s", o, o.Class)
		}
		w.line("!new %s('%s')", w.view.Type(o.Class), w.name(o))
	}
	for i, a := range w.view.Associations {
		for _, link := range links[i] {
			if a.Class != nil && !a.Class.Hidden {
				w.linkObject(link.Instance)
			}
		}
	}
	for i, a := range w.view.Associations {
		for _, link := range links[i] {
			if a.Class == nil || a.Class.Hidden {
				w.line("!insert %s into %s", w.participants(a, link), w.view.Spell(a.Name))
			}
		}
	}
	for _, o := range objects {
		for _, f := range o.Class.Features {
			w.attribute(o, f)
		}
	}
	return w.out, w.warnings, nil
}

// collectLinks returns the links of each association of the view.
func (w *writer) collectLinks(s *value.Snapshot) [][]core.Link {
	all := make([][]core.Link, len(w.view.Associations))
	for i, a := range w.view.Associations {
		var inOrder bool
		all[i], inOrder = a.Links(s)
		if !inOrder {
			w.warnOfOrder(a)
		}
		for _, link := range all[i] {
			if link.Instance != nil && w.view.AssociationOf(link.Instance.Class) == a {
				w.unmade[link.Instance] = link
			}
		}
	}
	return all
}

// predecessors returns, for each link object, those that come just before it at an ordered end.
// They may be of other classes, since a subclass of an association class shares its ends.
func predecessors(s *value.Snapshot) map[*value.Object][]*value.Object {
	earlier := map[*value.Object][]*value.Object{}
	for _, o := range s.Objects {
		for _, f := range o.Class.Features {
			if !f.Kind.Ordered() || f.Opposite == nil || !slices.Contains(f.Target().Ends, f.Opposite) {
				continue
			}
			links := o.Stored(f)
			for i := 1; i < len(links); i++ {
				link := links[i].(*value.Object)
				earlier[link] = append(earlier[link], links[i-1].(*value.Object))
			}
		}
	}
	return earlier
}

func (w *writer) warnOfOrder(a *core.Association) {
	if !w.disordered[a] {
		w.disordered[a] = true
		w.warnings.Report(source.Lossy, a.Pos, "SOIL orders both ends of %s by the time of insertion, so it cannot keep the orders of this snapshot", a.Name)
	}
}

func (w *writer) line(format string, args ...any) { w.out = fmt.Appendf(w.out, format+"\n", args...) }

func (w *writer) name(o *value.Object) string { return w.names.Spell(o.Name) }

func (w *writer) literal(v value.Value) string {
	return w.view.Literal(v, w.name, func(n value.Number) {
		w.warnings.Report(source.Lossy, source.Pos{}, "USE cannot read %s, since its integers have 32 bits", n)
	})
}

// linkObject writes o if it is an unmade link object, after those that it links and those that come before it at an ordered end.
func (w *writer) linkObject(o *value.Object) {
	link, unmade := w.unmade[o]
	if !unmade {
		return
	}
	if !w.waiting[o] {
		w.waiting[o] = true
		for _, earlier := range w.earlier[o] {
			if _, unmade := w.unmade[earlier]; unmade && w.waiting[earlier] {
				w.warnOfOrder(w.view.AssociationOf(o.Class))
			} else {
				w.linkObject(earlier)
			}
		}
	} else {
		w.warnOfOrder(w.view.AssociationOf(o.Class)) // an earlier link has o at an end
	}
	if _, unmade := w.unmade[o]; !unmade {
		return
	}
	delete(w.unmade, o)
	for _, linked := range link.Objects {
		w.linkObject(linked)
	}
	w.line("!new %s('%s') between %s", w.view.Type(o.Class), w.name(o), w.participants(w.view.AssociationOf(o.Class), link))
}

func (w *writer) participants(a *core.Association, link core.Link) string {
	texts, qualifiers := make([]string, len(a.Ends)), link.Qualifiers
	for i, end := range a.Ends {
		texts[i] = w.name(link.Objects[i])
		if n := len(end.Qualifiers); n > 0 {
			texts[i] += "{" + seq.Join(qualifiers[:n], ", ", w.literal) + "}"
			qualifiers = qualifiers[n:]
		}
	}
	return "(" + strings.Join(texts, ", ") + ")"
}

func (w *writer) attribute(o *value.Object, f *types.Feature) {
	if f.Derived {
		return
	}
	v := o.Get(f)
	switch state, _ := v.(value.Literal); {
	case f.State && state.Index > 0:
		w.warnings.Report(source.Lossy, o.Pos, "SOIL cannot set a state, so %s is in its initial state and not in %s", o, state.Name())
	case !w.view.Attribute(f):
	case v == value.Invalid:
		w.warnings.Report(source.Lossy, o.Pos, "%s has several values for %s, which takes one, so it is written with none", o, f.Name)
	case v != value.Null || w.view.Model.Declared[f].Init != nil:
		w.line("!%s.%s := %s", w.name(o), w.view.Spell(f.Name), w.literal(v))
	}
}
