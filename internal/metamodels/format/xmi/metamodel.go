package xmi

import (
	"errors"
	"fmt"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// metamodels holds the objects that stand for the elements of Ecore files. A reference to one brings
// the outermost element around it whose class the model has, and then all that this refers to.
type metamodels struct {
	resolver   *ecore.Resolver
	objects    map[*element]*value.Object
	predefined map[string]*value.Object
}

// leadsToMetamodel reports whether the URI of a reference names a metamodel, and no further file of the snapshot.
func (r *reader) leadsToMetamodel(uri string, m forward) bool {
	switch target := m.feature.Target(); {
	case r.documents[m.pos.File].isMetamodel:
		return true
	case uri == "" || isItself(uri, m.pos):
		return false
	case r.IsBuiltin(target):
		return r.metamodels.resolver.IsMetamodel(uri, r.Layout) || r.set.find(uri, m.pos).file == "" && r.metamodels.resolver.Knows(m.pos.File.Name, uri)
	case source.HasExtension(uri, ".ecore"): // where the model is a copy of Ecore, such files are its instances
		return r.Package(target.Package).URI != ecore.URI
	}
	return r.metamodels.resolver.IsMetamodel(uri, r.Layout) && r.set.find(uri, m.pos).file == ""
}

// findInMetamodel returns the object for the element of an Ecore file that a reference leads to.
func (r *reader) findInMetamodel(m forward) (*value.Object, error) {
	if !r.IsBuiltin(m.feature.Target()) {
		return nil, fmt.Errorf("%q leads into a metamodel, whose elements are no instances of %s", m.text, m.feature.Target())
	}
	e, predefined, err := r.metamodels.resolver.Resolve(decl.Name{Text: m.text, Pos: m.pos})
	switch {
	case err != nil:
		r.errs.Add(err)
		return nil, nil
	case predefined != "":
		return r.predefined(predefined, m.pos)
	case e == nil: // its file has been reported
		return nil, errors.New("the metamodel cannot be read")
	}
	if r.metamodels.objects[e] == nil && r.metaclass(e) != nil {
		outermost := e
		for outermost.Parent != nil && r.metaclass(outermost.Parent) != nil {
			outermost = outermost.Parent
		}
		r.metaObject(outermost)
	}
	if o := r.metamodels.objects[e]; o != nil {
		return o, nil
	}
	return nil, source.NewError(source.Unsupported, m.pos, "%q leads to an %s, and the model has no such class", m.text, ecore.Metaclass(e)).
		WithHint("a model has those of Ecore's classes that are the types of its features")
}

// metaclass returns the class of an element of an Ecore file, or nil if the model cannot have such an object.
func (r *reader) metaclass(e *element) *types.Class {
	if class := r.Builtin(ecore.Metaclass(e)); class != nil && !class.Abstract {
		return class
	}
	return nil
}

// metaObject reads an element of an Ecore file. The features that its class lacks are out of OCL's reach.
func (r *reader) metaObject(e *element) *value.Object {
	if o := r.metamodels.objects[e]; o != nil {
		return o
	}
	if r.documents[e.Pos.File] == nil {
		r.newDocument(e).isMetamodel = true
	}
	o := r.addAs("", r.metaclass(e))
	o.Pos, r.metamodels.objects[e] = e.Pos, o
	for _, f := range o.Class.Features {
		switch s := (slot{o, f}); {
		case f.Derived:
		case f.Containment:
			for _, child := range e.All(f.Name) {
				if r.metaclass(child) == nil || !r.metaclass(child).Is(f.Target()) {
					r.errs.Report(source.Invalid, child.Pos, "this element of %s needs the xsi:type of a kind of %s", f.Name, f.Target())
					continue
				}
				o.Append(f, r.metaObject(child))
			}
		case f.Target() != nil:
			links, complete := ecore.Links(e, f.Name)
			if !complete {
				r.passOver(e.Pos, "%s lacks a value in the snapshot, since that is a type parameter", f)
			}
			for _, link := range links {
				r.value(forward{slot: s, text: link.Text, pos: link.Pos})
			}
		default:
			r.metaAttribute(s, e)
		}
	}
	r.implyDefaults(o)
	return o
}

func (r *reader) metaAttribute(s slot, e *element) {
	a := e.Attr("", s.feature.Name)
	if a == nil && s.feature.Name == "literal" { // EMF gives the name then
		a = e.Attr("", "name")
	}
	if a != nil {
		r.value(forward{slot: s, text: a.Value, pos: a.ValuePos})
	}
	for _, child := range e.All(s.feature.Name) {
		r.datum(s, child)
	}
}

// predefined returns the object for Ecore's package, or for a classifier of Ecore or XMLType, which no file describes.
func (r *reader) predefined(name string, pos source.Pos) (*value.Object, error) {
	if o := r.metamodels.predefined[name]; o != nil {
		return o, nil
	}
	t, isData := datatype.Named(name)
	class, simple := r.Builtin("EClass"), strings.TrimPrefix(name, datatype.XMLPrefix)
	if isData {
		class = r.Builtin("EDataType")
	} else if name == ecore.URI {
		class, simple = r.Builtin("EPackage"), "ecore"
	}
	if class == nil || strings.Contains(simple, "/") {
		return nil, fmt.Errorf("%s is a part of Ecore itself that the model has no class for, or is no classifier", name)
	}
	o := r.addAs("", class)
	o.Pos, r.metamodels.predefined[name] = pos, o
	o.Append(class.Feature("name"), value.String(simple))
	if name == ecore.URI {
		o.Append(class.Feature("nsURI"), value.String(name))
	}
	if t.Java == "" {
		r.passOver(pos, "of the predefined %s, only the name is known; the other features of its object are unset", simple)
	} else {
		o.Append(class.Feature("instanceClassName"), value.String(t.Java))
	}
	r.implyDefaults(o)
	return o, nil
}
