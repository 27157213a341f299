package store

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"time"

	"linefall/game"
)

const ledgerKept = 4000

// ledger says which games the totals are made of, so that records can be merged without counting one twice.
type ledger struct {
	// Roots has a mark for each set of records that began from nothing and went into these.
	Roots []uint32 `json:"roots,omitempty"`
	// Every counted game that began after this Unix second is among Games.
	CompleteAfter int64   `json:"complete_after"`
	Games         entries `json:"games"` // in the order of filing
}

// gameKey is a replay's name in short.
type gameKey struct {
	second int64 // at which the game began
	sum    uint32
}

func keyOf(name string) gameKey {
	began, _ := time.Parse(nameDate, name[:min(len(name), len(nameDate))]) // any other name counts as very old
	return gameKey{began.Unix(), crc32.ChecksumIEEE([]byte(name))}
}

// entry is what one game has added to the totals.
type entry struct {
	gameKey
	tally Totals
}

func (l *ledger) find(key gameKey) *entry {
	if i := slices.IndexFunc(l.Games, func(e entry) bool { return e.gameKey == key }); i >= 0 {
		return &l.Games[i]
	}
	return nil
}

// places returns where each game is in the order of filing, from 1.
func (l *ledger) places() map[gameKey]int {
	places := make(map[gameKey]int, len(l.Games))
	for i, e := range l.Games {
		places[e.gameKey] = i + 1
	}
	return places
}

// mayHave reports whether any game that began at that time may have been counted.
func (l *ledger) mayHave(began time.Time) bool {
	return began.Unix() <= l.CompleteAfter || slices.ContainsFunc(l.Games, func(e entry) bool { return e.second == began.Unix() })
}

func (l *ledger) add(e entry) {
	if len(l.Roots) == 0 {
		l.Roots = []uint32{e.sum}
	}
	l.Games = append(l.Games, e)
	l.trim()
}

func (l *ledger) trim() {
	for ; len(l.Games) > ledgerKept; l.Games = l.Games[1:] {
		l.CompleteAfter = max(l.CompleteAfter, l.Games[0].second)
	}
}

// beginLedger is for a file that has counted games without one.
func (r *records) beginLedger(text []byte) {
	l := &r.Ledger
	l.Roots = []uint32{crc32.ChecksumIEEE(text)}
	for _, name := range r.Counted {
		l.CompleteAfter = max(l.CompleteAfter, keyOf(name).second)
	}
	for _, t := range r.Tables {
		for _, result := range slices.Concat(t.Best, t.History) {
			l.CompleteAfter = max(l.CompleteAfter, result.Date.Unix())
		}
	}
}

// entries are stored packed, since the file is read and written after every game.
type entries []entry

func (all entries) MarshalText() ([]byte, error) {
	var b []byte
	for _, e := range all {
		t := e.tally
		for _, n := range [...]int64{
			e.second, int64(e.sum), int64(t.Games), int64(t.Pieces), int64(t.Lines), int64(t.Quads), int64(t.Spins), int64(t.Time),
		} {
			b = binary.AppendVarint(b, n)
		}
	}
	return base64.StdEncoding.AppendEncode(nil, b), nil
}

func (all *entries) UnmarshalText(text []byte) error {
	packed, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	for in := bytes.NewReader(packed); in.Len() > 0; {
		var n [8]int64
		for i := range n {
			if n[i], err = binary.ReadVarint(in); err != nil || i > 0 && n[i] < 0 {
				return errors.New("the ledger is cut short or out of range")
			}
		}
		*all = append(*all, entry{gameKey{n[0], uint32(n[1])}, Totals{int(n[2]), int(n[3]), int(n[4]), int(n[5]), int(n[6]), game.Time(n[7])}})
	}
	return nil
}
