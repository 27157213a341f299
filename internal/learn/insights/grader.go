// Package insights grades the player's recent games, and says what they have in common and what to work on.
package insights

import (
	"slices"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/learn/mistakes"
	"linefall/internal/learn/progress"
	"linefall/internal/modes"
	"linefall/internal/replay"
	"linefall/internal/review"
	"linefall/internal/store"
)

const (
	// Recent is how many games are looked at.
	Recent = 30
	// FewestPieces is the length from which a game says something.
	FewestPieces = 20
	mostPieces   = 5000 // that are graded unasked

	// Games that the player has not reviewed add mistakes only while fewer than this are untried.
	enoughUntried = 9
)

// Shelf is where replays are kept. [store.Store] describes the methods.
type Shelf interface {
	Replays() []store.ReplayInfo
	ReadReplay(name string) ([]byte, error)
	FiledAs(*replay.Replay) (name string, own bool)
}

// Grader grades the recent games that have not been, the newest first, between a Start and a Stop. It belongs to the frames' goroutine.
type Grader struct {
	Shelf    Shelf
	Progress *progress.Progress
	Jobs     *job.Scheduler

	owner   *job.Owner // nil while it is stopped
	listed  bool
	waiting []string // the first is being graded
	total   int
	game    *replay.Replay
	grading *review.Progress
}

// Start looks for games to grade.
func (g *Grader) Start() {
	g.Stop()
	g.owner = g.Jobs.NewOwner()
	job.Go(g.owner, func() ([]string, error) { return g.ungraded(), nil }, func(names []string, _ error) {
		g.listed, g.waiting, g.total = true, names, len(names)
		g.open()
	})
}

// Stop gives up the game in hand. Those before it are kept.
func (g *Grader) Stop() {
	if g.owner != nil {
		g.owner.Close()
	}
	*g = Grader{Shelf: g.Shelf, Progress: g.Progress, Jobs: g.Jobs}
}

// Busy reports whether there may be more to come.
func (g *Grader) Busy() bool { return g.owner != nil && (!g.listed || len(g.waiting) > 0) }

// Count returns how many games have been graded since the start, and of how many.
func (g *Grader) Count() (done, total int) { return g.total - len(g.waiting), g.total }

func (g *Grader) ungraded() (names []string) {
	games := slices.DeleteFunc(g.Shelf.Replays(), func(info store.ReplayInfo) bool {
		return info.Brought || info.Pieces < FewestPieces || info.Pieces > mostPieces || !telling(info.Category, info.Players)
	})
	for _, info := range games[:min(len(games), Recent)] {
		if !g.Progress.Graded(info.Name) {
			names = append(names, info.Name)
		}
	}
	return names
}

// telling leaves out games that no person played, those with undo and hints, and those under rules of the player's own.
func telling(c store.Category, players replay.Lineup) bool {
	return !modes.Of(c.Mode).Tools && !c.Custom.Exists() && !players.Watched(c.Mode.Players())
}

func (g *Grader) open() {
	if len(g.waiting) == 0 {
		return
	}
	name, shelf := g.waiting[0], g.Shelf
	var r *replay.Replay
	job.Go(g.owner, func() (*review.Review, error) {
		data, err := shelf.ReadReplay(name)
		if err != nil {
			return nil, err
		}
		if r, err = replay.Decode(data); err != nil {
			return nil, err
		}
		return review.New(r, r.Own())
	}, func(v *review.Review, err error) {
		if err == nil {
			g.game, g.grading = r, v.Start(g.owner)
			return
		}
		if r != nil { // it does not give the result that it states, and never will
			g.Progress.AddGame(progress.Game{Name: name})
		}
		g.next()
	})
}

func (g *Grader) next() {
	g.waiting = g.waiting[1:]
	g.open()
}

// Tick is for every frame.
func (g *Grader) Tick() {
	if g.grading == nil {
		return
	}
	if g.grading.Update(); !g.grading.Done() {
		return
	}
	name, r, graded, p := g.waiting[0], g.game, g.grading, g.Progress
	g.game, g.grading = nil, nil
	job.Do(g.owner, func() { keep(p, name, r, graded.Digest(), untried(p) < enoughUntried) }, g.next)
}

func untried(p *progress.Progress) (n int) {
	queue, _ := p.Mistakes()
	for _, m := range queue {
		if m.Step == 0 {
			n++
		}
	}
	return n
}

// Reviewed keeps what came of a finished review that the player asked for, if it is of their own play. It may block.
func Reviewed(shelf Shelf, p *progress.Progress, r *replay.Replay, seat int, graded *review.Progress) {
	if name, own := shelf.FiledAs(r); own && seat == r.Own() && !r.Meta.Players.Watched(r.Setup.Mode.Players()) {
		keep(p, name, r, graded.Digest(), true)
	}
}

func keep(p *progress.Progress, name string, r *replay.Replay, d review.Digest, withMistakes bool) {
	at := r.Meta.Started.Unix()
	if withMistakes {
		for _, excerpt := range d.Mistakes {
			mistakes.Add(p, &mistakes.Position{At: at, Excerpt: excerpt})
		}
	}
	if d.Pieces < FewestPieces || !telling(store.CategoryOf(r), r.Meta.Players) {
		return
	}
	kept := progress.Game{
		Name: name, At: at, Mode: string(r.Setup.Mode), Rules: r.Setup.Rules, Pieces: d.Pieces, Millis: int(r.Played() / game.Millisecond),
		Accuracy: d.Accuracy, Fumbled: d.Fumbled, Reasons: map[string]int{}, Habit: d.Habit.String(), Next: d.Next.String(),
	}
	for kind, n := range d.Reasons {
		kept.Reasons[kind.ID()] = n
	}
	p.AddGame(kept)
}
