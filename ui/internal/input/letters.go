package input

import (
	"runtime"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

func isLetterKey(key ebiten.Key) bool { return key >= ebiten.KeyA && key <= ebiten.KeyZ }

// isCharacterKey reports whether it is up to the layout what a key types.
func isCharacterKey(key ebiten.Key) bool {
	_, punctuation := usLabels[key]
	return punctuation || isLetterKey(key) || key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9
}

// printedOn asks the system what a key types, in lower case. It returns 0 if that is nothing, or not known.
func printedOn(key ebiten.Key) rune {
	// Asking for a key that Ebitengine has no code for would end the game.
	if !isCharacterKey(key) || key == ebiten.KeyIntlBackslash && runtime.GOOS == "windows" {
		return 0
	}
	return onlyCharacter(ebiten.KeyName(key))
}

// onlyCharacter returns, in lower case, the character that a text consists of, or 0.
func onlyCharacter(text string) rune {
	r, size := utf8.DecodeRuneInString(text)
	if size == 0 || size < len(text) || !unicode.IsGraphic(r) || unicode.IsSpace(r) {
		return 0
	}
	return unicode.ToLower(r)
}

// isForeign reports whether a character is part of a script other than Latin.
func isForeign(r rune) bool {
	return unicode.In(r, unicode.L, unicode.M) && !unicode.In(r, unicode.Latin, unicode.Common, unicode.Inherited)
}

// letterOf returns [Event.Letter] for a key that types a character, which is 0 if not known.
// A layout in another script has punctuation on a few letter keys, so the character alone does not tell.
func letterOf(key ebiten.Key, printed rune, foreignLayout bool) rune {
	switch {
	case printed >= 'a' && printed <= 'z':
		return printed
	case isLetterKey(key) && (printed == 0 || foreignLayout || isForeign(printed)):
		return 'a' + rune(key-ebiten.KeyA)
	}
	return 0
}
