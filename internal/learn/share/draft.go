package share

import (
	"errors"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/job"
	"linefall/internal/solver"
	"linefall/internal/task"
)

// id is that of every shared task. No progress is kept under it.
const id = "shared"

// Aim is what a puzzle that is being made asks for.
type Aim string

// The aims.
const (
	Lines   Aim = "lines"
	Quad    Aim = "quad"
	Spin    Aim = "spin"
	Perfect Aim = "perfect"
	Attack  Aim = "attack"
	Combo   Aim = "combo"
	Clean   Aim = "clean"
)

// Aims lists them all.
func Aims() []Aim { return []Aim{Lines, Quad, Spin, Perfect, Attack, Combo, Clean} }

// Amounts returns the least and the most that an aim can ask for. They are the same if it has no amount.
func (a Aim) Amounts() (least, most int) {
	switch a {
	case Lines:
		return 1, 10
	case Spin:
		return 1, 3
	case Attack:
		return 1, 20
	case Combo:
		return 2, MostPieces
	}
	return 0, 0
}

// MostPieces is the most that a puzzle made here may allow.
const MostPieces = 10

// The causes for which a position cannot become a puzzle.
var (
	ErrOtherRules = errors.New("puzzles are played under the modern rules")
	ErrBoard      = errors.New("the stack reaches the top, or has a full row")
)

// Draft is a position and the goal that its author has chosen so far.
type Draft struct {
	Aim            Aim
	Amount, Pieces int

	position task.Task
}

// NewDraft takes a match's present board, hold and pieces to come.
func NewDraft(m *game.Match) (*Draft, error) {
	if !solver.Covers(m.Rules()) {
		return nil, ErrOtherRules
	}
	from := m.Handover(0)
	d := &Draft{Aim: Lines, Amount: 1, Pieces: 3, position: task.Task{ID: id, Board: from.Board, Hold: from.Hold, NoHold: !m.Rules().Has(game.Hold)}}
	for _, shape := range from.Queue[:MostPieces+1] {
		d.position.Queue = append(d.position.Queue, shape.Kind)
	}
	if d.Task().Validate() != nil {
		return nil, ErrBoard
	}
	return d, nil
}

// Task returns the puzzle as it stands, without a solution.
func (d *Draft) Task() *task.Task {
	t := d.position
	g := &t.Goal
	switch g.Pieces = d.Pieces; d.Aim {
	case Lines:
		g.Lines = d.Amount
	case Quad:
		g.Feat.Lines = 4
	case Spin:
		g.Feat = task.Feat{Lines: d.Amount, Spin: game.FullSpin}
	case Perfect:
		g.Empty = true
	case Attack:
		g.Attack = d.Amount
	case Combo:
		g.Combo = d.Amount
	case Clean:
		g.All, g.Covered = true, game.With(0)
	}
	t.Queue = t.Queue[:t.QueueNeeded()]
	return &t
}

// Standing is what is known about whether a puzzle can be solved. Only one that can is shared.
type Standing uint8

// The standings.
const (
	Looking Standing = iota
	Solvable
	Impossible
	Unproven // the search gave up, so its author must solve it
)

// Proof looks for a task's solution in the background.
type Proof struct {
	task   *task.Task
	work   *job.Search
	found  Standing   // written by the work
	line   []bot.Move // likewise
	byHand bool
}

// Prove starts to look. The proof gives the task its solution once there is one.
func Prove(t *task.Task, jobs *job.Owner) *Proof {
	const slice, slices, solverSlice = 1000, 3000, 3000
	p, start := &Proof{task: t, found: Unproven}, t.Start()
	if status, _ := start.Verdict(); status == task.Failed {
		p.found = Impossible
		p.work = jobs.Search(job.Awaited, func() bool { return true })
		return p
	}
	search, done := task.NewSearch(start), 0
	var perfect *solver.Search // far quicker at what it does, but it knows no half turns
	if t.Goal.Empty {
		perfect = solver.New(solver.InSight(&start.Position))
	}
	p.work = jobs.Search(job.Awaited, func() bool {
		if done++; perfect != nil && perfect.Work(solverSlice) {
			if line := solver.Moves(start.Position, perfect.Line()); len(line) > 0 && len(line) <= t.Goal.Pieces && task.PressesOf(start, line) != nil {
				p.found, p.line = Solvable, line
				return true
			}
			perfect = nil
		}
		if !search.Work(slice) {
			return done == slices
		}
		if p.line = search.Line(); p.line != nil {
			p.found = Solvable
		} else if search.Hopeless() {
			p.found = Impossible
		}
		return true
	})
	return p
}

// Standing returns what is known so far.
func (p *Proof) Standing() Standing {
	switch {
	case p.byHand:
		return Solvable
	case !p.work.Done():
		return Looking
	case p.found == Solvable && p.task.Solution == nil:
		p.task.Solution = task.PressesOf(p.task.Start(), p.line)
	}
	return p.found
}

// Accept takes a line with which the author has passed the task, unless it has a move that help could not show.
func (p *Proof) Accept(line []bot.Move) {
	if steps := task.PressesOf(p.task.Start(), line); steps != nil {
		p.work.Cancel()
		p.task.Solution, p.byHand = steps, true
	}
}

// Cancel stops the search.
func (p *Proof) Cancel() { p.work.Cancel() }
