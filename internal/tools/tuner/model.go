package main

import (
	"encoding/binary"
	"math"
	"math/rand/v2"

	"linefall/internal/bot"
)

type units [bot.Units]float32

// model is the network in floating point, in lines of attack, while it learns.
type model [bot.Inputs]units

func randomModel(rng *rand.Rand) *model {
	m := new(model)
	for i := range m {
		for u := range m[i] {
			m[i][u] = float32(rng.NormFloat64()) * 0.03
		}
	}
	return m
}

// decodeModel reads what [bot.ParseNetwork] accepts.
func decodeModel(data []byte) *model {
	m := new(model)
	for i := range bot.Inputs * bot.Units {
		m[i/bot.Units][i%bot.Units] = float32(int16(binary.LittleEndian.Uint16(data[2*i:]))) / bot.UnitScale
	}
	return m
}

func (m *model) encode() (data []byte) {
	for i := range m {
		for _, weight := range m[i] {
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(math.Round(float64(weight)*bot.UnitScale))))
		}
	}
	return data
}

// value returns the model's answer, and sets slope to how each unit's sum moves it.
func (m *model) value(inputs []uint16, slope *units) (value float32) {
	for u := 0; u < bot.Units; u += 8 {
		var a, b, c, d, e, f, g, h float32
		for _, input := range inputs {
			w := (*[8]float32)(m[input][u:])
			a, b, c, d, e, f, g, h = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], f+w[5], g+w[6], h+w[7]
		}
		*(*[8]float32)(slope[u:]) = [8]float32{a, b, c, d, e, f, g, h}
	}
	for u, sum := range slope {
		switch {
		case sum <= 0:
			slope[u] = 0
		case u < bot.Units/2:
			slope[u] = 1
		default:
			slope[u] = -1
		}
		value += slope[u] * sum
	}
	return value
}

// nudge moves the answer for some inputs, each at its own rate.
func (m *model) nudge(inputs []uint16, slope *units, by float32, rates *[bot.Inputs]float32) {
	for u := 0; u < bot.Units; u += 8 {
		s := (*[8]float32)(slope[u:])
		a, b, c, d, e, f, g, h := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
		for _, input := range inputs {
			w, step := (*[8]float32)(m[input][u:]), by*rates[input]
			w[0] += a * step
			w[1] += b * step
			w[2] += c * step
			w[3] += d * step
			w[4] += e * step
			w[5] += f * step
			w[6] += g * step
			w[7] += h * step
		}
	}
}

// follow moves part of the way towards another model.
func (m *model) follow(other *model, part float32) {
	for i := range m {
		for u := range m[i] {
			m[i][u] += (other[i][u] - m[i][u]) * part
		}
	}
}
