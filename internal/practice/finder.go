package practice

import (
	"math/bits"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/job"
	"linefall/internal/solver"
)

// finder keeps an [Outlook] true to the position while the player places, holds, undoes and edits.
type finder struct {
	of      moment
	outlook Outlook
	inquiry *inquiry // while Searching
	search  *job.Search

	// The last line that was found, and its board. It stays on show for as long as it can still be played.
	line []game.Piece
	grid game.Grid
}

// moment changes whenever an outlook may.
type moment struct {
	step                    *step
	grid                    game.Grid
	held                    game.Kind
	canHold, falling, still bool
}

func (b *Bench) moment() moment {
	m := moment{step: b.history.now(), grid: b.player().Board().Grid(), still: b.player().NoGravity()}
	m.held, m.canHold = b.player().Hold()
	_, m.falling = b.player().Piece()
	return m
}

// FindPerfectClears turns the search for perfect clears on or off. Off cancels any that is under way.
func (b *Bench) FindPerfectClears(on bool) {
	if b.finder != nil {
		b.finder.cancel()
	}
	if b.finder = nil; on {
		b.dropHint()
		b.finder = &finder{}
		b.updateFinder()
	}
}

// Outlook returns what was known of a perfect clear at the last [Bench.Tick], or nil if none is being looked for.
func (b *Bench) Outlook() *Outlook {
	if b.finder == nil {
		return nil
	}
	return &b.finder.outlook
}

func (b *Bench) updateFinder() {
	f := b.finder
	if f == nil {
		return
	}
	if now := b.moment(); now != f.of {
		f.of = now
		b.game.Assist()
		f.look(b.game.Match(), b.jobs)
	}
	f.collect()
}

func (f *finder) cancel() {
	if f.inquiry != nil {
		f.search.Cancel()
		f.inquiry, f.search = nil, nil
	}
}

func (f *finder) look(m *game.Match, jobs *job.Owner) {
	f.cancel()
	if !solver.Covers(m.Rules()) {
		f.outlook = Outlook{Finding: OtherRules}
		return
	}
	p := foreseen(m)
	switch rest := f.restOfLine(&p); {
	case p.Reach == bot.Instant:
		f.outlook = Outlook{Finding: TooFast}
	case rest != nil:
		f.outlook = outlookOf(&p, rest)
	case hasOddBlocks(&p.Grid):
		f.outlook = Outlook{Finding: OddBlocks}
	default:
		f.outlook, f.inquiry = Outlook{Finding: Searching}, newInquiry(p)
		f.search = jobs.Search(job.Awaited, f.inquiry.step)
	}
}

func hasOddBlocks(g *game.Grid) bool {
	blocks := 0
	for _, row := range g {
		blocks += bits.OnesCount16(uint16(row))
	}
	return blocks%2 != 0
}

func (f *finder) restOfLine(p *bot.Position) []game.Piece {
	grid := f.grid
	for i, piece := range f.line {
		if grid == p.Grid && solver.Offers(*p, f.line[i:]) {
			return f.line[i:]
		}
		p.Rules.Place(&grid, piece)
	}
	return nil
}

func (f *finder) collect() {
	switch q := f.inquiry; {
	case q == nil:
	case !f.search.Done():
		f.outlook.Progress = int(q.progress.Load())
	default:
		if f.outlook = q.outlook; q.line != nil {
			f.line, f.grid = q.line, q.position.Grid
		}
		f.cancel() // which lets go of the search's tables
	}
}
