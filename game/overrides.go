package game

import (
	"cmp"
	"errors"
	"fmt"
)

// Override is a value that takes the place of a rule set's own, if Set.
type Override[T ~int | bool | Time] struct {
	Set   bool
	Value T
}

// With returns an override that is set.
func With[T ~int | bool | Time](value T) Override[T] { return Override[T]{true, value} }

// Overrides change a rule set for one game. The zero value changes nothing.
// [Match.Rules] gives the rules with the changes made.
type Overrides struct {
	Previews  Override[int]  // 0 to 5
	Hold      Override[bool] // whether there is one
	Gravity   Override[Time] // per row, at every level; 0 is instant
	LockDelay Override[Time] // 0: a blocked fall step locks
	RiseEvery Override[Time] // a garbage row comes this often, and rises as an opponent's would
	Waiting   Override[int]  // garbage rows that are ready to rise from the start

	Dealer    Override[Dealer] `json:",omitzero"`
	Garbage   Override[int]    `json:",omitzero"` // grey rows under the stack at the start
	Messiness Override[int]    `json:",omitzero"` // the chance in percent that a garbage row's hole is not the last one's
	Well      bool             `json:",omitzero"` // walls that grow back leave four columns, with three blocks in them

	// These change what is shown, and not how the game plays out.
	NoGhost bool           `json:",omitzero"`
	Fade    Override[Time] `json:",omitzero"` // how long a locked block can be seen; 0 hides it at once

	Custom   bool `json:",omitzero"` // the game is of a player's own making, and its goal is free
	SameSeed bool `json:",omitzero"` // the seed is part of what was made, so each go has the same pieces

	Handicaps [2]Handicap `json:",omitzero"` // by side, in a match of two

	// Online makes a match one board for one round. It ends when that tops out; attacks leave as [Sent] events, and come as [Receive] edits.
	Online bool `json:",omitzero"`
}

// ForStudy returns the overrides for looking into a position from the middle of a game:
// it plays by the same rules, but has had its start, and hides nothing.
func (o Overrides) ForStudy() Overrides {
	o.Garbage, o.Fade, o.Handicaps = Override[int]{}, Override[Time]{}, [2]Handicap{}
	o.NoGhost, o.Custom, o.SameSeed, o.Online = false, false, false, false
	return o
}

func (o *Overrides) validate(r *Rules, mode *modeRules) error {
	const shortest, longest = 10 * Millisecond, 600 * Second
	within := func(t Time, least Time) bool { return t >= least && t <= longest }
	switch {
	case o.Previews.Set && (o.Previews.Value < 0 || o.Previews.Value > maxPreviews):
		return fmt.Errorf("previews: must be from 0 to %d", maxPreviews)
	case o.Gravity.Set && o.Gravity.Value != 0 && !within(o.Gravity.Value, Millisecond):
		return fmt.Errorf("gravity: must be instant, or from 1 ms to %d s a row", longest/Second)
	case o.LockDelay.Set && o.LockDelay.Value != 0 && !within(o.LockDelay.Value, shortest):
		return fmt.Errorf("lock delay: must be none, or from %d ms to %d s", shortest/Millisecond, longest/Second)
	case r.lockDelay == 0 && r.gravity[len(r.gravity)-1] == 0:
		return errors.New("lock delay: without one, gravity cannot become instant")
	case o.RiseEvery.Set && !within(o.RiseEvery.Value, 10*shortest):
		return fmt.Errorf("rising garbage: must come every %d ms to %d s", 10*shortest/Millisecond, longest/Second)
	case o.Waiting.Set && (o.Waiting.Value < 0 || o.Waiting.Value > r.height):
		return fmt.Errorf("waiting garbage: must be from 0 to %d rows", r.height)
	case (o.RiseEvery.Set || o.Waiting.Set) && mode.unit == GarbageRows:
		return fmt.Errorf("rising garbage: %s has garbage of its own", mode.id)
	case o.Dealer.Set && (o.Dealer.Value < Bags || o.Dealer.Value > PureChance):
		return fmt.Errorf("dealer: there is no dealer %d", o.Dealer.Value)
	case o.Garbage.Set && (o.Garbage.Value < 0 || o.Garbage.Value > r.height-roomToStart):
		return fmt.Errorf("starting garbage: must be from 0 to %d rows", r.height-roomToStart)
	case o.Garbage.Set && mode.unit == GarbageRows:
		return fmt.Errorf("starting garbage: %s has garbage of its own", mode.id)
	case o.Messiness.Set && (o.Messiness.Value < 0 || o.Messiness.Value > 100):
		return errors.New("messiness: must be from 0 to 100 percent")
	case o.Fade.Set && !within(o.Fade.Value, 0):
		return fmt.Errorf("fade: must be at once, or after no more than %d s", longest/Second)
	case o.Online && mode.players() < 2:
		return fmt.Errorf("online: %s has only one side", mode.id)
	case o.Well && !r.scoring.chains:
		return fmt.Errorf("well: %s counts no combos", r.id)
	}
	return cmp.Or(o.Handicaps[0].validate(mode), o.Handicaps[1].validate(mode))
}

// overridden returns the set itself where nothing changes.
func (r *Rules) overridden(o *Overrides) *Rules {
	if *o == (Overrides{}) {
		return r
	}
	changed := *r
	if o.Previews.Set {
		changed.previews = o.Previews.Value
	}
	if o.Hold.Set {
		if changed.buttons &^= setOf(Hold); o.Hold.Value {
			changed.buttons |= setOf(Hold)
		}
	}
	if o.Gravity.Set {
		changed.gravity = []Time{o.Gravity.Value}
	}
	if o.LockDelay.Set {
		changed.lockDelay = o.LockDelay.Value
	}
	if o.RiseEvery.Set {
		changed.garbage.riseEvery = o.RiseEvery.Value
	}
	if d := o.Dealer; d.Set && d.Value >= Bags && d.Value <= PureChance {
		changed.deal = dealing(d.Value)
	}
	changed.garbage.messiness, changed.well = o.Messiness, o.Well
	return &changed
}

// Range returns the goals that a custom game may set, besides those of its mode. Both are 0 where it has no choice.
func (u Unit) Range() (least, most int) {
	switch u {
	case Lines, GarbageRows:
		return 1, 1000
	case Seconds:
		return 10, 3600
	case Rounds:
		return 1, 15
	}
	return 0, 0
}
