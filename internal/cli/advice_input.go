package cli

import "github.com/oclfind/oclfind/internal/base/remark"

// inputAdvice is the advice about files and about exploring, in the form of the table in advice.go.
var inputAdvice = map[remark.Code]string{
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

	remark.ExplorationTimedOut: "; allow more with --timeout",
	remark.TooManyStates:       "; raise --limit, narrow the scope, or try --symmetry",
	remark.StatesTooLarge:      "; narrow the scope, or try --symmetry",
	remark.UndecidedInvariant:  "; --skip leaves it out",
	remark.TooManyValues:       "; bound it, as in --scope $",
	remark.GraphTooLarge:       "; --limit draws the nearest ones",
}
