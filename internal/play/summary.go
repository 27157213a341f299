package play

import (
	"linefall/game"
	"linefall/internal/finesse"
	"linefall/internal/replay"
)

// Summary is one player's whole game, with all rounds added up.
type Summary struct {
	game.Stats
	Time   game.Time // without countdowns
	Faults int       // pieces that took more presses than they needed
	Pace   []float32 // pieces a second, at evenly spaced moments
}

// Summarise re-runs a game to add it up.
func Summarise(r *replay.Replay, player int) (Summary, error) {
	cursor, err := replay.NewCursor(r)
	if err != nil {
		return Summary{}, err
	}
	var sum Summary
	var locks []game.Time
	m := cursor.Match()
	for cursor.Next() {
		for _, e := range cursor.Events() {
			switch {
			case e.Type == game.Locked && int(e.Player) == player:
				locks = append(locks, sum.Time+m.Clock())
			case e.Type == game.RoundEnded:
				sum.add(m, player)
			}
		}
	}
	if !m.RoundOver() {
		sum.add(m, player)
	}
	for _, extra := range finesse.Faults(r, player) {
		sum.Faults += min(extra, 1)
	}
	sum.Pace = pace(locks, sum.Time)
	return sum, cursor.Err()
}

func (s *Summary) add(m *game.Match, player int) {
	round := m.Player(player).Stats()
	s.Time += max(0, m.Clock())
	s.Score += round.Score
	s.Lines += round.Lines
	s.Pieces += round.Pieces
	s.Attack += round.Attack
	s.Presses += round.Presses
	s.Perfects += round.Perfects
	s.Dug += round.Dug
	s.Level, s.BestCombo = max(s.Level, round.Level), max(s.BestCombo, round.BestCombo)
	for spin := range round.Clears {
		for lines, count := range round.Clears[spin] {
			s.Clears[spin][lines] += count
		}
	}
}

// pace averages over a window around each moment, the nearest locks counting most, so that the line is smooth.
func pace(locks []game.Time, total game.Time) []float32 {
	const points, windowsInGame, lockWindow = 48, 12, 3
	rates := make([]float32, points)
	if len(locks) == 0 || total <= 0 {
		return rates
	}
	length := float32(total) / float32(game.Second)
	reach := min(length, max(length/windowsInGame, lockWindow*length/float32(len(locks))))
	for i := range rates {
		at := length * float32(i) / (points - 1)
		var weight float32
		for _, lock := range locks {
			distance := float32(lock)/float32(game.Second) - at
			weight += max(0, 1-max(distance, -distance)/reach)
		}
		// Near either end, part of the window lies outside the game.
		before, after := max(0, 1-at/reach), max(0, 1-(length-at)/reach)
		rates[i] = weight / (reach * (1 - before*before/2 - after*after/2))
	}
	return rates
}
