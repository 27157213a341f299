package replay

import (
	"time"

	"linefall/game"
)

const (
	// A game rolls over long before MaxSize: it must fit in the few megabytes that a browser gives.
	rollOverSize   = 2 << 20
	rollOverMargin = 60 * game.Second

	largestHeader = 2048 // without the set-up's queue
)

// Recorder plays a match and keeps its log. It never goes beyond the format's
// limits: at them time stands still, or inputs are ignored.
type Recorder struct {
	state
	meta Meta
}

type state struct {
	run
	log log
}

// newMatch also refuses a mode under rules that it does not suit, for which there are no records or medals.
func newMatch(setup game.Setup) (*game.Match, error) {
	if err := setup.Mode.CheckRules(setup.Rules); err != nil {
		return nil, err
	}
	return game.New(setup)
}

// NewRecorder starts a game. Its errors are those of [game.New] and [game.Mode.CheckRules], and [ErrTooBig].
func NewRecorder(setup game.Setup, meta Meta) (*Recorder, error) {
	m, err := newMatch(setup)
	if err != nil {
		return nil, err
	}
	meta.Started = date(milliseconds(meta.Started))
	meta.Players = Lineup{plainPlayer(meta.Players[0].String()), plainPlayer(meta.Players[1].String())}
	r := &Recorder{state{run: run{match: *m}}, meta}
	if len(setup.Queue) > MaxSize-largestHeader {
		return nil, ErrTooBig
	}
	return r, nil
}

// Resume re-runs a replay, checks its result, and goes on recording from its last moment.
func Resume(from *Replay) (*Recorder, error) {
	c, err := NewCursor(from)
	if err != nil {
		return nil, err
	}
	for c.Next() {
	}
	if err := c.Err(); err != nil {
		return nil, err
	}
	return &Recorder{state{c.run, from.log.snapshot()}, from.Meta}, nil
}

// Match returns the game, always at the same address. Only the recorder may change it.
func (r *Recorder) Match() *game.Match { return &r.match }

// Meta returns what the replay will say about the game.
func (r *Recorder) Meta() Meta { return r.meta }

// Advance is [game.Match.Advance].
func (r *Recorder) Advance(to game.Time, events []game.Event) []game.Event {
	before := len(events)
	events = r.match.Advance(min(to, MaxDuration), events)
	r.count(events[before:])
	return events
}

// Apply is [game.Match.Apply]. An input that the match ignores stays out of the log.
func (r *Recorder) Apply(in game.Input, events []game.Event) []game.Event {
	events = r.Advance(in.At, events)
	m := &r.match
	if m.Over() || int(in.Player) >= m.Players() || !m.Rules().Has(in.Button) ||
		m.Player(int(in.Player)).Pressed(in.Button) == in.Down || r.Overflowed() {
		return events
	}
	in.At = m.Now()
	r.log.addInput(in)
	before := len(events)
	events = m.Apply(in, events)
	r.count(events[before:])
	return events
}

// Edit is [game.Match.Edit]. It also fails if the edit would take the file beyond [MaxSize].
func (r *Recorder) Edit(e game.Edit, events []game.Event) ([]game.Event, error) {
	e.At = max(min(e.At, MaxDuration), r.match.Now())
	body := editBody(e)
	if !r.hasRoom(len(body)) {
		return events, ErrTooBig
	}
	before, wasOver := len(events), r.match.Over()
	events, err := r.match.Edit(e, events)
	if err != nil {
		return events, err
	}
	r.count(events[before:])
	if !wasOver && r.match.Now() == e.At {
		r.log.add(editBit|byte(e.Op), e.Player, e.At, body)
	}
	return events, nil
}

func (r *Recorder) hasRoom(body int) bool {
	return largestHeader+len(r.match.Setup().Queue)+r.log.size+longestInput+body <= MaxSize
}

// Overflowed reports whether the file has reached [MaxSize], so that inputs are being ignored.
func (r *Recorder) Overflowed() bool { return !r.hasRoom(0) }

// SetAssisted says that the game sets no record. No [Recorder.Restore] takes that back.
func (r *Recorder) SetAssisted() { r.meta.Assisted = true }

// StartAfter dates the game later than another's start, which a coarse clock may not have done.
func (r *Recorder) StartAfter(other time.Time) {
	if !r.meta.Started.After(other) {
		r.meta.Started = other.Add(time.Millisecond)
	}
}

// Mark returns the present moment. It costs one copy of the match, however long the log is.
func (r *Recorder) Mark() Mark {
	m := Mark{r.state}
	m.state.log = r.log.snapshot()
	return m
}

// Restore puts the match and its log back, or forward, to a mark of any recorder.
// That includes the set-up, the time and the buttons that were down.
func (r *Recorder) Restore(m Mark) { r.state = m.state }

// Replay returns the game so far, without copying its log.
func (r *Recorder) Replay() *Replay {
	return &Replay{r.match.Setup(), r.meta, r.match.Now(), r.result(), nil, r.log.snapshot()}
}

// Full reports whether the game is so long that it should roll over into a new one.
func (r *Recorder) Full() bool {
	return r.log.size >= rollOverSize || r.match.Now() >= MaxDuration-rollOverMargin
}
