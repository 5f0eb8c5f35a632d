package blocks

import (
	"math"
	"slices"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/blocks/draft"
	"github.com/oclfind/oclfind/internal/finder/blocks/draw"
	"github.com/oclfind/oclfind/internal/finder/blocks/repair"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A census keeps the counts of a draft within the scope, and has all classes grow at the same pace:
// first to their lower bounds, and then in proportion to the room that the scope gives them.
type census struct {
	draft  *draft.Draft
	random *draw.Source
	// classes are those that can have an instance.
	classes []*types.Class
	quotas  map[*types.Class]*quota
	groups  []*group
	// size is how many objects are aimed at, and ceiling how many there may be after the present block.
	size, ceiling int

	// open says that the size has yet to rise, once the lower bounds are met with all that they take.
	open bool
	// leisure is the share of blocks that go to other classes while some lack their lower bound. Without those, the first containers would all be full.
	leisure float64
	// closed allows no object at all.
	closed bool
	// paced keeps each class from using up its upper bound faster than the snapshot grows.
	paced bool

	counted *value.Object // the youngest object when the groups were last counted
}

type quota struct {
	types.Range
	share   float64 // of the objects beyond the lower bounds
	planted int     // how many of its instances have started a block
	groups  []*group
}

type group struct {
	scope.Group
	inner []*group // those whose classes it has too
	count int
	owed  int // to the lower bounds of its classes
}

// spareObjects bounds how many more objects than it must a random snapshot has, unless the scope has a total.
// A large one gets one more for each spareShare objects that it must have.
const spareObjects, spareShare = 30, 2

func newCensus(d *draft.Draft, random *draw.Source, outline *repair.Outline) *census {
	sc := d.Scope
	c := &census{draft: d, random: random, quotas: map[*types.Class]*quota{}, counted: &value.Object{}}
	least, most := 0, 0
	for _, class := range sc.Model.Classes {
		if class.Abstract {
			continue
		}
		q := &quota{Range: sc.Counts[class]}
		c.quotas[class] = q
		if !outline.IsPossible(class) {
			q.Upper = 0
		}
		if q.Upper > 0 {
			c.classes = append(c.classes, class)
		}
		if !class.Hidden {
			least, most = least+q.Lower, most+q.Upper
		}
	}
	lowers, hasTotal := least, false
	for _, g := range sc.Groups {
		c.groups, least = append(c.groups, &group{Group: g}), max(least, g.Count.Lower)
		if g.Key == "total" {
			hasTotal, most = true, min(most, g.Count.Upper)
		}
	}
	for _, g := range c.groups {
		g.inner = seq.Filter(c.groups, func(h *group) bool {
			return h != g && seq.All(h.Classes, func(class *types.Class) bool { return slices.Contains(g.Classes, class) })
		})
		for _, class := range g.Classes {
			c.quotas[class].groups = append(c.quotas[class].groups, g)
		}
	}
	c.size = least
	if !hasTotal && least > scope.ManyObjects && !random.Plain {
		c.size, c.open = least+least/spareShare, true
	} else if !hasTotal {
		most = min(most, least+spareObjects)
	}
	least = max(least, 1)
	if !random.Plain && most >= least && !c.open {
		c.size = least + random.IntN(most-least+1)
	}
	if !random.Plain {
		c.leisure = max(1-float64(lowers)/float64(max(c.size, 1)), 0) / 2
	}
	for _, class := range c.classes {
		// The fewer objects there are, the more the mix differs from one snapshot to the next.
		spread := 0.15 + 4/math.Sqrt(float64(c.size+30))
		q := c.quotas[class]
		q.share = (float64(max(min(q.Upper-q.Lower, c.size), 0)) + 0.01) * (1 + spread*(2*random.Float64()-1))
	}
	return c
}

// recount brings the groups up to date. Objects come and go in the order of a stack, so the youngest tells whether any has.
func (c *census) recount() {
	var youngest *value.Object
	if n := len(c.draft.Objects); n > 0 {
		youngest = c.draft.Objects[n-1]
	}
	if youngest == c.counted {
		return
	}
	c.counted = youngest
	for _, g := range c.groups {
		g.count, g.owed = 0, 0
		for _, class := range g.Classes {
			n := c.draft.Count(class)
			g.count, g.owed = g.count+n, g.owed+max(c.quotas[class].Lower-n, 0)
		}
		c.draft.Spend(len(g.Classes))
	}
}

// lacks returns how many more objects a group needs than the lower bounds of its classes will give it.
func (g *group) lacks() int { return max(g.Count.Lower-g.count-g.owed, 0) }

// paceSlack is by how many objects a class may be ahead of its pace.
const paceSlack = 4

// Allows reports whether one more instance of a class leaves room for all the lower bounds.
func (c *census) Allows(class *types.Class) bool {
	q, n := c.quotas[class], c.draft.Count(class)
	if c.closed || n >= q.Upper || len(c.draft.Objects) >= c.ceiling {
		return false
	}
	if c.paced && q.Upper < c.size && n > paceSlack+q.Upper*len(c.draft.Objects)/c.size {
		return false
	}
	c.recount()
	return seq.All(q.groups, func(g *group) bool {
		reserved := 0
		for _, h := range g.inner {
			if !slices.Contains(q.groups, h) {
				reserved = max(reserved, h.lacks())
			}
		}
		return n < q.Lower && g.count < g.Count.Upper || g.count+g.owed+reserved < g.Count.Upper
	})
}

// Choose returns the class that is furthest behind.
func (c *census) Choose(classes []*types.Class) (chosen *types.Class) {
	c.recount()
	best := math.Inf(1)
	for _, class := range classes {
		if pace := c.pace(class); pace < best {
			chosen, best = class, pace
		}
	}
	return chosen
}

const forcedDiscount = 3

// pace says how far a class has come: below 1 until it has its lower bound, and below 2 until its groups have theirs.
func (c *census) pace(class *types.Class) float64 {
	q, n, jitter := c.quotas[class], c.draft.Count(class), c.random.Float64()
	if n < q.Lower {
		return (float64(n) + jitter) / float64(q.Lower)
	}
	counted := float64(n - q.Lower)
	if !c.random.Plain { // Instances that others have needed count less, or no optional containment would get one.
		counted = (counted + forcedDiscount*float64(min(q.planted, n-q.Lower))) / (1 + forcedDiscount)
	}
	beyond := (counted + 2*jitter) / q.share
	if slices.ContainsFunc(q.groups, func(g *group) bool { return g.Key != "total" && g.lacks() > 0 }) {
		return 1 + beyond/(1+beyond)
	}
	return 2 + beyond
}

// isOwed reports whether an instance of a class would count towards a lower bound that is not met.
func (c *census) isOwed(class *types.Class) bool {
	c.recount()
	q := c.quotas[class]
	return c.draft.Count(class) < q.Lower || slices.ContainsFunc(q.groups, func(g *group) bool { return g.count < g.Count.Lower })
}

// debt returns about how many objects the lower bounds still ask for.
func (c *census) debt() (objects int) {
	c.recount()
	for class, q := range c.quotas {
		objects += max(q.Lower-c.draft.Count(class), 0)
	}
	for _, g := range c.groups {
		objects = max(objects, g.Count.Lower-g.count)
	}
	return objects
}

// population counts the objects, without those that only stand for links.
func (c *census) population() (objects int) {
	for _, class := range c.classes {
		if !class.Hidden {
			objects += c.draft.Count(class)
		}
	}
	return objects
}
