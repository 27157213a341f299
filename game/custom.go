package game

// These answer what an editor of custom games needs to know.

// Dealer returns how the set chooses pieces. A value above [PureChance] is a way of its own, which no set-up can ask for.
func (r *Rules) Dealer() Dealer { return Dealer(r.deal) }

// MostStartingRows returns the most garbage that a game can start on.
func (r *Rules) MostStartingRows() int { return r.height - roomToStart }

// HasGarbage reports whether grey rows come into the mode without any override.
func (m Mode) HasGarbage() bool {
	own := adapted[pairing{m, ruleSets[0]}]
	return m.GoalUnit() == GarbageRows || m.Players() > 1 || own != nil && own.Floods()
}
