package transformation

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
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
	return env.ShareAll(args, func(args []term) term { return m.valueOf(env, call, r, args) }), true
}

// valueOf calls a rule, and marks that the run aborts if that leaves no value where one is used.
func (m *module) valueOf(env atl.Env, call *ast.Member, r *rule, args []term) term {
	result, p := env.Invoke(&r.routine, args...), atl.Problem{Kind: defect.BadValue, Pos: call.Pos()}
	if fault := unextended(env, r, args); fault != rewrite.False {
		p.Message = fmt.Sprintf("no rule that extends %s need match, and then the run aborts", r.Name.Text)
		return atl.Check(result, fault, env.Report(p), true)
	}
	if r.Lazy || env.Statement == call || !result.Shape.Can(isVoid) {
		return result
	}
	p.Message = fmt.Sprintf("%s can end without a value, and then the run aborts", r.Name.Text)
	p.Hint = "end its do block with the value, as in do { " + seq.Join(r.Outputs[:min(len(r.Outputs), 1)], "", func(out *atlparser.Output) string { return out.Name + "; " }) + "}"
	return atl.Share("result", result, func(x term) term {
		valued := atl.Choose(atl.IsOneOf(x, isVoid), atl.Nothing, x.As(x.Shape.Only(func(alt types.Type) bool { return !isVoid(alt) }).OrNull(x.Shape.Null)))
		return atl.Check(valued, atl.IsOneOf(x, isVoid), env.Report(p), true)
	})
}

// voidPart is the one part of the tuple that stands for the lack of a value.
const voidPart = "$void"

func isVoid(alt types.Type) bool { return atl.HasPart(voidPart)(alt) }

func (m *module) void() term { return m.Tuple([]string{voidPart}, atl.Boolean(rewrite.True)) }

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

// Instances returns the objects of a class. Those of an output change as the run goes on, and are known only at its end.
func (m *module) Instances(env atl.Env, class *types.Class, model string, pos source.Pos) atl.Term {
	holds := func(candidate atlparser.Model) bool {
		return (model == "" || model == candidate.Name.Text || m.IsQuery()) && m.declares(candidate.Metamodel.Text, class)
	}
	isNamed := func(other atlparser.Model) bool { return other.Name.Text == model }
	if model != "" && !m.IsQuery() && !slices.ContainsFunc(slices.Concat(m.module.Inputs, m.module.Outputs), isNamed) {
		return env.Fail(env.Errorf(defect.UnknownType, pos, "the module has no model %q", model))
	}
	all, made := atl.LiteralOf(types.OrderedSet), m.madeOf(class)
	if slices.ContainsFunc(m.module.Inputs, holds) {
		all = m.inInputs(env, class, model, pos)
	}
	switch {
	case env.Ended && m.target != nil && m.module.Refining && m.declares(m.module.Outputs[0].Metamodel.Text, class): // Its source has become its target.
		return env.Apply("asOrderedSet", m.target.seen(m.target.instances(class, model)))
	case env.Assumed && !m.module.Refining && !slices.ContainsFunc(m.module.Inputs, holds):
		p := env.Errorf(defect.UnknownType, pos, "no source has instances of %s", class)
		p.Hint = "only a postcondition can speak of the target"
		return env.Fail(p)
	case !slices.ContainsFunc(m.module.Outputs, holds), env.Starting, env.Assumed, m.module.Refining:
		return all
	case env.Ended && m.target != nil:
		return env.Apply("union", all, m.target.seen(m.target.instances(class, model)))
	case made.Empty():
		return all
	}
	return env.Unknown("instances", "which objects the target model has so far", pos, all.Shape.Join(atl.CollectionOf(types.OrderedSet, made)))
}

// inInputs returns the objects of a class in the input of a name, or in all if that is empty.
func (m *module) inInputs(env atl.Env, class *types.Class, model string, pos source.Pos) atl.Term {
	all := atl.Instances(class)
	holders := seq.Filter(m.module.Inputs, func(input atlparser.Model) bool { return m.declares(input.Metamodel.Text, class) })
	if model != "" && len(holders) > 1 {
		return env.Unknown("instances", "which objects are in "+model+", since another input has its metamodel too", pos, all.Shape)
	}
	return all
}

// New stands for an object that an expression makes.
func (m *module) New(env atl.Env, t types.Type, pos source.Pos) atl.Term {
	class, ok := t.(*types.Class)
	if !ok {
		return env.Fail(env.Errorf(defect.UnknownOperation, pos, "%s is no class, so it has no newInstance", t))
	}
	if m.news[class] == nil {
		m.news[class] = &atl.Element{Name: class.Name + ".newInstance", Class: class, Model: m.outputFor(class, ""), Anonymous: true}
		m.Elements = append(m.Elements, m.news[class])
		m.outputs[m.news[class]] = &output{element: m.news[class]}
	}
	if class.Abstract || m.news[class].Model == "" {
		return env.Fail(env.Errorf(defect.TypeMismatch, pos, "%s is abstract or no class of a target, so it cannot be made", class))
	}
	return atl.Made(m.news[class])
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

// Read returns what a feature of a made object holds, which is known only at the end of the run.
func (m *module) Read(env atl.Env, x term, e *atl.Element, f *types.Feature, pos source.Pos) term {
	if env.Ended && m.target != nil {
		return m.target.read(x, f)
	}
	return env.Unknown(f.Name, "what the target model holds in "+f.String(), pos, m.heldIn(env, e, f), x)
}

// Container is Read for the object that contains one.
func (m *module) Container(env atl.Env, x term, pos source.Pos) term {
	if env.Ended && m.target != nil {
		return atl.Share("part", m.target.identity(x), func(x term) term { return m.target.object(m.target.container(x)) })
	}
	return env.Unknown("container", "what contains an object of the target so far", pos, m.madeOf(types.Any).OrNull(true), x)
}

// heldIn returns what a feature of a made object can hold. It is sure to be set
// only in an object of a rule that is called, once that has returned.
func (m *module) heldIn(env atl.Env, e *atl.Element, f *types.Feature) atl.Shape {
	held := m.madeOf(f.Elem)
	if types.Is[*types.Enum](f.Elem) {
		held = m.Literal()
	} else if f.Target() == nil {
		held = m.Boxed(atl.Stand(m.ShapeOf(f.Elem, false).Only(types.Is[types.Basic])), m.attributes.Box(f)).Shape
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
	d := m.attributes.Declared(f)
	t, _ := datatype.Named(cmp.Or(d.InATL, d.DataType))
	return d.Defaulted || d.Default != nil || d.Init != nil || t.Primitive && m.attributes.Unset(f) != nil
}
