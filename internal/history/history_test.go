package history

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"linefall/game"
	"linefall/internal/job"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/replay/replaytest"
	"linefall/internal/store"
)

// player is one running copy of the game.
type player struct {
	*Book
	t        testing.TB
	settings store.Settings
}

func openAt(t testing.TB, dir string) *player {
	s := store.Open(dir, nil)
	t.Cleanup(s.Close)
	p := &player{t: t, settings: store.DefaultSettings()}
	p.Book = New(s, &play.Launcher{Settings: &p.settings})
	return p
}

// fromTheRelease has a folder that the first release wrote: a Sprint in 2:21, Ultra under two rule sets,
// a win against CPU 3, an assisted Dig, and a watched match with a combo of 7.
func fromTheRelease(t *testing.T) *player {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/release")))
	return openAt(t, dir)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (p *player) scan(latest *replay.Replay) *Scan {
	p.store.Flush()
	jobs := job.NewScheduler(job.AtOnce)
	s := p.Scan(jobs.NewOwner(), latest)
	for !s.Ended() {
		jobs.Frame()
		s.Tick()
	}
	p.store.Flush()
	return s
}

// file returns the feats that the game earns.
func (p *player) file(r *replay.Replay) string {
	p.store.Finish(r)
	return ids(p.scan(r).Earned())
}

func ids(feats []Feat) string {
	var all []string
	for _, f := range feats {
		all = append(all, f.ID)
	}
	return strings.Join(all, " ")
}

func (p *player) feats() string {
	measures := p.Measures()
	return ids(slices.DeleteFunc(Feats(), func(f Feat) bool { return !f.Done(measures) }))
}

func (p *player) medals() string {
	var all []string
	for _, aim := range p.Aims() {
		if aim.Held != NoMedal {
			all = append(all, fmt.Sprint(aim.Category.Mode, ":", aim.Held))
		}
	}
	return strings.Join(all, " ")
}

const (
	releaseMedals = "sprint:silver ultra:gold versus:silver"
	releaseFeats  = "ten quad fifty spin chain pace spinDouble perfect"
)

func TestAFolderFromTheReleaseShowsItsMedalsAndFeats(t *testing.T) {
	p := fromTheRelease(t)
	equal(t, "medals", p.medals(), releaseMedals)
	scan := p.scan(nil)
	_, total := scan.Count()
	equal(t, "feats found", ids(scan.Found()), releaseFeats)
	equal(t, "games read", total, 6)
	equal(t, "feats", p.feats(), releaseFeats)
	equal(t, "combo", p.Measures()[Combo], 2)
	stats := p.Statistics()
	equal(t, "modes with statistics", len(stats), 4)
	equal(t, "games", stats[0].All.Games, 4)
	equal(t, "sprint", stats[1].All, Sums{Games: 1, Millis: 141_480, Pieces: 116, Presses: 478, Lines: 40, Quads: 1, Attack: 13})
	equal(t, "versus", stats[3].All, Sums{Games: 1, Millis: 26_490, Pieces: 35, Presses: 173, Lines: 12, Attack: 21})
	_, total = openAt(t, p.store.Dir()).scan(nil).Count()
	equal(t, "games read again", total, 0)
}

func TestWhatIsEarnedOutlivesItsReplayAndIsInTheBackup(t *testing.T) {
	p := fromTheRelease(t)
	p.scan(nil)
	for _, name := range p.store.GameNames() {
		p.store.DeleteReplay(name)
	}
	backup, err := p.store.Backup()
	must(t, err)
	other := openAt(t, t.TempDir())
	for _, grows := range []bool{true, false} {
		added, err := other.store.Restore(backup)
		must(t, err)
		equal(t, "the restore adds", added.Progress, grows)
	}
	for _, p := range []*player{openAt(t, p.store.Dir()), other} {
		equal(t, "replays", len(p.store.Replays()), 0)
		equal(t, "medals", p.medals(), releaseMedals)
		equal(t, "feats", p.feats(), releaseFeats)
		equal(t, "games", p.Statistics()[0].All.Games, 4)
	}
}

// scripted plays keys on a position: l and r shift, L and R go to the wall, c turns, s falls to the floor and d drops.
func scripted(t *testing.T, mode game.Mode, minute int, board, queue, keys string, change func(*game.Setup, *replay.Meta)) *replay.Replay {
	setup, err := game.NewSetup("modern", mode)
	must(t, err)
	setup.Board, err = game.ParseBoard(strings.Fields(board), 10)
	must(t, err)
	for _, letter := range queue {
		kind, _ := game.ParseKind(letter)
		setup.Queue = append(setup.Queue, game.Shape{Kind: kind})
	}
	setup.Handling[0].Soft = 0
	meta := replay.Meta{Started: time.Date(2026, 5, 1, 12, minute, 0, 0, time.UTC)}
	if change != nil {
		change(&setup, &meta)
	}
	r, err := replay.NewRecorder(setup, meta)
	must(t, err)
	for _, key := range keys {
		button := map[rune]game.Button{'l': game.Left, 'r': game.Right, 'L': game.Left, 'R': game.Right, 'c': game.CW, 's': game.Soft, 'd': game.Hard}[key]
		held := 20 * game.Millisecond
		if unicode.IsUpper(key) {
			held *= 20
		}
		r.Apply(game.Input{At: r.Match().Now() + 20*game.Millisecond, Button: button, Down: true}, nil)
		r.Apply(game.Input{At: r.Match().Now() + held, Button: button}, nil)
	}
	return r.Replay()
}

const wellRow, quad = "XXXXXXXXX. ", "crrrrd"

func quads(t *testing.T, count, minute int, change func(*game.Setup, *replay.Meta)) *replay.Replay {
	return scripted(t, game.Marathon, minute, "X......... "+strings.Repeat(wellRow, 4*count), strings.Repeat("I", count), strings.Repeat(quad, count), change)
}

func spinDouble(t *testing.T, minute int) *replay.Replay {
	return scripted(t, game.Zen, minute, "XXXX...... XXX...XXXX XXXX.XXXXX", "T", "cscd", nil)
}

func TestFeatsAreEarnedOnce(t *testing.T) {
	p := openAt(t, t.TempDir())
	for i, step := range []struct {
		game *replay.Replay
		want string
	}{
		{quads(t, 1, 0, nil), "quad"},
		{quads(t, 1, 1, nil), ""},
		{quads(t, 3, 2, nil), "ten chain"},
		{quads(t, 4, 3, nil), "combo"},
		{spinDouble(t, 4), "spin spinDouble"},
		{scripted(t, game.Ultra, 5, "XXX....XXX", "I", "d", nil), "perfect"},
		{scripted(t, game.Marathon, 6, "X......... "+strings.Repeat(wellRow, 16), "OIIII", "lllld"+strings.Repeat(quad, 4), nil), "escape"},
		{quads(t, 1, 7, nil), ""},
		{quads(t, 1, 8, nil), ""},
		{quads(t, 1, 9, nil), "regular"},
	} {
		equal(t, fmt.Sprint("game ", i), p.file(step.game), step.want)
	}
	equal(t, "chain", p.Measures()[Chain], 3)
}

func TestSprintFeats(t *testing.T) {
	// Nine upright I pieces fill all but one column, and the tenth makes a quad.
	tidy := ""
	for _, shifts := range []string{"lllll", "llll", "lll", "ll", "l", "", "r", "rr", "rrr", "rrrr"} {
		tidy += "c" + shifts + "d"
	}
	r := scripted(t, game.Sprint, 0, "", strings.Repeat("I", 100), strings.Repeat(tidy, 10), nil)
	summary, err := play.Summarise(r, 0)
	must(t, err)
	p := openAt(t, t.TempDir())
	p.file(r)
	if m := p.Measures(); summary.Faults == 0 || m[Faultless] != 0 || m[QuadsOnly] != 1 || m[Perfects] != 10 || m[Chain] != 9 || m[Pace] != 556 {
		t.Errorf("with %d faults: %v", summary.Faults, m)
	}
	equal(t, "medal", MedalEarned(p.store, r), Diamond)

	// Flat I pieces between two walls need no key but the drop.
	walls := strings.Repeat("XXX....XXX ", 20)
	r = scripted(t, game.Sprint, 1, walls, strings.Repeat("I", 20), strings.Repeat("d", 20), func(s *game.Setup, _ *replay.Meta) { s.Goal = 20 })
	if p.file(r); !r.Result.Over || p.Measures()[Faultless] != 0 || p.Measures()[CleanRun] != 20 {
		t.Errorf("a short Sprint gives %v", p.Measures())
	}

	r = scripted(t, game.Sprint, 2, "", strings.Repeat("IIIIO", 20), strings.Repeat("LdLdRdRdd", 20), nil)
	equal(t, "a faultless Sprint", p.file(r), "clean faultless")
}

// match has each round's loser do nothing but drop pieces.
func match(t *testing.T, second int64, level int, losers ...uint8) *replay.Replay {
	setup, _ := game.NewSetup("modern", game.Versus)
	setup.Goal = len(losers)/2 + 1
	r, err := replay.NewRecorder(setup, replay.Meta{Started: time.Unix(1e9+second, 0), Players: replay.Lineup{1: replay.CPUAt(level)}})
	must(t, err)
	for m := r.Match(); !m.Over(); {
		loser := losers[m.Round()]
		for _, down := range []bool{true, false} {
			r.Apply(game.Input{At: m.Now() + 100*game.Millisecond, Player: loser, Button: game.Hard, Down: down}, nil)
		}
	}
	return r.Replay()
}

func TestMatchFeats(t *testing.T) {
	p := openAt(t, t.TempDir())
	equal(t, "a lead given away", p.file(match(t, 0, 8, 1, 0, 0)), "")
	equal(t, "a win from ahead", p.file(match(t, 1, 1, 1, 0, 1)), "")
	equal(t, "a win from behind", p.file(match(t, 2, 8, 0, 1, 1)), "comeback champion")
}

func TestOnlyOwnPlainGamesCount(t *testing.T) {
	p := openAt(t, t.TempDir())
	for i, change := range []func(*game.Setup, *replay.Meta){
		func(_ *game.Setup, m *replay.Meta) { m.Assisted = true },
		func(_ *game.Setup, m *replay.Meta) { m.Players[0] = replay.CPUAt(3) },
		func(s *game.Setup, _ *replay.Meta) { s.Overrides.Previews = game.With(1) },
		func(s *game.Setup, _ *replay.Meta) { s.Overrides.Custom = true },
	} {
		r := quads(t, 4, i, func(s *game.Setup, m *replay.Meta) { s.Level = 5; change(s, m) })
		equal(t, fmt.Sprint("feats of game ", i), p.file(r), "")
		equal(t, "medal", MedalEarned(p.store, r), NoMedal)
	}
	equal(t, "feats of an online match", p.file(replaytest.Online(3, 90, 0, 0)), "")
	_, unread := p.scan(nil).Count()
	equal(t, "games left unread", unread, 0)
	own := quads(t, 4, 9, func(s *game.Setup, _ *replay.Meta) { s.Level = 5 })
	p.store.KeepReplay(own)
	p.scan(nil)
	equal(t, "medals", p.medals(), "")
	equal(t, "feats", p.feats(), "")
	equal(t, "statistics", len(p.Statistics()), 0)
	p.file(own)
	equal(t, "the same game, played here", MedalEarned(p.store, own), Bronze)
}

func TestAMedalIsEarnedOnceInAMode(t *testing.T) {
	p := openAt(t, t.TempDir())
	for i, step := range []struct {
		level, goal int
		want        Medal
	}{{1, 150, Bronze}, {3, 150, NoMedal}, {3, 0, NoMedal}, {15, 0, Silver}} {
		r := quads(t, 4, i, func(s *game.Setup, _ *replay.Meta) { s.Level, s.Goal = step.level, step.goal })
		p.store.Finish(r)
		equal(t, fmt.Sprint(r.Result.Players[0].Score, " points"), MedalEarned(p.store, r), step.want)
	}
	for i, want := range []Medal{Gold, NoMedal} {
		r := match(t, int64(i), 4, 1)
		p.store.Finish(r)
		equal(t, "a win", MedalEarned(p.store, r), want)
		aim, _ := AimIn(p.store, store.CategoryOf(r))
		equal(t, "the next opponent", aim.Category.Opponent, replay.CPUAt(5))
	}
}

func TestTwoCopiesJoinWhatTheyEarn(t *testing.T) {
	dir := t.TempDir()
	first, second := openAt(t, dir), openAt(t, dir)
	equal(t, "at first", first.feats()+second.feats(), "")
	r := quads(t, 1, 0, nil)
	first.file(r)
	first.store.DeleteReplay(store.NameOf(r))
	first.store.Flush()
	second.file(spinDouble(t, 1))
	first.store.Refresh()
	for _, p := range []*player{first, second, openAt(t, dir)} {
		equal(t, "feats", p.feats(), "quad spin spinDouble")
	}
}

func TestABadFileIsSetAsideAndTheReplaysAreReadAgain(t *testing.T) {
	for _, text := range []string{`{"version":1,"games":{"a":{"ms":-1}}}`, `{"version":1,"bests":[]}`, `{"vers`} {
		p := fromTheRelease(t)
		path := filepath.Join(p.store.Dir(), "history.json")
		must(t, os.WriteFile(path, []byte(text), 0o600))
		p.scan(nil)
		kept, _ := os.ReadFile(path + ".bad")
		equal(t, "set aside", string(kept), text)
		equal(t, "feats", p.feats(), releaseFeats)
	}
}

func TestTheSheetKeepsTheLatestGamesAndReadsNoneAgain(t *testing.T) {
	name := func(i int) string { return fmt.Sprintf("%05d", i) }
	halves := [2]*sheet{newSheet(), newSheet()}
	for i := range GamesKept + 10 {
		halves[i%2].Games[name(i)] = entry{game.Zen, Sums{Pieces: i}}
	}
	halves[0].Bests["unknown"], halves[0].Bests[Combo], halves[1].Bests[Combo] = 1, 3, 5
	one, _, _ := file{}.Joined(halves[0].encode(), halves[1].encode())
	other, _, _ := file{}.Joined(halves[1].encode(), halves[0].encode())
	equal(t, "either order", string(one), string(other))
	_, grown, _ := file{}.Joined(one, halves[0].encode())
	equal(t, "grown by what it has let go", grown, false)
	var joined sheet
	must(t, json.Unmarshal(one, &joined))
	equal(t, "bests", fmt.Sprint(joined.Bests), "map[combo:5 unknown:1]")
	equal(t, "unread", fmt.Sprint(joined.unread([]string{name(9), name(10), name(9999)})), "[09999]")
}

func TestRecentGamesAreSetAgainstEarlierOnes(t *testing.T) {
	for count, want := range map[int][3]int{1: {1, 0, 1}, 5: {3, 2, 5}, 100: {10, 90, 40}} {
		s := statisticsOf("", make([]Sums, count))
		equal(t, fmt.Sprint(count, " games"), [3]int{s.Recent.Games, s.Earlier.Games, len(s.Trend)}, want)
	}
	for rate, want := range [Rates]float64{2, 3.5, 40, 30} {
		got, _ := Rate(rate).Of(Sums{Millis: 50_000, Pieces: 100, Presses: 350, Lines: 40, Quads: 4, Attack: 25})
		_, known := Rate(rate).Of(Sums{})
		if got != want || known {
			t.Errorf("rate %d is %v, want %v; known without games: %v", rate, got, want, known)
		}
	}
}

func TestEveryWayToPlayForARecordHasFiveMarksInOrder(t *testing.T) {
	for _, mode := range game.Modes() {
		for _, id := range mode.RuleIDs() {
			for _, goal := range mode.Goals(game.RulesByID(id)) {
				c := store.Category{Mode: mode, Rules: id, Goal: goal}
				marks, earns := MarksIn(c)
				equal(t, fmt.Sprint(c, " earns medals"), earns, store.SetsRecords(&game.Setup{Mode: mode}, replay.Meta{}))
				for i := 1; earns && i < len(marks); i++ {
					if marks[i] <= 0 || !c.Beats(marks[i], marks[i-1]) {
						t.Errorf("%v has the marks %v", c, marks)
					}
				}
			}
		}
	}
	wide, _ := MarksIn(store.Category{Mode: game.Sprint, Rules: "wide", Goal: 40})
	equal(t, "a wide Sprint's silver", wide[1], 260_000)
}

func TestEveryGoalLeadsToAGameInWhichItCanBeReached(t *testing.T) {
	p := openAt(t, t.TempDir())
	p.settings.Goals.Set(game.Sprint, 20)
	p.settings.Goals.Set(game.Versus, 1)
	p.settings.Opponent = store.TwoCPUs
	for _, p.settings.Rules = range game.RuleIDs() {
		nearest := p.Nearest()
		equal(t, "modes with a goal", len(nearest), len(MedalModes()))
		for _, g := range append(nearest, p.FeatGoals()...) {
			plan := p.PlanFor(g.Category)
			r, err := replay.NewRecorder(plan.Setup, replay.Meta{Players: plan.Players})
			must(t, err)
			if store.CategoryOf(r.Replay()) != g.Category || !Counts(r.Replay()) || g.IsFeat() && !g.Feat.possibleIn(g.Category) {
				t.Errorf("under %s, %+v leads to %+v", p.settings.Rules, g, store.CategoryOf(r.Replay()))
			}
		}
	}
}

func TestABeginnerHasAGoalWithinReach(t *testing.T) {
	p := openAt(t, t.TempDir())
	recorder := replaytest.Start("modern", game.Marathon, 1)
	replaytest.Play(recorder, 36)
	r := replaytest.Lose(recorder)
	equal(t, "feats", p.file(r), "ten")
	aim, _ := AimIn(p.store, store.CategoryOf(r))
	if next, _ := aim.Next(); next != Bronze || aim.Part() < 0.3 {
		t.Errorf("after %d lines the aim is %+v", r.Result.Players[0].Lines, aim)
	}
	sprint, _ := AimIn(p.store, store.Category{Mode: game.Sprint, Rules: "modern", Goal: 40})
	equal(t, "an unfinished Sprint", sprint.Attempted(10, 0).Part(), 0.25)
}

func BenchmarkReadASprint(b *testing.B) {
	r, err := replay.ReadFile("testdata/release/replays/20260301-180000-sprint-modern-751363b7.lfr")
	must(b, err)
	for b.Loop() {
		for g := newReading(r, false); !g.step(); {
		}
	}
}
