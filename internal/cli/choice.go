package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// A command's annotations list, by the flag's name, the words that a flag of it can have.

// limitTo makes a flag take only some words.
func limitTo(cmd *cobra.Command, flag string, words ...string) {
	if cmd.Annotations == nil {
		cmd.Annotations = map[string]string{}
	}
	cmd.Annotations[flag] = strings.Join(words, " ")
}

// choices returns the words of each flag that takes only some.
func choices(cmd *cobra.Command) map[string][]string {
	all := map[string][]string{"format": {"text", "json"}}
	for flag, words := range cmd.Annotations {
		all[flag] = strings.Fields(words)
	}
	return all
}

func checkChoices(cmd *cobra.Command) error {
	all := choices(cmd)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		words, last := all[name], len(all[name])-1
		if given := cmd.Flag(name).Value.String(); !slices.Contains(words, given) {
			return fmt.Errorf("--%s is %s or %s, not %q", name, strings.Join(words[:last], ", "), words[last], given)
		}
	}
	return nil
}
