// Package ouro is a client for Ouro, the snake AI server.
package ouro

import (
	"context"
	"encoding/json"
	"fmt"
	"time"
)

// DefaultAddress is where `ouro serve` listens unless told otherwise.
const DefaultAddress = "127.0.0.1:7878"

// Client is one connection, opened on first use. Goroutines may share it, and take turns; give
// each its own to have the server think for them in parallel.
type Client struct {
	// Timeout bounds the wait for each reply. When it passes, the error matches
	// os.ErrDeadlineExceeded.
	Timeout time.Duration
	// Retries is how often a lost connection is reopened and the unanswered requests sent again,
	// which is safe because the server keeps no game state.
	Retries int
	// Poll is how much of each wait may be spent awake, which spares waking a core.
	Poll time.Duration

	address    string
	turn       chan struct{} // a lock that can be given up on; it guards connection
	connection *connection
}

// NewClient returns a client for the line port at address. Set its fields before the first call.
func NewClient(address string) *Client {
	return &Client{
		Timeout: 15 * time.Second, // longer than the longest budget
		Retries: 5,
		Poll:    500 * time.Microsecond,
		address: address,
		turn:    make(chan struct{}, 1),
	}
}

// Move asks for the best move. A refusal is an *Error.
func (c *Client) Move(ctx context.Context, request Request) (Decision, error) {
	results, err := c.Pipeline(ctx, []Request{request})
	if err != nil {
		return Decision{}, err
	}
	if results[0].Err != nil {
		return Decision{}, results[0].Err
	}
	return results[0].Decision, nil
}

// Analyze is like Move, with a verdict on all four moves.
func (c *Client) Analyze(ctx context.Context, request Request) (Decision, error) {
	request.Op = "analyze"
	return c.Move(ctx, request)
}

// Pipeline asks for many moves at once, and returns a result for each, in order.
func (c *Client) Pipeline(ctx context.Context, requests []Request) ([]Result, error) {
	lines := make([][]byte, len(requests))
	for i, request := range requests {
		var err error
		if lines[i], err = request.encode(); err != nil {
			return nil, err
		}
	}
	replies, err := c.exchange(ctx, lines)
	if err != nil {
		return nil, err
	}
	results := make([]Result, len(replies))
	for i, reply := range replies {
		if err := decode(reply, &results[i]); err != nil {
			return nil, err
		}
	}
	return results, nil
}

// Info returns the server's version, strategies and limits.
func (c *Client) Info(ctx context.Context) (map[string]any, error) {
	var info map[string]any
	err := c.Do(ctx, map[string]string{"op": "info"}, &info)
	return info, err
}

// Ping checks that the server answers.
func (c *Client) Ping(ctx context.Context) error {
	return c.Do(ctx, map[string]string{"op": "ping"}, &struct{}{})
}

// Do sends any request as JSON, and unmarshals the answer into reply.
func (c *Client) Do(ctx context.Context, request, reply any) error {
	line, err := encode(request)
	if err != nil {
		return err
	}
	replies, err := c.exchange(ctx, [][]byte{line})
	if err != nil {
		return err
	}
	var refusal struct{ Error *Error }
	if err := decode(replies[0], &refusal); err != nil {
		return err
	}
	if refusal.Error != nil {
		return refusal.Error
	}
	return json.Unmarshal(replies[0], reply)
}

// Close waits for the call in progress, if any, and closes the connection.
func (c *Client) Close() error {
	c.turn <- struct{}{}
	defer func() { <-c.turn }()
	return c.disconnect()
}

func decode(line []byte, reply any) error {
	if err := json.Unmarshal(line, reply); err != nil {
		return fmt.Errorf("ouro: not the line port: it answered %.40q: %w", line, err)
	}
	return nil
}
