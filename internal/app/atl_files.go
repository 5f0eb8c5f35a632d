package app

import (
	"context"

	"github.com/oclfind/oclfind/internal/analysis/transformation"
)

// An ATLFilesRequest names a transformation as an ATLRequest does.
type ATLFilesRequest struct {
	ModelOptions
	TransformationFiles
}

// An ATLFilesResponse says what a transformation is read from, also where only its comments name a metamodel.
// With it a client can draw the sources and the targets in an ATLResponse, and watch the files.
type ATLFilesResponse struct {
	// Units are the modules and the libraries.
	Units []string `json:"units"`
	// Source is the model that the witnesses are snapshots of.
	Source  []string      `json:"source"`
	Targets []TargetModel `json:"targets"`
}

// A TargetModel is an output of a transformation, with the files of its metamodel.
type TargetModel struct {
	Name  string   `json:"name"`
	Model []string `json:"model"`
}

// ATLFiles loads a transformation, and searches nothing.
func (a *App) ATLFiles(_ context.Context, request ATLFilesRequest) (_ *ATLFilesResponse, err error) {
	r, end := a.begin(&err)
	defer end()
	t, err := r.loadTransformation(request.ModelOptions, request.TransformationFiles)
	if err != nil {
		return nil, err
	}
	targets := mapped(t.Outputs, func(o transformation.Output) TargetModel { return TargetModel{o.Name, o.Files} })
	return &ATLFilesResponse{t.Units(), append([]string{}, t.SourceFiles...), targets}, nil
}
