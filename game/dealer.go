package game

import "math/bits"

// random is SplitMix64: small, and the same on every machine.
type random uint64

// Each use of chance has a stream of its own, so that garbage cannot change the pieces.
const (
	pieceStream = iota
	garbageStream
	streams
)

func newRandom(seed uint64, round, stream int) random {
	r := random(seed)
	r = random(r.next() + uint64(round*streams+stream))
	return random(r.next())
}

func (r *random) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (r *random) below(n int) int {
	high, _ := bits.Mul64(r.next(), uint64(n))
	return int(high)
}

// KindSet is a set of kinds: bit k stands for Kind k.
type KindSet uint8

const allSeven KindSet = 0xfe

// Has reports whether the kind is in the set.
func (s KindSet) Has(k Kind) bool { return s>>k&1 != 0 }

func (s KindSet) size() int { return bits.OnesCount8(uint8(s)) }

// Dealer is a way of choosing pieces that a set-up can ask for.
type Dealer int

// The dealers.
const (
	Bags       Dealer = iota // one of each piece, shuffled
	DoubleBags               // two of each
	FewRepeats               // a piece that would come twice running is drawn once more
	PureChance
)

// dealing is a [Dealer], or a way that only a rule set has.
type dealing uint8

const (
	sevenBag dealing = iota
	doubleBag
	rerollRepeats
	anyPiece
	anyPieceThenFacing
	anyFacing
)

// dealer hands out the given pieces, and then draws its own.
type dealer struct {
	given  []Shape // never written, so copies may share it
	chance random
	bag    KindSet // what is left of the current bag
	twice  KindSet // those of which it still has two
	last   Kind
}

func (d *dealer) deal(r *Rules) (s Shape) {
	if len(d.given) > 0 {
		s, d.given = d.given[0], d.given[1:]
	} else {
		s = d.draw(r)
	}
	d.last = s.Kind
	return s
}

func (d *dealer) draw(r *Rules) Shape {
	switch r.deal {
	case sevenBag:
		if d.bag == 0 {
			d.bag = r.kinds()
		}
		kind := d.oneOf(d.bag)
		d.bag &^= 1 << kind
		return Shape{Kind: kind}
	case doubleBag:
		return Shape{Kind: d.fromDoubleBag(r)}
	case rerollRepeats:
		if kind := I + Kind(d.chance.below(8)); r.Facings(kind) > 0 && kind != d.last {
			return Shape{Kind: kind}
		}
	case anyPieceThenFacing:
		kind := d.oneOf(allSeven)
		return Shape{kind, uint8(d.chance.below(r.Facings(kind)))}
	case anyFacing:
		for {
			if s := (Shape{d.oneOf(allSeven), uint8(d.chance.below(4))}); r.hasShape(s) {
				return s
			}
		}
	}
	return Shape{Kind: d.oneOf(r.kinds())}
}

func (d *dealer) fromDoubleBag(r *Rules) Kind {
	if d.bag == 0 {
		d.bag, d.twice = r.kinds(), r.kinds()
	}
	from := d.bag
	if spare := d.twice.size(); d.chance.below(d.bag.size()+spare) < spare {
		from = d.twice
	}
	kind := d.oneOf(from)
	if d.twice.Has(kind) {
		d.twice &^= 1 << kind
	} else {
		d.bag &^= 1 << kind
	}
	return kind
}

// kinds returns those that the set has.
func (r *Rules) kinds() (set KindSet) {
	for kind := I; kind < Grey; kind++ {
		if r.Facings(kind) > 0 {
			set |= 1 << kind
		}
	}
	return set
}

func (d *dealer) oneOf(set KindSet) Kind {
	for range d.chance.below(set.size()) {
		set &= set - 1
	}
	return Kind(bits.TrailingZeros8(uint8(set)))
}
