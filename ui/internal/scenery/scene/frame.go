package scene

import "image"

// Frame is the part of a scene that a picture shows. In a scene y runs from 0 at the top
// to 1 at the foot, and x, in the same measure, from 0 in the middle.
type Frame struct {
	Left, Right float32
	half        float32 // of the width that the scene is laid out for
}

// Frame returns what a picture of the given size shows. A narrow one shows the scene's best part, not all of it squeezed.
func (s *Scene) Frame(size image.Point) Frame {
	const narrowest = 0.72
	shown := float32(size.X) / float32(size.Y) / 2
	f := Frame{half: max(shown, narrowest)}
	middle := max(shown-f.half, min(s.focus*f.aside(), f.half-shown))
	f.Left, f.Right = middle-shown, middle+shown
	return f
}

// aside returns the x of the middle of the room to the right of the board and its panels.
func (f Frame) aside() float32 {
	const panels = 0.43
	return (panels + f.half) / 2
}

// across returns the x at a part of the way from the left edge to the right, with a margin beyond each.
func (f Frame) across(part float32) float32 { return (2*part - 1) * (f.half + 0.05) }

// outward is 0 behind the board and 1 at the edges.
func (f Frame) outward(x float32) float32 { return smooth(0.15, f.half, abs(x)) }

// spread returns how many things fill the width as densely as n fill a square, up to that of the widest monitors.
func (f Frame) spread(n int) int { return int(float32(n) * 2 * min(f.half, 1.8)) }
