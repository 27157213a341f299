package score

import (
	"fmt"
	"slices"
	"strings"
)

// Layers is a set of the layers that a score's parts belong to.
type Layers uint16

// The layers. Either Menu or one stage is on, and the others come on top.
const (
	Menu Layers = 1 << iota
	Stage1
	Stage2
	Stage3
	Stage4
	Entry // the first bar of a higher stage
	Combo
	Tense
	Frantic // always with Tense

	Stages = Stage1 | Stage2 | Stage3 | Stage4
)

var layerNames = []string{"menu", "1", "2", "3", "4", "entry", "combo", "tense", "frantic"}

func parseLayers(list string) (layers Layers, err error) {
	for name := range strings.SplitSeq(list, ",") {
		i := slices.Index(layerNames, name)
		if i < 0 {
			return 0, fmt.Errorf("unknown layer %q", name)
		}
		layers |= 1 << i
	}
	return layers, nil
}
