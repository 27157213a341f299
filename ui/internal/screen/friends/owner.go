package friends

import (
	"linefall/game"
	"linefall/internal/handicap"
	"linefall/internal/online/protocol"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// rules shows the room's, and lets its owner choose them. They are sent when the screen closes, since each change asks everybody again.
type rules struct {
	inRoom
	visit *visit
	set   string
	goal  int
}

func (s *rules) Opened(*shell.Context) {
	s.set, s.goal = s.visit.client.Room().Rules, s.visit.client.Room().Goal
}

func (s *rules) Closed() { s.visit.client.SetRules(s.set, s.goal) }

func (s *rules) View(c *shell.Context) shell.Request {
	owns := s.visit.client.Owns()
	if !owns {
		s.Opened(c)
	}
	bar := c.Page(c.Say("room.rules"), "", 680, widget.FormHeight(2)+100)
	bar.Note(c.Say("key.change"), "←", "→")
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	form := widget.BeginForm(c.Kit, bar.Rest(), 2)
	defer form.End()
	set := c.Choice(form.Row(c.About("rules.", s.set)), c.Say("room.ruleSet"), c.Name("rules.", s.set))
	goal := c.Choice(form.Row(c.Say("goal.versus.about")), c.Say("round.rounds"), c.Goal(game.Versus, s.goal))
	if owns {
		s.set, s.goal = widget.Cycle(game.RuleIDs(), s.set, set), widget.Wrap(s.goal, goal, 1, protocol.MaxGoal)
	} else if set != 0 || goal != 0 {
		c.Notify("room.ownerOnly")
	}
	return nil
}

// member is what the owner can do about one member.
type member struct {
	inRoom
	visit *visit
	id    protocol.MemberID
	step  handicap.Step
}

func (s *member) Opened(*shell.Context) {
	m, _ := s.visit.client.Room().Member(s.id)
	s.step = m.Handicap
}

func (s *member) Closed() { s.visit.client.SetHandicap(s.id, s.step) }

func (s *member) Tick(*shell.Context) shell.Request {
	if _, present := s.visit.client.Room().Member(s.id); !present || !s.visit.client.Owns() {
		return shell.Back()
	}
	return nil
}

func (s *member) View(c *shell.Context) shell.Request {
	v := s.visit
	m, _ := v.client.Room().Member(s.id)
	bar := c.Page(c.Shortened(v.nameOf(m), 320, widget.Strong(27)), "", 680, widget.FormHeight(2)+100)
	bar.Accept(c.Say("key.choose"))
	if bar.Back(c.Say("key.back")) {
		return shell.Back()
	}
	form := widget.BeginForm(c.Kit, bar.Rest(), 2)
	defer form.End()
	effects := c.Effects(s.step.Handicap())
	step := c.Choice(form.Row(c.Dotted(effects[:]...)), c.Say("room.handicap"), c.Name("handicap.", s.step.ID()))
	s.step = handicap.Step(widget.Wrap(int(s.step), step, int(handicap.BigBoost), int(handicap.Extreme)))
	switch me := m.ID == v.client.Me().ID; {
	case me && c.Link(form.Row(c.Say("friends.name.about")), c.Say("friends.name"), ""):
		return v.lobby.askName(c)
	case !me && c.Link(form.Row(c.Say("room.remove.about")), c.Say("room.remove"), ""):
		v.client.Remove(s.id)
		return shell.Back()
	}
	return nil
}
