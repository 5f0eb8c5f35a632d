package cli

import (
	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/analysis/explore"
	"github.com/oclfind/oclfind/internal/metamodels/diagram"
	"github.com/oclfind/oclfind/internal/metamodels/format"
)

const exploreDoc = `Visit every state that the rules and operations reach from a snapshot, and give
a shortest trace to each invariant that breaks. Parameters range over the scope,
and a step that would store a value outside it is left out.

Exit status: 1 if an invariant breaks or a step has a run-time fault, and else 3
if a limit is reached.`

func (a *app) newExploreCmd() *cobra.Command {
	var flags spaceFlags
	cmd := &cobra.Command{
		Use:   "explore MODEL... --from SNAPSHOT",
		Short: "Visit the states that steps can reach",
		Long:  exploreDoc,
		Example: `  oclfind find example:mutex --condition idle --scope Process=3 -o start.yaml
  oclfind explore example:mutex --from start.yaml
  oclfind explore example:mutex --from start.yaml --symmetry -o states.svg`,
		Args: needsModel,
		RunE: func(cmd *cobra.Command, args []string) error { return a.doExplore(cmd, args, &flags) },
	}
	flags.add(cmd)
	cmd.Flags().StringVarP(&flags.search.out.path, "output", "o", "", "draw the state graph in `FILE`: .svg, .png or .dot")
	return cmd
}

// maxDrawn bounds the states of a graph that Graphviz is to lay out.
const maxDrawn = 20_000

func (a *app) doExplore(cmd *cobra.Command, paths []string, f *spaceFlags) error {
	ctx, cancel, err := f.begin(cmd, 1)
	if err != nil {
		return err
	}
	defer cancel()
	out := f.search.out
	if _, err := format.PictureEncoder(out.formatName()); out.path != "" && err != nil {
		return err
	}
	r, err := a.buildRequest(cmd, paths, &f.search)
	if err != nil {
		return err
	}
	options, err := a.spaceOptions(f, r)
	if err != nil {
		return err
	}
	a.warn(options.Behaviour.Warnings)
	if out.path != "" {
		options.Arrows = map[bool]int{true: maxDrawn, false: diagram.MaxBoxes}[out.formatName() == "dot"]
	}
	update, hide := a.showProgress()
	options.Progress = update
	space, err := explore.Run(ctx, options)
	if hide(); err != nil {
		return err
	}
	doc := a.describeSpace(space)
	if err := respond(a, doc, doc.text()); err != nil || out.path == "" {
		return err
	}
	picture, err := space.Picture()
	if err != nil {
		return err
	}
	_, err = a.send(out, pictureFile(out, picture))
	return err
}
