// Package planted makes random models around a snapshot that is known to be valid,
// with conditions that the evaluator finds true on it. Any verdict that denies the
// snapshot is then wrong, however large the scope is, so no brute force is needed.
package planted

import (
	"fmt"
	"math/rand/v2"
)

// A Style says how large a case is, and how closely its model describes the snapshot.
type Style struct {
	// Classes, of which there are at least 5, and Objects are about how many there are.
	Classes, Objects int
	// Nodes is how many of the objects are in the one class Node, whose instances contain each other.
	Nodes int
	// Pinned adds invariants for every stored value, so that hardly another snapshot is
	// valid. A search that loses witnesses then loses them all.
	Pinned bool
}

// A Case is a model with a planted snapshot. The models and snapshots are YAML.
type Case struct {
	// Model has the snapshot in its scope. Its operation Root::raise breaks the invariant
	// Root::lowered and its own postcondition where all the conditions are true.
	Model    string
	Snapshot string
	// Part has some of the snapshot's objects, and some of their values and links.
	Part string
	// Objects counts the snapshot's objects. The one instance of Root contains the others.
	Objects int
	// CountObjects is an expression that counts the objects of any snapshot.
	CountObjects string
	// Populated names the classes that have a direct instance.
	Populated []string
	// Conditions are true on the snapshot, whatever its objects are called.
	Conditions []string
	// Hub, unless it is empty, is a further condition that is true on the snapshot. It takes the whole scope to meet.
	Hub string
	// Stricter is Model with one more invariant, which the snapshot breaks and Broken names.
	Stricter, Broken string
}

// A builder makes one case.
type builder struct {
	*rand.Rand
	Style
	classes      []*class // Root and Node come first, and each class after its superclass
	objects      []*object
	associations []*association
	scope        []string
	names        int // how many have been made up
}

// New makes a case. It fails if the model or an expression that it has written cannot be read.
func New(r *rand.Rand, style Style) (*Case, error) {
	b := &builder{Rand: r, Style: style}
	b.addClasses()
	b.addObjects()
	b.addFeatures()
	b.addAssociations()
	b.chooseScope()
	c := &Case{Snapshot: b.snapshot(always), Part: b.snapshot(func() bool { return !b.oneIn(4) }), Objects: len(b.objects), CountObjects: "0"}
	for _, class := range b.classes {
		if class.super == nil {
			c.CountObjects += " + " + class.name + ".allInstances()->size()"
		}
		if len(class.direct) > 0 {
			c.Populated = append(c.Populated, class.name)
		}
	}
	o, err := newObserver(b.model(nil), c.Snapshot)
	if err != nil {
		return nil, err
	}
	b.addInvariants(o)
	c.Conditions = b.conditions(o)
	if b.Nodes > few {
		c.Hub = fmt.Sprintf("Node.allInstances()->exists(x | x.kids->size() >= %d and x.parent.parent <> null)", hubKids)
	}
	c.Model = b.model(c.Conditions)
	c.Broken = b.addBrokenInvariant(o)
	c.Stricter = b.model(c.Conditions)
	return c, o.err
}

func always() bool { return true }

func (b *builder) oneIn(n int) bool { return b.IntN(n) == 0 }

// name returns a name that nothing else has.
func (b *builder) name(stem string) string {
	b.names++
	return fmt.Sprint(stem, b.names)
}
