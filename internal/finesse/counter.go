package finesse

import "linefall/game"

// pressTime is how long an ordinary player takes over a press. It decides
// whether gravity left time for the shortest way.
const pressTime = 120 * game.Millisecond

// Result is the verdict on one locked piece.
type Result struct {
	Piece    game.Piece
	Judged   bool   // false for spins and tucks, and where the stack or gravity barred the shortest way
	Extra    int    // presses beyond the fewest; 0 unless judged
	Shortest []Step // nil unless judged
}

// Counter follows one player of a running match. After an undo or a seek, make a new one.
type Counter struct {
	player    uint8
	table     *Table
	halfTurns bool

	// The position as of the last call, since a lock's events come after the board has changed.
	grid    game.Grid
	gravity game.Time

	falling bool
	begun   bool       // a piece has appeared in this round
	start   game.Piece // as it spawned, lowered to where the player began to move it
	moved   bool
	joined  bool // counting began while this piece fell, so start is where it then stood
	presses int
	down    [game.Buttons]bool
	idle    [2]bool // by Left and Right: counted and still down, but has not moved a piece
}

// NewCounter starts counting from the match's present moment, and from where its piece stands.
// Unless halfTurns is set, the player is judged without half turns until the first one.
func NewCounter(m *game.Match, player int, halfTurns bool) *Counter {
	c := &Counter{player: uint8(player), table: New(m.Rules(), halfTurns), halfTurns: halfTurns}
	c.start, c.falling = m.Player(player).Piece()
	c.begun, c.joined = c.falling, c.falling
	for b := range game.Buttons {
		c.down[b] = m.Player(player).Pressed(b)
	}
	c.look(m)
	return c
}

// Applied takes an input that the match has just applied, with the events of that
// call, and returns a result for each piece that the player locked in it.
func (c *Counter) Applied(m *game.Match, in game.Input, events []game.Event) []Result {
	earlier := 0
	for earlier < len(events) && events[earlier].At < in.At {
		earlier++
	}
	results := c.follow(m, events[:earlier], nil)
	if in.Player == c.player && m.Rules().Has(in.Button) && c.down[in.Button] != in.Down {
		c.down[in.Button] = in.Down
		c.input(in)
	}
	results = c.follow(m, events[earlier:], results)
	c.look(m)
	return results
}

// Advanced is like [Counter.Applied], for a call that only let time pass or made an edit.
func (c *Counter) Advanced(m *game.Match, events []game.Event) []Result {
	results := c.follow(m, events, nil)
	c.look(m)
	return results
}

func (c *Counter) look(m *game.Match) {
	p := m.Player(int(c.player))
	c.grid, c.gravity = p.Board().Grid(), p.Gravity()
}

func (c *Counter) input(in game.Input) {
	switch in.Button {
	case game.Left, game.Right:
		if in.Down {
			c.presses++
		} else if c.idle[in.Button] && !c.falling {
			c.presses-- // a tap between pieces does nothing
		}
		c.idle[in.Button] = in.Down
	case game.CW, game.CCW, game.Half:
		if in.Down && c.begun {
			c.presses++
		}
	}
	if in.Button == game.Half && in.Down && !c.halfTurns {
		c.table, c.halfTurns = New(c.table.rules, true), true
	}
}

func (c *Counter) follow(m *game.Match, events []game.Event, results []Result) []Result {
	for _, e := range events {
		if e.Player != c.player && e.Type != game.RoundStarted {
			continue
		}
		switch e.Type {
		case game.Spawned:
			if c.falling { // after a hold, or a new queue
				c.restart()
			}
			c.falling, c.begun, c.start, c.moved, c.joined = true, true, e.Piece, false, false
		case game.Shifted, game.Turned:
			if !c.moved {
				c.start.Y, c.moved = min(c.start.Y, e.Piece.Y), true
			}
			if e.Type == game.Shifted {
				c.idle = [2]bool{}
			}
		case game.Locked:
			results = append(results, c.judge(e, m.Player(int(c.player)).Handling()))
			c.table.rules.Place(&c.grid, e.Piece)
			c.falling = false
			c.restart()
		case game.RoundStarted:
			c.falling, c.begun = false, false
			c.restart()
		}
	}
	return results
}

// restart lets a key that is still down serve the next piece for nothing.
func (c *Counter) restart() { c.presses, c.idle = 0, [2]bool{} }

func (c *Counter) judge(lock game.Event, h game.Handling) Result {
	steps := c.table.Shortest(c.start.Shape, lock.Piece)
	if c.joined {
		steps = c.table.from(c.start, lock.Piece)
	}
	if lock.Clear.Spin != game.NoSpin || !c.leadsTo(steps, lock.Piece, h) {
		return Result{Piece: lock.Piece}
	}
	presses := c.presses
	for _, charging := range c.idle {
		if charging { // pressed early, for the next piece
			presses--
		}
	}
	return Result{lock.Piece, true, max(0, presses-len(steps)), steps}
}

// leadsTo reports whether the steps and a drop would have made the placement on
// the real board, with the piece falling meanwhile and never touching down.
func (c *Counter) leadsTo(steps []Step, placed game.Piece, h game.Handling) bool {
	r, p := c.table.rules, c.start
	if !r.UsesHandling() {
		h = game.Handling{DAS: 266 * game.Millisecond, ARR: 100 * game.Millisecond}
	}
	if c.gravity == 0 {
		return false
	}
	var elapsed game.Time
	for _, step := range steps {
		fallen := elapsed / c.gravity
		if elapsed += pressTime; step.ToWall {
			const repeats = 3
			elapsed += h.DAS + repeats*h.ARR
		}
		// The whole fall comes first, where it is most in the way.
		for range elapsed/c.gravity - fallen {
			if p = p.Moved(0, -1); !r.Fits(&c.grid, p) {
				return false
			}
		}
		if !r.Fits(&c.grid, p) {
			return false
		}
		p = step.apply(r, &c.grid, p)
	}
	return r.Cells(r.Dropped(&c.grid, p)) == r.Cells(placed) && !covered(r, &c.grid, placed)
}

func covered(r *game.Rules, g *game.Grid, p game.Piece) bool {
	for _, c := range r.Cells(p) {
		for _, row := range g[c.Y:] {
			if row>>c.X&1 != 0 {
				return true
			}
		}
	}
	return false
}
