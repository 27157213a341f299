package screen

import (
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/ui/internal/shell"
)

// Host is an activity that adds to a match's result how things stand, and what to play next.
type Host interface {
	// Ended comes once, before the result is shown.
	Ended(*play.Ending)
	Sequel(c *shell.Context) Sequel
	// TakeOffer returns the way to what the sequel offers.
	TakeOffer() shell.Request
}

// Sequel is what a [Host] adds. The zero value adds nothing.
type Sequel struct {
	Title, Line string
	Face        replay.Player // a CPU's is drawn beside them
	Offer       string        // a button's label, if there is one
	Leads       bool          // the offer comes before playing again
}
