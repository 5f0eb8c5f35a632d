package use

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// module writes the class that holds the operations without a receiver, if any needs it.
func (w *writer) module() {
	if w.plan.module == nil {
		return
	}
	w.line(0, "\n-- USE has no operations without a receiver, so the classes that call these inherit them.")
	w.line(0, "abstract class %s", w.plan.module.Name)
	w.section("operations", func() { w.globals(w.plan.module) })
	w.line(0, "end")
}

func (w *writer) classifier(d *decl.Class) {
	t := w.typeNamed(d.Name, d.Package)
	class, _ := t.(*types.Class)
	var a *core.Association
	header := "dataType "
	if class != nil {
		header, a = "class ", w.AssociationOf(class)
		if a != nil {
			header = "associationclass "
		}
	}
	if d.Abstract {
		header = "abstract " + header
	}
	supers := seq.Map(d.Supers, func(super decl.Name) string { return w.Type(w.typeNamed(super, d.Package)) })
	if w.plan.extendsModule(class) {
		supers = append(supers, w.plan.module.Name)
	}
	header += w.Type(t)
	if len(supers) > 0 {
		header += " < " + strings.Join(supers, ", ")
	}
	if a != nil && a.Class == class && w.declaration(a) != nil {
		w.line(0, "\n%s between", header)
		w.ends(a)
	} else {
		w.line(0, "\n%s", header)
	}
	w.section("attributes", func() { w.attributes(class) })
	w.section("operations", func() { w.operations(d, t) })
	w.section("constraints", func() { w.invariants(d, class) })
	w.section("statemachines", func() {
		for _, machine := range d.Lifecycles {
			w.stateMachine(machine)
		}
	})
	if a != nil && a.Kind != decl.Plain {
		w.line(0, "%s", decl.AssociationKinds[a.Kind])
	}
	w.line(0, "end")
}

func (w *writer) attributes(class *types.Class) {
	if class == nil {
		return
	}
	var lines []string
	for _, f := range class.Own {
		if !w.Attribute(f) || w.plan.overridden(f) {
			continue
		}
		d, text := w.Model.Declared[f], w.Spell(f.Name)+" : "+w.Type(f.Type())
		if derivation, ok := w.text(d.Derive, "the derivation of "+f.String()); ok {
			text += " derive = " + derivation
		} else if initial, ok := w.text(d.Init, "the initial value of "+f.String()); ok {
			text += " init = " + initial
		}
		if f.Containment {
			w.warnings.Report(source.Lossy, f.Pos, "%s is written as an attribute, so USE does not know that it is a containment", f)
		}
		lines = append(lines, text)
	}
	w.members(lines)
}

// continuation matches a word that goes on with the declaration of an attribute or of an association's end, but may also be a name.
var continuation = lazy.Regexp(`^(derive|derived|init|qualifier|role|union)\b`)

// members writes attributes or ends, a line for each. A semicolon ends a line that the next could be taken to go on with.
func (w *writer) members(lines []string) {
	for i, text := range lines {
		if i+1 < len(lines) && continuation().MatchString(lines[i+1]) {
			text += ";"
		}
		w.line(1, "%s", text)
	}
}

// invariants writes the invariants of a class that need no named context. It adds
// one for each rule about a feature that USE cannot declare.
func (w *writer) invariants(d *decl.Class, class *types.Class) {
	names := NewNames(nil)
	for _, invariant := range d.Invariants {
		if w.needsContext(invariant) {
			names.keep(invariant.Name.Text)
		}
	}
	for _, invariant := range d.Invariants {
		if !w.needsContext(invariant) {
			w.invariant(names.invent(w.Spell(invariant.Name.Text)), invariant)
		}
	}
	if class == nil {
		for _, f := range d.Features {
			if text := w.dataMultiplicity(f); text != "" {
				w.line(1, "inv %s: %s", names.invent(f.Name.Text+"_multiplicity"), text)
			}
		}
		return
	}
	for _, f := range class.Own {
		declared := w.Model.Declared[f]
		if declared == nil {
			continue
		}
		demand := func(suffix, text string) {
			if text != "" {
				w.line(1, "inv %s: %s", names.invent(f.Name+"_"+suffix), text)
			}
		}
		demand("multiplicity", w.multiplicity(f))
		demand("opposite", w.leadsBack(f))
		demand("range", w.bounds(f, declared))
		demand("unique", w.identifies(f, declared))
		demand("keys", w.keys(f, declared))
	}
}

func (w *writer) needsContext(invariant *decl.Constraint) bool {
	return len(invariant.Vars) > 0 && w.keeps(invariant.Body)
}

func (w *writer) invariant(name string, d *decl.Constraint) {
	keyword := "inv"
	if d.Existential {
		keyword = "existential inv"
	}
	if text, ok := w.text(d.Body, "the invariant "+d.Name.Text); ok {
		w.line(1, "%s %s: %s", keyword, name, text)
	}
}

// namedContexts writes the invariants that name their instances, which only a context can do.
func (w *writer) namedContexts() {
	w.section("\nconstraints", func() {
		for _, class := range w.Model.Decl.Classes {
			for _, invariant := range class.Invariants {
				if w.needsContext(invariant) {
					w.line(0, "\ncontext %s : %s", decl.NameList(invariant.Vars), class.Name.Text)
					w.invariant(invariant.Name.Text, invariant)
				}
			}
		}
	})
}

func (w *writer) stateMachine(machine *decl.Lifecycle) {
	condition := func(e *decl.Expr) string {
		if text, ok := w.text(e, "a condition of the lifecycle"); ok {
			return " [" + text + "]"
		}
		return ""
	}
	// A lifecycle may leave it to its transitions to name its states.
	states, names := slices.Clone(machine.States), []decl.Name{machine.Initial}
	for _, t := range machine.Transitions {
		names = append(names, t.From, t.To)
	}
	for _, name := range names {
		if !slices.ContainsFunc(states, func(s decl.State) bool { return s.Name.Text == name.Text }) {
			states = append(states, decl.State{Name: name})
		}
	}
	lines := make([]string, len(states))
	for i, s := range states {
		lines[i] = w.Spell(s.Name.Text)
		if s.Final {
			lines[i] += " : final"
		}
		lines[i] += condition(s.Invariant)
	}
	name, start := "Lifecycle", w.invent("start")
	if machine.Name.Text != "" {
		name = w.Spell(machine.Name.Text)
	}
	w.line(1, "psm %s\n  states\n    %s : initial\n    %s", name, start, strings.Join(lines, "\n    "))
	w.line(1, "transitions\n    %s -> %s { create }", start, w.Spell(machine.Initial.Text))
	for _, t := range machine.Transitions {
		text := w.Spell(t.From.Text) + " -> " + w.Spell(t.To.Text)
		if t.On.Text != "" {
			text += " {" + condition(t.Guard) + " " + w.Spell(t.On.Text) + "()" + condition(t.Post) + " }"
		}
		w.line(2, "%s", text)
	}
	w.line(1, "end")
}
