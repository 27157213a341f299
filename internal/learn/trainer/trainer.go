// Package trainer deals the opener trainer's tasks: a first bag from which an opener can be built,
// and a second that carries it on to its point.
package trainer

import (
	"math/rand/v2"
	"slices"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/learn/drill"
	"linefall/internal/openers"
	"linefall/internal/solver"
	"linefall/internal/task"
)

// Part is one bag of a drill.
type Part struct {
	Task  *task.Task
	Guide game.Board // where the solution puts its pieces, up to its first clear, apart from the goal's own shape
}

// point is what an opener's second bag is for.
type point uint8

const (
	noPoint point = iota // the first bag has made it
	double
	triple
	doubleThenTriple
	perfect
)

// sequel is an opener's point, and for a spin the corner of its slot's drawing, on the board that the first bag leaves.
type sequel struct {
	point        point
	left, bottom int
	flipped      bool // the drawing is mirrored, and left counts from the right
}

func sequelOf(b *openers.Build) sequel {
	s := map[string]sequel{
		"dt-cannon-flat":    {point: doubleThenTriple},
		"dt-cannon-upright": {point: doubleThenTriple},
		"pco":               {point: perfect},
		"mko":               {double, 5, 0, true},
		"albatross":         {triple, 6, 0, true},
		"hachispin":         {triple, 0, 1, false},
		"ms2":               {triple, 2, 1, false},
		"gamushiro":         {triple, 1, 1, false},
		"honey-cup":         {triple, 2, 1, false},
		"sdpc":              {double, 2, 1, true},
	}[b.ID]
	s.flipped = s.flipped != b.Mirrored
	return s
}

// Point names what a drill ends on: "double", "triple", "doubleThenTriple" or "perfect".
func Point(b *openers.Build) string {
	return [...]string{noPoint: "double", double: "double", triple: "triple", doubleThenTriple: "doubleThenTriple", perfect: "perfect"}[sequelOf(b).point]
}

// Example returns a first bag, always the same one.
func Example(b *openers.Build) *task.Task {
	d := NewDealer(b, 1)
	for len(d.parts) == 0 {
		d.dealFirst()
	}
	return d.parts[0].Task
}

// Counts reports whether a drill was done: every part passed, and no solution was watched.
func Counts(results []drill.Outcome) bool {
	return len(results) > 0 && !slices.ContainsFunc(results, func(o drill.Outcome) bool { return !o.Passed || o.Help == drill.TheSolution })
}

// ID names a build in the player's progress.
func ID(b *openers.Build) string {
	if b.Mirrored {
		return b.ID + "-mirrored"
	}
	return b.ID
}

// Mastered is the number of drills after which the guide has faded away.
const Mastered = 4

// Opacity returns how strongly to show the guide, from 0 to 1, after so many drills done. Each failure since brings some of it back.
func Opacity(done, failures int) float32 {
	return min(1, float32(Mastered-min(done, Mastered)+failures)/Mastered)
}

// Dealer shuffles bags until it has some that suit a build.
type Dealer struct {
	build  *openers.Build
	chance *rand.Rand
	parts  []Part
	board  game.Board // as the first bag leaves it
}

// NewDealer returns one that has done no work yet. The same seed deals the same drill.
func NewDealer(b *openers.Build, seed uint64) *Dealer {
	return &Dealer{build: b, chance: rand.New(rand.NewPCG(seed, 0))}
}

// Step tries one bag, and reports whether the drill is ready.
func (d *Dealer) Step() (done bool) {
	if len(d.parts) == 0 {
		d.dealFirst()
		return len(d.parts) > 0 && sequelOf(d.build).point == noPoint
	}
	d.dealSecond()
	return len(d.parts) > 1
}

// Parts returns the drill, once [Dealer.Step] has said that it is ready.
func (d *Dealer) Parts() []Part { return d.parts }

func (d *Dealer) bag() (kinds []game.Kind) {
	for _, i := range d.chance.Perm(openers.Pieces) {
		kinds = append(kinds, game.I+game.Kind(i))
	}
	return kinds
}

func (d *Dealer) dealFirst() {
	b := d.build
	t := &task.Task{ID: ID(b), Queue: d.bag(), Goal: task.Goal{Pieces: b.Size(), Shape: b.Shape()}}
	if lines := b.SpinLines(); lines > 0 {
		t.Goal.Pieces, t.Goal.Feat = t.Goal.Pieces+1, task.Feat{Lines: lines, Spin: game.FullSpin}
	}
	t.Queue = append(t.Queue, d.bag()...)[:t.QueueNeeded()]
	start := t.Start()
	if way, ok := b.Way(&start.Position); ok && len(way) >= t.Goal.Pieces {
		if part, board, ok := partOf(t, way[:t.Goal.Pieces]); ok {
			d.parts, d.board = append(d.parts, part), board
		}
	}
}

func (d *Dealer) dealSecond() {
	t := &task.Task{ID: ID(d.build) + "-2", Board: d.board, Queue: d.bag(), Hold: d.leftOver(), Goal: task.Goal{Pieces: openers.Pieces}}
	if t.Hold != game.None {
		t.Goal.Pieces++
	}
	sequel := sequelOf(d.build)
	switch sequel.point {
	case double:
		t.Goal.Feat = task.Feat{Lines: 2, Spin: game.FullSpin}
	case triple:
		t.Goal.Feat = task.Feat{Lines: 3, Spin: game.FullSpin}
	case doubleThenTriple:
		// The third bag begins with its T, so that nothing needs stacking between the two spins.
		t.Queue, t.Goal = append(t.Queue, game.T), task.Goal{Pieces: t.Goal.Pieces + 1, Lines: 5, Feat: task.Feat{Lines: 3, Spin: game.FullSpin}}
	case perfect:
		t.Goal = task.Goal{Pieces: 4, Empty: true}
	}
	t.Queue = append(t.Queue, game.O)[:t.QueueNeeded()] // any piece may begin a bag
	var line []bot.Move
	if start := t.Start(); sequel.point == perfect {
		line, _ = solver.Find(&start.Position, 20_000)
	} else {
		line = fill(start, sequel.slot())
	}
	if part, _, ok := partOf(t, line); ok {
		d.parts = append(d.parts, part)
	}
}

// leftOver returns the piece of the first bag that is still in hold, if any.
func (d *Dealer) leftOver() game.Kind {
	if first := d.parts[0].Task; first.Goal.Pieces < openers.Pieces {
		used := map[game.Kind]bool{}
		for y := range task.MaxRows {
			for x := range task.Rules().Width() {
				used[first.Goal.Shape.At(x, y)] = true
			}
		}
		for _, kind := range first.Queue {
			if !used[kind] {
				return kind
			}
		}
	}
	return game.None
}

// partOf gives a task its solution, if the line passes, and also returns the board that it leaves.
func partOf(t *task.Task, line []bot.Move) (part Part, board game.Board, ok bool) {
	state, board, cleared := t.Start(), t.Board, false
	t.Solution, part.Task = task.PressesOf(state, line), t
	for _, move := range line {
		grid := board.Grid()
		rows, _ := task.Rules().Place(&grid, move.Piece)
		for _, c := range task.Rules().Cells(move.Piece) {
			if board.Set(int(c.X), int(c.Y), move.Piece.Kind); !cleared && t.Goal.Shape.At(int(c.X), int(c.Y)) == game.None {
				part.Guide.Set(int(c.X), int(c.Y), move.Piece.Kind)
			}
		}
		board.RemoveRows(rows)
		state, cleared = state.After(move), cleared || rows != 0
	}
	status, _ := state.Verdict()
	return part, board, status == task.Passed && t.Solution != nil
}
