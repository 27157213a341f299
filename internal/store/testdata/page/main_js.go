// Command page lets the browser test work a store. It gives the page a function,
// act(name, seed), whose promise resolves to a line about the store.
package main

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"syscall/js"

	"linefall/game"
	"linefall/internal/replay"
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
	case "leave":
		s.Leave(replaytest.Play(r, 5))
	case "take":
		latest, err := s.Take(r.Replay())
		if err != nil {
			return err.Error()
		}
		return fmt.Sprintf("piece %d, notes %q", latest.Result.Players[0].Pieces, s.Notes(latest))
	case "note":
		s.SaveNotes(replaytest.Play(r, 3), []byte("\x00\xff"))
	case "lost":
		return fmt.Sprint(s.Lost())
	case "rank":
		return fmt.Sprint(s.Finish(replaytest.Play(r, int(seed))))
	case "play for hours":
		return playForHours(s, seed)
	case "sum":
		return sum(s.Unfinished())
	case "back up":
		data, err := s.Backup()
		if err != nil {
			return err.Error()
		}
		return base64.StdEncoding.EncodeToString(data)
	case "restore":
		data, _ := base64.StdEncoding.DecodeString(js.Global().Get("backup").String())
		added, err := s.Restore(data)
		return fmt.Sprint(added.Games, added.Replays, added.Unfinished, added.Files, errors.Is(err, store.ErrCannotRestore))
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

// playForHours never leaves its game, which is long enough to be saved in parts.
func playForHours(s *store.Store, seed uint64) string {
	r := replaytest.Start("modern", game.Zen, seed)
	for range 20 {
		s.SaveCurrent(replaytest.Fidget(r, 10*60*game.Second))
		s.Refresh()
	}
	return sum(r.Replay())
}

func sum(r *replay.Replay) string {
	if r == nil {
		return "nothing"
	}
	file := replay.Encode(r)
	return fmt.Sprintf("%d bytes ending in %x", len(file), file[len(file)-4:])
}

// music would not fit in localStorage.
func music() []byte { return bytes.Repeat([]byte{0, 255, 128}, 4<<20) }

func describe(s *store.Store) string {
	s.Refresh()
	settings := s.Settings()
	s.UpdateSettings(&settings)
	text := "replays"
	for _, info := range s.Replays() {
		if _, err := s.ReadReplay(info.Name); err == nil {
			text += fmt.Sprint(" ", info.Date.Minute())
		}
		if info.Starred {
			text += "*"
		}
	}
	text += fmt.Sprintf(", games %d, level %d", s.Totals().Games, settings.Level)
	if r := s.Unfinished(); r != nil {
		text += fmt.Sprintf(", seed %d at piece %d", r.Setup.Seed, r.Result.Players[0].Pieces)
	}
	for _, n := range s.Notices() {
		text += fmt.Sprintf(", notice %d %q", n.Kind, n.KeptAs)
	}
	return text
}
