package ui

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/audio"
	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/play"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

// result sums up a game that has ended.
type result struct {
	screen
	*ending
	match     *game.Match
	summaries []play.Summary
	shown     int // whose summary
	opened    time.Duration
	deafUntil time.Duration
}

// A player who is still hammering the game's keys must not dismiss the result.
const (
	quietNeeded = 450 * time.Millisecond
	longestDeaf = 4 * time.Second
)

func (a *app) newResult(e *ending, m *game.Match) *result {
	r := &result{screen: screen{app: a}, ending: e, match: m, opened: a.now}
	if m.Over() {
		r.deafUntil = a.now + quietNeeded
	}
	for player := range m.Players() {
		summary, err := play.Summarise(e.replay, player)
		if err != nil {
			a.refuse(err, "notice.cannotOpen", a.say("result.replay"))
		}
		r.summaries = append(r.summaries, summary)
	}
	if e.place == 1 {
		a.sound.Play(audio.CueBest)
	}
	return r
}

func (r *result) hear(e input.Event) bool {
	_, _, steers := controls{r.app, countPeople(r.match.Mode(), r.replay.Meta.Players)}.route(e)
	if hammering := steers && e.Down || e.Touch && e.Type == input.Press; hammering && e.At < r.deafUntil {
		r.deafUntil = min(e.At+quietNeeded, r.opened+longestDeaf)
		return true
	}
	if action, ok := r.keymaps.solo.action(e); ok && e.Down && action == store.Restart && !steers && widget.CommandOf(e) == widget.None {
		r.playAgain()
		return true
	}
	return e.Type == input.Key && e.Key == ebiten.KeySpace
}

func (r *result) playAgain() {
	if p := r.newGame(again(r.replay.Setup), r.replay.Meta.Players); p != nil {
		r.replace(p)
	}
}

func (r *result) headline() string {
	players, wins := r.replay.Meta.Players, r.match.Wins()
	switch {
	case r.forfeit != nil:
		return r.say("result.forfeit")
	case r.match.Players() == 2 && countPeople(game.Versus, players) == 1:
		return r.say([...]string{"result.lose", "result.win"}[index(wins[0] > wins[1])])
	case r.match.Players() == 2:
		return r.say("result.wins", r.side(players, index(wins[1] > wins[0])))
	case r.match.Player(0).Lost():
		return r.say("result.over")
	}
	return r.say("result.complete")
}

func (r *result) view() {
	category := store.CategoryOf(r.replay)
	bar := r.page(r.headline(), r.matchUp(category, r.replay.Meta.Players), 860, 640)
	again := bar.Key(key(ebiten.KeyEnter, input.A), r.say("result.again"))
	reviewing := bar.Key(key(ebiten.KeyV, input.Y), r.say("result.review"))
	watching := bar.Key(key(ebiten.KeyW, input.X), r.say("result.replay"))
	leaving := bar.Back(r.say("key.back"))
	area := bar.Rest()
	if r.Device != widget.Touch {
		buttons := area.CutBottom(46)
		area.CutBottom(widget.Gap)
		again = r.Action(buttons.Column(0, 3, 8), r.say("result.again"), true) || again
		reviewing = r.Action(buttons.Column(1, 3, 8), r.say("result.review"), false) || reviewing
		watching = r.Action(buttons.Column(2, 3, 8), r.say("result.replay"), false) || watching
	}
	if len(r.summaries) == 2 {
		r.shown = r.Tabs(area.CutTop(34), 2, 2, r.shown, func(i int) string { return r.side(r.replay.Meta.Players, i) })
		area.CutTop(8)
	}
	first, second := r.split(area, 0.48)
	r.viewFigures(first, category)
	r.viewClears(second.CutTop(min(190, second.H*0.52)))
	second.CutTop(widget.Gap)
	r.viewPace(second)
	r.drawConfetti()
	switch {
	case again || r.Take(widget.Accept):
		r.playAgain()
	case reviewing:
		r.openReview(r.replay, r.shown)
	case watching:
		if recording, err := verify(r.replay, nil); err != nil {
			r.refuse(err, "notice.cannotOpen", r.say("result.replay"))
		} else {
			r.watch(recording)
		}
	case leaving:
		r.pop()
	}
}

func (r *result) viewFigures(panel canvas.Rect, category store.Category) {
	sum := &r.summaries[r.shown]
	r.Panel(panel)
	inner := panel.Inset(18, 8)
	score := reading{name: r.say("stat.score"), value: r.count(sum.Score)}
	elapsed := reading{name: r.say("stat.time"), value: r.clock(sum.Time, 3*index((category.Ranking() == modes.ByTime)))}
	lines := reading{name: r.say("stat.lines"), value: r.count(sum.Lines)}
	list := [...]reading{
		score, elapsed, lines,
		{name: r.say("stat.pieces"), value: r.count(sum.Pieces)},
		{name: r.say("stat.level"), value: r.count(sum.Level)},
		{name: r.say("stat.paceLong"), value: r.perSecond(sum.Pieces, sum.Time)},
		{name: r.say("stat.keys"), value: r.ratio(float64(sum.Presses), float64(sum.Pieces))},
		{name: r.say("stat.faults"), value: r.count(sum.Faults)},
		{name: r.say("stat.combo"), value: r.count(sum.BestCombo)},
	}
	switch {
	case (category.Ranking() == modes.ByTime):
		list[0], list[1] = elapsed, score
	case category.Mode == game.Zen:
		list[0], list[2] = lines, score
	case category.Mode == game.Versus:
		list[0] = reading{name: r.say("stat.rounds"), value: r.rounds(r.match.Wins())}
		list[4] = reading{name: r.say("stat.attack"), value: r.count(sum.Attack)}
	}
	top := inner.CutTop(min(120, inner.H*0.3))
	remark, colour := r.remark(category)
	r.Text(remark, top.CutBottom(22), widget.Strong(15).In(colour))
	r.figure(top, list[0].name, list[0].value, min(50, top.H*0.6))
	for i, item := range list[1:] {
		cell := inner.Row(i/2, 4, 0).Column(i%2, 2, 18)
		r.figure(cell, item.name, item.value, min(24, cell.H*0.42))
	}
}

func (r *result) remark(category store.Category) (string, canvas.Color) {
	switch {
	case r.forfeit != nil:
		return r.cause(r.forfeit), widget.Accent
	case r.place == 1:
		return r.say("result.newBest"), widget.Accent
	case r.place > 1:
		return r.say("result.rank", r.count(r.place)), widget.Green
	case (category.Ranking() == modes.ByTime) && r.match.Player(0).Lost():
		return r.say("result.unfinished"), widget.Dim
	}
	return "", 0
}

func (r *result) viewClears(panel canvas.Rect) {
	sum, inner := &r.summaries[r.shown], r.card(panel, r.say("result.clears"))
	plain, minis, spins := sum.Clears[game.NoSpin], sum.Clears[game.MiniSpin], sum.Clears[game.FullSpin]
	rows := []struct {
		key   string
		count int
	}{
		{"clear.single", plain[1]}, {"clear.double", plain[2]}, {"clear.triple", plain[3]}, {"clear.quad", plain[4]},
		{"clear.perfect", sum.Perfects},
		{"clear.mini", minis[0] + minis[1] + minis[2]}, {"clear.spin", spins[0]},
		{"clear.spinSingle", spins[1]}, {"clear.spinDouble", spins[2]}, {"clear.spinTriple", spins[3]},
	}
	perColumn := 5
	if !r.match.Rules().HasSpins() {
		rows, perColumn = rows[:4], 2
	}
	for i, row := range rows {
		cell, style := inner.Column(i/perColumn, 2, 24).Row(i%perColumn, perColumn, 0), widget.Figure(15).Aligned(canvas.Right)
		if row.count == 0 {
			style.Color = widget.Dim.Alpha(0.6)
		}
		cell.CutRight(r.Text(r.count(row.count), cell, style) + 4)
		r.Text(r.say(row.key), cell, widget.Small())
	}
}

func (r *result) viewPace(panel canvas.Rect) {
	sum, inner := &r.summaries[r.shown], r.card(panel, r.say("result.pace"))
	if len(sum.Pace) == 0 {
		return
	}
	high := max(0.5, float32(math.Ceil(float64(slices.Max(sum.Pace))*2.2))/2)
	area := r.axes(inner, r.ratio(float64(high), 1), "0", "0:00", r.clock(sum.Time, 0))
	r.Plot(widget.Chart{Area: area, Count: len(sum.Pace), High: high}, len(sum.Pace), func(i int) float32 { return sum.Pace[i] })
}

// axes labels the corners of a chart, and returns the room for its line.
func (a *app) axes(area canvas.Rect, high, low, first, last string) canvas.Rect {
	style := widget.Small().Sized(12)
	labels := area.CutLeft(max(a.Width(high, style), a.Width(low, style)) + 8)
	foot := area.CutBottom(18)
	a.Text(first, foot.Column(0, 2, 4), style)
	a.Text(last, foot.Column(1, 2, 4), style.Aligned(canvas.Right))
	labels.CutBottom(18)
	a.Text(high, labels.CutTop(14), style)
	a.Text(low, labels.CutBottom(14), style)
	area.CutTop(6)
	return area
}

// drawConfetti celebrates a new best.
func (r *result) drawConfetti() {
	const pieces, length = 90, 3.2
	t, bounds := float32((r.now - r.opened).Seconds()), r.Bounds()
	if r.place != 1 || t > length || r.settings.ReducedMotion {
		return
	}
	for i := range pieces {
		// Multiples of irrational numbers scatter evenly.
		_, across := math.Modf(float64(i) * math.Phi)
		_, speed := math.Modf(float64(i) * math.Sqrt2)
		sway := float32(math.Sin(float64(t)*4 + float64(i)))
		y := (t*(0.35+0.4*float32(speed)) - 0.4*float32(i)/pieces) * bounds.H
		scrap := canvas.Rect{X: float32(across)*bounds.W + 14*sway, Y: y, W: 9, H: 3 + 6*abs(sway)}
		r.Fill(scrap, field.ColorOf(game.I+game.Kind(i%7)).Alpha(length-t))
	}
}
