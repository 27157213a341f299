// Package drill is the rules of working through tasks one after another, whatever they are for:
// tries, verdicts, help in steps, stars, and which presses come too late to be meant. It needs no window.
package drill

import (
	"time"

	"linefall/internal/bot"
	"linefall/internal/task"
)

// Terms are what holds for a whole series of tasks.
type Terms struct {
	NoHelp  bool
	MovesOn bool          // each task has one try, and the next comes by itself
	Limit   time.Duration // of play, not counting pauses; 0 for none
}

// Item is a task, and how it is set.
type Item struct {
	Task *task.Task
	// Judge, if set, has the last word on a line that meets the goal. Help then keeps to the task's own solution.
	Judge func(line []bot.Move) Ruling
}

// Ruling is a judge's work on one line. It is done in the background.
type Ruling interface {
	Work() (done bool) // for well under a millisecond
	Passed() bool
}

// The faults that are not the task's own.
const (
	GaveUp   task.Fault = "gaveUp"   // the player began again midway, or skipped the task
	Rejected task.Fault = "rejected" // by the item's judge
)

// Help is how much of the answer has been given away.
type Help uint8

// The steps of help.
const (
	NoHelp Help = iota
	ThePiece
	ThePlace
	TheSolution
)

// Outcome is how one try has ended.
type Outcome struct {
	Task   *task.Task
	Passed bool
	Fault  task.Fault
	Try    int  // counted from 1. Beginning again before a piece is placed is not a try
	Help   Help // the most that was had at this task so far
}

// Unaided reports whether this was a first try without help, which is all that a rating may go by.
func (o Outcome) Unaided() bool { return o.Try == 1 && o.Help == NoHelp }

// MostStars is what a task or a lesson can earn.
const MostStars = 3

// Stars returns three for a pass without help in up to three tries, one if the solution was shown, and otherwise two.
func (o Outcome) Stars() int {
	const fewTries = 3
	switch {
	case !o.Passed:
		return 0
	case o.Help == TheSolution:
		return 1
	case o.Help != NoHelp || o.Try > fewTries:
		return 2
	}
	return MostStars
}
