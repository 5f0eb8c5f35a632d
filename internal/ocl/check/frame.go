package check

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A frame is what postconditions read in the new state, which is all that an operation without statements may change.
type frame struct {
	model   *core.Model
	places  []place
	created []*types.Class // one object may be new for each
	several []*types.Class // any number may
	counted []*types.Class // allInstances() is read, in the new state
	earlier []*types.Class // and in the old
	// dismissed holds what is asked not to be among the instances of a class.
	dismissed []dismissal
	calling   []*core.Operation
	budget    int // of calls that are still followed with their arguments
}

// A place is a feature of the objects that an expression gives.
type place struct {
	objects core.Expr
	feature *types.Feature
}

// A dismissal is the instances of a class that an expression gives.
type dismissal struct {
	objects core.Expr
	class   *types.Class
}

// A reach turns an expression inside iterators and lets into one outside them, which
// gives all the values that it has there. It returns nil if those are not known.
type reach func(core.Expr) core.Expr

const maxFrameCalls = 1000

// read notes what e, which may be nil, reads in the new state. many says that it stands where it can hold of several objects.
func (f *frame) read(e core.Expr, outside reach, many bool) {
	switch e := e.(type) {
	case nil:
		return
	case *core.AtPre:
		noteInstances(&f.earlier, e.X)
		f.readAll(core.Children(e.X), outside, many)
		return
	case *core.Let:
		f.read(e.Init, outside, many)
		f.read(e.Body, outside.letting(e.Var, e.Init), many)
		return
	case *core.Loop:
		f.read(e.Source, outside, many)
		over := e.Source
		if e.Op.Name == "closure" {
			over = nil
		}
		for _, v := range e.Vars {
			outside = outside.ranging(v, over)
		}
		f.read(e.Body, outside, many || !slices.Contains([]library.ID{library.Exists, library.One, library.AnyOf}, e.Op.ID))
		return
	case *core.Iterate:
		f.readAll([]core.Expr{e.Source, e.Init}, outside, many)
		f.read(e.Body, outside.ranging(e.Var, e.Source).ranging(e.Acc, nil), true)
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
		} else if !slices.Contains(f.several, class) {
			f.several = append(f.several, class)
		}
	case *core.Builtin:
		noteInstances(&f.counted, e)
		f.addContainment(e)
		f.addDismissal(e, outside)
	}
}

// addDismissal notes x, if e is C.allInstances()->excludes(x), or says that with excludesAll or with not and includes.
func (f *frame) addDismissal(e *core.Builtin, outside reach) {
	asks := []library.ID{library.Excludes, library.ExcludesAll}
	if e.Op.ID == library.Not {
		e, _ = core.Bare(e.Args[0]).(*core.Builtin)
		asks = []library.ID{library.Includes}
	}
	if e == nil || !slices.Contains(asks, e.Op.ID) {
		return
	}
	var classes []*types.Class
	noteInstances(&classes, core.Bare(e.Args[0]))
	for _, class := range classes {
		objects := outside(e.Args[1])
		if objects == nil {
			objects = core.Instances(class)
		}
		f.dismissed = append(f.dismissed, dismissal{objects, class})
	}
}

func (f *frame) readAll(list []core.Expr, outside reach, many bool) {
	for _, e := range list {
		f.read(e, outside, many)
	}
}

func noteInstances(list *[]*types.Class, e core.Expr) {
	if call, ok := e.(*core.Builtin); ok && call.Op.ID == library.AllInstances {
		if class, ok := call.Args[0].Type().(types.Meta).Of.(*types.Class); ok && !slices.Contains(*list, class) {
			*list = append(*list, class)
		}
	}
}

// add notes a place. With nil objects it is the feature of every object that has it.
func (f *frame) add(objects core.Expr, feature *types.Feature) {
	every := core.Instances(feature.Owner)
	if objects == nil {
		objects = every
	}
	if !slices.ContainsFunc(f.places, func(p place) bool {
		return p.feature == feature && (core.Same(p.objects, objects) || core.Same(p.objects, every))
	}) {
		f.places = append(f.places, place{objects, feature})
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
func (f *frame) call(e *core.Call, outside reach) {
	for _, op := range e.Op.Variants() {
		if f.budget--; f.budget < 0 || slices.Contains(f.calling, op) {
			core.WalkCalled([]core.Expr{callOf(op, e.At)}, func(e core.Expr) {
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
			inside = inside.letting(v, arg)
		}
		f.calling = append(f.calling, op)
		f.read(op.Body, inside, false)
		f.calling = f.calling[:len(f.calling)-1]
	}
}

func (outside reach) letting(v *core.Var, init core.Expr) reach {
	return func(e core.Expr) core.Expr { return outside(core.Replace(e, v, init)) }
}

// ranging is for a variable that takes each element of over, or any value if over is nil.
func (outside reach) ranging(v *core.Var, over core.Expr) reach {
	return func(e core.Expr) core.Expr {
		switch ref, isVar := e.(*core.Ref); {
		case !core.Mentions(e, v):
			return outside(e)
		case over == nil:
			return nil
		case isVar && ref.Var == v:
			return outside(over)
		}
		return outside(core.Quantify(library.Collect, over, v, fallback(e, value.Null)))
	}
}
