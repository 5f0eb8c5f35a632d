package java

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// declare returns the classes and fields as a model.
func (p *Program) declare(name string) *decl.Model {
	p.declared = true
	m := &decl.Model{Name: name, Program: p}
	taken := map[string]bool{}
	for word := range strings.FieldsSeq("Set Bag Sequence OrderedSet Collection Tuple Integer Real String Boolean UnlimitedNatural OclAny OclVoid OclInvalid default total") {
		taken[word] = true
	}
	all := append(slices.Clone(p.classes), p.statics)
	for _, c := range all {
		c.modelName = c.name
		if c.elem != nil {
			first, size := utf8.DecodeRuneInString(c.name)
			c.modelName = strings.ToUpper(string(first)) + strings.ReplaceAll(c.name[size:], "[]", "Array")
		}
		for taken[c.modelName] {
			c.modelName = "Java" + c.modelName
		}
		taken[c.modelName] = true
	}
	widest := p.widestParameter()
	m.Scope = append(m.Scope, scopeEntry("Integer", rangeText(widest)))
	declared := map[*class]*decl.Class{}
	for _, c := range all {
		declared[c] = &decl.Class{Name: decl.Name{Text: c.modelName}, Abstract: c.abstract}
		if c.syntax != nil {
			declared[c].Name.Pos = c.syntax.First("id").Pos
		}
		declared[c].Supers = seq.Map(c.supers, func(super *class) decl.Name { return decl.Name{Text: super.modelName} })
	}
	for _, f := range p.storedFields() {
		holder := p.holder(f)
		declared[holder].Features = append(declared[holder].Features, f.declare(declared[holder].Features))
		if f.t.bits > 0 && f.t != widest {
			m.Scope = append(m.Scope, scopeEntry(holder.modelName+"."+f.modelName, rangeText(f.t)))
		}
	}
	m.Classes = seq.Map(p.classes, func(c *class) *decl.Class { return declared[c] })
	if statics := declared[p.statics]; len(statics.Features) > 0 {
		m.Classes, m.Scope = append(m.Classes, statics), append(m.Scope, scopeEntry(p.statics.modelName, "1"))
	}
	return m
}

func (p *Program) storedFields() []*field {
	return seq.FlatMap(p.classes, func(c *class) []*field {
		return seq.Filter(c.fields, func(f *field) bool { return f.err == nil && !f.constant })
	})
}

func (p *Program) holder(f *field) *class {
	if f.static {
		return p.statics
	}
	return f.owner
}

// widestParameter returns the type whose range arguments need.
func (p *Program) widestParameter() *javaType {
	for _, m := range p.methods() {
		if slices.ContainsFunc(m.params, func(param parameter) bool { return param.t == longType }) {
			return longType
		}
	}
	return intType
}

func (p *Program) methods() []*method {
	return seq.FlatMap(p.classes, func(c *class) []*method { return c.methods })
}

func rangeText(t *javaType) string {
	least, greatest := t.bounds()
	return fmt.Sprintf("%d..%d", least, greatest)
}

func scopeEntry(key, values string) decl.ScopeEntry {
	return decl.ScopeEntry{Key: decl.Name{Text: key}, Values: []decl.Name{{Text: values}}}
}

// declare returns a field as a feature whose name is not that of some others.
func (f *field) declare(others []*decl.Feature) *decl.Feature {
	f.modelName = f.name
	if f.static || slices.ContainsFunc(f.owner.supers, func(super *class) bool { return super.field(f.name) != nil }) {
		f.modelName = f.owner.name + "_" + f.name
	}
	for slices.ContainsFunc(others, func(other *decl.Feature) bool { return other.Name.Text == f.modelName }) {
		f.modelName += "_"
	}
	d := &decl.Feature{Name: decl.Name{Text: f.modelName}, Type: decl.Name{Text: "Integer"}, Mult: types.Between(1, 1)}
	if f.syntax != nil {
		d.Name.Pos = f.syntax.Pos
	}
	switch {
	case f.t == booleanType:
		d.Type.Text = "Boolean"
	case f.t.class != nil:
		d.Type.Text = f.t.class.modelName
	case f.t == longType:
		d.DataType = "ELong"
	default:
		d.DataType = "EInt"
	}
	switch {
	case f.owner.elem != nil && f.t.class != nil: // Only a collection type can hold null.
		d.Type.Text = "Sequence(" + d.Type.Text + ")"
	case f.owner.elem != nil:
		d.Mult, d.Ordered, d.NotUnique = types.Between(0, types.Unbounded), true, true
	case f.t.class != nil && f.nullable:
		d.Mult = types.Between(0, 1)
	}
	return d
}

// A lowering makes the steps of a program.
type lowering struct {
	*Program
	model   *core.Model
	queries map[*method]*query
	// bodies run the code of methods, and calls do that with the checks that a call needs.
	bodies, calls map[*method]*core.Step
	pending       []func() // each makes the statements of a step
	watches       []*watch // those that are not finished
	writes        map[*core.Store]write
	inductive     bool // loops are replaced by their invariants where they can be
	// summarised holds the bodies in which a loop was so replaced.
	summarised map[*core.Step]bool
}

func (p *Program) newLowering(m *core.Model, queries map[*method]*query) *lowering {
	return &lowering{
		Program: p, model: m, queries: queries, bodies: map[*method]*core.Step{}, calls: map[*method]*core.Step{},
		writes: map[*core.Store]write{}, summarised: map[*core.Step]bool{},
	}
}

// Lower adds the invariants and a step for each method to the checked model.
func (p *Program) Lower(m *core.Model) {
	for _, c := range append(slices.Clone(p.classes), p.statics) {
		c.checked = m.Class(c.modelName)
	}
	for _, f := range p.storedFields() {
		f.feature = seq.Find(p.holder(f).checked.Own, func(own *types.Feature) bool { return own.Name == f.modelName })
	}
	exact := p.newLowering(m, map[*method]*query{})
	inductive := p.newLowering(m, exact.queries)
	inductive.inductive = true
	for _, c := range p.classes {
		exact.lowerInvariants(c)
	}
	ops, initializations := map[*method]*core.Operation{}, exact.initializations()
	for _, each := range p.methods() {
		if !p.hasOwnCheck(each) {
			continue
		}
		s := exact.contract(each)
		ops[each], m.Operations = s.Op, append(m.Operations, s.Op)
		if each.has("abstract") || each.owner.isInterface() && each.body() == nil || s.Op.Owner != nil && len(s.Receivers) == 0 && s.Err == nil {
			continue
		}
		m.Rules, s.Initial = append(m.Rules, s), exact.reliedOn(s, initializations)
		if core.Runnable(s) == nil {
			s.Inductive = inductive.summary(each)
		}
	}
	m.Rules = slices.Concat(m.Rules, p.leftOut, exact.uncalled())
	for each, op := range ops {
		op.Overrides = map[*types.Class]*core.Operation{}
		for _, c := range p.concrete(each.owner) {
			if runs := c.implementation(each); runs != each && ops[runs] != nil {
				op.Overrides[c.checked] = ops[runs]
			}
		}
	}
}

// summary returns the step of a method with loops replaced by their invariants, or nil if it reaches no such loop.
func (l *lowering) summary(m *method) *core.Step {
	s := l.contract(m)
	if !slices.ContainsFunc(core.Called(s), func(called *core.Step) bool { return l.summarised[called] }) || core.Runnable(s) != nil {
		return nil
	}
	return s
}

// needsConstruction reports whether the default constructor of a class runs any code, or has anything to establish.
func (c *class) needsConstruction() bool {
	return slices.ContainsFunc(c.ancestors, func(c *class) bool {
		return slices.ContainsFunc(c.syntax.All("member"), func(member *node) bool {
			return !member.Has("static") && (member.First("invariant") != nil || member.First("initializer") != nil)
		}) || slices.ContainsFunc(c.constructors(), func(m *method) bool { return m.syntax != nil }) ||
			slices.ContainsFunc(c.fields, func(f *field) bool {
				return f.feature != nil && !f.static && (initializerOf(f.syntax) != nil || f.t.reference() && !f.nullable)
			})
	})
}
