//go:build !js

package store

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"linefall/game"
)

// sampleSettings is testdata/v1/settings.json. It differs from the defaults wherever it can.
func sampleSettings() Settings {
	profile := func(h Handling, keys Keys) Profile {
		return Profile{h, DefaultSettings().Solo.Handling, Guards{0, true}, keys}
	}
	goals := DefaultSettings().Goals
	for mode, goal := range map[game.Mode]int{game.Marathon: 0, game.Sprint: 100, game.Dig: 10, game.Versus: 5} {
		goals.Set(mode, goal)
	}
	return Settings{
		Language: "zh", Mode: game.Dig, Rules: "wide", Goals: goals, Level: 9, Countdown: FullCountdown, Online: DefaultSettings().Online,
		Opponent: "watch", CPULevel: 8, CPULevel2: 1,
		Solo:  profile(Handling{100, 0, 0, 17}, WASD()),
		Left:  profile(Handling{1, 2, 3, 4}, Keys{game.Hold: {"", "Tab"}}),
		Right: profile(Handling{5, 6, 7, 8}, Keys{game.Left: {"Numpad4", "H"}}),
		Pad:   StandardPad(), TouchButtons: true, Tiles: "console", Effects: 100, Marks: true, ReducedMotion: true, Background: "own", ScenesChange: true,
		Track: "kalinka", MusicVolume: 0, EffectsVolume: 100, Muted: true, Window: Window{640, 480, true},
	}
}

func TestSettingsSurviveARestart(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "新 folder")
	s := openIn(t, dir)
	equal(t, s.Settings(), DefaultSettings())
	s.SaveSettings(sampleSettings())
	equal(t, s.Settings(), sampleSettings())
	equal(t, told(s), "")
	equal(t, openIn(t, dir).Settings(), sampleSettings())
}

func TestSampleSettingsAsEditorsSaveThem(t *testing.T) {
	plain := content(t, "testdata/v1", settingsName)
	texts := []string{plain, "\ufeff" + plain, strings.ReplaceAll(plain, "\n", "\r\n")}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(plain)
		must(t, err)
		texts = append(texts, text)
	}
	for _, text := range texts {
		dir := t.TempDir()
		put(t, dir, settingsName, text)
		s := openIn(t, dir)
		equal(t, s.Settings(), sampleSettings())
		equal(t, told(s), "")
	}
}

func TestGuardsAndPadButtonsInTheFile(t *testing.T) {
	got, _, bad, err := decodeSettings([]byte(`{"left":{"handling":{"drop_guard":50,"soft_carry":false}},"pad":{"hard":["Button20","RT"],"cw":"Q"}}`), nil)
	must(t, err)
	equal(t, got.Left.Guards, Guards{DropGuard: 50})
	equal(t, got.Pad[game.Hard], [2]string{PadButtonName(19), PadButtonName(7)})
	equal(t, fmt.Sprint(bad), "[pad.cw]")
}

func TestBadValuesFallBackAlone(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, settingsName, `{"version":1.0,"language":"ZH ","mode":"chess","level":31,"cpu_level":"3","ghost":null,"grid":0,
		"music_volume":1e999,"effects_volume":55.0,"goals":{"sprint":41,"dig":10.0},"window":[1,2],
		"solo":{"handling":{"das":-1,"arr":16.7},"keys":{"left":["Banana"],"right":"L","soft":["A","B","C"],"hard":[],"cw":7}}}`)
	s, want := openIn(t, dir), DefaultSettings()
	want.Language, want.EffectsVolume, *want.Goals.of(game.Dig), want.Solo.Handling.ARR = "zh", 55, 10, 17
	want.Solo.Keys[game.Right], want.Solo.Keys[game.Hard] = [2]string{"L"}, [2]string{}
	equal(t, s.Settings(), want)
	equal(t, told(s), "bad mode, bad goals.sprint, bad level, bad cpu_level, bad ghost, bad grid, bad music_volume, bad window, "+
		"bad solo.handling.das, bad solo.keys.left, bad solo.keys.soft, bad solo.keys.cw")
	want.Muted = true
	s.SaveSettings(want)
	equal(t, told(s), "")
	equal(t, told(openIn(t, dir)), "")
}

func TestUnknownKeysSurviveASave(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, settingsName, `{"my note": "hi", "solo": {"handling": {"big": 12345678901234567890123}}, "level": 3}`)
	s := openIn(t, dir)
	settings := s.Settings()
	settings.Solo.Handling.DAS = 90
	s.SaveSettings(settings)
	equal(t, told(s), "")
	want := "{\n  \"my note\": \"hi\",\n  \"solo\": {\n    \"handling\": {\n      \"big\": 12345678901234567890123,\n      \"das\": 90,\n"
	if got := content(t, dir, settingsName); !strings.HasPrefix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestAKeyGivenTwiceCanStillBeChanged(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, settingsName, `{"level": 3, "grid": false, "level": 4}`)
	s := openIn(t, dir)
	settings := s.Settings()
	equal(t, settings.Level, 4)
	settings.Level = 5
	s.SaveSettings(settings)
	equal(t, told(s), "")
	equal(t, openIn(t, dir).Settings(), settings)
}

func TestTwoCopiesKeepEachOthersSettings(t *testing.T) {
	dir := t.TempDir()
	one, other := openIn(t, dir), openIn(t, dir)
	a, b := DefaultSettings(), DefaultSettings()
	a.Solo.Handling.DAS, b.Solo.Handling.ARR = 80, 0
	one.SaveSettings(a)
	other.SaveSettings(b)
	equal(t, told(one)+told(other), "")
	equal(t, openIn(t, dir).Settings().Solo.Handling, Handling{80, 0, 20, 0})
}

func TestUnreadableSettingsAreKept(t *testing.T) {
	dir := t.TempDir()
	for i, text := range []string{"{\n\"level\": 3,\n}", "[]", "{\x00}\x00", "\x00\x00\x00", "null", `{"a":"` + strings.Repeat("x", settingsLimit) + `"}`} {
		kept := fmt.Sprintf("settings.json.bad-%d", i+1)
		if i == 0 {
			kept = "settings.json.bad"
		}
		put(t, dir, settingsName, text)
		s := openIn(t, dir)
		equal(t, s.Settings(), DefaultSettings())
		s.SaveSettings(sampleSettings())
		equal(t, told(s), "unreadable settings.json "+kept)
		equal(t, content(t, dir, kept), text)
	}
	_, _, _, err := decodeSettings([]byte("{\n\"level\": 3,\n}"), nil)
	equal(t, strings.HasPrefix(err.Error(), "line 3: "), true)
}

func TestUnreadableSettingsThatCannotMoveStay(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, settingsName, "{oops")
	s := open(&failing{disk: disk(dir)}, dir, nil)
	s.SaveSettings(sampleSettings())
	equal(t, told(s), "unreadable settings.json, cannot save")
	equal(t, content(t, dir, settingsName), "{oops")
}

func TestNewerSettingsStayUntouched(t *testing.T) {
	dir, text := t.TempDir(), `{"version": 2, "level": "high"}`
	put(t, dir, settingsName, text)
	s := openIn(t, dir)
	s.SaveSettings(sampleSettings())
	equal(t, told(s), "newer settings.json")
	equal(t, s.Settings(), sampleSettings())
	equal(t, content(t, dir, settingsName), text)
}

func TestLinkedSettingsStayLinked(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	put(t, elsewhere, settingsName, "")
	if err := os.Symlink(filepath.Join(elsewhere, settingsName), filepath.Join(dir, settingsName)); err != nil {
		t.Skip(err)
	}
	s := openIn(t, dir)
	s.SaveSettings(sampleSettings())
	equal(t, told(s), "")
	equal(t, openIn(t, elsewhere).Settings(), sampleSettings())
}

func TestGoalsAndHandling(t *testing.T) {
	s := DefaultSettings()
	equal(t, s.Solo.Handling.Game(), game.DefaultHandling())
	s.Goals.Set(game.Sprint, 20)
	s.Goals.Set(game.Ultra, 7)
	modern, classic := game.RulesByID("modern"), game.RulesByID("classic")
	got := [...]int{s.Goals.Get(game.Sprint, modern), s.Goals.Get(game.Ultra, modern), s.Goals.Get(game.Marathon, modern), s.Goals.Get(game.Marathon, classic)}
	equal(t, got, [...]int{20, 120, 150, 0})
}

func FuzzSettings(f *testing.F) {
	f.Add([]byte(content(f, "testdata/v1", settingsName)))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Add([]byte(`{"note":[1,{"a":null}],"level":1,"level":2.5,"solo":{"keys":{"cw":"X"}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		settings, file, _, err := decodeSettings(data, knownKey)
		if err != nil {
			return
		}
		again, saved, bad, err := decodeSettings(encodeSettings(settings, file), knownKey)
		if err != nil || bad != nil || again != settings {
			t.Fatalf("they do not survive a save: %v %v", err, bad)
		}
		var before, after any
		old, _ := parseObject(file)
		now, _ := parseObject(saved)
		json.Unmarshal(old["note"], &before)
		json.Unmarshal(now["note"], &after)
		if !reflect.DeepEqual(before, after) {
			t.Fatalf("an unknown key changed from %v to %v", before, after)
		}
	})
}
