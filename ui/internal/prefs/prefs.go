// Package prefs is the player's settings as they apply in this run, with the command line's flags laid over them.
package prefs

import (
	"cmp"

	"linefall/internal/platform"
	"linefall/internal/store"
	"linefall/ui/internal/field"
)

// Prefs are changed in place by the screens. The game notices, and saves them, once a frame.
type Prefs struct {
	store.Settings

	systemLanguage string
	languageFlag   string // until the player picks a language
	muteFlag       bool   // until the player unmutes
}

// New lays flags over stored settings. The flags are never saved.
func New(stored store.Settings, language string, mute bool) *Prefs {
	return &Prefs{stored, platform.Language(), language, mute}
}

// LanguageInUse returns the code of the language to speak.
func (p *Prefs) LanguageInUse() string { return cmp.Or(p.languageFlag, p.Language, p.systemLanguage) }

// SetLanguage takes the player's choice.
func (p *Prefs) SetLanguage(code string) { p.Language, p.languageFlag = code, "" }

// Silent reports whether the sound is off, by setting or by flag.
func (p *Prefs) Silent() bool { return p.Muted || p.muteFlag }

// SetSilent takes the player's choice.
func (p *Prefs) SetSilent(silent bool) { p.Muted, p.muteFlag = silent, false }

// Look returns how boards are drawn, all but the accent, which is the scene's.
func (p *Prefs) Look() field.Look {
	return field.Look{Tiles: p.Tiles, Marks: p.Marks, Ghost: p.Ghost, Grid: p.Grid, ReducedMotion: p.ReducedMotion, Effects: p.Effects}
}
