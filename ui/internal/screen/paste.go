package screen

import (
	"linefall/internal/learn/share"
	"linefall/internal/online/invite"
	"linefall/internal/platform"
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
		switch room, _ := invite.Parse(text); {
		case c.Failed(err, "notice.cannotPaste"):
			return nil
		case orOther && room.Host != "" && room.Code != "":
			return OpenRoom{Text: text}
		case orOther && share.Mentions(text):
			return OpenPuzzle{Text: text}
		}
		return OpenGame{Text: text}
	})
}
