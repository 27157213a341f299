package ui

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/audio"
	"linefall/game"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/input"
)

const (
	saveEvery   = 500 * time.Millisecond
	endingShown = 1200 * time.Millisecond
)

// playScene is a game being played.
type playScene struct {
	screen
	stage    stage
	controls controls
	session  *play.Session
	touch    touch
	practice *practice // nil in other modes
	detour   bool      // it was opened from a review or a replay, leads back there, and is not stored

	category  store.Category
	toBeat    store.Record
	hasBest   bool
	bestLocks []replay.Lock // of the best Sprint, to race against
	lead      game.Time     // behind it if positive, at the last clear
	racing    bool

	running bool
	counted int // the countdown's last number
	savedAt time.Duration
	ending  *ending
}

// ending is a game that has been filed, while its last board is still on show.
type ending struct {
	replay  *replay.Replay
	place   int // among the best ten, or 0
	forfeit error
	until   time.Duration
}

func (a *app) newPlayScene(session *play.Session) *playScene {
	m, players := session.Match(), session.Meta().Players
	p := &playScene{
		screen: screen{app: a}, session: session,
		stage:    stage{app: a, match: m, players: players},
		controls: controls{a, countPeople(m.Mode(), players)},
		category: store.CategoryOf(session.Replay()),
	}
	if m.Mode() == game.Practice {
		p.practice = &practice{playScene: p, brush: game.Grey}
		session.Train(a.settings.Trainer)
	}
	p.toBeat, p.hasBest = a.best(p.category)
	if name := p.toBeat.Replay; m.Mode() == game.Sprint && name != "" {
		a.later(func() func() {
			best, err := a.readStored(name)
			return func() {
				if err == nil { // without its replay, the best time alone is shown
					p.bestLocks = best.viewer.Locks()
				}
			}
		})
	}
	return p
}

func (p *playScene) enter() {
	if !p.session.Paused() || p.ending != nil {
		return
	}
	for board := range p.controls.people {
		if err := p.session.SetHandling(board, p.controls.handling(board)); err != nil {
			p.refuse(err, "notice.cannotChange")
		}
	}
	p.session.Unpause(p.now)
}

func (p *playScene) leave() {
	p.session.Close()
	if p.ending == nil {
		p.session.Pause()
		p.save()
	}
}

func (p *playScene) save() {
	if p.savedAt = p.now; !p.detour {
		p.store.SaveCurrent(p.session.Replay())
	}
}

// suspend stops the game while another screen is over it.
func (p *playScene) suspend() {
	p.session.Pause()
	p.running, p.touch.fingers = false, [len(p.touch.fingers)]finger{}
	p.save()
}

func (p *playScene) pause() *pauseMenu {
	p.suspend()
	menu := &pauseMenu{screen: screen{app: p.app}, game: p}
	p.push(menu)
	return menu
}

func (p *playScene) interrupt() {
	switch m := p.stage.match; {
	case p.ending != nil:
	case p.stalled && m.Round() == 0 && m.Clock() <= 0:
		// The first frames are slow on any machine. The countdown waits for them.
		p.suspend()
		p.enter()
	case p.controls.people == 0 && !p.stalled:
		// A match that is only being watched may go on in a window at the side.
	default:
		p.pause()
	}
}

func (p *playScene) rank(e input.Event) int { return p.controls.rankButton(e) }

func (p *playScene) hear(e input.Event) bool {
	if p.ending != nil {
		return e.Type == input.Key || e.Type == input.Pad
	}
	p.pressHeldKeys(e)
	if p.practice != nil && p.practice.hear(e) {
		return true
	}
	if p.hearTouch(e) {
		return true
	}
	shortcut := p.practice != nil && p.practice.isShortcut(e)
	if board, button, ok := p.controls.route(e); ok && !shortcut {
		if e.Down || !p.controls.holds(board, button) {
			p.session.Press(e.At, board, button, e.Down)
		}
		return true
	}
	switch action, bound := p.keymaps.solo.action(e); {
	case !e.Down || shortcut:
		return false
	case bound && action == store.Pause, e.Type == input.Key && e.Key == ebiten.KeyEscape:
		p.session.Tick(e.At)
		if !p.stage.match.Over() {
			p.pause()
		}
	case bound && action == store.Restart:
		p.askToRestart()
	default:
		return false
	}
	return true
}

// pressHeldKeys passes on the keys that were already down when play began, or began again.
func (p *playScene) pressHeldKeys(next input.Event) {
	if p.running || !p.session.Running(next.At) {
		return
	}
	p.running = true
	nextBoard, nextButton, routed := p.controls.route(next)
	for board := range p.controls.people {
		for _, b := range [...]game.Button{game.Left, game.Right, game.Soft} {
			if p.controls.holds(board, b) && !(routed && board == nextBoard && b == nextButton) {
				p.session.Press(next.At, board, b, true)
			}
		}
	}
}

// askToRestart restarts at once only while there is little to lose.
func (p *playScene) askToRestart() {
	const fewPieces, shortTime = 10, 30 * game.Second
	if m := p.stage.match; m.Player(0).Stats().Pieces < fewPieces && m.Now() < shortTime && m.Round() == 0 {
		p.restart()
	} else {
		p.pause().confirming = true
	}
}

// quit leaves the game, and any menu over it.
func (p *playScene) quit() { p.popTo(slices.Index(p.stack, scene(p))) }

func (p *playScene) restart() { p.startOver(again(p.stage.match.Setup())) }

// startOver swaps this game, and any menu over it, for another.
func (p *playScene) startOver(setup game.Setup) *playScene {
	p.suspend()
	var next *playScene
	if p.detour {
		next = p.newDetour(setup)
	} else {
		next = p.newGame(setup, p.stage.players)
	}
	if next == nil {
		p.enter()
		return nil
	}
	p.ending = &ending{} // so that leaving does not save it again
	if p.practice != nil && next.practice != nil {
		next.practice.inherit(p.practice)
	}
	for p.top() != p {
		p.pop()
	}
	p.replace(next)
	return next
}

func (p *playScene) tick() {
	if p.ending != nil {
		if p.now >= p.ending.until {
			p.showResult()
		}
		return
	}
	p.pressHeldKeys(input.Event{At: p.now})
	p.session.Tick(p.now)
	events := p.session.Events()
	for _, e := range events {
		if e.Type == game.Locked && e.Player == 0 {
			p.afterLock(e)
		}
	}
	p.stage.react(events)
	if p.practice != nil {
		p.practice.tick()
	}
	p.countDown()
	switch m := p.stage.match; {
	case m.Over() || p.session.Forfeit() != nil || p.session.Full() && !m.Mode().Relaxed():
		p.finish()
	case p.session.Full():
		p.rollOver()
	case p.now-p.savedAt >= saveEvery:
		p.save()
	}
}

func (p *playScene) afterLock(e game.Event) {
	p.endGestures()
	if p.practice != nil {
		p.practice.afterLock(e)
	}
	if e.Clear.Lines == 0 {
		return
	}
	m := p.stage.match
	for _, lock := range p.bestLocks {
		if lock.Lines >= min(m.Player(0).Stats().Lines, m.Goal()) {
			p.lead, p.racing = m.Clock()-lock.Clock, true
			break
		}
	}
}

func (p *playScene) countDown() {
	const beat = play.Countdown / 3
	number := int((p.session.Waiting(p.now) + beat - 1) / beat)
	switch {
	case number == p.counted:
	case number > 0:
		p.sound.Play(audio.CueCount)
	default:
		p.sound.Play(audio.CueGo)
	}
	p.counted = number
}

// finish files the game, whether or not it has reached an end of its own.
func (p *playScene) finish() {
	r := p.session.Replay()
	p.ending = &ending{replay: r, place: p.store.Finish(r), forfeit: p.session.Forfeit(), until: p.now}
	if p.stage.match.Over() {
		p.ending.until += endingShown
	}
	p.session.Close()
}

func (p *playScene) showResult() {
	for p.top() != p {
		p.pop()
	}
	p.replace(p.newResult(p.ending, p.stage.match))
}

// rollOver carries a game that no replay could hold on into a new one.
func (p *playScene) rollOver() {
	m := p.stage.match
	setup := m.Handover(0)
	setup.Mode = m.Mode()
	if p.startOver(setup) != nil {
		p.notify("notice.rolledOver")
	} else {
		p.finish()
	}
}
