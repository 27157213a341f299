package study

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/review"
	"linefall/ui/internal/field"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/stage"
	"linefall/ui/internal/widget"
)

// Board is one seat in one round of an online match. As a request, it asks for its review.
type Board struct {
	shell.Destination
	Whole       *replay.Replay
	Round, Seat int
}

// OwnBoard returns the board that an online match stands for by itself.
func OwnBoard(r *replay.Replay) Board {
	return Board{Whole: r, Round: len(r.Online.Rounds) - 1, Seat: max(0, r.Online.Own)}
}

func (b Board) round() *replay.OnlineRound { return &b.Whole.Online.Rounds[b.Round] }

func (b Board) caption(c *shell.Context) string {
	return c.Dotted(c.Shortened(c.Contender(b.Whole.Online, b.Seat), 130, widget.Body()), c.Say("hud.round", c.Number(b.Round+1)))
}

// viewKeys returns the board that the player has stepped to, which is mostly the same.
func (b Board) viewKeys(c *shell.Context, bar *widget.Bar) Board {
	match := b.Whole.Online
	if bar.Key(widget.Key(ebiten.KeyTab, input.RB), c.Say("review.other")) {
		b.Seat = (b.Seat + 1) % len(match.Seats)
	}
	if len(match.Rounds) > 1 && bar.Key(widget.Key(ebiten.KeyN, input.RT), c.Say("round.next")) {
		b.Round = (b.Round + 1) % len(match.Rounds)
	}
	return b
}

// NewBoardReview fails if the replay is not true.
func NewBoardReview(b Board, runs Runs) (shell.Screen, error) {
	v, err := review.NewOnline(b.Whole.Online, b.Round, b.Seat)
	if err != nil {
		return nil, err
	}
	return &reviewScreen{replay: b.round().Boards[b.Seat], board: &b, runs: runs, review: v}, nil
}

// onlineRound plays all of a round's boards in step with the one that the viewer features.
type onlineRound struct {
	Board
	tapes  []*replay.Viewer // by seat
	arena  *stage.Arena
	wins   []int // before this round
	events []game.Event
}

func newOnlineRound(b Board) (*onlineRound, error) {
	match := b.Whole.Online
	r := &onlineRound{Board: b, wins: (&replay.OnlineMatch{Seats: match.Seats, Rounds: match.Rounds[:b.Round]}).Wins()}
	var boards []*game.Match
	for _, board := range b.round().Boards {
		tape, err := replay.NewViewer(board)
		if err != nil {
			return nil, err
		}
		r.tapes, boards = append(r.tapes, tape), append(boards, tape.Match())
	}
	r.arena = stage.NewArena(boards, match.Goal, b.Seat)
	return r, nil
}

// follow brings the other boards to the featured one's moment: by playing on, or else by a jump.
func (r *onlineRound) follow(c *shell.Context, playing bool) {
	featured := r.tapes[r.Seat]
	to := featured.Match().Now()
	if to >= featured.Duration() && r.Seat == r.round().Winner {
		to = math.MaxInt64 // a loser's board may have run a moment longer
	}
	for seat, tape := range r.tapes {
		switch to := min(to, tape.Duration()); {
		case to == tape.Match().Now():
		case playing && to > tape.Match().Now():
			r.events = tape.Advance(to, r.events[:0])
			r.arena.Stage(seat).React(c, r.events)
		default:
			tape.Seek(to)
			r.arena.Stage(seat).ClearEffects()
		}
	}
	standing := 0
	for seat := range r.tapes {
		if !r.isOut(seat) {
			standing++
		}
	}
	for seat := range r.tapes {
		is := stage.Contender{Player: r.Whole.Online.Seats[seat], Name: c.Contender(r.Whole.Online, seat), Wins: r.wins[seat]}
		switch {
		case seat == r.round().Winner && standing <= 1 && (standing == 0 || !r.isOut(seat)):
			is.Wins++
			is.Outcome, is.Verdict = field.Succeeded, c.Either(is.Wins >= r.arena.Goal, "hud.winner", "hud.roundWon")
		case r.isOut(seat):
			is.Outcome, is.Verdict = field.KnockedOut, c.Verdict(r.round().Fates[seat])
		}
		r.arena.Tell(c, seat, is, playing)
	}
}

func (r *onlineRound) isOut(seat int) bool {
	return r.round().Fates[seat] != replay.Standing && r.tapes[seat].Match().Now() >= r.tapes[seat].Duration()
}

// showBoard features another seat at the same moment, or starts another round.
func (v *viewer) showBoard(c *shell.Context, b Board) {
	if v.online == nil || v.online.Round != b.Round {
		round, err := newOnlineRound(b)
		if c.Failed(err, "notice.cannotOpen", c.Say("result.replay")) {
			return
		}
		v.online = round
	}
	r := v.online
	r.Board, r.arena.Featured = b, b.Seat
	v.tape, v.stage, v.paused = r.tapes[b.Seat], r.arena.Stage(b.Seat), false
	v.stage.Title = c.Dotted(c.Say("friends.online"), c.Say("hud.round", c.Number(b.Round+1)))
	r.follow(c, false)
}

// viewBoardKeys lets the viewer step through an online match's seats and rounds.
func (v *viewer) viewBoardKeys(c *shell.Context, bar *widget.Bar) {
	b := v.online.viewKeys(c, bar)
	if seat, clicked := v.online.arena.SeatAt(c); clicked {
		b.Seat = seat
	}
	if b != v.online.Board {
		v.showBoard(c, b)
	}
}
