package learn

import (
	"linefall/internal/job"
	"linefall/internal/learn/drill"
	"linefall/internal/learn/share"
	"linefall/internal/platform"
	"linefall/internal/sharecode"
	"linefall/internal/task"
	"linefall/ui/internal/shell"
)

// Shared returns the series of a puzzle that came as text, or nil with a notice.
func Shared(notices *shell.Notices, text string) Series {
	t, err := share.Decode(text)
	if notices.Failed(err, "share.cannotOpen") {
		return nil
	}
	return &sharedPuzzle{item: drill.Item{Task: t}}
}

// pastePuzzle hands over the puzzle on the clipboard in a later frame, or says why there is none.
func pastePuzzle(c *shell.Context, open func(Series)) {
	job.Go(c.Jobs, platform.ReadClipboard, func(text string, err error) {
		if !c.Failed(err, "share.cannotOpen") {
			open(Shared(c.Notices, text))
		}
	})
}

// sharedPuzzle is the series of one task, which leaves no mark on the player's progress.
type sharedPuzzle struct {
	item  drill.Item
	own   bool // its author is trying it, and goes back to it afterwards
	given bool
}

func (s *sharedPuzzle) Terms() drill.Terms { return drill.Terms{NoHelp: s.item.Task.Solution == nil} }

func (s *sharedPuzzle) Next(*shell.Context) (item drill.Item, more bool) {
	more, s.given = !s.given, true
	return s.item, more
}

func (*sharedPuzzle) Heard(*shell.Context, drill.Outcome) {}

func (s *sharedPuzzle) Caption(c *shell.Context) Caption {
	return Caption{Heading: c.Either(s.own, "share.own", "share.shared"), Words: c.Say("share.words")}
}

func (s *sharedPuzzle) End(c *shell.Context, results []drill.Outcome) shell.Request {
	if s.own || len(results) == 0 || !results[0].Passed {
		return shell.Back()
	}
	summary := &Summary{Heading: c.Say("share.shared"), Title: c.Say("learn.passed"), Starred: true, Stars: results[0].Stars(), Choices: []Choice{
		{Label: c.Say("share.more"), Do: func(*shell.Context) shell.Request { return shell.Instead(Hub{}) }},
		{Label: c.Say("share.again"), Do: func(*shell.Context) shell.Request { return shell.Instead(Play{Series: &sharedPuzzle{item: s.item}}) }},
		{Label: c.Say("share.passOn"), Do: func(c *shell.Context) shell.Request {
			copyPuzzle(c, s.item.Task)
			return nil
		}},
	}}
	return summary.Open()
}

// copyPuzzle puts a link on the clipboard where the game has an address, and otherwise the code alone.
func copyPuzzle(c *shell.Context, t *task.Task) {
	text := sharecode.Puzzle.Link(platform.PageAddress(), share.Encode(t))
	job.Go(c.Errands, func() (string, error) { return text, platform.WriteClipboard(text) }, func(_ string, err error) {
		if !c.Failed(err, "notice.cannotCopy") {
			c.Notify("share.copied")
		}
	})
}
