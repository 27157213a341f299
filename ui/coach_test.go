package ui

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/fumen"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
)

func TestPracticeUndoesPiecesAndPaint(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Practice, "IO")
	d.press(ebiten.KeySpace)
	view := p.board()
	d.pointer(input.Press, view.Cell(0, 0).MidX(), view.Cell(0, 0).MidY(), false)
	d.pointer(input.Move, view.Cell(2, 0).MidX(), view.Cell(2, 0).MidY(), false)
	d.pointer(input.Release, view.Cell(2, 0).MidX(), view.Cell(2, 0).MidY(), false)
	wantRows(t, p, "XXXIIII...")
	d.press(ebiten.KeyU)
	wantRows(t, p, "...IIII...")
	d.press(ebiten.KeyU, ebiten.KeyU)
	wantRows(t, p)
	d.press(ebiten.KeyI, ebiten.KeyI, ebiten.KeySpace)
	wantRows(t, p, "....OO....", "....OO....", "XXXIIII...")
	if _, err := replay.NewViewer(p.Game.Replay()); err != nil || !p.Game.Replay().Meta.Assisted {
		t.Errorf("the replay must re-run (%v) and be marked as helped", err)
	}
}

func TestCtrlWithinOneFrameStillCounts(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Practice, "I")
	d.press(ebiten.KeySpace)
	d.send(keyEvent(ebiten.KeyZ, true), keyEvent(ebiten.KeyZ, false), keyEvent(ebiten.KeyControlLeft, true), keyEvent(ebiten.KeyControlLeft, false))
	wantRows(t, p)
}

func TestTypedQueue(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Practice, "")
	d.press(ebiten.KeyT, ebiten.KeyEnter)
	for _, r := range "o?iz" {
		d.send(input.Event{Type: input.Character, Rune: r})
	}
	d.press(ebiten.KeyBackspace, ebiten.KeyEnter, ebiten.KeySpace, ebiten.KeySpace)
	wantRows(t, p, "...IIII...", "....OO....", "....OO....")
}

func TestTrainerTakesBackAWastefulPiece(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.Trainer = true
	p := d.start("modern", game.Practice, "O")
	d.press(ebiten.KeyArrowLeft, ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeySpace)
	wantRows(t, p)
	d.expect("Extra presses: 2. Put it in the outline with: ←, drop")
	d.press(ebiten.KeyArrowLeft, ebiten.KeySpace)
	wantRows(t, p, "...OO.....", "...OO.....")
}

func TestHintOutlinesTheClear(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Practice, "I", "....XXXXXX")
	d.press(ebiten.KeyH)
	d.until("the hint comes", p.bench().Hinted)
	move, _ := p.bench().Hint()
	if got := p.Game.Match().Rules().Cells(move.Piece); got != [4]game.Cell{{X: 0}, {X: 1}, {X: 2}, {X: 3}} {
		t.Errorf("the hint is %v, want the perfect clear", got)
	}
}

func TestFumenPages(t *testing.T) {
	d := newDriver(t, Options{})
	source := d.start("modern", game.Practice, "IO")
	d.press(ebiten.KeySpace, ebiten.KeySpace)
	text, err := fumen.FromReplay(source.Game.Replay(), 0)
	if err != nil {
		t.Fatal(err)
	}
	if err := source.bench().Paste(text, d.Now); err != nil {
		t.Fatal(err)
	}
	wantRows(t, d.table())
	d.press(ebiten.KeyPageDown, ebiten.KeySpace)
	wantRows(t, d.table(), "....OO....", "....OO....", "...IIII...")
}

func TestReviewThenTryAgain(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Sprint, "OIJLTSZ", "XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX")
	d.press(ebiten.KeySpace, ebiten.KeyC) // hold is then within the player's means
	d.topOut()
	d.press(ebiten.KeyV)
	d.awaitSummary()
	d.expect("Lost here")
	d.click("Piece 1") // the O over the well
	d.expect("Better: use hold, and put the I in the green outline.")
	d.press(ebiten.KeyEnter, ebiten.KeyC, ebiten.KeyX, ebiten.KeySpace)
	p := d.table()
	d.await("Best.")
	wantRows(t, p)
	d.press(ebiten.KeyEscape)
	d.click("Leave")
	d.on("study.reviewScreen")
	d.press(ebiten.KeyEscape)
	d.expect("What cost most")
	d.press(ebiten.KeyEscape)
	d.on("playing.result")
}

func TestASprintIsSetAgainstTheBestRun(t *testing.T) {
	d := newDriver(t, Options{})
	best := replaytest.Play(replaytest.Start("modern", game.Sprint, 1), 300)
	if d.store.Finish(best) != 1 {
		t.Fatal("the run sets no record")
	}
	rec := replaytest.Start("modern", game.Sprint, 2)
	replaytest.Play(rec, 14)
	rec.Advance(rec.Match().Now()+12*game.Second, nil)
	d.Do(screen.Review{Replay: replaytest.Play(rec, 6)})
	d.awaitSummary()
	d.checkLayout("summary of a slow Sprint")
	if d.expect("Your best"); !d.shows("s deciding") {
		t.Errorf("the pause is not named: %v", d.texts)
	}
	slowest := slices.IndexFunc(d.read(), func(shown shownText) bool { return strings.HasPrefix(shown.text, "#") })
	d.click(d.texts[slowest].text)
	d.expect("Piece 15")
}

func TestAnOpenerIsNamed(t *testing.T) {
	const left, right, turn, drop = ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyX, ebiten.KeySpace
	d := newDriver(t, Options{})
	p := d.start("modern", game.Marathon, "ILOSZJT")
	d.press(drop, turn, left, left, left, left, drop, right, right, right, right, drop, turn, right, right, drop, drop, turn, turn, drop)
	d.Do(screen.Review{Replay: p.Game.Replay()})
	d.awaitSummary()
	d.expect("You built TKI 3 (Flat Top).")
	d.checkLayout("summary of an opener")
	d.press(ebiten.KeyEnter)
	d.expect("This keeps to the opener TKI 3 (Flat Top).")
	d.checkLayout("a piece of an opener")
}

func TestViewerStepsAndHandsOver(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Marathon, "IOT")
	d.topOut()
	d.press(ebiten.KeyW, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowLeft)
	d.wait(time.Second)
	d.press(ebiten.KeyT, ebiten.KeySpace)
	p := d.table()
	wantRows(t, p, "....OO....", "....OO....", "...IIII...")
	d.until("the attempt is graded", func() bool { return p.bench().Grade() != nil })
}

func TestStudyingAReplayKeepsTheUnfinishedGame(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Marathon, "")
	old, err := replay.NewViewer(d.topOut())
	if err != nil {
		t.Fatal(err)
	}
	d.start("modern", game.Sprint, "O")
	d.press(ebiten.KeySpace)
	d.home()
	d.media.Watch(old)
	d.press(ebiten.KeyT, ebiten.KeySpace, ebiten.KeyR, ebiten.KeyBackspace, ebiten.KeyEscape, ebiten.KeyEnter)
	wantRows(t, d.table(), "....OO....", "....OO....")
}

func TestAMissingOpponentIsNamedOnTheTitle(t *testing.T) {
	setup, _ := game.NewSetup("modern", game.Versus)
	d := newDriver(t, Options{Setup: &setup, Opponent: []string{filepath.Join(t.TempDir(), "nobody")}})
	d.expect("Cannot start the game: The program could not be started.")
	if len(d.Screens()) != 1 || d.store.Unfinished() != nil || len(d.store.Replays()) != 0 {
		t.Errorf("on %s, with %d replays", d.screenName(), len(d.store.Replays()))
	}
}

func TestAQuizShowsOnlyItsWords(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Practice, "")
	var page fumen.Page
	err := page.UnmarshalJSON([]byte(`{"field":["XXXX..XXXX"],"comment":"#Q=[](O)IT;Fill the gap"}`))
	text, _ := fumen.Encode([]fumen.Page{page})
	if err := errors.Join(err, p.bench().Paste("“"+text+"”", d.Now)); err != nil {
		t.Fatal(err)
	}
	d.expect("Fill the gap")
}

func TestRestartCanBeUndoneInPractice(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Practice, "I")
	d.press(ebiten.KeySpace, ebiten.KeyR)
	wantRows(t, p)
	d.press(ebiten.KeyU)
	wantRows(t, p, "...IIII...")
}

func TestTrainerNamesTheHoldKey(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.Trainer = true
	d.start("modern", game.Practice, "IO")
	d.press(ebiten.KeyC, ebiten.KeyArrowLeft, ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeySpace)
	d.expect("Extra presses: 2. Put it in the outline with: C, ←, drop")
}

func TestPerfectClearsByKeyClickAndPad(t *testing.T) {
	d := newDriver(t, Options{})
	p := d.start("modern", game.Practice, "OO", "XXXXXX....", "XXXXXX....")
	finds := func(text string) {
		t.Helper()
		d.await(text)
		d.checkLayout(text)
	}
	d.press(ebiten.KeyO)
	finds("Perfect clear in 2 pieces. Go to the white outline.")
	d.click("Perfect clear: on")
	if p.bench().Outlook() != nil {
		t.Error("a click did not turn it off")
	}

	p = d.start("modern", game.Practice, "SI", "XXX....XXX")
	d.pad(input.LeftStick)
	d.wait(time.Second)
	d.pad(input.PadDown, input.A)
	finds("Perfect clear in 1 piece. Use hold first.")
	d.press(ebiten.KeyH)
	d.await("then go to the green outline")
	d.press(ebiten.KeyC, ebiten.KeySpace)
	wantRows(t, p)
	finds("not in sight yet")

	for text, board := range map[string][]string{
		"to the floor": {"XX........", "X...XXXXXX", "XX.XXXXXXX"},
		"even number":  {"X........."},
		"too many":     {"XX........", "XX........", "XX........", "XX........", "XX........", "XX........", "XX........"},
	} {
		d.start("modern", game.Practice, "TII", board...)
		d.press(ebiten.KeyO)
		finds(text)
	}
	d.start("classic", game.Practice, "")
	d.press(ebiten.KeyO)
	finds("under the Modern rules")
}
