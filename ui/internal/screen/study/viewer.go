package study

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/review"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/controls"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/stage"
	"linefall/ui/internal/widget"
)

// speeds are in quarters of real time.
var (
	speeds     = [...]game.Time{1, 2, 4, 8, 16, 32}
	speedNames = [...]string{"0.25×", "0.5×", "1×", "2×", "4×", "8×"}
)

const realSpeed = 2

// viewer plays a replay.
type viewer struct {
	shell.Base
	tape   *replay.Viewer
	stage  *stage.Stage
	online *onlineRound // or nil
	speed  int
	paused bool
	last   time.Duration
	events []game.Event
	// A tap can be shorter than a frame, so each button stays lit for a moment.
	litUntil [2][game.Buttons]time.Duration
}

// NewViewer returns a screen that plays a replay from where it stands.
func NewViewer(tape *replay.Viewer) shell.Screen {
	v := &viewer{tape: tape, speed: realSpeed, stage: stage.New(tape.Match(), tape.Replay().Meta.Players)}
	v.stage.HideClock, v.stage.SeeThrough = true, true
	return v
}

func (v *viewer) Opened(c *shell.Context) {
	if r := v.tape.Replay(); r.Online != nil {
		v.showBoard(c, Board{Whole: r, Seat: OwnBoard(r).Seat})
	}
}

func (v *viewer) Shown(c *shell.Context) { v.last = c.Now }

func (v *viewer) Featured() (*game.Match, int) { return v.tape.Match(), v.tape.Replay().Own() }

func (v *viewer) atEnd() bool { return v.tape.Match().Now() >= v.tape.Duration() }

func (v *viewer) Tick(c *shell.Context) shell.Request {
	const longestStep, lit = 250 * time.Millisecond, 90 * time.Millisecond
	passed := min(c.Now-v.last, longestStep)
	if v.online != nil {
		v.online.follow(c, false)
	}
	if v.last = c.Now; v.paused {
		return nil
	}
	m := v.tape.Match()
	v.events = v.tape.Advance(m.Now()+game.Time(passed.Microseconds())*speeds[v.speed]/4, v.events[:0])
	if v.stage.React(c, v.events); v.online != nil {
		v.online.follow(c, true)
	}
	for seat := range m.Players() {
		for b := range game.Buttons {
			if v.tape.Tapped(seat, b) {
				v.litUntil[seat][b] = c.Now + lit
			}
		}
	}
	v.paused = v.atEnd()
	return nil
}

func (v *viewer) togglePause() {
	if v.paused && v.atEnd() {
		v.seek(0)
	}
	v.paused = !v.paused
}

func (v *viewer) seek(to game.Time) {
	v.tape.Seek(to)
	v.stage.ClearEffects()
}

func (v *viewer) stepPiece(step int) {
	if step == 0 {
		return
	}
	if v.paused = true; step < 0 {
		v.tape.PreviousPiece()
	} else {
		v.tape.NextPiece()
	}
	v.stage.ClearEffects()
}

func (v *viewer) View(c *shell.Context) shell.Request {
	whole := c.Margins()
	bar := c.Bar(whole)
	if c.Device != widget.Touch {
		if bar.Key(widget.Key(ebiten.KeySpace, input.A), c.Either(v.paused, "viewer.play", "action.pause")) || c.Take(widget.Accept) {
			v.togglePause()
		}
		v.stepPiece(bar.Pair(widget.Key(ebiten.KeyArrowLeft, input.PadLeft), widget.Key(ebiten.KeyArrowRight, input.PadRight), c.Say("key.piece")))
		step := bar.Pair(widget.Key(ebiten.KeyArrowDown, input.PadDown), widget.Key(ebiten.KeyArrowUp, input.PadUp), c.Say("viewer.speed"))
		v.speed = max(0, min(v.speed+step, len(speeds)-1))
	}
	reviewing := bar.Key(widget.Key(ebiten.KeyV, input.Y), c.Say("result.review"))
	trying := bar.Key(widget.Key(ebiten.KeyT, input.X), c.Say("review.try"))
	racing := play.CanRace(v.tape.Match().Mode()) && bar.Key(widget.Key(ebiten.KeyR, input.RB), c.Say("race.race"))
	if c.Device == widget.Keyboard && bar.Key(widget.WithCtrl(ebiten.KeyC), c.Say("practice.copy")) {
		copyGame(c, v.tape.Replay())
	}
	if v.online != nil {
		v.viewBoardKeys(c, &bar)
	}
	leaving := bar.Back(c.Say("key.back"))
	area := bar.Rest()
	v.viewTransport(c, area.CutBottom(44).Centred(900, 44))
	v.drawStage(c, area)
	v.stage.DrawHead(c, whole, c.Dotted(c.Say("result.replay"), c.Date(v.tape.Replay().Meta.Started)), widget.Dim)
	switch {
	case reviewing && v.online != nil:
		v.paused = true
		return v.online.Board
	case reviewing:
		v.paused = true
		return screen.Review{Replay: v.tape.Replay(), Seat: v.tape.Replay().Own()}
	case trying:
		v.paused = true
		return v.tryFromHere()
	case racing:
		v.paused = true
		return screen.Play{Plan: play.Race(v.tape.Replay())}
	case leaving:
		return shell.Back()
	}
	return nil
}

// tryFromHere hands the player's own piece over to Practice. After the last piece there is none to grade.
func (v *viewer) tryFromHere() Try {
	seat := v.tape.Replay().Own()
	piece := v.tape.Placed(seat)
	if grader, err := review.New(v.tape.Replay(), seat); err == nil && piece < grader.Total() {
		return tryPiece(grader, piece)
	}
	return Try{Setup: v.tape.Match().Handover(seat)}
}

// drawStage shows the boards and the keys being pressed: in a wide stage's corner, or else under each board.
func (v *viewer) drawStage(c *shell.Context, area canvas.Rect) {
	const keyRow = 36
	defer v.stage.DrawVerdicts(c)
	players := v.tape.Match().Players()
	if v.stage.Wide(c, area) {
		area.H += stage.ClockRoom - 8 // the timeline tells the time
		v.drawKeys(c, 0, v.stage.Draw(c, area, 3*keyRow), 3)
		return
	}
	rows := 1
	if c.Portrait() {
		rows = players
	}
	keys := area.CutBottom(keyRow * float32(rows))
	if v.stage.Draw(c, area, 0); v.online != nil && !c.Portrait() {
		board, _ := v.stage.Board(0)
		keys.X, keys.W = board.Well.MidX()-area.W/5, area.W*2/5 // they are the featured board's
	}
	for seat := range players {
		v.drawKeys(c, seat, keys.Column(seat, players, widget.Gap).Centred(380, keys.H-8), int(game.Buttons)/rows)
	}
}

func (v *viewer) drawKeys(c *shell.Context, seat int, area canvas.Rect, perRow int) {
	buttons := [...]game.Button{game.CCW, game.Half, game.CW, game.Left, game.Soft, game.Right, game.Hold, game.Hard}
	for i, b := range buttons {
		if v.tape.Match().Rules().Has(b) {
			down := v.tape.Match().Player(seat).Pressed(b) || c.Now < v.litUntil[seat][b]
			controls.DrawButton(c, b, area.Row(i/perRow, (len(buttons)+perRow-1)/perRow, 3).Column(i%perRow, perRow, 3), down)
		}
	}
}

func (v *viewer) viewTransport(c *shell.Context, panel canvas.Rect) {
	c.Panel(panel)
	inner, now, length := panel.Inset(5, 5), v.tape.Match().Now(), v.tape.Duration()
	button := func(icon widget.Icon) bool {
		defer inner.CutLeft(3)
		return c.IconButton(inner.CutLeft(36), icon, widget.Ink)
	}
	if button(widget.StepBack) {
		v.stepPiece(-1)
	}
	toggle := widget.Pause
	if v.paused {
		toggle = widget.Play
	}
	if button(toggle) {
		v.togglePause()
	}
	if button(widget.StepForward) {
		v.stepPiece(1)
	}
	speed := inner.CutRight(54)
	if c.Text(speedNames[v.speed], speed, widget.Figure(15).In(c.Accent).Aligned(canvas.Centre)); c.Clicked(speed) {
		v.speed = widget.Wrap(v.speed, 1, 0, len(speeds)-1)
	}
	var start game.Time
	if setup := &v.tape.Replay().Setup; setup.Players() == 1 {
		start = setup.Countdown // a solo game's clock starts after it
	}
	times, style := c.Join(c.Clock(now-start, 0), " / ", c.Clock(length-start, 0)), widget.Figure(13).Aligned(canvas.Right)
	c.Text(times, inner.CutRight(c.Width(times, style)+2), style)
	track := inner.Inset(14, 0)
	if part, ok := c.Dragged(track); ok {
		v.seek(game.Time(float64(part) * float64(length)))
	}
	c.Track(track, float32(v.tape.Match().Now())/float32(max(1, length)))
}
