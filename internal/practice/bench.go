// Package practice is the tools of Practice: undo, painting, a fumen's pages, hints, perfect clears,
// the finesse trainer, and another try at a reviewed piece. It needs no window.
package practice

import (
	"slices"
	"time"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/play"
)

// Bench is a game of one board, with the tools around it.
type Bench struct {
	Brush game.Kind // what a stroke paints

	game    *play.Game
	jobs    *job.Owner
	history history
	kept    []byte // the notes that the game was last given
	stroke  stroke
	trainer trainer
	book    book
	opening *origin // while the game is starting over from a page
	hint    *hint   // nil unless asked for in this position
	finder  *finder // nil while it is off
	retry   retry
}

// NewBench takes charge of a game, and of the history that it had if it is being continued.
func NewBench(g *play.Game, jobs *job.Owner) *Bench {
	b := &Bench{Brush: game.Grey, game: g, jobs: jobs}
	b.makeRoom()
	b.recall()
	b.arrive()
	g.Listen(b)
	return b
}

// Game returns the game on the bench.
func (b *Bench) Game() *play.Game { return b.game }

func (b *Bench) player() *game.Player { return b.game.Match().Player(0) }

// Applied is for [play.Listener].
func (b *Bench) Applied(in game.Input, events []game.Event) {
	b.follow(events)
	if counter := b.trainer.counter; counter != nil {
		b.trainer.judge(counter.Applied(b.game.Match(), in, events))
	}
}

// Advanced is for [play.Listener].
func (b *Bench) Advanced(events []game.Event) {
	b.follow(events)
	if counter := b.trainer.counter; counter != nil {
		b.trainer.judge(counter.Advanced(b.game.Match(), events))
	}
}

func indexOf(events []game.Event, t game.EventType) int {
	return slices.IndexFunc(events, func(e game.Event) bool { return e.Type == t })
}

// endsStep reports whether play has changed the board. A hold can wipe it without a lock.
func endsStep(events []game.Event) bool {
	return indexOf(events, game.Locked) >= 0 || indexOf(events, game.Wiped) >= 0
}

func (b *Bench) follow(events []game.Event) {
	switch {
	case endsStep(events):
		awaited := b.AwaitsAttempt()
		b.checkpoint()
		if lock := indexOf(events, game.Locked); awaited && lock >= 0 {
			b.gradeAttempt(events[lock])
		}
	case indexOf(events, game.Held) >= 0:
		b.trainer.followHold()
		b.renewHint(true)
	case indexOf(events, game.Spawned) >= 0:
		b.renewHint(false)
	}
}

// forgetAdvice drops what was said of a position that is no longer on the board.
func (b *Bench) forgetAdvice() {
	b.trainer.found, b.trainer.shown = nil, nil
	b.dropHint()
}

// News is what a frame has brought about on the bench.
type News struct {
	TookBack bool // the trainer has undone a piece
	Graded   bool // [Bench.Grade] has just become known
}

// Tick is for every frame, after the game has advanced.
func (b *Bench) Tick(now time.Duration) News {
	news := News{TookBack: b.takeBackFault(now), Graded: b.collectGrade()}
	b.updateFinder()
	return news
}
