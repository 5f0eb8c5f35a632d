//go:build unix && !linux

package solver

import "syscall"

func tieToParent(*syscall.SysProcAttr) (release func()) { return func() {} }
