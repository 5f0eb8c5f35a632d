package remark

// Why a search has no verdict.
const (
	TimedOut        Code = "timed-out"
	OutOfMemory     Code = "out-of-memory"
	Stuck           Code = "stuck"
	StuckOnBound    Code = "stuck-on-bound"
	Stalled         Code = "stalled" // growth in blocks has got stuck
	Interrupted     Code = "interrupted"
	OverBudget      Code = "over-budget"
	TooManyRuns     Code = "too-many-runs"
	CircuitTooLarge Code = "circuit-too-large"
	ValueTooLarge   Code = "value-too-large"
	Uncomputable    Code = "uncomputable"
	NoBody          Code = "no-body"
	FixedDepth      Code = "fixed-depth"
	StillUnfolding  Code = "still-unfolding"
	NotChecked      Code = "not-checked"
	DependsOnOrder  Code = "depends-on-order"
	TooManyOrders   Code = "too-many-orders"
	Rounded         Code = "rounded"
	Misread         Code = "misread" // the model or the scope is not quite what its file says
	NotProved       Code = "not-proved"
	NeedsWiderScope Code = "needs-wider-scope"
)

// What a verdict or a list rests on. Those about strings and numbers have a key of the scope as their subject.
const (
	Vacuous         Code = "vacuous"
	RestsOnScope    Code = "rests-on-scope"
	Contradiction   Code = "contradiction"
	RestsOnOrder    Code = "rests-on-order"
	Retreated       Code = "retreated"
	NotMinimal      Code = "not-minimal"
	EndlessStrings  Code = "endless-strings"
	ManyStrings     Code = "many-strings"
	UnboundedNumber Code = "unbounded-number"
)
