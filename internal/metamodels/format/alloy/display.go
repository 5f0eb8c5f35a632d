package alloy

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A witness is shown in a model of its own, which has a class for each signature and a feature for each field. The
// subset signatures, their fields and the Skolem constants have no such place, and are features of one further object.

// A shown is a relation that a witness has a line for.
type shown struct {
	name  string
	value core.Expr
	t     *relationType
}

// A line is a shown with its place in that model. The line of a signature has no feature, and only that of a field has both.
type line struct {
	shown
	class   *types.Class
	feature *types.Feature
}

// A display converts the witnesses of one command.
type display struct {
	lines []line
	// namers has the lines of the signatures, the most specific first.
	namers []line
	holder *types.Class
}

func (l *lowering) display() *core.Display {
	visible := seq.Filter(l.signatures, func(s *signature) bool { return !s.private || !l.library[s.module.unit] })
	declared, names := &decl.Model{Name: l.model.Decl.Name}, namespace{}
	classes := seq.Filter(l.signatures, func(s *signature) bool { return !s.isSubset() && (slices.Contains(visible, s) || len(s.own) == 0) })
	m, classOf := l.classes(declared, names, classes, func(s *signature) *signature { return s.parent })
	d := &display{holder: m.Classes[len(classes)]}
	add := func(s shown, owner *types.Class, name string, targets *relationType) {
		elem, isSet := types.Type(types.Any), len(targets.products) == 1 && targets.arity() == 1
		if isSet && classOf[targets.products[0][0]] != nil {
			elem = classOf[targets.products[0][0]]
		}
		place := line{s, owner, addFeature(m, owner, names.take(owner, name), elem, types.Between(0, types.Unbounded))}
		if owner == d.holder {
			place.class, place.name = nil, place.feature.Name
		}
		d.lines = append(d.lines, place)
	}
	for _, s := range visible {
		atoms := shown{s.label, l.atoms(s), s.t}
		if s.isSubset() {
			add(atoms, d.holder, s.label, s.t)
		} else {
			d.lines = append(d.lines, line{shown: atoms, class: classOf[s]})
		}
		for _, f := range s.own {
			tuples, targets := shown{s.label + "." + f.name.Text, l.tuples(f), f.t}, l.upperBound(f.checked, nil)
			if s.isSubset() {
				add(tuples, d.holder, tuples.name, f.t)
			} else {
				add(tuples, classOf[s], f.name.Text, targets)
			}
		}
	}
	for _, m := range l.modules {
		if order := m.signatureNamed["Ord"]; order != nil && l.library[m.unit] && !m.arguments[0].enum {
			next := core.Apply(library.Compose, l.atoms(order), l.tuples(order.own[1]))
			l.chosen = slices.Insert(l.chosen, 0, shown{m.prefix + "next", next, m.arguments[0].t.cross(m.arguments[0].t)})
		}
	}
	for _, s := range l.chosen {
		add(s, d.holder, s.name, s.t)
	}
	for _, s := range slices.SortedStableFunc(slices.Values(classes), func(a, b *signature) int { return b.level - a.level }) {
		d.namers = append(d.namers, line{shown: shown{name: s.label, value: l.atoms(s)}, class: classOf[s]})
	}
	types.Complete(m.Classes)
	declared.Notation = d.notation
	return &core.Display{Model: m, Convert: d.convert}
}

// convert names each atom after its most specific signature, as Alloy does.
func (d *display) convert(witness *value.Snapshot) *value.Snapshot {
	evaluator, converted, objects := eval.New(context.Background(), witness), &value.Snapshot{}, map[value.Value]*value.Object{}
	for _, namer := range d.namers {
		unnamed := seq.Filter(value.Inside(evaluator.Eval(namer.value, nil)), func(atom value.Value) bool { return objects[atom] == nil })
		for i, atom := range unnamed {
			objects[atom] = converted.Add(namer.class.Name+"$"+strconv.Itoa(i), namer.class)
		}
	}
	convert := func(atom value.Value) value.Value {
		switch atom := atom.(type) {
		case value.Literal:
			return value.String(strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\n`, "\n").Replace(atom.Name()[1 : len(atom.Name())-1]))
		case *value.Object:
			if objects[atom] == nil { // It is that of a private signature in the library.
				return value.String(atom.Class.Name)
			}
			return objects[atom]
		}
		return atom
	}
	var holder *value.Object
	if len(d.holder.Own) > 0 {
		holder = converted.Add("relations$", d.holder)
	}
	for _, line := range seq.Filter(d.lines, func(l line) bool { return l.feature != nil }) {
		for _, row := range value.Inside(evaluator.Eval(line.value, nil)) {
			owner, atoms := holder, seq.Map(value.Atoms(row), convert)
			if line.class != nil {
				owner, atoms = atoms[0].(*value.Object), atoms[1:]
			}
			owner.Append(line.feature, value.Row(atoms...))
		}
	}
	converted.Finish()
	return converted
}

// notation gives each relation of a converted witness as a set of tuples.
func (d *display) notation(witness *value.Snapshot) []string {
	text := func(atom value.Value) string {
		switch atom := atom.(type) {
		case *value.Object:
			return atom.Name
		case value.String:
			return strconv.Quote(string(atom))
		}
		return atom.String()
	}
	return seq.Map(d.lines, func(l line) string {
		var rows []string
		for _, o := range witness.Objects {
			switch {
			case l.feature == nil && o.Class.Is(l.class):
				rows = append(rows, o.Name)
			case l.feature != nil && o.Class.Is(l.feature.Owner):
				for _, row := range o.Stored(l.feature) {
					atoms := value.Atoms(row)
					if l.class != nil {
						atoms = slices.Concat([]value.Value{o}, atoms)
					}
					rows = append(rows, seq.Join(atoms, "->", text))
				}
			}
		}
		return l.name + " = {" + strings.Join(rows, ", ") + "}"
	})
}
