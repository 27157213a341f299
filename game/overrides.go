package game

import (
	"errors"
	"fmt"
)

// Override is a value that takes the place of a rule set's own, if Set.
type Override[T int | bool | Time] struct {
	Set   bool
	Value T
}

// With returns an override that is set.
func With[T int | bool | Time](value T) Override[T] { return Override[T]{true, value} }

// Overrides change a rule set for one game. The zero value changes nothing.
// [Match.Rules] gives the rules with the changes made.
type Overrides struct {
	Previews  Override[int]  // 0 to 5
	Hold      Override[bool] // whether there is one
	Gravity   Override[Time] // per row, at every level; 0 is instant
	LockDelay Override[Time] // 0: a blocked fall step locks
	RiseEvery Override[Time] // a garbage row comes this often, and rises as an opponent's would
	Waiting   Override[int]  // garbage rows that are ready to rise from the start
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
	}
	return nil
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
	return &changed
}
