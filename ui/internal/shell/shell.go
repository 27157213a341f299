// Package shell keeps the stack of screens, takes input to the one on top, carries
// out its requests, and shows notices. It needs no window, and knows no particular screen.
package shell

import (
	"cmp"
	"math"
	"slices"
	"time"

	"linefall/audio"
	"linefall/internal/job"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/text"
	"linefall/ui/internal/widget"
)

// A gap between frames longer than this is not played through.
const longestStall = time.Second

// Shell turns frames of input into frames to draw.
type Shell struct {
	Output
	Exiting bool

	// Shortcut, if set, is offered each press that the top screen has had no use for.
	Shortcut func(input.Event)

	router   Router
	jobs     *job.Scheduler
	stack    []*Context
	repeater widget.Repeater
	guard    guard

	width, height int
	scale         float32
	unfocused     bool
}

// New returns a shell without a screen. The first request gives it one.
func New(c *canvas.Canvas, words *text.Words, sound Sound, jobs *job.Scheduler, router Router) *Shell {
	return &Shell{
		Output: Output{Kit: widget.NewKit(c), Words: words, Notices: &Notices{words: words, sound: sound}, Sound: sound, Errands: jobs.NewOwner()},
		router: router, jobs: jobs,
	}
}

// Resize gives the screen's size in pixels, and the number of those in a device-independent one.
func (s *Shell) Resize(width, height int, density float32) {
	s.width, s.height = width, height
	s.scale = density * widget.Scale(float32(width)/density, float32(height)/density)
}

// Interrupt tells the top screen that the player may not be watching.
func (s *Shell) Interrupt(why Interruption) { s.change(s.Top().Interrupt(s.top(), why), true) }

// StoreChanged has the top screen read again what it shows of the store.
func (s *Shell) StoreChanged() { s.Top().Reload(s.top()) }

// Step moves the top screen on by a frame.
func (s *Shell) Step(f *input.Frame) {
	s.guard.beginFrame(f.Now)
	s.followWindow(f)
	s.jobs.Frame()
	if !f.Ordered {
		slices.SortStableFunc(f.Events, func(x, y input.Event) int { return cmp.Compare(s.order(x), s.order(y)) })
	}
	for _, e := range f.Events {
		s.dispatch(s.Observe(e))
	}
	if e, due := s.repeater.Due(s.Now, &s.Held); due {
		s.pass(e)
	}
	s.change(s.Top().Tick(s.top()), true)
}

func (s *Shell) followWindow(f *input.Frame) {
	first := s.Now == 0
	if first {
		if s.unfocused = f.Unfocused; f.ByTouch {
			s.Device = widget.Touch
		}
		s.Begin(s.width, s.height, s.scale)
	}
	if first || f.Unfocused != s.unfocused {
		s.Labels.Forget()
	}
	stalled, lookedAway := first || f.Slept || f.Now-s.Now > longestStall, f.Unfocused && !s.unfocused
	s.Now, s.unfocused = f.Now, f.Unfocused
	if stalled {
		s.Interrupt(Stalled)
	} else if lookedAway {
		s.Interrupt(LookedAway)
	}
	if f.Unfocused {
		s.guard.followFocus(f.Now, lookedAway)
	}
}

// order keeps Ctrl down around the other keys of a frame, so that a quick Ctrl+C is still one.
func (s *Shell) order(e input.Event) int {
	switch {
	case e.Type != input.Key || !input.IsCommand(e.Key):
		return s.Top().Order(e)
	case e.Down:
		return math.MinInt
	}
	return math.MaxInt
}

func (s *Shell) dispatch(e input.Event) {
	if s.guard.drops(e) {
		s.ForgetPress()
		return
	}
	if r, taken := s.Top().Intercept(s.top(), e); taken {
		s.Do(r)
		return
	}
	if !e.Down && (e.Type == input.Key || e.Type == input.Pad) {
		return
	}
	s.repeater.Start(e)
	s.pass(e)
	if press, ok := s.Unused(); ok && s.Shortcut != nil {
		s.Shortcut(press)
	}
}

// Compose describes the frame to draw. A first pass may only find out how much room things need.
func (s *Shell) Compose() {
	const mostPasses = 5
	s.Notices.age(s.Now)
	for range mostPasses {
		if s.pass(input.Event{}); s.Settled() {
			return
		}
	}
}

// pass has the top screen describe itself, with at most one event for its controls.
func (s *Shell) pass(e input.Event) {
	top := s.top()
	s.Begin(s.width, s.height, s.scale)
	s.BeginPass(&top.Focus, e)
	r := top.screen.View(top)
	s.EndPass()
	s.Notices.draw(s.Kit)
	switch s.Feedback {
	case widget.Moved:
		s.Sound.Play(audio.CueMove)
	case widget.Chose:
		s.Sound.Play(audio.CueSelect)
	case widget.WentBack:
		s.Sound.Play(audio.CueBack)
	}
	s.Do(r)
}
