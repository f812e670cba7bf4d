// Bot plays a whole game, asking once for each food.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"time"

	"ouro"
)

func main() {
	size := flag.Int("size", 10, "cells a side")
	address := flag.String("address", ouro.DefaultAddress, "the server's line port")
	flag.Parse()

	game := ouro.NewGame(*size, *size, time.Now().UnixNano())
	client := ouro.NewClient(*address)
	defer client.Close()
	for game.Outcome == ouro.Playing {
		request := game.Request()
		request.Path = true
		decision, err := client.Move(context.Background(), request)
		if err != nil {
			log.Fatal(err)
		}
		game.Follow(decision.Path)
	}
	fmt.Printf("%s at length %d after %d moves\n", game.Outcome, game.Length, game.Moves)
}
