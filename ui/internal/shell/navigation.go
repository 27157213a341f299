package shell

import (
	"slices"

	"linefall/game"
)

// Request is a screen's wish to go elsewhere: one of those that this package makes, or a type that embeds [Destination].
type Request interface{ isRequest() }

// Destination makes a [Request] of the type that embeds it. The shell has its
// [Router] turn such a request into a screen, and opens that over the present one.
type Destination struct{}

func (Destination) isRequest() {}

// Router returns the screen that a [Destination] stands for, or nil if that cannot open.
type Router func(Request) Screen

// move is a request that the shell itself understands.
type move func(*Shell)

func (move) isRequest() {}

type opening struct {
	Destination
	screen Screen
}

// Open asks for a screen that the asker has made itself, which is the way within one package.
func Open(s Screen) Request { return opening{screen: s} }

// Back closes the present screen.
func Back() Request { return move(func(s *Shell) { s.backTo(len(s.stack) - 1) }) }

// BackTo closes all that lie over a screen.
func BackTo(screen Screen) Request { return move(func(s *Shell) { s.backTo(s.depthOf(screen) + 1) }) }

// BackPast closes a screen and all that lie over it.
func BackPast(screen Screen) Request { return move(func(s *Shell) { s.backTo(s.depthOf(screen)) }) }

func (s *Shell) depthOf(screen Screen) int {
	return slices.IndexFunc(s.stack, func(c *Context) bool { return c.screen == screen })
}

// Instead opens what a request asks for in place of the present screen.
func Instead(r Request) Request {
	return move(func(s *Shell) {
		if next := s.screenFor(r); next != nil {
			s.closeDownTo(len(s.stack) - 1)
			s.push(next)
		}
	})
}

// FromTitle goes back to the first screen, and from there does what a request asks.
func FromTitle(r Request) Request {
	return move(func(s *Shell) {
		s.backTo(1)
		s.Do(r)
	})
}

// InTurn does what one request asks, and then another.
func InTurn(first, second Request) Request {
	return move(func(s *Shell) {
		s.Do(first)
		s.Do(second)
	})
}

// Exit closes the game.
func Exit() Request { return move(func(s *Shell) { s.Exiting = true }) }

// Do carries out a request. Nil asks for nothing.
func (s *Shell) Do(r Request) { s.change(r, false) }

// Impose carries out a request that the player has not made, and may not expect.
func (s *Shell) Impose(r Request) { s.change(r, true) }

// change guards the screen that a request leads to against input for the present one.
func (s *Shell) change(r Request, unasked bool) {
	if r == nil {
		return
	}
	if len(s.stack) == 0 {
		s.carryOut(r)
		return
	}
	before := s.Top()
	if s.carryOut(r); s.Top() != before {
		s.guard.arm(before, unasked)
	}
}

func (s *Shell) carryOut(r Request) {
	switch r := r.(type) {
	case move:
		r(s)
	default:
		if next := s.screenFor(r); next != nil {
			if len(s.stack) > 0 {
				s.Top().Covered(s.top())
			}
			s.push(next)
		}
	}
}

func (s *Shell) screenFor(r Request) Screen {
	if o, ok := r.(opening); ok {
		return o.screen
	}
	return s.router(r)
}

func (s *Shell) top() *Context { return s.stack[len(s.stack)-1] }

// Top returns the screen that the player sees.
func (s *Shell) Top() Screen { return s.top().screen }

// Featured returns what the topmost screen that has a match features, and whether other screens cover that one.
func (s *Shell) Featured() (m *game.Match, seat int, covered bool) {
	for i, c := range slices.Backward(s.stack) {
		if m, seat := c.screen.Featured(); m != nil {
			return m, seat, i < len(s.stack)-1
		}
	}
	return nil, 0, false
}

// Screens returns those that are open, the title first.
func (s *Shell) Screens() (screens []Screen) {
	for _, c := range s.stack {
		screens = append(screens, c.screen)
	}
	return screens
}

func (s *Shell) push(screen Screen) {
	c := &Context{Output: &s.Output, Jobs: s.jobs.NewOwner(), screen: screen, shell: s}
	s.stack = append(s.stack, c)
	screen.Opened(c)
	s.showTop()
}

func (s *Shell) backTo(depth int) {
	s.closeDownTo(depth)
	s.showTop()
}

func (s *Shell) closeDownTo(depth int) {
	for len(s.stack) > depth {
		s.top().Jobs.Close()
		s.Top().Closed()
		s.stack = slices.Delete(s.stack, len(s.stack)-1, len(s.stack))
	}
}

// Close closes every screen, and gives up all errands.
func (s *Shell) Close() {
	s.closeDownTo(0)
	s.Errands.Close()
}

func (s *Shell) showTop() {
	s.ForgetPress()
	s.Labels.Forget()
	s.repeater.Stop()
	s.Top().Shown(s.top())
}
