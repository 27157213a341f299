package drill

import (
	"slices"
	"time"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/finesse"
	"linefall/internal/play"
)

// Hint is what help has to say about the falling piece.
type Hint struct {
	Help    Help
	Move    bot.Move
	Keys    []finesse.Step // for this piece, once the solution has been shown
	Looking bool           // a search is under way, so there is no move yet
	Lost    bool           // no way on from here is known
}

// NextHelp returns the step that [Desk.AskForHelp] would give, or NoHelp if there is none to be had now.
func (d *Desk) NextHelp() Help {
	switch {
	case d.terms.NoHelp || d.phase != Trying && d.phase != Failed:
		return NoHelp
	case d.help == NoHelp && d.item.Task.NoHold:
		return ThePlace // there is no choice of piece
	}
	return min(d.help+1, TheSolution)
}

// AskForHelp gives one more step, which then stays for the rest of the task.
// It is from the present position if a way on is known, and otherwise from the start.
func (d *Desk) AskForHelp(now time.Duration) error {
	next := d.NextHelp()
	if next == NoHelp {
		return nil
	}
	if d.phase == Failed {
		if err := d.startOver(now); err != nil {
			return err
		}
	}
	d.now, d.help, d.guide.asked, d.guide.show = now, next, true, next == TheSolution
	return d.giveHelp()
}

func (d *Desk) giveHelp() error {
	g := &d.guide
	if !g.asked || g.job != nil {
		return nil
	}
	// A count of presses cannot be taken up midway.
	begun := g.from.Pieces > 0 || !g.from.Position.CanHold && !d.item.Task.NoHold
	if g.way.steps == nil && begun || g.show && d.item.Task.Goal.Finesse {
		if err := d.Retry(d.now); err != nil {
			return err
		}
		if g.asked = true; g.job != nil {
			return nil
		}
	}
	if g.asked = false; g.show && g.way.steps != nil {
		d.backToTurn(d.now)
		d.phase, d.pilot = Showing, pilot{steps: g.way.steps, due: d.now + beforeAPiece}
		d.gate.shut(d.now)
	}
	return nil
}

func (d *Desk) backToTurn(now time.Duration) {
	d.phase = Vacant // the game lets go of its buttons, which is no part of the try
	if !d.item.Task.Goal.Finesse {
		d.game.Restore(d.turn.mark, now)
		*d.try = d.turn.try
	}
	d.phase = Trying
}

// endShow gives the player the position from which the solution was played.
func (d *Desk) endShow(now time.Duration) error {
	if d.item.Task.Goal.Finesse {
		return d.startOver(now)
	}
	d.backToTurn(now)
	return nil
}

// Hint returns the help that has been asked for, while the player has the pieces.
func (d *Desk) Hint() Hint {
	g := &d.guide
	switch {
	case d.phase != Trying || d.help == NoHelp:
		return Hint{}
	case g.way.steps == nil:
		return Hint{Help: d.help, Looking: g.job != nil, Lost: g.job == nil}
	case d.help == TheSolution && !(g.way.found && d.item.Task.Goal.Finesse):
		keys, _ := piecesKeys(g.way.steps, 0)
		return Hint{Help: d.help, Move: g.way.first, Keys: keys}
	}
	return Hint{Help: d.help, Move: g.way.first}
}

// Shown returns the keys for the piece that the solution is placing, and which was pressed last, or -1.
func (d *Desk) Shown() (keys []finesse.Step, lit int) {
	p := &d.pilot
	if p.between {
		keys, _ = piecesKeys(p.steps, p.next)
		return keys, -1
	}
	keys, first := piecesKeys(p.steps, max(0, p.next-1))
	return keys, p.next - 1 - first
}

// ShownAll reports whether the solution has placed its last piece.
func (d *Desk) ShownAll() bool { return d.pilot.next == len(d.pilot.steps) }

// piecesKeys returns the steps of the piece to which one of them belongs, and the index of its first.
func piecesKeys(steps []finesse.Step, i int) (keys []finesse.Step, first int) {
	for first = i; first > 0 && steps[first-1].Button != game.Hard; {
		first--
	}
	keys = steps[first:]
	if last := slices.IndexFunc(keys, func(s finesse.Step) bool { return s.Button == game.Hard }); last >= 0 {
		keys = keys[:last+1]
	}
	return keys, first
}

// The pace of a solution.
const (
	beforeAPiece = 550 * time.Millisecond
	afterAPress  = 380 * time.Millisecond
	afterTheLast = 1400 * time.Millisecond
)

// pilot presses a solution's keys. It watches the piece, so that any handling will do.
type pilot struct {
	steps   []finesse.Step
	next    int
	due     time.Duration
	holding bool // the last step's key is down
	between bool // two pieces
}

// fly reports whether the solution has been played, and seen.
func (p *pilot) fly(g *play.Game, now time.Duration) (done bool) {
	if p.next > 0 && carries(g.Match(), p.steps[p.next-1]) {
		if !p.holding { // as after a pause
			g.Press(now, 0, p.steps[p.next-1].Button, true)
		}
		p.holding, p.due = true, now+afterAPress
		return false
	}
	if p.holding {
		g.Press(now, 0, p.steps[p.next-1].Button, false)
		p.holding = false
	}
	switch {
	case now < p.due:
	case p.next == len(p.steps):
		return true
	case p.next > 0 && p.steps[p.next-1].Button == game.Hard && !p.between:
		p.between, p.due = true, now+beforeAPiece
	default:
		g.Press(now, 0, p.steps[p.next].Button, true)
		p.next, p.holding, p.between, p.due = p.next+1, true, false, now+afterAPress
		if step := p.steps[p.next-1]; !carries(g.Match(), step) {
			g.Press(now, 0, step.Button, false)
			p.holding = false
		}
		if p.next == len(p.steps) {
			p.due = now + afterTheLast
		}
	}
	return false
}

// carries reports whether a step is one that holds its key, and the falling piece can go further that way.
func carries(m *game.Match, step finesse.Step) bool {
	piece, _ := m.Player(0).Piece()
	switch {
	case step.Button == game.Soft:
		piece = piece.Moved(0, -1)
	case !step.ToWall:
		return false
	case step.Button == game.Left:
		piece = piece.Moved(-1, 0)
	default:
		piece = piece.Moved(1, 0)
	}
	return m.Rules().Fits(new(m.Player(0).Board().Grid()), piece)
}
