// Package symbolic evaluates OCL on a snapshot that the solver is yet to choose,
// which gives a circuit. It shares no logic with the evaluator.
package symbolic

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/circuit"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
	"github.com/oclfind/oclfind/internal/scope"
)

// A Layout is what encoders have found out about a query, and the next has to
// know from its start. Each thing starts out cheap, and is made exact the moment
// that an expression could tell the difference.
type Layout struct {
	// Spelled holds the attributes whose strings the query looks inside. The
	// strings of the others are only numbered.
	Spelled map[*types.Feature]bool
	// Words is how many constant strings are compared with numbered ones.
	Words int
	// Chosen is how many numbered strings runs may choose, beside those that the state stores.
	Chosen int
	// OrderSeen holds the classes whose objects the query can tell apart by their names.
	OrderSeen map[*types.Class]bool
	// Unordered says that the query visits an unordered collection in order.
	Unordered bool
	// AnyOrder lets the solver choose that order for each collection. It is set from the start.
	AnyOrder bool
	// Opaque lets the solver choose the results of operations that look inside strings. It is
	// set from the start, and cleared if characters are needed all the same: the circuit is then wrong.
	Opaque bool

	Tuning

	// standIns holds what takes the place of an attribute for a variable whose value a run chooses.
	standIns map[*core.Var]*types.Feature
}

// Tuning switches optimisations of the encoding off, for tests.
type Tuning struct {
	NoRewriting bool // of comparisons between sums
	NoCounting  bool // leave out the bounds that multiplicities and isUnique imply
	NoSlicing   bool // give inputs also to the features that nothing reads
	NoUnary     bool // never use the order encoding for small ranges
}

// NewLayout returns the layout with which to start.
func NewLayout() *Layout {
	return &Layout{Spelled: map[*types.Feature]bool{}, OrderSeen: map[*types.Class]bool{}, standIns: map[*core.Var]*types.Feature{}}
}

// An Encoder builds the circuit of a query in one scope. It is for one
// goroutine, and all its methods that add gates have to run under [circuit.Build].
type Encoder struct {
	*circuit.Circuit
	State *State
	// Stale says that the layout has changed in a way that makes this circuit
	// wrong. The caller has to start again with a new encoder.
	Stale bool

	layout *Layout
	round

	null, invalid, cut *Value
	booleans           [2]*Value
	integers           map[int64]*Value
	atoms              []atom
	atomOf             map[value.Key]*Value
	ids                map[string]int32
	orders             int
	shuffles           map[int32][]*circuit.Int // see Encoder.shuffled
	lexicon            lexicon
	guesses            *guesses // nil unless the layout was Opaque
	automata           map[string]*automaton
	closures           map[string][][]lit
	intervals          map[core.Expr]core.Expr // see withIntervals
}

// A round is what an encoder knows about one unfolding.
type round struct {
	depth       int
	nesting     int
	limits      map[value.Special]bool // what has cut values off, other than recursion
	calls       map[callKey]*Value
	recursion   map[cycleKey]map[callKey]int
	loops       map[loopKey]*Value
	steps       map[loopKey]map[int32]*step
	freeVars    map[core.Expr][]*core.Var
	separations map[*core.Builtin]separation
	earlier     map[*core.AtPre]earlier
}

// New returns an encoder for the snapshots of a scope. It adds gates.
func New(ctx context.Context, sc *scope.Scope, layout *Layout) *Encoder {
	e := &Encoder{
		Circuit: circuit.New(ctx), layout: layout,
		null: &Value{Null: yes}, invalid: &Value{Invalid: yes}, cut: &Value{Cut: yes}, booleans: [2]*Value{boolean(no), boolean(yes)},
		integers: map[int64]*Value{}, atomOf: map[value.Key]*Value{}, ids: map[string]int32{}, closures: map[string][][]lit{},
		automata: map[string]*automaton{},
	}
	if layout.Opaque {
		e.guesses = &guesses{known: map[guessKey]*Value{}, at: map[guessSite][]guess{}}
	}
	e.State = newState(e, sc)
	e.Begin(1)
	return e
}

// Begin starts on a new unfolding. depth also bounds ranges and closures that
// the scope does not. Gates are shared with the earlier unfoldings.
func (e *Encoder) Begin(depth int) {
	e.round = round{
		depth: depth, limits: map[value.Special]bool{}, calls: map[callKey]*Value{}, recursion: map[cycleKey]map[callKey]int{},
		loops: map[loopKey]*Value{}, steps: map[loopKey]map[int32]*step{},
		freeVars: map[core.Expr][]*core.Var{}, separations: map[*core.Builtin]separation{}, earlier: map[*core.AtPre]earlier{},
	}
}

// Layout returns what the encoder and those before it have found out.
func (e *Encoder) Layout() *Layout { return e.layout }

// Limits lists what, other than the unfolding of recursion, has cut a value off since Begin.
func (e *Encoder) Limits() []value.Special {
	reasons := []value.Special{value.TooDeep, value.NoBody, value.Irrational, value.TooLarge}
	return slices.DeleteFunc(reasons, func(s value.Special) bool { return !e.limits[s] })
}

// cutOff returns v, except that it is missing for the given reason where cond holds.
func (e *Encoder) cutOff(v *Value, cond lit, reason value.Special) *Value {
	if cond != no {
		e.limits[reason] = true
	}
	return e.spoil(v, no, cond)
}

// Encode returns the value of an expression that has no free variable, and no recursion.
func (e *Encoder) Encode(x core.Expr) *Value {
	return e.eval(e.withIntervals(x), env{state: e.State.Start})
}

// An env is what an expression is evaluated in.
type env struct {
	state  *Heap
	before *Heap // where the running step was entered; nil outside one
	vars   *binding
}

type binding struct {
	v     *core.Var
	value *Value
	outer *binding
}

func (in env) with(v *core.Var, x *Value) env {
	return env{in.state, in.before, &binding{v, x, in.vars}}
}

func (in env) withAll(vars []*core.Var, values []*Value) env {
	for i, v := range vars {
		in = in.with(v, values[i])
	}
	return in
}

func (in env) lookup(v *core.Var) *Value {
	b := in.vars
	for b.v != v {
		b = b.outer
	}
	return b.value
}

// maxNesting bounds expressions under evaluation, through all calls, to keep within Go's stack.
const maxNesting = 300_000

func (e *Encoder) eval(x core.Expr, in env) *Value {
	e.Spend(4)
	if e.nesting > maxNesting {
		return e.cutOff(e.null, yes, value.TooLarge)
	}
	e.nesting++
	result := e.node(x, in)
	e.nesting--
	return result
}

func (e *Encoder) evalAll(list []core.Expr, in env) []*Value {
	values := make([]*Value, len(list))
	for i, x := range list {
		values[i] = e.eval(x, in)
	}
	return values
}

func (e *Encoder) node(x core.Expr, in env) *Value {
	switch x := x.(type) {
	case *core.Const:
		return e.Constant(x.Value)
	case *core.Ref:
		return in.lookup(x.Var)
	case *core.Let:
		return e.eval(x.Body, in.with(x.Var, e.eval(x.Init, in)))
	case *core.If:
		return e.conditional(x, in)
	case *core.Fallback:
		return e.fallback(e.eval(x.X, in), e.Constant(x.Else))
	case *core.Navigate:
		return on(e, e.eval(x.Source, in), func(a atoms) *Value {
			return e.eachAtom(a, func(id int32) *Value { return in.state.navigate(e.State.slot(id), x) })
		})
	case *core.Part:
		return on(e, e.eval(x.Source, in), func(t *tuple) *Value { return t.parts[slices.Index(t.names, x.Name)] })
	case *core.Tuple:
		return e.strict(e.evalAll(x.Parts, in), always, func(parts []*Value) *Value { return of(&tuple{x.T.(*types.Tuple).Names(), parts}) })
	case *core.Collection:
		return e.literal(x, in)
	case *core.Call:
		return e.call(x, in)
	case *core.Builtin:
		if v := e.separated(x, in); v != nil {
			return v
		}
		return e.builtin(x, in)
	case *core.Loop:
		return e.remembered(x, in, func() *Value {
			return on(e, e.eval(x.Source, in), func(c *collection) *Value { return e.loop(x, c, in) })
		})
	case *core.Iterate:
		return e.remembered(x, in, func() *Value { return e.iterate(x, in) })
	case *core.AtPre:
		return e.atPre(x, in)
	case *core.IsNew:
		return e.isNew(x, in)
	}
	panic("symbolic: unknown kind of expression")
}

func (e *Encoder) conditional(x *core.If, in env) *Value {
	cond := e.eval(x.Cond, in)
	t := cond.truth()
	branches := []branch{{e.Or(cond.Null, cond.Invalid), e.invalid}, {cond.Cut, e.cut}}
	if t.isTrue != no {
		branches = append(branches, branch{t.isTrue, e.eval(x.Then, in)})
	}
	if t.isFalse != no {
		branches = append(branches, branch{t.isFalse, e.eval(x.Else, in)})
	}
	return e.merge(branches...)
}

func (e *Encoder) fallback(v, otherwise *Value) *Value {
	undefined := e.Or(v.Null, v.Invalid)
	if otherwise == e.null && v.Invalid == no || undefined == no {
		return v
	}
	if otherwise == e.null {
		return &Value{Null: undefined, Cut: v.Cut, forms: v.forms}
	}
	t := v.truth()
	if _, isBoolean := as[truth](otherwise); isBoolean == no {
		return e.choose(undefined, otherwise, e.settle(&Value{Cut: v.Cut, forms: slices.Clone(v.forms)}))
	}
	if otherwise.True() == yes {
		t.isTrue = e.Or(t.isFalse, v.Cut).Not()
	} else {
		t.isFalse = e.Or(t.isTrue, v.Cut).Not()
	}
	return e.logical(t, no, no, v.Cut)
}

type loopKey struct {
	x             core.Expr
	state, before *Heap
	vars          string
}

// keyOf returns what the value of x depends on.
func (e *Encoder) keyOf(x core.Expr, in env) loopKey {
	vars, known := e.freeVars[x]
	if !known {
		vars = core.FreeVars(x)
		e.freeVars[x] = vars
	}
	values := make([]*Value, len(vars))
	for i, v := range vars {
		values[i] = in.lookup(v)
	}
	return loopKey{x, in.state, in.before, e.identifyAll(values)}
}

// remembered computes a loop once for each binding of the variables that it
// reads, so that allInstances()->isUnique(name) is not redone for every self.
func (e *Encoder) remembered(x core.Expr, in env, compute func() *Value) *Value {
	key := e.keyOf(x, in)
	result := e.loops[key]
	if result == nil {
		result = compute()
		e.loops[key] = result
	}
	return result
}
