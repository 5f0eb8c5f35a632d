// Package enumerate lists the witnesses of a query, each once up to the names of its objects.
package enumerate

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/work"
	"github.com/oclfind/oclfind/internal/finder/circuit"
	"github.com/oclfind/oclfind/internal/finder/growth"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/finder/schedule"
	"github.com/oclfind/oclfind/internal/ocl/canon"
	"github.com/oclfind/oclfind/internal/ocl/core"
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
	Warn func(remark.Remark)
}

// A Listed is the result of a Listing. Its verdict is Found if there is any witness, and it has no Witness.
// It has a Limit if that, and not the Listing's own, has cut the list short.
type Listed struct {
	find.Result
	Count    int
	Complete bool     // no witness is left out
	Unusable []string // what no witness uses, if Cover has completed
}

// A lister is one run of a Listing.
type lister struct {
	Listing
	ctx     context.Context
	problem query.Problem
	seed    *uint64
	count   int
	seen    map[digest]bool
	classes [][]value.Value // the values of the terms, for each witness so far
	free    *types.Feature  // one that can hold any string, so that the list has no end
	skipped [][]value.Value // the values of the terms, for each snapshot that was left out because rounding spoils it
}

// A digest stands for a canonical form. Half a SHA-256 has no collision that anybody could find by chance.
type digest [16]byte

// errEnough ends a listing that has reached its limit, or could never end.
var errEnough = errors.New("enough witnesses")

// List finds the witnesses of a query. With a Goal there is no Cover. When ctx ends first, the list is not complete.
func List(ctx context.Context, q find.Query, listing Listing) (*Listed, error) {
	return query.Run(&q.Settings, func() (*Listed, error) {
		reads := listing.Classify
		if len(reads) == 0 {
			reads = find.FeatureUses(q.Model)
		}
		whole, listed := q.ResolveFixed(reads...), &Listed{}
		l := &lister{Listing: listing, ctx: ctx, problem: whole, seed: q.Seed, seen: map[digest]bool{}}
		last, err := l.list(listed, q.Minimal)
		if errors.Is(err, errEnough) {
			last.Verdict, last.Stop = query.Found, query.Stop{}
		} else if err != nil {
			return nil, err
		}
		if last.Verdict == query.None && slices.ContainsFunc(l.skipped, l.lacks) {
			last.Verdict, last.Stop = query.Unknown, schedule.SpoiltByRounding
		}
		if doubt := q.Doubt(); last.Verdict == query.None && doubt.Limit != "" {
			last.Verdict, last.Stop = query.Unknown, doubt
		}
		if l.free != nil && l.count != l.Limit {
			last.Limit = query.Size
		}
		last.Witness = nil
		listed.Result, listed.Count, listed.Complete = *find.Describe(whole, last), l.count, last.Verdict == query.None && l.free == nil
		switch {
		case l.count > 0:
			listed.Verdict, listed.OrderDependent, listed.Remarks = query.Found, last.Unordered, l.remarks(listed)
		case listed.Complete:
			q.Effort = new(growth.Alone(q.Query).Fixed())
			none, err := find.Pursue(ctx, q, whole, last)
			if err == nil && q.Prove {
				err = find.Insist(ctx, none)
			}
			if err != nil {
				return nil, err
			}
			if none.Verdict == query.Found { // It is a witness only under names that no list gives.
				none = find.Describe(whole, query.Result{Stop: growth.OtherOrders})
			}
			listed.Result, listed.Complete = *none, none.Limit != query.Order
		}
		return listed, nil
	})
}

// lacks reports whether no witness so far has these values of the terms. Without terms there are no classes, and so it is true.
func (l *lister) lacks(values []value.Value) bool {
	return !slices.ContainsFunc(l.classes, func(class []value.Value) bool { return slices.EqualFunc(class, values, value.Equal) })
}

// list ends in None when no witness is left.
func (l *lister) list(listed *Listed, minimal bool) (query.Result, error) {
	if minimal {
		smallest, err := find.Smallest(l.ctx, l.problem, work.Unlimited)
		if err != nil || smallest.Verdict != query.Found {
			return smallest, err
		}
		if smallest.Reason.Text != "" {
			return query.Result{Stop: query.Stop{Limit: query.GaveUp(l.ctx).Limit, Reason: smallest.Reason}}, nil
		}
		l.problem.Bounds = l.problem.Bounds.AtMost(smallest.Witness.Size())
	}
	switch {
	case l.Cover:
		return l.cover(listed)
	case len(l.Classify) > 0:
	case l.Limit == 0 && l.Warn != nil:
		if err := l.warnOfWideNumbers(); err != nil {
			return query.Result{}, err
		}
	case l.Limit > 0 && (l.seed != nil || l.problem.Bounds.PossibleLinks() > manyToList):
		if result, err := l.vary(); err != nil || result.Verdict != query.Found {
			return result, err
		}
	}
	return l.exhaust(false)
}

// manyToList is how many possible links make random witnesses easier to find than the first of all.
const manyToList = 20_000

// maxRepeats is after how many samples in a row that give no new shape the scope is taken to have few.
const maxRepeats = 8

// vary lists witnesses that differ in shape while there are any, and then some random ones
// of the same shapes. It ends in Found if there may be more.
func (l *lister) vary() (query.Result, error) {
	var seed uint64
	if l.seed != nil {
		seed = *l.seed
	}
	sampler := find.NewSampler(l.problem.In(l.problem.Bounds.FixingLength()), seed, 0) // A list that ends has to have the count of its scope.
	// sampleWhile passes witnesses on until too many in a row are not new.
	sampleWhile := func(isNew func(*value.Snapshot) bool) (result query.Result, err error) {
		for repeats := 0; repeats < maxRepeats && err == nil; {
			result, err = sampler.Next(l.ctx)
			if result.Verdict != query.Found {
				break
			}
			repeats++
			if isNew(result.Witness) {
				repeats, err = 0, l.emit(result.Witness, nil)
			}
		}
		return result, err
	}
	result, err := sampleWhile(func(s *value.Snapshot) bool { return l.novel(s, true) && l.novel(s, false) })
	if err != nil || result.Verdict != query.Found {
		return result, err
	}
	if result, err := l.exhaust(true); err != nil || result.Verdict != query.None {
		return result, err
	}
	return sampleWhile(func(s *value.Snapshot) bool { return l.novel(s, false) })
}

// novel reports whether no snapshot like s has been shown to it before.
func (l *lister) novel(s *value.Snapshot, shape bool) bool {
	if display := l.problem.Model.Display; display != nil { // Two witnesses are alike if a user sees no difference.
		s = display.Convert(s)
	}
	view := canon.View{Shape: shape}
	if spec := l.problem.Scope; len(spec.Kept) > 0 {
		view.Named = func(o *value.Object) bool {
			return !o.Class.Hidden && slices.Contains(spec.Names[o.Class][:spec.Kept[o.Class]], o.Name)
		}
	}
	sum := sha256.Sum256(append(view.Key(s), byte(circuit.Bool(shape))))
	known := l.seen[digest(sum[:])]
	l.seen[digest(sum[:])] = true
	return !known
}

// emit passes a witness on.
func (l *lister) emit(witness *value.Snapshot, values []value.Value) error {
	l.count++
	if l.Yield != nil {
		if err := l.Yield(witness, values); err != nil {
			return err
		}
	}
	if l.problem.Progress != nil && l.count%64 == 0 {
		l.problem.Progress(fmt.Sprintf("%d snapshots so far", l.count))
	}
	if l.count == l.Limit || l.Limit == 0 && l.free != nil {
		return errEnough
	}
	return nil
}

// remarks says why a list is not complete, or what its being so rests on.
func (l *lister) remarks(listed *Listed) (remarks []remark.Remark) {
	switch {
	case l.count == l.Limit:
		return nil
	case l.free != nil:
		key := keyOf(l.free)
		return append(remarks, remark.New(remark.EndlessStrings, "there is no end of snapshots, since %s can hold any string", key).About(key))
	case !listed.Complete:
		return append(remarks, listed.Reason.After("there may be more"))
	case listed.Unordered:
		remarks = append(remarks, remark.New(remark.RestsOnOrder, "the query visits an unordered collection in order, and a snapshot counts if it is a witness under some names"))
	}
	for _, entry := range listed.Scope {
		if slices.Contains(listed.Bounded, entry.Key) {
			remarks = append(remarks, remark.New(remark.RestsOnScope, "the list rests on the bound %s=%s", entry.Key, entry.Values))
		}
	}
	return remarks
}
