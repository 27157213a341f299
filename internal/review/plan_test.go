package review

import (
	"slices"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/lang"
	"linefall/internal/replay"
)

// acted plays a game that is drawn in steps, each on the board that the one before leaves.
// The first also gives that board, and a T is spun where it can be.
func acted(t *testing.T, mode game.Mode, queue string, steps ...string) *whole {
	t.Helper()
	setup, _, _ := scene(t, queue, steps[0])
	setup.Mode, setup.Goal = mode, mode.Goals(game.RulesByID("modern"))[0]
	rec := record(t, setup)
	for i, rows := range steps {
		_, piece, _ := scene(t, queue[i:], rows)
		if !perform(rec, bot.Move{Piece: piece, Spin: game.FullSpin}) && !perform(rec, bot.Move{Piece: piece}) {
			t.Fatalf("%s cannot be played", rows)
		}
	}
	return reviewed(t, rec.Replay())
}

func TestPlansAreCredited(t *testing.T) {
	const roof = ".**....... X**....... XX...XXXXX XXX.XXXXXX"
	for _, c := range []struct {
		queue string
		steps []string
		want  string
	}{
		{"OTSZLJI", []string{roof}, "This prepares a T-spin double."},
		{"OTSZLJI", []string{roof, "..***..... ...*......"}, "This prepared a T-spin double, and you carried it out."},
		{"OIIIIIIT", []string{roof,
			"......**** .......... ..........", "......**** .......... .......... ..........",
			".........* .........* .........* .........* .......... .......... .......... ..........",
			"........*. ........*. ........*. ........*. .......... .......... .......... ..........",
			".......*.. .......*.. .......*.. .......*.. .......... .......... .......... ..........",
			"......*... ......*... ......*... ......*... .......... .......... .......... ..........",
			"..***..... ...*......"}, "This prepared a T-spin double, and you carried it out."},
		{"OISZLJT", []string{"XX**...... XX**...... XXX......X", "...****..."}, "This prepared a tuck for the I, and you carried it out."},
		{"LLOSZIT", []string{"XXXXXX***. XXXXXX*..."}, "This prepares a perfect clear."},
	} {
		for _, mode := range []game.Mode{game.Marathon, game.Versus} {
			p := acted(t, mode, c.queue, c.steps...).pieces[0]
			if got := p.Plan.Sentence(lang.Load("en")); got != c.want || p.Grade > Good {
				t.Errorf("%s, %s: graded %s, with %q and %q", mode, c.queue, p.Grade, got, p.Sentence(lang.Load("en")))
			}
		}
	}
}

func TestDTCannonIsPlayedOutWithoutAMistake(t *testing.T) {
	// Each piece is its letter, and then the x and y of each cell.
	const first, spins = "O00100111 L30405051 J70809071 I60616263 S31414252 Z81917282 T33435344 ", " T12223221 T20211122"
	for _, c := range []struct {
		mode   game.Mode
		second string
	}{
		{game.Ultra, "I92939495 O73837484 Z45555464 J02030414 L34353626 S56576566"},
		{game.Marathon, "J02030414 L34353626 I92939495 O73837484 Z45555464 S56576566"},
		{game.Versus, "L34353626 O73837484 I92939495 Z45555464 S56576566 J02030414"},
		{game.Marathon, "L34353626 I92939495 O73837484 Z45555464 S56576566 J02030414"},
	} {
		mode, cannon := c.mode, first+c.second+spins
		setup := setupOf("modern", mode, 1)
		for step := range strings.FieldsSeq(cannon) {
			kind, _ := game.ParseKind(rune(step[0]))
			setup.Queue = append(setup.Queue, game.Shape{Kind: kind})
		}
		rec := record(t, setup)
		for i, step := range strings.Fields(cannon) {
			var cells [4]game.Cell
			for c := range cells {
				cells[c] = game.Cell{X: int8(step[1+2*c] - '0'), Y: int8(step[2+2*c] - '0')}
			}
			p := bot.Position{Rules: rec.Match().Rules(), Grid: rec.Match().Player(0).Board().Grid(), Falling: setup.Queue[i]}
			moves := slices.DeleteFunc(bot.Placements(nil, &p), func(m bot.Move) bool {
				at, ok := p.Rules.PieceAt(m.Piece.Shape, cells)
				return !ok || at != m.Piece
			})
			if len(moves) == 0 || !perform(rec, slices.MaxFunc(moves, func(a, b bot.Move) int { return int(a.Spin) - int(b.Spin) })) {
				t.Fatalf("%s cannot be played", step)
			}
		}
		v := reviewed(t, rec.Replay())
		for i, p := range v.pieces {
			if p.Grade > Good {
				t.Errorf("%s, piece %d is graded %s: %s\n%s", mode, i, p.Grade, p.Sentence(lang.Load("en")), picture(v.Rules(), &p))
			}
		}
		if s := v.Summary(); rec.Match().Player(0).Stats().Lines != 5 || s.Opener != "dt-cannon-flat" || len(s.Highlights) < 2 {
			t.Errorf("%s: the summary is %+v", mode, s)
		}
	}
}

func TestAPerfectClearSeveralPiecesAwayIsShown(t *testing.T) {
	for _, c := range []struct {
		mode        game.Mode
		queue, rows string
		pieces      int // of the perfect clear on show
		missed      bool
	}{
		{game.Marathon, "OOOSZT", "**........ **........ XXXX...... XXXX......", 3, true},
		{game.Versus, "TIJLSZ", "........*. .......*** XX.....XXX XXX....XXX XXXX...XXX XXX....XXX", 4, true},
		{game.Marathon, "OOOOOS", "...**..... ...**.....", 5, false},
		{game.Sprint, "OOOSZT", "**........ **........ XXXX...... XXXX......", 0, false},
	} {
		v := acted(t, c.mode, c.queue, c.rows)
		p, shown := v.pieces[0], 0
		if p.Perfect(v.Rules()) {
			shown = len(p.Line)
		}
		sentence := p.Sentence(lang.Load("en"))
		if c.pieces > 0 && shown != c.pieces || strings.Contains(sentence, "misses a perfect clear") != c.missed {
			t.Errorf("%s, %s: graded %s with a clear of %d pieces: %q", c.mode, c.queue, p.Grade, shown, sentence)
		}
		if again := retried(t, v, 0, p.Best.Piece); again.Grade > Good {
			t.Errorf("%s, %s: the advice is graded %s", c.mode, c.queue, again.Grade)
		}
	}
}

// someGames are of all kinds of players, in modes with different judges.
func someGames(t *testing.T, seeds uint64, pieces int) (games []*replay.Replay) {
	for seed := range seeds {
		for _, mode := range []game.Mode{game.Marathon, game.Versus, game.Sprint, game.Dig} {
			setup := setupOf("modern", mode, seed)
			games = append(games, play(t, setup, pieces, sloppily(seed)), cpuGame(t, setup, 1+int(seed%4), pieces))
		}
		games = append(games, play(t, setupOf("modern", game.Ultra, seed), pieces, atRandom(seed)), play(t, setupOf("classic", game.Marathon, seed), pieces, sloppily(seed)))
	}
	return games
}

func TestAdviceIsGradedGood(t *testing.T) {
	seeds, pieces, tried := uint64(1), 30, 0
	if *calibrate {
		seeds, pieces = 12, 60
	}
	for _, r := range someGames(t, seeds, pieces) {
		v := reviewed(t, r)
		for i, p := range v.pieces {
			if fault := faultOf(v.Rules(), &p); fault != "" {
				t.Errorf("%s, seed %d, piece %d: %s", r.Setup.Mode, r.Setup.Seed, i, fault)
			}
			if p.Grade == Best {
				continue
			}
			a := v.Retry(i, p.Best.Piece, p.Best.Spin)
			for tried++; !a.Work(5000); {
			}
			if again := a.Placement(); again.Grade > Good {
				t.Errorf("%s, seed %d: the advice for piece %d is graded %s:\n%s", r.Setup.Mode, r.Setup.Seed, i, again.Grade, picture(v.Rules(), &p))
			}
		}
	}
	if t.Logf("%d pieces of advice were played", tried); tried < 100 {
		t.Error("too few")
	}
}

func TestAdviceKeepsToThePlayersMeans(t *testing.T) {
	for seed, mode := range []game.Mode{game.Marathon, game.Versus, game.Dig} {
		v := reviewed(t, play(t, setupOf("modern", mode, uint64(seed)), 30, sloppily(1)))
		for i, p := range v.pieces {
			for _, step := range p.Line {
				if grid := step.Board.Grid(); meansOf(v.Rules(), &grid, step.Move) != 0 {
					t.Errorf("%s, piece %d: %+v is advised", mode, i, step.Move)
				}
			}
		}
		if s := v.Summary(); s.Next != Holding || v.Counts()[Best] == v.Total() {
			t.Errorf("%s: the next technique is %q, after the grades %v", mode, s.Next, v.Counts())
		}
	}
	if v := reviewed(t, play(t, setupOf("classic", game.Marathon, 1), 12, tidily)); v.Summary().Next != Tucking {
		t.Errorf("without hold in the rules, the next technique is %q", v.Summary().Next)
	}
}
