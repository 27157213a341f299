package learn

import (
	"time"

	"linefall/game"
	"linefall/internal/learn/drill"
	"linefall/internal/reward"
	"linefall/internal/task"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/field"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Reel is a small board that plays a task's solution over and over. It rests on one picture
// until it is woken, again a while after that, and always under reduced motion.
type Reel struct {
	task         *task.Task
	film         *drill.Film // made when it is first drawn
	began, until time.Duration
}

// NewReel returns a reel at rest.
func NewReel(t *task.Task) *Reel { return &Reel{task: t} }

func (r *Reel) load() *drill.Film {
	if r.film == nil {
		r.film = drill.NewFilm(r.task)
	}
	return r.film
}

// Wake sets it playing from the start, or keeps it playing. Call it at each sign of life.
func (r *Reel) Wake(now time.Duration) {
	const awake = 12 * time.Second
	if now >= r.until {
		r.began = now
	}
	// It stops at the picture that it rests on.
	film := r.load()
	loop, poster := time.Duration(len(film.Frames))*drill.FrameTime, time.Duration(film.Poster)*drill.FrameTime
	r.until = r.began + (now+awake-r.began)/loop*loop + poster
	if r.until <= now+awake/2 {
		r.until += loop
	}
}

// PlayIf is for every frame of a reel among many, of which only the one that is lit should move.
// It takes the time of the last sign of life.
func (r *Reel) PlayIf(lit bool, stirred time.Duration) {
	if !lit {
		r.until = 0
	} else {
		r.Wake(stirred)
	}
}

func (r *Reel) frame(c *shell.Context) (frame *drill.Frame, moving bool) {
	film := r.load()
	if c.Look.ReducedMotion || c.Now >= r.until {
		return &film.Frames[film.Poster], false
	}
	return &film.Frames[int((c.Now-r.began)/drill.FrameTime)%len(film.Frames)], true
}

// Draw fits the board alone into an area, and returns its place.
func (r *Reel) Draw(c *shell.Context, area canvas.Rect) field.View {
	frame, _ := r.frame(c)
	if r.task.Waiting > 0 {
		area = area.Inset(area.W*0.07, 0)
	}
	v := field.Crop(c.Canvas, c.Look, task.Rules(), r.film.Rows, area)
	v.Empty()
	drawGoal(v, r.task, &frame.State, &frame.Board, 1)
	v.Stack(&frame.Board, canvas.White)
	v.FullRows(frame.Full, 0.7)
	if piece := frame.Piece; piece.Kind != game.None {
		v.Ghost(new(frame.Board.Grid()), piece)
		v.Blocks(piece.Kind, v.Rules.Cells(piece), canvas.White)
		v.Contour(v.Rules.Cells(piece), 0, canvas.White)
	}
	if r.task.Waiting > 0 {
		waiting := min(frame.State.Position.Incoming, r.film.Rows)
		v.Meter(waiting, waiting)
	}
	return v
}

// DrawWithKeys adds the keys under the board, lit as they are pressed, and names each clear.
// Where the solution uses hold, or has more than one piece, it shows those at the side.
func (r *Reel) DrawWithKeys(c *shell.Context, school *School, area canvas.Rect) {
	const boxTiles, gap = 2.6, 6
	frame, moving := r.frame(c)
	queued := len(r.task.Queue) > 1 || !r.task.NoHold
	across := 10 + 2*float32(field.Rim)
	if queued {
		across += boxTiles
	}
	down := float32(r.film.Rows) + 2*field.Rim
	tile := min(34, (area.W-gap)/across, (area.H-keysHeight-gap)/down)
	area = area.Centred(area.W, down*tile+keysHeight+gap)
	keys := area.CutBottom(keysHeight)
	area.CutBottom(gap)
	area = area.Centred(across*tile+gap, area.H)
	var side canvas.Rect
	if queued {
		side = area.CutRight(boxTiles * tile)
		area.CutRight(gap)
	}
	v := r.Draw(c, area)
	if side.Y, side.H = v.Frame().Y, v.Frame().H; queued {
		r.drawQueue(c, side, frame, tile)
	}
	if clear := frame.Clear; reward.Of(clear) != reward.Nothing {
		name := c.Clear(clear)
		if clear.Perfect {
			name = c.Say("clear.perfect")
		}
		colour := field.RungColour(reward.Of(clear)).Mix(canvas.White, 0.35)
		c.Text(name, v.Well.Inset(4, 0).Moved(0, 3*tile-v.Well.H/2), widget.Strong(max(12, tile*0.9)).In(colour).Aligned(canvas.Centre))
	}
	lit := frame.Lit
	if !moving {
		lit = -1
	}
	school.drawKeys(c, keys, frame.Keys, lit, canvas.Centre)
}

func (r *Reel) drawQueue(c *shell.Context, side canvas.Rect, frame *drill.Frame, tile float32) {
	p, each := &frame.State.Position, tile*1.5
	box := func(heading string, places int) canvas.Rect {
		box := side.CutTop(22 + each*float32(places))
		side.CutTop(5)
		c.Round(box, 7, 0x07091aec)
		c.NarrowHeading(heading, box.CutTop(20))
		c.Painter(tile).Backing(box)
		return box
	}
	if !r.task.NoHold {
		if place := box(c.Say("hud.hold"), 1); p.Hold != game.None {
			c.Painter(tile*0.52).Shape(p.Rules, game.Shape{Kind: p.Hold}, place, canvas.White)
		}
	}
	if places := min(len(r.task.Queue)-1, 3, int((side.H-22)/each)); places > 0 {
		place := box(c.Say("hud.next"), places)
		for _, shape := range p.Next[:min(places, len(p.Next))] {
			c.Painter(tile*0.52).Shape(p.Rules, shape, place.CutTop(each), canvas.White)
		}
	}
}
