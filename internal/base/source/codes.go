package source

import "github.com/oclfind/oclfind/internal/base/remark"

// The codes of errors and warnings. Each names a kind of fault, and is promised to clients.
// An error to which a client adds advice has a code of its own, declared in package remark.
const (
	FileAccess   remark.Code = "file"          // a file cannot be read or written
	Encoding     remark.Code = "encoding"      // bytes are no text
	Syntax       remark.Code = "syntax"        // text does not follow its grammar or layout
	UnknownName  remark.Code = "unknown-name"  // a name or reference leads to nothing
	Ambiguous    remark.Code = "ambiguous"     // a name or value has several meanings
	Duplicate    remark.Code = "duplicate"     // something is declared or given twice
	Missing      remark.Code = "missing"       // something that is required is left out
	TypeMismatch remark.Code = "type-mismatch" // a value, an expression or a list of arguments does not fit its place
	Conflict     remark.Code = "conflict"      // two declarations or values contradict each other
	Cycle        remark.Code = "cycle"         // something inherits from, contains or imports itself
	Invalid      remark.Code = "invalid"       // the input breaks another rule of its language
	Unsupported  remark.Code = "unsupported"   // the input has a meaning that is not implemented
	Limit        remark.Code = "limit"         // the input is too large or too deep
	Solver       remark.Code = "solver"        // a solver's program has failed, or has given a wrong answer
	Suspicious   remark.Code = "suspicious"    // the input is legal, but probably not what was meant
	Unchecked    remark.Code = "unchecked"     // the input demands something that no verdict takes into account
	Lossy        remark.Code = "lossy"         // an output cannot hold all of the input
)
