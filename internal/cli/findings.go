package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/app"
)

// This file has what the commands that report to CI share: SARIF and baselines.

// reporting is asking for a command that also takes --format sarif. Its run has a log even if it fails.
func reporting[Request, Response any](c *client, cmd *cobra.Command, method func(context.Context, Request) (*Response, error), request *Request,
	report func(*Response) string, findings func(*Response) app.SARIF,
) {
	limitTo(cmd, "format", "text", "json", "sarif")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if c.format != "sarif" {
			return asking(c, method, request, report)(cmd, args)
		}
		var log app.SARIF
		response, err := method(cmd.Context(), *request)
		if response == nil {
			log = app.ErrorSARIF(err)
		} else {
			report(response) // for the exit status
			log = findings(response)
		}
		if len(args) > 0 {
			log.File = args[0]
		}
		folder, _ := os.Getwd() // without it, absolute paths stay so
		return errors.Join(err, respond(c, c.notices.InSARIF(log).Log(folder), ""))
	}
}

func addBaselineFlag(cmd *cobra.Command, baseline **string) {
	optional(cmd, baseline, "baseline", cmd.Flags().String, "", "the JSON report of an earlier run, from `FILE`; what it has does not count against the exit status")
}

// marked puts a word before the label of a finding that the baseline has.
func marked(state app.BaselineState, label string) string {
	if state == app.Unchanged {
		return "known " + label
	}
	return label
}

// comparisonLines says how a run differs from its baseline, if it has one.
func comparisonLines(c *app.Comparison) []string {
	if c == nil {
		return nil
	}
	return []string{fmt.Sprintf("against the baseline: %d new, %d known, %d gone", c.New, c.Known, c.Gone)}
}
