// Command page lets the browser test work a store. It gives the page a function,
// act(name, seed), whose promise resolves to a line about the store.
package main

import (
	"bytes"
	"fmt"
	"syscall/js"

	"linefall/game"
	"linefall/internal/replay/replaytest"
	"linefall/internal/store"
)

func main() {
	s := store.Open("", nil)
	js.Global().Set("act", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return js.Global().Get("Promise").New(js.FuncOf(func(_ js.Value, settle []js.Value) any {
			go func() { settle[0].Invoke(act(s, args[0].String(), uint64(args[1].Int()))) }()
			return nil
		}))
	}))
	js.Global().Get("started").Invoke()
	select {}
}

func act(s *store.Store, name string, seed uint64) string {
	r := replaytest.Start("modern", game.Marathon, seed)
	switch name {
	case "play":
		s.SaveCurrent(replaytest.Play(r, 3))
	case "lose":
		s.Finish(replaytest.Lose(r))
	case "save as the tab closes":
		last, settings := replaytest.Play(r, 4), s.Settings()
		settings.Level = 7
		js.Global().Call("addEventListener", "pagehide", js.FuncOf(func(js.Value, []js.Value) any {
			s.SaveCurrent(last)
			s.SaveSettings(settings)
			s.Flush()
			return nil
		}))
	case "delete":
		s.DeleteReplay(s.Replays()[0].Name)
	case "star":
		s.Star(s.Replays()[0].Name, true)
	case "save music":
		return fmt.Sprint(s.SaveFile("music", music()))
	case "load music":
		data, err := s.LoadFile("music")
		return fmt.Sprint(bytes.Equal(data, music()), err)
	}
	return describe(s)
}

// music would not fit in localStorage.
func music() []byte { return bytes.Repeat([]byte{0, 255, 128}, 4<<20) }

func describe(s *store.Store) string {
	text := "replays"
	for _, info := range s.Replays() {
		if _, err := s.ReadReplay(info.Name); err == nil {
			text += fmt.Sprint(" ", info.Date.Minute())
		}
		if info.Starred {
			text += "*"
		}
	}
	text += fmt.Sprintf(", games %d, level %d", s.Totals().Games, s.Settings().Level)
	if r := s.Unfinished(); r != nil {
		text += fmt.Sprintf(", seed %d at piece %d", r.Setup.Seed, r.Result.Players[0].Pieces)
	}
	for _, n := range s.Notices() {
		text += fmt.Sprintf(", notice %d %q", n.Kind, n.KeptAs)
	}
	return text
}
