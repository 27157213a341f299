// Package mistakes makes puzzles of the player's own mistakes: it puts them in the queue, serves those that are due, and judges a try.
package mistakes

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"slices"
	"time"

	"linefall/internal/bot"
	"linefall/internal/learn/progress"
	"linefall/internal/review"
	"linefall/internal/task"
)

// Position is a mistake as the progress keeps it.
type Position struct {
	At int64 `json:"at"` // when its game began, in Unix seconds
	review.Excerpt
}

// Time returns when its game began.
func (p *Position) Time() time.Time { return time.Unix(p.At, 0) }

// id is the same wherever the player faces the same board and pieces under the same rules.
func (p *Position) id() string {
	board, _ := json.Marshal(p.Board.Grid())
	h := fnv.New64a()
	fmt.Fprintf(h, "%s %s %d %d", p.Rules, board, p.Queue[0][0], p.Hold)
	return fmt.Sprintf("%016x", h.Sum64())
}

// Add puts a position in the queue, unless it is known.
func Add(queue *progress.Progress, p *Position) (added bool) {
	text, err := json.Marshal(p)
	return err == nil && queue.AddMistake(p.id(), text)
}

// Card is a mistake in the queue that this version can set.
type Card struct {
	progress.Mistake
	From     Position
	Exercise *review.Exercise
}

// Queue returns the cards, the soonest due first. Among those that are due, the ones under way come before the new, and of those the latest first.
// A position that this version cannot set stays in the progress, unseen.
func Queue(p *progress.Progress, now time.Time) (cards []*Card) {
	queue, _ := p.Mistakes()
	for _, m := range queue {
		c := &Card{Mistake: m}
		if json.Unmarshal(m.Position, &c.From) != nil {
			continue
		}
		var err error
		if c.Exercise, err = c.From.Exercise(); err == nil {
			cards = append(cards, c)
		}
	}
	slices.SortStableFunc(cards, func(a, b *Card) int {
		return cmp.Or(cmp.Compare(a.Wait(now), b.Wait(now)), cmp.Compare(min(b.Step, 1), min(a.Step, 1)), cmp.Compare(b.From.At, a.From.At))
	})
	return cards
}

// Due returns the start of a queue, as far as it is due.
func Due(queue []*Card, now time.Time) []*Card {
	if i := slices.IndexFunc(queue, func(c *Card) bool { return c.Wait(now) > 0 }); i >= 0 {
		return queue[:i]
	}
	return queue
}

// Verdict is the review's word on a try.
type Verdict struct {
	Passed bool
	Grade  review.Grade
	Graded *review.Placement // nil for a piece that could not be seen from the position
}

// Judge grades in slices: first the move that was made in the game, which gives the better one, and then a try if there is one.
type Judge struct {
	card            *Card
	original, tried *review.Attempt
	move            bot.Move
}

// Study returns a judge of only the game's own move.
func (c *Card) Study() *Judge {
	played := c.Exercise.Played()
	return &Judge{card: c, original: c.Exercise.Try(played.Piece, played.Spin)}
}

// Try returns a judge of a move, once the work is done.
func (j *Judge) Try(m bot.Move) *Judge {
	return &Judge{j.card, j.original, j.card.Exercise.Try(m.Piece, m.Spin), m}
}

// Work is a step for a job.Search.
func (j *Judge) Work() (done bool) {
	const nodes = 300
	return j.original.Work(nodes) && (j.tried == nil || j.tried.Work(nodes))
}

// Original returns the game's move as it is graded now, once the work is done.
func (j *Judge) Original() review.Placement { return j.original.Placement() }

// Verdict is for once the work is done. The move that the review advises passes whatever its own grade, so that every card can be solved.
func (j *Judge) Verdict() Verdict {
	if j.tried == nil {
		return Verdict{Grade: review.Mistake}
	}
	graded, rules, advised := j.tried.Placement(), j.card.Exercise.Rules(), j.Original().Best
	v := Verdict{Grade: graded.Grade, Graded: &graded}
	if j.move.Piece.Kind == advised.Piece.Kind && rules.Cells(j.move.Piece) == rules.Cells(advised.Piece) && j.move.Spin >= advised.Spin {
		v.Grade = min(v.Grade, review.Good)
	}
	v.Passed = v.Grade <= review.Good
	return v
}

// Passed is for a drill.Ruling.
func (j *Judge) Passed() bool { return j.Verdict().Passed }

// Task returns the card as a puzzle, once the work is done. Its solution is the move that the review advises.
func (j *Judge) Task() (*task.Task, error) {
	return task.OnePiece(j.card.ID, j.card.Exercise.Setup(), j.Original().Best)
}
