package emfvm

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// instantiate computes the using variables of a rule, and makes its outputs. In refining mode the first is the input itself.
func (m *machine) instantiate(r *rule, in *scope) *match {
	made := &match{rule: r, in: m.declare(r.variables(), in)}
	var refined *object
	if m.Module.Refining && r.matched() {
		refined = in.find(r.Inputs[0].Name).value.(*object)
		m.deferred = append(m.deferred, func() { m.drop(refined, r.Drop) })
	}
	for i, out := range r.outputs() {
		create := func(datum) datum {
			class, ok := m.typeNamed(out.Type.Path, out.Type.Pos()).(*types.Class)
			if !ok {
				m.abort(defect.UnknownType, out.Type.Pos(), "%s is no class", out.Type.Path.Last())
			}
			return m.create(class, out.Model, Origin{r.Name.Text, out.Name, out.Type.Pos()})
		}
		switch {
		case refined != nil && i == 0 && !r.Drop:
			made.outputs = append(made.outputs, refined)
		case out.Each != nil:
			made.outputs = append(made.outputs, sequence(seq.Map(m.elements("foreach", out.Each.Pos(), out.Each, made.in), create)...))
		default:
			made.outputs = append(made.outputs, create(nil))
		}
	}
	return made
}

func (m *machine) drop(o *object, wanted bool) {
	if o.gone = o.gone || wanted; wanted && o.container != nil {
		unlink(o.container, o.via, o)
	}
}

func (m *machine) applyAll() {
	for _, r := range m.rules.all {
		for _, made := range r.matches {
			m.within(r.frame(), func() datum {
				if r.Abstract {
					m.abort(defect.TypeMismatch, r.Name.Pos, "%s is abstract and no rule extends it, so the run aborts", r.Name.Text)
				}
				return m.apply(made)
			})
		}
	}
}

// apply runs the bindings and statements of a match. It returns the value that the statements leave, or nil.
func (m *machine) apply(made *match) datum {
	in, outputs := made.in, made.rule.outputs()
	for i, out := range outputs {
		in = in.with(out.Name, made.outputs[i])
	}
	for i, out := range outputs {
		if out.Each == nil {
			m.bind(made.outputs[i], made.rule.bindings(out.Name), in, 0)
			continue
		}
		items := m.elements("foreach", out.Each.Pos(), out.Each, in)
		for k, o := range made.outputs[i].(*collection).items {
			m.bind(o, out.Bindings, in.with(out.Iterator, first(items[min(k, len(items)):])), k+1)
		}
	}
	return m.block(made.rule.Do, in)
}

// bind runs bindings for one object. That at a position of a distinct foreach gets the element at that position of a collection.
func (m *machine) bind(o datum, bindings []*atlparser.Binding, in *scope, position int) {
	for _, b := range bindings {
		c := &call{m, b.Feature.Text, b.Feature.Pos, o, nil, []ast.Expr{nil}}
		if b.Replaces && !m.Module.Refining {
			m.unset(c)
		}
		d := m.eval(b.Value, in)
		if position > 0 && is[*collection](d) {
			d = m.call(&call{m, "at", c.pos, d, []datum{integer(position)}, []ast.Expr{b.Value, nil}})
		}
		d = m.resolve(c, d)
		if !m.Module.Refining {
			m.set(c, d, true)
			continue
		}
		running := m.calls[len(m.calls)-1]
		m.deferred = append(m.deferred, func() {
			m.calls = []frame{running}
			if b.Replaces {
				m.unset(c)
			}
			m.set(c, d, true)
		})
	}
}

func (m *machine) callFirst(wanted func(*atlparser.Rule) bool) {
	if r := seq.Find(m.rules.all, func(r *rule) bool { return wanted(r.Rule) && r.callable() }); r != nil {
		m.callRule(&call{m, r.Name.Text, r.Name.Pos, module{}, nil, nil}, r)
	}
}

// callRule runs a called or a lazy rule. One that no other extends takes any argument, whatever its filter says.
func (m *machine) callRule(c *call, r *rule) datum {
	names := seq.Map(r.Params, func(p *ast.Variable) string { return p.Name })
	names = append(names, seq.Map(r.Inputs, func(input *atlparser.Input) string { return input.Name })...)
	c.takes(len(names))
	var in *scope
	for i, name := range names {
		in = in.with(name, c.args[i])
	}
	if !r.Lazy {
		return m.within(r.frame(), func() datum { return m.apply(m.instantiate(r, in)) })
	}
	made := r.memory[keyOf(c.args[0])]
	if made == nil {
		chosen := m.choose(r, in)
		if chosen == nil {
			return m.abort(defect.BadValue, c.pos, "no rule that extends %s matches, and the run aborts", r.Name.Text)
		}
		m.within(chosen.frame(), func() datum {
			made = m.instantiate(chosen, in)
			for _, arg := range c.args {
				if r.Unique {
					r.memory[keyOf(arg)] = made
				}
			}
			return m.apply(made)
		})
	}
	return first(made.outputs)
}

// block runs statements. It returns the value of the last that is an expression other than a call of an operation, or nil.
func (m *machine) block(statements []atlparser.Statement, in *scope) (left datum) {
	keep := func(d datum) {
		if d != nil {
			left = d
		}
	}
	for _, statement := range statements {
		m.spend(0)
		switch s := statement.(type) {
		case *atlparser.Assignment:
			m.assign(s, in)
		case *atlparser.If:
			if m.eval(s.Cond, in) == boolean(true) {
				keep(m.block(s.Then, in))
			} else {
				keep(m.block(s.Else, in))
			}
		case *atlparser.For:
			for _, item := range m.elements("for", s.Source.Pos(), s.Source, in) {
				keep(m.block(s.Body, in.with(s.Var, item)))
			}
		case *ast.Operator:
			m.eval(s, in)
		case *ast.Member:
			if d := m.member(s, in); !s.Called || len(s.Iterators) > 0 {
				keep(d)
			}
		default:
			keep(m.eval(s, in))
		}
	}
	return left
}

// assign runs an assignment, which unlike a binding does not resolve source objects.
func (m *machine) assign(a *atlparser.Assignment, in *scope) {
	name := a.Target.Path.Last()
	if a.Target.Source == nil {
		d, variable := m.eval(a.Value, in), in.find(name)
		if variable == nil {
			m.abort(defect.UnknownFeature, a.Pos(), "there is no variable %s", name)
		} else {
			variable.value = d
		}
		return
	}
	c := &call{m, name, a.Pos(), m.eval(a.Target.Source, in), nil, []ast.Expr{a.Target.Source}}
	if a.Replaces {
		m.unset(c)
	}
	m.set(c, m.eval(a.Value, in), true)
}
