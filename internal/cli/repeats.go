package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// keyedFlag marks a repeatable flag whose values read KEY=VALUE, and that keeps one for each key.
const keyedFlag = "keyed"

// onePerKey makes it an error to give a repeatable flag two values for one key.
func onePerKey(flags *pflag.FlagSet, name string) {
	flags.Lookup(name).Annotations = map[string][]string{keyedFlag: nil}
}

// checkRepeats refuses a command line on which one value of a flag would replace another.
// pflag keeps only the last, so the arguments are parsed once more, without setting anything.
func checkRepeats(cmd *cobra.Command, args []string) error {
	type setting struct{ flag, key string }
	given := map[setting]string{}
	flags := pflag.NewFlagSet(cmd.Name(), pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.ParseErrorsAllowlist.UnknownFlags = true // cobra has dealt with them
	flags.AddFlagSet(cmd.Flags())
	return flags.ParseAll(args, func(flag *pflag.Flag, text string) error {
		s, value, takes := setting{flag: flag.Name}, text, "one value"
		if _, keyed := flag.Annotations[keyedFlag]; keyed {
			key, rest, _ := strings.Cut(text, "=")
			s.key, value = strings.TrimSpace(key), strings.TrimSpace(rest)
			takes += " for " + s.key
		} else if _, repeatable := flag.Value.(pflag.SliceValue); repeatable {
			return nil
		}
		if first, seen := given[s]; seen && first != value {
			return fmt.Errorf("--%s takes %s, but is given twice, with %q and with %q: leave one out", flag.Name, takes, first, value)
		}
		given[s] = value
		return nil
	})
}
