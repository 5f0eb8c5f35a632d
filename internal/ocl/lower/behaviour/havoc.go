package behaviour

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// havocFrame adds the statements that let anything happen to the frame of the postconditions.
func (w *builder) havocFrame(posts []core.Expr, firings []*firing) {
	var conjuncts []core.Expr
	f := &frame{model: w.model, budget: maxFrameCalls}
	for _, post := range posts {
		conjuncts = append(conjuncts, core.Split(library.And, post)...)
		f.read(post, func(e core.Expr) core.Expr { return e }, false)
	}
	for _, m := range firings {
		for _, t := range m.transitions {
			f.read(t.post, func(e core.Expr) core.Expr { return e }, false)
		}
	}
	w.allowDeletions(f)
	w.allowCreations(f)
	result := w.step.Result
	var answer core.Expr
	if result != nil && !slices.ContainsFunc(f.locations, func(p location) bool { return core.Mentions(p.objects, result) }) {
		answer = definition(conjuncts, result.Use(w.at), func(e core.Expr) bool { return !core.Mentions(e, result) })
	}
	if result != nil && answer == nil {
		w.add(&core.Pick{Origin: w.origin(), Var: result})
	}
	for _, p := range f.locations {
		if !slices.ContainsFunc(firings, func(m *firing) bool { return m.state == p.feature }) {
			w.havocLocation(p, conjuncts)
		}
	}
	w.keepListOrder(f)
	if answer != nil {
		w.assumeFit(answer, true)
		w.assign(result, answer)
	}
}

// keepListOrder demands, of the links that a frame opens, that one list can still give their order at every end.
func (w *builder) keepListOrder(f *frame) {
	for _, class := range w.model.Classes {
		opens := func(p location) bool { return p.feature.Target() == class || slices.Contains(class.Ends, p.feature) }
		if !class.SharesOrder() || !slices.ContainsFunc(f.locations, opens) {
			continue
		}
		gen := w.checker.NewGenerator()
		var ways []string
		for _, end := range class.Ends {
			if back := end.Opposite; back.Kind.Ordered() {
				ways = append(ways, fmt.Sprintf("%s->exists(owner | let held = %s in held->includes(x) and held->includes(y) and held->indexOf(x) < held->indexOf(y))",
					gen.AllInstances(back.Owner), gen.Read("owner", back)))
			}
		}
		all := gen.AllInstances(class)
		later := fmt.Sprintf("%s->select(y | %s)", all, strings.Join(ways, " or "))
		_, acyclic := gen.Check(w.at, fmt.Sprintf("%s->forAll(link | (let x = link in %s)->closure(x | %[2]s)->excludes(link))", all, later), nil, types.Boolean)
		w.assume(acyclic)
	}
}

// havocLocation opens a feature, or sets it if the postcondition says what it is: then no scope has to hold the value.
func (w *builder) havocLocation(p location, conjuncts []core.Expr) {
	ref, isVar := core.Bare(p.objects).(*core.Ref)
	if f := p.feature; isVar && w.step.Op.Owner != nil && ref.Var == w.step.Vars[0] && f.Target() == nil && !f.Mult.Many() {
		known := func(e core.Expr) bool { return !readsNewState(e) && !core.Mentions(e, w.step.Result) }
		if v := definition(conjuncts, core.Read(ref, f), known); v != nil {
			w.when(w.receiverExists(), func() {
				w.assumeFit(v, f.Mult.Allows(0))
				w.store(ref, f, v)
			})
			return
		}
	}
	w.add(&core.Havoc{Origin: w.origin(), Objects: p.objects, Feature: p.feature})
}

// assumeFit blocks the run if v is invalid, or is null where that is not allowed.
func (w *builder) assumeFit(v core.Expr, nullable bool) {
	unfit := library.IsUndefined
	if nullable {
		unfit = library.IsInvalid
	}
	w.assume(core.Apply(library.Not, core.Apply(unfit, v)))
}

// definition returns the other side of an equation with target, if it passes usable and has a type that target can take.
func definition(conjuncts []core.Expr, target core.Expr, usable func(core.Expr) bool) core.Expr {
	for _, conjunct := range conjuncts {
		equation, ok := conjunct.(*core.Builtin)
		for i := 0; ok && equation.Op.ID == library.Equal && i < 2; i++ {
			if other := equation.Args[1-i]; rewrite.Same(core.Bare(equation.Args[i]), target) && types.Conforms(other.Type(), target.Type()) && usable(other) {
				return other
			}
		}
	}
	return nil
}

func readsNewState(e core.Expr) bool {
	switch e := e.(type) {
	case *core.AtPre:
		return slices.ContainsFunc(core.Children(e.X), readsNewState)
	case *core.Call, *core.IsNew:
		return true
	}
	return core.ReadsState(e) || slices.ContainsFunc(core.Children(e), readsNewState)
}

// receiverExists returns the test that the receiver still exists, or nil if no statement so far can have destroyed it.
func (w *builder) receiverExists() core.Expr {
	mayGo := false
	core.WalkStmt(w.block(), func(s core.Stmt) {
		switch s.(type) {
		case *core.Destroy, *core.Invoke:
			mayGo = true
		}
	})
	self := w.step.Vars[0].Use(w.at)
	switch {
	case !mayGo:
		return nil
	case w.step.Open:
		return core.Apply(library.Includes, core.Instances(w.step.Op.Owner), self)
	}
	return core.Apply(library.NotEqual, self, w.null())
}

// allowDeletions lets any of the objects go that postconditions ask to be gone.
func (w *builder) allowDeletions(f *frame) {
	// All are computed before any is destroyed.
	doomed := seq.Map(f.deletions, func(d deletion) core.Expr { return w.temporary(core.OrElse(d.objects, value.Null)) })
	for i, d := range f.deletions {
		perhapsDestroy := func(object core.Expr) {
			w.when(core.OrElse(core.Apply(library.Includes, core.Instances(d.class), object), value.False), func() {
				w.maybe(&core.Destroy{Origin: w.origin(), Objects: object, Remembered: true})
			})
		}
		if many, ok := doomed[i].Type().(types.Collection); ok {
			v := w.local("", many.Elem)
			w.add(&core.For{Origin: w.origin(), Var: v, In: doomed[i], Body: w.nested(func() { perhapsDestroy(v.Use(w.at)) })})
		} else {
			perhapsDestroy(doomed[i])
		}
	}
}

// allowCreations lets objects come where oclIsNew asks for them, and lets one come or go
// where the instances of a class are read in both states.
func (w *builder) allowCreations(f *frame) {
	creations := func(class *types.Class) []core.Stmt {
		return seq.Map(class.Concrete, func(concrete *types.Class) core.Stmt {
			return w.nested(func() {
				v := w.local("", concrete)
				w.create(v, concrete, func() {
					for _, end := range concrete.Ends {
						w.add(&core.Havoc{Origin: w.origin(), Objects: v.Use(w.at), Feature: end})
					}
				})
			})
		})
	}
	for _, class := range f.created {
		w.maybe(creations(class)...)
	}
	for _, class := range f.createdMany {
		if options := creations(class); len(options) > 0 {
			w.add(&core.Repeat{Origin: w.origin(), Body: &core.Choose{Origin: w.origin(), Options: options}})
		}
	}
	for _, class := range f.extents {
		if !slices.Contains(f.extentsAtPre, class) {
			continue
		}
		options := []core.Stmt{w.nested(func() {
			doomed := w.local("", class)
			w.add(&core.Pick{Origin: w.origin(), Var: doomed})
			w.assume(core.Apply(library.NotEqual, doomed.Use(w.at), w.null()))
			w.add(&core.Destroy{Origin: w.origin(), Objects: doomed.Use(w.at), Remembered: true})
		})}
		if !slices.ContainsFunc(slices.Concat(f.created, f.createdMany), func(other *types.Class) bool { return class.Overlaps(other) }) {
			options = append(options, creations(class)...)
		}
		w.maybe(options...)
	}
}
