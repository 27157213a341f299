package scale

import (
	"slices"
	"testing"
)

func TestDegrees(t *testing.T) {
	for key, want := range map[Key][]int{
		{}:                      {59, 60, 62, 64, 65, 67, 69, 71, 72},
		{Tonic: 9, Minor: true}: {55, 57, 59, 60, 62, 64, 65, 67, 69},
		{Tonic: 3}:              {62, 63, 65, 67, 68, 70, 72, 74, 75},
		{Pentatonic: true}:      {60, 60, 62, 64, 64, 67, 69, 72, 72},
	} {
		var got []int
		for degree := -1; degree <= 7; degree++ {
			got = append(got, key.Pitch(degree))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%+v: got %v, want %v", key, got, want)
		}
	}
}

func TestAboveSkipsWhatTheKeyLacks(t *testing.T) {
	key := Key{Pentatonic: true}
	if up, down := key.Above(60, 3), key.Above(60, -1); up != 67 || down != 57 {
		t.Errorf("got %d and %d, want 67 and 57", up, down)
	}
}

func TestRelativeKeys(t *testing.T) {
	major, minor := Key{Tonic: 2}, Key{Tonic: 11, Minor: true}
	if major.AsMinor() != minor || minor.AsMinor() != minor || minor.AsMajor() != major || major.AsMajor() != major {
		t.Error("D major and B minor are not each other's relatives")
	}
}
