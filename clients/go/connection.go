package ouro

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"time"
)

// A batch this small fits in the socket's buffers, so writing it cannot deadlock with a server
// that has stopped reading until we take its replies.
const batchBytes = 32 << 10

type connection struct {
	*net.TCPConn
	reader  *bufio.Reader
	polling polling
}

// exchange returns one reply for each line.
func (c *Client) exchange(ctx context.Context, lines [][]byte) ([][]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	replies := make([][]byte, 0, len(lines))
	for retry := 0; len(replies) < len(lines); {
		more, err := c.attempt(ctx, firstBatch(lines[len(replies):]))
		if replies = append(replies, more...); len(more) > 0 {
			retry = 0
		}
		if err == nil {
			continue
		}
		_ = c.disconnect() // or a late reply would be taken for the next request's
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if errors.Is(err, os.ErrDeadlineExceeded) || retry >= c.Retries {
			return nil, fmt.Errorf("ouro: no reply from %s: %w", c.address, err)
		}
		select {
		case <-time.After(pauseBefore(retry)):
			retry++
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	return replies, nil
}

// attempt returns the replies that arrived, even when it fails.
func (c *Client) attempt(ctx context.Context, lines [][]byte) (replies [][]byte, err error) {
	if c.connection == nil {
		dialer := net.Dialer{Timeout: c.Timeout}
		socket, err := dialer.DialContext(ctx, "tcp", c.address)
		if err != nil {
			return nil, err
		}
		c.connection = &connection{TCPConn: socket.(*net.TCPConn), reader: bufio.NewReader(socket)}
	}
	if ctx.Done() != nil {
		defer c.disconnectOnCancel(ctx)()
	}
	if err := c.extendDeadline(); err != nil {
		return nil, err
	}
	if _, err := c.connection.Write(bytes.Join(lines, nil)); err != nil {
		return nil, err
	}
	c.connection.polling.await(c.connection.TCPConn, c.Poll)
	for {
		reply, err := c.connection.reader.ReadBytes('\n')
		if err != nil {
			return replies, err
		}
		if replies = append(replies, reply); len(replies) == len(lines) {
			return replies, nil
		}
		if err := c.extendDeadline(); err != nil {
			return replies, err
		}
	}
}

func (c *Client) extendDeadline() error {
	if c.Timeout == 0 {
		return nil
	}
	return c.connection.SetDeadline(time.Now().Add(c.Timeout))
}

// disconnectOnCancel interrupts reads and writes if ctx ends before stop is called.
func (c *Client) disconnectOnCancel(ctx context.Context) (stop func()) {
	socket, finished, cancelled := c.connection, make(chan struct{}), make(chan bool, 1)
	go func() {
		select {
		case <-ctx.Done():
			_ = socket.Close()
			cancelled <- true
		case <-finished:
			cancelled <- false
		}
	}()
	return func() {
		if close(finished); <-cancelled {
			c.connection = nil
		}
	}
}

func (c *Client) disconnect() error {
	socket := c.connection
	if c.connection = nil; socket == nil {
		return nil
	}
	return socket.Close()
}

func firstBatch(lines [][]byte) [][]byte {
	size := 0
	for i, line := range lines {
		if size += len(line); i > 0 && size > batchBytes {
			return lines[:i]
		}
	}
	return lines
}

// The first retry is at once, since most losses are of an idle connection.
func pauseBefore(retry int) time.Duration {
	if retry > 5 {
		return 2 * time.Second
	}
	return (1<<retry - 1) * 50 * time.Millisecond
}
