package study

import (
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/practice"
	"linefall/internal/solver"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

func (p *Practice) viewPerfectKey(c *shell.Context, bar *widget.Bar) {
	on := p.Bench.Outlook() != nil
	label := c.Either(on, "practice.perfectOn", "practice.perfect")
	if c.Device == widget.Touch && c.Portrait() { // a second row of buttons would shrink the board
		label = c.Either(on, "practice.perfectOnShort", "practice.perfectShort")
	}
	if bar.Key(widget.Key(ebiten.KeyO, input.NoButton), label) {
		p.Bench.FindPerfectClears(!on)
	}
}

func (p *Practice) sayOutlook(c *shell.Context, o *practice.Outlook) (string, canvas.Color) {
	var text string
	switch o.Finding {
	case practice.InSight:
		return c.Say("perfect.sentences", c.Counted("perfect.found", len(o.Line)), p.sayWay(c, o)), widget.Green
	case practice.ByChance:
		odds := c.Join(c.Ratio(100*float64(o.Successes), float64(o.Queues)), "%")
		return c.Say("perfect.odds", c.Counted("perfect.lines", o.Lines), odds, c.Number(o.Successes), c.Number(o.Queues)), widget.Ink
	case practice.Searching:
		text = c.Say("perfect.searching", c.Percent(o.Progress))
	case practice.TooFar:
		text = c.Say("perfect.far", c.Number(o.Pieces))
	case practice.NoClear:
		text = c.Say("perfect.none", c.Number(solver.MaxLines))
	case practice.OddBlocks:
		text = c.Say("perfect.odd")
	case practice.TooHard:
		text = c.Say("perfect.gaveUp")
	case practice.OtherRules:
		text = c.Say("perfect.rules")
	case practice.TooFast:
		text = c.Say("perfect.fast")
	}
	return text, widget.Dim
}

// sayWay says what to do next, and gives the keys where a straight drop will not do.
func (p *Practice) sayWay(c *shell.Context, o *practice.Outlook) string {
	const mostKeys = 12 // more would not fit, or be followed
	switch {
	case o.Hold:
		return c.Say("perfect.hold")
	case slices.Contains(o.Way, solver.Wait):
		return c.Say("perfect.midAir")
	case !slices.Contains(o.Way, solver.Key(game.Soft)):
		return c.Say("perfect.place")
	case c.Device == widget.Touch || len(o.Way) > mostKeys:
		return c.Say("perfect.tuck")
	}
	var keys string
	for way := o.Way[:len(o.Way)-1]; len(way) > 0; {
		key, times := way[0], 0
		for ; len(way) > 0 && way[0] == key; way = way[1:] {
			times++
		}
		label := p.people.Label(c.Kit, 0, store.Action(key))
		if key == solver.Key(game.Soft) {
			label = c.Say("perfect.toFloor", label)
		} else if times > 1 {
			label = c.Join(label, " ×", c.Number(times))
		}
		keys = c.Join(keys, label, c.Say("practice.then"), " ")
	}
	return c.Join(keys, c.Say("practice.drop"))
}

// drawLine shows where every piece of a perfect clear goes, and in what order.
func drawLine(board field.View, line []practice.Placement) {
	for i, piece := range slices.Backward(line) {
		colour := field.ColorOf(piece.Kind)
		fill, edge := colour.Alpha(0.16), colour.Alpha(0.35)
		if i == 0 {
			fill, edge = colour.Alpha(0.4), canvas.White // the hint's green would pass for an S here
		}
		for _, cell := range piece.Cells {
			board.Fill(board.Cell(int(cell.X), int(cell.Y)), fill)
		}
		board.Contour(piece.Cells, board.Tile/10, edge)
		at := piece.Cells[1]
		style := widget.Strong(board.Tile * 0.55).In(colour.Mix(canvas.White, 0.7)).Aligned(canvas.Centre)
		board.Text(strconv.Itoa(i+1), board.Cell(int(at.X), int(at.Y)), style)
	}
}
