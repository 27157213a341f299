package game

import (
	"errors"
	"fmt"
)

// MaxReceived is the most lines that one [Receive] can bring.
const MaxReceived = maxWaiting

// Players returns the number of boards. An online game has one: its opponents' boards are games of their own.
func (s *Setup) Players() int {
	if s.Overrides.Online {
		return 1
	}
	return s.Mode.Players()
}

func (m *Match) validateReceive(e Edit) error {
	switch {
	case !m.setup.Overrides.Online:
		return errors.New("edit: only an online game receives lines")
	case e.Lines < 0 || e.Lines > MaxReceived:
		return fmt.Errorf("edit: can receive from 0 to %d lines", MaxReceived)
	}
	return nil
}

// receiveFromAfar lets lines wait as if they had been sent just now.
func (p *Player) receiveFromAfar(now Time, lines int, seed uint32) {
	p.garbage.chance = newRandom(uint64(seed), 0, garbageStream)
	p.garbage.receive(p.rules, lines, now)
}
