package practice

import (
	"time"

	"linefall/game"
	"linefall/internal/fumen"
)

// book is the fumen that was last pasted.
type book struct {
	pages []fumen.Page
	open  int
}

// Paste starts over from the first page of a fumen. Any other text leaves the board as it is.
func (b *Bench) Paste(text string, now time.Duration) error {
	pages, err := fumen.Decode(text)
	if err != nil {
		return err
	}
	if err := fumen.CheckWidth(b.game.Match().Rules()); err != nil {
		return err
	}
	return b.open(book{pages: pages}, now)
}

// Pages returns the number of the open page, from 0, and how many there are.
func (b *Bench) Pages() (open, count int) { return b.book.open, len(b.book.pages) }

// Page returns the open page, or nil.
func (b *Bench) Page() *fumen.Page {
	if len(b.book.pages) == 0 {
		return nil
	}
	return &b.book.pages[b.book.open]
}

// TurnPage starts over from the page before (-1) or after (1), going round.
func (b *Bench) TurnPage(step int, now time.Duration) error {
	open, count := b.Pages()
	return b.open(book{b.book.pages, (open + step + count) % count}, now)
}

func (b *Bench) open(at book, now time.Duration) error {
	m, page := b.game.Match(), &at.pages[at.open]
	setup, _ := game.NewSetup(m.Rules().ID(), m.Mode()) // both are in use
	setup.Seed, setup.NoGravity, setup.Board = m.Setup().Seed, true, page.Board()
	if hold, queue, isQuiz := page.Quiz(); !isQuiz {
		setup.Queue = piecesOf(at.pages[at.open:])
	} else if setup.Queue = queue; game.RulesByID(setup.Rules).Has(game.Hold) {
		setup.Hold = hold
	}
	if err := b.game.StartOver(setup, now); err != nil {
		return err
	}
	b.book, b.retry = at, nil
	return nil
}

// piecesOf lists the pieces that the pages place.
func piecesOf(pages []fumen.Page) (queue []game.Shape) {
	for i := 0; i < len(pages) && len(queue) < LongestQueue; i++ {
		if kind, _ := pages[i].Piece(); kind != game.None {
			queue = append(queue, game.Shape{Kind: kind})
		}
	}
	return queue
}
