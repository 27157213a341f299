package widget

import "linefall/ui/internal/canvas"

// Icon is a small white symbol.
type Icon uint32

// The icons.
const (
	ChevronLeft Icon = iota
	ChevronRight
	Pause
	Play
	StepBack
	StepForward
	Star
	ArrowDown
	Drop
	TurnRight
	TurnLeft
	Muted
	Tick
	Cross
	ChevronUp
)

type point struct{ x, y float32 }

// outlines holds each icon's polygons, on a square of side 16.
var outlines = [...][][]point{
	ChevronRight: {{{6, 2}, {12, 8}, {6, 14}, {4.3, 12.3}, {8.6, 8}, {4.3, 3.7}}},
	Pause:        {{{3, 2}, {6.5, 2}, {6.5, 14}, {3, 14}}, {{9.5, 2}, {13, 2}, {13, 14}, {9.5, 14}}},
	Play:         {{{4, 1.5}, {14.5, 8}, {4, 14.5}}},
	StepForward:  {{{2, 2}, {11, 8}, {2, 14}}, {{11.5, 2}, {14, 2}, {14, 14}, {11.5, 14}}},
	Star:         {{{8, 0.5}, {10.2, 5.6}, {15.8, 6.1}, {11.6, 9.8}, {12.8, 15.3}, {8, 12.4}, {3.2, 15.3}, {4.4, 9.8}, {0.2, 6.1}, {5.8, 5.6}}},
	ArrowDown:    {{{2, 6}, {8, 12}, {14, 6}, {12.3, 4.3}, {8, 8.6}, {3.7, 4.3}}},
	Drop:         {{{6.7, 1}, {9.3, 1}, {9.3, 6}, {13, 6}, {8, 11.5}, {3, 6}, {6.7, 6}}, {{2, 12.6}, {14, 12.6}, {14, 15}, {2, 15}}},
	TurnRight:    {{{15, 1}, {15, 7.2}, {8.8, 7.2}}},
	ChevronUp:    {{{2, 10}, {8, 4}, {14, 10}, {12.3, 11.7}, {8, 7.4}, {3.7, 11.7}}},
	Tick:         {{{1, 8.6}, {3, 6.6}, {6.2, 9.8}, {13, 3}, {15, 5}, {6.2, 13.8}}},
	Cross:        {{{2, 4}, {4, 2}, {14, 12}, {12, 14}}, {{12, 2}, {14, 4}, {4, 14}, {2, 12}}},
	Muted:        {{{0, 5.5}, {3, 5.5}, {7.5, 1.5}, {7.5, 14.5}, {3, 10.5}, {0, 10.5}}, {{10.5, 5}, {16, 10}, {15, 11}, {9.5, 6}}, {{15, 5}, {16, 6}, {10.5, 11}, {9.5, 10}}},
}

var mirrored = map[Icon]Icon{ChevronLeft: ChevronRight, StepBack: StepForward, TurnLeft: TurnRight}

// Icon draws an icon in the middle of an area.
func (k *Kit) Icon(icon Icon, r canvas.Rect, size float32, colour canvas.Color) {
	sprite := k.Sprite(canvas.Art{Name: "icon", Variant: uint32(icon), At: iconAt}, size)
	k.Stamp(sprite, r.MidX()-size/2, r.MidY()-size/2, colour)
}

func iconAt(variant uint32, x, y, size float32) canvas.Color {
	icon, p := Icon(variant), point{16 * x / size, 16 * y / size}
	if original, ok := mirrored[icon]; ok {
		icon, p.x = original, 16-p.x
	}
	if icon == TurnRight {
		// A ring, open below the arrow's head.
		squared := (p.x-8)*(p.x-8) + (p.y-8)*(p.y-8)
		if squared > 4.6*4.6 && squared < 6.9*6.9 && (p.x < 8 || p.y < 5 || p.y > 10) {
			return canvas.White
		}
	}
	for _, polygon := range outlines[icon] {
		if p.inside(polygon) {
			return canvas.White
		}
	}
	return 0
}

func (p point) inside(polygon []point) (in bool) {
	a := polygon[len(polygon)-1]
	for _, b := range polygon {
		if (a.y > p.y) != (b.y > p.y) && p.x < a.x+(b.x-a.x)*(p.y-a.y)/(b.y-a.y) {
			in = !in
		}
		a = b
	}
	return in
}
