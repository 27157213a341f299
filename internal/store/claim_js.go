package store

import (
	"math/rand/v2"
	"strconv"
	"syscall/js"
	"time"
)

// claim takes a Web Lock, which the browser gives back even if the tab crashes.
// Pages served by plain HTTP have none, and use a lease.
func (b *browser) claim(name string) (c claim, ok bool) {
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
	release := func() {
		unlock.Invoke()
		settled(request)
	}
	switch {
	case answer.IsNull():
		release()
		return claim{}, false
	case answer.InstanceOf(js.Global().Get("Error")):
		release()
		return b.lease(name)
	}
	return claim{release: release}, true
}

// claimed only asks, so that looking never gets in the way of another tab.
func (b *browser) claimed(name string) bool {
	if locks, err := property(js.Global().Get("navigator"), "locks"); err == nil {
		held := settled(locks.Call("query")).Get("held") // undefined where locks are blocked
		for i := 0; held.Truthy() && i < held.Length(); i++ {
			if held.Index(i).Get("name").String() == b.prefix+name {
				return true
			}
		}
	}
	return b.leased(name)
}

// settled waits for a promise, and returns its value or its error.
func settled(promise js.Value) js.Value {
	done := make(chan js.Value, 1)
	onDone := js.FuncOf(func(_ js.Value, args []js.Value) any {
		done <- args[0]
		return nil
	})
	defer onDone.Release()
	promise.Call("then", onDone, onDone)
	return <-done
}

// A hidden tab's timers may fire only once a minute.
const leaseRenewal, leaseTerm = 20 * time.Second, 150 * time.Second

func (b *browser) leaseKey(name string) string { return b.prefix + "leases/" + name }

func (b *browser) leased(name string) bool {
	ms, err := strconv.ParseInt(b.local.Call("getItem", b.leaseKey(name)).String(), 10, 64)
	return err == nil && time.Since(time.UnixMilli(ms)).Abs() < leaseTerm
}

// lease claims a name by keeping a fresh time in localStorage. A closing tab gives it up, and a crashed
// one's runs out. So does that of a tab that was only asleep, which finds out by its mark being gone.
func (b *browser) lease(name string) (c claim, ok bool) {
	if b.leased(name) {
		return claim{}, false
	}
	key, mark := b.leaseKey(name), strconv.FormatUint(rand.Uint64(), 36)
	markKey := key + "/holder"
	_, unmarked := call(b.local, "setItem", markKey, mark) // if storage is full, the save that follows says so
	lapsed := func() bool { return unmarked == nil && b.local.Call("getItem", markKey).String() != mark }
	renew := js.FuncOf(func(js.Value, []js.Value) any {
		if !lapsed() {
			_, _ = call(b.local, "setItem", key, strconv.FormatInt(time.Now().UnixMilli(), 10))
		}
		return nil
	})
	giveUp := js.FuncOf(func(js.Value, []js.Value) any {
		if !lapsed() {
			b.local.Call("removeItem", key)
		}
		return nil
	})
	renew.Invoke()
	page := js.Global()
	timer := page.Call("setInterval", renew, leaseRenewal.Milliseconds())
	page.Call("addEventListener", "pageshow", renew)
	page.Call("addEventListener", "pagehide", giveUp)
	release := func() {
		page.Call("clearInterval", timer)
		page.Call("removeEventListener", "pageshow", renew)
		page.Call("removeEventListener", "pagehide", giveUp)
		if !lapsed() {
			b.local.Call("removeItem", key)
			b.local.Call("removeItem", markKey)
		}
		renew.Release()
		giveUp.Release()
	}
	return claim{release, lapsed}, true
}
