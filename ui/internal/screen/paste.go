package screen

import (
	"linefall/internal/learn/share"
	"linefall/internal/online/invite"
	"linefall/internal/platform"
	"linefall/internal/sharecode"
	"linefall/ui/internal/shell"
)

// CustomGames opens the list of custom games.
type CustomGames struct{ shell.Destination }

// OpenGame shows the custom game in a text, or says why it cannot.
type OpenGame struct {
	shell.Destination
	Text string
}

// PasteGame opens the custom game on the clipboard in a later frame, or if it may, a puzzle or a room's link that is there instead.
func PasteGame(c *shell.Context, orOther bool) {
	shell.Later(c, platform.ReadClipboard, func(text string, err error) shell.Request {
		switch {
		case c.Failed(err, "notice.cannotPaste"):
			return nil
		case !orOther:
			return OpenGame{Text: text}
		}
		request := whatOpens(text)
		if request == nil {
			c.Notify("title.nothingToOpen")
		}
		return request
	})
}

// whatOpens goes by what a text is meant to be, so that a damaged one is told its own fault. It returns nil for any other.
func whatOpens(text string) shell.Request {
	switch {
	case share.Mentions(text):
		return OpenPuzzle{Text: text}
	case sharecode.Game.In(text):
		return OpenGame{Text: text}
	case invite.Mentions(text):
		return OpenRoom{Text: text}
	}
	return nil
}
