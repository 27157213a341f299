package effect

import (
	"slices"

	"linefall/game"
)

// ForEvents appends the effects of one frame's events, each at most once: a
// piece that crosses the board in an instant clicks once, not nine times.
// Player 0 is the listener. Of the other board only the pieces that land and
// what comes of them are heard.
func ForEvents(effects []Effect, events []game.Event) []Effect {
	f := frame{effects}
	for i := range events {
		if e := &events[i]; e.Player == 0 {
			f.hearOwn(e)
			f.hearBoard(e, false)
		} else {
			f.hearBoard(e, true)
		}
	}
	return f.effects
}

type frame struct{ effects []Effect }

func (f *frame) add(e Effect) {
	if !slices.Contains(f.effects, e) {
		f.effects = append(f.effects, e)
	}
}

func (f *frame) hearOwn(e *game.Event) {
	switch e.Type {
	case game.Shifted:
		f.add(Effect{Kind: Move})
	case game.Turned:
		if e.Clear.Spin == game.NoSpin {
			f.add(Effect{Kind: Turn})
		} else {
			f.add(Effect{Kind: Twist})
		}
	case game.Held:
		f.add(Effect{Kind: Hold})
	case game.LevelledUp:
		f.add(Effect{Kind: LevelUp})
	case game.Wiped:
		f.add(Effect{Kind: Wipe})
	case game.Lost:
		f.add(Effect{Kind: GameOver})
	case game.RoundEnded:
		if e.Count > 0 {
			f.add(Effect{Kind: RoundWon})
		}
	case game.Finished:
		f.effects = slices.DeleteFunc(f.effects, func(e Effect) bool { return e.Kind == RoundWon || e.Kind == LevelUp })
		f.add(Effect{Kind: Win})
	}
}

func (f *frame) hearBoard(e *game.Event, rival bool) {
	switch e.Type {
	case game.HardDropped:
		f.add(Effect{Kind: HardDrop, Rival: rival})
	case game.Locked:
		f.hearLock(e.Clear, rival)
	case game.Sent:
		f.add(Effect{Kind: Attack, Rival: rival})
	case game.Cancelled:
		f.add(Effect{Kind: Cancel, Rival: rival})
	case game.Rose:
		f.add(Effect{Kind: Garbage, Rival: rival})
	}
}

func (f *frame) hearLock(c game.Clear, rival bool) {
	if !slices.Contains(f.effects, Effect{Kind: HardDrop, Rival: rival}) {
		f.add(Effect{Kind: Lock, Rival: rival})
	}
	if c.Lines > 0 {
		f.add(Effect{Kind: Clear, Lines: c.Lines, Combo: c.Combo, Rival: rival})
	}
	if c.Spin != game.NoSpin {
		f.add(Effect{Kind: Spin, Rival: rival})
	}
	if c.BackToBack {
		f.add(Effect{Kind: BackToBack, Rival: rival})
	}
	if c.Perfect {
		f.add(Effect{Kind: Perfect, Rival: rival})
	}
}
