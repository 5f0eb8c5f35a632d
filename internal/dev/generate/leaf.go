package generate

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// leaf returns a small expression, which mostly reads a variable or a feature.
func (g *Generator) leaf(s *sort) string {
	switch n := g.Rand.IntN(60); {
	case n == 0 && g.dialect != types.USE:
		return g.as(s, "invalid")
	case n < 3 && g.Loose:
		return "null"
	case n < 3:
		return "oclUndefined(" + s.name + ")"
	case n < 15 && s.subtypes != nil:
		return g.as(s, g.leaf(Pick(g.Rand, s.subtypes...)))
	case n < 50:
		if text := g.read(s); text != "" {
			return text
		}
	}
	return g.literal(s, 0)
}

// read returns a variable or a part of one, the inner variables more often, or nothing.
func (g *Generator) read(s *sort) string {
	var found []string
	for _, v := range slices.Backward(g.Vars) {
		if types.Identical(v.Type, s.Type) {
			found = append(found, v.Name, v.Name)
		}
		if c, many := v.Type.(types.Collection); many {
			if types.Identical(c.Elem, s.Type) {
				found = append(found, v.Name+"->asSequence()->"+Pick(g.Rand, "first()", "last()"))
			}
			if s.Type == types.Integer {
				found = append(found, Pick(g.Rand, v.Name+"->size()", "("+v.Name+"->size() + 1)"))
			}
		}
		for _, m := range s.members {
			if !m.called && types.Conforms(v.Type, m.owner.Type) {
				found = append(found, v.Name+"."+m.name)
			}
		}
		if found != nil && !g.oneIn(4) {
			break
		}
	}
	if found == nil {
		return ""
	}
	return Pick(g.Rand, found...)
}

// literal returns a literal whose parts nest up to depth, or what comes nearest for a type that has none.
func (g *Generator) literal(s *sort, depth int) string {
	switch t := s.Type.(type) {
	case types.Collection:
		return g.collection(s, t, depth)
	case *types.Tuple:
		return "Tuple{" + seq.Join(t.Parts, ", ", func(part types.Part) string { return part.Name + " = " + g.expr(g.sort(part.Type), depth) }) + "}"
	case *types.Class:
		if text := g.read(s); text != "" && !g.oneIn(4) {
			return text
		}
		return s.name + ".allInstances()->any(" + g.expr(g.sort(types.Boolean), depth) + " or true)"
	}
	return g.constant(s)
}

// words are strings that the string operations tell apart, or do not.
var words = []string{"", "a", "a", "b", "A", "ab", "aB", "ä", "Äß", "1", "-2", "0.5", "1e1", "+0", "a\nb", "😀", "ǅ", "true", "TRUE"}

var constants = map[types.Type][]string{
	types.Boolean:          {"true", "false"},
	types.Integer:          {"0", "1", "1", "1", "2", "2", "2", "3", "(-1)", "(-2)", "0", "3", "7", "100", "(-2147483649)", "18446744073709551616"},
	types.Real:             {"0.0", "1.0", "0.5", "2.0", "(-1.5)", "2.25", "0.1", "(1 / 3)"},
	types.UnlimitedNatural: {"(*)", "(let u : UnlimitedNatural = 2 in u)"},
}

func (g *Generator) constant(s *sort) string {
	if enum, ok := s.Type.(*types.Enum); ok {
		return enum.Name + "::" + Pick(g.Rand, enum.Literals...)
	}
	switch s.Type {
	case types.String:
		return value.Quote(Pick(g.Rand, words...))
	case types.Any:
		return g.as(s, g.leaf(Pick(g.Rand, s.subtypes...)))
	}
	if texts := constants[s.Type]; texts != nil {
		return Pick(g.Rand, texts...)
	}
	return g.leaf(s)
}

func (g *Generator) collection(s *sort, t types.Collection, depth int) string {
	if t.Kind == types.AnyKind {
		t.Kind = types.Kind(g.Rand.IntN(int(types.AnyKind)))
		return g.as(s, g.expr(g.sort(t), depth))
	}
	elem := g.elementOf(s)
	if _, isClass := t.Elem.(*types.Class); isClass && g.oneIn(2) {
		return elem.name + ".allInstances()" + [...]string{"", "->asOrderedSet()", "->asBag()", "->asSequence()"}[t.Kind]
	}
	items := make([]string, Pick(g.Rand, 0, 1, 1, 2, 2, 2, 2, 3, 3))
	for i := range items {
		switch {
		case types.Conforms(types.Integer, t.Elem) && g.oneIn(8):
			items[i] = g.span(depth)
		case elem.subtypes != nil && g.oneIn(2):
			items[i] = g.expr(Pick(g.Rand, elem.subtypes...), depth)
		default:
			items[i] = g.expr(elem, depth)
		}
	}
	return s.name + "{" + strings.Join(items, ", ") + "}"
}

// span returns a range that is short, though the bounds may not show it.
func (g *Generator) span(depth int) string {
	from, to := g.expr(g.sort(types.Integer), depth), g.expr(g.sort(types.Integer), depth)
	switch g.Rand.IntN(6) {
	case 0:
		return from + ".." + from + " + 1"
	case 1:
		return from + ".max(-1).." + to + ".min(2)"
	case 2:
		return from + ".mod(2).." + to + ".mod(3)"
	}
	return "1.." + to + ".mod(4)"
}
