package properties

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// defaultSize bounds a collection whose maxSize is -1, unless its minSize is greater.
const defaultSize = 5

func (r *reader) attributes() {
	for _, class := range r.view.Classes() {
		for _, f := range class.Own {
			key := r.key(class.Name, f.Name)
			switch {
			case !r.view.Attribute(f):
			case f.Derived:
				r.get(key + "_min") // the Validator writes them, and reads past them
				r.get(key + "_max")
			default:
				r.defined(f, key, r.allowed(f, key))
				r.size(f, key)
			}
		}
	}
	for _, class := range r.view.Classes() {
		for _, name := range r.Scope.Names[class] {
			for _, f := range class.Features {
				// An object can be named like a class, whose key wins.
				key := name + "_" + r.key(f.Name)
				r.ownKeys[key] = name + "_" + f.Name
				if r.view.Attribute(f) && !f.Derived && !r.asked[key] && r.get(key) != nil {
					r.fix(r.slot(item{text: name, pos: r.get(key).keyPos}, class), f, r.get(key))
				}
			}
		}
	}
}

func isUndefined(i item) bool {
	return !i.quoted && slices.Contains([]string{"Undefined", "Undefined_Set", "null"}, i.text)
}

// fix reads the value of an attribute of one object. A list is a collection of the attribute's kind.
func (r *reader) fix(slot scope.Slot, f *types.Feature, s *setting) {
	var v value.Value = value.Null
	var err error
	whole := item{text: strings.Trim(s.value, "'"), quoted: strings.HasPrefix(s.value, "'"), pos: s.valPos}
	switch t, many := f.Type().(types.Collection); {
	case isUndefined(whole):
		if r.Scope.Defined[f] || f.Mult.Many() || !f.Mult.Allows(0) {
			r.errs.Report(source.Conflict, s.valPos, "every object has to have a value for %s", f).WithHint("allow none with %s_min = 0", r.key(f.Owner.Name, f.Name))
		}
	case many:
		var items []item
		items, err = s.items()
		if t.Kind == types.AnyKind {
			t.Kind = types.Set
		}
		v = value.NewCollection(t.Kind, r.values(items, t.Elem))
	case f.Target() != nil:
		r.Scope.Links = append(r.Scope.Links, scope.Link{From: slot, Feature: f, To: r.slot(whole, f.Target())})
		return
	default:
		v, err = r.value(whole, f.Elem)
	}
	r.errs.Add(err)
	r.Scope.Settings = append(r.Scope.Settings, scope.Setting{Slot: slot, Feature: f, Value: v})
}

// allowed reads the values that an attribute may have, and reports whether it may have none.
func (r *reader) allowed(f *types.Feature, key string) (undefined bool) {
	if s := r.get(key); s != nil && slices.Contains([]string{"active", "inactive", "negate"}, s.value) {
		return true // it is for an invariant of the same name
	}
	items, s := r.list(key)
	if s == nil {
		return true
	}
	t := types.Innermost(f.Elem)
	undefined = slices.ContainsFunc(items, isUndefined)
	values := distinct(r.values(slices.DeleteFunc(items, isUndefined), t))
	r.listed[t] = append(r.listed[t], values...)
	r.Scope.Values[scope.Member{Class: f.Owner, Feature: f}] = scope.Domain{Listed: values}
	return undefined
}

// defined reads how many objects have a value for an attribute.
func (r *reader) defined(f *types.Feature, key string, mayLack bool) {
	lower, atMin := r.count(key+"_min", -1)
	upper, atMax := r.count(key+"_max", -1)
	if f.Mult.Many() {
		return // it always has a value, if only the empty collection
	}
	if (lower == -1 || !mayLack) && f.Mult.Allows(0) {
		r.Scope.Defined[f] = true
	}
	if lower == -1 {
		if upper != -1 {
			r.Warnings.Report(source.Suspicious, atMax.keyPos, "%s_max is ignored, since %s_min = -1 gives every object a value", key, key)
		}
		return
	}
	if upper != -1 {
		upper = max(upper, lower)
	}
	shown := f.Owner.Name + "." + f.Name + ".defined"
	count := fmt.Sprintf("%s->select(x | x.%s.isDefined())->size()", instances(f.Owner), value.QuoteName(f.Name))
	if lower > 0 {
		r.demand(shown, key+"_min", atMin, fmt.Sprintf("%s >= %d", count, lower))
	}
	if upper != -1 {
		r.demand(shown, key+"_max", atMax, fmt.Sprintf("%s <= %d", count, upper))
	}
	if lower > 0 || upper != -1 {
		r.Shown = append(r.Shown, scope.Entry{Key: shown, Values: types.Range{Lower: lower, Upper: upper}.String()})
	}
}

func (r *reader) size(f *types.Feature, key string) {
	if _, many := f.Type().(types.Collection); !many {
		return
	}
	lower, atMin := r.count(key+"_minSize", 0)
	upper, atMax := r.count(key+"_maxSize", -1)
	if lower <= 0 && upper == -1 {
		return
	}
	at := atMax
	if upper == -1 {
		upper = defaultSize
	}
	if lower > upper || at == nil {
		at = atMin
	}
	upper = max(upper, lower)
	if upper > scope.MaxCount {
		r.errs.Report(source.Limit, at.valPos, "%d is over the limit of %d for a size", upper, scope.MaxCount)
	}
	r.Scope.Sizes[scope.Member{Class: f.Owner, Feature: f}] = types.Range{Lower: max(lower, 0), Upper: upper}
}

func (r *reader) values(items []item, t types.Type) []value.Value {
	var values []value.Value
	for _, i := range items {
		v, err := r.value(i, t)
		r.errs.Add(err)
		if err == nil {
			values = append(values, v)
		}
	}
	return values
}

func distinct(values []value.Value) []value.Value {
	return value.NewCollection(types.OrderedSet, slices.Clone(values)).Elems
}

func (r *reader) value(i item, t types.Type) (value.Value, error) {
	if enum, ok := t.(*types.Enum); ok {
		name := strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(i.text, r.key(enum.Name)+"::"), enum.Name+"::"), "#")
		return scope.ParseValue(decl.Name{Text: r.view.Original(name), Pos: i.pos}, t)
	}
	if _, basic := t.(types.Basic); !basic || t == types.Any {
		return nil, source.NewError(source.Unsupported, i.pos, "values of type %s cannot be listed", t)
	}
	return scope.ParseValue(decl.Name{Text: i.text, Pos: i.pos}, t)
}

// number returns the value of a key. If it has none of type t, it returns otherwise and nil.
func (r *reader) number(key string, t types.Basic, otherwise string) (value.Number, *setting) {
	if s := r.get(key); s != nil {
		if v, err := r.value(item{text: s.value}, t); err == nil {
			return v.(value.Number), s
		}
		r.misread(s, nil, "%q is no %s, so %s has its default of %s", s.value, t, key, otherwise)
	}
	n, _ := value.ParseNumber(otherwise)
	return n.AsReal(t == types.Real), nil
}

// basicTypes reads the values of each type, to which those listed for attributes belong too.
func (r *reader) basicTypes() {
	for _, t := range []types.Basic{types.Integer, types.Real, types.String} {
		items, listed := r.list(t.String())
		domain := scope.Domain{Listed: distinct(slices.Concat(r.values(items, t), r.listed[t]))}
		ranged := r.get(t.String()+"_min") != nil
		ranged = r.get(t.String()+"_max") != nil || ranged
		r.get("Real_step")
		switch {
		case ranged && t == types.String:
			// Beyond those listed, any strings will do until there are String_max of them.
			if n, _ := r.count("String_max", 10); n > len(domain.Listed) {
				r.Scope.DistinctStrings = n
			} else if n != -1 {
				r.Scope.Basics[t] = domain
			}
		case ranged:
			domain.Grid = r.grid(t)
			domain.Listed = slices.DeleteFunc(domain.Listed, func(v value.Value) bool {
				return t == types.Integer && v.(value.Number).Cmp(domain.Grid.From) >= 0 && v.(value.Number).Cmp(domain.Grid.To) <= 0
			})
			r.Scope.Basics[t] = domain
		case listed != nil:
			r.Scope.Basics[t] = domain
		}
	}
}

func (r *reader) grid(t types.Basic) *scope.Grid {
	grid, reach := &scope.Grid{Step: value.Int(1)}, "10"
	if t == types.Real {
		var at *setting
		reach = "2"
		grid.Step, at = r.number("Real_step", t, "0.5")
		if grid.Step.Sign() <= 0 {
			r.errs.Report(source.Invalid, at.valPos, "Real_step must be above 0")
		}
	}
	var atMin, atMax *setting
	grid.From, atMin = r.number(t.String()+"_min", t, "-"+reach)
	grid.To, atMax = r.number(t.String()+"_max", t, reach)
	if grid.To.Cmp(grid.From) < 0 {
		if atMax == nil {
			atMax = atMin
		}
		r.Warnings.Report(source.Suspicious, atMax.valPos, "%s_max, %s, is below %s_min, and is raised to %s", t, grid.To, t, grid.From)
		grid.To = grid.From
	}
	return grid
}
