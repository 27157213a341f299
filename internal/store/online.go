package store

import (
	"linefall/internal/replay"
)

// describeOnline makes a line in the list of replays speak of the whole match, not of its last board.
func (info *ReplayInfo) describeOnline(r *replay.Replay) {
	match := r.Online
	own, tally := max(0, match.Own), tallyOfBoards(match)
	info.Seats, info.Pieces, info.Lines, info.Clock = len(match.Seats), tally.Pieces, tally.Lines, tally.Time
	info.Finished, info.Won = match.Over, match.Over && match.Winner == own
	info.Lost = match.Over && !info.Won
	for seat, wins := range match.Wins() {
		if seat == own {
			info.Wins[0] = wins
		} else if wins >= info.Wins[1] {
			info.Wins[1], info.Players[1] = wins, match.Seats[seat]
		}
	}
}

// tallyOfBoards adds up the own seat's rounds as one game.
func tallyOfBoards(match *replay.OnlineMatch) Totals {
	t := Totals{Games: 1}
	for _, board := range match.Boards(max(0, match.Own)) {
		p := board.Result.Players[0]
		t = t.plus(Totals{Pieces: p.Pieces, Lines: p.Lines, Quads: p.Quads, Spins: p.Spins, Time: board.Result.Clock})
	}
	return t
}
