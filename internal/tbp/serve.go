package tbp

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"runtime"
	"time"

	"linefall/game"
	"linefall/internal/bot"
)

const (
	slice       = 256  // nodes between looks at the input
	leastNodes  = 1000 // before any answer, so that it rests on a whole line
	suggestions = 8

	// A suggestion is nearly always followed by "play", which would waste further
	// thought. So the bot waits this long before it goes on with the same position.
	afterAnswer = 50 * time.Millisecond
)

// Serve plays as a bot until "quit" or the end of stdin, thinking between messages.
// A malformed message gets a line on stderr and changes nothing. The error is
// that of reading or writing.
func Serve(stdin io.Reader, stdout, stderr io.Writer, version string) error {
	s := server{out: json.NewEncoder(stdout)}
	if err := s.out.Encode(Info{"info", "Linefall", version, "The Linefall project", []string{}}); err != nil {
		return err
	}
	inbox, stop := make(chan delivery, 8), make(chan struct{})
	defer close(stop)
	go deliver(NewReader(stdin), inbox, stop)
	for {
		d := s.await(inbox)
		if d.err == io.EOF || d.Type == "quit" {
			return nil
		}
		if d.err == nil {
			d.err = s.handle(d.Message)
		}
		if errors.Is(d.err, ErrMalformed) {
			fmt.Fprintln(stderr, "linefall bot:", d.err)
		} else if d.err != nil {
			return d.err
		}
	}
}

type delivery struct {
	Message
	err error
}

func deliver(r *Reader, inbox chan<- delivery, stop <-chan struct{}) {
	for {
		m, err := r.Read()
		select {
		case inbox <- delivery{m, err}:
		case <-stop:
			return
		}
		if m.Type == "quit" || err != nil && !errors.Is(err, ErrMalformed) {
			return
		}
	}
}

type server struct {
	out      *json.Encoder
	started  bool
	position bot.Position
	search   bot.Search
	current  bool // the search is of the present position
	answered bool // the last message was "suggest"
	choices  []bot.Choice
}

// await thinks until a message comes.
func (s *server) await(inbox <-chan delivery) delivery {
	if s.answered {
		s.answered = false
		select {
		case d := <-inbox:
			return d
		case <-time.After(afterAnswer):
		}
	}
	// Yielding wakes other threads, which costs time, but on one thread the reader needs it.
	alone := runtime.GOMAXPROCS(0) == 1
	for s.started && len(inbox) == 0 && !s.think(slice) {
		if alone {
			runtime.Gosched()
		}
	}
	return <-inbox
}

func (s *server) think(nodes int) (done bool) {
	if !s.current {
		p := s.position
		if bits.OnesCount8(uint8(p.Bag)) == 1 {
			// The last piece of a bag is as good as seen.
			p.Reveal(game.Shape{Kind: game.Kind(bits.TrailingZeros8(uint8(p.Bag)))})
		}
		s.search.Reset(&p, bot.Attack)
		s.current = true
	}
	return s.search.Work(nodes)
}

func (s *server) handle(m Message) error {
	var apply func(Message) error
	switch m.Type {
	case "rules":
		return s.out.Encode(Signal{Type: "ready"})
	case "suggest":
		return s.suggest()
	case "stop":
		s.started = false
		return nil
	case "start":
		apply = s.start
	case "play":
		apply = s.play
	case "new_piece":
		apply = s.newPiece
	default:
		return nil
	}
	err := apply(m)
	if err == nil {
		s.current = false
	} else if !errors.Is(err, ErrMalformed) {
		err = fmt.Errorf("%w: %s: %w", ErrMalformed, m.Type, err)
	}
	return err
}

func (s *server) suggest() error {
	answer := Suggestion{"suggestion", []Move{}}
	if s.started && s.position.Falling.Kind != game.None {
		s.think(0)
		s.think(max(0, leastNodes-s.search.Nodes()))
		s.choices = s.search.Ranked(s.choices[:0])
		for _, c := range s.choices[:min(len(s.choices), suggestions)] {
			answer.Moves = append(answer.Moves, MoveOf(c.Move.Piece, c.Move.Spin))
		}
	}
	s.answered = true
	return s.out.Encode(answer)
}

var errNotStarted = errors.New("no game has been started")

func (s *server) start(m Message) error {
	var start Start
	if err := m.Decode(&start); err != nil {
		return err
	}
	p, err := start.Position()
	if err == nil {
		s.position, s.started = p, true
	}
	return err
}

func (s *server) play(m Message) error {
	var play Play
	if err := m.Decode(&play); err != nil {
		return err
	}
	if !s.started {
		return errNotStarted
	}
	move, err := play.Move.In(&s.position)
	if err == nil {
		s.position, _, _ = s.position.After(move)
	}
	return err
}

func (s *server) newPiece(m Message) error {
	var piece NewPiece
	if err := m.Decode(&piece); err != nil {
		return err
	}
	if !s.started {
		return errNotStarted
	}
	kind, err := parsePiece(piece.Piece)
	if err == nil {
		s.position.Reveal(game.Shape{Kind: kind})
	}
	return err
}
