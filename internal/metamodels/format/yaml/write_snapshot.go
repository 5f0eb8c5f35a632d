package yaml

import (
	"fmt"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// WriteSnapshot spells a finished snapshot of m, with one object or link on each line.
func WriteSnapshot(s *value.Snapshot, m *core.Model, syntax Syntax) ([]byte, source.Errors, error) {
	w := &snapshotWriter{model: m, syntax: syntax}
	groups := map[*types.Class]*node{}
	for _, o := range s.Objects {
		if groups[o.Class] == nil {
			groups[o.Class] = newMapping()
		}
		if !o.Class.Hidden {
			groups[o.Class].add(o.Name, w.features(o))
		}
	}
	root := newMapping()
	for _, class := range m.Classes {
		switch group := groups[class]; {
		case group == nil:
		case class.Hidden:
			root.add(class.Name, w.links(m.Association(class.Name), s))
		default:
			root.add(class.Name, group)
		}
	}
	if w.err != nil {
		return nil, nil, w.err
	}
	return emit(root, syntax), w.warnings, nil
}

type snapshotWriter struct {
	model    *core.Model
	syntax   Syntax
	warnings source.Errors
	err      error
}

func (w *snapshotWriter) links(a *core.Association, s *value.Snapshot) *node {
	links, inOrder := a.Links(s)
	if !inOrder {
		w.warnings.Report(source.Lossy, a.Pos, "no list of the links of %s keeps the order at each of its ends", a.Name)
	}
	all, qualifiers := blockList(nil), a.Qualifiers()
	for _, link := range links {
		n := flowMapping()
		for i, end := range a.Ends {
			n.add(end.Role, str(link.Objects[i].Name))
		}
		for i, f := range qualifiers {
			if v := link.Qualifiers[i]; v != value.Null {
				n.add(f.Name, w.value(v, f.Type()))
			}
		}
		all.items = append(all.items, n)
	}
	return all
}

func (w *snapshotWriter) features(o *value.Object) *node {
	n := flowMapping()
	for _, f := range o.Class.Features {
		if f.Derived || !visible(f) {
			continue
		}
		var items []*node
		for _, v := range o.Stored(f) {
			if v != value.Null || f.Nullable {
				items = append(items, w.value(v, f.Elem))
			}
		}
		if len(items) == 1 && !f.Mult.Many() {
			n.add(f.Name, items[0])
		} else if len(items) > 0 {
			n.add(f.Name, flowList(items))
		}
	}
	return n
}

// value spells v where a value of type t is expected.
func (w *snapshotWriter) value(v value.Value, t types.Type) *node {
	label := func(name string, n *node) *node {
		if t == types.Any {
			return flowMapping().add(name, n)
		}
		return n
	}
	switch v := v.(type) {
	case value.Bool:
		return token(v.String())
	case value.String:
		return str(string(v))
	case value.Number:
		if _, ends := v.Rat().FloatPrec(); !ends {
			return label(types.Real.String(), str(v.Rat().String()))
		}
		return token(v.AsReal(t == types.Real).String())
	case value.Literal:
		return label(v.Enum.Name, str(v.Name()))
	case *value.Object:
		return label(v.Class.Name, str(v.Name))
	case *value.Collection:
		return w.collection(v, t)
	case *value.Tuple:
		if exact, args := value.Deconstruct(v); exact != nil {
			return label(exact.Data.Name, w.data(exact, args, t != types.Any && t != exact))
		}
		return label("Tuple", w.tuple(v, t))
	}
	switch {
	case v == value.Unlimited:
		return label(types.UnlimitedNatural.String(), str("*"))
	case v != value.Null:
		w.err = fmt.Errorf("a snapshot cannot store the value %s", v)
	case w.syntax == YAML:
		return token("~") // null could be the name of a literal or an object
	}
	return token("null")
}

func (w *snapshotWriter) collection(c *value.Collection, t types.Type) *node {
	declared, ok := t.(types.Collection)
	if !ok {
		declared = types.Collection{Kind: types.AnyKind, Elem: types.Any}
	}
	n := flowList(seq.Map(c.Elems, func(elem value.Value) *node { return w.value(elem, declared.Elem) }))
	if declared.Kind == types.AnyKind {
		return flowMapping().add(c.Kind.String(), n)
	}
	return n
}

func (w *snapshotWriter) tuple(tuple *value.Tuple, t types.Type) *node {
	n := flowMapping()
	for i, part := range tuple.Parts {
		var partType types.Type = types.Any
		if declared, ok := t.(*types.Tuple); ok {
			partType = declared.Parts[i].Type
		}
		n.add(tuple.Names[i], w.value(part, partType))
	}
	return n
}

func (w *snapshotWriter) data(t *types.Tuple, args []value.Value, tagged bool) *node {
	n := flowMapping()
	if tagged {
		n.add(types.TagPart, str(t.Data.Name))
	}
	for i, attribute := range t.Data.Attributes {
		if args[i] != value.Null {
			n.add(attribute.Name, w.value(args[i], attribute.Type))
		}
	}
	return n
}
