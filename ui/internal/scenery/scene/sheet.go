package scene

// box is an area of a scene.
type box struct{ left, top, right, bottom float32 }

func around(x, y, dx, dy float32) box { return box{x - dx, y - dy, x + dx, y + dy} }

// A layer paints its part of the sheet's column, for each column between its edges.
type layer struct {
	left, right float32
	paint       func()
}

// A group is layers from the back to the front.
type group struct {
	layers    []layer
	near      []layer // those that reach the columns up to nearUntil
	nearUntil float32
}

// A crowd is a group whose members are still being laid out.
type crowd struct {
	*group
	next, count int
	member      func(i int)
}

// sheet is a scene as layers. It is painted column by column, from the left, and holds only one column of light.
type sheet struct {
	Frame
	pixel  float32 // the size of one
	x      float32 // of the column
	column []rgb

	open    *group // takes new layers
	waiting []crowd
}

//go:noinline
func (s *sheet) add(left, right float32, paint func()) {
	if right >= s.Left && left <= s.Right {
		s.open.layers = append(s.open.layers, layer{left, right, paint})
	}
}

// many has each of n things add its layers at this depth. They are called later, a few at a time.
//
//go:noinline
func (s *sheet) many(n int, member func(i int)) {
	g := &group{nearUntil: s.Left}
	s.waiting = append(s.waiting, crowd{group: g, count: n, member: member})
	s.add(s.Left, s.Right, func() { s.paintGroup(g) })
}

// layOut calls some of the things that wait.
func (s *sheet) layOut() {
	const mostAtOnce = 200
	c := s.waiting[0]
	s.open = c.group
	for enough := len(c.layers) + mostAtOnce; c.next < c.count && len(c.layers) < enough; c.next++ {
		c.member(c.next)
	}
	if s.waiting[0] = c; c.next == c.count {
		s.waiting = s.waiting[1:]
	}
}

func (s *sheet) paintGroup(g *group) {
	const lookAhead = 24 // columns
	if s.x > g.nearUntil {
		g.near, g.nearUntil = g.near[:0], s.x+lookAhead*s.pixel
		for _, l := range g.layers {
			if l.right >= s.x && l.left <= g.nearUntil {
				g.near = append(g.near, l)
			}
		}
	}
	for _, l := range g.near {
		if l.left <= s.x && s.x <= l.right {
			l.paint()
		}
	}
}

// span returns the column's pixels between two heights, and the y of the first.
func (s *sheet) span(top, bottom float32) (pixels []rgb, y float32) {
	height := float32(len(s.column))
	from, to := int(clamp(top)*height), min(int(clamp(bottom)*height)+1, len(s.column))
	return s.column[from:max(from, to)], (float32(from) + 0.5) * s.pixel
}

// band is the whole width between two heights.
func (s *sheet) band(top, bottom float32) box { return box{s.Left, top, s.Right, bottom} }

// cover returns how much of a pixel lies in a shape, from how far its middle is outside the edge.
func (s *sheet) cover(outside float32) float32 { return clamp(0.5 - outside/s.pixel) }
