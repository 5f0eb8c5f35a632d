package transformation

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// Call translates a call of a rule or of resolveTemp.
func (m *module) Call(env atl.Env, call *ast.Member, args []atl.Term) (atl.Term, bool) {
	if call.Path.Last() == "resolveTemp" && len(args) == 2 {
		return m.resolveTemp(env, call, args[0], args[1]), true
	}
	r := m.rule(call.Path.Last())
	if r == nil || r.matched() || r.parent != nil || len(r.names()) != len(args) {
		return atl.Term{}, false
	}
	args = slices.Clone(args)
	for i, v := range r.declared() {
		args[i].Shape = env.Expect(args[i].Shape, v.Type, "the parameter "+v.Name+" of "+r.Name.Text, call.Pos())
	}
	return env.Invoke(&r.routine, args...), true
}

// declared returns the parameters or inputs.
func (r *rule) declared() []*ast.Variable {
	declared := slices.Clone(r.Params)
	for _, input := range r.inputs {
		declared = append(declared, &input.Variable)
	}
	return declared
}

// visit translates a rule that the run does not come to, for inputs of their declared types.
func (m *module) visit(env atl.Env, r *rule) {
	if m.Called(&r.routine) || r.matched() && !r.Abstract || r.parent != nil || r.Abstract && len(r.children) > 0 && r.matched() {
		return
	}
	env.Within = r.Name.Text
	args := seq.Map(r.declared(), func(v *ast.Variable) atl.Term { return atl.Stand(env.Declared(v.Type)) })
	env.Invoke(&r.routine, args...)
}

// Instances returns the objects of a class in the inputs. Those of an output change as the run goes on.
func (m *module) Instances(env atl.Env, class *types.Class, model string, pos source.Pos) atl.Term {
	holders := seq.Filter(m.module.Inputs, func(input atlparser.Model) bool {
		return m.metamodels[input.Metamodel.Text].model.Class(class.Name) == class
	})
	i := slices.IndexFunc(holders, func(input atlparser.Model) bool { return input.Name.Text == model })
	switch {
	case i >= 0 && len(m.inputsOf(holders[i].Metamodel.Text)) > 1:
		all := atl.Instances(class)
		return env.Unknown("instances", "which objects are in "+model+", since another input has its metamodel too", pos, all.Shape)
	case i >= 0, model == "" && len(holders) > 0:
		return atl.Instances(class)
	case model != "" && !slices.ContainsFunc(slices.Concat(m.module.Inputs, m.module.Outputs), func(other atlparser.Model) bool { return other.Name.Text == model }):
		env.Errorf(atl.UnknownType, pos, "the module has no model %q", model)
	}
	return env.Unknown("instances", "which objects the target model has so far", pos, atl.CollectionOf(types.OrderedSet, m.madeOf(class)))
}

// New stands for an object that an expression makes.
func (m *module) New(env atl.Env, t types.Type, pos source.Pos) atl.Term {
	class, ok := t.(*types.Class)
	if !ok {
		env.Errorf(atl.UnknownOperation, pos, "%s is no class, so it has no newInstance", t)
		return env.Abort()
	}
	if m.news[class] == nil {
		m.news[class] = &atl.Element{Name: class.Name + ".newInstance", Class: class, Anonymous: true}
		m.outputs[m.news[class]] = &output{}
	}
	return atl.Made(m.news[class], atl.Undefined)
}

// Changes reports whether a statement assigns to a name.
func (m *module) Changes(name string) bool { return m.assigned[name] != nil }

// madeOf returns the shape of the objects of a type that the rules make.
func (m *module) madeOf(t types.Type) atl.Shape {
	var made []types.Type
	for _, e := range m.Elements {
		if types.Conforms(e.Class, t) {
			made = append(made, e)
		}
	}
	return atl.Of(made...)
}

// Feature returns what a feature of a made object can hold. It is sure to be set
// only in an object of a rule that is called, once that has returned.
func (m *module) Feature(env atl.Env, e *atl.Element, f *types.Feature) atl.Shape {
	held := m.madeOf(f.Elem)
	if types.Is[*types.Enum](f.Elem) {
		held = m.Literal()
	} else if f.Target() == nil {
		held = m.ShapeOf(f.Elem, false).Only(types.Is[types.Basic])
	}
	if f.Mult.Many() {
		return atl.CollectionOf(types.Sequence, held)
	}
	out := m.outputs[e]
	bound := out.bound[f.Name]
	if m.defaulted(f) {
		return held
	}
	if bound == nil || out.rule.matched() || out.rule.Name.Text == env.Within {
		return held.OrNull(true)
	}
	given := *bound
	if assigned := m.assigned[f.Name]; assigned != nil {
		given = given.Join(*assigned)
	}
	return held.OrNull(given.Null || given.Many() || given.Can(types.Is[*types.Class]))
}

// defaulted reports whether a feature of a target has a value even if nothing sets it.
func (m *module) defaulted(f *types.Feature) bool {
	for _, mm := range m.metamodels {
		if d := mm.model.Declared[f]; d != nil {
			return d.Defaulted || d.Default != nil || d.Init != nil
		}
	}
	return false
}
