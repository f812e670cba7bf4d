package ouro

import (
	"net"
	"time"
)

const longestRest = 1024

// polling asks for a reply briefly before the goroutine sleeps, because waking a core can take as
// long as Ouro takes to decide. It does so ever more rarely while it fails, as it does with a
// distant or busy server.
type polling struct{ rest, distrust int }

func (p *polling) await(socket *net.TCPConn, limit time.Duration) {
	if p.rest > 0 {
		p.rest--
		return
	}
	raw, err := socket.SyscallConn()
	if err != nil || limit <= 0 {
		return
	}
	until := time.Now().Add(limit)
	_ = raw.Control(func(descriptor uintptr) {
		for mustWait(descriptor) && time.Until(until) > 0 {
		}
	})
	if time.Until(until) > 0 {
		p.distrust = p.distrust * 7 / 8
		return
	}
	if p.distrust = 2*p.distrust + 1; p.distrust > longestRest {
		p.distrust = longestRest
	}
	p.rest = p.distrust
}
