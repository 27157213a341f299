package ui

import "testing"

func TestAMinimisedWindowDozesUnlessItIsInARoom(t *testing.T) {
	d := newDriver(t, Options{})
	d.frame.Unfocused, d.frame.Minimised = true, true
	if d.send(); !d.dozing || d.prefs.Muted {
		t.Errorf("minimised: dozing %v, with the setting muted %v", d.dozing, d.prefs.Muted)
	}
	d.frame.Unfocused, d.frame.Minimised = false, false
	if d.send(); d.dozing {
		t.Error("it dozes on when restored")
	}
	d.hostRoom("Ada")
	d.frame.Unfocused, d.frame.Minimised = true, true
	if d.send(); d.dozing {
		t.Error("it dozes in a room")
	}
}
