package practice

import (
	"time"

	"linefall/game"
	"linefall/internal/fumen"
)

// book is the fumen that the present game began from.
type book struct {
	text  string
	pages []fumen.Page
}

// turnTo decodes a text that was taken before. The history keeps only texts, as pages are a hundred times as large.
func (k *book) turnTo(text string) {
	if k.text != text {
		k.text = text
		k.pages, _ = fumen.Decode(text) // an empty one has none
	}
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
	return b.open(origin{fumen: text}, pages, now)
}

// Pages returns the number of the open page, from 0, and how many there are.
func (b *Bench) Pages() (open, count int) { return b.history.now().origin.page, len(b.book.pages) }

// Page returns the open page, or nil.
func (b *Bench) Page() *fumen.Page {
	if open, count := b.Pages(); open < count {
		return &b.book.pages[open]
	}
	return nil
}

// TurnPage starts over from the page before (-1) or after (1), going round.
func (b *Bench) TurnPage(step int, now time.Duration) error {
	open, count := b.Pages()
	if count == 0 {
		return nil
	}
	return b.open(origin{fumen: b.book.text, page: (open + step + count) % count}, b.book.pages, now)
}

func (b *Bench) open(at origin, pages []fumen.Page, now time.Duration) error {
	was, page := b.game.Match().Setup(), &pages[at.page]
	setup, _ := game.NewSetup(was.Rules, was.Mode) // both are in use
	// With its seed and level, the game can still go back to the steps before.
	setup.Seed, setup.Level, setup.NoGravity, setup.Board = was.Seed, was.Level, true, page.Board()
	if hold, queue, isQuiz := page.Quiz(); !isQuiz {
		setup.Queue = piecesOf(pages[at.page:])
	} else if setup.Queue = queue; game.RulesByID(setup.Rules).Has(game.Hold) {
		setup.Hold = hold
	}
	setup, _ = withRoom(setup)
	b.opening, b.book = &at, book{at.fumen, pages}
	err := b.game.StartOver(setup, now)
	b.opening = nil
	b.book.turnTo(b.history.now().origin.fumen) // back, if it could not start
	return err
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
