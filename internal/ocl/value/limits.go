package value

import "fmt"

// Limits past which a value is missing.
const (
	MaxNesting    = 400_000   // expressions under evaluation, through all calls
	MaxCalls      = 3_000_000 // different calls in one evaluation
	MaxElements   = 2_000_000 // of a computed collection or string
	MaxNumberBits = 1 << 20   // of a computed number
)

var (
	tooDeep  = fmt.Sprintf("calls go too deep (the limit is %d nested expressions)", MaxNesting)
	tooLarge = fmt.Sprintf("a value is too large to compute (the limits are %d elements, %d bits and %d calls)", MaxElements, MaxNumberBits, MaxCalls)
)
