package stage

import (
	"linefall/game"
	"linefall/internal/ladder"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

const portraitTiles = 10

// portraits has the left half of each face on the ladder, in the pieces' colours, with W for white and # for black.
// It is never written.
var portraits = [len(ladder.Ladder{})][portraitTiles]string{
	{"....O", "..OOO", ".OOOO", ".O#OO", "OO#OO", "OOOOL", "OZOOL", ".OOOO", "..OOO", "..L.."}, // a chick
	{".WW..", ".WZ..", ".WZ..", ".WWWW", "WWWWW", "WW#WW", "WW#WW", "WZWWZ", ".WWW#", "..WWW"}, // a rabbit
	{"...OW", "..OOW", "OOOOO", ".XXXX", "X##XX", "XXXXZ", "XXXXZ", ".XXXW", "LLXXX", "L.L.."}, // a mole with a lamp
	{"JJ...", "JWJJJ", ".JJJJ", "JJJJJ", "JW#JJ", "JJJWW", "JJWW#", "JJWWW", ".JJW#", "..JJJ"}, // a bear
	{".SSS.", "SWWWS", "SW#WS", "SSSSS", "SSSSS", "S#SSS", "SS###", ".SSZZ", "..SSS", "SSS.."}, // a frog
	{"L....", "LL...", "LWL..", "LLLLL", "LLLLL", "LL#LL", "WWLLL", ".WWWL", "..WW#", "....W"}, // a fox
	{"T....", "TTTTT", "TOOOT", "TO#OT", "TOOOL", "TTTTL", "TTWTW", "TTTWT", ".TTTT", "..LL."}, // an owl
	{"O...O", "OO.OO", ".ZZZZ", "ZZZZZ", "ZO#ZZ", "ZZZZZ", ".ZZ#Z", ".ZZZZ", "..W#W", "..ZZZ"}, // a dragon
	{"...II", "..III", ".IIII", ".IWWI", ".IW#I", "IIIII", "IIII#", ".IIII", ".IIII", ".I.I."}, // a ghost
}

func portraitColour(letter byte) canvas.Color {
	switch letter {
	case 'W':
		return widget.Ink
	case '#':
		return widget.Dark
	}
	kind, _ := game.ParseKind(rune(letter)) // a test reads every portrait
	return field.ColorOf(kind)
}

// DrawPortrait draws a CPU's face in the middle of an area, in tiles of whole pixels.
func DrawPortrait(c *shell.Context, p replay.Player, area canvas.Rect) {
	tile := max(c.Pixel(), c.Floor(min(area.W, area.H)/portraitTiles))
	left, top := c.Snap(area.MidX()-tile*portraitTiles/2), c.Snap(area.MidY()-tile*portraitTiles/2)
	size := tile
	if tile >= 6*c.Pixel() {
		size -= c.Pixel()
	}
	for y, half := range portraits[ladder.Place(p)] {
		for x := range portraitTiles {
			if letter := half[min(x, portraitTiles-1-x)]; letter != '.' {
				colour := portraitColour(letter)
				c.Shade(canvas.Rect{X: left + float32(x)*tile, Y: top + float32(y)*tile, W: size, H: size}, colour, colour.Mix(widget.Dark, 0.14))
			}
		}
	}
}
