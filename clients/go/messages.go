package ouro

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
)

// Move is Up, Down, Left or Right. It is empty in a Decision only when the board is full.
type Move string

// The four moves.
const (
	Up    Move = "up"
	Down  Move = "down"
	Left  Move = "left"
	Right Move = "right"
)

// Safety is the server's claim about a move.
type Safety string

// From best to worst.
const (
	Proven Safety = "proven"
	Safe   Safety = "safe"
	Risky  Safety = "risky"
	Doomed Safety = "doomed"
)

// Cell is {x, y}.
type Cell [2]int

// Body is a snake, given as Cells or as a ShortBody.
type Body interface {
	shorten(downwards int) Body
}

// Cells is a snake, head first. It is sent in the short form.
type Cells []Cell

// ShortBody is a snake as its head and the step, U, D, L or R, from each segment to the one
// behind it.
type ShortBody struct {
	Head  Cell   `json:"head"`
	Links string `json:"links"`
	Grow  int    `json:"grow,omitempty"`
}

// Rival is another snake on the board.
type Rival struct {
	Snake  Body `json:"snake"`
	Health int  `json:"health,omitempty"`
}

// Request is a position. Fields mean what protocol/README.md says, and a zero value stands for
// the default.
type Request struct {
	Op           string         `json:"op,omitempty"`
	Width        int            `json:"width"`
	Height       int            `json:"height"`
	Snake        Body           `json:"snake"`
	Food         []Cell         `json:"food"`
	Heading      Move           `json:"heading,omitempty"`
	Growth       *int           `json:"growth,omitempty"`
	FoodSpawn    string         `json:"food_spawn,omitempty"`
	Walls        []Cell         `json:"walls,omitempty"`
	Origin       string         `json:"origin,omitempty"`
	TailEntry    *bool          `json:"tail_entry,omitempty"`
	Wrap         bool           `json:"wrap,omitempty"`
	Rivals       []Rival        `json:"rivals,omitempty"`
	Health       int            `json:"health,omitempty"`
	Hazards      []Cell         `json:"hazards,omitempty"`
	HazardDamage *int           `json:"hazard_damage,omitempty"`
	Ruleset      string         `json:"ruleset,omitempty"`
	Strategy     string         `json:"strategy,omitempty"`
	Options      map[string]any `json:"options,omitempty"`
	BudgetMS     float64        `json:"budget_ms,omitempty"`
	Path         bool           `json:"path,omitempty"`
}

// Decision is the server's answer to a position.
type Decision struct {
	Move      Move             `json:"move"`
	Safety    Safety           `json:"safety"`
	Reason    string           `json:"reason"`
	Strategy  string           `json:"strategy"`
	ElapsedUS int64            `json:"elapsed_us"`
	Cut       bool             `json:"cut"`   // the budget ended the search early
	Path      string           `json:"path"`  // with Request.Path: the planned moves, such as "RRU"
	Moves     map[Move]Verdict `json:"moves"` // from Analyze
	Depth     int              `json:"depth"` // arena search only: turns looked ahead
	Nodes     int64            `json:"nodes"` // arena search only: positions visited
}

// Verdict is what Analyze says of one of the four moves. A nil distance is out of reach.
type Verdict struct {
	Legal        bool   `json:"legal"`
	Safety       Safety `json:"safety"`
	Room         int    `json:"room"`
	FoodDistance *int   `json:"food_distance"`
	TailDistance *int   `json:"tail_distance"`
}

// Error is the server's refusal of one request. The connection is still good.
type Error struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// Error escapes control characters, because Message quotes the request and may reach a terminal.
func (e *Error) Error() string {
	var text strings.Builder
	for _, character := range "ouro: " + e.Code + ": " + e.Message {
		if unicode.IsControl(character) {
			fmt.Fprintf(&text, `\u%04x`, character)
		} else {
			text.WriteRune(character)
		}
	}
	return text.String()
}

// Result is one answer from Pipeline: a Decision, or else the refusal in Err.
type Result struct {
	Decision
	Err *Error `json:"error"`
}

func (r Request) encode() ([]byte, error) {
	downwards := 1
	if strings.EqualFold(r.Origin, "bottom-left") {
		downwards = -1
	}
	if r.Snake != nil {
		r.Snake = r.Snake.shorten(downwards)
	}
	if r.Food == nil {
		r.Food = []Cell{}
	}
	r.Rivals = append([]Rival(nil), r.Rivals...)
	for i, rival := range r.Rivals {
		if rival.Snake != nil {
			r.Rivals[i].Snake = rival.Snake.shorten(downwards)
		}
	}
	return encode(&r)
}

func encode(request any) ([]byte, error) {
	line, err := json.Marshal(request)
	return append(line, '\n'), err
}

func (b ShortBody) shorten(int) Body { return b }

// shorten leaves anything but a chain of cells for the server to judge.
func (c Cells) shorten(downwards int) Body {
	if len(c) == 0 {
		return c
	}
	end := len(c)
	for end > 1 && c[end-1] == c[end-2] {
		end--
	}
	links := make([]byte, end-1)
	for i := range links {
		switch (Cell{c[i+1][0] - c[i][0], (c[i+1][1] - c[i][1]) * downwards}) {
		case Cell{0, -1}:
			links[i] = 'U'
		case Cell{0, 1}:
			links[i] = 'D'
		case Cell{-1, 0}:
			links[i] = 'L'
		case Cell{1, 0}:
			links[i] = 'R'
		default:
			return c
		}
	}
	return ShortBody{Head: c[0], Links: string(links), Grow: len(c) - end}
}
