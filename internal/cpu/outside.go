package cpu

import (
	"time"

	"linefall/internal/bot"
	"linefall/internal/job"
	"linefall/internal/tbp"
)

// The reasons for which an outside bot forfeits. [Player.Err] wraps one of them.
var (
	ErrMissing     = tbp.ErrMissing
	ErrHung        = tbp.ErrHung
	ErrExited      = tbp.ErrExited
	ErrIllegal     = tbp.ErrIllegal
	ErrUnsupported = tbp.ErrUnsupported
)

// outsideThought is what an outside bot gets for each piece: most of the top level's reaction time.
const outsideThought = 100 * time.Millisecond

// CheckOutside returns an [ErrMissing] if a command names no program, so that no match need be begun against it.
func CheckOutside(command []string) error { return tbp.Find(command) }

// Outside returns a player whose moves come from a Tetris Bot Protocol program,
// pressed at the top level's speed. The program is started in the background, and
// never through a shell. It needs the modern rules and a desktop. Close it after use.
func Outside(command []string, player int, jobs *job.Scheduler) *Player {
	p := New(Levels, player, 0, jobs)
	// The protocol knows no gravity, so a legal move may be out of reach. The
	// search only finds somewhere to put such a piece, and looks no further.
	p.decision.skill = skill{pieceTime: skillOf(Levels).pieceTime, depth: 1, nodes: 1, tucks: true, halfTurns: true}
	p.opponent = tbp.Launch(command)
	return p
}

// askOpponent puts the outside bot's moves first among the decision's wishes. It blocks.
func (p *Player) askOpponent() {
	d := &p.decision
	// A failure stays with the opponent, where Err finds it.
	moves, _ := p.opponent.Moves(bot.PositionOf(&d.match, d.player), outsideThought)
	_, mayHold := d.match.Player(d.player).Hold()
	for _, m := range moves {
		if mayHold || !m.Hold {
			d.wishes = append(d.wishes, m)
		}
	}
}

// Err returns why an outside bot has forfeited, or nil. After that the player presses nothing.
func (p *Player) Err() error {
	if p.opponent == nil {
		return nil
	}
	return p.opponent.Err()
}
