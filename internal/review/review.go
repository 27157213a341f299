// Package review grades each placement of a game, as chess sites grade moves, and says why.
//
// It works in slices counted in search nodes and computes in integers, so every
// machine gives the same grades. docs/grading.md describes the method.
package review

import (
	"fmt"
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/finesse"
	"linefall/internal/replay"
	"linefall/internal/review/history"
)

// Placement is one graded piece.
type Placement struct {
	At    game.Time // when the piece appeared; [Review.Handover] gives that position
	Round int       // of a match, from 0

	// What the player faced, before any hold.
	Board   game.Board
	Falling game.Shape
	Hold    game.Kind
	Next    []game.Shape

	Played bot.Move
	Best   bot.Move // the same as Played if that is graded Best
	Line   []Step   // Best and the few pieces planned after it

	Grade    Grade
	Forced   bool     // every placement loses, so this one does not count towards accuracy
	Reasons  []Reason // the weightiest first; none for Best and Good, and at least one from Mistake on
	Book     string   // the id of the opener that it keeps to, or ""
	Plan     Plan
	Position int // how healthy the board is afterwards, from 0 to 100
	Finesse  int // presses beyond the fewest

	loss int
}

// UnderOverhang reports whether the better move cannot be dropped straight into its place.
func (p *Placement) UnderOverhang(r *game.Rules) bool {
	grid := p.Board.Grid()
	return underOverhang(r, &grid, p.Best.Piece)
}

// Step is one piece of a line.
type Step struct {
	Board game.Board // before the move
	Move  bot.Move
}

// Review is one player's game, ready to be graded. Nothing changes it, so any goroutine may use it.
type Review struct {
	aim       *aim
	player    int
	round     int  // of an online match, whose rounds are replays of their own
	halfTurns bool // the player makes some
	means     means
	turns     turns
	battle    *Battle // nil in a game of one
	end       end
}

// end is the player's last top-out.
type end struct {
	piece int // -1 if there is none
	risen int // garbage lines up to then
}

// New re-runs a replay and readies its review. It fails if the replay does not give the result that it states.
func New(r *replay.Replay, player int) (*Review, error) {
	if match := r.Online; match != nil && player == 0 {
		return NewOnline(match, len(match.Rounds)-1, max(0, match.Own))
	}
	c, err := replay.NewCursor(r)
	if err != nil {
		return nil, err
	}
	if player < 0 || player >= c.Match().Players() {
		return nil, fmt.Errorf("this game has no player %d", player+1)
	}
	v := &Review{aim: aimOf(c.Match()), player: player, end: end{piece: -1}}
	v.survey(c)
	if err := c.Err(); err != nil {
		return nil, err
	}
	return v, nil
}

// survey runs through the game for what must be known before its first piece is graded.
func (v *Review) survey(c *replay.Cursor) {
	var battle Battle
	v.turns = readTurns(walk{c, *history.NewReader(c, v.player)}, func(c *replay.Cursor) {
		v.halfTurns = v.halfTurns || finesse.IsHalfTurn(c, v.player)
		battle.face(c)
		for _, e := range c.Events() {
			own := int(e.Player) == v.player
			if battle.hear(&e, own); own && e.Type == game.Lost {
				v.end = end{battle.pieces - 1, battle.Risen}
			}
		}
	}, func(t *history.Turn) {
		grid := t.Start.Board.Grid()
		v.means |= meansOf(v.aim.rules, &grid, moveOf(t))
		battle.dig(t)
	})
	if v.turns.count < tellingPieces {
		v.means = allMeans
	}
	if c.Match().Mode().Players() > 1 {
		v.battle = new(battle)
	}
}

// Rules returns those that the game was played under.
func (v *Review) Rules() *game.Rules { return v.aim.rules }

// Total returns the number of pieces in the game.
func (v *Review) Total() int { return v.turns.count }

// Handover returns a set-up for Practice at a piece: the same board, hold and queue, before
// any hold. Unlike a seek to [Placement.At], it tells apart what happened within one instant.
func (v *Review) Handover(index int) game.Setup {
	s := v.turns.at(index).Start
	s.Queue = slices.Clone(s.Queue)
	return s
}

// Attempt is another try at one piece.
type Attempt struct{ grading grading }

// Retry readies the grading of another placement from the position at index, by the same
// aim. It returns nil for a piece that was not on offer there or does not fit the board.
func (v *Review) Retry(index int, played game.Piece, spin game.Spin) *Attempt {
	turns := v.turns.from(index, 1+longestPlan)
	turn, sequel := &turns[0], turns[1:]
	position := v.aim.position(turn)
	other, _ := position.Swapped()
	move := bot.Move{Piece: played, Spin: spin, Hold: played.Kind != position.Falling.Kind}
	if move.Hold && played.Kind != other.Kind ||
		int(played.Facing) >= position.Rules.Facings(played.Kind) || !position.Rules.Fits(&position.Grid, played) {
		return nil
	}
	if played.Kind == turn.Lock.Piece.Kind {
		move.Hold = turn.Held // a hold may bring the same kind
	}
	if v.aim.spot(move) != v.aim.spot(moveOf(turn)) {
		sequel = nil
	}
	a := &Attempt{}
	a.grading.reset(v.aim, v.means, turn, move, sequel)
	return a
}

// Work is like [Grader.Work].
func (a *Attempt) Work(nodes int) (done bool) {
	_, done = a.grading.work(nodes)
	return done
}

// Placement returns the graded attempt, once Work is done. Its Finesse is 0.
func (a *Attempt) Placement() Placement { return a.grading.result }
