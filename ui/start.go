package ui

import (
	"math/rand/v2"
	"slices"
	"time"

	"linefall/game"
	"linefall/internal/cpu"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/review"
	"linefall/internal/store"
)

// chosenSetup returns the game that the Play screen describes.
func (a *app) chosenSetup() game.Setup {
	s := &a.settings
	setup, _ := game.NewSetup(s.Rules, s.Mode) // the store lets no unknown id through
	rules := game.RulesByID(s.Rules)
	setup.Goal, setup.Seed = s.Goals.Get(s.Mode, rules), newSeed()
	setup.NoGravity = s.Mode.Relaxed() && !s.ZenGravity
	if s.Mode.PicksLevel() {
		setup.Level = a.startLevel()
	}
	return setup
}

// startLevel brings the setting within what the chosen set offers.
func (a *app) startLevel() int {
	first, last := game.RulesByID(a.settings.Rules).StartLevels()
	return max(first, min(a.settings.Level, last))
}

// newSeed keeps to numbers that every JSON reader holds exactly.
func newSeed() uint64 { return rand.Uint64N(1 << 53) }

// chosenPlayers returns who would play a game of that mode.
func (a *app) chosenPlayers(mode game.Mode) replay.Lineup {
	s := &a.settings
	switch {
	case mode != game.Versus:
	case len(a.opponent) > 0:
		return replay.Lineup{1: play.BotNamed(a.opponent[0])}
	case s.Opponent == "cpu":
		return replay.Lineup{1: replay.CPUAt(s.CPULevel)}
	case s.Opponent == "watch":
		return replay.Lineup{replay.CPUAt(s.CPULevel), replay.CPUAt(s.CPULevel2)}
	}
	return replay.Lineup{}
}

func countPeople(mode game.Mode, players replay.Lineup) int {
	switch {
	case players[0].Kind != replay.Person:
		return 0
	case mode == game.Versus && players[1].Kind == replay.Person:
		return 2
	}
	return 1
}

// startGame leaves the menus for a new game. Two players first see their keys.
func (a *app) startGame(setup game.Setup) {
	a.home()
	players := a.chosenPlayers(setup.Mode)
	if countPeople(setup.Mode, players) == 2 {
		a.push(&versusKeys{screen: screen{app: a}, setup: setup})
	} else if p := a.newGame(setup, players); p != nil {
		a.push(p)
	}
}

// newGame files any unfinished game and begins another. It returns nil, with a notice, if it cannot.
func (a *app) newGame(setup game.Setup, players replay.Lineup) *playScene {
	session := a.newSession(setup, players)
	if session == nil {
		return nil
	}
	a.store.Abandon()
	return a.newPlayScene(session)
}

// newDetour begins Practice that is never stored, so that studying a game does not cost the unfinished one.
func (a *app) newDetour(setup game.Setup) *playScene {
	setup.NoGravity = true // to leave time to think
	session := a.newSession(setup, replay.Lineup{})
	if session == nil {
		return nil
	}
	p := a.newPlayScene(session)
	p.detour = true
	session.Train(false)
	return p
}

func (a *app) newSession(setup game.Setup, players replay.Lineup) *play.Session {
	c := controls{a, countPeople(setup.Mode, players)}
	for board, name := range players {
		if setup.Handling[board] = c.handling(board); name.Kind != replay.Person {
			setup.Handling[board] = cpu.Handling()
		}
	}
	if setup.Mode != game.Practice {
		setup.Countdown = play.Countdown
	}
	session, err := play.Start(setup, replay.Meta{Started: time.Now(), Players: players}, a.opponent, a.jobs, a.now)
	if err != nil {
		a.refuse(err, "notice.cannotStart")
	}
	return session
}

// again returns the set-up for another go: new pieces, but in Practice the same position.
func again(setup game.Setup) game.Setup {
	if setup.Mode == game.Practice {
		return setup
	}
	fresh, _ := game.NewSetup(setup.Rules, setup.Mode) // both were just played
	fresh.Goal, fresh.Level, fresh.NoGravity, fresh.Seed = setup.Goal, setup.Level, setup.NoGravity, newSeed()
	return fresh
}

// continueGame takes up an unfinished game: counting in at once, or waiting in the pause menu.
func (a *app) continueGame(r *replay.Replay, wait bool) {
	session, err := play.Resume(r, a.opponent, a.jobs)
	if err != nil {
		a.refuse(err, "notice.cannotContinue")
		return
	}
	if r.Meta.Players[1].Kind == replay.Bot && len(a.opponent) == 0 {
		a.notify("notice.standIn")
	}
	p := a.newPlayScene(session)
	if a.push(p); wait {
		p.pause()
	}
}

// tryPiece opens Practice at a piece of a reviewed game, over the present screen, and grades the attempt.
func (a *app) tryPiece(job *reviewJob, piece int) {
	var setup game.Setup
	job.use(func(v *review.Review) { setup = v.Handover(piece) })
	if p := a.newDetour(setup); p != nil {
		p.practice.retrying = &retry{review: job, index: piece}
		a.push(p)
	}
}

// playing reports whether a game is open, running or paused.
func (a *app) playing() bool {
	return slices.ContainsFunc(a.stack, func(s scene) bool {
		p, ok := s.(*playScene)
		return ok && p.ending == nil && !p.detour
	})
}

// best returns the record to beat in a category.
func (a *app) best(c store.Category) (store.Record, bool) {
	if records := a.store.Best(c); len(records) > 0 {
		return records[0], true
	}
	return store.Record{}, false
}
