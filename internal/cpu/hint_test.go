package cpu

import (
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
)

func hintFor(t *testing.T, m *game.Match, slice int) bot.Move {
	t.Helper()
	h := Hint(m)
	for !h.Work(slice) {
		if _, ok := h.Move(); ok {
			t.Fatal("a hint came before its search ended")
		}
	}
	move, ok := h.Move()
	if !ok {
		t.Fatal("no hint")
	}
	return move
}

func TestHint(t *testing.T) {
	// The O can only lock out.
	well := slices.Repeat([]string{"XXXXXXXXX."}, 20)
	m := must(game.New(position(game.Practice, "OI", well...)))
	move := hintFor(t, m, 100)
	if cells := m.Rules().Cells(move.Piece); !move.Hold || cells != [4]game.Cell{{X: 9}, {X: 9, Y: 1}, {X: 9, Y: 2}, {X: 9, Y: 3}} {
		t.Errorf("got %+v, want the I from a hold, down the well", move)
	}
	if whole := hintFor(t, m, 1_000_000); whole != move {
		t.Errorf("in one slice the hint is %+v", whole)
	}
}

func TestHintIsReachableFromWhereThePieceIs(t *testing.T) {
	s := position(game.Practice, "OO", slices.Repeat([]string{"X..XXXXX.."}, 6)...)
	for column, keys := range map[int8][]game.Button{
		1: {game.Left, game.Left, game.Left},
		8: {game.Right, game.Right, game.Right, game.Right},
	} {
		m := must(game.New(s))
		tap(m, 0, game.Hold)
		tap(m, 0, keys...)
		m.Advance(18*game.Second, nil)
		if move := hintFor(t, m, 500); m.Rules().Cells(move.Piece)[0] != (game.Cell{X: column}) {
			t.Errorf("with the piece deep in column %d the hint is %+v", column, move)
		}
	}
}

func TestNoHintBetweenPieces(t *testing.T) {
	s := position(game.Practice, "")
	s.Countdown = game.Second
	h := Hint(must(game.New(s)))
	if _, ok := h.Move(); !h.Work(1) || ok {
		t.Error("a hint was given in the countdown")
	}
}
