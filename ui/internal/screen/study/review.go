// Package study is the screens for learning from a game: the replay viewer, the review, and the tools of Practice.
package study

import (
	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/review"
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

// reviewScreen steps through a graded game.
type reviewScreen struct {
	shell.Base
	replay *replay.Replay
	seat   int // whose game
	review *review.Review
	graded *review.Progress

	piece   int
	steered bool // the player has chosen a piece, so the screen stays on it
	ahead   int  // how many pieces of the better line are on show

	sentence    string
	sentenceFor sentenceKey
}

type sentenceKey struct {
	piece    int
	language string
}

// NewReview returns the review of one seat's game. It fails if the replay is not true.
func NewReview(r *replay.Replay, seat int) (shell.Screen, error) {
	v, err := review.New(r, seat)
	if err != nil {
		return nil, err
	}
	return &reviewScreen{replay: r, seat: seat, review: v}, nil
}

func (s *reviewScreen) Opened(c *shell.Context) { s.graded = s.review.Start(c.Jobs) }

func (s *reviewScreen) Tick(*shell.Context) shell.Request {
	s.graded.Update()
	if s.steered {
		return nil
	}
	// Open on the first thing worth learning from.
	if first, found := s.graded.NextMistake(-1, 1); found {
		s.goTo(first)
	}
	return nil
}

func (s *reviewScreen) goTo(piece int) {
	s.piece, s.steered, s.ahead = max(0, min(piece, len(s.graded.Pieces)-1)), true, 0
}

func (s *reviewScreen) View(c *shell.Context) shell.Request {
	detail := c.Dotted(c.Mode(s.replay.Setup.Mode), c.Counted("review.pieces", s.review.Total()))
	if s.replay.Setup.Mode.Players() > 1 {
		detail = c.Dotted(c.Seat(s.replay.Meta.Players, s.seat), c.Counted("review.pieces", s.review.Total()))
	}
	bar := c.Page(c.Say("result.review"), detail, 1000, 800)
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
	if s.replay.Setup.Mode.Players() > 1 && bar.Key(widget.Key(ebiten.KeyTab, input.RB), c.Say("review.other")) {
		return shell.Instead(screen.Review{Replay: s.replay, Seat: 1 - s.seat})
	}
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	board, accuracy, graph, verdict := s.layOut(c, bar.Rest())
	s.viewAccuracy(c, accuracy)
	s.viewGraph(c, graph)
	if len(s.graded.Pieces) == 0 {
		c.FitBoard(s.review.Rules(), board).Empty()
		c.Panel(verdict)
		c.Text(c.Either(s.graded.Done(), "review.empty", "review.working"), verdict.Inset(16, 0), widget.Body().Aligned(canvas.Centre))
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
