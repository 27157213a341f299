package replay

import (
	"bytes"
	"encoding/binary"
	"math"

	"linefall/game"
)

const (
	partMagic   = "\x89LFP"
	partVersion = 1

	wholeUpTo = 64 << 10 // bytes of log
	partSize  = 16 << 10 // a part that has reached this is never written again
)

// Journal saves a game as it goes, at a cost that does not grow with its length. A short game
// is one .lfr file, the snapshot. A long one goes on in numbered parts, of which only the last
// is ever written again. The zero value has saved nothing.
type Journal struct {
	saved *Replay
	parts int
	last  uint32 // the checksum of the last file

	lastFrom    int    // where in the log the last part begins
	lastFollows uint32 // the checksum of the file before it
	lastSize    int
	earlierSize int // of the other parts
}

// Saved returns the game that the files hold, or nil.
func (j Journal) Saved() *Replay { return j.saved }

// Parts returns the number of the last file, the snapshot being 0.
func (j Journal) Parts() int { return j.parts }

// Checksum changes whenever the files do.
func (j Journal) Checksum() uint32 { return j.last }

// Save returns the one file to write for another moment of the game, or nil if nothing has changed,
// and the journal once that is written. The file is its last, and any beyond are void.
func (j Journal) Save(r *Replay) (file []byte, after Journal) {
	if j.saved == nil {
		return Snapshot(r)
	}
	old, from := j.saved, r.log.shared(&j.saved.log)
	switch {
	case from == r.log.size && from == old.log.size && r.End == old.End && r.Meta == old.Meta && r.Result == old.Result:
		return nil, j
	// Undo leaves bytes in the parts that no longer count. They may not outgrow those that do.
	case r.log.size <= wholeUpTo || from == 0 || j.earlierSize > 2*r.log.size:
		return Snapshot(r)
	case j.parts == 0 || j.lastSize >= partSize:
		j.beginPart(from)
	}
	j.lastFrom = min(j.lastFrom, from)
	file = encodePart(r, j.lastFollows, j.lastFrom)
	j.saved, j.last, j.lastSize = r, checksumOf(file), len(file)
	return file, j
}

func (j *Journal) beginPart(from int) {
	j.parts++
	j.earlierSize += j.lastSize
	j.lastFrom, j.lastFollows = from, j.last
}

// Snapshot is [Journal.Save] for the whole game in one file, however long it is.
func Snapshot(r *Replay) (file []byte, after Journal) {
	file = Encode(r)
	return file, Journal{saved: r, last: checksumOf(file)}
}

// ReadJournal puts a game together. It asks for part 1, 2 and so on of the game in the snapshot,
// until it gets nil, or a part that was left over from other files.
func ReadJournal(snapshot []byte, partOf func(r *Replay, number int) *Part) (Journal, error) {
	r, err := Decode(snapshot)
	if err != nil {
		return Journal{}, err
	}
	j, entries := Journal{saved: r, last: checksumOf(snapshot)}, r.log.tail
	for p := partOf(r, 1); p != nil && p.follows == j.last; p = partOf(r, j.parts+1) {
		if p.from > len(entries) || p.from+len(p.entries) > MaxSize {
			return Journal{}, damaged("a part does not fit the game")
		}
		entries = append(entries[:p.from], p.entries...)
		r.Meta, r.End, r.Result = p.meta, p.end, p.result
		j.beginPart(p.from)
		j.last, j.lastSize = p.checksum, p.size
	}
	if j.parts > 0 {
		_, err = r.withEntries(entries)
	}
	return j, err
}

// Part is a file of a [Journal] that takes a game further.
type Part struct {
	follows, checksum uint32
	size              int

	meta    Meta
	end     game.Time
	result  Result
	from    int // bytes of the log that stay
	entries []byte
}

func encodePart(r *Replay, follows uint32, from int) []byte {
	const usualHeader = 128
	b := append(make([]byte, 0, usualHeader+r.log.size-from), partMagic...)
	b = appendMeta(binary.AppendUvarint(append(b, partVersion), uint64(follows)), r.Meta)
	b = appendNumbers(appendResult(appendNumbers(b, r.End), r.Result), from)
	return appendChecksum(r.log.appendFrom(b, from))
}

// DecodePart reads a part. Its errors are those of [Decode].
func DecodePart(data []byte) (*Part, error) {
	body, err := open(data, partMagic, partVersion)
	if err != nil {
		return nil, err
	}
	in := reader{data: body}
	p := &Part{follows: uint32(in.upTo(math.MaxUint32)), checksum: checksumOf(data), size: len(data)}
	p.meta, p.end, p.result, p.from = in.meta(), in.time(), in.result(), in.number()
	if in.err != nil {
		return nil, in.err
	}
	p.entries = bytes.Clone(in.data)
	return p, nil
}
