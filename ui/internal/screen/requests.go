// Package screen is what the packages below it share, since none of them may import another:
// the requests that several of them make, and the way in which one adds tools to another's game.
//
// A request that only one package makes is declared there. ui/routes.go says which screen each one opens.
package screen

import (
	"linefall/internal/learn/share"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/ui/internal/shell"
)

// Introduce is [Play] for a game that is new to its players: two people are first shown their keys.
type Introduce struct {
	shell.Destination
	Plan play.Plan
}

// TwoPlayers leads two people at this machine to a match.
type TwoPlayers struct{ shell.Destination }

// Play starts a game at once.
type Play struct {
	shell.Destination
	Plan play.Plan
}

// Watch plays a replay.
type Watch struct {
	shell.Destination
	Viewer *replay.Viewer
}

// Review grades one seat's part in a game.
type Review struct {
	shell.Destination
	Replay *replay.Replay
	Seat   int
}

// Lesson opens a lesson from outside Learn. Back, and its end, lead to the screen that asked.
type Lesson struct {
	shell.Destination
	ID string
}

// MakePuzzle gives a position a goal, to share it.
type MakePuzzle struct {
	shell.Destination
	Draft *share.Draft
}

// OpenPuzzle plays the shared puzzle in a text, or says why it cannot.
type OpenPuzzle struct {
	shell.Destination
	Text string
}

// OpenRoom joins the room that a link or a code leads to, or says why it cannot.
type OpenRoom struct {
	shell.Destination
	Text string
}

// Settings opens the settings.
type Settings struct{ shell.Destination }

// Picker lets the player choose a file, which the game then takes by its content. [media.Loader] describes the method.
type Picker interface {
	Choose(title string, extensions ...string)
}
