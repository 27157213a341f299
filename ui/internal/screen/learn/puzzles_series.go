package learn

import (
	"linefall/internal/learn/drill"
	"linefall/internal/learn/progress"
	"linefall/internal/learn/puzzles"
	"linefall/internal/play"
	"linefall/ui/internal/shell"
)

// staked is a series that must hear when the player commits to a try, by placing a piece or asking for help. It may hear so again and again.
type staked interface{ Committed() }

// ratedPuzzles is an endless series near the player's rating.
type ratedPuzzles struct {
	school *School
	theme  puzzles.Theme

	puzzle        puzzles.Puzzle
	stake         *progress.Stake
	fresh         bool
	before, after puzzles.Rating
	tries         int // that have ended
}

// playPuzzles asks for rated puzzles of a theme.
func (s *School) playPuzzles(theme puzzles.Theme) shell.Request {
	return Play{Series: &ratedPuzzles{school: s, theme: theme}}
}

func (r *ratedPuzzles) Terms() drill.Terms { return drill.Terms{} }

func (r *ratedPuzzles) Next(*shell.Context) (drill.Item, bool) {
	p := r.school.Progress
	r.before, r.after, r.tries = p.Rating(), p.Rating(), 0
	r.puzzle, r.fresh = puzzles.Next(r.before, r.theme, p.Tried, play.NewSeed())
	r.stake = p.Stake(r.puzzle.Task.ID, r.puzzle.Rating)
	return drill.Item{Task: r.puzzle.Task}, true
}

func (r *ratedPuzzles) Committed() { r.stake.Place(r.school.Now()) }

func (r *ratedPuzzles) Heard(_ *shell.Context, o drill.Outcome) {
	if r.Committed(); o.Passed {
		r.stake.Pass(o.Unaided(), r.school.Now())
	}
	r.after, r.tries = r.school.Progress.Rating(), o.Try
}

func (r *ratedPuzzles) Caption(c *shell.Context) Caption {
	caption := Caption{Heading: c.Say("learn.puzzles"), Detail: c.Say("puzzles.yours", ratingText(c, r.after)), Words: themeWords(c, r.puzzle)}
	if r.theme != puzzles.Any {
		caption.Heading = themeName(c, r.theme)
	}
	switch {
	case !r.fresh:
		caption.Words = c.Say("puzzles.usedUp")
	case r.tries == 0:
		caption.HelpCosts = c.Say("learn.help.miss")
	case r.tries == 1:
		caption.Remark = c.Say("puzzles.moved", ratingText(c, r.after), signed(c, r.after.Points()-r.before.Points()), c.Number(r.puzzle.Rating))
	}
	return caption
}

func (r *ratedPuzzles) End(*shell.Context, []drill.Outcome) shell.Request { return shell.Back() }

func themeName(c *shell.Context, theme puzzles.Theme) string { return c.Name("theme.", string(theme)) }

func themeWords(c *shell.Context, p puzzles.Puzzle) string {
	return c.About("theme.", string(p.Themes[0]))
}

// ratingText marks a provisional rating as chess sites do.
func ratingText(c *shell.Context, r puzzles.Rating) string {
	if r.Provisional() {
		return c.Join(c.Number(r.Points()), "?")
	}
	return c.Number(r.Points())
}

func signed(c *shell.Context, n int) string {
	if n < 0 {
		return c.Join("−", c.Number(-n))
	}
	return c.Join("+", c.Number(n))
}
