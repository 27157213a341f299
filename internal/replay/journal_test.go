package replay_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
)

func TestAJournalHoldsTheLastSaveThroughUndoAndRestarts(t *testing.T) {
	const minute = 60 * game.Second
	r, chance := replaytest.Start("modern", game.Practice, 1), rand.New(rand.NewPCG(1, 2))
	replaytest.Fidget(r, 25*minute) // just short of the first part
	marks, files := []replay.Mark{r.Mark()}, map[int][]byte{}
	var j replay.Journal
	mostParts := 0
	for save := range 120 {
		if chance.IntN(4) == 0 {
			r.Restore(marks[chance.IntN(len(marks))])
		}
		replaytest.Fidget(r, [...]game.Time{0, game.Second, minute, 8 * minute}[chance.IntN(4)])
		marks = append(marks, r.Mark())
		var file []byte
		if file, j = j.Save(r.Replay()); file != nil {
			// The other void parts stay, as after a crash.
			files[j.Parts()], files[j.Parts()+1], mostParts = file, nil, max(mostParts, j.Parts())
		}
		if again, _ := j.Save(r.Replay()); again != nil {
			t.Fatalf("save %d was made twice", save)
		}
		read, err := replay.ReadJournal(files[0], func(_ *replay.Replay, number int) *replay.Part {
			p, _ := replay.DecodePart(files[number])
			return p
		})
		must(t, err)
		if !bytes.Equal(replay.Encode(read.Saved()), replay.Encode(r.Replay())) {
			t.Fatalf("after save %d the files hold a game of %d µs, not the one of %d", save, read.Saved().End, r.Match().Now())
		}
		if save%40 == 39 {
			r, err = replay.Resume(read.Saved())
			must(t, err)
			j, marks = read, []replay.Mark{r.Mark()}
		}
	}
	if mostParts < 3 {
		t.Errorf("there were never more than %d parts", mostParts)
	}
}
