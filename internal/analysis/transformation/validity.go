package transformation

import (
	"fmt"
	"maps"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A goal is what is searched for a problem that has no check in the traces.
type goal struct {
	condition []core.Expr // one of which is true where the problem arises
	looser    []core.Expr // likewise, but cheaper to search, and true of more
	arrival   []core.Expr // likewise, where the run comes to its place
}

// wantFirst is want for a test that has a looser form, which it builds while t.loosely is set.
func (t *target) wantFirst(p atl.Problem, mark *atl.Mark, build func() core.Expr) {
	test := build()
	if test == rewrite.False {
		return
	}
	t.loosely, t.loosened = true, false
	looser := build()
	t.loosely = false
	t.want(p, mark, test)
	if g := t.goals[t.env.Report(p)]; t.loosened {
		g.looser[len(g.looser)-1] = t.run.Some(mark, atl.Plain(looser))
	}
}

// want reports a problem that arises where test is true at a mark, unless that is never so.
func (t *target) want(p atl.Problem, mark *atl.Mark, test core.Expr) {
	if test != rewrite.False {
		t.wantWhere(p, t.run.Some(mark, atl.Plain(test)), t.run.Some(mark, rewrite.True))
	}
}

func (t *target) wantWhere(p atl.Problem, condition, arrival core.Expr) {
	found := t.env.Report(p)
	g := t.goals[found]
	t.goals[found] = goal{append(g.condition, condition), append(g.looser, condition), append(g.arrival, arrival)}
}

// notTrue returns whether a Boolean is false, null or invalid.
func notTrue(e core.Expr) core.Expr {
	v := &core.Var{Name: "met", Type: types.Boolean}
	return bindIn(v, e, rewrite.Or(core.Apply(library.IsUndefined, v.Use(e.Pos())), rewrite.Not(v.Use(e.Pos()))))
}

// checkObjects lists the ways in which an object that a rule makes can break the target metamodel.
func (t *target) checkObjects() {
	for _, c := range t.creations {
		t.env.Within = c.out.rule.Name.Text
		if class, self := c.out.element.Class, t.identity(c.self); !t.refines(c.out) {
			for _, f := range class.Features {
				t.checkMultiplicity(c, self, f)
			}
			for _, invariant := range t.outputNamed(c.out.element.Model).invariants {
				if invariant.Class != nil && !invariant.Existential && class.Is(invariant.Class) {
					message := fmt.Sprintf("the %s that %s makes can break %s", class, t.env.Within, invariant)
					p := atl.Problem{Kind: defect.TargetInvariant, Pos: c.out.Pos(), Subject: invariant.String(), Message: message, Cause: invariant.String()}
					t.want(p, c.mark, notTrue(t.transposed(invariant, self)))
				}
			}
		}
	}
}

func (t *Transformation) outputNamed(name string) Output {
	return t.Outputs[slices.IndexFunc(t.Outputs, func(output Output) bool { return output.Name == name })]
}

// outside returns whether a multiplicity does not allow the size of a sequence.
func outside(list term, m types.Multiplicity) core.Expr {
	v := &core.Var{Name: "size", Type: types.Integer}
	size := v.Use(list.Expr.Pos())
	allowed := seq.Map(m, func(r types.Range) core.Expr {
		enough := core.Apply(library.GreaterOrEqual, size, core.Integer(r.Lower, size.Pos()))
		if r.Upper == types.Unbounded {
			return enough
		}
		return rewrite.And(enough, core.Apply(library.LessOrEqual, size, core.Integer(r.Upper, size.Pos())))
	})
	return core.Bind(v, core.Apply(library.Size, list.Expr), rewrite.Not(rewrite.Or(allowed...)))
}

// onlyRequires reports whether a feature can break a multiplicity just by being empty, and binds whether it can at all.
func onlyRequires(m types.Multiplicity) (only, binds bool) {
	hull := m.Hull()
	only = len(m) == 1 && hull.Lower <= 1 && (hull.Upper == 1 || hull.Upper == types.Unbounded)
	return only, !only || hull.Lower == 1
}

func (t *target) checkMultiplicity(c *creation, self term, f *types.Feature) {
	m := t.multiplicity(f)
	only, binds := onlyRequires(m)
	if !binds || f.Derived || t.neverSet(c.out, f) || t.attributes.Declared(f).Init != nil {
		return
	}
	p := atl.Problem{Kind: defect.TargetMultiplicity, Pos: c.out.placeOf(f), Subject: f.String()}
	if only {
		p.Message = fmt.Sprintf("%s requires %s, which can stay empty", c.out.element.Class, f.Name)
		t.wantFirst(p, c.mark, func() core.Expr { return t.mayBeEmpty(c.out, self, f) })
		return
	}
	p.Message = fmt.Sprintf("%s has the multiplicity %s, but can get another number of values", f, m)
	t.want(p, c.mark, outside(t.held(c.out, self, f, t.initial(f)), m))
}

// checkWhole lists the ways in which the target can break what no single rule answers for: an invariant for which
// one object is enough, and in refining mode the constraints on the objects that it keeps.
func (t *target) checkWhole() {
	t.env.Within = ""
	for _, output := range t.Outputs {
		for _, invariant := range output.invariants {
			if invariant.Class == nil || invariant.Existential || t.madeAnew(invariant.Class) || t.module.module.Refining && t.affects(invariant.Closed()) {
				p := atl.Problem{Kind: defect.TargetInvariant, Pos: invariant.Pos, Subject: invariant.String(), Message: "the target can break " + invariant.String()}
				t.wantWhere(p, notTrue(t.transposed(invariant, term{})), rewrite.True)
			}
		}
		for _, f := range output.Model.Stored() {
			_, binds := onlyRequires(t.multiplicity(f))
			if binds && (t.madeAnew(f.Owner) && t.attributes.Unset(f) == nil || t.module.module.Refining && t.shrinks(f)) {
				broken := exists(t.instances(f.Owner, ""), func(x term) core.Expr {
					return outside(defined(t.env.Flat(t.navigate(x, f))), t.multiplicity(f))
				})
				message := fmt.Sprintf("%s has the multiplicity %s, but can get another number of values", f, t.multiplicity(f))
				t.wantWhere(atl.Problem{Kind: defect.TargetMultiplicity, Pos: f.Pos, Subject: f.String(), Message: message}, atl.Plain(broken), rewrite.True)
			}
		}
	}
	for _, fault := range t.faulty {
		p := atl.Problem{Kind: defect.TargetInvariant, Pos: fault.Pos, Subject: fault.Within, Message: uncheckable(fault)}
		t.wantWhere(p, t.perhaps("OCL of the target that has a fault"), rewrite.False)
	}
}

// madeAnew reports whether newInstance makes instances of a class.
func (t *target) madeAnew(class *types.Class) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(t.news)), func(e *atl.Element) bool { return e.Class.Is(class) })
}

// changes reports whether refining mode can change what a feature of an object of the source holds.
func (t *target) changes(f *types.Feature) bool {
	return f.Target() != nil && t.drops() || slices.ContainsFunc(t.links, func(l *link) bool {
		return l.feature == f || l.feature == f.Opposite || moves(f) && moves(l.feature)
	})
}

func (t *target) drops() bool {
	return slices.ContainsFunc(t.rules, func(r *rule) bool { return r.Drop })
}

// shrinks reports whether refining mode can make a feature of an object that it keeps break its multiplicity.
func (t *target) shrinks(f *types.Feature) bool {
	only, _ := onlyRequires(t.multiplicity(f))
	return t.changes(f) && (!only || f.Target() != nil || slices.ContainsFunc(t.links, func(l *link) bool {
		return l.feature == f && (l.replaces || l.value.Shape.Many())
	}))
}

// affects reports whether refining mode can change the value of an expression on the objects that it keeps.
func (t *target) affects(e core.Expr) bool {
	adds := slices.ContainsFunc(t.creations, func(c *creation) bool { return !t.refines(c.out) })
	return adds || t.drops() || slices.ContainsFunc(core.FeaturesRead(e), t.changes) || core.Reaches([]core.Expr{e}, core.ReadsContainment) && len(t.links) > 0
}

// checkContainment lists the links that can steal a child.
func (t *target) checkContainment() {
	for _, l := range t.links {
		t.env.Within = l.in.Name.Text
		if via := l.feature.Containing(); via != nil {
			message := l.feature.Name + " can put an object in a container after it has been put in another, which then loses it"
			p := atl.Problem{Kind: defect.ChildStealing, Pos: l.name.Pos, Subject: via.String(), Message: message}
			t.wantFirst(p, l.mark, func() core.Expr {
				return exists(t.offered(l), func(x term) core.Expr { return t.steals(l, x) })
			})
		}
	}
}

// checkRules asks of each matched rule whether anything matches it, or a rule that extends it.
func (t *target) checkRules() {
	for _, r := range t.rules {
		t.env.Within = r.Name.Text
		if !r.matched() || slices.Contains(r.classes, nil) || r.Abstract {
			continue
		}
		var ways []core.Expr
		for _, other := range t.rules {
			if other.descendsFrom(r) {
				ways = append(ways, seq.Map(t.matches[other], func(mark *atl.Mark) core.Expr { return t.run.Some(mark, rewrite.True) })...)
			}
		}
		p := atl.Problem{Kind: defect.DeadRule, Pos: r.Name.Pos, Message: "nothing matches " + r.Name.Text}
		inhabited := seq.Map(r.classes, func(class *types.Class) core.Expr { return core.Apply(library.NotEmpty, core.Instances(class)) })
		t.wantWhere(p, rewrite.Or(ways...), rewrite.And(inhabited...))
	}
}
