package rebel

import (
	"fmt"
	"maps"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/rebelgen"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// This file translates sets and maps.

// members translates a set, or gives the keys of a map.
func (c *context) members(tree rebelgen.IExpressionContext) term {
	switch t := c.expression(tree); {
	case t.kind == mapping && t.key == broken:
		return term{sort: sort{kind: set}, text: "Set{}"}
	case t.kind == mapping:
		return term{sort: sort{kind: set, element: t.key}, text: t.text + "->collect($entry | $entry.key)->asSet()", inputsRead: t.inputsRead}
	case t.kind == set || t.kind == broken:
		return t
	default:
		c.report(source.TypeMismatch, tree, "this is %s, where a set or a map is needed", t.sort)
		return term{}
	}
}

// element returns a term for what a set or a map holds.
func (c *context) element(k kind, text string) term {
	return term{sort: sort{kind: k}, text: text, currency: literalOf(currency, c.currencies[0])}
}

// iteration translates a variable that ranges over the first of some expressions, and the others as conditions on it.
func (c context) iteration(iterator string, variable rebelgen.INameContext, parts []rebelgen.IExpressionContext) (over sort, t term) {
	elements, name := c.members(parts[0]), c.freeName(variable.GetText())
	if elements.kind == set && elements.element == broken && len(c.errs) == 0 {
		c.report(source.TypeMismatch, parts[0], "an empty set or map that is written out gives %s no type", variable.GetText())
	}
	c.variables = maps.Collect(maps.All(c.variables))
	c.variables[variable.GetText()] = c.element(elements.element, name)
	conditions := seq.Map(parts[1:], func(tree rebelgen.IExpressionContext) string { return c.expect(tree, sort{kind: boolean}).text })
	return elements.sort, single(boolean, "%s->%s(%s | %s)", elements.text, iterator, name, all(conditions...))
}

// alike translates expressions that a set or a map is to hold, and returns their kind.
func (c *context) alike(trees []rebelgen.IExpressionContext) (k kind, texts []string) {
	for _, tree := range trees {
		t := c.expect(tree, sort{kind: k})
		k, texts = sort{kind: k}.merged(sort{kind: c.asPart(t.sort, c.module.pos(tree))}).kind, append(texts, t.text)
	}
	return k, texts
}

func (c *context) setLiteral(tree *rebelgen.ListingContext) term {
	if tree.GetDots() != nil {
		first, last := c.expect(tree.Expression(0), sort{kind: integer}), c.expect(tree.Expression(1), sort{kind: integer})
		return term{sort: sort{kind: set, element: integer}, text: fmt.Sprintf("Set{%s .. %s}", first.text, last.text)}
	}
	k, texts := c.alike(tree.AllExpression())
	return term{sort: sort{kind: set, element: k}, text: "Set{" + strings.Join(texts, ", ") + "}"}
}

// mapLiteral translates keys and values in turn. Of two entries whose keys turn out equal, the later one counts.
func (c *context) mapLiteral(trees []rebelgen.IExpressionContext) term {
	var sides [2][]rebelgen.IExpressionContext
	for i, tree := range trees {
		sides[i%2] = append(sides[i%2], tree)
	}
	key, keys := c.alike(sides[0])
	element, entries := c.alike(sides[1])
	seen := map[string]bool{}
	for i := range entries {
		if seen[keys[i]] && key != broken {
			c.report(source.Duplicate, sides[0][i], "the map has this key twice")
		}
		seen[keys[i]], entries[i] = true, fmt.Sprintf("Tuple{key = %s, value = %s}", keys[i], entries[i])
	}
	t := term{sort: sort{mapping, key, element}, text: "Set{" + strings.Join(entries, ", ") + "}"}
	if len(entries) > 1 && !seq.All(sides[0], isLiteral) {
		if len(entries) > maxDepth {
			c.report(source.Limit, trees[0], "the map has more entries with computed keys than the limit of %d", maxDepth)
			return term{}
		}
		t.text = "Set{" + entries[0] + "}"
		for _, entry := range entries[1:] {
			t.text = overridden(t.text, "Set{"+entry+"}")
		}
	}
	return t
}

func isLiteral(tree rebelgen.IExpressionContext) bool {
	_, ok := tree.GetChild(0).(*rebelgen.ConstantContext)
	return ok
}

// overridden returns the map that has the entries of b, and those of a with other keys.
func overridden(a, b string) string {
	return fmt.Sprintf("(let $old = %s, $new = %s in $old->reject($entry | $new->exists($other | $other.key = $entry.key))->union($new))", a, b)
}

// index translates Specification[key] and map[key]. A key is computed in the state before, unless it has a new of its own.
func (c context) index(tree *rebelgen.IndexContext) term {
	if first := tree.Expression(0); first.GetStart() == first.GetStop() && first.GetStart().GetTokenType() == rebelgen.RebelLexerTYPE {
		return c.instanceOf(decl.Name{Text: first.GetText(), Pos: c.module.pos(first)}, tree.Expression(1))
	}
	entries := c.expression(tree.Expression(0))
	if entries.kind != mapping || entries.key == broken {
		if entries.kind != broken {
			c.report(source.TypeMismatch, tree, "only a specification, or a map with entries, takes a key in brackets")
		}
		return term{}
	}
	c.isNew = false
	key := c.expect(tree.Expression(1), sort{kind: entries.key})
	return c.element(entries.element, fmt.Sprintf("%s->any($entry | $entry.key = %s).value", entries.text, key.text))
}

// combined translates + and - on a set or a map. It returns the zero term if the operator does not take the operands.
func (c *context) combined(tree *rebelgen.BinaryContext, op string, a, b term) term {
	if op != "+" && op != "-" {
		return term{}
	}
	isWhole := a.kind == b.kind && a.fits(b.sort)
	switch {
	case isWhole && op == "-":
		a.text = fmt.Sprintf("(%s - %s)", a.text, b.text)
	case isWhole && a.kind == mapping && a.key != broken && b.key != broken:
		a.text = overridden(a.text, b.text)
	case isWhole:
		a.text = fmt.Sprintf("%s->union(%s)", a.text, b.text)
	case a.kind == set && b.fits(sort{kind: a.element}):
		a.text = fmt.Sprintf("%s->%s(%s)", a.text, map[string]string{"+": "including", "-": "excluding"}[op], b.text)
		b.sort = sort{element: c.asPart(b.sort, c.module.pos(tree))}
	case a.kind == mapping && op == "-" && b.kind == a.key:
		a.text = fmt.Sprintf("%s->reject($entry | $entry.key = %s)", a.text, b.text)
	default:
		return term{}
	}
	a.sort = a.merged(b.sort)
	return a
}
