package game

import (
	"slices"
	"strings"
)

// ruleSets is filled once and never written again.
var ruleSets = []*Rules{modern(), classic(), nineteen(), corner(), pivot(), wide(), nudge()}

// consoleFrame is one frame at 60.0988 Hz.
const consoleFrame Time = 16639

func modern() *Rules {
	r := &Rules{
		id: "modern", width: 10, height: 20, headroom: 2, previews: maxPreviews,
		buttons: setOf(Left, Right, Soft, Hard, CW, CCW, Half, Hold),
		pictures: drawn([Grey]string{
			I: "..../XXXX/..../.... ..X./..X./..X./..X. ..../..../XXXX/.... .X../.X../.X../.X..",
			O: ".XX/.XX .XX/.XX .XX/.XX .XX/.XX",
			T: ".X./XXX/... .X./.XX/.X. .../XXX/.X. .X./XX./.X.",
			S: ".XX/XX./... .X./.XX/..X .../.XX/XX. X../XX./.X.",
			Z: "XX./.XX/... ..X/.XX/.X. .../XX./.XX .X./XX./X..",
			J: "X../XXX/... .XX/.X./.X. .../XXX/..X .X./.X./XX.",
			L: "..X/XXX/... .X./.X./.XX .../XXX/X.. XX./.X./.X.",
		}),
		spawn: Cell{3, 21}, stepDown: true, deal: sevenBag,
		firstLevel: 1, lastStart: 30,
		// (0.8 - 0.007 (level-1)) ^ (level-1) seconds.
		gravity: []Time{
			1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152,
			42976, 28218, 18153, 11439, 7059, 4264, 2520, 1457, 824, 0,
		},
		level:     func(start, lines int) int { return max(start, 1+lines/10) },
		lineGoals: []int{150, 0},
		lockDelay: 500 * Millisecond,
		spins:     true,
		scoring: scoring{
			points: [3][]int{{0, 100, 300, 500, 800}, {100, 200, 400}, {400, 800, 1200, 1600}},
			attack: [3][]int{{0, 0, 1, 2, 4}, {0, 0, 1}, {0, 2, 4, 6}},
			chains: true, softRow: 1, hardRow: 2,
			factor: func(before, _ int) int { return before },
		},
		garbage: garbageRules{cancels: true, wait: 333 * Millisecond, perLock: 8},
		lockOut: true,
	}
	r.kicks = srsKicks()
	return r
}

// srsKicks lists, for each facing, the offsets of a clockwise, an anticlockwise and a half turn.
func srsKicks() (kicks [Grey][4][3][]Cell) {
	for _, k := range []Kind{T, S, Z, J, L} {
		kicks[k] = [4][3][]Cell{{
			{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
			{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
			{{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}},
		}, {
			{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
			{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
			{{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}},
		}, {
			{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
			{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
			{{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}},
		}, {
			{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
			{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
			{{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}},
		}}
	}
	kicks[I] = [4][3][]Cell{{
		{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
		{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
		{{0, 0}, {0, 1}},
	}, {
		{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
		{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
		{{0, 0}, {1, 0}},
	}, {
		{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
		{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
		{{0, 0}, {0, -1}},
	}, {
		{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
		{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
		{{0, 0}, {-1, 0}},
	}}
	kicks[O] = sidewaysKicks(0)[O]
	return kicks
}

// sidewaysKicks gives every turn the same offsets, in columns.
func sidewaysKicks(columns ...int8) (kicks [Grey][4][3][]Cell) {
	var offsets []Cell
	for _, x := range columns {
		offsets = append(offsets, Cell{x, 0})
	}
	for kind := range kicks {
		for facing := range kicks[kind] {
			kicks[kind][facing] = [3][]Cell{offsets, offsets, offsets}
		}
	}
	return kicks
}

func classic() *Rules {
	r := retro("classic", 10, 20, Cell{3, 21}, rerollRepeats, [Grey]string{
		// The pivot is the middle of a 5 × 5 picture.
		I: "//XXXX. ..X../..X../..X../..X..",
		O: "//.XX../.XX..",
		T: "//.XXX./..X.. /..X../.XX../..X.. /..X../.XXX. /..X../..XX./..X..",
		S: "//..XX./.XX.. /..X../..XX./...X.",
		Z: "//.XX../..XX. /...X./..XX./..X..",
		J: "//.XXX./...X. /..X../..X../.XX.. /.X.../.XXX. /..XX./..X../..X..",
		L: "//.XXX./.X... /.XX../..X../..X.. /...X./.XXX. /..X../..X../..XX.",
	})
	r.buttons = setOf(Left, Right, Soft, CW, CCW)
	r.console = true
	r.entryDelays = frames(10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18)
	r.clearDelay = 18 * consoleFrame
	r.level = func(start, lines int) int {
		firstRise := min(10*start+10, max(100, 10*start-50))
		if lines < firstRise {
			return start
		}
		return start + 1 + (lines-firstRise)/10
	}
	r.scoring.points[NoSpin] = []int{0, 40, 100, 300, 1200}
	r.scoring.factor = func(_, after int) int { return after + 1 }
	r.scoring.softRow = 1
	return r
}

// retro returns what the sets without lock delay have in common.
func retro(id string, width, height int, spawn Cell, deal dealing, pictures [Grey]string) *Rules {
	return &Rules{
		id: id, width: width, height: height, headroom: 2, previews: 1,
		buttons:  setOf(Left, Right, Soft, Hard, CW, CCW),
		pictures: drawn(pictures), kicks: sidewaysKicks(0), spawn: spawn, deal: deal,
		firstLevel: 0, lastStart: 19,
		gravity:    frames(48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1),
		level:      func(start, lines int) int { return start + lines/10 },
		lineGoals:  []int{0},
		clearDelay: 250 * Millisecond, softEachPiece: true,
		scoring: scoring{
			points: [3][]int{{0, 10, 30, 50, 100}},
			attack: [3][]int{{0, 1, 2, 3, 4}},
			factor: func(_, _ int) int { return 1 },
		},
		garbage: garbageRules{perLock: maxWaiting, holeEachRow: true},
	}
}

func nineteen() *Rules {
	r := retro("nineteen", 10, 16, Cell{3, 18}, anyFacing, [Grey]string{
		I: ".X/.X/.X/.X /XXXX",
		O: "/.XX/.XX",
		T: ".X./XXX .X./.XX/.X. /XXX/.X. .X/XX/.X",
		S: ".X./.XX/..X /.XX/XX.",
		Z: "..X/.XX/.X. /.XX./..XX",
		J: ".X/.X/XX /X../XXX .XX/.X./.X. /XXX/..X",
		L: "X./X./XX /XXX/X.. XX/.X/.X /..X/XXX",
	})
	r.headroom, r.restAbove = 0, true
	return r
}

// cornerPictures have no margin, so a turn keeps the blocks' own top-left corner.
func cornerPictures() [Grey]string {
	return [Grey]string{
		I: "XXXX X/X/X/X",
		O: "XX/XX",
		T: ".X./XXX X./XX/X. XXX/.X. .X/XX/.X",
		S: ".XX/XX. X./XX/.X",
		Z: "XX./.XX .X/XX/X.",
		J: "X../XXX XX/X./X. XXX/..X .X/.X/XX",
		L: "..X/XXX X./X./XX XXX/X.. XX/.X/.X",
	}
}

func corner() *Rules {
	return retro("corner", 10, 22, Cell{4, 21}, anyPieceThenFacing, cornerPictures())
}

func pivot() *Rules {
	return retro("pivot", 10, 20, Cell{3, 20}, anyPiece, [Grey]string{
		I: "/..X../..X../..X../..X.. //XXXX. ..X../..X../..X../..X.. //.XXXX",
		O: "//.XX../.XX..",
		T: "/..X../.XX../..X.. /..X../.XXX. /..X../..XX./..X.. //.XXX./..X..",
		S: "/..X../..XX./...X. //..XX./.XX.. /.X.../.XX../..X.. /..XX./.XX..",
		Z: "/..X../.XX../.X... /.XX../..XX. /...X./..XX./..X.. //.XX../..XX.",
		J: "/..X../..X../.XX.. /.X.../.XXX. /..XX./..X../..X.. //.XXX./...X.",
		L: "//.XX../..X../..X.. /..X../XXX.. ..X../..X../..XX. //..XXX/..X..",
	})
}

func wide() *Rules {
	pictures := cornerPictures()
	pictures[I], pictures[T] = "X/X/X/X XXXX", ""
	return retro("wide", 13, 24, Cell{5, 23}, anyFacing, pictures)
}

func nudge() *Rules {
	r := retro("nudge", 10, 22, Cell{3, 21}, anyPiece, [Grey]string{
		I: "/XXXX .X/.X/.X/.X",
		O: "/.XX/.XX",
		T: ".X./XXX .X./.XX/.X. /XXX/.X. .X/XX/.X",
		S: "/..XX/.XX. .X./.XX/..X",
		Z: "/XX./.XX ..X/.XX/.X.",
		J: "..X/..X/.XX /.X../.XXX /.XX/.X./.X. /XXX/..X",
		L: ".X./.X./.XX /.XXX/.X.. /.XX/..X/..X /..X/XXX",
	})
	r.kicks = sidewaysKicks(0, -1, 1, -2, 2)
	return r
}

// drawn reads each kind's pictures: clockwise, split by spaces, with rows split by "/".
func drawn(kinds [Grey]string) (pictures [Grey][][4]Cell) {
	for kind, text := range kinds {
		for picture := range strings.FieldsSeq(text) {
			var cells []Cell
			for y, row := range strings.Split(picture, "/") {
				for x, mark := range row {
					if mark == 'X' {
						cells = append(cells, Cell{int8(x), int8(-y)})
					}
				}
			}
			slices.SortFunc(cells, compareCells)
			pictures[kind] = append(pictures[kind], [4]Cell(cells))
		}
	}
	return pictures
}

func frames(counts ...Time) []Time {
	for i := range counts {
		counts[i] *= consoleFrame
	}
	return counts
}
