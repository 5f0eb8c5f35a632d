package scope

import (
	"maps"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file lets an alias of a basic type, such as Money, be a key of the scope. It bounds
// the attributes and the parameters that are declared with that name, or with a collection of it.

// aliasIn returns the alias that a declared type is or is a collection of, or "".
func aliasIn(m *core.Model, declared decl.Name) string {
	name := strings.TrimSpace(strings.TrimRight(declared.Text[strings.LastIndex(declared.Text, "(")+1:], ") "))
	if _, isAlias := m.Decl.Aliases[name]; !isAlias {
		return ""
	}
	return name
}

// AliasOf returns the alias with which an attribute is declared, or "".
func AliasOf(m *core.Model, f *types.Feature) string {
	if d := m.Declared[f]; d != nil && !f.Derived && types.Is[types.Basic](types.Innermost(f.Elem)) {
		return aliasIn(m, d.Type)
	}
	return ""
}

// ParameterAlias returns the alias with which a variable of an operation is declared, or "". op may be nil.
func ParameterAlias(m *core.Model, op *core.Operation, v *core.Var) string {
	if op == nil || op.Decl == nil || !types.Is[types.Basic](types.Innermost(v.Type)) {
		return ""
	}
	if d := slices.IndexFunc(op.Decl.Params, func(p decl.Param) bool { return p.Name.Text == v.Name }); d >= 0 {
		return aliasIn(m, op.Decl.Params[d].Type)
	}
	return ""
}

// setAlias bounds all that is declared with an alias, other than the attributes that have an entry of their own.
func (s *Spec) setAlias(m *core.Model, alias string, d Domain) {
	s.aliased, s.holders = maps.Collect(maps.All(s.aliased)), maps.Collect(maps.All(s.holders))
	set := func(member Member) {
		if _, given := s.Values[member]; !given || s.aliased[member] != "" {
			s.Values[member], s.aliased[member] = d, alias
		}
	}
	for _, f := range m.Stored() {
		if AliasOf(m, f) == alias {
			set(Member{f.Owner, f})
		}
	}
	for _, op := range m.Operations {
		for _, v := range op.Vars {
			if ParameterAlias(m, op, v) == alias {
				if s.holders[v] == nil {
					holder := s.Holder(v)
					s.holders[v], holder.Owner.Ancestors = holder, []*types.Class{holder.Owner}
				}
				set(Member{s.holders[v].Owner, s.holders[v]})
			}
		}
	}
}

// setValues gives an attribute an entry of its own.
func (s *Spec) setValues(member Member, d Domain) {
	s.Values[member], s.aliased = d, maps.Clone(s.aliased)
	delete(s.aliased, member)
}

// keyOf returns the key of the entry that bounds the values of a member.
func (s *Spec) keyOf(member Member) string {
	if alias := s.aliased[member]; alias != "" {
		return alias
	}
	return member.String()
}

// Holder returns the feature under which the scope is asked about the values of a variable. It is an optional attribute of no class.
func (s *Spec) Holder(v *core.Var) *types.Feature {
	if f := s.holders[v]; f != nil {
		return f
	}
	return &types.Feature{Name: v.Name, Owner: &types.Class{}, Elem: v.Type, Mult: types.Between(0, 1)}
}

// VariableKey returns the key that bounds the numbers or strings of a variable.
func (s *Spec) VariableKey(v *core.Var) string {
	if f := s.holders[v]; f != nil {
		return s.keyOf(Member{f.Owner, f})
	}
	return types.Innermost(v.Type).String()
}

// BoundByKeys gives each alias that is the type of a key and has no entry the values that those keys have in some snapshots.
func (s *Spec) BoundByKeys(m *core.Model, snapshots []*value.Snapshot) {
	keys := map[string][]value.Value{}
	for _, f := range m.Stored() {
		alias := AliasOf(m, f)
		if alias == "" || !m.Declared[f].Key || slices.Contains(slices.Collect(maps.Values(s.aliased)), alias) {
			continue
		}
		for _, o := range seq.FlatMap(snapshots, func(s *value.Snapshot) []*value.Object { return s.Objects }) {
			if o.Class.Is(f.Owner) {
				keys[alias] = append(keys[alias], o.Stored(f)...)
			}
		}
	}
	for alias, values := range keys {
		s.setAlias(m, alias, Domain{Listed: value.NewCollection(types.Set, values).Elems})
		s.assumed = append(slices.Clip(s.assumed), alias)
	}
}

// AssumedAlias returns the alias whose entry bounds f in class, if that entry comes from [Spec.BoundByKeys]. Otherwise it returns "".
func (s *Spec) AssumedAlias(class *types.Class, f *types.Feature) string {
	if m, ok := governing(s.Values, class, f); ok && slices.Contains(s.assumed, s.aliased[m]) {
		return s.aliased[m]
	}
	return ""
}

// describeParameters gives the entries of the aliases that bound parameters.
func (s *Spec) describeParameters(detail func(key, values string)) {
	entries := map[string]string{}
	for _, holder := range s.holders {
		if member := (Member{holder.Owner, holder}); s.aliased[member] != "" {
			entries[s.aliased[member]] = s.Values[member].String()
		}
	}
	for _, alias := range slices.Sorted(maps.Keys(entries)) {
		detail(alias, entries[alias])
	}
}
