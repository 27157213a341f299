//go:build linux

package main

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// slowFrames keeps the page's thread busy, so that no frame takes under 100 ms, and notes how long each took.
// It also counts the blocks of sound that come late or out of line, to tell the game's gaps from the browser's.
const slowFrames = `() => {
	window.seen = {frames: [], late: 0};
	const source = AudioBufferSourceNode.prototype, {connect, start} = source;
	source.connect = function (to) { return connect.call(this, this.to = to); };
	source.start = function (at) {
		seen.late += at < this.context.currentTime || Math.abs(at - this.to.end) > 1e-6;
		this.to.end = at + this.buffer.duration;
		start.call(this, at);
	};
	let last = performance.now();
	requestAnimationFrame(function frame() {
		const began = performance.now();
		seen.frames.push(began - last);
		for (last = began; performance.now() < began + 100;);
		requestAnimationFrame(frame);
	});
}`

// browserSound listens to Chromium through the same sound server as the desktop game.
func (b *bench) browserSound() error { return b.inChromium(b.listenToPage) }

func (b *bench) listenToPage(browser *rod.Browser, url string) error {
	listener, err := b.speakers.Listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	page, err := browser.Page(proto.TargetCreateTarget{})
	if err != nil {
		return err
	}

	if err := openTitle(page, url, withoutMusic); err != nil {
		return err
	}
	delays, err := timeKeys(listener, nothing, func(key input.Key) error { return page.Keyboard.Type(key) }, input.ArrowDown, input.ArrowUp)
	if err != nil {
		return err
	}
	fmt.Printf(columns, "Key to sound in the browser, median", fmt.Sprintf("%.0f ms", median(delays)), "", "", "", "")
	printSpread(delays)

	if err := openTitle(page, url, "{}"); err != nil {
		return err
	}
	began := time.Now()
	if _, err = page.Eval(slowFrames); err != nil {
		return err
	}
	if err := errors.Join(page.Keyboard.Type(input.ArrowDown), b.countGaps("at frames of 100 ms", listener, began, nothing)); err != nil {
		return err
	}
	var seen struct {
		Frames []float64
		Late   int
	}
	result, err := page.Eval("() => seen")
	if err == nil {
		err = result.Value.Unmarshal(&seen)
	}
	if err == nil {
		printNote("frames took %.0f ms at the median, and %.0f at most; blocks that the game queued late: %d",
			median(seen.Frames), slices.Max(seen.Frames), seen.Late)
	}
	return err
}

func nothing() error { return nil }
