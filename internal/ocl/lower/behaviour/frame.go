package behaviour

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A frame is what postconditions read in the new state, which is all that an operation without statements may change.
type frame struct {
	model        *core.Model
	locations    []location
	created      []*types.Class // one object may be new for each
	createdMany  []*types.Class // any number may
	extents      []*types.Class // allInstances() is read, in the new state
	extentsAtPre []*types.Class // and in the old
	// deletions holds what is asked not to be among the instances of a class.
	deletions []deletion
	calling   []*core.Operation
	budget    int // of calls that are still followed with their arguments
}

// A location is a feature of the objects that an expression gives.
type location struct {
	objects core.Expr
	feature *types.Feature
}

// A deletion is the instances of a class that an expression gives.
type deletion struct {
	objects core.Expr
	class   *types.Class
}

// A hoist turns an expression inside iterators and lets into one outside them, which
// gives all the values that it has there. It returns nil if those are not known.
type hoist func(core.Expr) core.Expr

const maxFrameCalls = 1000

// read notes what e, which may be nil, reads in the new state. many says that it stands where it can hold of several objects.
func (f *frame) read(e core.Expr, outside hoist, many bool) {
	switch e := e.(type) {
	case nil:
		return
	case *core.AtPre:
		noteExtent(&f.extentsAtPre, e.X)
		f.readAll(core.Children(e.X), outside, many)
		return
	case *core.Let:
		f.read(e.Init, outside, many)
		f.read(e.Body, outside.let(e.Var, e.Init), many)
		return
	case *core.Loop:
		f.read(e.Source, outside, many)
		over := e.Source
		if e.Op.Name == "closure" {
			over = nil
		}
		for _, v := range e.Vars {
			outside = outside.iterating(v, over)
		}
		f.read(e.Body, outside, many || !slices.Contains([]library.ID{library.Exists, library.One, library.AnyOf}, e.Op.ID))
		return
	case *core.Iterate:
		f.readAll([]core.Expr{e.Source, e.Init}, outside, many)
		f.read(e.Body, outside.iterating(e.Var, e.Source).iterating(e.Acc, nil), true)
		return
	}
	f.readAll(core.Children(e), outside, many)
	switch e := e.(type) {
	case *core.Navigate:
		f.add(outside(e.Source), e.Feature)
	case *core.Call:
		f.call(e, outside)
	case *core.IsNew:
		if class := e.X.Type().(*types.Class); !many {
			f.created = append(f.created, class)
		} else {
			f.createdMany = seq.AppendNew(f.createdMany, class)
		}
	case *core.Builtin:
		noteExtent(&f.extents, e)
		f.addContainment(e)
		f.addDeletion(e, outside)
	}
}

func (f *frame) readAll(list []core.Expr, outside hoist, many bool) {
	for _, e := range list {
		f.read(e, outside, many)
	}
}

// addDeletion notes x, if e is C.allInstances()->excludes(x), or says that with excludesAll or with not and includes.
func (f *frame) addDeletion(e *core.Builtin, outside hoist) {
	asks := []library.ID{library.Excludes, library.ExcludesAll}
	if e.Op.ID == library.Not {
		e, _ = core.Bare(e.Args[0]).(*core.Builtin)
		asks = []library.ID{library.Includes}
	}
	if e == nil || !slices.Contains(asks, e.Op.ID) {
		return
	}
	if class, ok := rewrite.Extent(core.Bare(e.Args[0])).(*types.Class); ok {
		f.deletions = append(f.deletions, deletion{cmp.Or(outside(e.Args[1]), core.Instances(class)), class})
	}
}

// noteExtent adds C to a list of classes if e is C.allInstances().
func noteExtent(list *[]*types.Class, e core.Expr) {
	if class, ok := rewrite.Extent(e).(*types.Class); ok {
		*list = seq.AppendNew(*list, class)
	}
}

// add notes a place. With nil objects it is the feature of every object that has it.
func (f *frame) add(objects core.Expr, feature *types.Feature) {
	every := core.Instances(feature.Owner)
	objects = cmp.Or(objects, every)
	if !slices.ContainsFunc(f.locations, func(p location) bool {
		return p.feature == feature && (rewrite.Same(p.objects, objects) || rewrite.Same(p.objects, every))
	}) {
		f.locations = append(f.locations, location{objects, feature})
	}
}

// addContainment notes every containment reference, if e asks for a container or for contents.
func (f *frame) addContainment(e core.Expr) {
	if !core.ReadsContainment(e) {
		return
	}
	for _, feature := range f.model.Stored() {
		if feature.Containment {
			f.add(nil, feature)
		}
	}
}

// call follows a query with its arguments. One that recurses may read any object.
func (f *frame) call(e *core.Call, outside hoist) {
	for _, op := range e.Op.Variants() {
		f.budget--
		if f.budget < 0 || slices.Contains(f.calling, op) {
			core.WalkCalled([]core.Expr{op.Call(e.At)}, func(e core.Expr) {
				if read, ok := e.(*core.Navigate); ok {
					f.add(nil, read.Feature)
				}
				f.addContainment(e)
			})
			continue
		}
		inside := outside
		for i, v := range op.Vars {
			arg := e.Args[i]
			if class, ok := v.Type.(*types.Class); ok {
				arg, _ = as(arg, class)
			}
			inside = inside.let(v, arg)
		}
		f.calling = append(f.calling, op)
		f.read(op.Body, inside, false)
		f.calling = f.calling[:len(f.calling)-1]
	}
}

func (outside hoist) let(v *core.Var, init core.Expr) hoist {
	return func(e core.Expr) core.Expr { return outside(rewrite.Replace(e, v, init)) }
}

// iterating is for a variable that takes each element of over, or any value if over is nil.
func (outside hoist) iterating(v *core.Var, over core.Expr) hoist {
	return func(e core.Expr) core.Expr {
		switch ref, isVar := e.(*core.Ref); {
		case !core.Mentions(e, v):
			return outside(e)
		case over == nil:
			return nil
		case isVar && ref.Var == v:
			return outside(over)
		}
		return outside(core.Quantify(library.Collect, over, v, core.OrElse(e, value.Null)))
	}
}
