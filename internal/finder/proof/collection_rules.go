package proof

import (
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

var collectionRules = map[library.ID]rule{
	library.Size:        func(o *operation) val { return o.of(o.size(o.args[0])) },
	library.IsEmpty:     func(o *operation) val { return boolean(o.notEmpty(o.args[0]).Not()) },
	library.NotEmpty:    func(o *operation) val { return boolean(o.notEmpty(o.args[0])) },
	library.Includes:    func(o *operation) val { return boolean(o.includes(o.args[0], o.args[1])) },
	library.Excludes:    func(o *operation) val { return boolean(o.includes(o.args[0], o.args[1]).Not()) },
	library.IncludesAll: func(o *operation) val { return boolean(o.includesAll(o.args[0], o.args[1])) },
	library.ExcludesAll: func(o *operation) val {
		return boolean(o.existsRoughly(o.args[1], func(x term) lit { return o.includes(o.args[0], x) }).Not())
	},
	library.Count:    occurrences,
	library.Sum:      total,
	library.Greatest: bounding(false),
	library.Least:    bounding(true),
	library.Product:  (*operation).defined,

	library.AsSet: converted, library.AsOrderedSet: converted, library.AsBag: converted, library.AsSequence: converted, library.Reverse: converted,
	library.Union:        func(o *operation) val { return o.joined(o.args...) },
	library.IncludingAll: func(o *operation) val { return o.joined(o.args...) },
	library.Including:    withElement, library.Append: withElement, library.Prepend: withElement, library.PrependNew: withElement,
	library.InsertAt: withElement, library.InsertNew: withElement,
	library.Flatten:     func(o *operation) val { return o.flattened(true) },
	library.FlattenOnce: func(o *operation) val { return o.flattened(false) },

	library.Excluding: withoutElement,
	library.ExcludingAll: func(o *operation) val {
		return o.computed(never, o.filtered(func(x term) lit { return o.includes(o.args[1], x).Not() }))
	},
	library.Intersection: intersection,
	library.SymmetricDifference: func(o *operation) val {
		return o.computed(never, collection{exists: func(passes test) lit {
			only := func(a, b term) lit {
				return o.exists(a, func(x term) lit { return o.And(o.includes(b, x).Not(), passes(x)) })
			}
			return o.Or(only(o.args[0], o.args[1]), only(o.args[1], o.args[0]))
		}})
	},
	library.SelectByKind: selectBy((*translator).isKind),
	library.SelectByType: selectBy((*translator).isType),
	library.Slice:        slice,

	library.First: func(o *operation) val { return o.at(logic.Int(1), o.notEmpty(o.args[0])) },
	library.Last: func(o *operation) val {
		return o.at(logic.Int(len(o.meaningOf(o.args[0]).items)), o.notEmpty(o.args[0]))
	},
	library.At: func(o *operation) val { return o.at(o.number(o.args[1]), o.isPosition(o.args[1], 0)) },
	library.Single: func(o *operation) val {
		return o.element(o.SameNumber(o.sizeOf(o.args[0]), logic.Int(1)).Not(), anyValue)
	},
	library.IndexOf: func(o *operation) val {
		return o.solution(o.includes(o.args[0], o.args[1]).Not(), func(n logic.Sum) lit { return o.And(o.Less(logic.Sum{}, n), o.AtMost(n, o.sizeOf(o.args[0]))) })
	},
}

// computed returns a collection with a description, or invalid.
func (o *operation) computed(invalid lit, c collection) val {
	x := o.result(o.resultSorts(), invalid)
	o.meanings[x].collection = c
	return o.unless(never, invalid, o.of(x))
}

// self returns the term of a result that is a collection.
func (o *operation) self() term {
	s := o.symbol
	s.sorts = o.resultSorts().With(invalidSort)
	return o.termOf(s, o.args...)
}

// deduplicated returns the description of a result that may be a set. Of elements that are equal but can be told apart, it is not known which stays.
func (o *operation) deduplicated(c collection) collection {
	if !o.resultSorts().Overlaps(uniqueSorts) {
		return c
	}
	return o.upToEquality(c)
}

func (o *operation) upToEquality(c collection) collection {
	elems := o.sorts.of(types.Element(o.symbol.typ))
	if all := c.exists; elems.Overlaps(realSort.With(compoundSorts)) {
		c.roughly, c.contains = all, nil
		c.exists = func(passes test) lit {
			return all(func(x term) lit {
				return o.And(passes(x), o.Or(o.Is(x, inexactSorts).Not(), o.holdsElement(o.self(), x)))
			})
		}
	}
	return c
}

// sizeAtMost returns that the result has so many elements, or fewer if it is a set.
func (o *operation) sizeAtMost(n, elements logic.Sum) lit {
	return o.And(o.AtMost(n, elements), o.Or(o.hasSort(o.self(), uniqueSorts), o.AtMost(elements, n)))
}

// joined returns the collection of the elements of some others.
func (o *operation) joined(sources ...term) val {
	some := func(formula test) lit { return o.Or(seq.Map(sources, formula)...) }
	return o.computed(never, o.deduplicated(collection{
		exists:   func(passes test) lit { return some(func(c term) lit { return o.exists(c, passes) }) },
		contains: func(x term) lit { return some(func(c term) lit { return o.contains(c, x) }) },
		size: func(n logic.Sum) lit {
			total, facts := logic.Sum{}, always
			for _, c := range sources {
				total, facts = total.Plus(o.sizeOf(c)), o.And(facts, o.Implies(o.hasSort(c, uniqueSorts), o.AtMost(o.sizeOf(c), n)))
			}
			return o.And(facts, o.sizeAtMost(n, total))
		},
	}))
}

func converted(o *operation) val { return o.joined(o.args[0]) }

// isPosition returns whether a number is from 1 to so many places beyond the size of the source.
func (o *operation) isPosition(x term, beyond int) lit {
	n := o.number(x)
	return o.And(o.isUnlimited(x).Not(), o.Less(logic.Sum{}, n), o.AtMost(n, o.sizeOf(o.args[0]).Plus(logic.Int(beyond))))
}

func withElement(o *operation) val {
	source, x, invalid := o.args[0], o.args[len(o.args)-1], never
	if len(o.args) == 3 {
		invalid = o.isPosition(o.args[1], 1).Not()
	}
	if o.symbol.id == library.InsertNew {
		invalid = o.Or(invalid, o.Is(x, nullSort))
	}
	return o.computed(invalid, o.deduplicated(collection{
		exists:   func(passes test) lit { return o.Or(passes(x), o.exists(source, passes)) },
		contains: func(y term) lit { return o.Or(o.Equal(x, y), o.contains(source, y)) },
		size: func(n logic.Sum) lit {
			before := o.sizeOf(source)
			return o.If(o.And(o.hasSort(source, uniqueSorts), o.includes(source, x)), o.SameNumber(n, before), o.SameNumber(n, before.Plus(logic.Int(1))))
		},
	}))
}

// filtered describes the collection of those elements of the source that pass a test.
func (o *operation) filtered(keeps test) collection {
	source := o.args[0]
	return collection{
		source: source, keeps: keeps,
		exists:   func(passes test) lit { return o.exists(source, func(x term) lit { return o.And(keeps(x), passes(x)) }) },
		contains: func(x term) lit { return o.And(o.contains(source, x), keeps(x)) },
		size: func(n logic.Sum) lit {
			return o.And(o.AtMost(n, o.sizeOf(source)), o.Same(o.AtMost(o.sizeOf(source), n), o.forAll(source, keeps)))
		},
	}
}

func withoutElement(o *operation) val {
	source, x := o.args[0], o.args[1]
	c := o.filtered(func(y term) lit { return o.oclEqual(x, y).Not() })
	fewer := c.size
	c.size = func(n logic.Sum) lit {
		return o.And(fewer(n), o.Implies(o.hasSort(source, uniqueSorts), o.AtMost(o.sizeOf(source), n.Plus(logic.Int(1)))))
	}
	return o.computed(never, c)
}

func intersection(o *operation) val {
	c := o.filtered(func(x term) lit { return o.includes(o.args[1], x) })
	c.source = nil
	c.size = func(n logic.Sum) lit {
		return o.And(o.AtMost(n, o.sizeOf(o.args[0])), o.AtMost(n, o.sizeOf(o.args[1])))
	}
	return o.computed(never, o.upToEquality(c))
}

func selectBy(predicate typePredicate) rule {
	return func(o *operation) val {
		typ := o.denoted()
		if typ == nil || types.Is[types.Collection](typ) {
			return o.computed(never, o.somePart())
		}
		return o.computed(never, o.filtered(func(x term) lit {
			passes, _ := predicate(o.translator, x, typ)
			return o.And(o.Is(x, nullSort).Not(), passes)
		}))
	}
}

// somePart describes a collection of some elements of the source.
func (o *operation) somePart() collection {
	c := o.filtered(func(x term) lit { return o.holdsElement(o.self(), x) })
	c.source = nil
	c.size = func(n logic.Sum) lit { return o.AtMost(n, o.sizeOf(o.args[0])) }
	return c
}

func slice(o *operation) val {
	from, to := o.number(o.args[1]), o.number(o.args[2])
	c := o.somePart()
	c.size = func(n logic.Sum) lit { return o.SameNumber(n, to.Minus(from).Plus(logic.Int(1))) }
	return o.computed(o.And(o.isPosition(o.args[1], 0), o.isPosition(o.args[2], 0), o.AtMost(from, to)).Not(), c)
}

// at returns the element at a position, or invalid. Only of a literal is it known which element that is.
func (o *operation) at(position logic.Sum, inRange lit) val {
	items := o.meaningOf(o.args[0]).items
	if len(items) == 0 || !o.args[0].Sorts.Overlaps(kindSorts[types.Sequence]) {
		return o.element(inRange.Not(), anyValue)
	}
	v := o.of(items[0])
	for i, item := range items[1:] {
		v = o.choose(o.Less(logic.Int(i+1), position), o.of(item), v)
	}
	return o.unless(never, inRange.Not(), v)
}

// element returns an element of the source that passes a test, or invalid.
func (o *operation) element(invalid lit, passes test) val {
	source, sorts := o.args[0], o.resultSorts()
	if o.exists(source, func(x term) lit { return o.Is(x, nullSort) }) != never {
		sorts = sorts.With(nullSort)
	}
	x := o.result(sorts, invalid)
	o.know(x, func() lit {
		return o.exists(source, func(y term) lit { return o.And(o.Equal(x, y), o.sameElements(x, y), passes(y)) })
	})
	return o.unless(never, invalid, o.of(x))
}

func (o *operation) flattened(deep bool) val {
	source := o.args[0]
	return o.computed(never, o.deduplicated(collection{exists: func(passes test) lit {
		return o.exists(source, func(x term) lit { return o.spread(x, deep, passes) })
	}}))
}

// spread returns whether a value passes a test or, if it is a collection, one of its elements does.
func (t *translator) spread(x term, deep bool, passes test) lit {
	nested := t.hasSort(x, collectionSorts)
	if nested == never {
		return passes(x)
	}
	var inside lit
	switch {
	case !deep:
		inside = t.exists(x, passes)
	case types.Is[types.Collection](t.meaningOf(x).typ):
		inside = t.exists(x, func(y term) lit { return t.spread(y, true, passes) })
	default: // The type does not tell how deep the nesting goes.
		leaves := t.termOf(symbol{name: "leaves", typ: types.Collection{Kind: types.Bag, Elem: types.Any}, sorts: kindSorts[types.Bag]}, x)
		inside = t.exists(leaves, passes)
	}
	if nested == always {
		return inside
	}
	return t.If(nested, inside, passes(x))
}
