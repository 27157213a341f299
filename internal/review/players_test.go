package review

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/replay"
)

// drop is a placement made by turning and shifting at the top.
type drop struct {
	keys  []game.Button
	piece game.Piece
}

func dropsOf(m *game.Match) (drops []drop) {
	r, grid := m.Rules(), m.Player(0).Board().Grid()
	start, _ := m.Player(0).Piece()
	var turns []game.Button
	for range r.Facings(start.Kind) {
		for key, dx := range [...]int{game.Left: -1, game.Right: 1} {
			keys := slices.Clone(turns)
			for p := start; r.Fits(&grid, p); p = p.Moved(dx, 0) {
				d := drop{slices.Clone(keys), r.Dropped(&grid, p)}
				if !slices.ContainsFunc(drops, func(o drop) bool { return r.Cells(o.piece) == r.Cells(d.piece) }) {
					drops = append(drops, d)
				}
				keys = append(keys, game.Button(key))
			}
		}
		start, _, _ = r.Turn(&grid, start, game.CW)
		turns = append(turns, game.CW)
	}
	return drops
}

// A chooser plays without hold, tucks or spins, and shares no judgement with the bot.
type chooser func(m *game.Match, drops []drop) drop

func atRandom(seed uint64) chooser {
	chance := rand.New(rand.NewPCG(seed, 0))
	return func(_ *game.Match, drops []drop) drop { return drops[chance.IntN(len(drops))] }
}

// tidily keeps the stack low, flat and free of holes, minding only the next piece.
func tidily(m *game.Match, drops []drop) drop {
	p := bot.PositionOf(m, 0)
	p.CanHold, p.Reach = false, bot.NoTucks
	mess := func(p *bot.Position) int {
		sum := 12*bot.CountCovered(&p.Grid) + unevenness(p) + 2*deepGaps(p)
		for _, h := range heights(p) {
			sum += h
		}
		return sum
	}
	best, least := drops[0], math.MaxInt
	for _, d := range drops {
		next, _, _ := p.After(bot.Move{Piece: d.piece})
		for _, move := range bot.Placements(nil, &next) {
			if last, _, _ := next.After(move); mess(&next)+2*mess(&last) < least {
				best, least = d, mess(&next)+2*mess(&last)
			}
		}
	}
	return best
}

// sloppily is tidy but for one piece in six.
func sloppily(seed uint64) chooser {
	random := atRandom(seed)
	return func(m *game.Match, drops []drop) drop {
		if m.Player(0).Stats().Pieces%6 == 5 {
			return random(m, drops)
		}
		return tidily(m, drops)
	}
}

func tap(rec *replay.Recorder, keys ...game.Button) {
	for _, key := range keys {
		rec.Apply(game.Input{At: rec.Match().Now(), Button: key, Down: true}, nil)
		rec.Apply(game.Input{At: rec.Match().Now(), Button: key}, nil)
	}
}

func record(t testing.TB, setup game.Setup) *replay.Recorder {
	t.Helper()
	rec, err := replay.NewRecorder(setup, replay.Meta{})
	if err != nil {
		t.Fatal(err)
	}
	return rec
}

// play lets the first player place up to that many pieces.
func play(t testing.TB, setup game.Setup, pieces int, choose chooser) *replay.Replay {
	t.Helper()
	rec := record(t, setup)
	m := rec.Match()
	for ; pieces > 0; pieces-- {
		for _, falling := m.Player(0).Piece(); !falling && !m.Over(); _, falling = m.Player(0).Piece() {
			rec.Advance(m.Deadline(), nil)
		}
		if m.Over() {
			break
		}
		placed := m.Player(0).Stats().Pieces
		tap(rec, choose(m, dropsOf(m)).keys...)
		tap(rec, game.Hard)
		for m.Player(0).Stats().Pieces == placed && !m.Over() { // the set has no hard drop
			rec.Advance(m.Deadline(), nil)
		}
	}
	return rec.Replay()
}

// perform makes a move with real keys, and reports whether there is a way.
func perform(rec *replay.Recorder, move bot.Move) bool {
	m := rec.Match()
	for _, falling := m.Player(0).Piece(); !falling && !m.Over(); _, falling = m.Player(0).Piece() {
		rec.Advance(m.Deadline(), nil)
	}
	if move.Hold {
		tap(rec, game.Hold)
	}
	const fall = game.Buttons // no key: a row of gravity
	type state struct {
		piece game.Piece
		spin  game.Spin
	}
	r, grid := m.Rules(), m.Player(0).Board().Grid()
	start, _ := m.Player(0).Piece()
	ways := map[state][]game.Button{{piece: start}: nil}
	for queue := []state{{piece: start}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		reach := func(key game.Button, to game.Piece, spin game.Spin, ok bool) {
			if _, seen := ways[state{to, spin}]; ok && !seen && r.Fits(&grid, to) {
				ways[state{to, spin}], queue = append(slices.Clone(ways[at]), key), append(queue, state{to, spin})
			}
		}
		landed := r.Dropped(&grid, at.piece)
		if landed.Kind == move.Piece.Kind && r.Cells(landed) == r.Cells(move.Piece) &&
			(landed == at.piece && at.spin == move.Spin || landed != at.piece && move.Spin == game.NoSpin) {
			for _, key := range append(ways[at], game.Hard) {
				if key == fall {
					rec.Advance(m.Now()+r.Gravity(m.Player(0).Stats().Level), nil)
				} else {
					tap(rec, key)
				}
			}
			return true
		}
		reach(game.Left, at.piece.Moved(-1, 0), game.NoSpin, true)
		reach(game.Right, at.piece.Moved(1, 0), game.NoSpin, true)
		for _, turn := range []game.Button{game.CW, game.CCW} {
			to, spin, ok := r.Turn(&grid, at.piece, turn)
			reach(turn, to, spin, ok)
		}
		reach(game.Soft, landed, game.NoSpin, landed != at.piece)
		reach(fall, at.piece.Moved(0, -1), game.NoSpin, true)
	}
	return false
}

func setupOf(rules string, mode game.Mode, seed uint64) game.Setup {
	setup, _ := game.NewSetup(rules, mode)
	setup.Seed, setup.Handling[0].Soft = seed, 0
	return setup
}

// whole is a review with all its pieces graded, and kept in full.
type whole struct {
	*Review
	*Grader
	pieces []Placement
}

func (w *whole) keep(p Placement) { w.pieces = append(w.pieces, p) }

func ungraded(t testing.TB, r *replay.Replay, player int) *whole {
	t.Helper()
	v, err := New(r, player)
	if err != nil {
		t.Fatal(err)
	}
	return &whole{Review: v, Grader: v.Grader()}
}

func reviewed(t testing.TB, r *replay.Replay) *whole {
	t.Helper()
	v := ungraded(t, r, 0)
	for !v.Work(1<<20, v.keep) {
	}
	return v
}

// picture draws the played placement as "#" and, beside it, the better one.
func picture(r *game.Rules, p *Placement) string {
	var sides [2][]string
	for i, piece := range []game.Piece{p.Played.Piece, p.Best.Piece} {
		var board game.Board
		for y := range game.MaxHeight {
			for x := range r.Width() {
				if p.Board.At(x, y) != game.None {
					board.Set(x, y, game.O)
				}
			}
		}
		for _, c := range r.Cells(piece) {
			board.Set(int(c.X), int(c.Y), game.Grey)
		}
		sides[i] = board.Rows(r.Width())
	}
	var b strings.Builder
	for y := max(len(sides[0]), len(sides[1])); y > 0; y-- {
		for _, rows := range sides {
			row := strings.Repeat(".", r.Width())
			if y <= len(rows) {
				row = rows[len(rows)-y]
			}
			b.WriteString(strings.NewReplacer("O", "o", "X", "#").Replace(row) + "   ")
		}
		b.WriteString("\n")
	}
	return b.String()
}
