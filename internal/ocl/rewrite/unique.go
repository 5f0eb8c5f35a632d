package rewrite

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Saying that all pairs differ takes a comparison for each pair. isUnique says the same with
// a counter for each value, and lets the encoder state the pigeonhole bound, which a SAT solver cannot find.
//
// In negation normal form, all the pairwise spellings come to
//
//	S->forAll(a | S->forAll(b | a = b or exempt(a) or exempt(b) or key(a) <> key(b) and rest))
//
// where the tests for exemption and the rest are optional, or to
//
//	S->forAll(a | S->one(b | key(a) = key(b)))

// A pairing collects the isUnique tests that a loop over the pairs of a collection contains.
type pairing struct {
	*pass
	outer, inner *core.Loop
	found        []core.Expr
}

// extractUnique takes the pairwise tests out of a forAll, and puts isUnique before what is left of it.
func (p *pass) extractUnique(outer *core.Loop) core.Expr {
	pairs := &pairing{pass: p, outer: outer}
	rest := mapConjuncts(outer.Body, pairs.outerClause)
	switch {
	case pairs.found == nil:
		return outer
	case rest != True: // otherwise the loop only asks for a defined source, as isUnique does
		pairs.found = append(pairs.found, core.Quantify(library.ForAll, outer.Source, outer.Vars[0], rest))
	}
	return And(pairs.found...)
}

// outerClause returns what is left of a conjunct of the outer loop.
func (p *pairing) outerClause(clause core.Expr) core.Expr {
	literals := operandsOf(library.Or, clause)
	i := slices.IndexFunc(literals, func(e core.Expr) bool {
		// The source is defined wherever the outer body is evaluated, so a Fallback around a two-valued loop does nothing.
		inner, ok := core.Bare(e).(*core.Loop)
		p.inner = inner
		return ok && len(inner.Vars) == 1 && (e == inner || !p.may(inner.Body, mayBeNull|mayBeInvalid)) && Same(inner.Source, p.outer.Source)
	})
	if i < 0 {
		return clause
	}
	static, _ := p.outer.Source.Type().(types.Collection)
	switch {
	case p.inner.Op.ID == library.One && len(literals) == 1:
		// An invalid key makes both invalid, and a repeated element makes both false.
		if key := p.key(p.inner.Body, library.Equal); key != nil {
			p.found = append(p.found, core.Quantify(library.IsUnique, p.outer.Source, p.inner.Vars[0], key))
			return True
		}
	case p.inner.Op.ID == library.ForAll && static.Elem != nil && static.Kind.Unique():
		others := slices.Delete(literals, i, i+1)
		rest := mapConjuncts(p.inner.Body, func(inner core.Expr) core.Expr { return p.innerClause(others, inner) })
		if rest == True {
			return True
		}
		if rest != p.inner.Body {
			return Or(Or(others...), core.Quantify(library.ForAll, p.inner.Source, p.inner.Vars[0], rest))
		}
	}
	return clause
}

// innerClause returns what is left of a conjunct of the inner loop. around holds the other ways for the outer body to be true.
func (p *pairing) innerClause(around []core.Expr, clause core.Expr) core.Expr {
	a, b := p.outer.Vars[0], p.inner.Vars[0]
	var exemptA, exemptB, identity, paired, unpaired []core.Expr
	for i, e := range slices.Concat(around, operandsOf(library.Or, clause)) {
		readsA, readsB := core.Mentions(e, a), core.Mentions(e, b)
		key, _ := p.key(e, library.Equal).(*core.Ref)
		switch {
		case key != nil && key.Var == b:
			identity = append(identity, e)
		case readsA && readsB:
			paired = append(paired, e)
			continue
		case !p.total(e):
			return clause
		}
		if !readsB {
			exemptA = append(exemptA, p.with(a, b.Use(e.Pos()), e))
		}
		if !readsA {
			exemptB = append(exemptB, e)
		}
		if i >= len(around) {
			unpaired = append(unpaired, e)
		}
	}
	if identity == nil || len(paired) != 1 || !allAmong(exemptA, exemptB) || !allAmong(exemptB, exemptA) {
		return clause
	}
	source := p.outer.Source
	if exemptB != nil {
		source = core.Quantify(library.Select, source, b, p.negate(Or(exemptB...)))
	}
	rest := mapConjuncts(paired[0], func(e core.Expr) core.Expr {
		key := p.key(e, library.NotEqual)
		if key == nil {
			return e
		}
		p.found = append(p.found, p.allDiffer(source, b, key))
		return True
	})
	if rest == paired[0] {
		return clause
	}
	return Or(append(unpaired, rest)...)
}

// key returns key(b) if e compares key(a) with that by the operation id, and otherwise nil.
// A key that may be missing does not count, since one equal pair decides a forAll but not an isUnique.
func (p *pairing) key(e core.Expr, id library.ID) core.Expr {
	a, b := p.outer.Vars[0], p.inner.Vars[0]
	sides := arguments(e, id)
	for i, key := range sides {
		other := sides[1-i]
		if core.Mentions(key, b) && !core.Mentions(other, b) && !p.may(key, mayBeMissing) && Same(Replace(other, a, b.Use(e.Pos())), key) {
			return key
		}
	}
	return nil
}

// allDiffer returns the value that comparing the keys of all pairs of a set gives. Where a key can be invalid, that is
// false if two valid keys are equal, and otherwise invalid if an invalid key is compared with another.
func (p *pass) allDiffer(source core.Expr, v *core.Var, key core.Expr) core.Expr {
	if !p.may(key, mayBeInvalid) {
		return core.Quantify(library.IsUnique, source, v, key)
	}
	valid := Not(core.Apply(library.IsInvalid, key))
	allValid := core.Quantify(library.ForAll, source, v, Or(valid, core.Constant(value.Invalid, types.Invalid, key.Pos())))
	noPair := core.Apply(library.LessOrEqual, core.Apply(library.Size, source), core.Integer(1, key.Pos()))
	return And(core.Quantify(library.IsUnique, core.Quantify(library.Select, source, v, valid), v, key), Or(allValid, noPair))
}

// uniqueBySize returns the isUnique that "keys->size() = all->size()" amounts to if keys is all->collect(key)->asSet(), and otherwise nil.
func uniqueBySize(keys, all core.Expr) core.Expr {
	args := arguments(keys, library.AsSet)
	if args == nil {
		return nil
	}
	collect := cmp.Or(loopOf(args[0], library.Collect), loopOf(args[0], library.CollectNested))
	if collect == nil || !Same(collect.Source, all) {
		return nil
	}
	if t := collect.Body.Type(); collect.Op.ID == library.Collect && (t == types.Any || types.Is[types.Collection](t)) {
		return nil // it flattens the keys
	}
	return core.Quantify(library.IsUnique, all, collect.Vars[0], collect.Body)
}

// operandsOf returns the operands of a chain of "and" or of "or". Unlike core.Split, it does not ignore a Fallback.
func operandsOf(id library.ID, e core.Expr) []core.Expr {
	if args := arguments(e, id); args != nil {
		return append(operandsOf(id, args[0]), operandsOf(id, args[1])...)
	}
	return []core.Expr{e}
}

// mapConjuncts changes each operand of a chain of "and". It returns e itself if none changes.
func mapConjuncts(e core.Expr, change func(core.Expr) core.Expr) core.Expr {
	args := arguments(e, library.And)
	if args == nil {
		return change(e)
	}
	left, right := mapConjuncts(args[0], change), mapConjuncts(args[1], change)
	if left == args[0] && right == args[1] {
		return e
	}
	return And(left, right)
}

func allAmong(some, all []core.Expr) bool {
	return !slices.ContainsFunc(some, func(a core.Expr) bool {
		return !slices.ContainsFunc(all, func(b core.Expr) bool { return Same(a, b) })
	})
}
