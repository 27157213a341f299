//go:build !js

package audio

import (
	"math"
	"slices"
	"testing"

	"linefall/audio/internal/effect"
	"linefall/audio/internal/measure"
	"linefall/audio/internal/scale"
	"linefall/game"
	"linefall/internal/reward"
)

// match returns a game that starts with so many rows.
func match(t *testing.T, mode game.Mode, rows int) *game.Match {
	setup, err := game.NewSetup(game.RuleIDs()[0], mode)
	if setup.Seed = 1; err == nil {
		setup.Board, err = game.ParseBoard(slices.Repeat([]string{"XX......XX"}, rows), 10)
	}
	if err != nil {
		t.Fatal(err)
	}
	m, err := game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// effectsOver returns a rig whose effects are at full volume, in the key of a piece that is too quiet to matter.
func effectsOver(track string) *rig {
	r := newRig(1, 100)
	r.SetTrack(track)
	r.listen(0.1)
	r.players[0].playing = false
	return r
}

func TestEachRungIsBiggerThanTheOneBelow(t *testing.T) {
	for _, track := range []string{"jasmine", "afterburn"} {
		loudness, length, width := math.Inf(-1), 0.0, 0
		for i, c := range []game.Clear{
			{Lines: 1}, {Lines: 1, Spin: game.MiniSpin}, {Lines: 2}, {Lines: 3}, {Lines: 1, Spin: game.FullSpin},
			{Lines: 4}, {Lines: 2, Spin: game.FullSpin}, {Lines: 3, Spin: game.FullSpin}, {Lines: 1, Perfect: true},
		} {
			if reward.Of(c) != reward.Single+reward.Rung(i) {
				t.Fatalf("%+v is not the next rung", c)
			}
			r := effectsOver(track)
			// The thud of the piece's landing is the same for all, and is left out.
			r.play(effect.ForEvents(nil, locked(c), false)[1:]...)
			played := r.listen(2.4)
			played = measure.Between(played, 0, measure.Length(played))
			louder, longer, wider := measure.Loudness(played), measure.Length(played), measure.Width(played)
			t.Logf("%s, rung %d: %.1f dBFS, %.2f s, %d thirds of an octave", track, i+1, louder, longer, wider)
			if louder < loudness+0.8 || longer < 1.15*length || wider <= width {
				t.Errorf("%s: rung %d is no bigger than %.1f dBFS, %.2f s and %d thirds", track, i+1, loudness, length, width)
			}
			loudness, length, width = louder, longer, wider
		}
	}
}

// singlePitch returns the frequency on which a single ends, which is the tonic.
func singlePitch(r *rig) float64 {
	r.Hear([]game.Event{{Type: game.Locked, Clear: game.Clear{Lines: 1}}})
	return math.Round(measure.Strongest(measure.Between(r.listen(0.2), 0.1, 0.2), 523.25, 1500, 100))
}

func TestEffectsTakeTheKeyOfThePiece(t *testing.T) {
	for track, want := range map[string]float64{"skyline": 880, "minuet": 784, "afterburn": 740, "tidepool": 1245} {
		if got := singlePitch(effectsOver(track)); got != want {
			t.Errorf("%s: %g Hz, want %g", track, got, want)
		}
	}
	own, none := effectsOver("afterburn"), effectsOver("afterburn")
	own.SetOwnMusic(ownMusic(t))
	own.SetTrack("own")
	none.SetVolumes(0, 100)
	for name, r := range map[string]*rig{"own music": own, "no music": none} {
		if r.listen(0.3); math.Abs(singlePitch(r)-1046.5) > 1 {
			t.Errorf("%s: not in C", name)
		}
	}
}

func TestAModePicksItsMusicAndARestartLetsItPlayOn(t *testing.T) {
	play := func(restart bool) []float32 {
		r := newRig(70, 0)
		r.listen(0.5)
		r.match = match(t, game.Sprint, 0)
		r.match.Advance(5*game.Second, nil)
		r.listen(2)
		if restart {
			*r.match = *match(t, game.Sprint, 0)
		}
		played := r.listen(2)
		if key := r.deck.key(); key != (scale.Key{Tonic: 6, Minor: true}) {
			t.Errorf("the key is %+v, which is not that of Afterburn", key)
		}
		return played
	}
	if !slices.Equal(play(false), play(true)) {
		t.Error("the restart changed the music")
	}
}

func TestAPauseMuffles(t *testing.T) {
	open, muffled := newRig(70, 0), newRig(70, 0)
	muffled.Muffle(true)
	a, b := measure.Between(open.listen(2), 0.3, 2), measure.Between(muffled.listen(2), 0.3, 2)
	lost := func(hz float64) float64 { return measure.RMS(measure.Band(a, hz)) - measure.RMS(measure.Band(b, hz)) }
	if low, high := lost(110), lost(4000); math.Abs(low) > 1 || high < 25 {
		t.Errorf("110 Hz lost %.1f dB, and 4 kHz %.1f", low, high)
	}
	muffled.Muffle(false)
	if !slices.Equal(measure.Between(open.listen(0.5), 0.3, 0.5), measure.Between(muffled.listen(0.5), 0.3, 0.5)) {
		t.Error("the music did not come back as it was")
	}
}

func TestOwnMusicIsLeftAloneAndWaitsInAPause(t *testing.T) {
	plain, followed := newRig(70, 0), newRig(70, 0)
	followed.match = match(t, game.Sprint, 18)
	for _, r := range []*rig{plain, followed} {
		r.SetOwnMusic(ownMusic(t))
		r.SetTrack("own")
	}
	followed.listen(0.02)
	plain.listen(0.02)
	followed.deck.hush.start()
	if !slices.Equal(plain.listen(1), followed.listen(1)) {
		t.Error("the game changed the player's music")
	}
	followed.Muffle(true)
	if peak := measure.Peak(followed.listen(0.5)); peak != 0 || followed.players[0].playing {
		t.Errorf("in a pause it plays on, at %g", peak)
	}
}

func TestDangerIsHeardWithoutMusic(t *testing.T) {
	for rows, heard := range map[int]bool{5: false, 18: true} {
		r := newRig(0, 80)
		r.match = match(t, game.Marathon, rows)
		if level := measure.Loudness(r.listen(1)); level > -26 != heard {
			t.Errorf("%d rows: %.1f dBFS", rows, level)
		}
	}
}

func TestMusicStepsBackForAnEnding(t *testing.T) {
	r := newRig(70, 80)
	r.listen(0.1)
	music := r.players[0]
	usual := music.volume
	r.Hear([]game.Event{{Type: game.Finished}})
	if r.listen(1); music.volume > usual/3 {
		t.Errorf("during the ending it is at %g of %g", music.volume, usual)
	}
	if r.listen(2); music.volume != usual {
		t.Errorf("it came back to %g of %g", music.volume, usual)
	}
}
