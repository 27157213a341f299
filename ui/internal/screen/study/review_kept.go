package study

import (
	"linefall/internal/replay"
	"linefall/internal/review"
	"linefall/ui/internal/shell"
)

// Graded returns what a screen has graded, if it is a review that is done.
func Graded(top shell.Screen) (r *replay.Replay, seat int, graded *review.Progress) {
	switch s, ok := top.(*reviewScreen); {
	case !ok || !s.graded.Done():
	case s.board == nil:
		return s.replay, s.seat, s.graded
	case *s.board == OwnBoard(s.board.Whole) && s.board.Whole.Online.Own != replay.Nobody:
		return s.board.Whole, 0, s.graded
	}
	return nil, 0, nil
}
