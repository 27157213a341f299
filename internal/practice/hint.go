package practice

import (
	"linefall/internal/bot"
	"linefall/internal/cpu"
	"linefall/internal/job"
)

const nodesInAStep = 200

type hint struct {
	hinter *cpu.Hinter
	search *job.Search
	held   bool // since it was found
}

// AskForHint starts to look for a good place for the falling piece.
func (b *Bench) AskForHint() {
	b.dropHint()
	b.game.Assist()
	hinter := cpu.Hint(b.game.Match())
	b.hint = &hint{hinter: hinter, search: b.jobs.Search(job.Awaited, func() bool { return hinter.Work(nodesInAStep) })}
}

func (b *Bench) dropHint() {
	if b.hint != nil {
		b.hint.search.Cancel()
		b.hint = nil
	}
}

// Hinted reports whether a hint was asked for in this position, and its search has ended.
func (b *Bench) Hinted() bool { return b.hint != nil && b.hint.search.Done() }

// Hint returns the place that was found, if any.
func (b *Bench) Hint() (bot.Move, bool) {
	if !b.Hinted() {
		return bot.Move{}, false
	}
	move, found := b.hint.hinter.Move()
	move.Hold = move.Hold && !b.hint.held
	return move, found
}

// renewHint is for when another piece has come into play. A hint that called for this hold keeps its place.
func (b *Bench) renewHint(held bool) {
	if move, _ := b.Hint(); held && move.Hold {
		b.hint.held = true
	} else if b.hint != nil {
		b.AskForHint()
	}
}
