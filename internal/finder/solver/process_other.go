//go:build !unix

package solver

import "os/exec"

// runWithChildren runs a command. Without process groups, ending it does not end its children.
func runWithChildren(command *exec.Cmd) error { return command.Run() }
