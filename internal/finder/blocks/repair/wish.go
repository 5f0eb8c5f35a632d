package repair

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/interval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A wish describes the values that are wanted of a term. The zero wish takes any that is defined.
type wish struct {
	exact value.Value // unless nil, the only one; it may be null
	span  interval.Interval
	kinds func(*types.Class) bool
	test  func(value.Value) bool

	// The rest helps to find such a value.
	hints    []value.Value
	mend     func(value.Value) bool // edits the draft so that a value passes the test
	distinct bool                   // the values of the attribute that gives it are meant to differ
}

func exactly(v value.Value) wish {
	w := wish{exact: v}
	if n, ok := v.(value.Number); ok {
		w.span = interval.Exactly(n)
	}
	return w
}

func otherThan(old value.Value) wish {
	return wish{test: func(v value.Value) bool { return !value.Equal(v, old) }, distinct: true}
}

func among(elems []value.Value) wish {
	return wish{hints: elems, test: func(v value.Value) bool { return has(elems, v) }}
}

func has(elems []value.Value, v value.Value) bool {
	_, isObject := v.(*value.Object)
	return slices.ContainsFunc(elems, func(e value.Value) bool { return e == v || !isObject && value.Equal(e, v) })
}

// has reports whether v is wanted.
func (w wish) has(v value.Value) bool {
	if isUndefined(v) {
		return v == w.exact
	}
	return w.mayHave(v) && (w.test == nil || w.test(v))
}

// mayHave is has without the test, which alone can be mended.
func (w wish) mayHave(v value.Value) bool {
	if w.exact != nil && !value.Equal(v, w.exact) {
		return false
	}
	if n, isNumber := v.(value.Number); isNumber && w.span != (interval.Interval{}) && !w.span.Has(n) {
		return false
	}
	o, isObject := v.(*value.Object)
	return w.kinds == nil || isObject && w.kinds(o.Class)
}

func (w wish) takes(class *types.Class) bool { return w.kinds == nil || w.kinds(class) }

// ofKind narrows a wish to some classes.
func (w wish) ofKind(kinds func(*types.Class) bool) wish {
	earlier := w
	w.kinds = func(class *types.Class) bool { return kinds(class) && earlier.takes(class) }
	return w
}

// and narrows a wish to the values that pass a test, or for which mend makes it pass.
func (w wish) and(test, mend func(value.Value) bool) wish {
	earlier := w
	w.test = func(v value.Value) bool { return (earlier.test == nil || earlier.test(v)) && test(v) }
	w.mend = func(v value.Value) bool { return (test(v) || mend(v)) && earlier.grant(v) }
	return w
}

// grant makes a value pass the test.
func (w wish) grant(v value.Value) bool {
	return w.mayHave(v) && (w.test == nil || w.test(v) || w.mend != nil && w.mend(v))
}
