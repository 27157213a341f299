package learn

import (
	"linefall/internal/learn/drill"
	"linefall/internal/learn/puzzles"
	"linefall/internal/play"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

func rushSection() section {
	return section{
		id:      "rush",
		picture: "board=LLL....JJJ/LOOS..ZZTJ/IOOS..SZZT/IJJJSS.LLT queue=IO nohold pieces=2 combo=2 keys=dd",
		standing: func(c *shell.Context, s *School) standing {
			if best := s.Progress.RushBest(); best > 0 {
				return standing{text: c.Say("rush.bestIs", c.Number(best)), begun: true}
			}
			return standing{text: c.Say("rush.length")}
		},
		open: openRush,
	}
}

// openRush explains it first, so that the clock starts when the player is ready.
func openRush(c *shell.Context, s *School) shell.Request {
	intro := &Summary{Heading: c.Say("rush.length"), Title: c.Say("learn.rush"), Text: c.Say("rush.rules"), Choices: []Choice{s.rushChoice(c.Say("rush.start"))}}
	if best := s.Progress.RushBest(); best > 0 {
		intro.Readings = []widget.Reading{{Name: c.Say("rush.best"), Value: c.Number(best)}}
	}
	return shell.Open(intro)
}

func (s *School) rushChoice(label string) Choice {
	return Choice{Label: label, Do: func(*shell.Context) shell.Request {
		return shell.Instead(Play{Series: &rush{school: s, deal: puzzles.NewRush(play.NewSeed()), best: s.Progress.RushBest()}})
	}}
}

// rush is as many puzzles as the player can solve in the time.
type rush struct {
	school *School
	deal   *puzzles.Rush
	best   int // before this one

	puzzle          puzzles.Puzzle
	solved, hardest int
}

func (r *rush) Terms() drill.Terms {
	return drill.Terms{NoHelp: true, MovesOn: true, Limit: puzzles.RushTime}
}

func (r *rush) Next(*shell.Context) (drill.Item, bool) {
	next, more := r.deal.Next()
	if more {
		r.puzzle = next
	}
	return drill.Item{Task: next.Task}, more
}

// Heard keeps the score as it grows, so that a rush that is left early still counts.
func (r *rush) Heard(_ *shell.Context, o drill.Outcome) {
	if o.Passed {
		r.solved, r.hardest = r.solved+1, r.puzzle.Rating
		r.school.Progress.EndRush(r.solved)
	}
}

func (r *rush) Caption(c *shell.Context) Caption {
	return Caption{Heading: c.Say("learn.rush"), Detail: c.Say("rush.score", c.Number(r.solved)), Words: themeWords(c, r.puzzle)}
}

func (r *rush) End(c *shell.Context, results []drill.Outcome) shell.Request {
	summary := &Summary{
		Heading: c.Say("learn.rush"), Title: c.Either(r.solved > r.best, "rush.newBest", "rush.over"),
		Readings: []widget.Reading{
			{Name: c.Say("rush.solved"), Value: c.Number(r.solved)},
			{Name: c.Say("rush.missed"), Value: c.Number(len(results) - r.solved)},
			{Name: c.Say("rush.best"), Value: c.Number(r.school.Progress.RushBest())},
		},
		Choices: []Choice{r.school.rushChoice(c.Say("result.again"))},
	}
	if r.solved > 0 {
		summary.Text = c.Say("rush.hardest", c.Number(r.hardest))
	}
	return summary.Open()
}
