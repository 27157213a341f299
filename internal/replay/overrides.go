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
	return append(b, endOfOverrides)
}

func appendOverride[N int | game.Time](b []byte, code byte, o game.Override[N]) []byte {
	if !o.Set {
		return b
	}
	return appendNumbers(append(b, code), o.Value)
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
		default:
			r.fail(fmt.Errorf("%w: this one has no override %d", ErrNewer, code))
		}
	}
}
