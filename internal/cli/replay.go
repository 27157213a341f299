package cli

import (
	"cmp"
	"fmt"
	"slices"

	"linefall/game"
	"linefall/internal/replay"
)

// replayState is a line that replay prints.
type replayState struct {
	state
	Rules string    `json:"rules"`
	Mode  game.Mode `json:"mode"`
	Seed  uint64    `json:"seed"`
	*roundState
}

// roundState is added in versus. Rounds and players count from 1.
type roundState struct {
	Round  int `json:"round"`
	Player int `json:"player"`
	Wins   int `json:"wins"`
	*seatState
}

// seatState is added in an online match.
type seatState struct {
	Name string `json:"name"`
	Fate string `json:"fate"`
}

func runReplay(c invocation) error {
	r, err := replay.ReadFile(c.args[0])
	if err != nil {
		return err
	}
	lines, err := rerun(r)
	if err != nil {
		return fmt.Errorf("%s: %w", c.args[0], err)
	}
	for _, line := range lines {
		if err := c.print(line); err != nil {
			return err
		}
	}
	return nil
}

// rerun returns each player's state at the end of each round.
func rerun(r *replay.Replay) (lines []replayState, err error) {
	if r.Online != nil {
		return rerunOnline(r.Online)
	}
	cursor, err := replay.NewCursor(r)
	if err != nil {
		return nil, err
	}
	m := cursor.Match()
	describe := func() {
		for player := range m.Players() {
			line := replayState{state: stateOf(m, player), Rules: r.Setup.Rules, Mode: r.Setup.Mode, Seed: r.Setup.Seed}
			if m.Players() > 1 {
				line.roundState = &roundState{m.Round() + 1, player + 1, m.Wins()[player], nil}
			}
			lines = append(lines, line)
		}
	}
	for cursor.Next() {
		if slices.ContainsFunc(cursor.Events(), func(e game.Event) bool { return e.Type == game.RoundEnded }) {
			describe()
		}
	}
	if !m.RoundOver() {
		describe()
	}
	return lines, cursor.Err()
}

// rerunOnline says nothing of whose file it is, so that every player's gives the same lines.
func rerunOnline(match *replay.OnlineMatch) (lines []replayState, err error) {
	wins := make([]int, len(match.Seats))
	for number, round := range match.Rounds {
		if round.Winner != replay.Nobody {
			wins[round.Winner]++
		}
		for seat, board := range round.Boards {
			alone, err := rerun(board)
			if err != nil {
				return nil, fmt.Errorf("round %d, player %d: %w", number+1, seat+1, err)
			}
			line, who := alone[0], match.Seats[seat]
			line.Over = line.Over || round.Over
			line.roundState = &roundState{number + 1, seat + 1, wins[seat], &seatState{cmp.Or(who.Name, who.String()), round.Fates[seat].String()}}
			lines = append(lines, line)
		}
	}
	return lines, nil
}
