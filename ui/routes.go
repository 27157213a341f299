package ui

import (
	"fmt"

	"linefall/game"
	"linefall/internal/modes"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/screen/custom"
	"linefall/ui/internal/screen/friends"
	"linefall/ui/internal/screen/learn"
	"linefall/ui/internal/screen/library"
	"linefall/ui/internal/screen/menu"
	"linefall/ui/internal/screen/playing"
	"linefall/ui/internal/screen/settings"
	"linefall/ui/internal/screen/study"
	"linefall/ui/internal/shell"
)

// route says which screen each request opens, and hands that screen what it needs.
// It returns nil, with a notice, where the screen cannot open.
func (a *app) route(request shell.Request) shell.Screen {
	switch r := request.(type) {
	case screen.Introduce:
		if len(r.Plan.People()) > 1 {
			return a.club.NewSides(r.Plan)
		}
		return a.start(r.Plan, nil)
	case screen.TwoPlayers:
		return a.club.NewTwoPlayers()
	case menu.Ladder:
		return a.club.NewLadder()
	case screen.Play:
		return a.start(r.Plan, nil)
	case menu.Race:
		rival, err := a.store.OpenReplay(r.Replay)
		if a.shell.Failed(err, "notice.cannotOpen", r.Replay) {
			return nil
		}
		return a.start(play.Race(rival.Replay()), nil)
	case study.Try:
		return a.start(play.Detour(r.Setup), &r)
	case learn.Play:
		return a.startSeries(r.Series)
	case learn.PlayDay:
		return a.startDay(r)
	case learn.PlayAGame:
		plan := a.launcher.ChosenIn(game.Sprint)
		plan.Policy.Aside = true
		return a.start(plan, nil)
	case menu.Learn:
		return learn.NewHub(a.school, r.FirstLesson)
	case learn.Hub:
		return learn.NewHub(a.school, false)
	case screen.MakePuzzle:
		return learn.NewGoalEditor(r.Draft)
	case screen.OpenPuzzle:
		if series := learn.Shared(a.shell.Notices, r.Text); series != nil {
			return a.startSeries(series)
		}
		return nil
	case screen.CustomGames:
		return custom.NewList(a.workshop)
	case screen.OpenGame:
		return custom.Received(a.workshop, a.shell.Notices, r.Text)
	case screen.Lesson:
		return learn.NewLesson(a.school, r.ID)
	case menu.Continue:
		return a.resume(r.Replay)
	case screen.Watch:
		return study.NewViewer(r.Viewer)
	case screen.Review:
		review, err := study.NewReview(r.Replay, r.Seat, a.store)
		a.shell.Failed(err, "notice.cannotOpen", a.shell.Say("result.review"))
		return review
	case study.Board:
		review, err := study.NewBoardReview(r, a.store)
		a.shell.Failed(err, "notice.cannotOpen", a.shell.Say("result.review"))
		return review
	case menu.Friends:
		return friends.NewHub(a.lobby)
	case screen.OpenRoom:
		return a.lobby.Open(a.shell.Notices, r.Text)
	case friends.Play:
		s := playing.New(r.Game, r.Activity, a.prefs, &a.bindings)
		s.Stage = r.Stage
		return s
	case screen.Settings:
		return settings.New(a.prefs, &a.bindings, a.store, a.media, a.backdrop, a.launcher)
	case menu.Progress:
		return library.New(a.store, a.history, a.media, r.Category)
	}
	panic(fmt.Sprintf("ui: no route for %T", request))
}

func (a *app) start(plan play.Plan, origin *study.Try) shell.Screen {
	g, err := a.launcher.Start(plan, a.shell.Now)
	if a.shell.Failed(err, "notice.cannotStart") {
		return nil
	}
	return a.screenFor(g, origin)
}

func (a *app) startSeries(series learn.Series) shell.Screen {
	g, err := a.launcher.Start(learn.Plan(), a.shell.Now)
	if a.shell.Failed(err, "notice.cannotStart") {
		return nil
	}
	return playing.New(g, learn.NewActivity(g, series, a.school), a.prefs, &a.bindings)
}

func (a *app) startDay(r learn.PlayDay) shell.Screen {
	g, err := a.launcher.Start(r.Plan, a.shell.Now)
	if a.shell.Failed(err, "notice.cannotStart") {
		return nil
	}
	return playing.New(g, r.Activity(g), a.prefs, &a.bindings)
}

func (a *app) resume(r *replay.Replay) shell.Screen {
	g, err := a.launcher.Continue(r)
	if a.shell.Failed(err, "notice.cannotContinue") {
		a.refresh()
		return nil
	}
	if a.launcher.NeedsStandIn(g.Players()) {
		a.shell.Notify("notice.standIn")
	}
	return a.screenFor(g, nil)
}

// screenFor gives a game its activity.
func (a *app) screenFor(g *play.Game, origin *study.Try) shell.Screen {
	activity := a.club.Activity(g)
	if modes.Of(g.Match().Mode()).Tools {
		activity = study.NewPractice(g, &a.prefs.Settings, &a.bindings, origin)
	}
	s := playing.New(g, activity, a.prefs, &a.bindings)
	s.History = a.history
	return s
}
