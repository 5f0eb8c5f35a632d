package step

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// MaxValues bounds the values that one parameter, or one open feature, is tried with.
const MaxValues = 100_000

// A Domain lists the values that a scope allows.
type Domain struct {
	Scope *scope.Scope
	// Bounds are the parts of the scope that are conditions, such as the number of links of an association.
	Bounds []*core.Constraint
	// Defined keeps null from parameters and from the collections in them, even of a step that is Nullable.
	Defined bool
}

// Check returns an error if a parameter of a step has too many values to try.
func (d Domain) Check(s *core.Step) error {
	for i := 0; s.Op != nil && i < len(s.Op.Params()); i++ {
		v := s.Op.Params()[i]
		if _, _, err := d.arguments(&value.Snapshot{}, s, v); err != nil {
			return parameterError(s, v, err)
		}
	}
	return nil
}

// parameterError places an error about the values of a parameter at its step.
func parameterError(s *core.Step, v *core.Var, err error) error {
	e := source.First(err)
	return source.NewError(e.Code, s.Pos, "the parameter %s of %s: %s", v.Name, s.Name, e.Message).About(e.Subject)
}

// free is the feature under which the scope is asked about a result, which no real feature holds.
var free = &types.Feature{Owner: &types.Class{}, Mult: types.Between(0, 1)}

func (d Domain) arguments(state *value.Snapshot, s *core.Step, v *core.Var) ([]value.Value, *excess, error) {
	nullable, holder := s.Nullable && !d.Defined, d.Scope.Holder(v)
	l := lister{scope: d.Scope, state: state, class: holder.Owner, feature: holder, defined: !nullable, alias: scope.ParameterAlias(d.Scope.Model, s.Op, v)}
	values, err := l.values(v.Type)
	if nullable {
		values = append(values, value.Null)
	}
	return values, l.excess(v.Type, v.Name), err
}

func (d Domain) picked(state *value.Snapshot, s *core.Step, t types.Type) ([]value.Value, *excess, error) {
	l := lister{scope: d.Scope, state: state, class: free.Owner, feature: free}
	values, err := l.values(t)
	if types.Is[*types.Class](t) || s.Nullable {
		values = append(values, value.Null)
	}
	return values, l.excess(t, "the result"), err
}

// assignments returns every list of values that a feature of an instance of class can hold.
func (d Domain) assignments(state *value.Snapshot, class *types.Class, f *types.Feature) ([][]value.Value, *excess, error) {
	l := lister{scope: d.Scope, state: state, class: class, feature: f, defined: d.Scope.Defined[f], alias: scope.AliasOf(d.Scope.Model, f)}
	values, err := l.values(f.Elem)
	if err != nil {
		return nil, nil, err
	}
	if f.Nullable && !l.defined {
		values = append(values, value.Null)
	}
	longest, kind := 1, types.Set
	if f.Mult.Many() {
		longest, kind = d.Scope.ListSize(class, f).Upper, f.Kind
	}
	if _, given := d.Scope.Size(class, f); f.Mult.Many() && f.Target() != nil && !f.Repeats() && !given {
		longest = f.Mult.Hull().Upper
		if longest == types.Unbounded {
			longest = len(values)
		}
	}
	if most := f.Mult.Hull().Upper; f.Mult.Many() && (most == types.Unbounded || most > longest) {
		l.noteCut(values, kind, longest)
	}
	all, err := l.lists(values, kind, longest)
	return slices.DeleteFunc(all, func(list []value.Value) bool {
		return !f.Mult.Allows(len(list)) || len(list) == 0 && (f.State || d.Scope.Defined[f])
	}), l.featureExcess(), err
}

// A lister lists values for one feature of one class.
type lister struct {
	scope   *scope.Scope
	state   *value.Snapshot
	class   *types.Class
	feature *types.Feature
	defined bool   // no collection in a value holds null
	alias   string // the key that bounds the values, if that is not their type
	cut     bool   // the bound on size has kept some collection from being listed
}

func (l *lister) tooMany(t types.Type) error {
	example := map[types.Type]string{types.String: "a,b", types.Real: "0,0.5,1", types.Integer: "0..5", types.UnlimitedNatural: "0..5"}[t]
	switch key := cmp.Or(l.alias, t.String()); {
	case example != "":
		return source.NewError(remark.TooManyValues, source.Pos{}, "%s has more values than the limit of %d", key, MaxValues).About(key + "=" + example)
	case t == types.Any:
		return source.NewError(source.Limit, source.Pos{}, "the values of %s cannot be listed; give it a narrower type", t)
	}
	return source.NewError(source.Limit, source.Pos{}, "%s has more values than the limit of %d; narrow the scope", t, MaxValues)
}

func (l *lister) values(t types.Type) (values []value.Value, err error) {
	switch t := t.(type) {
	case *types.Class:
		for _, o := range l.state.Objects {
			if o.Class.Is(t) {
				values = append(values, o)
			}
		}
		return values, nil
	case types.Collection:
		return l.collections(t)
	case *types.Tuple:
		return l.tuples(t)
	}
	if d, bounded, _ := l.scope.Domain(l.class, l.feature, t); bounded {
		return l.listed(d, t)
	}
	if enum, ok := t.(*types.Enum); ok {
		for i := range enum.Literals {
			values = append(values, value.Literal{Enum: enum, Index: i})
		}
		return values, nil
	}
	if t == types.Boolean {
		return []value.Value{value.False, value.True}, nil
	}
	return nil, l.tooMany(t)
}

func (l *lister) listed(d scope.Domain, t types.Type) ([]value.Value, error) {
	values, ok := d.Values(t, MaxValues)
	if !ok {
		return nil, l.tooMany(t)
	}
	return values, nil
}

func (l *lister) collections(t types.Collection) ([]value.Value, error) {
	elems, err := l.values(t.Elem)
	if err != nil {
		return nil, err
	}
	if !l.defined {
		elems = append(elems, value.Null)
	}
	kinds := []types.Kind{t.Kind}
	if t.Kind == types.AnyKind {
		kinds = []types.Kind{types.Set, types.OrderedSet, types.Bag, types.Sequence}
	}
	var values []value.Value
	size := l.scope.ListSize(l.class, l.feature)
	for _, kind := range kinds {
		l.noteCut(elems, kind, size.Upper)
		lists, err := l.lists(elems, kind, size.Upper)
		if err != nil {
			return nil, err
		}
		for _, list := range lists {
			if len(list) >= size.Lower || l.class.Name != "" {
				values = append(values, value.NewCollection(kind, list))
			}
		}
	}
	return values, nil
}

// noteCut notes whether the values make a collection of a kind that has more than longest.
func (l *lister) noteCut(values []value.Value, kind types.Kind, longest int) {
	l.cut = l.cut || len(values) > longest || len(values) > 0 && !kind.Unique()
}

// lists returns the different collections of a kind that have at most longest of the values, shorter ones first.
func (l *lister) lists(values []value.Value, kind types.Kind, longest int) ([][]value.Value, error) {
	all, least := [][]value.Value{nil}, []int{0} // of the values that can follow in an unordered one
	for i := 0; i < len(all) && len(all[i]) < longest; i++ {
		for j := least[i]; j < len(values); j++ {
			if kind == types.OrderedSet && slices.Contains(all[i], values[j]) {
				continue
			}
			all = append(all, append(slices.Clone(all[i]), values[j]))
			least = append(least, map[types.Kind]int{types.Set: j + 1, types.Bag: j}[kind])
		}
		if len(all) > MaxValues+1 {
			return nil, source.NewError(source.Limit, source.Pos{}, "there are more collections of %d values than the limit of %d; narrow the scope", len(values), MaxValues)
		}
	}
	return all, nil
}

func (l *lister) tuples(t *types.Tuple) ([]value.Value, error) {
	if t.Data == nil {
		rows, err := l.product(t, seq.Map(t.Parts, func(p types.Part) types.Type { return p.Type }))
		return seq.Map(rows, func(row []value.Value) value.Value { return &value.Tuple{Names: t.Names(), Parts: row} }), err
	}
	var values []value.Value
	for _, exact := range t.Data.Concrete {
		rows, err := l.product(t, seq.Map(exact.Data.Attributes, func(a types.Attribute) types.Type { return a.Type }))
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			values = append(values, core.Construct(exact, row))
		}
	}
	return values, nil
}

func (l *lister) product(t types.Type, parts []types.Type) ([][]value.Value, error) {
	rows := [][]value.Value{nil}
	for _, part := range parts {
		values, err := l.values(part)
		if err != nil {
			return nil, err
		}
		values = append(values, value.Null)
		if len(rows)*len(values) > MaxValues {
			return nil, l.tooMany(t)
		}
		rows = seq.Extend(rows, values)
	}
	return rows, nil
}
