//go:build !js

package store

import "testing"

func TestSettingsArriveUnderThePlayersOwnChanges(t *testing.T) {
	dir := t.TempDir()
	s, other := openIn(t, dir), openIn(t, dir)
	inUse, theirs := s.Settings(), other.Settings()
	theirs.Level, theirs.MusicVolume, theirs.Window.Fullscreen = 9, 10, true
	other.SaveSettings(theirs)
	other.Flush()
	s.Refresh()
	inUse.MusicVolume, inUse.Ghost = 20, false
	want := inUse
	want.Level = 9
	s.UpdateSettings(&inUse)
	equal(t, inUse, want)

	s.Flush()
	other.Refresh()
	other.UpdateSettings(&theirs)
	want.Window.Fullscreen = true
	equal(t, theirs, want)
	other.Flush()
	equal(t, testing.AllocsPerRun(10, func() { s.UpdateSettings(&inUse) }), 0)
}

func TestSettingsThatAreBeingEditedAreLeftAlone(t *testing.T) {
	dir := t.TempDir()
	s, inUse := openIn(t, dir), sampleSettings()
	s.SaveSettings(inUse)
	s.Flush()
	put(t, dir, settingsName, `{"level": `)
	s.Refresh()
	s.UpdateSettings(&inUse)
	equal(t, inUse, sampleSettings())
	equal(t, files(t, dir), settingsName)
}
