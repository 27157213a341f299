package tbp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode"

	"linefall/internal/bot"
)

// The reasons for which an [Opponent] forfeits.
var (
	ErrMissing     = errors.New("the bot could not be started")
	ErrHung        = errors.New("the bot did not answer")
	ErrExited      = errors.New("the bot exited")
	ErrIllegal     = errors.New("the bot broke the rules")
	ErrUnsupported = errors.New("the bot does not play these rules")

	errClosed = errors.New("the bot was closed")
)

const (
	patience     = 5 * time.Second // for a move; twice this to start
	askAgain     = 10 * time.Millisecond
	outputPerAsk = 4 << 20 // bytes
)

// Opponent is an outside bot, seen from the front end. Its first failure ends it.
type Opponent struct {
	life     context.Context
	end      context.CancelCauseFunc
	running  sync.WaitGroup
	patience time.Duration
	name     atomic.Pointer[string]
	requests chan request
	allowed  atomic.Int64 // bytes that the bot may still write before it is next asked
	meter    *meter       // nil if thought goes by the wall clock and is not counted

	// These belong to the goroutine that converses.
	pid   int
	out   *json.Encoder
	inbox chan Message
}

type request struct {
	position bot.Position
	thought  time.Duration
	answer   chan []bot.Move
}

// Find returns an [ErrMissing] unless a command names a program that may be run.
func Find(command []string) error {
	if len(command) == 0 {
		return fmt.Errorf("%w: no program was named", ErrMissing)
	}
	if _, err := exec.LookPath(command[0]); err != nil {
		return fmt.Errorf("%w: %w", ErrMissing, err)
	}
	return nil
}

// Launch starts a program with its arguments, in the background and without a shell.
func Launch(command []string) *Opponent { return launch(command, patience, nil) }

// LaunchMetered is [Launch] for a bot that is being measured. Where the system tells it, its
// time to think is processor time, so that a busy machine does not take any of it away.
func LaunchMetered(command []string) *Opponent { return launch(command, patience, new(meter)) }

// Used returns the time that a metered bot has used, from when it was ready until its last answer.
func (o *Opponent) Used() time.Duration {
	if o.meter == nil {
		return 0
	}
	return time.Duration(o.meter.used.Load())
}

func launch(command []string, patience time.Duration, m *meter) *Opponent {
	o := &Opponent{patience: patience, meter: m, requests: make(chan request), inbox: make(chan Message)}
	o.life, o.end = context.WithCancelCause(context.Background())
	o.name.Store(new(""))
	if err := Find(command); err != nil {
		o.end(err)
		return o
	}
	o.rename(filepath.Base(command[0]))
	o.allowed.Store(outputPerAsk)
	o.running.Go(func() {
		err := runProcess(o.life, command, func(pid int, stdin io.Writer, stdout io.Reader) {
			o.pid, o.out = pid, json.NewEncoder(stdin)
			o.running.Go(func() { o.listen(stdout) })
			o.running.Go(func() { o.end(o.converse()) })
		})
		if err != nil {
			o.end(fmt.Errorf("%w: %w", ErrMissing, err))
		}
	})
	return o
}

// Name returns what the bot calls itself, or until it has said so, its file's name.
func (o *Opponent) Name() string { return *o.name.Load() }

func (o *Opponent) rename(name string) {
	name = strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, fmt.Sprintf("%.32s", name))
	if name = strings.TrimSpace(name); name != "" {
		o.name.Store(&name)
	}
}

// Err returns why the bot has forfeited, or nil.
func (o *Opponent) Err() error {
	if err := context.Cause(o.life); err != errClosed {
		return err
	}
	return nil
}

// Close ends the bot and its children, and waits until it has gone.
func (o *Opponent) Close() {
	o.end(errClosed)
	o.running.Wait()
}

// Moves gives the bot a position, lets it think, stops it, and returns its
// legal suggestions, the best first. The protocol cannot say that hold is spent, so
// they may include holds even then. It blocks until the bot answers or forfeits.
func (o *Opponent) Moves(p bot.Position, thought time.Duration) ([]bot.Move, error) {
	r := request{p, thought, make(chan []bot.Move, 1)}
	for requests := o.requests; ; requests = nil {
		select {
		case requests <- r:
		case moves := <-r.answer:
			return moves, nil
		case <-o.life.Done():
			return nil, context.Cause(o.life)
		}
	}
}

// listen passes on the bot's messages, and closes the inbox after the last.
func (o *Opponent) listen(stdout io.Reader) {
	defer close(o.inbox)
	r := NewReader(rationed{stdout, o})
	for {
		m, err := r.Read()
		if errors.Is(err, ErrMalformed) {
			continue // many bots log to the same stream
		} else if err != nil {
			return
		}
		select {
		case o.inbox <- m:
		case <-o.life.Done():
			return
		}
	}
}

// rationed ends a bot that floods its output.
type rationed struct {
	stdout io.Reader
	o      *Opponent
}

func (r rationed) Read(b []byte) (int, error) {
	n, err := r.stdout.Read(b)
	if r.o.allowed.Add(-int64(n)) < 0 {
		err = fmt.Errorf("%w: it wrote more than %d MiB for one move", ErrIllegal, outputPerAsk>>20)
		r.o.end(err)
	}
	return n, err
}

// converse greets the bot and serves requests, until it returns why it cannot go on.
func (o *Opponent) converse() error {
	if err := o.within(2*o.patience, o.greet); err != nil {
		return err
	}
	for {
		select {
		case _, open := <-o.inbox:
			if !open {
				return ErrExited
			}
		case r := <-o.requests:
			o.allowed.Store(outputPerAsk)
			if err := o.within(r.thought+o.patience, func() error { return o.serve(r) }); err != nil {
				return err
			}
		}
	}
}

// within ends the bot if an exchange takes too long, which also frees a blocked write.
// It counts ticks, which do not pile up, so that time in which the game is suspended costs the bot nothing.
func (o *Opponent) within(limit time.Duration, exchange func() error) error {
	const tick = 100 * time.Millisecond
	ticker, done := time.NewTicker(tick), make(chan struct{})
	defer ticker.Stop()
	defer close(done)
	go func() {
		for left := limit; left > 0; left -= tick {
			select {
			case <-ticker.C:
			case <-done:
				return
			}
		}
		o.end(fmt.Errorf("%w within %v", ErrHung, limit.Round(time.Second)))
	}()
	return exchange()
}

func (o *Opponent) greet() error {
	m, err := o.await("info")
	if err != nil {
		return err
	}
	// A bot whose introduction is odd can still play.
	var info Info
	_ = m.Decode(&info)
	o.rename(info.Name)
	o.send(Signal{Type: "rules", Randomizer: SevenBag})
	_, err = o.await("ready")
	return err
}

func (o *Opponent) serve(r request) error {
	p := r.position
	if id := p.Rules.ID(); id != "modern" {
		return fmt.Errorf("%w: the protocol has no %s", ErrUnsupported, id)
	}
	start, pause := StartOf(&p), r.thought
	p.CanHold, p.Incoming, p.HalfTurns, p.Reach = true, 0, true, bot.Anywhere
	if o.meter != nil {
		o.meter.begin(o.pid)
	}
	if o.send(start); o.meter != nil {
		o.meter.allow(r.thought, o.patience/2)
		pause = 0
	}
	moves, err := o.suggestions(&p, pause)
	if err != nil {
		return err
	}
	if o.meter != nil {
		o.meter.end()
	}
	// A bot thinks until it is told not to, and the next piece may be a long pause away.
	o.send(Signal{Type: "stop"})
	r.answer <- moves
	return nil
}

// suggestions asks until the bot offers a move, unless none would survive.
func (o *Opponent) suggestions(p *bot.Position, thought time.Duration) ([]bot.Move, error) {
	var s Suggestion
	for pause := thought; len(s.Moves) == 0; pause = askAgain {
		select {
		case <-time.After(pause):
		case <-o.life.Done():
			return nil, errClosed
		}
		o.send(Signal{Type: "suggest"})
		m, err := o.await("suggestion")
		if err != nil {
			return nil, err
		}
		if err := m.Decode(&s); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrIllegal, err)
		}
		if len(s.Moves) == 0 && doomed(p) {
			return nil, nil
		}
	}
	moves, err := legalMoves(p, s.Moves)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrIllegal, err)
	}
	return moves, nil
}

// send ignores a failure: the bot has then exited or is deaf, and waiting for its answer tells which.
func (o *Opponent) send(message any) { _ = o.out.Encode(message) }

// await returns the next message of a type.
func (o *Opponent) await(kind string) (Message, error) {
	for m := range o.inbox {
		switch m.Type {
		case kind:
			return m, nil
		case "error":
			var s Signal
			_ = m.Decode(&s) // the reason is only a courtesy
			return m, fmt.Errorf("%w: it says %.60q", ErrUnsupported, s.Reason)
		}
	}
	return Message{}, ErrExited
}
