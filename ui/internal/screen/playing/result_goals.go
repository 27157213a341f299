package playing

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/history"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/award"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// goals is the part of a result that says what the game has earned, and what to go for next.
type goals struct {
	book  *history.Book
	game  *replay.Replay // nil for one that earns nothing
	stats game.Stats     // as it ended

	scan     *history.Scan
	prize    award.Prize
	prizeAt  time.Duration
	soundAt  time.Duration // of a feat, or 0
	measured bool          // the game's feats are known

	ahead     []history.Goal // the mode's next medal, a feat for another go, and a goal in another mode
	elsewhere *history.Goal  // to go for instead of another go
}

// open returns whether a medal has sounded.
func (g *goals) open(c *shell.Context) (sounded bool) {
	if g.game == nil {
		if g.book != nil {
			g.lookElsewhere(history.Feat{})
		}
		return false
	}
	g.book.Played(g.game.Setup.Mode)
	category := store.CategoryOf(g.game)
	if g.prize.Medal = history.MedalEarned(g.book.Records(), g.game); g.prize.Exists() {
		marks, _ := history.MarksIn(category)
		g.prize.Task, g.prizeAt = award.Task(c, category, marks[g.prize.Medal-1]), c.Now
		c.Sound.Play(g.prize.Cue())
	}
	g.lookAhead()
	return g.prize.Exists()
}

// resume also catches up on earlier games, since nothing is being played.
func (g *goals) resume(c *shell.Context) {
	if g.measured {
		g.scan = g.book.Scan(c.Jobs, nil)
	} else if g.game != nil {
		g.scan = g.book.Scan(c.Jobs, g.game)
	}
}

func (g *goals) pause() {
	if g.scan != nil {
		g.scan.Stop()
	}
}

func (g *goals) tick(c *shell.Context) {
	const afterABest = 900 * time.Millisecond
	if g.soundAt > 0 && c.Now >= g.soundAt {
		g.soundAt = 0
		c.Sound.Play(g.prize.Cue())
	}
	if g.scan == nil || !g.scan.Tick() {
		return
	}
	if !g.measured {
		if g.prize.Feats = g.scan.Earned(); g.prize.Exists() && g.prize.Medal == history.NoMedal {
			g.prizeAt, g.soundAt = c.Now, c.Now+afterABest
		}
	}
	if found := g.scan.Found(); len(found) > 0 {
		c.Notify("medal.found", award.FeatNames(c, found))
	}
	g.measured = true
	g.lookAhead()
}

func (g *goals) lookAhead() {
	played := store.CategoryOf(g.game)
	aim, _ := history.AimIn(g.book.Records(), played)
	medal := history.Goal{Aim: aim.Attempted(g.stats.Lines, g.stats.Dug)}
	if g.ahead, g.elsewhere = nil, nil; !medal.Done() {
		g.ahead = append(g.ahead, medal)
	}
	feat, left := g.book.NearestFeatIn(played)
	if left {
		g.ahead = append(g.ahead, feat)
	}
	if aim.Category != played && !medal.Done() {
		g.elsewhere = &medal // another opponent
		return
	}
	g.lookElsewhere(feat.Feat)
}

func (g *goals) lookElsewhere(besides history.Feat) {
	if goal, found := g.book.Elsewhere(besides); found && g.isAway(goal) {
		g.ahead, g.elsewhere = append(g.ahead, goal), &goal
	}
}

// isAway reports whether another go of the same game would not serve a goal.
func (g *goals) isAway(goal history.Goal) bool {
	return g.game == nil || goal.Category.Mode != g.game.Setup.Mode
}

// inBrief adds the next medal to the line beside a headline, for a result that may have no room for the strip.
func (g *goals) inBrief(c *shell.Context, line string) string {
	switch {
	case len(g.ahead) == 0 || g.ahead[0].IsFeat() || g.isAway(g.ahead[0]):
		return line
	case c.Portrait():
		line = ""
	}
	return c.Dotted(line, c.Say("medal.again", award.Brief(c, g.ahead[0].Aim)))
}

// viewKey offers the game to try instead.
func (g *goals) viewKey(c *shell.Context, bar *widget.Bar) shell.Request {
	if g.elsewhere == nil {
		return nil
	}
	to := *g.elsewhere
	place := c.Mode(to.Category.Mode)
	if !g.isAway(to) {
		place = c.Seat(replay.Lineup{1: to.Category.Opponent}, 1)
	}
	if bar.Key(widget.Key(ebiten.KeyN, input.RB), c.Say("medal.next", place)) {
		return g.pursue(c, to)
	}
	return nil
}

func (g *goals) pursue(c *shell.Context, goal history.Goal) shell.Request {
	award.Announce(c, goal)
	return shell.Instead(screen.Play{Plan: g.book.PlanFor(goal.Category)})
}

// viewStrip takes its room off the bottom of an area, and shows as many goals as fit there.
func (g *goals) viewStrip(c *shell.Context, area *canvas.Rect) shell.Request {
	const gap, narrowest = 10, 262
	if len(g.ahead) == 0 {
		return nil
	}
	strip := area.CutBottom(award.GoalHeight)
	area.CutBottom(gap)
	c.Panel(strip)
	count := min(len(g.ahead), int(strip.W/narrowest))
	for i, goal := range g.ahead[:count] {
		cell, away := strip.Column(i, count, 0), g.isAway(goal)
		if !away {
			award.DrawGoal(c, cell, goal, award.Again)
			continue
		}
		if c.Hovered(cell) {
			c.Round(cell, widget.Radius, widget.Raised)
		}
		if award.DrawGoal(c, cell, goal, award.Elsewhere); c.Clicked(cell) {
			return g.pursue(c, goal)
		}
	}
	return nil
}

// drawPrize takes its room off a panel, and all of one that is too narrow to share.
func (g *goals) drawPrize(c *shell.Context, panel *canvas.Rect) {
	const width, gap, leastLeft = 400, 10, 200
	switch {
	case !g.prize.Exists():
	case panel.W < width+gap+leastLeft:
		g.prize.Draw(c, panel.CutLeft(panel.W), c.Now-g.prizeAt)
	default:
		g.prize.Draw(c, panel.CutLeft(width), c.Now-g.prizeAt)
		panel.CutLeft(gap)
	}
}
