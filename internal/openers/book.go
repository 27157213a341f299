// Package openers knows the standard first bags of the modern rules, and how each can be built from a queue.
package openers

import (
	"math/bits"
	"strings"
	"sync"

	"linefall/game"
)

// drawings holds the openers' rows from the top down. A capital marks a piece's cells,
// and "t" the T-spin that the same bag ends on. An opener's name is the text "opener.ID".
var drawings = [...]struct{ id, rows string }{
	{"tki-flat-top", "...JJJ.... L..ZZJS... LtttZZSSOO LLtIIIISOO"},
	{"tki-fonzie", ".......J.. L..ZZ.SJJJ LtttZZSSOO LLtIIIISOO"},
	{"dt-cannon-flat", "....T..... ...TTTI... ....SSIZZ. OO.SSLIJZZ OO.LLLIJJJ"},
	{"dt-cannon-upright", "....T..... ...TTTI... ....ZJILS. OO.ZZJILSS OO.ZJJILLS"},
	{"pco", "ZZ.....JJJ TZZ....OOJ TTSS...OOL TSS....LLL"},
	{"mko", "S.....Z..I SS...ZZ..I JS...ZLOOI JJJ.LLLOOI"},
	{"albatross", "...ZZ....I StttZZJJJI SStOOLLLJI .S.OOL...I"},
	{"hachispin", "......Z... I....ZZ... I.JJJZttt. ILLLJOOtSS IL...OOSS."},
	{"ms2", "IS........ ISS....T.. IJS.ZZTTOO IJJJ.ZZTOO"},
	{"gamushiro", "S......I.. SS....TI.. JS.ZZTTIOO JJJ.ZZTIOO"},
	{"honey-cup", ".SS....... SSL....T.. LLL.ZZTTOO IIII.ZZTOO"},
	{"sdpc", ".Z........ ZZ.......I Zttt...LLI OOtSSJJJLI OOSS...JLI"},
}

// Build is an opener on one side of the board. Nothing changes it.
type Build struct {
	ID       string
	Mirrored bool

	cells [game.Grey][]game.Cell // of each piece, before any row has gone
	shape game.KindSet           // the pieces of the drawing, without the T that spins

	stages [1 << game.Grey]*stage // by the set of pieces that are down
}

var book = sync.OnceValue(func() (builds []*Build) {
	for _, d := range drawings {
		builds = append(builds, newBuild(d.id, d.rows, false), newBuild(d.id, d.rows, true))
	}
	return builds
})

// All lists each opener and then its mirror image. The caller must not change the list.
func All() []*Build { return book() }

// Size returns the number of pieces in the build, without a T that spins into it.
func (b *Build) Size() int { return bits.OnesCount(uint(b.shape)) }

// Likeness counts the blocks above a floor that are of the piece that the build has there. It tells apart builds of one outline.
func (b *Build) Likeness(board *game.Board, floor int) (blocks int) {
	for kind, cells := range b.cells {
		for _, c := range cells {
			if y := int(c.Y) + floor; y < game.MaxHeight && board.At(int(c.X), y) == game.Kind(kind) {
				blocks++
			}
		}
	}
	return blocks
}

// rules returns the set that the openers are made for.
func rules() *game.Rules { return game.RulesByID("modern") }

// Suit reports whether the openers are of use under some rules.
func Suit(r *game.Rules) bool { return r.HasSpins() && r.Width() == rules().Width() }

func newBuild(id, drawing string, mirrored bool) *Build {
	b := &Build{ID: id, Mirrored: mirrored}
	if mirrored {
		drawing = strings.NewReplacer("S", "Z", "Z", "S", "J", "L", "L", "J").Replace(drawing)
	}
	rows := strings.Fields(drawing)
	for i, row := range rows {
		for x, letter := range row {
			if mirrored {
				x = len(row) - 1 - x
			}
			kind := game.T
			if letter != 't' {
				if kind, _ = game.ParseKind(letter); kind == game.None {
					continue
				}
				b.shape |= 1 << kind
			}
			b.cells[kind] = append(b.cells[kind], game.Cell{X: int8(x), Y: int8(len(rows) - 1 - i)})
		}
	}
	b.explore(0, game.Grid{})
	return b
}
