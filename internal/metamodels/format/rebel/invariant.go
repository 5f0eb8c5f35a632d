package rebel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/rebelgen"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file says which instances are valid, and what keys new ones get.

// defineInvariants adds those that a specification names, and then those that its fields imply.
func (r *reader) defineInvariants(s *specification) {
	add := func(name decl.Name, text string) {
		if text != "true" {
			s.class.AddInvariant(&decl.Constraint{Name: name, Body: decl.GeneratedOCL(name.Pos, text)})
		}
	}
	var added []rebelgen.IInvariantContext
	for _, owner := range s.lineage {
		if owner.tree.InvariantUses() == nil {
			continue
		}
		for _, use := range owner.tree.InvariantUses().AllPath() {
			tree, home := resolve(r, "invariant", owner.module.nameOf(use), func(m *module) definitions[rebelgen.IInvariantContext] { return m.invariants }, owner.module)
			if home != nil && !slices.Contains(added, tree) {
				added = append(added, tree)
				body := all(seq.Map(tree.Block().AllStatement(), func(statement rebelgen.IStatementContext) string { return r.demand(s, home, statement) })...)
				add(home.lastOf(tree.Path()), s.isBlank()+" or "+body)
			}
		}
	}
	implied := func(name, text string) { add(decl.Name{Text: name, Pos: s.name.Pos}, text) }
	implied("fields", s.fieldsFit())
	if keys := seq.FlatMap(slotsOf(s.keys()), (*slot).declarations); len(keys) > 0 {
		same := seq.Map(keys, func(p decl.Param) string { return fmt.Sprintf("other.%s = self.%[1]s", value.QuoteName(p.Name.Text)) })
		implied("key", fmt.Sprintf("%s.allInstances()->forAll(other | %s implies other = self)", s.inOCL(), all(same...)))
	}
	if s.is("singleton") {
		implied("singleton", s.inOCL()+".allInstances()->size() = 1")
		r.model.Scope = append(r.model.Scope, decl.ScopeEntry{Key: decl.Name{Text: s.class.FullName(), Pos: s.name.Pos}, Values: []decl.Name{{Text: "1", Pos: s.name.Pos}}})
	}
}

// demand translates a statement of an invariant. Where only some fields have values, it is met if its truth depends on one that has none.
func (r *reader) demand(s *specification, home *module, tree rebelgen.IStatementContext) string {
	c := &context{reader: r, module: home, spec: s, uses: &uses{}, mayLackValues: s.canBePartlySet()}
	condition := c.condition(tree).text
	if !c.mayLackValues || len(c.uses.read) == 0 {
		return condition
	}
	return fmt.Sprintf("(let $met = %s in if $met.oclIsInvalid() then not (%s) else $met endif)", condition, compared("<>", c.uses.read...))
}

// canBePartlySet reports whether an instance can have values for some fields and not for others.
func (s *specification) canBePartlySet() bool { return s.lifecycle == nil || s.canRestart() }

// reads returns the navigation from self to each part of a field.
func (f *field) reads() []string {
	return seq.Map(f.parts, func(p decl.Param) string { return "self." + value.QuoteName(p.Name.Text) })
}

// compared returns the condition that each part of some fields is null, or that it is not.
func compared(operator string, fields ...*field) string {
	return all(seq.Map(seq.FlatMap(fields, (*field).reads), func(read string) string { return read + " " + operator + " null" })...)
}

// isSet returns the condition that a field has a value of its sort.
func (f *field) isSet() string { return all(compared("<>", f), f.sort.wellFormed(f.reads()[0])) }

// isBlank returns the condition that no field of an instance has got a value yet, so that no invariant applies to it.
func (s *specification) isBlank() string {
	switch {
	case len(s.variables()) > 0:
		return "(" + compared("=", s.variables()...) + ")"
	case s.lifecycle != nil:
		return s.isInitial()
	}
	return "false"
}

// fieldsFit returns the condition that every field has a value outside the initial state, and none before the first event.
func (s *specification) fieldsFit() string {
	keys := all(seq.Map(s.keys(), func(f *field) string { return f.sort.wellFormed(f.reads()[0]) })...)
	if len(s.variables()) == 0 {
		return keys
	}
	early := compared("=", s.variables()...)
	if s.canBePartlySet() {
		early = all(seq.Map(s.variables(), func(f *field) string { return "(" + compared("=", f) + " or " + f.isSet() + ")" })...)
	}
	if s.lifecycle == nil {
		return all(keys, early)
	}
	return all(keys, fmt.Sprintf("if %s then %s else %s endif", s.isInitial(), early, all(seq.Map(s.variables(), (*field).isSet)...)))
}

// firstKey returns the initial value of a key, or of its currency. It numbers the instances in the order in which they are made.
// The accounts that the modules name come before any others.
func (r *reader) firstKey(s *specification, f *field, ofCurrency bool) *decl.Expr {
	number := s.inOCL() + ".allInstances()->size()"
	listed := func(texts []string, otherwise string) string {
		if len(texts) == 0 {
			return otherwise
		}
		return fmt.Sprintf("if %s <= %d then Sequence{%s}->at(%[1]s) else %[4]s endif", number, len(texts), strings.Join(texts, ", "), otherwise)
	}
	key := number
	switch k := f.sort.kind; {
	case ofCurrency:
		key = literalOf(currency, r.currencies[0])
	case k == text:
		key += ".toString()"
	case k == iban:
		key = listed(seq.Map(r.accounts, value.Quote), "'IBAN'.concat("+number+".toString())")
	case k == boolean:
		key += " > 1"
	case k == currency || k == period || k == frequency:
		literals := k.literals()
		if k == currency {
			literals = r.currencies
		}
		key = listed(seq.Map(literals, func(name string) string { return literalOf(k, name) }), "null")
	case k == set || k == mapping:
		r.errs.Report(source.Unsupported, f.name.Pos, "a key cannot be %s", f.sort)
	}
	return decl.GeneratedOCL(f.name.Pos, key)
}
