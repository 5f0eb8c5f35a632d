package alloy

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/scope"
)

// The defaults of a scope, and its limits.
const (
	defaultAtoms, defaultBits, defaultLength = 3, 4, 4
	maxBits                                  = 12
	maxAtoms                                 = 10_000
)

// bounds are what a command says of each signature that is no subset, and what follows from that.
type bounds struct {
	most  map[*signature]int
	exact map[*signature]bool
	// reserved is how many atoms the exact signatures below each one take.
	reserved     map[*signature]int
	bits         int // of an integer
	length       int // of a sequence
	leastStrings int // how many strings there are at least
}

// boundsOf follows the rules by which Alloy fills in a scope.
func (w *world) boundsOf(c *commandSyntax) *bounds {
	b := &bounds{most: map[*signature]int{}, exact: map[*signature]bool{}, reserved: map[*signature]int{}, bits: defaultBits, length: unset}
	listed := false
	for _, given := range c.bounds {
		listed = w.give(b, given) || listed
	}
	overall := c.overall
	if overall == unset && !listed {
		overall = defaultAtoms
	}
	declared := slices.DeleteFunc(slices.Clone(w.signatures), (*signature).isSubset)
	for _, s := range declared {
		if most, given := b.most[s]; s.multiplicity == "one" || s.multiplicity == "lone" && (!given || most != 0) {
			b.most[s], b.exact[s] = 1, b.exact[s] || s.multiplicity == "one"
		}
	}
	fromAbove := func(s *signature) bool {
		_, known := b.most[s]
		if most, ok := b.most[s.parent]; ok && !known {
			b.most[s] = most
			return true
		}
		return false
	}
	fromOverall := func(s *signature) bool {
		if _, known := b.most[s]; known || s.parent != w.univ {
			return false
		}
		if overall == unset {
			fail(source.Missing, c.name.Pos, "the scope of this command lacks a bound for %s", s)
		}
		b.most[s] = overall
		return true
	}
	settle := func(rule func(*signature) bool) (changed bool) {
		for again := true; again; changed = changed || again {
			again = false
			for _, s := range declared {
				again = rule(s) || again
			}
		}
		return changed
	}
	for changed := true; changed; {
		changed = settle(b.shareOut) || settle(fromOverall) || settle(fromAbove)
	}
	for _, s := range w.univ.children {
		b.reserve(s)
	}
	b.boundSequences(c)
	return b
}

// give takes one bound of a command, and reports whether it is that of a signature.
func (w *world) give(b *bounds, given boundSyntax) bool {
	at := given.name.Pos
	switch {
	case given.grows:
		fail(source.Unsupported, at, "a scope that grows is not supported: give one number")
	case given.name.Text == "int" || given.name.Text == "Int":
		if given.count > maxBits {
			fail(source.Limit, at, "integers of %d bits are over the limit of %d", given.count, maxBits)
		}
		b.bits = given.count
		return false
	case given.name.Text == "seq":
		b.length = given.count
		return false
	}
	s := w.signatureFor(w.modules[0], given.name)
	earlier, twice := b.most[s]
	switch n := given.count; {
	case n > maxAtoms:
		fail(source.Limit, at, "%d atoms are over the limit of %d", n, maxAtoms)
	case s == w.texts && given.exact:
		b.leastStrings = n
	case s == w.texts:
		fail(source.Invalid, at, "the scope of String has to be exact")
	case s.module == nil || s.isSubset() || s.enum:
		fail(source.Invalid, at, "%s can have no scope, since it is built in, a subset signature or an enumeration", s)
	case twice && earlier != n:
		fail(source.Duplicate, at, "%s has the scope %d already", s, earlier)
	case s.multiplicity == "one" && n != 1, s.multiplicity == "lone" && n > 1, s.multiplicity == "some" && n < 1:
		fail(source.Conflict, at, "%s is declared with %s, so its scope cannot be %d", s, s.multiplicity, n)
	default:
		b.most[s], b.exact[s] = n, b.exact[s] || given.exact
	}
	return true
}

// shareOut gives an abstract signature the sum of its children, or its only child without a bound what the others leave.
func (b *bounds) shareOut(s *signature) bool {
	if !s.abstract || len(s.children) == 0 {
		return false
	}
	var unbounded []*signature
	sum := 0
	for _, child := range s.children {
		most, known := b.most[child]
		if sum += most; !known {
			unbounded = append(unbounded, child)
		}
	}
	switch most, known := b.most[s]; {
	case !known && len(unbounded) == 0:
		b.most[s] = sum
	case known && len(unbounded) == 1:
		b.most[unbounded[0]] = max(most-sum, 0)
	default:
		return false
	}
	return true
}

// reserve makes room in s for the exact signatures below it, and returns how many atoms it takes from its parent for good.
func (b *bounds) reserve(s *signature) int {
	for _, child := range s.children {
		b.reserved[s] += b.reserve(child)
	}
	b.most[s], b.exact[s] = max(b.most[s], b.reserved[s]), b.exact[s] || s.forcedExact
	if b.most[s] > maxAtoms {
		fail(source.Limit, s.name.Pos, "%s has %d atoms in this scope, which is over the limit of %d", s, b.most[s], maxAtoms)
	}
	if b.exact[s] {
		return b.most[s]
	}
	return b.reserved[s]
}

func (b *bounds) boundSequences(c *commandSyntax) {
	longest := max(b.greatest(), 0)
	switch {
	case b.length > longest:
		fail(source.Conflict, c.name.Pos, "with integers of %d bits, no sequence can be longer than %d", b.bits, longest)
	case b.length == unset && c.overall != unset:
		b.length = min(c.overall, longest)
	case b.length == unset:
		b.length = min(defaultLength, longest)
	}
}

// least and greatest are the ends of the integers. With 0 bits there are none.
func (b *bounds) least() int    { return -(1 << b.bits / 2) }
func (b *bounds) greatest() int { return 1<<b.bits/2 - 1 }

// entries lists the bounds that no declaration implies.
func (l *lowering) entries() []scope.Entry {
	var entries []scope.Entry
	for _, s := range l.signatures {
		implied := s.multiplicity == "one" || s.abstract && len(s.children) > 0 && !slices.ContainsFunc(s.children, func(c *signature) bool { return c.multiplicity != "one" })
		if s.isSubset() || implied || s.parent != l.univ && !l.exact[s] && l.most[s] >= l.most[s.parent] {
			continue
		}
		count := strconv.Itoa(l.most[s])
		if !l.exact[s] && l.most[s] > 0 {
			count = "0.." + count
		}
		entries = append(entries, scope.Entry{Key: s.label, Values: count})
	}
	integers := ""
	if l.bits > 0 {
		integers = strconv.Itoa(l.least()) + ".." + strconv.Itoa(l.greatest())
	}
	entries = append(entries, scope.Entry{Key: "Int", Values: cmp.Or(integers, "none")})
	if l.values[l.indices] != nil {
		entries = append(entries, scope.Entry{Key: "seq", Values: "0.." + strconv.Itoa(l.length)})
	}
	if len(l.strings) > 0 {
		entries = append(entries, scope.Entry{Key: "String", Values: strconv.Itoa(len(l.strings))})
	}
	if rounds := strconv.Itoa(l.command.unrolled); l.command.exactly {
		entries = append(entries, scope.Entry{Key: "lurs", Values: rounds})
	} else if l.command.unrolled != unset {
		entries = append(entries, scope.Entry{Key: "lurs", Values: "0.." + rounds})
	}
	return entries
}
