package playing

import (
	"linefall/game"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

var seatColours = [2]canvas.Color{widget.Blue, 0xff9db4ff}

// drawMatch sets the two players side by side, over their paces.
func (r *result) drawMatch(c *shell.Context, area canvas.Rect) {
	pace := area.CutBottom(max(92, area.H*0.27))
	area.CutBottom(10)
	c.Panel(area)
	inner := area.Inset(20, 8)
	r.drawScoreline(c, inner.CutTop(max(54, min(76, inner.H*0.22))))
	if r.Forfeit != nil {
		c.Text(c.Cause(r.Forfeit), inner.CutTop(20), widget.Small().In(c.Accent).Aligned(canvas.Centre))
	}
	left, right := r.duelFigures(c, 0), r.duelFigures(c, 1)
	for i := range left {
		drawDuelRow(c, inner.Row(i, len(left), 0), [2]duelFigure{left[i], right[i]})
	}
	r.drawPace(c, pace)
}

func (r *result) drawScoreline(c *shell.Context, area canvas.Rect) {
	wins := r.Match.Wins()
	c.Text(c.Rounds(wins), area.Centred(130, area.H), widget.Figure(min(46, area.H*0.75)).Aligned(canvas.Centre))
	for seat, align := range [2]canvas.Align{canvas.Left, canvas.Right} {
		place, name, style := area.Column(seat, 2, 100).Centred(area.W, 46), c.Seat(r.plan.Players, seat), widget.Strong(min(24, area.W/19))
		if note := c.Handicap(r.Match.Player(seat).Handicap()); note != "" {
			c.Text(note, place.CutBottom(18), widget.Small().Aligned(align))
		}
		style.Size = max(12, min(style.Size, style.Size*place.W/c.Width(name, style))) // a name is long before it is cut short
		c.Text(name, place, style.In(seatColours[seat]).Aligned(align))
	}
}

// duelFigure is one player's side of a row. More is better.
type duelFigure struct {
	key, text string
	amount    int
}

func (r *result) duelFigures(c *shell.Context, seat int) [7]duelFigure {
	sum, accuracy := &r.summaries[seat], 0
	if graded := r.graded[seat]; graded != nil && graded.Done() {
		accuracy = graded.Accuracy
	}
	big := sum.Clears[game.NoSpin][4] + sum.Clears[game.FullSpin][1] + sum.Clears[game.FullSpin][2] + sum.Clears[game.FullSpin][3]
	return [...]duelFigure{
		{"duel.apm", c.PerMinute(sum.Attack, sum.Time), sum.Attack},
		{"stat.paceLong", c.PerSecond(sum.Pieces, sum.Time), sum.Pieces},
		{"duel.dug", c.Number(sum.Dug), sum.Dug},
		{"figure.lines", c.Number(sum.Lines), sum.Lines},
		{"duel.big", c.Number(big), big},
		{"stat.combo", c.Number(sum.BestCombo), sum.BestCombo},
		{"review.accuracy", r.accuracy(c, seat), accuracy},
	}
}

// drawDuelRow grows a bar from the figure's name out to each player's value.
func drawDuelRow(c *shell.Context, row canvas.Rect, sides [2]duelFigure) {
	const nameWidth, valueWidth = 140, 56
	c.Text(c.Say(sides[0].key), row.Centred(nameWidth, row.H), widget.Small().Aligned(canvas.Centre))
	for seat, side := range sides {
		half, style := row.Column(seat, 2, nameWidth+8), widget.Figure(17)
		colour := seatColours[seat]
		if side.amount < sides[1-seat].amount {
			style.Color, colour = widget.Dim, colour.Alpha(0.45)
		}
		length := (half.W - valueWidth) * float32(side.amount) / float32(max(1, sides[0].amount, sides[1].amount))
		var bar canvas.Rect
		if seat == 0 {
			bar = half.CutRight(length)
		} else {
			bar, style.Align = half.CutLeft(length), canvas.Right
		}
		c.Text(side.text, half, style)
		c.Round(bar.Centred(bar.W, 8), 4, colour)
	}
}
