package app

import "context"

// Find looks for a snapshot that meets the invariants and the conditions, or for several.
func (a *App) Find(ctx context.Context, r FindRequest) (*FindResponse, error) {
	return perform(ctx, a, r, (*run).find)
}

// Check looks for a snapshot in which a claim is not true, or for several.
func (a *App) Check(ctx context.Context, r CheckRequest) (*FindResponse, error) {
	return perform(ctx, a, r, (*run).check)
}

// Lint looks for what is wrong with a model itself.
func (a *App) Lint(ctx context.Context, r SearchOptions) (*LintResponse, error) {
	return perform(ctx, a, r, (*run).lint)
}

// Confirm decides which of an analyser's warnings can really happen.
func (a *App) Confirm(ctx context.Context, r ConfirmRequest) (*ConfirmResponse, error) {
	return perform(ctx, a, r, (*run).confirm)
}

// ATL looks for the inputs on which a transformation goes wrong.
func (a *App) ATL(ctx context.Context, r ATLRequest) (*ATLResponse, error) {
	return perform(ctx, a, r, (*run).atl)
}

// VerifyDirect asks whether every step from a valid state gives a valid state.
func (a *App) VerifyDirect(ctx context.Context, r VerifyOptions) (*VerifyResponse, error) {
	return perform(ctx, a, r, (*run).verifyDirect)
}

// VerifySequential asks whether further steps can repair every state that a step breaks.
func (a *App) VerifySequential(ctx context.Context, r SequentialRequest) (*VerifyResponse, error) {
	return perform(ctx, a, r, (*run).verifySequential)
}

// VerifyLiveness asks whether a run can loop or get stuck before something holds.
func (a *App) VerifyLiveness(ctx context.Context, r LivenessRequest) (*VerifyResponse, error) {
	return perform(ctx, a, r, (*run).verifyLiveness)
}

// VerifyOperation asks whether an operation's statements keep its contract.
func (a *App) VerifyOperation(ctx context.Context, r OperationRequest) (*VerifyResponse, error) {
	return perform(ctx, a, r, (*run).verifyOperation)
}

// Explore visits the states that steps reach. If only the picture fails, the response comes with the error.
func (a *App) Explore(ctx context.Context, r ExploreRequest) (*ExploreResponse, error) {
	return perform(ctx, a, r, (*run).explore)
}

// Impact measures which states a change removes or adds.
func (a *App) Impact(ctx context.Context, r ImpactRequest) (*ImpactResponse, error) {
	return perform(ctx, a, r, (*run).impact)
}

// Validate checks that a model is well typed, and that snapshots are instances of it.
func (a *App) Validate(ctx context.Context, r ValidateRequest) (*ValidateResponse, error) {
	return perform(ctx, a, r, (*run).validate)
}

// Eval evaluates expressions. If only some of them are faulty, the response comes with their errors.
func (a *App) Eval(ctx context.Context, r EvalRequest) (*EvalResponse, error) {
	return perform(ctx, a, r, (*run).eval)
}

// Convert writes a model, or a snapshot of it, in another format.
func (a *App) Convert(ctx context.Context, r ConvertRequest) (*File, error) {
	return perform(ctx, a, r, (*run).convert)
}

// Unfold writes a model without recursion and iterate.
func (a *App) Unfold(ctx context.Context, r UnfoldRequest) (*File, error) {
	return perform(ctx, a, r, (*run).unfold)
}

// Outline lists the names that a request about a model can use. It tolerates faulty constraints.
func (a *App) Outline(ctx context.Context, r OutlineRequest) (*Outline, error) {
	return perform(ctx, a, r, (*run).outline)
}
