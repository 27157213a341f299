// Package study is the screens for learning from a game: the replay viewer, the review, and the tools of Practice.
package study

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/replay"
	"linefall/internal/review"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

var gradeColors = [review.Grades]canvas.Color{widget.Green, widget.Ink, 0xf7d93eff, 0xff9a3dff, widget.Red}

// Try opens a position in Practice, over the present screen. It is not stored.
type Try struct {
	shell.Destination
	Setup  game.Setup
	Review *review.Review // if not nil, it grades the first piece as another try at Piece
	Piece  int
}

func tryPiece(v *review.Review, piece int) Try {
	return Try{Setup: v.Handover(piece), Review: v, Piece: piece}
}

// Runs is where the review finds the player's best run of a race.
type Runs interface {
	Best(store.Category) []store.Record
	ReadReplay(name string) ([]byte, error)
}

// reviewScreen sums up a graded game, and steps through it.
type reviewScreen struct {
	shell.Base
	replay *replay.Replay
	seat   int    // whose game
	board  *Board // of an online match, or nil
	runs   Runs
	review *review.Review
	graded *review.Progress

	timing   *review.Timing // nil unless the game is a race
	nextBest bool           // what it is set against is not the best run of all
	summary  summary

	stepping bool // through the pieces; otherwise the summary is on show
	piece    int
	ahead    int // how many pieces of the better line are on show
	said     said
}

// NewReview returns the review of one seat's game. It fails if the replay is not true.
func NewReview(r *replay.Replay, seat int, runs Runs) (shell.Screen, error) {
	if r.Online != nil {
		return NewBoardReview(OwnBoard(r), runs)
	}
	v, err := review.New(r, seat)
	if err != nil {
		return nil, err
	}
	return &reviewScreen{replay: r, seat: seat, runs: runs, review: v}, nil
}

func (s *reviewScreen) Opened(c *shell.Context) {
	if s.graded = s.review.Start(c.Jobs); !s.review.Races() {
		return
	}
	records, name := s.runs.Best(store.CategoryOf(s.replay)), ""
	if i := slices.IndexFunc(records, func(r store.Record) bool { return r.Replay != "" && !r.Date.Equal(s.replay.Meta.Started) }); i >= 0 {
		name, s.nextBest = records[i].Replay, i > 0
	}
	var timing *review.Timing
	job.Do(c.Jobs, func() { timing = s.review.Timing(readRun(s.runs, name)) }, func() { s.timing = timing })
}

// readRun returns nil for a run that cannot be read, since the review can do without.
func readRun(runs Runs, name string) *review.Review {
	data, err := runs.ReadReplay(name)
	if err != nil {
		return nil
	}
	r, err := replay.Decode(data)
	if err != nil {
		return nil
	}
	v, _ := review.New(r, 0)
	return v
}

func (s *reviewScreen) Tick(*shell.Context) shell.Request {
	s.graded.Update()
	return nil
}

func (s *reviewScreen) goTo(piece int) {
	s.piece, s.stepping, s.ahead = max(0, min(piece, len(s.graded.Pieces)-1)), true, 0
}

func (s *reviewScreen) View(c *shell.Context) shell.Request {
	detail := c.Dotted(c.Game(s.replay.Setup), c.Counted("review.pieces", s.review.Total()))
	if s.board != nil {
		detail = s.board.caption(c)
	} else if s.replay.Setup.Players() > 1 {
		detail = c.Dotted(c.Seat(s.replay.Meta.Players, s.seat), c.Counted("review.pieces", s.review.Total()))
	}
	bar := c.Page(c.Say("result.review"), detail, 1000, 800)
	if s.stepping {
		return s.viewPiece(c, &bar)
	}
	return s.viewSummary(c, &bar)
}

// viewOtherSeat offers the other player's review, in a match.
func (s *reviewScreen) viewOtherSeat(c *shell.Context, bar *widget.Bar) shell.Request {
	if s.board != nil {
		if other := s.board.viewKeys(c, bar); other != *s.board {
			return shell.Instead(other)
		}
	}
	if s.replay.Setup.Players() > 1 && bar.Key(widget.Key(ebiten.KeyTab, input.RB), c.Say("review.other")) {
		return shell.Instead(screen.Review{Replay: s.replay, Seat: 1 - s.seat})
	}
	return nil
}

func (s *reviewScreen) viewPiece(c *shell.Context, bar *widget.Bar) shell.Request {
	if step := bar.Pair(widget.Key(ebiten.KeyArrowLeft, input.PadLeft), widget.Key(ebiten.KeyArrowRight, input.PadRight), c.Say("key.piece")); step != 0 {
		s.goTo(s.piece + step)
	}
	if step := bar.Pair(widget.Key(ebiten.KeyArrowUp, input.PadUp), widget.Key(ebiten.KeyArrowDown, input.PadDown), c.Say("grade.mistake")); step != 0 {
		next, _ := s.graded.NextMistake(s.piece, step)
		s.goTo(next)
	}
	var trying, showing bool
	if c.Device != widget.Touch {
		trying = bar.Key(widget.Key(ebiten.KeyEnter, input.A), c.Say("review.tryShort")) || c.Take(widget.Accept)
		showing = bar.Key(widget.Key(ebiten.KeyB, input.Y), c.Say("review.lineShort"))
	}
	if other := s.viewOtherSeat(c, bar); other != nil {
		return other
	}
	if bar.Back(c.Say("summary.title")) {
		s.stepping, c.Feedback = false, widget.WentBack
	}
	board, accuracy, graph, verdict := s.layOut(c, bar.Rest())
	s.viewAccuracy(c, accuracy)
	s.viewGraph(c, graph)
	if len(s.graded.Pieces) == 0 {
		c.FitBoard(s.review.Rules(), board).Empty()
		c.Panel(verdict)
		c.Text(c.Say("review.working"), verdict.Inset(16, 0), widget.Body().Aligned(canvas.Centre))
		return nil
	}
	p := s.graded.Placement(s.piece)
	s.viewBoard(c, p, board)
	return s.viewVerdict(c, p, verdict, trying, showing)
}

func (s *reviewScreen) layOut(c *shell.Context, area canvas.Rect) (board, accuracy, graph, verdict canvas.Rect) {
	const gap = 10
	across, down := field.Span(s.review.Rules())
	across += queueTiles
	if c.Portrait() {
		const lowestGraph = 80
		verdict = area.CutBottom(190)
		area.CutBottom(gap)
		width := min(area.W*0.66, area.H*across/down)
		if spare := area.H - width*down/across - gap; spare > lowestGraph {
			graph = area.CutBottom(spare)
			area.CutBottom(gap)
		}
		board = area.CutLeft(width)
		area.CutLeft(4)
		if graph.H == 0 {
			graph = area.CutBottom(area.H * 0.34)
			area.CutBottom(gap)
		}
		return board, area, graph, verdict
	}
	board = area.CutLeft(min(area.W*0.42, area.H*across/down))
	area.CutLeft(gap)
	accuracy = area.CutTop(max(84, area.H*0.19))
	area.CutTop(gap)
	verdict = area.CutBottom(max(204, area.H*0.48))
	area.CutBottom(gap)
	return board, accuracy, area, verdict
}
