// Package award draws medals, feats and the way to them.
package award

import (
	"linefall/internal/history"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// The tints of an award.
const (
	Earned canvas.Color = canvas.White
	Next   canvas.Color = 0xc8c8d8b0
	Beyond canvas.Color = 0x59608870
)

var medalEmblems = [...]string{history.Bronze: "X", history.Silver: "XX", history.Gold: "X. XX", history.Platinum: "XXX .X.", history.Diamond: ""}

var featEmblems = map[history.Measure]string{
	history.Lines: "XXXX", history.Level: "..X .XX XXX", history.Quads: "X X X X",
	history.Spins: "XXX .X.", history.SpinDoubles: ".X. XXX", history.SpinTriples: "X. XX X.",
	history.Perfects: "XXX X.X XXX", history.Combo: "...X ..X. .X.. X...", history.Chain: "X.X X.X X.X X.X",
	history.CleanRun: "...X X.X. .X..", history.Pace: "X.X. .X.X X.X.", history.AttackRate: "..X. XXXX ..X.",
	history.Escape: ".X. .X. XXX .X.", history.Comeback: ".X. XXX .X. .X.", history.Faultless: ".X. X.X .X.",
	history.QuadsOnly: "XX.X XX.X XX.X XX.X", history.Games: "XX XX", history.AllLines: "XXXX .... XXXX",
	history.ModesTried: "X.X .X. X.X", history.LevelBeaten: "X..X XXXX XXXX",
}

// Colour returns the one that stands for a medal.
func Colour(m history.Medal) canvas.Color { return metals[m].lit(0.25) }

// DrawMedal draws one as large as fits in the middle of an area.
func DrawMedal(c *shell.Context, r canvas.Rect, m history.Medal, tint canvas.Color) {
	stamp(c, r, canvas.Art{Name: "medal", Variant: variant(m, medalEmblems[m]), At: medalAt}, tint)
}

// DrawBadge is [DrawMedal] for a feat.
func DrawBadge(c *shell.Context, r canvas.Rect, f history.Feat, tint canvas.Color) {
	stamp(c, r, canvas.Art{Name: "badge", Variant: variant(f.Tier, featEmblems[f.Measure]), At: badgeAt}, tint)
}

func variant(m history.Medal, rows string) uint32 {
	return uint32(m)<<emblemBits | uint32(emblemOf(rows))
}

func stamp(c *shell.Context, r canvas.Rect, art canvas.Art, tint canvas.Color) {
	size := min(r.W, r.H)
	c.Stamp(c.Sprite(art, size), r.MidX()-size/2, r.MidY()-size/2, tint)
}

// GoalHeight is what [DrawGoal] needs.
const GoalHeight = 58

// Role is why a goal is shown.
type Role uint8

// The roles.
const (
	Listed    Role = iota // among all the others
	Again                 // for another go at the same game
	Elsewhere             // in a game that it names
)

// DrawGoal draws a goal's picture, what it takes and how far it is.
func DrawGoal(c *shell.Context, r canvas.Rect, g history.Goal, role Role) {
	r = r.Centred(r.W-20, 46)
	picture, done, tint := r.CutLeft(46), g.Done(), Next
	r.CutLeft(9)
	if done {
		tint = Earned
	} else if role == Listed {
		tint = Beyond.Mix(Next, 0.3)
	}
	var title, task, distance string
	if g.IsFeat() {
		DrawBadge(c, picture.Inset(2, 2), g.Feat, tint)
		title, task, distance = FeatName(c, g.Feat), FeatTask(c, g.Feat), featCount(c, g)
	} else {
		DrawMedal(c, picture, g.Tier(), tint)
		title, task, distance = Title(c, g.Tier()), Task(c, g.Category, g.Marks[g.Tier()-1]), aimDistance(c, g.Aim)
	}
	switch role {
	case Again:
		title = c.Say("medal.again", title)
	case Elsewhere:
		title = c.Dotted(c.Mode(g.Category.Mode), title)
	}
	c.Text(title, r.CutTop(17), widget.Strong(15))
	c.Text(task, r.CutTop(18), widget.Small().Sized(13))
	switch bar := r.Moved(0, 1); {
	case done:
		c.Icon(widget.Tick, bar.CutLeft(12), 12, widget.Green)
		c.Text(c.Say("medal.done"), bar.Moved(5, 0), widget.Strong(12).In(widget.Green))
	case distance != "":
		bar.CutRight(c.Text(distance, bar, widget.Figure(12).In(Colour(g.Tier())).Aligned(canvas.Right)) + 8)
		fallthrough
	default:
		c.Progress(bar.Centred(bar.W, 4), g.Part())
	}
}
