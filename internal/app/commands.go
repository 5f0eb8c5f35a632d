package app

import "context"

// Impact measures which states a change removes or adds.
func (a *App) Impact(ctx context.Context, request ImpactRequest) (_ *ImpactResponse, err error) {
	r, end := a.begin(&err)
	defer end()
	return r.impact(ctx, request)
}

// Validate checks that a model is well typed, and that snapshots are instances of it.
func (a *App) Validate(ctx context.Context, request ValidateRequest) (_ *ValidateResponse, err error) {
	r, end := a.begin(&err)
	defer end()
	return r.validate(ctx, request)
}

// Convert writes a model, or a snapshot of it, in another format.
func (a *App) Convert(ctx context.Context, request ConvertRequest) (_ *File, err error) {
	r, end := a.begin(&err)
	defer end()
	return r.convert(ctx, request)
}

// Unfold writes a model without recursion and iterate.
func (a *App) Unfold(ctx context.Context, request UnfoldRequest) (_ *File, err error) {
	r, end := a.begin(&err)
	defer end()
	return r.unfold(ctx, request)
}
