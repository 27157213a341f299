package replay

import (
	"fmt"
	"hash/crc32"

	"linefall/game"
)

// Result is where a game stood at its last moment.
type Result struct {
	Over    bool      // lost, or its goal reached
	Clock   game.Time // of the last round; 0 during the countdown
	Players [2]Outcome
}

// Outcome is one player's part of a [Result].
type Outcome struct {
	Tally
	Score    int // of the last round
	Wins     int
	Lost     bool
	Combo    int    // the longest, in a well, where it is what counts
	position uint32 // a checksum of the board and the pieces
}

// Tally is what a player has placed and cleared, in all rounds together.
type Tally struct {
	Pieces, Lines int
	Quads, Spins  int // clears of four lines, and spins that cleared any
}

// run is a match and its tallies. A copy of it is a snapshot.
type run struct {
	match   game.Match
	tallies [2]Tally
}

func (r *run) count(events []game.Event) {
	for i := range events {
		e := &events[i]
		if e.Type != game.Locked {
			continue
		}
		t := &r.tallies[e.Player]
		t.Pieces++
		t.Lines += e.Clear.Lines
		if e.Clear.Lines >= 4 {
			t.Quads++
		}
		if e.Clear.Lines > 0 && e.Clear.Spin != game.NoSpin {
			t.Spins++
		}
	}
}

func (r *run) result() Result {
	m := &r.match
	result := Result{Over: m.Over(), Clock: max(0, m.Clock())}
	for i := range m.Players() {
		p := m.Player(i)
		result.Players[i] = Outcome{r.tallies[i], p.Stats().Score, m.Wins()[i], p.Lost(), 0, position(m.Rules(), p)}
		if m.Rules().HasWell() {
			result.Players[i].Combo = p.Stats().BestCombo
		}
	}
	return result
}

func position(r *game.Rules, p *game.Player) uint32 {
	b := make([]byte, 0, game.MaxHeight*game.MaxWidth+32)
	for y := range game.MaxHeight {
		for x := range r.Width() {
			b = append(b, byte(p.Board().At(x, y)))
		}
	}
	held, _ := p.Hold()
	b = append(b, byte(held))
	b = appendShapes(b, p.Next())
	if piece, falling := p.Piece(); falling {
		b = appendPiece(b, piece)
	}
	return crc32.ChecksumIEEE(b)
}

// compare names the first way in which a re-run differs from the stated result.
func (stated Result) compare(got Result) error {
	if stated == got {
		return nil
	}
	for i, s := range stated.Players {
		switch g := got.Players[i]; {
		case s.Score != g.Score:
			return fmt.Errorf("%w: the score is %d, not %d", ErrMismatch, g.Score, s.Score)
		case s.Lines != g.Lines:
			return fmt.Errorf("%w: %d lines are cleared, not %d", ErrMismatch, g.Lines, s.Lines)
		case s.Pieces != g.Pieces:
			return fmt.Errorf("%w: %d pieces are placed, not %d", ErrMismatch, g.Pieces, s.Pieces)
		}
	}
	return fmt.Errorf("%w: the game ends in another position", ErrMismatch)
}
