// Package reward weighs what happens on a board, so that picture and sound agree on how big a deed, or a danger, is.
package reward

import "linefall/game"

// Rung is a locked piece's place on the ladder of rewards. The order is that of the points scored,
// so a mini lies between a single and a double. Back-to-back and combos add to a rung.
type Rung uint8

// The rungs, the lowest first. Rungs is their number.
const (
	Nothing Rung = iota
	Single
	Mini // or any spin that clears nothing
	Double
	Triple
	SpinSingle
	Quad
	SpinDouble
	SpinTriple
	Perfect
	Rungs
)

// Of returns a locked piece's rung.
func Of(c game.Clear) Rung {
	switch {
	case c.Perfect:
		return Perfect
	case c.Spin == game.FullSpin:
		return [...]Rung{Mini, SpinSingle, SpinDouble, SpinTriple}[min(c.Lines, 3)]
	case c.Spin == game.MiniSpin:
		return Mini
	}
	return [...]Rung{Nothing, Single, Double, Triple, Quad}[min(c.Lines, 4)]
}

// Danger returns how near a seat is to topping out, from 0 to 1. Garbage that waits counts as stack.
// It is 0 where nothing is at stake.
func Danger(m *game.Match, seat int) float32 {
	const firstWarning, lastWarning = 6, 2 // free rows
	if m.Over() || m.RoundOver() || m.Mode().Relaxed() {
		return 0
	}
	p := m.Player(seat)
	grid := p.Board().Grid()
	waiting, _ := p.Incoming(m.Now())
	free := m.Rules().Height() - grid.Height() - waiting
	return max(0, min(float32(firstWarning-free)/(firstWarning-lastWarning), 1))
}

// LastStretch returns the time that is left of a game against the clock, once it is ten seconds or less.
func LastStretch(m *game.Match) (left game.Time, ok bool) {
	left = game.Time(m.Goal())*game.Second - m.Clock()
	return left, m.Mode().GoalUnit() == game.Seconds && !m.Over() && left <= 10*game.Second
}
