package field

import (
	"math/bits"

	"linefall/game"
	"linefall/ui/internal/canvas"
)

// veil knows how old each block is, for a game whose stack fades. It goes by the match's time, which a pause stops.
type veil struct {
	since       game.Time // blocks that it has not seen arrive count from here
	begun       bool
	now, before arrivals // the latter for the board that still has its full rows
}

type arrivals [game.MaxHeight][game.MaxWidth]game.Time

func (w *veil) hear(m *game.Match, e game.Event) {
	switch e.Type {
	case game.Locked:
		for _, c := range m.Rules().Cells(e.Piece) {
			w.now[c.Y][c.X] = e.At
		}
		w.before = w.now
		for rows := e.Rows; rows != 0; {
			top := bits.Len64(rows) - 1
			copy(w.now[top:], w.now[top+1:])
			rows &^= 1 << top
		}
	case game.Rose:
		risen := min(e.Count, game.MaxHeight)
		copy(w.now[risen:], w.now[:])
		for y := range risen {
			for x := range w.now[y] {
				w.now[y][x] = e.At
			}
		}
	case game.Wiped, game.RoundStarted:
		w.since = e.At
	}
}

// visible returns how much is left to see, from 1 to 0, of a block of that age in a stack that fades after some time.
func visible(age, fade game.Time) float32 {
	const afterglow = 150 * game.Millisecond
	return max(0, min(1, float32(fade+afterglow-age)/float32(fade/3+afterglow)))
}

// drawStack draws the locked blocks, as far as the game lets them be seen. A clear earns a glimpse of them all.
func (fx *Effects) drawStack(v View, m *game.Match, b *game.Board, arrived *arrivals) {
	const glimpse, faint = 500 * game.Millisecond, 0.3
	fade, w := m.Setup().Overrides.Fade, &fx.veil
	if !fade.Set {
		v.Stack(b, canvas.White)
		return
	}
	if !w.begun {
		w.begun, w.since = true, m.Now() // so a game that is continued shows its stack until it runs again
	}
	var least float32
	if fx.SeeThrough {
		least = faint
	} else if fx.clear.Rows != 0 {
		least = faint * max(0, 1-float32(m.Now()-fx.clear.At)/float32(glimpse))
	}
	oldest := max(w.since, m.Now()-m.Clock())
	v.FadedStack(b, func(x, y int) float32 { return max(least, visible(m.Now()-max(oldest, arrived[y][x]), fade.Value)) })
}

// FadedStack draws each locked block as strongly as a function says. A well's walls never fade.
func (v View) FadedStack(b *game.Board, strength func(x, y int) float32) {
	left, width := v.Rules.Well()
	for y := 0; v.shows(y); y++ {
		for x := range v.Rules.Width() {
			kind, alpha := b.At(x, y), float32(1)
			if kind != game.None && x >= left && x < left+width {
				alpha = strength(x, y)
			}
			if at := v.Cell(x, y); kind != game.None && alpha > 0 {
				v.block(kind, locked, at.X, at.Y, canvas.White.Alpha(alpha))
			}
		}
	}
}
