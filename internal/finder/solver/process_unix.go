//go:build unix

package solver

import (
	"os/exec"
	"syscall"
)

// runWithChildren runs a command in a process group of its own, and ends the whole group with it,
// since a solver is often a script around the real one. The terminal's Ctrl-C does not reach that
// group, so an interruption never looks like the solver's failure.
func runWithChildren(command *exec.Cmd) error {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	defer tieToParent(command.SysProcAttr)()
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
	if err := command.Start(); err != nil {
		return err
	}
	defer func() { _ = command.Cancel() }() // it fails if nothing is left
	return command.Wait()
}
