// Package review grades each placement of a game, as chess sites grade moves, and says why.
//
// It works in slices counted in search nodes and computes in integers, so every
// machine gives the same grades. docs/review.md describes the method.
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
	Position int      // how healthy the board is afterwards, from 0 to 100
	Finesse  int      // presses beyond the fewest

	loss int
}

// Step is one piece of a line.
type Step struct {
	Board game.Board // before the move
	Move  bot.Move
}

// Review is one player's game, graded as far as [Review.Work] has come.
// Rules, Total, Handover and Retry may be called while it works; the rest is for one goroutine.
type Review struct {
	aim     *aim
	turns   []history.Turn
	faults  []int
	pieces  []Placement
	current grading
}

// New re-runs a replay and readies its review. It fails if the replay does not give the result that it states.
func New(r *replay.Replay, player int) (*Review, error) {
	c, err := replay.NewCursor(r)
	if err != nil {
		return nil, err
	}
	if player < 0 || player >= c.Match().Players() {
		return nil, fmt.Errorf("this game has no player %d", player+1)
	}
	v := &Review{aim: aimOf(c.Match())}
	for reader := history.NewReader(c, player); c.Next(); {
		if turn, ok := reader.Follow(c); ok {
			v.turns = append(v.turns, turn)
		}
	}
	if err := c.Err(); err != nil {
		return nil, err
	}
	v.faults = finesse.Faults(r, player)
	v.startNext()
	return v, nil
}

func (v *Review) startNext() {
	if len(v.pieces) < len(v.turns) {
		turn := &v.turns[len(v.pieces)]
		v.current.reset(v.aim, turn, bot.Move{Piece: turn.Lock.Piece, Spin: turn.Lock.Clear.Spin, Hold: turn.Held})
	}
}

// Work searches about that many more nodes, and reports whether every piece is graded.
// How the work is sliced has no effect on the result.
func (v *Review) Work(nodes int) (done bool) {
	for len(v.pieces) < len(v.turns) {
		if nodes, done = v.current.work(nodes); !done {
			return false
		}
		v.current.result.Finesse = v.faults[len(v.pieces)]
		v.pieces = append(v.pieces, v.current.result)
		v.startNext()
	}
	return true
}

// Rules returns those that the game was played under.
func (v *Review) Rules() *game.Rules { return v.aim.rules }

// Total returns the number of pieces in the game.
func (v *Review) Total() int { return len(v.turns) }

// Pieces returns those graded so far. The caller must not change them.
func (v *Review) Pieces() []Placement { return v.pieces }

// Accuracy returns the mean worth of the pieces graded so far, from 0 to 100. It is 100 while there are none.
func (v *Review) Accuracy() int {
	sum, count := 0, 0
	for i := range v.pieces {
		if p := &v.pieces[i]; !p.Forced {
			sum, count = sum+worth(p.loss), count+1
		}
	}
	if count == 0 {
		return 100
	}
	return sum / count
}

// Counts returns how many pieces have each grade so far.
func (v *Review) Counts() (counts [Grades]int) {
	for i := range v.pieces {
		counts[v.pieces[i].Grade]++
	}
	return counts
}

// Handover returns a set-up for Practice at a piece: the same board, hold and queue, before
// any hold. Unlike a seek to [Placement.At], it tells apart what happened within one instant.
func (v *Review) Handover(index int) game.Setup {
	s := v.turns[index].Start
	s.Queue = slices.Clone(s.Queue)
	return s
}

// Attempt is another try at one piece.
type Attempt struct{ grading grading }

// Retry readies the grading of another placement from the position at index, by the same
// aim. It returns nil for a piece that was not on offer there or does not fit the board.
func (v *Review) Retry(index int, played game.Piece, spin game.Spin) *Attempt {
	turn := &v.turns[index]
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
	a := &Attempt{}
	a.grading.reset(v.aim, turn, move)
	return a
}

// Work is like [Review.Work].
func (a *Attempt) Work(nodes int) (done bool) {
	_, done = a.grading.work(nodes)
	return done
}

// Placement returns the graded attempt, once Work is done. Its Finesse is 0.
func (a *Attempt) Placement() Placement { return a.grading.result }
