package screen

import (
	"time"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/stage"
)

// Activity is what a kind of play, such as Practice, adds to the screen on which a game runs.
// The board that its methods are given is the player's own, as it was last drawn.
type Activity interface {
	// Begin comes once, before all else.
	Begin(c *shell.Context)
	// Claim has the first say on each event.
	Claim(c *shell.Context, board field.View, e input.Event) Claim
	// Admits reports whether a press of the player's, from any device, may reach the game.
	Admits(b game.Button, at time.Duration) bool
	// Staging returns how the screen is to differ from that of an ordinary game.
	Staging(c *shell.Context) Staging
	// Tick comes once a frame, after the game has advanced.
	Tick(c *shell.Context) shell.Request
	// Pause says that events will go elsewhere for a while, releases among them.
	Pause()
	// ViewTools describes controls in an area, and returns the room that is left for the stage.
	ViewTools(c *shell.Context, area canvas.Rect) (canvas.Rect, shell.Request)
	// Advice returns a line to show under the board, or "" if the activity never has one.
	Advice(c *shell.Context) (string, canvas.Color)
	// Restart reports whether the activity has started over in its own way. If not, the game gets another go.
	Restart(c *shell.Context) bool
	// UndoesRestart reports whether a restart can be taken back, and so needs no question.
	UndoesRestart() bool
	// DrawMarks draws over the board.
	DrawMarks(board field.View)
}

// Concluder is an activity that has a screen of its own for the end of its game.
type Concluder interface {
	Result(c *shell.Context, played *replay.Replay) shell.Request
}

// Unpausable is an activity whose game plays on under a menu of its own.
type Unpausable interface {
	Menu() shell.Request
}

// Staging is what an activity changes about the screen. Its zero value changes nothing.
type Staging struct {
	Title, Detail string // in place of the mode and the record
	Trim          stage.Trim
	Buttons       bool // on-screen buttons, whatever the settings say
}

// Claim is what an activity makes of an event.
type Claim uint8

// The claims.
const (
	ForTheGame  Claim = iota
	ForTheTools       // it is for ViewTools, even if it is one of the game's keys
	Handled
)

// Plain is the activity of an ordinary game, which adds nothing.
type Plain struct{}

func (Plain) Begin(*shell.Context)                                {}
func (Plain) Claim(*shell.Context, field.View, input.Event) Claim { return ForTheGame }
func (Plain) Tick(*shell.Context) shell.Request                   { return nil }
func (Plain) Admits(game.Button, time.Duration) bool              { return true }
func (Plain) Staging(*shell.Context) Staging                      { return Staging{} }
func (Plain) Restart(*shell.Context) bool                         { return false }
func (Plain) Pause()                                              {}
func (Plain) Advice(*shell.Context) (string, canvas.Color)        { return "", 0 }
func (Plain) UndoesRestart() bool                                 { return false }
func (Plain) DrawMarks(field.View)                                {}

func (Plain) ViewTools(_ *shell.Context, area canvas.Rect) (canvas.Rect, shell.Request) {
	return area, nil
}
