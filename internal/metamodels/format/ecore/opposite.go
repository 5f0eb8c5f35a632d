package ecore

import (
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Navigated collects the names that OCL texts have after a dot.
type Navigated map[string]bool

var afterDot = lazy.Regexp(`\.\s*(?:_')?([\p{L}_][\p{L}\p{M}\p{N}_]*)`)

// Scan adds the names in a text.
func (n Navigated) Scan(text string) {
	for _, match := range afterDot().FindAllStringSubmatch(text, -1) {
		n[match[1]] = true
	}
}

// A oneWay is a reference without an opposite, with the classes that its values can have.
type oneWay struct {
	feature *decl.Feature
	target  *decl.Class
	kinds   []*decl.Class
}

// AddOpposites lets a reference that has no opposite be navigated backwards by
// the name of its class, as Eclipse OCL does. Such an end is a derived feature,
// made only if its name is navigated and can mean nothing else.
func (n Navigated) AddOpposites(m *decl.Model) {
	hierarchy := decl.NewHierarchy(m)
	var kinds map[*decl.Class][]*decl.Class
	for _, class := range m.Classes {
		if !n[class.Name.Text] {
			continue
		}
		if kinds == nil {
			kinds = kindsOf(hierarchy, m)
		}
		var candidates []oneWay
		for _, f := range class.Features {
			targets := hierarchy.Named(f.Type.Text, class.Package)
			if len(targets) == 1 && f.Opposite.Text == "" && f.Derive == nil && !anyHas(hierarchy, kinds[targets[0]], class.Name.Text) {
				candidates = append(candidates, oneWay{f, targets[0], kinds[targets[0]]})
			}
		}
		for _, c := range candidates {
			if !slices.ContainsFunc(candidates, c.yieldsTo) {
				c.target.Features = append(c.target.Features, c.opposite(class))
			}
		}
	}
}

// yieldsTo reports whether another reference makes the way back ambiguous. A containment wins over a plain reference.
func (c oneWay) yieldsTo(other oneWay) bool {
	overlap := slices.ContainsFunc(c.kinds, func(class *decl.Class) bool { return slices.Contains(other.kinds, class) })
	return other.feature != c.feature && overlap && (other.feature.Containment || !c.feature.Containment)
}

func (c oneWay) opposite(owner *decl.Class) *decl.Feature {
	pos := c.feature.Name.Pos
	f := &decl.Feature{
		Name: decl.Name{Text: owner.Name.Text, Pos: pos}, Type: decl.Name{Text: owner.Name.Text, Pos: pos},
		Mult: types.Between(0, types.Unbounded), Transient: true,
	}
	if owner.Package != c.target.Package {
		f.Type.Text = owner.FullName()
	}
	text := fmt.Sprintf("%s.allInstances()->select(x | x.%s->includes(self))", value.QuotePath(f.Type.Text), value.QuoteName(c.feature.Name.Text))
	if c.feature.Containment {
		f.Mult, text = types.Between(0, 1), "let owners = "+text+" in if owners->isEmpty() then null else owners->any(true) endif"
	}
	f.Derive = &decl.Expr{Snippet: source.Generated(pos, text)}
	return f
}

// kindsOf returns, for each class, itself and its subclasses.
func kindsOf(h decl.Hierarchy, m *decl.Model) map[*decl.Class][]*decl.Class {
	kinds := map[*decl.Class][]*decl.Class{}
	for _, class := range m.Classes {
		for _, ancestor := range h.Ancestors(class) {
			kinds[ancestor] = append(kinds[ancestor], class)
		}
	}
	return kinds
}

func anyHas(h decl.Hierarchy, classes []*decl.Class, name string) bool {
	return slices.ContainsFunc(classes, func(class *decl.Class) bool {
		f, _ := h.Feature(class, name)
		return f != nil
	})
}
