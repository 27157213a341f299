// Package learn is the screens of Learn: its hub, the lessons, puzzles and drills, and the activity in which all their tasks are played.
package learn

import (
	"time"

	"linefall/game"
	"linefall/internal/learn/drill"
	"linefall/internal/learn/insights"
	"linefall/internal/learn/progress"
	"linefall/internal/play"
	"linefall/internal/store"
	"linefall/internal/task"
	"linefall/ui/internal/controls"
	"linefall/ui/internal/shell"
)

// School is what Learn's screens are handed. Making it costs nothing.
type School struct {
	Bindings *controls.Bindings
	Settings *store.Settings
	Progress *progress.Progress
	Grader   *insights.Grader
	Now      func() time.Time
}

// Play asks for a series to be played, on the screen of any other game.
type Play struct {
	shell.Destination
	Series Series
}

// Plan returns the game in which a series is played. Each task starts it over.
func Plan() play.Plan { return play.Detour(new(task.Task).Setup()) }

// Series is tasks that are played one after another, such as a lesson or a rush.
type Series interface {
	// Terms is asked once.
	Terms() drill.Terms
	// Next returns the next task, or false at the end. While the item has no task, it is asked again each frame.
	Next(c *shell.Context) (item drill.Item, more bool)
	// Heard is told of each try as it ends, even one that is given up.
	Heard(c *shell.Context, o drill.Outcome)
	// Caption is asked in every frame, once Next has been.
	Caption(c *shell.Context) Caption
	// End comes after the last task, or when time is up, with each task's first pass or else its last try.
	// It usually returns [Summary.Open].
	End(c *shell.Context, results []drill.Outcome) shell.Request
}

// Caption is what a series says about itself and its present task.
type Caption struct {
	Heading, Detail string
	Count           int         // of tasks in all, if that is known, for a row of pips
	Words           string      // {left}, {hard} and the like stand for the player's own keys
	Remark          string      // goes with the verdict, such as a change of rating. It replaces the reason for [drill.Rejected]
	HelpCosts       string      // what the first step of help costs, if anything
	Fade            float32     // of the goal's shape: 0 shows its ghosts in full, and 1 hides them
	Guide           *game.Board // ghosts that the goal does not insist on. They fade likewise, and go at the first clear
	Avoid           game.Piece  // a place to mark as wrong, if it has a kind
}
