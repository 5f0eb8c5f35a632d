package behaviour

import (
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// inheritedPosts returns the postconditions of the operations that a step overrides. As in UML, an override may only
// strengthen them, so each has to hold wherever the preconditions beside it did. USE checks only an operation's own.
func (l *lowering) inheritedPosts(s *core.Step) (posts []*core.Constraint) {
	if l.model.Decl.Dialect == types.USE || s.Op.Owner == nil {
		return nil
	}
	for _, base := range l.model.Operations {
		if base == s.Op || base.Owner == nil || base.Decl == nil || base.Name != s.Op.Name || !base.SameSignature(s.Op) || !s.Op.Owner.Is(base.Owner) {
			continue
		}
		overridden := l.signature(base)
		own := func(e core.Expr) core.Expr { return rebind(e, overridden.Vars, core.Uses(s.Vars, s.Pos), s.Result) }
		var allowed core.Expr
		if pres := l.contract(overridden, base.Decl.Pre); len(pres) > 0 {
			allowed = core.OrElse(atEntry(own(core.Join(library.And, s.Pos, core.Closed(pres)...))), value.False)
		}
		for _, post := range l.contract(overridden, base.Decl.Post) {
			post.Body = onlyIf(allowed, own(post.Body))
			posts = append(posts, post)
		}
	}
	return posts
}

// atEntry returns an expression that reads the state before a step wherever e reads a state.
func atEntry(e core.Expr) core.Expr {
	return core.Rewrite(e, func(e core.Expr) core.Expr {
		if _, isCall := e.(*core.Call); isCall || core.ReadsState(e) {
			return &core.AtPre{Node: core.Node{T: e.Type(), At: e.Pos()}, X: e}
		}
		return e
	})
}
