package transformation

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/transformation/path"
	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A target is the models that a run leaves, in terms of its source. It serves one pass of the translator.
//
// It knows an object by its identity. That is the source object itself for one that stands for a
// source object, which keeps most conditions free of tuples, and else the value that the translator has for it.
// A literal is its text, and a number is never boxed.
type target struct {
	*module
	env       atl.Env
	run       *path.Run
	links     []*link
	creations []*creation

	readers      map[*types.Feature]*core.Operation
	storedShapes map[*atl.Mark]*atl.Shape // of the values of each link
	// loosely asks for a looser condition, and loosened is set once that has made a difference.
	loosely, loosened bool
	// guessesOrder is set once a list has been built whose order depends on how calls and matches take turns.
	guessesOrder bool
}

func (m *module) newTarget(env atl.Env, run *path.Run) *target {
	t := &target{module: m, env: env, run: run, readers: map[*types.Feature]*core.Operation{}, storedShapes: map[*atl.Mark]*atl.Shape{}}
	t.links = seq.Filter(m.links, func(l *link) bool { return run.Has(l.mark) })
	t.creations = seq.Filter(m.creations, func(c *creation) bool { return run.Has(c.mark) })
	slices.SortStableFunc(t.links, func(a, b *link) int { return cmp.Compare(a.in.index, b.in.index) })
	for i, l := range t.links {
		l.rank = i
	}
	return t
}

// unknown returns a value of which only the shape is known.
func (t *target) unknown(what string, shape atl.Shape) term {
	return t.env.Unknown("unknown", what, t.module.module.Pos(), shape)
}

func (t *target) perhaps(what string) core.Expr { return t.unknown(what, atl.Of(types.Boolean)).Expr }

// standsFor reports whether the identity of the objects of an alternative is their source object.
func (t *target) standsFor(alt types.Type) bool {
	e, made := alt.(*atl.Element)
	return made && (t.outputs[e].standsFor() || t.refines(t.outputs[e]))
}

func isAnonymous(alt types.Type) bool {
	e, made := alt.(*atl.Element)
	return made && e.Anonymous
}

// identities returns the shape of the identities of some made objects.
func (t *target) identities(s atl.Shape) atl.Shape {
	all := s.Only(func(alt types.Type) bool { return !t.standsFor(alt) }).OrNull(s.Null)
	for _, alt := range s.Only(t.standsFor).Alts {
		all = all.Join(t.outputs[alt.(*atl.Element)].rule.arguments[0])
	}
	return all
}

// shapeOf returns the shape of the identities of the instances of a type.
func (t *target) shapeOf(class types.Type) atl.Shape {
	all := t.identities(t.madeOf(class))
	if t.module.module.Refining {
		all = all.Join(t.ShapeOf(class, false).Only(types.Is[*types.Class]))
	}
	return all
}

// identity returns that of a made object.
func (t *target) identity(x term) term {
	from := func(made term) term { return atl.MadeFor(made, []atl.Shape{t.identities(made.Shape)})[0] }
	if _, written := x.Expr.(*core.Tuple); written && x.Shape.Can(t.standsFor) {
		return from(x)
	}
	return atl.Where(x, t.standsFor, from)
}

// makers returns the outputs whose objects can have an identity, each with the test for that.
func (t *target) makers(x term, class types.Type) (outs []*output, tests []core.Expr) {
	for _, alt := range t.madeOf(class).Alts {
		out, test := t.outputs[alt.(*atl.Element)], atl.IsOneOf(x, func(other types.Type) bool { return other == alt })
		if t.standsFor(alt) {
			test = applies(t.env, out.rule, x)
		}
		if test != rewrite.False {
			outs, tests = append(outs, out), append(tests, test)
		}
	}
	return outs, tests
}

// byMaker returns what each makes of the output whose object x is, which is an instance of a class. kept is for one that refining mode has left alone.
func (t *target) byMaker(x term, class types.Type, each func(*output) term, kept func() term) term {
	outs, tests := t.makers(x, class)
	result := atl.Nothing
	if t.module.module.Refining {
		result = kept()
	} else if len(outs) > 0 {
		tests[len(outs)-1] = rewrite.True
	}
	for i, out := range slices.Backward(outs) {
		result = atl.Choose(tests[i], each(out), result)
	}
	return result
}

// isA returns whether the object of an identity, which is defined, is of a class that passes test.
func (t *target) isA(x term, test func(*types.Class) bool) core.Expr {
	if t.module.module.Refining {
		return atl.IsOneOf(x, func(alt types.Type) bool {
			if e, made := alt.(*atl.Element); made {
				return test(e.Class)
			}
			return types.Is[*types.Class](alt) && test(alt.(*types.Class))
		})
	}
	var ways []core.Expr
	outs, tests := t.makers(x, types.Any)
	for i, out := range outs {
		if test(out.element.Class) {
			ways = append(ways, tests[i])
		}
	}
	return rewrite.Or(ways...)
}

// object undoes identity, for a postcondition.
func (t *target) object(x term) term {
	return atl.Where(x, types.Is[*types.Class], func(from term) term {
		return t.byMaker(from, types.Any, func(out *output) term { return atl.Made(out.element, from) }, func() term { return from })
	})
}

// seen returns a sequence of identities as a postcondition has it.
func (t *target) seen(list term) term { return mapped(list, t.object) }

// ask returns an expression about the run, for some values. They become the free variables of what build returns, so that no variable of a trace hides them.
func (t *target) ask(name string, given []term, build func(free []*core.Var, given []term) term) term {
	var free []*core.Var
	uses := slices.Clone(given)
	for i, x := range given {
		var v *core.Var
		v, uses[i] = atl.Variable([]string{"sought", "partner", "match"}[i], x)
		free = append(free, v)
	}
	body := build(free, uses)
	if len(given) == 0 || body.Expr == rewrite.False || core.IsEmptyLiteral(body.Expr) {
		return body
	}
	op := t.NewOperation(name, t.module.module.Pos())
	op.Vars, op.Returns, op.Body = free, body.Expr.Type(), body.Expr
	return term{Expr: op.Call(op.Pos, seq.Map(given, func(x term) core.Expr { return atl.Plain(x.Expr) })...), Shape: body.Shape}
}

// ever returns whether test is true at some time that the run comes to a mark.
func (t *target) ever(name string, mark *atl.Mark, given []term, test func(given []term) core.Expr) core.Expr {
	return t.ask(name, given, func(free []*core.Var, given []term) term {
		return atl.Boolean(t.run.Some(mark, atl.Plain(test(given)), free...))
	}).Expr
}

// gathered joins the sequences that list gives each time that the run comes to a mark.
func (t *target) gathered(name string, mark *atl.Mark, given []term, list func(given []term) term) term {
	return t.ask(name, given, func(free []*core.Var, given []term) term {
		each := list(given)
		if core.IsEmptyLiteral(each.Expr) {
			return each
		}
		each = each.As(each.Shape)
		unknown := t.unknown("what an iterate makes", each.Shape)
		return term{Expr: rewrite.Cast(t.run.All(mark, atl.Plain(each.Expr), unknown.Expr, free...), each.Shape.Static()), Shape: each.Shape}
	})
}

// instances returns the sequence of the identities of a class's objects, in the output of a name or in all.
func (t *target) instances(class types.Type, model string) term {
	var lists []term
	if kept, isClass := class.(*types.Class); t.module.module.Refining {
		if !isClass || t.drops() {
			return t.unknown("which objects refining mode keeps", atl.CollectionOf(types.Sequence, t.shapeOf(class)))
		}
		lists = append(lists, t.env.Apply("asSequence", atl.Instances(kept)))
	}
	for _, e := range t.news {
		if types.Conforms(e.Class, class) {
			return t.unknown("the objects that newInstance makes", atl.CollectionOf(types.Sequence, t.shapeOf(class)))
		}
	}
	for _, c := range t.creations {
		if e := c.out.element; types.Conforms(e.Class, class) && (model == "" || model == e.Model || t.module.module.Refining) && !t.refines(c.out) {
			lists = append(lists, t.made(c))
		}
	}
	return joined(lists...)
}

// made returns the identities of all the objects of a creation. Those of a unique lazy rule come once, however often it is called.
func (t *target) made(c *creation) term {
	all := t.gathered("made", c.mark, nil, func([]term) term { return atl.LiteralOf(types.Sequence, t.identity(c.self)) })
	if !c.out.rule.Unique {
		return all
	}
	if t.cycles(c.out.rule) {
		return t.unknown("what a unique lazy rule makes that calls itself", all.Shape)
	}
	return t.distinct(all)
}

// cycles reports whether a rule can come to a call of itself.
func (t *target) cycles(r *rule) bool {
	op := t.OperationOf(&r.root().routine)
	callers := func(op *core.Operation) []*core.Operation {
		return seq.Map(t.run.Calls(op), func(c path.Call) *core.Operation { return c.In })
	}
	return slices.Contains(graph.Reachable(callers(op), callers), op)
}

func (t *target) distinct(list term) term {
	return term{Expr: core.Apply(library.AsSequence, core.Apply(library.AsOrderedSet, list.Expr)), Shape: list.Shape}
}
