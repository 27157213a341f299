package review

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/lang"
	"linefall/internal/replay"
)

func TestEverySetAndMode(t *testing.T) {
	for _, id := range game.RuleIDs() {
		rules := game.RulesByID(id)
		for _, mode := range game.Modes() {
			if !mode.Suits(rules) {
				continue
			}
			r := play(t, setupOf(id, mode, 3), 24, atRandom(3))
			v := reviewed(t, r)
			if counts := v.Counts(); v.Total() != r.Result.Players[0].Pieces || len(v.pieces) != v.Total() || counts[Mistake]+counts[Blunder] == 0 {
				t.Fatalf("%s %s: %d pieces have the grades %v", id, mode, v.Total(), counts)
			}
			for i, p := range v.pieces {
				if fault := faultOf(rules, &p); fault != "" {
					t.Errorf("%s %s, piece %d: %s: %+v\n%s", id, mode, i, fault, p.Reasons, picture(rules, &p))
				}
			}
		}
	}
}

func faultOf(r *game.Rules, p *Placement) string {
	same := r.Cells(p.Best.Piece) == r.Cells(p.Played.Piece) && p.Best.Spin == p.Played.Spin
	switch {
	case (p.Grade >= Inaccuracy) != (len(p.Reasons) > 0):
		return "the grade and its reasons disagree"
	case same != (p.Grade == Best):
		return "the grade and the better move disagree"
	case p.Position < 0 || p.Position > 100:
		return "the position is off the scale"
	case len(p.Line) == 0 || p.Line[0] != Step{p.Board, p.Best}:
		return "the line does not start with the better move"
	}
	for _, step := range p.Line {
		if grid := step.Board.Grid(); !r.Fits(&grid, step.Move.Piece) || r.Dropped(&grid, step.Move.Piece) != step.Move.Piece {
			return "a piece of the line does not rest on its board"
		}
	}
	// Without a clear, the cells covered are simply the growth in covered cells.
	grid := p.Board.Grid()
	before := bot.CountCovered(&grid)
	if rows, _ := r.Place(&grid, p.Played.Piece); rows == 0 {
		for _, reason := range p.Reasons {
			if reason.Kind == Covers && reason.Count != bot.CountCovered(&grid)-before {
				return "the count of covered cells is wrong"
			}
		}
	}
	return ""
}

func TestSlicesDoNotMatter(t *testing.T) {
	r := play(t, setupOf("modern", game.Marathon, 1), 14, sloppily(1))
	whole := reviewed(t, r)
	for _, nodes := range []int{1, 777} {
		v := ungraded(t, r, 0)
		for graded := 0; !v.Work(nodes, v.keep); graded = len(v.pieces) {
			if len(v.pieces) > graded+1 {
				t.Fatalf("%d nodes graded %d pieces", nodes, len(v.pieces)-graded)
			}
		}
		if !reflect.DeepEqual(v.pieces, whole.pieces) {
			t.Errorf("slices of %d nodes give another review", nodes)
		}
	}
}

func TestHiddenPiecesDoNotMatter(t *testing.T) {
	var first []Placement
	for _, queue := range []string{"SZOTJLIIII", "SZOTJLSSZZ"} {
		setup, played, _ := scene(t, queue, ".**....... **........")
		p := graded(t, setup, played)
		first = append(first, p)
	}
	if !reflect.DeepEqual(first[0], first[1]) {
		t.Error("pieces beyond the previews change the grading")
	}
}

// graded reviews a game of one piece, dropped into its place.
func graded(t *testing.T, setup game.Setup, played game.Piece) Placement {
	t.Helper()
	return reviewed(t, play(t, setup, 1, placing(t, played))).pieces[0]
}

func placing(t *testing.T, played game.Piece) chooser {
	return func(m *game.Match, drops []drop) drop {
		i := slices.IndexFunc(drops, func(d drop) bool { return m.Rules().Cells(d.piece) == m.Rules().Cells(played) })
		if i < 0 {
			t.Fatalf("%v cannot be dropped into place", played)
		}
		return drops[i]
	}
}

func TestGradesFollowTheAim(t *testing.T) {
	const (
		burn = "*......... *......... *XXXXXXXXX *XXXXXXXXX XXXXXXXXX. XXXXXXXXX."
		slot = ".......*.. XXXX..***. XXX...XXXX XXXX.XXXXX"
		hole = "........** ........** XXXXXXXXX. XXXXXXXXX. XXXXXXXXX. XXXXXXXXX."
	)
	for _, c := range []struct {
		mode        game.Mode
		queue, rows string
		least, most Grade
	}{
		{game.Sprint, "ITOLJS", burn, Best, Good},
		{game.Sprint, "LIOTJS", "XXXXXXXX** XXXXXXXXX* XXXXXXXXX* XXXXXXXXX.", Best, Good},
		{game.Marathon, "LIOTJS", "XXXXXXXX** XXXXXXXXX* XXXXXXXXX* XXXXXXXXX.", Best, Inaccuracy},
		{game.Marathon, "TOILJS", slot, Best, Inaccuracy},
		{game.Ultra, "TOILJS", slot, Inaccuracy, Mistake},
		{game.Marathon, "OITLJS", hole, Mistake, Blunder},
		{game.Sprint, "OITLJS", hole, Mistake, Blunder},
	} {
		setup, played, _ := scene(t, c.queue, c.rows)
		setup.Mode, setup.Goal = c.mode, c.mode.Goals(game.RulesByID("modern"))[0]
		if p := graded(t, setup, played); p.Grade < c.least || p.Grade > c.most {
			t.Errorf("%s: %s is graded %s: %s", c.mode, c.rows, p.Grade, p.Sentence(lang.Load("en")))
		}
	}
}

func TestCleanClearsAreNoMistakeInDig(t *testing.T) {
	clears := 0
	for seed := range uint64(3) {
		v := reviewed(t, play(t, setupOf("modern", game.Dig, seed), 40, tidily))
		for _, p := range v.pieces {
			grid := p.Board.Grid()
			if d := damageOf(v.Rules(), &grid, p.Played.Piece); d.covers == 0 {
				if rows, _ := v.Rules().Place(&grid, p.Played.Piece); rows != 0 {
					if clears++; p.Grade >= Mistake {
						t.Errorf("graded %s:\n%s", p.Grade, picture(v.Rules(), &p))
					}
				}
			}
		}
	}
	if clears < 20 {
		t.Errorf("only %d clears were looked at", clears)
	}
}

func TestFinishing(t *testing.T) {
	// The first piece clears 19 rows, all but the last line of the goal.
	full := strings.Repeat(" XXXXXXXXXX", 19)
	for rows, want := range map[string]string{
		"**........ **XXXXXXXX XX.XXXXXXX .XXXXXXXXX": "",
		"..pp...... bbpp...... bbXXXXXXXX XX.XXXXXXX": "This misses the clear that would finish the game.",
	} {
		after, played, best := scene(t, "O", rows)
		setup := setupOf("modern", game.Sprint, 1)
		setup.Goal, setup.Queue = 20, slices.Repeat(after.Queue, 8)
		setup.Board, _ = game.ParseBoard(strings.Fields(full), 10)
		v := reviewed(t, play(t, setup, 2, tidily))
		turn := v.turns.at(1)
		if turn.Stats.Lines != 19 {
			t.Fatalf("%d lines are cleared", turn.Stats.Lines)
		}
		turn.Start.Board = after.Board
		var g grading
		g.reset(v.Review.aim, allMeans, turn, bot.Move{Piece: played}, nil)
		g.work(math.MaxInt32)
		p := g.result
		if got := p.Sentence(lang.Load("en")); got != want || (want == "") != (p.Grade == Best) || v.Rules().Cells(p.Best.Piece) != v.Rules().Cells(best) {
			t.Errorf("%s is graded %s, with %q", rows, p.Grade, got)
		}
	}
}

func retried(t testing.TB, v *whole, index int, played game.Piece) Placement {
	t.Helper()
	a := v.Retry(index, played, game.NoSpin)
	if a == nil {
		t.Fatalf("%v is refused at piece %d", played, index)
	}
	for !a.Work(5000) {
	}
	return a.Placement()
}

func TestForcedLossStandsApart(t *testing.T) {
	setup, played, _ := scene(t, "OOOOOOOO", "....**.... ....**.... "+strings.Repeat("X.XXXXXX.X ", 20))
	v := reviewed(t, play(t, setup, 1, placing(t, played)))
	if p := v.pieces[0]; !p.Forced || p.Grade != Best || p.Position != 0 || v.Accuracy() != 100 {
		t.Errorf("forced %v, grade %s, position %d, accuracy %d", p.Forced, p.Grade, p.Position, v.Accuracy())
	}
}

func TestNoRoom(t *testing.T) {
	// Only the two columns at the right can take an O.
	setup, played, _ := scene(t, "OOOOOOOO", ".......**. .......**. "+strings.Repeat("XXXXXXXX.. ", 19))
	p := graded(t, setup, played)
	if want := "This leaves too little room for the next pieces and covers 19 empty cells."; p.Grade != Blunder || p.Sentence(lang.Load("en")) != want {
		t.Errorf("graded %s: %s", p.Grade, p.Sentence(lang.Load("en")))
	}
}

func TestAdviceIsWithinReachOfGravity(t *testing.T) {
	for level, wantQuad := range map[int]bool{0: true, 19: false} {
		setup := setupOf("classic", game.Marathon, 1)
		setup.Level, setup.Queue = level, []game.Shape{{Kind: game.I}, {Kind: game.O}}
		setup.Board, _ = game.ParseBoard(slices.Repeat([]string{".XXXXXXXXX"}, 11), 10)
		p := reviewed(t, play(t, setup, 1, func(_ *game.Match, drops []drop) drop { return drops[0] })).pieces[0]
		if quad := game.RulesByID("classic").Cells(p.Best.Piece)[0] == (game.Cell{}); quad != wantQuad {
			t.Errorf("level %d: the far well is advised: %v", level, quad)
		}
	}
}

func TestReachAgreesWithTheBotWhenTimeIsNoLimit(t *testing.T) {
	for _, id := range game.RuleIDs() {
		v, _ := New(play(t, setupOf(id, game.Zen, 2), 40, atRandom(2)), 0)
		if v.aim.slides != (id == "modern") {
			t.Errorf("%s: lock delay is %v", id, v.aim.slides)
		}
		for i := range v.Total() {
			p := v.aim.position(v.turns.at(i))
			p.CanHold = false
			got, want := map[spot]bool{}, map[spot]bool{}
			v.aim.reachable(got, &p.Grid, p.Falling, game.Never)
			for _, m := range bot.Placements(nil, &p) {
				want[v.aim.spot(m)] = true
			}
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("%s, piece %d: %d spots, want %d", id, i, len(got), len(want))
			}
		}
	}
}

func TestHandoverComesBeforeAnyHold(t *testing.T) {
	setup, _, _ := scene(t, "OTSZJLI", "**........ **........")
	setup.Mode, setup.Goal, setup.Countdown = game.Practice, 0, game.Second
	rec := record(t, setup)
	tap(rec, game.Hold) // during the countdown
	rec.Advance(2*game.Second, nil)
	tap(rec, game.Hard, game.Hold, game.Hard)
	for _, e := range []game.Edit{
		{Op: game.SetQueue, Kind: game.L, Queue: []game.Shape{{Kind: game.I}, {Kind: game.J}}},
		{Op: game.Paint, Kind: game.Grey, Cell: game.Cell{X: 9}},
	} {
		if _, err := rec.Edit(e, nil); err != nil {
			t.Fatal(err)
		}
	}
	tap(rec, game.Hard)
	v := reviewed(t, rec.Replay())
	var got []string
	for i, p := range v.pieces {
		m := record(t, v.Handover(i))
		m.Advance(0, nil)
		piece, _ := m.Match().Player(0).Piece()
		hold, usable := m.Match().Player(0).Hold()
		if !usable || piece.Shape != p.Falling || hold != p.Hold || *m.Match().Player(0).Board() != p.Board || !slices.Equal(m.Match().Player(0).Next(), p.Next) {
			t.Errorf("piece %d is handed over in another position", i)
		}
		got = append(got, p.Hold.String()+p.Falling.Kind.String()+p.Next[0].Kind.String()+p.Played.Piece.Kind.String()+p.Board.At(9, 0).String())
	}
	if want := []string{".OTT.", "OSZO.", "LIJIX"}; !slices.Equal(got, want) || v.pieces[0].At != game.Second {
		t.Errorf("hold, falling, next, played and corner are %v, want %v; the first appears at %d", got, want, v.pieces[0].At)
	}
}

func TestRetry(t *testing.T) {
	v := reviewed(t, play(t, setupOf("modern", game.Sprint, 1), 12, sloppily(1)))
	i := slices.IndexFunc(v.pieces, func(p Placement) bool { return p.Grade >= Mistake })
	p := v.pieces[i]
	if p.Finesse = 0; !reflect.DeepEqual(retried(t, v, i, p.Played.Piece), p) {
		t.Error("the same placement is graded otherwise")
	}
	if better := retried(t, v, i, p.Best.Piece); better.Grade > Good {
		t.Errorf("the advised placement is graded %s", better.Grade)
	}
	if v.Retry(i, p.Played.Piece.Moved(0, -1), game.NoSpin) != nil || v.Retry(i, game.Piece{}, game.NoSpin) != nil {
		t.Error("an impossible placement is taken")
	}
}

func TestBothSidesOfVersus(t *testing.T) {
	r := cpuGame(t, setupOf("modern", game.Versus, 1), 5, 40)
	waited := false
	for player := range 2 {
		v := ungraded(t, r, player)
		for !v.Work(1<<20, v.keep) {
		}
		if v.Total() != r.Result.Players[player].Pieces || v.Accuracy() < 60 {
			t.Errorf("player %d: %d pieces at accuracy %d", player, v.Total(), v.Accuracy())
		}
		for i, p := range v.pieces {
			waited = waited || v.turns.at(i).Incoming > 0
			if fault := faultOf(v.Rules(), &p); fault != "" {
				t.Errorf("player %d, piece %d: %s", player, i, fault)
			}
		}
	}
	if !waited {
		t.Error("no garbage came into the game")
	}
}

func TestPiecesKnowTheirRound(t *testing.T) {
	setup := setupOf("modern", game.Versus, 1)
	rec := record(t, setup)
	for at := game.Second; !rec.Match().Over(); at += game.Second / 2 {
		rec.Apply(game.Input{At: at, Button: game.Hard, Down: true}, nil)
		rec.Apply(game.Input{At: at, Button: game.Hard}, nil)
	}
	var rounds []int
	for _, p := range reviewed(t, rec.Replay()).pieces {
		if p.Board == (game.Board{}) {
			rounds = append(rounds, p.Round)
		}
	}
	if !slices.Equal(rounds, []int{0, 1}) {
		t.Errorf("the empty boards are in rounds %v", rounds)
	}
}

func TestGameGoesOnAfterAWipe(t *testing.T) {
	v := reviewed(t, play(t, setupOf("modern", game.Zen, 1), 16, func(_ *game.Match, drops []drop) drop { return drops[0] }))
	wipe := slices.IndexFunc(v.pieces, func(p Placement) bool { return p.Position == 0 })
	if wipe < 0 || v.pieces[wipe].Reasons[0].Kind != TopsOut || v.pieces[wipe+1].Board != (game.Board{}) {
		t.Errorf("the wipe at piece %d is not a top-out followed by an empty board", wipe)
	}
}

func TestRefusals(t *testing.T) {
	r := play(t, setupOf("modern", game.Sprint, 1), 2, tidily)
	if _, err := New(r, 1); err == nil {
		t.Error("a solo game has a second player")
	}
	r.Result.Players[0].Score++
	if _, err := New(r, 0); !errors.Is(err, replay.ErrMismatch) {
		t.Errorf("a false result gives %v", err)
	}
}

// BenchmarkReview grades 100 pieces. Random play is the slowest, since every judge is asked.
func BenchmarkReview(b *testing.B) {
	for name, r := range map[string]*replay.Replay{
		"tidy":   play(b, setupOf("modern", game.Marathon, 1), 100, tidily),
		"random": play(b, setupOf("modern", game.Zen, 1), 100, atRandom(1)),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				reviewed(b, r)
			}
		})
	}
}
