// Driver is the Go client's side of tests/bench/clients.py. Usage: driver PORT
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"time"

	"ouro"
)

type job struct {
	Size, Games int
	Seconds     float64
	Request     struct {
		ouro.Request
		Snake json.RawMessage `json:"snake"`
	}
}

var client = ouro.NewClient("127.0.0.1:" + os.Args[1])

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func move(request ouro.Request) ouro.Decision {
	decision, err := client.Move(context.Background(), request)
	check(err)
	return decision
}

func (j job) play() (times []float64) {
	for len(times) < j.Games {
		began := time.Now()
		game := ouro.NewGame(j.Size, j.Size, began.UnixNano())
		for game.Outcome == ouro.Playing {
			request := game.Request()
			request.Path = true
			game.Follow(move(request).Path)
		}
		if game.Outcome != ouro.Won {
			log.Fatal("a game was lost")
		}
		times = append(times, time.Since(began).Seconds()*1e3)
	}
	return times
}

func (j job) roundTrips() (samples [][2]int64) {
	request := j.Request.Request
	if cells := (ouro.Cells{}); json.Unmarshal(j.Request.Snake, &cells) == nil {
		request.Snake = cells
	} else {
		var short ouro.ShortBody
		check(json.Unmarshal(j.Request.Snake, &short))
		request.Snake = short
	}
	for start := time.Now(); time.Since(start).Seconds() < j.Seconds; {
		began := time.Now()
		inside := move(request).ElapsedUS
		samples = append(samples, [2]int64{time.Since(began).Microseconds(), inside})
	}
	return samples
}

func main() {
	jobs, results := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for jobs.More() {
		var next job
		check(jobs.Decode(&next))
		if next.Games > 0 {
			check(results.Encode(next.play()))
		} else {
			check(results.Encode(next.roundTrips()))
		}
	}
}
