package replay

import (
	"testing"

	"linefall/game"
)

func TestNamesAreCleaned(t *testing.T) {
	for typed, want := range map[string]string{
		"\ufeff Ann\r\n":           "Ann",
		"Ａｎｎ\u3000Ｌｅｅ":             "Ann Lee",
		"Ann\t\u00a0 Lee":          "Ann Lee",
		"\u202eAnn\x00\xff\u200b":  "Ann",
		"小明":                       "小明",
		"%s {0} <b>":               "%s {0} <b>",
		"cpu:8":                    "cpu:8",
		"fifteen letters and more": "fifteen letters",
		"一二三四五六七八九十一二三四五六七": "一二三四五六七八九十一二三四五六",
		" \n": "",
	} {
		if got := CleanName(typed); got != want || CleanName(got) != got {
			t.Errorf("%q becomes %q, want %q", typed, got, want)
		}
		if p := PersonNamed(typed); parsePlayer(p.String()) != (Player{Kind: Person, Name: want}) {
			t.Errorf("%q is stored as %q", typed, p)
		}
	}
}

func TestNamesAndHandicapsNeedVersion2AndSurviveIt(t *testing.T) {
	for _, c := range []struct {
		players   Lineup
		handicaps [2]game.Handicap
		version   byte
	}{
		{Lineup{}, [2]game.Handicap{}, 1},
		{Lineup{PersonNamed(" "), CPUAt(3)}, [2]game.Handicap{}, 1},
		{Lineup{1: {Kind: Adaptive, Level: 350}}, [2]game.Handicap{}, 2},
		{Lineup{PersonNamed("Ann"), PersonNamed("小明")}, [2]game.Handicap{}, 2},
		{Lineup{}, [2]game.Handicap{{Attack: -100, Garbage: 12, Gravity: 20}, {Attack: 300, Gravity: -20}}, 2},
		{Lineup{}, [2]game.Handicap{1: {Garbage: 1}}, 2},
	} {
		setup, _ := game.NewSetup("modern", game.Versus)
		setup.Overrides.Handicaps = c.handicaps
		file := Encode(&Replay{Setup: setup, Meta: Meta{Players: c.players}})
		back, err := Decode(file)
		if err != nil || file[len(magic)] != c.version || back.Meta.Players != c.players || back.Setup.Overrides != setup.Overrides {
			t.Errorf("%+v came back from version %d as %+v, %v", c, file[len(magic)], back, err)
		}
	}
}
