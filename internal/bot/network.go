package bot

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"sync"
)

// The network has one hidden layer of rectified units. Its value is the sum of the
// first half of them less the sum of the second, so it needs no multiplication.
const (
	Units = 32
	// UnitScale is the weight that is worth one line of attack.
	UnitScale = 500
)

// sums holds the units as 16-bit lanes, so that one addition serves four.
type sums [Units / 4]uint64

// Network judges positions of the modern rules by the attack that is still to be
// had from them, less the risk of being buried by garbage.
type Network struct{ rows [Inputs]sums }

// trainedData is written by "tuner train".
//
//go:embed network.bin
var trainedData []byte

var trained = sync.OnceValue(func() *Network {
	n, err := ParseNetwork(trainedData)
	if err != nil {
		panic("bot: network.bin must be trained again for the present inputs: " + err.Error())
	}
	return n
})

// ParseNetwork reads each input's weight for each unit, as little-endian 16-bit integers.
func ParseNetwork(data []byte) (*Network, error) {
	if len(data) != Inputs*Units*2 {
		return nil, fmt.Errorf("a network has %d bytes, not %d", Inputs*Units*2, len(data))
	}
	n := new(Network)
	for i := range Inputs * Units {
		weight := int16(binary.LittleEndian.Uint16(data[2*i:]))
		n.rows[i/Units][i%Units/4] += uint64(weight) << (i % 4 * 16)
	}
	return n, nil
}

// A lane holds its sum plus this much, so it never borrows from its neighbour,
// and its top bit says whether the sum is positive.
const laneZero = 0x8000_8000_8000_8000

func zeroSums() sums {
	return sums{laneZero, laneZero, laneZero, laneZero, laneZero, laneZero, laneZero, laneZero}
}

// add returns the sums with some inputs turned on.
func (n *Network) add(to *sums, inputs *active) sums {
	a, b, c, d, e, f, g, h := to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]
	for _, input := range inputs.list[:inputs.count] {
		row := &n.rows[input]
		a, b, c, d = a+row[0], b+row[1], c+row[2], d+row[3]
		e, f, g, h = e+row[4], f+row[5], g+row[6], h+row[7]
	}
	return sums{a, b, c, d, e, f, g, h}
}

func (s *sums) value() int32 {
	good := widen(rectify(s[0])+rectify(s[1])) + widen(rectify(s[2])+rectify(s[3]))
	bad := widen(rectify(s[4])+rectify(s[5])) + widen(rectify(s[6])+rectify(s[7]))
	return (int32(good) + int32(good>>32) - int32(bad) - int32(bad>>32)) * (Line / UnitScale)
}

func rectify(lanes uint64) uint64 {
	positive := lanes & laneZero
	return lanes & (positive - positive>>15)
}

// widen adds four lanes of 16 bits into two of 32.
func widen(lanes uint64) uint64 {
	const even = 0x0000_ffff_0000_ffff
	return lanes&even + lanes>>16&even
}
