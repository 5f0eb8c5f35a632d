package expr

import (
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A long constant range is kept as an interval: the collection of its two ends. Two
// intervals are equal, and ordered, as their ranges are. So that is right in any expression
// which keeps intervals apart from other collections, and asks only what their ends can tell.

// longRange is the length from which that is worth it.
const longRange = 1000

// withIntervals returns an expression with the value of x, and with intervals for the long ranges that allow it.
func (e *Evaluator) withIntervals(x core.Expr) core.Expr {
	if e.intervals[x] != nil {
		return e.intervals[x]
	}
	result := x
	if hasLongRange(x) {
		result = core.Rewrite(x, func(x core.Expr) core.Expr {
			if f := (&rangeFlow{vars: map[*core.Var]paths{}, pairs: map[core.Expr]bool{}}); hasLongRange(x) && f.of(x) == nil && !f.escapes {
				return core.Rewrite(x, f.shorten)
			}
			return x
		})
	}
	e.intervals[x] = result
	return result
}

// constantLength returns the length of a literal that is one range between constants, and else 0.
func constantLength(x core.Expr) int64 {
	c, ok := x.(*core.Collection)
	if !ok || len(c.Items) != 1 || c.Items[0].Last == nil {
		return 0
	}
	first, knownFirst := wholeConstant(c.Items[0].First)
	last, knownLast := wholeConstant(c.Items[0].Last)
	if !knownFirst || !knownLast {
		return 0
	}
	return max(last-first+1, 0)
}

func wholeConstant(x core.Expr) (n int64, ok bool) {
	if number, isNumber := rewrite.ValueOf(x).(value.Number); isNumber {
		n, ok = number.Int64()
	}
	return n, ok && n < 1<<61 && n > -1<<61
}

func hasLongRange(x core.Expr) bool {
	return core.Contains(x, func(x core.Expr) bool { return constantLength(x) >= longRange })
}

// paths say where in a value its ranges are: each step is "/" for the elements or a quoted name for a part, and the last is the range's kind.
type paths []string

func (p paths) behind(step string) paths {
	return seq.Map(p, func(path string) string { return step + path })
}

func (p paths) after(step string) (inner paths) {
	for _, path := range p {
		if rest, ok := strings.CutPrefix(path, step); ok {
			inner = append(inner, rest)
		}
	}
	return inner
}

func (p paths) isRange() bool { return len(p) == 1 && !strings.ContainsAny(p[0], `/"`) }

// A rangeFlow follows the constant ranges of an expression.
type rangeFlow struct {
	vars    map[*core.Var]paths
	pairs   map[core.Expr]bool // the intervals that stand for them by now
	escapes bool               // one gets where an interval would not do
}

// alike returns the paths that all of list have to have.
func (f *rangeFlow) alike(list ...core.Expr) (common paths) {
	for i, x := range list {
		p := f.of(x)
		f.escapes, common = f.escapes || i > 0 && !slices.Equal(p, common), p
	}
	return common
}

func (f *rangeFlow) none(list ...core.Expr) {
	for _, x := range list {
		if f.of(x) != nil {
			f.escapes = true
		}
	}
}

func (f *rangeFlow) of(x core.Expr) (p paths) {
	switch x := x.(type) {
	case *core.Ref:
		return f.vars[x.Var]
	case *core.Let:
		f.vars[x.Var] = f.of(x.Init)
		return f.of(x.Body)
	case *core.If:
		f.none(x.Cond)
		return f.alike(x.Then, x.Else)
	case *core.Part:
		return f.of(x.Source).after(strconv.Quote(x.Name))
	case *core.Tuple:
		for i, name := range x.T.(*types.Tuple).Names() {
			p = append(p, f.of(x.Parts[i]).behind(strconv.Quote(name))...)
		}
		return p
	case *core.Fallback:
		if x.Else == value.Null {
			return f.of(x.X)
		}
	case *core.Collection:
		if constantLength(x) > 0 || f.pairs[x] {
			return paths{x.Kind.String()}
		}
		return f.alike(core.Children(x)...).behind("/")
	case *core.Loop:
		return f.loop(x)
	case *core.Builtin:
		return f.builtin(x)
	}
	f.none(core.Children(x)...)
	return nil
}

func (f *rangeFlow) loop(x *core.Loop) paths {
	source := f.of(x.Source)
	for _, v := range x.Vars {
		f.vars[v] = source.after("/")
	}
	f.none(x.Body)
	switch id := x.Op.ID; {
	case source.isRange() || source != nil && (id == library.Closure || id == library.ClosureWithNull):
		f.escapes = true
	case id == library.AnyOf:
		return source.after("/")
	case id == library.Select, id == library.SortedBy, id == library.SortedNullFirst:
		return source
	}
	return nil
}

func (f *rangeFlow) builtin(x *core.Builtin) paths {
	source := f.of(x.Args[0])
	f.none(x.Args[1:]...)
	switch id := x.Op.ID; {
	case source == nil, id == library.Size, id == library.IsEmpty, id == library.NotEmpty:
	case id == library.First, id == library.Last, id == library.At && !source.isRange():
		return source.after("/")
	case source.isRange() && (id == library.Least || id == library.Greatest):
	case source.isRange() && (id == library.Includes || id == library.Excludes) && x.Args[1].Type() == types.Integer:
	default:
		f.escapes = true
	}
	return nil
}

// shorten turns a range into an interval, and a question to a range into one to its interval.
func (f *rangeFlow) shorten(x core.Expr) core.Expr {
	if constantLength(x) > 0 {
		c := x.(*core.Collection)
		c.Items, f.pairs[c] = []core.Item{{First: c.Items[0].First}, {First: c.Items[0].Last}}, true
		return c
	}
	b, ok := x.(*core.Builtin)
	if !ok || !slices.Contains([]library.ID{library.Size, library.Includes, library.Excludes}, b.Op.ID) || !f.of(b.Args[0]).isRange() {
		return x
	}
	end := func(id library.ID) core.Expr {
		return &core.Builtin{Node: core.Node{T: types.Integer, At: b.At}, Op: library.ByID(id), Args: b.Args[:1]}
	}
	if b.Op.ID == library.Size {
		one := &core.Const{Node: b.Node, Value: value.Int(1)}
		return core.Apply(library.Add, core.Apply(library.Subtract, end(library.Greatest), end(library.Least)), one)
	}
	// The question as it stands is right for an end, for null, and where an operand has no value.
	n := b.Args[1]
	inside := core.Apply(library.And, core.Apply(library.IsDefined, n), core.Apply(library.And,
		core.Apply(library.Less, end(library.Least), n), core.Apply(library.Less, n, end(library.Greatest))))
	found := &core.Const{Node: b.Node, Value: value.Bool(b.Op.ID == library.Includes)}
	return &core.If{Node: b.Node, Cond: inside, Then: found, Else: b}
}
