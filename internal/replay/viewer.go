package replay

import (
	"sort"

	"linefall/game"
)

// keyframeSteps bounds the work of a seek. Counting steps, not time, keeps that
// bound in a game of any speed.
const keyframeSteps = 1 << 13

// Viewer plays a replay and moves about in it.
type Viewer struct {
	cursor    *Cursor
	keyframes []*place // after 0, keyframeSteps, 2 × keyframeSteps … steps
	locks     []lock
	tapped    [2][game.Buttons]bool
}

// lock is the moment when a piece was placed.
type lock struct {
	at     game.Time
	player uint8
	step   int
}

// NewViewer runs the whole replay once, checks its result, and returns to its start.
func NewViewer(r *Replay) (*Viewer, error) {
	c, err := NewCursor(r)
	if err != nil {
		return nil, err
	}
	v := &Viewer{cursor: c, keyframes: []*place{new(c.place)}}
	// The stated count is not yet proven, so it may ask for only so much room.
	most := r.log.size / 4 // a tap takes as many bytes
	v.locks = make([]lock, 0, min(r.Result.Players[0].Pieces, most)+min(r.Result.Players[1].Pieces, most))
	for c.Next() {
		for i := range c.events {
			if e := &c.events[i]; e.Type == game.Locked {
				v.locks = append(v.locks, lock{e.At, e.Player, c.steps})
			}
		}
		if c.steps%keyframeSteps == 0 {
			v.keyframes = append(v.keyframes, new(c.place))
		}
	}
	if err := c.Err(); err != nil {
		return nil, err
	}
	c.place = *v.keyframes[0]
	return v, nil
}

// Open decodes a file, and returns a viewer of it once it has been found true.
func Open(data []byte) (*Viewer, error) {
	r, err := Decode(data)
	if err != nil {
		return nil, err
	}
	return NewViewer(r)
}

// Replay returns what is being played.
func (v *Viewer) Replay() *Replay { return v.cursor.replay }

// Match returns the game, always at the same address. Only the viewer may change it.
func (v *Viewer) Match() *game.Match { return &v.cursor.match }

// Duration returns the time of the replay's last moment.
func (v *Viewer) Duration() game.Time { return v.cursor.replay.End }

// Placed returns how many pieces a player has placed up to the present moment, in all rounds.
func (v *Viewer) Placed(player int) (pieces int) {
	for _, lock := range v.locks {
		if lock.step <= v.cursor.steps && int(lock.player) == player {
			pieces++
		}
	}
	return pieces
}

// Advance plays on until to, or the end, and appends what happened to events.
func (v *Viewer) Advance(to game.Time, events []game.Event) []game.Event {
	clear(v.tapped[:])
	for v.cursor.stepBy(min(to, v.Duration())) {
		events = append(events, v.cursor.events...)
		if in, ok := v.cursor.Input(); ok && in.Down {
			v.tapped[in.Player][in.Button] = true
		}
	}
	return events
}

// Tapped reports whether a button went down in the last [Viewer.Advance], however briefly.
func (v *Viewer) Tapped(player int, b game.Button) bool { return v.tapped[player][b] }

// Seek goes, without events, to the state that playing from the start until to gives.
func (v *Viewer) Seek(to game.Time) {
	to = max(0, min(to, v.Duration()))
	later := sort.Search(len(v.keyframes), func(i int) bool { return v.keyframes[i].match.Now() > to })
	c := v.cursor
	if from := v.keyframes[later-1]; c.match.Now() > to || c.steps < from.steps {
		c.place = *from
	}
	for c.stepBy(to) {
	}
}

// NextPiece goes to just after the next lock, or to the end if there is none.
func (v *Viewer) NextPiece() {
	next := sort.Search(len(v.locks), func(i int) bool { return v.locks[i].step > v.cursor.steps })
	if next == len(v.locks) {
		v.Seek(v.Duration())
		return
	}
	v.seekStep(v.locks[next].step)
}

// PreviousPiece goes to just after the last lock that lies behind, or to the start if there is none.
func (v *Viewer) PreviousPiece() {
	c := v.cursor
	behind := sort.Search(len(v.locks), func(i int) bool {
		return v.locks[i].step >= c.steps && v.locks[i].at >= c.match.Now()
	})
	if behind == 0 {
		v.seekStep(0)
		return
	}
	v.seekStep(v.locks[behind-1].step)
}

// seekStep can part pieces that lock at one instant, which Seek cannot.
func (v *Viewer) seekStep(steps int) {
	c := v.cursor
	c.place = *v.keyframes[steps/keyframeSteps]
	for c.steps < steps && c.Next() {
	}
}
