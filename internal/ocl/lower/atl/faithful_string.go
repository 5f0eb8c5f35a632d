package atl

import (
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Java's strings differ from OCL's in two ways. A character beyond U+FFFF is a pair of units, and a change of case can make several characters of one.

const (
	inPairs  = "how Java cuts or orders a text with a character beyond U+FFFF"
	fullCase = "how Java changes the case of a letter such as ß"

	lastBasic = 0xFFFF
)

var (
	cutInUnits  = ofEngine("cutInUnits", inPairs, types.String, types.String, types.Integer, types.Integer)
	unitsOf     = ofEngine("unitsOf", inPairs, types.Collection{Kind: types.Sequence, Elem: types.String})
	sortingKey  = ofEngine("sortingKey", inPairs, types.String)
	lessInUnits = ofEngine("lessInUnits", inPairs, types.Boolean, types.String, types.String)
	pairsBefore = map[library.ID]*core.Operation{
		library.Find:     ofEngine("pairsBeforeFirst", inPairs, types.Integer, types.String, types.String),
		library.FindLast: ofEngine("pairsBeforeLast", inPairs, types.Integer, types.String, types.String),
	}
	caseChanges = map[library.ID]*caseChange{
		library.ToUpper: newCaseChange("Upper", cases.Upper, strings.ToUpper),
		library.ToLower: newCaseChange("Lower", cases.Lower, strings.ToLower),
	}
)

// A caseChange is toUpper or toLower.
type caseChange struct {
	result, length *core.Operation
	// special gives, for each letter that Java and OCL can treat differently, all that either makes of it.
	special func() []specialLetter
}

type specialLetter struct {
	letter rune
	forms  []string
}

func newCaseChange(name string, full func(language.Tag, ...cases.Option) cases.Caser, oneToOne func(string) string) *caseChange {
	special := func() (found []specialLetter) {
		caser := full(language.Und)
		for r := rune(unicode.MaxASCII); r <= lastBasic; r++ {
			if !unicode.In(r, unicode.Lower, unicode.Upper, unicode.Title) {
				continue
			}
			simple, atEnd := oneToOne(string(r)), caser.String("a" + string(r))[1:] // A sigma depends on its place in the word.
			if atEnd != simple {
				found = append(found, specialLetter{r, []string{simple, atEnd}})
			}
		}
		return found
	}
	return &caseChange{ofEngine("full"+name, fullCase, types.String, types.String), ofEngine("lengthOfFull"+name, fullCase, types.Integer, types.String), sync.OnceValue(special)}
}

// lacks returns whether a text has none of the special letters with a form that passes a test.
func (c *caseChange) lacks(text core.Expr, test func(form string) bool) core.Expr {
	var letters []rune
	for _, s := range c.special() {
		if slices.ContainsFunc(s.forms, test) {
			letters = append(letters, s.letter)
		}
	}
	if letters == nil {
		return rewrite.True
	}
	return matches(text, "[^"+string(letters)+"]*")
}

func (c *caseChange) agrees(text core.Expr) core.Expr {
	return c.lacks(text, func(string) bool { return true })
}

// caseTest revises a test of a text whose case has been changed, if that needs less than its very value. It returns nil for another node.
func (r *reviser) caseTest(e *core.Builtin, in *definition) core.Expr {
	for i, operand := range e.Args {
		changed, ok := in.valueOf(operand).(*core.Builtin)
		if !ok || caseChanges[changed.Op.ID] == nil || !byEngine(changed) {
			continue
		}
		c, other := caseChanges[changed.Op.ID], e.Args[len(e.Args)-1-i]
		wanted, isText := constantText(Term{Expr: other})
		switch id := e.Op.ID; {
		case id == library.IsInvalid, (id == library.Equal || id == library.NotEqual) && rewrite.ValueOf(other) == value.Null:
			return core.WithChild(e, i, apply(changed.Op.ID, r.expr(changed.Args[0], in)))
		case (id == library.Equal || id == library.NotEqual) && isText: // A letter matters only if the other side has what it becomes.
			return once(r.expr(changed.Args[0], in), func(s core.Expr) core.Expr {
				safe := c.lacks(s, func(form string) bool { return strings.Contains(wanted, form) })
				return core.WithChild(e, i, rewrite.If(safe, apply(changed.Op.ID, s), c.result.Call(e.At, s)))
			})
		case id == library.Length && byEngine(e): // No letter vanishes.
			return once(r.expr(changed.Args[0], in), func(s core.Expr) core.Expr {
				return rewrite.If(c.agrees(s), r.length(s), apply(library.Max, r.length(s), c.length.Call(e.At, s)))
			})
		}
	}
	return nil
}

// measuring has the operations whose results depend on what counts as one character.
var measuring = []library.ID{
	library.Length, library.Substring, library.SubstringOrEmpty, library.CharAt, library.Find, library.FindLast, library.Characters, library.CompareTexts,
	library.Less, library.LessOrEqual, library.Greater, library.GreaterOrEqual,
}

func measures(e *core.Builtin) bool {
	return slices.Contains(measuring, e.Op.ID) && e.Args[0].Type() == types.String
}

func (r *reviser) differsOnText(e *core.Builtin) bool {
	return (caseChanges[e.Op.ID] != nil || r.pairs && measures(e)) && byEngine(e)
}

func (r *reviser) sortsTexts(e core.Expr) bool {
	loop, ok := e.(*core.Loop)
	return ok && r.pairs && loop.Op.ID == library.SortedBy && loop.Body.Type() == types.String
}

// isLow returns whether a text is ordered alike by units and by characters, whatever it is compared with.
func isLow(text core.Expr) core.Expr { return matches(text, `[\x00-\x{D7FF}]*`) }

func isBasic(text core.Expr) core.Expr { return matches(text, `[\x00-\x{FFFF}]*`) }

// orderly returns a key to sort by, which has no value where Java may order it differently.
func orderly(key core.Expr) core.Expr {
	return once(key, func(key core.Expr) core.Expr { return rewrite.If(isBasic(key), key, sortingKey.Call(key.Pos())) })
}

// length returns the number of units in a text that may be written twice.
func (r *reviser) length(text core.Expr) core.Expr {
	if !r.pairs {
		return apply(library.Length, text)
	}
	pairs := ofEach(library.Select, apply(library.Characters, text), func(c core.Expr) core.Expr {
		return apply(library.Greater, c, Text(string(rune(lastBasic))).Expr)
	})
	return apply(library.Add, apply(library.Length, text), apply(library.Size, pairs))
}

// onText returns the engine's value of a node that differs on text, and whose operands are revised.
func (r *reviser) onText(e *core.Builtin) core.Expr {
	return withOperands(e, func(e *core.Builtin) core.Expr {
		id, s := e.Op.ID, e.Args[0]
		exact := apply(id, e.Args...)
		switch id {
		case library.ToUpper, library.ToLower:
			return rewrite.If(caseChanges[id].agrees(s), exact, caseChanges[id].result.Call(e.At, s))
		case library.Length:
			return r.length(s)
		case library.Characters:
			return rewrite.If(isBasic(s), exact, unitsOf.Call(e.At))
		case library.Substring:
			first, last := e.Args[1], e.Args[2]
			fault := rewrite.Or(outside(first, last), apply(library.Greater, last, r.length(s)))
			return rewrite.If(isBasic(s), exact, rewrite.Unless(fault, cutInUnits.Call(e.At, e.Args...)))
		case library.Find, library.FindLast:
			later := apply(library.Add, exact, apply(library.Abs, pairsBefore[id].Call(e.At, e.Args...)))
			return rewrite.If(rewrite.Or(isBasic(s), apply(library.Equal, exact, integer(0))), exact, later)
		}
		a, b := s, e.Args[1]
		if id == library.Greater || id == library.LessOrEqual {
			a, b = b, a
		}
		inUnits := lessInUnits.Call(e.At, a, b)
		if id == library.LessOrEqual || id == library.GreaterOrEqual {
			inUnits = rewrite.Not(inUnits)
		}
		return rewrite.If(rewrite.Or(apply(library.IsInvalid, exact), isLow(a), isLow(b), rewrite.And(isBasic(a), isBasic(b))), exact, inUnits)
	})
}

// tellsPairs reports whether some conditions can tell a character beyond U+FFFF from two characters that they never name.
// If they cannot, the sources with those two stand for the sources with it, and the engine's way of counting changes no verdict.
func tellsPairs(conditions []core.Expr) bool {
	var tells func(e core.Expr) bool
	tells = func(e core.Expr) bool {
		switch e := e.(type) {
		case *core.Const:
			return beyondBasic(e.Value)
		case *core.Builtin:
			if measured := testsEmptiness(e); measured != nil {
				return tells(measured)
			}
			if measures(e) && !byEngine(e) || e.Op.Pattern && takesOneOfPair(patternOf(Term{Expr: e.Args[1]})) {
				return true
			}
		}
		enum, _ := e.Type().(*types.Enum)
		named := enum != nil && slices.ContainsFunc(enum.Literals, func(name string) bool { return beyondBasic(value.String(name)) })
		return named || slices.ContainsFunc(core.Children(e), tells)
	}
	return slices.ContainsFunc(conditions, tells) ||
		slices.ContainsFunc(core.Reachable(conditions), func(op *core.Operation) bool { return op.Body != nil && tells(op.Body) })
}

// testsEmptiness returns the text whose size a node compares with a constant, if that only asks whether it is empty. Otherwise it returns nil.
func testsEmptiness(e *core.Builtin) core.Expr {
	bound, compares := map[library.ID]int{library.Equal: 0, library.NotEqual: 0, library.Greater: 0, library.GreaterOrEqual: 1}[e.Op.ID]
	if size := rewrite.Operands(e.Args[0], library.Length); compares && size != nil && rewrite.Same(e.Args[1], integer(bound)) {
		return size[0]
	}
	return nil
}

func beyondBasic(v value.Value) bool {
	if list, ok := v.(*value.Collection); ok {
		return slices.ContainsFunc(list.Elems, beyondBasic)
	}
	text, _ := v.(value.String)
	return strings.ContainsFunc(string(text), func(r rune) bool { return r > lastBasic })
}

// takesOneOfPair reports whether a regular expression can match a character beyond U+FFFF, other than in a run of any length
// that takes all of them alike. One that is nil may.
func takesOneOfPair(pattern *syntax.Regexp) bool {
	if pattern == nil {
		return true
	}
	switch pattern.Op {
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return true
	case syntax.OpLiteral, syntax.OpCharClass:
		return slices.ContainsFunc(pattern.Rune, func(r rune) bool { return r > lastBasic })
	case syntax.OpStar:
		each := pattern.Sub[0]
		n := len(each.Rune)
		if each.Op == syntax.OpAnyChar || each.Op == syntax.OpAnyCharNotNL || each.Op == syntax.OpCharClass && n > 0 && each.Rune[n-2] < lastBasic && each.Rune[n-1] == unicode.MaxRune {
			return false
		}
	}
	return slices.ContainsFunc(pattern.Sub, takesOneOfPair)
}
