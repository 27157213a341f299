package cpu

import (
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"linefall/game"
	"linefall/internal/bot"
)

const (
	leastNodes  = 1000 // searched however late it is, so that the choice rests on a whole line
	exploreCost = 16   // one stop of a route takes about as long as this many nodes
)

// decision works out, in resumable steps, where one piece goes and by which keys.
type decision struct {
	skill  skill
	seed   uint64
	player int

	match    game.Match // as it was when the piece was first seen
	pace     pace
	hurry    atomic.Bool // time is up: take the best move so far
	stage    stage
	position bot.Position
	search   bot.Search
	ranked   []bot.Choice
	wishes   []bot.Move // in order of preference; the first that can be reached is played

	routers [2]router // without a hold, and with one
	begun   [2]bool
	wish    int // the one being tried
	checked int // stops that have been compared with it

	steps []step
	move  bot.Move
	found bool // if not, no wish could be reached and the piece just drops
}

type stage uint8

const (
	starting stage = iota
	searching
	routing
	decided
)

func (d *decision) reset(m *game.Match, p pace) {
	d.match, d.pace, d.stage = m.Alone(d.player), p, starting
	d.hurry.Store(false)
	d.wishes, d.steps, d.found = d.wishes[:0], d.steps[:0], false
	d.begun, d.wish, d.checked = [2]bool{}, 0, 0
}

// work does about n nodes' worth, and reports whether the decision is made.
func (d *decision) work(n int) (done bool) {
	switch d.stage {
	case starting:
		d.startSearch()
		fallthrough
	case searching:
		ended := d.search.Work(min(n, d.skill.nodes-d.search.Nodes()))
		if nodes := d.search.Nodes(); ended || nodes >= d.skill.nodes || nodes >= leastNodes && d.hurry.Load() {
			d.makeWishes()
		}
	case routing:
		for ; n > 0 && d.stage == routing; n -= exploreCost {
			d.route()
		}
	}
	return d.stage == decided
}

func (d *decision) startSearch() {
	m := &d.match
	d.position = bot.PositionOf(m, d.player)
	p := &d.position
	p.HalfTurns = d.skill.halfTurns && p.Rules.Has(game.Half)
	if !d.skill.holds {
		p.Hold, p.CanHold = game.None, false
	}
	if d.landsEarly() {
		p.Reach = bot.Instant
	} else if !d.skill.tucks {
		p.Reach = bot.NoTucks
	}
	d.search.ResetWith(p, d.skill.evaluator(m.Mode(), p))
	d.search.Limit(d.skill.depth, 0)
	d.stage = searching
}

// landsEarly reports whether pieces are down before their keys have been pressed,
// so that the CPU must build a stack over which they can slide.
func (d *decision) landsEarly() bool {
	const keys = 4
	m, p := &d.match, d.match.Player(d.player)
	return !p.NoGravity() && p.Gravity()*game.Time(m.Rules().Height()/2) < d.pace.start-m.Now()+keys*d.pace.gap
}

// makeWishes lists the search's moves, best first unless the CPU errs.
func (d *decision) makeWishes() {
	d.stage, d.ranked = routing, d.search.Ranked(d.ranked[:0])
	if len(d.ranked) > 1 {
		d.wishes = append(d.wishes, d.ranked[d.mistake()].Move)
	}
	for _, c := range d.ranked {
		d.wishes = append(d.wishes, c.Move)
	}
}

// mistake returns the rank of the move that the CPU makes: 0 if it does not err.
// Chance depends on the piece's number alone, so thinking twice changes nothing.
func (d *decision) mistake() int {
	const runnersUp = 3
	var chance rand.PCG
	chance.Seed(d.seed, uint64(d.match.Round())<<32|uint64(d.match.Player(d.player).Stats().Pieces)<<1|uint64(d.player))
	roll, pick := int(chance.Uint64()%1000), int(chance.Uint64()%(2*runnersUp))
	switch {
	case roll < d.skill.slips:
		best, dx := d.ranked[0].Move, int8(pick%2*2-1)
		if rank := d.beside(best, dx); rank >= 0 {
			return rank
		}
		return max(0, d.beside(best, -dx))
	case roll < d.skill.slips+d.skill.oversights:
		return min(1+pick/2, len(d.ranked)-1)
	}
	return 0
}

// beside returns the rank of a move like m that lies dx columns aside, or -1.
func (d *decision) beside(m bot.Move, dx int8) int {
	return slices.IndexFunc(d.ranked, func(c bot.Choice) bool {
		return c.Move.Hold == m.Hold && c.Move.Piece.Shape == m.Piece.Shape && c.Move.Piece.X == m.Piece.X+dx
	})
}

// route looks a little further for a way to the present wish, or gives it up for the next.
func (d *decision) route() {
	if d.wish == len(d.wishes) {
		d.stage = decided
		return
	}
	move, side := d.wishes[d.wish], 0
	if move.Hold {
		side = 1
	}
	r := &d.routers[side]
	if !d.begun[side] {
		r.reset(&d.match, d.player, d.pace, move.Hold, d.skill.halfTurns)
		d.begun[side] = true
	}
	if at := r.find(d.landingOf(move), d.checked); at >= 0 {
		if move.Hold {
			d.steps = append(d.steps, step{button: game.Hold})
		}
		d.steps, d.move, d.found, d.stage = r.steps(d.steps, at), move, true, decided
		return
	}
	if d.checked = len(r.stops); !r.explore() {
		d.wish, d.checked = d.wish+1, 0
	}
}

func (d *decision) landingOf(m bot.Move) landing {
	return landingAt(d.match.Rules(), m.Piece, m.Spin, d.match.Player(d.player).Risen())
}

// rehearse plays the chosen keys on a copy of the match as it is now, which may be
// later than they were meant for. It reports whether the piece still gets there.
func (d *decision) rehearse(h *hands, m *game.Match) bool {
	h.begin(m, d.player, d.pace.start)
	for _, s := range d.steps {
		h.do(s, d.pace.gap)
	}
	ok := !d.found || h.landing() == d.landingOf(d.move)
	h.finish(d.pace.drop)
	return ok
}
