package online

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"linefall/game"
	"linefall/internal/handicap"
	"linefall/internal/online/client"
	"linefall/internal/online/protocol"
	"linefall/internal/replay"
)

var (
	matches   = flag.Int("matches", 21, "how many matches the simulation plays")
	firstSeed = flag.Uint64("first-seed", 0, "the seed of its first")
)

// coverage counts what the simulation has really put the parties through.
type coverage struct {
	Rounds, Boards, Draws, Attacks, Crossed, Redials, Forfeits, Latecomers int
}

func TestAllPartiesAgreeOverABadNetwork(t *testing.T) {
	var seen coverage
	for seed := *firstSeed; seed < *firstSeed+uint64(*matches); seed++ {
		if simulate(t, seed, &seen); t.Failed() {
			t.Fatalf("that was seed %d", seed)
		}
	}
	t.Logf("%d matches: %+v", *matches, seen)
	if *matches > 20 && min(seen.Attacks, seen.Crossed, seen.Redials, seen.Forfeits, seen.Latecomers) == 0 {
		t.Error("some of that never happened")
	}
}

func simulate(t *testing.T, seed uint64, seen *coverage) {
	w := crowd(t, seed)
	excused := map[protocol.MemberID]bool{}
	var late *party
	for !w.parties[0].Match().Over() {
		if w.step(); late == nil && w.chance.IntN(600) == 0 {
			late = w.join(client.Config{}, 300*ms)
			seen.Latecomers++
		}
		w.harass(excused)
	}
	for _, p := range w.parties {
		p.hidden, p.stalledUntil, p.cutUntil = false, 0, 0
	}
	w.pass(12 * time.Second)

	witnesses := slices.DeleteFunc(slices.Clone(w.parties), func(p *party) bool { return p == late && p.Match() == nil })
	want := witnesses[0].Match().Replay()
	for i, p := range witnesses {
		if p.Status() != client.Online || !p.Match().Over() {
			t.Fatalf("party %d has not seen the end: %v", i, p.Err())
		}
		kept := p.Match().Replay()
		if p.Match().Own != replay.Nobody {
			kept = reopened(t, p.replays[0])
		}
		equal(t, fmt.Sprint("the match by party ", i), describe(t, kept), describe(t, want))
		checkShown(t, p, want.Online)
		seen.Redials += p.dials - 1
	}
	checkVerdicts(t, want.Online, witnesses[0].Match().Members, excused, seen)
}

// crowd starts a match of two to eight, on lines of 300 ms each way and more.
func crowd(t *testing.T, seed uint64) *world {
	w, sets := newWorld(t, seed), game.RuleIDs()
	owner := w.join(client.Config{Watch: true}, 300*ms)
	for seat := range []int{2, 2, 2, 2, 3, 2, 4, 2, 5, 2, 3, 6, 2, 7, 2, 3, 8}[seed%17] {
		switch level := 3 + w.chance.IntN(2); w.chance.IntN(6) {
		case 0:
			owner.AddCPU(level)
		case 1, 2:
			p := w.add(client.Config{Name: fmt.Sprint("P", seat)})
			p.keys = p.mash
		default:
			w.add(client.Config{Player: replay.CPUAt(level)})
		}
	}
	for _, p := range w.parties {
		p.delay, p.jitter = 300*ms, w.upTo(150*ms)
	}
	w.pass(3 * time.Second)
	owner.SetRules(sets[seed%2*(seed/2%uint64(len(sets)))], 1+w.chance.IntN(5)/4)
	for _, m := range owner.Room().Members {
		// Boosts bring many attacks, and burdens an early end.
		owner.SetHandicap(m.ID, []handicap.Step{handicap.BigBoost, handicap.BigBoost, handicap.BigBoost, handicap.None, handicap.Extreme}[w.chance.IntN(5)])
	}
	w.pass(2 * time.Second)
	w.start()
	return w
}

// harass gives each party some trouble every 20 s or so. Those who were cut off for long are excused for losing by it.
func (w *world) harass(excused map[protocol.MemberID]bool) {
	for _, p := range w.parties {
		if w.chance.IntN(800) != 0 || p.Status() != client.Online || w.now < max(p.stalledUntil, p.cutUntil)+6*time.Second {
			continue
		}
		switch w.chance.IntN(12) {
		case 0:
			p.cut(16*time.Second, true)
			excused[p.Me().ID] = true
		case 1, 2, 3:
			p.cut(w.upTo(6*time.Second), true)
		case 4, 5:
			p.cut(w.upTo(3*time.Second), false)
		case 6, 7:
			p.hidden = !p.hidden
		default:
			p.stalledUntil = w.now + w.upTo(7*time.Second)
		}
	}
}

func reopened(t testing.TB, r *replay.Replay) *replay.Replay {
	back, err := replay.Decode(replay.Encode(r))
	if err != nil {
		t.Fatal(err)
	}
	return back
}

// describe spells out every verdict and board. A stated result holds a checksum of the position.
func describe(t testing.TB, r *replay.Replay) string {
	t.Helper()
	if r == nil {
		t.Fatal("there is no replay")
	}
	var all strings.Builder
	o := r.Online
	fmt.Fprintln(&all, o.Seats, o.Goal, o.Over, o.Winner)
	for _, round := range o.Rounds {
		fmt.Fprintln(&all, round.Over, round.Winner, round.Fates)
		for _, b := range round.Boards {
			fmt.Fprintln(&all, b.Setup.Seed, b.End, b.Result)
		}
	}
	return all.String()
}

// checkShown compares the boards that a party really had on its screen with the agreed replay at the same moment.
func checkShown(t *testing.T, p *party, agreed *replay.OnlineMatch) {
	for _, r := range p.rounds {
		for seat, b := range r.Boards {
			shown, board := b.Match(), agreed.Rounds[r.Number].Boards[seat]
			if r == p.round() && seat != p.Match().Own && shown.Now() < board.End {
				t.Errorf("round %d, seat %d is left at %d of %d µs", r.Number, seat, shown.Now(), board.End)
			}
			if shown.Now() != board.End || !board.Result.Over {
				continue // it played on until the verdict came, or a later round took its place
			}
			end, err := replay.Resume(board)
			if err != nil || *end.Match().Player(0).Board() != *shown.Player(0).Board() || end.Match().Player(0).Stats() != shown.Player(0).Stats() {
				t.Errorf("round %d, seat %d was shown otherwise than it is kept: %v", r.Number, seat, err)
			}
		}
	}
}

// checkVerdicts holds the referee to what the boards themselves say.
func checkVerdicts(t *testing.T, o *replay.OnlineMatch, members []protocol.MemberID, excused map[protocol.MemberID]bool, seen *coverage) {
	// Under slow gravity, CPUs may play on until the match's time is up.
	var played game.Time
	for _, round := range o.Rounds {
		played += slices.MaxFunc(round.Boards, func(a, b *replay.Replay) int { return cmp.Compare(a.End, b.End) }).End
	}
	timeUp := played > protocol.GameTime(protocol.LongestMatch-time.Minute)
	if o.Winner != replay.Nobody && o.Wins()[o.Winner] != o.Goal && !timeUp {
		t.Errorf("seat %d wins with %v", o.Winner, o.Wins())
	}
	for _, round := range o.Rounds {
		var ends []game.Time
		sent, received := 0, 0
		for seat, board := range round.Boards {
			switch fate := round.Fates[seat]; {
			case (fate == replay.Gone || fate == replay.Behind) && excused[members[seat]]:
				seen.Forfeits++
			case seat == round.Winner:
				equal(t, "the winner has topped out", board.Result.Over, false)
			case fate == replay.Standing && timeUp:
			case fate == replay.Resigned && o.Seats[seat].Kind == replay.CPU: // the people were all out
			case fate != replay.ToppedOut || !board.Result.Over:
				t.Errorf("honest seat %d is %v at %d s, and its board over: %v", seat, fate, board.End/game.Second, board.Result.Over)
			}
			out, in := traffic(t, board, seen)
			ends, sent, received = append(ends, board.End), sent+out, received+in
		}
		if last := slices.Max(ends); round.Winner == replay.Nobody {
			equal(t, "two lasted longest in a draw", timeUp || slices.Contains(ends[slices.Index(ends, last)+1:], last), true)
			seen.Draws++
		} else {
			equal(t, "the winner's time", ends[round.Winner], last)
		}
		if received > sent {
			t.Errorf("%d lines were received, and %d sent", received, sent)
		}
		seen.Rounds, seen.Boards = seen.Rounds+1, seen.Boards+len(round.Boards)
	}
}

// traffic returns the lines that a board sent and received.
func traffic(t testing.TB, board *replay.Replay, seen *coverage) (sent, received int) {
	c, err := replay.NewCursor(board)
	if err != nil {
		t.Fatal(err)
	}
	for c.Next() {
		if edit, ok := c.Edit(); ok && edit.Op == game.Receive {
			if seen.Attacks, received = seen.Attacks+1, received+edit.Lines; edit.Lines == 0 {
				seen.Crossed++
			}
		}
		for _, e := range c.Events() {
			if e.Type == game.Sent {
				sent += e.Count
			}
		}
	}
	if err := c.Err(); err != nil {
		t.Error(err)
	}
	return sent, received
}
