package enumerate

import (
	"context"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Coverage says which concrete classes, stored features and literals some snapshots use between them.
type Coverage struct {
	Classes, Features, Literals Share

	unused []use
}

// A Share counts what is used of one kind of thing.
type Share struct {
	Used  int `json:"used"`
	Total int `json:"total"`
}

// A use is the condition that one thing is used.
type use struct {
	name  string
	test  core.Expr
	share *Share
}

// NewCoverage returns the coverage of no snapshot.
func NewCoverage(m *core.Model) *Coverage {
	c := &Coverage{}
	add := func(share *Share, name string, test core.Expr) {
		share.Total++
		c.unused = append(c.unused, use{name, test, share})
	}
	for _, class := range m.Classes {
		if !class.Abstract {
			add(&c.Classes, class.Name, core.InstanceOf(class))
		}
	}
	features := slices.DeleteFunc(m.Stored(), func(f *types.Feature) bool {
		return f.State || f.Target() != nil && f.Target().Hidden || slices.Contains(f.Owner.Ends, f)
	})
	for _, f := range features {
		add(&c.Features, f.String(), core.IsUsed(f))
	}
	for _, enum := range m.Enums {
		for i, name := range enum.Literals {
			var places []core.Expr
			for _, f := range features {
				if f.Elem == enum {
					places = append(places, core.InFeature(f, func(values core.Expr) core.Expr {
						return core.Apply(library.Includes, values, core.Constant(value.Literal{Enum: enum, Index: i}, enum, f.Pos))
					}))
				}
			}
			if places != nil {
				add(&c.Literals, enum.Name+"::"+name, core.AnyOf(places...))
			}
		}
	}
	return c
}

func (c *Coverage) terms() []core.Expr {
	return seq.Map(c.unused, func(u use) core.Expr { return u.test })
}

// Unused names what no snapshot has used.
func (c *Coverage) Unused() []string { return seq.Map(c.unused, func(u use) string { return u.name }) }

// Add counts one more snapshot, and reports whether that uses anything new.
func (c *Coverage) Add(ctx context.Context, s *value.Snapshot) (usesMore bool) {
	used, left := schedule.Evaluate(ctx, s, c.terms()...), c.unused[:0]
	for i, u := range c.unused {
		if used[i] == value.True {
			u.share.Used, usesMore = u.share.Used+1, true
		} else {
			left = append(left, u)
		}
	}
	c.unused = left
	return usesMore
}
