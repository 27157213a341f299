package cpu

import (
	"fmt"
	"math/bits"
	"testing"

	"linefall/game"
)

// habits is how one side played some rounds.
type habits struct {
	pieces, doubles               int
	attack, quads, spins, combos  int // lines of attack: all, and by kind
	clears, chained, longestCombo int
	risen, dug, height            int // height is summed over the pieces
}

func (h *habits) note(p *game.Player, e game.Event) {
	switch c := e.Clear; {
	case e.Type == game.Rose:
		h.risen += e.Count
	case e.Type == game.Locked:
		grid := p.Board().Grid()
		h.pieces, h.height = h.pieces+1, h.height+grid.Height()
		if c.Lines > 0 {
			h.noteClear(c)
		}
		for rows := e.Rows; rows != 0; rows &= rows - 1 {
			if b, y := p.BeforeClear(), bits.TrailingZeros64(rows); b.At(0, y) == game.Grey || b.At(1, y) == game.Grey {
				h.dug++
			}
		}
	}
}

func (h *habits) noteClear(c game.Clear) {
	h.clears, h.attack, h.longestCombo = h.clears+1, h.attack+c.Attack, max(h.longestCombo, c.Combo)
	alone, _ := game.RulesByID("modern").Judge(c.Lines, c.Spin, c.Perfect, game.Chain{BackToBack: c.BackToBack})
	h.combos += c.Attack - alone.Attack
	switch {
	case c.Spin != game.NoSpin:
		h.spins += alone.Attack
	case c.Lines == 4:
		h.quads += alone.Attack
	case c.Lines == 2:
		h.doubles++
	}
	if c.BackToBack {
		h.chained++
	}
}

func percent(part, whole int) int { return 100 * part / max(1, whole) }

func (h *habits) String() string {
	return fmt.Sprintf("attack: %d%% quads, %d%% spins, %d%% combos; longest combo %d; clears: %d%% doubles, %d%% back-to-back; dug %d%%; height %.1f",
		percent(h.quads, h.attack), percent(h.spins, h.attack), percent(h.combos, h.attack), h.longestCombo,
		percent(h.doubles, h.clears), percent(h.chained, h.clears), percent(h.dug, h.risen), float64(h.height)/float64(h.pieces))
}

// habitsOf gives each level the same task: a row of garbage for every eight of its pieces, from a side that stands still.
func habitsOf(level, rounds int) (h habits) {
	const pieces = 150
	for seed := range uint64(rounds) {
		s := setupOf("modern", game.Versus, seed)
		s.Overrides.Gravity, s.Overrides.RiseEvery = game.With(game.Second), game.With(8*skillOf(level).pieceTime)
		m := must(game.New(s)).Alone(0)
		follower := m
		run(&m, []*Player{shrunk(NewHeadless(level, 0, seed))}, game.Never, func(m *game.Match, in game.Input) bool {
			for _, e := range follower.Apply(in, nil) {
				h.note(follower.Player(0), e)
			}
			return m.Player(0).Stats().Pieces < pieces && !m.Player(0).Lost() && m.Round() == 0
		})
	}
	return h
}

func TestEachMannerShows(t *testing.T) {
	var h [Levels + 1]habits
	for level := 1; level <= Levels; level++ {
		h[level] = habitsOf(level, *ladderGames)
		t.Logf("level %d: %v", level, &h[level])
	}
	leads := func(level int, in string, figure func(*habits) int) {
		for other := 1; other <= Levels; other++ {
			if other != level && figure(&h[other]) >= figure(&h[level]) {
				t.Errorf("%s: level %d has %d, and level %d only %d", in, other, figure(&h[other]), level, figure(&h[level]))
			}
		}
	}
	leads(2, "doubles", func(h *habits) int { return percent(h.doubles, h.clears) })
	leads(4, "quads", func(h *habits) int { return percent(h.quads, h.attack) })
	leads(5, "attack by combos", func(h *habits) int { return percent(h.combos, h.attack) })
	leads(5, "the longest combo", func(h *habits) int { return h.longestCombo })
	leads(6, "spins", func(h *habits) int { return percent(h.spins, h.attack) })
	leads(7, "back-to-back", func(h *habits) int { return percent(h.chained, h.clears) })
	// From level 5 on, a deep search digs out nearly everything anyway.
	for _, other := range []int{1, 2, 4} {
		if percent(h[other].dug, h[other].risen) >= percent(h[3].dug, h[3].risen) {
			t.Errorf("level %d digs as much as the digger", other)
		}
	}
}
