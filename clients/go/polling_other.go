//go:build !linux

package ouro

// mustWait cannot ask here, so nothing is polled for.
func mustWait(uintptr) bool { return false }
