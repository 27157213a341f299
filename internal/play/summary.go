package play

import (
	"math/bits"

	"linefall/game"
	"linefall/internal/finesse"
	"linefall/internal/replay"
)

// Summary is one player's whole game, with all rounds added up. Its Dug counts an opponent's garbage too.
type Summary struct {
	game.Stats
	Time   game.Time // without countdowns
	Faults int       // pieces that took more presses than they needed
	Pace   []float32 // pieces a second, at evenly spaced moments
}

// Summarise re-runs a game to add it up. Faults and pace depend on the whole, so it does that twice and keeps nothing for each piece.
func Summarise(r *replay.Replay, player int) (Summary, error) {
	cursor, err := replay.NewCursor(r)
	if err != nil {
		return Summary{}, err
	}
	again, halfTurns := cursor.Clone(), false
	sum := addUp(cursor, player, func(game.Time) { halfTurns = halfTurns || finesse.IsHalfTurn(cursor, player) })

	counter, pace := finesse.Follow(again, player, halfTurns), newPace(sum.Pieces, sum.Time)
	addUp(again, player, func(played game.Time) {
		for _, result := range counter.Stepped(again) {
			sum.Faults += min(result.Extra, 1)
			pace.add(played)
		}
	})
	sum.Pace = pace.rates()
	return sum, cursor.Err()
}

// addUp runs a cursor to its end, and tells stepped how long has been played at each step.
func addUp(cursor *replay.Cursor, player int, stepped func(played game.Time)) (sum Summary) {
	m := cursor.Match()
	for cursor.Next() {
		stepped(sum.Time + m.Clock())
		for _, e := range cursor.Events() {
			if e.Type == game.RoundEnded {
				sum.add(m, player)
			} else if e.Type == game.Locked && int(e.Player) == player {
				sum.Dug += garbageRows(m.Player(player).BeforeClear(), e.Rows)
			}
		}
	}
	if !m.RoundOver() {
		sum.add(m, player)
	}
	return sum
}

// garbageRows counts those of the rows that have grey blocks. Of any two neighbouring cells, one is not the hole.
func garbageRows(b *game.Board, rows uint64) (count int) {
	for ; rows != 0; rows &= rows - 1 {
		if y := bits.TrailingZeros64(rows); b.At(0, y) == game.Grey || b.At(1, y) == game.Grey {
			count++
		}
	}
	return count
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
	s.Level, s.BestCombo = max(s.Level, round.Level), max(s.BestCombo, round.BestCombo)
	for spin := range round.Clears {
		for lines, count := range round.Clears[spin] {
			s.Clears[spin][lines] += count
		}
	}
}

const pacePoints = 48

// pace averages over a window around each moment, the nearest locks counting most, so that the line is smooth.
type pace struct {
	length, reach float32 // in seconds; 0 if there is nothing to show
	weights       [pacePoints]float32
}

func newPace(locks int, total game.Time) *pace {
	const windowsInGame, lockWindow = 12, 3
	if locks == 0 || total <= 0 {
		return &pace{}
	}
	length := float32(total) / float32(game.Second)
	return &pace{length: length, reach: min(length, max(length/windowsInGame, lockWindow*length/float32(locks)))}
}

func (p *pace) moment(i int) float32 { return p.length * float32(i) / (pacePoints - 1) }

func (p *pace) add(lock game.Time) {
	for i := range p.weights {
		distance := float32(lock)/float32(game.Second) - p.moment(i)
		p.weights[i] += max(0, 1-max(distance, -distance)/p.reach)
	}
}

func (p *pace) rates() []float32 {
	rates := make([]float32, pacePoints)
	if p.length == 0 {
		return rates
	}
	for i, weight := range p.weights {
		// Near either end, part of the window lies outside the game.
		before, after := max(0, 1-p.moment(i)/p.reach), max(0, 1-(p.length-p.moment(i))/p.reach)
		rates[i] = weight / (p.reach * (1 - before*before/2 - after*after/2))
	}
	return rates
}
