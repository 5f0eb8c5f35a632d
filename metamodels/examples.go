package metamodels

import (
	"embed"
	"io/fs"
)

//go:embed *.yaml
var examples embed.FS

// Examples returns the built-in models. The file NAME.yaml is the model example:NAME.
func Examples() fs.FS { return examples }
