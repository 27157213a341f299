package review

import (
	"bytes"
	"encoding/json"
	"math"
	"math/bits"
	"os"
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/fumen"
	"linefall/internal/review/history"
)

// peoplesGames reads the versus games among the outside vectors: fumens with a queue, into which garbage comes.
func peoplesGames(t testing.TB) (games [][]history.Turn) {
	data, err := os.ReadFile("../../../shared/vectors/fumen.jsonl")
	if err != nil {
		t.Skip("there is no ../shared/vectors")
	}
	for line := range bytes.Lines(data) {
		var vector struct{ Fumen string }
		if err := json.Unmarshal(line, &vector); err != nil {
			t.Fatal(err)
		}
		pages, _ := fumen.Decode(vector.Fumen)
		turns := turnsOf(pages)
		if len(turns) >= 25 && slices.ContainsFunc(turns, func(t history.Turn) bool { return t.Start.Board.At(0, 0) == game.Grey }) {
			games = append(games, turns)
		}
	}
	return games
}

// turnsOf takes a T for spun wherever it can be. It stops at the first page that is no legal move.
func turnsOf(pages []fumen.Page) (turns []history.Turn) {
	rules := game.RulesByID("modern")
	var chain game.Chain
	for i := range pages {
		hold, queue, _ := pages[i].Quiz()
		kind, cells := pages[i].Piece()
		if len(queue) <= rules.Previews() {
			break
		}
		turn := history.Turn{Start: game.Setup{Board: pages[i].Board(), Hold: hold, Queue: queue, Chain: chain}, Gravity: game.Second}
		turn.Stats.Pieces, turn.Held = i, kind != queue[0].Kind
		dealt := i + 1 + rules.Previews()
		if hold != game.None {
			dealt++
		}
		turn.Bag = bot.WholeBag
		for _, s := range queue[:1+rules.Previews()][1+rules.Previews()-dealt%7:] {
			turn.Bag &^= 1 << s.Kind
		}
		grid := turn.Start.Board.Grid()
		var played bot.Move
		for _, m := range bot.Placements(nil, &bot.Position{Rules: rules, Grid: grid, Falling: game.Shape{Kind: kind}, HalfTurns: true}) {
			if p, ok := rules.PieceAt(m.Piece.Shape, cells); ok && p == m.Piece && m.Spin >= played.Spin {
				played = m
			}
		}
		if played.Piece.Kind == game.None {
			break
		}
		turn.Lock.Piece = played.Piece
		turn.Lock.Rows, _ = rules.Place(&grid, played.Piece)
		turn.Lock.Clear, chain = rules.Judge(bits.OnesCount64(turn.Lock.Rows), played.Spin, grid == game.Grid{}, chain)
		turns = append(turns, turn)
	}
	return turns
}

// roofsASpin reports whether a turn covers a cell that a T-spin fills within four pieces, with no clear or garbage between.
func roofsASpin(r *game.Rules, turns []history.Turn) bool {
	before := turns[0].Start.Board.Grid()
	grid := before
	r.Place(&grid, turns[0].Lock.Piece)
	was, is := coveredCells(&before), coveredCells(&grid)
	for i := 1; i < min(len(turns), 5) && turns[i-1].Lock.Rows == 0 && turns[i].Start.Board.Grid() == grid; i++ {
		lock := turns[i].Lock
		if cells := r.Cells(lock.Piece); lock.Clear.Spin == game.FullSpin && lock.Rows != 0 {
			return slices.ContainsFunc(cells[:], func(c game.Cell) bool { return (is[c.Y]&^was[c.Y])>>c.X&1 != 0 })
		}
		r.Place(&grid, lock.Piece)
	}
	return false
}

func TestPeoplesRoofsAreNoMistakes(t *testing.T) {
	a := aimOf(record(t, setupOf("modern", game.Versus, 1)).Match())
	var g grading
	var pieces, mistakes, roofs int
	for _, turns := range peoplesGames(t) {
		for i := range turns {
			roof := roofsASpin(a.rules, turns[i:])
			if !roof && !*calibrate {
				continue
			}
			g.reset(a, allMeans, &turns[i], moveOf(&turns[i]), turns[i+1:min(len(turns), i+1+longestPlan)])
			g.work(math.MaxInt32)
			if pieces++; roof {
				roofs++
			}
			if p := &g.result; p.Grade >= Mistake {
				if mistakes++; roof {
					t.Errorf("a roof is graded %s:\n%s", p.Grade, picture(a.rules, p))
				}
			}
		}
	}
	if t.Logf("%d placements, with %d roofs for T-spins and %d mistakes", pieces, roofs, mistakes); roofs == 0 {
		t.Error("no roof was found")
	}
}
