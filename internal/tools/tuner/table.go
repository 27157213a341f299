package main

import (
	"math/rand/v2"

	"linefall/game"
	"linefall/internal/bot"
)

// player is a way to choose moves: an evaluator and a budget.
type player struct {
	judge        bot.Evaluator
	nodes        int // for each piece
	depth, width int // limits, if not 0
	search       bot.Search
}

func (pl *player) choose(p *bot.Position) (bot.Move, bool) {
	pl.search.ResetWith(p, pl.judge)
	pl.search.Limit(pl.depth, pl.width)
	pl.search.Work(pl.nodes)
	best, ok := pl.search.Best()
	return best.Move, ok
}

// table is one board of a game without a clock, in which players take turns.
// As under the bot protocol, the player is not told of garbage until it rises.
type table struct {
	bot.Position
	pieces, holes *rand.Rand
	waiting       []int // the hole of each line
	placed, sent  int
	cleared       uint64 // the rows that the last piece filled
	lost          bool
}

func newTable(r *game.Rules, seed uint64) *table {
	t := &table{pieces: rand.New(rand.NewPCG(seed, 1)), holes: rand.New(rand.NewPCG(seed, 2))}
	t.Rules, t.CanHold = r, r.Has(game.Hold)
	if r.HasSpins() {
		t.Bag = bot.WholeBag
	}
	deal(&t.Position, t.pieces)
	return t
}

// deal fills the previews: from the bag if there is one, and otherwise evenly.
func deal(p *bot.Position, rng *rand.Rand) {
	for p.Falling.Kind == game.None || len(p.Next) < p.Rules.Previews() {
		if kind := game.I + game.Kind(rng.IntN(7)); p.Rules.Facings(kind) > 0 && (p.Bag == 0 || p.Bag.Has(kind)) {
			p.Reveal(game.Shape{Kind: kind})
		}
	}
}

// raise pushes a line of garbage in from below.
func raise(p *bot.Position, hole int) {
	copy(p.Grid[1:], p.Grid[:])
	p.Grid[0] = (1<<p.Rules.Width() - 1) &^ (1 << hole)
}

func (t *table) receive(lines int) {
	hole := t.holes.IntN(t.Rules.Width())
	for range lines {
		t.waiting = append(t.waiting, hole)
	}
}

// turn plays one piece, and returns what it cleared and the attack that is left after any cancelling.
func (t *table) turn(pl *player, cancels bool) (clear game.Clear, attack int) {
	const perLock = 8
	move, ok := pl.choose(&t.Position)
	if !ok {
		t.lost, t.cleared = true, 0
		return clear, 0
	}
	t.cleared, _ = t.Rules.Place(new(t.Grid), move.Piece)
	t.Position, clear, t.lost = t.After(move)
	t.placed, t.sent, attack = t.placed+1, t.sent+clear.Attack, clear.Attack
	deal(&t.Position, t.pieces)
	if cancels {
		cancelled := min(attack, len(t.waiting))
		t.waiting, attack = t.waiting[cancelled:], attack-cancelled
	}
	if clear.Lines == 0 {
		rising := min(len(t.waiting), perLock)
		for _, hole := range t.waiting[:rising] {
			raise(&t.Position, hole)
		}
		t.waiting = t.waiting[rising:]
	}
	_, fits := t.Rules.Spawn(&t.Grid, t.Falling)
	t.lost = t.lost || !fits
	return clear, attack
}

// solo plays under a steady rate of garbage, four lines at a time, that cannot be cancelled.
func solo(pl *player, seed uint64, pieces int, garbage float64) *table {
	t, owed := newTable(game.RulesByID("modern"), seed), 0.0
	for t.placed < pieces && !t.lost {
		t.turn(pl, false)
		if owed += garbage; owed >= 4 {
			owed -= 4
			t.receive(4)
		}
	}
	return t
}

// duel plays two boards against each other until one is lost or has had that many pieces.
func duel(players [2]*player, seed uint64, pieces int) [2]*table {
	r := game.RulesByID("modern")
	tables := [2]*table{newTable(r, 2*seed), newTable(r, 2*seed+1)}
	for side := seed % 2; tables[side].placed < pieces && !tables[0].lost && !tables[1].lost; side = 1 - side {
		_, attack := tables[side].turn(players[side], true)
		tables[1-side].receive(attack)
	}
	return tables
}
