package modes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"linefall/game"
)

// ClipRows is the height of a clip's board.
const ClipRows = 9

// Clip is a few pieces of play that show what a mode is like, under the default rules.
type Clip struct {
	Board string // rows from the top, split by spaces
	// Drops are split by spaces. "T1:4" drops a T in facing 1 with its left edge
	// in column 4, and a ">" after it turns the piece clockwise once it has landed.
	// "T1=4" lands in the middle at once and slides there, and "^4" raises a grey row with its hole there.
	Drops string
}

// Frame is one picture of a clip.
type Frame struct {
	Board game.Board
	Piece game.Piece // of kind None if none is falling
	Full  uint64     // the rows that are about to go
}

// Frames plays a clip, a row of falling to a frame. It also returns the frame that can stand for the rest:
// the one just before the last piece that clears anything lands.
func (c Clip) Frames(r *game.Rules) (frames []Frame, poster int, err error) {
	board, err := game.ParseBoard(strings.Fields(c.Board), r.Width())
	if err != nil {
		return nil, 0, err
	}
	for drop := range strings.FieldsSeq(c.Drops) {
		if hole, rises := strings.CutPrefix(drop, "^"); rises {
			if board, err = raised(&board, r.Width(), hole); err != nil {
				return nil, 0, err
			}
			frames = append(frames, Frame{Board: board}, Frame{Board: board})
			continue
		}
		piece, err := startOf(r, drop)
		if err != nil {
			return nil, 0, err
		}
		grid := board.Grid()
		if strings.Contains(drop, "=") {
			frames, piece = slide(frames, r, &board, piece)
		}
		for ; r.Fits(&grid, piece.Moved(0, -1)); piece.Y-- {
			frames = append(frames, Frame{Board: board, Piece: piece})
		}
		nearlyThere := len(frames) - 2
		if frames = append(frames, Frame{Board: board, Piece: piece}); strings.HasSuffix(drop, ">") {
			frames = append(frames, frames[len(frames)-1])
			piece, _, _ = r.Turn(&grid, piece, game.CW)
		}
		for _, cell := range r.Cells(piece) {
			board.Set(int(cell.X), int(cell.Y), piece.Kind)
		}
		full, _ := r.Place(&grid, piece)
		if frames = append(frames, Frame{Board: board}); full != 0 {
			frames, poster = append(frames, Frame{Board: board, Full: full}, Frame{Board: board, Full: full}), nearlyThere
			board.RemoveRows(full)
		}
	}
	const rest = 5
	return append(frames, slices.Repeat([]Frame{{Board: board}}, rest)...), poster, nil
}

// slide adds the frames of a piece that lands in the middle, and is pushed to its column over the stack.
func slide(frames []Frame, r *game.Rules, board *game.Board, to game.Piece) ([]Frame, game.Piece) {
	const middle = 3
	grid, piece := board.Grid(), to
	piece.X = middle
	for piece = r.Dropped(&grid, piece); piece.X != to.X; piece = r.Dropped(&grid, piece.Moved(cmp.Compare(to.X, piece.X), 0)) {
		frames = append(frames, Frame{Board: *board, Piece: piece}, Frame{Board: *board, Piece: piece})
	}
	return frames, piece
}

func raised(board *game.Board, width int, hole string) (game.Board, error) {
	x, err := strconv.Atoi(hole)
	if err != nil {
		return game.Board{}, err
	}
	return game.ParseBoard(append(board.Rows(width), strings.Repeat("X", x)+"."+strings.Repeat("X", width-x-1)), width)
}

// startOf puts a drop's piece at the top of the clip's board.
func startOf(r *game.Rules, drop string) (piece game.Piece, err error) {
	var letter, way rune
	var column int8
	if _, err := fmt.Sscanf(drop, "%c%d%c%d", &letter, &piece.Facing, &way, &column); err != nil {
		return piece, fmt.Errorf("%s: %w", drop, err)
	}
	if piece.Kind, err = game.ParseKind(letter); err != nil {
		return piece, err
	}
	cells := r.Cells(piece)
	piece.X, piece.Y = column-min(cells[0].X, cells[1].X, cells[2].X, cells[3].X), ClipRows-1-cells[3].Y
	return piece, nil
}
