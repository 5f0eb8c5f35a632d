package cooml

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A place is a part of a property. It applies to each list of objects, one of each of its
// classes, that passes its tests. The first object is this, and each FOR around the place adds more.
type place struct {
	classes   []*class
	tests     []test
	variables map[string]path
	holder    int // the object that stores what an EXI or an OR there leaves open
}

// A path is an object of a place, or a feature of it.
type path struct {
	object  int
	feature *decl.Feature // nil for the object itself
	sort    sort
}

// A test says that a path has a literal or, if there is none, that it equals or includes another.
type test struct {
	path
	literal string
	other   path
}

// A storage is a feature that has a value just where one of some places applies.
type storage struct {
	feature *decl.Feature
	stem    string // the name that was wanted for it
	places  []place
}

func (p place) withClass(c *class) (place, path) {
	p.classes = append(slices.Clip(p.classes), c)
	return p, path{object: len(p.classes) - 1, sort: c.sort()}
}

func (p place) withTest(t test) place {
	p.tests = append(slices.Clip(p.tests), t)
	return p
}

func (p place) withVariable(name string, to path) place {
	p.variables = maps.Collect(maps.All(p.variables))
	p.variables[name] = to
	return p
}

func (at path) dot(f *decl.Feature) path { return path{at.object, f, sort(f.Type.Text)} }

func (p place) holderPath() path { return path{object: p.holder, sort: p.classes[p.holder].sort()} }

// excludes reports whether two places take different sides of an OR that their holder stores.
func (p place) excludes(other place) bool {
	return p.holder == other.holder && slices.ContainsFunc(p.tests, func(a test) bool {
		return a.object == p.holder && slices.ContainsFunc(other.tests, func(b test) bool { return a.path == b.path && a.literal != b.literal })
	})
}

// store returns the path to a feature for a value at a place. Places that exclude each other share one, so that one scope key bounds it.
func (p place) store(name decl.Name, s sort, mult types.Multiplicity) path {
	holder := p.classes[p.holder]
	shared := seq.Find(holder.stored, func(other *storage) bool {
		return other.stem == name.Text && other.feature.Type.Text == string(s) && other.feature.Mult.Many() == mult.Many() && seq.All(other.places, p.excludes)
	})
	if shared == nil {
		shared = &storage{feature: holder.addFeature(name, s, mult), stem: name.Text}
		holder.stored = append(holder.stored, shared)
	}
	shared.places = append(shared.places, p)
	return p.holderPath().dot(shared.feature)
}

// constrainStorage says where a feature has a value, so that each information value has one snapshot.
func (r *reader) constrainStorage(c *class, s *storage) {
	read := "self." + value.QuoteName(s.feature.Name.Text)
	used := strings.Join(seq.Map(s.places, func(p place) string {
		q := r.newQuery()
		q.enter(p, map[int]string{p.holder: "self"})
		return q.exists(0)
	}), " or ")
	switch many := s.feature.Mult.Many(); {
	case used == "true" && !many:
		s.feature.Mult = types.Between(1, 1)
	case many:
		c.require(s.feature.Name, fmt.Sprintf("%s->isEmpty() or %s", read, used))
	default:
		c.require(s.feature.Name, fmt.Sprintf("(%s <> null) = (%s)", read, used))
	}
}

// enter adds the steps that go through the objects to which a place applies, and binds its variables.
// given has the texts of those that are known. It returns the function that reads a path.
func (q *query) enter(p place, given map[int]string) (read func(path) operand) {
	var objects []operand
	read = func(at path) operand {
		o := objects[at.object]
		if at.feature != nil {
			o.text, o.sort = o.text+"."+value.QuoteName(at.feature.Name.Text), at.sort
		}
		return o
	}
	for i, c := range p.classes {
		if known, ok := given[i]; ok {
			objects = append(objects, q.operand(c.sort(), known))
		} else {
			objects = append(objects, q.instanceOf(c))
		}
		for _, t := range p.tests {
			switch {
			case max(t.object, t.other.object) != i:
			case t.literal != "":
				q.filter("%s = %s::%s", read(t.path).text, value.QuoteName(string(t.sort)), value.QuoteName(t.literal))
			case t.feature != nil && t.feature.Mult.Many():
				q.filter("%s->includes(%s)", read(t.path).text, read(t.other).text)
			default:
				q.filter("%s = %s", read(t.path).text, read(t.other).text)
			}
		}
	}
	for name, at := range p.variables {
		q.bound[name] = read(at)
	}
	return read
}
