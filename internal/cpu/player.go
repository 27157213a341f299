// Package cpu plays one side of a match by pressing its buttons.
//
// For each piece the bot ranks the moves, a router finds keys for the best one that
// can be reached in time, and those keys are handed out as timed inputs.
package cpu

import (
	"fmt"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/tbp"
)

const (
	notice       = 34 * game.Millisecond // how long before its first key a decision is called in: two frames
	nodesInAStep = 128
)

// Player is a source of inputs for one side. Its methods are for one goroutine.
type Player struct {
	name     string
	side     int
	jobs     *job.Owner
	opponent *tbp.Opponent // nil for the built-in player
	terms    Terms         // the opponent's
	missed   int           // pieces that did not go where it wished most
	closed   bool

	state    state
	decision decision
	step     func() (done bool) // think, bound once
	thinking *job.Search        // until it is done, only the decision's hurry flag may be touched
	about    situation          // when the decision was begun
	due      game.Time          // of its first key
	misses   int                // decisions in a row that came too late to be played

	plan    hands      // its inputs are the keys for this piece
	taken   int        // of those
	shadow  game.Match // how the match should look, given the keys taken
	events  []game.Event
	offered bool // Next last returned an input of the plan
}

type state uint8

const (
	idle state = iota
	deciding
	pressing
)

// New returns a CPU of a level from 1 to [Levels] for one side of a match, with that level's manner.
// The seed decides where it errs. Close it after use.
func New(level, player int, seed uint64, jobs *job.Scheduler) *Player {
	p := &Player{
		name: fmt.Sprintf("CPU %d", level), side: player, jobs: jobs.NewOwner(),
		decision: decision{skill: mannered(level), seed: seed, player: player},
	}
	p.step = p.think
	return p
}

// NewHeadless returns a CPU for games that do not run in real time. It does all its
// thinking inside Next, so the same calls always give the same inputs.
func NewHeadless(level, player int, seed uint64) *Player {
	return New(level, player, seed, job.NewScheduler(job.AtOnce))
}

// Next returns the player's next input if it is due by until, which must not lie
// before m.Now(). It is a peek: call [Player.Taken] once the input has been applied.
// Whatever else has happened to the match since the last call, it carries on from there.
func (p *Player) Next(m *game.Match, until game.Time) (in game.Input, ok bool) {
	p.offered = false
	if p.closed || m.Over() || p.Err() != nil {
		return game.Input{}, false
	}
	if p.state == pressing && !p.onCourse(m) {
		p.state = idle
	}
	if p.state != pressing {
		for b := range game.Buttons {
			if m.Player(p.side).Pressed(b) {
				return game.Input{At: m.Now(), Player: uint8(p.side), Button: b}, true
			}
		}
		p.decide(m, until)
	}
	if p.state != pressing || p.taken == len(p.plan.inputs) || p.plan.inputs[p.taken].At > until {
		return game.Input{}, false
	}
	p.offered = true
	return p.plan.inputs[p.taken], true
}

// Taken consumes the input that Next last returned.
func (p *Player) Taken() {
	if p.offered {
		p.events = p.shadow.Apply(p.plan.inputs[p.taken], p.events[:0])
		p.taken++
		p.offered = false
	}
}

// Name returns "CPU" and the level, or what an outside bot calls itself.
func (p *Player) Name() string {
	if p.opponent != nil {
		return p.opponent.Name()
	}
	return p.name
}

// Close ends the player's thinking, and an outside bot with its children.
func (p *Player) Close() {
	p.closed = true
	p.jobs.Close()
	if p.opponent != nil {
		p.opponent.Close()
	}
}

// decide begins a decision for the falling piece, and turns a finished one into a plan.
func (p *Player) decide(m *game.Match, until game.Time) {
	now := situationOf(m, p.side)
	if p.state == idle && now.falling {
		p.begin(m, now)
	}
	if p.state != deciding {
		return
	}
	if !p.thinking.Done() {
		if until >= p.due-notice || !now.samePiece(&p.about) {
			p.decision.hurry.Store(true)
		}
		return
	}
	p.state = idle
	switch {
	case !now.samePiece(&p.about) || m.Now() < p.decision.match.Now():
	case p.decision.rehearse(&p.plan, m):
		p.state, p.taken, p.shadow, p.misses = pressing, 0, m.Alone(p.side), 0
		p.missed += min(1, p.decision.wish)
	default:
		p.misses++
	}
}

func (p *Player) begin(m *game.Match, now situation) {
	const mostMisses = 4
	pace := p.decision.skill.paceFor(m, p.side)
	if p.misses > 0 {
		// The machine is slower than the reaction assumed.
		pace.start = m.Now() + notice<<min(p.misses, mostMisses)
	}
	p.state, p.about, p.due = deciding, now, pace.start
	p.decision.reset(m, pace)
	p.thinking = p.jobs.Search(job.BesidePlay, p.step)
}

func (p *Player) think() (done bool) {
	if p.opponent != nil && p.decision.stage == starting {
		p.askOpponent()
	}
	return p.decision.work(nodesInAStep)
}

// onCourse reports whether the planned piece is still falling, and is where the plan has it.
func (p *Player) onCourse(m *game.Match) bool {
	if m.Now() < p.shadow.Now() || p.taken < len(p.plan.inputs) && p.plan.inputs[p.taken].At < m.Now() {
		return false
	}
	now := situationOf(m, p.side)
	if now.round != p.about.round || now.placed != p.about.placed || !now.falling {
		return false
	}
	p.events = p.shadow.Advance(m.Now(), p.events[:0])
	return now == situationOf(&p.shadow, p.side)
}

// situation is what a plan depends on.
type situation struct {
	round, placed int
	grid          game.Grid
	piece         game.Piece
	falling       bool
	hold          game.Kind
	pressed       [game.Buttons]bool
}

func situationOf(m *game.Match, player int) situation {
	p := m.Player(player)
	s := situation{round: m.Round(), placed: p.Stats().Pieces, grid: p.Board().Grid()}
	s.piece, s.falling = p.Piece()
	s.hold, _ = p.Hold()
	for b := range game.Buttons {
		s.pressed[b] = p.Pressed(b)
	}
	return s
}

// samePiece reports whether both are of one piece on one board, wherever that piece is.
func (s *situation) samePiece(other *situation) bool {
	return s.falling && s.round == other.round && s.placed == other.placed &&
		s.grid == other.grid && s.piece.Kind == other.piece.Kind && s.hold == other.hold
}
