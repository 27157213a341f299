package review

import (
	"errors"
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/review/history"
)

// Excerpt is one piece of a game, with all that is needed to grade it once the replay is gone. Its JSON is stored.
type Excerpt struct {
	Rules     string         `json:"rules"`
	Overrides game.Overrides `json:"overrides,omitzero"`
	Mode      game.Mode      `json:"mode"`
	Goal      int            `json:"goal,omitzero"`
	Book      bool           `json:"book,omitzero"` // openers count
	Means     uint8          `json:"means"`

	Board    game.Board `json:"board"`
	Queue    [][2]uint8 `json:"queue"` // kinds and facings: the falling piece, the previews and one more
	Hold     game.Kind  `json:"hold,omitzero"`
	Bag      uint8      `json:"bag,omitzero"`
	Combo    int        `json:"combo,omitzero"`
	B2B      bool       `json:"b2b,omitzero"`
	Incoming int        `json:"incoming,omitzero"`
	Gravity  game.Time  `json:"gravity_us"` // -1 if it was off
	Pieces   int        `json:"pieces"`
	Lines    int        `json:"lines,omitzero"`
	Dug      int        `json:"dug,omitzero"`

	Played [5]int8 `json:"played"` // kind, facing, x, y and spin
}

// Excerpt cuts out the piece at an index.
func (v *Review) Excerpt(index int) Excerpt {
	t, setup := v.turns.at(index), v.turns.stops[0].cursor.Match().Setup()
	piece := t.Lock.Piece
	e := Excerpt{
		Rules: setup.Rules, Overrides: setup.Overrides, Mode: setup.Mode, Goal: setup.Goal, Book: v.aim.builds != nil, Means: uint8(v.means),
		Board: t.Start.Board, Hold: t.Start.Hold, Bag: uint8(t.Bag), Combo: t.Start.Chain.Combo, B2B: t.Start.Chain.BackToBack,
		Incoming: t.Incoming, Gravity: t.Gravity, Pieces: t.Stats.Pieces, Lines: t.Stats.Lines, Dug: t.Stats.Dug,
		Played: [...]int8{int8(piece.Kind), int8(piece.Facing), piece.X, piece.Y, int8(t.Lock.Clear.Spin)},
	}
	e.Overrides = e.Overrides.ForStudy()
	e.Overrides.Custom = setup.Overrides.Custom // or its goal would be refused
	e.Overrides.RiseEvery, e.Overrides.Waiting = game.Override[game.Time]{}, game.Override[int]{}
	if e.Gravity == game.Never {
		e.Gravity = -1
	}
	for _, s := range t.Start.Queue[:v.aim.rules.Previews()+2] {
		e.Queue = append(e.Queue, [2]uint8{uint8(s.Kind), s.Facing})
	}
	return e
}

// Exercise is an excerpt that has been checked, and in which any placement can be graded. Nothing changes it.
type Exercise struct {
	aim    *aim
	means  means
	turn   history.Turn
	played bot.Move
}

var errExcerpt = errors.New("no game can have come to this position")

// Exercise fails for an excerpt that is damaged, or whose rules or mode this version lacks.
func (e *Excerpt) Exercise() (*Exercise, error) {
	original, err := game.NewSetup(e.Rules, e.Mode)
	if err != nil {
		return nil, err
	}
	original.Goal, original.Overrides = e.Goal, e.Overrides
	m, err := game.New(original)
	if err != nil {
		return nil, err
	}
	x := &Exercise{aim: aimOf(m), means: means(e.Means) & allMeans, turn: e.turn()}
	if !e.Book {
		x.aim.builds = nil
	}
	if _, err := game.New(x.turn.Start); err != nil {
		return nil, err
	}
	if len(e.Queue) < x.aim.rules.Previews()+2 || min(e.Incoming, e.Pieces, e.Lines, e.Dug) < 0 || uint8(e.Played[4]) > uint8(game.FullSpin) {
		return nil, errExcerpt
	}
	piece := game.Piece{Shape: game.Shape{Kind: game.Kind(e.Played[0]), Facing: uint8(e.Played[1])}, X: e.Played[2], Y: e.Played[3]}
	var fits bool
	if x.played, fits = x.move(piece, game.Spin(e.Played[4])); !fits {
		return nil, errExcerpt
	}
	return x, nil
}

func (e *Excerpt) turn() history.Turn {
	t := history.Turn{
		Stats: game.Stats{Pieces: e.Pieces, Lines: e.Lines, Dug: e.Dug}, Bag: game.KindSet(e.Bag), Incoming: e.Incoming, Gravity: e.Gravity,
	}
	s := &t.Start
	*s, _ = game.NewSetup(e.Rules, game.Practice) // the rules are known by now
	s.Overrides, s.NoGravity = e.Overrides.ForStudy(), true
	s.Board, s.Hold, s.Chain = e.Board, e.Hold, game.Chain{Combo: e.Combo, BackToBack: e.B2B}
	if t.Gravity < 0 {
		t.Gravity = game.Never
	}
	for _, shape := range e.Queue {
		s.Queue = append(s.Queue, game.Shape{Kind: game.Kind(shape[0]), Facing: shape[1]})
	}
	return t
}

// Setup returns the position as a game of Practice without gravity, in which any garbage that waited waits again.
func (x *Exercise) Setup() game.Setup {
	s := x.turn.Start
	if s.Queue = slices.Clone(s.Queue); x.turn.Incoming > 0 {
		s.Overrides.Waiting = game.With(min(x.turn.Incoming, x.aim.rules.Height()))
	}
	return s
}

// Rules returns those of the game that it comes from.
func (x *Exercise) Rules() *game.Rules { return x.aim.rules }

// Falling returns the piece that the player had, before any hold.
func (x *Exercise) Falling() game.Shape { return x.turn.Start.Queue[0] }

// Played returns the move that was made in that game.
func (x *Exercise) Played() bot.Move { return x.played }

// Try is like [Review.Retry]. What the player went on to do is not known, and excuses nothing.
func (x *Exercise) Try(played game.Piece, spin game.Spin) *Attempt {
	move, fits := x.move(played, spin)
	if !fits {
		return nil
	}
	turn := x.turn
	turn.Lock.Piece, turn.Lock.Clear.Spin, turn.Held = played, spin, move.Hold
	a := &Attempt{}
	a.grading.reset(x.aim, x.means, &turn, move, nil)
	return a
}

func (x *Exercise) move(played game.Piece, spin game.Spin) (m bot.Move, fits bool) {
	p := x.aim.position(&x.turn)
	other, swaps := p.Swapped()
	m = bot.Move{Piece: played, Spin: spin, Hold: played.Kind != p.Falling.Kind}
	return m, (!m.Hold || swaps && played.Kind == other.Kind) && int(played.Facing) < p.Rules.Facings(played.Kind) && p.Rules.Fits(&p.Grid, played)
}
