package fumen

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"linefall/game"
	"linefall/internal/replay"
)

func TestFromMatch(t *testing.T) {
	setup, _ := game.NewSetup("modern", game.Practice)
	setup.Board, _ = game.ParseBoard([]string{"T.........", "XXXX.JJJLL"}, Width)
	setup.Hold = game.I
	for _, k := range []game.Kind{game.S, game.Z, game.O, game.T, game.J, game.L, game.I} {
		setup.Queue = append(setup.Queue, game.Shape{Kind: k})
	}
	m, _ := game.New(setup)
	text, err := FromMatch(m)
	if err != nil {
		t.Fatal(err)
	}
	if p := mustDecode(t, text); len(p) != 1 || p[0].Board() != setup.Board || p[0].Comment() != "#Q=[I](S)ZOTJL" {
		t.Errorf("%s gives %v", text, shown(t, p))
	}
}

func TestFromReplayShowsEveryPlacement(t *testing.T) {
	for _, id := range game.RuleIDs() {
		for _, mode := range []game.Mode{game.Dig, game.Zen, game.Versus} {
			setup, _ := game.NewSetup(id, mode)
			setup.Countdown = game.Second
			rec, _ := replay.NewRecorder(setup, replay.Meta{})
			m := rec.Match()
			var boards []game.Board
			var pieces []game.Piece
			for chance := rand.New(rand.NewPCG(1, 2)); len(pieces) < 200 && !m.Over(); {
				before := *m.Player(0).Board()
				in := game.Input{At: m.Now() + 100*game.Millisecond, Button: game.Button(chance.IntN(int(game.Buttons)))}
				in.Down = !m.Player(0).Pressed(in.Button)
				for _, e := range rec.Apply(in, nil) {
					if e.Type == game.Locked && e.Player == 0 {
						boards, pieces = append(boards, before), append(pieces, e.Piece)
					}
				}
			}
			text, err := FromReplay(rec.Replay(), 0)
			if id == "wide" {
				if _, now := FromMatch(m); !errors.Is(err, ErrWidth) || !errors.Is(now, ErrWidth) {
					t.Errorf("wide gives %v and %v", err, now)
				}
				continue
			}
			pages := mustDecode(t, text)
			if len(pages) != len(pieces)+1 || pages[len(pieces)].field != fieldOf(m.Player(0).Board()) {
				t.Fatalf("%s %s: %d pages for %d pieces, or a wrong last one", id, mode, len(pages), len(pieces))
			}
			for i, piece := range pieces {
				kind, cells := pages[i].Piece()
				want := m.Rules().Cells(piece)
				hold, queue, _ := pages[i].Quiz()
				switch {
				case pages[i].field != fieldOf(&boards[i]):
					t.Fatalf("%s %s: page %d has the wrong field", id, mode, i)
				case want[3].Y < height && (kind != piece.Kind || cells != want):
					t.Fatalf("%s %s: page %d has %s at %v, want %s at %v", id, mode, i, kind, cells, piece.Kind, want)
				case hold != piece.Kind && !slices.Contains(queue[:2], game.Shape{Kind: piece.Kind}):
					t.Fatalf("%s %s: page %d's %.20s does not offer %s", id, mode, i, pages[i].Comment(), piece.Kind)
				}
			}
			stored := slices.DeleteFunc(pages[1:], func(p Page) bool { return p.flags&inherited != 0 })
			if id != "modern" && mode == game.Dig && len(stored) > 2 {
				t.Errorf("%s: %d later pages store a quiz that should follow from the first", id, len(stored))
			}
		}
	}
}

func TestALongGameIsWrittenInBatches(t *testing.T) {
	const pieces = 2*longestQuiz + 10
	setup, _ := game.NewSetup("modern", game.Zen)
	rec, _ := replay.NewRecorder(setup, replay.Meta{})
	var falling []game.Kind
	for range pieces {
		piece, _ := rec.Match().Player(0).Piece()
		falling = append(falling, piece.Kind)
		rec.Apply(game.Input{Button: game.Hard, Down: true}, nil)
		rec.Apply(game.Input{Button: game.Hard}, nil)
	}
	text, err := FromReplay(rec.Replay(), 0)
	if err != nil {
		t.Fatal(err)
	}
	pages := mustDecode(t, text)
	if len(pages) != pieces+1 || pages[pieces].field != fieldOf(rec.Match().Player(0).Board()) {
		t.Fatalf("%d pages, or a wrong last one", len(pages))
	}
	for i, kind := range falling {
		if _, queue, _ := pages[i].Quiz(); len(queue) < 6 || queue[0].Kind != kind {
			t.Fatalf("page %d's %.20s does not offer %s and five more", i, pages[i].Comment(), kind)
		}
	}
}
