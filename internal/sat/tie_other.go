//go:build unix && !linux

package sat

import "syscall"

func tieToParent(*syscall.SysProcAttr) (release func()) { return func() {} }
