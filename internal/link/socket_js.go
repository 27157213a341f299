package link

import (
	"syscall/js"
	"time"

	"linefall/internal/online/invite"
	"linefall/internal/online/protocol"
)

// socket is one of the browser's WebSockets.
type socket struct {
	events   chan event
	stir     func()
	browsers js.Value // undefined if there is none
	hear     js.Func
	patience *time.Timer
	opened   bool
}

func dial(to invite.Link, stir func()) *socket {
	s := &socket{events: make(chan event, mostWaiting), stir: stir}
	switch page := pageOrigin(); {
	case page.Secure && !to.Secure:
		s.end(InsecurePage)
	case !sameOrigin(page, to):
		s.end(OtherSite)
	default:
		s.open(to)
	}
	return s
}

// sameOrigin asks the browser, which knows about capitals and usual ports.
func sameOrigin(page, to invite.Link) bool {
	anchor := js.Global().Get("document").Call("createElement", "a")
	anchor.Set("href", to.String())
	return anchor.Get("origin").String() == page.String()
}

func (s *socket) open(to invite.Link) {
	s.browsers = js.Global().Get("WebSocket").New(socketAddress(to), Subprotocol)
	s.browsers.Set("binaryType", "arraybuffer")
	s.patience = time.AfterFunc(dialPatience, func() { s.end(TimedOut) })
	s.hear = js.FuncOf(func(_ js.Value, args []js.Value) any {
		switch e := args[0]; e.Get("type").String() {
		case "open":
			s.opened = true
			s.patience.Stop()
			s.report(event{opened: true})
		case "message":
			s.receive(js.Global().Get("Uint8Array").New(e.Get("data")))
		default:
			s.end(s.whyClosed())
		}
		return nil
	})
	s.listen(s.hear.Value)
}

func (s *socket) listen(listener js.Value) {
	for _, name := range []string{"onopen", "onmessage", "onclose"} {
		s.browsers.Set(name, listener)
	}
}

// whyClosed has little to go on, since a page is not told why a WebSocket failed.
func (s *socket) whyClosed() Cause {
	if online := js.Global().Get("navigator").Get("onLine"); !online.Truthy() {
		return NoNetwork
	}
	if _, served := PageServer(); !served {
		return NotLinefall
	}
	return Refused
}

func (s *socket) receive(array js.Value) {
	if array.Length() > protocol.MaxFromReferee || len(s.events) >= mostWaiting-1 {
		s.end(Refused)
		return
	}
	message := make([]byte, array.Length())
	js.CopyBytesToGo(message, array)
	s.report(event{message: message})
}

func (s *socket) end(cause Cause) {
	s.close()
	s.report(event{ended: cause})
}

func (s *socket) report(e event) {
	s.events <- e // receive leaves room
	s.stir()
}

func (s *socket) send(message []byte) {
	if s.opened {
		array := js.Global().Get("Uint8Array").New(len(message))
		js.CopyBytesToJS(array, message)
		s.browsers.Call("send", array)
	}
}

// close leaves it to the browser to send what is waiting.
func (s *socket) close() {
	if s.browsers.Truthy() {
		s.listen(js.Null())
		s.hear.Release()
		s.patience.Stop()
		s.browsers.Call("close")
		s.browsers, s.opened = js.Undefined(), false
	}
}

func (*socket) wait() {}
