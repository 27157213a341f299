package game

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"
)

// The size of the largest board, with the rows above its visible part.
const (
	MaxWidth  = 13
	MaxHeight = 40
)

// Grid says which cells are filled: bit x of row y.
type Grid [MaxHeight]uint16

// Height returns the number of rows up to the highest block.
func (g *Grid) Height() int {
	h := MaxHeight
	for h > 0 && g[h-1] == 0 {
		h--
	}
	return h
}

// Board is a grid with a colour for each block. The zero value is empty.
type Board struct {
	grid  Grid
	kinds [MaxHeight][MaxWidth]Kind
}

// ParseBoard reads rows from the top down, each of width letters.
func ParseBoard(rows []string, width int) (Board, error) {
	var b Board
	if len(rows) > MaxHeight || width > MaxWidth {
		return b, fmt.Errorf("%d rows of %d cells do not fit in %d of %d", len(rows), width, MaxHeight, MaxWidth)
	}
	for i, row := range rows {
		if n := utf8.RuneCountInString(row); n != width {
			return Board{}, fmt.Errorf("row %d has %d cells, not %d", i+1, n, width)
		}
		for x, letter := range row {
			kind, err := ParseKind(letter)
			if err != nil {
				return Board{}, fmt.Errorf("row %d: %w", i+1, err)
			}
			b.Set(x, len(rows)-1-i, kind)
		}
	}
	return b, nil
}

// Rows is the reverse of [ParseBoard]. It leaves out the empty rows on top.
func (b *Board) Rows(width int) []string {
	rows := []string{}
	for y := b.grid.Height() - 1; y >= 0; y-- {
		var row strings.Builder
		for _, kind := range b.kinds[y][:width] {
			row.WriteString(kind.String())
		}
		rows = append(rows, row.String())
	}
	return rows
}

// MarshalJSON writes the board's [Board.Rows], ten cells wide unless a block lies further right.
func (b Board) MarshalJSON() ([]byte, error) {
	const usualWidth = 10
	return json.Marshal(b.Rows(max(usualWidth, bits.Len16(slices.Max(b.grid[:])))))
}

// UnmarshalJSON is the reverse of [Board.MarshalJSON].
func (b *Board) UnmarshalJSON(data []byte) error {
	// The first release wrote every board as an empty object.
	if json.Unmarshal(data, &struct{}{}) == nil {
		return nil
	}
	var rows []string
	if err := json.Unmarshal(data, &rows); err != nil {
		return err
	}
	width := 0
	if len(rows) > 0 {
		width = utf8.RuneCountInString(rows[0])
	}
	parsed, err := ParseBoard(rows, width)
	if err == nil {
		*b = parsed
	}
	return err
}

// Grid returns the filled cells.
func (b *Board) Grid() Grid { return b.grid }

// At returns what fills a cell.
func (b *Board) At(x, y int) Kind { return b.kinds[y][x] }

// Set fills a cell, or empties it with None.
func (b *Board) Set(x, y int, kind Kind) {
	b.kinds[y][x] = kind
	b.grid[y] &^= 1 << x
	if kind != None {
		b.grid[y] |= 1 << x
	}
}

// RemoveRows takes out each row y whose bit is set, and lets the rest fall.
func (b *Board) RemoveRows(rows uint64) {
	removeRows(b.grid[:], rows)
	removeRows(b.kinds[:], rows)
}

func removeRows[Row uint16 | [MaxWidth]Kind](all []Row, rows uint64) {
	kept := 0
	for y := range all {
		if rows>>y&1 == 0 {
			all[kept] = all[y]
			kept++
		}
	}
	clear(all[kept:])
}

// raise pushes a grey row in from below, and reports whether a block left the top.
func (b *Board) raise(width, hole int) (overflow bool) {
	overflow = b.grid[MaxHeight-1] != 0
	copy(b.grid[1:], b.grid[:])
	copy(b.kinds[1:], b.kinds[:])
	for x := range width {
		b.Set(x, 0, Grey)
	}
	b.Set(hole, 0, None)
	return overflow
}
