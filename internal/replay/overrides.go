package replay

import (
	"fmt"

	"linefall/game"
)

// The codes by which a file knows each override.
const (
	endOfOverrides = iota
	previewsCode
	holdCode
	gravityCode
	lockDelayCode
	riseEveryCode
	waitingCode
	dealerCode
	garbageCode
	messinessCode
	wellCode
	noGhostCode
	fadeCode
	customCode
	sameSeedCode

	onlineCode = 30
)

func appendOverrides(b []byte, o *game.Overrides) []byte {
	b = appendOverride(b, previewsCode, o.Previews)
	if o.Hold.Set {
		b = appendFlag(append(b, holdCode), o.Hold.Value)
	}
	b = appendOverride(b, gravityCode, o.Gravity)
	b = appendOverride(b, lockDelayCode, o.LockDelay)
	b = appendOverride(b, riseEveryCode, o.RiseEvery)
	b = appendOverride(b, waitingCode, o.Waiting)
	b = appendOverride(b, dealerCode, o.Dealer)
	b = appendOverride(b, garbageCode, o.Garbage)
	b = appendOverride(b, messinessCode, o.Messiness)
	b = appendSwitch(b, wellCode, o.Well)
	b = appendSwitch(b, noGhostCode, o.NoGhost)
	b = appendOverride(b, fadeCode, o.Fade)
	b = appendSwitch(b, customCode, o.Custom)
	b = appendSwitch(b, sameSeedCode, o.SameSeed)
	b = appendHandicaps(b, o.Handicaps)
	b = appendSwitch(b, onlineCode, o.Online)
	return append(b, endOfOverrides)
}

func appendOverride[N ~int | game.Time](b []byte, code byte, o game.Override[N]) []byte {
	if !o.Set {
		return b
	}
	return appendNumbers(append(b, code), game.Time(o.Value))
}

// appendSwitch writes an override that has no value: its code alone turns it on.
func appendSwitch(b []byte, code byte, on bool) []byte {
	if on {
		return append(b, code)
	}
	return b
}

func (r *reader) overrides() (o game.Overrides) {
	for {
		switch code := r.byte(); code {
		case endOfOverrides:
			return o
		case previewsCode:
			o.Previews = game.With(r.number())
		case holdCode:
			o.Hold = game.With(r.flag())
		case gravityCode:
			o.Gravity = game.With(r.time())
		case lockDelayCode:
			o.LockDelay = game.With(r.time())
		case riseEveryCode:
			o.RiseEvery = game.With(r.time())
		case waitingCode:
			o.Waiting = game.With(r.number())
		case dealerCode:
			o.Dealer = game.With(game.Dealer(r.number()))
		case garbageCode:
			o.Garbage = game.With(r.number())
		case messinessCode:
			o.Messiness = game.With(r.number())
		case wellCode:
			o.Well = true
		case noGhostCode:
			o.NoGhost = true
		case fadeCode:
			o.Fade = game.With(r.time())
		case customCode:
			o.Custom = true
		case sameSeedCode:
			o.SameSeed = true
		case handicapCode, handicapCode + 1:
			o.Handicaps[code-handicapCode] = r.handicap()
		case onlineCode:
			o.Online = true
		default:
			r.fail(fmt.Errorf("%w: this one has no override %d", ErrNewer, code))
		}
	}
}
