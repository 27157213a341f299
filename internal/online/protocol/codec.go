package protocol

import (
	"encoding/binary"
	"math"
	"reflect"
	"time"

	"linefall/game"
	"linefall/internal/replay"
)

// Message is a pointer to one of this package's messages.
type Message interface {
	// fields hands each field to the codec, which either writes or reads it.
	fields(*codec)
}

// blanks makes each message, by its first byte. It is never written.
var blanks = [...]func() Message{
	blank[Bye], blank[Hello], blank[Welcome], blank[Synced], blank[Ping], blank[Pong],
	blank[Room], blank[Pings], blank[Command], blank[Greeted],
	blank[MatchStart], blank[RoundStart], blank[Log], blank[Moves], blank[Attack], blank[Out], blank[RoundEnd], blank[MatchEnd],
}

// kinds is the reverse of blanks. It is never written.
var kinds = func() map[reflect.Type]byte {
	kinds := map[reflect.Type]byte{}
	for kind, blank := range blanks {
		kinds[reflect.TypeOf(blank())] = byte(kind)
	}
	return kinds
}()

func blank[M any, P interface {
	*M
	Message
}]() Message {
	return P(new(M))
}

// Encode returns a message's bytes. A number beyond its range is sent as the nearest within it.
func Encode(m Message) []byte {
	const usual = 32
	c := codec{data: append(make([]byte, 0, usual), kinds[reflect.TypeOf(m)])}
	m.fields(&c)
	return c.data
}

// Decode reads a message of up to a size, or says what is wrong with it. A log's entries still point into data.
func Decode(data []byte, largest int) (Message, Reason) {
	switch {
	case len(data) > largest:
		return nil, Oversized
	case len(data) == 0 || int(data[0]) >= len(blanks):
		return nil, Malformed
	}
	m, c := blanks[data[0]](), codec{data: data[1:], reading: true}
	if m.fields(&c); len(c.data) > 0 {
		c.fail(Malformed)
	}
	if c.fault != 0 {
		return nil, c.fault
	}
	return m, 0
}

// codec appends values to data, or takes them off its front. After a fault it reads the least of each range.
type codec struct {
	data    []byte
	reading bool
	fault   Reason
}

func (c *codec) fail(fault Reason) {
	if c.fault == 0 && fault != 0 {
		c.fault, c.data = fault, nil
	}
}

// number is a varint of the distance from the least value.
func number[N ~int | ~int64 | ~uint8 | ~uint32 | ~uint64](c *codec, n *N, least, most N) {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, uint64(max(least, min(*n, most))-least))
		return
	}
	distance, size := binary.Uvarint(c.data)
	if *n = least; size <= 0 || distance > uint64(most-least) {
		c.fail(Malformed)
		return
	}
	*n, c.data = least+N(distance), c.data[size:]
}

func (c *codec) count(n *int)       { number(c, n, 0, math.MaxInt32) }
func (c *codec) seat(n *int)        { number(c, n, 0, MaxPlayers-1) }
func (c *codec) round(n *int)       { number(c, n, 0, replay.MaxRounds-1) }
func (c *codec) member(n *MemberID) { number(c, n, 0, math.MaxUint32) }
func (c *codec) time(t *game.Time)  { number(c, t, 0, replay.MaxDuration) }

func (c *codec) milliseconds(d *time.Duration, most time.Duration) {
	ms := d.Milliseconds()
	if number(c, &ms, 0, most.Milliseconds()); c.reading {
		*d = time.Duration(ms) * time.Millisecond
	}
}

func (c *codec) flags(flags ...*bool) {
	bits := 0
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	if number(c, &bits, 0, 1<<len(flags)-1); c.reading {
		for i, flag := range flags {
			*flag = bits>>i&1 != 0
		}
	}
}

func (c *codec) bytes(b *[]byte, most int) {
	size := min(len(*b), most)
	switch number(c, &size, 0, most); {
	case !c.reading:
		c.data = append(c.data, (*b)[:size]...)
	case size > len(c.data):
		c.fail(Malformed)
	default:
		*b, c.data = c.data[:size:size], c.data[size:]
	}
}

func text[S ~string](c *codec, s *S) {
	const longest = 80 // a name's characters at four bytes each, and its prefix
	b := []byte(*s)
	if c.bytes(&b, longest); c.reading {
		*s = S(b)
	}
}

func (c *codec) token(t *Token) {
	b := t[:]
	if c.bytes(&b, len(t)); c.reading && copy(t[:], b) < len(t) {
		c.fail(Malformed)
	}
}

// player cleans a name at both ends, so that neither need trust the other with it.
func (c *codec) player(p *replay.Player) {
	const highestLevel = 99
	sent := *p
	sent.Name = replay.CleanName(sent.Name)
	number(c, &sent.Kind, replay.Person, replay.Bot)
	if sent.Kind == replay.CPU {
		number(c, &sent.Level, 1, highestLevel)
	} else {
		text(c, &sent.Name)
	}
	if c.reading {
		sent.Name = replay.CleanName(sent.Name)
		*p = sent
	}
}

func list[E any](c *codec, all *[]E, least, most int, each func(*E)) {
	size := len(*all)
	if number(c, &size, least, most); c.reading {
		*all = make([]E, size)
	}
	for i := range *all {
		each(&(*all)[i])
	}
}
