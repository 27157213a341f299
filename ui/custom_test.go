package ui

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/game"
	"linefall/internal/custom"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/input"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
)

func (d *driver) openCustom(r custom.Recipe, name string) {
	d.t.Helper()
	d.Do(shell.FromTitle(screen.OpenGame{Text: custom.Game{Name: name, Recipe: r}.Code()}))
	d.wait(600 * time.Millisecond)
	d.on("custom.sheet")
}

func (d *driver) playCustom(r custom.Recipe) table {
	d.t.Helper()
	d.openCustom(r, "")
	d.press(ebiten.KeyEnter)
	d.wait(1600 * time.Millisecond)
	return d.table()
}

// visitCustomScreen is the soak's way to the list, a sheet, the editor, sharing and a game, in turn.
func (d *driver) visitCustomScreen(turn int) {
	if turn%5 == 0 {
		d.Do(screen.CustomGames{})
		return
	}
	d.openCustom(custom.Presets()[turn%5-1].Recipe, "")
	d.follow([][]string{nil, {"Change"}, {"Share"}, {"Play"}}[turn%5-1])
}

func (d *driver) keptNames() string {
	var names []string
	for _, g := range d.workshop.Shelf.Games() {
		names = append(names, g.Name)
	}
	return strings.Join(names, ", ")
}

func TestASharedGameIsShownFirstAndStaysItselfThroughout(t *testing.T) {
	d := newDriver(t, Options{})
	d.start("modern", game.Marathon, "")
	d.press(ebiten.KeySpace)
	d.close()

	sent := custom.Game{Name: "Ann’s", Recipe: custom.From(game.Ultra, "modern").WithSeed(77)}
	d = newDriver(t, Options{DataDir: d.store.Dir(), Game: "https://example.org/?game=" + sent.Code()})
	d.expect("A shared game")
	if d.keptNames() != "" {
		t.Error("looking at it has kept it")
	}
	d.click("Play")
	d.wait(1600 * time.Millisecond)
	d.expect("Ann’s #77")
	d.press(ebiten.KeySpace)
	d.close()

	d = newDriver(t, Options{DataDir: d.store.Dir()})
	if _, waiting := d.store.UnfinishedAfter(0); waiting != 2 || !d.shows("Ann’s #77") {
		t.Fatalf("%d games wait, and the title has %v", waiting, d.texts)
	}
	d.press(ebiten.KeyEnter)
	d.wait(2 * time.Second)
	d.topOut()
	d.expect("Custom · Ann’s #77")
	d.click("Play again")
	if s := d.table().Game.Match().Setup(); custom.Of(&s) != sent.Recipe {
		t.Errorf("another go is %+v", custom.Of(&s))
	}
	if d.wait(600 * time.Millisecond); !d.shows("Best") || len(d.store.Categories()) > 0 {
		t.Errorf("the standard records are %v, and the screen has %v", d.store.Categories(), d.texts)
	}
	for _, tab := range []string{"Records", "Replays"} {
		d.home()
		d.openProgress(tab)
		d.await("Custom · Ann’s #77")
	}
}

func TestABadCodeLeavesTheTitleAsItIs(t *testing.T) {
	code := custom.Game{Recipe: custom.Presets()[0].Recipe}.Code()
	d := newDriver(t, Options{Game: code[:len(code)-3]})
	d.on("menu.title")
	d.await("its end is missing")
}

func TestAGameIsMadeNamedAndDeletedByTouch(t *testing.T) {
	d := newDriver(t, Options{})
	d.Resize(430, 1100, 1)
	d.Do(screen.CustomGames{})
	d.tapText("New custom game")
	d.tapText("Combo well")
	d.tapText("Rule set")
	d.expect("Cannot be played")
	d.tapText("Play")
	if d.on("custom.editor"); d.keptNames() != "" {
		t.Error("a game that cannot be played was kept")
	}
	d.tapText("Combo well")
	d.tapText("Save")
	d.expect("Marathon 1")
	d.tapText("Change")
	d.tapText("Name")
	d.send(input.Event{Type: input.Character, Rune: '0'})
	d.press(ebiten.KeyEnter)
	d.click("Back")
	d.click("Cancel")
	d.click("Save")
	if d.on("custom.sheet"); !strings.HasSuffix(d.keptNames(), "0") || len(d.workshop.Shelf.Games()) != 1 {
		t.Errorf("the games are %q", d.keptNames())
	}
	d.click("Delete")
	d.expect("Delete this custom game?")
	d.wait(600 * time.Millisecond)
	d.pad(input.PadRight, input.A)
	if d.on("custom.list"); d.keptNames() != "" {
		t.Errorf("%q is left", d.keptNames())
	}
}

func TestSharingGivesBothFriendsTheSamePieces(t *testing.T) {
	d := newDriver(t, Options{})
	d.Do(screen.CustomGames{})
	d.click("Fog")
	d.click("Share")
	var lines []string
	for _, shown := range d.read() {
		lines = append(lines, shown.text)
	}
	theirs, err := custom.Decode(strings.Join(lines, "\n"))
	if err != nil {
		t.Fatal(err)
	}
	d.click("Play")
	if mine := d.table().Game.Match().Setup(); !theirs.Overrides.SameSeed || custom.Of(&mine) != theirs.Recipe || !d.workshop.Shelf.Has(theirs.Recipe) {
		t.Errorf("the code has %+v, and the game %+v", theirs, custom.Of(&mine))
	}
}

func TestAHiddenStackShowsInTheReplay(t *testing.T) {
	d := newDriver(t, Options{})
	d.prefs.ReducedMotion = true
	// drawn counts a frame's corners, which tells whether two pieces lie on the board.
	drawn := func() int { d.read(); return strings.Count(d.picture(), "{") }
	afterTwoPieces := func(fade game.Time) (playing, replayed int) {
		r := custom.From(game.Zen, "modern").WithSeed(1)
		r.NoGravity, r.Overrides.Fade = true, game.With(fade)
		g := d.playCustom(r).Game
		d.press(ebiten.KeySpace)
		d.wait(300 * time.Millisecond)
		d.press(ebiten.KeySpace)
		d.wait(1500 * time.Millisecond)
		playing = drawn()
		v, err := replay.NewViewer(g.Replay())
		if err != nil {
			t.Fatal(err)
		}
		d.Do(screen.Watch{Viewer: v})
		d.wait(8 * time.Second)
		return playing, drawn()
	}
	const corners = 2 * 4 * 4
	seen, seenAgain := afterTwoPieces(60 * game.Second)
	hidden, hiddenAgain := afterTwoPieces(0)
	if seen-hidden != corners || seenAgain != hiddenAgain {
		t.Errorf("hiding takes %d corners from the game, and %d from its replay", seen-hidden, seenAgain-hiddenAgain)
	}
}

func TestCustomScreensFit(t *testing.T) {
	d := newDriver(t, Options{})
	r := custom.From(game.Marathon, "modern").WithSeed(987654)
	r.Level, r.Goal = 19, 1000
	r.Overrides = game.Overrides{
		Previews: game.With(1), Hold: game.With(false), Gravity: game.With(50 * game.Millisecond), LockDelay: game.With(750 * game.Millisecond),
		RiseEvery: game.With(1500 * game.Millisecond), Dealer: game.With(game.PureChance), Garbage: game.With(3), Messiness: game.With(100),
		Well: true, NoGhost: true, Fade: game.With(500 * game.Millisecond), Custom: true, SameSeed: true,
	}
	for turn, name := range []string{"custom.list", "custom.sheet", "custom.editor", "custom.sharer", "playing.Screen"} {
		d.visitCustomScreen(turn)
		d.on(name)
	}
	d.openCustom(r, "Wednesday nights")
	d.checkLayout("sheet")
	d.click("Share")
	d.checkLayout("sharer")
	d.click("Play")
	d.wait(3500 * time.Millisecond)
	d.checkLayout("game")
	d.topOut()
	d.checkLayout("result")
	d.click("Back")
	d.click("Change")
	d.checkEachRow("editor")
	d.click("Rule set")
	d.checkLayout("a fault")
	d.Do(shell.FromTitle(screen.CustomGames{}))
	d.checkLayout("list")
	d.home()
	d.openProgress("Replays")
	d.await("Custom · ")
	d.checkLayout("replays")
}

func TestACustomMatchIsNamedAndLeavesTheLadderAlone(t *testing.T) {
	d := newDriver(t, Options{})
	r := custom.From(game.Versus, "modern")
	r.Goal, r.Overrides.Well = 1, true
	d.openCustom(r, "Two wells")
	d.click("Play")
	d.wait(1600 * time.Millisecond)
	d.topOut()
	d.expect("Two wells")
	if len(d.store.Categories()) > 0 || len(d.store.CustomCategories()) != 1 {
		t.Errorf("the categories are %v and %v", d.store.Categories(), d.store.CustomCategories())
	}
	d.prefs.Opponent = store.AgainstPerson
	d.openCustom(r, "")
	d.click("Play")
	d.on("versus.sides")
	d.expect("Two wells")
}
