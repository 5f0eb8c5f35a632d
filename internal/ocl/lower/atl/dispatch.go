package atl

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A site is a place where a name is applied to a receiver.
type site struct {
	name     string
	pos      source.Pos
	called   bool
	operator bool
	written  []ast.Expr // the receiver and the arguments, as far as they are written
}

func (s *site) operand(i int) ast.Expr {
	if i < len(s.written) {
		return s.written[i]
	}
	return nil
}

// A meaning is the translation of a site for some alternatives of its receiver.
type meaning struct {
	alts  []types.Type
	apply func(receiver Term, args []Term) Term
}

func (m meaning) takes(alt types.Type) bool { return slices.Contains(m.alts, alt) }

// emptyGivesUndefined names the operations that are undefined for an empty collection.
var emptyGivesUndefined = []string{"first", "last", "any", "sum"}

// defined marks that operand i aborts the site if it is undefined.
func (env Env) defined(s *site, i int, x Term) Term {
	if !x.Shape.Null {
		return x
	}
	written := s.operand(i)
	p := Problem{Kind: defect.UndefinedAccess, Pos: s.pos, Message: fmt.Sprintf("%s can be undefined, and then %s aborts", Describe(written), s.name)}
	if m, ok := written.(*ast.Member); ok && m.Source != nil {
		if slices.Contains(emptyGivesUndefined, m.Path.Last()) && m.Called {
			p.Kind = defect.EmptyCollection
			p.Message = fmt.Sprintf("%s can find no element in %s, and then %s aborts", m.Path.Last(), Describe(m.Source), s.name)
		} else {
			p.Cause = m.Path.Last() + " is undefined"
		}
	}
	return Check(x, IsNull(x), env.Report(p), true)
}

// only marks that operand i aborts the site if it is undefined or does not pass
// keep, and returns it with the shape that is left. lack says what is wrong with the rest.
func (env Env) only(s *site, i int, x Term, keep func(types.Type) bool, lack string) Term {
	reject := not(keep)
	checked := env.defined(s, i, x)
	if x.Shape.Can(reject) {
		p := Problem{
			Kind: defect.SubtypeFeature, Pos: s.pos, Cause: x.Shape.Only(reject).String() + " " + lack,
			Message: fmt.Sprintf("%s can be %s, which %s", Describe(s.operand(i)), x.Shape.Only(reject), lack),
		}
		checked = Check(checked, IsOneOf(x, reject), env.Report(p), true)
	}
	return Term{checked.Expr, x.Shape.Only(keep)}
}

// A family is the set of types that an operation of the library takes for an operand.
type family struct {
	name string
	has  func(alt types.Type) bool
}

func isBoolean(alt types.Type) bool { return alt == types.Boolean }
func isString(alt types.Type) bool  { return alt == types.String }

var (
	booleans     = family{"a Boolean", isBoolean}
	integers     = family{"an Integer", func(alt types.Type) bool { return alt == types.Integer }}
	numbers      = family{"a number", IsNumber}
	texts        = family{"a String", isString}
	collections  = family{"a collection", types.Is[types.Kind]}
	dictionaries = family{"a Map", HasPart(entriesPart)}
	anyValue     = family{} // even an undefined one
)

// need returns operand i as one of a family. It is null or invalid if it is not, so that the library's operations are invalid.
func (env Env) need(s *site, i int, x Term, f family) Term {
	if f.name == numbers.name {
		x = unboxed(x, isJavaNumber, types.Real)
	}
	switch {
	case f.has == nil:
		return x
	case len(x.Shape.Alts) > 0 && !x.Shape.Can(f.has):
		return env.Fail(env.Errorf(defect.TypeMismatch, s.pos, "%s needs %s, but %s is %s", s.name, f.name, Describe(s.operand(i)), x.Shape), x)
	case !x.Shape.Can(f.has):
		return env.Abort(env.defined(s, i, x))
	}
	kept := env.only(s, i, x, f.has, "is not "+f.name)
	if x.Shape.Null && f.name == booleans.name { // OCL's connectives take null
		return Boolean(&core.If{Node: core.Node{T: types.Boolean, At: s.pos}, Cond: rewrite.Cast(kept.Expr, types.Boolean), Then: rewrite.True, Else: rewrite.False})
	}
	return kept.As(kept.Shape)
}

// Collection returns x, over which a loop at pos runs, or a term of the empty shape if it is never a collection.
func (env Env) Collection(name string, x Term, written ast.Expr) Term {
	return env.need(&site{name: name, pos: written.Pos(), written: []ast.Expr{written}}, 0, x, collections)
}

// Receiver marks that setting a feature aborts unless x, which stands before its dot, passes has.
func (env Env) Receiver(m *ast.Member, x Term, has func(types.Type) bool) Term {
	return env.only(&site{name: "setting " + m.Path.Last(), pos: m.Pos(), written: []ast.Expr{m.Source}}, 0, x, has, "has no "+m.Path.Last())
}

// aborting returns result, which aborts the call with a problem of a kind where fault is true.
func (c call) aborting(result Term, fault core.Expr, kind defect.Kind, format string, args ...any) Term {
	if fault == rewrite.False {
		return result
	}
	message := fmt.Sprintf(format, args...) + ", and then " + c.site.name + " aborts"
	return Check(result, fault, c.Report(Problem{Kind: kind, Pos: c.site.pos, Message: message}), true)
}

// dispatch applies the meaning that the receiver has at run time. There is at least one.
func (env Env) dispatch(s *site, receiver Term, args []Term, meanings []meaning) Term {
	known := func(alt types.Type) bool {
		return slices.ContainsFunc(meanings, func(m meaning) bool { return m.takes(alt) })
	}
	checked := env.only(s, 0, receiver, known, "has no "+s.name)
	if len(meanings) == 1 {
		// A cast needs no test before it, unless it admits an alternative for which the site has no meaning.
		static := staticType(checked.Shape)
		if !receiver.Shape.Can(func(alt types.Type) bool {
			return !known(alt) && types.Conforms(staticType(receiver.Shape.Only(func(a types.Type) bool { return a == alt })), static)
		}) {
			return meanings[0].apply(Term{checked.As(checked.Shape).Expr, checked.Shape.OrNull(receiver.Shape.Null)}, args)
		}
	}
	return Share("receiver", Term{checked.Expr, receiver.Shape}, func(x Term) Term {
		return env.ShareAll(args, func(args []Term) Term {
			var chain func(x Term, rest []meaning) Term
			chain = func(x Term, rest []meaning) Term {
				if len(rest) == 0 {
					return Nothing
				}
				m := rest[0]
				others := Term{x.Expr, x.Shape.Only(not(m.takes))}
				return Choose(Test(x, m.takes), m.apply(Narrowed(x, m.takes), args), chain(others, rest[1:]))
			}
			return Choose(IsNull(x), Nothing, chain(Term{x.Expr, x.Shape.Defined()}, meanings))
		})
	})
}
