package stage

import (
	"strings"
	"testing"
)

func TestPortraitsAreWholeAndInKnownColours(t *testing.T) {
	for i, portrait := range portraits {
		for _, half := range portrait {
			if len(half) != portraitTiles/2 || strings.Trim(half, ".IOTSZJLXW#") != "" {
				t.Errorf("portrait %d has the row %q", i, half)
			}
		}
	}
}
