package verify

import (
	"slices"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// smallArgument is the greatest size of a number in the calls that are tried first.
const smallArgument = 8

// withSmallArguments returns a step with only the calls whose numbers are small, or nil if it has no loop or no such parameter.
// Over wide numbers it can be hard to rule out one round, which keeps the search from a fault in the second.
func withSmallArguments(s *core.Step) *core.Step {
	loops := false
	core.WalkInvoked([]*core.Step{s}, func(statement core.Stmt) {
		_, isLoop := statement.(*core.While)
		loops = loops || isLoop
	})
	small := *s
	for _, v := range s.Vars {
		if v.Type == types.Integer {
			cond := core.Apply(library.LessOrEqual, core.Apply(library.Abs, v.Use(s.Pos)), core.Integer(smallArgument, s.Pos))
			small.Pre = append(slices.Clip(small.Pre), &core.Constraint{Name: s.Name + "::" + v.Name, Pos: s.Pos, Body: cond})
		}
	}
	if !loops || len(small.Pre) == len(s.Pre) {
		return nil
	}
	return &small
}
