package finder

import (
	"context"

	"github.com/oclfind/oclfind/internal/app"
	"github.com/oclfind/oclfind/internal/app/export"
	"github.com/oclfind/oclfind/ocl"
)

// A Listing says which witnesses of a query to list. The zero Listing counts them all, each once up to renaming of objects.
type Listing struct {
	// Limit ends the list after so many witnesses, unless it is 0.
	Limit int
	// Classify holds OCL terms, and asks for one witness for each combination of their values.
	Classify []string
	// Cover asks for a few witnesses that between them use every class, feature and literal that can be used.
	Cover bool
	// Yield is given each witness as it is found, one at a time. If it is nil they are only counted.
	// If it returns an error, the list ends and List returns that error. If it panics, List panics with the same value.
	Yield func(Item) error

	_ struct{}
}

// An Item is one witness of a list.
type Item struct {
	Witness *ocl.Snapshot
	// Values gives the value of each term of Classify, as OCL.
	Values []string
	// Call is nil unless the query has an Operation.
	Call *Call

	_ struct{}
}

// A ListResult is what is known at the end of a list. Its verdict is Found if there was any witness, and it holds none of them.
type ListResult struct {
	Result
	Count int
	// Complete says that no witness is left out.
	Complete bool
	// Unusable names what no snapshot in the scope uses, if a cover is complete.
	Unusable []string

	_ struct{}
}

// List finds several witnesses of a query. If the context ends after the first, the verdict is Found and the list is not complete.
func List(ctx context.Context, m *ocl.Model, q Query, l Listing) (*ListResult, error) {
	request := q.request(ctx, m)
	request.ListOptions = app.ListOptions{All: l.Yield != nil, Count: true, Limit: unlessZero(l.Limit), Classify: l.Classify, Cover: l.Cover}
	var stop error   // the caller's own, which it gets back as it is
	var panicked any // likewise; the search would take it for a fault of its own
	a := app.App{Yield: func(s *app.Listed) (err error) {
		defer func() {
			panicked = recover()
			if panicked != nil {
				err = context.Canceled
			}
		}()
		if l.Yield != nil {
			stop = l.Yield(Item{Witness: (*ocl.Snapshot)(s.Witness), Values: s.Values, Call: callOf(s.Pair)})
		}
		return stop
	}}
	response, err := a.Find(ctx, request)
	if panicked != nil {
		panic(panicked)
	}
	if stop != nil {
		return nil, stop
	} else if err != nil {
		return nil, export.Error(err)
	}
	return &ListResult{Result: *resultOf(response.Answer), Count: response.Count, Complete: response.Complete, Unusable: response.Unusable}, nil
}
