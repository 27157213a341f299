package replaytest

import (
	"fmt"
	"time"

	"linefall/game"
	"linefall/internal/replay"
)

// Online returns a whole match in which each round has the given winner, kept by its first seat.
// Every board receives two lines and places so many pieces well, before all but the winner's top out.
func Online(seats, pieces int, winners ...int) *replay.Replay {
	last := winners[len(winners)-1]
	match := &replay.OnlineMatch{Over: true, Winner: last}
	for seat := range seats {
		match.Seats = append(match.Seats, replay.PersonNamed(fmt.Sprint("P", seat+1)))
	}
	for number, winner := range winners {
		round := replay.OnlineRound{Over: true, Winner: winner, Fates: make([]replay.Fate, seats)}
		for seat, who := range match.Seats {
			setup := Start("modern", game.Versus, uint64(number)).Match().Setup()
			setup.Goal, setup.Overrides.Online = 1, true
			r, _ := replay.NewRecorder(setup, replay.Meta{Started: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC), Players: replay.Lineup{who}})
			if _, err := r.Edit(game.Edit{Op: game.Receive, Lines: 2, Seed: uint32(seat)}, nil); err != nil {
				panic(err)
			}
			if Play(r, pieces); seat != winner {
				Lose(r)
				round.Fates[seat] = replay.ToppedOut
			}
			round.Boards = append(round.Boards, r.Replay())
		}
		match.Rounds = append(match.Rounds, round)
	}
	match.Goal = match.Wins()[last]
	return match.Replay()
}
