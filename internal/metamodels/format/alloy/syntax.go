package alloy

import (
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// A unit is the syntax of one file.
type unit struct {
	file       *source.File
	name       string // as the header has it, or ""
	parameters []moduleParameter
	openings   []*opening
	signatures []*signatureSyntax
	functions  []*functionSyntax
	macros     []*macroSyntax
	facts      []*paragraph
	assertions []*paragraph
	commands   []*commandSyntax
	programs   []*programSyntax
}

type moduleParameter struct {
	decl.Name
	exact bool
}

type opening struct {
	path      decl.Name
	arguments []decl.Name
	alias     string
	private   bool
}

type signatureSyntax struct {
	name                    decl.Name
	abstract, private, enum bool
	multiplicity            string // one, lone, some or ""
	relation                string // to the parents: extends, in, = or ""
	parents                 []decl.Name
	fields                  []*declaration
	fact                    *node // or nil
}

// A declaration gives some names a bound, or with = a value.
type declaration struct {
	names            []decl.Name
	bound            *node
	private, defined bool
	// disjoint says that the names have no tuple in common, and apart that no two owners of a field have.
	disjoint, apart bool
}

type functionSyntax struct {
	name       decl.Name
	private    bool
	parameters []*declaration // a receiver is the first, as this
	result     *node          // nil for a predicate
	body       *node
}

type macroSyntax struct {
	name       decl.Name
	private    bool
	parameters []decl.Name
	body       *node
}

// A paragraph is a fact or an assertion.
type paragraph struct {
	name decl.Name
	body *node
}

type commandSyntax struct {
	name     decl.Name
	check    bool
	target   decl.Name // the predicate or assertion, unless there is a body
	body     *node
	overall  int // or unset
	bounds   []boundSyntax
	unrolled int  // lurs, or unset
	exactly  bool // each loop is unrolled exactly so often
	expected int  // or unset
}

// unset stands for a number that is not given.
const unset = -1

type boundSyntax struct {
	name         decl.Name
	count        int
	exact, grows bool
}

// A programSyntax is an action, a program or a correctness assertion of DynAlloy. An action has no body, and a program no pre and post.
type programSyntax struct {
	name               decl.Name
	parameters, locals []*declaration
	pre, body, post    *node
}

// A node is an expression or a statement. Its op is the operator in its symbolic spelling, or one of the constants below.
type node struct {
	op           string
	pos          source.Pos
	text         string // of a name or a string
	number       int
	args         []*node
	declarations []*declaration // of a quantifier, a comprehension or a let
	// left and right are the multiplicities of an arrow.
	left, right string
}

// The operators that have no symbol of their own, or share it.
const (
	opName          = "name"
	opNumber        = "number"
	opString        = "string"
	opIf            = "if"
	opLet           = "let"
	opQuantifier    = "quantifier" // its text is all, no, some, lone, one or sum
	opComprehension = "comprehension"
	opMultiplicity  = "multiplicity" // its text is one, lone, some or set
	opSum           = "sum"

	opSkip     = "skip"
	opAssume   = "assume"
	opAssign   = ":="
	opChoose   = "choose" // a new value of the variable in its text, which meets a formula
	opInvoke   = "invoke"
	opSequence = ";"
	opChoice   = "choice"
	opRepeat   = "repeat"
	opWhile    = "while"
)

func fail(code remark.Code, at source.Pos, format string, args ...any) {
	source.NewError(code, at, format, args...).Abort()
}
