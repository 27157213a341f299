// Package stage draws a match: boards, hold and next, figures and effects.
package stage

import (
	"linefall/audio"
	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/replay"
	"linefall/internal/reward"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Stage draws one match, live or replayed.
type Stage struct {
	HideClock bool   // the screen tells the time elsewhere
	Title     string // in place of the mode's name
	Trim      Trim
	Rival     *Rival // in a race

	SeeThrough bool // a stack that fades stays faintly in view

	match   *game.Match
	players replay.Lineup
	boards  [2]board
	shots   [8]shot
	fired   int
	list    [store.FigureSlots]widget.Reading // reused by readings
	wasWide bool                              // when last drawn

	arena     *Arena // of which this is one seat, or nil
	contender Contender
}

// Trim cuts a lone board's stage down to a set position, where score, clock and the dealer's pieces mean nothing.
type Trim struct {
	Bare           bool // the rest holds only with this
	Places, Coming int  // for previews, and how many of them are taken
	NoPiece        bool // the falling piece is not the player's to place
	Meter          bool // there is room for waiting garbage
	Cheers         bool
}

// New returns a stage that follows the match at that address.
func New(m *game.Match, players replay.Lineup) *Stage { return &Stage{match: m, players: players} }

// Board returns where a seat's board, and its hold box, were last drawn.
func (s *Stage) Board(seat int) (view field.View, hold canvas.Rect) {
	return s.boards[seat].view, s.boards[seat].hold
}

func (s *Stage) own() int { return s.players.Own(s.match.Players()) }

func (s *Stage) traits() modes.Traits { return modes.Of(s.match.Mode()) }

// board is what the stage keeps for one seat.
type board struct {
	view    field.View  // as last drawn
	hold    canvas.Rect // likewise
	effects field.Effects
	callout callout
	score   tally
	locked  game.Cell // of the last piece
	cheered bool
}

const (
	sideWidth  = 148
	headHeight = 46 // for the mode's name and the pause button

	// ClockRoom is the height that a wide stage keeps free under the board.
	ClockRoom = 34
)

// contested reports whether there are other boards to attack.
func (s *Stage) contested() bool { return s.match.Players() > 1 || s.arena != nil }

// Wide reports whether an area has room for full panels on both sides of one board.
func (s *Stage) Wide(c *shell.Context, area canvas.Rect) bool {
	return !s.contested() && !s.Trim.Bare && !c.Portrait() && area.W-s.Rival.width(area) >= 2*sideWidth+290
}

// Draw fills an area, below a head that the caller draws. A wide stage leaves
// room of the given height for a legend, and returns its place.
func (s *Stage) Draw(c *shell.Context, area canvas.Rect, legendHeight float32) (legend canvas.Rect) {
	if s.arena != nil {
		s.arena.draw(c, area)
		return legend
	}
	s.drawLight(c)
	if s.wasWide = s.Wide(c, area); s.Rival != nil {
		area = area.Centred(min(area.W, 2*sideWidth+area.H), area.H)
		s.Rival.draw(c, area.CutRight(s.Rival.width(area)))
	}
	switch {
	case s.Trim.Bare:
		s.drawBare(c, area)
	case s.wasWide:
		legend = s.drawWide(c, area, legendHeight)
	case s.match.Players() == 1:
		area.CutTop(headHeight)
		s.drawCompact(c, 0, area, true)
	default:
		s.drawVersus(c, area)
	}
	return legend
}

// drawLight comes before all boards and panels, so it goes by where a board was a moment ago.
func (s *Stage) drawLight(c *shell.Context) {
	for seat := range s.match.Players() {
		if b := s.tick(c, seat); b.view.Rules != nil {
			b.view.Look = c.Look
			b.effects.DrawAround(b.view, s.match.Player(seat))
		}
	}
}

// tick brings a seat's effects up to the present.
func (s *Stage) tick(c *shell.Context, seat int) *board {
	b, p := &s.boards[seat], s.match.Player(seat)
	b.effects.SeeThrough = s.SeeThrough
	b.effects.Tick(c.Now, reward.Danger(s.match, seat))
	b.effects.End(s.outcome(seat), s.match.Rules(), p.Board(), c.Look, c.Now)
	b.score.follow(p.Stats().Score, c.Now)
	return b
}

// DrawBoardAlone draws the first seat's board and its effects, and nothing around it.
func (s *Stage) DrawBoardAlone(c *shell.Context, view field.View) {
	view.Player(s.match, 0, &s.tick(c, 0).effects)
}

// React starts the effects and sounds for what has happened. It uses the events up.
func (s *Stage) React(c *shell.Context, events []game.Event) {
	for _, e := range events {
		seat := int(e.Player)
		b := &s.boards[seat]
		b.effects.Start(s.match, e, c.Look, c.Now)
		switch e.Type {
		case game.Locked:
			if b.locked = s.match.Rules().Cells(e.Piece)[1]; reward.Of(e.Clear) != reward.Nothing {
				b.callout = callout{clear: e.Clear, at: c.Now}
				s.announceGrade(c, &b.callout)
			}
		case game.LevelledUp:
			b.callout.current(c.Now).level = e.Count
		case game.Sent:
			if target := s.opponent(seat); target != nil {
				s.fire(b, target, e.Count, c.Now)
			}
		case game.Cancelled:
			s.fire(b, b, e.Count, c.Now)
		}
	}
	if s.arena != nil {
		c.Sound.Hear(s.arena.audible(s, events))
		return
	}
	// The sound favours seat 0. That should be the player's own. Between equals it is whoever acts, or wins.
	for i := range events {
		switch e := &events[i]; {
		case s.match.Players() == 1 || s.players[0].Ranked() != s.players[1].Ranked():
			e.Player ^= uint8(s.own())
		case e.Type == game.Lost:
			e.Player = 1
		default:
			e.Player = 0
		}
	}
	c.Sound.Hear(events)
}

// announceGrade adds to a clear's call-out any grade that it has earned.
func (s *Stage) announceGrade(c *shell.Context, call *callout) {
	if s.traits().Ranking != modes.ByGrade {
		return
	}
	before := modes.GradeFor(s.match.Player(0).Stats().Score-call.clear.Points, false)
	if grade := modes.GradeIn(s.match); grade > before {
		call.grade = grade
		c.Sound.Play(audio.CueGrade)
	}
}

// CelebrateRecord marks the moment at which the player passes their best.
func (s *Stage) CelebrateRecord(c *shell.Context) {
	b := &s.boards[s.own()]
	b.effects.Record(s.match.Rules(), c.Look, c.Now)
	b.callout.current(c.Now).record = true
	c.Sound.Play(audio.CueBest)
}

// cheer celebrates once, each time that the trim begins to ask for it.
func (s *Stage) cheer(c *shell.Context) {
	b := &s.boards[0]
	if s.Trim.Cheers && !b.cheered {
		b.effects.Record(s.match.Rules(), c.Look, c.Now)
	}
	b.cheered = s.Trim.Cheers
}

// ClearEffects ends all effects, as when the game jumps to another moment.
func (s *Stage) ClearEffects() {
	clear(s.shots[:])
	for i := range s.boards {
		b := &s.boards[i]
		*b = board{view: b.view, hold: b.hold}
	}
}
