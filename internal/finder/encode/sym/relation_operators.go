package sym

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/library"
)

// relationFunctions is relational algebra.
var relationFunctions = map[library.ID]function{
	library.AsRelation: asRelation,
	library.Successors: successors,
	library.Wrap: func(e *Encoder, a []*Value) *Value {
		return e.Integer(e.Wrap(The[Number](a[0]).Num, int(The[Number](a[1]).Num.Known().Int64())))
	},
}

// relationOperators are those whose operands are all relations. With one operand, s is nil.
var relationOperators = map[library.ID]func(e *Encoder, r, s *Relation) *Value{
	library.AtomsOf: func(e *Encoder, r, _ *Relation) *Value { return e.atomsOf(r) },
	library.Unite: func(e *Encoder, r, s *Relation) *Value {
		return Of(e.pointwise(r, s, library.MaxArity, func(a, b lit) lit { return e.Or(a, b) }))
	},
	library.Intersect: func(e *Encoder, r, s *Relation) *Value {
		if len(e.rowsOf(s)) < len(e.rowsOf(r)) {
			r, s = s, r
		}
		return Of(e.restricted(r, min(r.key, s.key), func(t tuple) lit { return e.holding(s, t) }))
	},
	library.Without: func(e *Encoder, r, s *Relation) *Value {
		return Of(e.restricted(r, r.key, func(t tuple) lit { return e.holding(s, t).Not() }))
	},
	library.Override: override,
	library.Cross:    cross,
	library.Compose:  compose,
	library.StartingIn: func(e *Encoder, r, s *Relation) *Value {
		return Of(e.restricted(r, r.key, func(t tuple) lit { return e.holding(s, t.take(1)) }))
	},
	library.EndingIn: func(e *Encoder, r, s *Relation) *Value {
		return Of(e.restricted(r, r.key, func(t tuple) lit { return e.holding(s, t.drop(r.arity-1)) }))
	},
	library.Transpose: func(e *Encoder, r, _ *Relation) *Value {
		return Of(e.gathered(2, 2*r.key, seq.Map(r.rows, func(pair row) row { return row{pair.drop(1).then(1, pair.take(1)), pair.when} })))
	},
	library.Transitive: transitive,
	library.Within: func(e *Encoder, r, s *Relation) *Value {
		if r.number != nil && s.number != nil {
			return Boolean(e.Equal(r.number, s.number))
		}
		e.Spend(len(r.rows))
		return Boolean(e.And(seq.Map(e.rowsOf(r), func(held row) lit { return e.Implies(held.when, e.holding(s, held.tuple)) })...))
	},
	library.SameTuples: func(e *Encoder, r, s *Relation) *Value {
		if r.number != nil && s.number != nil {
			return Boolean(e.Equal(r.number, s.number))
		}
		return Boolean(e.Or(whensOf(e.pointwise(r, s, library.MaxArity, e.Xor).rows)...).Not())
	},
	library.HasTuple: func(e *Encoder, r, _ *Relation) *Value { return Boolean(e.hasTuple(r)) },
	library.AtMostOneTuple: func(e *Encoder, r, _ *Relation) *Value {
		return Boolean(e.AtMostOne(e.keysHeld(r)))
	},
	library.Cardinality: func(e *Encoder, r, _ *Relation) *Value { return e.Integer(e.Count(e.keysHeld(r))) },
	library.SumOfAtoms:  sumOfAtoms,
}

type relationCall struct {
	id   library.ID
	r, s *Relation
}

// operate computes an operator once for the same operands. So a part of a quantifier's
// body is computed once for each value of the variables that it reads, and not of all.
func (e *Encoder) operate(id library.ID, args []*Value) *Value {
	call := relationCall{id: id, r: The[*Relation](args[0])}
	if len(args) > 1 {
		call.s = The[*Relation](args[1])
	}
	result := e.relations.results[call]
	if result == nil {
		e.Spend(24) // for the memory that remembering it takes
		result = relationOperators[id](e, call.r, call.s)
		e.relations.results[call] = result
	}
	return result
}

func whensOf(rows []row) []lit { return seq.Map(rows, func(r row) lit { return r.when }) }

func (e *Encoder) hasTuple(r *Relation) lit {
	if r.number != nil {
		return yes
	}
	return e.Or(whensOf(r.rows)...)
}

// runs splits rows into those that agree in their first n atoms.
func runs(rows []row, n int) (groups [][]row) {
	start := 0
	for i, r := range rows {
		if i+1 == len(rows) || rows[i+1].take(n) != r.take(n) {
			groups, start = append(groups, rows[start:i+1]), i+1
		}
	}
	return groups
}

// keysHeld returns literals of which as many hold as r has tuples.
func (e *Encoder) keysHeld(r *Relation) []lit {
	if r.number != nil {
		return []lit{yes}
	}
	return seq.Map(runs(r.rows, r.key), func(run []row) lit { return e.Or(whensOf(run)...) })
}

func search(rows []row, t tuple) (int, bool) {
	return slices.BinarySearchFunc(rows, t, func(r row, t tuple) int { return r.compare(t) })
}

// holding returns where r has a tuple.
func (e *Encoder) holding(r *Relation, t tuple) lit {
	if i, found := search(e.rowsOf(r), t); found {
		return r.rows[i].when
	}
	return no
}

// startingWith returns the rows whose first atom is the one of a tuple.
func startingWith(rows []row, atom tuple) []row {
	start, _ := search(rows, atom)
	end := start
	for end < len(rows) && rows[end].take(1) == atom {
		end++
	}
	return rows[start:end]
}

func (e *Encoder) restricted(r *Relation, key int, keep func(tuple) lit) *Relation {
	return e.newRelation(r.arity, key, seq.Map(e.rowsOf(r), func(held row) row { return row{held.tuple, e.And(held.when, keep(held.tuple))} }))
}

// pointwise combines the literals that r and s have for each tuple of either.
func (e *Encoder) pointwise(r, s *Relation, key int, combine func(a, b lit) lit) *Relation {
	a, b := e.rowsOf(r), e.rowsOf(s)
	rows := make([]row, 0, max(len(a), len(b)))
	for len(a)+len(b) > 0 {
		switch {
		case len(b) == 0 || len(a) > 0 && compareRows(a[0], b[0]) < 0:
			rows, a = append(rows, row{a[0].tuple, combine(a[0].when, no)}), a[1:]
		case len(a) == 0 || a[0].tuple != b[0].tuple:
			rows, b = append(rows, row{b[0].tuple, combine(no, b[0].when)}), b[1:]
		default:
			rows, a, b = append(rows, row{a[0].tuple, combine(a[0].when, b[0].when)}), a[1:], b[1:]
		}
	}
	return e.newRelation(max(r.arity, s.arity), key, rows)
}

func override(e *Encoder, r, s *Relation) *Value {
	replaced := map[tuple]lit{}
	for _, run := range runs(e.rowsOf(s), 1) {
		replaced[run[0].take(1)] = e.Or(whensOf(run)...)
	}
	kept := e.restricted(r, r.key, func(t tuple) lit { return replaced[t.take(1)].Not() })
	return Of(e.pointwise(kept, s, max(1, r.key, s.key), func(a, b lit) lit { return e.Or(a, b) }))
}

func cross(e *Encoder, r, s *Relation) *Value {
	var rows []row
	for _, left := range e.rowsOf(r) {
		e.Spend(4 * len(e.rowsOf(s)))
		for _, right := range s.rows {
			rows = append(rows, row{left.then(r.arity, right.tuple), e.And(left.when, right.when)})
		}
	}
	key := r.key
	if s.key > 0 {
		key = r.arity + s.key
	}
	return Of(e.newRelation(r.arity+s.arity, key, rows))
}

func compose(e *Encoder, r, s *Relation) *Value {
	if len(e.rowsOf(r)) == 0 || len(e.rowsOf(s)) == 0 {
		return Of(&Relation{})
	}
	kept, key := r.arity-1, library.MaxArity
	functional := r.key <= kept
	if functional && s.key <= 1 {
		key = r.key
	} else if functional {
		key = kept + s.key - 1
	}
	var rows, onward []row
	var guards []lit
	var lists [][]row
	for _, run := range runs(r.rows, kept) {
		guards, lists, onward = guards[:0], lists[:0], onward[:0]
		for _, left := range run {
			if list := startingWith(s.rows, left.drop(kept)); len(list) > 0 {
				guards, lists = append(guards, left.when), append(lists, list)
			}
		}
		e.Spend(len(run))
		// Where at most one way leads on, it selects the rows, which needs no variable for each way.
		if functional && len(lists) > 1 {
			onward = e.chooseRows(guards, lists, 1, e.Or(guards...))
		} else {
			for i, list := range lists {
				for _, right := range list {
					onward = append(onward, row{right.drop(1), e.And(guards[i], right.when)})
				}
			}
			onward = e.gathered(s.arity-1, 0, onward).rows
		}
		for _, right := range onward {
			rows = append(rows, row{run[0].take(kept).then(kept, right.tuple), right.when})
		}
	}
	return Of(e.newRelation(kept+s.arity-1, key, rows))
}

func transitive(e *Encoder, r, _ *Relation) *Value {
	var codes []uint16
	for _, edge := range r.rows {
		codes = append(codes, edge.at(0), edge.at(1))
	}
	slices.Sort(codes)
	codes = slices.Compact(codes)
	place := func(code uint16) int {
		i, _ := slices.BinarySearch(codes, code)
		return i
	}
	paths := make([][]lit, len(codes))
	for i := range paths {
		e.Spend(len(codes))
		paths[i] = make([]lit, len(codes))
	}
	for _, edge := range r.rows {
		paths[place(edge.at(0))][place(edge.at(1))] = edge.when
	}
	e.CloseTransitively(paths)
	var rows []row
	for i, from := range codes {
		cycles := []lit{paths[i][i]}
		for _, edge := range startingWith(r.rows, single(from)) {
			cycles = append(cycles, e.And(edge.when, paths[place(edge.at(1))][i]))
		}
		for j, to := range codes {
			when := paths[i][j]
			if j == i {
				when = e.Or(cycles...)
			}
			rows = append(rows, row{single(from).then(1, single(to)), when})
		}
	}
	return Of(e.newRelation(2, 2, rows))
}

func sumOfAtoms(e *Encoder, r, _ *Relation) *Value {
	if r.number != nil {
		return e.Integer(r.number)
	}
	var cases []circuit.Option[int64]
	for _, held := range r.rows {
		if n, when := As[Number](e.atomWith(held.at(0))); when != no && !n.Num.Is(0) {
			cases = append(cases, circuit.Option[int64]{Value: n.Num.Known().Int64(), When: held.when})
		}
	}
	if r.key == 0 {
		return e.Integer(e.FromCases(append(cases, circuit.Option[int64]{When: e.Or(Whens(cases)...).Not()})))
	}
	return e.Integer(e.Sum(seq.Map(cases, func(o circuit.Option[int64]) *circuit.Int { return e.Masked(o.When, e.Const(o.Value)) })))
}
