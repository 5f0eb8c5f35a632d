package rewrite

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// faults is a set of the ways in which an expression may lack a proper value. The
// analysis over-approximates them for every state, also one between two statements
// that breaks its multiplicities. It relies only on what a state can store: no null
// in a reference, and no second value in a single-valued attribute.
//
// A limit on the size of a value counts as no fault. It hides a proper value, which an exact rule keeps.
type faults uint8

const (
	mayBeNull faults = 1 << iota
	mayBeInvalid
	mayBeMissing // it is cut off, never ends, has no body or is irrational
	mayHoldNull  // it is a collection with null for an element

	anyFault = mayBeNull | mayBeInvalid | mayBeMissing | mayHoldNull
)

// strict returns the faults of an operation that fails for an operand with these faults.
func (f faults) strict() faults {
	if f&mayBeNull != 0 {
		f |= mayBeInvalid
	}
	return f.lenient()
}

// lenient is strict for an operation that takes null.
func (f faults) lenient() faults { return f & (mayBeInvalid | mayBeMissing) }

func (p *pass) may(e core.Expr, some faults) bool { return p.faultsOf(e)&some != 0 }

// total reports whether e always has a proper value.
func (p *pass) total(e core.Expr) bool { return !p.may(e, mayBeNull|mayBeInvalid|mayBeMissing) }

// elementOf returns the faults of a variable that runs over source.
func (p *pass) elementOf(source core.Expr) faults {
	if p.may(source, mayHoldNull) {
		return mayBeNull | mayHoldNull
	}
	return 0 // it is an object or a literal
}

// faultsOf analyses a normal form.
func (p *pass) faultsOf(e core.Expr) faults {
	f, known := p.faults[e]
	if !known {
		f = p.analyse(e)
		p.faults[e] = f
	}
	return f
}

func (p *pass) analyse(e core.Expr) faults {
	switch e := e.(type) {
	case *core.Const:
		return constantFaults(e.Value)
	case *core.Ref:
		if f, known := p.vars[e.Var]; known {
			return f
		}
		return anyFault
	case *core.Let:
		return p.faultsOf(e.Body)
	case *core.If:
		return p.faultsOf(e.Cond).strict() | p.faultsOf(e.Then) | p.faultsOf(e.Else)
	case *core.Fallback:
		return p.faultsOf(e.X)&(mayBeMissing|mayHoldNull) | constantFaults(e.Else)
	case *core.Navigate:
		return p.faultsOf(e.Source).strict() | featureFaults(e)
	case *core.Call:
		return p.callFaults(e)
	case *core.Builtin:
		return p.builtinFaults(e)
	case *core.Loop:
		source, body := p.faultsOf(e.Source), p.faultsOf(e.Body)
		switch e.Op.ID {
		case library.ForAll, library.Exists:
			return source.strict() | body
		case library.Select:
			return source.strict() | body.strict() | source&mayHoldNull
		case library.One, library.Relate:
			return source.strict() | body.strict()
		case library.IsUnique:
			return source.strict() | body.lenient()
		case library.Collect, library.CollectNested:
			return source.strict() | body.lenient() | mayHoldNull
		}
	}
	f := anyFault &^ mayBeMissing
	for _, child := range core.Children(e) {
		f |= p.faultsOf(child)
	}
	return f
}

func constantFaults(v value.Value) faults {
	switch {
	case v == value.Null:
		return mayBeNull
	case v == value.Invalid:
		return mayBeInvalid
	case value.Missing(v):
		return mayBeMissing
	}
	if _, many := v.(*value.Collection); many {
		return mayHoldNull
	}
	return 0
}

func featureFaults(e *core.Navigate) faults {
	many := e.All || e.Feature.Mult.Many()
	switch {
	case e.Feature.Target() == nil && many:
		return mayHoldNull
	case e.Feature.Target() == nil:
		return mayBeNull | mayHoldNull
	case many:
		return 0
	}
	return mayBeNull | mayBeInvalid // statements can link several objects
}

func (p *pass) callFaults(e *core.Call) (f faults) {
	for _, arg := range e.Args {
		f |= p.faultsOf(arg).lenient()
	}
	if e.Op.Owner != nil {
		f |= p.faultsOf(e.Args[0]).strict()
	}
	for _, op := range e.Op.Variants() {
		f |= p.body(op).faults
	}
	return f
}

func (p *pass) builtinFaults(e *core.Builtin) faults {
	var all, passed faults // of the operands, and what an operation that is not total makes of those
	for i, arg := range e.Args {
		f := p.faultsOf(arg)
		all |= f
		if e.Op.TakesNull(i) {
			passed |= f.lenient()
		} else {
			passed |= f.strict()
		}
	}
	switch e.Op.ID {
	case library.And, library.Or, library.Xor, library.Not:
		return all
	case library.IsUndefined, library.IsDefined, library.IsInvalid:
		return all & mayBeMissing
	case library.Equal, library.NotEqual, library.Less, library.LessOrEqual, library.Greater, library.GreaterOrEqual,
		library.IsKindOf, library.IsTypeOf, library.Size, library.IsEmpty, library.NotEmpty,
		library.Includes, library.Excludes, library.IncludesAll, library.ExcludesAll, library.Count:
		return passed
	case library.AsSet, library.AsOrderedSet, library.AsBag, library.AsSequence, library.Excluding, library.Union:
		return passed | all&mayHoldNull
	case library.AllInstances:
		if named, ok := ValueOf(e.Args[0]).(value.Type); ok && types.Is[*types.Class](named.Type) {
			return 0
		}
	case library.Sqrt, library.Power:
		return anyFault
	}
	if e.Op.ID.IsRelational() {
		return passed
	}
	return passed | anyFault&^mayBeMissing
}
