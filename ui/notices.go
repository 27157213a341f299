package ui

import (
	"linefall/internal/store"
)

// collectNotices tells the player what the store and the sound have to say.
func (a *app) collectNotices() {
	notices := a.shell.Notices
	for _, n := range a.store.Notices() {
		switch {
		case n.Kind == store.CannotSave:
			notices.Notify("notice.cannotSave", n.Err.Error())
		case n.Kind == store.BadValue:
			notices.Notify("notice.badValue", n.Name)
		case n.Kind == store.Newer:
			notices.Notify("notice.newer", n.Name)
		case n.KeptAs != "":
			notices.Notify("notice.keptAs", n.Name, n.KeptAs)
		default:
			notices.Notify("notice.unreadable", n.Name)
		}
	}
	if !a.toldOfNoSound && a.sound.Unavailable() {
		a.toldOfNoSound = true
		notices.Notify("notice.noSound")
	}
	if a.silent != a.prefs.Silent() {
		key, opposite := "notice.muted", "notice.unmuted"
		if a.silent = !a.silent; !a.silent {
			key, opposite = opposite, key
		}
		notices.Withdraw(opposite)
		notices.Notify(key)
	}
}
