// Package xmi reads and writes snapshots as EMF saves them.
package xmi

import (
	"encoding/xml"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

type element = xmltree.Element

// A slot is a feature of an object.
type slot struct {
	object  *value.Object
	feature *types.Feature
}

// A forward is a reference or an OCL literal that can be read only once all objects are known.
type forward struct {
	slot
	text string
	pos  source.Pos
}

// A reader turns one document into a snapshot.
type reader struct {
	*codec
	snapshot *value.Snapshot
	errs     source.Errors
	classes  map[string][]*types.Class // by the name that XMI has
	features map[*types.Class]map[string]*types.Feature
	reserved map[string]bool // the values of xmi:id
	counts   map[string]int  // of the names made from each stem
	forwards []forward
	finder   finder
}

// Read reads a snapshot of m. An object is named by its xmi:id, or else by its class and a number.
func Read(path string, data []byte, m *core.Model) (*value.Snapshot, error) {
	top, err := xmltree.Parse(path, data)
	if err != nil {
		return nil, err
	}
	c := newCodec(m)
	r := c.read(top, nil)
	if len(r.errs) == 0 && r.finder.needsDraft {
		r = c.read(top, r.snapshot)
	}
	if err := r.errs.Err(); err != nil {
		return nil, err
	}
	return r.snapshot, nil
}

// read makes one pass over the document. In a second pass, draft is the result of the first, in which derived keys are computed.
func (c *codec) read(top *element, draft *value.Snapshot) *reader {
	r := &reader{
		codec: c, snapshot: &value.Snapshot{}, classes: map[string][]*types.Class{}, features: map[*types.Class]map[string]*types.Feature{},
		reserved: map[string]bool{}, counts: map[string]int{}, finder: newFinder(draft),
	}
	for _, class := range c.model.Classes {
		r.classes[c.Name(class.Name)] = append(r.classes[c.Name(class.Name)], class)
	}
	r.reserve(top)
	for _, root := range top.Roots() {
		r.finder.roots = append(r.finder.roots, r.object(root, nil))
	}
	if len(r.errs) > 0 { // paths would lead to the wrong objects, or to none
		return r
	}
	for _, m := range r.forwards {
		if v := r.resolve(m); v != nil {
			m.object.Append(m.feature, v)
		}
	}
	if len(r.errs) == 0 {
		r.snapshot.Finish()
		for _, a := range c.model.Associations {
			r.checkLinkOrder(a)
		}
	}
	return r
}

func (r *reader) reserve(e *element) {
	if id := e.Attr(xmltree.XMI, "id"); id != nil {
		r.reserved[id.Value] = true
	}
	for _, child := range e.Children {
		r.reserve(child)
	}
}

func (r *reader) newName(class *types.Class) string {
	stem := decl.DefaultRole(r.Name(class.Name))
	for {
		r.counts[stem]++
		if name := stem + strconv.Itoa(r.counts[stem]); !r.reserved[name] && r.snapshot.Object(name) == nil {
			return name
		}
	}
}

// class returns the class of a name. Its namespace only chooses between classes of one name.
func (r *reader) class(name xml.Name, pos source.Pos) *types.Class {
	found := r.classes[name.Local]
	if exact := seq.Find(found, func(c *types.Class) bool { return r.Package(c.Package).URI == name.Space }); exact != nil {
		return exact
	}
	switch len(found) {
	case 0:
		r.errs.Report(source.UnknownName, pos, "the model has no class %q", name.Local).Suggest(name.Local, r.model.ClassNames())
	case 1:
		return found[0]
	default:
		r.errs.Report(source.Ambiguous, pos, "%q is ambiguous, since no package with such a class has the URI %q", name.Local, name.Space)
	}
	return nil
}

// object reads an element that is a root or, if in is not nil, a value of that containment. It returns nil after an error.
func (r *reader) object(e *element, in *types.Feature) *value.Object {
	var class *types.Class
	switch name, pos, typed := e.Type(); {
	case typed:
		class = r.class(name, pos)
	case in == nil:
		class = r.class(e.Name, pos)
	default:
		class = in.Target()
	}
	switch {
	case class == nil:
		return nil
	case class.Abstract:
		r.errs.Report(source.Invalid, e.Pos, "%s is abstract, so it has no instances of its own", class).WithHint("name a subclass with xsi:type")
		return nil
	case in != nil && !class.Is(in.Target()):
		r.errs.Report(source.TypeMismatch, e.Pos, "%s holds instances of %s, but this is one of %s", in, in.Target(), class)
		return nil
	}
	var o *value.Object
	if id := e.Attr(xmltree.XMI, "id"); id == nil || id.Value == "" {
		o = r.snapshot.Add(r.newName(class), class)
	} else if first := r.snapshot.Object(id.Value); first == nil {
		o = r.snapshot.Add(id.Value, class)
	} else {
		r.errs.Report(source.Duplicate, id.ValuePos, "the xmi:id %q is used already", id.Value).WithNote(first.Pos, "the first is here")
		return nil
	}
	if uuid := e.Attr(xmltree.XMI, "uuid"); uuid != nil {
		r.finder.identify(uuid.Value, o)
	}
	o.Pos = e.Pos
	given := map[*types.Feature]bool{}
	r.contents(o, e, given)
	for _, f := range class.Features {
		if v := r.unset(f); v != nil && !given[f] {
			o.Imply(f, v)
		}
	}
	return o
}

// contents reads the features that an element gives, and notes them.
func (r *reader) contents(o *value.Object, e *element, given map[*types.Feature]bool) {
	for _, a := range e.Attrs {
		if a.Name.Space != "" {
			continue
		}
		if f := r.feature(o.Class, a.Name.Local, a.Pos); f != nil {
			given[f] = true
			items := []string{a.Value}
			if f.Target() != nil {
				items = xmltree.References(a.Value)
			} else if f.Mult.Many() {
				items = datatype.Items(a.Value)
			}
			for _, item := range items {
				r.value(forward{slot{o, f}, item, a.ValuePos})
			}
		}
	}
	for _, child := range e.Children {
		if child.Name.Space != xmltree.XMI {
			if f := r.feature(o.Class, child.Name.Local, child.Pos); f != nil {
				given[f] = true
				r.child(slot{o, f}, child)
			}
		} else if child.Get("extender") == ecore.OwnURI {
			for _, values := range child.Children {
				r.contents(o, values, given)
			}
		}
	}
}

// feature returns a feature that is stored. It is nil for one that is computed, whatever the file says.
func (r *reader) feature(class *types.Class, name string, pos source.Pos) *types.Feature {
	if r.features[class] == nil {
		r.features[class] = map[string]*types.Feature{}
		for _, f := range class.Features {
			r.features[class][r.Name(f.Name)] = f
		}
	}
	f := r.features[class][name]
	if f == nil {
		r.errs.Report(source.UnknownName, pos, "%s has no feature %q", class, name).Suggest(name, class.FeatureNames())
	}
	if f == nil || f.Derived {
		return nil
	}
	return f
}

func (r *reader) child(s slot, e *element) {
	target, link := s.feature.Target(), e.Attr("", "href")
	if link == nil || target != nil && s.feature.Containment && target.Feature("href") != nil {
		link = e.Attr(xmltree.XMI, "idref")
	}
	switch isNil := e.Attr(xmltree.XSI, "nil"); {
	case isNil != nil && datatype.IsTrue(isNil.Value):
		s.object.Append(s.feature)
		if s.feature.Mult.Many() && target == nil {
			s.object.Append(s.feature, value.Null)
		}
	case target == nil && len(e.Children) > 0:
		r.errs.Report(source.Invalid, e.Children[0].Pos, "%s is an attribute, so it holds text and no elements", s.feature)
	case target == nil:
		r.value(forward{s, e.Text, e.TextPos})
	case link != nil:
		r.value(forward{s, link.Value, link.ValuePos})
	case s.feature.Containment:
		if part := r.object(e, s.feature); part != nil {
			s.object.Append(s.feature, part)
		}
	case len(e.Children) == 0 && e.Text != "":
		r.value(forward{s, e.Text, e.TextPos})
	default:
		r.errs.Report(source.Invalid, e.Pos, "%s is not a containment, so it needs a reference and cannot hold an object", s.feature).
			WithHint(`write %s="//@feature.0", or an xmi:id`, e.Name.Local)
	}
}

func (r *reader) value(m forward) {
	if m.feature.Target() != nil || r.isLiteral(m.feature) {
		r.forwards = append(r.forwards, m)
		return
	}
	v, err := r.parse(m.feature, m.text)
	if err != nil {
		r.fail(source.TypeMismatch, m, err)
		return
	}
	m.object.Append(m.feature, v)
	if r.Declared(m.feature).ID {
		r.finder.identify(m.text, m.object)
		// EMF knows the object by the value as it would write it, so "7" refers to id="007".
		if usual, err := r.format(m.feature, v, r.snapshot); err == nil && usual != m.text {
			r.finder.identify(usual, m.object)
		}
	}
}

// resolve returns the value of a forward, or nil.
func (r *reader) resolve(m forward) value.Value {
	if m.feature.Target() == nil {
		v, err := r.parseLiteral(m.feature, m.text, r.snapshot)
		if err != nil {
			r.fail(source.TypeMismatch, m, err)
		}
		if v == value.Null && !m.feature.Mult.Many() { // that is no value, and so does not count as one
			m.object.Append(m.feature)
			return nil
		}
		return v
	}
	o, err := r.find(m.text, m.pos.File.Name)
	switch {
	case err != nil:
		r.fail(source.UnknownName, m, err)
	case o == nil:
	case !o.Class.Is(m.feature.Target()):
		r.errs.Report(source.TypeMismatch, m.pos, "%s leads to %s, but %q is an instance of %s", m.feature, m.feature.Target(), m.text, o.Class)
	case m.feature.Opposite != nil && (o.Class.Index(m.feature.Opposite) < 0 || !m.object.Class.Is(m.feature.Opposite.Target())):
		r.errs.Report(source.TypeMismatch, m.pos, "%s cannot lead to %q, since its opposite %s cannot lead back", m.feature, m.text, m.feature.Opposite)
	default:
		return o
	}
	return nil
}

// fail reports a fault in a value, with the hint that it has.
func (r *reader) fail(code remark.Code, m forward, err error) {
	cause := source.First(err)
	r.errs.Report(code, m.pos, "%s: %s", m.feature, cause.Message).Hint = cause.Hint
}
