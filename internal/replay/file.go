package replay

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"time"

	"linefall/game"
)

const (
	magic         = "\x89LFR"
	version       = 2 // adds overrides and names; a game without any is still written as version 1
	onlineVersion = 3 // is only for a whole online match
	checksumSize  = 4

	lastMillisecond = 253402300799999 // of the year 9999, beyond which dates have no standard spelling
)

// Encode returns the replay as an .lfr file.
func Encode(r *Replay) []byte {
	const usualHeader = 256
	if r.Online != nil {
		return encodeOnline(r.Online)
	}
	b := append(make([]byte, 0, usualHeader+r.log.size), magic...)
	if r.Setup.Overrides == (game.Overrides{}) && r.Meta.Players.fitsVersion1() {
		b = appendSetup(append(b, 1), &r.Setup)
	} else {
		b = appendOverrides(appendSetup(append(b, version), &r.Setup), &r.Setup.Overrides)
	}
	b = appendMeta(b, r.Meta)
	b = appendResult(appendNumbers(b, r.End), r.Result)
	return appendChecksum(r.log.appendFrom(appendNumbers(b, r.log.size), 0))
}

func appendChecksum(b []byte) []byte {
	return binary.LittleEndian.AppendUint32(b, crc32.ChecksumIEEE(b))
}

// checksumOf returns the one that a file states.
func checksumOf(file []byte) uint32 { return binary.LittleEndian.Uint32(file[len(file)-checksumSize:]) }

// Read decodes a file from a stream, of which it reads no more than a replay can hold.
func Read(from io.Reader) (*Replay, error) {
	data, err := io.ReadAll(io.LimitReader(from, MaxSize+1))
	if err != nil {
		return nil, err
	}
	return Decode(data)
}

// ReadFile decodes a file. Its errors name the file.
func ReadFile(path string) (*Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	r, err := Read(file)
	if _, namesFile := err.(*os.PathError); err != nil && !namesFile {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, err
}

// Decode reads an .lfr file, and checks all that can be checked without running it.
// Each error wraps one of the package's causes.
func Decode(data []byte) (*Replay, error) {
	body, err := open(data, magic, onlineVersion)
	if err != nil {
		return nil, err
	}
	if data[len(magic)] == onlineVersion {
		return decodeOnline(body)
	}
	in := reader{data: body}
	r := &Replay{Setup: in.setup()}
	if data[len(magic)] > 1 {
		r.Setup.Overrides = in.overrides()
	}
	r.Meta, r.End, r.Result = in.meta(), in.time(), in.result()
	entries := in.bytes(in.number())
	switch {
	case in.err != nil:
		return nil, in.err
	case len(in.data) > 0:
		return nil, damaged("bytes follow its last entry")
	}
	return r.withEntries(bytes.Clone(entries))
}

// withEntries checks entries, and makes them the log of a replay that is being read.
func (r *Replay) withEntries(entries []byte) (*Replay, error) {
	if r.End > MaxDuration {
		return nil, ErrTooLong
	}
	last, err := r.checkEntries(entries)
	if err != nil {
		return nil, err
	}
	r.log = log{tail: entries, size: len(entries), last: last}
	return r, nil
}

// open checks what surrounds a file's body.
func open(data []byte, magic string, version byte) (body []byte, err error) {
	end := len(data) - checksumSize
	switch {
	case len(data) > MaxSize:
		return nil, ErrTooBig
	case len(data) == 0:
		return nil, fmt.Errorf("%w: the file is empty", ErrNotReplay)
	case !bytes.HasPrefix(data, []byte(magic)):
		return nil, ErrNotReplay
	case end <= len(magic):
		return nil, damaged("it ends too soon")
	}
	intact := crc32.ChecksumIEEE(data[:end]) == checksumOf(data)
	switch v := data[len(magic)]; {
	case v > version && intact:
		return nil, fmt.Errorf("%w: its format is %d, and this one reads %d", ErrNewer, v, version)
	case v > version:
		return nil, fmt.Errorf("%w, or damaged: its format is %d, and this one reads %d", ErrNewer, v, version)
	case !intact:
		return nil, damaged("its checksum is wrong, so it was cut short or changed")
	case v == 0:
		return nil, damaged("its format is 0")
	}
	return data[len(magic)+1 : end], nil
}

// checkEntries lets the engine judge the set-up and each edit, and returns the last entry's time.
func (r *Replay) checkEntries(entries []byte) (last game.Time, err error) {
	judge, err := newMatch(r.Setup)
	if err != nil {
		return 0, damaged(err.Error())
	}
	in := reader{data: entries}
	var events []game.Event
	for len(in.data) > 0 {
		e := in.entry(last)
		switch last = e.input.At; {
		case in.err != nil:
			return 0, in.err
		case last > r.End:
			return 0, damaged("an entry comes after its end")
		case int(e.input.Player) >= judge.Players():
			return 0, damaged("an entry is for a player who is not there")
		case e.edit != nil:
			e.edit.At = 0
			if events, err = judge.Edit(*e.edit, events[:0]); err != nil {
				return 0, damaged(err.Error())
			}
		}
	}
	return last, nil
}

func appendSetup(b []byte, s *game.Setup) []byte {
	b = appendText(appendText(appendNumbers(b, s.Revision), s.Rules), string(s.Mode))
	b = binary.AppendUvarint(appendNumbers(b, s.Goal, s.Level), s.Seed)
	b = appendHandling(appendHandling(b, s.Handling[0]), s.Handling[1])
	b = appendFlag(appendNumbers(b, s.Countdown), s.NoGravity)
	b = appendText(b, strings.Join(s.Board.Rows(game.RulesByID(s.Rules).Width()), "/"))
	b = append(appendShapes(appendPiece(b, s.Piece), s.Queue), byte(s.Hold))
	return appendFlag(appendNumbers(b, s.Chain.Combo), s.Chain.BackToBack)
}

func (r *reader) setup() game.Setup {
	s := game.Setup{Revision: r.number(), Rules: r.text(), Mode: game.Mode(r.text())}
	rules := game.RulesByID(s.Rules)
	// The checksum is right, so a name that is unknown here was known to the writer.
	switch {
	case s.Revision > game.Revision:
		r.fail(fmt.Errorf("%w: its rules revision is %d, and this one has %d", ErrNewer, s.Revision, game.Revision))
	case rules == nil:
		r.fail(fmt.Errorf("%w: this one has no rule set %.40q", ErrNewer, s.Rules))
	case !slices.Contains(game.Modes(), s.Mode):
		r.fail(fmt.Errorf("%w: this one has no mode %.40q", ErrNewer, s.Mode))
	}
	s.Goal, s.Level, s.Seed = r.number(), r.number(), r.upTo(math.MaxUint64)
	s.Handling = [2]game.Handling{r.handling(), r.handling()}
	s.Countdown, s.NoGravity = r.time(), r.flag()
	if rows := r.text(); rows != "" {
		var err error
		if s.Board, err = game.ParseBoard(strings.SplitN(rows, "/", game.MaxHeight+1), rules.Width()); err != nil {
			r.fail(damaged("board: " + err.Error()))
		}
	}
	s.Piece, s.Queue, s.Hold = r.piece(), r.shapes(), game.Kind(r.byte())
	s.Chain = game.Chain{Combo: r.number(), BackToBack: r.flag()}
	return s
}

// milliseconds gives 0 for a date that the format cannot hold.
func milliseconds(t time.Time) uint64 {
	if ms := t.UnixMilli(); ms > 0 && ms <= lastMillisecond {
		return uint64(ms)
	}
	return 0
}

func date(ms uint64) time.Time {
	if ms == 0 {
		return time.Time{}
	}
	return time.UnixMilli(int64(ms)).UTC()
}

func appendMeta(b []byte, m Meta) []byte {
	b = appendFlag(binary.AppendUvarint(b, milliseconds(m.Started)), m.Assisted)
	return appendText(appendText(b, m.Players[0].String()), m.Players[1].String())
}

func (r *reader) meta() Meta {
	return Meta{date(r.upTo(lastMillisecond)), r.flag(), Lineup{plainPlayer(r.text()), plainPlayer(r.text())}}
}

// fate puts the combo above the flag that version 1 has here, so that a game without a well is written as it was.
func (o *Outcome) fate() int {
	if o.Lost {
		return 2*o.Combo + 1
	}
	return 2 * o.Combo
}

func appendResult(b []byte, r Result) []byte {
	b = appendNumbers(appendFlag(b, r.Over), r.Clock)
	for _, o := range r.Players {
		b = appendNumbers(b, o.Pieces, o.Lines, o.Quads, o.Spins, o.Score, o.Wins)
		b = binary.AppendUvarint(appendNumbers(b, o.fate()), uint64(o.position))
	}
	return b
}

func (r *reader) result() Result {
	result := Result{Over: r.flag(), Clock: r.time()}
	for i := range result.Players {
		tally := Tally{r.number(), r.number(), r.number(), r.number()}
		score, wins, fate := r.number(), r.number(), r.number()
		result.Players[i] = Outcome{tally, score, wins, fate%2 == 1, fate / 2, uint32(r.upTo(math.MaxUint32))}
	}
	return result
}
