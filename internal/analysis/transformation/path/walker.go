package path

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A walker derives, for any trace, whether evaluating it comes to a problem: to a place at which some test is true.
//
// The conditions are OCL 2.4, where "true or invalid" is true and a value that
// ATL aborts on is invalid. So a condition is true if the problem is reached,
// and false if nothing aborts and it is not; and if it is true, every test on
// the way has a value.
type walker struct {
	traces map[*core.Operation]core.Expr
	// test gives what has to be true after a Checked or at a Mark.
	test    func(place core.Expr) core.Expr
	through map[*core.Operation]bool // the operations from which such a place can be reached
	suffix  string                   // of the operations that it makes
	// free has the variables that test reads and no trace binds. Each operation takes them too.
	free []*core.Var
	// passed, unless nil, gives their values in a call.
	passed []core.Expr
	// aborting, unless nil, has derived where each trace aborts. The problem then counts only if nothing aborts before it.
	aborting *walker

	known map[core.Expr]core.Expr
	ops   map[*core.Operation]*core.Operation
}

func newWalker(traces map[*core.Operation]core.Expr, through map[*core.Operation]bool, suffix string, test func(place core.Expr) core.Expr) *walker {
	return &walker{traces: traces, test: test, through: through, suffix: suffix, known: map[core.Expr]core.Expr{}, ops: map[*core.Operation]*core.Operation{}}
}

// at returns the test of a walker that looks for one mark.
func at(mark *atl.Mark, test core.Expr) func(place core.Expr) core.Expr {
	return func(place core.Expr) core.Expr {
		if place == mark {
			return test
		}
		return rewrite.False
	}
}

var plain = atl.Plain

func (w *walker) reach(e core.Expr) core.Expr {
	if w.known[e] == nil {
		w.known[e] = w.derive(e)
	}
	return w.known[e]
}

func (w *walker) derive(e core.Expr) core.Expr {
	switch e := e.(type) {
	case *atl.Checked:
		return w.inTurn([]core.Expr{e.Expr}, w.test(e))
	case *atl.Mark:
		return w.test(e)
	case *core.If:
		return w.inTurn([]core.Expr{e.Cond}, branch(e.Cond, w.reach(e.Then), w.reach(e.Else)))
	case *core.Let:
		return w.inTurn([]core.Expr{e.Init}, bind(e.Var, e.Init, w.reach(e.Body)))
	case *core.Loop:
		return w.inTurn([]core.Expr{e.Source}, w.someRound(e.Source, e.Vars[0], e.Body))
	case *core.Iterate:
		return w.inTurn([]core.Expr{e.Init, e.Source}, w.fold(e))
	case *core.Call:
		return w.inTurn(e.Args, w.call(e))
	}
	return w.inTurn(children(e), rewrite.False)
}

// inTurn returns whether the problem is reached in one of some traces, or by last after them.
func (w *walker) inTurn(traces []core.Expr, last core.Expr) core.Expr {
	ways := []core.Expr{last}
	for _, trace := range slices.Backward(traces) {
		if w.aborting != nil {
			ways = []core.Expr{rewrite.And(w.survives(trace), rewrite.Or(ways...))}
		}
		ways = slices.Insert(ways, 0, w.reach(trace))
	}
	return rewrite.Or(ways...)
}

// survives returns whether a trace ends without aborting.
func (w *walker) survives(trace core.Expr) core.Expr { return rewrite.Not(w.aborting.known[trace]) }

// branch returns a conditional. It uses "and" instead if the branch has no call, which only an if would keep from being evaluated.
func branch(cond, then, otherwise core.Expr) core.Expr {
	switch {
	case then == rewrite.False && otherwise == rewrite.False:
		return rewrite.False
	case otherwise == rewrite.False && !calls(then):
		return rewrite.And(plain(cond), then)
	case then == rewrite.False && !calls(otherwise):
		return rewrite.And(rewrite.Not(plain(cond)), otherwise)
	}
	return rewrite.If(plain(cond), then, otherwise)
}

func calls(e core.Expr) bool {
	_, isCall := e.(*core.Call)
	return isCall || slices.ContainsFunc(core.Children(e), calls)
}

func bind(v *core.Var, init, body core.Expr) core.Expr {
	if !core.Mentions(body, v) {
		return body
	}
	return core.Bind(v, plain(init), body)
}

// someRound returns whether the body of a loop reaches the problem for some element. If the problem has to come
// first, no element may abort in another way, since the order of objects depends on the file.
func (w *walker) someRound(source core.Expr, v *core.Var, body core.Expr) core.Expr {
	reached := w.reach(body)
	if reached == rewrite.False {
		return reached
	}
	all := atl.Unconverted(plain(source))
	some := core.Quantify(library.Exists, all, v, reached)
	if w.aborting == nil {
		return some
	}
	return rewrite.And(some, core.Quantify(library.ForAll, all, v, rewrite.Or(reached, w.survives(body))))
}

// fold returns whether the body of an iterate reaches the problem. If that depends on the
// accumulator, it runs the fold again with a flag beside it, which stops it.
func (w *walker) fold(e *core.Iterate) core.Expr {
	reached := w.reach(e.Body)
	if reached == rewrite.False || !core.Mentions(reached, e.Acc) && (w.aborting == nil || !core.Mentions(w.survives(e.Body), e.Acc)) {
		return w.someRound(e.Source, e.Var, e.Body)
	}
	pair := types.NewTuple(types.Part{Name: "acc", Type: e.Acc.Type}, types.Part{Name: "reached", Type: types.Boolean})
	node, state := core.Node{T: pair, At: e.At}, &core.Var{Name: "state", Type: pair}
	tuple := func(acc, reached core.Expr) core.Expr {
		return &core.Tuple{Node: node, Parts: []core.Expr{acc, reached}}
	}
	round := core.Bind(e.Acc, core.PartOf(state.Use(e.At), "acc"), rewrite.If(reached, tuple(core.Null(e.At), rewrite.True), tuple(plain(e.Body), rewrite.False)))
	return core.PartOf(&core.Iterate{
		Node: node, Source: plain(e.Source), Var: e.Var, Acc: state,
		Init: tuple(plain(e.Init), rewrite.False), Body: rewrite.If(core.PartOf(state.Use(e.At), "reached"), state.Use(e.At), round),
	}, "reached")
}

// call returns whether a call reaches the problem, by an operation that takes the same arguments and says so.
func (w *walker) call(e *core.Call) core.Expr {
	if !w.through[e.Op] {
		return rewrite.False
	}
	op := w.ops[e.Op]
	if op == nil {
		op = &core.Operation{Name: e.Op.Name + "$" + w.suffix, Pos: e.Op.Pos, Vars: slices.Concat(e.Op.Vars, w.free), Returns: types.Boolean}
		w.ops[e.Op] = op
		op.Body = w.reach(w.traces[e.Op])
	}
	more := core.Uses(w.free, e.At)
	if w.passed != nil {
		more = w.passed
	}
	return op.Call(e.At, append(seq.Map(e.Args, plain), more...)...)
}
