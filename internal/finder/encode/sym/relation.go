package sym

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Relation is a sparse Boolean matrix, as in Kodkod: a literal for each tuple that it can hold.
type Relation struct {
	arity int // 0 will do if there is no row
	// key is how many leading columns decide a tuple: no two rows that agree in those hold together.
	// With 0 the relation has at most one tuple, and with its arity nothing is known.
	key  int
	rows []row // ascending, and none is false
	// number, unless nil, is the one atom. The rows are then made only when they are read; see [Encoder.rowsOf].
	number *circuit.Int
}

// rankRelation keeps relations apart from all values of OCL.
const rankRelation = value.RankTuple + 1

func (*Relation) shape() shape { return shape{rank: rankRelation} }

// A tuple has the codes of its atoms, 16 bits for each and the first one highest. The codes start at 1.
type tuple struct{ high, low uint64 }

type row struct {
	tuple
	when lit
}

const codeBits, codesPerWord = 16, 4

// The two words of a tuple have room for the widest relation.
var _ [2*codesPerWord - library.MaxArity]struct{}

func single(code uint16) tuple { return tuple{high: uint64(code) << (64 - codeBits)} }

func (t tuple) at(column int) uint16 { return uint16(t.drop(column).high >> (64 - codeBits)) }

// drop returns the tuple without its first n atoms.
func (t tuple) drop(n int) tuple {
	if n >= codesPerWord {
		return tuple{high: t.low << (codeBits * (n - codesPerWord))}
	}
	return tuple{t.high<<(codeBits*n) | t.low>>(64-codeBits*n), t.low << (codeBits * n)}
}

// take returns the first n atoms.
func (t tuple) take(n int) tuple {
	if n >= codesPerWord {
		return tuple{t.high, t.low &^ (math.MaxUint64 >> (codeBits * (n - codesPerWord)))}
	}
	return tuple{high: t.high &^ (math.MaxUint64 >> (codeBits * n))}
}

// then returns a tuple of n atoms followed by another.
func (t tuple) then(n int, rest tuple) tuple {
	if n >= codesPerWord {
		return tuple{t.high, t.low | rest.high>>(codeBits*(n-codesPerWord))}
	}
	return tuple{t.high | rest.high>>(codeBits*n), rest.high<<(64-codeBits*n) | rest.low>>(codeBits*n)}
}

func (t tuple) compare(u tuple) int {
	if t.high != u.high {
		return cmp.Compare(t.high, u.high)
	}
	return cmp.Compare(t.low, u.low)
}

func compareRows(a, b row) int { return a.compare(b.tuple) }

// relations is what an encoder remembers of them.
type relations struct {
	atoms      []*Value         // the constant with each code, less one
	codes      map[int32]uint16 // by the id of the constant
	singletons map[*Value]*Value
	results    map[relationCall]*Value
}

// code returns the code of a simple constant.
func (e *Encoder) code(atom *Value) uint16 {
	known, id := &e.relations, e.identify(atom)
	if known.codes[id] == 0 {
		if len(known.atoms) == math.MaxUint16 {
			circuit.Abort(circuit.ErrTooLarge)
		}
		known.atoms = append(known.atoms, atom)
		known.codes[id] = uint16(len(known.atoms))
	}
	return known.codes[id]
}

func (e *Encoder) atomWith(code uint16) *Value { return e.relations.atoms[code-1] }

// newRelation takes over rows that ascend.
func (e *Encoder) newRelation(arity, key int, rows []row) *Relation {
	e.Spend(1 + len(rows))
	rows = slices.DeleteFunc(rows, func(r row) bool { return r.when == no })
	if len(rows) < 2 {
		key = 0
	}
	return &Relation{arity: arity, key: min(key, arity), rows: rows}
}

// gathered is newRelation for rows in any order. A tuple that occurs several times is there where any of them is.
func (e *Encoder) gathered(arity, key int, rows []row) *Relation {
	e.Spend(len(rows))
	slices.SortFunc(rows, compareRows)
	distinct := rows[:0]
	var ways []lit
	for i, r := range rows {
		ways = append(ways, r.when)
		if i+1 == len(rows) || rows[i+1].tuple != r.tuple {
			distinct, ways = append(distinct, row{r.tuple, e.Or(ways...)}), ways[:0]
		}
	}
	return e.newRelation(arity, key, distinct)
}

// A GuardedTuple is some simple constants that count where a guard holds.
type GuardedTuple struct {
	When  lit
	Atoms []*Value
}

// RelationOf returns the relation with some tuples. The caller has to see to it that no two hold together which agree in the first key columns.
func (e *Encoder) RelationOf(arity, key int, tuples []GuardedTuple) *Value {
	return Of(e.gathered(arity, key, seq.Map(tuples, func(t GuardedTuple) (r row) {
		for i, atom := range t.Atoms {
			r.tuple = r.then(i, single(e.code(atom)))
		}
		r.when = t.When
		return r
	})))
}

// rowsOf returns the rows of r, which the caller must not change.
func (e *Encoder) rowsOf(r *Relation) []row {
	if r.number != nil && r.rows == nil {
		r.rows = e.gathered(1, 0, e.rowsFor(Guarded{yes, e.Integer(r.number)})).rows
	}
	return r.rows
}

// rowsFor returns a row for each atom that an element can be.
func (e *Encoder) rowsFor(elem Guarded) (rows []row) {
	branches, ok := e.Split(elem.Value, math.MaxUint16)
	if !ok {
		circuit.Abort(circuit.ErrTooLarge)
	}
	for _, b := range branches {
		if b.Value != e.Null {
			rows = append(rows, row{single(e.code(b.Value)), e.And(elem.When, b.When)})
		}
	}
	return rows
}

// asRelation returns the same value for the same constant, so that what is computed from that is shared.
func asRelation(e *Encoder, args []*Value) *Value {
	v := args[0]
	if known := e.relations.singletons[v]; known != nil {
		return known
	}
	if _, when := As[*Relation](v); when != no {
		return v
	}
	if c, when := As[*Collection](v); when != no {
		return Of(e.gathered(1, 1, seq.FlatMap(c.Elems, e.rowsFor)))
	}
	n, when := As[Number](v)
	if when == yes && n.Num.Known() == nil {
		return Of(&Relation{arity: 1, number: n.Num})
	}
	if when == yes {
		v = e.integerConstant(n.Num.Known().Int64())
	}
	if e.relations.singletons[v] == nil {
		e.relations.singletons[v] = Of(e.gathered(1, 0, e.rowsFor(Guarded{yes, v})))
	}
	return e.relations.singletons[v]
}

func (e *Encoder) atomsOf(r *Relation) *Value {
	return Of(&Collection{Kind: types.Set, Elems: seq.Map(e.rowsOf(r), func(r row) Guarded { return Guarded{r.when, e.atomWith(r.at(0))} })})
}

// relate puts each element, which is a constant, before the rows of its body.
func (e *Encoder) relate(c *Collection, bodies []Guarded) *Value {
	var rows []row
	arity, key := 0, 0
	for i, body := range bodies {
		r, when := As[*Relation](body.Value)
		if when == no {
			continue
		}
		arity, key = max(arity, r.arity), max(key, r.key)
		for _, rest := range e.rowsOf(r) {
			rows = append(rows, row{single(e.code(c.Elems[i].Value)).then(1, rest.tuple), e.And(body.When, rest.when)})
		}
	}
	return Of(e.gathered(arity+1, key+1, rows))
}

// successors pairs each element of a Set of constants with the next one that is there.
func successors(e *Encoder, args []*Value) *Value {
	elems := slices.Clone(The[*Collection](args[0]).Elems)
	slices.SortFunc(elems, func(a, b Guarded) int { return int(e.less(b.Value, a.Value) - e.less(a.Value, b.Value)) })
	var pairs []GuardedTuple
	for i, elem := range elems {
		last := elem.When
		for j := i + 1; j < len(elems) && last != no; j++ {
			pairs = append(pairs, GuardedTuple{e.And(last, elems[j].When), []*Value{elem.Value, elems[j].Value}})
			last = e.And(last, elems[j].When.Not())
		}
	}
	return e.RelationOf(2, 1, pairs)
}

func (e *Encoder) mergeRelations(guards []lit, all []*Relation) *Relation {
	if seq.All(all, func(r *Relation) bool { return r.number != nil }) {
		return &Relation{arity: 1, number: e.ChooseInt(guards, seq.Map(all, func(r *Relation) *circuit.Int { return r.number }))}
	}
	arity, key := 0, 0
	for _, r := range all {
		arity, key = max(arity, r.arity), max(key, r.key)
	}
	return e.newRelation(arity, key, e.chooseRows(guards, seq.Map(all, e.rowsOf), 0, yes))
}

// chooseRows returns the rows of the list whose guard holds, without their first so many atoms. No two guards
// hold together. some says where one does, and elsewhere there is no row.
func (e *Encoder) chooseRows(guards []lit, lists [][]row, dropped int, some lit) (rows []row) {
	column, terms := make([]lit, len(lists)), []lit{}
	for {
		least, found := tuple{}, false
		for _, list := range lists {
			if len(list) > 0 && (!found || list[0].drop(dropped).compare(least) < 0) {
				least, found = list[0].drop(dropped), true
			}
		}
		if !found {
			return rows
		}
		open := 0
		for i, list := range lists {
			column[i] = no
			if len(list) > 0 && list[0].drop(dropped) == least {
				column[i], lists[i] = list[0].when, list[1:]
			}
			if !column[i].Constant() {
				open++
			}
		}
		e.Spend(len(lists))
		if some == yes || open > 1 && 2*open >= len(lists) {
			rows = append(rows, row{least, e.And(some, e.Choose(guards, column))})
			continue
		}
		terms = terms[:0]
		for i, when := range column {
			terms = append(terms, e.And(guards[i], when))
		}
		rows = append(rows, row{least, e.Or(terms...)})
	}
}

func (k *fingerprint) relation(r *Relation) {
	if r.number != nil {
		k.whole(0)
		k.ints(r.number)
		return
	}
	k.whole(len(r.rows) + 1)
	for _, r := range r.rows {
		k.bytes = binary.BigEndian.AppendUint64(k.bytes, r.high)
		k.bytes = binary.AppendUvarint(binary.AppendUvarint(k.bytes, r.low), uint64(r.when))
		k.constant = k.constant && r.when == yes
	}
}

// relation reads a relation as the evaluator has it.
func (d *Decoder) relation(r *Relation) value.Value {
	var rows []value.Value
	for _, held := range seq.Filter(d.e.rowsOf(r), func(r row) bool { return d.Holds(r.when) }) {
		atoms := make([]value.Value, r.arity)
		for i := range atoms {
			atoms[i] = d.Value(d.e.atomWith(held.at(i)))
		}
		rows = append(rows, value.Row(atoms...))
	}
	return value.NewCollection(types.Set, rows)
}
