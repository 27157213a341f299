package link

import (
	"syscall/js"

	"linefall/internal/online/invite"
)

// PageServer returns the Linefall server that served this page, if one did. Rooms can be opened there.
func PageServer() (server invite.Link, ok bool) {
	document := js.Global().Get("document")
	if !document.Truthy() || !document.Call("querySelector", `meta[name="`+PageMark+`"]`).Truthy() {
		return invite.Link{}, false
	}
	return pageOrigin(), true
}

// Visit leaves this page for a room's own, which is the cure for [InsecurePage] and [OtherSite].
func Visit(room invite.Link) { js.Global().Get("location").Call("assign", room.String()) }

func pageOrigin() invite.Link {
	location := js.Global().Get("location")
	return invite.Link{Secure: location.Get("protocol").String() == "https:", Host: location.Get("host").String()}
}
