package main

import (
	"bytes"
	"slices"
	"testing"

	"linefall/internal/bot"
	"linefall/internal/learn/puzzles"
)

func TestMiningGivesTheSameEachTime(t *testing.T) {
	first, second := dig(1).puzzles, dig(1).puzzles
	if len(first) == 0 || !bytes.Equal(pack(first), pack(second)) {
		t.Errorf("got %v, and then %v", first, second)
	}
}

func TestTheSetKeepsTheMinersRules(t *testing.T) {
	var search bot.Search
	var boards []outline
	for _, p := range puzzles.All() {
		try, err := p.Task.Play(p.Task.Solution)
		if err != nil {
			t.Fatal(err)
		}
		board := outlineOf(p.Task.Board.Grid())
		switch {
		case p.Task.ID != idOf(p.Task):
			t.Errorf("its id is not its content's: %v", p)
		case slices.ContainsFunc(boards, board.near):
			t.Errorf("its board is like another: %v", p)
		case idlePiece(p.Task, try.Moves()) >= 0:
			t.Errorf("throws a piece away: %v", p)
		case obvious(p.Task, &search):
			t.Errorf("straight drops pass %v", p)
		}
		boards = append(boards, board)
	}
}

// "miner -measure" does this and the next with more players and every puzzle.
func TestSearchesSolveFewerAsTheRatingRises(t *testing.T) {
	bands := banded(600, 12)
	for _, p := range []player{blind(3000), tidy(2)} {
		if easy, middling, hard := p.share(bands[0]), p.share(bands[1]), p.share(bands[2]); easy < middling+10 || middling < hard+10 {
			t.Errorf("%s solves %.0f%%, %.0f%% and %.0f%%", p.name, easy, middling, hard)
		}
	}
}

func TestPlayersSettleInTheirOrder(t *testing.T) {
	const served = 80
	for _, family := range [][3]player{{blind(300), blind(3000), blind(30000)}, {tidy(1), tidy(4), tidy(16)}} {
		if weak, fair, strong := family[0].settle(served), family[1].settle(served), family[2].settle(served); weak+50 > fair || fair+50 > strong {
			t.Errorf("%s and its betters settle at %d, %d and %d", family[0].name, weak, fair, strong)
		}
	}
}
