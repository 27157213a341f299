package puzzles

import (
	"math"
	"testing"
)

// The paper rounds at every step, and so is a unit off in its last digits.
func TestGlickmansExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.rated(result{1400, 30, 1}, result{1550, 100, 0}, result{1700, 300, 0})
	if math.Abs(got.Value-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v, want 1464.06, 151.52 and 0.05999", got)
	}
}

func TestUnsoundRatingsStartAfresh(t *testing.T) {
	for _, r := range []Rating{{}, {math.NaN(), 50, 0.06}, {1500, -1, 0.06}, {1e300, 50, 0.06}, {1500, 50, 0}} {
		if got, want := r.After(1000, true), NewRating().After(1000, true); got != want || r.Points() != firstValue {
			t.Errorf("%+v became %+v, want %+v", r, got, want)
		}
	}
}

func TestRatingMovesWithTheResultAndStaysSound(t *testing.T) {
	for _, solved := range []bool{true, false} {
		r := NewRating()
		for range 2000 {
			next := r.After(r.Points(), solved)
			if next != next.sound() || solved && next.Value < r.Value || !solved && next.Value > r.Value {
				t.Fatalf("solved %v: %+v became %+v", solved, r, next)
			}
			r = next
		}
	}
}
