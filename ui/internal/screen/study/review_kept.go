package study

import (
	"linefall/internal/replay"
	"linefall/internal/review"
	"linefall/ui/internal/shell"
)

// Graded returns what a screen has graded, if it is a review that is done.
func Graded(top shell.Screen) (r *replay.Replay, seat int, graded *review.Progress) {
	if s, ok := top.(*reviewScreen); ok && s.graded.Done() {
		return s.replay, s.seat, s.graded
	}
	return nil, 0, nil
}
