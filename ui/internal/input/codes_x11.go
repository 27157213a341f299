//go:build unix && !darwin

package input

import (
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// xkbRows lists the keys that XKB names by a row and a number from 1, such as AC01.
var xkbRows = map[string]string{
	"AE": "1 2 3 4 5 6 7 8 9 0 Minus Equal",
	"AD": "Q W E R T Y U I O P BracketLeft BracketRight",
	"AC": "A S D F G H J K L Semicolon Quote Backslash",
	"AB": "Z X C V B N M Comma Period Slash",
}

var xkbOthers = map[string]ebiten.Key{
	"TLDE": ebiten.KeyBackquote, "BKSL": ebiten.KeyBackslash, "LSGT": ebiten.KeyIntlBackslash, "SPCE": ebiten.KeySpace,
	"ESC": ebiten.KeyEscape, "RTRN": ebiten.KeyEnter, "TAB": ebiten.KeyTab, "BKSP": ebiten.KeyBackspace,
	"INS": ebiten.KeyInsert, "DELE": ebiten.KeyDelete, "HOME": ebiten.KeyHome, "END": ebiten.KeyEnd,
	"PGUP": ebiten.KeyPageUp, "PGDN": ebiten.KeyPageDown,
	"LEFT": ebiten.KeyArrowLeft, "RGHT": ebiten.KeyArrowRight, "UP": ebiten.KeyArrowUp, "DOWN": ebiten.KeyArrowDown,
	"CAPS": ebiten.KeyCapsLock, "SCLK": ebiten.KeyScrollLock, "NMLK": ebiten.KeyNumLock,
	"PRSC": ebiten.KeyPrintScreen, "PAUS": ebiten.KeyPause, "MENU": ebiten.KeyContextMenu, "COMP": ebiten.KeyContextMenu,
	"KPDL": ebiten.KeyNumpadDecimal, "KPDV": ebiten.KeyNumpadDivide, "KPMU": ebiten.KeyNumpadMultiply,
	"KPSU": ebiten.KeyNumpadSubtract, "KPAD": ebiten.KeyNumpadAdd, "KPEN": ebiten.KeyNumpadEnter, "KPEQ": ebiten.KeyNumpadEqual,
	"LFSH": ebiten.KeyShiftLeft, "LCTL": ebiten.KeyControlLeft, "LALT": ebiten.KeyAltLeft, "LWIN": ebiten.KeyMetaLeft,
	"RTSH": ebiten.KeyShiftRight, "RCTL": ebiten.KeyControlRight, "RALT": ebiten.KeyAltRight, "RWIN": ebiten.KeyMetaRight,
}

// xkbPosition returns the key at the position that XKB calls by a name, or NoKey.
func xkbPosition(name string) ebiten.Key {
	if key, ok := xkbOthers[name]; ok {
		return key
	}
	group := strings.TrimRight(name, "0123456789")
	number, err := strconv.Atoi(name[len(group):])
	row, keyName := strings.Fields(xkbRows[group]), ""
	switch {
	case err != nil:
	case group == "FK":
		keyName = "F" + strconv.Itoa(number)
	case group == "KP":
		keyName = "Numpad" + strconv.Itoa(number)
	case number >= 1 && number <= len(row):
		keyName = row[number-1]
	}
	key, _ := ParseKey(keyName)
	return key
}

// symbolRuns lists the keys whose symbols follow one another, by the first symbol.
var symbolRuns = map[uint][]ebiten.Key{
	0x0020: {ebiten.KeySpace},
	0xff08: {ebiten.KeyBackspace, ebiten.KeyTab},
	0xff0d: {ebiten.KeyEnter},
	0xff13: {ebiten.KeyPause, ebiten.KeyScrollLock},
	0xff1b: {ebiten.KeyEscape},
	0xff50: {ebiten.KeyHome, ebiten.KeyArrowLeft, ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyPageUp, ebiten.KeyPageDown, ebiten.KeyEnd},
	0xff61: {ebiten.KeyPrintScreen, NoKey, ebiten.KeyInsert},
	0xff67: {ebiten.KeyContextMenu},
	0xff7f: {ebiten.KeyNumLock},
	0xffe1: {ebiten.KeyShiftLeft, ebiten.KeyShiftRight, ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyCapsLock},
	0xffe9: {ebiten.KeyAltLeft, ebiten.KeyAltRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight},
	0xffff: {ebiten.KeyDelete},
}

// keyOfSymbol returns NoKey for a character other than space, and for the number pad.
func keyOfSymbol(symbol uint) ebiten.Key {
	const f1, f24 = 0xffbe, 0xffd5
	if symbol >= f1 && symbol <= f24 {
		return ebiten.KeyF1 + ebiten.Key(symbol-f1)
	}
	for first, keys := range symbolRuns {
		if symbol >= first && symbol-first < uint(len(keys)) {
			return keys[symbol-first]
		}
	}
	return NoKey
}
