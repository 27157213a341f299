package main

import (
	"math/bits"
	"math/rand/v2"

	"linefall/game"
	"linefall/internal/bot"
)

const siblings = 4

// lesson is a few positions that one search might have to choose between, and what
// each turned out to be worth. All met the same pieces and garbage, so luck largely
// drops out of their differences.
type lesson [siblings]struct {
	inputs [2][]uint16 // as it was, and mirrored
	worth  float32
}

// teacher makes lessons by playing. A position is worth what a search finds after
// random garbage has risen under it and the unseen pieces have been dealt.
type teacher struct {
	rng     *rand.Rand
	judge   bot.Evaluator
	width   int
	garbage float64 // lines for each search
	defeat  float32 // the cost of losing, in lines

	search  bot.Search
	choices []bot.Choice
	group   [siblings]bot.Position // the first is on the best line
	calm    bool                   // this game goes on only from searches without garbage
	left    int                    // lessons until a new game
}

func (t *teacher) next() (l lesson) {
	if t.left == 0 {
		t.calm, t.left = t.rng.IntN(5) == 0, 40
		t.branch(newTable(game.RulesByID("modern"), t.rng.Uint64()).Position, nil)
	}
	t.left--
	if !t.calm && t.rng.IntN(5) == 0 {
		// Games are decided near the top, so go there more often than chance would.
		for _, hole := range t.drawGarbage() {
			for i := range t.group {
				raise(&t.group[i], hole)
			}
		}
	}
	holes, seed := t.drawGarbage(), t.rng.Uint64()
	var trunk bot.Position
	var line []bot.Move
	for i, p := range t.group {
		mirror := mirrored(p)
		l[i].inputs = [2][]uint16{bot.ActiveInputs(nil, &p), bot.ActiveInputs(nil, &mirror)}
		for _, hole := range holes {
			raise(&p, hole)
		}
		deal(&p, rand.New(rand.NewPCG(seed, 0)))
		l[i].worth = -t.defeat
		if _, fits := p.Rules.Spawn(&p.Grid, p.Falling); !fits {
			continue
		}
		if best, ok := t.think(&p, 0); ok && !best.Lost {
			l[i].worth = max(-t.defeat, float32(best.Value)/bot.Line*float32(256-t.judge.Impatience)/256)
			if line == nil {
				trunk, line = p, t.search.Line(nil)
			}
		}
	}
	switch {
	case line == nil:
		t.left = 0
	case !t.calm || len(holes) == 0:
		t.branch(trunk, line[:min(len(line), 1+t.rng.IntN(9))])
	}
	return l
}

func (t *teacher) think(p *bot.Position, depth int) (bot.Choice, bool) {
	t.search.ResetWith(p, t.judge)
	t.search.Limit(depth, t.width)
	t.search.Work(1 << 20)
	return t.search.Best()
}

// drawGarbage returns the holes of a few attacks of the sizes that rise in duels.
func (t *teacher) drawGarbage() (holes []int) {
	sizes, mean := []int{1, 1, 1, 1, 2, 2, 3, 4, 4, 5, 5, 7}, 3.0
	const chances = 3
	for range chances {
		if t.rng.Float64() < t.garbage/mean/chances {
			hole := t.rng.IntN(10)
			for range sizes[t.rng.IntN(len(sizes))] {
				holes = append(holes, hole)
			}
		}
	}
	return holes
}

// branch makes the next group: the end of a line, and positions that stray from it near its end.
func (t *teacher) branch(from bot.Position, line []bot.Move) {
	for i := range t.group {
		p, stray := from, len(line)
		if i > 0 {
			stray -= 1 + t.rng.IntN(3)
		}
		for depth, move := range line {
			if depth >= stray {
				move = t.plausible(&p, depth == max(0, stray))
			}
			var lost bool
			if p, _, lost = p.After(move); lost {
				p = t.group[0]
				break
			}
		}
		t.group[i] = p
	}
}

// plausible picks one of the better-looking moves; a bold pick may come from far down the list.
func (t *teacher) plausible(p *bot.Position, bold bool) bot.Move {
	t.think(p, 1)
	t.choices = t.search.Ranked(t.choices[:0])
	spread := 0.7
	if bold {
		spread = 5
	}
	return t.choices[int(t.rng.ExpFloat64()*spread)%len(t.choices)].Move
}

// mirrored swaps left and right, which changes a position's worth hardly at all.
func mirrored(p bot.Position) bot.Position {
	twin := [...]game.Kind{game.I: game.I, game.O: game.O, game.T: game.T, game.S: game.Z, game.Z: game.S, game.J: game.L, game.L: game.J}
	m := p
	for y, row := range p.Grid {
		m.Grid[y] = bits.Reverse16(row) >> (16 - p.Rules.Width())
	}
	m.Falling.Kind, m.Hold, m.Next, m.Bag = twin[p.Falling.Kind], twin[p.Hold], nil, 0
	for _, s := range p.Next {
		m.Next = append(m.Next, game.Shape{Kind: twin[s.Kind]})
	}
	for kind, other := range twin {
		if p.Bag.Has(game.Kind(kind)) {
			m.Bag |= 1 << other
		}
	}
	return m
}
