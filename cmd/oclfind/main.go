// Command oclfind finds instances of a metamodel that meet OCL conditions.
package main

import (
	"os"

	"github.com/oclfind/oclfind/internal/cli"
)

func main() { os.Exit(cli.Main()) }
