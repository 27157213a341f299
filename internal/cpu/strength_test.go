package cpu

import "testing"

func TestAStrengthLiesBetweenTheLevels(t *testing.T) {
	for strength, want := range map[int][3]int{-5: {2200, 694, 300}, 50: {2200, 400, 260}, 100: {2200, 100, 220}, 150: {1900, 73, 150}, 775: {330, 1, 1}, 900: {300, 0, 0}} {
		s := skillAt(strength)
		if got := [3]int{int(s.pieceTime / 1000), s.slips, s.oversights}; got != want || s.manner != nil {
			t.Errorf("strength %d has time, slips and oversights %v, want %v", strength, got, want)
		}
	}
}
