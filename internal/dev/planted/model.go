package planted

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/dev/generate"
)

type class struct {
	name       string
	super      *class
	abstract   bool
	features   []*feature
	paths      []path    // its own features, and the roles that it can navigate
	direct     []*object // its own instances
	instances  []*object // with those of its subclasses
	invariants []string  // as entries of a YAML mapping
}

// A feature is declared once the objects have their values, so that its bounds can fit them.
type feature struct {
	path
	typ     string
	options string // further entries of its YAML mapping
	bounded bool   // its type is followed by bounds
}

// A path is a way from an object to its values or to other objects.
type path struct {
	name          string
	target        *class // nil for an attribute
	many, ordered bool
}

type object struct {
	name   string
	class  *class
	values map[*feature][]string // as YAML
}

// allPaths returns the paths of c with those that it inherits.
func (c *class) allPaths() []path {
	if c == nil {
		return nil
	}
	return slices.Concat(c.super.allPaths(), c.paths)
}

func (b *builder) root() *class { return b.classes[0] }
func (b *builder) node() *class { return b.classes[1] }

// family returns a class and two below it, which are there for associations to redefine.
func (b *builder) family() []*class { return b.classes[2:5] }

func (b *builder) addClasses() {
	b.classes = []*class{{name: "Root"}, {name: "Node"}}
	for i := 2; i < max(b.Classes, 5); i++ {
		c := &class{name: "C" + strconv.Itoa(i) + "x"} // the letter keeps the numbers of objects apart from this one
		switch {
		case i == 3 || i == 4 || i > 4 && b.oneIn(3):
			c.super = generate.Pick(b.Rand, b.classes[2:]...)
		case i > 4:
			c.abstract = b.oneIn(6)
		}
		b.classes = append(b.classes, c)
	}
}

func (b *builder) addObjects() {
	add := func(c *class) {
		o := &object{name: b.name("o"), class: c, values: map[*feature][]string{}}
		b.objects, c.direct = append(b.objects, o), append(c.direct, o)
		for ; c != nil; c = c.super {
			c.instances = append(c.instances, o)
		}
	}
	add(b.root())
	for range max(b.Nodes, 1) {
		add(b.node())
	}
	for _, c := range b.family() {
		add(c)
	}
	for len(b.objects) < b.Objects {
		if c := generate.Pick(b.Rand, b.classes[2:]...); !c.abstract {
			add(c)
		}
	}
}

// populated returns one of some classes that has an instance. It is Node only if that has few,
// since links from and to many objects make a search slow.
func (b *builder) populated(among []*class) *class {
	return generate.Pick(b.Rand, seq.Filter(among, func(c *class) bool { return len(c.instances) > 0 && len(c.instances) <= few })...)
}

// few is how many instances a class may have for the costlier features and conditions.
const few = 20

// declare adds a feature, and gives each instance the values that fill returns.
func (b *builder) declare(c *class, f *feature, fill func() []string) *feature {
	c.features, c.paths = append(c.features, f), append(c.paths, f.path)
	for _, o := range c.instances {
		o.values[f] = fill()
	}
	return f
}

func (b *builder) addFeatures() {
	for i, c := range b.classes {
		if c.super == nil {
			keys := b.Perm(len(c.instances))
			b.declare(c, &feature{path: path{name: "key"}, typ: "Integer"}, func() []string {
				key := keys[0]
				keys = keys[1:]
				return []string{strconv.Itoa(key)}
			})
		}
		if c.super == nil && i > 0 {
			b.contain(c, b.populated(b.classes[:i]))
		}
		if i > 1 && b.oneIn(2) {
			b.addAttribute(c)
		}
		if i > 1 && b.oneIn(2) {
			b.addReference(c, b.populated(b.classes), path{name: b.name("r"), many: b.oneIn(2), ordered: b.oneIn(2)})
		}
	}
	b.addList(b.populated(b.classes))
	b.declare(b.node(), &feature{path: path{name: "name"}, typ: "String"}, func() []string { return []string{generate.Pick(b.Rand, words...)} })
	if len(b.node().instances) <= few {
		b.addReference(b.node(), b.node(), path{name: "next"})
		b.addReference(b.node(), b.node(), path{name: "list", many: true, ordered: true})
	}
}

var words = []string{`""`, "a", "b", "ab", "ba", "abc"}

func none() []string { return nil }

// A case with many nodes has a hub: a node this deep with this many kids. A search that only
// links each node with its neighbours cannot build one, and has to try the whole scope.
const hubDepth, hubKids = 4, 12

// contain makes each instance of c a part of a whole, or of an earlier instance.
func (b *builder) contain(c, whole *class) {
	parts := b.declare(whole, &feature{path: path{b.name("parts"), c, true, b.oneIn(3) && len(c.instances) <= few}, typ: c.name, options: ", containment: true", bounded: true}, none)
	var kids *feature
	if c == b.node() {
		kids = b.declare(c, &feature{path: path{"kids", c, true, false}, typ: c.name, options: ", containment: true, opposite: parent", bounded: true}, none)
		b.declare(c, &feature{path: path{name: "parent", target: c}, typ: c.name, bounded: true}, none)
	}
	order := b.shuffled(c.instances)
	for i, o := range order {
		holder, f := generate.Pick(b.Rand, whole.instances...), parts
		switch {
		case kids == nil || i == 0:
		case len(order) > few && i < hubDepth+hubKids:
			holder, f = order[min(i-1, hubDepth-1)], kids
		case !b.oneIn(4):
			holder, f = order[b.IntN(i)], kids
		}
		holder.values[f] = append(holder.values[f], o.name)
	}
}

func (b *builder) shuffled(objects []*object) []*object {
	objects = slices.Clone(objects)
	b.Shuffle(len(objects), func(i, j int) { objects[i], objects[j] = objects[j], objects[i] })
	return objects
}

func (b *builder) addAttribute(c *class) {
	kind := generate.Pick(b.Rand,
		[]string{"Integer", "-3", "0", "1", "7", "200", "70000"}, []string{"Real", "-0.25", "0.0", "1.5"},
		[]string{"Boolean", "true", "false"}, []string{"Colour", "red", "green", "blue"}, append([]string{"String"}, words...))
	b.declare(c, &feature{path: path{name: b.name("a")}, typ: kind[0], bounded: true}, func() []string {
		return b.some(b.IntN(4), 1, kind[1:], true)
	})
}

// addList adds an attribute that may hold null: in a collection that is its one value, or among its many values.
func (b *builder) addList(c *class) {
	kind := generate.Pick(b.Rand, "Sequence", "Bag", "OrderedSet", "Set")
	unique := kind == "Set" || kind == "OrderedSet"
	f := &feature{path: path{name: b.name("l"), many: true, ordered: kind == "Sequence" || kind == "OrderedSet"}, typ: kind + "(Integer)"}
	if b.oneIn(3) {
		f.typ, f.bounded, f.options = "Integer", true, fmt.Sprintf(", unique: %t, ecore: {nullable: true}", unique)
	}
	b.declare(c, f, func() []string {
		return b.some(b.IntN(4), 3, []string{"null", "0", "1", "5"}, unique)
	})
}

func (b *builder) addReference(c, target *class, p path) {
	p.target, p.ordered = target, p.ordered && p.many
	f, most, unique := &feature{path: p, typ: target.name, bounded: true}, 1, !p.many || !b.oneIn(4)
	if p.many {
		most, f.options = 3, fmt.Sprint(", unique: ", unique)
	}
	names := seq.Map(target.instances, func(o *object) string { return o.name })
	b.declare(c, f, func() []string { return b.some(b.IntN(3), most, names, unique) })
}

// some draws n values, but no more than most.
func (b *builder) some(n, most int, from []string, unique bool) []string {
	var drawn []string
	for range min(n, most) {
		if v := generate.Pick(b.Rand, from...); !unique || !slices.Contains(drawn, v) {
			drawn = append(drawn, v)
		}
	}
	return drawn
}

// chooseScope bounds each class at or near its number of objects.
func (b *builder) chooseScope() {
	bound := func(name string, n int, exact bool) {
		lower, upper := n, n
		if !exact && !b.Pinned {
			lower, upper = generate.Pick(b.Rand, 0, n/2, n), n+b.IntN(2)
		}
		b.scope = append(b.scope, fmt.Sprintf("%s: %d..%d", name, lower, upper))
	}
	for _, c := range b.classes {
		if !c.abstract {
			bound(c.name, len(c.direct), c == b.root() || len(c.direct) > few)
		}
		if c.super == nil && b.Pinned {
			b.scope = append(b.scope, fmt.Sprintf("%s.key: 0..%d", c.name, len(c.instances)))
		}
	}
	for _, a := range b.associations {
		if a.listed {
			bound(a.name, len(a.links), false)
		}
	}
	b.scope = append(b.scope, "String.length: 0..3")
}
