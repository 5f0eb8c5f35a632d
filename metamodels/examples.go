package metamodels

import (
	"embed"
	"io/fs"
)

//go:embed *.yaml samples
var examples embed.FS

// Examples returns the built-in models. The file NAME.yaml is the model example:NAME;
// the folder samples has other files to try them with.
func Examples() fs.FS { return examples }
