package fumen

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"linefall/game"
)

var (
	rotationNames = [...]string{"north", "east", "south", "west"}
	flagNames     = [...]string{"lock", "mirror", "rise", "colorize", "quiz", "inherited"} // by bit
)

// pageJSON is a page as the command line shows it.
type pageJSON struct {
	Field    []string `json:"field"`
	Garbage  string   `json:"garbage"`
	Piece    *string  `json:"piece"`
	Rotation *string  `json:"rotation"`
	Cells    [][]int8 `json:"cells"`
	Comment  string   `json:"comment"`
	Flags    []string `json:"flags"`
}

// MarshalJSON writes the page's field, garbage, piece, rotation, cells, comment and flags.
func (p Page) MarshalJSON() ([]byte, error) {
	board := p.Board()
	j := pageJSON{Field: board.Rows(Width), Cells: [][]int8{}, Comment: p.Comment(), Flags: []string{}}
	for _, kind := range p.field.row(-1) {
		j.Garbage += kind.String()
	}
	if kind, cells := p.Piece(); kind != game.None {
		j.Piece, j.Rotation = new(kind.String()), new(rotationNames[p.piece.Facing])
		for _, c := range cells {
			j.Cells = append(j.Cells, []int8{c.X, c.Y})
		}
	}
	for bit, name := range flagNames {
		if p.flags>>bit&1 != 0 {
			j.Flags = append(j.Flags, name)
		}
	}
	return json.Marshal(j)
}

// UnmarshalJSON is the reverse of MarshalJSON. Every part is optional: without
// flags a page locks, and without a rotation the cells decide it.
func (p *Page) UnmarshalJSON(data []byte) error {
	var j pageJSON
	if err := json.Unmarshal(data, &j); err != nil {
		return err
	}
	page := Page{comment: comment{text: j.Comment}, stored: j.Comment}
	var err error
	if page.field, err = j.field(); err != nil {
		return err
	}
	if page.piece, err = j.piece(); err != nil {
		return err
	}
	if page.flags, err = j.flags(); err != nil {
		return err
	}
	*p = page
	return nil
}

func (j *pageJSON) field() (field, error) {
	board, err := game.ParseBoard(j.Field, Width)
	if err != nil {
		return field{}, fmt.Errorf("field: %w", err)
	}
	if grid := board.Grid(); grid.Height() > height {
		return field{}, fmt.Errorf("field: %d rows do not fit in a fumen's %d", grid.Height(), height)
	}
	f := fieldOf(&board)
	if j.Garbage != "" {
		if board, err = game.ParseBoard([]string{j.Garbage}, Width); err != nil {
			return field{}, fmt.Errorf("garbage: %w", err)
		}
		for x := range Width {
			f.row(-1)[x] = board.At(x, 0)
		}
	}
	return f, nil
}

func (j *pageJSON) piece() (game.Piece, error) {
	if j.Piece == nil {
		if len(j.Cells) > 0 {
			return game.Piece{}, errors.New("piece: there are cells but no piece")
		}
		return game.Piece{}, nil
	}
	kind, rest := takeKind(*j.Piece)
	if kind == game.None || rest != "" {
		return game.Piece{}, fmt.Errorf("piece: %.40q is not one of IOTSZJL", *j.Piece)
	}
	facing := 0
	if j.Rotation != nil {
		if facing = slices.Index(rotationNames[:], *j.Rotation); facing < 0 {
			return game.Piece{}, fmt.Errorf("rotation: %.40q is not one of %s", *j.Rotation, strings.Join(rotationNames[:], ", "))
		}
	}
	var cells [4]game.Cell
	if len(j.Cells) != len(cells) || slices.ContainsFunc(j.Cells, func(c []int8) bool { return len(c) != 2 }) {
		return game.Piece{}, errors.New("cells: a piece needs four [x, y] pairs")
	}
	for i, c := range j.Cells {
		cells[i] = game.Cell{X: c[0], Y: c[1]}
	}
	piece, ok := pieceOver(game.Shape{Kind: kind, Facing: uint8(facing)}, cells)
	switch {
	case !ok:
		return game.Piece{}, fmt.Errorf("cells: they are not a piece %s inside the field", kind)
	case j.Rotation != nil && int(piece.Facing) != facing:
		return game.Piece{}, fmt.Errorf("rotation: the cells are not a piece %s facing %s", kind, *j.Rotation)
	}
	return piece, nil
}

func (j *pageJSON) flags() (set flags, err error) {
	if j.Flags == nil {
		return lock | colorize | inherited, nil
	}
	for _, name := range j.Flags {
		bit := slices.Index(flagNames[:], name)
		if bit < 0 {
			return 0, fmt.Errorf("flags: %.40q is not one of %s", name, strings.Join(flagNames[:], ", "))
		}
		set |= 1 << bit
	}
	return set, nil
}
