package cli

import (
	"cmp"

	"github.com/oclfind/oclfind/internal/base/remark"
)

// advise says, by its code, what a user of the command can do about a remark or an error. $ stands for its subject.
var advise = remark.AdviseFrom(map[remark.Code]string{
	remark.NoClaim:          "give --assert OCL",
	remark.NoWarnings:       "give --warnings FILE",
	remark.NoExpression:     "give -e OCL or --file FILE",
	remark.NoFormat:         "give -o FILE or --to FORMAT",
	remark.NoOperation:      "give --operation Class::name",
	remark.NoEventuality:    "give --eventually OCL",
	remark.NoStart:          "it names the snapshot to start from, which find -o can write",
	remark.SeveralForFile:   "write several with --out-dir DIR and --to FORMAT",
	remark.SeveralForFormat: "add --out-dir DIR",

	remark.TimedOut:        "allow more with --timeout, or narrow the --scope",
	remark.OutOfMemory:     "allow more with --memory, or narrow the --scope",
	remark.Stuck:           "; --timeout sets a limit",
	remark.StuckOnBound:    "; a narrower scope such as --scope $ may help, and --timeout sets a limit",
	remark.CircuitTooLarge: "narrow the --scope",
	remark.Uncomputable:    "narrow the --scope",
	remark.TooManyRuns:     "bound the values of parameters with --scope",
	remark.ValueTooLarge:   "make it smaller, or narrow the --scope of what it depends on",
	remark.NoBody:          "give it a body, or --skip what calls it",
	remark.FixedDepth:      "raise --depth, or leave it out",
	remark.StillUnfolding:  "bound the numbers that they depend on with --scope, or give a greater --depth",
	remark.Rounded:         "give --scope values that floating point holds exactly, or declare EBigDecimal",
	remark.NeedsWiderScope: "give that --scope to search it until the --timeout",
	remark.NotProved:       "; --prover may prove more, and without --prove the verdict is for that scope alone",
	remark.EndlessStrings:  "list its values, as in --scope $=a,b, or give a --limit",
	remark.ManyStrings:     "give a --limit, or list them as in --scope $=a,b",
	remark.UnboundedNumber: "give a --limit, or a bound such as --scope $=0..3",

	remark.InCommand(remark.TimedOut):        "allow more with --timeout, or narrow the command's scope",
	remark.InCommand(remark.OutOfMemory):     "allow more with --memory, or narrow the command's scope",
	remark.InCommand(remark.CircuitTooLarge): "narrow the command's scope",
	remark.InCommand(remark.FixedDepth):      "raise --depth, or bound the loops with lurs",

	remark.ScopeAsModel:    "give it with --properties",
	remark.SnapshotAsModel: "a snapshot is given with a flag, such as --snapshot or --partial",
	remark.InstanceAsEcore: "an instance of a metamodel is given with --snapshot",
	remark.MissingImport:   "put the file there, or name it after the model on the command line",
	remark.NoMetamodel:     ": add --metamodel $=FILE",
	remark.NoLibrary:       ": add --library $=FILE",
	remark.QueryAsStep:     "check --assert proves claims about queries",
	remark.NotInUSE:        "leave the constraint out with --skip",
	remark.ConditionLost:   "give it with --where",
	remark.ScopeLost:       "give it with --scope or --properties",
	remark.LinksAsObjects:  "make room for them with --scope $=0..N",

	remark.LeavesDefault:       "; set the bound with --scope $=...",
	remark.ExplorationTimedOut: "; allow more with --timeout",
	remark.Retreated:           "; --max sets it",
	remark.TooManyStates:       "; raise --limit, narrow the scope, or try --symmetry",
	remark.StatesTooLarge:      "; narrow the scope, or try --symmetry",
	remark.UndecidedInvariant:  "; --skip leaves it out",
	remark.TooManyValues:       "; bound it, as in --scope $",
	remark.GraphTooLarge:       "; --limit draws the nearest ones",
})

// flagName returns the flag that sets a field of a request.
func flagName(field string) string {
	return cmp.Or(map[string]string{"output": "-o", "expression": "-e"}[field], "--"+field)
}
