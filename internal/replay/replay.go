// Package replay records games, reads and writes them as .lfr files, and runs them again.
//
// A replay is a set-up and a log of inputs and edits. It also states its result,
// so that a list can show it at once and a re-run can prove that nothing drifted.
// docs/formats.md describes the file.
package replay

import (
	"errors"
	"time"

	"linefall/game"
)

// The limits of the format.
const (
	MaxSize     = 16 << 20
	MaxDuration = 24 * 60 * 60 * game.Second
)

// The causes for which a replay is refused.
var (
	ErrNotReplay = errors.New("not a Linefall replay")
	ErrDamaged   = errors.New("the replay is damaged")
	ErrNewer     = errors.New("the replay is from a newer version of Linefall")
	ErrTooBig    = errors.New("the replay is larger than 16 MiB")
	ErrTooLong   = errors.New("the replay lasts over 24 hours")
	ErrMismatch  = errors.New("the replay's inputs do not give the result that it states")
)

// Meta is what a replay says about a game that has no effect on its course.
type Meta struct {
	Started  time.Time // kept to the millisecond, in UTC; zero if unknown
	Assisted bool      // undo, hints or a given position: sets no record
	Players  Lineup
}

// Replay is a recorded game, finished or not. Nothing changes it once it is made,
// so any goroutine may use it.
type Replay struct {
	Setup  game.Setup
	Meta   Meta
	End    game.Time    // the last moment
	Result Result       // as stated; only a re-run proves it
	Online *OnlineMatch // the whole match that this board was part of, or nil
	log    log
}

// Own returns the seat whose result is the player's.
func (r *Replay) Own() int { return r.Meta.Players.Own(r.Setup.Players()) }
