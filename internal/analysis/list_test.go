package analysis_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/analysis/enumerate"
	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/finder/encode/sym"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// eachListed runs a test on random models of which every instance is known. They have no strings, of which there is no end.
func eachListed(t *testing.T, stream uint64, test func(m *tiny)) {
	for seed := *tinySeed; seed < *tinySeed+uint64(*tinyModels); seed++ {
		for r := rand.New(rand.NewPCG(seed, stream)); ; {
			size := generate.Pick(r, [2]int{1, 4}, [2]int{1, 3}, [2]int{2, 3}, [2]int{2, 3}, [2]int{3, 2})
			m := newTiny(t, seed, r, size[0], size[1])
			if strings.Contains(m.yaml, "'String[") {
				continue
			}
			m.wellFormed, m.complete = generate.Every(m.scope, 1200)
			if m.complete {
				m.instances = slices.DeleteFunc(slices.Clone(m.wellFormed), func(s *value.Snapshot) bool { return !m.isInstance(s) })
				m.Grammar = generate.NewGrammar(m.model, generate.Plain(m.model))
				test(m)
				break
			}
		}
	}
}

// leastSpelling returns the least text of a snapshot over all renamings of the objects that are not kept. It shares nothing with package canon.
func leastSpelling(s *value.Snapshot, kept func(*value.Object) bool) string {
	least, numbers := "", map[*value.Object]int{}
	var number func(rest []*value.Object)
	number = func(rest []*value.Object) {
		if len(rest) > 0 {
			o := rest[0]
			for n := range len(s.Objects) {
				place := s.Objects[n]
				if place.Class == o.Class && (place == o || !kept(o) && !kept(place)) && !slices.Contains(slices.Collect(maps.Values(numbers)), n) {
					numbers[o] = n
					number(rest[1:])
					delete(numbers, o)
				}
			}
			return
		}
		var lines []string
		for _, o := range s.Objects {
			line := s.Objects[numbers[o]].Name
			for _, f := range o.Class.Features {
				line += " " + value.ReplaceObjects(o.Get(f), func(o *value.Object) value.Value { return s.Objects[numbers[o]] }).String()
			}
			lines = append(lines, line)
		}
		if text := strings.Join(slices.Sorted(slices.Values(lines)), "; ") + "."; least == "" || text < least {
			least = text
		}
	}
	number(s.Objects)
	return least
}

func nothingKept(*value.Object) bool { return false }

func (m *tiny) query(conditions ...string) find.Query {
	return find.Query{Query: query.Query{Model: m.model, Scope: m.spec, Invariants: m.model.Invariants, Conditions: m.constraints(conditions...)}}
}

func (m *tiny) fail(format string, args ...any) {
	m.Fatalf("-seed %d, %s: %s\n%s", m.seed, m.model.Decl.Dialect, fmt.Sprintf(format, args...), m.yaml)
}

// compare requires that a listing has exactly one witness for each key of the expected snapshots.
func (m *tiny) compare(what string, q find.Query, listing enumerate.Listing, expected []*value.Snapshot, key func(*value.Snapshot) string) {
	want, got := map[string]bool{}, map[string]bool{}
	for _, s := range expected {
		want[key(s)] = true
	}
	listing.Yield = func(s *value.Snapshot, _ []value.Value) error {
		if got[key(s)] || !want[key(s)] {
			m.fail("%s: %s is a repeat, or no witness", what, key(s))
		}
		got[key(s)] = true
		return nil
	}
	listed, err := enumerate.List(m.Context(), q, listing)
	m.succeed(err)
	if m.recursive && !listed.Complete && listed.Reason.Code == remark.StillUnfolding { // random recursion may outrun every depth
		return
	}
	if !listed.Complete || listed.Count != len(want) || (listed.Verdict == query.Found) != (len(want) > 0) {
		m.fail("%s: %d witnesses, complete is %t (%s), but there are %d", what, listed.Count, listed.Complete, listed.Reason, len(want))
	}
}

// decided returns a term that has a value on every instance, or is shown never to end.
func (m *tiny) decided() string {
	for {
		if term := m.term(); !slices.ContainsFunc(m.values(term), func(v value.Value) bool { return value.Missing(v) && v != value.Endless }) {
			return term
		}
	}
}

func TestCountsEqualBruteForce(t *testing.T) {
	eachListed(t, 2, func(m *tiny) {
		upToNames := func(s *value.Snapshot) string { return leastSpelling(s, nothingKept) }
		q := m.query()
		m.compare("all", q, enumerate.Listing{}, m.instances, upToNames)
		q.Tuning = query.Tuning{Tuning: sym.Tuning{NoCounting: true, NoUnary: true}, NoSymmetry: true, SmallCubes: true}
		m.compare("all, untuned", q, enumerate.Listing{}, m.instances, upToNames)
		q = m.query()
		if len(m.instances) == 0 {
			return
		}
		q.Seed = &m.seed
		if len(m.instances) < 200 {
			m.compare("varied", q, enumerate.Listing{Limit: 1000}, m.instances, upToNames)
		}

		term := m.decided()
		body, values := m.constraints(term)[0].Body, m.values(term)
		m.compare("classified by "+term, m.query(), enumerate.Listing{Classify: []core.Expr{body}}, m.instances, func(s *value.Snapshot) string {
			return value.Fingerprint([]value.Value{eval.New(m.Context(), s).Eval(body, nil)})
		})
		var p puzzle
		picked := generate.Pick(m.Rand, values...)
		m.demand(&p, term, picked)
		q = m.query(p.conditions...)
		q.Refuted = m.constraints(p.refuted...)
		var witnesses []*value.Snapshot
		for i, s := range m.instances {
			if text := slices.Concat(p.conditions, p.refuted)[0]; (m.values(text)[i] == value.True) == (len(p.refuted) == 0) {
				witnesses = append(witnesses, s)
			}
		}
		m.compare(fmt.Sprintf("%+v", p), q, enumerate.Listing{}, witnesses, upToNames)
	})
}

// hasAll reports whether given is among stored, in its order if that counts.
func hasAll(stored, given []value.Value, ordered bool) bool {
	for _, v := range given {
		i := slices.IndexFunc(stored, func(other value.Value) bool { return other.String() == v.String() })
		if i < 0 {
			return false
		}
		if ordered {
			stored = stored[i+1:]
		} else {
			stored = slices.Delete(slices.Clone(stored), i, i+1)
		}
	}
	return true
}

// TestCompletionsEqualBruteForce takes a part of a random well-formed snapshot as the partial one.
func TestCompletionsEqualBruteForce(t *testing.T) {
	eachListed(t, 3, func(m *tiny) {
		if len(m.wellFormed) == 0 || len(m.spec.Links) > 0 {
			return
		}
		whole, partial, places := generate.Pick(m.Rand, m.wellFormed...), &value.Snapshot{}, map[*types.Class]int{}
		for _, o := range whole.Objects {
			if o.Name == generate.ObjectName(m.scope, o.Class, places[o.Class]) && m.Rand.IntN(4) > 0 {
				partial.Add(o.Name, o.Class)
				places[o.Class]++
			}
		}
		var checks []func(*value.Snapshot) bool
		for _, o := range partial.Objects {
			checks = append(checks, func(s *value.Snapshot) bool { return s.Object(o.Name) != nil })
			for _, f := range o.Class.Features {
				var given []value.Value
				stored := whole.Object(o.Name).Stored(f)
				for _, v := range stored {
					if target, ok := v.(*value.Object); ok && partial.Object(target.Name) != nil {
						v = partial.Object(target.Name)
					} else if ok {
						continue
					}
					if m.Rand.IntN(3) > 0 {
						given = append(given, v)
					}
				}
				if m.Rand.IntN(2) == 0 && (len(given) > 0 || len(stored) == 0) {
					o.Append(f, given...)
					checks = append(checks, func(s *value.Snapshot) bool {
						stored := s.Object(o.Name).Stored(f)
						return hasAll(stored, given, f.Kind.Ordered()) && (f.Mult.Many() || len(stored) == len(given))
					})
				}
			}
		}
		partial.Finish()
		m.succeed(m.spec.Keep(partial))
		completions := slices.DeleteFunc(slices.Clone(m.instances), func(s *value.Snapshot) bool {
			return slices.ContainsFunc(checks, func(check func(*value.Snapshot) bool) bool { return !check(s) })
		})
		m.compare("completing "+leastSpelling(partial, func(*value.Object) bool { return true }), m.query(), enumerate.Listing{}, completions, func(s *value.Snapshot) string {
			return leastSpelling(s, func(o *value.Object) bool { return partial.Object(o.Name) != nil })
		})
	})
}

func TestCoverEqualsBruteForce(t *testing.T) {
	eachListed(t, 4, func(m *tiny) {
		uses := func(used map[string]bool, s *value.Snapshot) {
			for _, o := range s.Objects {
				used[o.Class.Name] = true
				for _, f := range o.Class.Features {
					for _, v := range o.Stored(f) {
						used[f.String()] = true
						if f.Elem == m.model.Enums[0] && v != value.Null {
							used[v.String()] = true
						}
					}
				}
			}
		}
		want, got := map[string]bool{}, map[string]bool{}
		for _, s := range m.instances {
			uses(want, s)
		}
		listed, err := enumerate.List(m.Context(), m.query(), enumerate.Listing{Cover: true, Yield: func(s *value.Snapshot, _ []value.Value) error {
			uses(got, s)
			return nil
		}})
		m.succeed(err)
		if !listed.Complete || !maps.Equal(got, want) || slices.ContainsFunc(listed.Unusable, func(name string) bool { return want[name] }) {
			m.fail("the cover uses %v and calls %v unusable, but the instances use %v", got, listed.Unusable, want)
		}
	})
}
