package practice

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/store"
)

// reopen quits, starts the program again, and continues.
func (r *rig) reopen() {
	r.game.Close()
	r.store.Close()
	r.openStore()
	g, err := r.launcher.Continue(r.store.Unfinished())
	r.must(err)
	r.Bench = NewBench(g, r.launcher.Jobs.NewOwner())
	r.must(g.Resume(0))
}

// describe gives all that the history holds, with each step's game as a file.
func (r *rig) describe() (steps []string) {
	for i, s := range r.history.steps {
		steps = append(steps, fmt.Sprintf("%t %t %t %+v %x", i == r.history.present, s.start, s.filed, s.origin, s.mark.Encode()))
	}
	return steps
}

func TestContinueKeepsUndoRedoAndPages(t *testing.T) {
	r := newRig(t, "IO")
	r.tap(game.Hard)
	r.click(0, 0, false)
	r.click(1, 0, false)
	r.must(r.Paste(r.fumenOf(twoPages), 0))
	r.tap(game.Hard)
	r.must(r.TurnPage(1, 0))
	r.travel(-2, "X.........")
	r.reopen()
	if r.expectPage(0, 2); r.Page().Words() != "first" || !r.AtStart() {
		t.Errorf("the page says %q", r.Page().Words())
	}
	r.travel(1, "....OO....", "X...OO....")
	r.travel(1, "XX........")
	r.expectPage(1, 2)
	r.travel(-3, "XX.IIII...")
	r.reopen()
	r.travel(-1, "X..IIII...")
	r.tap(game.Hard)
	r.reopen()
	if r.expectPage(0, 0); r.Travel(1, 0) {
		t.Error("a redo has outlived the piece that replaced it")
	}
	r.travel(-3)
}

func TestAnyHistoryComesBackAsItWas(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := newRig(t, "")
		defer r.store.Close()
		for _, action := range rapid.SliceOfN(rapid.IntRange(0, 13), 1, 40).Draw(rt, "actions") {
			switch action {
			case 0, 1, 2:
				r.tap(game.Hard)
			case 3:
				r.tap(game.Hold, game.CW, game.Left)
			case 4:
				r.wait(300 * time.Millisecond)
			case 5:
				r.click(int8(len(r.history.steps)%10), 0, false)
			case 6, 7:
				r.Travel(-1, 0)
			case 8:
				r.Travel(1, 0)
			case 9:
				r.must(r.game.Restart(0))
			case 10:
				r.must(r.Paste(r.fumenOf(twoPages), 0))
			case 11:
				r.must(r.TurnPage(1, 0))
			case 12:
				r.must(r.SetQueue([]game.Shape{{Kind: game.T}}))
			case 13:
				r.must(r.EmptyBoard())
			}
		}
		want := r.describe()
		r.game.Pause()
		g, err := r.launcher.Continue(r.game.Replay())
		r.must(err)
		r.Bench = NewBench(g, r.launcher.Jobs.NewOwner())
		if got := r.describe(); !slices.Equal(got, want) {
			rt.Fatalf("the history was\n%s\nand is\n%s", strings.Join(want, "\n"), strings.Join(got, "\n"))
		}
	})
}

func TestBadNotesLeaveWhatTheLogCanGive(t *testing.T) {
	r := newRig(t, "IO")
	r.must(r.Paste(r.fumenOf(twoPages), 0))
	r.tap(game.Hard)
	r.click(9, 0, false)
	stale := r.game.Notes()
	r.travel(-2, "X.........")
	r.tap(game.Left, game.Hard)
	r.must(r.BeginStroke(game.Cell{X: 8}, false))
	r.must(r.StrokeTo(game.Cell{X: 9}))
	r.EndStroke()
	good := r.game.Notes()
	for _, notes := range [][]byte{nil, stale, good[:len(good)/2], bytes.Replace(good, []byte("v115"), []byte("v110"), 1), resealed(good, 4, 2)} {
		r.game.SaveNotes(notes)
		r.reopen()
		r.expectPage(0, 0)
		r.travel(-1, "...OO.....", "X..OO.....")
		r.travel(-1, "X.........")
		r.travel(2, "...OO.....", "X..OO...XX")
	}
	for i := range len(good) - checksumSize {
		for _, value := range []byte{0, good[i] + 1, 0xff} {
			r.game.SaveNotes(resealed(good, i, value))
			g, err := r.launcher.Continue(r.game.Replay())
			r.must(err)
			b := NewBench(g, r.launcher.Jobs.NewOwner())
			for b.Travel(-1, 0) {
				b.Page()
			}
			if _, err := replay.Resume(g.Replay()); err != nil {
				t.Fatalf("with byte %d changed: %v", i, err)
			}
		}
	}
}

// resealed changes a byte, and mends the checksum.
func resealed(notes []byte, at int, value byte) []byte {
	body := slices.Clone(notes[:len(notes)-checksumSize])
	body[at] = value
	return binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
}

func TestNotesDoNotGrowWithTheGame(t *testing.T) {
	r := newRig(t, "")
	var sizes []int
	for _, pieces := range []int{2100, 6000} {
		before := r.game.Notes()
		if r.tap(slices.Repeat([]game.Button{game.Hard}, pieces)...); !bytes.Equal(r.game.Notes(), before) {
			t.Error("placing pieces rewrote the notes")
		}
		r.Travel(-1, 0)
		sizes = append(sizes, len(r.game.Notes()))
	}
	if sizes[1] > sizes[0]+16 {
		t.Errorf("the notes have %v bytes", sizes)
	}
	for range 2 { // the oldest step lies in the stored game, and then in one that was given up
		want := r.describe()
		if r.reopen(); !slices.Equal(r.describe(), want) {
			t.Fatal("the history has changed")
		}
		r.must(r.game.Restart(0))
	}
}

func TestNotesDropTheOldestStepsToFit(t *testing.T) {
	r := newRig(t, "")
	for i := range 4 {
		r.must(r.Paste(r.fumenOf(twoPages)+"."+strings.Repeat(" ", 300_000+i), 0))
		r.tap(game.Hard)
	}
	if r.reopen(); len(r.game.Notes()) > store.MaxNotes || r.Travel(-6, 0) {
		t.Fatalf("the notes have %d bytes", len(r.game.Notes()))
	}
	r.travel(-5, "X.........")
	r.expectPage(0, 2)
}
