//go:build unix

package ouro

import "syscall"

// mustWait reports whether a read would block.
func mustWait(descriptor uintptr) bool {
	var first [1]byte
	_, _, err := syscall.Recvfrom(int(descriptor), first[:], syscall.MSG_PEEK)
	return err == syscall.EAGAIN
}
