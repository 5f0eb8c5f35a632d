package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

type evalFlags struct {
	modelFlags
	snapshot, file string
	expressions    []string
}

func (a *app) newEvalCmd() *cobra.Command {
	var flags evalFlags
	cmd := &cobra.Command{
		Use:   "eval [MODEL...] [--snapshot FILE] -e OCL...",
		Short: "Evaluate OCL expressions",
		Long:  "Evaluate OCL expressions, and print one value a line. They know the objects of the snapshot by name.",
		Example: `  oclfind eval -e 'Sequence{1..4}->iterate(x; sum : Integer = 0 | sum + x)'
  oclfind find example:cpl --condition unresolved > witness.yaml
  oclfind eval example:cpl --snapshot witness.yaml -e 'subAction1.contents.statement()'`,
		RunE: func(cmd *cobra.Command, args []string) error { return a.doEval(cmd.Context(), args, flags) },
	}
	flags.add(cmd)
	cmd.Flags().StringVar(&flags.snapshot, "snapshot", "", "the objects to evaluate on, from `FILE`")
	cmd.Flags().StringArrayVarP(&flags.expressions, "expression", "e", nil, "evaluate `OCL`; repeatable")
	cmd.Flags().StringVar(&flags.file, "file", "", "evaluate each line of `FILE` that is not blank or a comment")
	return cmd
}

type valueJSON struct {
	Value string `json:"value,omitempty"`
	Type  string `json:"type,omitempty"`
	Error string `json:"error,omitempty"`
	Limit string `json:"limit,omitempty"`
}

func (f evalFlags) texts(files *source.Files) ([]source.Snippet, error) {
	var texts []source.Snippet
	for _, text := range f.expressions {
		texts = append(texts, source.Inline("-e", text))
	}
	if f.file == "" {
		if len(texts) == 0 {
			return nil, errors.New("nothing to evaluate: give -e OCL or --file FILE")
		}
		return texts, nil
	}
	file, err := files.ReadFile(f.file)
	if err != nil {
		return nil, err
	}
	offset := 0
	for line := range strings.SplitSeq(file.Text, "\n") {
		if text := strings.TrimSpace(line); text != "" && !strings.HasPrefix(text, "--") {
			texts = append(texts, file.Slice(offset, offset+len(line)))
		}
		offset += len(line) + 1
	}
	if len(texts) == 0 {
		return nil, errors.New(f.file + ": the file has no expression")
	}
	return texts, nil
}

func (a *app) doEval(ctx context.Context, paths []string, flags evalFlags) error {
	texts, err := flags.texts(a.files)
	if err != nil {
		return err
	}
	m, err := a.load(paths, flags.modelFlags)
	if err != nil {
		return err
	}
	snapshot := &value.Snapshot{}
	if flags.snapshot != "" {
		if snapshot, err = a.loadSnapshot(flags.snapshot, m); err != nil {
			return err
		}
	}
	a.heed()
	reader, evaluator := check.NewReader(m, snapshot), eval.New(ctx, snapshot)
	document := struct {
		Results []valueJSON `json:"results"`
	}{[]valueJSON{}}
	var errs source.Errors
	var lines strings.Builder
	for _, text := range texts {
		var result valueJSON
		if e, err := reader.Expression(text); err != nil {
			errs.Add(err)
			result.Error = errs[len(errs)-1].Pos.String() + ": " + errs[len(errs)-1].Message
			lines.WriteString("error\n")
		} else if v := evaluator.Eval(e, nil); value.Missing(v) {
			result, a.status = valueJSON{Error: "no value: " + v.String(), Limit: limitOf(ctx, v)}, exitUnknown
			if ctx.Err() != nil {
				result.Error = "no value: the evaluation was interrupted"
			}
			lines.WriteString(result.Error + "\n")
		} else {
			result = valueJSON{Value: v.String(), Type: e.Type().String()}
			lines.WriteString(result.Value + "\n")
		}
		document.Results = append(document.Results, result)
	}
	a.warn(reader.Warnings())
	errs.Add(respond(a, document, lines.String()))
	return errs.Err()
}
