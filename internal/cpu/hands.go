package cpu

import "linefall/game"

// step is one use of a key: a tap, or soft drop held until the piece is down at row.
type step struct {
	button game.Button
	row    int8
}

// landing is where a piece locks. Facings that cover the same cells are one landing.
type landing struct {
	cells [4]game.Cell
	spin  game.Spin
}

// landingAt counts rows from where the floor was before so many rose, so that a flood does not change a landing.
func landingAt(r *game.Rules, piece game.Piece, spin game.Spin, risen int) landing {
	piece.Y -= int8(risen)
	return landing{r.Cells(piece), spin}
}

// hands try out keys for one piece on a copy of a match, so that gravity, lock
// delay and handling are the engine's own.
type hands struct {
	match  game.Match
	player int
	risen  int // rows, until the lock
	locked bool
	landed landing // once locked
	inputs []game.Input
	events []game.Event
}

// begin lets go of every key in a copy of the match, and waits until start.
func (h *hands) begin(m *game.Match, player int, start game.Time) {
	h.match, h.player, h.locked, h.inputs = m.Alone(player), player, false, h.inputs[:0]
	h.risen = m.Player(player).Risen()
	for b := range game.Buttons {
		if m.Player(player).Pressed(b) {
			h.set(b, false)
		}
	}
	h.waitUntil(start)
}

// takeOver carries on from where other hands are.
func (h *hands) takeOver(other *hands) {
	h.match, h.player, h.locked, h.landed, h.inputs = other.match, other.player, other.locked, other.landed, h.inputs[:0]
	h.risen = other.risen
}

// piece returns the piece, and false once it is out of play.
func (h *hands) piece() (game.Piece, bool) {
	piece, ok := h.match.Player(h.player).Piece()
	return piece, ok && !h.locked
}

func (h *hands) inPlay() bool {
	_, ok := h.piece()
	return ok
}

// landing returns where the piece locks if it is moved no more.
func (h *hands) landing() landing {
	piece, ok := h.match.Player(h.player).Piece()
	if h.locked {
		return h.landed
	} else if !ok {
		return landing{}
	}
	r, p := h.match.Rules(), h.match.Player(h.player)
	grid := p.Board().Grid()
	if down := r.Dropped(&grid, piece); down != piece {
		return landingAt(r, down, game.NoSpin, h.risen)
	}
	return landingAt(r, piece, p.Spin(), h.risen)
}

func (h *hands) set(b game.Button, down bool) {
	if !h.inPlay() {
		return
	}
	in := game.Input{At: h.match.Now(), Player: uint8(h.player), Button: b, Down: down}
	h.inputs = append(h.inputs, in)
	h.notice(h.match.Apply(in, h.events[:0]))
}

func (h *hands) waitUntil(t game.Time) { h.notice(h.match.Advance(t, h.events[:0])) }

func (h *hands) notice(events []game.Event) {
	h.events = events
	for i := range events {
		switch e := &events[i]; {
		case h.locked:
		case e.Type == game.Rose:
			h.risen += e.Count
		case e.Type == game.Locked:
			h.locked, h.landed = true, landingAt(h.match.Rules(), e.Piece, e.Clear.Spin, h.risen)
		}
	}
}

// do makes a step, and waits out the gap before the next.
func (h *hands) do(s step, gap game.Time) {
	h.set(s.button, true)
	for s.button == game.Soft && h.match.Deadline() != game.Never {
		if piece, ok := h.piece(); !ok || piece.Y <= s.row {
			break
		}
		h.waitUntil(h.match.Deadline())
	}
	h.set(s.button, false)
	h.waitUntil(h.match.Now() + gap)
}

// finish locks the piece, no sooner than at.
func (h *hands) finish(at game.Time) {
	// The engine ignores a hard drop for a moment after a piece has locked by itself.
	const retry = 60 * game.Millisecond
	h.waitUntil(at)
	for h.inPlay() {
		if h.match.Rules().Has(game.Hard) {
			h.do(step{button: game.Hard}, retry)
		} else {
			h.do(step{game.Soft, -game.MaxHeight}, 0)
		}
	}
}
