package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oclfind/oclfind/internal/format"
	"github.com/oclfind/oclfind/internal/source"
	"github.com/oclfind/oclfind/internal/verify"
)

func (a *app) newOperationCmd() *cobra.Command {
	var name, bounds, tight string
	cmd := a.verifyCmd(&cobra.Command{
		Use:   "operation MODEL... --operation Class::name",
		Short: "Verify an operation's statements against its contract",
		Long: `Verify that from every valid state that meets its preconditions, an operation ends
with no run-time fault, and that its postconditions and the invariants then hold.

Loops and recursive calls are unfolded until no run is cut off, or to --depth. A
violation shows the state before, the arguments, the statements that ran and the
state after.`,
		Example: `  oclfind verify operation example:bank --operation Account::withdraw
  oclfind verify operation example:bank --operation Transfer::book --bounds bank.bounds`,
	}, &verifyFlags{}, func(ctx context.Context, q verify.Question) (*verify.Result, error) {
		steps, err := namedSteps(q, name)
		switch {
		case err != nil:
			return nil, err
		case !slices.Contains([]string{"auto", "always", "never"}, tight):
			return nil, fmt.Errorf("--tight is auto, always or never, not %q", tight)
		case tight == "never" && bounds != "":
			return nil, errors.New("--tight never leaves nothing for --bounds to keep: give one of them")
		case tight == "never":
			return verify.Operation(ctx, q, steps, nil)
		case bounds == "":
			return verify.Operation(ctx, q, steps, &verify.Store{Eager: tight == "always"})
		}
		file, err := a.openBounds(bounds)
		if err != nil {
			return nil, err
		}
		result, err := verify.Operation(ctx, q, steps, file.store)
		if err == nil {
			a.closeBounds(file)
		}
		return result, err
	})
	flags := cmd.Flags()
	flags.StringVar(&name, "operation", "", "the operation or rule, as `Class::name`")
	flags.StringVar(&bounds, "bounds", "", "keep the tight bounds in `FILE`, and reuse those that it has")
	flags.StringVar(&tight, "tight", "auto", "`WHEN` to work out tight bounds: always, never, or auto once the search is hard")
	return cmd
}

// A boundsFile is a store of tight bounds with where it is kept.
type boundsFile struct {
	path      string
	store     *verify.Store
	hadSome   bool
	protected bool // it is not to be written over
}

// mayBeBounds tells a damaged file of bounds from one that a slip of the hand must not turn into bounds.
func mayBeBounds(path string, data []byte) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return bytes.Contains(data, []byte(`"`+verify.StoreFormat+`"`)) || extension == ".bounds" || extension == ".json" && !json.Valid(data)
}

func (a *app) openBounds(path string) (*boundsFile, error) {
	f := &boundsFile{path: path, store: &verify.Store{Eager: true}}
	data, err := source.ReadBytes(path)
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil
	} else if err != nil {
		return nil, err
	}
	file, err := source.Decode(path, data)
	if err == nil {
		data = []byte(file.Text)
		err = f.store.Decode(data)
	}
	f.hadSome = f.store.Len() > 0
	switch {
	case err == nil, len(data) == 0:
	case !mayBeBounds(path, data):
		f.protected = true
		a.note("notice: " + path + " is no file of bounds, so they are recomputed, and it is left as it is")
	default:
		f.protected = errors.Is(err, verify.ErrLater)
		a.note("notice: " + path + ": " + err.Error() + ", so the bounds are recomputed")
	}
	return f, nil
}

// closeBounds saves what is new. A verdict is not lost because that fails.
func (a *app) closeBounds(f *boundsFile) {
	if f.store.Computed == 0 || f.protected {
		return
	}
	if f.hadSome {
		a.note("notice: " + f.path + " is stale: its bounds are for other invariants, arguments or scope, so they were recomputed")
	}
	data, err := f.store.Encode()
	if err == nil {
		err = format.Save(f.path, data)
	}
	if err != nil {
		a.note("warning: the bounds are not kept: " + err.Error())
	}
}
