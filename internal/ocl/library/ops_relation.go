package library

import "github.com/oclfind/oclfind/internal/ocl/types"

// MaxArity bounds the columns of a relation.
const MaxArity = 8

const relation = types.Relation

// relationOps is relational algebra. No dialect of OCL has it, so [All] leaves it out: it is for front ends to lower to.
// A relation is a set of tuples of one arity, whose atoms are objects, enumeration literals and Integers. The
// front end has to see to it that the arities of the operands fit.
var relationOps = []*Op{
	{ID: AsRelation, Name: "asRelation", Source: types.Any, Result: relation,
		Doc: "The relation that holds an atom, the atoms of a Set, or what a feature stores. Null gives the empty one."},
	{ID: AtomsOf, Name: "atoms", Source: relation, Result: types.Collection{Kind: types.Set, Elem: types.Any},
		Doc: "The atoms of a relation with one column."},
	{ID: Relate, Name: "relate", Form: Iterator, Source: Of{every, T}, Params: params(relation), Result: relation,
		Doc: "Each element, followed by each tuple of the body's value for it."},
	{ID: Successors, Name: "successors", Source: only(types.Set, T), Result: relation,
		Doc: "Each element with the next one in ascending order."},

	{ID: Unite, Name: "unite", Source: relation, Params: params(relation), Result: relation, Doc: "The tuples of either."},
	{ID: Intersect, Name: "intersect", Source: relation, Params: params(relation), Result: relation, Doc: "The tuples of both."},
	{ID: Without, Name: "without", Source: relation, Params: params(relation), Result: relation, Doc: "The tuples that the argument lacks."},
	{ID: Override, Name: "override", Source: relation, Params: params(relation), Result: relation,
		Doc: "The tuples of the argument, and those that start with another atom than any of them."},
	{ID: Cross, Name: "cross", Source: relation, Params: params(relation), Result: relation, Doc: "Each tuple followed by each of the argument."},
	{ID: Compose, Name: "compose", Source: relation, Params: params(relation), Result: relation,
		Doc: "Each tuple followed by each of the argument that starts with its last atom, without that atom."},
	{ID: StartingIn, Name: "startingIn", Source: relation, Params: params(relation), Result: relation, Doc: "The tuples whose first atom the argument holds."},
	{ID: EndingIn, Name: "endingIn", Source: relation, Params: params(relation), Result: relation, Doc: "The tuples whose last atom the argument holds."},
	{ID: Transpose, Name: "transpose", Source: relation, Result: relation, Doc: "The pairs, each the other way round."},
	{ID: Transitive, Name: "transitive", Source: relation, Result: relation, Doc: "The transitive closure of some pairs."},

	{ID: Within, Name: "within", Source: relation, Params: params(relation), Result: types.Boolean, Doc: "Whether the argument has each tuple."},
	{ID: SameTuples, Name: "sameTuples", Source: relation, Params: params(relation), Result: types.Boolean, Doc: "Whether both have the same tuples."},
	{ID: HasTuple, Name: "hasTuple", Source: relation, Result: types.Boolean, Doc: "Whether there is a tuple."},
	{ID: AtMostOneTuple, Name: "atMostOneTuple", Source: relation, Result: types.Boolean, Doc: "Whether there is no second tuple."},
	{ID: Cardinality, Name: "cardinality", Source: relation, Result: types.Integer, Doc: "The number of tuples."},
	{ID: SumOfAtoms, Name: "sumOfAtoms", Source: relation, Result: types.Integer, Doc: "The sum of the Integers in a relation with one column."},
	{ID: Wrap, Name: "wrap", Source: types.Integer, Params: params(types.Integer), Result: types.Integer,
		Doc: "The number in two's complement of so many bits, which have to be a constant from 1 to 31."},
}

// IsRelational reports whether an ID is one of relational algebra.
func (id ID) IsRelational() bool { return AsRelation <= id && id <= Wrap }
