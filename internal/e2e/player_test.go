//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"math/bits"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/bot"
	"linefall/internal/replay"
	"linefall/internal/rig"
)

// A seat is what a player has in front of them, on the desktop or in the browser.
type seat interface {
	current() *replay.Replay // nil if no game is unfinished
	finished() []*replay.Replay
	records() []byte
	screen() image.RGBA64Image
	press(board int, buttons ...game.Button)
	accept() // chooses a menu's amber button
}

// A player plays by watching the saved game, so it takes as long as the machine needs.
type player struct {
	seat
	t *testing.T
}

// Three saves in a row, or a whole count-in, fit in this time.
const standstill = 2500 * time.Millisecond

func newPlayer(t *testing.T, s seat) player {
	t.Cleanup(func() {
		if !t.Failed() {
			return
		}
		file, err := os.Create(filepath.Join(t.ArtifactDir(), "screen.png"))
		must(t, err)
		defer file.Close()
		must(t, png.Encode(file, s.screen()))
		t.Log("go test -artifacts keeps the last picture:", file.Name())
	})
	return player{s, t}
}

// rerun returns a game at its last moment, and fails if that is not the result that it states.
func rerun(t *testing.T, r *replay.Replay) *game.Match {
	t.Helper()
	recorder, err := replay.Resume(r)
	must(t, err)
	return recorder.Match()
}

func (p player) inMenu() bool {
	_, found := rig.FindButton(p.screen())
	return found
}

// playOn waits for a condition. Whenever the saved game stands still meanwhile,
// it accepts the menu: the title, or the pause that follows a stall.
func (p player) playOn(what string, holds func() bool) {
	p.t.Helper()
	last, changed := game.Time(-1), time.Now()
	if p.current() == nil {
		changed = time.Time{}
	}
	until(p.t, what, func() bool {
		if holds() {
			return true
		}
		if r := p.current(); r != nil && r.End != last {
			last, changed = r.End, time.Now()
		} else if time.Since(changed) > standstill {
			if changed = time.Now(); p.inMenu() && !holds() {
				p.accept()
			}
		}
		return false
	})
}

// await plays on until the saved game is as wanted, and returns it.
func (p player) await(what string, wanted func(*game.Match) bool) (m *game.Match) {
	p.t.Helper()
	p.playOn(what, func() bool {
		r := p.current()
		if r != nil {
			m = rerun(p.t, r)
		}
		return r != nil && wanted(m)
	})
	return m
}

// running returns a save later than the present one, made after the countdown.
func (p player) running() *game.Match {
	p.t.Helper()
	var since game.Time
	if r := p.current(); r != nil {
		since = r.End
	}
	return p.await("the game to run", func(m *game.Match) bool { return m.Now() != since && m.Clock() > 0 })
}

// do presses buttons and returns the game once it has taken them. Presses can
// merge in a slow frame or fall in a pause, so it gives up on them after a few saves.
func (p player) do(board int, buttons ...game.Button) *game.Match {
	p.t.Helper()
	presses := rerun(p.t, p.current()).Player(board).Stats().Presses + len(buttons)
	p.press(board, buttons...)
	var m *game.Match
	for range 3 {
		if m = p.running(); m.Player(board).Stats().Presses >= presses {
			break
		}
	}
	return m
}

// insist presses one button until it has had its effect.
func (p player) insist(board int, b game.Button, effect func(*game.Player) bool) *game.Match {
	p.t.Helper()
	for range 8 {
		if m := p.do(board, b); effect(m.Player(board)) {
			return m
		}
	}
	p.t.Fatalf("%v has no effect on board %d", b, board)
	return nil
}

func (p player) hold(board int) *game.Match {
	p.t.Helper()
	return p.insist(board, game.Hold, func(side *game.Player) bool {
		kind, _ := side.Hold()
		return kind != game.None
	})
}

func (p player) drop(m *game.Match) *game.Match {
	p.t.Helper()
	placed := m.Player(0).Stats().Pieces
	return p.insist(0, game.Hard, func(side *game.Player) bool { return side.Stats().Pieces > placed })
}

// place steers the falling piece to a good place, putting right what went astray, and drops it.
func (p player) place(m *game.Match) *game.Match {
	p.t.Helper()
	for range 8 {
		buttons := bestMove(m)
		if len(buttons) == 0 {
			return p.drop(m)
		}
		m = p.do(0, buttons...)
	}
	p.t.Fatalf("the piece cannot be steered: %s", describe(m))
	return nil
}

// clearLine places pieces until a line has gone.
func (p player) clearLine(beforeEach func()) *game.Match {
	p.t.Helper()
	m := p.running()
	for m.Player(0).Stats().Lines == 0 {
		if m.Player(0).Stats().Pieces > 25 {
			p.t.Fatalf("no line in 25 pieces: %s", describe(m))
		}
		beforeEach()
		m = p.place(m)
	}
	return m
}

// bestMove returns the turns and shifts that bring the piece over the lowest place with the fewest holes and gaps.
// It takes a single line where it can, and never more, since each number of lines has its own sound.
func bestMove(m *game.Match) (buttons []game.Button) {
	rules, least := m.Rules(), 1<<30
	for _, turns := range [][]game.Button{nil, {game.CW}, {game.CCW}, {game.CW, game.CW}} {
		for shift := range 2 * rules.Width() {
			tried := slices.Concat(turns, slices.Repeat([]game.Button{game.Left + game.Button(shift%2)}, shift/2))
			trial, cost, cleared := *m, len(tried), 0
			for _, b := range append(tried, game.Hard) {
				for _, e := range trial.Apply(game.Input{At: m.Now(), Button: b, Down: true}, nil) {
					if e.Type == game.Locked {
						cleared = e.Clear.Lines
						for _, cell := range rules.Cells(e.Piece) {
							cost += 20 * int(cell.Y)
						}
					}
				}
				trial.Apply(game.Input{At: m.Now(), Button: b}, nil)
			}
			grid := trial.Player(0).Board().Grid()
			cost += 200*bot.CountCovered(&grid) + 120*gaps(grid) + [...]int{0, -1000, 1000, 1000, 1000}[cleared]
			if cost < least {
				buttons, least = tried, cost
			}
		}
	}
	return buttons
}

// gaps counts the runs of empty cells in all rows. Shunning them keeps out wells, which end in clears of several lines.
func gaps(grid game.Grid) (count int) {
	for _, row := range grid {
		count += bits.OnesCount16(^row & (row<<1 | 1) & 0x3ff)
	}
	return count
}

// topOut drops a board's pieces where they appear until the game is filed, and returns it.
func (p player) topOut(board int) *replay.Replay {
	p.t.Helper()
	p.playOn("the game's end", func() bool {
		if r := p.current(); r != nil && !r.Result.Over && !p.inMenu() {
			p.press(board, game.Hard)
		}
		return len(p.finished()) > 0
	})
	r := p.finished()[0]
	if m := rerun(p.t, r); !m.Over() || !m.Player(board).Lost() {
		p.t.Fatalf("board %d has not lost the stored game: %s", board, describe(m))
	}
	return r
}

// expectRecord checks that the game's score has become the one best result.
func (p player) expectRecord(r *replay.Replay) {
	p.t.Helper()
	var records struct {
		Tables []struct{ Best []struct{ Value int } }
	}
	until(p.t, "the records", func() bool { return json.Unmarshal(p.records(), &records) == nil && len(records.Tables) > 0 })
	equal(p.t, "best results", fmt.Sprint(records.Tables), fmt.Sprintf("[{[{%d}]}]", r.Result.Players[0].Score))
}

// awaitPause waits until a menu shows and the saved game stands still, and returns that game.
func (p player) awaitPause() (r *replay.Replay) {
	p.t.Helper()
	changed := time.Now()
	until(p.t, "a pause", func() bool {
		if latest := p.current(); r == nil || latest == nil || latest.End != r.End {
			r, changed = latest, time.Now()
		}
		return time.Since(changed) > standstill && p.inMenu()
	})
	return r
}

// expectToContinue accepts the menu, and checks that the game goes on from where it was.
func (p player) expectToContinue(was *replay.Replay) {
	p.t.Helper()
	until(p.t, "a menu", p.inMenu)
	accepted := time.Now()
	p.accept()
	before, after := rerun(p.t, was), p.await("the game to go on", func(m *game.Match) bool { return m.Now() != was.End })
	equal(p.t, "position", describe(after), describe(before))
	equal(p.t, "start of the game", p.current().Meta.Started, was.Meta.Started)
	if passed := after.Clock() - before.Clock(); passed <= 0 || passed > game.Time(time.Since(accepted).Microseconds()) {
		p.t.Errorf("the clock went from %d to %d µs in %v", before.Clock(), after.Clock(), time.Since(accepted))
	}
	p.drop(after)
}

// startWithSomethingToLose gives the game a held piece, a stack and a score.
func (p player) startWithSomethingToLose() {
	p.t.Helper()
	p.running()
	p.hold(0)
	p.insist(0, game.Hard, func(side *game.Player) bool { return side.Stats().Pieces >= 2 && side.Stats().Score > 0 })
}

// describe leaves out the clock and the falling piece's height, which go on changing.
func describe(m *game.Match) string {
	side := m.Player(0)
	held, _ := side.Hold()
	piece, _ := side.Piece()
	return fmt.Sprintf("board %q, piece %v, queue %v, hold %v, score %d",
		side.Board().Rows(m.Rules().Width()), piece.Shape, side.Next(), held, side.Stats().Score)
}

// pressed returns the buttons that a game's log has for a board.
func pressed(t *testing.T, r *replay.Replay, board int) (buttons []game.Button) {
	t.Helper()
	cursor, err := replay.NewCursor(r)
	must(t, err)
	for cursor.Next() {
		if in, ok := cursor.Input(); ok && in.Down && int(in.Player) == board {
			buttons = append(buttons, in.Button)
		}
	}
	must(t, cursor.Err())
	return buttons
}

// expectButtons presses each button in turn, and checks that the board took that and nothing else.
func (p player) expectButtons(board int, buttons ...game.Button) {
	p.t.Helper()
	for _, b := range buttons {
		known := len(pressed(p.t, p.current(), board))
		taken := func() []game.Button { return pressed(p.t, p.current(), board)[known:] }
		p.insist(board, b, func(*game.Player) bool { return slices.Contains(taken(), b) })
		// A flick begins as a pull, which is a soft drop.
		if slices.ContainsFunc(taken(), func(got game.Button) bool { return got != b && (got != game.Soft || b != game.Hard) }) {
			p.t.Errorf("board %d took %v for %v", board, taken(), b)
		}
	}
}
