package text

import (
	"strings"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/handicap"
	"linefall/internal/replay"
)

// Seat names who plays one board of a match.
func (w *Words) Seat(players replay.Lineup, seat int) string {
	if players[seat] == (replay.Player{}) && players[1-seat].Kind == replay.Person {
		return w.Either(seat == 0, "player.left", "player.right")
	}
	return w.Player(players[seat])
}

// Player names a person, a CPU or a bot.
func (w *Words) Player(p replay.Player) string {
	switch {
	case p == replay.Player{}:
		return w.Say("player.you")
	case p.BuiltIn():
		return w.Character(p, "name")
	}
	return strings.TrimSpace(p.Name)
}

// Character returns one of the texts about a CPU: its name, style, line or tip.
func (w *Words) Character(p replay.Player, part string) string {
	id := "adaptive"
	if p.Kind == replay.CPU {
		id = w.Number(max(1, min(p.Level, cpu.Levels)))
	}
	return w.Say(w.Join("rival.", id, ".", part))
}

// Strength spells a CPU's strength as a level with one decimal.
func (w *Words) Strength(strength int) string {
	tenths := max(1, (10*strength+cpu.PerLevel/2)/cpu.PerLevel)
	return w.Join(w.Number(tenths/10), ".", w.Number(tenths%10))
}

// Handicap names a handicap's step on the scale. It is empty for none.
func (w *Words) Handicap(h game.Handicap) string {
	switch step, found := handicap.StepOf(h); {
	case !found:
		return w.Say("handicap.own")
	case step != handicap.None:
		return w.Name("handicap.", step.ID())
	}
	return ""
}

// Effects spells what a handicap does to attack, garbage and gravity.
func (w *Words) Effects(h game.Handicap) [3]string {
	garbage, gravity := w.Say("effect.noGarbage"), w.Say("effect.usualGravity")
	if h.Garbage > 0 {
		garbage = w.Counted("effect.garbage", h.Garbage)
	}
	if h.Gravity != 0 {
		gravity = w.Say("effect.gravity", w.Signed(h.Gravity))
	}
	return [...]string{w.Say("effect.attack", w.Percent(100+h.Attack)), garbage, gravity}
}

// Signed spells a number with its sign, unless it is 0.
func (w *Words) Signed(n int) string {
	switch {
	case n > 0:
		return w.Join("+", w.Number(n))
	case n < 0:
		return w.Join("−", w.Number(-n))
	}
	return "0"
}
