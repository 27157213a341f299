// Command probe stands in for the game in the tests of the page. It prints how
// it was started, then offers the browser's side of the game's packages to scripts.
package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"syscall/js"

	"linefall/internal/picture"
	"linefall/internal/platform"
)

var version string

func main() {
	if slices.Contains(os.Args, "--mode=nonsense") {
		fmt.Fprintln(os.Stderr, "unknown mode <b>nonsense</b>")
		os.Exit(2)
	}
	if js.Global().Get("failAtStart").Truthy() {
		platform.Alert("Trouble", "no graphics")
		os.Exit(1)
	}
	offer("decode", func(file js.Value) string { return describe(bytesOf(file)) })
	offer("smallCopy", smallCopy)
	offer("systemLanguage", func(js.Value) string { return platform.Language() })
	offer("fail", func(text js.Value) string {
		platform.Alert("Trouble", text.String())
		return ""
	})
	offer("copyAndPaste", func(text js.Value) string {
		written := platform.WriteClipboard(text.String())
		pasted, read := platform.ReadClipboard()
		return fmt.Sprintf("%s %v", pasted, errors.Join(written, read))
	})
	offer("keepStorage", func(js.Value) string {
		platform.KeepStorage()
		return ""
	})
	offer("save", func(text js.Value) string {
		where, err := platform.Export("game.lfr", []byte(text.String()))
		return fmt.Sprintf("%s %v", where, err)
	})
	started := fmt.Sprint(version, " ", os.Args[1:])
	fmt.Println(started)
	js.Global().Set("started", started)
	js.Global().Set("coverAtStart", coverAfterSomeFrames())
	platform.Reveal()
	select {}
}

// coverAfterSomeFrames waits for the browser, as the game's store may before the first frame, and returns the cover's class.
func coverAfterSomeFrames() js.Value {
	for range 3 {
		_, _ = platform.Await(js.Global().Get("Promise").New(js.Global().Get("requestAnimationFrame"))) // the next frame always comes
	}
	return js.Global().Get("document").Call("getElementById", "cover").Get("className")
}

// offer defines a global JavaScript function that promises the result of f.
func offer(name string, f func(js.Value) string) {
	js.Global().Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		return js.Global().Get("Promise").New(js.FuncOf(func(_ js.Value, settle []js.Value) any {
			go func() { settle[0].Invoke(f(args[0])) }()
			return nil
		}))
	}))
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// smallCopy tells whether a picture and its copy are small, and describes the copy.
func smallCopy(file js.Value) string {
	original := bytesOf(file)
	m, err := picture.Decode(original)
	if err != nil {
		return err.Error()
	}
	small, err := picture.SmallCopy(m)
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%v %v %s", picture.IsSmall(original), picture.IsSmall(small), describe(small))
}

// describe gives a picture's size and, from 0 to 3 in each channel, the middles of its quarters.
func describe(data []byte) string {
	m, err := picture.Decode(data)
	if errors.Is(err, picture.ErrDamaged) {
		return "damaged"
	} else if err != nil {
		return err.Error()
	}
	size := m.Rect.Size()
	description := size.String()
	for quarter := range 4 {
		c := m.RGBAAt(size.X*(1+quarter%2*2)/4, size.Y*(1+quarter/2*2)/4)
		description += fmt.Sprintf(" %x%x%x", c.R>>6, c.G>>6, c.B>>6)
	}
	return description
}
