package synth

import (
	"math"
	"sync"
)

// wave is the shape of one cycle.
type wave uint8

const (
	sine   wave = iota
	mellow      // a few soft overtones
	hollow      // odd overtones, like a clarinet
	bright      // a sawtooth with its edge taken off
	wiry        // a string plucked near the bridge
	sharp       // a sawtooth with its edge on
	narrow      // a pulse, high for a quarter of the time
	noise       // no cycle: filtered noise around the pitch
)

// overtone returns the strength of the nth harmonic.
func (w wave) overtone(n int) float64 {
	h := float64(n)
	switch {
	case n == 1:
		return 1
	case w == mellow:
		return 1.5 * math.Exp(-0.3*h) / h
	case w == hollow && n%2 == 1:
		return math.Exp(-0.09*h) / h
	case w == bright:
		return math.Exp(-0.07*h) / h
	case w == wiry:
		return 2.2 * math.Sin(h*math.Pi/7.3) * math.Exp(-0.06*h) / h
	case w == sharp:
		return math.Exp(-0.025*h) / h
	case w == narrow:
		return math.Sqrt2 * math.Sin(h*math.Pi/4) * math.Exp(-0.08*h) / h
	}
	return 0
}

const (
	tableBits    = 12
	tableSize    = 1 << tableBits
	bandCount    = 6 // tables of 1, 2, 4, ... 32 harmonics
	highestHertz = 18000
)

// table is one cycle, in such fine steps that it is read without interpolation.
type table [tableSize]float32

type bands [bandCount]table

// tables builds each wave when its first note sounds, not at start-up.
var tables = func() (all [noise]func() *bands) {
	sines := sync.OnceValue(func() *table {
		t := new(table)
		for i := range t {
			t[i] = float32(math.Sin(2 * math.Pi * float64(i) / tableSize))
		}
		return t
	})
	for w := range noise {
		all[w] = sync.OnceValue(func() *bands { return w.bands(sines()) })
	}
	return all
}()

// bands adds up the harmonics, and scales every band alike to a peak of 1.
func (w wave) bands(sines *table) *bands {
	b := new(bands)
	var sum table
	var peak float32
	n := 1
	for band := range b {
		for ; n <= 1<<band; n++ {
			strength := float32(w.overtone(n))
			for i := 0; i < tableSize && strength != 0; i++ {
				sum[i] += strength * sines[i*n&(tableSize-1)]
			}
		}
		b[band] = sum
		for _, v := range &sum {
			if v > peak { // the two halves of a cycle mirror each other
				peak = v
			}
		}
	}
	for band := range b {
		for i := range b[band] {
			b[band][i] /= peak
		}
	}
	return b
}

// tableFor returns the richest table that does not alias at this frequency.
func (w wave) tableFor(hz float64) *table {
	band := bandCount - 1
	for band > 0 && hz*float64(int(1)<<band) > highestHertz {
		band--
	}
	return &tables[w]()[band]
}
