package cpu

import (
	"time"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/tbp"
)

// Entrant is an outside bot in a [Bout].
type Entrant struct {
	Command []string
	Terms   Terms
}

// Account is how an entrant behaved in a bout.
type Account struct {
	Name    string
	Used    time.Duration // see [tbp.LaunchMetered]
	Missed  int           // pieces that could not reach its first choice in time
	Forfeit error
}

// Bout plays one round of a set-up, with an outside bot on each of its sides. The boards share the game's
// clock, which does not wait for the wall's: the bots think one at a time, and each one's keys wait for
// as long as it thought. The bout also ends at a forfeit, at the time limit, and once a side has placed so many pieces.
func Bout(setup game.Setup, entrants []Entrant, limit game.Time, pieces int) (*game.Match, []Account, error) {
	setup.Handling = [2]game.Handling{Handling(), Handling()}
	m, err := game.New(setup)
	if err != nil {
		return nil, nil, err
	}
	var players []*Player
	for side, e := range entrants {
		p := outside(tbp.LaunchMetered(e.Command), side, e.Terms, job.NewScheduler(job.AtOnce))
		defer p.Close()
		players = append(players, p)
	}
	goesOn := func(m *game.Match, _ game.Input) bool {
		for side, p := range players {
			if p.Err() != nil || m.Player(side).Stats().Pieces >= pieces {
				return false
			}
		}
		return true
	}
	// A second at a time, so that a drawn round is seen before the next begins.
	for !m.Over() && !m.RoundOver() && m.Now() < limit && goesOn(m, game.Input{}) {
		run(m, players, min(limit, m.Now()+game.Second), goesOn)
	}
	var accounts []Account
	for _, p := range players {
		accounts = append(accounts, Account{p.Name(), p.opponent.Used(), p.missed, p.Err()})
	}
	return m, accounts, nil
}
