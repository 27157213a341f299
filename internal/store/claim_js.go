package store

import (
	"strconv"
	"syscall/js"
	"time"
)

// claim takes a Web Lock, which the browser gives back even if the tab crashes.
// Pages served by plain HTTP have none, and use a lease.
func (b *browser) claim(name string) (release func(), ok bool) {
	locks, err := property(js.Global().Get("navigator"), "locks")
	if err != nil {
		return b.lease(name)
	}
	var unlock js.Value
	keepResolver := js.FuncOf(func(_ js.Value, args []js.Value) any {
		unlock = args[0]
		return nil
	})
	defer keepResolver.Release()
	held := js.Global().Get("Promise").New(keepResolver)

	// The answer is a lock, null if another tab has it, or an error if locks are blocked.
	answers := make(chan js.Value, 1)
	onAnswer := js.FuncOf(func(_ js.Value, args []js.Value) any {
		answers <- args[0]
		return held
	})
	defer onAnswer.Release()
	request := locks.Call("request", b.prefix+name, map[string]any{"ifAvailable": true}, onAnswer).Call("catch", onAnswer)
	answer := <-answers
	release = func() {
		unlock.Invoke()
		settled(request)
	}
	switch {
	case answer.IsNull():
		release()
		return nil, false
	case answer.InstanceOf(js.Global().Get("Error")):
		release()
		return b.lease(name)
	}
	return release, true
}

// settled waits for a promise.
func settled(promise js.Value) {
	done := make(chan struct{})
	onDone := js.FuncOf(func(js.Value, []js.Value) any {
		close(done)
		return nil
	})
	defer onDone.Release()
	promise.Call("then", onDone, onDone)
	<-done
}

// lease claims a name by keeping a fresh time in localStorage. A closing tab
// gives it up; a crashed one's runs out.
func (b *browser) lease(name string) (release func(), ok bool) {
	// A hidden tab's timers may fire only once a minute.
	const renewal, term = 20 * time.Second, 150 * time.Second
	key := b.prefix + "leases/" + name
	if item := b.local.Call("getItem", key); !item.IsNull() {
		if ms, _ := strconv.ParseInt(item.String(), 10, 64); time.Since(time.UnixMilli(ms)).Abs() < term {
			return nil, false
		}
	}
	renew := js.FuncOf(func(js.Value, []js.Value) any {
		// If storage is full, the save that follows says so.
		_, _ = call(b.local, "setItem", key, strconv.FormatInt(time.Now().UnixMilli(), 10))
		return nil
	})
	giveUp := js.FuncOf(func(js.Value, []js.Value) any { return b.local.Call("removeItem", key) })
	renew.Invoke()
	page := js.Global()
	timer := page.Call("setInterval", renew, renewal.Milliseconds())
	page.Call("addEventListener", "pageshow", renew)
	page.Call("addEventListener", "pagehide", giveUp)
	return func() {
		page.Call("clearInterval", timer)
		page.Call("removeEventListener", "pageshow", renew)
		page.Call("removeEventListener", "pagehide", giveUp)
		giveUp.Invoke()
		renew.Release()
		giveUp.Release()
	}, true
}
