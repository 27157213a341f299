package fumen

import (
	"strings"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/review/history"
)

// FromMatch writes the first player's board, with the hold and the pieces in sight as a quiz.
// Rows above the format's 23 are left out.
func FromMatch(m *game.Match) (string, error) {
	if err := CheckWidth(m.Rules()); err != nil {
		return "", err
	}
	page := restingPage(m, 0)
	page.flags |= colorize
	return Encode([]Page{page})
}

func restingPage(m *game.Match, player int) Page {
	p := m.Player(player)
	quiz := comment{quiz: true, text: letters(p.Next())}
	quiz.hold, _ = p.Hold()
	if piece, falling := p.Piece(); falling {
		quiz.current = piece.Kind
	} else {
		quiz.current, quiz.text = takeKind(quiz.text)
	}
	return Page{field: fieldOf(p.Board()), flags: lock | inherited, comment: quiz}
}

func letters(shapes []game.Shape) string {
	var b strings.Builder
	for _, s := range shapes {
		b.WriteString(s.Kind.String())
	}
	return b.String()
}

// FromReplay writes one player's game: a page for each piece, and one for the board at the end.
// A quiz gives hold and queue throughout. Rows above the format's 23 are left out, with any piece that reaches them.
func FromReplay(r *replay.Replay, player int) (string, error) {
	c, err := replay.NewCursor(r)
	if err != nil {
		return "", err
	}
	rules := c.Match().Rules()
	if err := CheckWidth(rules); err != nil {
		return "", err
	}
	var e encoder
	var pages []Page // that are yet to be written
	write := func() error {
		if e.written == 0 {
			pages[0].flags |= colorize
		}
		joinQuizzes(pages)
		return e.pages(pages)
	}
	for turns := history.NewReader(c, player); c.Next(); {
		turn, ok := turns.Follow(c)
		if !ok {
			continue
		}
		if len(pages) == longestQuiz {
			if err := write(); err != nil {
				return "", err
			}
			pages = pages[:0]
		}
		page := Page{field: fieldOf(&turn.Start.Board), flags: lock | inherited}
		if piece, ok := pieceOver(turn.Lock.Piece.Shape, rules.Cells(turn.Lock.Piece)); ok {
			page.piece = piece
		}
		queue := turn.Start.Queue
		page.comment = comment{true, turn.Start.Hold, queue[0].Kind, letters(queue[1:][:rules.Previews()])}
		pages = append(pages, page)
	}
	if err := c.Err(); err != nil {
		return "", err
	}
	pages = append(pages, restingPage(c.Match(), player))
	if err := write(); err != nil {
		return "", err
	}
	return e.text()
}

// longestQuiz is the most pages that share one, which keeps it well within a comment's limit.
const longestQuiz = 1000

// joinQuizzes lengthens each page's queue with the pieces that later pages show, so
// that the next page's quiz follows from it and need not be stored.
func joinQuizzes(pages []Page) {
	for i := len(pages) - 2; i >= 0; i-- {
		quiz, next := &pages[i].comment, pages[i+1].comment
		// A turn takes one piece from the queue, or two with the first hold.
		later := next.current.String() + next.text
		for _, queue := range [...]string{later, quiz.text[:min(1, len(quiz.text))] + later} {
			longer := comment{true, quiz.hold, quiz.current, queue}
			if strings.HasPrefix(queue, quiz.text) && longer.after(pages[i].piece.Kind) == next {
				*quiz = longer
				break
			}
		}
	}
}
