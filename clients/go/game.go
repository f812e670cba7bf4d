package ouro

import (
	"fmt"
	"math"
	"math/rand"
	"strings"
)

// Outcome is the state of a Game.
type Outcome string

// The states of a Game.
const (
	Playing Outcome = "playing"
	Won     Outcome = "won"
	Died    Outcome = "died"
)

const letters = "UDLR" // opposites differ in the lowest bit of their index

// Game is there to try a bot on: an open board under the protocol's default rules, with one food
// and a snake of length 1.
type Game struct {
	Outcome       Outcome
	Length, Moves int

	width, height int
	random        *rand.Rand
	head, food    int
	// The move on which the head last entered each cell tells whether the body still covers it.
	// A border round the board is covered for ever.
	entered []int
	trail   []byte // the links, tail first
}

// NewGame starts a game. The same seed and the same moves give the same food. It panics on a
// side under 2.
func NewGame(width, height int, seed int64) *Game {
	if width < 2 || height < 2 {
		panic(fmt.Sprintf("ouro: each side must be at least 2, not %dx%d", width, height))
	}
	g := &Game{Outcome: Playing, Length: 1, width: width, height: height}
	g.random = rand.New(rand.NewSource(seed))
	g.entered = make([]int, (width+1)*(height+2))
	for cell := range g.entered {
		g.entered[cell] = math.MinInt / 2
		if at := g.point(cell); at[0] == width || at[1] < 0 || at[1] == height {
			g.entered[cell] = math.MaxInt
		}
	}
	g.head = g.freeCell()
	g.entered[g.head] = 0
	g.food = g.freeCell()
	return g
}

// Request returns the position, as Client.Move takes it.
func (g *Game) Request() Request {
	links := make([]byte, len(g.trail))
	for i, link := range g.trail {
		links[len(links)-1-i] = link
	}
	snake := ShortBody{Head: g.point(g.head), Links: string(links)}
	request := Request{Width: g.width, Height: g.height, Snake: snake}
	if g.Outcome != Won {
		request.Food = []Cell{g.point(g.food)}
	}
	return request
}

// Follow plays moves, written as in "RRU", until they run out or the game ends. It panics on any
// letter but U, D, L and R.
func (g *Game) Follow(path string) {
	steps := [...]int{-g.width - 1, g.width + 1, -1, 1}
	for i := 0; i < len(path) && g.Outcome == Playing; i++ {
		direction := strings.IndexByte(letters, path[i])
		if direction < 0 {
			panic(fmt.Sprintf("ouro: %q is not one of U, D, L and R", path[i]))
		}
		if g.enter(g.head + steps[direction]) {
			g.trail = append(g.trail, letters[direction^1])
		} else {
			g.Outcome = Died
		}
	}
	g.trail = g.trail[len(g.trail)-(g.Length-1):]
}

func (g *Game) enter(cell int) bool {
	barred := g.Length - 1 // all but the tail,
	if g.Length == 2 {
		barred = 2 // and always the neck
	}
	if g.Moves-g.entered[cell] < barred {
		return false
	}
	g.Moves++
	g.head, g.entered[cell] = cell, g.Moves
	if cell == g.food {
		if g.Length++; g.Length == g.width*g.height {
			g.Outcome = Won
		} else {
			g.food = g.freeCell()
		}
	}
	return true
}

func (g *Game) freeCell() int {
	for {
		if cell := g.random.Intn(len(g.entered)); g.entered[cell] <= g.Moves-g.Length {
			return cell
		}
	}
}

func (g *Game) point(cell int) Cell { return Cell{cell % (g.width + 1), cell/(g.width+1) - 1} }
