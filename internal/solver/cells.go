package solver

import (
	"math/bits"

	"linefall/game"
)

const (
	// A column has the rows of a clear, and above them room for a piece to turn.
	columnBits  = 12
	halfColumns = Width / 2
	halfBits    = halfColumns * columnBits
	halfMask    = 1<<halfBits - 1
	bottomRow   = halfMask / (1<<columnBits - 1) // bit 0 of each column of a half
	allRows     = 1<<MaxLines - 1
)

// cells is a set of cells as one number of 120 bits, in which (x, y) is bit 12x + y.
// The search's field is the set of cells that are still to be filled.
type cells struct{ left, right uint64 }

func cellAt(x, y int) cells {
	if x < halfColumns {
		return cells{left: 1 << (x*columnBits + y)}
	}
	return cells{right: 1 << ((x-halfColumns)*columnBits + y)}
}

// inRows returns every cell of the rows whose bits are set.
func inRows(rows uint64) cells { return cells{rows * bottomRow, rows * bottomRow} }

func below(y int) cells { return inRows(1<<y - 1) }

func emptyCells(g *game.Grid, lines int) (empty cells) {
	for y := range lines {
		for x := range Width {
			if g[y]>>x&1 == 0 {
				empty = empty.or(cellAt(x, y))
			}
		}
	}
	return empty
}

func (c cells) and(d cells) cells     { return cells{c.left & d.left, c.right & d.right} }
func (c cells) or(d cells) cells      { return cells{c.left | d.left, c.right | d.right} }
func (c cells) without(d cells) cells { return cells{c.left &^ d.left, c.right &^ d.right} }
func (c cells) none() bool            { return c.left|c.right == 0 }
func (c cells) count() int            { return bits.OnesCount64(c.left) + bits.OnesCount64(c.right) }

// back moves every cell to a bit that is n lower, for n up to 60.
func (c cells) back(n uint) cells {
	return cells{(c.left>>(n&63) | c.right<<((halfBits-n)&63)) & halfMask, c.right >> (n & 63)}
}

// on is the reverse of back.
func (c cells) on(n uint) cells {
	return cells{c.left << (n & 63) & halfMask, (c.right<<(n&63) | c.left>>((halfBits-n)&63)) & halfMask}
}

func (c cells) moved(n int) cells {
	if n < 0 {
		return c.back(uint(-n))
	}
	return c.on(uint(n))
}

// sunk moves cells down by n rows, and drops those that would go through the floor.
func (c cells) sunk(n uint) cells {
	kept := (1<<columnBits - uint64(1)<<n) * bottomRow
	return cells{c.left & kept >> n, c.right & kept >> n}
}

// trimmed moves cells to the left until they touch the wall.
func (c cells) trimmed() cells {
	if c.left == 0 {
		c = cells{left: c.right}
	}
	return c.back(uint(bits.TrailingZeros64(c.left)) / columnBits * columnBits)
}

func (c cells) mirrored() cells { return cells{reversed(c.right), reversed(c.left)} }

func reversed(half uint64) (result uint64) {
	for range halfColumns {
		result, half = result<<columnBits|half&allRows, half>>columnBits
	}
	return result
}

// first returns the lowest bit that is set, and the others.
func (c cells) first() (bit uint, rest cells) {
	if c.left != 0 {
		return uint(bits.TrailingZeros64(c.left)), cells{c.left & (c.left - 1), c.right}
	}
	return halfBits + uint(bits.TrailingZeros64(c.right)), cells{0, c.right & (c.right - 1)}
}

// stamp returns a shape of at most five columns with its corner at a bit.
func stamp(shape uint64, bit uint) cells {
	if bit >= halfBits {
		return cells{right: shape << ((bit - halfBits) & 63)}
	}
	return cells{left: shape}.on(bit)
}

// rows returns a bit for each row that has a cell.
func (c cells) rows() uint64 {
	all := c.left | c.right
	all |= all>>(2*columnBits) | all>>(4*columnBits)
	return (all | all>>columnBits) & allRows
}

// closedUp clears the field's full rows, which are those that have no cell in it.
func (c cells) closedUp() cells {
	for rows := c.rows(); rows&(rows+1) != 0; {
		under := rows &^ (rows + 1)
		kept := inRows(under)
		c = c.and(kept).or(c.without(kept).sunk(1))
		rows = under | rows&^under>>1
	}
	return c
}

// splitsUnevenly reports whether the field has a wall from top to bottom with no whole number of pieces
// on its left. Cells of one column never count as apart, since the rows between them may clear.
func (c cells) splitsUnevenly() bool {
	joined := c.and(c.back(columnBits))
	return unevenWall(c.left, joined.left, 0) || unevenWall(c.right, joined.right, bits.OnesCount64(c.left))
}

func unevenWall(half, joined uint64, before int) bool {
	const fill, carry = allRows * bottomRow, bottomRow << MaxLines
	for walls := (half + fill) &^ (joined + fill) & carry; walls != 0; walls &= walls - 1 {
		if (before+bits.OnesCount64(half&(walls^(walls-1))))%4 != 0 {
			return true
		}
	}
	return false
}
