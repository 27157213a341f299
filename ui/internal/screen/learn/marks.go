package learn

import (
	"time"

	"linefall/game"
	"linefall/internal/learn/drill"
	"linefall/internal/task"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// DrawMarks draws the goal, the help and the verdict over the board.
func (a *Activity) DrawMarks(board field.View) {
	c, d := a.home, a.Desk
	if a.banner = (canvas.Rect{}); d.Task() == nil {
		return
	}
	state, caption, stack := d.State(), a.series.Caption(c), a.game.Match().Player(0).Board()
	if d.Fault() == task.OffShape {
		caption.Fade = 0 // to show what was wanted
	}
	drawGoal(board, d.Task(), &state, stack, 1-caption.Fade)
	if caption.Guide != nil && state.Lines == 0 {
		drawGhosts(board, caption.Guide.At, stack, 1-caption.Fade)
	}
	if avoid := caption.Avoid; avoid.Kind != game.None && (d.Phase() == drill.Trying || d.Phase() == drill.Showing) {
		board.Contour(board.Rules.Cells(avoid), 0, widget.Red)
	}
	if hint := d.Hint(); hint.Help >= drill.ThePlace && hint.Move.Piece.Kind != game.None {
		board.Target(board.Rules.Cells(hint.Move.Piece), widget.Green)
	}
	if piece, falling := a.game.Match().Player(0).Piece(); falling && !a.Staging(c).Trim.NoPiece {
		board.Contour(board.Rules.Cells(piece), 0, canvas.White) // once lowered, it would look like part of the stack
	}
	// The panel comes now, so that it lies over the stage's light and sparks.
	if c.Portrait() {
		a.drawStrip(c, a.panel)
	} else {
		a.drawPanel(c, a.panel, board.Frame())
	}
	switch d.Phase() {
	case drill.Passed:
		a.drawBanner(c, board, c.Say("learn.passed"), c.Say("learn.next"), widget.Green)
	case drill.Failed:
		a.drawCulprit(board, &state)
		a.drawBanner(c, board, c.Say("learn.failed"), c.Say("learn.retry"), warning)
	}
}

const warning canvas.Color = 0xffa3b0ff

func drawGhosts(v field.View, wanted func(x, y int) game.Kind, stack *game.Board, opacity float32) {
	for y := 0; y < int(v.Well.H/v.Tile+0.5) && opacity > 0; y++ {
		for x := range v.Rules.Width() {
			if kind := wanted(x, y); kind != game.None && stack.At(x, y) == game.None {
				colour, cell := field.ColorOf(kind), v.Cell(x, y).Inset(v.Tile*0.17, v.Tile*0.17)
				if kind == game.Grey {
					colour = widget.Ink
				}
				v.Round(cell, v.Tile*0.14, colour.Mix(canvas.White, 0.15).Alpha(0.6*opacity))
			}
		}
	}
}

// drawGoal draws what is still empty of the goal's shape, and its limit of height.
func drawGoal(v field.View, t *task.Task, state *task.State, stack *game.Board, opacity float32) {
	rows := int(v.Well.H/v.Tile + 0.5)
	if state.Unfilled > 0 {
		drawGhosts(v, state.Wanted, stack, opacity)
	}
	if limit := t.Goal.Height; limit.Set && limit.Value < rows {
		const dashes = 20
		line := canvas.Rect{X: v.Well.X, Y: v.Cell(0, limit.Value).Bottom() - 1.5, W: v.Well.W, H: 3}
		v.Fill(line.Inset(0, -1.5), widget.Dark) // it often lies across the stack
		for i := range dashes {
			v.Fill(line.Column(i, dashes, v.Tile/6), field.Gold)
		}
	}
}

// drawCulprit shows on the board what has failed the try, where that has a place.
func (a *Activity) drawCulprit(board field.View, state *task.State) {
	switch a.Desk.Fault() {
	case task.WastedPresses:
		board.Contour(board.Rules.Cells(a.Desk.Wasted().Piece), 0, field.Gold)
	case task.Covered:
		grid, roofs := &state.Position.Grid, uint16(0)
		for y := grid.Height() - 1; y >= 0; y-- {
			for x := range board.Rules.Width() {
				if (roofs&^grid[y])>>x&1 != 0 {
					a.home.Icon(widget.Cross, board.Cell(x, y), board.Tile*0.6, widget.Red)
				}
			}
			roofs |= grid[y]
		}
	}
}

// drawBanner opens a band across the top of the board, where the eyes are, with the verdict and the key that goes on.
func (a *Activity) drawBanner(c *shell.Context, board field.View, verdict, action string, colour canvas.Color) {
	const opening = 160 * time.Millisecond
	open := float32(1)
	if !c.Look.ReducedMotion {
		open = min(1, float32(c.Now-a.verdictAt)/float32(opening))
	}
	well := board.Well
	well.CutTop(board.Tile * 0.8)
	a.banner = well.CutTop(board.Tile * 5.4)
	band := a.banner.Centred(a.banner.W, a.banner.H*(0.6+0.4*open))
	c.Fill(band, 0x07091af0)
	c.Fill(band.CutTop(2), colour)
	c.Fill(band.CutBottom(2), colour)
	inner := a.banner.Inset(6, board.Tile*0.5)
	if !a.terms.MovesOn {
		style, key := widget.Strong(min(17, board.Tile*0.95)).In(widget.Ink.Alpha(open)), goOnKey(c)
		prompt, keyWidth := inner.CutBottom(inner.H*0.42), float32(0)
		if key != "" {
			keyWidth = c.CapWidth(key) + 7
		}
		if prompt = prompt.Centred(keyWidth+c.Width(action, style)+1, prompt.H); key != "" {
			c.Cap(prompt.CutLeft(keyWidth-7), key, true)
			prompt.CutLeft(7)
		} else {
			c.Outline(prompt.Inset(-12, 0), 9, 1.5, colour.Alpha(0.7*open))
		}
		c.Text(action, prompt, style)
	}
	c.Text(verdict, inner, widget.Strong(min(40, board.Tile*1.4)).In(colour.Alpha(open)).Aligned(canvas.Centre))
}
