package replay

import (
	"testing"

	"linefall/game"
)

func TestAMarkThatAddsOnlyTimeCanBeSaved(t *testing.T) {
	setup, _ := game.NewSetup("modern", game.Practice)
	recorder, _ := NewRecorder(setup, Meta{})
	recorder.Apply(game.Input{At: game.Second, Button: game.Left, Down: true}, nil)
	first := recorder.Mark()
	_, journal := Snapshot(recorder.Replay())
	recorder.Advance(3*game.Second, nil)
	later := recorder.Mark()
	again, err := first.Then(later.Since(&first))
	if err != nil {
		t.Fatal(err)
	}
	recorder.Restore(again)
	if file, after := journal.Save(recorder.Replay()); file == nil || after.Saved().End != 3*game.Second {
		t.Errorf("%d bytes were saved", len(file))
	}
}
