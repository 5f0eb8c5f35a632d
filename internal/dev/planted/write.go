package planted

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// model writes the model as it is so far.
func (b *builder) model(conditions []string) string {
	var w strings.Builder
	section := func(heading, indent string, entries []string) {
		if len(entries) > 0 {
			w.WriteString(heading + ":\n" + indent + strings.Join(entries, "\n"+indent) + "\n")
		}
	}
	w.WriteString("name: Planted\nenums:\n  Colour: [red, green, blue]\nclasses:\n")
	for _, c := range b.classes {
		fmt.Fprintf(&w, "  %s:\n    abstract: %t\n", c.name, c.abstract)
		if c.super != nil {
			fmt.Fprintf(&w, "    extends: %s\n", c.super.name)
		}
		var attributes, references, operations []string
		invariants := c.invariants
		for _, f := range c.features {
			if f.target == nil {
				attributes = append(attributes, b.declaration(c, f))
			} else {
				references = append(references, b.declaration(c, f))
			}
		}
		switch c {
		case b.root():
			attributes = append(attributes, `flag: "Boolean[0..1]"`)
			invariants = append([]string{"lowered: flag <> true"}, invariants...)
			operations = append(operations, fmt.Sprintf("raise: {do: %q, post: flag <> true}", "self.flag := "+cmp.Or(All(conditions), "true")))
		case b.node():
			operations = append(operations, "depth: {returns: Integer, body: if parent = null then 0 else parent.depth() + 1 endif}")
		}
		section("    attributes", "      ", attributes)
		section("    references", "      ", references)
		section("    operations", "      ", operations)
		section("    invariants", "      ", invariants)
	}
	w.WriteString("associations:\n")
	for _, a := range b.associations {
		section("  "+a.name+":\n    ends", "      ", a.ends)
	}
	section("scope", "  ", b.scope)
	return w.String()
}

// All returns the conjunction of conditions.
func All(conditions []string) string {
	if len(conditions) == 0 {
		return ""
	}
	return "(" + strings.Join(conditions, ") and (") + ")"
}

// declaration gives a feature the tightest bounds that its values allow. A container has no upper one.
func (b *builder) declaration(c *class, f *feature) string {
	if !f.bounded {
		return fmt.Sprintf("%s: %q", f.name, f.typ)
	}
	lower, upper := 0, 1
	for i, o := range c.instances {
		n := len(o.values[f])
		if i == 0 || n < lower {
			lower = n
		}
		upper = max(upper, n)
	}
	bounds := fmt.Sprintf("%d..1", lower)
	if f.many {
		bounds = fmt.Sprintf("%d..%d", lower, max(upper, 2))
	}
	if upper > 3 {
		bounds = fmt.Sprintf("%d..*", min(lower, 1))
	}
	return fmt.Sprintf(`%s: {type: "%s[%s]", ordered: %t%s}`, f.name, f.typ, bounds, f.ordered, f.options)
}

// snapshot writes the root, and those other objects, values and links for which keep says so.
func (b *builder) snapshot(keep func() bool) string {
	dropped := map[string]bool{}
	for _, o := range b.objects[1:] {
		dropped[o.name] = !keep()
	}
	var w strings.Builder
	for _, c := range b.classes {
		heading := c.name + ":\n"
		for _, o := range c.direct {
			if !dropped[o.name] {
				fmt.Fprintf(&w, "%s  %s: {%s}\n", heading, o.name, slots(o, dropped, keep))
				heading = ""
			}
		}
	}
	for _, a := range b.associations {
		heading := a.name + ":\n"
		for _, l := range a.links {
			if slices.ContainsFunc(l, func(e entry) bool { return dropped[e.value] }) || !keep() {
				continue
			}
			fmt.Fprintf(&w, "%s  - {%s}\n", heading, seq.Join(l, ", ", func(e entry) string { return e.key + ": " + e.value }))
			heading = ""
		}
	}
	return w.String()
}

func slots(o *object, dropped map[string]bool, keep func() bool) string {
	var entries []string
	for _, f := range slices.SortedFunc(maps.Keys(o.values), func(f, g *feature) int { return cmp.Compare(f.name, g.name) }) {
		values := slices.DeleteFunc(slices.Clone(o.values[f]), func(v string) bool { return dropped[v] })
		switch {
		case !keep():
		case f.many && (f.target == nil || len(values) > 0):
			entries = append(entries, f.name+": ["+strings.Join(values, ", ")+"]")
		case len(values) > 0:
			entries = append(entries, f.name+": "+values[0])
		}
	}
	return strings.Join(entries, ", ")
}
