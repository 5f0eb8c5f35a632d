package solver

import (
	"runtime"
	"syscall"
)

// tieToParent makes a process end even if this one is killed. Linux ties it to the
// thread that starts it, so the goroutine keeps its thread until release.
func tieToParent(attributes *syscall.SysProcAttr) (release func()) {
	attributes.Pdeathsig = syscall.SIGKILL
	runtime.LockOSThread()
	return runtime.UnlockOSThread
}
