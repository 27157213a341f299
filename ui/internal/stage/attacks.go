package stage

import (
	"time"

	"linefall/game"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// shot is an attack on its way to another board, or into the player's own waiting lines.
type shot struct {
	from, to *board
	cell     game.Cell
	lines    int
	at       time.Duration
}

func (s *Stage) fire(from, to *board, lines int, now time.Duration) {
	s.shots[s.fired%len(s.shots)] = shot{from, to, from.locked, lines, now}
	s.fired++
}

// opponent returns the board that a seat's attacks are for, or nil if it takes a referee to say.
func (s *Stage) opponent(seat int) *board {
	if s.arena != nil {
		return s.arena.opponent(s)
	}
	return &s.boards[1-seat]
}

// drawMeter shows the garbage that waits, and its number, where any can come.
func (s *Stage) drawMeter(c *shell.Context, seat int) {
	if s.match.Rules().Floods() {
		drawFlood(c, s.match, seat, s.boards[seat].view)
		return
	}
	view := s.boards[seat].view
	waiting, ready := s.match.Player(seat).Incoming(s.match.Now())
	if waiting == 0 && !s.contested() {
		return
	}
	if x, y := view.Meter(waiting, ready); waiting > 0 {
		radius := max(9, view.Tile*0.62)
		drawBadge(c, waiting, x-radius+view.Tile*0.45, max(y-radius-2, view.Well.Y+radius), radius, field.Warning)
	}
}

func drawBadge(c *shell.Context, number int, x, y, radius float32, colour canvas.Color) {
	c.Disc(x, y, radius, colour.Mix(canvas.Black, 0.25))
	c.Text(c.Number(number), canvas.Rect{X: x - radius, Y: y - radius, W: 2 * radius, H: 2 * radius}, widget.Figure(radius*1.25).Aligned(canvas.Centre))
}

// drawShots flies each attack, as a comet that grows with its lines, from its clear to the meter that it fills or empties.
func (s *Stage) drawShots(c *shell.Context) {
	const flight, impact, tail = 420 * time.Millisecond, 300 * time.Millisecond, 14
	for _, shot := range s.shots {
		age := c.Now - shot.at
		if shot.at == 0 || age > flight+impact || c.Look.ReducedMotion {
			continue
		}
		source, target := shot.from.view, shot.to.view
		from := source.Cell(int(shot.cell.X), min(int(shot.cell.Y), source.Rules.Height()))
		toX, toY := target.Frame().X-target.Tile*field.MeterTiles/2, target.Well.Bottom()-target.Tile*float32(min(shot.lines, 16))/2
		size, colour := max(source.Tile, target.Tile)*(0.55+0.09*float32(min(shot.lines, 10))), field.Ember
		if shot.from == shot.to {
			colour = field.Ice
		}
		if age > flight {
			gone := float32(age-flight) / float32(impact)
			c.Arc(toX, toY, size*(1+2*gone), size*0.7, 0, 1, colour.Alpha(1-gone))
			continue
		}
		for i := tail - 1; i >= 0; i-- {
			t, fading := max(0, float32(age)/float32(flight)-0.02*float32(i)), 1-float32(i)/tail
			x := from.MidX() + (toX-from.MidX())*t
			y := from.MidY() + (toY-from.MidY())*t - 22*source.Tile*t*(1-t)
			c.Glow(x, y, size*1.6*fading, colour.Alpha(0.7*fading))
			c.Glow(x, y, size*0.6*fading, canvas.White.Alpha(fading))
		}
	}
}
