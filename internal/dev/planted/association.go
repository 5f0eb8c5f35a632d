package planted

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/dev/generate"
)

type association struct {
	name string
	ends []string // as entries of a YAML mapping
	// listed says that a snapshot lists the links under the association's name.
	listed bool
	links  []link
}

// A link has the objects or qualifier values under the names of roles and qualifiers.
type link []entry

type entry struct{ key, value string }

func (b *builder) addAssociations() {
	for range 1 + b.Classes/20 {
		b.addTernary()
		b.addQualified()
	}
	b.addRedefinitions()
}

// addListed adds an association with a few different links.
func (b *builder) addListed(ends []string, draw func() link) {
	a := &association{name: b.name("A"), ends: ends, listed: true}
	for range 2 + b.IntN(2) {
		if l := draw(); !slices.ContainsFunc(a.links, func(other link) bool { return slices.Equal(l, other) }) {
			a.links = append(a.links, l)
		}
	}
	b.associations = append(b.associations, a)
}

// instance favours the first of a class, so that links share objects and their order shows.
func (b *builder) instance(c *class, favoured bool) string {
	if favoured && !b.oneIn(4) {
		return c.instances[0].name
	}
	return generate.Pick(b.Rand, c.instances...).name
}

// addTernary adds an association of three classes whose last end is ordered.
func (b *builder) addTernary() {
	classes := []*class{b.root(), b.populated(b.classes[2:]), b.populated(b.classes[1:])}
	if slices.ContainsFunc(classes[1].instances, func(o *object) bool { return slices.Contains(classes[2].instances, o) }) {
		// A role could be reached from two ends otherwise.
		classes[2] = b.node()
		if len(b.node().instances) > few {
			return
		}
	}
	roles := []string{b.name("t"), b.name("t"), b.name("t")}
	var ends []string
	for i, c := range classes {
		ends = append(ends, fmt.Sprintf(`%s: {type: "%s[*]", ordered: %t}`, roles[i], c.name, i == 2))
		for j, other := range classes {
			if i != j {
				other.paths = append(other.paths, path{roles[i], c, true, i == 2})
			}
		}
	}
	b.addListed(ends, func() (l link) {
		for i, c := range classes {
			l = append(l, entry{roles[i], b.instance(c, i < 2)})
		}
		return l
	})
}

// addQualified adds a qualified association whose far end is ordered.
func (b *builder) addQualified() {
	from, to := b.populated(b.classes), b.populated(b.classes[1:])
	near, qualifier, far := b.name("q"), b.name("q"), b.name("q")
	from.paths = append(from.paths, path{far, to, true, true}, path{far + "[0]", to, true, true})
	to.paths = append(to.paths, path{near, from, true, false})
	b.addListed([]string{
		fmt.Sprintf(`%s: {type: "%s[*]", qualifiers: {%s: Integer}}`, near, from.name, qualifier),
		fmt.Sprintf(`%s: {type: "%s[*]", ordered: true}`, far, to.name),
	}, func() link {
		return link{{near, b.instance(from, true)}, {qualifier, strconv.Itoa(b.IntN(3) / 2)}, {far, b.instance(to, false)}}
	})
}

// addRedefinitions adds an association, and for two subclasses one each that redefines its first end.
// An object is linked by the association of its nearest class.
func (b *builder) addRedefinitions() {
	holder := b.root()
	if len(b.node().instances) <= few && b.oneIn(2) {
		holder = b.node()
	}
	var redefines string
	roles := map[*class]*feature{}
	for _, c := range b.family() {
		near, far := b.name("d"), b.name("d")
		b.associations = append(b.associations, &association{name: b.name("A"), ends: []string{
			fmt.Sprintf(`%s: {type: "%s[0..1]"%s}`, near, holder.name, redefines), fmt.Sprintf(`%s: "%s[*]"`, far, c.name),
		}})
		if redefines == "" {
			redefines = ", redefines: " + near
		}
		roles[c] = &feature{path: path{name: near, target: holder}}
		c.paths, holder.paths = append(c.paths, roles[c].path), append(holder.paths, path{far, c, true, false})
	}
	for _, o := range b.family()[0].instances {
		c := o.class
		for roles[c] == nil {
			c = c.super
		}
		if !b.oneIn(4) {
			o.values[roles[c]] = []string{b.instance(holder, false)}
		}
	}
}
