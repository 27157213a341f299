package ui

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/fumen"
	"linefall/internal/review"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

// speeds are in quarters of real time.
var (
	speeds     = [...]game.Time{1, 2, 4, 8, 16, 32}
	speedNames = [...]string{"0.25×", "0.5×", "1×", "2×", "4×", "8×"}
)

const realSpeed = 2

// viewerScene plays a replay.
type viewerScene struct {
	screen
	recording
	stage  stage
	speed  int
	paused bool
	last   time.Duration
	events []game.Event
	// A tap can be shorter than a frame, so each button stays lit for a moment.
	litUntil [2][game.Buttons]time.Duration
}

func (a *app) watch(r recording) {
	a.push(&viewerScene{
		screen: screen{app: a}, recording: r, speed: realSpeed,
		stage: stage{app: a, match: r.viewer.Match(), players: r.Meta.Players, clockless: true},
	})
}

func (v *viewerScene) enter() { v.last = v.now }

func (v *viewerScene) atEnd() bool { return v.stage.match.Now() >= v.viewer.Duration() }

func (v *viewerScene) tick() {
	const longestStep, lit = 250 * time.Millisecond, 90 * time.Millisecond
	passed := min(v.now-v.last, longestStep)
	if v.last = v.now; v.paused {
		return
	}
	m := v.stage.match
	v.events = v.viewer.Advance(m.Now()+game.Time(passed.Microseconds())*speeds[v.speed]/4, v.events[:0])
	v.stage.react(v.events)
	for player := range m.Players() {
		for b := range game.Buttons {
			if v.viewer.Tapped(player, b) {
				v.litUntil[player][b] = v.now + lit
			}
		}
	}
	v.paused = v.atEnd()
}

func (v *viewerScene) togglePause() {
	if v.paused && v.atEnd() {
		v.seek(0)
	}
	v.paused = !v.paused
}

func (v *viewerScene) seek(to game.Time) {
	v.viewer.Seek(to)
	v.stage.calm()
}

func (v *viewerScene) stepPiece(step int) {
	if step == 0 {
		return
	}
	if v.paused = true; step < 0 {
		v.viewer.PreviousPiece()
	} else {
		v.viewer.NextPiece()
	}
	v.stage.calm()
}

func (v *viewerScene) view() {
	whole := v.margins()
	bar := v.Bar(whole)
	if v.Device != widget.Touch {
		if bar.Key(key(ebiten.KeySpace, input.A), v.say([...]string{"action.pause", "viewer.play"}[index(v.paused)])) || v.Take(widget.Accept) {
			v.togglePause()
		}
		v.stepPiece(bar.Pair(key(ebiten.KeyArrowLeft, input.PadLeft), key(ebiten.KeyArrowRight, input.PadRight), v.say("key.piece")))
		step := bar.Pair(key(ebiten.KeyArrowDown, input.PadDown), key(ebiten.KeyArrowUp, input.PadUp), v.say("viewer.speed"))
		v.speed = max(0, min(v.speed+step, len(speeds)-1))
	}
	reviewing := bar.Key(key(ebiten.KeyV, input.Y), v.say("result.review"))
	trying := bar.Key(key(ebiten.KeyT, input.X), v.say("review.try"))
	if v.Device == widget.Keyboard && bar.Key(withCtrl(ebiten.KeyC), v.say("practice.copy")) {
		v.copyFumen(fumen.FromReplay(v.Replay, 0))
	}
	leaving := bar.Back(v.say("key.back"))
	area := bar.Rest()
	v.viewTransport(area.CutBottom(44).Centred(900, 44))
	v.viewStage(area)
	v.stage.drawHead(whole, v.dotted(v.say("result.replay"), v.date(v.Meta.Started)), widget.Dim)
	switch {
	case reviewing:
		v.paused = true
		v.openReview(v.Replay, 0)
	case trying:
		v.paused = true
		v.tryFromHere()
	case leaving:
		v.pop()
	}
}

// tryFromHere hands the first player's piece over to Practice. After the last piece there is none to grade.
func (v *viewerScene) tryFromHere() {
	piece := v.viewer.Placed(0)
	if grader, err := review.New(v.Replay, 0); err == nil && piece < grader.Total() {
		v.tryPiece(&reviewJob{review: grader}, piece)
	} else if p := v.newDetour(v.stage.match.Handover(0)); p != nil {
		v.push(p)
	}
}

// viewStage shows the boards and the keys being pressed: in a wide stage's corner, or else under each board.
func (v *viewerScene) viewStage(area canvas.Rect) {
	const keyRow = 36
	defer v.stage.drawVerdicts()
	players := v.stage.match.Players()
	if v.stage.wide(area) {
		area.H += clockRoom - 8 // the timeline tells the time
		v.viewKeys(0, v.stage.draw(area, 3*keyRow), 3)
		return
	}
	rows := 1 + index(v.portrait() && players == 2)
	keys := area.CutBottom(keyRow * float32(rows))
	v.stage.draw(area, 0)
	for player := range players {
		v.viewKeys(player, keys.Column(player, players, widget.Gap).Centred(380, keys.H-8), int(game.Buttons)/rows)
	}
}

func (v *viewerScene) viewKeys(player int, area canvas.Rect, perRow int) {
	buttons := [...]game.Button{game.CCW, game.Half, game.CW, game.Left, game.Soft, game.Right, game.Hold, game.Hard}
	for i, b := range buttons {
		if v.stage.match.Rules().Has(b) {
			down := v.stage.match.Player(player).Pressed(b) || v.now < v.litUntil[player][b]
			v.drawButton(b, area.Row(i/perRow, (len(buttons)+perRow-1)/perRow, 3).Column(i%perRow, perRow, 3), down)
		}
	}
}

func (v *viewerScene) viewTransport(panel canvas.Rect) {
	v.Panel(panel)
	inner, now, length := panel.Inset(5, 5), v.stage.match.Now(), v.viewer.Duration()
	button := func(icon widget.Icon) bool {
		defer inner.CutLeft(3)
		return v.IconButton(inner.CutLeft(36), icon, widget.Ink)
	}
	step := -index(button(widget.StepBack))
	if button([...]widget.Icon{widget.Pause, widget.Play}[index(v.paused)]) {
		v.togglePause()
	}
	v.stepPiece(step + index(button(widget.StepForward)))
	speed := inner.CutRight(54)
	if v.Text(speedNames[v.speed], speed, widget.Figure(15).In(widget.Accent).Aligned(canvas.Centre)); v.Clicked(speed) {
		v.speed = wrap(v.speed, 1, 0, len(speeds)-1)
	}
	// A solo game's clock starts after the countdown.
	start := v.Setup.Countdown * game.Time(index(v.Setup.Mode != game.Versus))
	times, style := v.join(v.clock(now-start, 0), " / ", v.clock(length-start, 0)), widget.Figure(13).Aligned(canvas.Right)
	v.Text(times, inner.CutRight(v.Width(times, style)+2), style)
	track := inner.Inset(14, 0)
	if part, ok := v.Dragged(track); ok {
		v.seek(game.Time(float64(part) * float64(length)))
	}
	v.Track(track, float32(v.stage.match.Now())/float32(max(1, length)))
}
