package ouro

import (
	"syscall"
	"unsafe"
)

// mustWait reports whether a read would block. The call is raw, because a thread that is nearly
// always in ordinary system calls keeps the runtime's monitor awake, which disturbs the server.
func mustWait(descriptor uintptr) bool {
	var unread int32
	_, _, failure := syscall.RawSyscall(
		syscall.SYS_IOCTL, descriptor, syscall.TIOCINQ, uintptr(unsafe.Pointer(&unread)))
	return failure == 0 && unread == 0
}
