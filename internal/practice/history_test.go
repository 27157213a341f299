package practice

import (
	"slices"
	"strings"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/replay"
)

func TestRestartPasteAndPageTurnAreSteps(t *testing.T) {
	r := newRig(t, "IO")
	r.tap(game.Hard)
	r.must(r.game.Restart(0))
	r.click(9, 0, false)
	r.must(r.Paste(r.fumenOf(twoPages), 0))
	r.must(r.TurnPage(1, 0))
	r.expectPage(1, 2)
	r.travel(-1, "X.........")
	r.expectPage(0, 2)
	r.travel(-1, ".........X")
	r.expectPage(0, 0)
	r.travel(-1)
	r.travel(-1, "...IIII...")
	r.travel(4, "XX........")
	r.expectPage(1, 2)
	r.travel(-4, "...IIII...")
	r.tap(game.Hard)
	r.expect("....OO....", "....OO....", "...IIII...")
	if _, err := replay.NewViewer(r.game.Replay()); err != nil {
		t.Error(err)
	}
}

func TestWhatChangesNothingIsNoStep(t *testing.T) {
	for name, idle := range map[string]func(*rig){
		"erasing an empty cell":        func(r *rig) { r.click(0, 0, true) },
		"painting the falling piece":   func(r *rig) { r.click(4, 19, false) },
		"emptying an empty board":      func(r *rig) { r.must(r.EmptyBoard()) },
		"restarting at the start":      func(r *rig) { r.must(r.game.Restart(0)) },
		"turning a page of no fumen":   func(r *rig) { r.must(r.TurnPage(1, 0)) },
		"a queue that cannot be taken": func(r *rig) { _ = r.SetQueue([]game.Shape{{Kind: game.Grey}}) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, "I")
			r.tap(game.Hard)
			r.travel(-1)
			if idle(r); r.Travel(-1, 0) {
				t.Fatal("it made a step")
			}
			r.travel(1, "...IIII...")
		})
	}
}

func TestAStrokeThatIsCutOff(t *testing.T) {
	r := newRig(t, "I")
	r.tap(game.Hard)
	r.must(r.BeginStroke(game.Cell{}, false))
	r.must(r.StrokeTo(game.Cell{X: 1}))
	r.travel(-1, "...IIII...")
	r.must(r.StrokeTo(game.Cell{X: 2}))
	r.EndStroke()
	r.expect("...IIII...")
	r.travel(1, "XX.IIII...")

	r.must(r.BeginStroke(game.Cell{X: 9}, false))
	r.must(r.game.Restart(0))
	r.must(r.StrokeTo(game.Cell{X: 8}))
	r.expect()
	r.travel(-1, "XX.IIII..X")
}

// filed saves the game as a frame would, and returns the stored games' pieces.
func (r *rig) filed() (unfinished int, replays int) {
	r.game.Pause()
	r.must(r.game.Resume(0))
	return r.store.Unfinished().Result.Players[0].Pieces, r.store.Totals().Games
}

func TestAGameThatComesBackIsSavedAndNotFiledTwice(t *testing.T) {
	r := newRig(t, "")
	r.tap(slices.Repeat([]game.Button{game.Hard}, 10)...)
	r.must(r.Paste(r.fumenOf(twoPages), 0))
	for i, c := range []struct {
		do                  func()
		unfinished, replays int
	}{
		{func() { r.Travel(-1, 0) }, 10, 1},
		{func() { r.Travel(1, 0) }, 0, 1},
		{func() { r.Travel(-1, 0) }, 10, 1},
		{func() { r.must(r.game.Restart(0)) }, 0, 1},
		{func() { r.Travel(-1, 0); r.tap(game.Hard) }, 11, 1},
		{func() { r.must(r.game.Restart(0)) }, 0, 2},
	} {
		c.do()
		if unfinished, replays := r.filed(); unfinished != c.unfinished || replays != c.replays {
			t.Fatalf("after step %d the unfinished game has %d pieces, beside %d replays", i, unfinished, replays)
		}
	}
}

// The store names a game by the millisecond in which it began, and saves nothing more under a name that was given up.
func TestGamesBegunAtOnceAreEachSaved(t *testing.T) {
	r := newRig(t, "")
	for i := range 50 {
		r.must(r.game.Restart(0))
		if r.game.Pause(); r.store.Unfinished() == nil {
			t.Fatalf("game %d is not saved", i)
		}
	}
}

func TestAGameThatRollsOverBeginsANewHistory(t *testing.T) {
	r := newRig(t, "I")
	r.tap(game.Hard)
	if r.wait(24 * time.Hour); !r.game.Keep(24*time.Hour) || r.Travel(-1, 24*time.Hour) {
		t.Error("undo leads back into the full game")
	}
	r.expect("...IIII...")
}

func TestTheHistoryHasALimit(t *testing.T) {
	r := newRig(t, "")
	r.tap(slices.Repeat([]game.Button{game.Hard}, 2050)...)
	if r.Travel(-2001, 0) || !r.Travel(-2000, 0) || r.player().Stats().Pieces != 50 || r.AtStart() {
		t.Errorf("the oldest step has %d pieces", r.player().Stats().Pieces)
	}
	for i := range 20 {
		r.must(r.Paste("v115@vhAAgH."+strings.Repeat(" ", 1_000_000+i), 0))
	}
	if r.Travel(-16, 0) || !r.Travel(-15, 0) {
		t.Error("other than sixteen megabytes of pastes are kept")
	}
}

func TestABoardThatBlocksTheSpawnIsShown(t *testing.T) {
	tower := slices.Repeat([]string{"...XXXX..."}, 22)
	field := `"field":["` + strings.Join(tower, `","`) + `"]`
	for _, comment := range []string{"#Q=[](O)IT", ""} {
		r := newRig(t, "")
		r.must(r.Paste(r.fumenOf(`[{`+field+`,"comment":"`+comment+`"}]`), 0))
		r.expect(tower...)
		piece, _ := r.player().Piece()
		next := r.player().Next()[0].Kind
		if comment != "" && (piece.Kind != game.O || next != game.I) || piece.Kind == next {
			t.Errorf("%s is falling, before %s", piece.Kind, next)
		}
		if !r.StartsAbove() {
			t.Error("nothing says where the piece is")
		}
		r.tap(game.Hold) // the next piece has no room either, which empties the board
		r.travel(-1, tower...)
		r.must(r.game.Restart(0))
		r.expect(tower...)
	}
	r := newRig(t, "O", tower...) // as when practising from a lost game's last moment
	r.expect(tower...)
	r.tap(game.Left, game.Left, game.Left, game.Left)
	piece, _ := r.player().Piece()
	if grid := r.player().Board().Grid(); r.game.Match().Rules().Cells(r.game.Match().Rules().Dropped(&grid, piece))[0] != (game.Cell{}) {
		t.Errorf("%v cannot go down beside the tower", piece)
	}
}
