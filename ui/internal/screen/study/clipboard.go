package study

import (
	"linefall/game"
	"linefall/internal/fumen"
	"linefall/internal/job"
	"linefall/internal/learn/share"
	"linefall/internal/platform"
	"linefall/internal/replay"
	"linefall/internal/sharecode"
	"linefall/ui/internal/shell"
)

func copyBoard(c *shell.Context, m *game.Match) {
	snapshot := *m
	copyFumen(c, func() (string, error) { return fumen.FromMatch(&snapshot) })
}

func copyGame(c *shell.Context, r *replay.Replay) {
	copyFumen(c, func() (string, error) { return fumen.FromReplay(r, r.Own()) })
}

// copyFumen puts a fumen on the clipboard, or says why there is none.
func copyFumen(c *shell.Context, write func() (string, error)) {
	job.Go(c.Errands, func() (text string, err error) {
		if text, err = write(); err == nil {
			err = platform.WriteClipboard(text)
		}
		return text, err
	}, func(_ string, err error) {
		if !c.Failed(err, "notice.cannotCopy") {
			c.Notify("notice.copied")
		}
	})
}

// paste loads the fumen, or opens the puzzle, on the clipboard, unless the game has been left by the time that it is read.
func (p *Practice) paste() {
	c := p.home
	job.Go(c.Jobs, platform.ReadClipboard, func(text string, err error) {
		if share.Mentions(text) || sharecode.Game.In(text) { // opening the latter says where it belongs
			p.puzzle = text
		} else if err == nil {
			err = p.Bench.Paste(text, c.Now)
		}
		c.Failed(err, "notice.cannotPaste")
	})
}
