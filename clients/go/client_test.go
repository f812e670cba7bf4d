package ouro

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"
)

var (
	background = context.Background()
	cornered   = Request{Width: 10, Height: 10, Snake: Cells{{0, 0}, {0, 1}, {0, 2}}}
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func connect(t *testing.T, address string) *Client {
	client := NewClient(address)
	t.Cleanup(func() { must(t, client.Close()) })
	return client
}

// startOuro runs the real server until the test ends.
func startOuro(t *testing.T) *Client {
	program := os.Getenv("OURO")
	if program == "" {
		program = "../../build/ouro"
	}
	server := exec.Command(program, "serve", "--port", "0", "--http-port", "off", "--budget-ms", "10000")
	log, err := server.StderrPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() {
		must(t, server.Process.Signal(os.Interrupt))
		must(t, server.Wait())
	})
	listening := regexp.MustCompile(`line protocol on ([\d.]+:\d+)`)
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if found := listening.FindStringSubmatch(lines.Text()); found != nil {
			return connect(t, found[1])
		}
	}
	t.Fatal("the server did not start")
	return nil
}

// standIn calls serve for each connection, then half-closes it.
func standIn(t *testing.T, serve func(*bufio.Reader, io.Writer)) *Client {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	go func() {
		for peer, err := listener.AcceptTCP(); err == nil; peer, err = listener.AcceptTCP() {
			serve(bufio.NewReader(peer), peer)
			_ = peer.CloseWrite()
			_, _ = io.Copy(io.Discard, peer)
			peer.Close()
		}
	}()
	return connect(t, listener.Addr().String())
}

func holds(reply, expected any) bool {
	fields, isObject := expected.(map[string]any)
	if !isObject {
		return reflect.DeepEqual(reply, expected)
	}
	replied, _ := reply.(map[string]any)
	for key, value := range fields {
		if got, present := replied[key]; !present || !holds(got, value) {
			return false
		}
	}
	return true
}

func TestTheProtocolsExamples(t *testing.T) {
	client := startOuro(t)
	text, err := os.ReadFile("../../protocol/examples.jsonl")
	must(t, err)
	for _, line := range bytes.Split(bytes.TrimSpace(text), []byte("\n")) {
		var example struct {
			Name    string
			Request json.RawMessage
			Expect  map[string]any
		}
		must(t, json.Unmarshal(line, &example))
		var reply, expected any = nil, example.Expect
		var refusal *Error
		if err := client.Do(background, example.Request, &reply); errors.As(err, &refusal) {
			reply = map[string]any{"code": refusal.Code, "message": refusal.Message}
			expected = example.Expect["error"]
		} else {
			must(t, err)
		}
		if !holds(reply, expected) {
			t.Errorf("%s: got %v, want %v", example.Name, reply, expected)
		}
	}
}

func TestEachCall(t *testing.T) {
	client := startOuro(t)
	must(t, client.Ping(background))
	if info, err := client.Info(background); info["version"] == nil {
		t.Errorf("info: %v, %v", info, err)
	}
	got, err := client.Analyze(background, cornered)
	if got.Move != Right || !got.Moves[Right].Legal || got.Moves[Up].Legal {
		t.Errorf("analyze: %+v, %v", got, err)
	}
	var refusal *Error
	if _, err := client.Move(background, Request{}); !errors.As(err, &refusal) {
		t.Errorf("an empty request: %v", err)
	}
}

func TestARefusalPrintsAsPlainText(t *testing.T) {
	refusal := &Error{Code: "bad_field", Message: "é\x1b[2J\u009b\n is unknown"}
	if got := refusal.Error(); got != `ouro: bad_field: é\u001b[2J\u009b\u000a is unknown` {
		t.Errorf("got %q", got)
	}
}

func TestDoDoesNotBlameThePortForTheCallersType(t *testing.T) {
	var reply struct{ Pong string }
	err := startOuro(t).Do(background, map[string]string{"op": "ping"}, &reply)
	var mismatch *json.UnmarshalTypeError
	if !errors.As(err, &mismatch) || strings.Contains(err.Error(), "line port") {
		t.Errorf("got %v", err)
	}
}

func TestEveryFieldIsOneThatTheServerKnows(t *testing.T) {
	one, yes := 1, true
	solo, arena := cornered, cornered
	solo.Heading, solo.Growth, solo.FoodSpawn, solo.TailEntry = Up, &one, "any_time", &yes
	solo.Walls, solo.Origin, solo.Wrap, solo.BudgetMS = []Cell{{5, 5}}, "top-left", true, 20
	solo.Strategy, solo.Options = "greedy", map[string]any{"weight": 2}
	arena.Rivals = []Rival{{Snake: Cells{{7, 7}, {7, 8}}, Health: 50}}
	arena.Health, arena.Ruleset, arena.BudgetMS = 90, "standard", 20
	arena.Hazards, arena.HazardDamage = []Cell{{4, 4}}, &one
	client := startOuro(t)
	for _, request := range []Request{solo, arena} {
		_, err := client.Move(background, request)
		must(t, err)
	}
}

func TestALongPipelineKeepsRefusalsInPlace(t *testing.T) {
	requests := make([]Request, 5000)
	for i := 0; i < len(requests); i += 2 {
		requests[i] = cornered
	}
	results, err := startOuro(t).Pipeline(background, requests)
	must(t, err)
	for i := 0; i < len(requests); i += 2 {
		if results[i].Move != Right || results[i+1].Err == nil {
			t.Fatalf("results from %d: %+v", i, results[i:i+2])
		}
	}
}

func TestLostConnectionsLoseNoReply(t *testing.T) {
	client := standIn(t, func(in *bufio.Reader, out io.Writer) {
		line, _ := in.ReadString('\n')
		_, _ = io.WriteString(out, line+`{"strategy":`)
	})
	client.Retries = 1
	var requests []Request
	for _, name := range []string{"a", "b", "c"} {
		requests = append(requests, Request{Strategy: name})
	}
	results, err := client.Pipeline(background, requests)
	must(t, err)
	for i, request := range requests {
		if results[i].Strategy != request.Strategy {
			t.Errorf("result %d: %+v", i, results[i])
		}
	}
}

func TestGivingUp(t *testing.T) {
	silent := standIn(t, func(in *bufio.Reader, _ io.Writer) { _, _ = io.Copy(io.Discard, in) })
	ctx, cancel := context.WithCancel(background)
	time.AfterFunc(20*time.Millisecond, cancel)
	if err := silent.Ping(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	silent.Timeout = 20 * time.Millisecond
	if err := silent.Ping(background); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("timed out: %v", err)
	}
	closing := standIn(t, func(*bufio.Reader, io.Writer) {})
	closing.Retries = 1
	if err := closing.Ping(background); !errors.Is(err, io.EOF) {
		t.Errorf("out of retries: %v", err)
	}
}

func TestSnakesTravelInTheShortForm(t *testing.T) {
	snake := Cells{{1, 1}, {1, 2}, {0, 2}, {0, 2}}
	for want, request := range map[string]Request{
		`{"head":[1,1],"links":"DL","grow":1}`: {Snake: snake},
		`"links":"UL"`:                         {Snake: snake, Origin: "bottom-left"},
		`"rivals":[{"snake":{"head"`:           {Rivals: []Rival{{Snake: snake}}},
		`"snake":[[0,0],[9,0]]`:                {Snake: Cells{{0, 0}, {9, 0}}},
	} {
		if line, _ := request.encode(); !strings.Contains(string(line), want) {
			t.Errorf("%s lacks %s", line, want)
		}
	}
}

func TestTheGameAgreesWithTheServerOnEveryMove(t *testing.T) {
	client := startOuro(t)
	letter := func(move Move) string { return strings.ToUpper(string(move[:1])) }
	game, played := NewGame(4, 4, 1), ""
	for game.Outcome == Playing {
		decision, err := client.Analyze(background, game.Request())
		must(t, err)
		for move, verdict := range decision.Moves {
			trial := NewGame(4, 4, 1)
			if trial.Follow(played + letter(move)); (trial.Outcome != Died) != verdict.Legal {
				t.Fatalf("%s after %s: %s", move, played, trial.Outcome)
			}
		}
		played += letter(decision.Move)
		game.Follow(letter(decision.Move))
	}
	if game.Outcome != Won {
		t.Errorf("%s after %s", game.Outcome, played)
	}
}

func TestTheGameRefusesASideUnderTwo(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("a board of 1x5 was accepted")
		}
	}()
	NewGame(1, 5, 1)
}

func TestTheBotWins(t *testing.T) {
	bot := exec.Command("go", "run", "./examples/bot", "-size=6", "-address", startOuro(t).address)
	if said, err := bot.CombinedOutput(); !bytes.HasPrefix(said, []byte("won at length 36")) {
		t.Errorf("%s, %v", said, err)
	}
}
