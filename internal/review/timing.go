package review

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"linefall/game"
	"linefall/internal/finesse"
	"linefall/internal/replay"
	"linefall/internal/review/history"
)

// Use is something that time goes on.
type Use uint8

// The uses. Uses is their number.
const (
	OnThinking Use = iota // before a piece's first press, and in pauses after it
	OnPresses             // beyond the fewest
	OnMending             // all of a piece that works on the player's own holes
	OnMoving              // the rest
	Uses
)

// String returns the use's id.
func (u Use) String() string { return [Uses]string{"thinking", "presses", "mending", "moving"}[u] }

// Split is the time up to a game's last piece, by use.
type Split [Uses]game.Time

// Total adds up the uses.
func (s *Split) Total() (sum game.Time) {
	for _, t := range s {
		sum += t
	}
	return sum
}

// Timing is where the time went in a race against the clock.
type Timing struct {
	Split   Split
	Best    *Split // of the run that it is set against, as far as this one came; nil if there is none
	Slowest []Slow // up to MostMoments, the slowest first

	extraPresses int
	progress     int // towards the goal, or in lines where that is a time
}

// Slow is a piece that took long.
type Slow struct {
	Piece int
	Took  game.Time
}

// Races reports whether the game was played against the clock.
func (v *Review) Races() bool { return v.aim.races }

// RacesAgainst reports whether two games were the same race, so that their times compare.
func (v *Review) RacesAgainst(other *Review) bool {
	a, b := v.aim, other.aim
	return a.races && b.races && a.unit == b.unit && a.goal == b.goal && a.rules.ID() == b.rules.ID()
}

// Timing re-runs a race, and sets it against another run of it, which may be nil. It is nil for any other game.
func (v *Review) Timing(best *Review) *Timing {
	if !v.Races() {
		return nil
	}
	t := v.timeUpTo(math.MaxInt)
	if best != nil && v.RacesAgainst(best) && t.progress > 0 {
		if other := best.timeUpTo(t.progress); other.progress >= t.progress {
			t.Best = &other.Split
		}
	}
	return t
}

func (v *Review) timeUpTo(progress int) *Timing {
	t, w := &Timing{}, v.turns.stops[0].clone()
	counter := finesse.Follow(w.cursor, v.player, v.halfTurns)
	var watch stopwatch
	for piece := 0; t.progress < progress; piece++ {
		var extra int
		turn, ok := w.next(func(c *replay.Cursor) {
			watch.follow(c)
			for _, result := range counter.Stepped(c) {
				extra += result.Extra
			}
		})
		if !ok {
			break
		}
		took, thought, presses := watch.lap()
		if mends(v.aim.rules, &turn) {
			t.Split[OnMending] += took
		} else {
			wasted := (took - thought) * game.Time(extra) / game.Time(max(presses, extra+1))
			t.Split[OnThinking] += thought
			t.Split[OnPresses] += wasted
			t.Split[OnMoving] += took - thought - wasted
		}
		t.Slowest = append(t.Slowest, Slow{piece, took})
		slices.SortStableFunc(t.Slowest, func(a, b Slow) int { return cmp.Compare(b.Took, a.Took) })
		t.Slowest = t.Slowest[:min(len(t.Slowest), MostMoments)]
		t.extraPresses += extra
		if t.progress = v.aim.progress(w.cursor.Match().Player(v.player).Stats()); v.aim.unit != game.Seconds {
			t.progress = min(t.progress, v.aim.goal)
		}
	}
	return t
}

// habit returns the use that lost most against the best run. Failing that, it is the largest
// that could be done without, where a third of the time is allowed for thinking.
func (t *Timing) habit() Habit {
	const telling = 20 // a loss is worth naming from one part in so many
	total := t.Split.Total()
	allowances := []Split{{OnThinking: total / 3}}
	if t.Best != nil && t.Best.Total() < total {
		allowances = slices.Insert(allowances, 0, *t.Best)
	}
	for _, allowed := range allowances {
		worst := slices.MaxFunc([]Use{OnThinking, OnPresses, OnMending}, func(a, b Use) int {
			return cmp.Compare(t.Split[a]-allowed[a], t.Split[b]-allowed[b])
		})
		if t.Split[worst]-allowed[worst] < max(total/telling, 2*game.Second) {
			continue
		}
		seconds := int((t.Split[worst] + game.Second/2) / game.Second)
		return [...]Habit{OnThinking: {Hesitating, seconds}, OnPresses: {Fumbling, t.extraPresses}, OnMending: {Mending, seconds}}[worst]
	}
	return Habit{}
}

// mends reports whether a piece fills a cell that the player had covered, or clears a row above one.
func mends(r *game.Rules, t *history.Turn) bool {
	grid := t.Start.Board.Grid()
	covered, blocks := coveredCells(&grid), cellsOf(r, t.Lock.Piece)
	for y := range grid.Height() {
		if covered[y] != 0 && !isGarbage(&t.Start.Board, y) && (covered[y]&blocks[y] != 0 || bits.Len64(t.Lock.Rows)-1 > y) {
			return true
		}
	}
	return false
}

// pressGap is the longest time between two presses that is no pause.
const pressGap = 150 * game.Millisecond

// stopwatch times the pieces of a game of one.
type stopwatch struct {
	now, began game.Time // on the game's clock
	thought    game.Time
	presses    int

	idle bool      // a piece is in play, and no key that moves it is down
	gap  game.Time // for which that has held
}

func (s *stopwatch) follow(c *replay.Cursor) {
	m := c.Match()
	now := max(s.now, m.Clock())
	if s.idle {
		free := max(0, pressGap-s.gap)
		if s.presses == 0 {
			free = 0
		}
		s.thought, s.gap = s.thought+max(0, now-s.now-free), s.gap+now-s.now
	}
	if in, ok := c.Input(); ok && in.Down {
		s.presses, s.gap = s.presses+1, 0
	}
	p := m.Player(0)
	_, falling := p.Piece()
	s.now, s.idle = now, falling && !p.Pressed(game.Left) && !p.Pressed(game.Right) && !p.Pressed(game.Soft)
}

// lap ends a piece.
func (s *stopwatch) lap() (took, thought game.Time, presses int) {
	took, thought, presses = s.now-s.began, s.thought, s.presses
	s.began, s.thought, s.presses, s.gap = s.now, 0, 0, 0
	return took, thought, presses
}
