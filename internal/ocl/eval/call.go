package eval

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// calls remembers results so that recursion reaches its least fixed point.
//
// A call that is met again while it runs counts as Endless. Every operation is
// monotone, so a proper value that comes out regardless is final. A missing one
// is only provisional: it is forgotten if a call that was assumed to be endless
// gets a value after all.
type calls struct {
	known       map[callKey]*call
	provisional []callKey
	depth       int
	limit       int // on depth
	made        int
}

type callKey struct {
	op   *core.Operation
	self *value.Object
	args string
}

type call struct {
	result  value.Value // nil while it runs
	assumed bool        // it was met while it ran
	room    int         // how much deeper it was allowed to go
}

func (ev *Evaluator) call(e *core.Call, env *Env) value.Value {
	args, fault := ev.operands(e.Args, env)
	if fault != nil {
		return fault
	}
	key, params := callKey{op: e.Op}, args
	if e.Op.Owner != nil {
		self, ok := args[0].(*value.Object)
		if !ok {
			return value.Invalid
		}
		key, params = callKey{op: e.Op.For(self.Class), self: self}, args[1:]
	}
	if key.op.Body == nil {
		return value.NoBody
	}
	key.args = value.Fingerprint(params)
	return ev.run(key, args)
}

func (ev *Evaluator) run(key callKey, args []value.Value) value.Value {
	c := &ev.calls
	room := c.limit - c.depth
	switch earlier := c.known[key]; {
	case earlier != nil && earlier.result == nil:
		earlier.assumed = true
		return value.Endless
	case earlier != nil && (earlier.result != value.TooDeep || earlier.room >= room):
		return earlier.result
	case room <= 0 || ev.nesting > ev.nestingLimit():
		return value.TooDeep
	}
	c.made += 1 + len(key.args)/64
	if c.made > value.MaxCalls {
		return value.TooLarge
	}

	this, mark, made := &call{room: room}, len(c.provisional), c.made
	c.known[key] = this
	c.depth++
	this.result = ev.eval(key.op.Body, Bind(key.op.Vars, args))
	c.depth--

	if this.assumed && this.result != value.Endless {
		for _, stale := range c.provisional[mark:] {
			delete(c.known, stale)
		}
		c.provisional = c.provisional[:mark]
	}
	switch {
	case this.result == value.TooLarge && c.made > value.MaxCalls && made > value.MaxCalls/2:
		delete(c.known, key) // others had used up the fuel, so it may do better next time
	case value.Missing(this.result):
		c.provisional = append(c.provisional, key)
	}
	return this.result
}
