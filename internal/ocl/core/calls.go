package core

import (
	"slices"

	"github.com/oclfind/oclfind/internal/base/graph"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// callees returns, for each call in e, every operation that it can run. e may be nil.
func callees(e Expr) (ops []*Operation) {
	Walk(e, func(e Expr) {
		if call, ok := e.(*Call); ok {
			ops = append(ops, call.Op.Variants()...)
		}
	})
	return ops
}

// Callees returns what the calls in the body can run.
func (op *Operation) Callees() []*Operation { return callees(op.Body) }

// Reachable returns the operations that evaluating roots can call, the nearer first.
func Reachable(roots []Expr) []*Operation {
	return graph.Reachable(seq.FlatMap(roots, callees), (*Operation).Callees)
}

// Recurses reports whether evaluating roots can call an operation that can call itself.
func Recurses(roots []Expr) bool {
	ops := Reachable(roots)
	component := graph.Components(ops, (*Operation).Callees)
	return slices.ContainsFunc(ops, func(op *Operation) bool {
		return slices.ContainsFunc(op.Callees(), func(callee *Operation) bool { return component[callee] == component[op] })
	})
}

// WalkCalled is Walk for roots and for the bodies of all that they can call.
func WalkCalled(roots []Expr, visit func(Expr)) {
	for _, root := range roots {
		Walk(root, visit)
	}
	for _, op := range Reachable(roots) {
		Walk(op.Body, visit)
	}
}

// Reaches reports whether anything in roots, or in what they can call, passes test.
func Reaches(roots []Expr, test func(Expr) bool) (does bool) {
	WalkCalled(roots, func(e Expr) { does = does || test(e) })
	return does
}

// FeaturesRead returns the stored features that evaluating roots can read.
func FeaturesRead(roots ...Expr) (features []*types.Feature) {
	WalkCalled(roots, func(e Expr) {
		if read, ok := e.(*Navigate); ok {
			features = seq.AppendNew(features, read.Feature)
		}
	})
	return features
}

// Callees returns the steps that the calls in the body can run.
func (s *Step) Callees() (steps []*Step) {
	WalkStmt(s.Body, func(s Stmt) {
		if call, ok := s.(*Invoke); ok {
			steps = append(steps, call.Targets...)
		}
	})
	return steps
}

// Called returns roots and all the steps that they can call, the nearer first.
func Called(roots ...*Step) []*Step { return graph.Reachable(roots, (*Step).Callees) }

// WalkInvoked is WalkStmt for the bodies of roots and of all that they can call.
func WalkInvoked(roots []*Step, visit func(Stmt)) {
	for _, s := range Called(roots...) {
		WalkStmt(s.Body, visit)
	}
}

// ExprsOf returns every expression of roots and of all that they can call.
func ExprsOf(roots ...*Step) []Expr { return seq.FlatMap(Called(roots...), (*Step).Exprs) }
