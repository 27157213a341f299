//go:build linux

package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"linefall/internal/rig"
)

// markSteps notes when each step of a visit ends, by what the game next asks of the browser.
// Its promise is kept once the offline copy is complete and nothing has been drawn for a while.
const markSteps = `window.stepEnds = new Promise((atRest) => {
	const ends = {}, end = (step) => ends[step] ??= performance.now();
	const watch = (object, method, see) => {
		const original = object[method];
		object[method] = function (...args) { see(this); return original.apply(this, args); };
	};
	const {instantiateStreaming} = WebAssembly;
	watch(window, "fetch", () => end("page"));
	WebAssembly.instantiateStreaming = (...args) => instantiateStreaming(...args).finally(() => end("fetch and compile"));
	watch(Storage.prototype, "getItem", () => end("Go's start"));
	watch(HTMLCanvasElement.prototype, "getContext", (canvas) => canvas.isConnected && end("store and screens"));
	watch(WebGL2RenderingContext.prototype, "drawElements", () => {
		requestAnimationFrame(() => { if (!ends["first frame"]) end("first frame"), reveal(); }); // the bare window does not call that
		ends.backdrop = performance.now();
	});
	setInterval(() => navigator.serviceWorker.controller && performance.now() > ends.backdrop + 2500 && atRest({...ends}), 250);
})`

// A visit has the milliseconds from its start to the end of each step, and the processor time that it cost the page's process.
type visit struct {
	ends map[string]float64
	cpu  time.Duration
}

func (v visit) title() float64 { return v.ends["first frame"] }

func (b *bench) visits() error {
	const returns = 7
	bare, err := b.serve(bareProgram)
	if err != nil {
		return err
	}
	defer bare.Close()
	return b.inChromium(func(browser *rod.Browser, url string) error {
		browser.MustPage() // keeps the window open, as a new one is much work for the browser
		var game, yardstick []visit
		for range 1 + returns {
			ours, errOurs := timeVisit(browser, url)
			theirs, errTheirs := timeVisit(browser, bare.URL)
			if err := errors.Join(errOurs, errTheirs); err != nil {
				return err
			}
			game, yardstick = append(game, ours), append(yardstick, theirs)
		}
		sooner := func(a, b visit) int { return cmp.Compare(a.title(), b.title()) }
		slices.SortFunc(game[1:], sooner)
		slices.SortFunc(yardstick[1:], sooner)
		game[0].print("First visit to the title in the browser", yardstick[0])
		game[1+returns/2].print("Return visit to the title, median", yardstick[1+returns/2])
		printNote("from %.0f to %.0f ms", game[1].title(), game[returns].title())
		return nil
	})
}

// timeVisit uses a new tab and leaves no service worker running, so that the next visit gets a new process.
func timeVisit(browser *rod.Browser, url string) (v visit, err error) {
	time.Sleep(time.Second) // for the last tab's process to end
	page := browser.MustPage().Timeout(rig.Patience)
	defer page.MustClose()
	page.MustSetViewport(1100, 760, 0.5, false).MustEvalOnNewDocument(markSteps)
	time.Sleep(time.Second / 2) // and for this one's to start
	v.cpu, err = pageCPU(browser, func() { page.MustNavigate(url).MustWaitLoad().MustEval(`() => stepEnds`) })
	err = errors.Join(err, page.MustEval(`() => stepEnds`).Unmarshal(&v.ends))
	return v, errors.Join(err, proto.ServiceWorkerEnable{}.Call(page), proto.ServiceWorkerStopAllWorkers{}.Call(page))
}

func (v visit) print(what string, bare visit) {
	fmt.Printf(columns, what, fmt.Sprintf("%.0f ms", v.title()), fmt.Sprintf("%.0f ms", bare.title()), fmt.Sprintf("%.2f", v.title()/bare.title()), "", "")
	var steps []string
	began := 0.0
	for _, step := range []string{"page", "fetch and compile", "Go's start", "store and screens", "first frame"} {
		steps, began = append(steps, fmt.Sprintf("%s %.0f", step, v.ends[step]-began)), v.ends[step]
	}
	printNote("%s", strings.Join(steps, ", "))
	printNote("the backdrop is there at %.0f ms; processor time until at rest: %d ms", v.ends["backdrop"], v.cpu.Milliseconds())
}

func (b *bench) hiddenTab() error {
	return b.inChromium(func(browser *rod.Browser, url string) error {
		page, front := browser.MustPage(), browser.MustPage()
		if err := openTitle(page.MustActivate(), url, "{}"); err != nil {
			return err
		}
		// Either key starts the sound.
		if err := watchHidden("the title", page, front, input.ArrowLeft); err != nil {
			return err
		}
		return watchHidden("a game", page, front, input.Enter)
	})
}

// watchHidden presses a key in the page, and a little later brings another tab in front of it.
func watchHidden(scene string, page, front *rod.Page, key input.Key) error {
	const settling, watched = 4 * time.Second, 8 * time.Second
	page.MustActivate().Keyboard.MustType(key)
	time.Sleep(settling)
	front.MustActivate()
	time.Sleep(settling)
	if !page.MustEval(`() => document.hidden`).Bool() {
		return errors.New("the tab is not hidden")
	}
	used, err := pageCPU(page.Browser(), func() { time.Sleep(watched) })
	if err != nil {
		return err
	}
	printLimit("CPU in a tab hidden during "+scene, "%.2f%%", 100*float64(used)/float64(watched), 2)
	return nil
}
