package atl

import (
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Helper is an operation or attribute that a transformation defines.
type Helper struct {
	ast.Operation
	Context   *ast.Type // nil for one of the module
	Attribute bool
	// Assigned says that a statement changes the attribute. Its value is then not known, only its shape.
	Assigned bool
	// Used says that some text that has been translated calls it.
	Used bool

	routine  Routine
	final    Routine    // for the calls of a postcondition
	context  types.Type // nil if no value has it
	held     Shape      // what an assigned attribute can be
	replaced int        // the last pass in which a statement has overwritten the initial value for all that follows
}

// anyTuple is the context of every helper of a tuple, since the engine does not look at the parts.
var anyTuple types.Type = &types.Tuple{}

// serves reports whether an alternative is of the helper's context. Void stands for OclUndefined.
func (h *Helper) serves(alt types.Type) bool {
	switch {
	case h.context == nil:
		return false
	case h.context == anyTuple:
		return PartNames(alt) != nil
	case alt == types.Void:
		return h.context == types.Any
	}
	return types.Conforms(alt, h.context)
}

// Rivals reports whether the engine registers two helpers under one name and context, so that only one of them counts.
func (h *Helper) Rivals(other *Helper) bool {
	ofModule := h.Context == nil && other.Context == nil
	return h.Name == other.Name && h.Attribute == other.Attribute && (ofModule || h.context != nil && h.context == other.context)
}

// Define adds a helper. Of two with the same name and context, the later counts.
func (t *Translator) Define(h *Helper) {
	h.routine = Routine{Name: h.Name, Pos: h.Pos(), Body: h.translate, Spelling: Spelling{Name: h.Name, Called: !h.Attribute, OfModule: h.Context == nil}}
	if written := h.Context; written != nil {
		h.routine.Params = []string{"self"}
		switch {
		case written.Elem != nil: // The engine ignores a helper of a collection.
		case written.Path != nil:
			h.context, _ = t.Type(written.Path, written.Pos())
		default:
			h.context = anyTuple
		}
	}
	for _, p := range h.Params {
		h.routine.Params = append(h.routine.Params, p.Name)
	}
	h.final = Routine{Name: h.Name, Pos: h.Pos(), Params: h.routine.Params, Body: func(env Env, params []Term) (Term, core.Expr) {
		env.Ended = true
		return h.translate(env, params)
	}}
	t.helpers[h.Name] = append(t.helpers[h.Name], h)
	namesakes := t.helpers[h.Name]
	for _, other := range namesakes {
		if len(namesakes) > 1 && other.Context != nil && other.Context.Path != nil {
			other.routine.Name = other.Context.Path.Last() + "_" + other.Name
		}
	}
}

func (h *Helper) translate(env Env, params []Term) (Term, core.Expr) {
	env.Within, env.helper = h.Name, h
	for i, name := range h.routine.Params {
		env = env.With(name, params[i])
		if k := i + len(h.Params) - len(params); k >= 0 {
			env = env.DeclaredAt(h.Params[k].Pos())
		}
	}
	env.Starting = h.Context == nil && h.Attribute
	result := env.Expr(h.Body)
	env.Expect(result.Shape, h.Returns, h.Name, h.Pos())
	return result, result.Expr
}

// helperFor returns the most specific helper that a site calls on an alternative, or nil.
// The number of parameters does not count. If above is not nil, only those of its context's supertypes count.
func (t *Translator) helperFor(s *site, alt types.Type, above *Helper) (best *Helper) {
	alt = runtimeType(alt)
	for _, h := range t.helpers[s.name] {
		if h.Attribute == s.called || !h.serves(alt) {
			continue
		}
		if above != nil && (h.context == above.context || !types.Conforms(above.context, h.context)) {
			continue
		}
		switch class, isClass := alt.(*types.Class); {
		case best == nil, isClass && nearest(class, h.context, best.context) == h.context, !isClass && types.Conforms(h.context, best.context):
			best = h
		}
	}
	return best
}

// nearest returns the context that the engine comes to first from a class: it goes depth first, and from the last superclass to the first.
func nearest(class *types.Class, a, b types.Type) types.Type {
	switch {
	case class == a || class == b:
		return class
	case len(class.Supers) == 0 && (a == types.Any || b == types.Any):
		return types.Any
	}
	for _, super := range slices.Backward(class.Supers) {
		if found := nearest(super, a, b); found != nil {
			return found
		}
	}
	return nil
}

// callHelper calls a helper. args starts with the receiver if it has a context.
func (env Env) callHelper(h *Helper, pos source.Pos, args []Term) Term {
	args, h.Used = slices.Clone(args), true
	first := len(h.routine.Params) - len(h.Params)
	if len(args) != len(h.routine.Params) {
		err := source.NewError(source.UnknownName, pos, "%s takes %d arguments, and gets %d", h.Name, len(h.Params), len(args)-first)
		return env.Fail(env.Reject(defect.UnknownOperation, err.WithHint("of two helpers with one name and context, ATL keeps only the later")), args...)
	}
	for i, p := range h.Params {
		args[first+i].Shape = env.Expect(args[first+i].Shape, p.Type, "the parameter "+p.Name+" of "+h.Name, pos)
	}
	if class, ok := h.context.(*types.Class); ok && env.inModel(class) {
		s := &site{name: h.Name, called: !h.Attribute}
		served := OfClass(class).Only(func(alt types.Type) bool { return env.helperFor(s, alt, nil) == h })
		args[0].Shape = widened(args[0].Shape, served)
	}
	if h.Context == nil && h.Attribute && env.onEngine() && !env.Called(&h.routine) {
		env.Errorf(defect.UnknownFeature, pos, "%s has no value yet, since the attributes of the module are computed in their order", h.Name)
		if env.Starting {
			return Undefined
		}
	}
	if env.Ended && (h.Context != nil || !h.Attribute) {
		return env.Invoke(&h.final, args...)
	}
	result := env.Invoke(&h.routine, args...)
	if h.Context == nil && h.Attribute {
		result = Earlier(result) // at start-up
	}
	if !h.Assigned {
		return result
	}
	if h.replaced != env.serial {
		env.Grow(&h.held, result.Shape)
	}
	return env.Unknown(h.Name, "the attribute "+h.Name+", which statements change", pos, h.held, result)
}

// Start returns the trace of computing an attribute of the module.
func (env Env) Start(h *Helper) core.Expr { return env.Invoke(&h.routine).Expr }

// Translation returns the value of a helper that the last pass has come to.
func (h *Helper) Translation() core.Expr { return h.routine.op.Body }

// Assign notes that a statement gives the module's attribute of a name a value, and reports
// whether there is one. If final is set, all that is translated later in the pass runs after it.
func (env Env) Assign(name string, x Term, final bool) (found bool) {
	for _, h := range env.helpers[name] {
		if h.Attribute && h.Context == nil {
			env.Grow(&h.held, x.Shape)
			found = true
			if final {
				h.replaced = env.serial
			}
		}
	}
	return found
}

// Visit translates a helper that nothing has called, for arguments of its declared types.
func (env Env) Visit(h *Helper) {
	var args []Term
	if h.Context != nil {
		args = append(args, Stand(env.Declared(h.Context)))
	}
	for _, p := range h.Params {
		args = append(args, Stand(env.Declared(p.Type)))
	}
	if !env.Called(&h.routine) && !env.Called(&h.final) {
		env.Invoke(&h.routine, args...)
	}
}

// Stand returns a placeholder for any value of a shape, in a translation that is not run.
func Stand(s Shape) Term { return Term{(&core.Var{Type: staticType(s)}).Use(source.Pos{}), s} }

// onModule translates thisModule.name.
func (env Env) onModule(m *ast.Member) Term {
	name, args := m.Path.Last(), seq.Map(m.Args, env.Expr)
	env.Offer(m.Pos(), name, env.ofModule)
	for _, h := range slices.Backward(env.helpers[name]) {
		if h.Context == nil && h.Attribute != m.Called && len(h.Params) == len(args) {
			return env.callHelper(h, m.Pos(), args)
		}
	}
	if (name == "refGetValue" && len(args) == 1 || name == "refSetValue" && len(args) == 2) && env.Rules != nil {
		attribute, isConstant := constantText(args[0])
		switch {
		case isConstant && len(args) == 1:
			return env.onModule(&ast.Member{At: m.At, Path: ast.Path{attribute}})
		case len(args) == 1:
			return env.Unknown(name, "an attribute of the module whose name is computed", m.Pos(), env.anything(), args...)
		}
		for other := range env.helpers {
			if other == attribute || !isConstant {
				env.Assign(other, args[1], false)
			}
		}
		return env.ShareAll(args, func([]Term) Term { return Undefined })
	}
	s := &site{name: name, pos: m.Pos(), called: m.Called}
	if op := env.modelOperation(nil, s, len(args)); op != nil {
		return env.callOperation(op, s, args)
	}
	if env.Rules != nil && m.Called {
		if result, ok := env.Rules.Call(env, m, args); ok {
			return result
		}
	}
	if h := env.helperFor(s, types.Void, nil); h != nil { // The module is an OclAny too.
		self := env.Unknown("thisModule", "the module as a value", m.Pos(), env.anything().Defined())
		return env.callHelper(h, m.Pos(), append([]Term{self}, args...))
	}
	known := slices.Collect(maps.Keys(env.helpers))
	if m.Called {
		err := source.NewError(source.UnknownName, m.Pos(), "the module has no helper or rule %q with %d arguments", name, len(args))
		return env.Fail(env.Reject(defect.UnknownOperation, err.Suggest(name, known)), args...)
	}
	p := env.Reject(defect.UnknownFeature, source.NewError(source.UnknownName, m.Pos(), "the module has no attribute %q", name).Suggest(name, known))
	if env.Rules != nil && env.Rules.Changes(name) { // The engine lets a statement add one.
		return env.Unknown(name, "the attribute "+name+", which statements change", m.Pos(), env.anything())
	}
	return env.Fail(p)
}

// onSuper translates super.name(args).
func (env Env) onSuper(m *ast.Member) Term {
	self, _ := env.Lookup("self")
	s, args := &site{name: m.Path.Last(), called: m.Called}, seq.Map(m.Args, env.Expr)
	if env.helper.context != nil {
		if h := env.helperFor(s, env.helper.context, env.helper); h != nil {
			return env.callHelper(h, m.Pos(), append([]Term{self}, args...))
		}
	}
	return env.Fail(env.Errorf(defect.UnknownOperation, m.Pos(), "no supertype has a helper %q", s.name), args...)
}
