package library

// An ID is a meaning. Rows that differ only in name or in types share one.
type ID int

// The meanings; the rows explain them.
const (
	Equal ID = iota
	NotEqual
	IsUndefined
	IsDefined
	IsInvalid
	AsSingleton
	IsKindOf
	IsTypeOf
	AsType
	TypeOf
	TypeName
	ConformsTo
	AllInstances
	Container
	Contents
	ToString

	And
	Or
	Xor
	Implies
	Not

	Add
	Subtract
	Multiply
	Divide
	Negate
	Abs
	Floor
	Round
	Div
	Mod
	Max
	Min
	Power
	Sqrt
	Finite
	Less
	LessOrEqual
	Greater
	GreaterOrEqual

	Length
	Concat
	Substring
	SubstringOrEmpty
	CharAt
	Find
	StartsWith
	EndsWith
	Matches
	ToUpper
	ToLower
	EqualsIgnoreCase
	Characters
	ToInteger
	ToReal
	ToBoolean
	ToBooleanAnyCase
	FindLast
	Trim
	CompareTexts
	SubstituteAll
	SubstituteFirst
	ReplaceAll
	ReplaceFirst
	Tokenize
	Split

	Size
	IsEmpty
	NotEmpty
	Includes
	Excludes
	IncludesAll
	ExcludesAll
	Count
	Sum
	Greatest
	Least
	Single
	Product
	AsSet
	AsOrderedSet
	AsBag
	AsSequence
	Flatten
	FlattenOnce
	Including
	IncludingAll
	Excluding
	ExcludingAll
	Union
	Intersection
	SymmetricDifference
	SelectByKind
	SelectByType

	Append
	Prepend
	PrependNew
	InsertAt
	InsertNew
	Slice
	At
	IndexOf
	First
	Last
	Reverse

	ForAll
	Exists
	Select
	Reject
	One
	AnyOf
	IsUnique
	Collect
	CollectOnce
	CollectNested
	SortedBy
	SortedNullFirst
	Closure
	ClosureWithNull

	AsRelation
	AtomsOf
	Relate
	Successors
	Unite
	Intersect
	Without
	Override
	Cross
	Compose
	StartingIn
	EndingIn
	Transpose
	Transitive
	Within
	SameTuples
	HasTuple
	AtMostOneTuple
	Cardinality
	SumOfAtoms
	Wrap

	// Derived is the ID of each row that OCL itself defines. The checker puts the definition in the place of the call.
	Derived
)

// ToStringDecimals is how many decimals toString keeps of a Real.
const ToStringDecimals = 16
