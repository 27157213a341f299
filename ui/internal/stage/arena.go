package stage

import (
	"linefall/game"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Arena is a round of an online match: up to eight boards, each a game of its own. One is featured, and drawn large.
// Drawing the stage of any seat draws them all.
type Arena struct {
	Featured int
	Goal     int // rounds to win

	stages []*Stage
	others []*Stage // reused by rest
}

// Contender is what the arena cannot read from a seat's board.
type Contender struct {
	Player  replay.Player
	Name    string
	Wins    int
	Outcome field.Outcome
	Verdict string // the banner that goes with an outcome
	Trouble string // with the connection, in a word
}

// NewArena returns an arena that follows the one-board matches at those addresses.
func NewArena(boards []*game.Match, goal, featured int) *Arena {
	a := &Arena{Goal: goal, Featured: featured}
	for _, m := range boards {
		s := New(m, replay.Lineup{})
		s.arena = a
		a.stages = append(a.stages, s)
	}
	return a
}

// Stage returns a seat's stage.
func (a *Arena) Stage(seat int) *Stage { return a.stages[seat] }

// Tell says how a seat stands, and whether a change in that is to be heard.
func (a *Arena) Tell(c *shell.Context, seat int, now Contender, aloud bool) {
	s := a.stages[seat]
	switch featured := seat == a.Featured; {
	case now.Outcome == s.contender.Outcome || !aloud:
	case now.Outcome == field.KnockedOut && !featured:
		c.Sound.Hear([]game.Event{{Type: game.Lost, Player: 1}})
	case now.Outcome == field.Succeeded && featured:
		c.Sound.Hear([]game.Event{{Type: game.RoundEnded, Count: 1}})
	}
	s.contender, s.players[0] = now, now.Player
}

// Attack sends lines flying. In a duel, where there is no doubt whom they are for, they have left already.
func (a *Arena) Attack(c *shell.Context, from, to, lines int) {
	if s := a.stages[from]; !a.duel() {
		s.fire(&s.boards[0], &a.stages[to].boards[0], lines, c.Now)
	}
}

// SeatAt returns the seat whose board has just been clicked.
func (a *Arena) SeatAt(c *shell.Context) (seat int, clicked bool) {
	for seat, s := range a.stages {
		if c.Clicked(s.boards[0].view.Well) {
			return seat, true
		}
	}
	return 0, false
}

func (a *Arena) duel() bool { return len(a.stages) == 2 }

// opponent returns the other board of a duel, or nil.
func (a *Arena) opponent(of *Stage) *board {
	switch {
	case !a.duel():
		return nil
	case of == a.stages[0]:
		return &a.stages[1].boards[0]
	}
	return &a.stages[0].boards[0]
}

// audible keeps of a seat's events those that should be heard: the featured board's, and its opponent's in a duel.
func (a *Arena) audible(of *Stage, events []game.Event) []game.Event {
	if of == a.stages[a.Featured] {
		return events
	}
	heard := events[:0]
	for _, e := range events {
		if e.Player = 1; a.duel() && e.Type != game.Lost && e.Type != game.Finished {
			heard = append(heard, e)
		}
	}
	return heard
}

// rest returns all but the featured stage. The result lasts until the next call.
func (a *Arena) rest() []*Stage {
	a.others = append(append(a.others[:0], a.stages[:a.Featured]...), a.stages[a.Featured+1:]...)
	return a.others
}

func (a *Arena) draw(c *shell.Context, area canvas.Rect) {
	large, rest := a.stages[a.Featured], a.rest()
	large.drawLight(c)
	for _, s := range rest {
		if a.duel() {
			s.drawLight(c)
		} else {
			s.tick(c, 0)
		}
	}
	large.drawClock(c, area.CutTop(headHeight))
	switch {
	case a.duel() && !c.Portrait():
		large.drawCompact(c, 0, area.Column(0, 2, widget.Gap), true)
		rest[0].drawCompact(c, 0, area.Column(1, 2, widget.Gap), true)
	case a.duel():
		large.drawCompact(c, 0, area.CutLeft(area.W*ownShare), true)
		area.CutLeft(4)
		rest[0].drawCompact(c, 0, area, false)
	case c.Portrait() && len(rest) <= 3:
		large.drawCompact(c, 0, area.CutLeft(area.W*ownShare), true)
		area.CutLeft(4)
		drawSmallBoards(c, rest, area)
	case c.Portrait():
		drawSmallBoards(c, rest, area.CutTop(max(112, area.H*0.18)))
		area.CutTop(6)
		large.drawCompact(c, 0, area, true)
	default:
		across, down := field.Span(large.match.Rules())
		width := min(area.W*0.56, max(300, (area.H-figureStrip)/down*(across+compactSides)))
		side, left := min((area.W-width)/2-widget.Gap, area.H*0.5), len(rest)/2
		area = area.Centred(width+2*(side+widget.Gap), area.H)
		drawSmallBoards(c, rest[:left], area.CutLeft(side))
		drawSmallBoards(c, rest[left:], area.CutRight(side))
		large.drawCompact(c, 0, area.Inset(widget.Gap, 0), true)
	}
	for _, s := range a.stages {
		s.drawShots(c)
	}
}

const smallName, smallPips, smallGap = 16, 9, 4

// drawSmallBoards takes the grid that makes them largest.
func drawSmallBoards(c *shell.Context, stages []*Stage, area canvas.Rect) {
	const largestTile = 15
	rules := stages[0].match.Rules()
	across, down := field.Span(rules)
	across, down = across+field.MeterTiles, down-float32(rules.Headroom())
	var columns, rows int
	var tile float32
	for tried := 1; tried <= len(stages); tried++ {
		lines := (len(stages) + tried - 1) / tried
		cell := area.Column(0, tried, smallGap).Row(0, lines, smallGap)
		if fits := min(largestTile, cell.W/across, (cell.H-smallName-smallPips)/down); fits > tile {
			columns, rows, tile = tried, lines, fits
		}
	}
	tile = c.Floor(tile)
	area = area.Centred(float32(columns)*(across*tile+24), float32(rows)*(down*tile+smallName+smallPips+14))
	for i, s := range stages {
		drawSmallBoard(c, s, area.Row(i/columns, rows, smallGap).Column(i%columns, columns, smallGap), tile)
	}
}

// drawSmallBoard shows a board under its player's name, and over their rounds. A piece shows once it is in the well.
func drawSmallBoard(c *shell.Context, s *Stage, cell canvas.Rect, tile float32) {
	rules, b := s.match.Rules(), &s.boards[0]
	across, down := field.Span(rules)
	above := float32(rules.Headroom()) * tile
	cell = cell.Centred(cell.W, down*tile-above+smallName+smallPips)
	name, pips := cell.CutTop(smallName), cell.CutBottom(smallPips)
	place := cell.Centred(across*tile+c.Pixel()/2, cell.H).Moved(field.MeterTiles*tile/2, -above)
	place.H += above + c.Pixel()/2
	b.view = c.FitBoard(rules, place)
	b.view.Look.Ghost, b.view.Look.Grid, b.view.NoPiece = false, false, s.contender.Outcome != field.Playing
	frame := b.view.Frame()
	c.Clip(canvas.Rect{Y: frame.Y, W: c.Bounds().W, H: frame.H + tile})
	b.view.Player(s.match, 0, &b.effects)
	b.view.Meter(s.match.Player(0).Incoming(s.match.Now()))
	c.Clip(c.Bounds())

	style := widget.Strong(min(13, 7+tile)).Aligned(canvas.Centre)
	if s.contender.Outcome == field.KnockedOut {
		style.Color = widget.Dim
	}
	shown := c.Shortened(s.contender.Name, name.W-4, style)
	c.Round(name.Centred(c.Width(shown, style)+10, name.H-2), 5, widget.Glass)
	c.Text(shown, name, style)
	step := min(9, frame.W/float32(s.arena.Goal))
	drawPips(c, frame.MidX()-step*float32(s.arena.Goal-1)/2, pips.MidY()+1, step, s.contender.Wins, s.arena.Goal)
	if s.contender.Trouble != "" && s.contender.Outcome == field.Playing {
		c.Outline(frame, tile/3, 1.5, widget.Amber)
		tag, style := canvas.Rect{X: frame.X, Y: frame.Y, W: frame.W, H: 15}, style.Sized(11).In(widget.Dark)
		c.Round(tag, tile/3, widget.Amber)
		c.Text(c.Shortened(s.contender.Trouble, tag.W, style), tag, style)
	}
}

// drawVerdicts says across each board that is out, or has won, how it came to that.
func (a *Arena) drawVerdicts(c *shell.Context) {
	const smallTile = 9
	for _, s := range a.stages {
		switch outcome := s.contender.Outcome; {
		case outcome == field.Succeeded && s.boards[0].view.Tile < smallTile:
			s.drawBanner(c, 0, c.Say("round.won"), field.Gold)
		case outcome == field.Succeeded:
			s.drawBanner(c, 0, s.contender.Verdict, field.Gold)
		case outcome == field.KnockedOut:
			s.drawBanner(c, 0, s.contender.Verdict, widget.Red)
		}
	}
}
