package game

const wellWidth = 4

// Well returns the columns between a combo well's walls, or all of them where there is no well.
func (r *Rules) Well() (left, width int) {
	if !r.well {
		return 0, r.width
	}
	return (r.width - wellWidth) / 2, wellWidth
}

// HasWell reports whether walls that grow back leave only four columns to play in.
func (r *Rules) HasWell() bool { return r.well }

// layResidue puts three blocks into an empty well, so that every piece can clear a row and leave three again.
func (p *Player) layResidue() {
	if left, _ := p.rules.Well(); p.rules.well && p.board.grid == (Grid{}) {
		p.board.Set(left, 0, Grey)
		p.board.Set(left+1, 0, Grey)
		p.board.Set(left, 1, Grey)
	}
}

// mendWalls tops up a well's sides. They stop well short of the top, which leaves room to turn a piece.
func (p *Player) mendWalls() {
	if !p.rules.well {
		return
	}
	left, width := p.rules.Well()
	inside := uint16(1<<width-1) << left
	for y := range p.rules.height * 3 / 5 {
		if p.board.grid[y]&inside == inside {
			continue // walls would complete the row, which only a piece may do
		}
		for x := range p.rules.width {
			if (p.board.grid[y]|inside)>>x&1 == 0 {
				p.board.Set(x, y, Grey)
			}
		}
	}
}
