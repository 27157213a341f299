package cpu

import (
	"slices"

	"linefall/game"
)

// Routes are compared by these costs, so the CPU soft-drops only where it must.
const (
	tapCost     = 1
	dropCost    = 4
	halfwayCost = 7 // a soft drop that stops in the air
	highestCost = 60
)

// router finds the keys that bring a piece to a landing. It explores the cheapest
// routes first and only as far as it is asked to, and remembers what it has passed.
type router struct {
	root, here, trial hands
	gap               game.Time
	turns             []game.Button
	grid              game.Grid
	shade             game.Grid // cells that have a block at or above them

	stops      []stop
	costs      [4][game.MaxWidth + 2*margin][game.MaxHeight + margin][3]uint8 // the least so far plus one, by place and spin
	cost, next int                                                            // the stops being expanded, and the next to look at
	path       []step
}

// margin is how far a picture's corner can lie outside the board.
const margin = 4

// stop is a place at which the piece waits for the next key.
type stop struct {
	from    int
	step    step
	cost    int
	landing landing
	open    bool // the piece is still in play
}

// reset starts from the falling piece, or from the one that a hold brings in.
func (r *router) reset(m *game.Match, player int, p pace, hold, halfTurns bool) {
	r.root.begin(m, player, p.start)
	if hold {
		r.root.do(step{button: game.Hold}, p.gap)
	}
	r.gap = p.gap
	r.turns = append(r.turns[:0], game.CW, game.CCW)
	if halfTurns && m.Rules().Has(game.Half) {
		r.turns = append(r.turns, game.Half)
	}
	clear(r.costs[:])
	r.stops, r.cost, r.next = r.stops[:0], 0, 0
	r.add(&r.root, stop{})
}

// find returns the first stop, from index from on, that has the landing, or -1.
func (r *router) find(l landing, from int) int {
	for i := from; i < len(r.stops); i++ {
		if r.stops[i].landing == l {
			return i
		}
	}
	return -1
}

// steps appends the route to a stop.
func (r *router) steps(steps []step, to int) []step {
	start := len(steps)
	for ; to != 0; to = r.stops[to].from {
		steps = append(steps, r.stops[to].step)
	}
	slices.Reverse(steps[start:])
	return steps
}

// explore expands one more stop, and reports false if there is none.
func (r *router) explore() bool {
	for ; r.cost <= highestCost; r.cost, r.next = r.cost+1, 0 {
		for r.next < len(r.stops) {
			i := r.next
			if r.next++; r.stops[i].cost == r.cost && r.stops[i].open {
				r.expand(i)
				return true
			}
		}
	}
	return false
}

func (r *router) expand(i int) {
	// Playing the route again is cheaper than keeping a match for every stop.
	r.here.takeOver(&r.root)
	r.path = r.steps(r.path[:0], i)
	for _, s := range r.path {
		r.here.do(s, r.gap)
	}
	r.look()
	rules := r.here.match.Rules()
	piece, _ := r.here.piece()
	for _, b := range r.turns {
		if _, _, ok := rules.Turn(&r.grid, piece, b); ok && piece.Kind != game.O {
			r.try(i, step{button: b}, tapCost)
		}
	}
	for side, b := range [...]game.Button{game.Left, game.Right} {
		if rules.Fits(&r.grid, piece.Moved(2*side-1, 0)) {
			r.try(i, step{button: b}, tapCost)
		}
	}
	floor := rules.Dropped(&r.grid, piece)
	if floor != piece {
		r.try(i, step{game.Soft, floor.Y}, dropCost)
	}
	for p := piece.Moved(0, -1); p.Y > floor.Y; p.Y-- {
		if r.nearOverhang(rules, p) {
			r.try(i, step{game.Soft, p.Y}, halfwayCost)
		}
	}
}

// look takes in the board as it is at this stop: a row may have risen on the way.
func (r *router) look() {
	r.grid = r.here.match.Player(r.here.player).Board().Grid()
	r.shade = r.grid
	for y := game.MaxHeight - 2; y >= 0; y-- {
		r.shade[y] |= r.shade[y+1]
	}
}

// nearOverhang reports whether the piece is under a block, or one key would put
// it there. Anywhere else a stop in the air gains nothing.
func (r *router) nearOverhang(rules *game.Rules, p game.Piece) bool {
	covered := func(p game.Piece) bool { return rules.Fits(&r.grid, p) && !rules.Fits(&r.shade, p) }
	for _, b := range r.turns {
		if turned, _, _ := rules.Turn(&r.grid, p, b); covered(turned) {
			return true
		}
	}
	return covered(p) || covered(p.Moved(-1, 0)) || covered(p.Moved(1, 0))
}

func (r *router) try(from int, s step, cost int) {
	r.trial.takeOver(&r.here)
	r.trial.do(s, r.gap)
	r.add(&r.trial, stop{from: from, step: s, cost: r.stops[from].cost + cost})
}

func (r *router) add(h *hands, s stop) {
	var piece game.Piece
	if piece, s.open = h.piece(); s.open {
		least := &r.costs[piece.Facing][piece.X+margin][piece.Y][h.match.Player(h.player).Spin()]
		if *least != 0 && int(*least) <= s.cost+1 {
			return
		}
		*least = uint8(s.cost + 1)
	}
	s.landing = h.landing()
	r.stops = append(r.stops, s)
}
