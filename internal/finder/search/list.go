package search

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/solver"
	"github.com/oclfind/oclfind/internal/ocl/canon"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Listing asks for several witnesses of a query: each once up to renaming of objects.
type Listing struct {
	Limit int // 0 for none
	// Classify, unless empty, asks for one witness for each value of these terms, which hold no object.
	Classify []core.Expr
	// Cover asks for a few that between them use every class, feature and literal that can be used.
	Cover bool
	// Yield is given each witness as it is found, and its values of the terms. If it is nil they are only counted.
	Yield func(witness *value.Snapshot, values []value.Value) error
	// Warn, unless nil, is told early why the count will be astronomical.
	Warn func(message string)
}

// A Listed is the result of a Listing. Its verdict is Found if there is any witness, and it has no Witness.
type Listed struct {
	Result
	Count    int
	Complete bool     // no witness is left out
	Unusable []string // what no witness uses, if Cover has completed
}

// A lister is one run of a Listing.
type lister struct {
	*searcher
	Listing
	scope   *scope.Scope
	count   int
	seen    map[digest]bool
	classes [][]value.Value // the values of the terms, for each witness so far
	free    *types.Feature  // see symbolic.Portrait.Free
	skipped bool            // a snapshot was left out because rounding spoils it
}

// A digest stands for a canonical form. Half a SHA-256 has no collision that anybody could find by chance.
type digest [16]byte

// errEnough ends a listing that has reached its limit, or could never end.
var errEnough = errors.New("enough witnesses")

// List finds the witnesses of a query. With a Goal there is no Cover. When ctx ends first, the list is not complete.
func List(ctx context.Context, q Query, listing Listing) (*Listed, error) {
	return guarded(ctx, q, func(s *searcher) (*Listed, error) {
		l := &lister{searcher: s, Listing: listing, seen: map[digest]bool{}}
		reads := listing.Classify
		if len(reads) == 0 {
			reads = featureGoals(q.Model)
		}
		l.scope = s.resolve(reads...)
		whole, listed := l.scope, &Listed{}
		out, err := l.list(listed)
		if err != nil && !errors.Is(err, errEnough) {
			return nil, err
		}
		if l.skipped && out.verdict == None {
			out = spoiltByRounding()
		}
		listed.Result, listed.Count = *s.result(whole, out), l.count
		if l.count == 0 {
			if listed.Complete = out.verdict == None; listed.Complete {
				return listed, s.qualify(&listed.Result, whole, out)
			}
			return listed, nil
		}
		listed.Complete = err == nil && out.verdict == None && l.free == nil
		listed.Verdict, listed.Limit, listed.OrderDependent = Found, "", out.unordered
		listed.Reason = l.remarks(listed, out)
		return listed, nil
	})
}

// list ends in None when no witness is left.
func (l *lister) list(listed *Listed) (outcome, error) {
	if l.Minimal {
		out, err := l.smallest(l.scope)
		if err != nil || out.verdict != Found {
			return out, err
		}
		if out.reason != "" {
			return unknown("time", out.reason), nil
		}
		l.scope = l.scope.AtMost(out.witness.Size())
	}
	if l.Cover {
		return l.cover(listed)
	}
	if len(l.Classify) == 0 && l.Limit == 0 && l.Warn != nil {
		if err := l.warnOfWideNumbers(); err != nil {
			return outcome{}, err
		}
	}
	if len(l.Classify) == 0 && l.Limit > 0 && (l.Seed != nil || l.scope.PossibleLinks() > manyToList) {
		if out, err := l.vary(); err != nil || out.verdict != Found {
			return out, err
		}
	}
	return l.exhaust(false)
}

// manyToList is how many possible links make random witnesses easier to find than the first of all.
const manyToList = 20_000

// exhaust lists the witnesses that are left, or one of each shape that is.
func (l *lister) exhaust(shapes bool) (outcome, error) {
	h := &harvest{lister: l, shapes: shapes}
	p := plan{terms: l.Classify, open: len(l.Classify) == 0, words: min(2*l.Limit, 1<<30), ask: h.ask}
	s := l.with(l.Query, p)
	return s.attempt(l.ctx, l.scope, s.newLayout(), limits{budget: solver.Unlimited, size: circuit.MaxSize})
}

// novel reports whether no snapshot like s has been shown to it before.
func (l *lister) novel(s *value.Snapshot, shape bool) bool {
	view := canon.View{Shape: shape}
	if len(l.Scope.Kept) > 0 {
		view.Named = func(o *value.Object) bool {
			return !o.Class.Hidden && slices.Contains(l.Scope.Names[o.Class][:l.Scope.Kept[o.Class]], o.Name)
		}
	}
	sum := sha256.Sum256(append(view.Key(s), byte(circuit.Bool(shape))))
	known := l.seen[digest(sum[:])]
	l.seen[digest(sum[:])] = true
	return !known
}

// emit passes a witness on.
func (l *lister) emit(witness *value.Snapshot, values []value.Value) error {
	if l.count++; l.Yield != nil {
		if err := l.Yield(witness, values); err != nil {
			return err
		}
	}
	if l.Progress != nil && l.count%64 == 0 {
		l.Progress(fmt.Sprintf("%d snapshots so far", l.count))
	}
	if l.count == l.Limit || l.Limit == 0 && l.free != nil {
		return errEnough
	}
	return nil
}

// remarks says why a list is not complete, or what its being so rests on.
func (l *lister) remarks(listed *Listed, out outcome) string {
	var remarks []string
	switch {
	case l.count == l.Limit:
		return ""
	case l.free != nil:
		key := scope.Member{Class: l.free.Owner, Feature: l.free}
		return fmt.Sprintf("there is no end of snapshots, since %s can hold any string: list its values, as in --scope %[1]s=a,b, or give a --limit", key)
	case !listed.Complete:
		return "there may be more: " + out.reason
	case out.unordered:
		remarks = append(remarks, "the query visits an unordered collection in order, and a snapshot counts if it is a witness under some names")
	}
	for _, entry := range listed.Scope {
		if slices.Contains(out.bounded, entry.Key) {
			remarks = append(remarks, fmt.Sprintf("the list rests on the bound %s=%s", entry.Key, entry.Values))
		}
	}
	return strings.Join(remarks, "; ")
}

// far is a distance from 0 at which a number is taken to be unbounded.
const far = 1 << 24

// warnOfWideNumbers looks for a witness with a number that neither the scope nor a constraint keeps near 0.
func (l *lister) warnOfWideNumbers() error {
	var features []*types.Feature
	var tests []core.Expr
	for _, f := range l.Model.Stored() {
		if f.Elem != types.Integer && f.Elem != types.Real && f.Elem != types.UnlimitedNatural || !l.scope.Unbounded(f) {
			continue
		}
		features, tests = append(features, f), append(tests, inFeature(f, func(values core.Expr) core.Expr {
			return some(values, func(x core.Expr) core.Expr {
				return anyOf([]core.Expr{
					core.Apply(library.Greater, x, constant(value.Int(far), types.Integer)),
					core.Apply(library.Less, x, constant(value.Int(-far), types.Integer)),
				})
			})
		}))
	}
	if len(tests) == 0 {
		return nil
	}
	q := l.asking(l.Invariants, slices.Concat(l.Conditions, condition(anyOf(tests))), l.Refuted)
	out, err := l.with(q, plan{rough: true}).climb(l.scope, stageBudget)
	if out.verdict == Found {
		f := features[max(slices.Index(l.evaluate(out.witness, tests), value.True), 0)]
		key := scope.Member{Class: f.Owner, Feature: f}
		l.Warn(fmt.Sprintf("nothing bounds %s, so the count is astronomical: give a --limit, or a bound such as --scope %[1]s=0..3", key))
	}
	return err
}
