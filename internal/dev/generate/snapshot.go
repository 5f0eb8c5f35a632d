package generate

import (
	"context"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Scope returns a small scope for [Everything]. Its domains vary, since the
// form that a number or a string has in a circuit depends on them.
func Scope(r *rand.Rand, m *core.Model) (*scope.Scope, error) {
	spec := scope.NewSpec()
	entries := []string{
		Pick(r, "A=1..2", "A=1..2", "A=1..3", "A=2"), Pick(r, "B=0..1", "B=0..2", "B=1..2"), Pick(r, "C=0..1", "C=0..2", "C=0"),
		Pick(r, "Integer=-2..3", "Integer=-2..3", "Integer=0..2", "Integer=-1..1", "Integer=-3,1,2,40", "Integer=-40..60"),
		Pick(r, "Real=-1..2 step 0.5", "Real=0.25,1,2,-1.5", "Real=0..2 step 1", "Real=0.1,1"),
		Pick(r, "String.length=0..2", "String.length=0..2", "String.length=0..3", "String=a,B,ab,1", "String=true,Äß,-2,0.5"),
		Pick(r, "A.bound=0..2", "A.bound=1,3"),
	}
	if r.IntN(4) == 0 {
		entries = append(entries, Pick(r, "A.j=-2147483648..2147483647", "A.j=1,-5000000000,2", "A.q=-9..9 step 0.01", "A.t=a,b", "A.i=-100..100"))
	}
	for _, entry := range entries {
		if err := spec.SetText(m, entry); err != nil {
			return nil, err
		}
	}
	numbers := r.Perm(12) // so that the classes take turns in the order of visit
	for _, class := range m.Classes {
		own := numbers[:spec.Classes[class].Upper]
		numbers = numbers[len(own):]
		slices.Sort(own)
		for _, n := range own {
			spec.Names[class] = append(spec.Names[class], "o"+strconv.Itoa(n))
		}
		for _, f := range class.Own {
			if f.Name == "nest" || f.Name == "pile" || f.Mult.Many() && (f.Target() == nil || f.Repeats()) {
				spec.Sizes[scope.Member{Class: class, Feature: f}] = types.Range{Upper: Pick(r, 2, 2, 3)}
			}
		}
	}
	return spec.Resolve(m, nil), nil
}

// A filler chooses what the objects of one snapshot hold.
type filler struct {
	*rand.Rand
	scope   *scope.Scope
	objects []*value.Object // only a later one is a part of an earlier
	held    map[*value.Object]bool
}

// Snapshot returns a snapshot in sc that meets the multiplicities, or nil if it finds none.
func Snapshot(r *rand.Rand, sc *scope.Scope) *value.Snapshot {
	for range 200 {
		snapshot := &value.Snapshot{}
		for _, class := range sc.Model.Classes {
			count := sc.Counts[class]
			for i := range max(r.IntN(count.Upper+1), r.IntN(count.Upper+1), count.Lower) {
				snapshot.Add(ObjectName(sc, class, i), class)
			}
		}
		f := &filler{r, sc, slices.Clone(snapshot.Objects), map[*value.Object]bool{}}
		r.Shuffle(len(f.objects), func(i, j int) { f.objects[i], f.objects[j] = f.objects[j], f.objects[i] })
		for _, o := range f.objects {
			for _, feature := range o.Class.Features {
				f.fill(o, feature)
			}
		}
		snapshot.Finish()
		if len(eval.New(context.Background(), snapshot).Validate(nil)) == 0 {
			return snapshot
		}
	}
	return nil
}

// ObjectName returns the name that a search gives to object i of a class whose name is one letter.
func ObjectName(sc *scope.Scope, class *types.Class, i int) string {
	if names := sc.Names[class]; i < len(names) {
		return names[i]
	}
	return string(rune(class.Name[0]-'A'+'a')) + strconv.Itoa(i+1)
}

func (f *filler) fill(o *value.Object, feature *types.Feature) {
	if feature.Derived {
		return
	}
	most := f.most(o, feature)
	wanted := max(feature.Mult.Hull().Lower, f.IntN(most+1))
	if most == 1 {
		wanted = max(wanted, f.IntN(2))
	}
	for try := 0; try < 8 && len(o.Stored(feature)) < wanted; try++ {
		v := f.element(o, feature, feature.Elem, feature.Nullable)
		if v == nil || !feature.Repeats() && slices.ContainsFunc(o.Stored(feature), func(old value.Value) bool { return value.Equal(old, v) }) {
			continue
		}
		if target, isObject := v.(*value.Object); !isObject || f.link(o, feature, target) {
			o.Append(feature, v)
		}
	}
}

// most returns how many values a feature may get.
func (f *filler) most(o *value.Object, feature *types.Feature) int {
	most := f.scope.ListSize(o.Class, feature).Upper
	if upper := feature.Mult.Hull().Upper; upper != types.Unbounded {
		return min(most, upper)
	}
	return most
}

// link makes the other end of a link, if there is room for it.
func (f *filler) link(from *value.Object, feature *types.Feature, to *value.Object) bool {
	back := feature.Opposite
	if back != nil && len(to.Stored(back)) >= f.most(to, back) {
		return false
	}
	whole, part := from, to
	if !feature.Containment {
		whole, part = to, from
	}
	if feature.Containment || back != nil && back.Containment {
		if f.held[part] || slices.Index(f.objects, whole) >= slices.Index(f.objects, part) {
			return false
		}
		f.held[part] = true
	}
	if back != nil && (back != feature || from != to) {
		to.Append(back, from)
	}
	return true
}

// element is value for an element of a collection, which is sometimes null if it may be.
func (f *filler) element(o *value.Object, feature *types.Feature, t types.Type, nullable bool) value.Value {
	v := f.value(o, feature, t)
	if nullable && (v == nil || f.IntN(4) == 0) {
		return value.Null
	}
	return v
}

// value returns a value of type t for a feature of o, or nil.
func (f *filler) value(o *value.Object, feature *types.Feature, t types.Type) value.Value {
	switch t := t.(type) {
	case *types.Class:
		if candidates := seq.Filter(f.objects, func(o *value.Object) bool { return o.Class.Is(t) }); len(candidates) > 0 {
			return Pick(f.Rand, candidates...)
		}
		return nil
	case *types.Enum:
		return value.Literal{Enum: t, Index: f.IntN(len(t.Literals))}
	case *types.Tuple:
		tuple := &value.Tuple{Names: t.Names()}
		for _, part := range t.Parts {
			v := f.value(o, feature, part.Type)
			tuple.Parts = append(tuple.Parts, Pick[value.Value](f.Rand, v, v, v, value.Null))
		}
		return tuple
	case types.Collection:
		if t.Kind == types.AnyKind {
			t.Kind = types.Kind(f.IntN(int(types.AnyKind)))
		}
		elems := make([]value.Value, f.IntN(f.scope.ListSize(o.Class, feature).Upper+1))
		for i := range elems {
			elems[i] = f.element(o, feature, t.Elem, true)
		}
		return value.NewCollection(t.Kind, elems)
	}
	switch d, bounded, _ := f.scope.Domain(o.Class, feature, t); {
	case t == types.Any:
		return f.value(o, feature, Pick(f.Rand, slices.Concat(scope.AnyBasics, Plain(f.scope.Model))...))
	case t == types.Boolean:
		return value.Bool(f.IntN(2) == 0)
	case !bounded:
		word := []rune(Pick(f.Rand, words...))
		return value.String(word[:min(len(word), f.scope.StringLength().Upper)])
	case d.Grid == nil:
		return Pick(f.Rand, d.Listed...)
	default:
		return f.onGrid(d.Grid).AsReal(t == types.Real)
	}
}

// onGrid returns a number of the grid: mostly one near its middle, and else an end or any.
func (f *filler) onGrid(g *scope.Grid) value.Number {
	span := new(big.Rat).Quo(g.To.Add(g.From.Neg()).Rat(), g.Step.Rat())
	last := new(big.Int).Quo(span.Num(), span.Denom()).Int64()
	k := f.Int64N(last + 1)
	if zero := new(big.Rat).Quo(g.From.Neg().Rat(), g.Step.Rat()); last > 10 && zero.IsInt() {
		near := min(max(zero.Num().Int64()+f.Int64N(6)-2, 0), last)
		k = Pick(f.Rand, near, near, near, near, k, k, 0, last)
	}
	return g.From.Add(g.Step.Mul(value.Int(k)))
}
