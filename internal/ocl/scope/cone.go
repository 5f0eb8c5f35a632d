package scope

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// The cone of influence of a query, with a small model argument.
//
// Take a witness of any size. Keep some of its objects with the links between them, delete the others, and give each
// attribute that nothing reads a value of the scope. What is left is a witness too if the kept objects include:
//
//   - those that the scope demands, and as many targets of each reference of a kept object as its multiplicity demands;
//   - for each expression that has to keep its value: all instances of a class that it lists, and all that a kept
//     object holds in a feature that it navigates. Such a value then has only kept objects in it;
//   - for each condition, and each invariant of a kept object, what it takes to keep its outcome. A forAll that is
//     true stays true if its source loses elements, and an exists needs only one element. See [Cone.keepOutcome].
//
// Upper multiplicities, uniqueness and the rules of containment survive any deletion. Each item above is a demand for
// so many objects for each kept object of some classes, and a fixed point of the demands bounds the kept objects of
// each class. So a class whose scope has room for that many cannot matter, and neither can an attribute that no kept
// object is asked for. If no key of the scope is left, every witness can be cut down to one in the scope.

// A Question is what a Cone is made for.
type Question struct {
	Invariants, Conditions, Refuted []*core.Constraint
	// Runs, unless nil, says that a witness is also the start of some runs. No object is deleted then.
	Runs *Runs
	// Spelled says that the encoding has looked inside some string.
	Spelled bool
}

// Runs says what the runs from a snapshot take from its scope.
type Runs struct {
	Reads    []core.Expr
	Features []*types.Feature // those that matter even if no expression reads them
	Chosen   []*core.Var      // the parameters, and the other variables whose values a run picks
	Defined  bool             // some argument is kept from being null
}

// A Cone is the part of a scope that can have a bearing on whether a query has a witness.
type Cone struct {
	// Keys lists the keys of the scope that may matter. If it is empty, a witness of any size gives one in the scope.
	Keys []string

	scope *Scope
	// needed bounds the objects of each concrete class that have to be kept.
	needed  map[*types.Class]int
	demands []demand
	// read has the features whose values matter, and followed the references whose targets are all kept.
	read, followed map[*types.Feature]bool
	called         map[*core.Operation]bool
	spelled        bool // some operation may look inside a string
	named          bool // the names of objects may matter, so no class may lose only some of them
	recurses       bool // some call may never end
	summing        bool // the expression at hand is inside one that counts or adds up
	containers     bool // the containers of kept objects are kept
	// wholes lists, in the order in which they were met, the collections of which all objects are kept.
	wholes []whole
	// elastic has the keys that stand for a default which can grow.
	elastic map[string]bool
}

// countless stands for any number of objects.
const countless = 1 << 30

// A demand keeps so many instances of a class for each combination of kept instances of some others.
type demand struct {
	class *types.Class
	each  int
	per   []*types.Class
}

// A whole is all instances of a class or, with a reference, all that it leads to.
type whole struct {
	class     *types.Class
	reference *types.Feature
	summed    bool // its objects are counted, or their values added up
}

// An outcome is what a Boolean expression has to go on being: a truth value if exactly is set, and else anything but the other one.
type outcome struct{ truth, exactly bool }

var isTrue, isNotTrue = outcome{true, true}, outcome{false, false}

func (o outcome) negated() outcome { return outcome{!o.truth, o.exactly} }

// Cone returns the cone of influence of a question.
func (sc *Scope) Cone(q Question) *Cone {
	c := &Cone{
		scope: sc, needed: map[*types.Class]int{}, spelled: q.Spelled, elastic: map[string]bool{},
		read: map[*types.Feature]bool{}, followed: map[*types.Feature]bool{}, called: map[*core.Operation]bool{},
	}
	if sc.Stated != nil {
		c.Keys = seq.Map(sc.Stated, func(e Entry) string { return e.Key })
		return c
	}
	c.recurses = core.Recurses(core.Closed(q.Invariants, q.Conditions, q.Refuted))
	var waiting []*core.Constraint // the invariants of classes that have no kept object yet
	for _, constraint := range slices.Concat(q.Conditions, q.Invariants) {
		if constraint.Class != nil && !constraint.Existential {
			waiting = append(waiting, constraint)
		} else {
			c.keepOutcome(constraint.Closed(), isTrue, nil)
		}
	}
	for _, claim := range q.Refuted {
		c.keepOutcome(claim.Closed(), isNotTrue, nil)
	}
	c.keepDemanded()
	if q.Spelled && sc.Length != nil { // That entry binds only while the invariant that looks inside the strings has an object.
		for _, invariant := range waiting {
			c.keep(invariant.Class, 1)
		}
	}
	c.keepRuns(q.Runs)
	features := sc.Model.Stored()
	for before := -1; before < len(c.demands); {
		before = len(c.demands)
		c.count()
		waiting = slices.DeleteFunc(waiting, func(invariant *core.Constraint) bool {
			applies := c.kept(invariant.Class) > 0
			if applies {
				c.keepOutcome(invariant.Body, isTrue, []*types.Class{invariant.Class})
			}
			return applies
		})
		features = slices.DeleteFunc(features, func(f *types.Feature) bool {
			applies := c.kept(f.Owner) > 0
			if applies {
				c.keepLegal(f)
			}
			return applies
		})
	}
	c.listKeys(q)
	return c
}

func (c *Cone) keep(class *types.Class, each int, per ...*types.Class) {
	if each > 0 {
		c.demands = append(c.demands, demand{class, each, per})
	}
}

// keepAll keeps every object that a value of type t can be or hold, if there is a kept instance of each class in per.
func (c *Cone) keepAll(t types.Type, per ...*types.Class) {
	for _, leaf := range leaves(t) {
		if class, isClass := leaf.(*types.Class); isClass {
			c.keep(class, countless, per...)
		} else if leaf == types.Any {
			for _, class := range c.scope.Model.Classes {
				c.keep(class, countless, per...)
			}
		}
	}
}

// keepDemanded keeps what the scope demands.
func (c *Cone) keepDemanded() {
	sc := c.scope
	pinned := sc.pinnedCounts()
	for _, class := range sc.Model.Classes {
		c.keep(class, sc.Counts[class].Lower+pinned[class])
	}
	for _, group := range sc.Groups {
		for _, class := range group.Classes {
			c.keep(class, group.Count.Lower)
		}
	}
	for _, link := range sc.Links {
		c.follow(link.Feature)
	}
	for _, setting := range sc.Settings {
		c.follow(setting.Feature)
	}
}

// keepRuns keeps all objects, since a step may turn any invariant or multiplicity into what is sought.
func (c *Cone) keepRuns(runs *Runs) {
	if runs == nil {
		return
	}
	c.keepAll(types.Any)
	for _, e := range runs.Reads {
		c.keepValue(e)
	}
	for _, f := range runs.Features {
		c.follow(f)
	}
}

// keepLegal keeps what a feature needs to have a legal value in the scope, even if nothing reads it.
func (c *Cone) keepLegal(f *types.Feature) {
	sc := c.scope
	mult := sc.Mult(f)
	sized := slices.ContainsFunc(f.Owner.Concrete, func(class *types.Class) bool {
		_, given := sc.Size(class, f)
		return given
	})
	simple := !f.Mult.Many() && (types.Is[*types.Enum](f.Elem) || types.Is[types.Basic](f.Elem) && f.Elem != types.Any)
	switch least := mult.Hull().Lower; {
	case sized || sc.Defined[f] || len(mult) > 1:
		c.follow(f)
	case least == 0 || simple:
	case f.Target() != nil && !f.Repeats():
		c.keep(f.Target(), least, f.Owner)
	default:
		c.follow(f)
	}
}

// follow keeps the value of f in each kept object.
func (c *Cone) follow(f *types.Feature) {
	target, most := f.Target(), c.scope.Mult(f).Hull().Upper
	if target != nil && (f.Mult.Many() || target.Overlaps(f.Owner)) {
		c.wholes = seq.AppendNew(c.wholes, whole{target, f, c.summing})
	}
	if c.followed[f] {
		return
	}
	c.read[f], c.followed[f] = true, true
	if target == nil {
		c.keepAll(f.Elem, f.Owner)
		return
	}
	if most == types.Unbounded {
		most = countless
	}
	c.keep(target, most, f.Owner)
}

// keepValue keeps what e needs to have the same value, wherever its variables stand for what is kept.
func (c *Cone) keepValue(e core.Expr) {
	children := core.Children(e)
	c.spelled = c.spelled || maySpell(e)
	switch e := e.(type) {
	case *core.Navigate:
		c.follow(e.Feature)
	case *core.Call:
		for _, op := range e.Op.Variants() {
			if op.Body != nil && !c.called[op] {
				c.called[op] = true
				c.keepValue(op.Body)
			}
		}
	case *core.Builtin:
		// Whether a collection has a kept object does not depend on its other elements.
		if (e.Op.ID == library.Includes || e.Op.ID == library.Excludes) && c.keepPart(e.Args[0]) != nil {
			children = children[1:]
		}
		c.keepState(e)
		if !c.summing && (e.Op.ID == library.Size || e.Op.ID == library.Sum || e.Op.ID == library.Count) {
			c.summing = true
			defer func() { c.summing = false }()
		}
	}
	for _, child := range children {
		c.keepValue(child)
	}
}

// keepState keeps what an operation of the library reads beside its operands.
func (c *Cone) keepState(e *core.Builtin) {
	switch e.Op.ID {
	case library.AllInstances:
		elem := types.Innermost(e.Type())
		c.keepAll(elem)
		if class, isClass := elem.(*types.Class); isClass {
			c.wholes = seq.AppendNew(c.wholes, whole{class, nil, c.summing})
		}
	case library.ToString:
		c.named = c.named || types.HoldsObjects(e.Args[0].Type())
	case library.Container, library.Contents:
		for _, f := range c.scope.Model.Stored() {
			if f.Containment && e.Op.ID == library.Contents {
				c.follow(f)
			} else if f.Containment && !c.containers {
				c.keep(f.Owner, 1, f.Target())
			}
		}
		c.containers = c.containers || e.Op.ID == library.Container
	}
}

// keepPart is for a collection that may lose the objects that are deleted, but has to stay as it is otherwise.
// It returns the class of the elements. If e is not sure to do so it returns nil, and keeps nothing.
func (c *Cone) keepPart(e core.Expr) *types.Class {
	switch e := core.Bare(e).(type) {
	case *core.Navigate:
		if f := e.Feature; f.Target() != nil && f.Mult.Many() {
			c.read[f] = true
			c.keepValue(e.Source)
			return f.Target()
		}
	case *core.Builtin:
		if class, isClass := types.Innermost(e.Type()).(*types.Class); isClass && e.Op.ID == library.AllInstances {
			c.keepValue(e.Args[0])
			return class
		}
	}
	return nil
}

// keepOutcome keeps what e needs to go on having an outcome, once for each combination of kept instances of the
// classes in per. The connectives and quantifiers are monotone in the order false, undefined, true.
func (c *Cone) keepOutcome(e core.Expr, o outcome, per []*types.Class) {
	switch e := e.(type) {
	case *core.Let:
		c.keepValue(e.Init)
		c.keepOutcome(e.Body, o, per)
		return
	case *core.If:
		c.keepValue(e.Cond)
		c.keepOutcome(e.Then, o, per)
		c.keepOutcome(e.Else, o, per)
		return
	case *core.Fallback:
		// X has to have the truth value if the other one stands in for an undefined X, and else may be undefined too.
		inner := o
		if otherwise, isBool := e.Else.(value.Bool); isBool {
			inner.exactly = bool(otherwise) != o.truth
		}
		// A call that never ends is neither true nor false, and yet has no stand-in.
		if inner == o || !c.recurses {
			c.keepOutcome(e.X, inner, per)
			return
		}
	case *core.Builtin:
		if c.keepConnective(e, o, per) {
			return
		}
	case *core.Loop:
		if c.keepQuantifier(e, o, per) {
			return
		}
	}
	c.keepValue(e)
}

// keepConnective is keepOutcome for an operation of the library. It reports whether it knows the operation.
func (c *Cone) keepConnective(e *core.Builtin, o outcome, per []*types.Class) bool {
	switch e.Op.ID {
	case library.Not:
		c.keepOutcome(e.Args[0], o.negated(), per)
	case library.And, library.Or:
		c.keepOutcome(e.Args[0], o, per)
		c.keepOutcome(e.Args[1], o, per)
	case library.Implies:
		c.keepOutcome(e.Args[0], o.negated(), per)
		c.keepOutcome(e.Args[1], o, per)
	case library.IsEmpty, library.NotEmpty:
		class := c.keepPart(e.Args[0])
		if class != nil && o.truth == (e.Op.ID == library.NotEmpty) {
			c.keep(class, 1, per...)
		}
		return class != nil
	default:
		return false
	}
	return true
}

// keepQuantifier is keepOutcome for an iterator. It reports whether it knows the iterator.
func (c *Cone) keepQuantifier(e *core.Loop, o outcome, per []*types.Class) bool {
	// With an invalid body for a deleted element, isUnique may go from invalid to false.
	_, valid := e.Body.(*core.Fallback)
	if e.Op.ID == library.IsUnique && o.truth && (o.exactly || valid && !c.recurses) && c.keepPart(e.Source) != nil {
		c.keepValue(e.Body)
		return true
	}
	if e.Op.ID != library.ForAll && e.Op.ID != library.Exists {
		return false
	}
	class := c.keepPart(e.Source)
	switch universal := o.truth == (e.Op.ID == library.ForAll); {
	case class == nil:
		return false
	case universal:
		per = slices.Concat(per, slices.Repeat([]*types.Class{class}, len(e.Vars)))
	default:
		c.keep(class, len(e.Vars), per...)
	}
	c.keepOutcome(e.Body, o, per)
	return true
}

// kept returns how many instances of a class have to be kept, at most.
func (c *Cone) kept(class *types.Class) int {
	total := 0
	for _, concrete := range class.Concrete {
		total = min(total+c.needed[concrete], countless)
	}
	return total
}

// exactRounds is after how many rounds a count that still rises is taken to have no bound.
const exactRounds = 12

// count raises needed to a fixed point of the demands.
func (c *Cone) count() {
	for round, rising := 0, true; rising; round++ {
		rising = false
		sums := map[*types.Class]int{}
		for _, d := range c.demands {
			n := int64(d.each)
			for _, class := range d.per {
				n = min(n*int64(c.kept(class)), countless)
			}
			for _, concrete := range d.class.Concrete {
				sums[concrete] = int(min(int64(sums[concrete])+n, countless))
			}
		}
		for class, n := range sums {
			if n > c.needed[class] {
				if round >= exactRounds {
					n = countless
				}
				c.needed[class], rising = n, true
			}
		}
	}
}
