package modes

import (
	"fmt"
	"slices"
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
		piece, err := startOf(r, drop)
		if err != nil {
			return nil, 0, err
		}
		grid := board.Grid()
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

// startOf puts a drop's piece at the top of the clip's board.
func startOf(r *game.Rules, drop string) (piece game.Piece, err error) {
	var letter rune
	var column int8
	if _, err := fmt.Sscanf(drop, "%c%d:%d", &letter, &piece.Facing, &column); err != nil {
		return piece, fmt.Errorf("%s: %w", drop, err)
	}
	if piece.Kind, err = game.ParseKind(letter); err != nil {
		return piece, err
	}
	cells := r.Cells(piece)
	piece.X, piece.Y = column-min(cells[0].X, cells[1].X, cells[2].X, cells[3].X), ClipRows-1-cells[3].Y
	return piece, nil
}
