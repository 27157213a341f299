package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"linefall/game"
	"linefall/internal/fumen"
	"linefall/internal/solver"
)

// problem is a line of input to solve.
type problem struct {
	solver.Problem
	single bool // it gave a queue, and not patterns
}

func parseProblem(line []byte) (*problem, error) {
	f, err := parseFields(line, "problem")
	if err != nil {
		return nil, err
	}
	p := &problem{Problem: solver.Problem{Grid: readGrid(f), Hold: true}, single: f.has("queue")}
	read(f, "hold", &p.Hold, "true or false (a held piece goes in front of the queue)")
	needed := p.readLines(f)
	switch {
	case *f.err != nil:
	case p.single && f.has("patterns"):
		f.fail("patterns", "give these or a queue, not both")
	case p.single:
		p.Queues = []solver.Queue{readQueue(f, needed)}
	case f.has("patterns"):
		if p.Queues, err = solver.ParsePatterns(strings.Join(readTexts(f, "patterns"), "\n"), needed, p.Hold); err != nil {
			f.fail("patterns", "%v", err)
		}
	default:
		f.fail("queue", "give one, or patterns%s", misspelt(f, "queue", "patterns"))
	}
	return p, *f.err
}

// misspelt points at a field that may have been meant as one that is missing.
func misspelt(f fields, missing ...string) string {
	for _, stranger := range f.strangers(missing) {
		if name := nearest(stranger, missing, 1); name != "" {
			return fmt.Sprintf(" (did you mean %s by %q?)", name, stranger)
		}
	}
	return ""
}

// readTexts takes a string or a list of them. A Chinese keyboard's wide letters and punctuation become the usual ones.
func readTexts(f fields, name string) (texts []string) {
	var text string
	if f.has(name) && json.Unmarshal(f.values[name], &text) == nil {
		texts = []string{text}
	} else {
		read(f, name, &texts, "a string or a list of strings")
	}
	for i := range texts {
		texts[i] = width.Fold.String(texts[i])
	}
	return texts
}

func readGrid(f fields) game.Grid {
	board, err := parseDrawing(strings.Join(readTexts(f, "board"), "\n"))
	if err != nil {
		f.fail("board", "%v", err)
	}
	return board.Grid()
}

// parseDrawing reads a fumen's first page, or rows as this game or solution-finder writes them.
func parseDrawing(text string) (game.Board, error) {
	if fumen.Mentions(text) {
		pages, err := fumen.Decode(text)
		if err != nil {
			return game.Board{}, err
		}
		return pages[0].Board(), nil
	}
	rows := strings.Fields(strings.NewReplacer("_", ".", "#", "X", "G", "X").Replace(strings.ToUpper(text)))
	return game.ParseBoard(rows, solver.Width)
}

// readLines returns the number of pieces that the clear takes.
func (p *problem) readLines(f fields) (needed int) {
	var lines int
	given := f.whole("lines", &lines)
	needed, fits := solver.PiecesNeeded(&p.Grid, lines)
	switch {
	case !given:
		f.fail("lines", "give the number of rows that the clear uses, from 1 to %d%s", solver.MaxLines, misspelt(f, "lines"))
	case lines < 1 || lines > solver.MaxLines:
		f.fail("lines", "must be from 1 to %d, not %d", solver.MaxLines, lines)
	case p.Grid.Height() > lines:
		f.fail("lines", "the board is %d rows high, which is more than %d", p.Grid.Height(), lines)
	case !fits:
		f.fail("lines", "with %d, the empty cells are no whole number of pieces; %s", lines, otherLines(&p.Grid))
	}
	p.Lines = []int{lines}
	return needed
}

func otherLines(g *game.Grid) string {
	if lines := solver.LinesFor(g); len(lines) > 0 {
		return fmt.Sprintf("they would be with any of %v", lines)
	}
	return fmt.Sprintf("no number up to %d suits this board", solver.MaxLines)
}

func readQueue(f fields, needed int) solver.Queue {
	var kinds []game.Kind
	for _, letter := range strings.Join(readTexts(f, "queue"), "") {
		if letter == ',' || unicode.IsSpace(letter) {
			continue
		}
		kind, err := solver.ParsePiece(letter)
		if err != nil && strings.ContainsRune("*[", letter) {
			f.fail("queue", "%v; a set of queues goes in patterns", err)
			return 0
		} else if err != nil {
			f.fail("queue", "%v", err)
			return 0
		}
		kinds = append(kinds, kind)
	}
	if len(kinds) < needed {
		f.fail("queue", "the clear needs %d pieces, and it has %d", needed, len(kinds))
	}
	return solver.QueueOf(kinds...)
}
