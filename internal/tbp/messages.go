// Package tbp speaks the Tetris Bot Protocol, in which a front end and a bot
// exchange one JSON object a line. It is played under the modern rules.
package tbp

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// Info is the bot's first message.
type Info struct {
	Type     string   `json:"type"` // "info"
	Name     string   `json:"name"`
	Version  string   `json:"version"`
	Author   string   `json:"author"`
	Features []string `json:"features"`
}

// Signal is a message that needs little but its type: "rules", "ready", "error",
// "suggest", "stop" or "quit".
type Signal struct {
	Type       string `json:"type"`
	Randomizer string `json:"randomizer,omitempty"` // of "rules"
	Reason     string `json:"reason,omitempty"`     // of "error"
}

// Start tells the bot a position to think about.
type Start struct {
	Type       string      `json:"type"` // "start"
	Hold       *string     `json:"hold"`
	Queue      []string    `json:"queue"` // the falling piece first
	Combo      int         `json:"combo"`
	BackToBack bool        `json:"back_to_back"`
	Board      [][]*string `json:"board"` // the bottom row first
	Randomizer *Randomizer `json:"randomizer,omitempty"`

	// Incoming is the lines of garbage that wait. It is no part of the protocol, so other bots ignore it.
	Incoming int `json:"linefall_incoming,omitempty"`
}

// Randomizer says what is known of the pieces after the queue.
type Randomizer struct {
	Type     string   `json:"type"`
	BagState []string `json:"bag_state,omitempty"`
}

// SevenBag names the randomizer of the modern rules.
const SevenBag = "seven_bag"

// Suggestion answers "suggest" with moves, the best first.
type Suggestion struct {
	Type  string `json:"type"` // "suggestion"
	Moves []Move `json:"moves"`
}

// Play tells the bot which move was made.
type Play struct {
	Type string `json:"type"` // "play"
	Move Move   `json:"move"`
}

// NewPiece adds a piece to the end of the queue.
type NewPiece struct {
	Type  string `json:"type"` // "new_piece"
	Piece string `json:"piece"`
}

// Move is a resting place. A hold is implied by the piece.
type Move struct {
	Location Location `json:"location"`
	Spin     string   `json:"spin"`
}

// Location places a piece by its turning centre.
type Location struct {
	Type        string `json:"type"`
	Orientation string `json:"orientation"`
	X           int    `json:"x"`
	Y           int    `json:"y"`
}

// ErrMalformed marks a line that is no valid message. Reading can go on after it.
var ErrMalformed = errors.New("malformed message")

const longestLine = 1 << 20

// Message is a line of which only the type has been read, so that the fields of
// an unknown type cannot be mistaken for errors.
type Message struct {
	Type string
	line []byte
}

// Decode reads the message into the struct for its type.
func (m Message) Decode(into any) error {
	if err := json.Unmarshal(m.line, into); err != nil {
		return fmt.Errorf("%w: %s: %w", ErrMalformed, m.Type, err)
	}
	return nil
}

// Reader splits a stream into messages.
type Reader struct{ in *bufio.Reader }

// NewReader returns a reader of the messages in a stream.
func NewReader(in io.Reader) *Reader { return &Reader{bufio.NewReaderSize(in, 1<<14)} }

// Read returns the next message, skipping blank lines. Its error wraps
// [ErrMalformed] for a bad line, and is io.EOF at the end of the stream.
func (r *Reader) Read() (Message, error) {
	for {
		line, err := r.line()
		if err != nil {
			return Message{}, err
		}
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		var head struct {
			Type string `json:"type"`
		}
		if err := json.Unmarshal(line, &head); err != nil {
			return Message{}, fmt.Errorf("%w: %w", ErrMalformed, err)
		}
		if head.Type == "" {
			return Message{}, fmt.Errorf("%w: it has no type", ErrMalformed)
		}
		return Message{head.Type, line}, nil
	}
}

func (r *Reader) line() ([]byte, error) {
	var line []byte
	for {
		part, err := r.in.ReadSlice('\n')
		if len(line) <= longestLine {
			line = append(line, part...)
		}
		switch {
		case err == bufio.ErrBufferFull:
		case len(line) > longestLine:
			return nil, fmt.Errorf("%w: it is longer than %d bytes", ErrMalformed, longestLine)
		case err == io.EOF && len(line) > 0:
			return line, nil
		default:
			return line, err
		}
	}
}
