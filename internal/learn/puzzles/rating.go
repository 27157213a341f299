package puzzles

import "math"

// Rating is a player's strength, as in Glickman's Glicko-2. The zero value stands for [NewRating].
type Rating struct {
	Value      float64 `json:"value"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

const (
	firstValue      = 800 // low, so that the first puzzles are ones that a newcomer can solve
	firstDeviation  = 300
	firstVolatility = 0.06
	sureDeviation   = 110
	puzzleDeviation = 100 // a puzzle's rating is only an estimate

	lowest, highest = 100, 3500

	scale = 173.7178 // points to one unit of Glicko-2's own scale
	tau   = 0.5      // how fast the volatility may change
)

// NewRating returns the rating of someone who has tried no puzzle.
func NewRating() Rating { return Rating{firstValue, firstDeviation, firstVolatility} }

// sound replaces what no play can lead to, as a damaged file may hold.
func (r Rating) sound() Rating {
	if r.Value >= lowest && r.Value <= highest && r.Deviation > 0 && r.Deviation <= 350 && r.Volatility > 0 && r.Volatility < 1 {
		return r
	}
	return NewRating()
}

// Points returns the rating as it is shown.
func (r Rating) Points() int { return int(math.Round(r.sound().Value)) }

// Provisional reports whether too few puzzles have been tried for the rating to mean much.
func (r Rating) Provisional() bool { return r.sound().Deviation > sureDeviation }

// After returns the rating after a first try at a puzzle with the given rating.
func (r Rating) After(puzzle int, solved bool) Rating {
	played := result{value: float64(puzzle), deviation: puzzleDeviation}
	if solved {
		played.score = 1
	}
	r = r.sound().rated(played)
	r.Value, r.Deviation = min(max(r.Value, lowest), highest), min(r.Deviation, firstDeviation)
	return r
}

// result is one game: the opponent's rating, and 1 for a win.
type result struct{ value, deviation, score float64 }

// rated returns the rating after one rating period.
func (r Rating) rated(results ...result) Rating {
	var information, surprise float64
	for _, o := range results {
		g := 1 / math.Sqrt(1+3*square(o.deviation/scale/math.Pi))
		expected := 1 / (1 + math.Exp(-g*(r.Value-o.value)/scale))
		information += g * g * expected * (1 - expected)
		surprise += g * (o.score - expected)
	}
	variance := square(r.Deviation / scale)
	volatility := nextVolatility(r.Volatility, variance+1/information, surprise/information)
	variance = 1 / (1/(variance+square(volatility)) + information)
	return Rating{r.Value + scale*variance*surprise, scale * math.Sqrt(variance), volatility}
}

// nextVolatility is the paper's fifth step, where spread is φ² + v. It finds the root of f by the Illinois method.
func nextVolatility(volatility, spread, delta float64) float64 {
	start, excess := math.Log(square(volatility)), square(delta)-spread
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(excess-e)/(2*square(spread+e)) - (x-start)/square(tau)
	}
	a, b := start, start-tau
	if excess > 0 {
		b = math.Log(excess)
	}
	for excess <= 0 && f(b) < 0 {
		b -= tau
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > 1e-6; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

func square(x float64) float64 { return x * x }
