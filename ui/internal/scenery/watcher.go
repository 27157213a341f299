package scenery

import (
	"slices"
	"time"

	"linefall/game"
	"linefall/internal/reward"
	"linefall/ui/internal/scenery/scene"
)

// watcher follows the featured match from frame to frame.
type watcher struct {
	match  *game.Match
	at     game.Time
	pieces int

	inView  bool
	running bool        // it is in view, and its time passes without a jump
	cleared reward.Rung // in this frame
}

func (w *watcher) follow(s Situation, elapsed time.Duration) {
	const fastestReplay, slack = 16, 20 * time.Millisecond
	if s.Match == nil {
		*w = watcher{}
		return
	}
	stats := s.Match.Player(s.Seat).Stats()
	passed := time.Duration(s.Match.Now()-w.at) * time.Millisecond / time.Duration(game.Millisecond)
	// A coarse clock may give two frames the same time.
	passes := passed > 0 && passed <= fastestReplay*elapsed+slack || w.running && passed == 0 && elapsed == 0
	w.inView = !s.Covered
	w.running, w.cleared = passes && s.Match == w.match && w.inView && !s.Match.Over(), reward.Nothing
	if w.running && stats.Pieces > w.pieces {
		w.cleared = reward.Of(stats.Last)
	}
	w.match, w.at, w.pieces = s.Match, s.Match.Now(), stats.Pieces
}

// tour goes round the scenes as the levels rise.
type tour struct {
	chosen       string
	risen, since int // levels: all of them, and those before the scene was chosen
}

// follow returns the scene to show, and the one to have ready, if any.
func (t *tour) follow(s Situation) (now, next *scene.Scene) {
	m := s.Match
	goesRound := s.Changes && m != nil && m.Mode().PicksLevel() && m.Mode().GoalUnit() == game.Lines
	switch {
	case !goesRound:
		t.risen = 0
	case !m.Over(): // a game ends in the scene that it was played in
		t.risen = max(0, m.Player(s.Seat).Stats().Level-m.Setup().Level)
	}
	// A scene that is chosen in the middle of a game is shown, and the round goes on from there.
	if s.Chosen != t.chosen && t.chosen != "" {
		t.since = t.risen
	}
	t.chosen, t.since = s.Chosen, min(t.since, t.risen)
	now = scene.Named(s.Chosen).After(t.risen - t.since)
	if next = now.After(1); !goesRound || m.Over() || next == now {
		return now, nil
	}
	return now, next
}

// life is the clock of the motion, and the clears that are being answered.
type life struct {
	seconds    float32
	liveliness float32 // 0 if there is no motion to draw
	presence   float32 // from 0 to 1, as the motion fades in
	answers    []scene.Answer
	answered   int
}

func (l *life) advance(seconds float32, cleared reward.Rung) {
	const fadeIn, mostAtOnce, shortestGap = 0.8, 2, 0.4
	l.seconds, l.presence = l.seconds+seconds, min(l.presence+seconds/fadeIn, 1)
	for i := range l.answers {
		// One that a newer answer has followed makes way for it.
		l.answers[i].Age += seconds * float32(len(l.answers)-i)
	}
	l.answers = slices.DeleteFunc(l.answers, func(a scene.Answer) bool { return a.Age >= scene.AnswerSeconds })
	if n := len(l.answers); cleared < reward.Triple || n > 0 && l.answers[n-1].Age < shortestGap {
		return
	}
	if len(l.answers) == mostAtOnce {
		l.answers = slices.Delete(l.answers, 0, 1)
	}
	l.answered++
	power := 0.25 + 0.75*float32(cleared-reward.Triple)/float32(reward.Perfect-reward.Triple)
	l.answers = append(l.answers, scene.Answer{Power: power * l.liveliness, Seed: l.answered})
}

// rest starts the clock again too, which keeps it short enough for a float32.
func (l *life) rest() { *l = life{answers: l.answers[:0], answered: l.answered} }
