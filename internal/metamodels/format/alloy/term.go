package alloy

import (
	"cmp"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
)

// A term is an expression or a statement whose names are resolved. It has the operators of a [node], and those below.
type term struct {
	op          string
	pos         source.Pos
	text        string
	number      int
	left, right string
	args        []*term
	t           *relationType

	signature *signature
	field     *field
	variable  *variable
	function  *function
	macro     *macro
	program   *program
	bindings  []*binding // of a quantifier, a comprehension or a let

	// ofIntegers says that both branches of a conditional are computed as numbers.
	ofIntegers bool
	// overloaded says that the term has a name with several meanings. Of those that fit, the one of the least weight is taken.
	overloaded bool
	weight     int
}

const (
	opSignature  = "signature"
	opField      = "field"
	opVariable   = "variable"
	opCall       = "call"
	opOverloaded = "overloaded" // one of its args
	opPartial    = "partial"    // a function, a macro or the built-in predicate in its text, which lacks arguments
	opDisjoint   = "disj"
	opTotalOrder = "pred/totalOrder"
)

// A variable is a name that a declaration binds.
type variable struct {
	name string
	t    *relationType
}

func (v *variable) use(at source.Pos) *term {
	return &term{op: opVariable, pos: at, variable: v, t: v.t}
}

// A binding is a checked declaration. Its bound is the value if it is one of a let.
type binding struct {
	variables []*variable
	bound     *term
	disjoint  bool
}

func variablesOf(bindings []*binding) []*variable {
	return seq.FlatMap(bindings, func(b *binding) []*variable { return b.variables })
}

// ofAtoms reports whether each variable is one atom.
func (b *binding) ofAtoms() bool { return b.bound.op == opMultiplicity && b.bound.text == "one" }

// A function is a function or a predicate. Its parameters and its body are checked when they are first needed.
type function struct {
	*functionSyntax
	module *module

	declaring bool
	inside    *site // nil until it is declared
	bindings  []*binding
	variables []*variable
	returns   *term // nil for a predicate
	checked   *term
}

// A macro is one that a module declares.
type macro struct {
	*macroSyntax
	module *module
}

// hasMultiplicity reports whether a term can only be a bound.
func (t *term) hasMultiplicity() bool {
	return t.op == opMultiplicity || t.op == "->" && (t.left != "" || t.right != "" || slices.ContainsFunc(t.args, (*term).hasMultiplicity))
}

// walk calls visit for a term and all in it.
func (t *term) walk(visit func(*term)) {
	visit(t)
	for _, b := range t.bindings {
		b.bound.walk(visit)
	}
	for _, arg := range t.args {
		arg.walk(visit)
	}
}

// typeOf returns the type of an operator for those of its operands. That is the type of nothing if they do not fit.
func (w *world) typeOf(op string, args []*relationType) *relationType {
	given := func(fits bool, t *relationType) *relationType {
		if fits {
			return t
		}
		return &relationType{}
	}
	isFormula := func(t *relationType) bool { return t.formula }
	isNumber := func(t *relationType) bool { return t.and(w.integers.t).hasTuple() }
	switch op {
	case "&&", "||", "=>", "<=>", "!":
		return given(seq.All(args, isFormula), formulaType)
	case "no", "some", "lone", "one":
		return given(args[0].isRelation(), formulaType)
	case "in", "=", opDisjoint:
		return given(seq.All(args, func(t *relationType) bool { return t.like(args[0]).isRelation() }), formulaType)
	case opTotalOrder:
		return given(len(args) == 3 && args[0].hasArity(1) && args[1].hasArity(1) && args[2].hasArity(2), formulaType)
	case "<", ">", "<=", ">=":
		return given(seq.All(args, isNumber), formulaType)
	case "fun/add", "fun/sub", "fun/mul", "fun/div", "fun/rem", "<<", ">>", ">>>":
		return given(seq.All(args, isNumber), w.integers.t)
	case "#":
		return given(args[0].isRelation(), w.integers.t)
	case opSum:
		return given(args[0].hasArity(1), w.integers.t)
	case opIf:
		either := args[1].like(args[2]).or(args[2].like(args[1]))
		either.formula = args[1].formula && args[2].formula
		return given(args[0].formula, either)
	}
	return w.typeOfRelation(op, args)
}

func (w *world) typeOfRelation(op string, args []*relationType) *relationType {
	switch op {
	case "+", "++":
		return args[0].like(args[1]).or(args[1].like(args[0]))
	case "-":
		return args[0].like(args[1])
	case "&":
		return args[0].and(args[1])
	case "->":
		return args[0].cross(args[1])
	case ".":
		return args[0].join(args[1])
	case "<:":
		return args[1].restricted(args[0], true)
	case ":>":
		return args[0].restricted(args[1], false)
	case "~":
		return args[0].transposed()
	case "^":
		return args[0].closure()
	case "*":
		return w.univ.t.cross(w.univ.t).like(args[0])
	}
	return &relationType{products: args[0].products} // a multiplicity
}

// typeIn returns the type of a relation for other types of some variables. If sound is set, the type holds every tuple that
// the relation can have. For that it looks into the bodies of functions, since nothing enforces what they declare.
func (w *world) typeIn(t *term, types map[*variable]*relationType, sound bool) *relationType {
	w.spend(t.pos)
	of := func(t *term) *relationType { return w.typeIn(t, types, sound) }
	switch {
	case t.t.formula || isInteger(t):
		return t.t
	case t.op == opVariable:
		return cmp.Or(types[t.variable], t.t)
	case t.op == opField && t.field.defined && sound:
		return t.field.owner.t.cross(of(t.field.checked))
	case t.op == opCall && sound:
		return w.typeIn(w.define(t.function), typesFor(t.function, seq.Map(t.args, of)), sound)
	case t.op == opIf:
		return of(t.args[1]).or(of(t.args[2]))
	case t.op == opLet:
		types[t.bindings[0].variables[0]] = of(t.bindings[0].bound)
		return of(t.args[0])
	case t.op == opComprehension:
		tuples := &relationType{products: []product{nil}}
		for _, b := range t.bindings {
			for _, v := range b.variables {
				types[v] = of(b.bound)
				tuples = tuples.cross(types[v])
			}
		}
		return tuples
	case t.op == "." && t.args[1].op == "*" && sound:
		start := of(t.args[0])
		return start.or(start.join(of(t.args[1].args[0]).closure()))
	case t.op == opCall || len(t.args) == 0:
		return t.t
	}
	return w.typeOf(t.op, seq.Map(t.args, of))
}

func typesFor(f *function, args []*relationType) map[*variable]*relationType {
	types := map[*variable]*relationType{}
	for i, v := range f.variables {
		types[v] = args[i]
	}
	return types
}

// isInteger reports whether a term is computed as a number, and not as a set.
func isInteger(t *term) bool {
	switch t.op {
	case opNumber, "fun/min", "fun/max", "#", opSum, "fun/add", "fun/sub", "fun/mul", "fun/div", "fun/rem", "<<", ">>", ">>>":
		return true
	case opIf:
		return t.ofIntegers
	}
	return t.op == opQuantifier && t.text == "sum"
}

// maxTerms bounds the terms that checking a world, or lowering one command, makes or visits. Macros, calls and loops multiply them.
const maxTerms = 5_000_000

func (w *world) spend(at source.Pos) {
	w.terms++
	if w.terms > maxTerms {
		fail(source.Limit, at, "with its macros, calls and loops written out, the model is over the limit of %d terms", maxTerms)
	}
}
