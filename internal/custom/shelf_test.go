package custom_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"linefall/game"
	"linefall/internal/custom"
	"linefall/internal/store"
)

// running is one copy of the game.
type running struct {
	*custom.Shelf
	store *store.Store
	t     *testing.T
}

func open(t *testing.T, dir string) running {
	r := running{new(custom.Shelf), store.Open(dir, nil), t}
	r.File = r.store.Keep("custom", r.Shelf)
	t.Cleanup(r.store.Close)
	return r
}

func sprint(lines int) custom.Recipe {
	r := custom.From(game.Sprint, "modern")
	r.Goal = lines
	return r
}

func (r running) keep(name string, recipe, inPlaceOf custom.Recipe) {
	r.t.Helper()
	if err := r.Keep(custom.Game{Name: name, Recipe: recipe}, inPlaceOf); err != nil {
		r.t.Fatal(err)
	}
	r.store.Flush()
}

func (r running) expect(want string) {
	r.t.Helper()
	r.Games()
	r.store.Refresh()
	var names []string
	for _, g := range r.Games() {
		names = append(names, g.Name)
	}
	if got := strings.Join(names, ", "); got != want {
		r.t.Errorf("the games are %q, want %q", got, want)
	}
}

func TestTwoCopiesKeepRenameChangeAndDelete(t *testing.T) {
	dir := t.TempDir()
	one, two := open(t, dir), open(t, dir)
	two.expect("")
	one.keep("five", sprint(5), custom.Recipe{})
	two.keep(" ｓix\n", sprint(6), custom.Recipe{})
	one.expect("six, five")
	one.keep("FIVE", sprint(5), sprint(5))
	two.expect("FIVE, six")
	two.keep("seven", sprint(7), sprint(6))
	one.expect("seven, FIVE")
	one.Delete(sprint(5))
	one.store.Flush()
	two.expect("seven")
	open(t, dir).expect("seven")
}

func TestABackupBringsBackWhatWasDeletedAndUndoesNothingElse(t *testing.T) {
	here := open(t, t.TempDir())
	here.keep("five", sprint(5), custom.Recipe{})
	here.keep("six", sprint(6), custom.Recipe{})
	backup, err := here.store.Backup()
	if err != nil {
		t.Fatal(err)
	}
	here.keep("SIX", sprint(6), sprint(6))
	here.Delete(sprint(5))
	elsewhere := open(t, t.TempDir())
	for _, r := range []running{here, elsewhere} {
		if _, err := r.store.Restore(backup); err != nil {
			t.Fatal(err)
		}
	}
	here.expect("five, SIX")
	elsewhere.expect("six, five")
}

func TestAGameThatOnlyANewerVersionKnowsIsLeftInTheFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "custom.json")
	if err := os.WriteFile(path, []byte("\ufeff"+`{"version":1,"games":{"zzzzzzzz":{"name":"later","changed_ms":5}}}`), 0o644); err != nil {
		t.Fatal(err)
	}
	r := open(t, dir)
	r.keep("five", sprint(5), custom.Recipe{})
	r.expect("five")
	if file, _ := os.ReadFile(path); !strings.Contains(string(file), `"zzzzzzzz":{"name":"later"`) {
		t.Errorf("the file is %s", file)
	}
}

type nowhere struct{}

func (nowhere) Load() {}
func (nowhere) Save() {}

func TestAFullShelfRefusesOnlyOneMore(t *testing.T) {
	shelf := &custom.Shelf{File: nowhere{}}
	for lines := 1; lines <= custom.MostKept+1; lines++ {
		if err := shelf.Keep(custom.Game{Recipe: sprint(lines)}, custom.Recipe{}); errors.Is(err, custom.ErrShelfFull) != (lines > custom.MostKept) {
			t.Errorf("game %d: %v", lines, err)
		}
	}
	if err := shelf.Keep(custom.Game{Recipe: sprint(500)}, sprint(1)); err != nil || len(shelf.Games()) != custom.MostKept {
		t.Errorf("a change leaves %d games: %v", len(shelf.Games()), err)
	}
}

func TestRecordsGoByWhatIsPlayedAndStayOutOfTheStandardTables(t *testing.T) {
	dir := t.TempDir()
	r, recipe := open(t, dir), sprint(2)
	for seed := range uint64(3) {
		r.store.Finish(played(t, recipe.Setup(seed), 3, 100))
	}
	r.store.Flush()
	again := open(t, dir).store
	if all := again.CustomCategories(); len(again.Categories()) > 0 || len(all) != 1 || all[0].Custom != recipe {
		t.Fatalf("the categories are %v and %v", again.Categories(), all)
	}
	best := again.Best(again.CustomCategories()[0])
	if len(best) != 3 || best[0].Value >= best[2].Value {
		t.Fatalf("the best times are %v", best)
	}

	// A reader that lacks the key, as an older Linefall does, must take the file and write the table back whole.
	path := filepath.Join(dir, "records.json")
	swap := func(from, to string) {
		t.Helper()
		file, _ := os.ReadFile(path)
		from, to = `"mode":"custom","rules":"`+from+`"`, `"mode":"custom","rules":"`+to+`"`
		if !strings.Contains(string(file), from) || os.WriteFile(path, []byte(strings.Replace(string(file), from, to, 1)), 0o644) != nil {
			t.Fatalf("%s is not in %s", from, file)
		}
	}
	swap(recipe.Key(), "unknown")
	older := open(t, dir).store
	zen, _ := game.NewSetup("modern", game.Zen)
	older.Finish(played(t, zen, 3, 10))
	if older.Flush(); len(older.Notices())+len(older.CustomCategories()) > 0 || len(older.Categories()) != 1 {
		t.Errorf("it has the categories %v", older.Categories())
	}
	swap("unknown", recipe.Key())
	if last := open(t, dir).store; len(last.CustomCategories()) != 1 || last.Best(last.CustomCategories()[0])[0] != best[0] {
		t.Error("the table has not survived")
	}
}
