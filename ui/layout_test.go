package ui

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/assets"
	"linefall/game"
	"linefall/internal/lang"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/widget"
)

func readTables(t *testing.T, code string) map[string]string {
	texts := map[string]string{}
	names, _ := fs.Glob(assets.Files(), "text/*."+code+".txt")
	for _, name := range names {
		data, _ := fs.ReadFile(assets.Files(), name)
		for line := range strings.Lines(string(data)) {
			if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
				continue
			}
			key, text, ok := strings.Cut(line, " = ")
			if _, twice := texts[key]; !ok || twice {
				t.Errorf("%s: bad or repeated line %q", name, line)
			}
			texts[key] = text
		}
	}
	return texts
}

func TestEveryLanguageHasEveryTextAndGlyph(t *testing.T) {
	english, embedded := readTables(t, "en"), canvas.New(nil)
	placeholders := func(text string) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`\{\d\}`).FindAllString(text, -1)))
	}
	for _, code := range lang.Codes() {
		texts := readTables(t, code)
		if !slices.Equal(slices.Sorted(maps.Keys(texts)), slices.Sorted(maps.Keys(english))) {
			t.Errorf("%s has other keys than English", code)
		}
		for key, text := range texts {
			if !slices.Equal(placeholders(text), placeholders(english[key])) {
				t.Errorf("%s: %s has other placeholders than English", code, key)
			}
			for _, r := range text {
				if !embedded.HasGlyph(r) {
					t.Errorf("%s: %s needs %q: run make fonts", code, key, r)
				}
			}
		}
	}
}

func TestEveryKeyInTheSourceHasAText(t *testing.T) {
	english := readTables(t, "en")
	files, _ := filepath.Glob("*.go")
	for _, name := range files {
		source, _ := os.ReadFile(name)
		for _, found := range regexp.MustCompile(`"([a-z]+\.[a-zA-Z.]*[a-zA-Z])"`).FindAllSubmatch(source, -1) {
			if key := string(found[1]); english[key] == "" && !strings.HasSuffix(name, "_test.go") && key != "crash.log" {
				t.Errorf("%s uses %s, which has no text", name, key)
			}
		}
	}
}

var looksLikeKey = regexp.MustCompile(`\b[a-z]{3,}\.[a-zA-Z0-9]+|\{\d\}|NaN|Inf\b`)

// checkLayout looks at the present screen in both languages, for each device and at several sizes.
func (d *driver) checkLayout(name string) {
	d.t.Helper()
	device, notices := d.Device, d.notices
	d.notices = nil // they are meant to lie over the screen
	for _, size := range [][2]int{{480, 360}, {844, 390}, {360, 640}, {600, 600}, {1100, 760}} {
		d.resize(size[0], size[1], 1)
		for _, code := range lang.Codes() {
			d.table = lang.Load(code)
			for _, d.Device = range []widget.Device{widget.Keyboard, widget.Gamepad, widget.Touch} {
				for _, fault := range layoutFaults(d.read(), d.Bounds()) {
					d.t.Errorf("%s at %v in %s for device %d: %s", name, size, code, d.Device, fault)
				}
			}
		}
	}
	d.Device, d.notices = device, notices
	d.send()
}

func layoutFaults(texts []shownText, screen canvas.Rect) (faults []string) {
	for i, a := range texts {
		switch inside := a.where.Intersect(screen); {
		case a.cut:
			faults = append(faults, fmt.Sprintf("%q is cut short", a.text))
		case looksLikeKey.MatchString(a.text):
			faults = append(faults, fmt.Sprintf("%q is not fit to show", a.text))
		case inside.W < a.where.W-1 || inside.H < a.where.H-1:
			faults = append(faults, fmt.Sprintf("%q leaves the screen", a.text))
		}
		for _, b := range texts[:i] {
			shadow := a.text == b.text && a.where.X == b.where.X
			if both := a.where.Intersect(b.where); both.W > 0.5 && both.H > 0.5 && !shadow {
				faults = append(faults, fmt.Sprintf("%q overlaps %q", a.text, b.text))
			}
		}
	}
	return faults
}

// checkEachRow checks a screen with the focus, and so the explanation, on each of its controls.
func (d *driver) checkEachRow(name string) {
	d.t.Helper()
	for seen := map[int]bool{}; !seen[d.top().focus().Index]; d.press(ebiten.KeyArrowDown) {
		seen[d.top().focus().Index] = true
		d.checkLayout(fmt.Sprint(name, " row ", d.top().focus().Index))
	}
}

func TestMenusFit(t *testing.T) {
	d := newDriver(t, Options{})
	d.checkLayout("title")
	for _, name := range []string{"Records", "Replays"} {
		d.click(name)
		d.checkLayout("empty " + name)
		d.press(ebiten.KeyEscape)
	}
	d.click("Choose a mode")
	for _, mode := range game.Modes() {
		d.settings.Mode = mode
		for _, d.settings.Opponent = range opponents[:1+2*index(mode == game.Versus)] {
			d.checkEachRow(string(mode))
		}
	}
	d.click("Rule set")
	d.checkEachRow("rules")
	d.press(ebiten.KeyEscape, ebiten.KeyEscape)
	d.click("Settings")
	for _, tab := range settingsTabs {
		d.checkEachRow(tab)
		d.press(ebiten.KeyTab)
	}
	s := on[*settingsScreen](d)
	s.tab = len(settingsTabs) - 1
	for _, d.settings.Track = range s.tracks {
		d.checkLayout("track")
	}
}

func TestGameScreensFit(t *testing.T) {
	d := newDriver(t, Options{})
	for _, rules := range game.RuleIDs() {
		for _, mode := range game.Modes() {
			if rules == "modern" || mode == game.Marathon || mode == game.Versus {
				d.start(rules, mode, "")
				d.checkLayout(rules + " " + string(mode))
			}
		}
	}
	d.settings.TouchButtons = true
	d.start("modern", game.Marathon, "I", "XXX....XXX")
	d.press(ebiten.KeySpace)
	d.checkLayout("touch buttons and a perfect clear")
	d.settings.TouchButtons = false
	d.press(ebiten.KeyEscape, ebiten.KeyR)
	d.checkLayout("pause")
	d.click("Quit")
	d.checkLayout("title with Continue")
	d.press(ebiten.KeyEnter)
	d.wait(2 * time.Second)

	d.settings.Opponent = "human"
	for _, mode := range []game.Mode{game.Marathon, game.Sprint, game.Versus} {
		d.start("modern", mode, "")
		d.topOut()
		d.checkLayout("result of " + string(mode))
		d.press(ebiten.KeyW)
		d.wait(2 * time.Second)
		d.checkLayout("replay of " + string(mode))
		d.press(ebiten.KeyV)
		r := on[*reviewScene](d)
		d.until("the review ends", r.job.done)
		for piece := range min(r.job.total, 12) {
			r.goTo(piece)
			d.checkLayout(fmt.Sprint("review of ", mode, " piece ", piece))
		}
	}
	d.press(ebiten.KeyB)
	d.checkLayout("best line")
	d.press(ebiten.KeyEnter)
	d.checkLayout("try it from here")
	d.press(ebiten.KeyT)
	d.checkEachRow("tools")
	d.press(ebiten.KeyEnter)
	d.checkLayout("queue")

	setup, _ := game.NewSetup("modern", game.Versus)
	d.startGame(setup)
	d.checkLayout("two players' keys")
	d.press(ebiten.KeyEnter, ebiten.KeyEscape)
	d.checkLayout("two players' pause")
	d.home()
	d.click("Records")
	for range on[*recordsScreen](d).categories {
		d.checkLayout("records")
		d.press(ebiten.KeyArrowRight)
	}
	d.home()
	d.click("Replays")
	d.until("the list loads", func() bool { return on[*replayList](d).loaded })
	d.press(ebiten.KeyDelete)
	d.checkLayout("replays")
}
