package task

import (
	"linefall/game"
	"linefall/internal/bot"
)

// Search tries every line from a state, depth first, until one passes. It works in slices.
type Search struct {
	stack   []branch
	dead    map[memo]struct{}
	line    []bot.Move
	doubt   bool // a line may pass although none was found
	settled bool
}

// branch is a state and the moves from it that have yet to be tried. The last of those tried is the one being followed.
type branch struct {
	state State
	moves []bot.Move
	tried int
}

// memo is all that the rest of a line depends on.
type memo struct {
	grid            game.Grid
	tally           Tally
	gone            uint64
	chain           game.Chain
	hold            game.Kind
	coming, waiting int
}

// memoLimit keeps a search under 20 MB.
const memoLimit = 1 << 16

// NewSearch starts from a state whose verdict is open.
func NewSearch(from State) *Search {
	s := &Search{dead: map[memo]struct{}{}}
	s.push(&from)
	return s
}

func (s *Search) push(state *State) {
	var spare []bot.Move
	if len(s.stack) < cap(s.stack) {
		spare = s.stack[:len(s.stack)+1][len(s.stack)].moves[:0]
	}
	s.stack = append(s.stack, branch{state: *state, moves: bot.Placements(spare, &state.Position)})
}

func memoOf(s *State) memo {
	p := &s.Position
	return memo{p.Grid, s.Tally, s.gone, p.Chain, p.Hold, len(p.Next), p.Incoming}
}

// Work tries about n more placements, and reports whether the search has ended.
func (s *Search) Work(n int) (done bool) {
	for ; n > 0 && !s.settled; n-- {
		top := &s.stack[len(s.stack)-1]
		if top.tried == len(top.moves) {
			if len(s.dead) < memoLimit {
				s.dead[memoOf(&top.state)] = struct{}{}
			}
			s.stack = s.stack[:len(s.stack)-1]
			s.settled = len(s.stack) == 0
			continue
		}
		next := top.state.After(top.moves[top.tried])
		top.tried++
		switch status, _ := next.Verdict(); {
		case next.rose && !top.state.rose && !next.task.Goal.Cancel:
			s.doubt = true // only the engine knows where the holes are
		case status == Passed:
			s.accept()
		case status == Open:
			if _, dead := s.dead[memoOf(&next)]; !dead {
				s.push(&next)
			}
		}
	}
	return s.settled
}

// accept takes the line being followed, unless one of its moves is too hard to show. It then goes on from before that move.
func (s *Search) accept() {
	for depth := range s.stack {
		b := &s.stack[depth]
		move := b.moves[b.tried-1]
		if Presses(&b.state.Position.Grid, move) == nil {
			s.stack, s.line, s.doubt = s.stack[:depth+1], nil, true
			return
		}
		s.line = append(s.line, move)
	}
	s.settled = true
}

// Line returns the moves that were found to pass, or nil. [Presses] can make each of them.
func (s *Search) Line() []bot.Move { return s.line }

// Hopeless reports whether the search has shown that no line passes.
func (s *Search) Hopeless() bool { return s.settled && s.line == nil && !s.doubt }
