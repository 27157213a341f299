package effect

import (
	"slices"

	"linefall/game"
	"linefall/internal/reward"
)

// ForEvents appends the effects of one frame's events, each at most once: a
// piece that crosses the board in an instant clicks once, not nine times.
// Player 0 is the listener. Of the other board only the pieces that land and
// what comes of them are heard. duel says that there is another board, which
// the events of a loss need not show: its round may end in the next frame.
func ForEvents(effects []Effect, events []game.Event, duel bool) []Effect {
	f := frame{effects, duel || slices.ContainsFunc(events, func(e game.Event) bool { return e.Type == game.RoundEnded })}
	for i := range events {
		e := &events[i]
		if e.Player == 0 {
			f.hearOwn(e)
		} else {
			f.hearRival(e)
		}
		f.hearBoard(e, e.Player != 0)
	}
	return f.effects
}

type frame struct {
	effects []Effect
	duel    bool
}

func (f *frame) add(e Effect) {
	if !slices.Contains(f.effects, e) {
		f.effects = append(f.effects, e)
	}
}

// either adds the first effect in a duel, and otherwise the second.
func (f *frame) either(inDuel, alone Kind) {
	if f.duel {
		f.add(Effect{Kind: inDuel})
	} else {
		f.add(Effect{Kind: alone})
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
		f.either(KnockedOut, TopOut)
	case game.RoundEnded:
		if e.Count > 0 {
			f.add(Effect{Kind: RoundWon})
		}
	case game.Finished:
		f.effects = slices.DeleteFunc(f.effects, func(e Effect) bool { return e.Kind == RoundWon || e.Kind == LevelUp })
		f.either(MatchWon, GoalReached)
	}
}

func (f *frame) hearRival(e *game.Event) {
	switch e.Type {
	case game.Lost:
		f.add(Effect{Kind: KnockOut})
	case game.Finished:
		f.add(Effect{Kind: MatchLost})
	}
}

func (f *frame) hearBoard(e *game.Event, rival bool) {
	switch lines := max(e.Count, 1); e.Type {
	case game.HardDropped:
		f.add(Effect{Kind: HardDrop, Rival: rival})
	case game.Locked:
		f.hearLock(e.Clear, rival)
	case game.Sent:
		f.add(Effect{Kind: Attack, Size: lines, Rival: rival})
	case game.Cancelled:
		f.add(Effect{Kind: Cancel, Size: lines, Rival: rival})
	case game.Rose:
		f.add(Effect{Kind: Garbage, Size: lines, Rival: rival})
	}
}

func (f *frame) hearLock(c game.Clear, rival bool) {
	if !slices.Contains(f.effects, Effect{Kind: HardDrop, Rival: rival}) {
		f.add(Effect{Kind: Lock, Rival: rival})
	}
	c.Lines, c.Combo = max(c.Lines, 0), max(c.Combo, 0)
	if rung := reward.Of(c); rung != reward.Nothing {
		f.add(Effect{Kind: Clear, Rung: rung, Size: c.Combo, Rival: rival})
	}
	if c.Combo > 0 {
		f.add(Effect{Kind: Combo, Size: c.Combo, Rival: rival})
	}
	if c.BackToBack {
		f.add(Effect{Kind: BackToBack, Rival: rival})
	}
}
