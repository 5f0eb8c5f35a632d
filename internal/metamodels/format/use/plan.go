package use

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A plan says in which class each operation is written, and under which name. USE has no overloading, no
// overriding of derived features, and no global operation, which is one without a receiver. So a global
// operation is written in the classes that call it, and they call it on self.
type plan struct {
	view    *View
	own     map[types.Type][]*core.Operation
	globals map[types.Type][]*core.Operation
	called  map[*core.Operation]bool
	renames bool // some operation is not written as it is declared

	// module is a superclass for the classes that share a global operation, or nil.
	module  *types.Class
	sharers map[*types.Class]bool

	namesakes map[string][]*core.Operation
	aliases   map[string]string // by signature
}

func receiver(op *core.Operation) types.Type {
	if op.Owner != nil {
		return op.Owner
	} else if op.Receiver != nil {
		return op.Receiver
	}
	return nil
}

func isGlobal(op *core.Operation) bool { return receiver(op) == nil && op.Spelling == core.Ordinary }

func newPlan(v *View) *plan {
	p := &plan{
		view: v, own: map[types.Type][]*core.Operation{}, globals: map[types.Type][]*core.Operation{}, called: map[*core.Operation]bool{},
		sharers: map[*types.Class]bool{}, namesakes: map[string][]*core.Operation{}, aliases: map[string]string{},
	}
	var written []*core.Operation
	for _, op := range v.Model.Operations {
		if op.Spelling == core.DerivedAttribute || op.Spelling == core.Ordinary && (op.Feature == nil || v.Model.Declared[op.Feature] != nil) {
			written, p.namesakes[op.Name] = append(written, op), append(p.namesakes[op.Name], op)
		}
	}
	written = slices.DeleteFunc(written, func(op *core.Operation) bool { return op.Feature != nil && !p.overridden(op.Feature) })
	for _, op := range written {
		p.choose(op)
		if !isGlobal(op) {
			p.own[receiver(op)] = append(p.own[receiver(op)], op)
		}
	}
	callers := p.findCallers()
	for _, op := range written {
		if isGlobal(op) {
			p.place(op, callers[op])
		}
	}
	return p
}

// related reports whether one object can have both operations, so that USE needs them to have different names.
func related(a, b *core.Operation) bool {
	if a.Owner == nil || b.Owner == nil {
		return isGlobal(a) || isGlobal(b) || a.Owner == b.Owner && (types.Conforms(a.Receiver, b.Receiver) || types.Conforms(b.Receiver, a.Receiver))
	}
	return a.Owner.Is(b.Owner) || b.Owner.Is(a.Owner) || slices.ContainsFunc(a.Owner.Concrete, func(c *types.Class) bool { return c.Is(b.Owner) })
}

// overridden reports whether f is a derived feature that shares its name with another, and so is written as an operation.
func (p *plan) overridden(f *types.Feature) bool {
	return f.Derived && slices.ContainsFunc(p.namesakes[f.Name], func(a *core.Operation) bool {
		return a.Feature != nil && slices.ContainsFunc(p.namesakes[f.Name], func(b *core.Operation) bool {
			return b.Feature != nil && a != b && related(a, b)
		})
	})
}

func (p *plan) signature(op *core.Operation) string {
	text := op.Name + "(" + seq.Join(op.Params(), ", ", func(v *core.Var) string { return v.Type.String() }) + ")"
	switch {
	case op.Feature != nil || op.Spelling == core.DerivedAttribute:
		return "derived " + text
	case isGlobal(op):
		return "global " + text
	}
	return text
}

// choose renames op if an earlier operation has the same name and another signature, since USE has no overloading.
func (p *plan) choose(op *core.Operation) {
	signature := p.signature(op)
	p.renames = p.renames || op.Feature != nil || op.Spelling == core.DerivedAttribute
	for _, other := range p.namesakes[op.Name][:slices.Index(p.namesakes[op.Name], op)] {
		if p.aliases[signature] == "" && p.signature(other) != signature && related(op, other) && (other.Feature == nil || p.overridden(other.Feature)) {
			p.view.Spell(op.Name)
			p.aliases[signature], p.renames = p.view.invent(op.Name), true
		}
	}
}

func (p *plan) name(op *core.Operation) string {
	if alias := p.aliases[p.signature(op)]; alias != "" {
		return alias
	}
	return p.view.Spell(op.Name)
}

func (p *plan) featureName(f *types.Feature) string {
	return p.name(&core.Operation{Name: f.Name, Feature: f})
}

// findCallers returns, for each global operation, the types whose expressions call it, directly or through other global operations.
func (p *plan) findCallers() map[*core.Operation][]types.Type {
	callers := map[*core.Operation][]types.Type{}
	var visit func(body core.Expr, from types.Type)
	visit = func(body core.Expr, from types.Type) {
		core.Walk(body, func(e core.Expr) {
			call, ok := e.(*core.Call)
			if !ok {
				return
			}
			for _, op := range call.Op.Variants() {
				p.called[op] = true
			}
			if from != nil && isGlobal(call.Op) && !slices.Contains(callers[call.Op], from) {
				callers[call.Op] = append(callers[call.Op], from)
				visit(call.Op.Body, from)
			}
		})
	}
	m := p.view.Model
	for _, op := range m.Operations {
		visit(op.Body, receiver(op))
	}
	for _, c := range slices.Concat(m.Invariants, m.Others) {
		if c.Class != nil {
			visit(c.Body, c.Class)
		}
	}
	return callers
}

// place chooses the types in which a global operation is written. If several ordinary classes call it, they
// inherit it from the module. An association class or a data type cannot, and gets a copy.
func (p *plan) place(op *core.Operation, callers []types.Type) {
	hosts := slices.DeleteFunc(slices.Clone(callers), func(t types.Type) bool {
		return slices.ContainsFunc(callers, func(other types.Type) bool { return other != t && types.Conforms(t, other) })
	})
	shared := len(hosts) == 0
	for _, host := range hosts {
		if class, ok := host.(*types.Class); ok && len(hosts) > 1 && p.view.AssociationOf(class) == nil {
			p.sharers[class], shared = true, true
		} else {
			p.globals[host] = append(p.globals[host], op)
		}
	}
	if shared {
		p.share(op)
	}
}

// share puts op in the module, and with it the global operations that it calls.
func (p *plan) share(op *core.Operation) {
	if p.module == nil {
		p.module = &types.Class{Name: p.view.invent("Module")}
	}
	if slices.Contains(p.globals[p.module], op) {
		return
	}
	p.globals[p.module] = append(p.globals[p.module], op)
	core.Walk(op.Body, func(e core.Expr) {
		if call, ok := e.(*core.Call); ok && isGlobal(call.Op) {
			p.share(call.Op)
		}
	})
}

// extendsModule reports whether class, which may be nil, has to name the module as a superclass.
func (p *plan) extendsModule(class *types.Class) bool {
	return p.sharers[class] && !slices.ContainsFunc(class.Ancestors[1:], func(c *types.Class) bool { return p.sharers[c] })
}
