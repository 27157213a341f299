package cpu

import (
	"time"

	"linefall/game"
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
	return outside(tbp.Launch(command), player, Terms{Piece: skillOf(Levels).pieceTime, Thought: outsideThought}, jobs)
}

// Terms are what an outside bot plays under.
type Terms struct {
	Piece   game.Time     // the least from a spawn to the drop; the keys are spread over it as a level's are
	Thought time.Duration // for each piece
	Blind   bool          // it is not told of waiting garbage
}

func outside(opponent *tbp.Opponent, player int, terms Terms, jobs *job.Scheduler) *Player {
	p := New(Levels, player, 0, jobs)
	// The protocol knows no gravity, so a legal move may be out of reach. The
	// search only finds somewhere to put such a piece, and looks no further.
	p.decision.skill = skill{pieceTime: terms.Piece, depth: 1, nodes: 1, tucks: true, halfTurns: true}
	p.opponent, p.terms = opponent, terms
	return p
}

// askOpponent puts the outside bot's moves first among the decision's wishes. It blocks.
func (p *Player) askOpponent() {
	d := &p.decision
	position, used := bot.PositionOf(&d.match, d.player), p.opponent.Used()
	if p.terms.Blind {
		position.Incoming = 0
	}
	// A failure stays with the opponent, where Err finds it.
	moves, _ := p.opponent.Moves(position, p.terms.Thought)
	// The game's clock stands still for a metered bot, so its keys wait for as long as it took.
	d.pace.start = max(d.pace.start, d.match.Now()+game.Time((p.opponent.Used()-used).Microseconds()))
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
