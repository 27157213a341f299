package learn

import (
	"time"

	"linefall/game"
	"linefall/internal/finesse"
	"linefall/internal/learn/drill"
	"linefall/internal/store"
	"linefall/internal/task"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// message is what there is to say at this moment, over and above the task's words.
type message struct {
	text   string
	colour canvas.Color
	keys   []finesse.Step
	lit    int
}

func (m *message) height(c *shell.Context, width float32, style canvas.Style) float32 {
	height := c.ParagraphHeight(m.text, width, style)
	if m.keys != nil {
		height += keysHeight + 2
	}
	return height
}

func (a *Activity) message(c *shell.Context, remark string) message {
	switch d := a.Desk; d.Phase() {
	case drill.Passed:
		return message{text: remark, colour: widget.Green}
	case drill.Failed:
		return a.reason(c, remark)
	case drill.Showing:
		return a.commentary(c)
	case drill.Judging:
		return message{text: c.Say("learn.judging"), colour: widget.Dim}
	}
	return a.hint(c)
}

// commentary names each press of the solution as it is made and, for a finger, its gesture.
func (a *Activity) commentary(c *shell.Context) message {
	m := message{text: c.Say("learn.watch"), colour: c.Accent}
	if m.keys, m.lit = a.Desk.Shown(); m.lit < 0 {
		return m
	}
	button := m.keys[m.lit].Button
	if m.text = c.Name("action.", store.Action(button).String()); c.Device == widget.Touch && !a.hasButtons(c) {
		m.text = c.Dotted(m.text, a.school.keyName(c, button, false))
	}
	return m
}

func (a *Activity) reason(c *shell.Context, remark string) message {
	fault := a.Desk.Fault()
	m := message{text: c.Name("learn.fault.", string(fault)), colour: warning, lit: -1}
	switch feat := a.Desk.Task().Goal.Feat; {
	case fault == drill.Rejected && remark != "":
		return message{text: remark, colour: warning}
	case fault == task.WastedPresses:
		m.keys = a.Desk.ShortestWay()
	case fault == task.NoFeat && feat.Spin != game.NoSpin:
		m.text = c.Say(spinFault(feat, a.game.Match().Player(0).Stats().Last))
	}
	if remark != "" {
		m.text = c.Join(m.text, "\n", remark)
	}
	return m
}

// spinFault goes by what the last piece did instead.
func spinFault(wanted task.Feat, last game.Clear) string {
	switch {
	case last.Spin == game.MiniSpin && wanted.Spin == game.FullSpin:
		return "learn.fault.onlyMini"
	case last.Spin == wanted.Spin:
		return "learn.fault.smallSpin"
	}
	return "learn.fault.noSpin"
}

func (a *Activity) hint(c *shell.Context) message {
	hint := a.Desk.Hint()
	m, piece := message{colour: widget.Green, keys: hint.Keys, lit: -1}, hint.Move.Piece.Kind.String()
	switch {
	case hint.Help == drill.NoHelp:
		return message{}
	case hint.Looking:
		return message{text: c.Say("learn.hint.looking"), colour: widget.Dim}
	case hint.Lost:
		return message{text: c.Say("learn.hint.lost"), colour: widget.Dim}
	case hint.Keys != nil:
		m.text = c.Say("learn.hint.keys")
	case hint.Help == drill.ThePiece && hint.Move.Hold:
		m.text = c.Say("learn.hint.pieceByHold", piece)
	case hint.Help == drill.ThePiece:
		m.text = c.Say("learn.hint.piece", piece)
	case hint.Move.Hold:
		m.text = c.Say("learn.hint.placeByHold", piece)
	case hint.Move.Spin != game.NoSpin:
		m.text = c.Say("learn.hint.placeBySpin")
	default:
		m.text = c.Say("learn.hint.place", piece)
	}
	m.text = a.school.withKeys(c, m.text, a.hasButtons(c))
	return m
}

func (a *Activity) drawMessage(c *shell.Context, m message, r canvas.Rect, style canvas.Style) {
	if m.keys != nil {
		a.school.drawKeys(c, r.CutBottom(keysHeight), m.keys, m.lit, canvas.Left)
	}
	c.Paragraph(m.text, r, style.In(m.colour))
}

const (
	statusHeight = 28
	checkHeight  = 25
)

// drawPanel stacks the task, any message and, if there is room, the player's keys.
func (a *Activity) drawPanel(c *shell.Context, area, board canvas.Rect) {
	if area.H >= 440 {
		board.X, board.W = area.X, area.W
		area = area.Intersect(board)
	}
	caption := a.series.Caption(c)
	words, m := a.school.withKeys(c, caption.Words, a.hasButtons(c)), a.message(c, caption.Remark)
	a.checks = a.Desk.Checklist(a.checks[:0])
	style, pad := widget.Body().Sized(18), float32(18)
	if area.H < 480 || area.W < 330 {
		style, pad = widget.Body().Sized(15), 12
	}
	width, small := area.W-2*pad, style.Sized(min(style.Size, 16))
	rest := 2*pad + statusHeight + 8 + checkHeight*float32(len(a.checks))
	wordsHeight, messageHeight := c.ParagraphHeight(words, width, style), m.height(c, width, small)+20
	if m.text != "" && rest+wordsHeight+8+messageHeight > area.H {
		words, wordsHeight = "", 0
	}
	card := area.CutTop(rest + wordsHeight)
	c.Panel(card)
	inner := card.Inset(pad, pad-3)
	a.drawStatus(c, inner.CutTop(statusHeight), caption.Count)
	inner.CutTop(4)
	c.Paragraph(words, inner.CutTop(wordsHeight), style)
	inner.CutTop(10)
	for _, check := range a.checks {
		a.drawCheck(c, inner.CutTop(checkHeight), check, small.Size)
	}
	if area.CutTop(8); m.text != "" {
		card = area.CutTop(messageHeight)
		c.Panel(card)
		c.Outline(card, widget.Radius, 1.5, m.colour.Alpha(0.7))
		a.drawMessage(c, m, card.Inset(pad, 10), small)
		area.CutTop(8)
	}
	a.drawControls(c, area)
}

// drawControls reminds the player of their keys or gestures at the foot of an area, if they fit.
func (a *Activity) drawControls(c *shell.Context, area canvas.Rect) {
	rules := a.game.Match().Rules()
	switch {
	case !a.school.Settings.Legend || a.hasButtons(c):
	case c.Device == widget.Touch:
		hint, style := c.Either(rules.Has(game.Hold), "touch.hint", "touch.hintNoHold"), widget.Small()
		if height := c.ParagraphHeight(hint, area.W-28, style) + 20; height <= area.H {
			area = area.CutBottom(height)
			c.Panel(area)
			c.Paragraph(hint, area.Inset(14, 10), style)
		}
	default:
		if height := 16 + 27*float32((a.people.LegendRows(rules)+1)/2); height <= area.H {
			area = area.CutBottom(height)
			c.Panel(area)
			a.people.DrawLegendColumns(c, 0, rules, area.Inset(14, 8), 2)
		}
	}
}

const stripPad, stripRow, stripText = 12, 22, 15

// stripHeight leaves room for a message in place of the task's words, so that the board keeps still.
func (a *Activity) stripHeight(c *shell.Context, width float32) float32 {
	caption, style := a.series.Caption(c), widget.Body().Sized(stripText)
	words, m := a.school.withKeys(c, caption.Words, a.hasButtons(c)), a.message(c, caption.Remark)
	a.checks = a.Desk.Checklist(a.checks[:0])
	width -= 2 * stripPad
	room := max(c.ParagraphHeight(words, width, style), style.LineHeight()+keysHeight+2, m.height(c, width, style))
	return 14 + statusHeight + room + stripRow*float32(len(a.checks))
}

// drawStrip is the panel of a tall screen.
func (a *Activity) drawStrip(c *shell.Context, card canvas.Rect) {
	caption, style := a.series.Caption(c), widget.Body().Sized(stripText)
	words, m := a.school.withKeys(c, caption.Words, a.hasButtons(c)), a.message(c, caption.Remark)
	room := card.H - 14 - statusHeight - stripRow*float32(len(a.checks))
	c.Panel(card)
	inner := card.Inset(stripPad, 5)
	a.drawStatus(c, inner.CutTop(statusHeight), caption.Count)
	if text := inner.CutTop(room); m.text != "" {
		c.Outline(card, widget.Radius, 1.5, m.colour.Alpha(0.7))
		a.drawMessage(c, m, text, style)
	} else {
		c.Paragraph(words, text, style)
	}
	inner.CutTop(2)
	for _, check := range a.checks {
		a.drawCheck(c, inner.CutTop(stripRow), check, 14)
	}
}

// drawStatus shows the clock or a pip for each task, and the pieces that are left.
func (a *Activity) drawStatus(c *shell.Context, row canvas.Rect, count int) {
	state := a.Desk.State()
	if state.Left() > 0 {
		c.Text(c.Counted("learn.piecesLeft", state.Left()), row, widget.Figure(14).In(widget.Dim).Aligned(canvas.Right))
	}
	row.CutRight(104)
	if a.terms.Limit > 0 {
		const hurry = 10 * time.Second
		style, remains := widget.Figure(24), a.Desk.TimeLeft()
		if remains <= hurry {
			style.Color = widget.Red
		}
		c.Text(c.Clock(game.Time((remains+time.Second-1).Microseconds()), 0), row.CutLeft(76), style)
	}
	const pitch = 20
	results, places := a.Desk.Results(), int(row.W/pitch)
	count = max(count, a.number)
	first := max(0, min(a.number, count)-places)
	for i := first; i < min(count, first+places) && count > 1; i++ {
		pip := row.CutLeft(pitch).Centred(pitch, pitch)
		pip.W -= 4
		switch {
		case i < len(results) && results[i].Passed && results[i].Unaided():
			drawMark(c, pip, widget.Tick, widget.Green)
		case i < len(results) && results[i].Passed:
			drawMark(c, pip, widget.Tick, field.Gold)
		case i == a.number-1 && !(a.terms.MovesOn && i < len(results)):
			c.Disc(pip.MidX(), pip.MidY(), 7, c.Accent)
		case i < len(results):
			drawMark(c, pip, widget.Cross, warning)
		default:
			c.Disc(pip.MidX(), pip.MidY(), 4, widget.Dim.Alpha(0.45))
		}
	}
}

func drawMark(c *shell.Context, r canvas.Rect, icon widget.Icon, colour canvas.Color) {
	c.Disc(r.MidX(), r.MidY(), 8, colour)
	c.Icon(icon, r, 10, widget.Dark)
}

func (a *Activity) drawCheck(c *shell.Context, row canvas.Rect, check drill.Check, size float32) {
	box, style := row.CutLeft(16), widget.Strong(size).In(field.Gold)
	switch row.CutLeft(8); {
	case check.Missed:
		style.Color = warning
		drawMark(c, box, widget.Cross, warning)
	case check.Met:
		style.Color = widget.Green
		drawMark(c, box, widget.Tick, widget.Green)
	default:
		c.Outline(box.Centred(16, 16), 8, 1.5, field.Gold)
	}
	if check.Counts {
		row.CutRight(c.Text(c.Join(c.Number(check.Have), " / ", c.Number(check.Want)), row, widget.Figure(size).In(style.Color).Aligned(canvas.Right)) + 8)
	}
	c.Text(aimText(c, check, &a.Desk.Task().Goal), row, style)
}

// aimText puts a part of a goal in plain words.
func aimText(c *shell.Context, check drill.Check, goal *task.Goal) string {
	key := c.Join("learn.aim.", string(check.Aim))
	switch check.Aim {
	case drill.Feat:
		if goal.Feat.Spin == game.NoSpin {
			return c.Counted("learn.aim.clear", check.Want)
		}
		return c.Say(key, c.Clear(game.Clear{Lines: goal.Feat.Lines, Spin: goal.Feat.Spin}))
	case drill.Covered:
		if check.Want == 0 {
			return c.Say("learn.aim.noneCovered")
		}
		return c.Counted(key, check.Want)
	case drill.Combo, drill.Dug, drill.Lines, drill.Attack, drill.All:
		return c.Counted(key, check.Want)
	}
	return c.Say(key)
}
