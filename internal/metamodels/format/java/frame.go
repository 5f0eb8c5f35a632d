package java

import (
	"math"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A permission lets a method change a field of one object, or of all if that is nil. For elements it may have a range.
type permission struct {
	field               *field
	object, first, last core.Expr
}

// A frame is what a call may write, in the objects that there were before it. Its expressions are evaluated before the call.
type frame struct {
	applies core.Expr
	allowed []permission
	at      *node
	reason  string // the word that makes it
}

func (m *method) pureFrame(applies core.Expr) frame {
	return frame{applies: applies, at: m.place(), reason: "pure"}
}

// frames returns those of the cases that apply.
func (b *builder) frames(cases []applicable) (all []frame) {
	m := b.method
	if pure := seq.Find(m.overridden(m.owner), (*method).pure); pure != nil {
		all = []frame{pure.pureFrame(core.Truth(true, b.step.Pos))}
		cases = nil
	}
	for _, c := range cases {
		if fr := b.assignable(c); fr.at != nil {
			all = append(all, fr)
		}
	}
	if m.constructor {
		for i := range all {
			all[i].allowed = append(all[i].allowed, everyField(b.self(m.place()), b.concrete(m.owner)...)...)
		}
	}
	return all
}

// assignable returns the frame of a case, which has no place if the case allows every write.
func (b *builder) assignable(c applicable) frame {
	fr, everything := frame{applies: c.applies, reason: "assignable"}, false
	b.within(c.specificationCase, func(clause *node) {
		if clause.Kind != "assignable" {
			return
		}
		fr.at = clause
		for _, n := range clause.All("expression") {
			if n.Text == `\everything` {
				everything = true
			} else if n.Text != `\nothing` {
				fr.allowed = append(fr.allowed, seq.Map(b.permissions(n), permission.defined)...)
			}
		}
	})
	if everything {
		return frame{}
	}
	return fr
}

// defined returns a permission that covers nothing where the location is undefined.
func (p permission) defined() permission {
	if _, isVariable := p.object.(*core.Ref); p.object != nil && !isVariable {
		p.object = core.OrElse(p.object, value.Null)
	}
	if p.first != nil {
		p.first, p.last = core.OrElse(p.first, value.Int(math.MaxInt32)), core.OrElse(p.last, value.Int(-1))
	}
	return p
}

// everyField lets a method write the fields that an object has if it is of one of some classes.
func everyField(x typed, classes ...*class) []permission {
	var fields []*field
	for _, ancestor := range seq.FlatMap(classes, func(c *class) []*class { return c.ancestors }) {
		fields = seq.AppendNew(fields, ancestor.fields...)
	}
	return seq.Map(fields, func(f *field) permission { return permission{field: f, object: x.Expr} })
}

func (b *builder) permissions(n *node) []permission {
	if b.method.constructor && (n.Kind == "word" && !b.name(n).isStatic() || len(n.Parts) > 0 && n.Parts[0].Text == "this") {
		return nil // The new object is always assignable.
	}
	if n.Kind != "all" && n.Kind != "range" {
		switch p := b.locate(n, nil); {
		case p.isStatic():
			return []permission{{field: p.field}}
		case p.field != nil:
			return []permission{{field: p.field, object: p.object.Expr}}
		case p.index.Expr != nil && p.object.t.class != nil:
			return []permission{{p.object.t.class.fields[0], p.object.Expr, p.index.Expr, p.index.Expr}}
		}
		return nil // A parameter or a constant is no location of the heap.
	}
	if c := b.className(n.Parts[0]); c != nil && n.Kind == "all" {
		return seq.Map(seq.Filter(c.fields, func(f *field) bool { return f.static }), func(f *field) permission { return permission{field: f} })
	}
	x := b.expression(n.Parts[0])
	if x.t.class == nil || n.Kind == "range" && x.t.elem == nil {
		fail(source.TypeMismatch, n, "an object or an array is expected")
	}
	if n.Kind == "range" {
		end := func(i int) core.Expr { return b.convert(b.expression(n.Parts[i]), bigintType, n).Expr }
		return []permission{{x.t.class.fields[0], x.Expr, end(1), end(2)}}
	}
	return everyField(x, x.t.class)
}

func (p place) isStatic() bool { return p.field != nil && p.field.static }
