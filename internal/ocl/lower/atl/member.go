package atl

import (
	"maps"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/symbol"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// resolve translates a name with all that surrounds it.
func (env Env) resolve(m *ast.Member) Term {
	name, from := m.Path.Last(), BareName(m.Source)
	_, hidden := env.Lookup(from)
	switch {
	case m.Pre || m.Safe || len(m.Qualifiers) > 0:
		return env.Fail(env.Errorf(defect.UnknownOperation, m.Pos(), "the atl semantics has no @pre, ?. or qualifiers"))
	case m.Source == nil:
		return env.alone(m)
	case (from == "thisModule" || from == "self" && env.Rules != nil) && !hidden: // where there is no context, self is the module
		return env.onModule(m)
	case from == "super" && !hidden && env.helper != nil:
		return env.onSuper(m)
	case isIterator(m, env.Rules == nil) || env.Assumed && name == "closure" && isIterator(m, true):
		return env.loop(m)
	case name == "allInstances" || name == "allInstancesFrom":
		if named := env.typeWritten(m.Source); named != nil {
			return env.instances(named, m)
		}
	case name == "newInstance" || name == "newInstanceIn":
		if named := env.typeWritten(m.Source); named != nil && env.Rules != nil {
			return env.Rules.New(env, named, m.Pos())
		}
	}
	return env.on(env.Expr(m.Source), m)
}

func (env Env) on(receiver Term, m *ast.Member) Term {
	env.Offer(m.Pos(), m.Path.Last(), func() []symbol.Symbol { return env.members(receiver.Shape) })
	if is := env.typeTest(m); is != nil {
		return env.testType(m, receiver, is)
	}
	if len(m.Iterators) > 0 || m.Acc != nil {
		return env.Fail(env.Errorf(defect.UnknownOperation, m.Pos(), "ATL has no iterator %q", m.Path.Last()), receiver)
	}
	if m.Path.Last() == "oclAsType" && len(m.Args) == 1 && env.Rules == nil {
		if named := env.typeWritten(m.Args[0]); named != nil {
			wanted := env.instancesOf(named)
			kept := receiver.Shape.Only(wanted.has)
			return partial(rewrite.Cast(receiver.Expr, named), kept.OrNull(receiver.Shape.Null))
		}
	}
	s := &site{name: m.Path.Last(), pos: m.Pos(), called: m.Called, written: append([]ast.Expr{m.Source}, m.Args...)}
	return env.member(s, receiver, seq.Map(m.Args, env.Expr))
}

// Apply applies an operation of the library on the translator's own behalf.
func (env Env) Apply(name string, receiver Term, args ...Term) Term {
	env.quiet = true
	return env.member(&site{name: name, called: true}, receiver, args)
}

// member translates a site for all alternatives of its receiver.
func (env Env) member(s *site, receiver Term, args []Term) Term {
	if total := totals[s.name]; total.apply != nil && env.hasTotal(s, len(args)) {
		helped := func(alt types.Type) bool { return env.choose(s, alt, len(args)).helper != nil }
		if !receiver.Shape.Can(helped) && env.helperFor(s, types.Void, nil) == nil {
			c := call{env, s, receiver, args}
			return c.verbatim(total.apply(c))
		}
		if rest := receiver.Shape.Only(not(helped)).OrNull(receiver.Shape.Null && env.helperFor(s, types.Void, nil) == nil); !rest.Empty() {
			return env.ShareAll(append([]Term{receiver}, args...), func(all []Term) Term {
				return Choose(IsOneOf(all[0], helped), env.member(s, Narrowed(all[0], helped), all[1:]), total.apply(call{env, s, all[0].As(rest), all[1:]}))
			})
		}
	}
	if h := env.helperFor(s, types.Void, nil); h != nil && receiver.Shape.Null {
		return env.ShareAll(append([]Term{receiver}, args...), func(all []Term) Term {
			defined := env.member(s, Term{all[0].Expr, receiver.Shape.Defined()}, all[1:])
			return Choose(IsNull(all[0]), env.callHelper(h, s.pos, append([]Term{Undefined}, all[1:]...)), defined)
		})
	}
	meanings := env.meanings(s, receiver.Shape, len(args))
	switch {
	case len(meanings) == 0 && env.Rules != nil && slices.Contains(fromJava, s.name) && len(receiver.Shape.Alts) > 0:
		return env.Unknown(s.name, "the operation "+s.name, s.pos, env.anything(), append([]Term{env.defined(s, 0, receiver)}, args...)...)
	case len(meanings) > 0 && receiver.Shape.Null && slices.ContainsFunc(args, func(x Term) bool { return env.mayFail(x.Expr) }):
		// ATL evaluates the arguments before it looks at the receiver.
		return env.ShareAll(append([]Term{receiver}, args...), func(all []Term) Term { return env.dispatch(s, all[0], all[1:], meanings) })
	case len(meanings) > 0:
		return env.dispatch(s, receiver, args, meanings)
	case len(receiver.Shape.Alts) > 0:
		return env.Fail(env.lacking(s, receiver.Shape, len(args)), append([]Term{receiver}, args...)...)
	}
	return env.Abort(append([]Term{env.defined(s, 0, receiver)}, args...)...)
}

// fromJava names the operations that ATL has, or finds in Java by reflection, but that are not translated.
var fromJava = strings.Fields(`newInstance newInstanceIn getInstanceById conformsTo refInvokeOperation refSetValue refUnsetValue asMap
	__xmiID__ eResource eContents eAllContents eContainingFeature eContainmentFeature eIsProxy eIsSet eGet hashCode equals compareTo
	compareToIgnoreCase charAt subList keySet values containsValue eCrossReferences getClass longValue floatValue getTime allInstances allInstancesFrom`)

// A choice names what a site means for one alternative. Exactly one field is set.
type choice struct {
	helper  *Helper
	op      *core.Operation
	feature *types.Feature
	made    *Element
	record  *record
	row     *row
}

// meanings groups the alternatives of a receiver by what the site means for them.
func (env Env) meanings(s *site, receiver Shape, arity int) []meaning {
	var choices []choice
	var found []meaning
	for _, alt := range receiver.Alts {
		c := env.choose(s, alt, arity)
		if c == (choice{}) {
			continue
		}
		i := slices.Index(choices, c)
		if i < 0 {
			i, choices = len(choices), append(choices, c)
			found = append(found, meaning{apply: func(x Term, args []Term) Term { return env.applyChoice(s, c, x, args) }})
		}
		found[i].alts = append(found[i].alts, alt)
	}
	return found
}

// choose looks a name up on an alternative. A helper hides all else, but one of OclAny no operation that ATL has for the type itself.
func (env Env) choose(s *site, alt types.Type, arity int) choice {
	own := env.rowFor(s.name, alt, arity)
	if h := env.helperFor(s, alt, nil); h != nil && (h.context != types.Any || !s.called || own == nil || isObject(alt) || slices.Contains(ofJava, s.name)) {
		return choice{helper: h}
	}
	switch a := alt.(type) {
	case *types.Class:
		f := featureNamed(a, s.name)
		if f != nil && !s.called && !f.Derived {
			return choice{feature: f}
		}
		if op := env.modelOperation(a, s, arity); op != nil {
			return choice{op: op}
		}
	case *Element:
		if featureNamed(a.Class, s.name) != nil && !s.called {
			return choice{made: a}
		}
	case *record:
		if slices.Contains(a.names, s.name) && !s.called {
			return choice{record: a}
		}
	}
	if s.called || env.Rules == nil || types.Is[types.Meta](alt) || IsLiteral(alt) && s.name == "name" {
		return choice{row: own}
	}
	return choice{}
}

func featureNamed(class *types.Class, name string) *types.Feature {
	for _, f := range slices.Backward(class.Features) {
		if !f.State && (f.Role == name || f.Role == "" && f.Name == name) {
			return f
		}
	}
	return nil
}

// modelOperation returns the most general operation or derivation of the model that a site calls, or nil. class is nil for one without a receiver.
func (env Env) modelOperation(class *types.Class, s *site, arity int) (found *core.Operation) {
	for _, op := range env.Model.Operations {
		fits := op.Name == s.name && op.Feature == nil && op.Spelling == core.Ordinary && op.Returns != nil && op.Receiver == nil && (s.called || env.Rules == nil)
		if op.Feature != nil {
			fits = !s.called && class != nil && op.Feature == featureNamed(class, s.name)
		}
		if fits && len(op.Params()) == arity && (op.Owner == nil) == (class == nil) && (class == nil || class.Is(op.Owner)) {
			if found == nil || class != nil && found.Owner.Is(op.Owner) {
				found = op
			}
		}
	}
	return found
}

// applyChoice applies a site to a receiver that has a meaning, or else is null.
func (env Env) applyChoice(s *site, c choice, x Term, args []Term) Term {
	maybeNull := x.Shape.Null
	defined := Term{x.Expr, x.Shape.Defined()}
	unlessNull := func(body func(Term) Term) Term {
		if !maybeNull {
			return body(defined)
		}
		return Share("receiver", x, func(x Term) Term { return Choose(IsNull(x), Nothing, body(Term{x.Expr, defined.Shape})) })
	}
	switch {
	case c.helper != nil:
		return unlessNull(func(x Term) Term { return env.callHelper(c.helper, s.pos, append([]Term{x}, args...)) })
	case c.op != nil:
		return env.callOperation(c.op, s, append([]Term{defined}, args...))
	case c.feature != nil:
		return env.stored(&core.Navigate{Node: core.Node{T: c.feature.Type(), At: s.pos}, Source: rewrite.Cast(x.Expr, c.feature.Owner), Feature: c.feature}, c.feature)
	case c.made != nil:
		f := featureNamed(c.made.Class, s.name)
		return unlessNull(func(x Term) Term { return env.Rules.Read(env, x, c.made, f, s.pos) })
	case c.record != nil:
		return Part(defined, s.name)
	case c.row.lenient:
		return unlessNull(func(x Term) Term { return c.row.call(env, s, x, args) })
	}
	return c.row.call(env, s, defined, args)
}

// stored returns the value of a feature as ATL sees it: a Sequence, if it is many-valued.
func (env Env) stored(e core.Expr, f *types.Feature) Term {
	elem := env.ShapeOf(f.Elem, true)
	if f.Elem == types.Real && !f.Derived {
		elem = Of(types.Real)
	}
	class := ""
	if env.onEngine() {
		class = env.Attributes.Box(f)
	}
	if !f.Mult.Many() {
		return env.Boxed(Term{e, elem.OrNull(f.Mult.Allows(0) || f.Derived)}, class)
	}
	list := convert(Term{e, CollectionOf(f.Kind, elem.OrNull(f.Derived || f.Nullable))}, types.Sequence)
	if class == "" {
		return list
	}
	return Collect(list, func(x Term) Term { return env.Boxed(x, class) })
}

// callOperation calls an operation of the model, whose own dialect gives it its meaning. args starts with the receiver if it has one.
func (env Env) callOperation(op *core.Operation, s *site, args []Term) Term {
	e := &core.Call{Node: core.Node{T: op.Returns, At: s.pos}, Op: op}
	for i, arg := range args {
		e.Args = append(e.Args, env.Fit(unboxed(arg, IsBoxed, nil), op.Vars[i].Type, "the argument "+op.Vars[i].Name+" of "+op.String(), s.pos))
	}
	var p *Problem
	if env.onEngine() {
		p = env.Report(Problem{Kind: defect.UndefinedAccess, Pos: s.pos, Message: op.String() + " can be invalid, and then the run aborts"})
	}
	given := rewrite.And(seq.Map(e.Args, func(arg core.Expr) core.Expr { return rewrite.Not(apply(library.IsInvalid, arg)) })...)
	if op.Owner != nil {
		given = rewrite.And(given, apply(library.NotEqual, e.Args[0], null))
	}
	x := Check(Term{e, env.ShapeOf(op.Returns, true).OrNull(true)}, rewrite.And(given, apply(library.IsInvalid, e)), p, true)
	if op.Feature != nil {
		x = env.stored(x.Expr, op.Feature)
	}
	if !env.onEngine() {
		return x
	}
	return doubles(x)
}

// Fit returns x where OCL wants a declared type. It is invalid if the value turns out not to conform.
func (env Env) Fit(x Term, want types.Type, what string, pos source.Pos) core.Expr {
	if wanted := env.ShapeOf(want, false); len(x.Shape.Alts) > 0 && len(wanted.Alts) > 0 && want != types.Any && !compatible(x.Shape, wanted) {
		env.Errorf(defect.TypeMismatch, pos, "%s must be %s, but this is %s", what, want, x.Shape)
	}
	if c, ok := want.(types.Collection); ok && c.Kind != types.AnyKind && x.Shape.Many() && !x.Shape.Null {
		x = convert(Narrowed(x, types.Is[types.Kind]), c.Kind)
	}
	if enum, ok := want.(*types.Enum); ok {
		x = env.respelt(x, Of(enum))
	}
	return rewrite.Cast(x.Expr, want)
}

// lacking reports a name that no alternative of the receiver has.
func (env Env) lacking(s *site, receiver Shape, arity int) *Problem {
	known := slices.Collect(maps.Keys(env.helpers))
	for _, alt := range receiver.Alts {
		known = slices.Concat(known, PartNames(alt), rowNames(alt))
		if class, ok := runtimeType(alt).(*types.Class); ok {
			known = append(known, class.FeatureNames()...)
		}
	}
	switch {
	case s.name == "-" && arity == 0 && receiver.Can(IsNumber):
		return env.Reject(defect.TypeMismatch, source.NewError(source.TypeMismatch, s.pos, "ATL has a prefix minus only before a numeral").WithHint("write 0 - x"))
	case s.operator:
		return env.Errorf(defect.TypeMismatch, s.pos, "%q cannot be applied to %s", s.name, receiver)
	case s.called:
		err := source.NewError(source.UnknownName, s.pos, "%s has no operation %q with %d arguments", receiver, s.name, arity).Suggest(s.name, known)
		if s.name == "oclAsType" {
			err.Hint = "ATL needs no cast: it looks features up on the actual object"
		} else if kinds := kindsWith[s.name]; kinds != nil && receiver.Many() {
			err.WithHint("call ->as%s() first", kinds[0])
		} else if env.rowFor(s.name, types.Sequence, arity) != nil {
			err.Hint = "ATL does not read a single value as a collection"
		} else if receiver.Many() && len(env.helpers[s.name]) > 0 {
			err.Hint = "ATL's engine ignores a helper whose context is a collection: pass the collection as a parameter"
		}
		return env.Reject(defect.UnknownOperation, err)
	default:
		err := source.NewError(source.UnknownName, s.pos, "%s has no feature %q", receiver, s.name).Suggest(s.name, known)
		if len(env.meanings(s, receiver.Elem(), 0)) > 0 {
			err.WithHint("ATL has no implicit collect: write ->collect(x | x.%s)", s.name)
		}
		return env.Reject(defect.UnknownFeature, err)
	}
}
