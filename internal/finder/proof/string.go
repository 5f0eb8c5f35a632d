package proof

import (
	"github.com/oclfind/oclfind/internal/finder/logic"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

var stringRules = map[library.ID]rule{
	library.Length: func(o *operation) val { return o.of(o.length(o.args[0])) },
	library.Concat: func(o *operation) val {
		v := o.defined()
		if o.depth == 0 {
			o.defineLength(v.term, func() logic.Sum { return logic.Variable(o.length(o.args[0])).Plus(logic.Variable(o.length(o.args[1]))) })
		}
		return v
	},
	library.Substring: substring, library.Find: find, library.StartsWith: affix, library.EndsWith: affix,
	library.CharAt: partial, library.ToInteger: partial, library.ToReal: partial,
	library.SubstringOrEmpty: (*operation).defined, library.Matches: (*operation).defined,
	library.EqualsIgnoreCase: (*operation).defined,
	library.ToUpper:          (*operation).defined, library.ToLower: (*operation).defined, library.Characters: (*operation).defined,
	library.FindLast: (*operation).defined, library.Trim: (*operation).defined, library.CompareTexts: (*operation).defined,
	library.SubstituteAll: (*operation).defined, library.Tokenize: (*operation).defined, library.Split: (*operation).defined,
	library.SubstituteFirst: partial, library.ReplaceAll: partial, library.ReplaceFirst: partial,
	library.ToBoolean: (*operation).defined, library.ToBooleanAnyCase: (*operation).defined,
}

// lengthOf returns the length of operand i.
func (o *operation) lengthOf(i int) logic.Sum { return logic.Variable(o.length(o.args[i])) }

func substring(o *operation) val {
	if !o.survey.lengths {
		return partial(o)
	}
	first, last := o.number(o.args[1]), o.number(o.args[2])
	outside := o.And(o.AtMost(logic.Int(1), first), o.AtMost(first, last), o.AtMost(last, o.lengthOf(0))).Not()
	x := o.result(o.resultSorts(), outside)
	if o.depth == 0 {
		o.defineLength(x, func() logic.Sum { return last.Minus(first).Plus(logic.Int(1)) })
	}
	return o.unless(never, outside, o.of(x))
}

// find gives 0, or a position from which there is room for what it has found.
func find(o *operation) val {
	return o.solution(never, func(n logic.Sum) lit {
		room := always
		if o.survey.lengths {
			room = o.AtMost(n.Plus(o.lengthOf(1)), o.lengthOf(0).Plus(logic.Int(1)))
		}
		return o.Or(o.SameNumber(n, logic.Sum{}), o.And(o.Less(logic.Sum{}, n), room))
	})
}

// affix is true only of a part that is no longer than the whole.
func affix(o *operation) val {
	v := o.defined()
	if o.survey.lengths {
		o.know(v.term, func() lit { return o.Implies(v.yes, o.AtMost(o.lengthOf(1), o.lengthOf(0))) })
	}
	return v
}

// length returns the term for the length of a string.
func (t *translator) length(s term) term {
	x, isNew := t.apply(symbol{name: "length", typ: types.Integer, sorts: integerSort}, s)
	if isNew {
		t.Define(x, func() lit {
			n := logic.Variable(x)
			return t.And(t.AtMost(logic.Sum{}, n), t.Implies(t.Is(s, stringSort), t.Same(t.AtMost(n, logic.Sum{}), t.Equal(s, t.constant(value.String(""))))))
		})
	}
	return x
}

// defineLength states the length of a string, if the query asks for any.
func (t *translator) defineLength(s term, length func() logic.Sum) {
	if t.survey.lengths {
		t.Define(s, func() lit { return t.Implies(t.Is(s, stringSort), t.SameNumber(logic.Variable(t.length(s)), length())) })
	}
}
