package stage

import (
	"linefall/game"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/shell"
)

// tallestPreview returns the rows that a piece can take as it is dealt.
func (s *Stage) tallestPreview() float32 {
	if s.match.Rules().Previews() > 1 {
		return 2
	}
	return 4
}

func (s *Stage) previews() int {
	if s.Trim.Bare {
		return min(s.Trim.Places, s.match.Rules().Previews())
	}
	return s.match.Rules().Previews()
}

// queueSpan returns the height of the previews, in tiles of the first.
func (s *Stage) queueSpan() float32 {
	return (s.tallestPreview() + 0.8) * (1 + laterPreviews*float32(s.previews()-1))
}

const laterPreviews = 0.76

func (s *Stage) drawNext(c *shell.Context, seat int, r canvas.Rect, tile float32) {
	c.Painter(tile).Backing(r)
	unit := r.H / s.queueSpan()
	tile = min(tile, unit)
	for i, shape := range s.match.Player(seat).Next() {
		if s.Trim.Bare && i >= s.Trim.Coming {
			break
		}
		size := float32(1)
		if i > 0 {
			size = laterPreviews
		}
		c.Painter(tile*size).Shape(s.match.Rules(), shape, r.CutTop(unit*size*(s.tallestPreview()+0.8)), canvas.White)
	}
}

func (s *Stage) drawHold(c *shell.Context, seat int, r canvas.Rect, tile float32) {
	c.Painter(tile).Backing(r)
	kind, usable := s.match.Player(seat).Hold()
	if kind == game.None {
		return
	}
	tint := canvas.White
	if !usable {
		tint = tint.Alpha(0.35)
	}
	c.Painter(tile).Shape(s.match.Rules(), game.Shape{Kind: kind}, r, tint)
}
