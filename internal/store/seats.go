package store

import (
	"linefall/game"
	"linefall/internal/replay"
)

// Seat is one of two people who share the screen.
type Seat struct {
	Name     string // may be empty
	Handicap game.Handicap
}

func (s *Seat) field(key string) field {
	h := &s.Handicap
	return field{key: key, group: []field{
		value("name", &s.Name, func(typed string) (string, bool) { return replay.CleanName(typed), true }),
		number("attack", &h.Attack, game.LeastAttack, game.MostAttack),
		number("garbage", &h.Garbage, 0, game.MostGarbage),
		number("gravity", &h.Gravity, -game.MostGravity, game.MostGravity),
	}}
}
