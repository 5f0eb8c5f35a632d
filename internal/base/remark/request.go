package remark

// The codes of requests that lack something, or that ask for more than their output can hold.
const (
	NoClaim          Code = "no-claim"
	NoWarnings       Code = "no-warnings"
	NoExpression     Code = "no-expression"
	NoFormat         Code = "no-format"
	NoOperation      Code = "no-operation"
	NoEventuality    Code = "no-eventuality"
	NoStart          Code = "no-start"
	SeveralForFile   Code = "several-for-file"   // several snapshots are to go to one file
	SeveralForFormat Code = "several-for-format" // or to be shown in a format that holds only one
)
