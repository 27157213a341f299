package text

import "linefall/internal/replay"

// Verdict is the word across a board that is out of an online round.
func (w *Words) Verdict(fate replay.Fate) string {
	switch fate {
	case replay.ToppedOut:
		return w.Say("hud.knockOut")
	case replay.Gone:
		return w.Say("round.gone")
	}
	return w.Say("round.forfeit")
}

// Contender names a seat of a stored online match.
func (w *Words) Contender(m *replay.OnlineMatch, seat int) string {
	if p := m.Seats[seat]; p.Kind != replay.Person || p.Name != "" || seat == m.Own {
		return w.Distinct(w.Player(p), m.Seats, seat)
	}
	return w.Say("room.unnamed", w.Number(seat+1))
}

// Distinct numbers a seat's name if an earlier seat has the same, as two CPUs of one level do.
func (w *Words) Distinct(name string, seats []replay.Player, seat int) string {
	namesakes := 0
	for _, p := range seats[:seat] {
		if p == seats[seat] && p != (replay.Player{}) {
			namesakes++
		}
	}
	if namesakes == 0 {
		return name
	}
	return w.Join(name, " ", w.Number(namesakes+1))
}
