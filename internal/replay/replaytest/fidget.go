package replaytest

import (
	"linefall/game"
	"linefall/internal/replay"
)

// Fidget lets time pass in a game that cannot be lost, with as many presses as a fast player makes, and no thought.
func Fidget(r *replay.Recorder, length game.Time) *replay.Replay {
	const apart = 50 * game.Millisecond
	buttons := [...]game.Button{game.Left, game.CW, game.Right, game.Right, game.Hard, game.CCW, game.Left}
	var events []game.Event
	for at, end := r.Match().Now()+apart, r.Match().Now()+length; at <= end; at += apart {
		step := int(at / apart)
		events = r.Apply(game.Input{At: at, Button: buttons[step/2%len(buttons)], Down: step%2 == 0}, events[:0])
	}
	return r.Replay()
}
