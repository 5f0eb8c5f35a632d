package generate

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Grammar is all the ways to make an expression of each of some types. It never changes.
type Grammar struct {
	dialect types.Dialect
	sorts   map[string]*sort
	elems   []*sort         // those that it was made from
	values  []*sort         // those and the collections of them
	rows    [][]application // the uses of each row of the library
}

// A sort is a type with the ways to make an expression of exactly that type.
type sort struct {
	types.Type
	name     string
	rows     [][]application // grouped by row, so that one with many signatures is no likelier
	members  []member
	subtypes []*sort
}

// An application is a row with a type for each operand.
type application struct {
	op       *library.Op
	operands []*sort
}

// A member is a feature, an operation of the model or a part of a tuple.
type member struct {
	owner  *sort // nil for an operation without a receiver
	name   string
	called bool
	params []*sort
}

// NewGrammar returns the grammar of m for some types and the collections of
// them. It has each row of m's dialect that takes such operands.
func NewGrammar(m *core.Model, elems []types.Type) *Grammar {
	g := &Grammar{dialect: m.Decl.Dialect, sorts: map[string]*sort{}}
	add := func(t types.Type) {
		if s := g.sort(t); !slices.Contains(g.values, s) {
			g.values = append(g.values, s)
		}
	}
	for _, t := range elems {
		g.elems = append(g.elems, g.sort(t))
		add(t)
		for kind := types.Set; kind <= types.AnyKind; kind++ {
			add(types.Collection{Kind: kind, Elem: t})
		}
	}
	operands := slices.Clone(g.values)
	for _, s := range g.values {
		operands = append(operands, g.sort(types.Meta{Of: s.Type}))
		for _, sub := range g.values {
			if sub != s && types.Conforms(sub.Type, s.Type) && (s.Type != types.Any || slices.Contains(g.elems, sub)) {
				s.subtypes = append(s.subtypes, sub)
			}
		}
	}
	for _, op := range library.All() {
		if op.In(g.dialect) {
			g.addRow(op, operands)
		}
	}
	g.addMembers(m)
	return g
}

func (g *Grammar) sort(t types.Type) *sort {
	name := t.String()
	if g.sorts[name] == nil {
		g.sorts[name] = &sort{Type: t, name: name}
	}
	return g.sorts[name]
}

func (g *Grammar) addMembers(m *core.Model) {
	add := func(result types.Type, m member) { g.sort(result).members = append(g.sort(result).members, m) }
	for _, class := range m.Classes {
		for _, f := range class.Own {
			add(f.Type(), member{owner: g.sort(class), name: f.Name})
		}
	}
	for _, op := range m.Operations {
		if op.Feature != nil || op.Spelling != core.Ordinary {
			continue
		}
		call := member{name: op.Name, called: true, params: seq.Map(op.Params(), func(p *core.Var) *sort { return g.sort(p.Type) })}
		if op.Owner != nil {
			call.owner = g.sort(op.Owner)
		}
		add(op.Returns, call)
	}
	for _, s := range g.elems {
		if tuple, ok := s.Type.(*types.Tuple); ok {
			for _, part := range tuple.Parts {
				add(part.Type, member{owner: s, name: part.Name})
			}
		}
	}
}

// addRow finds the operand types for which the checker chooses op.
func (g *Grammar) addRow(op *library.Op, candidates []*sort) {
	rivals := library.Named(op.Name, op.Form, g.dialect)
	rivals = rivals[:slices.Index(rivals, op)]
	var all []application
	var extend func(operands []*sort, have []types.Type)
	extend = func(operands []*sort, have []types.Type) {
		if len(have) <= len(op.Params) {
			for _, next := range candidates {
				if sensible(op, have, next.Type) {
					extend(append(slices.Clip(operands), next), append(slices.Clip(have), next.Type))
				}
			}
			return
		}
		t := op.Apply(have)
		if t == nil || slices.ContainsFunc(rivals, func(rival *library.Op) bool { return rival.Apply(have) != nil }) {
			return
		}
		all = append(all, application{op, operands})
		if op.ID == library.SortedNullFirst && t.(types.Collection).Kind == types.AnyKind {
			return // the checker knows the kind better than the row does
		}
		result := g.sort(t)
		if len(result.rows) == 0 || result.rows[len(result.rows)-1][0].op != op {
			result.rows = append(result.rows, nil)
		}
		result.rows[len(result.rows)-1] = append(result.rows[len(result.rows)-1], application{op, operands})
	}
	extend(nil, nil)
	if all != nil {
		g.rows = append(g.rows, all)
	}
}

// sensible reports whether an operand of type next is worth trying after those in have.
// Values of unrelated types are never equal, so they would test little.
func sensible(op *library.Op, have []types.Type, next types.Type) bool {
	meta, isType := next.(types.Meta)
	if len(have) == 0 {
		_, wantsType := op.Source.(types.Meta)
		return isType == wantsType && op.Accepts(next) && (op.ID != library.AllInstances || countable(meta.Of))
	}
	pattern, elem := op.Params[len(have)-1], have[0]
	if c, ok := elem.(types.Collection); ok && (op.Form != library.Dot && op.Source != types.Any) {
		elem = c.Elem
	}
	if _, wantsType := pattern.(types.Meta); wantsType || isType {
		return wantsType && isType && related(elem, meta.Of)
	}
	if basic, ok := pattern.(types.Basic); ok && basic != types.Any {
		return types.Conforms(next, basic)
	}
	c, isCollection := next.(types.Collection)
	if _, wantsCollection := pattern.(library.Of); wantsCollection {
		if !isCollection {
			return false
		}
		next = c.Elem
	}
	switch {
	case op.ID == library.Product:
		return true
	case op.Form != library.Iterator:
		return related(elem, next)
	case slices.Contains(closures, op.ID):
		return types.Conforms(next, elem) && (pattern != library.T || !isCollection)
	}
	return true
}

var closures = []library.ID{library.Closure, library.ClosureWithNull}

func related(a, b types.Type) bool {
	if _, many := a.(types.Collection); many && b == types.Any {
		return true
	}
	if _, many := b.(types.Collection); many && a == types.Any {
		return b.(types.Collection).Elem == types.Integer
	}
	return types.Conforms(a, b) || types.Conforms(b, a)
}

func countable(t types.Type) bool {
	switch t.(type) {
	case *types.Class, *types.Enum:
		return true
	}
	return t == types.Boolean || t == types.Any
}
