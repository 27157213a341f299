package bot

import (
	"math/bits"

	"linefall/game"
)

// The network's inputs come in families. Each constant is where a family begins,
// and the next one says how large it is. A position turns on a few of each.
const (
	inShape   = 0                                       // column, and how its two neighbours look from its top
	inHeight  = inShape + modernWidth*profiles*profiles // column and height
	inRoof    = inHeight + modernWidth*25               // column, blocks over its highest hole, the hole's depth
	inDig     = inRoof + modernWidth*8*4                // holes above that hole, blocks over it, other gaps in its row
	inRows    = inDig + 4*12*2                          // rows with holes
	inMess    = inRows + 21                             // separate holes, rows with a hole and another gap
	inWell    = inMess + 12*8                           // lowest column, rows that lack only it
	inGaps    = inWell + modernWidth*9                  // empty cells of the next two rows
	inParity  = inGaps + 11*11                          // how unevenly the surface takes a chequerboard
	inMiddle  = inParity + 6                            // height under the spawn
	inLow     = inMiddle + 23                           // height and cells of a stack that might be cleared away
	inSpun    = inLow + 6*26                            // first or second slot, its kind, the wait for a T
	inSlot    = inSpun + 2*3*4                          // an unfinished slot's kind, lines and missing cells
	inChain   = inSlot + 2*2*9                          // back-to-back and combo
	inSpare   = inChain + 2*8                           // the piece in hand
	inWait    = inSpare + 8                             // kind, and when it comes
	Inputs    = inWait + 7*waits                        // how many there are
	profiles  = 18
	waits     = 20
	maxActive = 64
)

// active lists the inputs that are on.
type active struct {
	list  [maxActive]uint16
	count uint
}

func (a *active) add(input uint) {
	a.list[a.count%maxActive] = uint16(input)
	a.count++
}

// ActiveInputs appends the network's inputs that a position of the modern rules turns on.
func ActiveInputs(inputs []uint16, p *Position) []uint16 {
	st, queue := stateOf(p, nil)
	var a active
	waitForT := a.pieces(st.spare, queue, p.Bag)
	a.board(&st, waitForT)
	return append(inputs, a.list[:a.count]...)
}

// pieces describes what is to come, and returns how far off a T is, from 0 to 3.
func (a *active) pieces(spare game.Kind, queue []game.Shape, bag game.KindSet) (waitForT uint) {
	const seen = 6
	a.add(inSpare + uint(spare))
	if bag == 0 {
		bag = WholeBag
	}
	left := uint(bits.OnesCount8(uint8(bag)))
	for kind := game.I; kind < game.Grey; kind++ {
		wait := uint(len(queue)) + left + 3
		if bag.Has(kind) {
			wait = uint(len(queue)) + left/2
		}
		input := min(seen+wait, waits-1)
		for i, s := range queue {
			if s.Kind == kind {
				wait, input = uint(i), min(uint(i), seen-1)
				break
			}
		}
		a.add(inWait + uint(kind-game.I)*waits + input)
		if kind == game.T && spare != game.T {
			waitForT = min(3, (wait+2)/3)
		}
	}
	return waitForT
}

// board describes a state's stack and chain. It may change the stack.
func (a *active) board(st *state, waitForT uint) {
	f := &st.field
	var heights [modernWidth]uint
	f.measure(&heights)
	a.add(inChain + uint(bit(st.chained))*8 + min(uint(st.combo), 7))
	a.add(inMiddle + min(max(heights[3], heights[4], heights[5], heights[6]), 22))
	if top := uint(bits.Len64(f.occupied())); top < 6 {
		cells := 0
		for _, column := range f[:modernWidth] {
			cells += bits.OnesCount64(column)
		}
		a.add(inLow + top*26 + uint(cells)/2)
	}
	for i := range uint(2) {
		s, found := bestSlot(f, &heights)
		if !found {
			break
		}
		upright := uint(s.side & 1)
		if s.lines < 2 {
			a.add(inSlot + (upright*2+uint(s.lines))*9 + uint(min(s.missing, 8)))
			break
		}
		a.add(inSpun + (i*3+upright+uint(s.lines)-2)*4 + waitForT)
		s.spin(f, &heights)
	}
	a.surface(f, &heights)
	a.depths(f, &heights)
}

// profile sorts the six cells of a column from two below a given row upwards.
// If none from that row up is filled, it tells how far below the column ends.
const profile = "\x00\x01\x02\x02\x03\x03\x03\x03\x04\x04\x04\x04\x05\x05\x05\x05" +
	"\x06\x06\x06\x06\x07\x07\x07\x07\x08\x08\x08\x08\x09\x09\x09\x09" +
	"\x0a\x0a\x0a\x0a\x0b\x0b\x0b\x0b\x0c\x0c\x0c\x0c\x0d\x0d\x0d\x0d" +
	"\x0e\x0e\x0e\x0e\x0f\x0f\x0f\x0f\x10\x10\x10\x10\x11\x11\x11\x11"

func (a *active) surface(f *field, heights *[modernWidth]uint) {
	// A column at a wall looks at the next two instead.
	var around [modernWidth + 2]uint64
	for x := range modernWidth {
		around[x+1] = f[x]<<2 | 3
	}
	around[0], around[modernWidth+1] = around[3], around[modernWidth-2]
	list := (*[2 * modernWidth]uint16)(a.list[a.count:])
	var odd [2]int
	for x := range uint(modernWidth) {
		h := heights[x] & 63
		list[2*x] = uint16(inShape + (x*profiles+uint(profile[around[x]>>h&63]))*profiles + uint(profile[around[x+2]>>h&63]))
		list[2*x+1] = uint16(inHeight + x*25 + min(h, 24))
		odd[x&1] += int(h & 1)
	}
	a.count += 2 * modernWidth
	a.add(inParity + uint(max(odd[0]-odd[1], odd[1]-odd[0])))
}

// depths describes the holes and the well.
func (a *active) depths(f *field, heights *[modernWidth]uint) {
	var holes [modernWidth]uint64
	var holeRows, roofRows uint64
	lowest, holed := ^uint(0), uint(0)
	for x := range uint(modernWidth) {
		h := (1<<(heights[x]&63) - 1) &^ f[x]
		holes[x], holeRows, roofRows = h, holeRows|h, roofRows|h&(f[x]>>1)
		holed |= uint(-h>>63) << x
		lowest = min(lowest, heights[x]<<4|x)
	}
	gaps := countGaps(f)
	crowded := gaps[1] | gaps[2] | gaps[3]
	a.add(inRows + uint(min(bits.OnesCount64(holeRows), 20)))
	a.add(inMess + uint(min(bits.OnesCount64(roofRows), 11)*8+min(bits.OnesCount64(holeRows&crowded), 7)))
	for ; holed != 0; holed &= holed - 1 {
		x := uint(bits.TrailingZeros(holed))
		y := uint(bits.Len64(holes[x])) & 63
		cover := heights[x] - y - 1
		depth := uint(0)
		for deeper := holes[x] << 4 >> y; depth < 3 && deeper&(4>>depth) != 0; {
			depth++
		}
		a.add(inRoof + (x*8+min(cover, 7))*4 + depth)
		a.add(inDig + (uint(min(bits.OnesCount64(roofRows>>y), 3))*12+min(cover, 11))*2 + uint(crowded<<1>>y&1))
	}
	well, floor := lowest&15, lowest>>4&63
	ready := uint(bits.TrailingZeros64(crowded >> floor))
	a.add(inWell + well*9 + min(ready, 8))
	y := (floor + ready) & 63
	a.add(inGaps + gaps.at(y)*11 + gaps.at((y+1)&63))
}

// rowCounts holds a number for each row, one binary digit to a word.
type rowCounts [4]uint64

func (c *rowCounts) at(y uint) uint {
	return uint(c[0]>>y&1 | c[1]>>y&1<<1 | c[2]>>y&1<<2 | c[3]>>y&1<<3)
}

// countGaps counts the empty cells of all rows at once.
func countGaps(f *field) rowCounts {
	a1, a2 := addBits(^f[0], ^f[1], ^f[2])
	b1, b2 := addBits(^f[3], ^f[4], ^f[5])
	c1, c2 := addBits(^f[6], ^f[7], ^f[8])
	d1, d2 := addBits(a1, b1, c1)
	e2, e4 := addBits(a2, b2, c2)
	twos, fours := addBits(d2, e2, d1&^f[9])
	return rowCounts{d1 ^ ^f[9], twos, fours ^ e4, fours & e4}
}

func addBits(a, b, c uint64) (sum, carry uint64) { return a ^ b ^ c, a&b | c&(a^b) }
