package scope

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Contradictions are found by interval reasoning on counts, without a solver. Each that is reported is
// certain, but one that takes a case analysis is missed.

// maxReasons is how many entries a contradiction names on either side.
const maxReasons = 8

// A tally is a bound on a number of objects, with the entries and multiplicities that it follows from.
type tally struct {
	n       int
	reasons []string
}

func (t tally) plus(other tally) tally {
	return tally{min(t.n+other.n, MaxCount*maxGrowth), seq.AppendNew(slices.Clone(t.reasons), other.reasons...)}
}

// does returns the reasons as the subject of a verb.
func (t tally) does(verb string) string {
	shown := slices.Clone(t.reasons[:min(len(t.reasons), maxReasons)])
	if more := len(t.reasons) - len(shown); more > 0 {
		shown = append(shown, fmt.Sprintf("%d more", more))
	}
	if last := len(shown) - 1; last > 0 {
		return strings.Join(shown[:last], ", ") + " and " + shown[last] + " " + verb
	}
	return strings.Join(shown, "") + " " + verb + "s"
}

// A census holds lower bounds on the objects of every snapshot in a scope.
type census struct {
	*Scope
	direct map[*types.Class]tally
	all    map[*types.Class]tally // with the instances of subclasses
}

// Contradictions says how the entries of the scope rule out every snapshot, or every instance
// of a class, whatever the invariants are. It returns nil if they are not seen to.
func (sc *Scope) Contradictions() (found []string) {
	if clash := sc.newCensus().clash(); clash != "" {
		found = append(found, "the scope contradicts itself: "+clash)
	}
	found = slices.Concat(found, sc.unfitSettings(), sc.unfitSizes())
	for _, class := range sc.Model.Classes {
		if len(found) > 0 || !sc.needs.sought[class] && class != sc.Root || sc.Most(class.Concrete) == 0 {
			continue
		}
		c := sc.newCensus()
		c.raise(class, tally{1, []string{"one " + class.Name}})
		if clash := c.clash(); clash != "" {
			found = append(found, "the scope has no room for any "+class.Name+": "+clash)
		}
	}
	return found
}

// IsOverfull reports whether the scope is seen to demand more objects than it has room for, and so to have no snapshot.
func (sc *Scope) IsOverfull() bool {
	c := sc.newCensus()
	demands := len(c.direct)+len(c.all) > 0 || slices.ContainsFunc(sc.Groups, func(g Group) bool { return g.Count.Lower > 0 })
	return demands && c.clash() != ""
}

func (sc *Scope) newCensus() census {
	c, pinned := census{sc, map[*types.Class]tally{}, map[*types.Class]tally{}}, sc.pinnedCounts()
	for class, r := range sc.grown {
		switch {
		case pinned[class] > r.Lower && sc.Kept[class] == pinned[class]:
			c.direct[class] = tally{pinned[class], []string{"the partial snapshot"}}
		case pinned[class] > r.Lower:
			c.direct[class] = tally{pinned[class], []string{"the list of links"}}
		case r.Lower > 0:
			c.direct[class] = tally{r.Lower, []string{class.Name + "=" + r.String()}}
		}
	}
	for _, class := range sc.Model.Classes {
		if r := sc.Classes[class]; class.Abstract && r.Lower > 0 {
			c.all[class] = tally{r.Lower, []string{class.Name + "=" + r.String()}}
		}
	}
	return c
}

// raise notes a lower bound on all instances of a class, and reports whether it is news.
func (c census) raise(class *types.Class, t tally) bool {
	if t.n <= c.fewest(class.Concrete).n || t.n <= c.all[class].n {
		return false
	}
	c.all[class] = t
	return true
}

// clash follows mandatory references until more objects are needed than there is room for, and says so.
func (c census) clash() string {
	for round, raised := 0, true; raised && round <= len(c.Model.Classes); round++ {
		if clash := c.overflow(); clash != "" {
			return clash
		}
		raised = c.follow()
	}
	return c.overflow()
}

func (c census) overflow() string {
	exceeds := func(needed, room tally, what string) string {
		switch {
		case needed.n <= room.n:
			return ""
		case len(room.reasons) == 0:
			return fmt.Sprintf("%s %d %s, and no class can have one", needed.does("need"), needed.n, what)
		}
		return fmt.Sprintf("%s %d %s, but %s only %d", needed.does("need"), needed.n, what, room.does("allow"), room.n)
	}
	for _, class := range c.Model.Classes {
		if kept, room := c.Kept[class], c.count(class); kept > room.n {
			return fmt.Sprintf("the partial snapshot has %d of %s, and the scope has room for %d (%s)", kept, class, room.n, room.reasons[0])
		}
		if clash := exceeds(c.direct[class], c.count(class), "of "+class.Name); clash != "" {
			return clash
		}
	}
	for _, class := range c.Model.Classes {
		if _, given := c.Classes[class]; !given && c.all[class].n == 0 {
			continue
		}
		if clash := exceeds(c.fewest(class.Concrete), c.most(class.Concrete), "of "+class.Name); clash != "" {
			return clash
		}
	}
	for _, g := range c.Groups {
		if g.Key != "total" {
			continue
		}
		needed := c.fewest(g.Classes)
		if g.Count.Lower > needed.n {
			needed = g.tally(g.Count.Lower)
		}
		if clash := exceeds(needed, c.most(g.Classes), "objects"); clash != "" {
			return clash
		}
	}
	return ""
}

func (g Group) tally(n int) tally { return tally{n, []string{g.Key + "=" + g.Count.String()}} }

func (c census) count(class *types.Class) tally {
	return tally{c.Counts[class].Upper, []string{class.Name + "=" + c.Counts[class].String()}}
}

func among(some, all []*types.Class) bool {
	return seq.All(some, func(class *types.Class) bool { return slices.Contains(all, class) })
}

func without(all, some []*types.Class) []*types.Class {
	return seq.Filter(all, func(class *types.Class) bool { return !slices.Contains(some, class) })
}

// fewest returns a lower bound on the direct instances of some classes together.
func (c census) fewest(classes []*types.Class) (sum tally) {
	var best tally
	left := classes
	for _, class := range c.widestFirst() {
		if !among(class.Concrete, left) {
			continue
		}
		if len(class.Concrete) == len(classes) { // it competes with the sum of what is below it
			if c.all[class].n > best.n {
				best = c.all[class]
			}
			continue
		}
		sum, left = sum.plus(c.fewest(class.Concrete)), without(left, class.Concrete)
	}
	for _, class := range left {
		sum = sum.plus(c.direct[class])
	}
	if best.n > sum.n {
		return best
	}
	return sum
}

// widestFirst lists the classes that have a bound on all their instances, superclasses before their subclasses.
func (c census) widestFirst() []*types.Class {
	classes := seq.Filter(c.Model.Classes, func(class *types.Class) bool { return c.all[class].n > 0 })
	slices.SortStableFunc(classes, func(a, b *types.Class) int { return len(b.Concrete) - len(a.Concrete) })
	return classes
}

// most returns an upper bound on the direct instances of some classes together.
func (c census) most(classes []*types.Class) (sum tally) {
	groups, left := slices.Clone(c.Groups), classes
	slices.SortStableFunc(groups, func(a, b Group) int { return len(b.Classes) - len(a.Classes) })
	for _, g := range groups {
		if len(g.Classes) > 0 && len(g.Classes) < len(classes) && among(g.Classes, left) {
			sum, left = sum.plus(c.most(g.Classes)), without(left, g.Classes)
		}
	}
	for _, class := range left {
		sum = sum.plus(c.count(class))
	}
	for _, g := range groups {
		if g.Count.Upper <= sum.n && len(classes) > 0 && among(classes, g.Classes) {
			sum = g.tally(g.Count.Upper)
		}
	}
	return sum
}

// follow raises the bounds to what the mandatory references of the objects so far need, and reports whether any has risen.
func (c census) follow() (raised bool) {
	parts := map[*types.Class]tally{}
	for _, f := range c.Model.Stored() {
		if f.Target() == nil {
			continue
		}
		links, each := c.links(f)
		if links.n == 0 {
			continue
		}
		needed := tally{each, links.reasons}
		switch {
		case f.Repeats():
			needed.n = 1
		case f.Containment:
			needed = links
			for _, class := range f.Target().Ancestors {
				parts[class] = parts[class].plus(links)
			}
		case f.Opposite != nil:
			if shared := c.sharers(f.Opposite); shared.n > 0 && links.n > each*shared.n {
				needed = links.plus(shared)
				needed.n = (links.n + shared.n - 1) / shared.n
			}
		}
		raised = c.raise(f.Target(), needed) || raised
	}
	for _, class := range c.Model.Classes {
		raised = c.raise(class, parts[class]) || raised
	}
	return raised
}

// links returns how many links of f there have to be, and how many some one object needs.
func (c census) links(f *types.Feature) (links tally, each int) {
	of := func(holders tally, least int, reason string) tally {
		if holders.n == 0 || least == 0 {
			return tally{}
		}
		each = max(each, least)
		return tally{min(holders.n, MaxCount) * least, seq.AppendNew(slices.Clone(holders.reasons), reason)}
	}
	declared := c.Mult(f).Hull().Lower
	links = of(c.fewest(f.Owner.Concrete), declared, multiplicityOf(f))
	var sized tally
	for _, class := range f.Owner.Concrete {
		if size, given := c.Size(class, f); given && size.Lower > declared {
			sized = sized.plus(of(c.fewest([]*types.Class{class}), size.Lower, c.sizeEntry(class, f)))
		}
	}
	if sized.n > links.n {
		return sized, each
	}
	return links, each
}

// sharers returns how many objects f can hold at most, or 0 if nothing bounds that.
func (c census) sharers(f *types.Feature) tally {
	most := tally{max(c.Mult(f).Hull().Upper, 0), []string{multiplicityOf(f)}}
	size, given := c.Sizes[Member{f.Owner, f}]
	everywhere := seq.All(f.Owner.Concrete, func(class *types.Class) bool {
		own, _ := c.Size(class, f)
		return own.Upper <= size.Upper
	})
	if given && everywhere && (most.n == 0 || size.Upper < most.n) {
		return tally{size.Upper, []string{c.sizeEntry(f.Owner, f)}}
	}
	return most
}

func multiplicityOf(f *types.Feature) string { return fmt.Sprintf("%s[%s]", f, f.Mult) }

// sizeEntry returns the entry that bounds the size of f in class.
func (sc *Scope) sizeEntry(class *types.Class, f *types.Feature) string {
	m, _ := governing(sc.Sizes, class, f)
	return m.String() + ".size=" + sc.Sizes[m].String()
}

// unfitSizes names the sizes that a multiplicity rules out.
func (sc *Scope) unfitSizes() (found []string) {
	for _, class := range sc.Model.Classes {
		for _, f := range class.Features {
			size, given := sc.Sizes[Member{class, f}]
			meets := func(r types.Range) bool { return r.Allows(size.Lower) || size.Allows(r.Lower) }
			if given && f.Mult.Many() && sc.Most(class.Concrete) > 0 && !slices.ContainsFunc(sc.Mult(f), meets) {
				found = append(found, fmt.Sprintf("the scope contradicts the model: %s allows no size that %s does", sc.sizeEntry(class, f), multiplicityOf(f)))
			}
		}
	}
	return found
}

// unfitSettings names the entries that rule out what a partial snapshot stores, each for the first object that it does.
func (sc *Scope) unfitSettings() (found []string) {
	named := map[string]bool{}
	say := func(entry, what string, setting Setting) {
		if !named[entry] {
			named[entry] = true
			found = append(found, fmt.Sprintf("the scope contradicts itself: the partial snapshot has %s in %s.%s, which %s does not allow", what, sc.Name(setting.Slot), setting.Feature.Name, entry))
		}
	}
	for _, setting := range sc.Settings {
		class, f, values := setting.Slot.Class, setting.Feature, setting.Values()
		if size, given := sc.Size(class, f); given && f.Mult.Many() && len(values) > size.Upper {
			say(sc.sizeEntry(class, f), fmt.Sprintf("%d values", len(values)), setting)
		}
		if !types.Is[types.Basic](f.Elem) && !types.Is[*types.Enum](f.Elem) {
			continue
		}
		d, bounded, _ := sc.Domain(class, f, f.Elem)
		key := f.Elem.String()
		if m, own := governing(sc.Values, class, f); own {
			key = m.String()
		}
		for _, v := range values {
			if bounded && v != value.Null && !d.Has(v) {
				say(key+"="+d.String(), v.String(), setting)
			}
		}
	}
	return found
}
