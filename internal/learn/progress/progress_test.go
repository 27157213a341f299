//go:build !js

package progress

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"linefall/internal/learn/puzzles"
	"linefall/internal/store"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func noon(day int) time.Time { return time.Date(2026, 3, day, 12, 0, 0, 0, time.UTC) }

func openIn(t testing.TB, dir string) (*Progress, *store.Store) {
	s := store.Open(dir, nil)
	t.Cleanup(s.Close)
	return New(s), s
}

func holding(t testing.TB, text string) (dir string) {
	dir = t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "progress.json"), []byte(text), 0o644))
	return dir
}

func content(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func textOf(p *Progress) string {
	p.Load()
	text, _ := file{p}.Text()
	return string(text)
}

func told(s *store.Store) (all string) {
	s.Flush()
	for _, n := range s.Notices() {
		all += fmt.Sprint([...]string{"cannot save", "bad", "unreadable", "newer"}[n.Kind], " ", n.KeptAs)
	}
	return strings.TrimSpace(all)
}

// use does one of everything.
func use(p *Progress) {
	p.Pass("move-1", 3)
	p.TryPuzzle("a1", 1100, Solved, noon(1))
	p.TryPuzzle("a2", 1300, Failed, noon(2))
	p.TryPuzzle("a3", 1300, Helped, noon(2))
	p.EndRush(14)
	p.AddBuilt("pco")
	p.AddBuilt("pco")
	for day := 1; day <= 2; day++ {
		p.TryDayPuzzle(DateOf(noon(day)), 1, Solved)
		p.EndDayGame(DateOf(noon(day)), DayGame{Finished: true, Millis: 61500})
		p.CountDay(DateOf(noon(day)), noon(day))
	}
	p.AddMistake("m1", []byte(`{"rules":"modern"}`))
	p.TryMistake("m1", true, noon(2))
	p.AddGame(Game{Name: "g.lfr", At: noon(1).Unix(), Mode: "sprint", Rules: "modern", Pieces: 102, Millis: 61500, Accuracy: 81, Fumbled: 9, Reasons: map[string]int{"covers": 4}, Habit: "holes", Next: "spin"})
}

func describe(p *Progress) string {
	queue, _ := p.Mistakes()
	var waits []int
	for _, m := range queue {
		waits = append(waits, m.Wait(noon(2)))
	}
	tried, solved := p.PuzzleCounts()
	return fmt.Sprint(p.Intro(), p.Stars("move-1"), tried, solved, p.Puzzle("a3"), len(p.History()), p.Rating() == puzzles.NewRating().After(1100, true).After(1300, false),
		p.RushBest(), p.Built("pco"), p.Day("2026-03-02"), p.Streak(noon(3)), waits, p.Games())
}

const used = "2 3 3 1 2 2 true 14 2 {[0 3 0] {true true 0 61500}} {2 2 false} [1] [{g.lfr 1772366400 sprint modern 102 61500 81 9 map[covers:4] holes spin}]"

func TestEverythingIsThereAtTheNextLaunch(t *testing.T) {
	dir := t.TempDir()
	p, s := openIn(t, dir)
	use(p)
	equal(t, describe(p), used)
	s.Close()
	p, s = openIn(t, dir)
	equal(t, describe(p), used)
	equal(t, told(s), "")
}

func TestTheSampleOfVersion1(t *testing.T) {
	sample := content(t, "testdata/v1/progress.json")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	must(t, err)
	for _, text := range []string{sample, utf16, "\ufeff" + strings.ReplaceAll(sample, ",\"", " ,\r\n\t\"")} {
		p, s := openIn(t, holding(t, text))
		equal(t, describe(p), used)
		equal(t, told(s), "")
	}
}

func TestOnlyTheBestOrTheFirstStays(t *testing.T) {
	p := New(nil)
	use(p)
	equal(t, p.Pass("move-1", 2) || p.EndRush(14) || p.TryPuzzle("a2", 1300, Solved, noon(3)) || p.TryDayPuzzle("2026-03-02", 1, Failed) ||
		p.EndDayGame("2026-03-02", DayGame{Millis: 5}) || p.CountDay("2026-03-02", noon(2)) || p.AddMistake("m1", nil) || p.AddGame(Game{Name: "g.lfr"}), false)
	p.Introduce(Offered)
	equal(t, describe(p), used)
	equal(t, p.EndDayGame("2026-03-02", DayGame{Finished: true, Millis: 60000}), true)
}

func TestNothingIsReadOrWrittenUntilItIsNeeded(t *testing.T) {
	dir := holding(t, `{"version":1,"intro":1,"tasks":"damaged"}`)
	p, s := openIn(t, dir)
	equal(t, p.Intro(), Offered)
	s.Refresh()
	equal(t, told(s), "")

	dir = t.TempDir()
	p, s = openIn(t, dir)
	equal(t, p.Intro() == NotOffered && p.Stars("move-1") == 0, true)
	s.Close()
	_, err := os.Stat(filepath.Join(dir, "progress.json"))
	equal(t, errors.Is(err, os.ErrNotExist), true)
}

func TestRunningCopiesLoseNothing(t *testing.T) {
	dir := t.TempDir()
	var copies sync.WaitGroup
	for c := range 3 {
		p, s := openIn(t, dir)
		copies.Go(func() {
			for i := range 8 {
				p.TryPuzzle(fmt.Sprint(c, "-", i), 1000, Solved, noon(1))
				p.AddBuilt("pco")
				p.CountDay(DateOf(noon(1+3*i+c)), noon(1+3*i+c))
				s.Flush()
			}
		})
	}
	copies.Wait()
	p, _ := openIn(t, dir)
	equal(t, len(p.History()), 24)
	equal(t, p.Built("pco"), 24)
	equal(t, p.Streak(noon(24)), Streak{24, 24, true})
}

func TestARefreshShowsWhatAnotherCopyHasDone(t *testing.T) {
	dir := t.TempDir()
	here, s := openIn(t, dir)
	before := here.Changes()
	there, other := openIn(t, dir)
	use(there)
	other.Flush()
	s.Refresh()
	equal(t, describe(here), used)
	equal(t, here.Changes() > before, true)
}

func TestADamagedFileIsSetAside(t *testing.T) {
	for _, text := range []string{
		"", "null", `{"version":1,"tasks":{"a"`, `{"intro":2}`, `{"version":1,"rush_best":-1}`, `{"version":1,"tasks":{"a":"x"}}`, `{"version":1,"puzzles":{"a":null}}`,
		`{"version":1,"mistakes":{"a":{"tried":"02/03/2026"}}}`, `{"version":1,"days":{"2026-03-02":{"counted":{"after":"1 Mar"}}}}`,
		`{"version":1,"days":{"25/12/2026":{}}}`, `{"version":1,"mistakes":{"a":{"step":-1}}}`, `{"version":1,"games":{"a":null}}`, `{"version":1,"games":{"a":{"accuracy":101}}}`,
	} {
		dir := holding(t, text)
		p, s := openIn(t, dir)
		use(p)
		equal(t, told(s), "unreadable progress.json.bad")
		equal(t, content(t, dir, "progress.json.bad"), text)
		equal(t, content(t, dir, "progress.json"), textOf(p))
		equal(t, describe(p), used)
	}
}

func TestARunningCopyMendsAFileThatIsDamaged(t *testing.T) {
	dir := t.TempDir()
	p, s := openIn(t, dir)
	use(p)
	s.Flush()
	must(t, os.WriteFile(filepath.Join(dir, "progress.json"), []byte("{"), 0o644))
	s.Refresh()
	p, _ = openIn(t, dir)
	equal(t, describe(p), used)
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"version":2,"tasks":[]}`
	dir := holding(t, newer)
	p, s := openIn(t, dir)
	use(p)
	equal(t, told(s), "newer")
	equal(t, describe(p), used)
	s.Close()
	equal(t, content(t, dir, "progress.json"), newer)
}

func TestUnknownIdsAndKeysAreKept(t *testing.T) {
	dir := holding(t, `{"version":1,"badges":["x"],"tasks":{"gone-9":2},"mistakes":{"m1":{"n":1,"step":4,"position":{},"tried":"2026-01-01","note":"y"}}}`)
	p, s := openIn(t, dir)
	use(p)
	s.Close()
	text := content(t, dir, "progress.json")
	for _, kept := range []string{`"badges":["x"]`, `"gone-9":2`, `"note":"y"`, `"step":5`} {
		if !strings.Contains(text, kept) || strings.Contains(text, "position") {
			t.Errorf("%s lacks %s, or still has a mastered position", text, kept)
		}
	}
}

func TestABackupIsMergedOnce(t *testing.T) {
	away := t.TempDir()
	there, theirs := openIn(t, away)
	use(there)
	theirs.Close()
	_, theirs = openIn(t, away) // its progress is not loaded
	backup, err := theirs.Backup()
	must(t, err)

	dir := t.TempDir()
	here, s := openIn(t, dir)
	here.Pass("hold-1", 1)
	added, err := s.Restore(backup)
	must(t, err)
	equal(t, added.Progress && here.Stars("hold-1") == 1, true)
	equal(t, describe(here), used)
	before := content(t, dir, "progress.json")
	for _, s := range []*store.Store{s, theirs} {
		added, err = s.Restore(backup)
		must(t, err)
		equal(t, added.Progress, false)
	}
	equal(t, content(t, dir, "progress.json"), before)
}

func TestSuccessesThatCouldNotBeStoredCountOnce(t *testing.T) {
	p := New(nil)
	p.AddBuilt("pco")
	file{p}.Text() // and the write fails
	must(t, file{p}.Take([]byte(`{"version":1,"openers":{"pco":5}}`)))
	_, stored := file{p}.Text()
	p.AddBuilt("pco")
	stored()
	equal(t, p.Built("pco") == 7 && file{p}.Unsaved(), true)
}

func TestJoiningGivesOneResultInAnyOrder(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	someone := func() []byte {
		p := New(nil)
		for range 12 {
			id, now := fmt.Sprint(chance.IntN(5)), noon(1+chance.IntN(6))
			p.Pass(id, chance.IntN(4))
			p.TryPuzzle(id, 900+chance.IntN(3), Outcome(chance.IntN(4)), now)
			p.EndDayGame(DateOf(now), DayGame{Score: chance.IntN(3), Millis: chance.IntN(3)})
			p.CountDay(DateOf(now), now)
			p.AddMistake(id, encode(chance.IntN(3)))
			p.TryMistake(id, chance.IntN(2) == 0, now)
			p.AddGame(Game{Name: id, Pieces: chance.IntN(2), Accuracy: chance.IntN(3)})
		}
		return []byte(textOf(p))
	}
	join := func(a, b []byte) []byte {
		text, _, err := file{}.Joined(a, b)
		must(t, err)
		return text
	}
	for range 30 {
		a, b, c := someone(), someone(), someone()
		if all := join(join(a, b), c); !bytes.Equal(all, join(c, join(b, a))) || !bytes.Equal(all, join(a, join(b, c))) || !bytes.Equal(all, join(all, b)) {
			t.Fatalf("the order matters for\n%s%s%s", a, b, c)
		}
	}
}

func TestAMistakeReturnsUntilItIsMastered(t *testing.T) {
	p := New(nil)
	p.AddMistake("m", []byte("{}"))
	day := 1
	for _, try := range []struct {
		passed bool
		wait   int
	}{{true, 1}, {true, 3}, {false, 1}, {true, 3}, {true, 7}, {true, 21}} {
		equal(t, p.TryMistake("m", try.passed, noon(day)).Wait(noon(day)), try.wait)
		day += try.wait
		equal(t, p.TryMistake("m", true, noon(day-1)).Wait(noon(day-1)), 1) // too early to count
	}
	queue, _ := p.Mistakes()
	equal(t, queue[0].Wait(noon(day).AddDate(-1, 0, 0)), 0)
	equal(t, p.TryMistake("m", true, noon(day)).Step, Mastered)
	queue, mastered := p.Mistakes()
	equal(t, len(queue) == 0 && mastered == 1 && !p.AddMistake("m", []byte("{}")) && len(p.History()) == 0, true)
}

func TestNewMistakesDoNotCrowdOutThoseUnderWay(t *testing.T) {
	p := New(nil)
	use(p)
	for i := range 2 * mostUntried {
		p.AddMistake(fmt.Sprint(i), []byte("{}"))
	}
	queue, _ := p.Mistakes()
	equal(t, len(queue), 1+mostUntried)
	equal(t, queue[0].ID+" "+queue[1].ID, "m1 60")
}

// filled has so many of every kind of entry.
func filled(entries int) []byte {
	var s sheet
	position := encode(strings.Repeat("x", 600))
	for n := range entries {
		id := fmt.Sprintf("%016x", n)
		s.Puzzles.put(id[10:], try{n, noon(1).Unix(), Solved, 1200})
		s.Days.put(string(DateOf(noon(n))), day{n, Day{Game: DayGame{true, true, 12345, 61500}}, &counted{n, DateOf(noon(n - 1)), 3600}})
		if m := (Mistake{Step: n % (Mastered + 1), Tried: "2026-03-01"}); m.Step == Mastered {
			s.Mistakes.put(id, mistake{n, 5, m})
		} else if m.Position = position; n < 1000 {
			s.Mistakes.put(id, mistake{n, 5, m})
		}
		if n < 2*mostGames {
			s.Games.put(id, game{n, Game{Pieces: 100, Reasons: map[string]int{"covers": 1, "uneven": 2, "buries": 3}}})
		}
	}
	return s.encode()
}

func TestTheFileIsBounded(t *testing.T) {
	text, _, err := file{}.Joined(nil, filled(mostPuzzles+100))
	must(t, err)
	s, err := decode(text)
	must(t, err)
	equal(t, fmt.Sprint(len(s.Puzzles), len(s.Days), len(s.Mistakes), len(s.Games)), fmt.Sprint(mostPuzzles, mostDays, mostUntried+mostUnderWay+mostMastered, mostGames))
	if len(text) > 2<<20 {
		t.Errorf("it has %d bytes", len(text))
	}
}

func BenchmarkAYearOfUse(b *testing.B) {
	text := filled(365)
	b.Run("load", func(b *testing.B) {
		for b.Loop() {
			must(b, file{New(nil)}.Take(text))
		}
	})
	p := New(nil)
	must(b, file{p}.Take(text))
	b.Run("encode", func(b *testing.B) {
		for b.Loop() {
			file{p}.Text()
		}
	})
	b.Run("change", func(b *testing.B) {
		for n := 1; b.Loop(); n++ {
			p.EndRush(n)
		}
	})
}
