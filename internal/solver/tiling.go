package solver

import (
	"cmp"
	"math/bits"
	"slices"
	"sync"

	"linefall/game"
)

// tally counts pieces: byte k is for Kind k.
type tally uint64

func one(k game.Kind) tally { return 1 << (k % 8 * 8) }

func (t tally) of(k game.Kind) int { return int(t >> (k % 8 * 8) & 0xff) }

func (t tally) total() int { return int(t * 0x0101010101010101 >> 56) }

// mirrored swaps S with Z, and J with L.
func (t tally) mirrored() tally {
	const firsts = 0xff<<(8*game.S) | 0xff<<(8*game.J)
	return t&(1<<(8*game.S)-1) | t&firsts<<8 | t>>8&firsts
}

// tile is a piece as it lies in the field before any row has cleared: its rows may have others between them.
type tile struct {
	shape uint64
	kind  game.Kind
}

// tileSet has a bit for each tile of a list.
type tileSet [3]uint64

// tilesAt is the tiles whose first column begins in one row.
type tilesAt struct {
	list []tile
	fit  [4][1 << MaxLines]tileSet // by column of the tile, and the cells that the field has there
}

var allTiles = sync.OnceValue(func() *[MaxLines]tilesAt {
	var all [MaxLines]tilesAt
	for kind := game.I; kind < game.Grey; kind++ {
		for facing, o := range &modernOutlines()[kind] {
			for rows := uint(1); rows <= allRows && o.sameAs == facing; rows++ {
				if bits.OnesCount(rows) == o.height {
					shape := spread(o.shape, rows)
					at := &all[bits.TrailingZeros64(shape)]
					at.list = append(at.list, tile{shape, kind})
				}
			}
		}
	}
	for y := range all {
		all[y].index()
	}
	return &all
})

// spread lays a shape's rows on the given ones.
func spread(shape uint64, rows uint) (result uint64) {
	for ; rows != 0; rows &= rows - 1 {
		result |= shape & bottomRow << bits.TrailingZeros(rows)
		shape >>= 1
	}
	return result
}

func (at *tilesAt) index() {
	// Whole pieces come first, as they are the likeliest to lead to a filling.
	gaps := func(t tile) int {
		rows := cells{left: t.shape}.rows()
		return bits.Len64(rows) - bits.TrailingZeros64(rows) - bits.OnesCount64(rows)
	}
	slices.SortStableFunc(at.list, func(a, b tile) int { return cmp.Compare(gaps(a), gaps(b)) })
	for x := range at.fit {
		fit := &at.fit[x]
		for i, t := range at.list {
			fit[uint8(t.shape>>(x*columnBits))][i/64] |= 1 << (i % 64)
		}
		for y := range MaxLines {
			for column := range fit {
				if column>>y&1 != 0 {
					for word, tiles := range fit[column&^(1<<y)] {
						fit[column][word] |= tiles
					}
				}
			}
		}
	}
}

const (
	tilingPatience   = 1000 // nodes, after which a field is let through unproven
	fewestRemembered = 3    // pieces; fewer are quicker to try than to look up
)

// tiler tells whether a field can be cut into the pieces that are left, whatever their order and however
// they would get there. That is far cheaper than playing them, and most fields fail it.
type tiler struct {
	tiles  *[MaxLines]tilesAt
	known  memo[bool]
	nodes  int
	giveUp int
}

// mayFill is false only if no choice of n pieces from the pool fills the field.
func (t *tiler) mayFill(field cells, pool tally, n int) bool {
	t.giveUp = t.nodes + tilingPatience
	// Whatever bars a filling is met soonest from the end that has the least room.
	const end = 1<<(4*columnBits) - 1
	if mirrored := field.mirrored().trimmed(); bits.OnesCount64(mirrored.left&end) < bits.OnesCount64(field.trimmed().left&end) {
		field, pool = mirrored, pool.mirrored()
	}
	return stripesAllow(field, pool, n) && t.fills(field, pool, n)
}

// stripesAllow compares the cells of the even and the odd columns, which no clear changes.
// J and L always fill two more of one sort, T may, and I may fill four more.
func stripesAllow(field cells, pool tally, n int) bool {
	const even = allRows * (1 | 1<<(2*columnBits) | 1<<(4*columnBits))
	lead := field.and(cells{even, halfMask &^ even}).count() - 2*n
	hooks := pool.of(game.J) + pool.of(game.L)
	if max(lead, -lead) > hooks+pool.of(game.T)+2*pool.of(game.I) {
		return false
	}
	fewest, most := max(0, n-(pool.total()-hooks)), min(hooks, n)
	return pool.of(game.T) > 0 || fewest != most || (lead+most)%2 == 0
}

// fills tries each tile that covers the field's first cell.
func (t *tiler) fills(field cells, pool tally, n int) bool {
	field = field.trimmed()
	key := state{field, pool}
	if n >= fewestRemembered {
		if known := t.known.find(key); known != nil {
			return *known
		}
	}
	if t.nodes++; t.nodes > t.giveUp {
		return true
	}
	filled := t.tryTiles(&t.tiles[bits.TrailingZeros64(field.left)], field, pool, n)
	if n >= fewestRemembered && t.nodes <= t.giveUp {
		t.known.add(key, filled)
	}
	return filled
}

func (t *tiler) tryTiles(at *tilesAt, field cells, pool tally, n int) bool {
	a, b := &at.fit[0][uint8(field.left)], &at.fit[1][uint8(field.left>>columnBits)]
	c, d := &at.fit[2][uint8(field.left>>(2*columnBits))], &at.fit[3][uint8(field.left>>(3*columnBits))]
	for word := range a {
		for fitting := a[word] & b[word] & c[word] & d[word]; fitting != 0; fitting &= fitting - 1 {
			tile := &at.list[word*64+bits.TrailingZeros64(fitting)]
			if pool.of(tile.kind) == 0 {
				continue
			}
			rest := cells{field.left &^ tile.shape, field.right}
			if n == 1 || !rest.splitsUnevenly() && t.fills(rest, pool-one(tile.kind), n-1) {
				return true
			}
		}
	}
	return false
}
