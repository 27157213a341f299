package platform

import (
	"strings"
	"syscall/js"
)

const seatItem = "linefall-seat"

// KeepSeat makes a reload of this tab lead back to a room, and to the seat that a token stands for. An empty code undoes that.
func KeepSeat(code, token string) {
	defer ignoreRefusal()
	address := js.Global().Get("URL").New(PageAddress())
	if code != "" {
		address = js.Global().Get("URL").New("r/"+code, address)
	}
	address.Set("search", js.Global().Get("location").Get("search"))
	js.Global().Get("history").Call("replaceState", nil, "", address)
	tabStorage().Call("setItem", seatItem, code+" "+token)
}

// KeptSeat returns the token that this tab has for a room, or "".
func KeptSeat(code string) (token string) {
	defer ignoreRefusal()
	if token, found := strings.CutPrefix(tabStorage().Call("getItem", seatItem).String(), code+" "); found {
		return token
	}
	return ""
}

// tabStorage goes by way of a call, since merely reading the property can throw, and only a call turns that into a panic.
func tabStorage() js.Value {
	return js.Global().Get("Reflect").Call("get", js.Global(), "sessionStorage")
}

// ignoreRefusal is for a browser that blocks storage. A reload then joins afresh.
func ignoreRefusal() {
	if cause := recover(); cause != nil {
		if _, thrown := cause.(js.Error); !thrown {
			panic(cause)
		}
	}
}
