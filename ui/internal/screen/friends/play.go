package friends

import (
	"linefall/game"
	"linefall/internal/play"
	"linefall/internal/replay"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/screen"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/stage"
	"linefall/ui/internal/widget"
)

// Play asks for the screen on which any game runs, for the player's board in a round.
type Play struct {
	shell.Destination
	Game     *play.Game
	Activity screen.Activity
	Stage    *stage.Stage // in place of the screen's own
}

func (r *round) play() shell.Request {
	return Play{Game: r.Game, Activity: activity{round: r}, Stage: r.arena.Stage(r.match.Own)}
}

// activity is a game that cannot pause or start over, and whose player goes on to watch once it has ended.
type activity struct {
	screen.Plain
	round *round
}

func (a activity) Staging(c *shell.Context) screen.Staging {
	return screen.Staging{Title: a.round.title(c), Detail: a.round.detail(c)}
}

func (activity) Restart(*shell.Context) bool { return true }

func (a activity) Tick(*shell.Context) shell.Request {
	if a.round.plays() {
		return nil
	}
	return shell.Instead(a.round.watch())
}

func (a activity) Result(c *shell.Context, _ *replay.Replay) shell.Request { return a.Tick(c) }

func (a activity) Menu() shell.Request { return shell.Open(&menu{round: a.round}) }

// menu leaves the boards in view, since they play on.
type menu struct {
	shell.Base
	round *round
}

func (m *menu) Featured() (*game.Match, int) { return m.round.featured() }

func (m *menu) Tick(*shell.Context) shell.Request {
	if m.round.plays() {
		return nil
	}
	return shell.InTurn(shell.BackTo(m.round.visit.home), m.round.watch())
}

func (m *menu) View(c *shell.Context) shell.Request {
	const button, gap, heading = 44, 8, 30
	bar := c.Bar(c.Margins())
	bar.Accept(c.Say("key.choose"))
	resume := bar.Escape(c.Say("pause.resume"))
	area, columns := bar.Rest(), 4
	if c.Portrait() {
		columns = 2
	}
	rows := 4 / columns
	panel := area.CutBottom(heading+float32(rows)*(button+gap)+gap).Centred(720, area.H)
	area.CutBottom(gap)
	m.round.draw(c, area)
	c.Panel(panel)
	inner := panel.Inset(10, gap)
	c.Text(c.Say("round.goesOn"), inner.CutTop(heading).Moved(0, -3), widget.Strong(17).In(c.Accent).Aligned(canvas.Centre))
	chosen := func(i int, key string) bool {
		return c.Button(inner.Row(i/columns, rows, gap).Column(i%columns, columns, gap), c.Say(key))
	}
	switch {
	case chosen(0, "pause.resume") || resume:
		return shell.Back()
	case chosen(1, "round.resign"):
		m.round.visit.client.Resign()
		return shell.Back()
	case chosen(2, "title.settings"):
		return screen.Settings{}
	case chosen(3, "room.leave"):
		return m.round.visit.leave(c)
	}
	return nil
}
